// Every problem of the project, beside the Overview.
#include "base/text.h"
#include "common/problems.h"
#include "project/file_dialogs.h"
#include "project/project_pages.h"
#include "storage/art_watcher.h"
#include "storage/folder_watcher.h"
#include "widgets/icons.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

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
        paragraph(problem, theme::caution, fonts().small);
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

std::vector<std::string> file_problems(const Workspace& workspace, const ArtWatcher& art,
                                       const FolderWatcher& files) {
    const Project& project = workspace.project();
    std::vector<std::string> problems{files.problem()};
    for (const auto& [path, image] : *project.images) {
        problems.push_back(image->is_missing ? "" : art.problem_with(path));
    }
    std::erase(problems, "");
    return problems;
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
            .help = "Other missing images are looked for beside it.",
            .then = take});
}

} // namespace ghostline
