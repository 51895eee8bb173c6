// A hero learned from a recording, and how far it can be trusted.
#pragma once

#include "learning/follower.h"
#include "stepping/effort.h"

namespace ghostline {

/// Ticks of a recording, counted from 1, that the hero cannot explain.
struct Unexplained {
    int first = 0;
    int last = 0;
    /// Such as "the hero was put somewhere else".
    std::string_view why;
};

struct LearnedHero {
    HeroGuess hero;
    /// In pixels. Left to itself for two seconds at a time, ours is nearer than this on 19 ticks of
    /// 20. What is unexplained is left out, unless that is much.
    double error = 0;
    std::vector<Unexplained> unexplained;
    /// Of the seconds in which the hero moves, those that have none of that.
    double explained_share = 0;
    /// How often ours jumped when the game's did not, or harder.
    int overshoots = 0;
    /// Where ours was on each tick of the recording.
    std::vector<Vec2> path;
    std::vector<WantedMove> moves;
    int rate = ticks_per_second;

    /// Why verdicts cannot simply be trusted. Empty if they can.
    std::vector<std::string> doubts() const;
};

/// Throws an Error for a recording that nothing can be learned from.
LearnedHero learn_hero(const Project& project, const Area& area, const Recording& recording,
                       const ShouldStop& should_stop = {});

/// It becomes every area's hero, with its doubts.
void adopt_hero(Project& project, const LearnedHero& learned);

/// Such as "runs at 130 px/s and jumps 48.5 px, with a double jump".
std::string describe(const HeroGuess& hero);

} // namespace ghostline
