// Lists whose rows can be dragged into another order.
#pragma once

#include "base/id.h"

namespace ghostline {

/// Rows inside it touch each other.
class TightRows {
public:
    TightRows() { ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0}); }
    ~TightRows() { ImGui::PopStyleVar(); }
    TightRows(const TightRows&) = delete;
    TightRows& operator=(const TightRows&) = delete;
};

/// Keeps the widgets of one thing apart from those of another with the same name.
class IdScope {
public:
    explicit IdScope(Id id) { ImGui::PushID(static_cast<int>(id.bits ^ (id.bits >> 32))); }
    ~IdScope() { ImGui::PopID(); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
};

/// For the row that was just drawn, at `position` among `count` of the same height: shows where a
/// drag would put it, and gives that position when it is let go.
std::optional<std::size_t> drag_to_reorder(std::size_t position, std::size_t count);

} // namespace ghostline
