// The bar over the world, with its verdict, and the panel beside it.
#include "base/text.h"
#include "common/problems.h"
#include "document/area_edits.h"
#include "document/field_edits.h"
#include "document/world_edits.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/panes.h"
#include "widgets/text.h"
#include "world/world_page.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::size_t most_listed = 12;

std::pair<std::string, Badge> world_verdict(const WorldPage& page) {
    if (!page.finder.is_on) {
        return {"The route finder is off", {}};
    }
    if (!page.is_report_current()) {
        return {"Playing through the world…", {icon::waiting}};
    }
    if (page.navigator.world.run) {
        return {fmt::format("The sequence break: {}", format_seconds(page.run()->ticks())),
                badge_of(Severity::failure)};
    }
    const Verdict& ending = page.finder.checks().game()->game.front();
    if (!ending.ok()) {
        return {sentence_of(ending), badge_of(ending.severity)};
    }
    const Playthrough* run = page.run();
    const bool is_guessed =
        std::ranges::any_of(page.workspace.project().areas,
                            [](const Shared<Area>& area) { return !area->doubts.empty(); });
    const std::string words =
        run != nullptr && run->outcome == Outcome::found
            ? fmt::format("Can be beaten: {} through {}", format_seconds(run->ticks()),
                          counted(run->parts.size(), "room"))
            : "Can be beaten " + ending.reason;
    return {words + (is_guessed ? ", if the import's guesses are right" : ""),
            badge_of(is_guessed ? Severity::warning : ending.severity)};
}

void draw_depth_choice(const WorldPage& page) {
    std::set<int> depths{page.navigator.world.depth};
    for (const Shared<Area>& area : page.workspace.project().areas) {
        depths.insert(area->place.value_or(WorldPlace{{}, *depths.begin()}).depth);
    }
    if (depths.size() < 2) {
        return;
    }
    ValueList<int> list;
    for (const int depth : depths) {
        list.add(depth, fmt::format("Depth {}", depth));
    }
    if (list.choose("Depth shown", page.navigator.world.depth,
                    {"Rooms at different depths lie over one another, and do not join"}, px(104))) {
        page.navigator.world.viewport = {};
    }
    ImGui::SameLine();
}

void draw_open_room(const WorldPage& page, const Project& project, const Area& room) {
    const Scope scope("Room");
    const IdScope id_scope(room.id);
    Workspace& workspace = page.workspace;
    title("Room");
    if (std::string name = room.name;
        text_field("Name", name, {"What players and commands call it"}, property("Name"))) {
        draft_area_name(workspace, name);
    }
    if (WorldPlace place = *room.place; !inspect(project, place).empty()) {
        draft_world_place(workspace, place);
        page.navigator.world.depth = place.depth;
    }
    if (AreaSettings settings = room.settings;
        !inspect_member(project, settings, &AreaSettings::camera).empty()) {
        change_settings(workspace, "camera", settings);
    }
    space(2);
    const float width = std::floor((free_width() - 2 * ImGui::GetStyle().ItemSpacing.x) / 3);
    if (button("Open", {"Paint it. A double click or zooming in does this too"},
               {.width = width})) {
        page.commands.later(
            [&navigator = page.navigator, id = room.id] { navigator.open_area(id); });
    }
    ImGui::SameLine();
    if (button("Take out", {"Keep it as an area by itself, outside the world"}, {.width = width})) {
        page.commands.later([&workspace] { take_out_of_world(workspace); });
    }
    ImGui::SameLine();
    const Disabled disabled(!can_delete_area(workspace));
    if (button("Delete", {"Delete this area from the project"}, {.width = width})) {
        page.commands.later([&workspace] { delete_area(workspace); });
    }
}

void draw_phases(const Project& project, const WorldReport& report) {
    std::vector<std::size_t> counts(report.phases.size() + 1);
    for (const Shared<Area>& area : project.areas) {
        const auto phase = report.phase_of.find(area->id);
        counts[phase != report.phase_of.end() ? phase->second : report.phases.size()] +=
            area->place ? 1 : 0;
    }
    heading("First reached");
    const TightRows tight;
    for (std::size_t phase = 0; phase < counts.size(); ++phase) {
        const bool is_never = phase == report.phases.size();
        if (counts[phase] > 0) {
            const std::string count = counted(counts[phase], "room");
            list_row(is_never ? "Never" : fmt::format("{} · {}", phase + 1, report.phases[phase]),
                     {"The least that a player can have picked up on first getting to these rooms"},
                     {.icon = icon::swatch,
                      .icon_color = is_never ? theme::pressed : phase_color(phase),
                      .detail = count});
        }
    }
}

void draw_one_ways(const WorldPage& page, const Project& project, const WorldReport& report) {
    std::vector<OneWay> listed = report.one_ways;
    std::ranges::stable_sort(listed, {}, &OneWay::has_way_round);
    listed.resize(std::min(listed.size(), most_listed));
    if (!listed.empty()) {
        space(6);
        heading(fmt::format("One way ({})", report.one_ways.size()));
    }
    const TightRows tight;
    for (const OneWay& each : listed) {
        const Area* from = find_record(project.areas, each.from);
        const Area* into = find_record(project.areas, each.into);
        const Opening* opening = into != nullptr ? find_opening(*into, each.opening) : nullptr;
        const IdScope id_scope(each.opening);
        if (from != nullptr && opening != nullptr &&
            list_row(fmt::format("{} to {}", from->name, into->name), {"Look at the opening"},
                     {.icon = icon::down,
                      .icon_color = each.has_way_round ? theme::caution : theme::danger,
                      .detail = each.has_way_round ? "A way round" : "No way back"})) {
            page.navigator.look_at_in_world(*into, opening->span.centre());
        }
    }
}

void draw_world_problems(const WorldPage& page, const Project& project) {
    std::vector<const Verdict*> problems = problems_in(problems_of(page.workspace, page.finder));
    std::erase_if(problems, [&](const Verdict* each) {
        const Area* area = find_record(project.areas, each->where.area);
        return each->subject != Claim::game && (area == nullptr || !area->place);
    });
    std::ranges::stable_sort(problems, {}, &Verdict::ok);
    if (!problems.empty()) {
        space(6);
        heading(fmt::format("Problems ({})", problems.size()));
    }
    std::uint64_t number = 0;
    for (const Verdict* problem :
         std::span(problems).first(std::min(problems.size(), most_listed))) {
        const IdScope id_scope({++number});
        const Badge badge = badge_of(problem->severity);
        if (wrapped_row(capitalised(describe(project, *problem)), {"Go there"}, badge.icon,
                        badge.color)) {
            page.commands.later(
                [&navigator = page.navigator, verdict = *problem] { navigator.go_to(verdict); });
        }
        if (problem->run) {
            ImGui::Indent(px(26));
            draw_problem_buttons(page.workspace, page.navigator, page.commands, *problem);
            ImGui::Unindent(px(26));
        }
    }
    if (problems.size() > most_listed) {
        hint("The Overview lists them all.");
    }
}

void draw_areas_outside(const WorldPage& page, const Project& project) {
    const Scope scope("Outside");
    bool has_heading = false;
    for (const Shared<Area>& area : project.areas) {
        if (area->place) {
            continue;
        }
        if (!std::exchange(has_heading, true)) {
            space(6);
            heading("Not in the world");
        }
        const IdScope id_scope(area->id);
        if (list_row(area->name, {"Put it in the world, to the right of the chosen room"},
                     {.icon = icon::add})) {
            page.commands.later(
                [&workspace = page.workspace, &world = page.navigator.world, id = area->id] {
                    place_in_world(workspace, id, world.depth);
                    world.viewport = {};
                });
        }
    }
}

} // namespace

void draw_world_bar(const WorldPage& page) {
    draw_depth_choice(page);
    const bool shows_break = page.navigator.world.run.has_value();
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float buttons =
        button_width("Watch", true) + gap + (shows_break ? button_width("Whole game") + gap : 0);
    const auto [words, badge] = world_verdict(page);
    const RectF rect = reserve(std::max(px(40), free_width() - buttons));
    ink::centred_text({rect.x + px(10), rect.centre().y}, badge.icon, badge.color);
    ink::fitted_text({rect.x + px(26), rect.y, rect.width - px(26), rect.height}, words,
                     badge.color, fonts().bold);
    record_text(words, rect);
    ImGui::SameLine();
    if (shows_break && button("Whole game", {"Show the run to the end again"})) {
        page.navigator.world.run.reset();
    }
    ImGui::SameLine();
    const Disabled disabled(!page.commands.actions.is_available(page.commands.actions["watch"]));
    if (button("Watch", {"See the ghost play it", page.commands.shortcut("watch")},
               {icon::ghost})) {
        page.commands.trigger("watch");
    }
}

void draw_world_panel(const WorldPage& page) {
    const Project project = page.workspace.project();
    const Area open = page.workspace.area();
    scrolling("world", 0, [&] {
        if (open.place) {
            draw_open_room(page, project, open);
            space(6);
        } else {
            title("World");
            hint(
                "Rooms that touch are joined wherever both edges are open, and the hero walks from "
                "one into the next. Drag on empty space to draw a new room.");
        }
        if (const WorldReport* report = page.report();
            report != nullptr && !report->phases.empty()) {
            draw_phases(project, *report);
            draw_one_ways(page, project, *report);
        }
        draw_world_problems(page, project);
        draw_areas_outside(page, project);
    });
}

} // namespace ghostline
