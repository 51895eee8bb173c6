#include "tscn/motion.h"

#include "base/text.h"
#include "import/words.h"

#include <fmt/core.h>

namespace ghostline::tscn {
namespace {

/// Godot's easing of a key: above 1 it starts slowly, below 1 it ends so, and below 0 both.
double eased(double share, double curve) {
    if (curve >= 1) {
        return std::pow(share, curve);
    }
    if (curve >= 0) {
        return curve > 0 ? 1 - std::pow(1 - share, 1 / curve) : 0;
    }
    return share < 0.5 ? std::pow(2 * share, -curve) / 2 : 1 - std::pow(2 - 2 * share, -curve) / 2;
}

struct Track {
    std::vector<double> times;
    std::vector<double> curves;
    /// A number is in x.
    std::vector<Vec2> values;
    bool is_cubic = false;
    bool is_stepped = false;

    Vec2 at(double time) const {
        const auto next =
            static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
        if (next == 0 || next == times.size() || is_stepped) {
            return values[next == 0 ? 0 : next - 1];
        }
        const double share =
            eased((time - times[next - 1]) / (times[next] - times[next - 1]), curves[next - 1]);
        const Vec2 from = values[next - 1];
        const Vec2 to = values[next];
        if (!is_cubic) {
            return from + (to - from) * share;
        }
        const Vec2 leaving = (to - values[next < 2 ? 0 : next - 2]) / 2.0;
        const Vec2 arriving = (values[std::min(next + 1, values.size() - 1)] - from) / 2.0;
        const double rest = 1 - share;
        return from + (to - from) * (share * share * (3 - 2 * share)) +
               leaving * (share * rest * rest) - arriving * (share * share * rest);
    }
};

constexpr int loops = 1;

/// It has no values unless it is a track of values with a time for each.
Track read_track(const Fields& animation, const std::string& prefix) {
    const Value& keys = animation[prefix + "keys"];
    const int interpolation = rounded(std::clamp(animation[prefix + "interp"].number(1), 0.0, 4.0));
    Track track{keys["times"].numbers,
                keys["transitions"].numbers,
                {},
                interpolation == 2,
                interpolation == 0 || keys["update"].number() == 1};
    for (const Value& value : keys["values"].items) {
        track.values.push_back(value.vector({value.number(), 0}));
    }
    if (track.values.empty() || track.times.size() != track.values.size() ||
        !std::ranges::is_sorted(track.times)) {
        return {};
    }
    track.curves.resize(track.times.size(), 1);
    const double length = animation["length"].number(1);
    if (animation["loop_mode"].number() == loops && animation[prefix + "loop_wrap"].truth(true) &&
        track.times.back() < length) {
        track.times.push_back(length + track.times.front());
        track.values.push_back(track.values.front());
        track.curves.push_back(1);
    }
    return track;
}

/// The curve of a Path2D as a track from distances to places.
Track curve_track(const Resource& curve) {
    constexpr int pieces = 16;
    const std::vector<Vec2> data = curve.fields["_data"]["points"].points();
    Track track;
    // Each point has its two handles, and then its place.
    for (std::size_t at = 2; at + 3 < data.size(); at += 3) {
        const std::array controls{data[at], data[at] + data[at - 1], data[at + 3] + data[at + 1],
                                  data[at + 3]};
        for (int piece = 0; piece <= pieces; ++piece) {
            const double on = 1.0 * piece / pieces;
            const double off = 1 - on;
            const Vec2 point = controls[0] * (off * off * off) +
                               controls[1] * (3 * off * off * on) +
                               controls[2] * (3 * off * on * on) + controls[3] * (on * on * on);
            track.times.push_back(
                track.times.empty() ? 0 : track.times.back() + length(point - track.values.back()));
            track.values.push_back(point);
        }
    }
    track.curves.resize(track.times.size(), 1);
    return track;
}

/// The fewest straight stretches that stay near the place of each tick.
std::vector<PathKey> keys_through(const std::vector<Vec2>& places) {
    constexpr double tolerance = 0.3;
    constexpr std::size_t longest = 1200;
    const auto is_straight = [&](std::size_t from, std::size_t to) {
        const Vec2 pace = (places[to] - places[from]) / static_cast<double>(to - from);
        for (std::size_t tick = from; tick < to; ++tick) {
            if (length(places[from] + pace * static_cast<double>(tick - from) - places[tick]) >
                tolerance) {
                return false;
            }
        }
        return to - from <= longest;
    };
    std::vector<PathKey> keys;
    std::size_t last = 0;
    for (std::size_t tick = 0; tick < places.size(); ++tick) {
        if (tick == 0 || tick + 1 == places.size() || !is_straight(last, tick + 1)) {
            keys.push_back({static_cast<int>(tick), rounded(places[tick]), Easing::linear});
            last = tick;
        }
    }
    return keys;
}

class MotionFinder {
public:
    explicit MotionFinder(GameFolder& game) : game_(game) {}

    Motions motions;

    void play(const Node& player) {
        const Node* root = player.find(player["root_node"].text.empty() ? std::string("..")
                                                                        : player["root_node"].text);
        const Resource& animation = playing(player);
        for (int index = 0; root != nullptr; ++index) {
            const std::string prefix = fmt::format("tracks/{}/", index);
            const std::string& path = animation.fields[prefix + "path"].text;
            if (path.empty()) {
                break;
            }
            const Node* target = root->find(path);
            if (target != nullptr && animation.fields[prefix + "enabled"].truth(true)) {
                const std::string property =
                    path.substr(std::min(path.find(':'), path.size() - 1) + 1);
                const Track track = read_track(animation.fields, prefix);
                const bool is_steady = !track.values.empty() &&
                                       std::ranges::count(track.values, track.values.front()) ==
                                           std::ssize(track.values);
                if (!follow(*target, property, track, animation.fields,
                            player["speed_scale"].number(1)) &&
                    !is_steady &&
                    mentions(property, "position rotation scale skew transform progress disabled "
                                       "enabled monitoring collision process")) {
                    motions.changed.insert(target);
                }
            }
        }
    }

private:
    /// The one that plays by itself or, failing that, one that loops and that a script plays.
    const Resource& playing(const Node& player) {
        static const Resource none;
        std::vector<std::pair<std::string, const Value*>> libraries;
        const Value& listed = player["libraries"];
        for (std::size_t index = 1; index < listed.items.size(); index += 2) {
            libraries.emplace_back(listed.items[index - 1].text, &listed.items[index]);
        }
        for (const Fields* fields : player.fields) {
            for (const auto& [name, library] : fields->under("libraries/")) {
                libraries.emplace_back(name, library);
            }
        }
        const std::string script =
            game_.script(player["script"]) +
            (player.parent != nullptr ? game_.script((*player.parent)["script"]) : "");
        const Resource* found = &none;
        for (const auto& [prefix, library] : libraries) {
            const Value& all = game_.resource(*library).fields["_data"];
            for (std::size_t index = 1; index < all.items.size(); index += 2) {
                const std::string name =
                    (prefix.empty() ? "" : prefix + "/") + all.items[index - 1].text;
                const Resource& animation = game_.resource(all.items[index]);
                if (name == player["autoplay"].text && name != "RESET") {
                    return animation;
                }
                const bool is_played = script.find("play(\"" + name + "\"") != std::string::npos;
                found = is_played && animation.fields["loop_mode"].truth() ? &animation : found;
            }
        }
        return *found;
    }

    /// False if it cannot.
    bool follow(const Node& target, const std::string& property, const Track& track,
                const Fields& animation, double speed) {
        if (track.values.empty() || target.parent == nullptr || speed <= 0 ||
            motions.paths.contains(&target)) {
            return false;
        }
        const Node& parent = *target.parent;
        const Vec2 rest = target["position"].vector();
        const Track curve = curve_track(game_.resource(parent["curve"]));
        std::function<Vec2(Vec2)> place_for;
        if (property == "position") {
            place_for = [](Vec2 value) { return value; };
        } else if (property == "position:x" || property == "position:y") {
            place_for = [&](Vec2 value) {
                return property.ends_with('x') ? Vec2{value.x, rest.y} : Vec2{rest.x, value.x};
            };
        } else if (property.starts_with("progress") && !curve.values.empty()) {
            place_for = [&](Vec2 value) {
                return curve.at(value.x * (property == "progress" ? 1 : curve.times.back()));
            };
        } else {
            return false;
        }
        const double seconds = animation["length"].number(1);
        const int ticks =
            rounded(std::clamp<double>(seconds / speed * ticks_per_second, 1, limits::route_ticks));
        const double mode = animation["loop_mode"].number();
        std::vector<Vec2> places;
        for (int tick = 0; tick <= ticks; ++tick) {
            // A loop ends where its next turn is about to go on from.
            const int shown = mode == loops && tick == 0 && track.times.size() > 1 &&
                                      track.times[1] * ticks < seconds
                                  ? ticks
                                  : tick;
            places.push_back(parent.place(place_for(track.at(seconds * shown / ticks))));
        }
        add(target, places,
            mode == 0       ? Repeat::once
            : mode == loops ? Repeat::loop
                            : Repeat::ping_pong);
        return true;
    }

    /// A RemoteTransform2D below it takes another node along.
    void add(const Node& target, const std::vector<Vec2>& places, Repeat repeat) {
        const auto add_for = [&](const Node& moved, Vec2 shift) {
            std::vector<Vec2> offsets;
            offsets.reserve(places.size());
            for (const Vec2 place : places) {
                offsets.push_back(place + shift - moved.place.origin);
            }
            if (repeat == Repeat::loop) {
                offsets.pop_back();
            }
            const auto is_far = [](Vec2 each) { return !(length(each) < limits::area_pixels); };
            if (std::ranges::none_of(offsets, is_far) &&
                std::ranges::count(offsets, offsets.front()) != std::ssize(offsets)) {
                motions.paths[&moved] = {keys_through(offsets), repeat, 1};
            }
        };
        add_for(target, {});
        for (const Node& child : target.children) {
            const Node* remote = child.find(child["remote_path"].text);
            if (child.type == "RemoteTransform2D" && remote != nullptr) {
                add_for(*remote, child.place.origin - target.place.origin);
            }
        }
    }

    GameFolder& game_;
};

} // namespace

Motions find_motions(GameFolder& game, const Node& root) {
    MotionFinder finder(game);
    for_each_node(root, [&](const Node& node) {
        if (node.type == "AnimationPlayer") {
            finder.play(node);
        }
    });
    return std::move(finder.motions);
}

const Path* motion_of(const Motions& motions, const Node& node) {
    const auto found = motions.paths.find(&node);
    return found != motions.paths.end() ? &found->second
           : node.parent != nullptr     ? motion_of(motions, *node.parent)
                                        : nullptr;
}

} // namespace ghostline::tscn
