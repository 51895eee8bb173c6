// The bars beside the canvas: the verdict on the area, its scenario and, in play, the testing
// controls.
#include "importing/real_game.h"
#include "routes/routes.h"
#include "widgets/fields.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

#include <numbers>

namespace ghostline {
namespace {

void draw_spinner(Vec2 centre) {
    std::array<Vec2, 10> arc;
    for (std::size_t index = 0; index < arc.size(); ++index) {
        const double angle =
            7 * ImGui::GetTime() + 1.4 * std::numbers::pi * static_cast<double>(index) / arc.size();
        arc[index] = centre + Vec2{std::cos(angle), std::sin(angle)} * px(5);
    }
    ink::polyline(arc, theme::quiet, px(1.6F));
}

/// A piece of the ghost's own line, so that the bar is also the key to the two on the canvas.
void draw_line_sample(Vec2 start, RouteStyle style) {
    if (style == RouteStyle::fast) {
        ink::fill({start.x - px(2), start.y - px(1.5F), px(20), px(3)}, theme::text, px(2));
        return;
    }
    for (int dot = 0; dot < 3; ++dot) {
        ink::disc(start + Vec2{dot * px(8.0F), 0}, px(2), theme::text);
    }
}

/// Red only once nothing more can change it. `ghost` is the one on the canvas.
ShownAnswer answer_of(const RouteFinder& finder, RouteStyle style, const Ghost* ghost) {
    const Latest<FoundGhost>& latest = finder.found(style);
    if (ghost != nullptr && !ghost->is_approach()) {
        return {format_seconds(ghost->trace.ticks()), theme::good.faded(latest.is_stale ? 0.4 : 1)};
    }
    // Until the game has been played through, the hero may turn out to bring an upgrade.
    const Latest<ProjectCheck>& game = finder.checks().game();
    if (!latest.is_current() || latest.is_searching || (!game.is_current() && game.is_searching)) {
        return {"Searching…", theme::quiet};
    }
    if (latest->finding.outcome == Outcome::needs_fight) {
        return {"Depends on a fight", theme::caution};
    }
    return {label_of(describe(latest->finding)), theme::danger};
}

ShownAnswer qualified_answer_of(const Ghosts& ghosts, RouteStyle style) {
    const std::shared_ptr<const Ghost> shown = ghosts.find(key_of(style));
    const ShownAnswer answer = answer_of(ghosts.finder, style, shown.get());
    const std::optional<bool> arrives = shown ? ghosts.is_confirmed(*shown) : std::nullopt;
    if (answer.color == theme::good && arrives) {
        return *arrives ? ShownAnswer{fmt::format("{} {}", answer.words, icon::passed), theme::good}
                        : in_doubt(answer);
    }
    const bool is_given = answer.color != theme::quiet && !ghosts.finder.found(style).is_stale;
    return is_given && !ghosts.stages().area()->doubts.empty() ? in_doubt(answer) : answer;
}

std::string explain_answer(const RouteFinder& finder, RouteStyle style, bool is_sure) {
    const Latest<FoundGhost>& latest = finder.found(style);
    if (latest && (latest->finding.is_fought || latest->finding.outcome == Outcome::needs_fight)) {
        return label_of(describe(latest->finding));
    }
    const bool may_be_missed =
        latest && latest->finding.outcome == Outcome::not_found && !finder.is_harder();
    return fmt::format(
        "{}{}{}", is_sure ? "The level can be beaten in this time. " : "",
        style == RouteStyle::casual
            ? "A newcomer's way: only what has been taught, time to react, and every press "
              "allowed to be 3 ticks early or late"
            : "The quickest way found, with every move and perfect timing",
        may_be_missed ? ". A narrow one can be missed: try Ask > Search harder" : "");
}

void draw_answer(const Ghosts& ghosts, Navigator& navigator, RouteStyle style, float most_width) {
    const bool is_casual = style == RouteStyle::casual;
    const std::string_view name = is_casual ? "Casual" : "Fastest";
    const Latest<FoundGhost>& latest = ghosts.finder.found(style);
    const auto [answer, color] = qualified_answer_of(ghosts, style);
    // Where there is little room the answer comes first, and the line says whose it is.
    const bool is_named = most_width >= px(170);
    const double answer_left = px(40) + (is_named ? ink::measure(name).x + px(8) : 0);
    const double answer_width = std::max<double>(ink::measure(answer, fonts().bold).x, px(76));
    const float width =
        std::min(most_width, static_cast<float>(answer_left + answer_width) + px(30));

    const std::string tip = explain_answer(ghosts.finder, style, color == theme::good);
    if (blank_button(name, {tip}, width, ghosts.selected == key_of(style))) {
        if (const auto ghost = ghosts.find(key_of(style))) {
            navigator.toggle_ghost(*ghost);
        }
    }
    const RectF rect = item_rect();
    draw_line_sample({rect.x + px(12), rect.centre().y}, style);
    ink::fitted_text(rect.moved({px(40), 0}), is_named ? name : "", theme::text);
    const RectF place{rect.x + answer_left, rect.y, rect.width - answer_left - px(26), rect.height};
    ink::fitted_text(place, answer, color, fonts().bold);
    record_text(fmt::format("{}/{}", name, answer), place);
    if (latest.is_searching) {
        draw_spinner({rect.right() - px(14), rect.centre().y});
    }
    ImGui::SameLine();
}

void draw_ask_button(const Workspace& workspace, Ghosts& ghosts, Commands& commands,
                     bool is_labelled) {
    const bool is_asking = ghosts.query(workspace.area().id) != Query{};
    const Tip tip{"Choose where the ghosts start, pass and end, or have them search harder"};
    const bool opens = is_labelled
                           ? button("Ask", tip, {icon::target, Emphasis::normal, 0, is_asking})
                           : icon_button("Ask", icon::target, tip, is_asking);
    popup_menu("ask", opens, [&] {
        action_menu_items(
            commands, {"ask_start", "ask_goal", "ask_via", "ask_avoid", "ask_nothing", "harder"});
    });
}

void draw_reach_abilities(const Workspace& workspace, RouteFinder& finder) {
    Abilities& abilities = *finder.reach_abilities;
    const bool opens = icon_button("Reach abilities", icon::expanded,
                                   {"Choose the abilities that the reach map allows"});
    popup_menu("abilities", opens, [&] {
        const Scope scope("Reach with");
        heading("Reach with");
        for (const Ability ability : values_of<Ability>()) {
            const Moveset moveset = workspace.area().settings.moveset;
            if (!moves_of(moveset).has(ability)) {
                continue;
            }
            bool has = abilities.has(ability);
            checkbox(ability_label(ability, moveset), has, {"Whether the player may use this"});
            abilities.set(ability, has);
        }
    });
}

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

ShownAnswer in_doubt(const ShownAnswer& answer) {
    return {answer.words + "?", theme::caution};
}

void draw_verdict_bar(const Workspace& workspace, Ghosts& ghosts, Navigator& navigator,
                      Commands& commands) {
    const bool is_roomy = free_width() > px(880);
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float labelled = button_width("Reach map", true) + button_width("Jump guide", true) +
                           button_width("Ask", true) + 2 * gap;
    const bool has_game = comes_from_godot(workspace.area());
    const float game =
        !has_game ? 0 : gap + (is_roomy ? button_width("Your game…", true) : icons_width(1));
    const float toggles = (is_roomy ? labelled : icons_width(3)) + game +
                          (ghosts.finder.reach_abilities ? icons_width(1) + gap : 0);

    const Latest<FoundGhost>& fastest = ghosts.finder.found(RouteStyle::fast);
    const Outcome outcome = fastest.is_current() ? fastest->finding.outcome : Outcome::found;
    if (!ghosts.finder.is_on) {
        action_button(commands, "finder");
    } else if (outcome == Outcome::no_exit && is_room(workspace.area())) {
        ImGui::AlignTextToFramePadding();
        text("A dead end: with one way in and no exit, there is no trip to find.", theme::quiet);
    } else if (workspace.area().is_prefab) {
        ImGui::AlignTextToFramePadding();
        text("A prefab is judged in the areas that have it.", theme::quiet);
    } else if (outcome == Outcome::no_spawn && workspace.area().place) {
        ImGui::AlignTextToFramePadding();
        text("No way in yet: erase the wall on both sides of an edge.", theme::caution);
    } else if (outcome == Outcome::no_spawn || outcome == Outcome::no_exit) {
        ImGui::AlignTextToFramePadding();
        text(fmt::format("{}  This area has no {}. Place one to see whether it can be beaten.",
                         icon::warning, outcome == Outcome::no_spawn ? "spawn" : "exit"),
             theme::caution);
    } else {
        const float room = std::floor((free_width() - toggles) / 2 - 2 * gap);
        draw_answer(ghosts, navigator, RouteStyle::casual, room);
        draw_answer(ghosts, navigator, RouteStyle::fast, room);
    }

    const auto toggle = [&](std::string_view id) {
        is_roomy ? action_button(commands, id) : action_icon(commands, id);
    };
    align_right(toggles);
    if (has_game) {
        toggle("your_game");
        ImGui::SameLine();
    }
    draw_ask_button(workspace, ghosts, commands, is_roomy);
    ImGui::SameLine();
    toggle("reach");
    if (ghosts.finder.reach_abilities) {
        ImGui::SameLine();
        draw_reach_abilities(workspace, ghosts.finder);
    }
    ImGui::SameLine();
    toggle("guide");
}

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
    ImGui::Dummy({std::max(1.0F, free_width()), row_height()});
    const std::string rewind = fmt::format("Hold {} to rewind.", commands.shortcut("rewind"));
    ink::fitted_text(
        item_rect(),
        playtest.is_paused()
            ? fmt::format("Tick {}. Edit freely. {}", playtest.screen().game().state().tick, rewind)
            : rewind,
        theme::quiet, fonts().small);
}

bool has_scenarios(const Workspace& workspace, const RouteFinder& finder) {
    const Area& area = workspace.area();
    return !workspace.project().loadouts.empty() || is_room(area) || varies(area) ||
           finder.shows_matrix;
}

void draw_scenario_bar(const Workspace& workspace, Ghosts& ghosts, Commands& commands) {
    ScenarioChoice& choice = ghosts.scenario_choice(workspace.area().id);
    const float matrix = button_width("Matrix", true);
    const float room = free_width() - matrix - px(theme::gap);
    const bool is_crowded = !workspace.project().loadouts.empty() || varies(workspace.area());
    const float width = std::min(px(160), std::floor(room / (is_crowded ? 3.4F : 1.1F)));
    draw_trip_choice(workspace, choice, width);
    draw_loadout_choice(workspace, choice, width);
    draw_seed_control(workspace, choice, commands, room);
    ImGui::SameLine();
    ImGui::Dummy({0, 0});
    align_right(matrix);
    action_button(commands, "matrix");
}

} // namespace ghostline
