// The part of `Game` that takes the hero from one area into the next.
#include "game/game.h"
#include "rooms/area_choice.h"
#include "rooms/way_in.h"
#include "step/crossing.h"

namespace ghostline {
namespace {

/// A place to restart must be safe for this long.
constexpr int safe_ticks = ticks_per_second / 2;

} // namespace

Id Game::way_out() const {
    return state_.world.exit ? stage_.triggers[*state_.world.exit].entity : Id{};
}

bool Game::is_at_a_door() const {
    return std::ranges::count(doorways_of(area_), way_out()) > 0;
}

void Game::cross(Opening opening) {
    end_attempt();
    const Entrant entrant = crossing_from(state_, area_, opening);
    const Point shift = find_neighbour(area_, opening.area)->shift * -1;
    const Retreat last =
        retreat_ && !state_.world.checkpoint ? *retreat_ : Retreat{visit(), restart_place()};
    const int life = life_;
    leave();
    if (phase_ != Phase::playing) {
        return;
    }
    enter_as(entrant);
    life_ = life;
    crossing_ = shift;
    // They are in the old room's pixels, and one of them is an exit.
    events_.clear();
    previous_.reset();
    if (const Opening* way_in = find_opening(area_, opening.id);
        way_in == nullptr || !can_restart_at(*way_in)) {
        retreat_ = last;
    }
}

/// A restart must neither kill again, nor put the hero on a ledge that it had not got to.
bool Game::can_restart_at(const Opening& opening) const {
    const WayIn way_in = way_in_by(stage_, opening);
    const Inputs idle(way_in.is_footing ? safe_ticks : 4 * ticks_per_second);
    return way_in.is_at_opening && state_after(stage_, way_in.feet, idle).hero.fate != Fate::died;
}

void Game::note_footing() {
    const Body& body = state_.hero.body;
    const Point feet = floored(to_pixels(body.feet));
    if (!retreat_ || !body.on_floor || is_in_wall(stage_, feet)) {
        return;
    }
    // Not on a floor that moves, or is not there when the room begins again.
    const Hero later = state_after(stage_, feet, Inputs(2 * safe_ticks)).hero;
    if (later.fate == Fate::running && length(to_pixels(later.body.feet - body.feet)) < 2) {
        area_start_ = feet;
        retreat_.reset();
    }
}

void Game::leave() {
    std::vector<Id>& gone = looted_[room_of(project_, visit())];
    if (visit().map || area_.place) {
        std::ranges::copy(coins_taken(state_.world, stage_), std::back_inserter(gone));
    }
    std::ranges::copy(spent_keys_and_locks(state_.world, stage_), std::back_inserter(gone));
    std::ranges::sort(gone);
    Onward onward = go_through(project_, visit(), area_, way_out());
    if (onward.visit) {
        Inventory inventory = inventory_of(state_.world, results_.back().brought.devices);
        inventory.upgrades.keys = keys_of(state_.hero);
        enter_area(std::move(*onward.visit), std::nullopt, std::move(inventory));
        return;
    }
    obstacle_ = std::move(onward.obstacle);
    enter_phase(Phase::results);
}

} // namespace ghostline
