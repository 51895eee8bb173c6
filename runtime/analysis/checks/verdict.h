// What a check finds. The editor, `check` and every export show these, and nothing else.
#pragma once

#include "checks/fix.h"
#include "model/encounters.h"
#include "stepping/fights.h"

namespace ghostline {

/// What one result is about.
enum class Claim : std::uint8_t {
    /// What can be seen without playing. There is a result only for what is wrong.
    layout,
    route,
    promise,
    /// That the area can be left from each way into it.
    any_route,
    checkpoint,
    trap,
    /// The whole game, from its first spawn to its end.
    game,
};

constexpr auto names_of(Claim) {
    return names("layout", "route", "promise", "any_route", "checkpoint", "trap", "game");
}

/// Only a failure fails `check`.
enum class Severity : std::uint8_t { pass, warning, failure };

constexpr auto names_of(Severity) {
    return names("pass", "warning", "failure");
}

/// All that differs from one time that an area is played to another.
struct Circumstances {
    Scenario scenario;
    std::vector<Id> shut_doors;
    Upgrades carried;
    /// The keys that were taken and the locks that were opened on an earlier visit, in order.
    std::vector<Id> spent;
    /// On every way here.
    Lessons taught;
    /// With one, the hero goes on as it came through an opening, and is not put down there.
    std::optional<Entrant> entrant;

    bool operator==(const Circumstances&) const = default;
};

/// The area as it is played then, with what was taught on the way. Its doors are still doors.
Area as_played(const Project& project, const Area& area, const Circumstances& circumstances);

/// `played` is what that gives.
Stage stage_of(const Project& project, const Area& played, const Circumstances& circumstances);

struct RunPart {
    Id area;
    Circumstances circumstances;
    Inputs inputs;

    bool operator==(const RunPart&) const = default;
};

/// A run from the game's first spawn, across areas.
struct Playthrough {
    /// Unless it is found, the run is the furthest that was.
    Outcome outcome = Outcome::not_found;
    std::vector<RunPart> parts;

    bool operator==(const Playthrough&) const = default;
    /// No tick passes between one area and the next.
    Inputs inputs() const;
    int ticks() const { return static_cast<int>(inputs().size()); }
};

/// A run that bears out a result, or refutes a promise.
struct Witness {
    Circumstances circumstances;
    /// In place of the area's own.
    Abilities abilities;
    Inputs inputs;
    /// Not given by the loadout or a pickup either.
    Abilities withheld;
    /// Where the feet start, if not at the way in.
    std::optional<Point> start;
    std::optional<WonFights> won;
    /// What a checkpoint has saved.
    HeadStart head_start;

    bool operator==(const Witness&) const = default;
};

/// The stage to replay it on, from its spawn.
Stage compile(const Project& project, const Area& area, const Witness& witness);

struct Verdict {
    Claim subject = Claim::layout;
    /// Into the area's routes or promises.
    std::size_t index = 0;
    Severity severity = Severity::failure;
    /// What should be so, and one line on what was found.
    std::string claim;
    std::string reason;
    ProjectPlace where;
    /// Where to look in the area.
    std::optional<Point> place;
    std::optional<Witness> witness;
    std::optional<Fix> fix;
    /// The cells of a trap, in pixels.
    std::vector<Rect> region;
    ProjectPath missing_image;
    /// In place of a witness, for what takes more than one area to show.
    std::optional<Shared<Playthrough>> run;

    bool operator==(const Verdict&) const = default;
    bool ok() const { return severity != Severity::failure; }
    bool is_problem() const { return severity != Severity::pass; }
};

constexpr Severity pass_if(bool holds) {
    return holds ? Severity::pass : Severity::failure;
}

/// A problem as one line that stands alone, with no capital and no full stop.
std::string describe(const Verdict& problem);

struct AreaCheck {
    Id area;
    /// Its problems are listed, and not counted.
    bool is_draft = false;
    std::vector<Verdict> verdicts;
    /// Its promises, which can take far longer than the rest, are still to be judged.
    bool is_partial = false;

    bool operator==(const AreaCheck&) const = default;
    bool ok() const { return is_draft || std::ranges::all_of(verdicts, &Verdict::ok); }
    /// Null if there is none.
    const Verdict* find(Claim subject, std::size_t index = 0) const;
};

/// An opening through which somebody cannot go straight back.
struct OneWay {
    Id from;
    Id into;
    Id opening;
    /// Through other rooms, or with what can be picked up later.
    bool has_way_round = true;

    bool operator==(const OneWay&) const = default;
};

struct WorldReport {
    /// Such as "From the start" and "With a gold key", from the earliest.
    std::vector<std::string> phases;
    /// The first in which each area can be reached. One that nobody gets to is not here.
    std::map<Id, std::size_t> phase_of;
    std::vector<OneWay> one_ways;
    /// To the game's end, or to where that is stopped.
    Playthrough run;

    bool operator==(const WorldReport&) const = default;
};

struct ProjectCheck {
    /// Of the whole game, and of what belongs to no area.
    std::vector<Verdict> game;
    std::vector<AreaCheck> areas;
    /// By area: what every ordinary player has picked up before coming to it.
    std::map<Id, Upgrades> carried;
    /// Empty unless some area is a room of the world.
    Shared<WorldReport> world;

    bool operator==(const ProjectCheck&) const = default;
    bool is_game_ok() const { return std::ranges::all_of(game, &Verdict::ok); }
    bool ok() const { return is_game_ok() && std::ranges::all_of(areas, &AreaCheck::ok); }
    /// Null if there is none.
    const AreaCheck* find(Id area) const;
};

/// The one list of problems: the game's, and then those of each area that is no draft.
std::vector<const Verdict*> problems_in(const ProjectCheck& check);

/// The same line as without the project, after the name of its area.
std::string describe(const Project& project, const Verdict& problem);

/// Gives each its place in the list as its index.
std::vector<Verdict> numbered(Claim subject, std::vector<Verdict> verdicts);

} // namespace ghostline
