#include "view/entity_art.h"

#include "drawing/slices.h"
#include "stage/stage.h"
#include "tiling/skin.h"
#include "view/scene_state.h"

namespace ghostline {
namespace {

/// The hero, enemies, turrets and a label's words are never replaced.
const Tileset* tileset_of(const Project& project, const Entity& entity,
                          const std::optional<EntityArt>& art) {
    const bool wears_art = art && !is_one_of<Spawn, Enemy, Turret, Label>(entity);
    const Shared<Tileset>* tileset =
        wears_art ? find_shared(project.tilesets, art->tileset.id) : nullptr;
    return tileset != nullptr && !art->tiles.empty() ? &**tileset : nullptr;
}

/// Where the whole of art of that size would be, before it is cut to the box.
RectF fitted(const EntityArt& art, Vec2 size, const RectF& box) {
    if (art.fit == ArtFit::stretch || art.fit == ArtFit::repeat) {
        return box;
    }
    const double across = box.width / size.x;
    const double down = box.height / size.y;
    size = size * (art.fit == ArtFit::inside  ? std::min(across, down)
                   : art.fit == ArtFit::cover ? std::max(across, down)
                                              : 1);
    return {box.x + (box.width - size.x) * art.pivot.x, box.y + (box.height - size.y) * art.pivot.y,
            size.x, size.y};
}

void draw_repeated(DrawList& list, const Picture& picture, Rect source, const RectF& box,
                   const EntityArt& art, Color tint) {
    for_each_slice(
        {source, {rounded(box.width), rounded(box.height)}, art.near_border, art.far_border},
        list.view().visible().moved(box.origin() * -1.0), [&](Rect part, Rect place) {
            list.draw(picture, part, to_real(place).moved(box.origin()), art.flips, tint);
        });
}

void draw_fitted(DrawList& list, const Picture& picture, Rect source, const RectF& box,
                 const EntityArt& art, Color tint) {
    const RectF whole = fitted(art, to_real(source.extent()), box);
    const RectF shown = art.fit == ArtFit::uncropped ? whole : whole.clipped(box);
    const auto in_source = [&](Vec2 at) {
        return source.origin() + rounded(Vec2{(at.x - whole.x) / whole.width * source.width,
                                              (at.y - whole.y) / whole.height * source.height});
    };
    if (const Rect part = Rect::between(in_source(shown.origin()), in_source(shown.end()));
        !part.empty()) {
        list.draw(picture, part, shown, art.flips, tint);
    }
}

} // namespace

std::optional<RectF> art_bounds(const Project& project, const Entity& entity, const RectF& box) {
    const std::optional<EntityArt> art = art_of(project, entity);
    const Tileset* tileset = tileset_of(project, entity, art);
    if (tileset == nullptr) {
        return std::nullopt;
    }
    if (size_of(entity) != nullptr) {
        return box;
    }
    const Vec2 size = to_real(tileset->span_of(art->tiles).extent());
    const double top = std::holds_alternative<Coin>(entity.kind) ? box.centre().y - size.y / 2
                                                                 : box.bottom() - size.y;
    return RectF{box.centre().x - size.x / 2, top, size.x, size.y};
}

bool draw_entity_art(DrawList& list, const Project& project, const Entity& entity, const RectF& box,
                     int tick, Color tint) {
    const std::optional<RectF> target = art_bounds(project, entity, box);
    if (!target) {
        return false;
    }
    const std::optional<EntityArt> art = art_of(project, entity);
    const Tileset& tileset = *tileset_of(project, entity, art);
    const Sheet sheet = sheet_of(project, tileset);
    if (sheet.frames.empty()) {
        return false;
    }
    const bool is_one_tile = art->tiles.extent() == Point{1, 1};
    (art->fit == ArtFit::repeat ? draw_repeated : draw_fitted)(
        list, sheet.picture_at(tick),
        is_one_tile ? sheet.source_at(art->tiles.origin(), tick) : tileset.span_of(art->tiles),
        *target, *art, tint.faded(art->opacity));
    return true;
}

bool is_backdrop(const Entity& entity) {
    const auto* custom = std::get_if<Custom>(&entity.kind);
    return custom != nullptr && custom->is_backdrop;
}

void draw_backdrop_entities(DrawList& list, const Project& project, const Area& area, int tick,
                            Vec2 camera) {
    for (const Entity& entity : *area.entities) {
        if (!is_backdrop(entity)) {
            continue;
        }
        const Vec2 parallax = std::get<Custom>(entity.kind).parallax;
        const RectF box = bounds_at(entity, tick)
                              .moved({camera.x * (1 - parallax.x), camera.y * (1 - parallax.y)});
        if (box.overlaps(list.view().visible())) {
            draw_entity_art(list, project, entity, box, tick);
        }
    }
}

} // namespace ghostline
