// Weapons compiled for play: flat trees with every reference followed, and integer emitters.
#pragma once

#include "geometry/bearing.h"
#include "model/project.h"

namespace ghostline {

/// A muzzle's rate is its volleys in this many ticks.
constexpr std::int64_t rate_ticks = std::int64_t{1000} * ticks_per_second;

/// Mana or energy, in 1/65536 of a point.
using Supply = std::int32_t;

/// What all the bullets of one emitter share.
struct BulletStyle {
    BulletLook look = BulletLook::orb;
    Color color = white;
    Length radius = 0;
    Length end_radius = 0;
    int lifetime = 1;
    int damage = 1;
    Supply energy = 0;
};

struct Muzzle {
    Aim aim = Aim::fixed;
    Turn angle = 0;
    /// Each tick.
    Turn spin = 0;
    int count = 1;
    /// From the aim to the first bullet, and on to each of the others.
    Turn first = 0;
    Turn spread = 0;
    Speed speed = 0;
    int rate = 1;
    int magazine = 0;
    /// The ticks from one magazine's start to the next one's.
    int cycle = 1;
    int delay = 0;
    Point offset;
    std::uint32_t style = 0;
};

/// The children of an emitter are emitters.
struct WeaponPart {
    NodeKind kind = NodeKind::all;
    int time = 1;
    Share health = fixed_one;
    Muzzle muzzle;
    std::vector<std::uint32_t> children;
};

struct CompiledWeapon {
    /// The root is first.
    std::vector<WeaponPart> parts;
    /// The shares of health at which its choices change.
    std::vector<Share> phases;
};

struct Arsenal {
    std::vector<CompiledWeapon> weapons;
    std::vector<BulletStyle> styles;
};

/// Adds the weapon and returns its index. A reference to itself or to a deleted weapon fires
/// nothing, and nor do parts past the limit.
int add_weapon(Arsenal& arsenal, const Project& project, const Weapon& weapon);

} // namespace ghostline
