// Values as Godot's text files spell them. Whatever users have typed goes through `quote`.
#pragma once

#include "model/property.h"

#include <string>
#include <string_view>
#include <vector>

namespace ghostline::godot {

/// Properties in the order in which the engine must apply them: names, and values already spelt.
using Values = std::vector<std::pair<std::string, std::string>>;

void append(Values& values, const Values& more);

/// Valid UTF-8 on one line, with no control characters and at most this many letters.
std::string plain_line(std::string_view text, std::size_t most_letters);

std::string quote(std::string_view text);
std::string real(double number);
std::string vector2(Vec2 vector);
std::string vector2(Point point);
std::string vector2i(Point point);
std::string rect2(Rect rect);
std::string rect2i(Rect rect);
std::string color(Color value);
std::string corners(const RectF& rect);
std::string corners(const std::vector<Vec2>& points);
std::string byte_array(std::string_view bytes);

/// Designers' fields as one dictionary, because the engine allows few names for metadata itself.
Values metadata(const Properties& properties);

} // namespace ghostline::godot
