// The Overview: every area with its links, and every problem beside them.
#include "base/text.h"
#include "common/problems.h"
#include "project/project_pages.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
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

Card draw_card(const Workspace& workspace, const RouteFinder& finder, Navigator& navigator,
               Painter& painter, Thumbnails& thumbnails, const Shared<Area>& area,
               std::size_t position, Vec2 size) {
    const IdScope id_scope(area->id);
    if (blank_button(area->name, {"Open this area"}, static_cast<float>(size.x),
                     area->id == workspace.area().id, static_cast<float>(size.y))) {
        navigator.open_area(area->id);
    }
    const RectF box = item_rect();
    const RectF heading{box.x + px(10), box.y + px(4), box.width - px(44), px(24)};
    const Badge badge = badge_of(*area, finder.checks());
    ink::fitted_text(
        heading,
        fmt::format("{}   {}{}", position + 1, area->name, area->is_draft ? "  (a draft)" : ""),
        area->is_draft ? theme::quiet : theme::text, fonts().bold);
    ink::centred_text({box.right() - px(18), heading.centre().y}, badge.icon, badge.color);

    const RectF room = RectF{box.x, box.y + px(24), box.width, box.height - px(24)}.grown(-px(10));
    const Thumbnail& thumbnail = thumbnail_of(workspace, painter, thumbnails, area,
                                              {rounded(room.width), rounded(room.height)});
    const Vec2 corner =
        to_real(rounded(room.centre() - to_real(to_point(thumbnail.view.size)) / 2.0));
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
            ink::text(from + Vec2{-px(10), -px(22)}, "End", theme::accent, fonts().small);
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

/// Green only when all that `check` asks is known to hold.
std::pair<Badge, std::string> game_verdict(const Latest<ProjectCheck>& check) {
    if (!check.is_current()) {
        return {{icon::waiting},
                check.is_searching ? "Playing through the game…" : "The game is not checked."};
    }
    if (!check->is_game_ok()) {
        return {badge_of(Severity::failure),
                sentence_of(*std::ranges::find_if_not(check->game, &Verdict::ok)) + "."};
    }
    if (const auto failing = std::ranges::count_if(check->areas, std::not_fn(&AreaCheck::ok));
        failing > 0) {
        return {badge_of(Severity::failure),
                fmt::format("The game has a way to its end, but the check fails in {}.",
                            counted(failing, "area"))};
    }
    if (check.is_searching) {
        return {{icon::waiting}, "The game has a way to its end. Checking its areas…"};
    }
    return {badge_of(Severity::pass),
            "The game can be finished, " + check->game.front().reason + "."};
}

void draw_game_verdict(const RouteFinder& finder) {
    const auto [badge, words] = game_verdict(finder.checks().game());
    space(2);
    text(badge.icon, badge.color);
    ImGui::SameLine(0, px(8));
    paragraph(words, theme::text, fonts().bold);
    space(2);
}

void draw_problems(Workspace& workspace, Navigator& navigator, Commands& commands,
                   const std::string& title, const std::vector<Verdict>& verdicts,
                   bool is_counted) {
    bool has_heading = false;
    std::uint64_t number = 0;
    for (const Verdict& problem : verdicts) {
        if (!problem.is_problem()) {
            continue;
        }
        if (!std::exchange(has_heading, true)) {
            heading(title);
        }
        const IdScope id_scope({++number});
        const Badge badge = badge_of(problem.severity);
        if (wrapped_row(sentence_of(problem), {"Click to go there"}, badge.icon,
                        is_counted ? badge.color : theme::quiet)) {
            commands.later([&navigator, problem] { navigator.go_to(problem); });
        }
        ImGui::Indent(px(26));
        if (!problem.missing_image.path.empty() &&
            button("Locate…", {"Show where it is now"}, {icon::folder})) {
            browse_for_missing_art(workspace, commands, problem.missing_image);
        }
        draw_problem_buttons(workspace, navigator, commands, problem);
        ImGui::Unindent(px(26));
    }
}

} // namespace

void draw_overview(const Workspace& workspace, const RouteFinder& finder, Navigator& navigator,
                   Painter& painter, Thumbnails& thumbnails) {
    const Project& project = workspace.project();
    draw_game_verdict(finder);
    const float gap = px(28);
    const float room = free_width();
    const auto columns = static_cast<std::size_t>(std::max(1.0F, room / (px(340) + gap)));
    // In steps, so that dragging a splitter does not draw every thumbnail again for each pixel.
    const double width = px(20) * std::floor((room / static_cast<float>(columns) - gap) / px(20));
    std::map<Id, Card> cards;
    for (std::size_t position = 0; position < project.areas.size(); ++position) {
        position % columns == 0 ? space(position == 0 ? 4 : 24) : ImGui::SameLine(0, gap);
        cards[project.areas[position]->id] =
            draw_card(workspace, finder, navigator, painter, thumbnails, project.areas[position],
                      position, {std::max(80.0, width), std::floor(0.56 * width) + px(34)});
    }
    for (const Shared<Area>& area : project.areas) {
        if (!area->is_draft) {
            draw_links(project, *area, cards);
        }
    }
}

std::size_t count_problems(const Workspace& workspace, const RouteFinder& finder,
                           const std::vector<std::string>& bad_files) {
    return problems_in(problems_of(workspace, finder)).size() + bad_files.size();
}

void draw_problems_panel(Workspace& workspace, const RouteFinder& finder, Navigator& navigator,
                         Commands& commands, const std::vector<std::string>& bad_files) {
    const Project project = workspace.document().committed();
    title("Problems");
    if (!finder.is_on) {
        hint("Routes are not checked while Find routes as I edit is off.");
    } else if (finder.checks().busy()) {
        hint("Still checking. More may turn up.");
    } else if (count_problems(workspace, finder, bad_files) == 0) {
        hint("None. Whatever ghostline check would fail or warn of is listed here.");
    }
    for (const std::string& problem : bad_files) {
        hint(problem, theme::caution);
    }
    const ProjectCheck& check = problems_of(workspace, finder);
    draw_problems(workspace, navigator, commands, "The whole game", check.game, true);
    for (const AreaCheck& area : check.areas) {
        const IdScope id_scope(area.area);
        draw_problems(workspace, navigator, commands,
                      (*find_area(project, area.area))->name + (area.is_draft ? " (a draft)" : ""),
                      area.verdicts, !area.is_draft);
    }
}

void browse_for_missing_art(Workspace& workspace, Commands& commands, const ProjectPath& image) {
    const auto take = [&, image](const std::filesystem::path& file) {
        or_explain(commands, "That image could not be read", [&] {
            commands.toasts.add(fmt::format("Found {}. Save to put them in the project.",
                                            counted(locate_art(workspace, image, file), "image")));
        });
    };
    browse(commands, workspace,
           {.title = "Locate " + image.path,
            .verb = "Use it",
            .is_choice = is_sheet_file,
            .help = "Other missing images are looked for beside it."},
           take);
}

} // namespace ghostline
