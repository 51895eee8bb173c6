#include "view/entity_art.h"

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
    list.draw(sheet.picture_at(tick),
              is_one_tile ? sheet.source_at(art->tiles.origin(), tick)
                          : tileset.span_of(art->tiles),
              *target, art->flips, tint.faded(art->opacity));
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
