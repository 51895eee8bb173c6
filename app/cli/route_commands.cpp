// The commands that run a hero through an area: `replay` and `solve`.
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "body/body.h"
#include "checks/advice.h"
#include "cli/area_options.h"
#include "cli/command_table.h"
#include "cli/whole_game.h"
#include "formats/inputs_text.h"
#include "learning/hero_ticks.h"
#include "replay/ending.h"
#include "replay/trace.h"
#include "search/finder.h"
#include "step/step.h"
#include "stepping/errands.h"
#include "stepping/query.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <chrono>

namespace ghostline::cli {
namespace {

struct ReplayOptions : StartOptions {
    std::string inputs;
    std::optional<std::string> trace;
    bool whole = false;

    void describe(Parser& command) {
        StartOptions::describe(command);
        command.required("--inputs", inputs, "An .inputs file");
        command.flag("--whole", whole, "From the game's first spawn, across areas");
        command.optional("--trace", trace, "Write a CSV row for each tick to this file");
    }
};

ExitCode run_replay(const ReplayOptions& options, Output& output) {
    if (options.whole) {
        return replay_whole(options, options.inputs, options.trace, output);
    }
    const ChosenArea chosen = choose_staged_area(options, output);
    const Inputs given = read_inputs(options.inputs);
    const int steps = hero_steps(chosen.project, *chosen.area);
    // A file counts the hero's own ticks, and time is slowed to show those that lie between ours.
    const Stage slow = compile_slowed(chosen.project, *chosen.area);
    std::string csv(trace_csv_header);
    State state = start_state(slow, *slow.spawn);
    for (auto input = given.begin(); input != given.end() && state.hero.fate == Fate::running;
         ++input) {
        step(state, *input, slow, nullptr);
        csv += options.trace ? trace_csv_row(state, steps) : "";
    }
    int ticks = state.tick;
    if (const std::optional<Inputs> ours = steps > 1 ? unrepeated(given, steps) : std::nullopt) {
        const Stage stage = compile(chosen.project, *chosen.area);
        state = end_of_run(stage, *stage.spawn, *ours);
        ticks = state.tick * steps;
    }
    if (options.trace) {
        check_not_a_source(*options.trace, chosen.sources);
        check_not_a_source(*options.trace, {options.inputs});
        write_file(*options.trace, csv);
    }

    const Vec2 feet = to_pixels(state.hero.body.feet);
    const std::string_view outcome = name_of(state.hero.fate);
    output.result({{"outcome", outcome},
                   {"ticks", ticks},
                   {"time", format_timer(ticks / steps)},
                   {"x", feet.x},
                   {"y", feet.y},
                   {"coins", count_coins(state.world)},
                   {"hash", fmt::format("{:016x}", hash_state(state))}},
                  fmt::format("{} after {} ticks ({}) at {:.1f}, {:.1f}", outcome, ticks,
                              format_timer(ticks / steps), feet.x, feet.y));
    return ExitCode::yes;
}

constexpr double usual_seconds = 10;
constexpr double whole_game_seconds = 600;

struct SolveOptions : StartOptions {
    std::optional<std::string> style;
    bool first = false;
    bool whole = false;
    /// 0 until it is given.
    double seconds = 0;
    int threads = 0;
    std::optional<std::string> goal;
    std::vector<std::string> vias;
    std::vector<std::string> avoided;
    std::optional<std::string> file;

    void describe(Parser& command) {
        StartOptions::describe(command);
        command.optional("--style", style, "fast (the default), or casual: forgiving and calm");
        command.flag("--first", first, "Stop at the first route, without improving it");
        command.flag("--whole", whole, "From the game's first spawn, across areas, to its end");
        command.number(
            "--seconds", seconds, 0.001, 86'400,
            "The longest to search for: 10, or 600 with --whole. Above 10, it searches harder");
        command.number("--threads", threads, 0, 1024,
                       "How many to search on: one for each core. The answer is the same");
        command.optional("--goal", goal, "X,Y: end standing there, in place of an exit");
        command.repeated("--via", vias,
                         "X,Y: pass there on the way. Give it again for more, in order");
        command.repeated("--avoid", avoided, "X,Y: keep a cell or so away from there");
        command.optional("-o,--output", file, "Write the route to this .inputs file");
    }
};

Query query_of(const SolveOptions& options) {
    if (options.vias.size() > limits::vias) {
        throw Error("--via",
                    fmt::format("{} is past the limit of {}", options.vias.size(), limits::vias));
    }
    Query query;
    if (options.goal) {
        query.goal = parse_position("--goal", *options.goal);
    }
    for (const std::string& via : options.vias) {
        query.vias.push_back(parse_position("--via", via));
    }
    for (const std::string& place : options.avoided) {
        query.avoided.push_back(parse_position("--avoid", place));
    }
    return query;
}

/// Empty unless one of the places that were asked for is plainly of no use.
std::string fault_of(const Query& query, const Stage& stage) {
    const auto fault = [&](std::string_view what, Point feet) -> std::string {
        if (!stage.bounds.grown(1).contains(feet)) {
            return fmt::format("the {} at {}, {} is outside the area", what, feet.x, feet.y);
        }
        return is_in_wall(stage, feet)
                   ? fmt::format("the {} at {}, {} is in a wall", what, feet.x, feet.y)
                   : "";
    };
    std::string found = query.goal ? fault("goal", *query.goal) : "";
    for (const Point via : query.vias) {
        found = found.empty() ? fault("via", via) : found;
    }
    return found.empty() ? fault("start", stage.spawn.value_or(stage.bounds.centre())) : found;
}

void report_no_route(Json json, const Finding& finding, const Stage& stage, std::string text,
                     Output& output) {
    if (stage.spawn && finding.outcome != Outcome::no_exit) {
        const Point feet = rounded(replay(stage, *stage.spawn, finding.inputs).samples.back().feet);
        json["closest"] = {{"x", feet.x}, {"y", feet.y}, {"ticks", finding.ticks()}};
        text += fmt::format("; the closest approach ends at {}, {}", feet.x, feet.y);
    }
    output.result(std::move(json), text);
}

template <class Kind>
bool other_areas_have(const ChosenArea& chosen) {
    return std::ranges::any_of(chosen.project.areas, [&](const Shared<Area>& area) {
        return area->id != chosen.area->id && first_entity<Kind>(*area) != nullptr;
    });
}

/// `request` has the style and the deadline.
ExitCode solve_area(const SolveOptions& options, RouteRequest request, const bool& timed_out,
                    Output& output) {
    const RouteStyle style = request.style;
    const ChosenArea chosen = choose_staged_area(options, output);
    if (options.file) {
        check_not_a_source(*options.file, chosen.sources);
    }
    const Area& area = *chosen.area;
    warn_of_doubts(area, output);
    const Query query = query_of(options);
    const Stage asked = as_asked(compile(chosen.project, area), query, cell_size(area));
    const Stage stage = with_abilities(asked, abilities_for(style, area));
    const Abilities unused = chosen.area->settings.abilities.without(stage.abilities);
    if (options.moves && !unused.empty()) {
        output.warn(
            fmt::format("--moves: a casual route leaves out what the area does not teach: {}",
                        join(names_in(unused), ", ")));
    }

    const bool is_harder = options.seconds > usual_seconds;
    const Work polish = is_harder ? unlimited_work : usual_polish;
    request.polish = options.first ? 0 : polish;
    request.depth = is_harder ? SearchDepth::harder : SearchDepth::usual;
    request.on_progress = [&](const Finding& so_far) { output.progress(describe(so_far)); };
    Finding finding = find_route_in(stage, *chosen.area, request);
    const bool may_bring_a_key =
        Errands(stage).bits_of(Errand::Kind::lock) != 0 && other_areas_have<Key>(chosen);
    if (finding.outcome == Outcome::impossible && may_bring_a_key) {
        finding.outcome = Outcome::not_found;
    }

    Json json{{"found", finding.found()},
              {"ticks", nullptr},
              {"outcome", name_of(finding.outcome)},
              {"message", describe(finding)},
              {"style", name_of(style)},
              {"moves", names_in(starting_powers(stage).abilities)},
              {"timed_out", timed_out}};
    if (!finding.found()) {
        const bool is_cut_short = timed_out && finding.outcome == Outcome::not_found;
        Advice advice{finding.outcome != Outcome::no_exit ? fault_of(query, stage) : ""};
        if (advice.why.empty()) {
            advice = advise(asked, area, style, finding.outcome, request.should_stop);
        }
        if (may_bring_a_key || (!options.moves && other_areas_have<Upgrade>(chosen))) {
            output.warn("keys and upgrades from other areas are not brought along: --loadout gives "
                        "them, and --whole plays the whole game");
        }
        json["why"] = advice.why.empty() ? Json() : Json(advice.why);
        report_no_route(std::move(json), finding, stage,
                        describe(finding, advice) + (is_cut_short ? " in the time given" : ""),
                        output);
        return ExitCode::no;
    }
    const Inputs route = repeated(finding.inputs, hero_steps(chosen.project, area));
    if (options.file) {
        write_file(*options.file, format_inputs(route));
    }
    json["ticks"] = route.size();
    json["time"] = format_timer(finding.ticks());
    output.result(std::move(json),
                  fmt::format("{} ({})", describe(finding), counted(route.size(), "tick")));
    return ExitCode::yes;
}

ExitCode run_solve(const SolveOptions& options, Output& output) {
    using Clock = std::chrono::steady_clock;
    const double usual = options.whole ? whole_game_seconds : usual_seconds;
    const auto deadline =
        Clock::now() + std::chrono::duration<double>(options.seconds > 0 ? options.seconds : usual);
    bool timed_out = false;
    RouteRequest request{.should_stop = [&] { return timed_out = Clock::now() >= deadline; },
                         .share_out = thread_pool(options.threads)};
    request.style = within("--style", [&] {
        return parse_name<RouteStyle>(lowercase(options.style.value_or("fast")));
    });
    if (!options.whole) {
        return solve_area(options, std::move(request), timed_out, output);
    }
    if (options.goal || !options.vias.empty() || !options.avoided.empty()) {
        throw Error(options.goal           ? "--goal"
                    : options.vias.empty() ? "--avoid"
                                           : "--via",
                    "it is about one area, and cannot go with --whole");
    }
    request.polish = options.first ? 0 : usual_polish / 2;
    return solve_whole(options, request, options.file, output);
}

} // namespace

void add_route_commands(CommandTable& commands) {
    commands.add<ReplayOptions>("replay", "Run recorded inputs through an area", run_replay);
    commands.add<SolveOptions>("solve", "Find a route to the exit", run_solve);
}

} // namespace ghostline::cli
