#include "view/crumbling_view.h"

#include "geometry/shaped_terrain.h"
#include "view/scene_state.h"

namespace ghostline {
namespace {

constexpr int rubble_ticks = 20;
constexpr int returning_ticks = 20;
/// Enough to show where a block that is gone will be.
constexpr double gone_opacity = 0.12;
constexpr double returning_opacity = 0.4;

void draw_block_part(DrawList& list, const Picture& picture, Rect source, const RectF& place,
                     Color tint) {
    if (picture) {
        list.draw(picture, source, place, {}, tint);
    } else {
        list.fill(place, tint);
    }
}

/// Its quarters drift apart as they fall.
void draw_rubble(DrawList& list, const Picture& picture, Rect source, const RectF& place,
                 Color tint, int age) {
    const Color fading = tint.faded(1 - static_cast<double>(age) / rubble_ticks);
    for_each_point(Rect{0, 0, 2, 2}, [&](Point part) {
        const Size half{source.width / 2, source.height / 2};
        const Vec2 fall{(part.x - 0.5) * age * 0.4,
                        age * age * (0.05 + 0.03 * part.y + 0.01 * part.x)};
        const RectF quarter{place.x + part.x * place.width / 2, place.y + part.y * place.height / 2,
                            place.width / 2, place.height / 2};
        draw_block_part(
            list, picture,
            rect_at(source.origin() + Point{part.x * half.width, part.y * half.height}, half),
            quarter.moved(to_real(rounded(fall))), fading);
    });
}

} // namespace

CrumblingView::CrumblingView(const Project& project, const Area& area, const Layer& layer,
                             const SceneState* scene)
    : scene_(scene), layer_(layer.id) {
    const auto* painted = std::get_if<CellsLayer>(&layer.kind);
    if (painted == nullptr || scene == nullptr || scene->devices.empty()) {
        return;
    }
    for (const Terrain& terrain : painted->terrains) {
        crumbles_[terrain.value] = surface_of(terrain).finish == Finish::crumbling;
        is_square_[terrain.value] = terrain.form == CellForm::full;
    }
    const Tuning tuning = tuning_of(project, area);
    timing_ = tuning.terrain;
    if (scene->hero_feet) {
        const Vec2 size = to_real(Point{tuning.body.width, tuning.body.height});
        hero_ = RectF{-size.x / 2, -size.y, size.x, size.y}.moved(*scene->hero_feet).grown(-0.01);
    }
}

bool CrumblingView::draw(DrawList& list, Point cell, int value, const Picture& picture, Rect source,
                         const RectF& place, Color tint) const {
    const std::optional<int> since = value < std::ssize(crumbles_) && crumbles_[value]
                                         ? scene_->set_off_for(block_id(layer_, cell))
                                         : std::nullopt;
    if (!since) {
        return false;
    }
    const int gone_for = *since - timing_.crumble_time;
    const int due_in = timing_.crumble_return - gone_for;
    if (gone_for < 0) {
        constexpr std::array<Vec2, 4> shakes{{{1, 0}, {0, 1}, {-1, 0}, {0, 0}}};
        draw_block_part(list, picture, source, place.moved(shakes[*since / 2 % shakes.size()]),
                        tint);
        return true;
    }
    if (due_in <= 0 && (!is_square_[value] || hero_.empty() || !hero_.overlaps(place))) {
        return false;
    }
    const double nearness = std::clamp(1 - static_cast<double>(due_in) / returning_ticks, 0.0, 1.0);
    draw_block_part(list, picture, source, place,
                    tint.faded(std::lerp(gone_opacity, returning_opacity, nearness)));
    if (gone_for < rubble_ticks) {
        draw_rubble(list, picture, source, place, tint, gone_for);
    }
    return true;
}

} // namespace ghostline
