#include "view/kind_view.h"

#include "base/overloaded.h"
#include "drawing/device_sheet.h"
#include "drawing/fight_sheet.h"
#include "drawing/own_text.h"
#include "drawing/polygon_view.h"
#include "drawing/shapes.h"
#include "view/fight_view.h"

namespace ghostline {
namespace {

/// Draws one entity, whatever its kind.
struct EntityPass : SpritePainter {
    const DevicePass& device;
    Painter& painter;
    const Project& project;
    const SceneState& scene;
    const Entity& entity;
    RectF box;

    Vec2 foot() const { return {box.centre().x, box.bottom()}; }
    OwnArt own() const { return device.own(tint); }

    void laser() const {
        const bool upright = box.height > box.width;
        const Flips turn = upright ? Flips{Flip::diagonal} : Flips{};
        const double beam = sprites::laser.first.height;
        const RectF line = upright ? RectF{box.centre().x - beam / 2, box.y, beam, box.height}
                                   : RectF{box.x, box.centre().y - beam / 2, box.width, beam};
        if (std::min(box.width, box.height) > beam) {
            list.fill(box, rgb(0xee2b5b).faded(0.22 * tint.alpha / 255));
        }
        if (!own().fill({Slot::laser}, box, turn)) {
            tile(sprites::laser.looped(scene.tick), line, turn);
        }
        // Its ends stay while it is off, so that the player sees where it will be.
        const auto emitter = [&](const RectF& place, Flips flips) {
            if (!device.own(device.tint).place({Slot::laser_emitter}, place.centre(), flips)) {
                list.draw(sheet, sprites::laser_emitter, place, flips, device.tint);
            }
        };
        const RectF start{line.x, line.y, beam, beam};
        emitter(start, turn);
        emitter(start.moved(line.extent() - start.extent()),
                turn | Flips{upright ? Flip::y : Flip::x});
    }

    void spikes(Direction direction) const {
        if (!own().fill({Slot::spikes}, box, turned_towards(direction))) {
            tile(sprites::spikes, box, turned_towards(direction));
        }
    }

    void operator()(const Killzone& zone) const {
        switch (zone.look) {
        case KillzoneLook::spikes_up:
            return spikes(Direction::up);
        case KillzoneLook::spikes_down:
            return spikes(Direction::down);
        case KillzoneLook::spikes_left:
            return spikes(Direction::left);
        case KillzoneLook::spikes_right:
            return spikes(Direction::right);
        case KillzoneLook::laser:
            return laser();
        case KillzoneLook::none:
            return;
        }
    }

    void operator()(const Platform& platform) const {
        const Slot slot = slots_of(project, entity).front().slot;
        if (slot == Slot::swap_block || slot == Slot::second_swap_block) {
            return device.draw_swap_block(slot == Slot::second_swap_block);
        }
        if (own().fill({slot}, box)) {
            return;
        }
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
            draw_ship(list, project, ship_middle(project, foot()), scene.tick, tint);
        } else if (scene.shows_markers) {
            const std::int8_t facing = spawn.facing == Facing::right ? 1 : -1;
            draw_hero(list, project, foot(), {Pose::idle, facing}, scene.tick, tint);
        }
    }

    void operator()(const Exit&) const {
        const bool is_closed =
            std::ranges::binary_search(scene.used, entity.id) || !device.condition.open_for;
        if (!own().fill({is_closed ? Slot::exit_closed : Slot::exit}, box)) {
            stand(is_closed ? sprites::exit_closed : sprites::exit_open, foot());
        }
    }

    /// Light from the next room, which fades as it comes in.
    void operator()(const Door& door) const {
        constexpr int bands = 8;
        constexpr std::array<Flips, 4> turns{
            {{}, {Flip::x}, {Flip::diagonal}, {Flip::diagonal, Flip::y}}};
        if (!device.condition.open_for ||
            own().fill({Slot::doorway}, box, turns[index_of(door.side)])) {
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
        const std::optional<int> lit_for = device.condition.set_off_for;
        const SlotKey key{lit_for ? Slot::checkpoint_lit : Slot::checkpoint};
        const SpriteClip* clip = clip_for(project, key);
        if (clip != nullptr) {
            const int tick = lit_for && clip->plays_once ? *lit_for : scene.tick;
            OwnArt{list, project, tick, tint}.place(key, foot());
        } else {
            stand(lit_for ? sprites::checkpoint_on.looped(scene.tick) : sprites::checkpoint_off,
                  foot());
        }
    }

    void operator()(const Coin&) const { device.centre({Slot::coin}, box.centre(), tint); }

    void operator()(const Upgrade&) const {
        const Vec2 place = box.centre() + bob_at(scene.tick);
        const SlotKey key = slots_of(project, entity).front();
        if (clip_for(project, key) != nullptr || built_in_frame(project, key).picture) {
            device.centre(key, place, tint);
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
        draw_enemy(list, project, type, to_real(type.box()).moved(foot()).centre(),
                   flies(scene.moveset) ? 0 : facing, scene.tick, tint);
        if (found == nullptr && scene.shows_names) {
            fight_sprites(list, tint).centre(sprites::question, {foot().x, box.y - 6});
        }
    }

    void operator()(const Turret& turret) const {
        if (scene.shows_enemies) {
            draw_turret(list, painter, project, box.centre(), turret.angle, tint);
        }
    }

    void operator()(const Lever& lever) const { device.draw(lever); }
    void operator()(const Breakable& block) const { device.draw(block); }
    void operator()(const Spring& spring) const { device.draw(spring); }
    void operator()(const Refill& refill) const { device.draw(refill); }
    void operator()(const Key& key) const { device.draw(key); }
    void operator()(const KeyLock& lock) const { device.draw(lock); }
    void operator()(const Wind& wind) const { device.draw(wind); }
    void operator()(const Teleporter& teleporter) const { device.draw(teleporter); }
    void operator()(const Gate&) const { device.draw_gate(); }

    void operator()(const Pickup& pickup) const {
        draw_pickup(list, project, pickup.gives, box.centre() + bob_at(scene.tick), scene.tick,
                    tint);
    }

    void operator()(const CameraZone&) const {
        if (scene.shows_markers) {
            const Color color = rgb(0xc9a2ff).faded(tint.alpha / 255.0);
            const RectF lens =
                RectF::between(box.origin(), box.origin() + Vec2{9, 7}).moved({4, 4});
            draw_outline(list, box, color.faded(0.7));
            list.fill(lens, color);
            list.fill({lens.right(), lens.y + 2, 2, 3}, color);
            list.fill({lens.right() + 2, lens.y + 1, 1, 5}, color);
        }
    }

    /// Scenery has only its art.
    void operator()(const Custom&) const {}

    void operator()(const FreeShape& shape) const {
        if (!scene.shows_markers) {
            return;
        }
        Polygon corners = shape.points;
        for (Vec2& corner : corners) {
            corner += to_real(entity.position);
        }
        draw_polygon(list, corners, shape.is_closed,
                     color_of(shape.collision).faded(tint.alpha / 255.0));
    }

    void operator()(const Label& label) const {
        const double opacity = tint.alpha / 255.0;
        OwnArt sign = own();
        sign.scale = list.view().zoom;
        draw_text_on(sign, Slot::sign, painter, label.text, to_real(list.to_output(box)).centre(),
                     {.size = rounded(label_size * list.view().zoom),
                      .color = label_ink.faded(opacity),
                      .plate = label_plate.faded(opacity)});
    }
};

} // namespace

void draw_kind(const DevicePass& pass, const Picture& props, Painter& painter, const Entity& entity,
               const SceneState& scene) {
    std::visit(
        EntityPass{
            {pass.list, props, pass.faded()}, pass, painter, pass.project, scene, entity, pass.box},
        entity.kind);
}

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
        [](const Spring&) { return rgb(0xf29a16); },
        [](const Refill&) { return rgb(0x3fd0b6); },
        [](const Key& key) { return color_of(key.color); },
        [](const KeyLock& lock) { return color_of(lock.color); },
        [](const Wind&) { return rgb(0xbfdde6).faded(0.2); },
        [](const Teleporter& teleporter) { return color_of_name(teleporter.pair); },
        [](const FreeShape&) { return Color{}; },
        [](const CameraZone&) { return Color{}; },
        [](const Label&) { return Color{}; },
        [](const Custom&) { return Color{}; },
    };
    return std::visit(color, entity.kind);
}

} // namespace ghostline
