#include "panels/overview.h"

#include "base/text.h"
#include "fights/fights.h"
#include "panels/badge.h"
#include "shell/file_actions.h"
#include "widgets/ink.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Where an area's thumbnail is in the window.
struct Card {
    View view;
    Vec2 corner;

    Vec2 place_of(const Entity& entity) const {
        return corner + view.to_output(to_real(bounds_of(entity)).centre());
    }
};

void open_area(Ui& ui, Id area) {
    ui.workspace().show_area(area);
    ui.panes.page = Page::level;
}

Card draw_card(Ui& ui, const Shared<Area>& area, std::size_t position, Vec2 size) {
    const Identified identified(area->id);
    if (blank_button(area->name, {"Open this area"}, static_cast<float>(size.x),
                     area->id == ui.workspace().area().id, static_cast<float>(size.y))) {
        open_area(ui, area->id);
    }
    const RectF box = item_rect();
    const RectF heading{box.x + px(10), box.y + px(4), box.width - px(44), px(24)};
    const Badge badge = badge_of(ui.editor->finder.check(area->id));
    ink::fitted_text(heading, fmt::format("{}   {}", position + 1, area->name), theme::text,
                     kit().bold);
    ink::centred_text({box.right() - px(18), heading.centre().y}, badge.icon, badge.color);

    const RectF room = RectF{box.x, box.y + px(24), box.width, box.height - px(24)}.grown(-px(10));
    const Thumbnail& thumbnail =
        thumbnail_of(ui, area, {rounded(room.width), rounded(room.height)});
    const Vec2 corner = to_real(
        rounded(room.centre() -
                to_real(Point{thumbnail.view.size.width, thumbnail.view.size.height}) / 2.0));
    show_thumbnail(thumbnail, corner);
    return {thumbnail.view, corner};
}

void draw_link(Vec2 from, Vec2 to, Color color) {
    constexpr int pieces = 32;
    const Vec2 pull{std::clamp<double>(std::abs(to.x - from.x) / 2, px(40), px(150)), 0};
    std::vector<Vec2> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double t = static_cast<double>(piece) / pieces;
        const double s = 1 - t;
        points.push_back(from * (s * s * s) + (from + pull) * (3 * s * s * t) +
                         (to - pull) * (3 * s * t * t) + to * (t * t * t));
    }
    ink::polyline(points, color, px(2));
    ink::polyline(std::array{to + Vec2{-px(8), -px(5)}, to, to + Vec2{-px(8), px(5)}}, color,
                  px(2));
    ink::disc(from, px(4), color);
}

void draw_links(const Project& project, const Area& area, const std::map<Id, Card>& cards) {
    for (const Entity& entity : *area.entities) {
        const auto* door = std::get_if<Door>(&entity.kind);
        if (const auto behind = cards.find(door != nullptr ? door->leads_to.id : Id{});
            behind != cards.end()) {
            const Entity* way_in =
                door_on(**find_area(project, behind->first), opposite(door->side));
            draw_link(cards.at(area.id).place_of(entity),
                      way_in != nullptr ? behind->second.place_of(*way_in) : behind->second.corner,
                      (way_in != nullptr ? theme::caution : theme::danger).faded(0.85));
        }
        const auto* exit = std::get_if<Exit>(&entity.kind);
        if (exit == nullptr) {
            continue;
        }
        const Vec2 from = cards.at(area.id).place_of(entity);
        const Area* next = area_after(project, area.id, exit->leads_to);
        if (next == nullptr) {
            ink::disc(from, px(4), theme::accent);
            ink::text(from + Vec2{-px(10), -px(22)}, "End", theme::accent, kit().small);
            continue;
        }
        const Entity* spawn = first_entity<Spawn>(*next);
        const Card& target = cards.at(next->id);
        const Color color = spawn == nullptr    ? theme::danger
                            : exit->leads_to.id ? theme::caution
                                                : theme::accent;
        draw_link(from, spawn != nullptr ? target.place_of(*spawn) : target.corner,
                  color.faded(0.85));
        record_text(fmt::format("{} leads to {}", area.name, next->name),
                    RectF::between(from, from));
    }
}

/// Files that went bad while the project was open.
std::vector<std::string> file_problems(const Ui& ui) {
    const Project& project = ui.workspace().project();
    std::vector<std::string> problems{ui.editor->files.problem()};
    for (const auto& [path, image] : *project.images) {
        problems.push_back(image->is_missing ? "" : ui.editor->art.problem_with(path));
    }
    std::erase(problems, "");
    return problems;
}

void go_to_problem(Ui& ui, const Problem& problem) {
    go_to(ui, problem.where);
    if (problem.place) {
        ui.editor->viewport().look_at(*problem.place, std::max(2.0, std::round(2.0 * kit().scale)));
    }
}

} // namespace

void draw_overview(Ui& ui) {
    const Project project = ui.workspace().project();
    const float gap = px(28);
    const float room = ImGui::GetContentRegionAvail().x;
    const auto columns = static_cast<std::size_t>(std::max(1.0F, room / (px(340) + gap)));
    // In steps, so that dragging a splitter does not draw every thumbnail again for each pixel.
    const double width = px(20) * std::floor((room / static_cast<float>(columns) - gap) / px(20));
    std::map<Id, Card> cards;
    for (std::size_t position = 0; position < project.areas.size(); ++position) {
        position % columns == 0 ? space(position == 0 ? 4 : 24) : ImGui::SameLine(0, gap);
        cards[project.areas[position]->id] =
            draw_card(ui, project.areas[position], position,
                      {std::max(80.0, width), std::floor(0.56 * width) + px(34)});
    }
    for (const Shared<Area>& area : project.areas) {
        draw_links(project, *area, cards);
    }
}

std::size_t count_problems(Ui& ui) {
    const Project& project = ui.workspace().document().committed();
    return ui.editor->problems.of(project).size() + missing_art(project).size() +
           file_problems(ui).size();
}

void draw_problems_panel(Ui& ui) {
    const Project project = ui.workspace().document().committed();
    title("Problems");
    if (count_problems(ui) == 0) {
        hint("None. A missing or buried spawn, an exit to nowhere, a path through terrain or "
             "missing art would be listed here.");
    }
    for (const std::string& problem : file_problems(ui)) {
        paragraph(problem, theme::caution, kit().small);
    }
    const TightRows tight;
    for (const ProjectPath& path : missing_art(project)) {
        if (list_row(path.path + " is missing", {"Show where it is now"},
                     {icon::warning, theme::caution, "Locate…", theme::accent})) {
            browse_for_missing_art(ui, path);
        }
    }
    std::optional<Id> area;
    int number = 0;
    for (const Problem& problem : std::vector(ui.editor->problems.of(project))) {
        if (std::exchange(area, problem.where.area) != problem.where.area) {
            heading(*area ? (*find_area(project, *area))->name : "Enemies and weapons");
        }
        const Identified identified({static_cast<std::uint64_t>(++number)});
        if (wrapped_row(problem.text, {"Click to go there"}, icon::warning, theme::caution)) {
            go_to_problem(ui, problem);
        }
    }
}

} // namespace ghostline
