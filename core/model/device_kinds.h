// The kinds of entity that make up a level's machinery, and that a designer's own type can act as.
// model/entity.h says what a kind is.
#pragma once

#include "model/loadout.h"
#include "model/path.h"
#include "model/schedule.h"

namespace ghostline {

enum class KillzoneLook { spikes_up, spikes_down, spikes_left, spikes_right, laser, none };

constexpr auto names_of(KillzoneLook) {
    return names("spikes_up", "spikes_down", "spikes_left", "spikes_right", "laser", "none");
}

template <class Owner>
constexpr auto size_field(Size Owner::*member) {
    return field(member, "size", "Width and height").in(Unit::pixels).range(1, limits::area_pixels);
}

struct Killzone {
    static constexpr std::string_view kind = "killzone";
    static constexpr std::string_view about = "Spikes, a laser or an unseen region that kills";
    Size size{16, 8};
    KillzoneLook look = KillzoneLook::spikes_up;
    Path path;
    Schedule schedule;
    Wiring wiring;

    bool operator==(const Killzone&) const = default;
    Rect box() const { return rect_at({}, size); }
    static constexpr auto fields() {
        return FieldTable{
            size_field(&Killzone::size),
            field(&Killzone::look, "look", "How it is drawn; the whole rectangle kills"),
            field(&Killzone::schedule, "schedule"),
            field(&Killzone::wiring, "wiring"),
            field(&Killzone::path, "path"),
        };
    }
};

enum class Solidity { one_way, solid };

constexpr auto names_of(Solidity) {
    return names("one_way", "solid");
}

enum class PathStart { with_area, stepped_on };

constexpr auto names_of(PathStart) {
    return names("with_area", "stepped_on");
}

struct Platform {
    static constexpr std::string_view kind = "platform";
    static constexpr std::string_view about = "A floor that can follow a path";
    Size size{48, 8};
    Solidity surface = Solidity::one_way;
    Path path;
    PathStart starts = PathStart::with_area;
    bool passes_speed = false;
    Schedule schedule;
    Wiring wiring;

    bool operator==(const Platform&) const = default;
    Rect box() const { return rect_at({}, size); }
    static constexpr auto fields() {
        return FieldTable{
            size_field(&Platform::size),
            field(&Platform::surface, "surface",
                  "One way is jumped through from below; solid pushes, and crushes"),
            field(&Platform::starts, "starts",
                  "Stepped on, it waits for a rider, follows its path once, and waits again"),
            field(&Platform::passes_speed, "passes_speed",
                  "A hero who jumps or is thrown off it keeps its speed"),
            field(&Platform::schedule, "schedule"),
            field(&Platform::wiring, "wiring").only_if([](const Platform& each) {
                return each.starts == PathStart::with_area;
            }),
            field(&Platform::path, "path"),
        };
    }
};

/// Stepped on, it rises by `height` pixels, waits and returns.
Platform rising_platform(int height = 64);
/// Stepped on, it shakes for half a second, falls by `depth` pixels and comes back.
Platform falling_platform(int depth = 160);

struct Coin {
    static constexpr std::string_view kind = "coin";
    static constexpr std::string_view about = "Loot to collect";

    bool operator==(const Coin&) const = default;
    static Rect box() { return {-6, -6, 12, 12}; }
    static constexpr auto fields() { return FieldTable{}; }
};

struct Checkpoint {
    static constexpr std::string_view kind = "checkpoint";
    static constexpr std::string_view about = "Once touched, where the player restarts";

    bool operator==(const Checkpoint&) const = default;
    static Rect box() { return {-8, -32, 16, 32}; }
    static constexpr auto fields() { return FieldTable{}; }
};

enum class YieldsTo : std::uint8_t { any_attack, hammer, fireball, touch };

constexpr auto names_of(YieldsTo) {
    return names("any_attack", "hammer", "fireball", "touch");
}

/// How long a switch's signal stays on.
enum class SwitchMode { once, timed, toggle };

constexpr auto names_of(SwitchMode) {
    return names("once", "timed", "toggle");
}

struct Lever {
    static constexpr std::string_view kind = "switch";
    static constexpr std::string_view about = "Touched or hit, it sends its signal";
    std::string signal = first_signal;
    YieldsTo yields_to = YieldsTo::any_attack;
    SwitchMode mode = SwitchMode::once;
    int on_ticks = 3 * ticks_per_second;
    Schedule schedule;
    Path path;

    bool operator==(const Lever&) const = default;
    static Rect box() { return {-8, -8, 16, 16}; }
    static constexpr auto fields() {
        return FieldTable{
            field(&Lever::signal, "signal", "Whatever is wired to it waits for this name"),
            field(&Lever::yields_to, "tripped_by", "A touch, or the attack that trips it"),
            field(&Lever::mode, "mode", "Its signal stays on for good, for a time, or to and fro"),
            field(&Lever::on_ticks, "time", "How long its signal stays on")
                .in(Unit::duration)
                .range(1, limits::fight_ticks)
                .only_if([](const Lever& lever) { return lever.mode == SwitchMode::timed; }),
            field(&Lever::schedule, "schedule"),
            field(&Lever::path, "path"),
        };
    }
};

struct Gate {
    static constexpr std::string_view kind = "gate";
    static constexpr std::string_view about =
        "A wall that a switch, a won fight or the clock opens";
    Size size{16, 48};
    Lock lock{Until::signal};
    Schedule schedule;

    bool operator==(const Gate&) const = default;
    Rect box() const { return rect_at({}, size); }
    static constexpr auto fields() {
        return FieldTable{size_field(&Gate::size), field(&Gate::lock, "lock"),
                          field(&Gate::schedule, "schedule")};
    }
};

struct Breakable {
    static constexpr std::string_view kind = "block";
    static constexpr std::string_view about = "A solid block that an attack breaks";
    Size size{16, 16};
    YieldsTo yields_to = YieldsTo::any_attack;

    bool operator==(const Breakable&) const = default;
    Rect box() const { return rect_at({}, size); }
    static constexpr auto fields() {
        return FieldTable{
            size_field(&Breakable::size),
            field(&Breakable::yields_to, "broken_by", "The attack that breaks it, or a touch"),
        };
    }
};

enum class Direction : std::uint8_t { up, down, left, right };

constexpr auto names_of(Direction) {
    return names("up", "down", "left", "right");
}

constexpr Point step_towards(Direction direction) {
    return std::array<Point, 4>{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}}[index_of(direction)];
}

struct Spring {
    static constexpr std::string_view kind = "spring";
    static constexpr std::string_view about = "Throws the hero, and gives back dash and air jumps";
    Size size{16, 8};
    Direction direction = Direction::up;
    int distance = 128;
    Schedule schedule;
    Path path;

    bool operator==(const Spring&) const = default;
    Rect box() const { return rect_at({}, size); }
    static constexpr auto fields() {
        return FieldTable{
            size_field(&Spring::size),
            field(&Spring::direction, "direction", "The way that it throws"),
            field(&Spring::distance, "distance", "How far it throws, whatever is held")
                .in(Unit::pixels)
                .range(8, 1024),
            field(&Spring::schedule, "schedule"),
            field(&Spring::path, "path"),
        };
    }
};

struct Refill {
    static constexpr std::string_view kind = "refill";
    static constexpr std::string_view about = "Gives back the dash and air jumps, in mid-air";
    int return_ticks = 150;
    Schedule schedule;
    Path path;

    bool operator==(const Refill&) const = default;
    static Rect box() { return {-8, -8, 16, 16}; }
    static constexpr auto fields() {
        return FieldTable{
            field(&Refill::return_ticks, "return_time", "How long it is gone once it is taken")
                .in(Unit::duration)
                .range(1, limits::fight_ticks),
            field(&Refill::schedule, "schedule"),
            field(&Refill::path, "path"),
        };
    }
};

struct Key {
    static constexpr std::string_view kind = "key";
    static constexpr std::string_view about = "Opens one lock of its colour, here or further on";
    KeyColor color = KeyColor::gold;
    Schedule schedule;
    Path path;

    bool operator==(const Key&) const = default;
    static Rect box() { return {-8, -8, 16, 16}; }
    static constexpr auto fields() {
        return FieldTable{
            field(&Key::color, "color", "It fits the locks of this colour"),
            field(&Key::schedule, "schedule"),
            field(&Key::path, "path"),
        };
    }
};

struct KeyLock {
    static constexpr std::string_view kind = "lock";
    static constexpr std::string_view about =
        "A wall that uses up a key and opens. Those that touch are one lock";
    Size size{16, 48};
    KeyColor color = KeyColor::gold;

    bool operator==(const KeyLock&) const = default;
    Rect box() const { return rect_at({}, size); }
    static constexpr auto fields() {
        return FieldTable{size_field(&KeyLock::size),
                          field(&KeyLock::color, "color", "It takes a key of this colour")};
    }
};

struct Wind {
    static constexpr std::string_view kind = "wind";
    static constexpr std::string_view about = "A steady push inside a region";
    Size size{64, 64};
    Direction direction = Direction::right;
    double speed = 80;
    Schedule schedule;
    Wiring wiring;
    Path path;

    bool operator==(const Wind&) const = default;
    Rect box() const { return rect_at({}, size); }
    static constexpr auto fields() {
        return FieldTable{
            size_field(&Wind::size),
            field(&Wind::direction, "direction", "The way that it blows. Up lifts the hero"),
            field(&Wind::speed, "speed", "How fast it carries the hero")
                .in(Unit::speed)
                .range(1, limits::wind_speed),
            field(&Wind::schedule, "schedule"),
            field(&Wind::wiring, "wiring"),
            field(&Wind::path, "path"),
        };
    }
};

struct Teleporter {
    static constexpr std::string_view kind = "teleporter";
    static constexpr std::string_view about = "Puts the hero at the other one of its pair";
    Size size{16, 32};
    std::string pair = "A";
    bool sends = true;
    Schedule schedule;
    Path path;

    bool operator==(const Teleporter&) const = default;
    Rect box() const { return rect_at({}, size); }
    static constexpr auto fields() {
        return FieldTable{
            size_field(&Teleporter::size),
            field(&Teleporter::pair, "pair", "Two with the same name here lead to each other"),
            field(&Teleporter::sends, "sends", "Off, it only receives, so the trip is one way"),
            field(&Teleporter::schedule, "schedule"),
            field(&Teleporter::path, "path"),
        };
    }
};

struct Scenery {
    static constexpr std::string_view kind = "scenery";
    static constexpr std::string_view about = "The hero passes through it, and nothing happens";

    bool operator==(const Scenery&) const = default;
    static constexpr auto fields() { return FieldTable{}; }
};

/// What a custom entity is in play. Its own size and path stand in for those of the kind.
struct Acting {
    std::variant<Scenery, Platform, Killzone, Spring, Refill, Key, KeyLock, Lever, Gate, Breakable,
                 Wind, Teleporter, Coin, Checkpoint>
        kind;

    bool operator==(const Acting&) const = default;
    static constexpr auto fields() { return FieldTable{field(&Acting::kind, "kind").required()}; }
};

} // namespace ghostline
