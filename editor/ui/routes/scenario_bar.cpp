#include "routes/routes.h"
#include "widgets/fields.h"
#include "widgets/ink.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

ScenarioChoice& scenario_choice_of(const Workspace& workspace, Ghosts& ghosts) {
    return ghosts.scenario_choice(workspace.area().id);
}

void draw_trip_choice(const Workspace& workspace, Ghosts& ghosts, float width) {
    const Area& area = workspace.area();
    const std::vector<Trip> trips = trips_of(area);
    if (!is_room(area) || trips.empty()) {
        return;
    }
    std::vector<Choice> choices;
    std::ranges::transform(trips, std::back_inserter(choices),
                           [&](Trip trip) { return Choice{describe(area, trip)}; });
    Trip& trip = scenario_choice_of(workspace, ghosts).chosen.trip;
    int chosen =
        static_cast<int>(std::ranges::find(trips, trip_or_first(area, trip)) - trips.begin());
    if (dropdown("Trip", choices, chosen,
                 {"The way through the room that the ghosts take, and that you play"}, width)) {
        trip = trips[chosen];
    }
    ImGui::SameLine();
}

void draw_loadout_choice(const Workspace& workspace, Ghosts& ghosts, float width) {
    const std::vector<Shared<Loadout>>& loadouts = workspace.project().loadouts;
    if (loadouts.empty()) {
        return;
    }
    Ref<Loadout>& viewed = scenario_choice_of(workspace, ghosts).chosen.loadout;
    std::vector<Choice> choices{{"The area's loadout"}};
    int chosen = 0;
    for (const Shared<Loadout>& loadout : loadouts) {
        chosen = loadout->id == viewed.id ? static_cast<int>(choices.size()) : chosen;
        choices.push_back({loadout->name});
    }
    if (dropdown("Loadout", choices, chosen,
                 {"The upgrades that the ghosts have, and that you play with"}, width)) {
        viewed.id = chosen > 0 ? loadouts[chosen - 1]->id : Id{};
    }
    ImGui::SameLine();
}

void draw_seed_control(const Workspace& workspace, Ghosts& ghosts, Commands& commands, float room) {
    if (!varies(workspace.area())) {
        return;
    }
    ScenarioChoice& choice = scenario_choice_of(workspace, ghosts);
    ImGui::Dummy({px(6), 1});
    ImGui::SameLine();
    action_icon(commands, "previous_seed");
    ImGui::SameLine();
    if (int seed = choice.seed;
        number_field("Seed", seed,
                     {.help = "The seed of the variant that is shown. 0 is the area as drawn",
                      .min = 0,
                      .max = limits::seeds},
                     px(54))) {
        choice.set_seed(seed);
    }
    ImGui::SameLine();
    action_icon(commands, "next_seed");
    ImGui::SameLine();
    ImGui::Dummy({std::max(1.0F, room - ImGui::GetCursorPosX()), ImGui::GetFrameHeight()});
    const bool is_chosen = choice.seed == 0 && !choice.chosen.variant.empty();
    const std::string name = choice.seed > 0 ? "Seed " + std::to_string(choice.seed)
                             : is_chosen     ? label_of(choice.variant_name)
                                             : "As drawn";
    ink::fitted_text(item_rect(), name, is_chosen ? theme::caution : theme::quiet);
    record_text(name, item_rect());
}

} // namespace

bool has_scenarios(const Workspace& workspace, const RouteFinder& finder) {
    const Area& area = workspace.area();
    return !workspace.project().loadouts.empty() || is_room(area) || varies(area) ||
           finder.shows_matrix;
}

void draw_scenario_bar(const Workspace& workspace, Ghosts& ghosts, Commands& commands) {
    const float matrix = button_width("Matrix", true);
    const float room = ImGui::GetContentRegionAvail().x - matrix - px(theme::gap);
    const float width = std::min(px(160), std::floor(room / 3.4F));
    draw_trip_choice(workspace, ghosts, width);
    draw_loadout_choice(workspace, ghosts, width);
    draw_seed_control(workspace, ghosts, commands, room);
    ImGui::SameLine();
    ImGui::Dummy({0, 0});
    align_right(matrix);
    action_button(commands, "matrix");
}

} // namespace ghostline
