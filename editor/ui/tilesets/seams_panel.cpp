// What is wrong with the open set: seams by the tile most to blame, and missing tiles.
#include "base/text.h"
#include "tileset_studio/sheet_edits.h"
#include "tilesets/studio_panes.h"
#include "tiling/explain.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// The two tiles side by side as they would meet, magnified, with the faulty pixels boxed.
void draw_seam_pair(const Picture& image, const Tileset& tileset, const sheets::Seam& seam) {
    const bool is_across = seam.side == sheets::Side::east;
    const Point axis = is_across ? Point{1, 0} : Point{0, 1};
    const Point size{tileset.tile_size.width, tileset.tile_size.height};
    const Point cut{axis.x * size.x / 2, axis.y * size.y / 2};
    Rect first = tileset.source(seam.a);
    Rect second = tileset.source(seam.b);
    if (seam.is_between_halves) {
        first = rect_at(first.origin(), {is_across ? cut.x : size.x, is_across ? size.y : cut.y});
        second = Rect::between(second.origin() + cut, second.end());
    }
    const Rect left = first.moved(first.origin() * -1);
    const Point join{axis.x * left.width, axis.y * left.height};
    const Rect right = second.moved(join - second.origin());

    ImGui::Dummy({free_width(), px(is_across ? 116 : 164)});
    if (!ImGui::IsItemVisible()) {
        return;
    }
    const RectF box = item_rect();
    DrawList list(
        view_around(to_real(left.joined(right)), {rounded(box.width), rounded(box.height)}));
    list.fill(to_real(left.joined(right)), theme::pressed);
    list.draw(image, first, to_real(left));
    list.draw(image, second, to_real(right));
    std::vector<RectF> marks;
    for (const int position : seam.positions) {
        const Point along{axis.y * position, axis.x * position};
        const RectF mark =
            to_real(list.to_output(to_real(rect_at(join - axis + along, {1 + axis.x, 1 + axis.y}))))
                .moved(box.origin());
        if (!marks.empty() && marks.back().grown(1).overlaps(mark)) {
            marks.back() = marks.back().joined(mark);
        } else {
            marks.push_back(mark);
        }
    }
    show_scene(std::move(list), box.origin());
    std::ranges::for_each(
        marks, [](const RectF& mark) { ink::outline(mark.grown(px(2)), theme::danger, 0, px(2)); });
}

void draw_finding(TilesetStudio& studio, const StudioPageState& page, const Project& project,
                  const sheets::Finding& finding, bool is_open) {
    const Tileset& tileset = *studio.tileset_in(project);
    const std::string name = fmt::format("Tile {}, {}", finding.tile.x, finding.tile.y);
    const std::string count = counted(finding.seams.size(), "seam");
    if (list_row(name, {"Show this tile on the sheet, and its seams here"},
                 {icon::warning, theme::danger, count, theme::quiet, is_open})) {
        studio.selected_tiles = rect_at(finding.tile, {1, 1});
        const RectF around =
            to_real(tileset.source(finding.tile).grown(tileset.tile_size.height / 2));
        studio.sheet_view.fit(enclosing(around), page.sheet_size, 0);
        studio.sheet_view.hold();
    }
    if (!is_open) {
        return;
    }
    for (const sheets::Seam& seam : finding.seams) {
        hint(fmt::format("{} where tile ({}, {}) is {} tile ({}, {})",
                         seam.fault == sheets::Fault::outline ? "A step in the outline"
                                                              : "A band that does not continue",
                         seam.a.x, seam.a.y, seam.side == sheets::Side::east ? "left of" : "above",
                         seam.b.x, seam.b.y));
        draw_seam_pair(picture_of(project, tileset.image), tileset, seam);
    }
}

void draw_missing_masks(AutotileKind kind, const std::vector<int>& masks) {
    const int side = 3 * rounded(px(9));
    const auto columns =
        static_cast<std::size_t>(std::max(1.0F, free_width() / (px(9) * 3 + px(8))));
    for (std::size_t index = 0; index < masks.size(); ++index) {
        if (index % columns != 0) {
            ImGui::SameLine(0, px(8));
        }
        const std::string name = fmt::format("Mask {}", masks[index]);
        ImGui::InvisibleButton(name.c_str(), to_imgui(to_real(Point{side, side})));
        finish_control(name,
                       {fmt::format("The tile that {}", describe_mask(kind, masks[index])), name});
        const Rect box = enclosing(item_rect());
        ink::fill(item_rect(), theme::control);
        ink::fill(to_real(mark_region(kind, box, std::nullopt)), theme::caution);
        for (int bit = 0; bit < 8; ++bit) {
            if ((masks[index] >> bit & 1) != 0) {
                ink::fill(to_real(mark_region(kind, box, bit)), theme::caution.faded(0.55));
            }
        }
    }
}

} // namespace

void draw_seams_panel(const Workspace& workspace, TilesetStudio& studio, StudioPageState& page) {
    const SetReport* found = open_set_report(workspace, studio, page);
    if (found == nullptr || !found->obstacle.empty()) {
        hint(found == nullptr ? "This tileset has no set to check. Add one in the inspector."
                              : found->obstacle);
        return;
    }
    const SetReport report = *found;
    const Project& project = workspace.project();
    const std::vector<sheets::Finding>& findings = report.seams.findings;
    title(findings.empty() ? "Seams" : counted(findings.size(), "tile") + " with seams");
    if (report.faults() == 0) {
        hint(fmt::format("{}  No seams: every pair that can touch joins up.", icon::passed),
             theme::good);
    }
    for (const TileRemark& remark : report.remarks) {
        if (wrapped_row(fmt::format("Tile {}, {}: {}", remark.tile.x, remark.tile.y, remark.words),
                        {"Select this tile on the sheet"}, icon::warning, theme::caution)) {
            studio.selected_tiles = rect_at(remark.tile, {1, 1});
        }
    }
    const auto is_selected = [&](const sheets::Finding& finding) {
        return studio.selected_tiles == rect_at(finding.tile, {1, 1});
    };
    const bool has_selected = std::ranges::any_of(findings, is_selected);
    for (const sheets::Finding& finding : findings) {
        draw_finding(studio, page, project, finding,
                     has_selected ? is_selected(finding) : &finding == &findings.front());
    }
    if (!report.seams.missing.empty()) {
        space(8);
        title(counted(report.seams.missing.size(), "missing tile"));
        hint("The nearest tile stands in for each.");
        const Autotile& autotile = *studio.autotile_in(project);
        draw_missing_masks(autotile.kind, report.seams.missing);
    }
    if (!report.improvised.empty()) {
        space(8);
        title("Improvised");
        hint("The drawn pieces do not include these, so they are made up:");
        for (const std::string& piece : report.improvised) {
            hint("•  " + piece);
        }
    }
}

} // namespace ghostline
