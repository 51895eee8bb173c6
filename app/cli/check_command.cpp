#include "base/text.h"
#include "cli/area_options.h"
#include "cli/command_table.h"
#include "formats/inputs_text.h"
#include "search/check.h"
#include "search/space.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <future>
#include <mutex>
#include <thread>

namespace ghostline::cli {
namespace {

/// What all the searches together may use, leaving room for the project itself.
constexpr std::size_t memory_for_searches = std::size_t{400} << 20;

struct CheckOptions : AreaOptions {
    int threads = 0;

    void describe(Parser& command) {
        AreaOptions::describe(command);
        command.number("--threads", threads, 0, 1024,
                       "The most areas to check at once; 0 is one for each core");
    }
};

using Areas = std::vector<Shared<Area>>;

std::size_t count_threads(int wanted, const Project& project, const Areas& areas) {
    std::size_t threads = wanted > 0 ? wanted : std::thread::hardware_concurrency();
    for (const Shared<Area>& area : areas) {
        threads =
            std::min(threads, memory_for_searches / Space::most_bytes(compile(project, *area)));
    }
    return std::clamp<std::size_t>(threads, 1, areas.size());
}

std::vector<AreaCheck> check_areas(const Project& project, const Areas& areas, std::size_t threads,
                                   Output& output) {
    std::vector<AreaCheck> checks(areas.size());
    std::atomic<std::size_t> next = 0;
    std::mutex speaking;
    const auto take_areas = [&] {
        for (std::size_t index = next++; index < areas.size(); index = next++) {
            {
                const std::scoped_lock lock(speaking);
                output.progress(fmt::format("Checking {} ({} of {})", in_quotes(areas[index]->name),
                                            index + 1, areas.size()));
            }
            checks[index] = check_area(project, *areas[index]);
        }
    };
    std::vector<std::future<void>> workers(threads);
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, take_areas); });
    for (std::future<void>& worker : workers) {
        worker.get();
    }
    return checks;
}

Json verdict_json(const Verdict& verdict) {
    Json json{{"subject", name_of(verdict.subject)},
              {"ok", verdict.ok},
              {"claim", verdict.claim},
              {"reason", verdict.reason}};
    if (verdict.witness) {
        json["witness"] = {{"moves", names_in(verdict.witness->abilities)},
                           {"ticks", verdict.witness->inputs.size()},
                           {"inputs", inputs_lines(verdict.witness->inputs)}};
    }
    return json;
}

Json check_json(const Area& area, const AreaCheck& check) {
    Json results = Json::array();
    for (const Verdict& verdict : check.verdicts) {
        results.push_back(verdict_json(verdict));
    }
    return {{"name", area.name}, {"ok", check.ok()}, {"results", std::move(results)}};
}

std::string check_text(const Area& area, const AreaCheck& check) {
    std::string text = area.name + "\n";
    for (const Verdict& verdict : check.verdicts) {
        text += fmt::format("  {:<6}{}: {}\n", verdict.ok ? "ok" : "FAIL", verdict.claim,
                            verdict.reason);
    }
    return check.verdicts.empty() ? text + "  ok    Nothing to check: the area has no exit\n"
                                  : text;
}

ExitCode run_check(const CheckOptions& options, Output& output) {
    const ChosenArea chosen = choose_area(options, output);
    const Project& project = chosen.project;
    const Areas areas = options.area ? Areas{chosen.area} : project.areas;
    const std::vector<AreaCheck> checks =
        check_areas(project, areas, count_threads(options.threads, project, areas), output);

    Json results = Json::array();
    std::string text;
    for (std::size_t index = 0; index < areas.size(); ++index) {
        results.push_back(check_json(*areas[index], checks[index]));
        text += check_text(*areas[index], checks[index]);
    }
    const auto passed = std::ranges::count_if(checks, &AreaCheck::ok);
    const bool ok = passed == std::ssize(checks);
    output.result({{"ok", ok}, {"areas", std::move(results)}},
                  fmt::format("{}{} of {} passed", text, passed, counted(areas.size(), "area")));
    return ok ? ExitCode::yes : ExitCode::no;
}

} // namespace

void add_check_command(CommandTable& commands) {
    commands.add<CheckOptions>(
        commands.program().command("check", "Test every area's routes and promises"), run_check);
}

} // namespace ghostline::cli
