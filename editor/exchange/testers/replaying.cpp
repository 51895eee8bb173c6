#include "testers/replaying.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "checks/verdict.h"
#include "step/crossing.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

class LogReplayer {
public:
    explicit LogReplayer(const Project& project) : project_(project) {}

    std::optional<TesterRun> replay(const PlayLog& log, const LoggedAttempt& attempt) {
        const Area* area = area_played(project_, log, attempt.area, attempt.area_name);
        const std::optional<Crossing> crossing = std::exchange(crossing_, std::nullopt);
        if (area == nullptr) {
            return std::nullopt;
        }
        const Level& level = level_for(*area, attempt);
        const std::optional<Point> start = start_on(level, attempt);
        if (!start) {
            return std::nullopt;
        }
        State state = state_at_birth(level.stage, *start, attempt.head_start, attempt.carried,
                                     attempt.aftermath);
        const bool walks_in = attempt.walks_in && crossing && crossing->into == area->id;
        if (walks_in) {
            let_in(state, crossing->entrant, level.stage);
        }
        const bool starts_alike =
            walks_in == attempt.walks_in &&
            (!walks_in || rounded(to_pixels(crossing->entrant.hero.body.feet)) == attempt.start);
        TesterRun run = play_run(level.stage, state, attempt.inputs);
        run.area = area->id;
        run.trip.from = attempt.scenario.trip.from;
        run.is_from_start = !attempt.aftermath.checkpoint && attempt.head_start == HeadStart{} &&
                            (!attempt.start || walks_in);
        run.stopped_at = attempt.stopped_at;
        run.is_outdated = level.version != attempt.version || !starts_alike;
        const Id way_out = state.world.exit ? level.stage.triggers[*state.world.exit].entity : Id{};
        if (std::ranges::count(doorways_of(level.area), way_out) > 0) {
            run.trip.to = {way_out};
        }
        if (const Opening* opening = find_opening(level.area, way_out)) {
            crossing_ = {opening->area, crossing_from(state, level.area, *opening)};
        }
        return run;
    }

private:
    struct Level {
        Circumstances circumstances;
        Area area;
        Stage stage;
        Id version;
    };
    struct Crossing {
        Id into;
        Entrant entrant;
    };

    /// A checkpoint that has been moved takes its runs along.
    static std::optional<Point> start_on(const Level& level, const LoggedAttempt& attempt) {
        if (const Entity* checkpoint =
                find_entity(level.area, attempt.aftermath.checkpoint.value_or(Id{}))) {
            return foot_of(*checkpoint);
        }
        return attempt.start ? attempt.start : level.stage.spawn;
    }

    const Level& level_for(const Area& area, const LoggedAttempt& attempt) {
        Circumstances wanted{attempt.scenario, attempt.aftermath.shut_doors, attempt.carried,
                             attempt.aftermath.gone};
        std::ranges::sort(wanted.spent);
        if (!level_ || level_->area.id != area.id || level_->circumstances != wanted) {
            Area played = as_played(project_, area, wanted);
            Stage stage = compile(project_, played);
            const Id version = version_of(stage.hash);
            level_ = {std::move(wanted), std::move(played),
                      with_upgrades(std::move(stage), attempt.carried), version};
        }
        return *level_;
    }

    const Project& project_;
    /// Attempts at one area mostly come together, so only the last is kept.
    std::optional<Level> level_;
    /// How the last attempt left its room, if by an opening.
    std::optional<Crossing> crossing_;
};

} // namespace

bool is_play_test_file(const std::filesystem::path& path) {
    // Mail and chat programs may add an ending of their own.
    return lowercase(path.filename().string()).find(play_log_extension) != std::string::npos;
}

Paths play_test_files(const Paths& paths) {
    Paths files;
    for (const std::filesystem::path& path : paths) {
        const std::size_t before = files.size();
        for (const FolderEntry& entry : entries_of(path)) {
            if (is_play_test_file(entry.path)) {
                files.push_back(entry.path);
            }
        }
        if (files.size() == before) {
            files.push_back(path);
        }
    }
    return files;
}

PlayLog read_play_log(const std::filesystem::path& file) {
    if (std::error_code error;
        std::filesystem::file_size(file, error) > limits::log_bytes && !error) {
        throw Error(file.string(),
                    fmt::format("larger than the limit of {} MB", limits::log_bytes >> 20));
    }
    const std::string text = read_file(file);
    return within(file.string(), [&] { return decode_play_log(text); });
}

void add_play_log(std::vector<PlayLog>& testers, PlayLog log) {
    const auto known = std::ranges::find(testers, log.tester, &PlayLog::tester);
    PlayLog& own =
        known != testers.end() ? *known : testers.emplace_back(PlayLog{log.game, log.tester});
    merge(own, std::move(log));
}

const Area* area_played(const Project& project, const PlayLog& log, Id id, std::string_view name) {
    if (const Area* area = find_record(project.areas, id)) {
        return area;
    }
    const auto found = std::ranges::find_if(
        project.areas, [&](const Shared<Area>& area) { return area->name == name; });
    return found != project.areas.end() && log.game == project.name ? &**found : nullptr;
}

TesterRun play_run(const Stage& stage, State& state, std::span<const Input> inputs) {
    TesterRun run;
    run.trace.samples.reserve(inputs.size() + 1);
    const auto note = [&] {
        record(run.trace, state, stage);
        run.is_on_floor.push_back(state.hero.body.on_floor);
    };
    note();
    for (auto input = inputs.begin(); input != inputs.end() && state.hero.fate == Fate::running;
         ++input) {
        step(state, *input, stage, nullptr);
        note();
    }
    return run;
}

std::vector<TesterRun> replay_log(const Project& project, const PlayLog& log,
                                  const ShouldStop& should_stop) {
    std::vector<TesterRun> runs;
    LogReplayer replayer(project);
    for (const PlaySession& sitting : log.sittings) {
        for (const LoggedAttempt& attempt : sitting.attempts) {
            if (should_stop && should_stop()) {
                return runs;
            }
            if (std::optional<TesterRun> run = replayer.replay(log, attempt)) {
                run->tester = log.tester;
                runs.push_back(std::move(*run));
            }
        }
    }
    if (!runs.empty()) {
        runs.back().is_last = true;
    }
    return runs;
}

} // namespace ghostline
