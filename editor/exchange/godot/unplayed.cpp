#include "godot/unplayed.h"

#include "base/text.h"
#include "checks/tour.h"
#include "devices/kinds.h"
#include "game/game.h"
#include "rooms/area_choice.h"

#include <fmt/core.h>

#include <set>

namespace ghostline {
namespace {

constexpr Abilities fighting_abilities = attack_abilities | Abilities{Ability::stomp};

struct AreaLosses {
    std::set<std::string> names;
    /// Without the others an area is only easier.
    bool may_block = false;

    void add(bool is_used, std::string name, bool blocks) {
        if (is_used) {
            names.insert(std::move(name));
            may_block = may_block || blocks;
        }
    }
};

bool grants_fighting(const Entity& entity) {
    const auto* upgrade = std::get_if<Upgrade>(&entity.kind);
    return upgrade != nullptr && !(upgrade->given().abilities & fighting_abilities).empty();
}

bool takes_an_attack(const Entity& entity) {
    const auto* lever = std::get_if<Lever>(&entity.kind);
    const auto* block = std::get_if<Breakable>(&entity.kind);
    return (lever != nullptr && lever->yields_to != YieldsTo::touch) ||
           (block != nullptr && block->yields_to != YieldsTo::touch);
}

bool waits_for_a_signal(const Entity& entity) {
    const Lock* lock = lock_of(entity);
    return (lock != nullptr && lock->until == Until::signal) ||
           on_signal_of(entity) != OnSignal::nothing;
}

AreaLosses losses_of(const Project& project, const Area& area) {
    const Moveset moveset = area.settings.moveset;
    const Abilities abilities =
        area.settings.abilities | loadout_of(project, area).upgrades.abilities;
    AreaLosses losses;
    losses.add(!is_played_in_godot(moveset), fmt::format("the {} moveset", name_of(moveset)), true);
    losses.add(!area.waves.empty(), "waves", true);
    losses.add(!(abilities & fighting_abilities).empty(), "attacks", true);
    const bool has_enemies = first_entity<Enemy>(area) != nullptr;
    for_each_actor(project, area, [&](const Entity& entity, const Box&) {
        // A beaten enemy may be what sends the signal.
        losses.add(has_enemies, "enemies", waits_for_a_signal(entity));
        losses.add(is_one_of<Turret>(entity), "turrets", false);
        losses.add(is_one_of<Pickup>(entity), "pickups", false);
        losses.add(grants_fighting(entity), "attacks", true);
        losses.add(takes_an_attack(entity), "switches or blocks that take an attack", true);
    });
    return losses;
}

Project without_fights(Project project) {
    for (Shared<Loadout>& loadout : project.loadouts) {
        Abilities& abilities = loadout.edit().upgrades.abilities;
        abilities = abilities.without(fighting_abilities);
    }
    for (Shared<Area>& shared : project.areas) {
        Area& area = shared.edit();
        area.waves.clear();
        area.settings.abilities = area.settings.abilities.without(fighting_abilities);
        std::erase_if(area.entities.edit(), [](const Entity& entity) {
            return is_one_of<Enemy, Turret, Pickup>(entity) || grants_fighting(entity);
        });
    }
    return project;
}

bool gets_to_the_end(const Project& peaceful, Id first, const Inputs& inputs) {
    Game game(peaceful, first);
    for (const Input input : inputs) {
        if (!is_played_in_godot(game.stage().moveset)) {
            return false;
        }
        game.tick(input);
        game.skip_leaving();
    }
    return game.is_complete();
}

/// An area that a player gets to, and whose losses may be what stops the game. Null if it can be
/// finished.
const Area* where_play_stops(const Project& project, const Inputs& known_run) {
    const Area* last = first_playable(project);
    if (last == nullptr || !is_played_in_godot(last->settings.moveset)) {
        return last;
    }
    const Project peaceful = without_fights(project);
    if (gets_to_the_end(peaceful, last->id, known_run)) {
        return nullptr;
    }
    SearchMemo memo;
    const ShouldStop never;
    const Tour tour = take_tour({peaceful, memo, never});
    if (tour.is_unfinished || tour.linked == 0) {
        return nullptr;
    }
    std::set<std::size_t> reached{0};
    const Area* lossy = nullptr;
    for (std::vector<std::size_t> waiting{0}; !waiting.empty();) {
        const Stop& stop = tour.stops[waiting.back()];
        waiting.pop_back();
        last = find_record(project.areas, stop.area);
        lossy = losses_of(project, *last).may_block ? last : lossy;
        for (const Leg& leg : stop.legs) {
            if (!leg.finding.found() || !is_played_in_godot(last->settings.moveset)) {
                continue;
            }
            if (leg.ends_game) {
                return nullptr;
            }
            for (const Link& link : leg.next) {
                waiting.insert(waiting.end(), reached.insert(link.stop).second ? 1 : 0, link.stop);
            }
        }
    }
    // A game that stops before any such loss is no more finishable in Ghostline.
    return lossy;
}

std::vector<std::string> losses_by_area(const Project& project) {
    std::vector<std::string> lines;
    for (const Shared<Area>& area : project.areas) {
        const std::set<std::string> names = losses_of(project, *area).names;
        if (!names.empty()) {
            lines.push_back(fmt::format("in the area {}, the Godot scripts do not play {}",
                                        in_quotes(area->name),
                                        join(std::vector(names.begin(), names.end()), ", ")));
        }
    }
    return lines;
}

} // namespace

bool is_played_in_godot(Moveset moveset) {
    return moveset == Moveset::dash_slide || moveset == Moveset::classic;
}

std::vector<std::string> left_out_of_godot_game(const Project& project) {
    std::vector<std::string> lines = losses_by_area(project);
    if (!files_in_use(project.sounds).empty()) {
        lines.emplace_back("your own sounds and music are left out");
    }
    return lines;
}

UnfinishableInGodot::UnfinishableInGodot(const Project& project, const Area& stop)
    : Error(fmt::format(
          "the game could not be finished in Godot, as it would stop in the area {}: {}",
          in_quotes(stop.name), join(losses_by_area(project), "; "))),
      area(stop.name) {}

void require_finishable_in_godot(const Project& project, const ProjectCheck& check) {
    const bool may_be_blocked = std::ranges::any_of(project.areas, [&](const Shared<Area>& area) {
        return !area->is_draft && losses_of(project, *area).may_block;
    });
    if (const Area* stop =
            may_be_blocked ? where_play_stops(project, check.world->run.inputs()) : nullptr) {
        throw UnfinishableInGodot(project, *stop);
    }
}

} // namespace ghostline
