// Every problem of the project, beside the Overview.
#include "base/text.h"
#include "panels/badge.h"
#include "panels/overview.h"
#include "panels/problem_row.h"
#include "shell/file_actions.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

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

void draw_problems(Ui& ui, const std::string& title, const std::vector<Verdict>& verdicts,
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
            ui.deferred.emplace_back([problem](Ui& later) { go_to_problem(later, problem); });
        }
        ImGui::Indent(px(26));
        if (!problem.missing_image.path.empty() &&
            button("Locate…", {"Show where it is now"}, {icon::folder})) {
            browse_for_missing_art(ui, problem.missing_image);
        }
        draw_problem_buttons(ui, problem);
        ImGui::Unindent(px(26));
    }
}

} // namespace

std::size_t count_problems(Ui& ui) {
    return problems_in(problems_of(ui)).size() + file_problems(ui).size();
}

void draw_problems_panel(Ui& ui) {
    const Project project = ui.workspace().document().committed();
    const RouteFinder& finder = ui.editor->ghosts.finder;
    title("Problems");
    if (!finder.is_on) {
        hint("Routes are not checked while Find routes as I edit is off.");
    } else if (finder.checks().busy()) {
        hint("Still checking. More may turn up.");
    } else if (count_problems(ui) == 0) {
        hint("None. Whatever ghostline check would fail or warn of is listed here.");
    }
    for (const std::string& problem : file_problems(ui)) {
        paragraph(problem, theme::caution, fonts().small);
    }
    const ProjectCheck& check = problems_of(ui);
    draw_problems(ui, "The whole game", check.game, true);
    for (const AreaCheck& area : check.areas) {
        const IdScope id_scope(area.area);
        draw_problems(ui,
                      (*find_area(project, area.area))->name + (area.is_draft ? " (a draft)" : ""),
                      area.verdicts, !area.is_draft);
    }
}

} // namespace ghostline
