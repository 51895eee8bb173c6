#include "routes/routes.h"
#include "widgets/icons.h"
#include "widgets/ink.h"

#include <fmt/core.h>

namespace ghostline {

void draw_playtest_bar(Playtest& playtest, Commands& commands) {
    const Action& pause = commands.actions["pause"];
    const Tip tip{playtest.is_paused() ? "Go on from this moment"
                                       : "Pause, and edit the level around the hero",
                  shown_shortcut(pause)};
    if (button(playtest.is_paused() ? "Continue" : "Pause", tip,
               {.icon = playtest.is_paused() ? icon::play : icon::pause,
                .width = px(112),
                .is_on = playtest.is_paused()})) {
        commands.trigger(pause.id);
    }
    for (const char* id : {"step_back", "step_on"}) {
        ImGui::SameLine();
        action_icon(commands, id);
    }
    ImGui::SameLine(0, px(10));
    static const std::array<Choice, 3> speeds{
        {{"1×", "Full speed"}, {"½", "Half speed"}, {"¼", "Quarter speed"}}};
    int slowness = rounded(-std::log2(playtest.speed));
    segmented(speeds, slowness, px(120));
    playtest.speed = 1.0 / (1 << slowness);
    for (const char* id : {"hitboxes", "inputs"}) {
        ImGui::SameLine();
        action_button(commands, id);
    }
    ImGui::SameLine(0, px(12));
    ImGui::Dummy({std::max(1.0F, ImGui::GetContentRegionAvail().x), ImGui::GetFrameHeight()});
    const std::string rewind = fmt::format("Hold {} to rewind.", commands.shortcut("rewind"));
    ink::fitted_text(
        item_rect(),
        playtest.is_paused()
            ? fmt::format("Tick {}. Edit freely. {}", playtest.screen().game().state().tick, rewind)
            : rewind,
        theme::quiet, fonts().small);
}

} // namespace ghostline
