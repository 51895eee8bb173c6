// The palette's terrains, and the layout that its swatches share.
#pragma once

#include "panels/panels.h"
#include "widgets/buttons.h"

namespace ghostline {

/// Lays swatches out in as many columns as fit.
class SwatchGrid {
public:
    SwatchGrid() {
        constexpr float narrowest = 66;
        const float gap = ImGui::GetStyle().ItemSpacing.x;
        const float room = free_width() + gap;
        columns_ = std::max(1, static_cast<int>(room / (px(narrowest) + gap)));
        width_ = std::floor(room / static_cast<float>(columns_) - gap);
    }

    /// The width of the next one.
    float next() {
        if (count_++ % columns_ != 0) {
            ImGui::SameLine();
        }
        return width_;
    }

private:
    int columns_ = 1;
    int count_ = 0;
    float width_ = 0;
};

void draw_terrains(Workspace& workspace, Toolbox& tools, const Commands& commands,
                   Painter& painter);

} // namespace ghostline
