// An area's waves, which run one after another. The last one ends the area.
#pragma once

#include "model/enemy.h"
#include "model/lock.h"
#include "model/path.h"

namespace ghostline {

enum class Afterwards : std::uint8_t { loop, leave };

constexpr auto names_of(Afterwards) {
    return names("loop", "leave");
}

/// Enemies of one kind that come in one after another. Points are their middles, in area pixels.
struct Squad {
    Ref<EnemyType> type;
    int count = 1;
    int delay = 0;
    int interval = ticks_per_second / 2;
    Point entry{160, -24};
    Point target{160, 64};
    Point spacing;
    double speed = 120;
    /// From the target. With two keys or more, it takes the place of the enemy's own movement.
    Path path;
    Afterwards afterwards = Afterwards::loop;
    int stay = 5 * ticks_per_second;

    bool operator==(const Squad&) const = default;
    static bool has_several(const Squad& squad) { return squad.count > 1; }
    static constexpr auto fields() {
        using T = Squad;
        return FieldTable{
            field(&T::type, "enemy", "The kind of enemy"),
            field(&T::count, "count", "How many come").range(1, limits::squad),
            time_field(&T::delay, "delay", "From the start of the wave to the first of them"),
            time_field(&T::interval, "interval", "From one to the next").only_if(has_several),
            field(&T::entry, "entry", "Where they appear, usually off screen").in(Unit::pixels),
            field(&T::target, "target", "Where they fly to, and where their path starts")
                .in(Unit::pixels),
            field(&T::spacing, "spacing", "Shifts each one's entry and target from the last one's")
                .in(Unit::pixels)
                .range(-1024, 1024)
                .only_if(has_several),
            field(&T::speed, "speed", "As they come in and leave").in(Unit::speed).range(1, 900),
            field(&T::path, "path"),
            field(&T::afterwards, "afterwards",
                  "They go on until beaten, or leave by the nearest edge after their path or stay"),
            time_field(&T::stay, "stay", "How long they stay before leaving")
                .only_if([](const T& squad) {
                    return squad.afterwards == Afterwards::leave && !Path::moves(squad.path);
                }),
        };
    }
};

enum class WaveKind : std::uint8_t { enemies, checkpoint, dialogue, power_up };

constexpr auto names_of(WaveKind) {
    return names("enemies", "checkpoint", "dialogue", "power_up");
}

enum class Advance : std::uint8_t { kills, time, signal };

constexpr auto names_of(Advance) {
    return names("kills", "time", "signal");
}

struct Wave {
    std::string name;
    WaveKind kind = WaveKind::enemies;
    std::vector<Squad> squads;
    Advance advance = Advance::kills;
    int kills = 0;
    int time = 5 * ticks_per_second;
    std::string signal = first_signal;
    std::string speaker;
    std::string text;
    PickupKind pickup = PickupKind::power_up;
    Point position{160, 120};

    bool operator==(const Wave&) const = default;
    bool advances_on(Advance what) const { return kind == WaveKind::enemies && advance == what; }
    static bool speaks(const Wave& wave) { return wave.kind == WaveKind::dialogue; }
    static bool gives(const Wave& wave) { return wave.kind == WaveKind::power_up; }
    static constexpr auto fields() {
        using T = Wave;
        return FieldTable{
            field(&T::name, "name", "What it is called in the list"),
            field(&T::kind, "kind", "A checkpoint waits until the waves' enemies are gone"),
            field(&T::advance, "advance", "What starts the next wave").only_if([](const T& wave) {
                return wave.kind == WaveKind::enemies;
            }),
            field(&T::kills, "kills", "How many must be beaten. With 0, all must be beaten or gone")
                .range(0, limits::entities)
                .only_if([](const T& wave) { return wave.advances_on(Advance::kills); }),
            time_field(&T::time, "time", "The longest that the wave, or a line of dialogue, lasts",
                       1)
                .only_if([](const T& wave) {
                    return wave.advances_on(Advance::time) || speaks(wave) || gives(wave);
                }),
            field(&T::signal, "signal", "The name that a switch or a beaten enemy sends")
                .only_if([](const T& wave) { return wave.advances_on(Advance::signal); }),
            field(&T::speaker, "speaker", "Who is talking").only_if(speaks),
            field(&T::text, "text", "Shown a line at a time. Attack or jump goes to the next")
                .in(Unit::lines)
                .only_if(speaks),
            field(&T::pickup, "pickup", "What it offers").only_if(gives),
            field(&T::position, "position", "Where the pickup appears")
                .in(Unit::pixels)
                .only_if(gives),
            field(&T::squads, "squads").uninspected(),
        };
    }
};

/// How far the fighting had got when a run began, as after a checkpoint.
struct HeadStart {
    int wave = 0;
    /// The enemies beaten, switches tripped, blocks broken and pickups taken.
    std::vector<Id> done;
    int power = 0;
    /// Those sent. With no list, as when play starts from a wave, every earlier death has sent its.
    std::optional<std::vector<std::string>> signals;

    bool operator==(const HeadStart&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&HeadStart::wave, "wave").range(0, limits::entities),
            field(&HeadStart::done, "done"),
            field(&HeadStart::power, "power").range(0, limits::power),
            field(&HeadStart::signals, "signals"),
        };
    }
};

} // namespace ghostline
