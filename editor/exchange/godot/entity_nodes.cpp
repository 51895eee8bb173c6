#include "godot/entity_nodes.h"

#include "base/text.h"
#include "geometry/motion.h"
#include "godot/bundle.h"
#include "godot/choices.h"
#include "godot/document.h"
#include "godot/entity_settings.h"
#include "godot/fixture_nodes.h"
#include "godot/shape_nodes.h"
#include "model/path.h"
#include "rooms/staging.h"
#include "view/entity_view.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

/// Where the offsets of the node that moves are measured from.
enum class MotionOrigin { parent, own_place };

constexpr double linear_transition = 1;

struct Track {
    std::vector<std::string> times;
    std::vector<std::string> transitions;
    std::vector<std::string> values;
    /// What a 32-bit float leaves out of each x and y, in the simulation's numbers.
    std::vector<std::string> remainders;
    bool is_rounded = false;

    void add(int tick, Vec2 offset, double transition = linear_transition) {
        times.push_back(fmt::format("{}", static_cast<float>(to_seconds(tick))));
        transitions.push_back(fmt::format("{}", transition));
        values.push_back(vector2(offset));
        for (const double each : {offset.x, offset.y}) {
            const auto lost = std::llround((each - static_cast<float>(each)) * fixed_one);
            remainders.push_back(std::to_string(lost));
            is_rounded = is_rounded || lost != 0;
        }
    }

    std::string keys() const {
        return fmt::format("{{\n\"times\": PackedFloat32Array({}),\n"
                           "\"transitions\": PackedFloat32Array({}),\n"
                           "\"update\": 0,\n\"values\": [{}]\n}}",
                           join(times, ", "), join(transitions, ", "), join(values, ", "));
    }
};

/// Empty if Godot has none that gives this segment.
std::optional<double> transition_for(const PathKey& from, const PathKey& to) {
    if (from.bend != Point{}) {
        return std::nullopt;
    }
    if (from.offset == to.offset || from.easing == Easing::linear) {
        return linear_transition;
    }
    if (from.easing == Easing::ease_in_out) {
        return std::nullopt;
    }
    return from.easing == Easing::ease_in ? 2 : 0.5;
}

/// The same motion from tick 0, run once, with a loop's way back as its last segment.
Path unrolled(const Path& path) {
    Path once{.keys = path.keys, .repeat = Repeat::once};
    if (path.repeat == Repeat::loop) {
        once.keys.push_back({cycle_ticks(path), path.keys.front().offset});
    }
    if (path.keys.front().tick > 0) {
        once.keys.insert(once.keys.begin(), {0, path.keys.front().offset});
    }
    return once;
}

Track track_of(const Path& once) {
    Track track;
    for (auto key = once.keys.begin(); key + 1 != once.keys.end(); ++key) {
        if (const std::optional<double> transition = transition_for(key[0], key[1])) {
            track.add(key->tick, to_real(key->offset), *transition);
            continue;
        }
        for (int tick = key[0].tick; tick < key[1].tick; ++tick) {
            track.add(tick, to_pixels(path_offset(once, tick)));
        }
    }
    track.add(once.keys.back().tick, to_real(once.keys.back().offset));
    return track;
}

/// A path that moves, as an AnimationPlayer, which moves its parent by the path's offsets.
Node motion_node(Document& scene, const Entity& mover, MotionOrigin origin) {
    const Path& path = *path_of(mover);
    const Path once = unrolled(path);
    const Track track = track_of(once);
    const std::string animated = origin == MotionOrigin::parent ? ".:position" : "Motion:offset";
    // Godot's loop modes are in the order of ours.
    const std::string animation =
        scene.internal("Animation", {{"length", real(to_seconds(cycle_ticks(once)))},
                                     {"loop_mode", std::to_string(static_cast<int>(path.repeat))},
                                     {"step", real(to_seconds(1))},
                                     {"tracks/0/type", quote("value")},
                                     {"tracks/0/path", "NodePath(" + quote(animated) + ")"},
                                     {"tracks/0/keys", track.keys()}});
    const std::string library =
        scene.internal("AnimationLibrary", {{"_data", "{\"move\": " + animation + "}"}});
    Node node{"Motion",
              "AnimationPlayer",
              {{"callback_mode_process", "0"},
               {"libraries", "{\"\": " + library + "}"},
               {"autoplay", quote("move")},
               {"script", scene.external("Script", script_path("motion.gd"))},
               {"phase_ticks", std::to_string(path.phase_ticks)}}};
    if (waits_to_start(mover)) {
        node.values.emplace_back("follows_clock", "false");
    }
    if (track.is_rounded) {
        node.values.emplace_back("remainders",
                                 "PackedInt32Array(" + join(track.remainders, ", ") + ")");
    }
    return node;
}

/// Labels are set large and scaled down, so that they stay sharp under the camera's zoom.
constexpr int label_oversize = 4;

/// Makes the node of an entity that is no fixture, at the origin.
struct KindWriter {
    const EntityWriter& writer;
    const Entity& entity;

    Node operator()(const Label& label) const {
        Values text{{"auto_translate_mode", "2"},
                    {"texture_filter", "2"},
                    {"grow_horizontal", "2"},
                    {"grow_vertical", "2"},
                    {"theme_override_colors/font_color", color(label_ink)},
                    {"theme_override_font_sizes/font_size",
                     std::to_string(rounded(label_size * label_oversize))}};
        append(text, writer.looks.label_overrides(writer.scene, label_oversize, {16, 8}));
        append(text, {{"text", quote(label.text)}, {"horizontal_alignment", "1"}});
        return {{},
                "Node2D",
                {{"scale", vector2(Vec2{1, 1} / label_oversize)}},
                {{"Text", "Label", text}}};
    }

    Node operator()(const FreeShape& outline) const { return shape_node(writer.scene, outline); }

    /// A spawn, and whatever the scripts do not play.
    template <class Kind>
    Node operator()(const Kind&) const {
        return {.type = "Marker2D"};
    }

    Node operator()(const Custom&) const {
        return {.type = "Node2D", .children = writer.looks.nodes_of(writer.scene, entity)};
    }
};

/// The game shows the wall in place of a door that leads nowhere.
void add_door_parts(const EntityWriter& writer, const Entity& door, Node& node) {
    node.children.push_back(arrival_node(arrival_at(*writer.room_stage, door) - door.position));
    if (!writer.is_levels_only) {
        const Entity wall{.kind = Platform{*size_of(door), Solidity::solid}, .art = door.art};
        node.children.push_back(
            {"Wall", "Node2D", {{"visible", "false"}}, writer.looks.nodes_of(writer.scene, wall)});
    }
}

Node bare_node(const EntityWriter& writer, const Entity& entity, const Entity& actor) {
    if (const std::string path = writer.is_levels_only ? scene_of(writer.ledger, entity) : "";
        !path.empty()) {
        return {.instance = writer.scene.external("PackedScene", path)};
    }
    const std::optional<FixtureSettings> settings = fixture_settings(writer, actor);
    if (!settings) {
        return std::visit(KindWriter{writer, entity}, entity.kind);
    }
    Node node =
        fixture_node(writer, *settings, to_real(bounds_of(entity).moved(entity.position * -1)));
    if (const auto* platform = std::get_if<Platform>(&actor.kind);
        platform != nullptr && platform->surface == Solidity::one_way) {
        node.children.front().values.emplace_back("one_way_collision", "true");
    }
    const std::vector<Node> art = writer.looks.nodes_of(writer.scene, entity);
    node.children.insert(node.children.begin(), art.begin(), art.end());
    if (is_one_of<Door>(entity)) {
        add_door_parts(writer, entity, node);
    }
    return node;
}

void describe_entity(const EntityWriter& writer, const Entity& entity, Node& node) {
    node.name = label_of(kind_of(entity.kind));
    if (const auto* custom = std::get_if<Custom>(&entity.kind)) {
        const EntityType* type = type_of(writer.project, entity);
        const std::string type_name = type != nullptr ? type->name : "";
        // The prefix keeps a type called "Spawn" from taking the spawn's name.
        node.name = "Custom " + type_name;
        node.group = "ghostline_custom";
        append(node.values, {{"metadata/type", quote(type_name)},
                             {"metadata/size", vector2i(to_point(custom->size))}});
    }
    node.values.emplace_back("metadata/id", quote(to_string(entity.id)));
    if (writer.is_levels_only || is_one_of<Enemy, Turret, Pickup>(entity)) {
        append(node.values, entity_settings(writer, entity));
    }
    append(node.values, metadata(properties_of(writer.project, entity)));
}

/// The area starts at whichever spawn is its first, so that one always has the same name.
std::string node_key(const Area& area, const Entity& entity) {
    if (std::holds_alternative<Spawn>(entity.kind) && &entity == first_entity<Spawn>(area)) {
        return "spawn";
    }
    return fmt::format("{} {}", kind_of(entity.kind), to_string(entity.id));
}

} // namespace

Node entity_node(const EntityWriter& writer, const Entity& entity) {
    const Entity actor = acted_by(writer.project, entity).value_or(entity);
    Node node = bare_node(writer, entity, actor);
    node.key = node_key(writer.area, entity);
    describe_entity(writer, entity, node);

    const bool has_parent =
        path_of(entity) != nullptr && keeps_parent(writer.forms, node.key, moves(entity));
    if (moves(actor)) {
        node.children.push_back(motion_node(
            writer.scene, actor, has_parent ? MotionOrigin::parent : MotionOrigin::own_place));
    }
    if (has_parent) {
        // The keys stay offsets, so dragging the parent in Godot takes the whole path along.
        const Vec2 start = moves(actor) ? to_pixels(path_offset(*path_of(actor), 0)) : Vec2{};
        node.values.emplace(node.values.begin(), "position", vector2(start));
        node = Node{.name = node.name + " path",
                    .type = "Node2D",
                    .values = {{"metadata/path_of", quote(to_string(entity.id))}},
                    .children = {node},
                    .key = node.key};
    }
    node.values.emplace(node.values.begin(), "position", vector2(entity.position));
    return node;
}

} // namespace ghostline::godot
