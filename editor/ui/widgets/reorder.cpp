#include "widgets/reorder.h"

#include "widgets/theme.h"

namespace ghostline {

std::optional<std::size_t> drag_to_reorder(std::size_t position, std::size_t count) {
    if (!ImGui::IsItemActive() && !ImGui::IsItemDeactivated()) {
        return std::nullopt;
    }
    const RectF row = item_rect();
    const double rows_moved = std::floor((ImGui::GetMousePos().y - row.y) / row.height);
    const double target =
        std::clamp(static_cast<double>(position) + rows_moved, 0.0, static_cast<double>(count - 1));
    const double offset = target - static_cast<double>(position);
    if (offset == 0) {
        return std::nullopt;
    }
    const double y = row.y + offset * row.height + (offset > 0 ? row.height - px(2) : 0);
    ImGui::GetForegroundDrawList()->AddRectFilled(to_imgui(Vec2{row.x, y}),
                                                  to_imgui(Vec2{row.right(), y + px(2)}),
                                                  ImGui::GetColorU32(to_imgui(theme::accent)));
    return ImGui::IsItemDeactivated() ? std::optional(static_cast<std::size_t>(target))
                                      : std::nullopt;
}

} // namespace ghostline
