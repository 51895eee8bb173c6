// The .inputs format: a line for each run of ticks, with a count and the actions held.
#pragma once

#include "movement/packed_inputs.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace ghostline {

/// Adds one line's ticks to `inputs`. A blank line or a comment adds none.
void append_inputs_line(std::string_view line, int most_ticks, PackedInputs& inputs);

Inputs parse_inputs(std::string_view text);
Inputs read_inputs(const std::filesystem::path& file);

std::vector<std::string> inputs_lines(const PackedInputs& inputs);
std::string format_inputs(const Inputs& inputs);

} // namespace ghostline
