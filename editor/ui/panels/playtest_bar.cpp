#include "panels/panels.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {

void draw_playtest_bar(Ui& ui) {
    Playtest& playtest = ui.editor->playtest;
    const Action& pause = ui.actions["pause"];
    const Tip tip{playtest.is_paused() ? "Go on from this moment"
                                       : "Pause, and edit the level around the hero",
                  shown_shortcut(pause)};
    if (button(playtest.is_paused() ? "Continue" : "Pause", tip,
               {.icon = playtest.is_paused() ? icon::play : icon::pause,
                .width = px(112),
                .is_on = playtest.is_paused()})) {
        trigger(ui, pause.id);
    }
    for (const char* id : {"step_back", "step_on"}) {
        ImGui::SameLine();
        action_icon(ui, id);
    }
    ImGui::SameLine(0, px(10));
    static const std::array<Choice, 3> speeds{
        {{"1×", "Full speed"}, {"½", "Half speed"}, {"¼", "Quarter speed"}}};
    int slowness = rounded(-std::log2(playtest.speed));
    segmented(speeds, slowness, px(120));
    playtest.speed = 1.0 / (1 << slowness);
    for (const char* id : {"hitboxes", "inputs"}) {
        ImGui::SameLine();
        action_button(ui, id);
    }
    ImGui::SameLine(0, px(12));
    ImGui::Dummy({std::max(1.0F, ImGui::GetContentRegionAvail().x), ImGui::GetFrameHeight()});
    const std::string rewind =
        fmt::format("Hold {} to rewind.", shown_shortcut(ui.actions["rewind"]));
    ink::fitted_text(
        item_rect(),
        playtest.is_paused()
            ? fmt::format("Tick {}. Edit freely. {}", playtest.screen().game().state().tick, rewind)
            : rewind,
        theme::quiet, fonts().small);
}

} // namespace ghostline
