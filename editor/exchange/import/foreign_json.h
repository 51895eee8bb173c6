// Reading other programs' JSON, in which most keys may be absent or null and any may be unknown.
// A value of the wrong type is still an Error that names its place.
#pragma once

#include "base/color.h"
#include "formats/json_place.h"

#include <filesystem>
#include <functional>

namespace ghostline {

/// Empty if the key is absent or null.
std::optional<JsonPlace> given(const JsonPlace& object, std::string_view key);

/// With a fallback of 0, null is an Error.
int whole_or(const JsonPlace& object, std::string_view key, int fallback,
             const FieldInfo& limits = {});
double number_or(const JsonPlace& object, std::string_view key, double fallback,
                 const FieldInfo& limits = {});
/// Takes 0 and 1 too.
bool flag_or(const JsonPlace& object, std::string_view key, bool fallback);
std::string text_or(const JsonPlace& object, std::string_view key,
                    const std::string& fallback = {});
/// `#rrggbb` or `#aarrggbb`, with or without the `#`.
std::optional<Color> parse_color(std::string_view text);
Color color_or(const JsonPlace& object, std::string_view key, Color fallback);

/// Visits each item of the list at `key`, if there is one.
void for_each_in(const JsonPlace& object, std::string_view key,
                 const std::function<void(const JsonPlace&)>& visit);

/// A path that is written in `file`, and is relative to it.
std::filesystem::path path_from(const std::filesystem::path& file, std::string_view written);

std::string decode_base64(std::string_view text);

} // namespace ghostline
