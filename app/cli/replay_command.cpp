#include "base/files.h"
#include "cli/area_options.h"
#include "cli/command_table.h"
#include "formats/inputs_text.h"
#include "replay/trace.h"
#include "step/step.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::cli {
namespace {

struct ReplayOptions : StartOptions {
    std::string inputs;
    std::optional<std::string> trace;

    void describe(Parser& command) {
        StartOptions::describe(command);
        command.required("--inputs", inputs, "An .inputs file");
        command.optional("--trace", trace, "Write a CSV row for each tick to this file");
    }
};

ExitCode run_replay(const ReplayOptions& options, Output& output) {
    const ChosenArea chosen = choose_staged_area(options, output);
    const Stage stage = compile(chosen.project, *chosen.area);
    const Inputs inputs = read_inputs(options.inputs);

    State state = start_state(stage, *stage.spawn);
    std::string csv(trace_csv_header);
    for (auto input = inputs.begin(); input != inputs.end() && state.hero.fate == Fate::running;
         ++input) {
        step(state, *input, stage, nullptr);
        if (options.trace) {
            csv += trace_csv_row(state);
        }
    }
    if (options.trace) {
        check_not_a_source(*options.trace, chosen.sources);
        check_not_a_source(*options.trace, {options.inputs});
        write_file(*options.trace, csv);
    }

    const Vec2 feet = to_pixels(state.hero.body.feet);
    const std::string_view outcome = name_of(state.hero.fate);
    output.result({{"outcome", outcome},
                   {"ticks", state.tick},
                   {"time", format_timer(state.tick)},
                   {"x", feet.x},
                   {"y", feet.y},
                   {"coins", count_coins(state.world)},
                   {"hash", fmt::format("{:016x}", hash_state(state))}},
                  fmt::format("{} after {} ticks ({}) at {:.1f}, {:.1f}", outcome, state.tick,
                              format_timer(state.tick), feet.x, feet.y));
    return ExitCode::yes;
}

} // namespace

void add_replay_command(CommandTable& commands) {
    commands.add<ReplayOptions>(
        commands.program().command("replay", "Run recorded inputs through an area"), run_replay);
}

} // namespace ghostline::cli
