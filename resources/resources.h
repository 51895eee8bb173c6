// The files that are compiled into the programs.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace ghostline {

/// The bytes of a file under resources/, of one that starts with `samples/`, or of `fonts/regular`,
/// `fonts/bold` or `fonts/icons`.
std::optional<std::string_view> resource(std::string_view name);

std::vector<std::string_view> resource_names();

} // namespace ghostline
