#include "rooms/rooms.h"
#include "shell/play_actions.h"
#include "widgets/fields.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

ScenarioChoice& scenario_choice_of(Ui& ui) {
    return ui.editor->ghosts.scenario_choice(ui.workspace().area().id);
}

void draw_trip_choice(Ui& ui, float width) {
    const Area& area = ui.workspace().area();
    const std::vector<Trip> trips = trips_of(area);
    if (!is_room(area) || trips.empty()) {
        return;
    }
    std::vector<Choice> choices;
    std::ranges::transform(trips, std::back_inserter(choices),
                           [&](Trip trip) { return Choice{describe(area, trip)}; });
    Trip& trip = scenario_choice_of(ui).chosen.trip;
    int chosen =
        static_cast<int>(std::ranges::find(trips, trip_or_first(area, trip)) - trips.begin());
    if (dropdown("Trip", choices, chosen,
                 {"The way through the room that the ghosts take, and that you play"}, width)) {
        trip = trips[chosen];
    }
    ImGui::SameLine();
}

void draw_loadout_choice(Ui& ui, float width) {
    const std::vector<Shared<Loadout>>& loadouts = ui.workspace().project().loadouts;
    if (loadouts.empty()) {
        return;
    }
    Ref<Loadout>& viewed = scenario_choice_of(ui).chosen.loadout;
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

void draw_seed_control(Ui& ui, float room) {
    if (!varies(ui.workspace().area())) {
        return;
    }
    ScenarioChoice& choice = scenario_choice_of(ui);
    ImGui::Dummy({px(6), 1});
    ImGui::SameLine();
    action_icon(ui, "previous_seed");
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
    action_icon(ui, "next_seed");
    ImGui::SameLine();
    ImGui::Dummy({std::max(1.0F, room - ImGui::GetCursorPosX()), ImGui::GetFrameHeight()});
    const bool is_chosen = choice.seed == 0 && !choice.chosen.variant.empty();
    const std::string name = choice.seed > 0 ? "Seed " + std::to_string(choice.seed)
                             : is_chosen     ? label_of(choice.variant_name)
                                             : "As drawn";
    ink::fitted_text(item_rect(), name, is_chosen ? theme::caution : theme::quiet);
    record_text(name, item_rect());
}

Action seed_action(std::string id, std::string label, std::string_view icon, std::string key,
                   int by) {
    return {.id = std::move(id),
            .label = std::move(label),
            .icon = icon,
            .shortcuts = {std::move(key)},
            .run =
                [by](Ui& ui) {
                    scenario_choice_of(ui).set_seed(
                        std::clamp(scenario_choice_of(ui).seed + by, 0, limits::seeds));
                },
            .enabled = [](const Ui& ui) { return varies(ui.workspace().area()); },
            .repeats = true};
}

} // namespace

bool has_scenarios(const Ui& ui) {
    const Area& area = ui.workspace().area();
    return !ui.workspace().project().loadouts.empty() || is_room(area) || varies(area) ||
           ui.editor->ghosts.finder.shows_matrix;
}

void draw_scenario_bar(Ui& ui) {
    const float matrix = button_width("Matrix", true);
    const float room = ImGui::GetContentRegionAvail().x - matrix - px(theme::gap);
    const float width = std::min(px(160), std::floor(room / 3.4F));
    draw_trip_choice(ui, width);
    draw_loadout_choice(ui, width);
    draw_seed_control(ui, room);
    ImGui::SameLine();
    ImGui::Dummy({0, 0});
    align_right(matrix);
    action_button(ui, "matrix");
}

void look_at_scenario(Ui& ui, const Scenario& scenario, std::string variant_name) {
    if (scenario_choice_of(ui).scenario_in(ui.workspace().area()) != scenario) {
        scenario_choice_of(ui) = {scenario, 0, std::move(variant_name)};
    }
}

void add_room_actions(Actions& actions) {
    actions.add_group(
        "Routes", {toggle_action(
                       {"matrix", "Matrix", icon::matrix, {"Ctrl+M"}},
                       [](auto& ui) -> auto& { return ui.editor->ghosts.finder.shows_matrix; }),
                   seed_action("previous_seed", "Previous variant", icon::back, "Ctrl+Shift+V", -1),
                   seed_action("next_seed", "Next variant", icon::on_to, "V", 1)});
}

} // namespace ghostline
