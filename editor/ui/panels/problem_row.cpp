#include "panels/problem_row.h"

#include "base/text.h"
#include "document/check_edits.h"
#include "fights/fights.h"
#include "panels/badge.h"
#include "rooms/rooms.h"
#include "widgets/ink.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::string_view ghost_button = "Show the ghost";

std::string fix_label(const Ui& ui, const Verdict& problem) {
    const Shared<Area>* area = find_area(ui.workspace().project(), problem.where.area);
    return problem.fix && area != nullptr ? describe(*problem.fix, (*area)->settings.moveset) : "";
}

bool has_ghost(const Verdict& verdict) {
    return verdict.witness && (verdict.is_problem() || verdict.subject == Claim::trap);
}

std::string ghost_name(Claim subject) {
    switch (subject) {
    case Claim::promise:
        return "Against the promise";
    case Claim::trap:
        return "Into the trap";
    case Claim::checkpoint:
        return "From the checkpoint";
    default:
        return "Closest approach";
    }
}

/// Puts the run among the attempts, and plays it.
void show_witness(Ui& ui, const Verdict& verdict) {
    Workspace& workspace = ui.workspace();
    workspace.show_area(verdict.where.area);
    ui.panes.page = Page::level;
    const Witness& witness = *verdict.witness;
    const auto& [scenario, shut_doors, carried] = witness.circumstances;
    const Shared<Stage> stage = compile(workspace.project(), workspace.area(), witness);
    look_at_scenario(ui, scenario, "the variant that fails");
    if (!stage->spawn) {
        return;
    }
    Ghosts& ghosts = ui.editor->ghosts;
    ghosts.selected =
        ghosts.show_found({workspace.area().id, witness.start, witness.inputs,
                           replay(*stage, *stage->spawn, witness.inputs), stage, carried, scenario},
                          ghost_name(verdict.subject));
    ui.view.ghosts = true;
    ui.editor->playhead.go_to(0);
    if (!ui.editor->playhead.is_running()) {
        ui.editor->playhead.toggle();
    }
}

/// Why a ghost has no route, in the shape of a problem. The fastest comes first, as its reason
/// holds for the casual one too.
std::optional<Verdict> ghost_advice(const Ui& ui) {
    for (const RouteStyle style : {RouteStyle::fast, RouteStyle::casual}) {
        const Latest<FoundGhost>& ghost = ui.editor->ghosts.finder.found(style);
        if (ghost.is_current() && !ghost.is_searching && !ghost->advice.why.empty()) {
            return Verdict{.severity = Severity::warning,
                           .reason = fmt::format("no {}route: {}",
                                                 style == RouteStyle::casual ? "casual " : "",
                                                 ghost->advice.why),
                           .where = {.area = ui.workspace().area().id},
                           .fix = ghost->advice.fix};
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<const Verdict*> failures_in(const ProjectCheck& check, Id area) {
    std::vector<const Verdict*> failures = problems_in(check);
    std::erase_if(failures,
                  [&](const Verdict* each) { return each->ok() || each->where.area != area; });
    std::ranges::stable_sort(failures, {}, [](const Verdict* each) {
        return std::tuple(each->subject == Claim::game, each->subject == Claim::route,
                          each->subject == Claim::promise);
    });
    return failures;
}

const ProjectCheck& problems_of(Ui& ui) {
    return ui.editor->ghosts.finder.problems(ui.workspace().document().committed());
}

std::string sentence_of(const Verdict& problem) {
    return capitalised(describe(problem));
}

void go_to_problem(Ui& ui, const Verdict& problem) {
    if (!problem.where.area && !problem.where.definition) {
        return;
    }
    go_to(ui, problem.where);
    if (problem.subject != Claim::layout && !problem.where.entity) {
        ui.panes.tab = problem.subject == Claim::route ? SideTab::ghosts : SideTab::promises;
    }
    if (problem.witness) {
        look_at_scenario(ui, problem.witness->circumstances.scenario, "the variant that fails");
    }
    if (problem.place) {
        ui.editor->viewport().look_at(to_real(*problem.place),
                                      std::max(2.0, std::round(2.0 * ui_scale())));
    }
}

void draw_problem_buttons(Ui& ui, const Verdict& problem) {
    const std::string fix = fix_label(ui, problem);
    if (!fix.empty() && button(fix, {"Make this change. It is one step of undo"}, {icon::repair})) {
        ui.deferred.emplace_back([area = problem.where.area, fix = *problem.fix](Ui& later) {
            apply_fix(later.workspace(), area, fix);
        });
    }
    if (!has_ghost(problem)) {
        return;
    }
    const float right = ImGui::GetWindowPos().x + ImGui::GetWindowContentRegionMax().x;
    if (!fix.empty() &&
        item_rect().right() + px(theme::gap) + button_width(ghost_button, true) <= right) {
        ImGui::SameLine(0, px(theme::gap));
    }
    if (button(ghost_button, {"Watch the run that shows it"}, {icon::ghost})) {
        ui.deferred.emplace_back([problem](Ui& later) { show_witness(later, problem); });
    }
}

float problem_buttons_width(const Ui& ui, const Verdict& problem) {
    const std::string fix = fix_label(ui, problem);
    return (fix.empty() ? 0 : button_width(fix, true) + px(theme::gap)) +
           (has_ghost(problem) ? button_width(ghost_button, true) + px(theme::gap) : 0);
}

void draw_problem_banner(Ui& ui, const CanvasFrame& canvas) {
    if (ui.editor->playtest.has_game() || ui.editor->tools.gesture() != nullptr) {
        return;
    }
    const std::vector<const Verdict*> failures =
        failures_in(problems_of(ui), ui.workspace().area().id);
    const std::optional<Verdict> problem = failures.empty() ? ghost_advice(ui) : *failures.front();
    if (!problem) {
        return;
    }
    const std::string words =
        sentence_of(*problem) +
        (failures.size() > 1 ? fmt::format("  (and {} more)", failures.size() - 1) : "");
    const Badge badge = badge_of(problem->severity);
    const float buttons = problem_buttons_width(ui, *problem);
    // It leaves the corner to the minimap.
    const double room = std::max<double>(canvas.rect.width - px(236) - buttons - px(44), px(160));
    const ImVec2 size = ImGui::CalcTextSize(words.data(), words.data() + words.size(), false,
                                            static_cast<float>(room));
    const double height = std::max(size.y, ImGui::GetFrameHeight()) + px(10);
    const RectF plate =
        to_real(enclosing({canvas.rect.x + px(8), canvas.rect.bottom() - height - px(8),
                           size.x + buttons + px(46), height}));
    pane("Problem", plate, PaneStyle::bare, [&] {
        ink::fill(plate, theme::popup);
        ink::fill({plate.x, plate.y, px(3), plate.height}, badge.color);
        ink::centred_text({plate.x + px(19), plate.centre().y}, badge.icon, badge.color);
        ImGui::SetCursorPos({px(34), static_cast<float>(plate.height - size.y) / 2});
        ImGui::PushTextWrapPos(px(35) + size.x);
        text(words);
        ImGui::PopTextWrapPos();
        ImGui::SetCursorPos(
            {size.x + px(44), static_cast<float>(plate.height - ImGui::GetFrameHeight()) / 2});
        draw_problem_buttons(ui, *problem);
        ImGui::Dummy({});
    });
}

} // namespace ghostline
