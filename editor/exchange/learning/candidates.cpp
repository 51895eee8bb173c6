#include "learning/candidates.h"

namespace ghostline {
namespace {

/// The middles of the fullest clusters of positive values, and then the median of them all.
std::vector<double> commonest(std::vector<double> values, std::size_t most) {
    std::erase_if(values, [](double each) { return each < 1e-3; });
    std::ranges::sort(values);
    std::vector<std::pair<std::ptrdiff_t, double>> clusters;
    for (auto first = values.begin(); first != values.end();) {
        const auto last = std::upper_bound(first, values.end(), *first * 1.004);
        clusters.emplace_back(last - first, first[(last - first) / 2]);
        first = last;
    }
    std::ranges::sort(clusters, std::greater{});
    std::vector<double> found;
    for (std::size_t index = 0; index < std::min(most, clusters.size()); ++index) {
        found.push_back(clusters[index].second);
    }
    if (clusters.size() > most) {
        found.push_back(values[values.size() / 2]);
    }
    return found;
}

class CandidateCollector {
public:
    explicit CandidateCollector(double rate) : rate_(rate) {}

    Candidates samples;

    void note_run(const RecordedTick& before, const RecordedTick& now) {
        const bool steers = direction_of(now.input) != 0;
        const double change = std::abs(now.velocity.x - before.velocity.x) * rate_;
        samples[before.on_floor ? (steers ? "classic_run.acceleration" : "classic_run.braking")
                : steers        ? "classic_run.air_acceleration"
                                : "classic_run.air_braking"]
            .push_back(change);
        if (steers && change < 0.01 * std::abs(now.velocity.x) * rate_) {
            samples["classic_run.speed"].push_back(std::abs(now.velocity.x));
        }
        if (now.input.has(Button::dash) && !before.input.has(Button::dash)) {
            samples["classic_dash.speed"].push_back(length(now.velocity));
        }
    }

    void note_fall(const RecordedTick& before, const RecordedTick& now) {
        const double change = (now.velocity.y - before.velocity.y) * rate_;
        if (before.on_floor || now.on_floor) {
            return;
        }
        if (before.velocity.y >= 0) {
            samples["gravity.falling"].push_back(change);
        } else if (now.input.has(Button::jump)) {
            samples["gravity.rising"].push_back(change);
        }
        if (std::abs(change) < 1) {
            samples["gravity.fall_speed"].push_back(now.velocity.y);
            samples["wall_jump.slide_speed"].push_back(now.velocity.y);
        }
    }

    /// Gravity may come before each change or after it, so there is a sample for either.
    void note_jump(const RecordedTick& before, const RecordedTick& now, double gravity) {
        const double pull = gravity / rate_;
        const double was = -before.velocity.y;
        const double rise = -now.velocity.y;
        const auto add = [&](const char* name, std::initializer_list<double> values) {
            samples[name].insert(samples[name].end(), values);
        };
        if (rise > 0 && rise > was + pull) {
            add("classic_jump.speed", {rise, rise + pull});
            if (!before.on_floor) {
                add("air_jump.speed", {rise, rise + pull, rise - was + pull});
                add("wall_jump.speed", {rise, rise + pull});
                note_push(before, now);
            }
        } else if (rise > 0 && was > pull && !now.input.has(Button::jump)) {
            add("classic_jump.release_gravity", {(was - rise - pull) * rate_});
            if (before.input.has(Button::jump) && was - rise > 1.01 * pull) {
                add("classic_jump.release_speed", {rise, rise + pull});
                add("classic_jump.release_scale", {rise / (was - pull), (rise + pull) / was});
            }
        }
    }

private:
    /// A tick's steering may follow it.
    void note_push(const RecordedTick& before, const RecordedTick& now) {
        const std::vector<double> steering = commonest(samples["classic_run.air_acceleration"], 1);
        const double step = steering.empty() ? 0 : steering.front() / rate_;
        for (const double speed : {std::abs(now.velocity.x), std::abs(now.velocity.x) + step}) {
            samples["wall_jump.push"].push_back(speed);
            if (before.velocity.x != 0) {
                samples["air_jump.boost"].push_back(speed / std::abs(before.velocity.x));
            }
        }
    }

    double rate_;
};

} // namespace

Candidates candidates_in(const Recording& recording, double rate) {
    CandidateCollector gatherer(rate);
    for (std::size_t tick = 1; tick < recording.size(); ++tick) {
        gatherer.note_run(recording[tick - 1], recording[tick]);
        gatherer.note_fall(recording[tick - 1], recording[tick]);
    }
    std::vector<double> gravity = commonest(gatherer.samples["gravity.rising"], 1);
    gravity = gravity.empty() ? commonest(gatherer.samples["gravity.falling"], 1) : gravity;
    for (std::size_t tick = 1; tick < recording.size(); ++tick) {
        gatherer.note_jump(recording[tick - 1], recording[tick],
                           gravity.empty() ? 0 : gravity.front());
    }
    Candidates found;
    for (const auto& [name, values] : gatherer.samples) {
        found[name] =
            commonest(values, name.starts_with("air_") || name.starts_with("wall_") ? 7 : 3);
    }
    // Few games have two rates for what one can be seen of.
    const auto share = [&](const char* to, const char* from) {
        found[to].insert(found[to].end(), found[from].begin(), found[from].end());
    };
    share("gravity.rising", "gravity.falling");
    share("wall_jump.push", "classic_run.speed");
    share("classic_dash.end_speed", "classic_run.speed");
    found["classic_run.air_acceleration"].push_back(0);
    found["classic_run.air_braking"].push_back(0);
    found["air_jump.boost"].insert(found["air_jump.boost"].begin(), 1);
    return found;
}

} // namespace ghostline
