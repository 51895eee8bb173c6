// What a player has achieved, as it is stored. A best is the buttons that were pressed, so its
// time and its ghost cannot disagree.
#pragma once

#include "game/bindings.h"
#include "game/game.h"
#include "sound/soundscape.h"

namespace ghostline::menus {

/// One way from an area's spawn to an exit, deaths included.
struct Clear {
    Id area;
    /// In a whole run, the time spent in this area before it was last restarted.
    int lost_ticks = 0;
    Inputs inputs;

    int ticks() const { return lost_ticks + static_cast<int>(inputs.size()); }
    bool operator==(const Clear&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&Clear::area, "area").required(),
            field(&Clear::lost_ticks, "lost_ticks").range(0, limits::route_ticks),
            field(&Clear::inputs, "inputs").required(),
        };
    }
};

struct WholeRun {
    std::vector<Clear> legs;

    std::int64_t ticks() const {
        std::int64_t total = 0;
        for (const Clear& leg : legs) {
            total += leg.ticks();
        }
        return total;
    }
    bool operator==(const WholeRun&) const = default;
    static constexpr auto fields() { return FieldTable{field(&WholeRun::legs, "legs").required()}; }
};

struct Options {
    bool ghost = true;
    bool fullscreen = false;
    /// The ghost is the designer's, even where the player has a best.
    bool races_designer = false;
    Volumes volumes;
    std::vector<Rebinding> bindings;

    bool operator==(const Options&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&Options::ghost, "ghost"), field(&Options::fullscreen, "fullscreen"),
            field(&Options::races_designer, "races_designer"), field(&Options::volumes, "volumes"),
            field(&Options::bindings, "bindings")};
    }
};

constexpr int records_format = 3;

/// Every best that was ever set. One that has been beaten may be the best again after an edit, or
/// with another seed, if the faster one no longer finishes.
struct Records {
    int format = records_format;
    Options options;
    std::vector<Clear> clears;
    std::vector<WholeRun> runs;

    bool operator==(const Records&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&Records::format, "format").required().range(records_format, records_format),
            field(&Records::options, "options"),
            field(&Records::clears, "clears"),
            field(&Records::runs, "runs"),
        };
    }
};

/// Adds what is new in `news`, and takes its options.
inline void merge(Records& records, const Records& news) {
    const auto add_missing = [](auto& kept, const auto& offered) {
        for (const auto& fresh : offered) {
            if (std::ranges::find(kept, fresh) == kept.end()) {
                kept.push_back(fresh);
            }
        }
    };
    records.options = news.options;
    add_missing(records.clears, news.clears);
    add_missing(records.runs, news.runs);
}

} // namespace ghostline::menus
