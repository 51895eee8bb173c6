// What the designer promises of the open area, and whether each promise holds.
#include "base/text.h"
#include "checks/promises.h"
#include "common/problems.h"
#include "document/area_edits.h"
#include "document/field_edits.h"
#include "routes/routes.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// A claim with its badge, and under it what was found. `buttons` leaves room after the claim.
void draw_claim(std::string_view claim, Badge badge, int buttons) {
    const RectF rect = reserve(free_width() - icons_width(buttons) - px(theme::gap));
    ink::centred_text({rect.x + px(8), rect.centre().y}, badge.icon, badge.color);
    ink::fitted_text({rect.x + px(22), rect.y, rect.width - px(22), rect.height}, claim,
                     theme::text);
    record_text(claim, rect);
}

/// What was found, and what can be done about it.
void draw_reason(Workspace& workspace, Navigator& navigator, Commands& commands,
                 const Verdict& verdict) {
    hint(capitalised(verdict.reason) + ".",
         verdict.is_problem() ? badge_of(verdict.severity).color : theme::quiet);
    draw_problem_buttons(workspace, navigator, commands, verdict);
    if (!verdict.region.empty() && !verdict.is_problem() &&
        button("Stop accepting it", {"Count this trap as a failure again"})) {
        commands.later([&workspace, verdict] { stop_accepting(workspace, verdict); });
    }
}

void draw_promise(Workspace& workspace, const RouteFinder& finder, Navigator& navigator,
                  Commands& commands, const Project& project, const Promise& promise,
                  std::size_t index) {
    const Latest<AreaCheck> check = finder.checks().area(workspace.area().id);
    const Verdict* verdict = check.is_current() ? check->find(Claim::promise, index) : nullptr;
    const Scope scope(fmt::format("Promise {}", index + 1));
    draw_claim(describe(project, workspace.area(), promise),
               verdict != nullptr ? badge_of(verdict->severity) : Badge{icon::waiting}, 1);
    ImGui::SameLine();
    if (icon_button("Remove", icon::remove, {"Withdraw this promise"})) {
        remove_promise(workspace, index);
        return;
    }
    ImGui::Indent(px(22));
    Promise edited = promise;
    if (!inspect(project, edited).empty()) {
        change_promise(workspace, index, edited);
    }
    if (verdict == nullptr) {
        hint(check.is_searching ? "Checking…" : "Not checked.");
    } else {
        draw_reason(workspace, navigator, commands, *verdict);
    }
    ImGui::Unindent(px(22));
    space(4);
}

/// A time limit starts from what the fastest ghost does now, with some room.
Promise new_promise(const RouteFinder& finder, PromiseKind kind) {
    constexpr int step = ticks_per_second / 2;
    const Latest<FoundGhost>& fastest = finder.found(RouteStyle::fast);
    if (fastest && fastest->finding.found()) {
        if (auto* under = std::get_if<FastestUnder>(&kind)) {
            under->ticks =
                std::min(limits::route_ticks, (fastest->finding.ticks() * 5 / 4 / step + 1) * step);
        } else if (auto* not_under = std::get_if<FastestNotUnder>(&kind)) {
            not_under->ticks =
                std::clamp(fastest->finding.ticks() * 3 / 4 / step * step, 1, limits::route_ticks);
        }
    }
    return {kind};
}

void draw_add_promise(Workspace& workspace, const RouteFinder& finder) {
    const std::vector<PromiseKind> kinds = every_kind<PromiseKind>();
    const auto choices = choices_of(kinds, [](const PromiseKind& kind) {
        return Choice{label_of(kind_of(kind)),
                      std::visit([](const auto& each) { return each.about; }, kind)};
    });
    if (int chosen = -1; dropdown("Add a promise", choices, chosen,
                                  {"Have the route finder hold this area to something"})) {
        add_promise(workspace, new_promise(finder, kinds[chosen]));
    }
}

/// What is checked without being promised: the layout, the kept routes and the ways out.
void draw_other_checks(Workspace& workspace, Navigator& navigator, Commands& commands,
                       const Latest<AreaCheck>& check) {
    std::uint64_t number = 0;
    for (const Verdict& verdict : check ? std::span(check->verdicts) : std::span<const Verdict>{}) {
        if (verdict.subject == Claim::promise) {
            continue;
        }
        if (number++ == 0) {
            space(8);
            heading("Also checked");
        }
        const IdScope id_scope({number});
        draw_claim(verdict.claim,
                   check.is_stale ? Badge{icon::waiting} : badge_of(verdict.severity), 0);
        ImGui::Indent(px(22));
        check.is_stale ? hint("Checking…") : draw_reason(workspace, navigator, commands, verdict);
        ImGui::Unindent(px(22));
    }
}

/// One that an earlier area has taught is ticked, and cannot be changed here.
template <class Lesson>
void draw_lesson(Workspace& workspace, const std::string& label, std::string_view help,
                 Lesson lesson, Flags<Lesson> taught, bool is_earlier) {
    bool teaches = is_earlier || taught.has(lesson);
    const Disabled disabled(is_earlier);
    if (checkbox(label, teaches, {is_earlier ? "Every way here has taught this already" : help})) {
        set_taught(workspace, lesson, teaches);
    }
    ImGui::SameLine(0, px(12));
}

void draw_lessons(Workspace& workspace, const RouteFinder& finder, const Area& area) {
    constexpr std::array<std::string_view, 3> techniques{
        "Jumping out of a slide, which keeps its speed",
        "Jumping out of a slide just past a ledge, which adds a boost",
        "Climbing a single wall, by dashing back to it after each wall jump"};
    const Lessons earlier = finder.taught_earlier();
    const Moveset moveset = area.settings.moveset;
    heading("Teaches");
    hint("The casual ghost always has jump and wall jump. From here on it may also use:");
    for (const Ability ability : {Ability::dash, Ability::slide, Ability::double_jump}) {
        if (abilities_of(moveset).has(ability)) {
            draw_lesson(workspace, ability_label(ability, moveset),
                        "A newcomer is expected to use this here", ability, area.teaches,
                        earlier.abilities.has(ability));
        }
    }
    ImGui::NewLine();
    for (const Technique technique : values_of<Technique>()) {
        if (abilities_in(technique).without(abilities_of(moveset)).empty()) {
            draw_lesson(workspace, label_of(name_of(technique)),
                        techniques[static_cast<std::size_t>(technique)], technique, area.techniques,
                        earlier.techniques.has(technique));
        }
    }
    ImGui::NewLine();
}

} // namespace

void draw_promises_panel(Workspace& workspace, const RouteFinder& finder, Navigator& navigator,
                         Commands& commands) {
    const Project project = workspace.project();
    const Area area = workspace.area();
    const IdScope id_scope(area.id);
    title("Promises");
    if (area.promises.empty()) {
        hint("Say what must stay true of this area. It is checked after every edit, and by "
             "ghostline check in your game's CI.");
    }
    for (std::size_t index = 0; index < area.promises.size(); ++index) {
        draw_promise(workspace, finder, navigator, commands, project, area.promises[index], index);
    }
    draw_add_promise(workspace, finder);

    space(8);
    draw_lessons(workspace, finder, area);
    draw_other_checks(workspace, navigator, commands, finder.checks().area(area.id));
}

} // namespace ghostline
