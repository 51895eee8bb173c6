#include "godot/entity_looks.h"

#include "base/overloaded.h"
#include "base/text.h"
#include "view/entity_art.h"
#include "view/entity_view.h"
#include "view/sprites.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

/// Longer sprites are cut into parts, most of which come out equal.
constexpr int longest_sprite = 2048;
constexpr std::int64_t most_sprite_pixels = std::int64_t{4096} * 4096;

/// Such as "laser 8 x 64".
std::string look_name(const Entity& entity) {
    const Overloaded kind_name{
        [](const Killzone& zone) { return std::string(name_of(zone.look)); },
        [](const Platform& slab) {
            return fmt::format("{}{} platform",
                               slab.starts == PathStart::stepped_on ? "reactive " : "",
                               name_of(slab.surface));
        },
        [](const Upgrade& pickup) {
            return fmt::format("{} upgrade", pickup.grants == Grant::ability
                                                 ? name_of(pickup.ability)
                                                 : name_of(pickup.grants));
        },
        [](const auto& other) { return std::string(other.kind); },
    };
    const std::string name = std::visit(kind_name, entity.kind);
    const Size* size = size_of(entity);
    return size != nullptr ? fmt::format("{} {}x{}", name, size->width, size->height) : name;
}

std::string look_key(const Entity& entity) {
    const EntityArt art = entity.art.value_or(EntityArt{});
    return fmt::format("{} {} {} {} {} {}", look_name(entity), art.tileset.id.bits,
                       rect2(art.tiles), art.flips.bits, art.opacity, name_of(art.fit));
}

/// At the origin, still, and with its type's art as its own.
Entity model_of(const Project& project, const Entity& entity) {
    Entity model{.id = entity.id, .kind = entity.kind, .art = art_of(project, entity)};
    if (Path* path = path_of(model)) {
        *path = {};
    }
    // Nothing is locked in Godot.
    if (auto* exit = std::get_if<Exit>(&model.kind)) {
        exit->lock = {};
    }
    return model;
}

LoopTiming built_in_timing(const Entity& entity) {
    const auto of = [](const sprites::Animation& animation) {
        return LoopTiming{animation.ticks(), animation.ticks_per_frame};
    };
    const Overloaded timing{
        [&](const Coin&) { return of(sprites::coin); },
        [&](const Checkpoint&) { return of(sprites::checkpoint_on); },
        [&](const Killzone& zone) {
            return zone.look == KillzoneLook::laser ? of(sprites::laser) : LoopTiming{};
        },
        [](const auto&) { return LoopTiming{}; },
    };
    return std::visit(timing, entity.kind);
}

bool has_built_in_look(const Entity& entity) {
    const auto* zone = std::get_if<Killzone>(&entity.kind);
    return zone != nullptr ? zone->look != KillzoneLook::none
                           : !std::holds_alternative<Custom>(entity.kind);
}

/// The pixels that a drawing touches, if it keeps near `box`.
Rect extent_of(const Drawing& draw, Rect box) {
    const Rect near = box.grown(sprites::exit_open.width);
    DrawList list({.origin = to_real(near.origin()), .size = near.size()});
    draw(list, 0);
    std::optional<Rect> extent;
    for (const Quad& quad : list.quads()) {
        extent = extent.value_or(quad.target).joined(quad.target);
    }
    return extent.value_or(Rect{}).moved(near.origin());
}

} // namespace

std::vector<Node> EntityLooks::nodes_of(Document& scene, const Entity& entity) {
    const Entity model = model_of(project_, entity);
    const auto [entry, is_new] = sprites_.try_emplace(look_key(model));
    if (is_new) {
        const std::optional<RectF> target = art_bounds(project_, model, to_real(bounds_of(model)));
        entry->second = target ? worn_sprites(model, *target) : built_in_sprites(model);
    }
    std::vector<Node> nodes;
    for (const Sprite& sprite : entry->second) {
        Values values{{"position", vector2(sprite.position)}, {"centered", "false"}};
        if (sprite.scale != Vec2{1, 1}) {
            values.emplace_back("scale", vector2(sprite.scale));
        }
        if (sprite.is_animated) {
            append(values, {{"sprite_frames", scene.external("SpriteFrames", sprite.path)},
                            {"autoplay", quote("default")}});
        } else {
            values.emplace_back("texture", scene.external("Texture2D", sprite.path));
        }
        nodes.push_back(
            {"Art", sprite.is_animated ? "AnimatedSprite2D" : "Sprite2D", std::move(values)});
    }
    return nodes;
}

std::vector<EntityLooks::Sprite> EntityLooks::built_in_sprites(const Entity& entity) {
    if (!has_built_in_look(entity)) {
        return {};
    }
    const std::string name = look_name(entity);
    const Rect box = bounds_of(entity);
    if (std::int64_t{box.width} * box.height > most_sprite_pixels) {
        bundle_.warn(fmt::format("the entity {} is too large for a sprite, and is unseen", name));
        return {};
    }
    const auto drawing = [&](const std::vector<Id>& used) -> Drawing {
        return [&, used](DrawList& list, int tick) {
            draw_entity(list, painter_, project_, entity, {tick, used});
        };
    };
    const Rect extent = extent_of(drawing({}), box);
    std::vector<Sprite> parts;
    for_each_point(cover(extent.moved(extent.origin() * -1), longest_sprite), [&](Point step) {
        const Rect part =
            rect_at(extent.origin() + step * longest_sprite, {longest_sprite, longest_sprite})
                .clipped(extent);
        const LoopTiming timing = built_in_timing(entity);
        std::vector<FrameLoop> loops{record_loop(bundle_, name, part, timing, drawing({}))};
        if (std::holds_alternative<Exit>(entity.kind) ||
            std::holds_alternative<Checkpoint>(entity.kind)) {
            loops.push_back(record_loop(bundle_, name, part, timing, drawing({entity.id})));
        }
        const std::string key = fmt::format("{} part {} {}", look_key(entity), step.x, step.y);
        parts.emplace_back(write_sprite(key, name, loops)).position = to_real(part.origin());
    });
    return parts;
}

/// Art is recorded at its own size, and stretched in Godot.
std::vector<EntityLooks::Sprite> EntityLooks::worn_sprites(const Entity& entity,
                                                           const RectF& target) {
    const Rect tiles = entity.art->tiles;
    const Tileset& tileset = **find_shared(project_.tilesets, entity.art->tileset.id);
    const Picture picture = picture_of(project_, tileset.image);
    if (!picture) {
        return built_in_sprites(entity);
    }
    if (!sheets::has_tile(*picture, sheets::geometry_of(tileset), tiles.end() - Point{1, 1})) {
        bundle_.warn(fmt::format("an entity's art lies outside the image of the tileset {}",
                                 in_quotes(tileset.name)));
        return {};
    }
    Point size = tileset.span_of(tiles).extent();
    if (entity.art->flips.has(Flip::diagonal)) {
        std::swap(size.x, size.y);
    }
    const Rect pixels = Rect::between({}, size);
    const Entity stretching{.kind = Custom{}, .art = entity.art};
    const auto draw = [&](DrawList& list, int tick) {
        draw_entity_art(list, project_, stretching, to_real(pixels), tick);
    };
    const std::string name = fmt::format("{} {} {}", tileset.name, tiles.x, tiles.y);
    const LoopTiming timing = timing_of(sheet_of(project_, tileset), tiles.origin());
    Sprite sprite =
        write_sprite(look_key(entity), name, {record_loop(bundle_, name, pixels, timing, draw)});
    sprite.position = target.origin();
    sprite.scale = {target.width / size.x, target.height / size.y};
    return {sprite};
}

EntityLooks::Sprite EntityLooks::write_sprite(const std::string& key, const std::string& name,
                                              const std::vector<FrameLoop>& loops) {
    const Image& first = loops.front().front().image;
    const auto count =
        static_cast<int>(loops.front().size() + (loops.size() > 1 ? loops[1].size() : 0));
    if (count == 1) {
        return {bundle_.add_image(key, name, first)};
    }
    const sheets::Geometry geometry{first.size()};
    const int columns = std::clamp(longest_sprite / first.size().width, 1, count);
    Image sheet(geometry.sheet_size({columns, (count + columns - 1) / columns}));
    std::vector<Clip> clips;
    int index = 0;
    for (const FrameLoop& loop : loops) {
        Clip& clip = clips.emplace_back(Clip{clips.empty() ? "default" : "used"});
        for (const LoopFrame& frame : loop) {
            const Rect region = geometry.source({index % columns, index / columns});
            sheets::copy_pixels(frame.image, frame.image.bounds(), sheet, region.origin());
            clip.frames.push_back({region, frame.ticks});
            ++index;
        }
    }
    return {write_sprite_frames(bundle_, key, name, bundle_.add_image(key, name, sheet), clips),
            true};
}

} // namespace ghostline::godot
