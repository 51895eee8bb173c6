#include "panels/panels.h"
#include "widgets/panes.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

namespace ghostline {

void draw_history_panel(Workspace& workspace, Commands& commands, std::size_t& scrolled_to) {
    const Document& document = workspace.document();
    std::vector<std::string> labels = document.step_labels();
    labels.insert(labels.begin(), "Opened");
    const std::size_t done = document.steps_done();
    heading("History");
    const TightRows tight;
    scrolling("steps", 0, [&] {
        if (std::exchange(scrolled_to, done) != done) {
            ImGui::SetScrollY(ImGui::GetFrameHeight() * static_cast<float>(done + 2) -
                              ImGui::GetWindowHeight());
        }
        ImGuiListClipper rows;
        rows.Begin(static_cast<int>(labels.size()), ImGui::GetFrameHeight());
        while (rows.Step()) {
            for (auto step = static_cast<std::size_t>(rows.DisplayStart);
                 step < static_cast<std::size_t>(rows.DisplayEnd); ++step) {
                const IdScope id_scope({step});
                if (list_row(labels[step], {"Undo or redo to just after this"},
                             {.is_selected = step == done, .is_dim = step > done})) {
                    commands.later([&workspace, step] { workspace.go_to_step(step); });
                }
            }
        }
    });
}

} // namespace ghostline
