#include "tscn/level_doubts.h"

#include "base/text.h"
#include "import/outlines.h"
#include "tscn/area_guesses.h"
#include "tscn/colliders.h"

#include <fmt/core.h>

namespace ghostline::tscn {
namespace {

bool is_upright(const Node& node) {
    return node.place.down.y > 0.7 * length(node.place.down);
}

class DoubtFinder {
public:
    DoubtFinder(GameContext& game, const Level& level) : game_(game), level_(level) {}

    std::vector<Doubt> doubts;

    void look_at(const Node& node) {
        if (&node == level_.player) {
            look_at_player(node);
        } else if (node.is_lost) {
            add(node, "as empty, as its scene is missing");
        } else if (!node.is_within(level_.player) && matters(node)) {
            look_at_obstacle(node);
        }
    }

private:
    void add(const Node& node, std::string_view as, DoubtTopic topic = DoubtTopic::level) {
        std::string text = fmt::format("{} {}", in_quotes(kind_name(thing_of(node))), as);
        if (said_.insert(text).second) {
            doubts.push_back({topic, std::move(text)});
        }
    }

    bool matters(const Node& node) const {
        if (node.type == "Area2D") {
            const Meaning meaning = guess_area(game_, node).guess.meaning;
            return meaning != Meaning::scenery && meaning != Meaning::coin;
        }
        return node.is_tile_map() ||
               (node.is_body() && node.type != "CharacterBody2D" &&
                (layers_in(node["collision_layer"]) & game_.senses.solid) != 0);
    }

    bool is_changed(const Node& node) const {
        return level_.motions.changed.contains(&node) ||
               (node.parent != nullptr && is_changed(*node.parent));
    }

    /// Whether any fields of a tile map's atlases that end so are set.
    bool has_tiles_with(const Node& map, std::string_view ending) const {
        for (const auto& [number, source] :
             game_.folder.resource(map["tile_set"]).fields.under("sources/")) {
            for (const auto& [key, value] : game_.folder.resource(*source).fields) {
                if (key.ends_with(ending) && (value.truth() || value.vector() != Vec2{})) {
                    return true;
                }
            }
        }
        return false;
    }

    void look_at_obstacle(const Node& node) {
        const bool is_map = node.is_tile_map();
        bool changes = is_changed(node) || (is_map && motion_of(level_.motions, node) != nullptr);
        bool is_turned = is_map && !is_upright(node) && has_tiles_with(node, "/one_way");
        for (const Node& child : node.children) {
            if (child.type.starts_with("Collision")) {
                changes = changes || level_.motions.changed.contains(&child) ||
                          level_.motions.paths.contains(&child);
                is_turned = is_turned || (child["one_way_collision"].truth() && !is_upright(child));
            }
        }
        if (changes) {
            add(node, "as it is at rest, though an animation changes it");
        }
        if (is_turned) {
            add(node, "as one way upwards, though it is turned");
        }
        if (is_map ? has_tiles_with(node, "/linear_velocity")
                   : node["constant_linear_velocity"].vector() != Vec2{}) {
            add(node, "as still ground, though it carries what stands on it");
        }
        if (is_map && node["tile_set"].type == "ExtResource" && node["tile_set"].text.empty()) {
            add(node, "as empty, as its TileSet is missing");
        }
    }

    void look_at_player(const Node& player) {
        const std::vector<Collider> colliders = colliders_of(game_.folder, player);
        if (colliders.size() != 1) {
            add(player, colliders.empty() ? "as of the usual size, as it has no shape"
                                          : "as only the first of its shapes");
        } else if (const Collider& shape = colliders.front(); shape.type != "CircleShape2D" &&
                                                              shape.type != "CapsuleShape2D" &&
                                                              !is_box(shape.outline)) {
            add(player, "as the box around its shape");
        }
        std::string start =
            lowercase(function_in(game_.folder.script(level_.root["script"]), "_ready"));
        std::erase(start, ' ');
        if (start.find("player.position=") != std::string::npos ||
            start.find("player.global_position=") != std::string::npos) {
            add(player, "as starting where the scene has it, though the level's script moves it",
                DoubtTopic::spawn);
        }
    }

    GameContext& game_;
    const Level& level_;
    std::set<std::string> said_;
};

} // namespace

std::vector<Doubt> doubts_about(GameContext& game, const Level& level) {
    DoubtFinder finder(game, level);
    for_each_node(level.root, [&](const Node& node) { finder.look_at(node); });
    return std::move(finder.doubts);
}

} // namespace ghostline::tscn
