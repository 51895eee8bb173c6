#include "routes/routes.h"
#include "widgets/fields.h"
#include "widgets/ink.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

void draw_trip_choice(const Workspace& workspace, ScenarioChoice& choice, float width) {
    const Area& area = workspace.area();
    const std::vector<Trip> trips = trips_of(area);
    if (!is_room(area) || trips.empty()) {
        return;
    }
    ValueList<Trip> list;
    for (const Trip trip : trips) {
        list.add(trip, describe(area, trip));
    }
    if (Trip trip = trip_or_first(area, choice.chosen.trip);
        list.choose("Trip", trip,
                    {"The way through the room that the ghosts take, and that you play"}, width)) {
        choice.chosen.trip = trip;
    }
    ImGui::SameLine();
}

void draw_loadout_choice(const Workspace& workspace, ScenarioChoice& choice, float width) {
    const std::vector<Shared<Loadout>>& loadouts = workspace.project().loadouts;
    if (loadouts.empty()) {
        return;
    }
    ValueList<Id> list;
    list.add({}, "The area's loadout");
    for (const Shared<Loadout>& loadout : loadouts) {
        list.add(loadout->id, loadout->name);
    }
    list.choose("Loadout", choice.chosen.loadout.id,
                {"The upgrades that the ghosts have, and that you play with"}, width);
    ImGui::SameLine();
}

void draw_seed_control(const Workspace& workspace, ScenarioChoice& choice, Commands& commands,
                       float room) {
    if (!varies(workspace.area())) {
        return;
    }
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
    ImGui::Dummy({std::max(1.0F, room - ImGui::GetCursorPosX()), row_height()});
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
    ScenarioChoice& choice = ghosts.scenario_choice(workspace.area().id);
    const float matrix = button_width("Matrix", true);
    const float room = free_width() - matrix - px(theme::gap);
    const float width = std::min(px(160), std::floor(room / 3.4F));
    draw_trip_choice(workspace, choice, width);
    draw_loadout_choice(workspace, choice, width);
    draw_seed_control(workspace, choice, commands, room);
    ImGui::SameLine();
    ImGui::Dummy({0, 0});
    align_right(matrix);
    action_button(commands, "matrix");
}

} // namespace ghostline
