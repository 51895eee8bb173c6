// Runs every benchmark, or those named as arguments.
#include "benchmarks/benchmarks.h"

#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <ctime>

namespace ghostline::bench {

double cpu_milliseconds(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double clock_milliseconds(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

Timing time_runs(int runs, const std::function<void()>& work) {
    std::vector<double> times(runs);
    std::ranges::generate(times, [&] { return cpu_milliseconds(work); });
    std::ranges::sort(times);
    return {times[times.size() / 2], times.back()};
}

void print_figure(std::string_view name, double value, std::string_view unit,
                  std::string_view target) {
    fmt::print("  {:<62}{:>10.2f} {:<12}{}\n", name, value, unit, target);
    std::fflush(stdout);
}

namespace {

/// In a process of its own, so that its peak memory owes nothing to the benchmarks before it.
bool succeeds_alone(void (*benchmark)()) {
    if (fork() == 0) {
        benchmark();
        std::exit(EXIT_SUCCESS);
    }
    int status = 0;
    return wait(&status) > 0 && status == 0;
}

} // namespace
} // namespace ghostline::bench

int main(int argc, char** argv) {
    using namespace ghostline::bench;
    const std::vector<std::pair<std::string_view, void (*)()>> benchmarks{
        {"scale", scale},           {"tiled", against_tiled},   {"startup", startup},
        {"simulation", simulation}, {"encounters", encounters}, {"matrix", matrix},
        {"editor", editor},         {"routes", routes},         {"checks", checks},
        {"tilesets", tilesets},     {"devices", devices},       {"world", world},
        {"playtests", play_tests},  {"answers", quick_routes},  {"long", long_routes},
        {"misses", misses},
    };
    const std::vector<std::string_view> wanted(argv + 1, argv + argc);
    for (const std::string_view name : wanted) {
        if (std::ranges::none_of(benchmarks,
                                 [&](const auto& entry) { return entry.first == name; })) {
            std::fputs(fmt::format("no benchmark is called {}\n", name).c_str(), stderr);
            return 2;
        }
    }
    for (const auto& [name, run] : benchmarks) {
        // That one takes hours.
        if (wanted.empty() ? run != misses : std::ranges::count(wanted, name) > 0) {
            std::puts(name.data());
            std::fflush(stdout);
            if (!succeeds_alone(run)) {
                return 1;
            }
        }
    }
}
