// What the designer promises of the open area, and whether each promise holds.
#include "panels/badge.h"
#include "panels/panels.h"
#include "rooms/rooms.h"
#include "search/promises.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// A claim with its badge, and under it what was found. `buttons` leaves room after the claim.
void draw_claim(std::string_view claim, Badge badge, int buttons) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x - icons_width(buttons) - px(theme::gap),
                  ImGui::GetFrameHeight()});
    const RectF rect = item_rect();
    ink::centred_text({rect.x + px(8), rect.centre().y}, badge.icon, badge.color);
    ink::fitted_text({rect.x + px(22), rect.y, rect.width - px(22), rect.height}, claim,
                     theme::text);
    record_text(claim, rect);
}

void draw_reason(const Verdict& verdict) {
    const std::string sentence =
        label_of(verdict.reason.substr(0, 1)) + verdict.reason.substr(1) + ".";
    paragraph(sentence, verdict.ok ? theme::quiet : theme::danger, kit().small);
}

/// Shows the run that settled a promise among the attempts.
void show_witness(Ui& ui, const Verdict& verdict) {
    const Workspace& workspace = ui.workspace();
    const Shared<Stage> stage = compile(workspace.project(), workspace.area(), *verdict.witness);
    look_at_scenario(ui, verdict.witness->scenario, "the variant that fails");
    if (stage->spawn) {
        const Inputs& inputs = verdict.witness->inputs;
        Ghosts& ghosts = ui.editor->ghosts;
        ghosts.selected = ghosts.show_found({workspace.area().id,
                                             {},
                                             inputs,
                                             replay(*stage, *stage->spawn, inputs),
                                             stage,
                                             {},
                                             verdict.witness->scenario},
                                            "Against the promise");
    }
}

void draw_promise(Ui& ui, const Project& project, const Promise& promise, std::size_t index) {
    Workspace& workspace = ui.workspace();
    const Latest<AreaCheck> check = ui.editor->finder.check(workspace.area().id);
    const Verdict* verdict =
        check && !check.is_stale ? check->find(Claim::promise, index) : nullptr;
    const Scope scope(fmt::format("Promise {}", index + 1));
    draw_claim(describe(project, workspace.area(), promise),
               verdict != nullptr ? badge_of(verdict->ok, false) : Badge{icon::waiting}, 1);
    ImGui::SameLine();
    if (icon_button("Remove", icon::remove, {"Withdraw this promise"})) {
        workspace.edit_area("Remove promise", [&](Area& area) {
            area.promises.erase(area.promises.begin() + static_cast<std::ptrdiff_t>(index));
        });
        return;
    }
    ImGui::Indent(px(22));
    Promise edited = promise;
    if (!inspect(project, edited).empty()) {
        workspace.adjust_area("Change promise", [&](Area& area) { area.promises[index] = edited; });
    }
    if (verdict == nullptr) {
        hint(check.is_searching ? "Checking…" : "Not checked.");
    } else {
        draw_reason(*verdict);
        if (!verdict->ok && verdict->witness &&
            button("Show the ghost", {"See the run that breaks this promise"}, {icon::ghost})) {
            show_witness(ui, *verdict);
        }
    }
    ImGui::Unindent(px(22));
    space(4);
}

/// A time limit starts from what the fastest ghost does now, with some room.
Promise new_promise(const Ui& ui, PromiseKind kind) {
    constexpr int step = ticks_per_second / 2;
    const Latest<FoundGhost>& fastest = ui.editor->finder.found(RouteStyle::fast);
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

void draw_add_promise(Ui& ui) {
    const std::vector<PromiseKind> kinds = every_kind<PromiseKind>();
    std::vector<Choice> choices;
    choices.reserve(kinds.size());
    for (const PromiseKind& kind : kinds) {
        choices.push_back({label_of(kind_of(kind)),
                           std::visit([](const auto& each) { return each.about; }, kind)});
    }
    if (int chosen = -1; dropdown("Add a promise", choices, chosen,
                                  {"Have the route finder hold this area to something"})) {
        ui.workspace().edit_area("Add promise", [&](Area& area) {
            area.promises.push_back(new_promise(ui, kinds[chosen]));
        });
    }
}

/// What is checked without being promised: the spawn, the exits and the kept routes.
void draw_other_checks(const Latest<AreaCheck>& check) {
    bool has_heading = false;
    for (const Verdict& verdict : check ? check->verdicts : std::vector<Verdict>{}) {
        if (verdict.subject == Claim::promise) {
            continue;
        }
        if (!std::exchange(has_heading, true)) {
            space(8);
            heading("Also checked");
        }
        draw_claim(verdict.claim,
                   check.is_stale ? Badge{icon::waiting} : badge_of(verdict.ok, false), 0);
        ImGui::Indent(px(22));
        check.is_stale ? hint("Checking…") : draw_reason(verdict);
        ImGui::Unindent(px(22));
    }
}

} // namespace

void draw_promises_panel(Ui& ui) {
    const Project project = ui.workspace().project();
    const Area area = ui.workspace().area();
    const Identified identified(area.id);
    title("Promises");
    if (area.promises.empty()) {
        hint("Say what must stay true of this area. It is checked after every edit, and by "
             "ghostline check in your game's CI.");
    }
    for (std::size_t index = 0; index < area.promises.size(); ++index) {
        draw_promise(ui, project, area.promises[index], index);
    }
    draw_add_promise(ui);

    space(8);
    heading("Teaches");
    hint("The casual ghost always has jump and wall jump. Here it may also use:");
    const Moveset moveset = area.settings.moveset;
    for (const Ability ability : {Ability::dash, Ability::slide, Ability::double_jump}) {
        if (!abilities_of(moveset).has(ability)) {
            continue;
        }
        if (bool teaches = area.teaches.has(ability);
            checkbox(ability_label(ability, moveset), teaches,
                     {"A newcomer is expected to use this here"})) {
            ui.workspace().edit_area("Change what the area teaches",
                                     [&](Area& next) { next.teaches.set(ability, teaches); });
        }
        ImGui::SameLine(0, px(12));
    }
    ImGui::NewLine();
    draw_other_checks(ui.editor->finder.check(area.id));
}

} // namespace ghostline
