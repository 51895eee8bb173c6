#include "game/game.h"

#include "base/error.h"
#include "base/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr Input action_buttons{Button::jump, Button::dash, Button::slide};

} // namespace

std::string no_spawn_message(const Area& area) {
    return fmt::format("the area {} has no spawn", in_quotes(area.name));
}

Game::Game(Project project, Id area, std::optional<Point> start)
    : project_(std::move(project)), first_area_(area), first_start_(start) {
    enter_area(area, start);
}

void Game::tick(Input input) {
    events_.clear();
    ++phase_ticks_;
    stale_ = phase_ == Phase::playing ? stale_ & input : input & action_buttons;
    switch (phase_) {
    case Phase::playing:
        play(input.without(stale_));
        break;
    case Phase::dying:
        ++results_.back().ticks;
        if (phase_ticks_ == dying_ticks) {
            respawn();
        } else if (phase_ticks_ % 2 == 0) {
            step(state_, {}, stage_, nullptr);
        }
        break;
    case Phase::leaving:
        step(state_, {}, stage_, nullptr);
        if (phase_ticks_ == leaving_ticks) {
            leave();
        }
        break;
    case Phase::results:
        break;
    }
}

void Game::update(Project project) {
    const Shared<Area>* next = find_area(project, area_);
    const bool same_entities = next != nullptr && (*next)->entities == area().entities;
    if (same_entities) {
        project_ = std::move(project);
        stage_ = compile(project_, area());
        state_.hero.abilities = stage_.abilities;
    }
}

void Game::restart() {
    end_attempt();
    if (phase_ == Phase::results) {
        results_.clear();
        obstacle_.clear();
        enter_area(first_area_, first_start_);
    } else {
        results_.pop_back();
        enter_area(area_, area_start_);
    }
}

void Game::end_attempt() {
    const bool did_something =
        std::ranges::any_of(attempt_.inputs, [](Input input) { return !input.empty(); });
    if (did_something) {
        finished_.push_back(attempt_);
        finished_.back().stage = stage_;
    }
    attempt_.inputs.clear();
}

int Game::timer_ticks() const {
    int ticks = 0;
    for (const AreaResult& result : results_) {
        ticks += result.ticks;
    }
    return ticks;
}

void Game::enter_area(Id area_id, std::optional<Point> start) {
    area_ = area_id;
    area_start_ = start;
    stage_ = compile(project_, area());
    if (!start && !stage_.spawn) {
        throw Error(no_spawn_message(area()));
    }
    saved_world_.reset();
    results_.push_back({.name = area().name, .coins_there = count_triggers(stage_, Role::coin)});
    begin_life(start);
}

/// The area's clock starts again too, so that every life meets the platforms in the same places.
void Game::begin_life(std::optional<Point> start) {
    state_ = start_state(stage_, start ? *start : *stage_.spawn);
    state_.world = saved_world_.value_or(state_.world);
    results_.back().coins = count_coins(state_.world);
    attempt_ = {.area = area_, .start = start};
    record(attempt_.trace, state_, stage_);
    ++life_;
    enter_phase(Phase::playing);
}

void Game::play(Input input) {
    step(state_, input, stage_, &events_);
    AreaResult& result = results_.back();
    ++result.ticks;
    if (state_.tick <= limits::route_ticks) {
        attempt_.inputs.push_back(input);
        record(attempt_.trace, state_, stage_, events_);
    }
    for (const Event& event : events_) {
        if (event.kind == EventKind::coin) {
            ++result.coins;
        } else if (event.kind == EventKind::checkpoint) {
            saved_world_ = state_.world;
        }
    }
    if (state_.hero.fate != Fate::running) {
        end_attempt();
        result.deaths += state_.hero.fate == Fate::died ? 1 : 0;
        enter_phase(state_.hero.fate == Fate::died ? Phase::dying : Phase::leaving);
    }
}

void Game::respawn() {
    if (const std::optional<std::uint32_t> checkpoint = state_.world.checkpoint) {
        begin_life(find_entity(area(), stage_.triggers[*checkpoint].entity)->position);
    } else {
        begin_life(area_start_);
    }
}

void Game::leave() {
    const Entity* exit = find_entity(area(), stage_.triggers[*state_.world.exit].entity);
    const Area* next = area_after(project_, area_, std::get<Exit>(exit->kind).leads_to);
    if (next != nullptr && first_entity<Spawn>(*next) != nullptr) {
        enter_area(next->id, std::nullopt);
        return;
    }
    obstacle_ = next != nullptr ? no_spawn_message(*next) : "";
    enter_phase(Phase::results);
}

void Game::enter_phase(Phase phase) {
    phase_ = phase;
    phase_ticks_ = 0;
}

} // namespace ghostline
