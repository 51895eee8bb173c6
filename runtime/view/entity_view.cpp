#include "view/entity_view.h"

#include "stage/motion.h"
#include "view/entity_art.h"
#include "view/sprites.h"
#include "view/text_view.h"

namespace ghostline {
namespace {

constexpr int name_size = 11;
constexpr double smallest_sprite_zoom = 0.22;
/// No sprite sticks out of its entity's box by more than this.
constexpr double overhang = 32;

bool has_sprite(const Picture& sheet, Rect sprite) {
    return sheet != nullptr && sheet->bounds().bottom() >= sprite.bottom();
}

/// Draws one entity, whatever its kind.
struct EntityPass {
    DrawList& list;
    Painter& painter;
    const Project& project;
    const Picture& props;
    const Showing& showing;
    RectF box;
    bool used;
    Color tint;

    Vec2 foot() const { return {box.centre().x, box.bottom()}; }

    void stand(Rect sprite) const {
        const Vec2 size = to_real(sprite.extent());
        list.draw(props, sprite, {foot().x - size.x / 2, foot().y - size.y, size.x, size.y}, {},
                  tint);
    }

    /// Repeats a sprite over `area` at its own size, cutting the last copies short.
    void tile(Rect sprite, const RectF& area, Flips flips = {}) const {
        const bool swapped = flips.has(Flip::diagonal);
        const Vec2 pitch =
            swapped ? to_real(Point{sprite.height, sprite.width}) : to_real(sprite.extent());
        const RectF shown = area.clipped(list.view().visible());
        if (shown.empty()) {
            return;
        }
        const auto copy_at = [&](Vec2 at) {
            return floored({(at.x - area.x) / pitch.x, (at.y - area.y) / pitch.y});
        };
        for_each_point(Rect::between(copy_at(shown.origin()), copy_at(shown.end()) + Point{1, 1}),
                       [&](Point copy) {
                           const RectF part = RectF{area.x + copy.x * pitch.x,
                                                    area.y + copy.y * pitch.y, pitch.x, pitch.y}
                                                  .clipped(area);
                           const Point size = rounded(part.extent());
                           list.draw(props,
                                     rect_at(sprite.origin(),
                                             swapped ? Size{size.y, size.x} : Size{size.x, size.y}),
                                     part, flips, tint);
                       });
    }

    /// Keeps the corners of a three by three sprite, and repeats its edges and its middle.
    void nine_slice(Rect sprite, const RectF& area) const {
        struct Band {
            int from;
            int length;
            double start;
            double extent;
        };
        const auto bands = [](int from, int length, double start, double extent) {
            const int cap = length < 3 * sprites::slice
                                ? 0
                                : std::min(sprites::slice, static_cast<int>(extent / 2));
            const int skip = length < 3 * sprites::slice ? 0 : sprites::slice;
            return std::array{Band{from, cap, start, 1.0 * cap},
                              Band{from + skip, sprites::slice, start + cap, extent - 2 * cap},
                              Band{from + length - cap, cap, start + extent - cap, 1.0 * cap}};
        };
        for (const Band row : bands(sprite.y, sprite.height, area.y, area.height)) {
            for (const Band column : bands(sprite.x, sprite.width, area.x, area.width)) {
                tile({column.from, row.from, column.length, row.length},
                     {column.start, row.start, column.extent, row.extent});
            }
        }
    }

    void laser() const {
        const bool upright = box.height > box.width;
        const Flips turn = upright ? Flips{Flip::diagonal} : Flips{};
        const double beam = sprites::laser.first.height;
        const RectF line = upright ? RectF{box.centre().x - beam / 2, box.y, beam, box.height}
                                   : RectF{box.x, box.centre().y - beam / 2, box.width, beam};
        if (std::min(box.width, box.height) > beam) {
            list.fill(box, rgb(0xee2b5b).faded(0.22 * tint.alpha / 255));
        }
        tile(sprites::laser.looped(showing.tick), line, turn);
        const RectF start{line.x, line.y, beam, beam};
        list.draw(props, sprites::laser_emitter, start, turn, tint);
        list.draw(props, sprites::laser_emitter, start.moved(line.extent() - start.extent()),
                  turn | Flips{upright ? Flip::y : Flip::x}, tint);
    }

    void operator()(const Killzone& zone) const {
        switch (zone.look) {
        case KillzoneLook::spikes_up:
            return tile(sprites::spikes, box);
        case KillzoneLook::spikes_down:
            return tile(sprites::spikes, box, {Flip::y});
        case KillzoneLook::spikes_left:
            return tile(sprites::spikes, box, {Flip::diagonal});
        case KillzoneLook::spikes_right:
            return tile(sprites::spikes, box, {Flip::diagonal, Flip::x});
        case KillzoneLook::laser:
            return laser();
        case KillzoneLook::none:
            return;
        }
    }

    void operator()(const Platform& platform) const {
        const bool reacts = platform.starts == PathStart::stepped_on &&
                            has_sprite(props, sprites::reactive_solid_platform);
        if (platform.surface == Surface::solid) {
            nine_slice(reacts ? sprites::reactive_solid_platform : sprites::solid_platform, box);
        } else {
            nine_slice(reacts ? sprites::reactive_one_way_platform : sprites::one_way_platform,
                       {box.x, box.y, box.width, sprites::slice});
        }
    }

    void operator()(const Spawn& spawn) const {
        if (showing.shows_markers) {
            const std::int8_t facing = spawn.facing == Facing::right ? 1 : -1;
            draw_hero(list, project, foot(), {Pose::idle, facing}, showing.tick, tint);
        }
    }

    void operator()(const Exit&) const { stand(used ? sprites::exit_closed : sprites::exit_open); }

    /// Light from the next room, which fades as it comes in.
    void operator()(const Door& door) const {
        constexpr int bands = 8;
        const bool is_upright = door.side == Side::left || door.side == Side::right;
        const bool is_far = door.side == Side::right || door.side == Side::bottom;
        const double pitch = (is_upright ? box.width : box.height) / bands;
        const double pulse = 0.85 + 0.15 * std::abs(showing.tick % 90 - 45) / 45;
        for (int band = 0; band < bands; ++band) {
            const double along = pitch * (is_far ? bands - 1 - band : band);
            list.fill(is_upright ? RectF{box.x + along, box.y, pitch, box.height}
                                 : RectF{box.x, box.y + along, box.width, pitch},
                      rgb(0xb4ffe6).faded(pulse * 0.8 * (bands - band) / bands * tint.alpha / 255));
        }
    }

    void operator()(const Checkpoint&) const {
        stand(used ? sprites::checkpoint_on.looped(showing.tick) : sprites::checkpoint_off);
    }

    void operator()(const Coin&) const {
        if (!used) {
            const Rect frame = sprites::coin.looped(showing.tick);
            list.draw(props, frame, box.grown((frame.width - box.width) / 2), {}, tint);
        }
    }

    void operator()(const Upgrade& upgrade) const {
        constexpr std::array bob{0, -1, -1, 0, 1, 1};
        if (used) {
            return;
        }
        const RectF place = box.moved({0, 1.0 * bob[showing.tick / 10 % bob.size()]});
        if (has_sprite(props, sprites::upgrade(upgrade))) {
            list.draw(props, sprites::upgrade(upgrade), place, {}, tint);
        } else {
            list.draw(props, sprites::coin.looped(showing.tick), place, {},
                      rgb(0x3fd0b6).faded(tint.alpha / 255.0));
        }
    }

    void operator()(const Enemy&) const {}
    void operator()(const Turret&) const {}
    void operator()(const Lever&) const {}
    void operator()(const Gate&) const {}
    void operator()(const Breakable&) const {}
    void operator()(const Pickup&) const {}

    void operator()(const Custom& custom) const {
        if (!showing.shows_markers) {
            return;
        }
        const Shared<EntityType>* type = find_shared(project.entity_types, custom.type.id);
        const Color color =
            (type != nullptr ? (*type)->color : EntityType{}.color).faded(tint.alpha / 255.0);
        const Rect frame = list.to_output(box);
        list.add(nullptr, {.target = frame, .tint = color.faded(0.18)});
        for (const Rect edge : {Rect{frame.x, frame.y, frame.width, 1},
                                Rect{frame.x, frame.bottom() - 1, frame.width, 1},
                                Rect{frame.x, frame.y, 1, frame.height},
                                Rect{frame.right() - 1, frame.y, 1, frame.height}}) {
            list.add(nullptr, {.target = edge, .tint = color});
        }
        if (type != nullptr && list.view().zoom >= 1 && showing.shows_names) {
            draw_text(list, painter.font, (*type)->name,
                      {frame.x + frame.width / 2.0, frame.y - 0.8 * name_size},
                      {.size = name_size, .color = color, .plate = rgb(0x090816).faded(0.6)});
        }
    }

    void operator()(const Label& label) const {
        const double opacity = tint.alpha / 255.0;
        draw_text(list, painter.font, label.text, to_real(list.to_output(box)).centre(),
                  {.size = rounded(label_size * list.view().zoom),
                   .color = label_ink.faded(opacity),
                   .plate = label_plate.faded(opacity)});
    }
};

/// From far away an entity is a spot of colour, which never shrinks to nothing.
void draw_distant_entity(DrawList& list, const Entity& entity, const Showing& showing) {
    constexpr std::array<Color, std::variant_size_v<EntityKind>> colors{
        rgb(0xa89cf2), rgb(0xee2b5b),
        rgb(0x3fd0b6), rgb(0xd6862f),
        rgb(0xffc844), {},
        rgb(0xb4ffe6), rgb(0x56b4e9),
        rgb(0xb4ffe6), {}};
    Rect spot = list.to_output(bounds_in(entity, showing));
    spot = {spot.x, spot.y, std::max(spot.width, 2), std::max(spot.height, 2)};
    list.add(nullptr, {.target = spot, .tint = colors[entity.kind.index()]});
}

void draw_hero_from(const Picture& sheet, double scale, DrawList& list, Vec2 feet,
                    Appearance appearance, int tick, Color tint) {
    const double size = sprites::hero_size * scale;
    const bool has_pose = has_sprite(sheet, sprites::hero(appearance.pose).first);
    const sprites::Animation animation =
        sprites::hero(has_pose ? appearance.pose : sprites::stand_in(appearance.pose));
    list.draw(sheet, appearance.pose == Pose::death ? animation.once(tick) : animation.looped(tick),
              {feet.x - size / 2, feet.y - size, size, size},
              appearance.facing < 0 ? Flips{Flip::x} : Flips{}, tint);
}

void draw_with(const Picture& props, DrawList& list, Painter& painter, const Project& project,
               const Entity& entity, const Showing& showing, Color tint) {
    const bool used = std::ranges::binary_search(showing.used, entity.id);
    const RectF box = bounds_in(entity, showing);
    const bool is_gone = used && (std::holds_alternative<Coin>(entity.kind) ||
                                  std::holds_alternative<Upgrade>(entity.kind));
    if (is_gone || !draw_entity_art(list, project, entity, box, showing.tick, tint)) {
        std::visit(EntityPass{list, painter, project, props, showing, box, used, tint},
                   entity.kind);
    }
}

} // namespace

int depth_of(const Entity& entity) {
    if (std::holds_alternative<Custom>(entity.kind)) {
        return -1;
    }
    if (std::holds_alternative<Exit>(entity.kind) ||
        std::holds_alternative<Checkpoint>(entity.kind)) {
        return 0;
    }
    return std::holds_alternative<Platform>(entity.kind) ? 1 : 2;
}

void draw_entities(DrawList& list, Painter& painter, const Project& project, const Area& area,
                   const Showing& showing) {
    const RectF visible = list.view().visible().grown(overhang);
    std::vector<const Entity*> shown;
    for (const Entity& entity : *area.entities) {
        const bool lies_among_layers = is_backdrop(entity) && art_of(project, entity);
        if (!lies_among_layers && bounds_in(entity, showing).overlaps(visible)) {
            shown.push_back(&entity);
        }
    }
    if (list.view().zoom < smallest_sprite_zoom) {
        for (const Entity* entity : shown) {
            if (!std::holds_alternative<Custom>(entity->kind) ||
                !draw_entity_art(list, project, *entity, bounds_at(*entity, 0), showing.tick)) {
                draw_distant_entity(list, *entity, showing);
            }
        }
        return;
    }
    std::ranges::stable_sort(shown, {}, [](const Entity* entity) { return depth_of(*entity); });
    const Picture props = picture_of(project, project.sprites.props);
    for (const Entity* entity : shown) {
        draw_with(props, list, painter, project, *entity, showing, white);
    }
}

void draw_entity(DrawList& list, Painter& painter, const Project& project, const Entity& entity,
                 const Showing& showing, Color tint) {
    draw_with(picture_of(project, project.sprites.props), list, painter, project, entity, showing,
              tint);
}

RectF bounds_at(const Entity& entity, int tick) {
    const RectF resting = to_real(bounds_of(entity));
    const Path* path = path_of(entity);
    return path != nullptr ? resting.moved(to_pixels(path_offset(*path, tick))) : resting;
}

RectF bounds_in(const Entity& entity, const Showing& showing) {
    if (!showing.starts || !is_reactive(entity)) {
        return bounds_at(entity, showing.tick);
    }
    const Position offset =
        reactive_offset(*path_of(entity), started_at(*showing.starts, entity.id), showing.tick);
    return to_real(bounds_of(entity)).moved(to_pixels(offset));
}

Showing showing_of(const Trace& trace, int tick) {
    Showing showing{.tick = tick, .starts = PathStarts{}};
    Id checkpoint;
    for (const auto& [at, event] : trace.marks) {
        if (at > tick) {
            break;
        }
        if (event.kind == EventKind::platform) {
            note_start(*showing.starts, {event.entity, at});
        } else if (event.kind == EventKind::checkpoint) {
            checkpoint = event.entity;
        } else if (event.entity) {
            showing.used.push_back(event.entity);
        }
    }
    if (checkpoint) {
        showing.used.push_back(checkpoint);
    }
    std::ranges::sort(showing.used);
    return showing;
}

void draw_hero(DrawList& list, const Project& project, Vec2 feet, Appearance appearance, int tick,
               Color tint) {
    draw_hero_from(picture_of(project, project.sprites.hero), project.sprites.hero_scale, list,
                   feet, appearance, tick, tint);
}

void draw_silhouette(DrawList& list, Painter& painter, const Project& project, Vec2 feet,
                     Appearance appearance, int tick, Color color) {
    auto& [sheet, whitened] = painter.silhouette;
    if (const Picture current = picture_of(project, project.sprites.hero); current != sheet) {
        Image image = *current;
        for_each_point(image.bounds(), [&](Point at) {
            image.at(at) = {255, 255, 255, image.at(at).alpha};
        });
        sheet = current;
        whitened = std::make_shared<const Image>(std::move(image));
    }
    draw_hero_from(whitened, project.sprites.hero_scale, list, feet, appearance, tick, color);
}

} // namespace ghostline
