// `ghostline playtests`: the figures of the editor's Play-tests panel.
#include "base/text.h"
#include "cli/area_options.h"
#include "cli/command_table.h"
#include "testers/report.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ghostline::cli {
namespace {

struct PlaytestsOptions {
    std::string project;
    std::vector<std::string> files;
    bool current_only = false;

    void describe(Parser& command) {
        command.required("PROJECT", project, project_help);
        command.required("FILE", files,
                         "The .playtest files that testers sent, or folders of them");
        command.flag("--current-only", current_only,
                     "Leave out runs that were made on older versions of a level");
    }
};

Json seconds_json(std::optional<int> ticks) {
    return ticks ? Json(to_seconds(*ticks)) : Json();
}

Json place_json(Vec2 place) {
    return {rounded(place.x), rounded(place.y)};
}

Json places_json(const std::vector<Vec2>& places) {
    Json list = Json::array();
    std::ranges::transform(places, std::back_inserter(list), place_json);
    return list;
}

Json rate_json(int clears, std::size_t tries) {
    return tries > 0 ? Json(clears / static_cast<double>(tries)) : Json();
}

Json jump_json(const JumpFigures& jump) {
    return {{"from", place_json(jump.from)},
            {"to", place_json(jump.to)},
            {"tries", jump.tries},
            {"clears", jump.clears},
            {"clear_rate", rate_json(jump.clears, jump.tries)},
            {"median_seconds", seconds_json(jump.median_ticks)},
            {"ghost_seconds", seconds_json(jump.ghost_ticks)},
            {"window", jump.window ? Json{-jump.window->early, jump.window->late} : Json()},
            {"take_offs", jump.spread ? Json(*jump.spread) : Json()}};
}

Json tested_area_json(const AreaReport& report, const Area& area) {
    Json jumps = Json::array();
    std::ranges::transform(report.jumps.jumps, std::back_inserter(jumps), jump_json);
    Json comments = Json::array();
    for (const auto& [tester, at, text] : report.comments) {
        comments.push_back(
            {{"tester", tester_name(tester)}, {"at", place_json(to_real(at))}, {"text", text}});
    }
    return {{"name", area.name},
            {"attempts", report.runs.size()},
            {"clears", report.clears},
            {"deaths", report.deaths.size()},
            {"clear_rate", rate_json(report.clears, report.runs.size())},
            {"outdated", report.outdated},
            {"testers", report.testers},
            {"best_seconds", seconds_json(report.best_ticks)},
            {"median_seconds_to_clear", seconds_json(report.median_ticks_to_clear)},
            {"died_at", places_json(report.deaths)},
            {"gave_up", places_json(report.gave_up)},
            {"jumps", jumps},
            {"comments", comments}};
}

std::string tested_area_text(const AreaReport& report, const Area& area) {
    std::string text = fmt::format(
        "\n{}: {}", area.name,
        report.runs.empty()
            ? "not tried"
            : fmt::format("cleared {}, {}", describe_rate(report.clears, report.runs.size()),
                          counted(report.deaths.size(), "death")));
    const auto add = [&](const std::string& line) { text += "\n  " + line; };
    if (report.outdated > 0) {
        add(fmt::format("{} made on an older version, and replayed on this one",
                        counted(report.outdated, "attempt")));
    }
    if (report.median_ticks_to_clear) {
        add(fmt::format("First cleared after {} (median){}",
                        format_seconds(*report.median_ticks_to_clear),
                        report.best_ticks ? "; best " + format_seconds(*report.best_ticks) : ""));
    }
    for (const Vec2 place : report.gave_up) {
        add(fmt::format("A tester gave up at {:.0f},{:.0f}", place.x, place.y));
    }
    int number = 0;
    for (const JumpFigures& jump : report.jumps.jumps) {
        add(std::string(trimmed(
            fmt::format("Jump {} at {:.0f},{:.0f}: {}{}. {}", ++number, jump.from.x, jump.from.y,
                        describe_rate(jump.clears, jump.tries),
                        jump.median_ticks ? ", in " + format_seconds(*jump.median_ticks) : "",
                        describe_timing(jump)))));
    }
    for (const auto& [tester, at, words] : report.comments) {
        // Escaped, as a stranger's text could otherwise command the terminal.
        add(fmt::format("Tester {} at {},{}: {:?}", tester_name(tester), at.x, at.y, words));
    }
    return text;
}

ExitCode run_playtests(const PlaytestsOptions& options, Output& output) {
    const Project project = choose_area({options.project}, output).project;
    std::vector<PlayLog> testers;
    for (const std::filesystem::path& file :
         play_test_files({options.files.begin(), options.files.end()})) {
        add_play_log(testers, read_play_log(file));
    }
    const TesterReport report = report_on(project, testers, !options.current_only);
    for (const std::string& warning : report.warnings) {
        output.warn(warning);
    }
    Json areas = Json::array();
    std::string text;
    std::size_t attempts = 0;
    for (const Shared<Area>& area : project.areas) {
        const AreaReport& own = *report.find(area->id);
        areas.push_back(tested_area_json(own, *area));
        text += tested_area_text(own, *area);
        attempts += own.runs.size();
    }
    output.result({{"testers", report.testers}, {"attempts", attempts}, {"areas", areas}},
                  fmt::format("{} by {}\n{}", counted(attempts, "attempt"),
                              counted(report.testers, "tester"), text));
    return ExitCode::yes;
}

} // namespace

void add_playtests_command(CommandTable& commands) {
    commands.add<PlaytestsOptions>("playtests", "Sum up the runs that testers sent back",
                                   run_playtests);
}

} // namespace ghostline::cli
