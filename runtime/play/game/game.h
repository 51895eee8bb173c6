// A run through a project: areas in order, deaths and restarts, the timer, the results.
#pragma once

#include "replay/trace.h"
#include "rooms/journey.h"
#include "view/hero_view.h"

#include <deque>

namespace ghostline {

/// How earlier lives and rooms had left an area when a life began in it.
struct EarlierChanges {
    std::vector<Id> shut_doors;
    /// The coins, keys and locks that are gone, and the devices that stay set off for the run.
    std::vector<Id> gone;
    std::vector<Id> set_off;
    std::optional<Id> checkpoint;

    bool operator==(const EarlierChanges&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&EarlierChanges::shut_doors, "shut_doors"),
                          field(&EarlierChanges::gone, "gone"),
                          field(&EarlierChanges::set_off, "set_off"),
                          field(&EarlierChanges::checkpoint, "checkpoint")};
    }
};

/// The state at tick 0 of a life.
State state_at_birth(const Stage& stage, Point feet, const HeadStart& head_start, Upgrades carried,
                     const EarlierChanges& aftermath);

/// One life in one area.
struct Attempt {
    Id area;
    /// Where the feet started, if not at the spawn.
    std::optional<Point> start;
    Inputs inputs;
    Trace trace;
    /// As it was when the attempt ended.
    Shared<Stage> stage;
    /// What the player had picked up before it began. Its stage has them.
    Upgrades carried;
    Scenario scenario;
    /// Its stage has these too.
    HeadStart head_start;
    std::optional<Entrant> entrant;
    EarlierChanges aftermath;
    /// The hash of its stage before any upgrades, which an edit that matters to play changes.
    std::uint64_t level_hash = 0;
};

/// What a player keeps through deaths, and takes from area to area.
struct Inventory {
    Upgrades upgrades;
    /// Those that last for the run, such as upgrades that are gone.
    DeviceStates devices;
};

/// `earlier` are the states from other areas, which the world need not have.
Inventory inventory_of(const World& world, DeviceStates earlier = {});

struct AreaResult {
    std::string name;
    int ticks = 0;
    int deaths = 0;
    std::size_t coins = 0;
    std::size_t coins_there = 0;
    Id area;
    /// One for each of `ticks`, through every death. From the area's start they repeat it all.
    Inputs inputs;
    /// The time spent here before the last `retry`.
    int lost_ticks = 0;
    bool is_cleared = false;
    /// What the player came in with.
    Inventory brought;
    Visit visit;
    /// Of every life. A death takes back the score, kills and gems since the last checkpoint.
    Statistics statistics;
};

class Game {
public:
    enum class Phase { playing, dying, leaving, results };

    /// Real ticks from a death to the restart, and from an exit to the next area.
    static constexpr int dying_ticks = death_ticks;
    static constexpr int leaving_ticks = 24;
    static constexpr int door_ticks = 10;
    static constexpr std::size_t most_rewound_ticks = 30 * ticks_per_second;

    /// Starts at the spawn, or with the feet at `start`. Throws an Error if there is neither.
    /// The player has `carried` on top of each area's loadout.
    /// With no scenario, the project's seed decides the variant. The first area's fighting begins
    /// at `head_start`.
    Game(Project project, Id area, std::optional<Point> start = {}, Upgrades carried = {},
         const std::optional<Scenario>& scenario = {}, HeadStart head_start = {});

    /// Advances one real tick.
    void tick(Input input);

    /// What the next `step` would give. Empty if there will be none.
    std::optional<State> state_ahead(Input input) const;

    /// Carries on from the same moment in a newer version of the project, which must still have
    /// the current area.
    void update(Project project);

    /// Goes back one tick, through the last death too. False when there is no more to go back to.
    bool rewind();

    /// Begins this life again as one who walks in from next door.
    void enter_as(const Entrant& entrant);
    /// Puts the hero somewhere else, as after an edit that walled it in.
    void move_hero(Point feet) { state_.hero.body.feet = to_position(feet); }

    /// Gives up this life and begins the area again. From the results, begins the run again.
    void restart();
    /// Begins the area again, with the timer running on.
    void retry();
    /// Goes on from an exit without waiting.
    void skip_leaving();

    /// Ends the attempt in progress, so that it can be taken.
    void end_attempt();
    std::vector<Attempt> take_attempts() { return std::exchange(finished_, {}); }

    const Project& project() const { return project_; }
    /// As it is played: see `area_of`.
    const Area& area() const { return area_; }
    const Visit& visit() const { return results_.back().visit; }
    const Stage& stage() const { return stage_; }
    const State& state() const { return state_; }
    const Attempt& attempt() const { return current_.attempt; }
    /// Those of the last tick.
    const Events& events() const { return events_; }

    Phase phase() const { return phase_; }
    int phase_ticks() const { return phase_ticks_; }
    /// Changes whenever the hero is put somewhere new.
    int life() const { return life_; }
    /// If the last tick took the hero into the next room: from the old one's pixels to its.
    std::optional<Point> crossing() const { return crossing_; }
    /// A room of the world as the hero would find it, without what has been taken.
    Area as_it_will_be(const Area& room) const;
    /// The speedrun timer, which runs across areas and deaths.
    int timer_ticks() const;
    /// One for each area entered; the last is the current one.
    const std::vector<AreaResult>& results() const { return results_; }
    /// Why the run stopped before the last area, if it did.
    const std::string& obstacle() const { return obstacle_; }
    bool is_complete() const { return phase_ == Phase::results && obstacle_.empty(); }

private:
    /// How things stood at a checkpoint or, with no world, at the area's start.
    struct Save {
        std::optional<World> world;
        HeadStart progress;
        Statistics statistics;
        int tick = 0;
    };
    struct Life {
        Attempt attempt;
        /// The one that it began from, and then its own, which a rewind may take back.
        std::vector<Save> saves;
        /// Of the area, before this life.
        Statistics earlier;
        int earlier_ticks = 0;
        int earlier_deaths = 0;
        /// The states before the present one, as far back as can be rewound.
        std::deque<State> past;
        bool has_ended = false;
    };
    /// Where a death puts a hero who has found no footing since walking in.
    struct Retreat {
        Visit visit;
        std::optional<Point> start;
    };

    void enter_area(Visit visit, std::optional<Point> start, Inventory inventory,
                    HeadStart head_start = {});
    void tally();
    void prepare_area();
    void begin_life(std::optional<Point> start, const Inventory& inventory);
    void play(Input input);
    void respawn();
    std::optional<Point> restart_place() const;
    /// The exit, the door or the opening that the hero has reached, if any.
    Id way_out() const;
    bool is_at_a_door() const;
    void cross(Opening opening);
    bool can_restart_at(const Opening& opening) const;
    void note_footing();
    void leave();
    void enter_phase(Phase phase);

    Project project_;
    std::optional<Point> first_start_;
    HeadStart first_head_start_;
    /// The coins, keys and locks that are gone from each room that has been left, by area and place
    /// on the map.
    std::map<std::pair<Id, std::size_t>, std::vector<Id>> looted_;

    Area area_;
    std::optional<Point> area_start_;
    HeadStart area_head_start_;
    std::optional<Retreat> retreat_;
    std::optional<Point> crossing_;
    Stage stage_;
    std::uint64_t level_hash_ = 0;
    State state_;
    /// Where the last life began.
    Point last_start_;
    Events events_;
    /// Buttons that were down before this life began, and do nothing until pressed again.
    Input stale_;

    Phase phase_ = Phase::playing;
    int phase_ticks_ = 0;
    int life_ = 0;
    Life current_;
    std::optional<Life> previous_;
    std::vector<Attempt> finished_;
    std::vector<AreaResult> results_;
    std::string obstacle_;
};

} // namespace ghostline
