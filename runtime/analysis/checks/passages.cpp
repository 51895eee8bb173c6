#include "checks/passages.h"

#include "combat/combat.h"
#include "step/step.h"
#include "stepping/fights.h"
#include "stepping/query.h"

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

/// As if the fights were won, which an unarmed hero can only do after fetching an attack.
Stage with_fights_won_fairly(const Stage& stage) {
    const auto has_attack = [](Upgrades upgrades) {
        return !(upgrades.abilities & attack_abilities).empty();
    };
    const Stage won = with_fights_won(stage);
    const std::vector<Box> weapons = upgrades_where(stage, has_attack);
    return has_attack(starting_powers(stage)) ? won : passing(won, weapons);
}

/// Something that a player may do on the way, or leave undone.
struct Option {
    /// Whether a run with those loot has done it.
    std::function<bool(const Loot&)> is_done;
    /// Makes a run do it.
    std::function<Stage(const Stage&)> require;
    /// The triggers that do it.
    std::function<bool(const Fixture&)> is_its_trigger;
    bool is_lock = false;
};

std::vector<Option> options_in(const Stage& stage, bool keys_travel) {
    std::vector<Option> options;
    for (const Upgrades grant : new_grants(stage)) {
        const auto boxes = upgrades_where(stage, [&](Upgrades each) { return each == grant; });
        options.push_back({
            [=](const Loot& loot) { return loot.upgrades.covers(grant); },
            [=](const Stage& each) { return passing(each, boxes); },
            [&stage, grant](const Fixture& each) { return granted_by(stage, each).covers(grant); },
        });
    }
    Keys keys = with_everything(stage, stage.upgrades).keys;
    std::set<int> locks;
    for (const Device& device : stage.devices) {
        const auto* lock = std::get_if<Unlock>(&device.effect);
        const bool is_key = std::holds_alternative<GiveKey>(device.effect);
        const bool may_open = lock != nullptr && keys[static_cast<KeyColor>(lock->color)] > 0 &&
                              locks.insert(lock->lock).second;
        if (!keys_travel || !(is_key || may_open)) {
            continue;
        }
        options.push_back({
            [&](const Loot& loot) { return std::ranges::binary_search(loot.spent, device.entity); },
            [&device, is_key](const Stage& each) {
                return is_key ? passing(each, {&device.box, 1}) : opening(each, device.entity);
            },
            [&stage, &device, is_key](const Fixture& each) {
                const Device* own = device_of(stage, each);
                return own == &device ||
                       (!is_key && own != nullptr && own->effect == device.effect);
            },
            !is_key,
        });
    }
    return options;
}

std::vector<Id> errands_run(const State& state, const Stage& stage) {
    std::vector<Id> errands = spent_keys_and_locks(state.world, stage);
    for (const DeviceState& each : state.world.devices) {
        const Device* device = find_device(stage.devices, each.entity);
        if (device != nullptr && !stage.upgrades.covers(granted_by(*device))) {
            errands.push_back(each.entity);
        }
    }
    std::ranges::stable_sort(errands, {},
                             [&](Id id) { return state.world.devices.set_off_at(id); });
    return errands;
}

class TakingsSearch {
public:
    TakingsSearch(const Stage& stage, const Area& area, Passage& passage, PassageOptions asked,
                  const ShouldStop& should_stop)
        : stage_(stage), area_(area), passage_(passage), asked_(asked), should_stop_(should_stop),
          options_(options_in(stage, asked.keys_travel)) {}

    /// For a passage whose own finding is no route of this stage.
    void run_without_route() {
        if (options_.empty()) {
            add(stage_, {});
        } else if (note(stage_)) {
            // A copy, as it adds to them.
            do_more(Loot(passage_.loot.front()));
        }
        for (Loot& loot : passage_.loot) {
            loot.run.clear();
        }
    }

    void run() {
        // What a newcomer picks up is what lies in the way.
        const Stage casual = with_abilities(stage_, abilities_for(RouteStyle::casual, area_));
        if (options_.empty() || !note(casual, RouteStyle::casual, SearchDepth::glance)) {
            add(stage_, passage_.finding.inputs);
        }
        const Loot in_the_way = passage_.loot.front();
        do_more(in_the_way);
        if (!options_.empty()) {
            note_each_exit(casual);
        }
        // To keep a key for later is ordinary, and to step round a pickup is not.
        for (const bool of_locks : {true, false}) {
            is_deliberate_ = !of_locks;
            for (const Option& option : options_) {
                if (option.is_lock == of_locks && option.is_done(in_the_way)) {
                    note(forbidding(stage_, option.is_its_trigger), RouteStyle::fast,
                         asked_.looks_for_skips && !of_locks ? SearchDepth::usual
                                                             : SearchDepth::glance);
                }
            }
        }
    }

private:
    /// Exits that lead to one place need not have the same pickups on the way to them.
    void note_each_exit(const Stage& casual) {
        std::set<Id> exits;
        for (const Fixture& exit : casual.triggers.all()) {
            if (exit.role == Role::exit) {
                exits.insert(exit.entity);
            }
        }
        for (const Id exit : exits.size() > 1 ? exits : std::set<Id>{}) {
            note(leaving_by(casual, {{exit}}), RouteStyle::casual, SearchDepth::glance, true);
        }
    }

    /// Each option alone, and then as many pickups, and as many locks, as go together in either
    /// order.
    void do_more(const Loot& in_the_way) {
        const auto can_do = [&](const std::vector<const Option*>& options) {
            Stage stage = stage_;
            for (const Option* option : options) {
                stage = option->require(stage);
            }
            return options.size() <= limits::vias && note(std::move(stage));
        };
        std::array<std::vector<const Option*>, 2> pickups_and_locks;
        for (const Option& option : options_) {
            if (option.is_done(in_the_way) || !can_do({&option})) {
                continue;
            }
            std::vector<const Option*>& together = pickups_and_locks[option.is_lock ? 1 : 0];
            std::vector<const Option*> last = together;
            last.push_back(&option);
            std::vector<const Option*> first = together;
            first.insert(first.begin(), &option);
            if (together.empty() || can_do(last)) {
                together = last;
            } else if (can_do(first)) {
                together = first;
            }
        }
    }

    /// True if the stage has a route, or a fight would open one to an expert or, with
    /// `anyone_wins`, to a newcomer.
    bool note(Stage stage, RouteStyle style = RouteStyle::fast,
              SearchDepth depth = SearchDepth::usual, bool anyone_wins = false) {
        const RouteRequest request{
            .style = style, .polish = 0, .depth = depth, .should_stop = should_stop_};
        Finding finding = find_route_in(stage, area_, request);
        const bool wins =
            finding.outcome == Outcome::needs_fight && (style == RouteStyle::fast || anyone_wins);
        if (wins) {
            stage = with_fights_won_fairly(stage);
            finding = find_route(stage, request);
        }
        if (finding.found()) {
            add(stage, finding.inputs, !wins);
        }
        return finding.found();
    }

    void add(const Stage& stage, const Inputs& run, bool is_real = true) {
        const State state = state_after(stage, *stage.spawn, run);
        Loot loot{.upgrades = state.world.upgrades,
                  .is_deliberate = is_deliberate_,
                  .run = is_real ? run : Inputs{},
                  .errands = errands_run(state, stage)};
        for (const Id errand : loot.errands) {
            if (const auto* key =
                    std::get_if<GiveKey>(&find_device(stage.devices, errand)->effect)) {
                ++loot.found[key->color];
            }
        }
        if (asked_.keys_travel) {
            loot.upgrades.keys = keys_of(state.hero);
            loot.spent = spent_keys_and_locks(state.world, stage);
        }
        if (std::ranges::count(passage_.loot, loot) == 0) {
            passage_.loot.push_back(std::move(loot));
        }
    }

    const Stage& stage_;
    const Area& area_;
    Passage& passage_;
    PassageOptions asked_;
    const ShouldStop& should_stop_;
    std::vector<Option> options_;
    bool is_deliberate_ = false;
};

} // namespace

Upgrades with_everything(const Stage& stage, Upgrades carried) {
    for (const Device& device : stage.devices) {
        if (const auto* key = std::get_if<GiveKey>(&device.effect)) {
            carried.keys[key->color] = std::min(carried.keys[key->color] + 1, limits::keys);
        }
    }
    return carried | every_grant(stage);
}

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
    for (const Opening& opening : area.adjoining->openings) {
        ways.push_back({{opening.id}});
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
                     PassageOptions options, const ShouldStop& should_stop) {
    Inputs kept = best_kept_route(stage, area);
    Passage passage{find_route(
        stage, {.earlier = kept.empty() ? hint : kept, .polish = 0, .should_stop = should_stop})};
    if (passage.finding.found()) {
        TakingsSearch(stage, area, passage, options, should_stop).run();
    } else if (passage.finding.outcome == Outcome::needs_fight) {
        const Stage won = with_fights_won_fairly(stage);
        TakingsSearch(won, area, passage, options, should_stop).run_without_route();
    }
    return passage;
}

Stage respawned_after(const Stage& stage, const State& end_of_run, Point feet) {
    return with_head_start(with_upgrades(with_spawn(stage, feet), end_of_run.world.upgrades),
                           progress_of(end_of_run, stage));
}

} // namespace ghostline
