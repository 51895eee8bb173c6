#include "cli/checking.h"

#include "base/text.h"
#include "checks/check.h"
#include "search/state_space.h"

#include <fmt/core.h>

#include <atomic>
#include <future>
#include <mutex>
#include <thread>

namespace ghostline::cli {
namespace {

/// What all the searches together may use, leaving room for the project itself.
constexpr std::size_t memory_for_searches = std::size_t{400} << 20;

std::size_t count_threads(int wanted, const Project& project) {
    std::size_t threads = wanted > 0 ? wanted : std::thread::hardware_concurrency();
    for (const Shared<Area>& area : project.areas) {
        threads = std::min(threads,
                           memory_for_searches / StateSpace::most_bytes(compile(project, *area)));
    }
    return std::clamp<std::size_t>(threads, 1, project.areas.size());
}

} // namespace

ProjectCheck check_on_threads(const Project& project, int threads, Output& output) {
    const auto for_each_area = [&](std::span<const std::size_t> areas,
                                   const CheckRequest::JudgeArea& judge) {
        std::atomic<std::size_t> next = 0;
        std::mutex speaking;
        const auto take_areas = [&] {
            for (std::size_t index = next++; index < areas.size(); index = next++) {
                {
                    const std::scoped_lock lock(speaking);
                    output.progress(fmt::format("Checking {} ({} of {})",
                                                in_quotes(project.areas[areas[index]]->name),
                                                index + 1, areas.size()));
                }
                judge(areas[index]);
            }
        };
        std::vector<std::future<void>> workers(count_threads(threads, project));
        std::ranges::generate(workers, [&] { return std::async(std::launch::async, take_areas); });
        for (std::future<void>& worker : workers) {
            worker.get();
        }
    };
    output.progress("Playing through the game");
    return check_project(project, {.for_each_area = for_each_area});
}

} // namespace ghostline::cli
