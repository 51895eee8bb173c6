// The palette's terrains, and the layout that its swatches share.
#pragma once

#include "base/text.h"
#include "panels/panels.h"
#include "widgets/buttons.h"

namespace ghostline {

/// Lays swatches out in as many columns as fit, and leaves out those that the search does not find.
class SwatchGrid {
public:
    explicit SwatchGrid(const Toolbox& tools)
        : wanted_(lowercase(trimmed(tools.palette_search.value_or("")))) {
        constexpr float narrowest = 66;
        const float gap = ImGui::GetStyle().ItemSpacing.x;
        const float room = free_width() + gap;
        columns_ = std::max(1, static_cast<int>(room / (px(narrowest) + gap)));
        width_ = std::floor(room / static_cast<float>(columns_) - gap);
    }

    /// As `swatch`. It is found by its name or by its tip.
    bool add(std::string_view name, Tip tip, bool is_selected,
             const std::function<DrawList(Size)>& draw) {
        if (lowercase(std::string(name) + " " + std::string(tip.text)).find(wanted_) ==
            std::string::npos) {
            return false;
        }
        if (count_++ % columns_ != 0) {
            ImGui::SameLine();
        }
        return swatch(name, tip, is_selected, width_, draw);
    }

private:
    std::string wanted_;
    int columns_ = 1;
    int count_ = 0;
    float width_ = 0;
};

/// The + beside Paint.
void offer_terrains(Workspace& workspace, Toolbox& tools, Navigator& navigator);

struct TileMark {
    Rect tiles;
    Color color;
};

/// Shows the sheet across the pane, and gives the tiles that are being clicked or dragged over.
std::optional<Rect> pick_tiles(const Project& project, const Tileset& tileset,
                               std::span<const TileMark> marks);

void draw_terrains(Workspace& workspace, Toolbox& tools, const Commands& commands,
                   Painter& painter);

void draw_props(const Project& project, Toolbox& tools, const std::vector<Prop>& props);

} // namespace ghostline
