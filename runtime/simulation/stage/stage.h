// An area compiled for play: the only bridge from a document to the game.
#pragma once

#include "devices/device.h"
#include "hero/hero.h"
#include "model/project.h"
#include "stage/surroundings.h"

namespace ghostline {

/// A hero who has just walked in from the room next door.
struct Entrant {
    Hero hero;
    Fighter fighter;
    /// Of the room that it comes into.
    Side side = Side::left;

    bool operator==(const Entrant&) const = default;
};

std::uint64_t hash_entrant(const std::optional<Entrant>& entrant);

struct Stage : Playfield {
    Moveset moveset = Moveset::dash_slide;
    Physics physics;
    Surroundings surroundings;
    /// The area's own.
    Abilities abilities;
    /// What the hero brings: a loadout, and pickups from earlier in the run.
    Upgrades upgrades;
    /// Out of the hero's reach whatever grants them, to see whether they are needed.
    Abilities withheld;
    /// Those that a casual route may use. Play does not heed them.
    Techniques techniques;
    /// How far routes should keep from corners and hazards. Nor does play heed this.
    Length clearance = 0;
    /// Only a search for a route that keeps it sets this.
    bool keeps_clear = false;
    Devices devices;
    /// Some platforms or blocks wait to be stepped on.
    bool has_reactive_floors = false;
    int via_count = 0;
    /// The hero's feet at the start. Empty if the area has no spawn.
    std::optional<Point> spawn;
    Facing facing = Facing::right;
    Arena arena;
    /// It has enemies, waves, or devices that take a turn in a fight.
    bool has_fights = false;
    HeadStart head_start;
    /// With one, a run from the spawn goes on from this, and does not start at rest.
    std::optional<Entrant> entrant;
    /// Of all that bears on play. Art, labels and decoration do not change it.
    std::uint64_t hash = 0;
};

/// With nothing in it but its edges, and a hero who has no abilities.
Stage empty_stage(Rect bounds, const Edges& edges, const Tuning& tuning, Moveset moveset);

/// With `loadout` in place of the one that the area names.
Stage compile(const Project& project, const Area& area, const Loadout& loadout);

/// With the area's loadout. `abilities` replaces the area's own, and not the loadout's.
Stage compile(const Project& project, const Area& area, std::optional<Abilities> abilities = {});

/// The same as compiling its area with these abilities.
Stage with_abilities(Stage stage, Abilities abilities);

/// With these on top of its loadout, as for a route or an attempt that carried them in.
Stage with_upgrades(Stage stage, Upgrades upgrades);

/// Its runs begin that far into the fighting: `{.wave = 2}` plays from the third wave.
Stage with_head_start(Stage stage, HeadStart head_start);
std::uint64_t hash_head_start(const HeadStart& head_start);

/// With the upgrades that the route carried in, and its head start.
Stage stage_for_route(const Route& route, Stage stage);

/// With these in place of its own, as when a search has a goal of its own.
Stage with_fixtures(Stage stage, std::vector<Fixture> platforms, std::vector<Fixture> triggers);

/// The hero starts there, at rest.
Stage with_spawn(Stage stage, Point feet);

/// The spawn is where the hero comes in. With none, the stage is as it was.
Stage with_entrant(Stage stage, const std::optional<Entrant>& entrant);

/// Neither the area, nor the loadout, nor a pickup gives these.
Stage withholding(Stage stage, Abilities abilities);

/// Those that a hero of this stage can have.
inline Abilities usable_in(const Stage& stage) {
    return abilities_of(stage.moveset).without(stage.withheld);
}

inline Upgrades usable_in(const Stage& stage, Upgrades upgrades) {
    return {upgrades.abilities & usable_in(stage), upgrades.jump_height};
}

inline DeviceTick device_tick(State& state, const Stage& stage, Events* events) {
    return {state, stage, stage.arena, stage.devices, usable_in(stage), events};
}

/// The device that touching the trigger sets off. May be null.
inline const Device* device_of(const Stage& stage, const Fixture& trigger) {
    return trigger.role == Role::device ? find_device(stage.devices, trigger.entity) : nullptr;
}

/// The upgrades that touching the trigger gives, if any.
Upgrades granted_by(const Stage& stage, const Fixture& trigger);
/// What all of the stage's upgrades give together.
Upgrades every_grant(const Stage& stage);

/// All that the hero has at the start, the area's own abilities included.
inline Upgrades starting_powers(const Stage& stage) {
    return usable_in(stage, stage.upgrades | Upgrades{stage.abilities});
}

/// The same after every pickup.
inline Upgrades fullest_powers(const Stage& stage) {
    return starting_powers(stage) | usable_in(stage, every_grant(stage));
}

/// The attacks among those.
inline Abilities fullest_attacks(const Stage& stage) {
    return fullest_powers(stage).abilities & attack_abilities;
}

inline Mobility mobility_of(const Stage& stage, Upgrades powers) {
    return mobility_of(stage.physics, stage.shape, powers);
}

/// With all that the hero can come to have.
inline Mobility mobility_of(const Stage& stage) {
    return mobility_of(stage, fullest_powers(stage));
}

/// True if there is anything to fight, or the hero can come to have an attack.
bool has_combat(const Stage& stage);

/// True if it has an exit, a door, an opening or waves.
bool has_way_out(const Stage& stage);

inline std::optional<Point> start_of(const Route& route, const Stage& stage) {
    return route.start ? route.start : stage.spawn;
}

std::size_t count_triggers(const Stage& stage, Role role);

/// In order of id.
std::vector<Id> coins_taken(const World& world, const Stage& stage);
/// Those that were taken or opened, in order of id. They stay gone when the area is left.
std::vector<Id> spent_keys_and_locks(const World& world, const Stage& stage);

} // namespace ghostline
