// JSON to and from text.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace ghostline {

/// Keeps keys in the order that they were written.
using Json = nlohmann::ordered_json;

/// The Error for bad text gives the line and column.
Json parse_json(std::string_view text);

/// Laid out for people and for git: a small record on one line, each string of a list on its own.
std::string format_json(const Json& json);

/// The same, but however small it is, each of its own keys has a line, as git merges by lines.
std::string format_json_file(const Json& json);

} // namespace ghostline
