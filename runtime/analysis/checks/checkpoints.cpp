#include "checks/checkpoints.h"

#include "base/text.h"
#include "replay/trace.h"
#include "search/casual_route.h"
#include "stepping/query.h"
#include "surveys/survey.h"

#include <fmt/core.h>

#include <set>

namespace ghostline {
namespace {

constexpr const char* checkpoint_claim = "The area can be left from every checkpoint";

/// Nobody reacts in less, so a respawn that kills this soon does so again and again.
constexpr int quickest_reaction = ticks_per_second / 4;

/// How soon a hero who respawns there and does nothing dies, if that is before a player has
/// settled.
std::optional<int> idle_death(const Stage& stage, Point feet) {
    const Trace idle = replay(stage, feet, Inputs(2 * reaction_ticks));
    return idle.fate == Fate::died ? std::optional(idle.ticks()) : std::nullopt;
}

bool is_at_once(std::optional<int> death) {
    return death && *death <= quickest_reaction;
}

/// Where the hero of a fought route is when the first switch trips.
std::optional<Box> first_switch_of(const Stage& stage, const Inputs& route) {
    const Trace won = replay(stage, *stage.spawn, route);
    const Mark* first = won.first(EventKind::switch_tripped);
    if (first == nullptr) {
        return std::nullopt;
    }
    return box_of({to_position(rounded(won.at(first->tick).feet))}, stage.shape);
}

/// What the hero could strike to take a footing away: blocks, whatever opens a lock, and enemies to
/// bounce off.
std::vector<Opener> removers_of(const Stage& stage) {
    std::vector<Opener> removers = openers_of(stage);
    for (const Device& device : stage.devices) {
        if (device.response == Response::opens) {
            removers.push_back({device.entity, device.box, attacks_on(device)});
        }
    }
    const Abilities attacks = blows_of(stage);
    for (const EnemySpawn& spawn : stage.arena.spawns) {
        if (attacks.has(Ability::stomp) && spawn.wave < 0 &&
            can_be_beaten(stage.arena.enemy_types[spawn.enemy_type])) {
            removers.push_back(as_opener(spawn, stage.arena));
        }
    }
    std::erase_if(removers, [&](const Opener& each) {
        return !each.entity || (each.attacks & attacks).empty();
    });
    return removers;
}

/// For each signal that a switch can leave on: the devices that wait for it. Among fights every
/// search is slow to fail, so the `removers` are then left to `try_with_something_gone`.
std::vector<std::vector<Id>> wired_to_lasting_signals(const Stage& stage, bool has_removers_too) {
    std::set<Signal> lasting;
    for (const Device& device : stage.devices) {
        const auto* lever = std::get_if<SendSignal>(&device.effect);
        if (lever != nullptr && lever->mode != SwitchMode::timed &&
            (has_removers_too || device.resets || device.cause != Cause::attack)) {
            lasting.insert(lever->signal);
        }
    }
    std::vector<std::vector<Id>> all;
    for (const Signal signal : lasting) {
        std::vector<Id>& wired = all.emplace_back();
        for (const Device& device : stage.devices) {
            if (device.waits_for(signal)) {
                wired.push_back(device.entity);
            }
        }
    }
    std::erase(all, std::vector<Id>{});
    return all;
}

/// A short search, which ends on any floor that the survey knows to be sound.
bool is_known_to_be_safe(std::optional<Survey>& survey, Point feet) {
    if (!survey || survey->was_stopped() || is_in_wall(survey->stage(), feet) ||
        is_at_once(idle_death(survey->stage(), feet))) {
        return false;
    }
    Moment respawn = survey->spawn();
    respawn.hero = start_state(survey->stage(), feet).hero;
    return survey->finishes_from(respawn);
}

/// A respawn is first tried with no more than the hero came in with, and nothing done. Only if that
/// fails does it matter how the checkpoint is reached, or whether it can be.
class RespawnTrial {
public:
    RespawnTrial(const Arrival& arrival, const ShouldStop& should_stop)
        : arrival_(arrival), stage_(arrival.stage), way_out_(arrival.stop.way_out()->finding),
          should_stop_(should_stop), removers_(removers_of(stage_)) {
        if (way_out_.is_fought) {
            first_switch_ = first_switch_of(stage_, way_out_.inputs);
        } else {
            begin_survey(survey_, stage_, way_out_.inputs);
        }
        if (!removers_.empty()) {
            equipped_ = with_upgrades(stage_, fullest_powers(stage_));
            won_ = with_fights_won(equipped_);
            if (const Finding way = search(won_); way.found()) {
                begin_survey(won_survey_, won_, way.inputs);
            }
        }
    }

    /// The run that fails from there, if the checkpoint is a dead end.
    std::optional<Witness> try_out(const Fixture& checkpoint, Point feet) {
        std::optional<Witness> failure = try_with_nothing_done(checkpoint, feet);
        failure = failure ? failure : try_after_each_switch(checkpoint, feet);
        return failure ? failure : try_with_something_gone(checkpoint, feet);
    }

private:
    void begin_survey(std::optional<Survey>& survey, const Stage& stage,
                      const Inputs& route) const {
        survey.emplace(stage, should_stop_);
        if (!survey->was_stopped()) {
            survey->learn_from(survey->spawn(), route);
        }
    }

    std::optional<Witness> try_with_nothing_done(const Fixture& checkpoint, Point feet) {
        if (is_known_to_be_safe(survey_, feet)) {
            return std::nullopt;
        }
        Witness witness = arrival_.witness({});
        witness.start = feet;
        const Stage respawned = with_spawn(stage_, feet);
        if (leads_out(respawned, witness, SearchDepth::glance)) {
            return std::nullopt;
        }
        // A long search is slow to fail, and is not needed if the way there brings what it takes.
        std::optional<Witness> failure = try_as_it_is_reached(checkpoint, feet, witness);
        return failure && !leads_out(respawned, witness) ? failure : std::nullopt;
    }

    /// `witness` is that of a respawn with nothing done, which is taken to fail.
    std::optional<Witness> try_as_it_is_reached(const Fixture& checkpoint, Point feet,
                                                Witness witness) const {
        const Stage to_checkpoint = ending_at(stage_, {&checkpoint.box, 1});
        const auto is_pickup = [&](const Fixture& each) {
            const Device* device = device_of(stage_, each);
            return device != nullptr && (granted_by(*device) != Upgrades{} ||
                                         std::holds_alternative<GiveKey>(device->effect));
        };
        const Stage empty_handed = forbidding(to_checkpoint, is_pickup);
        Finding way_there = search(empty_handed);
        if (!way_there.found() && empty_handed.hash != to_checkpoint.hash) {
            way_there = search(to_checkpoint);
        }
        if (way_there.found()) {
            // The checkpoint saves what was done on the way to it.
            const Stage saved = respawned_after(
                stage_, state_after(to_checkpoint, *stage_.spawn, way_there.inputs), feet);
            witness.circumstances.carried = saved.upgrades;
            witness.head_start = saved.head_start;
            const bool has_saved_any =
                saved.upgrades != stage_.upgrades || !saved.head_start.done.empty();
            return has_saved_any && leads_out(saved, witness) ? std::nullopt
                                                              : std::optional(witness);
        }
        if (way_there.outcome != Outcome::needs_fight) {
            return std::nullopt;
        }
        // What was opened on the way there stays open.
        witness.won = WonFights{};
        const Stage respawned = with_fights_won(
            with_upgrades(with_spawn(stage_, feet),
                          state_after(stage_, *stage_.spawn, way_out_.inputs).world.upgrades));
        return leads_out(respawned, witness) ? std::nullopt : std::optional(witness);
    }

    /// Each signal that stays on, by a real run that sends it and then touches the checkpoint.
    std::optional<Witness> try_after_each_switch(const Fixture& checkpoint, Point feet) const {
        for (const std::vector<Id>& wired : wired_to_lasting_signals(stage_, !way_out_.is_fought)) {
            Witness witness = arrival_.witness({});
            witness.start = feet;
            const Stage equipped = with_upgrades(with_spawn(stage_, feet), fullest_powers(stage_));
            if (leads_out(with_head_start(equipped, {.done = wired}), witness,
                          SearchDepth::glance)) {
                continue;
            }
            const Stage by_switch = ending_once_on(stage_, wired.front(), checkpoint.box);
            const Finding way = search(by_switch);
            const Stage saved =
                respawned_after(stage_, state_after(by_switch, *stage_.spawn, way.inputs), feet);
            witness.circumstances.carried = saved.upgrades;
            witness.head_start = saved.head_start;
            if (way.found() && !leads_out(saved, witness)) {
                return witness;
            }
        }
        return std::nullopt;
    }

    /// A checkpoint saves what was tripped, broken or beaten before it, which may have been a
    /// bridge.
    std::optional<Witness> try_with_something_gone(const Fixture& checkpoint, Point feet) {
        if (removers_.empty() || is_known_to_be_safe(won_survey_, feet) ||
            search(with_spawn(won_, feet)).found()) {
            return std::nullopt;
        }
        for (const Opener& remover : removers_) {
            Witness witness = arrival_.witness({});
            witness.start = feet;
            witness.head_start.done = {remover.entity};
            const Stage saved = with_head_start(equipped_, witness.head_start);
            witness.circumstances.carried = saved.upgrades;
            const std::optional<Point> struck_from = place_to_strike(remover, checkpoint);
            if (struck_from &&
                search(ending_at(with_spawn(saved, *struck_from), {&checkpoint.box, 1})).found() &&
                !leads_out(with_spawn(saved, feet), witness)) {
                return witness;
            }
        }
        return std::nullopt;
    }

    /// Where a hero who has not touched the checkpoint can strike it from.
    std::optional<Point> place_to_strike(const Opener& target, const Fixture& checkpoint) const {
        const auto is_checkpoint = [&](const Fixture& each) {
            return each.entity == checkpoint.entity;
        };
        const Box beside = target.box.grown(to_length(8));
        const Stage to_target = ending_at(forbidding(stage_, is_checkpoint), {&beside, 1});
        const Finding way = search(to_target);
        const State state = state_after(to_target, *to_target.spawn, way.inputs);
        return way.found() && could_strike(stage_, state.hero, target)
                   ? std::optional(rounded(to_pixels(state.hero.body.feet)))
                   : std::nullopt;
    }

    Finding search(const Stage& stage, SearchDepth depth = SearchDepth::usual) const {
        return find_route(stage, {.polish = 0, .depth = depth, .should_stop = should_stop_});
    }

    /// Otherwise the witness gets the closest approach.
    bool leads_out(const Stage& respawned, Witness& witness,
                   SearchDepth depth = SearchDepth::usual) const {
        witness.inputs = Inputs(2 * reaction_ticks);
        const std::optional<int> death = idle_death(respawned, *respawned.spawn);
        if (is_at_once(death)) {
            return false;
        }
        const Finding finding = search(respawned, depth);
        if (!death) {
            witness.inputs = finding.inputs;
        }
        return finding.found() || (finding.outcome == Outcome::needs_fight && way_out_.is_fought &&
                                   can_rejoin_fight(respawned));
    }

    /// The fight that is known to be won is no use to a hero who cannot get back to its switches.
    bool can_rejoin_fight(const Stage& respawned) const {
        if (!first_switch_) {
            return true;
        }
        const Outcome outcome = search(ending_at(respawned, {&*first_switch_, 1})).outcome;
        // Through a gate it does not count, as that is what the switch opens.
        const auto is_gate = [](const Device& device) {
            return device.cause == Cause::lock && device.until == Until::signal;
        };
        return outcome == Outcome::found ||
               (outcome == Outcome::needs_fight && std::ranges::none_of(stage_.devices, is_gate));
    }

    const Arrival& arrival_;
    const Stage& stage_;
    const Finding& way_out_;
    const ShouldStop& should_stop_;
    std::optional<Survey> survey_;
    std::optional<Box> first_switch_;
    std::vector<Opener> removers_;
    /// Whether the hero has the upgrades that it needs at a checkpoint is judged apart.
    Stage equipped_;
    /// With all of those gone, if there are any.
    Stage won_;
    std::optional<Survey> won_survey_;
};

/// Empty unless one switch, block or enemy is to blame.
std::string what_was_saved(const Area& area, const HeadStart& head_start) {
    std::vector<const Entity*> struck;
    for (const Id done : head_start.done) {
        const Entity* entity = find_entity(area, done);
        if (entity != nullptr && is_one_of<Lever, Breakable, Enemy>(*entity)) {
            struck.push_back(entity);
        }
    }
    if (struck.size() != 1) {
        return "";
    }
    const Entity& entity = *struck.front();
    const auto* lever = std::get_if<Lever>(&entity.kind);
    return fmt::format("after {} the {} at {}, {}, ",
                       lever != nullptr && lever->yields_to == YieldsTo::touch ? "touching"
                                                                               : "striking",
                       kind_of(entity.kind), entity.position.x, entity.position.y);
}

Verdict dead_checkpoint(const Arrival& arrival, Id checkpoint, Witness witness) {
    const Point feet = *witness.start;
    const std::optional<int> death = idle_death(arrival.stage, feet);
    const std::string what =
        death
            ? fmt::format(
                  "the hero dies {} after respawning at the checkpoint at {}, {}, again and again",
                  format_seconds(*death), feet.x, feet.y)
            : fmt::format("a hero who respawns at the checkpoint at {}, {} has no route out",
                          feet.x, feet.y);
    const std::string after = what_was_saved(arrival.area, witness.head_start);
    return {.severity = arrival.severity(),
            .claim = checkpoint_claim,
            .reason = arrival.preamble + after + what,
            .where = {.area = arrival.area.id, .entity = checkpoint},
            .place = feet,
            .witness = std::move(witness)};
}

} // namespace

std::vector<std::pair<std::uint32_t, Point>> checkpoints_of(const Arrival& arrival) {
    std::vector<std::pair<std::uint32_t, Point>> checkpoints;
    const std::vector<Fixture>& triggers = arrival.stage.triggers.all();
    for (std::uint32_t index = 0; index < triggers.size(); ++index) {
        const Device* device = device_of(arrival.stage, triggers[index]);
        if (device != nullptr && std::holds_alternative<MoveRespawn>(device->effect)) {
            checkpoints.emplace_back(index,
                                     foot_of(*find_entity(arrival.area, triggers[index].entity)));
        }
    }
    return checkpoints;
}

std::vector<Verdict> judge_checkpoints(const std::vector<Arrival>& arrivals,
                                       const ShouldStop& should_stop) {
    std::vector<Verdict> verdicts;
    std::set<Id> tried;
    std::set<Id> failed;
    // One who carries more has more ways on, but may get to a checkpoint that the others cannot.
    std::vector<const Arrival*> chosen = those_carrying(Carrying::least, arrivals);
    for (const Arrival& arrival : arrivals) {
        if (std::ranges::count(chosen, &arrival) == 0) {
            chosen.push_back(&arrival);
        }
    }
    // A warning must not stand in for a failure.
    std::ranges::stable_sort(chosen, std::greater(), &Arrival::severity);
    for (const Arrival* arrival : chosen) {
        const auto checkpoints = checkpoints_of(*arrival);
        if (checkpoints.empty() || arrival->stop.way_out() == nullptr) {
            continue;
        }
        RespawnTrial trial(*arrival, should_stop);
        for (const auto& [index, feet] : checkpoints) {
            const Fixture& checkpoint = arrival->stage.triggers[index];
            tried.insert(checkpoint.entity);
            std::optional<Witness> witness =
                failed.contains(checkpoint.entity) ? std::nullopt : trial.try_out(checkpoint, feet);
            if (witness) {
                failed.insert(checkpoint.entity);
                verdicts.push_back(
                    dead_checkpoint(*arrival, checkpoint.entity, std::move(*witness)));
            }
        }
    }
    if (verdicts.empty() && !tried.empty()) {
        verdicts.push_back({.severity = Severity::pass,
                            .claim = checkpoint_claim,
                            .reason = counted(tried.size(), "checkpoint") + " tried"});
    }
    return numbered(Claim::checkpoint, std::move(verdicts));
}

} // namespace ghostline
