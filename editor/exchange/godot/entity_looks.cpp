#include "godot/entity_looks.h"

#include "base/overloaded.h"
#include "base/text.h"
#include "drawing/device_sheet.h"
#include "drawing/own_art.h"
#include "drawing/sprites.h"
#include "godot/own_looks.h"
#include "view/entity_art.h"
#include "view/entity_view.h"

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
            const OnSignal wired = slab.wiring.on_signal;
            return fmt::format("{}{} platform{}{}",
                               slab.starts == PathStart::stepped_on ? "reactive " : "",
                               name_of(slab.surface), slab.wiring.is_wired() ? " that " : "",
                               slab.wiring.is_wired() ? name_of(wired) : "");
        },
        [](const Key& key) { return fmt::format("{} key", name_of(key.color)); },
        [](const KeyLock& lock) { return fmt::format("{} lock", name_of(lock.color)); },
        [](const Spring& spring) { return fmt::format("spring {}", name_of(spring.direction)); },
        [](const Wind& wind) { return fmt::format("wind {}", name_of(wind.direction)); },
        [](const Gate& gate) { return fmt::format("gate {}", name_of(gate.lock.until)); },
        [](const Breakable& block) { return fmt::format("{} block", name_of(block.yields_to)); },
        [](const Door& door) {
            return fmt::format("{} door {}", name_of(door.side), name_of(door.lock.until));
        },
        [](const Lever& lever) {
            return fmt::format("{} switch {}", name_of(lever.yields_to), name_of(lever.mode));
        },
        [](const Teleporter& teleporter) {
            return fmt::format("teleporter {}{}", teleporter.sends ? "" : "end ",
                               digest(teleporter.pair).substr(0, 6));
        },
        [](const Upgrade& pickup) {
            return fmt::format("{} upgrade", pickup.grants == Grant::ability
                                                 ? name_of(pickup.ability)
                                                 : name_of(pickup.grants));
        },
        [&](const Custom& custom) {
            return entity.art ? "custom" : "custom " + to_string(custom.type.id);
        },
        [](const auto& other) { return std::string(other.kind); },
    };
    const std::string name = std::visit(kind_name, entity.kind);
    const Size* size = size_of(entity);
    return size != nullptr ? fmt::format("{} {}x{}", name, size->width, size->height) : name;
}

std::string look_key(const Entity& entity) {
    const EntityArt art = entity.art.value_or(EntityArt{});
    const bool has_borders = art.near_border != Point{} || art.far_border != Point{};
    return fmt::format("{} {} {} {} {} {}{}", look_name(entity), art.tileset.id.bits,
                       rect2(art.tiles), art.flips.bits, art.opacity, name_of(art.fit),
                       has_borders ? vector2(art.near_border) + vector2(art.far_border) : "");
}

/// At the origin, still, always there, and with its type's art as its own.
Entity model_of(const Project& project, const Entity& entity) {
    Entity model{.id = entity.id, .kind = entity.kind, .art = art_of(project, entity)};
    if (Path* path = path_of(model)) {
        *path = {};
    }
    if (Schedule* schedule = schedule_of(model)) {
        // A gate with no lock and no schedule is open.
        *schedule = {.is_timed = is_one_of<Gate>(model)};
    }
    // Only a solid platform looks different for being wired.
    const auto* platform = std::get_if<Platform>(&model.kind);
    if (Wiring* wiring = wiring_of(model)) {
        const bool swaps = platform != nullptr && platform->surface == Solidity::solid;
        wiring->on_signal = swaps ? on_signal_of(model) : OnSignal::nothing;
    }
    // A locked one is shown as used.
    if (auto* exit = std::get_if<Exit>(&model.kind)) {
        exit->lock = {};
    }
    return model;
}

/// The states that fixture.gd shows: the usual one and, for some, the used one.
std::vector<std::pair<Entity, SceneState>> states_of(const Entity& model) {
    const SceneState plain{.shows_markers = false};
    SceneState on = plain;
    on.used = {model.id};
    on.devices.set({model.id, long_ago});
    if (const auto* door = std::get_if<Door>(&model.kind);
        door != nullptr && door->lock.until != Until::not_locked) {
        Entity open = model;
        std::get<Door>(open.kind).lock = {};
        return {{open, plain}, {model, plain}};
    }
    if (is_one_of<Exit, Checkpoint, Lever, Gate>(model)) {
        return {{model, plain}, {model, on}};
    }
    return {{model, on_signal_of(model) == OnSignal::turns_on ? on : plain}};
}

LoopTiming built_in_timing(const Entity& entity) {
    const auto of = [](const sprites::Animation& animation) {
        return LoopTiming{animation.ticks(), animation.ticks_per_frame};
    };
    const Overloaded timing{
        [&](const Coin&) { return of(sprites::coin); },
        [&](const Checkpoint&) { return of(sprites::checkpoint_on); },
        [&](const Teleporter&) { return of(sprites::teleporter_field); },
        // These bob every 60 ticks, and the first two glint every 90.
        [](const Key&) {
            return LoopTiming{180, 2};
        },
        [](const Refill&) {
            return LoopTiming{180, 2};
        },
        [](const Upgrade&) {
            return LoopTiming{60, 10};
        },
        [&](const Killzone& zone) {
            return zone.look == KillzoneLook::laser ? of(sprites::laser) : LoopTiming{};
        },
        [](const auto&) { return LoopTiming{}; },
    };
    return std::visit(timing, entity.kind);
}

bool has_clip_of_type(const Project& project, const Entity& entity) {
    return is_one_of<Custom>(entity) &&
           clip_for(project, slots_of(project, entity).front()) != nullptr;
}

bool has_built_in_look(const Entity& entity) {
    const auto* zone = std::get_if<Killzone>(&entity.kind);
    return zone != nullptr ? zone->look != KillzoneLook::none
                           : !is_one_of<Custom, CameraZone>(entity);
}

} // namespace

std::vector<Node> EntityLooks::nodes_of(Document& scene, const Entity& entity) {
    // A custom entity with no art looks like what it acts as.
    const Entity shown = art_of(project_, entity) || has_clip_of_type(project_, entity)
                             ? entity
                             : acted_by(project_, entity).value_or(entity);
    const Vec2 offset = to_real(shown.position - entity.position);
    const Entity model = model_of(project_, shown);
    const auto [entry, is_new] = sprites_.try_emplace(look_key(model));
    if (is_new) {
        const std::optional<RectF> target = art_bounds(project_, model, to_real(bounds_of(model)));
        entry->second = target ? worn_sprites(model, *target) : slot_sprites(model);
    }
    std::vector<Node> nodes;
    for (const Sprite& sprite : entry->second) {
        Values values{{"position", vector2(sprite.position + offset)}, {"centered", "false"}};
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

Values EntityLooks::label_overrides(Document& scene, int zoom, Point padding) {
    const auto plain_plate = [&] {
        return scene.internal("StyleBoxFlat", {{"content_margin_left", real(padding.x)},
                                               {"content_margin_top", real(padding.y)},
                                               {"content_margin_right", real(padding.x)},
                                               {"content_margin_bottom", real(padding.y)},
                                               {"bg_color", color(label_plate)}});
    };
    const std::optional<std::string> sign =
        own_panel(bundle_, scene, project_, Slot::sign, zoom, padding);
    Values values{{"theme_override_styles/normal", sign ? *sign : plain_plate()}};
    if (const std::optional<std::string> font = own_font(bundle_, scene, project_)) {
        values.emplace_back("theme_override_fonts/font", *font);
    }
    return values;
}

std::vector<EntityLooks::Sprite> EntityLooks::slot_sprites(const Entity& entity) {
    if (!has_built_in_look(entity) && !has_clip_of_type(project_, entity)) {
        return {};
    }
    const std::string name = look_name(entity);
    const Rect box = bounds_of(entity);
    if (std::int64_t{box.width} * box.height > most_sprite_pixels) {
        bundle_.warn(fmt::format("the entity {} is too large for a sprite, and is unseen", name));
        return {};
    }
    const std::vector<SlotKey> slots = slots_of(project_, entity);
    const LoopTiming timing = timing_with_clips(project_, slots, built_in_timing(entity));
    const int zoom = zoom_for_clips(project_, slots);
    const Rect near = box.grown(std::max(sprites::exit_open.width, recorded_reach(project_)));
    std::vector<Drawing> drawings;
    Rect extent;
    for (const std::pair<Entity, SceneState>& state : states_of(entity)) {
        drawings.emplace_back([this, state](DrawList& list, int tick) {
            SceneState scene = state.second;
            scene.tick = tick;
            draw_entity(list, painter_, project_, state.first, scene);
        });
        const Rect own = extent_of(drawings.back(), near, timing);
        extent = extent.empty() ? own : own.empty() ? extent : extent.joined(own);
    }
    std::vector<Sprite> parts;
    for_each_point(cover(extent.moved(extent.origin() * -1), longest_sprite), [&](Point step) {
        const Rect part =
            rect_at(extent.origin() + step * longest_sprite, {longest_sprite, longest_sprite})
                .clipped(extent);
        std::vector<FrameLoop> loops;
        std::ranges::transform(drawings, std::back_inserter(loops), [&](const Drawing& draw) {
            return record_loop(bundle_, name, part, timing, draw, zoom);
        });
        const std::string key = fmt::format("{} part {} {}", look_key(entity), step.x, step.y);
        Sprite& sprite = parts.emplace_back(write_sprite(key, name, loops));
        sprite.position = to_real(part.origin());
        sprite.scale = Vec2{1, 1} / zoom;
    });
    return parts;
}

/// Art that repeats is recorded at the entity's size. Any other is stretched in Godot.
std::vector<EntityLooks::Sprite> EntityLooks::worn_sprites(const Entity& entity,
                                                           const RectF& target) {
    const Rect tiles = entity.art->tiles;
    const Tileset& tileset = **find_shared(project_.tilesets, entity.art->tileset.id);
    const Picture picture = picture_of(project_, tileset.image);
    if (!picture) {
        return slot_sprites(entity);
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
    if (entity.art->fit == ArtFit::repeat &&
        std::max(target.width, target.height) <= 2 * longest_sprite) {
        size = rounded(target.extent());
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
    if (loops.size() == 1 && loops.front().size() == 1) {
        return {bundle_.add_image(key, name, loops.front().front().image)};
    }
    std::vector<Clip> clips{{"default"}, {"used"}};
    clips.resize(loops.size());
    const std::string sheet = bundle_.add_image(key, name, pack_loops(loops, clips));
    return {write_sprite_frames(bundle_, key, name, sheet, clips), true};
}

} // namespace ghostline::godot
