#include "game/game.h"

#include "base/error.h"
#include "combat/combat.h"
#include "game/carrying_over.h"
#include "rooms/area_choice.h"
#include "rooms/way_in.h"
#include "step/crossing.h"

namespace ghostline {
namespace {

constexpr Input action_buttons{Button::jump, Button::dash, Button::slide, Button::attack,
                               Button::aim};

/// Rewinding keeps whole states, so it goes less far back in a crowded fight.
constexpr std::size_t most_rewound_bytes = std::size_t{128} << 20;

void remove_entities(Area& area, const std::map<std::pair<Id, std::size_t>, std::vector<Id>>& gone,
                     std::pair<Id, std::size_t> room) {
    if (const auto found = gone.find(room); found != gone.end() && !found->second.empty()) {
        std::erase_if(area.entities.edit(), [&](const Entity& entity) {
            return std::ranges::binary_search(found->second, entity.id);
        });
    }
}

} // namespace

Inventory inventory_of(const World& world, DeviceStates earlier) {
    Inventory inventory{world.upgrades, std::move(earlier)};
    for (const DeviceState& device : world.devices) {
        if (device.lasts == Lasts::run) {
            inventory.devices.set({device.entity, long_ago, device.lasts});
        }
    }
    return inventory;
}

State state_at_birth(const Stage& stage, Point feet, const HeadStart& head_start, Upgrades carried,
                     const EarlierChanges& aftermath) {
    State state = start_state(stage, feet, head_start);
    World& world = state.world;
    world.checkpoint = aftermath.checkpoint;
    if (world.checkpoint) {
        world.devices.set({*world.checkpoint, long_ago});
    }
    world.upgrades = carried;
    for (const Id device : aftermath.set_off) {
        world.devices.set({device, long_ago, Lasts::run});
    }
    equip(state, stage);
    return state;
}

Game::Game(Project project, Id area, std::optional<Point> start, Upgrades carried,
           const std::optional<Scenario>& scenario, HeadStart head_start)
    : project_(std::move(project)), first_start_(start), first_head_start_(std::move(head_start)) {
    const Area& first = **find_area(project_, area);
    if (!start && !is_playable(first) && !is_room(first)) {
        throw Error(no_spawn_message(first));
    }
    enter_area(first_visit(project_, first, scenario), start, {.upgrades = carried},
               first_head_start_);
}

void Game::tick(Input input) {
    events_.clear();
    crossing_.reset();
    ++phase_ticks_;
    stale_ = phase_ == Phase::playing ? stale_ & input : input & action_buttons;
    switch (phase_) {
    case Phase::playing:
        play(input.without(stale_));
        break;
    case Phase::dying:
        ++results_.back().ticks;
        results_.back().inputs.emplace_back();
        if (phase_ticks_ == dying_ticks) {
            respawn();
        } else if (phase_ticks_ % 2 == 0) {
            step(state_, {}, stage_, nullptr);
        }
        break;
    case Phase::leaving:
        step(state_, {}, stage_, nullptr);
        if (phase_ticks_ >= (is_at_a_door() ? door_ticks : leaving_ticks)) {
            leave();
        }
        break;
    case Phase::results:
        break;
    }
}

std::optional<State> Game::state_ahead(Input input) const {
    if (phase_ == Phase::results) {
        return std::nullopt;
    }
    State next = state_;
    step(next, phase_ == Phase::playing ? input.without(stale_) : Input{}, stage_, nullptr);
    return next;
}

void Game::update(Project project) {
    project_ = std::move(project);
    const Stage old_stage = stage_;
    const std::vector<Wave> old_waves = area_.waves;
    prepare_area();
    // A head start of no waves is the area's start, whichever wave now comes first.
    const auto follow = [&](HeadStart& start) {
        start.wave = start.wave > 0 ? follow_wave(start.wave, old_waves, area_.waves) : 0;
    };
    const TriggerMap map(old_stage, stage_);
    const auto adapt = [&](State& state) {
        map.apply(state.world);
        equip(state, stage_);
        if (!has_combat(stage_)) {
            start_fight(state, stage_, {});
        }
    };
    const auto carry_over = [&](Life& life) {
        std::ranges::for_each(life.past, adapt);
        for (Save& save : life.saves) {
            follow(save.progress);
            if (save.world) {
                map.apply(*save.world);
            }
        }
    };
    if (!have_same_fights(old_stage, stage_)) {
        state_.fight.wave.index = follow_wave(state_.fight.wave.index, old_waves, area_.waves);
        restart_fight(state_, old_stage, stage_);
        if (has_combat(old_stage) || has_combat(stage_)) {
            current_.past.clear();
            previous_.reset();
        }
    }
    follow(area_head_start_);
    if (results_.front().area == area_.id) {
        follow(first_head_start_);
    }
    adapt(state_);
    carry_over(current_);
    if (previous_) {
        carry_over(*previous_);
    }
    results_.back().coins = count_coins(state_.world);
    results_.back().coins_there = count_triggers(stage_, Role::coin);
}

bool Game::rewind() {
    if (current_.past.empty() && previous_) {
        current_ = *std::exchange(previous_, std::nullopt);
        ++life_;
    }
    if (current_.past.empty()) {
        return false;
    }
    state_ = std::move(current_.past.back());
    current_.past.pop_back();
    current_.has_ended = false;
    Attempt& attempt = current_.attempt;
    attempt.inputs.resize(std::min<std::size_t>(attempt.inputs.size(), state_.tick));
    attempt.trace.samples.resize(attempt.inputs.size() + 1);
    attempt.trace.fate = Fate::running;
    std::erase_if(attempt.trace.marks, [&](const Mark& mark) { return mark.tick > state_.tick; });

    AreaResult& result = results_.back();
    result.ticks = current_.earlier_ticks + state_.tick;
    result.deaths = current_.earlier_deaths;
    result.inputs.resize(result.ticks);
    result.is_cleared = false;
    result.coins = count_coins(state_.world);
    tally();
    std::erase_if(current_.saves, [&](const Save& save) { return save.tick > state_.tick; });
    events_.clear();
    enter_phase(Phase::playing);
    return true;
}

void Game::enter_as(const Entrant& entrant) {
    Attempt& attempt = current_.attempt;
    attempt.entrant = entrant;
    attempt.start = rounded(to_pixels(entrant.hero.body.feet));
    let_in(state_, entrant, stage_);
    attempt.trace = {};
    record(attempt.trace, state_, stage_);
}

void Game::restart() {
    end_attempt();
    if (retreat_ && phase_ != Phase::results) {
        respawn();
        return;
    }
    const bool is_over =
        phase_ == Phase::results && find_area(project_, results_.front().area) != nullptr;
    const AreaResult again = is_over ? results_.front() : results_.back();
    const std::optional<Point> start = is_over ? first_start_ : area_start_;
    results_.resize(is_over ? 0 : results_.size() - 1);
    obstacle_.clear();
    if (is_over) {
        looted_.clear();
    }
    enter_area(again.visit, start, again.brought, is_over ? first_head_start_ : area_head_start_);
}

void Game::retry() {
    const int spent = results_.back().lost_ticks + results_.back().ticks;
    const bool keeps_result = phase_ == Phase::results || retreat_;
    restart();
    results_.back().lost_ticks = keeps_result ? 0 : spent;
}

void Game::skip_leaving() {
    while (phase_ == Phase::leaving) {
        tick({});
    }
}

void Game::end_attempt() {
    const Inputs& inputs = current_.attempt.inputs;
    const bool did_something =
        (current_.attempt.entrant && state_.hero.fate != Fate::running) ||
        std::ranges::any_of(inputs, [](Input input) { return !input.empty(); });
    if (!std::exchange(current_.has_ended, true) && did_something) {
        finished_.push_back(current_.attempt);
        const Attempt& attempt = current_.attempt;
        finished_.back().stage = with_entrant(
            with_head_start(with_upgrades(stage_, attempt.carried), attempt.head_start),
            attempt.entrant);
        finished_.back().scenario.trip.to = {is_at_a_door() ? way_out() : Id{}};
    }
}

int Game::timer_ticks() const {
    int ticks = 0;
    for (const AreaResult& result : results_) {
        ticks += result.lost_ticks + result.ticks;
    }
    return ticks;
}

Area Game::as_it_will_be(const Area& room) const {
    Area area = with_variant(room, variant_for(room, project_.seed));
    remove_entities(area, looted_, {room.id, 0});
    std::erase_if(area.entities.edit(), [&](const Entity& entity) {
        const auto* upgrade = std::get_if<Upgrade>(&entity.kind);
        return upgrade != nullptr && state_.world.upgrades.covers(upgrade->given()) &&
               results_.back().brought.devices.find(entity.id) != nullptr;
    });
    return area;
}

void Game::prepare_area() {
    area_ = area_of(project_, visit());
    remove_entities(area_, looted_, room_of(project_, visit()));
    stage_ = compile(project_, area_);
    level_hash_ = stage_.hash;
    stage_ = with_upgrades(std::move(stage_), results_.back().brought.upgrades);
}

void Game::enter_area(Visit visit, std::optional<Point> start, Inventory inventory,
                      HeadStart head_start) {
    area_start_ = start;
    retreat_.reset();
    area_head_start_ = std::move(head_start);
    const Id area = visit.area;
    results_.push_back({.area = area, .brought = inventory, .visit = std::move(visit)});
    prepare_area();
    AreaResult& result = results_.back();
    result.name = area_.name;
    result.coins_there = count_triggers(stage_, Role::coin);
    // Ids are only unique within an area. The id of an upgrade that was taken elsewhere may belong
    // here to another kind of device, or to an upgrade that gives something new.
    for (const Device& device : stage_.devices) {
        if (device.lasts != Lasts::run || !inventory.upgrades.covers(granted_by(device))) {
            inventory.devices.reset(device.entity);
        }
    }
    current_ = {.saves = {{.progress = area_head_start_}}};
    begin_life(start, inventory);
}

/// The area's clock starts again too, so that every life meets the platforms in the same places.
void Game::begin_life(std::optional<Point> start, const Inventory& inventory) {
    // An edit during play can take the spawn away.
    start = start || stage_.spawn ? start : last_start_;
    last_start_ = start ? *start : *stage_.spawn;
    Save save = current_.saves.back();
    save.tick = 0;
    EarlierChanges aftermath{.shut_doors = shut_doors(project_, visit()),
                             .gone = looted_[room_of(project_, visit())],
                             .checkpoint = save.world ? save.world->checkpoint : std::nullopt};
    std::ranges::transform(inventory.devices, std::back_inserter(aftermath.set_off),
                           &DeviceState::entity);
    state_ = state_at_birth(stage_, last_start_, save.progress, inventory.upgrades, aftermath);
    if (save.world) {
        state_.world.taken_at = save.world->taken_at;
    }
    Statistics earlier = results_.back().statistics;
    earlier.score = save.statistics.score;
    earlier.kills = save.statistics.kills;
    earlier.gems = save.statistics.gems;
    results_.back().coins = count_coins(state_.world);
    previous_ = std::exchange(current_, {.attempt = {.area = area_.id,
                                                     .start = start,
                                                     .carried = inventory.upgrades,
                                                     .scenario = visit().scenario,
                                                     .head_start = save.progress,
                                                     .aftermath = std::move(aftermath),
                                                     .level_hash = level_hash_},
                                         .saves = {save},
                                         .earlier = earlier,
                                         .earlier_ticks = results_.back().ticks,
                                         .earlier_deaths = results_.back().deaths});
    tally();
    if (previous_->past.empty()) {
        previous_.reset();
    }
    record(current_.attempt.trace, state_, stage_);
    ++life_;
    enter_phase(Phase::playing);
}

void Game::play(Input input) {
    const Fight& fight = state_.fight;
    const std::size_t bytes = sizeof(State) + std::span(fight.bullets).size_bytes() +
                              std::span(fight.enemies).size_bytes() +
                              std::span(fight.drops).size_bytes() +
                              std::span(fight.due).size_bytes();
    const std::size_t affordable = 1 + most_rewound_bytes / bytes;
    while (current_.past.size() >= std::min(most_rewound_ticks, affordable)) {
        current_.past.pop_front();
    }
    current_.past.push_back(state_);
    step(state_, input, stage_, &events_);
    AreaResult& result = results_.back();
    ++result.ticks;
    result.inputs.push_back(input);
    result.is_cleared = state_.hero.fate == Fate::exit;
    if (state_.tick <= limits::route_ticks) {
        current_.attempt.inputs.push_back(input);
        record(current_.attempt.trace, state_, stage_, events_);
    }
    tally();
    for (const Event& event : events_) {
        if (event.kind == EventKind::coin) {
            ++result.coins;
        } else if (event.kind == EventKind::checkpoint) {
            current_.saves.push_back({state_.world, progress_of(state_, stage_),
                                      without_earnings_of(state_.fight.wave, result.statistics),
                                      state_.tick});
        }
    }
    if (const Opening* opening = find_opening(area_, way_out())) {
        cross(*opening);
    } else if (state_.hero.fate == Fate::running) {
        note_footing();
    } else {
        end_attempt();
        result.deaths += state_.hero.fate == Fate::died ? 1 : 0;
        enter_phase(state_.hero.fate == Fate::died ? Phase::dying : Phase::leaving);
    }
}

void Game::tally() {
    results_.back().statistics = current_.earlier;
    results_.back().statistics.add(state_.fight.statistics);
}

void Game::respawn() {
    if (retreat_ && !state_.world.checkpoint &&
        find_area(project_, retreat_->visit.area) != nullptr) {
        const Inventory& brought = results_.back().brought;
        enter_area(retreat_->visit, retreat_->start, inventory_of(state_.world, brought.devices));
        return;
    }
    begin_life(restart_place(), inventory_of(state_.world));
}

std::optional<Point> Game::restart_place() const {
    // An edit during play can take the checkpoint away.
    const Entity* checkpoint = find_entity(area_, state_.world.checkpoint.value_or(Id{}));
    return checkpoint != nullptr ? foot_of(*checkpoint) : area_start_;
}

void Game::enter_phase(Phase phase) {
    phase_ = phase;
    phase_ticks_ = 0;
}

} // namespace ghostline
