#include "tilesets/sheet_offer.h"

#include "base/error.h"
#include "base/text.h"
#include "sheets/detect.h"
#include "tileset_studio/reskinning.h"
#include "tileset_studio/set_looks.h"
#include "tileset_studio/sheet_edits.h"
#include "tileset_studio/tileset_edits.h"
#include "tools/raster.h"
#include "view/area_picture.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

namespace fs = std::filesystem;

Color outline_color(const OfferedSet& offered) {
    if (!offered.is_wanted) {
        return theme::quiet;
    }
    return offered.is_confident ? theme::accent : theme::caution;
}

class SheetOffer {
public:
    SheetOffer(const Workspace& workspace, SheetImport sheet, fs::path file)
        : sheet_(std::move(sheet)), file_(std::move(file)) {
        const int cell = cell_size(workspace.area());
        sheet_.geometry.tile = {cell, cell};
        sheet_.find_sets();
        searched_ = sheet_.geometry;
    }

    bool draw(const SheetImporter& importer) {
        const Workspace& workspace = importer.workspace;
        paragraph(verdict(), theme::quiet);
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(400), px(150), px(460));
        const float list_width = std::min(px(340), free_width() / 2);
        draw_sheet(free_width() - list_width - px(8), height);
        ImGui::SameLine(0, px(8));
        scrolling("sets", height, [&] { draw_sets(importer); });
        choose_layout();
        choose_grid(workspace);
        property("");
        if (bool reskins = sheet_.reskins; checkbox(
                "Reskin the levels with it", reskins,
                {"Its sets become the art of the terrains that are there. All rules and placed "
                 "tiles that are drawn from the built-in sheets are taken out, yours too"})) {
            plan_reskin(workspace.area(), sheet_, reskins);
        }
        return answer_buttons(importer.commands, answers(importer));
    }

private:
    std::string verdict() const {
        if (!misfit_.empty()) {
            return fmt::format("That does not fit the whole sheet: {}.", misfit_);
        }
        const auto unsure = std::ranges::count(sheet_.sets, false, &OfferedSet::is_confident);
        return fmt::format("{}{}{} Drag over a set that was missed.",
                           sheet_.is_grid_confident ? "" : "The grid is a guess: check it. ",
                           sheet_.sets.empty()
                               ? "No set was found, so its tiles become props."
                               : fmt::format("It has {}.", counted(sheet_.sets.size(), "set")),
                           unsure > 0 ? " Check the previews that are marked as unsure." : "");
    }

    void draw_sheet(float width, float height) {
        ImGui::InvisibleButton("sheet", {width, height});
        finish_control("Sheet", {"Drag over the tiles of a set"});
        const bool is_held = ImGui::IsItemActive();
        const CanvasFrame canvas = show_offered_sheet(sheet_, item_rect());
        const Tileset tileset = sheet_.tileset({});
        for (std::size_t index = 0; index < sheet_.sets.size(); ++index) {
            const OfferedSet& offered = sheet_.sets[index];
            for (const AutotileTile& tile : offered.set.tiles) {
                ink::fill(canvas.to_window(tileset.source(tile.tile)),
                          outline_color(offered).faded(index == pointed_ ? 0.4 : 0.12));
            }
            if (const RectF box = canvas.to_window(tileset.span_of(offered.rect));
                !offered.rect.empty()) {
                ink::outline(box, outline_color(offered), 0, px(2));
                ink::fill({box.x, box.y, px(index < 9 ? 12 : 19), px(15)}, outline_color(offered));
                ink::text({box.x + px(2), box.y}, std::to_string(index + 1), black, fonts().small);
            }
        }
        const std::optional<Point> last = tile_under(tileset, *sheet_.image.picture(),
                                                     floored(canvas.to_world(mouse_position())));
        if (is_held && last) {
            drag_ = {drag_ ? drag_->first : *last, *last};
        }
        if (drag_) {
            const Rect cells = cells_between(drag_->first, drag_->second);
            ink::outline(canvas.to_window(tileset.span_of(cells)), theme::text, 0, px(2));
            // A click is no drag.
            if (!is_held && std::exchange(drag_, std::nullopt) && cells.size() != Size{1, 1}) {
                sheet_.add_set_in(cells);
                shows_last_ = true;
            }
        }
    }

    void draw_sets(const SheetImporter& importer) {
        if (const Tileset shown = sheet_.tileset({}, false);
            std::exchange(previewed_, shown) != shown) {
            preview_ = with_offered_sheet(importer.workspace.project(), sheet_);
        }
        if (sheet_.sets.empty()) {
            hint("Each set that is found here becomes a brush, and the rest of the sheet becomes "
                 "props to place.");
        }
        pointed_.reset();
        for (std::size_t index = 0; index < sheet_.sets.size(); ++index) {
            const Scope scope(fmt::format("Set {}", index + 1));
            const IdScope id_scope({index});
            draw_set(importer, index);
            pointed_ = ImGui::IsItemHovered() ? index : pointed_;
        }
        if (std::exchange(shows_last_, false)) {
            ImGui::SetScrollHereY(1);
        }
    }

    void draw_set(const SheetImporter& importer, std::size_t index) {
        OfferedSet& offered = sheet_.sets[index];
        const Tileset& tileset = *preview_.tilesets.back();
        ImGui::BeginGroup();
        const RectF box = reserve(px(128), px(80));
        if (ImGui::IsItemVisible()) {
            show_board(importer.painter, preview_, sample_board(tileset, offered.set), box);
        }
        ImGui::SameLine(0, px(8));
        ImGui::BeginGroup();
        checkbox(fmt::format("{}. {}", index + 1,
                             name_by_look(*sheet_.image.picture(), tileset, offered.set)),
                 offered.is_wanted, {"Whether to take this set"});
        ink::fitted_text(reserve(free_width(), px(16)),
                         (offered.is_confident ? "" : "Unsure: ") + offered.label,
                         offered.is_confident ? theme::quiet : theme::caution, fonts().small);
        if (offered.is_transition()) {
            hint("The edge between two of the others");
        } else if (choose_use(importer.workspace.area(), offered, -1)) {
            // A terrain has one set.
            for (OfferedSet& other : sheet_.sets) {
                other.replaces = &other != &offered && other.replaces == offered.replaces
                                     ? std::nullopt
                                     : other.replaces;
            }
        }
        ImGui::EndGroup();
        ImGui::EndGroup();
    }

    void choose_layout() {
        const std::span<const sheets::Layout> all = sheets::layouts();
        std::vector<Choice> choices = layout_choices();
        choices.insert(choices.begin(),
                       {"Find its sets", "Anywhere on the sheet, in any arrangement"});
        choices.push_back({"Something else: I will mark its tiles"});
        if (dropdown("Layout", choices, layout_, {"How the tiles are arranged on the sheet"},
                     property("Layout"))) {
            misfit_.clear();
            if (layout_ == 0) {
                sheet_.find_sets();
            } else if (layout_ > std::ssize(all)) {
                sheet_.leave_to_mark();
            } else {
                read_in(all[layout_ - 1]);
            }
            searched_ = sheet_.geometry;
        }
        if (sheet_.sets.size() == 1) {
            choose_options(sheet_.sets.front().set);
        }
    }

    void read_in(const sheets::Layout& layout) {
        try {
            sheet_.read_as(sheets::detect_format(*sheet_.image.picture(), layout));
            sheet_.is_grid_confident = true;
        } catch (const Error& error) {
            sheet_.read_as({&layout, layout.kind, sheet_.geometry});
            misfit_ = error.what();
        }
    }

    static void choose_options(Autotile& set) {
        bool is_dual = set.kind == AutotileKind::dual_grid;
        if (set.kind == AutotileKind::blob || set.kind == AutotileKind::strip) {
            return;
        }
        property("");
        checkbox("Generate all 47 tiles", set.is_generated,
                 {"Builds the tiles that the sheet lacks from its quarters"});
        if (set.kind != AutotileKind::edge) {
            ImGui::SameLine(0, px(12));
            checkbox("Drawn for a dual grid", is_dual,
                     {"Its edges run through the middle of its tiles"});
            set.kind = is_dual ? AutotileKind::dual_grid : AutotileKind::corner;
        }
    }

    void choose_grid(const Workspace& workspace) {
        Tileset measures = sheet_.tileset({});
        for_each_field<Tileset>([&](const auto& each) {
            if (each.info.key != "offset") {
                inspect_if_shown(workspace.project(), each, measures);
            }
        });
        sheet_.name = measures.name;
        sheet_.geometry = sheets::geometry_of(measures);
        // A search takes too long for every step of a drag.
        if (layout_ == 0 && !ImGui::IsAnyItemActive() && searched_ != sheet_.geometry) {
            sheet_.find_sets(searched_ = sheet_.geometry);
            plan_reskin(workspace.area(), sheet_, sheet_.reskins);
        }
    }

    std::vector<Answer> answers(const SheetImporter& importer) {
        const auto accept = [&](bool changes_cells) {
            return [importer, changes_cells, sheet = sheet_, file = file_]() mutable {
                sheet.changes_cells = changes_cells;
                accept_offered_sheet(importer, sheet, file);
            };
        };
        std::vector<Answer> all{{"Cancel"}};
        if (std::ranges::none_of(sheet_.sets, &OfferedSet::is_confident)) {
            all.push_back(
                {"Use as a backdrop", Emphasis::normal, [importer, sheet = sheet_, file = file_] {
                     use_as_backdrop(importer.workspace, sheet);
                     follow_original(importer.workspace, importer.art_watcher, sheet.path, file);
                 }});
        }
        const int cell = cell_size(importer.workspace.area());
        const int tile = sheet_.geometry.tile.width;
        if (sheet_.sets.empty() || !fits_other_cells(importer.workspace, sheet_)) {
            all.push_back({"Accept", Emphasis::primary, accept(false)});
            return all;
        }
        paragraph(fmt::format(
                      "Its tiles are {} px, and the cells are {}. Changing the cells scales every "
                      "level and the hero's moves. Coins, switches and built-in sprites keep their "
                      "size, so look at the verdicts afterwards.",
                      tile, cell),
                  theme::caution);
        // The change suits a project that has just been started, if what keeps its size still fits.
        const bool should_change = importer.workspace.project().areas.size() == 1 &&
                                   sheet_.is_grid_confident && 2 * tile <= 3 * cell &&
                                   4 * tile >= 3 * cell;
        all.push_back({fmt::format("Scale the art to {} px", cell),
                       should_change ? Emphasis::normal : Emphasis::primary, accept(false)});
        all.push_back({fmt::format("Change the cells to {} px", tile),
                       should_change ? Emphasis::primary : Emphasis::normal, accept(true)});
        return all;
    }

    SheetImport sheet_;
    fs::path file_;
    /// Among the choices of the Layout list, and why that one does not fit.
    int layout_ = 0;
    std::string misfit_;
    /// The grid that the sets were found on.
    sheets::Geometry searched_;
    /// The tiles on which a drag began, and on which it now is.
    std::optional<std::pair<Point, Point>> drag_;
    std::optional<std::size_t> pointed_;
    bool shows_last_ = false;
    Project preview_;
    std::optional<Tileset> previewed_;
};

} // namespace

void offer_image(const SheetImporter& importer, const fs::path& file, const ImageFile& image) {
    SheetOffer dialog(
        importer.workspace,
        {label_of(file.stem().string()), place_for_image(importer.workspace, file), image}, file);
    importer.commands.dialogs.open(
        {"Add a tileset", 980, [importer, dialog]() mutable { return dialog.draw(importer); }});
}

void accept_offered_sheet(const SheetImporter& importer, const SheetImport& sheet,
                          const std::optional<fs::path>& original) {
    const std::optional<TerrainPlace> place =
        accept_sheet(importer.workspace, importer.studio, sheet);
    if (original) {
        follow_original(importer.workspace, importer.art_watcher, sheet.path, *original);
    }
    if (place) {
        importer.tools.use_terrain({place->layer, static_cast<CellValue>(place->value)});
    }
    importer.studio.preview = PreviewKind::cases;
    if (!original || (!sheet.sets.empty() && sheet.sets.front().set.tiles.empty())) {
        importer.studio.tool = original ? SheetTool::mark : SheetTool::pencil;
        importer.navigator.page = Page::studio;
    } else if (importer.navigator.page != Page::studio) {
        importer.commands.toasts.add(place ? "It is on the brush. Paint with it."
                                           : "Its tiles are under Props in the palette.");
    }
}

CanvasFrame show_offered_sheet(const SheetImport& sheet, const RectF& box) {
    const Rect bounds = sheet.image.picture()->bounds();
    // Not in whole steps, as it is the tiles that are picked here and they should be large.
    const double zoom = std::min(box.width / bounds.width, box.height / bounds.height) * 0.98;
    const Vec2 origin = to_real(bounds).centre() - Vec2{box.width, box.height} / (2 * zoom);
    const CanvasFrame canvas{box, {origin, zoom, {rounded(box.width), rounded(box.height)}}};
    DrawList list = blank_canvas(canvas.view);
    list.fill(to_real(bounds), theme::hovered);
    list.draw(sheet.image.picture(), bounds, to_real(bounds));
    show_scene(std::move(list), box.origin());
    draw_sheet_grid(canvas, bounds, sheet.geometry);
    return canvas;
}

void show_board(Painter& painter, const Project& project, const Area& board, const RectF& box) {
    DrawList list(view_around(to_real(board.bounds), {rounded(box.width), rounded(box.height)}));
    list.fill(list.view().visible().grown(1), board.settings.background);
    draw_area(list, painter, project, board, {});
    show_scene(std::move(list), box.origin());
}

bool choose_use(const Area& area, OfferedSet& offered, float width) {
    ValueList<std::optional<TerrainPlace>> list;
    list.add(std::nullopt, "A new terrain");
    for (const Brush& brush : terrain_brushes(area)) {
        const TerrainPlace place{brush.layer, brush.terrain};
        list.add(place, "New art for " + find_terrain(area, place)->name);
    }
    return list.choose("Use as", offered.replaces, {"What this set draws"}, width);
}

} // namespace ghostline
