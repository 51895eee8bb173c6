#include "engine/confirmation.h"

#include "base/error.h"
#include "base/text.h"
#include "import/words.h"
#include "learning/hero_ticks.h"
#include "step/step.h"
#include "tscn/game.h"

#include <fmt/core.h>

namespace ghostline::engine {
namespace {

constexpr double apart_pixels = 2;

struct OurRun {
    std::vector<Vec2> path;
    Fate fate = Fate::running;
    bool ends_on_floor = false;
    /// The one that it took, and where feet can be for the body to touch that.
    std::optional<RectF> exit;
    RectF by_exit;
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
    run.ends_on_floor = state.hero.body.on_floor;
    if (state.world.exit) {
        const Box box = stage.triggers.all()[*state.world.exit].box;
        const Length half = stage.shape.half_width;
        run.exit = RectF::between(to_pixels(box.origin()), to_pixels(box.end()));
        run.by_exit = RectF::between(to_pixels(box.origin() - Position{half, 0}),
                                     to_pixels(box.end() + Position{half, stage.shape.height}));
    }
    return run;
}

/// Says what the game's run came to, from what its nodes are in the scene and in the area.
class RunJudge {
public:
    RunJudge(const Area& area, const Draft& scene, const OurRun& ours, const GameRun& game)
        : area_(area), objects_(scene.areas.front().objects), scene_(scene), ours_(ours),
          game_(game) {}

    /// How many ticks the game took to get there, if it did.
    std::optional<std::size_t> arrival() const {
        const Recording& theirs = game_.recording;
        const std::size_t ticks = ours_.path.size();
        if (ours_.fate != Fate::exit) {
            const bool is_there = ours_.fate == Fate::running && theirs.size() >= ticks &&
                                  is_at_our_end(theirs[ticks - 1]) &&
                                  (theirs[ticks - 1].on_floor || !ours_.ends_on_floor);
            return is_there ? std::optional(ticks) : std::nullopt;
        }
        if (const DraftObject* exit = exit_node()) {
            const auto touch = std::ranges::find(game_.touches, exit->number, &Touch::path);
            return touch != game_.touches.end() ? std::optional<std::size_t>(touch->tick)
                                                : std::nullopt;
        }
        const auto there = std::ranges::find_if(theirs, [&](const RecordedTick& tick) {
            return ours_.exit ? ours_.by_exit.grown(0.5).contains(tick.feet) : is_at_our_end(tick);
        });
        return there != theirs.end() ? std::optional<std::size_t>(there - theirs.begin() + 1)
                                     : std::nullopt;
    }

    /// Many games hurt the player and leave it where it is.
    const Touch* first_harm(std::size_t until) const {
        const auto found = std::ranges::find_if(game_.touches, [&](const Touch& touch) {
            return static_cast<std::size_t>(touch.tick) <= until && harms(touch);
        });
        return found != game_.touches.end() ? &*found : nullptr;
    }

    std::string success() const {
        if (ours_.fate != Fate::exit) {
            return first_entity<Exit>(area_) != nullptr
                       ? "It takes no exit, and ends where the ghost does"
                       : "It arrives in the game";
        }
        return game_.lost_player || exit_node() == nullptr ? "It arrives in the game"
                                                           : "It touches the exit in the game";
    }

    std::string failure(const Touch* harm) const {
        const std::size_t ticks = game_.recording.size();
        if (harm != nullptr) {
            return fmt::format("the player touches {} on tick {}", in_quotes(harm->path),
                               harm->tick);
        }
        if (game_.lost_player || game_.was_cut_short) {
            return fmt::format("the game {} after tick {}",
                               game_.lost_player ? "removes the player" : "stops", ticks);
        }
        const Point end = rounded(game_.recording.back().feet);
        return ours_.fate == Fate::died
                   ? fmt::format("Ghostline's hero dies on tick {}", ours_.path.size())
                   : fmt::format("the player ends at {}, {}{}", end.x, end.y,
                                 exit_node() != nullptr ? ", and the exit never notices it" : "");
    }

    /// What the player met just then, such as an enemy.
    std::string met_at(int tick) const {
        constexpr int ticks_before = 6;
        const auto is_then = [&](const Touch& touch) {
            return touch.tick <= tick && touch.tick >= tick - ticks_before;
        };
        const auto found = std::find_if(game_.touches.rbegin(), game_.touches.rend(), is_then);
        return found != game_.touches.rend() ? ", where the player meets " + in_quotes(found->path)
                                             : "";
    }

private:
    bool is_at_our_end(const RecordedTick& tick) const {
        return length(tick.feet - ours_.path.back()) <= cell_size(area_) / 2.0;
    }

    /// Null if the exit was placed in Ghostline.
    const DraftObject* exit_node() const {
        const auto found = std::ranges::find_if(objects_, [&](const DraftObject& object) {
            return ours_.exit == to_real(bounds_of(object.entity)) && !object.shapes.empty();
        });
        return found != objects_.end() ? &*found : nullptr;
    }

    bool harms(const Touch& touch) const {
        const auto object = std::ranges::find(objects_, touch.path, &DraftObject::number);
        if (object == objects_.end()) {
            const std::optional<Guess> guess = guess_from_name(
                touch.path.substr(touch.path.rfind('/') + 1) + touch.groups, SubjectKind::objects);
            return guess && guess->meaning == Meaning::deadly;
        }
        if (scene_.subjects[object->subject].guess.meaning != Meaning::deadly) {
            return object->may_harm;
        }
        // What the user has called scenery is a custom entity of the area.
        return std::ranges::none_of(*area_.entities, [&](const Entity& entity) {
            return is_one_of<Custom>(entity) && !entity.art &&
                   bounds_of(entity) == bounds_of(object->entity);
        });
    }

    const Area& area_;
    const std::vector<DraftObject>& objects_;
    const Draft& scene_;
    const OurRun& ours_;
    const GameRun& game_;
};

void measure_gap(Confirmation& result) {
    for (std::size_t tick = 0; tick < std::min(result.ours.size(), result.theirs.size()); ++tick) {
        const double distance = length(result.ours[tick] - result.theirs[tick]);
        result.error = std::max(result.error, distance);
        if (distance > apart_pixels && !result.first_apart) {
            result.first_apart = static_cast<int>(tick) + 1;
        }
    }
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
    Draft scene = start_draft(area.name);
    tscn::read_game(request.game / request.scene, scene);
    const GameRun game = run_game(request, run, [&](const Recording&) { return !should_stop(); });
    const RunJudge judge(area, scene, ours, game);
    const std::optional<std::size_t> arrived = judge.arrival();
    Confirmation result{.ours = ours.path, .warnings = game.script_errors};
    std::ranges::transform(game.recording, std::back_inserter(result.theirs), &RecordedTick::feet);
    result.theirs.resize(arrived.value_or(result.theirs.size()));
    measure_gap(result);
    const Touch* harm = judge.first_harm(result.theirs.size());
    result.arrives = arrived && harm == nullptr;
    result.account = result.arrives ? fmt::format("{}, never more than {:.1f} px from the ghost",
                                                  judge.success(), result.error)
                                    : "It does not arrive in the game: " + judge.failure(harm);
    result.first_trouble = result.first_apart;
    if (const auto last = static_cast<int>(ours.path.size()); harm != nullptr) {
        result.first_trouble = std::clamp(harm->tick, 1, result.first_apart.value_or(last));
    }
    if (result.first_apart) {
        const Point place = rounded(result.ours[*result.first_apart - 1]);
        result.account += fmt::format(". They part on tick {}, at {}, {}{}", *result.first_apart,
                                      place.x, place.y, judge.met_at(*result.first_apart));
    }
    return result;
}

} // namespace ghostline::engine
