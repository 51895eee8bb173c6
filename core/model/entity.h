// The things placed in an area. Each kind is one struct: its name, a line about it, its box
// around the entity's position, and its field table. A member called `size` makes it resizable,
// `path` lets it move, and `schedule` and `wiring` let it come and go. More kinds are in
// device_kinds.h.
#pragma once

#include "base/geometry.h"
#include "base/id.h"
#include "model/enemy.h"
#include "model/entity_type.h"
#include "model/variation.h"

#include <string>
#include <variant>

namespace ghostline {

struct Area;

enum class Facing { right, left };

constexpr auto names_of(Facing) {
    return names("right", "left");
}

struct Spawn {
    static constexpr std::string_view kind = "spawn";
    static constexpr std::string_view about = "Where the player starts";
    Facing facing = Facing::right;

    bool operator==(const Spawn&) const = default;
    static Rect box() { return {-8, -24, 16, 24}; }
    static constexpr auto fields() {
        return FieldTable{field(&Spawn::facing, "facing", "The way the hero looks at the start")};
    }
};

struct Exit {
    static constexpr std::string_view kind = "exit";
    static constexpr std::string_view about = "The elevator that ends the area";
    Size size{32, 32};
    Ref<Area> leads_to;
    Lock lock;

    bool operator==(const Exit&) const = default;
    Rect box() const { return rect_at({}, size); }
    static constexpr auto fields() {
        return FieldTable{
            size_field(&Exit::size),
            field(&Exit::leads_to, "leads_to", "The area that is played after this exit"),
            field(&Exit::lock, "lock"),
        };
    }
};

enum class Side { left, right, top, bottom };

constexpr auto names_of(Side) {
    return names("left", "right", "top", "bottom");
}

constexpr Side opposite(Side side) {
    return static_cast<Side>(static_cast<int>(side) ^ 1);
}

struct Door {
    static constexpr std::string_view kind = "door";
    static constexpr std::string_view about =
        "An opening in a room's edge, which leads to another room";
    Size size{16, 48};
    Side side = Side::left;
    Ref<Area> leads_to;
    Point arrival;
    Lock lock;

    bool operator==(const Door&) const = default;
    Rect box() const { return rect_at({}, size); }
    static constexpr auto fields() {
        return FieldTable{
            size_field(&Door::size),
            field(&Door::side, "side", "The edge of the room that it is on"),
            field(&Door::leads_to, "leads_to",
                  "A room that is always behind it. With none, the map chooses"),
            field(&Door::arrival, "arrival", "Shifts where a hero who comes in by it appears")
                .in(Unit::pixels)
                .range(-1024, 1024),
            field(&Door::lock, "lock"),
        };
    }
};

struct Label {
    static constexpr std::string_view kind = "label";
    static constexpr std::string_view about = "Text that the player reads in the world";
    std::string text = "New label";

    bool operator==(const Label&) const = default;
    /// Roughly the text's extent: enough to pick it by.
    Rect box() const;
    static constexpr auto fields() {
        return FieldTable{field(&Label::text, "text", "What it says").in(Unit::lines)};
    }
};

enum class Grant { ability, jump_height };

constexpr auto names_of(Grant) {
    return names("ability", "jump_height");
}

struct Upgrade {
    static constexpr std::string_view kind = "upgrade";
    static constexpr std::string_view about = "A pickup that grants an ability or a higher jump";
    Grant grants = Grant::ability;
    Ability ability = Ability::double_jump;
    int jump_height = 16;

    bool operator==(const Upgrade&) const = default;
    static Rect box() { return {-8, -8, 16, 16}; }
    Upgrades given() const {
        return grants == Grant::ability ? Upgrades{{ability}} : Upgrades{{}, jump_height};
    }
    static constexpr auto fields() {
        return FieldTable{
            field(&Upgrade::grants, "grants", "What the player keeps for the rest of the run"),
            field(&Upgrade::ability, "ability", "The one that it grants")
                .only_if([](const Upgrade& upgrade) { return upgrade.grants == Grant::ability; }),
            jump_height_field(&Upgrade::jump_height).only_if([](const Upgrade& upgrade) {
                return upgrade.grants == Grant::jump_height;
            }),
        };
    }
};

/// Its position is its feet. The box here is only a handle: its type has the real one.
struct Enemy {
    static constexpr std::string_view kind = "enemy";
    static constexpr std::string_view about = "One of the project's enemies";
    Ref<EnemyType> type;
    Facing facing = Facing::left;
    /// Its keys are the markers of a patrol.
    Path path;

    bool operator==(const Enemy&) const = default;
    static Rect box() { return {-8, -24, 16, 24}; }
    static constexpr auto fields() {
        return FieldTable{
            field(&Enemy::type, "enemy", "The definition that says how it behaves"),
            field(&Enemy::facing, "facing", "The way it looks at the start"),
            field(&Enemy::path, "path"),
        };
    }
};

struct Turret {
    static constexpr std::string_view kind = "turret";
    static constexpr std::string_view about = "Fires a weapon, and cannot be beaten";
    Ref<Weapon> weapon;
    double angle = 180;
    int delay = 0;
    Path path;

    bool operator==(const Turret&) const = default;
    static Rect box() { return {-8, -8, 16, 16}; }
    static constexpr auto fields() {
        return FieldTable{
            field(&Turret::weapon, "weapon", "What it fires"),
            angle_field(&Turret::angle, "angle", "The way it points: 0 is right and 90 is down"),
            time_field(&Turret::delay, "delay", "The wait before it starts firing"),
            field(&Turret::path, "path"),
        };
    }
};

struct Pickup {
    static constexpr std::string_view kind = "pickup";
    static constexpr std::string_view about = "Health, mana, energy, a gem or a power-up";
    PickupKind gives = PickupKind::health;

    bool operator==(const Pickup&) const = default;
    static Rect box() { return {-6, -6, 12, 12}; }
    static constexpr auto fields() {
        return FieldTable{field(&Pickup::gives, "gives", "The tuning says how much")};
    }
};

enum class CameraHold { bound, lock, offset };

constexpr auto names_of(CameraHold) {
    return names("bound", "lock", "offset");
}

struct CameraZone {
    static constexpr std::string_view kind = "camera_zone";
    static constexpr std::string_view about =
        "Bounds, locks or offsets the camera while the hero is in it";

    Size size{160, 96};
    CameraHold hold = CameraHold::bound;
    Point offset;

    bool operator==(const CameraZone&) const = default;
    Rect box() const { return rect_at({}, size); }
    static constexpr auto fields() {
        return FieldTable{
            size_field(&CameraZone::size),
            field(&CameraZone::hold, "hold",
                  "Bound keeps the view inside the zone, lock holds it on the zone's middle, and "
                  "offset only shifts it"),
            field(&CameraZone::offset, "offset", "Shifts where the camera looks")
                .in(Unit::pixels)
                .range(-4096, 4096),
        };
    }
};

struct Custom {
    static constexpr std::string_view kind = "custom";
    static constexpr std::string_view about = "Your own kind of thing, for your game's code";
    Ref<EntityType> type;
    Size size{16, 16};
    bool is_backdrop = false;
    Vec2 parallax{1, 1};
    /// In place of its type's.
    std::optional<Acting> acts_as;
    Path path;

    bool operator==(const Custom&) const = default;
    Rect box() const { return rect_at({}, size); }
    static constexpr auto fields() {
        return FieldTable{
            field(&Custom::type, "type", "The definition that gives it its fields and its look"),
            size_field(&Custom::size),
            field(&Custom::is_backdrop, "backdrop", "Its art is drawn behind all tiles"),
            field(&Custom::parallax, "parallax", "1 moves with the world, 0 stays with the camera")
                .range(-16, 16)
                .only_if([](const Custom& custom) { return custom.is_backdrop; }),
            field(&Custom::acts_as, "acts_as").uninspected(),
            field(&Custom::path, "path"),
        };
    }
};

using EntityKind = std::variant<Spawn, Killzone, Exit, Platform, Coin, Label, Checkpoint, Upgrade,
                                Door, Spring, Refill, Key, KeyLock, Wind, Teleporter, FreeShape,
                                CameraZone, Enemy, Turret, Lever, Gate, Breakable, Pickup, Custom>;

struct Entity {
    Id id;
    Point position;
    EntityKind kind;
    std::optional<EntityArt> art;
    Properties properties;
    Variation variation;

    bool operator==(const Entity&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&Entity::id, "id").required().uninspected(),
            field(&Entity::position, "position", "Its place in the area")
                .in(Unit::pixels)
                .required(),
            field(&Entity::kind, "kind").required(),
            field(&Entity::variation, "variation").uninspected(),
            field(&Entity::art, "art").uninspected(),
            properties_field(&Entity::properties),
        };
    }
};

/// Whether the entity is of any of those kinds.
template <class... Kinds>
bool is_one_of(const Entity& entity) {
    return (std::holds_alternative<Kinds>(entity.kind) || ...);
}

/// Where the entity rests, in area pixels.
Rect bounds_of(const Entity& entity);

/// The nearest position that a project can hold.
Point within_limits(Point position);

/// Throws an Error if one area cannot hold that many.
void check_entity_count(std::size_t count);

/// Null for kinds that have no size, or no path.
const Size* size_of(const Entity& entity);
Size* size_of(Entity& entity);
const Path* path_of(const Entity& entity);
Path* path_of(Entity& entity);

/// Null for kinds that have none.
const Schedule* schedule_of(const Entity& entity);
Schedule* schedule_of(Entity& entity);
const Wiring* wiring_of(const Entity& entity);
Wiring* wiring_of(Entity& entity);

/// The middle of its box's bottom, where a checkpoint or a teleporter puts the hero's feet.
Point foot_of(const Entity& entity);

/// Null unless it is an exit, a door or a gate.
const Lock* lock_of(const Entity& entity);

/// Null unless it is an exit or a door.
Ref<Area>* destination_of(Entity& entity);

/// True if the entity has a path of two keys or more.
bool moves(const Entity& entity);

/// True for a platform that moves only once it is stepped on.
bool is_reactive(const Entity& entity);

/// What a signal does to it. A platform that waits for a rider heeds none.
OnSignal on_signal_of(const Entity& entity);

/// Its path waits for a rider or a signal, and so has no phase.
bool waits_to_start(const Entity& entity);
/// The game ignores the phase of such a path, and the timeline would not.
void drop_idle_phase(Entity& entity);

} // namespace ghostline
