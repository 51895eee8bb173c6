// The commands that judge a project: `check` and `matrix`.
#include "base/error.h"
#include "base/text.h"
#include "checks/check.h"
#include "checks/verdict.h"
#include "cli/area_options.h"
#include "cli/checking.h"
#include "cli/command_table.h"
#include "formats/inputs_text.h"
#include "rooms/skips.h"
#include "tiled_export/xml.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <map>

namespace ghostline::cli {
namespace {

struct JunitCounts {
    int tests = 0;
    int failures = 0;
    int skipped = 0;

    void write_to(tiled::Element element) const {
        element.set("tests", tests)
            .set("failures", failures)
            .set("errors", 0)
            .set("skipped", skipped);
    }
};

void add_suite(tiled::Element root, const std::string& name, const std::vector<Verdict>& verdicts,
               bool is_draft, JunitCounts& total) {
    const tiled::Element suite = root.add("testsuite").set("name", name);
    JunitCounts counts;
    std::map<std::string, int> uses;
    for (const Verdict& verdict : verdicts) {
        // CI services merge cases that have one name.
        const int use = ++uses[verdict.claim];
        const tiled::Element test =
            suite.add("testcase")
                .set("classname", name)
                .set("name", use > 1 ? fmt::format("{} ({})", verdict.claim, use) : verdict.claim);
        ++counts.tests;
        if (verdict.ok()) {
            test.add("system-out")
                .set_text((verdict.is_problem() ? "warning: " : "") + verdict.reason);
        } else if (is_draft) {
            ++counts.skipped;
            test.add("skipped").set("message", "a draft: " + verdict.reason);
        } else {
            ++counts.failures;
            test.add("failure")
                .set("message", verdict.reason)
                .set("type", name_of(verdict.subject))
                .set_text(describe(verdict));
        }
    }
    counts.write_to(suite);
    total = {total.tests + counts.tests, total.failures + counts.failures,
             total.skipped + counts.skipped};
}

/// A JUnit report, which most CI services can show: a suite for each area and one for the game,
/// with a case for each result.
std::string format_junit(const Project& project, const ProjectCheck& check) {
    const tiled::Document document("testsuites");
    const tiled::Element root = document.root().set("name", project.name);
    JunitCounts total;
    for (const AreaCheck& area : check.areas) {
        add_suite(root, (*find_area(project, area.area))->name, area.verdicts, area.is_draft,
                  total);
    }
    if (!check.game.empty()) {
        add_suite(root, "The whole game", check.game, false, total);
    }
    total.write_to(root);
    return document.text();
}

struct CheckOptions : AreaOptions {
    int threads = 0;
    std::optional<std::string> junit;

    void describe(Parser& command) {
        AreaOptions::describe(command);
        command.number("--threads", threads, 0, 1024,
                       "The most areas to check at once; 0 is one for each core");
        command.optional("--junit", junit, "Write the results to this file too, as JUnit XML");
    }
};

Json verdicts_json(const Project& project, const std::vector<Verdict>& verdicts) {
    Json results = Json::array();
    for (const Verdict& verdict : verdicts) {
        Json& json = results.emplace_back(Json{{"subject", name_of(verdict.subject)},
                                               {"ok", verdict.ok()},
                                               {"severity", name_of(verdict.severity)},
                                               {"claim", verdict.claim},
                                               {"reason", verdict.reason}});
        if (const Shared<Area>* area = find_area(project, verdict.where.area)) {
            json["area"] = (*area)->name;
        }
        if (verdict.place) {
            json["place"] = {verdict.place->x, verdict.place->y};
        }
        if (const std::optional<Witness>& witness = verdict.witness) {
            const Abilities moves = witness->abilities | witness->circumstances.carried.abilities;
            json["witness"] = {{"moves", names_in(moves.without(witness->withheld))},
                               {"ticks", witness->inputs.size()},
                               {"inputs", inputs_lines(witness->inputs)}};
            if (witness->start) {
                json["witness"]["start"] = {witness->start->x, witness->start->y};
            }
        }
    }
    return results;
}

std::string verdicts_text(const std::string& heading, const std::vector<Verdict>& verdicts,
                          bool is_counted) {
    const std::array<const char*, 3> marks{"ok", "warn", is_counted ? "FAIL" : "todo"};
    std::string text = heading + "\n";
    for (const Verdict& verdict : verdicts) {
        text += fmt::format("  {:<6}{}: {}\n", marks[static_cast<std::size_t>(verdict.severity)],
                            verdict.claim, verdict.reason);
    }
    return text;
}

std::string summary_of(const ProjectCheck& check) {
    const auto drafts = std::ranges::count_if(check.areas, &AreaCheck::is_draft);
    return fmt::format(
        "{} of {} passed{}{}", std::ranges::count_if(check.areas, &AreaCheck::ok) - drafts,
        counted(check.areas.size() - drafts, "area"),
        drafts > 0 ? fmt::format(", with {} not counted", counted(drafts, "draft")) : "",
        check.is_game_ok() ? "" : ", and the whole game failed");
}

ExitCode run_check(const CheckOptions& options, Output& output) {
    const ChosenArea chosen = choose_area(options, output);
    const Project& project = chosen.project;
    if (options.junit) {
        check_not_a_source(*options.junit, chosen.sources);
    }
    ProjectCheck check = options.area ? ProjectCheck{{}, {check_area(project, *chosen.area)}}
                                      : check_on_threads(project, options.threads, output);
    for (std::size_t index = 0; !options.area && index < chosen.lost_levels.size(); ++index) {
        check.game.push_back({.claim = "The source has " + in_quotes(chosen.lost_levels[index]),
                              .reason = "it has promises or routes in the link file; give them the "
                                        "level's new name there, or delete them"});
    }
    Json json{{"ok", check.ok()}, {"areas", Json::array()}};
    std::string text;
    for (const AreaCheck& area : check.areas) {
        const std::string& name = (*find_area(project, area.area))->name;
        json["areas"].push_back({{"name", name},
                                 {"ok", area.ok()},
                                 {"draft", area.is_draft},
                                 {"results", verdicts_json(project, area.verdicts)}});
        text += verdicts_text(name + (area.is_draft ? " (a draft)" : ""), area.verdicts,
                              !area.is_draft);
    }
    if (!options.area) {
        json["game"] = {{"ok", check.is_game_ok()},
                        {"results", verdicts_json(project, check.game)}};
        text += verdicts_text("The whole game", check.game, true);
    }
    for (const Verdict* problem : problems_in(check)) {
        if (problem->severity == Severity::warning) {
            output.list_warning(describe(project, *problem));
        }
    }
    if (options.junit) {
        write_file(*options.junit, format_junit(project, check));
    }
    output.result(std::move(json), text + summary_of(check));
    return check.ok() ? ExitCode::yes : ExitCode::no;
}

ExitCode run_matrix(const AreaOptions& options, Output& output) {
    const ChosenArea chosen = choose_area(options, output);
    const Area& area = *chosen.area;
    if (trips_of(area).empty()) {
        throw Error(options.project,
                    fmt::format("the area {} has no trip: it needs a spawn or a door, and an "
                                "exit or another door",
                                in_quotes(area.name)));
    }
    warn_of_doubts(area, output);
    const Matrix matrix = work_out_matrix(chosen.project, area, {}, [&](const Matrix& so_far) {
        output.progress(fmt::format("{} of {} cells", so_far.cells.size(),
                                    so_far.trips.size() * so_far.loadouts.size()));
    });
    std::string text = fmt::format("{}, over {}", area.name, describe(matrix.sample));
    Json cells = Json::array();
    for (std::size_t index = 0; index < matrix.cells.size(); ++index) {
        const MatrixCell& cell = matrix.cells[index];
        const std::string trip = describe(area, cell.scenario.trip);
        const std::string& loadout = matrix.loadouts[index % matrix.loadouts.size()].name;
        const std::string& variant = matrix.sample.variants[cell.variant].name;
        cells.push_back({{"trip", trip},
                         {"loadout", loadout},
                         {"grade", name_of(cell.grade)},
                         {"ticks", cell.finding.found() ? Json(cell.finding.ticks()) : Json()},
                         {"variant", variant}});
        text += index % matrix.loadouts.size() == 0 ? "\n" + trip : "";
        text += fmt::format("\n  {:<20} {}{}", loadout, describe(cell),
                            matrix.sample.variants.size() > 1 ? " (" + variant + ")" : "");
    }
    Json skips = Json::array();
    for (const Skip& skip : matrix.skips) {
        const std::string line = fmt::format("{}: {}", describe(area, matrix.trips[skip.trip]),
                                             describe(area, matrix, skip));
        skips.push_back(line);
        text += "\n" + line;
    }
    const bool ok = std::ranges::count(matrix.cells, Grade::none, &MatrixCell::grade) == 0;
    output.result({{"ok", ok},
                   {"variants", matrix.sample.variants.size()},
                   {"sample", describe(matrix.sample)},
                   {"cells", cells},
                   {"skips", skips}},
                  text);
    return ok ? ExitCode::yes : ExitCode::no;
}

} // namespace

void add_check_commands(CommandTable& commands) {
    commands.add<CheckOptions>("check", "Test that the game can be finished, and its promises",
                               run_check);
    commands.add<AreaOptions>(
        "matrix", "Try every trip of an area with every loadout, over its variants", run_matrix);
}

} // namespace ghostline::cli
