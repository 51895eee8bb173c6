// Fields for values. Each returns whether it changed the value this frame.
#pragma once

#include "schema/field.h"
#include "widgets/context.h"

namespace ghostline {

/// Starts a line with a label on the left, and returns the width that is left for its control.
/// `buttons` keeps room for that many icon buttons after it.
float property(std::string_view label, int buttons = 0);

/// Dragged sideways, or clicked and typed. It stays within the range that `info` gives.
bool number_field(std::string_view name, double& value, const FieldInfo& info, float width);
bool number_field(std::string_view name, int& value, const FieldInfo& info, float width);

/// From 0 to 1, shown as a percentage.
bool share_slider(std::string_view name, double& share, Tip tip, float width);

bool text_field(std::string_view name, std::string& value, Tip tip, float width,
                std::string_view placeholder = {});
bool lines_field(std::string_view name, std::string& value, Tip tip, float width);
bool color_field(std::string_view name, Color& value, Tip tip, float width);

} // namespace ghostline
