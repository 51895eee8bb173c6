#include "cli/whole_game.h"

#include "base/error.h"
#include "base/text.h"
#include "checks/whole_game.h"
#include "formats/inputs_text.h"
#include "game/game.h"
#include "rooms/area_choice.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::cli {
namespace {

ChosenArea choose_game(const StartOptions& options, Output& output) {
    for (const auto& [name, value] : {std::pair{"--area", &options.area},
                                      {"--from", &options.from},
                                      {"--to", &options.to},
                                      {"--start", &options.start},
                                      {"--moveset", &options.moveset},
                                      {"--moves", &options.moves},
                                      {"--loadout", &options.loadout}}) {
        if (*value) {
            throw Error(name, "it is about one area, and cannot go with --whole");
        }
    }
    ChosenArea chosen = choose_area(options, output);
    chosen.project.seed = options.seed > 0 ? options.seed : chosen.project.seed;
    if (first_playable(chosen.project) == nullptr) {
        throw Error(options.project, "every area is a draft, or has no spawn");
    }
    return chosen;
}

/// Until they run out, the hero dies or the game ends. No input is spent between areas.
Game play_whole(const Project& project, const Inputs& inputs, std::string* csv = nullptr) {
    Game game(project, first_playable(project)->id);
    int tick = 0;
    for (auto input = inputs.begin(); input != inputs.end() && game.phase() == Game::Phase::playing;
         ++input) {
        game.tick(*input);
        game.take_attempts();
        if (csv != nullptr) {
            State state = game.state();
            state.tick = ++tick;
            *csv += trace_csv_row(state);
        }
        game.skip_leaving();
    }
    return game;
}

std::vector<std::string> areas_entered(const Game& game) {
    std::vector<std::string> names;
    std::ranges::transform(game.results(), std::back_inserter(names), &AreaResult::name);
    return names;
}

} // namespace

ExitCode replay_whole(const StartOptions& options, const std::string& inputs_file,
                      const std::optional<std::string>& trace_file, Output& output) {
    const ChosenArea chosen = choose_game(options, output);
    std::string csv(trace_csv_header);
    const Game game =
        play_whole(chosen.project, read_inputs(inputs_file), trace_file ? &csv : nullptr);
    if (trace_file) {
        check_not_a_source(*trace_file, chosen.sources);
        check_not_a_source(*trace_file, {inputs_file});
        write_file(*trace_file, csv);
    }
    const std::string outcome(game.obstacle().empty() ? name_of(game.state().hero.fate)
                                                      : "stopped");
    const Vec2 feet = to_pixels(game.state().hero.body.feet);
    const int ticks = game.timer_ticks();
    std::size_t coins = 0;
    for (const AreaResult& result : game.results()) {
        coins += result.coins;
    }
    output.result({{"outcome", outcome},
                   {"ticks", ticks},
                   {"time", format_timer(ticks)},
                   {"x", feet.x},
                   {"y", feet.y},
                   {"coins", coins},
                   {"hash", fmt::format("{:016x}", hash_state(game.state()))},
                   {"areas", areas_entered(game)}},
                  fmt::format("{} after {} ticks ({}) at {:.1f}, {:.1f} in {}{}", outcome, ticks,
                              format_timer(ticks), feet.x, feet.y, in_quotes(game.area().name),
                              game.obstacle().empty() ? "" : ": " + game.obstacle()));
    return ExitCode::yes;
}

ExitCode solve_whole(const StartOptions& options, const RouteRequest& request,
                     const std::optional<std::string>& file, Output& output) {
    const ChosenArea chosen = choose_game(options, output);
    const Project& project = chosen.project;
    if (file) {
        check_not_a_source(*file, chosen.sources);
    }
    for (const Shared<Area>& area : project.areas) {
        warn_of_doubts(*area, output);
    }
    output.progress("Playing through the game");
    SearchMemo memo;
    const TourSearches searches{project, memo, request.should_stop};
    const Tour tour = take_tour(searches);
    GameVerdicts judged{{{.reason = "no route found in the time given"}}};
    if (!searches.is_stopped()) {
        GameVerdicts whole = judge_game(searches, tour, PlaythroughRequest{request.style});
        judged = searches.is_stopped() ? std::move(judged) : std::move(whole);
    }
    Playthrough& run = judged.run;
    if (run.outcome == Outcome::found && request.polish > 0) {
        output.progress("route found: " + format_seconds(run.ticks()));
        Playthrough better = play_through(searches, tour, {request.style, request.polish});
        if (better.outcome == Outcome::found && better.ticks() < run.ticks()) {
            run = std::move(better);
        }
    }

    // The game itself has the last word.
    const Game game = play_whole(project, run.inputs());
    const bool is_found = game.is_complete();
    const Verdict& ending = judged.verdicts.front();
    const Outcome outcome = is_found                              ? Outcome::found
                            : run.outcome == Outcome::needs_fight ? run.outcome
                                                                  : Outcome::not_found;
    const std::string message =
        is_found ? "route found: " + format_seconds(game.timer_ticks())
                 : (ending.ok() ? "no unbroken run was found, though the game can be finished "
                                : "no route found: ") +
                       ending.reason;
    if (is_found && file) {
        write_file(*file, format_inputs(run.inputs()));
    }
    Json json{{"found", is_found},
              {"ticks", is_found ? Json(game.timer_ticks()) : Json()},
              {"outcome", name_of(outcome)},
              {"message", message},
              {"style", name_of(request.style)},
              {"timed_out", searches.is_stopped()},
              {"areas", areas_entered(game)}};
    if (is_found) {
        json["time"] = format_timer(game.timer_ticks());
    }
    output.result(std::move(json), is_found ? fmt::format("{} ({}) through {}", message,
                                                          counted(game.timer_ticks(), "tick"),
                                                          join(areas_entered(game), ", "))
                                            : message);
    return is_found ? ExitCode::yes : ExitCode::no;
}

} // namespace ghostline::cli
