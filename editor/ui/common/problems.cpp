#include "common/problems.h"

#include "base/text.h"
#include "checks/layout.h"
#include "document/area_edits.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::string_view ghost_button = "Show the ghost";

std::string fix_label(const Workspace& workspace, const Verdict& problem) {
    const Shared<Area>* area = find_area(workspace.project(), problem.where.area);
    return problem.fix && area != nullptr ? describe(*problem.fix, (*area)->settings.moveset) : "";
}

bool has_ghost(const Verdict& verdict) {
    return (verdict.witness || verdict.run) &&
           (verdict.is_problem() || verdict.subject == Claim::trap);
}

/// Why a ghost has no route, in the shape of a problem. The fastest comes first, as its reason
/// holds for the casual one too.
std::optional<Verdict> ghost_advice(const Workspace& workspace, const RouteFinder& finder) {
    for (const RouteStyle style : {RouteStyle::fast, RouteStyle::casual}) {
        const Latest<FoundGhost>& ghost = finder.found(style);
        if (ghost.is_current() && !ghost.is_searching && !ghost->advice.why.empty()) {
            return Verdict{.severity = Severity::warning,
                           .reason = fmt::format("no {}route: {}",
                                                 style == RouteStyle::casual ? "casual " : "",
                                                 ghost->advice.why),
                           .where = {.area = workspace.area().id},
                           .fix = ghost->advice.fix};
        }
    }
    return std::nullopt;
}

float problem_buttons_width(const Workspace& workspace, const Verdict& problem) {
    const std::string fix = fix_label(workspace, problem);
    return (fix.empty() ? 0 : button_width(fix, true) + px(theme::gap)) +
           (has_ghost(problem) ? button_width(ghost_button, true) + px(theme::gap) : 0);
}

/// A way to replace an import's guess with the truth.
struct Offer {
    const char* label;
    const char* tip;
    std::string_view icon;
    const char* action;
};

/// With a hero who is only a guess, that comes before whatever else seems wrong.
std::optional<Offer> offer_for(const Workspace& workspace, const Verdict& problem) {
    if (std::ranges::count(workspace.area().doubts, DoubtTopic::hero, &Doubt::topic) > 0) {
        return Offer{"Learn your hero…",
                     "This hero is a guess. Play your game for half a minute, and the ghosts will "
                     "move as its hero does",
                     icon::plug, "your_game"};
    }
    if (workspace.link() != nullptr && problem.fix == Fix{ConfirmGuesses{}}) {
        return Offer{"Correct it…", "Open the import again, and say what it really is",
                     icon::target, "correct_import"};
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

const ProjectCheck& problems_of(const Workspace& workspace, const RouteFinder& finder) {
    return finder.problems(workspace.document().committed());
}

std::string sentence_of(const Verdict& problem) {
    return capitalised(describe(problem));
}

void draw_problem_buttons(Workspace& workspace, Navigator& navigator, Commands& commands,
                          const Verdict& problem) {
    const std::string fix = fix_label(workspace, problem);
    if (!fix.empty() && button(fix, {"Make this change. It is one step of undo"}, {icon::repair})) {
        commands.later([&workspace, area = problem.where.area, fix = *problem.fix] {
            apply_fix(workspace, area, fix);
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
        commands.later([&navigator, problem] { navigator.show_witness(problem); });
    }
}

void draw_problem_banner(Workspace& workspace, const RouteFinder& finder, Navigator& navigator,
                         Commands& commands, const CanvasFrame& canvas) {
    const std::vector<const Verdict*> failures =
        failures_in(problems_of(workspace, finder), workspace.area().id);
    std::optional<Verdict> problem =
        failures.empty() ? ghost_advice(workspace, finder) : *failures.front();
    problem = problem ? problem : doubt_problem(workspace.area());
    if (!problem) {
        return;
    }
    const std::string words =
        sentence_of(*problem) +
        (failures.size() > 1 ? fmt::format("  (and {} more)", failures.size() - 1) : "");
    const Badge badge = badge_of(problem->severity);
    const std::optional<Offer> offer = offer_for(workspace, *problem);
    const float buttons = problem_buttons_width(workspace, *problem) +
                          (offer ? button_width(offer->label, true) + px(theme::gap) : 0);
    // It leaves the corner to the minimap, unless that would squeeze the words into a column.
    const double all_room = canvas.rect.width - px(18) - buttons - px(44);
    const auto room =
        std::max<double>({all_room - px(218), std::min<double>(all_room, px(340)), px(160)});
    const ImVec2 size = ImGui::CalcTextSize(words.data(), words.data() + words.size(), false,
                                            static_cast<float>(room));
    const double height = std::max(size.y, row_height()) + px(10);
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
        ImGui::SetCursorPos({size.x + px(44), static_cast<float>(plate.height - row_height()) / 2});
        if (offer) {
            if (button(offer->label, {offer->tip}, {offer->icon, Emphasis::primary})) {
                commands.trigger(offer->action);
            }
            ImGui::SameLine(0, px(theme::gap));
        }
        draw_problem_buttons(workspace, navigator, commands, *problem);
        ImGui::Dummy({});
    });
}

Badge badge_of(Severity severity) {
    constexpr std::array badges{Badge{icon::passed, theme::good},
                                Badge{icon::warning, theme::caution},
                                Badge{icon::failed, theme::danger}};
    return badges[static_cast<std::size_t>(severity)];
}

Badge badge_of(const Area& area, const CheckJobs& checks) {
    const Latest<AreaCheck> check = checks.area(area.id);
    if (area.is_draft) {
        return {icon::rename};
    }
    Severity worst = Severity::pass;
    const auto weigh = [&](const std::vector<Verdict>& verdicts, bool are_its_own) {
        for (const Verdict& each : verdicts) {
            if (are_its_own || each.where.area == area.id) {
                worst = std::max(worst, each.severity);
            }
        }
    };
    if (checks.game().is_current()) {
        weigh(checks.game()->game, false);
    }
    if (check.is_current()) {
        weigh(check->verdicts, true);
    }
    const bool is_settled =
        worst == Severity::failure || (check.is_current() && !check->is_partial);
    return is_settled ? badge_of(worst) : Badge{check.is_searching ? icon::waiting : ""};
}

Color window_color(const TimingWindow& window) {
    if (is_tight(window)) {
        return theme::danger;
    }
    return window.is_forgiving() ? theme::good : theme::caution;
}

} // namespace ghostline
