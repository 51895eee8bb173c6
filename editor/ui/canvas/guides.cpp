// What helps to read a level while testing it: the paused hero, deaths and the camera's frame.
#include "canvas/level_canvas.h"
#include "view/fight_view.h"
#include "view/ghost_view.h"
#include "view/hitboxes.h"
#include "widgets/ink.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// What a player would see with the hero at the pointer.
void draw_camera_frame(const Workspace& workspace, const CanvasFrame& canvas, Vec2 hero) {
    const Area& area = workspace.area();
    const CameraTuning tuning = tuning_of(workspace.project(), area).camera;
    Camera camera;
    camera.cut_to(hero, framing_at(area, hero));
    const RectF frame = canvas.to_window(camera.view({1920, 1080}, tuning).visible());
    ink::outline(frame, theme::text.faded(0.85), 0, px(2));
    ink::callout({frame.centre().x, frame.y + px(16)}, "The camera's frame", theme::text);
}

} // namespace

void draw_paused_game(DrawList& list, const LevelView& level) {
    if (!level.playtest.is_paused() ||
        level.playtest.screen().game().area().id != level.workspace.area().id) {
        return;
    }
    const Game& game = level.playtest.screen().game();
    draw_trace(list, level.painter, game.attempt().trace, {.scale = ui_scale()});
    draw_fighter(list, level.painter, game.project(), game.stage(), game.state(),
                 game.state().tick);
    draw_game_aids(list, level.playtest, level.options, level.painter);
}

void draw_game_aids(DrawList& list, const Playtest& playtest, const ViewOptions& options,
                    Painter& painter) {
    const Game& game = playtest.screen().game();
    if (options.hitboxes && list.view().zoom >= 0.5) {
        draw_hitboxes(list, painter, game.stage(), game.state());
    }
    if (options.inputs) {
        draw_input_display(list, painter, game.state().hero.held, ui_scale());
    }
}

void draw_death_heat(const Area& area, const std::vector<Vec2>& deaths, const CanvasFrame& canvas) {
    const int pitch = cell_size(area);
    const Rect bounds = area.bounds;
    std::map<Point, double> heat;
    double hottest = 1;
    for (const Vec2 death : deaths) {
        // A fall ends below the area, and is counted where it left it.
        const Point cell =
            floor_div(floored({death.x, std::min<double>(death.y, bounds.bottom()) - 1}), pitch);
        for_each_point(rect_at(cell, {1, 1}).grown(1), [&](Point near) {
            hottest = std::max(hottest,
                               heat[near] += near == cell ? 1 : 0.5 / length(to_real(near - cell)));
        });
    }
    for (const auto& [cell, warmth] : heat) {
        const double share = warmth / hottest;
        const Color color{255, static_cast<std::uint8_t>(220 - 170 * share), 60, 255};
        ink::fill(canvas.to_window(rect_at(cell * pitch, {pitch, pitch})),
                  color.faded(0.15 + 0.55 * share));
    }
}

void draw_guides(const LevelView& level, const CanvasFrame& canvas) {
    if (level.options.deaths) {
        const std::vector<Vec2>& deaths = level.ghosts.deaths();
        draw_death_heat(level.workspace.area(), deaths, canvas);
        ink::callout(canvas.rect.origin(), fmt::format("Deaths here: {}", deaths.size()),
                     theme::caution);
    }
    if (level.options.camera_frame) {
        draw_camera_frame(level.workspace, canvas,
                          level.state.pointer.value_or(canvas.view.visible().centre()));
    }
}

} // namespace ghostline
