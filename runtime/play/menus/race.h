// A game being played against the personal bests: its splits, its ghost and the records it sets.
#pragma once

#include "game/game_screen.h"
#include "menus/bests.h"

namespace ghostline::menus {

enum class Course { onwards, one_area };

struct Split {
    enum class Status { done, current, to_come };

    std::string name;
    Status status = Status::to_come;
    /// The timer at the exit, or now.
    int ticks = 0;
    /// What the timer read at that exit in the best run. Without one, what it would read after the
    /// area's best time.
    std::optional<int> par;
    bool is_area_best = false;

    /// Below zero is ahead.
    std::optional<int> gap() const { return par ? std::optional(ticks - *par) : std::nullopt; }
};

class Race {
public:
    /// `bests` must outlive it. Throws an Error if the area has no spawn.
    Race(Bests& bests, Id area, Course course);

    /// Nothing moves until the first input.
    void advance(double seconds, Input held, Input tapped);
    bool is_waiting() const { return is_waiting_; }
    /// Past the first area the timer runs on, or a whole run could be pieced together.
    void restart_area();
    /// Skips the moment after an exit, so that stopping there loses no record.
    void settle();

    /// Ends the attempt in progress, as the race is left.
    void give_up() { screen_.game().end_attempt(); }
    std::vector<Attempt> take_attempts() { return screen_.game().take_attempts(); }
    std::set<EventKind> take_cues() { return screen_.take_cues(); }

    const Game& game() const { return screen_.game(); }
    Id first_area() const { return first_area_; }
    Course course() const { return course_; }
    bool is_over() const;
    /// Once it is over: whether its time is the best for the whole game, or for its one area.
    bool is_record() const { return is_record_; }

    /// The best time for the same, as it stood at the start. Empty for part of a game.
    std::optional<int> time_to_beat() const;

    /// The areas so far, and then those that the best run went on to.
    std::vector<Split> splits() const;
    /// Null if there is none to race here.
    const Trace* ghost() const;

    /// The designer's, for the area at that place among the splits.
    const std::vector<ParGhost>& pars(std::size_t leg) const { return legs_[leg].pars; }

    /// The game and its ghost, with nothing written over them.
    DrawList draw(Painter& painter, Size output) const;

private:
    /// What an area is measured against. It is fixed on entry, since a record replaces it.
    struct Leg {
        std::optional<Shared<Trace>> ghost;
        /// Set while this run takes the same way as the best one.
        std::optional<int> best_split;
        std::vector<ParGhost> pars;
        /// That of the par to earn next.
        std::optional<Shared<Trace>> par_ghost;
        bool is_offered = false;
        bool is_area_best = false;
    };
    Leg next_leg() const;
    void update_records();

    Bests* bests_;
    Id first_area_;
    Course course_;
    bool is_whole_game_;
    GameScreen screen_;
    BestRun rival_;
    std::vector<Leg> legs_;
    bool is_record_ = false;
    bool is_waiting_ = true;
};

} // namespace ghostline::menus
