#include "cli/area_options.h"

#include "base/error.h"
#include "base/text.h"
#include "body/body.h"
#include "dispatch/import.h"
#include "game/game.h"
#include "rooms/area_choice.h"
#include "rooms/staging.h"

#include <fmt/core.h>

namespace ghostline::cli {
namespace {

Ref<Loadout> loadout_named(const Project& project, const std::string& name) {
    std::vector<std::string> known;
    for (const Shared<Loadout>& loadout : project.loadouts) {
        if (lowercase(loadout->name) == lowercase(name)) {
            return {loadout->id};
        }
        known.push_back(in_quotes(loadout->name));
    }
    throw Error(fmt::format("no loadout is called {}; the project has {}", in_quotes(name),
                            known.empty() ? "none" : join(known, ", ")));
}

/// No loadout adds to them.
void give_exactly(Abilities abilities, Project& project, AreaSettings& settings, Output& output) {
    settings.abilities = abilities;
    for (Shared<Loadout>& loadout : project.loadouts) {
        if (loadout->id == settings.loadout.id) {
            loadout.edit().upgrades.abilities = {};
        }
    }
    for (const std::string& name : names_in(abilities.without(abilities_of(settings.moveset)))) {
        output.warn(fmt::format("--moves: {} does nothing in {}", name, name_of(settings.moveset)));
    }
}

ChosenArea choose_hero(const HeroOptions& options, Output& output) {
    ChosenArea chosen = choose_area(options, output);
    Area& area = chosen.area.edit();
    if (options.moveset) {
        choose_moveset(*options.moveset, area.settings);
    }
    if (options.loadout) {
        area.settings.loadout =
            within("--loadout", [&] { return loadout_named(chosen.project, *options.loadout); });
    }
    if (options.moves) {
        give_exactly(parse_moves(*options.moves), chosen.project, area.settings, output);
    }
    return chosen;
}

void check_playable(const AreaOptions& options, const Area& area) {
    if (first_entity<Spawn>(area) == nullptr && !is_room(area)) {
        throw Error(options.project, no_spawn_message(area));
    }
}

void move_spawn(const Project& project, Area& area, Point feet) {
    if (is_in_wall(compile(project, area), feet)) {
        throw Error("--start",
                    fmt::format("a hero whose feet are at {},{} is inside a wall", feet.x, feet.y));
    }
    if (const Entity* spawn = first_entity<Spawn>(area)) {
        edit_entity(area, spawn->id).position = feet;
    } else {
        add_entity(area, {IdSource(0).next(), feet, Spawn{}});
    }
}

} // namespace

void AreaOptions::describe(Parser& command) {
    command.required("PROJECT", project, project_help);
    command.optional("--area", area, "The area's name");
}

void ScenarioOptions::describe(Parser& command) {
    AreaOptions::describe(command);
    command.number("--seed", seed, 0, limits::seeds,
                   "Decides optional entities and jitter, and in play the map");
    command.optional("--from", from,
                     "In a room, the door or opening to come in by, such as left, or spawn");
    command.optional("--to", to, "In a room, the door or opening to leave by, or exit");
}

void HeroOptions::describe(Parser& command) {
    ScenarioOptions::describe(command);
    command.optional("--moveset", moveset, moveset_help("The moveset, in place of the area's own"));
    command.optional("--loadout", loadout, "A loadout's name, in place of the area's own");
    command.optional("--moves", moves,
                     "Exactly the abilities that the player has, such as jump,dash");
}

void StartOptions::describe(Parser& command) {
    HeroOptions::describe(command);
    command.optional("--start", start, "X,Y: where the feet start, in place of the spawn");
}

std::string moveset_help(std::string_view start) {
    constexpr auto movesets = names_of(Moveset{});
    return fmt::format("{}: {}", start,
                       join(std::vector<std::string>(movesets.begin(), movesets.end()), ", "));
}

void choose_moveset(const std::string& name, AreaSettings& settings) {
    const Moveset moveset =
        within("--moveset", [&] { return parse_name<Moveset>(lowercase(name)); });
    if (std::exchange(settings.moveset, moveset) != moveset) {
        settings.abilities = usual_abilities(moveset);
    }
}

Abilities parse_moves(const std::string& list) {
    Abilities abilities;
    for (const std::string_view name : split(list, ", ")) {
        abilities.set(within("--moves", [&] { return parse_name<Ability>(lowercase(name)); }));
    }
    return abilities;
}

void warn_of_doubts(const Area& area, Output& output) {
    if (!area.doubts.empty()) {
        output.warn(fmt::format("in {}, the answer rests on {}", in_quotes(area.name),
                                describe(area.doubts)));
    }
}

Point parse_position(const std::string& option, const std::string& text) {
    std::vector<int> numbers;
    const std::vector<std::string_view> parts = split(text, ",");
    for (const std::string_view part : parts) {
        if (const auto number =
                parse_number<double>(trimmed(part), -coordinate_limit, coordinate_limit)) {
            numbers.push_back(rounded(*number));
        }
    }
    if (parts.size() != 2 || numbers.size() != 2) {
        throw Error(option, fmt::format("expected X,Y in pixels, such as 96,160, found {}",
                                        in_quotes(text)));
    }
    return {numbers[0], numbers[1]};
}

ChosenArea choose_area(const AreaOptions& options, Output& output) {
    const OpenedProject opened = open_or_import(options.project);
    for (const std::string& warning : opened.warnings) {
        output.warn(warning);
    }
    const Project& project = opened.project;
    const Shared<Area> area = within(options.project, [&] {
        return options.area ? area_named(project, *options.area) : project.areas.front();
    });
    return {project, area, source_files(opened.folder, opened.imported_files),
            opened.link ? lost_levels(*opened.link) : std::vector<std::string>{}};
}

ChosenArea choose_playable_area(const HeroOptions& options, Output& output) {
    ChosenArea chosen = choose_hero(options, output);
    check_playable(options, *chosen.area);
    return chosen;
}

Scenario choose_scenario(const ScenarioOptions& options, const Area& area) {
    Scenario scenario{.variant = options.seed > 0 ? variant_for(area, options.seed) : Variant{}};
    if (!options.from && !options.to) {
        return scenario;
    }
    std::vector<std::string> known;
    for (const Trip trip : trips_of(area)) {
        known.push_back(lowercase(describe(area, trip)));
        if ((!options.from || known.back().starts_with(lowercase(*options.from) + " to ")) &&
            (!options.to || known.back().ends_with(" to " + lowercase(*options.to)))) {
            scenario.trip = trip;
            return scenario;
        }
    }
    throw Error(options.project,
                fmt::format("the area {} has no such trip; it has: {}", in_quotes(area.name),
                            known.empty() ? "none" : join(known, ", ")));
}

ChosenArea choose_staged_area(const StartOptions& options, Output& output) {
    ChosenArea chosen = choose_hero(options, output);
    chosen.area = staged(chosen.project, *chosen.area, choose_scenario(options, *chosen.area));
    if (options.start) {
        move_spawn(chosen.project, chosen.area.edit(), parse_position("--start", *options.start));
    }
    check_playable(options, *chosen.area);
    return chosen;
}

} // namespace ghostline::cli
