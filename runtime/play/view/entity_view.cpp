#include "view/entity_view.h"

#include "base/overloaded.h"
#include "view/device_view.h"
#include "view/entity_art.h"
#include "view/fight_sheet.h"
#include "view/fight_view.h"
#include "view/text_view.h"

namespace ghostline {
namespace {

constexpr int name_size = 11;
constexpr double smallest_sprite_zoom = 0.22;
/// No sprite sticks out of its entity's box by more than this.
constexpr double art_overhang = 32;
/// An enemy's box is only a handle, and its type may be much larger.
constexpr double enemy_overhang = 320;

/// Draws one entity, whatever its kind.
struct EntityPass : SpritePainter {
    Painter& painter;
    const Project& project;
    const SceneState& scene;
    RectF box;
    bool used;
    /// The ticks since its device was last set off.
    std::optional<int> set_off_for;

    Vec2 foot() const { return {box.centre().x, box.bottom()}; }

    void laser() const {
        const bool upright = box.height > box.width;
        const Flips turn = upright ? Flips{Flip::diagonal} : Flips{};
        const double beam = sprites::laser.first.height;
        const RectF line = upright ? RectF{box.centre().x - beam / 2, box.y, beam, box.height}
                                   : RectF{box.x, box.centre().y - beam / 2, box.width, beam};
        if (std::min(box.width, box.height) > beam) {
            list.fill(box, rgb(0xee2b5b).faded(0.22 * tint.alpha / 255));
        }
        tile(sprites::laser.looped(scene.tick), line, turn);
        const RectF start{line.x, line.y, beam, beam};
        list.draw(sheet, sprites::laser_emitter, start, turn, tint);
        list.draw(sheet, sprites::laser_emitter, start.moved(line.extent() - start.extent()),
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
                            has_sprite(sheet, sprites::reactive_solid_platform);
        if (platform.surface == Solidity::solid) {
            nine_slice(reacts ? sprites::reactive_solid_platform : sprites::solid_platform, box);
        } else {
            nine_slice(reacts ? sprites::reactive_one_way_platform : sprites::one_way_platform,
                       {box.x, box.y, box.width, sprites::slice});
        }
    }

    void operator()(const Spawn& spawn) const {
        if (scene.shows_markers && flies(scene.moveset)) {
            draw_ship(list, ship_middle(project, foot()), scene.tick, tint);
        } else if (scene.shows_markers) {
            const std::int8_t facing = spawn.facing == Facing::right ? 1 : -1;
            draw_hero(list, project, foot(), {Pose::idle, facing}, scene.tick, tint);
        }
    }

    void operator()(const Exit& exit) const {
        const bool is_closed = used || is_shut(exit.lock, set_off_for);
        stand(is_closed ? sprites::exit_closed : sprites::exit_open, foot());
    }

    /// Light from the next room, which fades as it comes in.
    void operator()(const Door& door) const {
        constexpr int bands = 8;
        if (is_shut(door.lock, set_off_for)) {
            return;
        }
        const bool is_upright = door.side == Side::left || door.side == Side::right;
        const bool is_far = door.side == Side::right || door.side == Side::bottom;
        const double pitch = (is_upright ? box.width : box.height) / bands;
        const double pulse = 0.85 + 0.15 * std::abs(scene.tick % 90 - 45) / 45;
        for (int band = 0; band < bands; ++band) {
            const double along = pitch * (is_far ? bands - 1 - band : band);
            list.fill(is_upright ? RectF{box.x + along, box.y, pitch, box.height}
                                 : RectF{box.x, box.y + along, box.width, pitch},
                      rgb(0xb4ffe6).faded(pulse * 0.8 * (bands - band) / bands * tint.alpha / 255));
        }
    }

    void operator()(const Checkpoint&) const {
        stand(set_off_for ? sprites::checkpoint_on.looped(scene.tick) : sprites::checkpoint_off,
              foot());
    }

    void operator()(const Coin&) const { centre(sprites::coin.looped(scene.tick), box.centre()); }

    void operator()(const Upgrade& upgrade) const {
        const Vec2 place = box.centre() + bob_at(scene.tick);
        if (upgrade.grants == Grant::ability && attack_abilities.has(upgrade.ability)) {
            fight_sprites(list, tint).centre(sprites::attack_upgrade(upgrade.ability), place);
        } else if (has_sprite(sheet, sprites::upgrade(upgrade))) {
            centre(sprites::upgrade(upgrade), place);
        } else {
            SpritePainter{list, sheet, rgb(0x3fd0b6).faded(tint.alpha / 255.0)}.centre(
                sprites::coin.looped(scene.tick), place);
        }
    }

    void operator()(const Enemy& enemy) const {
        if (!scene.shows_enemies) {
            return;
        }
        const Shared<EnemyType>* found = find_shared(project.enemies, enemy.type.id);
        const EnemyType unknown;
        const EnemyType& type = found != nullptr ? **found : unknown;
        const int facing = enemy.facing == Facing::right ? 1 : -1;
        draw_enemy(list, type, to_real(type.box()).moved(foot()).centre(),
                   flies(scene.moveset) ? 0 : facing, scene.tick, tint);
        if (found == nullptr && scene.shows_names) {
            fight_sprites(list, tint).centre(sprites::question, {foot().x, box.y - 6});
        }
    }

    void operator()(const Turret& turret) const {
        if (scene.shows_enemies) {
            draw_turret(list, box.centre(), turret.angle, tint);
        }
    }

    void operator()(const Lever& lever) const {
        fight_sprites(list, tint)
            .centre(sprites::lever(lever.yields_to, set_off_for.has_value()), box.centre());
    }

    void operator()(const Gate& gate) const { draw_gate(list, box, gate.lock, set_off_for, tint); }

    void operator()(const Breakable& block) const {
        fight_sprites(list, tint).tile(sprites::block(block.yields_to), box);
    }

    void operator()(const Pickup& pickup) const {
        draw_pickup(list, pickup.gives, box.centre() + bob_at(scene.tick), scene.tick, tint);
    }

    void operator()(const Custom& custom) const {
        if (!scene.shows_markers) {
            return;
        }
        const Shared<EntityType>* type = find_shared(project.entity_types, custom.type.id);
        const Color color =
            (type != nullptr ? (*type)->color : EntityType{}.color).faded(tint.alpha / 255.0);
        const Rect frame = list.to_output(box);
        list.add(nullptr, {.target = frame, .tint = color.faded(0.18)});
        draw_outline(list, box, color);
        if (type != nullptr && list.view().zoom >= 1 && scene.shows_names) {
            draw_text(list, painter.font, (*type)->name,
                      {frame.x + frame.width / 2.0, frame.y - 0.8 * name_size},
                      {.size = name_size, .color = color, .plate = rgb(0x090816).faded(0.6)});
        }
    }

    void operator()(const auto&) const { draw_outline(list, box, tint); }

    void operator()(const Label& label) const {
        const double opacity = tint.alpha / 255.0;
        draw_text(list, painter.font, label.text, to_real(list.to_output(box)).centre(),
                  {.size = rounded(label_size * list.view().zoom),
                   .color = label_ink.faded(opacity),
                   .plate = label_plate.faded(opacity)});
    }
};

Color distant_color(const Entity& entity) {
    const Overloaded color{
        [](const Spawn&) { return rgb(0xa89cf2); },
        [](const Killzone&) { return rgb(0xee2b5b); },
        [](const Exit&) { return rgb(0x3fd0b6); },
        [](const Platform&) { return rgb(0xd6862f); },
        [](const Coin&) { return rgb(0xffc844); },
        [](const Checkpoint&) { return rgb(0xb4ffe6); },
        [](const Upgrade&) { return rgb(0x56b4e9); },
        [](const Door&) { return rgb(0xb4ffe6); },
        [](const Enemy&) { return rgb(0xff8fa6); },
        [](const Turret&) { return rgb(0xff8fa6); },
        [](const Lever&) { return rgb(0xfff1b8); },
        [](const Gate&) { return rgb(0xbfdde6); },
        [](const Breakable&) { return rgb(0x87523f); },
        [](const Pickup&) { return rgb(0x56b4e9); },
        [](const auto&) { return Color{}; },
    };
    return std::visit(color, entity.kind);
}

/// From far away an entity is a spot of colour, which never shrinks to nothing.
void draw_distant_entity(DrawList& list, const Entity& entity, const SceneState& scene) {
    Rect spot = list.to_output(bounds_in(entity, scene));
    spot = {spot.x, spot.y, std::max(spot.width, 2), std::max(spot.height, 2)};
    list.add(nullptr, {.target = spot, .tint = distant_color(entity)});
}

void draw_with(const Picture& props, DrawList& list, Painter& painter, const Project& project,
               const Entity& entity, const SceneState& scene, Color tint) {
    const bool used = std::ranges::binary_search(scene.used, entity.id);
    const std::optional<int> set_off_for = scene.set_off_for(entity.id);
    if ((used && is_one_of<Coin>(entity)) ||
        (set_off_for && is_one_of<Breakable, Pickup, Upgrade>(entity))) {
        return;
    }
    const RectF box = bounds_in(entity, scene);
    // A project's own art has no second picture for an open gate or a tripped switch.
    const Color worn = set_off_for && is_one_of<Gate, Lever>(entity) ? tint.faded(0.3) : tint;
    if (!draw_entity_art(list, project, entity, box, scene.tick, worn)) {
        std::visit(EntityPass{{list, props, tint}, painter, project, scene, box, used, set_off_for},
                   entity.kind);
    }
    const Lock* lock = lock_of(entity);
    if (lock == nullptr || lock->until == Until::not_locked) {
        return;
    }
    if (is_one_of<Door>(entity)) {
        draw_gate(list, box, *lock, set_off_for, tint);
    }
    if (!set_off_for) {
        draw_padlock(list, box.centre(), *lock, tint);
    }
}

} // namespace

int depth_of(const Entity& entity) {
    if (std::holds_alternative<Custom>(entity.kind)) {
        return -1;
    }
    if (is_one_of<Exit, Checkpoint>(entity)) {
        return 0;
    }
    return std::holds_alternative<Platform>(entity.kind) ? 1 : 2;
}

void draw_entities(DrawList& list, Painter& painter, const Project& project, const Area& area,
                   SceneState scene) {
    scene.moveset = area.settings.moveset;
    const RectF visible = list.view().visible();
    std::vector<const Entity*> shown;
    for (const Entity& entity : *area.entities) {
        const bool lies_among_layers = is_backdrop(entity) && art_of(project, entity);
        const double margin = is_one_of<Enemy>(entity) ? enemy_overhang : art_overhang;
        if (!lies_among_layers && bounds_in(entity, scene).grown(margin).overlaps(visible)) {
            shown.push_back(&entity);
        }
    }
    if (list.view().zoom < smallest_sprite_zoom) {
        for (const Entity* entity : shown) {
            if (!std::holds_alternative<Custom>(entity->kind) ||
                !draw_entity_art(list, project, *entity, bounds_at(*entity, 0), scene.tick)) {
                draw_distant_entity(list, *entity, scene);
            }
        }
        return;
    }
    std::ranges::stable_sort(shown, {}, [](const Entity* entity) { return depth_of(*entity); });
    const Picture props = picture_of(project, project.sprites.props);
    for (const Entity* entity : shown) {
        draw_with(props, list, painter, project, *entity, scene, white);
    }
}

void draw_entity(DrawList& list, Painter& painter, const Project& project, const Entity& entity,
                 const SceneState& scene, Color tint) {
    draw_with(picture_of(project, project.sprites.props), list, painter, project, entity, scene,
              tint);
}

} // namespace ghostline
