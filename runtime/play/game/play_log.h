// A play-test file: every attempt that one tester made, as the buttons that were pressed, and their
// comments. docs/play-tests.md gives the format and the limits.
#pragma once

#include "game/game.h"

namespace ghostline {

constexpr std::string_view play_log_extension = ".playtest";

namespace limits {
constexpr std::size_t log_bytes = std::size_t{16} << 20;
constexpr std::size_t log_attempts = 10'000;
constexpr std::size_t log_ticks = std::size_t{10} * route_ticks;
constexpr std::size_t log_comments = 1000;
constexpr std::size_t comment_letters = 500;
} // namespace limits

struct LoggedAttempt {
    Id area;
    /// For a level that gets a new id each time that it is imported.
    std::string area_name;
    Id version;
    Scenario scenario;
    std::optional<Point> start;
    /// It goes on from the attempt before, which left by an opening.
    bool walks_in = false;
    Upgrades carried;
    HeadStart head_start;
    EarlierChanges aftermath;
    Inputs inputs;
    /// Where it really ended, unless that was by an exit or a door. A replay on a level that has
    /// changed cannot tell.
    std::optional<Point> stopped_at;

    bool operator==(const LoggedAttempt&) const = default;
    static constexpr auto fields() {
        using T = LoggedAttempt;
        return FieldTable{
            field(&T::area, "area").required(),
            field(&T::area_name, "area_name"),
            field(&T::version, "version").required(),
            field(&T::scenario, "scenario"),
            field(&T::start, "start"),
            field(&T::walks_in, "walks_in"),
            field(&T::carried, "carried"),
            field(&T::head_start, "head_start"),
            field(&T::aftermath, "aftermath"),
            field(&T::stopped_at, "stopped_at"),
            field(&T::inputs, "inputs").required(),
        };
    }
};

struct PinnedComment {
    Id area;
    std::string area_name;
    /// Where the tester's feet were.
    Point at;
    std::string text;

    bool operator==(const PinnedComment&) const = default;
    static constexpr auto fields() {
        using T = PinnedComment;
        return FieldTable{field(&T::area, "area").required(), field(&T::area_name, "area_name"),
                          field(&T::at, "at").required(), field(&T::text, "text").required()};
    }
};

/// From starting the game to closing it.
struct PlaySession {
    Id id;
    std::vector<LoggedAttempt> attempts;
    std::vector<PinnedComment> comments;

    bool operator==(const PlaySession&) const = default;
    std::size_t ticks() const;
};

struct PlayLog {
    std::string game;
    /// Made up at random. It says nothing of who they are.
    Id tester;
    /// The oldest first.
    std::vector<PlaySession> sittings;

    bool operator==(const PlayLog&) const = default;
};

/// Short enough to tell testers apart by. It ends the name of their file.
inline std::string tester_name(Id tester) {
    return to_string(tester).substr(0, 6);
}

/// Stands for the level that a stage was compiled from.
Id version_of(std::uint64_t level_hash);

LoggedAttempt logged(const Attempt& attempt, std::string area_name);

/// A sitting that both have counts once, as the one that went on longer.
void merge(PlayLog& log, PlayLog more);

/// Leaves out the oldest attempts and comments, if that is what it takes to stay within the limits.
std::string encode_play_log(PlayLog log);
/// Throws an Error for anything else, and for what is past a limit.
PlayLog decode_play_log(std::string_view text);

} // namespace ghostline
