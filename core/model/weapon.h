// Bullet patterns: emitters, and the trees that choose between them. docs/bullets.md has the
// rules.
#pragma once

#include "base/color.h"
#include "base/geometry.h"
#include "base/id.h"
#include "model/limits.h"
#include "schema/field.h"
#include "schema/names.h"

namespace ghostline {

template <class Owner>
constexpr auto time_field(int Owner::*member, std::string_view key, std::string_view help,
                          int least = 0) {
    return field(member, key, help).in(Unit::duration).range(least, limits::fight_ticks);
}

template <class Owner>
constexpr auto angle_field(double Owner::*member, std::string_view key, std::string_view help) {
    return field(member, key, help).in(Unit::degrees).range(-360, 360);
}

enum class Aim : std::uint8_t { fixed, tracking, predicting };

constexpr auto names_of(Aim) {
    return names("fixed", "tracking", "predicting");
}

/// What lies on the line of aim: the middle of the fan, its middle bullet, or its first.
enum class Centring : std::uint8_t { fan, middle_bullet, first_bullet };

constexpr auto names_of(Centring) {
    return names("fan", "middle_bullet", "first_bullet");
}

enum class BulletLook : std::uint8_t { orb, needle, ring, star, flame };

constexpr auto names_of(BulletLook) {
    return names("orb", "needle", "ring", "star", "flame");
}

struct Emitter {
    Aim aim = Aim::fixed;
    double angle = 0;
    double spin = 0;
    int count = 1;
    double spread = 15;
    Centring centring = Centring::fan;
    double speed = 120;
    /// A child has its parent's rate, magazine and reload, whatever its own say.
    double rate = 2;
    int magazine = 0;
    int reload = ticks_per_second;
    int delay = 0;
    Point offset;
    int lifetime = 4 * ticks_per_second;
    double radius = 3;
    double end_scale = 1;
    int damage = 1;
    double energy = 4;
    BulletLook look = BulletLook::orb;
    Color color = rgb(0xff5d8f);
    std::vector<Emitter> children;

    bool operator==(const Emitter&) const = default;
    static bool fans_out(const Emitter& emitter) { return emitter.count > 1; }
    static constexpr auto fields() {
        using T = Emitter;
        return FieldTable{
            field(&T::aim, "aim", "Fixed, at the target, or at where the target is going to be"),
            angle_field(&T::angle, "angle", "Turns it clockwise from its aim"),
            field(&T::spin, "spin", "How far it turns clockwise each second")
                .in(Unit::degrees)
                .range(-3600, 3600),
            field(&T::count, "count", "The bullets in one volley").range(1, limits::volley),
            angle_field(&T::spread, "spread", "The angle from one bullet to the next")
                .only_if(fans_out),
            field(&T::centring, "centring", "Which part of the volley is on the line of aim")
                .only_if(fans_out),
            field(&T::speed, "speed", "Of each bullet").in(Unit::speed).range(1, 1200),
            field(&T::rate, "rate", "Volleys a second. A child fires when its parent does")
                .range(0.05, ticks_per_second),
            field(&T::magazine, "magazine", "The volleys before a reload. With 0 it never reloads")
                .range(0, 1000),
            time_field(&T::reload, "reload", "The pause after each magazine")
                .only_if([](const T& emitter) { return emitter.magazine > 0; }),
            time_field(&T::delay, "delay", "The wait before the first volley"),
            field(&T::offset, "offset", "Where bullets start: along the aim, and to its right")
                .in(Unit::pixels)
                .range(-1024, 1024),
            time_field(&T::lifetime, "lifetime", "How long a bullet lasts", 1),
            field(&T::radius, "radius", "Of a new bullet").in(Unit::pixels).range(1, 64),
            field(&T::end_scale, "end_scale", "A bullet grows or shrinks to this over its lifetime")
                .in(Unit::factor)
                .range(0, 8),
            field(&T::damage, "damage", "The health that a hit takes").range(1, limits::health),
            field(&T::energy, "energy", "What grazing a bullet gives a flying hero").range(0, 1000),
            field(&T::look, "look", "How its bullets are drawn"),
            field(&T::color, "color", "Of its bullets"),
            field(&T::children, "children").uninspected(),
        };
    }
};

struct Weapon;

enum class NodeKind : std::uint8_t { emitter, all, by_time, by_health, weapon };

constexpr auto names_of(NodeKind) {
    return names("emitter", "all", "by_time", "by_health", "weapon");
}

struct WeaponNode {
    NodeKind kind = NodeKind::emitter;
    /// Only read by a parent that chooses by time.
    int time = 3 * ticks_per_second;
    /// Only read by a parent that chooses by health.
    double health = 1;
    Emitter emitter;
    Ref<Weapon> weapon;
    std::vector<WeaponNode> children;

    bool operator==(const WeaponNode&) const = default;
    bool is_group() const { return kind != NodeKind::emitter && kind != NodeKind::weapon; }
    static constexpr auto fields() {
        using T = WeaponNode;
        return FieldTable{
            field(&T::kind, "kind",
                  "An emitter, all of its children, one of them at a time, or another weapon"),
            time_field(&T::time, "time", "The length of its turn, in a group that goes by time", 1),
            field(&T::health, "health",
                  "In a group that goes by health, it takes over at this share of full health")
                .in(Unit::factor)
                .range(0, 1),
            field(&T::emitter, "emitter").only_if([](const T& node) {
                return node.kind == NodeKind::emitter;
            }),
            field(&T::weapon, "weapon", "The weapon that it fires").only_if([](const T& node) {
                return node.kind == NodeKind::weapon;
            }),
            field(&T::children, "children").uninspected(),
        };
    }
};

struct Weapon {
    Id id;
    std::string name;
    WeaponNode root;

    bool operator==(const Weapon&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&Weapon::id, "id").required().uninspected(),
            field(&Weapon::name, "name", "What it is called in lists").required(),
            field(&Weapon::root, "root").uninspected(),
        };
    }
};

} // namespace ghostline
