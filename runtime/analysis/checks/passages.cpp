#include "checks/passages.h"

#include "search/fights.h"
#include "search/query.h"
#include "step/step.h"

namespace ghostline {
namespace {

/// What the pickups give that the hero did not bring, each once.
std::vector<Upgrades> new_grants(const Stage& stage) {
    std::vector<Upgrades> grants;
    for (const Fixture& trigger : stage.triggers.all()) {
        const Upgrades grant = granted_by(stage, trigger);
        if (!stage.upgrades.covers(grant) && std::ranges::count(grants, grant) == 0) {
            grants.push_back(grant);
        }
    }
    return grants;
}

/// The boxes of the upgrades whose gift passes the test.
template <class Test>
std::vector<Box> upgrades_where(const Stage& stage, Test test) {
    std::vector<Box> boxes;
    for (const Fixture& trigger : stage.triggers.all()) {
        if (test(granted_by(stage, trigger))) {
            boxes.push_back(trigger.box);
        }
    }
    return boxes;
}

Stage fetching(Stage stage, std::span<const Upgrades> grants) {
    for (const Upgrades grant : grants) {
        stage = passing(stage, upgrades_where(stage, [&](Upgrades each) { return each == grant; }));
    }
    return stage;
}

/// As if the fights were won, which an unarmed hero can only do after fetching an attack.
Stage with_fights_won_fairly(const Stage& stage) {
    const auto has_attack = [](Upgrades upgrades) {
        return !(upgrades.abilities & attack_abilities).empty();
    };
    const Stage won = with_fights_won(stage);
    const std::vector<Box> weapons = upgrades_where(stage, has_attack);
    return has_attack(starting_powers(stage)) ? won : passing(won, weapons);
}

class UpgradeSetSearch {
public:
    UpgradeSetSearch(const Stage& stage, const Area& area, Passage& passage,
                     const ShouldStop& should_stop)
        : stage_(stage), area_(area), passage_(passage), should_stop_(should_stop),
          grants_(new_grants(stage)) {}

    /// For a passage whose own finding is no route of this stage.
    void run_without_route() {
        if (grants_.empty()) {
            add({});
        } else if (note(stage_)) {
            fetch_more(passage_.upgrade_sets.front());
        }
        passage_.ordinary_sets = passage_.upgrade_sets.size();
    }

    void run() {
        // What a newcomer picks up is what lies in the way.
        const Stage casual = with_abilities(stage_, abilities_for(RouteStyle::casual, area_));
        if (grants_.empty() || !note(casual, RouteStyle::casual, SearchDepth::glance)) {
            add(upgrades_taken(stage_, passage_.finding.inputs));
        }
        const Upgrades in_the_way = passage_.upgrade_sets.front();
        fetch_more(in_the_way);
        if (!grants_.empty() && count_triggers(stage_, Role::exit) > 1) {
            note_each_exit(casual);
        }
        passage_.ordinary_sets = passage_.upgrade_sets.size();
        for (const Upgrades grant : grants_) {
            const auto gives_it = [&](const Fixture& each) {
                return granted_by(stage_, each).covers(grant);
            };
            if (in_the_way.covers(grant)) {
                note(forbidding(stage_, gives_it), RouteStyle::fast, SearchDepth::glance);
            }
        }
    }

private:
    /// Exits that lead to one place need not have the same pickups on the way to them.
    void note_each_exit(const Stage& casual) {
        for (const Fixture& exit : casual.triggers.all()) {
            if (exit.role != Role::exit) {
                continue;
            }
            const Stage one = leaving_by(casual, {{exit.entity}});
            if (!note(one, RouteStyle::casual, SearchDepth::glance) && could_fight_through(one)) {
                note(with_fights_won_fairly(one), RouteStyle::casual, SearchDepth::glance);
            }
        }
    }

    /// Each pickup alone, and then as many together as can be had in either order.
    void fetch_more(Upgrades in_the_way) {
        std::vector<Upgrades> together;
        for (const Upgrades grant : grants_) {
            if (in_the_way.covers(grant) || !note(fetching(stage_, {&grant, 1}))) {
                continue;
            }
            std::vector<Upgrades> last = together;
            last.push_back(grant);
            std::vector<Upgrades> first = together;
            first.insert(first.begin(), grant);
            if (together.empty() || (last.size() <= limits::vias && note(fetching(stage_, last)))) {
                together = last;
            } else if (first.size() <= limits::vias && note(fetching(stage_, first))) {
                together = first;
            }
        }
    }

    /// True if the stage has a route, or a fight would open one to an expert.
    bool note(Stage stage, RouteStyle style = RouteStyle::fast,
              SearchDepth depth = SearchDepth::usual) {
        const RouteRequest request{
            .style = style, .polish = 0, .depth = depth, .should_stop = should_stop_};
        Finding finding = find_route_in(stage, area_, request);
        if (finding.outcome == Outcome::needs_fight && style == RouteStyle::fast) {
            stage = with_fights_won_fairly(stage);
            finding = find_route(stage, request);
        }
        if (finding.found()) {
            add(upgrades_taken(stage, finding.inputs));
        }
        return finding.found();
    }

    void add(Upgrades taken) {
        if (std::ranges::count(passage_.upgrade_sets, taken) == 0) {
            passage_.upgrade_sets.push_back(taken);
        }
    }

    const Stage& stage_;
    const Area& area_;
    Passage& passage_;
    const ShouldStop& should_stop_;
    std::vector<Upgrades> grants_;
};

} // namespace

std::vector<WayOut> ways_out_of(const Project& project, const Area& area) {
    std::vector<WayOut> ways;
    std::map<const Area*, std::size_t> by_destination;
    const auto add_exit = [&](Id entity, Ref<Area> leads_to) {
        const auto [known, is_new] =
            by_destination.emplace(area_after(project, area.id, leads_to), ways.size());
        ways.resize(ways.size() + (is_new ? 1 : 0));
        ways[known->second].entities.push_back(entity);
    };
    if (!area.waves.empty() || area.settings.edges.has(Edge::exit)) {
        add_exit({}, {});
    }
    for (const Entity& entity : *area.entities) {
        if (const auto* exit = std::get_if<Exit>(&entity.kind)) {
            add_exit(entity.id, exit->leads_to);
        } else if (std::holds_alternative<Door>(entity.kind)) {
            ways.push_back({{entity.id}});
        }
    }
    return ways;
}

Stage leaving_by(Stage stage, const WayOut& way) {
    const auto is_another = [&](Id entity) {
        return std::ranges::count(way.entities, entity) == 0;
    };
    stage.arena.is_last_wave_wrong = is_another({});
    return forbidding(stage, [&](const Fixture& trigger) {
        return trigger.role == Role::exit && is_another(trigger.entity);
    });
}

Passage find_passage(const Stage& stage, const Area& area, const Inputs& hint,
                     const ShouldStop& should_stop) {
    Inputs kept = best_kept_route(stage, area);
    Passage passage{find_route(
        stage, {.earlier = kept.empty() ? hint : kept, .polish = 0, .should_stop = should_stop})};
    if (passage.finding.found()) {
        UpgradeSetSearch(stage, area, passage, should_stop).run();
    } else if (passage.finding.outcome == Outcome::needs_fight) {
        const Stage won = with_fights_won_fairly(stage);
        UpgradeSetSearch(won, area, passage, should_stop).run_without_route();
    }
    return passage;
}

Upgrades upgrades_taken(const Stage& stage, const Inputs& inputs) {
    return state_after(stage, *stage.spawn, inputs).world.upgrades;
}

} // namespace ghostline
