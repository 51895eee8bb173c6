// The benchmarks behind docs/performance.md. Each prints its figures beside their targets.
#pragma once

#include <functional>
#include <string_view>

namespace ghostline::bench {

/// Processor time, which other programs on the machine disturb less than the clock.
double cpu_milliseconds(const std::function<void()>& work);

/// By the clock, for work that several threads share.
double clock_milliseconds(const std::function<void()>& work);

struct Timing {
    double median = 0;
    double worst = 0;
};

/// Runs `work` that many times. The figures are milliseconds of processor time.
Timing time_runs(int runs, const std::function<void()>& work);

void print_figure(std::string_view name, double value, std::string_view unit,
                  std::string_view target = {});

void simulation();
void encounters();
void editor();
void routes();
void quick_routes();
void misses();
void matrix();
void checks();
void devices();
void world();
void play_tests();
void tilesets();
void against_tiled();
void scale();
void long_routes();
void startup();

} // namespace ghostline::bench
