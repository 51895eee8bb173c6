// Testers' attempts, played again on the project as it is now. Clears and deaths come
// from the buttons alone, whatever a file claims.
#pragma once

#include "base/files.h"
#include "game/play_log.h"
#include "stepping/effort.h"

namespace ghostline {

bool is_play_test_file(const std::filesystem::path& path);
/// The paths, with the play-tests in each folder in place of that.
Paths play_test_files(const Paths& paths);

/// Throws an Error that names the file, before it is read if it is too large.
PlayLog read_play_log(const std::filesystem::path& file);

/// One log for each tester, however many files they sent and in whatever order.
void add_play_log(std::vector<PlayLog>& testers, PlayLog log);

/// By its id or, if the log is of this game, its name. Null if the project has neither.
const Area* area_played(const Project& project, const PlayLog& log, Id id, std::string_view name);

struct TesterRun {
    Id tester;
    Id area;
    /// Its goal is the door or the opening that it left by.
    Trip trip;
    /// It has no marks.
    Trace trace;
    /// For each sample.
    std::vector<bool> is_on_floor;
    /// It began where the area does, and not at a checkpoint.
    bool is_from_start = true;
    /// It was made on another version of the level, so it may not be what the tester did there.
    bool is_outdated = false;
    /// As it was logged, and whether the tester made no attempt after it.
    std::optional<Point> stopped_at;
    bool is_last = false;

    /// Going back the way that one came is no clear.
    bool is_clear() const {
        return trace.fate == Fate::exit && (!trip.to.id || trip.to != trip.from);
    }
};

/// Plays the inputs, until a death or an exit. `state` is left at the end.
TesterRun play_run(const Stage& stage, State& state, std::span<const Input> inputs);

/// In the order that they were made, without those in areas that are gone.
std::vector<TesterRun> replay_log(const Project& project, const PlayLog& log,
                                  const ShouldStop& should_stop = {});

} // namespace ghostline
