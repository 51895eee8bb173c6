#include "importing/import_dialog.h"

#include "importing/import_panes.h"
#include "tscn/game_folder.h"
#include "widgets/panes.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

using Accept = std::function<void(const OpenedProject&)>;

void draw_import_notes(const ImportReview& review) {
    const OpenedProject* result = review.result();
    if (result != nullptr && result->warnings.empty()) {
        hint("Everything is carried over.");
    }
    for (const std::string& warning :
         result != nullptr ? result->warnings : std::vector<std::string>{}) {
        hint(warning + ".");
    }
}

void draw_import_tabs(ImportPanes& panes) {
    const OpenedProject* result = panes.review.result();
    const auto doubts =
        std::ranges::count_if(panes.review.draft().subjects, [](const Subject& each) {
            return each.count > 0 && each.guess.is_doubtful;
        });
    const std::array<Choice, 3> tabs{
        {{"Guesses", "What each thing is to the hero", static_cast<std::size_t>(doubts)},
         {"Hero", "The hero's size and moves, and the level's edges"},
         {"Notes", "What could not be carried over",
          result != nullptr ? result->warnings.size() : 0}}};
    space(4);
    segmented(tabs, panes.tab);
    scrolling("tab", 0, [&] {
        if (panes.tab == ImportTab::guesses) {
            draw_import_guesses(panes);
        } else if (panes.tab == ImportTab::hero) {
            draw_import_hero(panes);
        } else {
            draw_import_notes(panes.review);
        }
    });
}

void import_column(const char* name, ImVec2 size, const std::function<void()>& contents) {
    const Scope scope(name);
    ImGui::BeginChild(name, size, {},
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    contents();
    ImGui::EndChild();
}

bool draw_import_dialog(Commands& commands, const std::shared_ptr<ImportPanes>& panes,
                        const Accept& accept) {
    const float height = std::min(px(680), ImGui::GetIO().DisplaySize.y - px(160));
    import_column("Side", {px(330), height}, [&] { draw_import_tabs(*panes); });
    ImGui::SameLine(0, px(14));
    import_column("Level", {free_width(), height}, [&] { draw_import_canvas(*panes); });
    panes->review.update_ghosts();

    const auto copy = [panes, accept] {
        const OpenedProject& result = *panes->review.result();
        accept({.project = result.project, .imported_files = result.imported_files});
    };
    const auto link = [&commands, panes, accept] {
        or_explain(commands, "The link file could not be written", [&] {
            panes->review.import().save_link();
            OpenedProject linked = panes->review.import().result();
            linked.warnings.clear();
            accept(linked);
        });
    };
    const bool is_sound = panes->review.result() != nullptr;
    hint("Import makes a project of your own. Keep linked follows the file, and saves your choices "
         "beside it. The file itself is never changed.");
    return answer_buttons(commands, {{"Cancel"},
                                     {"Keep linked", Emphasis::normal, link, is_sound},
                                     {"Import", Emphasis::primary, copy, is_sound}});
}

} // namespace

void offer_import(Commands& commands, const std::filesystem::path& file, const Accept& accept) {
    or_explain(commands, "That could not be imported", [&] {
        const auto panes = std::make_shared<ImportPanes>(file);
        commands.dialogs.open(
            {"Import " + (file.filename() == tscn::project_file ? panes->review.draft().project.name
                                                                : file.filename().string()),
             1500,
             [&commands, panes, accept] { return draw_import_dialog(commands, panes, accept); },
             [panes] { return panes->review.is_busy(); }});
    });
}

} // namespace ghostline
