#include "engine/confirmation.h"

#include "base/error.h"
#include "base/text.h"
#include "import/words.h"
#include "learning/hero_ticks.h"
#include "step/step.h"

#include <fmt/core.h>

namespace ghostline::engine {
namespace {

constexpr double apart_pixels = 2;

struct OurRun {
    std::vector<Vec2> path;
    Fate fate = Fate::running;
    /// Where feet can be for the body to touch the exit that it took.
    std::optional<RectF> exit;
};

OurRun play_ours(const Project& project, const Area& area, const Inputs& inputs) {
    const Stage stage = compile_slowed(project, area);
    State state = start_state(stage, *stage.spawn);
    OurRun run;
    for (auto input = inputs.begin(); input != inputs.end() && state.hero.fate == Fate::running;
         ++input) {
        step(state, *input, stage, nullptr);
        run.path.push_back(to_pixels(state.hero.body.feet));
    }
    run.fate = state.hero.fate;
    if (state.world.exit) {
        const Box box = stage.triggers.all()[*state.world.exit].box;
        const Length half = stage.shape.half_width;
        run.exit = RectF::between(to_pixels(box.origin() - Position{half, 0}),
                                  to_pixels(box.end() + Position{half, stage.shape.height}));
    }
    return run;
}

/// Many games hurt the player and leave it where it is.
const Touch* first_harm(const GameRun& game, std::size_t until) {
    const auto harms = [&](const Touch& touch) {
        const std::optional<Guess> guess =
            guess_from_name(touch.name.substr(touch.name.rfind('/') + 1), SubjectKind::objects);
        return static_cast<std::size_t>(touch.tick) <= until && guess &&
               guess->meaning == Meaning::deadly;
    };
    const auto found = std::ranges::find_if(game.touches, harms);
    return found != game.touches.end() ? &*found : nullptr;
}

/// How many ticks the game took to get there, if it did.
std::optional<std::size_t> arrival(const OurRun& ours, const std::vector<Vec2>& theirs, int cell) {
    const std::size_t ticks = ours.path.size();
    const auto is_there = [&](Vec2 feet) {
        return ours.exit ? ours.exit->grown(0.5).contains(feet)
                         : length(feet - ours.path.back()) <= cell / 2.0;
    };
    if (ours.fate == Fate::exit) {
        const auto there = std::ranges::find_if(theirs, is_there);
        return there != theirs.end() ? std::optional<std::size_t>(there - theirs.begin() + 1)
                                     : std::nullopt;
    }
    return ours.fate == Fate::running && theirs.size() >= ticks && is_there(theirs[ticks - 1])
               ? std::optional(ticks)
               : std::nullopt;
}

/// What the player met just then, such as an enemy.
std::string met_at(const GameRun& game, int tick) {
    constexpr int ticks_before = 6;
    const auto is_then = [&](const Touch& touch) {
        return touch.tick <= tick && touch.tick >= tick - ticks_before;
    };
    const auto found = std::find_if(game.touches.rbegin(), game.touches.rend(), is_then);
    return found != game.touches.rend() ? ", where the player meets " + in_quotes(found->name) : "";
}

std::string why_not(const OurRun& ours, const GameRun& game, const Touch* harm) {
    if (harm != nullptr) {
        return fmt::format("the player touches {} on tick {}", in_quotes(harm->name), harm->tick);
    }
    if (game.lost_player) {
        return fmt::format("the game removes the player after tick {}", game.recording.size());
    }
    const Point end = rounded(game.recording.back().feet);
    return ours.fate == Fate::died
               ? fmt::format("Ghostline's hero dies on tick {}", ours.path.size())
               : fmt::format("the player ends at {}, {}", end.x, end.y);
}

} // namespace

Confirmation confirm_route(const Project& project, const Area& area, RunRequest request,
                           const RunProgram& run, const std::function<bool()>& should_stop) {
    const OurRun ours = play_ours(project, area, *request.inputs);
    if (ours.path.empty() || ours.path.size() >= most_recorded_ticks) {
        throw Error(fmt::format("a route must have from 1 to {} ticks", most_recorded_ticks - 1));
    }
    request.inputs->resize(ours.path.size());
    if (ours.fate != Fate::running) {
        // A player who is a little behind still gets there.
        constexpr std::size_t grace_ticks = 12;
        request.inputs->resize(ours.path.size() + grace_ticks * hero_steps(project, area),
                               request.inputs->back());
    }
    const GameRun game = run_game(request, run, [&](const Recording&) { return !should_stop(); });
    Confirmation result{.ours = ours.path, .warnings = game.script_errors};
    std::ranges::transform(game.recording, std::back_inserter(result.theirs), &RecordedTick::feet);
    const std::optional<std::size_t> arrived = arrival(ours, result.theirs, cell_size(area));
    result.theirs.resize(arrived.value_or(result.theirs.size()));
    for (std::size_t tick = 0; tick < std::min(result.ours.size(), result.theirs.size()); ++tick) {
        const double distance = length(result.ours[tick] - result.theirs[tick]);
        result.error = std::max(result.error, distance);
        if (distance > apart_pixels && !result.first_apart) {
            result.first_apart = static_cast<int>(tick) + 1;
        }
    }
    const Touch* harm = first_harm(game, result.theirs.size());
    result.arrives = arrived && harm == nullptr;
    result.account =
        result.arrives
            ? fmt::format("It arrives in the game, never more than {:.1f} px from the ghost",
                          result.error)
            : "It does not arrive in the game: " + why_not(ours, game, harm);
    if (result.first_apart) {
        const Point place = rounded(result.ours[*result.first_apart - 1]);
        result.account += fmt::format(". They part on tick {}, at {}, {}", *result.first_apart,
                                      place.x, place.y) +
                          met_at(game, *result.first_apart);
    }
    return result;
}

} // namespace ghostline::engine
