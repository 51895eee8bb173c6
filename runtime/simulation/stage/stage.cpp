#include "stage/stage.h"

#include "base/overloaded.h"
#include "devices/kinds.h"
#include "stage/openings.h"
#include "stage/stage_hash.h"
#include "stage/terrain_builder.h"

namespace ghostline {
namespace {

struct FixtureLists {
    std::vector<Fixture> platforms;
    std::vector<Fixture> triggers;
};

/// A solid stops the hero short of itself, so a touch from this far counts.
constexpr Length solid_touch = fixed_one;

Fixture fixture_of(const Entity& entity, const Box& box, Role role) {
    const Schedule* schedule = schedule_of(entity);
    return {.role = role,
            .entity = entity.id,
            .box = box,
            .path = moves(entity) ? *path_of(entity) : Path{},
            .response = response_of(entity),
            .schedule = schedule != nullptr ? *schedule : Schedule{}};
}

FixtureLists list_fixtures(const Project& project, const Area& area, const Stage& stage,
                           std::vector<Fixture> hazards) {
    FixtureLists lists;
    for_each_actor(project, area, [&](const Entity& entity, const Box& box) {
        const Device* device = find_device(stage.devices, entity.id);
        const auto add = [&](std::vector<Fixture>& list, Role role) -> Fixture& {
            return list.emplace_back(fixture_of(entity, box, role));
        };
        const Overloaded sort{
            [&](const Platform& platform) {
                add(lists.platforms,
                    platform.surface == Solidity::solid ? Role::solid : Role::one_way)
                    .passes_speed = platform.passes_speed && moves(entity);
            },
            [&](const Gate&) { add(lists.platforms, Role::solid); },
            [&](const Breakable&) { add(lists.platforms, Role::solid); },
            [&](const KeyLock&) { add(lists.platforms, Role::solid); },
            [&](const Wind& wind) {
                add(lists.triggers, Role::wind).push =
                    step_towards(wind.direction) * to_speed(wind.speed);
            },
            [&](const Killzone&) { add(lists.triggers, Role::hazard); },
            [&](const Exit&) {
                const bool is_wrong = std::ranges::count(area.wrong_ways.exits, entity.id) > 0;
                add(lists.triggers, is_wrong ? Role::wrong_way : Role::exit);
            },
            [&](const Door& door) {
                add(lists.triggers, Role::exit);
                // Locked, it fills its opening, or the hero could walk out of the room.
                if (door.lock.until != Until::not_locked) {
                    add(lists.platforms, Role::solid);
                }
            },
            [&](const Coin&) { add(lists.triggers, Role::coin); },
            [](const auto&) {},
        };
        std::visit(sort, entity.kind);
        if (device != nullptr && (device->cause == Cause::touch || device->cause == Cause::entry)) {
            add(lists.triggers, Role::device).box =
                box.grown(device->response == Response::opens ? solid_touch : 0);
        }
    });
    std::ranges::move(hazards, std::back_inserter(lists.triggers));
    add_edge_fixtures(area, 2 * stage.shape.half_width, lists.platforms, lists.triggers);
    return lists;
}

Length reach_in_one_tick(const Stage& stage, const std::vector<Fixture>& platforms) {
    Length carried = 0;
    for (const Fixture& platform : platforms) {
        carried = std::max(carried, path_top_speed(platform.path));
    }
    Speed own = top_speed(stage.physics);
    for (const Device& device : stage.devices) {
        if (const auto* launch = std::get_if<Launch>(&device.effect)) {
            own = std::max(own, std::abs(launch->velocity.x + launch->velocity.y));
        }
    }
    const Surroundings& surroundings = stage.surroundings;
    if (const Flags<Influence> influences = surroundings.influences; !influences.empty()) {
        own = std::max({own, surroundings.ladder_speed, surroundings.stroke_speed}) +
              surroundings.conveyor_speed +
              (influences.has(Influence::wind) ? 2 * fastest_wind : 0) +
              (influences.has(Influence::launching_platform) ? fastest_launch : 0);
    }
    own = std::max(own, stage.arena.spawns.empty() ? 0 : stage.arena.hero_combat.stomp_speed);
    const BodyShape& shape = stage.shape;
    // A slope turns a move along one axis into one along both, and a step adds to that.
    const bool has_slopes = !stage.shaped->faces.empty() || shape.step_height > 0;
    const Length travel = own + 2 * carried;
    return std::max(shape.half_width, shape.height) + shape.corner_nudge + travel +
           (has_slopes ? steepest_rise(travel) + 2 * (shape.step_height + fixed_one) : 0);
}

/// The furthest from its middle that an enemy or a drop can touch anything in one tick.
Length reach_of_enemies(const Arena& arena) {
    const HeroCombat& hero_combat = arena.hero_combat;
    Speed knockback = hero_combat.fireball_knockback;
    for (const AttackShape* shape : {&hero_combat.slash, &hero_combat.hammer}) {
        for (const HitArea& area : shape->areas) {
            knockback = std::max(knockback, area.knockback);
        }
    }
    constexpr int fastest_stride = 16;
    Length reach = 0;
    for (const CompiledEnemy& enemy_type : arena.enemy_types) {
        reach =
            std::max(reach, to_length(std::max(enemy_type.size.width, enemy_type.size.height) / 2 +
                                      fastest_stride) +
                                scaled(knockback, enemy_type.knockback));
    }
    return reach;
}

Length margin_of(const Stage& stage, const FixtureLists& lists) {
    return std::max(reach_in_one_tick(stage, lists.platforms), reach_of_enemies(stage.arena));
}

void place_zones(Stage& stage, std::vector<Zone> zones, const FixtureLists& lists) {
    for (const auto* fixtures : {&lists.platforms, &lists.triggers}) {
        for (const Fixture& fixture : *fixtures) {
            if (fixture.role == Role::wind || fixture.passes_speed) {
                zones.push_back(
                    {fixture.passes_speed ? Influence::launching_platform : Influence::wind,
                     fixture.reach()});
            }
        }
    }
    for (const Zone& zone : zones) {
        stage.surroundings.influences.set(zone.influence);
    }
    stage.surroundings.zones = Zones(std::move(zones), reach_in_one_tick(stage, lists.platforms));
}

void place_fixtures(Stage& stage, FixtureLists lists) {
    const Length margin = margin_of(stage, lists);
    stage.platforms = Fixtures(std::move(lists.platforms), margin);
    stage.has_reactive_floors = std::ranges::count(stage.devices, Cause::rider, &Device::cause) > 0;
    stage.has_fights = !stage.arena.spawns.empty() || !stage.arena.waves.empty() ||
                       std::ranges::any_of(stage.devices, &Device::acts_in_fights);
    stage.triggers = Fixtures(std::move(lists.triggers), margin);
    stage.platforms.tabulate_paths();
    stage.triggers.tabulate_paths();
    stage.via_count = 0;
    for (const Fixture& trigger : stage.triggers.all()) {
        if (trigger.role == Role::via) {
            stage.via_count = std::max(stage.via_count, trigger.order + 1);
        }
    }
}

Stage compile_with(const Project& project, const Area& area, Abilities abilities,
                   Upgrades upgrades) {
    const Tuning tuning = tuning_of(project, area);
    Stage stage = empty_stage(area.bounds, area.settings.edges, tuning, area.settings.moveset);
    stage.clearance = stage.shape.sliding.safe_margin > 0 ? to_share(tuning.physics.clearance) : 0;
    stage.borders = borders_of(area);
    stage.abilities = abilities;
    stage.upgrades = upgrades;
    stage.techniques = area.techniques;
    CompiledTerrain terrain = compile_terrain(project, area);
    stage.terrain = std::move(terrain.grids);
    stage.arena = compile_arena(project, area);
    stage.devices = compile_devices(project, area, terrain.shaped, stage.physics, stage.arena);
    FixtureLists lists = list_fixtures(project, area, stage, std::move(terrain.hazards));
    ShapedTerrain& shaped = stage.shaped.edit() = std::move(terrain.shaped);
    place_zones(stage, std::move(terrain.zones), lists);
    shaped.index(margin_of(stage, lists));
    place_fixtures(stage, std::move(lists));
    if (const Entity* spawn = first_entity<Spawn>(area)) {
        stage.spawn = spawn->position;
        stage.facing = std::get<Spawn>(spawn->kind).facing;
    }
    stage.hash = hash_stage(stage);
    return stage;
}

} // namespace

Stage empty_stage(Rect bounds, const Edges& edges, const Tuning& tuning, Moveset moveset) {
    const Physics physics = compile_physics(tuning, moveset);
    return {{.bounds = bounds,
             .borders = compile_borders(edges, bounds),
             .shape = compile_shape(tuning.body, physics),
             .crumbles_after = tuning.terrain.crumble_time,
             .returns_after = tuning.terrain.crumble_time + tuning.terrain.crumble_return},
            moveset,
            physics,
            compile_surroundings(tuning, physics)};
}

Stage compile(const Project& project, const Area& area, const Loadout& loadout) {
    return compile_with(project, area, area.settings.abilities, loadout.upgrades);
}

Stage compile(const Project& project, const Area& area, std::optional<Abilities> abilities) {
    return compile_with(project, area, abilities.value_or(area.settings.abilities),
                        loadout_of(project, area).upgrades);
}

Stage with_abilities(Stage stage, Abilities abilities) {
    stage.abilities = abilities;
    stage.hash = hash_stage(stage);
    return stage;
}

Stage with_upgrades(Stage stage, Upgrades upgrades) {
    stage.upgrades = stage.upgrades | upgrades;
    stage.hash = hash_stage(stage);
    return stage;
}

Stage with_head_start(Stage stage, HeadStart head_start) {
    stage.head_start = std::move(head_start);
    stage.hash = hash_stage(stage);
    return stage;
}

Stage stage_for_route(const Route& route, Stage stage) {
    return with_head_start(with_upgrades(std::move(stage), route.carried), route.head_start);
}

Stage with_fixtures(Stage stage, std::vector<Fixture> platforms, std::vector<Fixture> triggers) {
    place_fixtures(stage, {std::move(platforms), std::move(triggers)});
    stage.hash = hash_stage(stage);
    return stage;
}

Stage with_spawn(Stage stage, Point feet) {
    stage.spawn = feet;
    stage.entrant.reset();
    stage.hash = hash_stage(stage);
    return stage;
}

Stage with_entrant(Stage stage, const std::optional<Entrant>& entrant) {
    if (entrant) {
        stage.spawn = rounded(to_pixels(entrant->hero.body.feet));
        stage.entrant = entrant;
        stage.hash = hash_stage(stage);
    }
    return stage;
}

bool has_combat(const Stage& stage) {
    return stage.has_fights || !fullest_attacks(stage).empty();
}

Stage withholding(Stage stage, Abilities abilities) {
    stage.withheld = abilities;
    stage.hash = hash_stage(stage);
    return stage;
}

Upgrades granted_by(const Stage& stage, const Fixture& trigger) {
    const Device* device = device_of(stage, trigger);
    return device != nullptr ? granted_by(*device) : Upgrades{};
}

Upgrades every_grant(const Stage& stage) {
    Upgrades all;
    for (const Fixture& trigger : stage.triggers.all()) {
        all = all | granted_by(stage, trigger);
    }
    return all;
}

bool has_way_out(const Stage& stage) {
    return count_triggers(stage, Role::exit) > 0 || !stage.arena.waves.empty();
}

std::size_t count_triggers(const Stage& stage, Role role) {
    return std::ranges::count(stage.triggers.all(), role, &Fixture::role);
}

std::vector<Id> coins_taken(const World& world, const Stage& stage) {
    std::vector<Id> taken;
    for (std::uint32_t index = 0; index < world.taken_at.size(); ++index) {
        if (world.taken_at[index] != 0) {
            taken.push_back(stage.triggers[index].entity);
        }
    }
    return taken;
}

std::vector<Id> spent_keys_and_locks(const World& world, const Stage& stage) {
    std::vector<Id> spent;
    for (const DeviceState& state : world.devices) {
        const Device* device = find_device(stage.devices, state.entity);
        if (device != nullptr && (std::holds_alternative<GiveKey>(device->effect) ||
                                  std::holds_alternative<Unlock>(device->effect))) {
            spent.push_back(state.entity);
        }
    }
    return spent;
}

} // namespace ghostline
