#include "replay/trace_csv.h"

#include "step/step.h"

#include <fmt/core.h>

namespace ghostline {

std::string trace_csv_row(const State& state) {
    const Body& body = state.hero.body;
    return fmt::format("{},{:.2f},{:.2f},{:.2f},{:.2f},{},{:d}\n", state.tick,
                       to_pixels(body.feet.x), to_pixels(body.feet.y),
                       to_pixels_per_second(body.velocity.x), to_pixels_per_second(body.velocity.y),
                       mode_name(state.hero), body.on_floor);
}

} // namespace ghostline
