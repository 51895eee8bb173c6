// What the route finder makes of enemies, locks and waves. It dodges enemies, and never fights.
#pragma once

#include "stepping/errands.h"
#include "stepping/finding.h"

#include <set>

namespace ghostline {

/// Where and on what cycle enemies and turrets make the time matter, as moving hazards.
std::vector<Fixture> threats_of(const Stage& stage);

/// The inputs as far as the end of the area, if they get there by attacking enemies, by taking
/// hits, or by outlasting its waves. A search can neither follow nor improve such a route.
std::optional<Finding> fought_route(const Stage& stage, Point start, const Inputs& inputs);

/// True if no exit is open at the start, or can be opened by an errand.
bool is_locked_in(const Stage& stage);

/// True if it has an enemy that the hero can beat.
bool could_fight_through(const Stage& stage);

/// True if a lock waits for an enemy that could fall to its death.
bool may_open_unfought(const Stage& stage);

/// True if it has waves, and they end the area whatever the hero does.
bool ends_by_itself(const Stage& stage);

/// Stands in for the signal of a lock that waits for the enemies.
constexpr Signal every_enemy_beaten = -2;

/// The fighting, taken as done: waves are over, what the hero's attacks can beat or break is gone,
/// and the locks that the hero has the means to open are open.
struct WonFights {
    /// The locks that wait for these stay shut.
    std::set<Signal> unsent;
    /// Switches and blocks are left for a search to strike.
    bool is_only_enemies = false;

    bool operator==(const WonFights&) const = default;
};

Stage with_fights_won(Stage stage, const WonFights& won = {});

/// Something that opens a lock if it is struck with one of those attacks.
struct Opener {
    Id entity;
    Box box;
    Abilities attacks;
    Signal sends = -1;
};

/// The attacks that the hero can come to have, and stomping.
Abilities blows_of(const Stage& stage);

Opener as_opener(const EnemySpawn& spawn, const Arena& arena, Signal sends = -1);

/// The switches and enemies that the stage's locks wait for.
std::vector<Opener> openers_of(const Stage& stage);

/// True if the hero has such an attack, is in its range, and has nothing solid in between.
bool could_strike(const Stage& stage, const Hero& hero, const Opener& opener);

} // namespace ghostline
