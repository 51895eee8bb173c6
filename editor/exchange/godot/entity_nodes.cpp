#include "godot/entity_nodes.h"

#include "base/text.h"
#include "geometry/motion.h"
#include "godot/bundle.h"
#include "godot/document.h"
#include "godot/shape_nodes.h"
#include "model/path.h"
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

    void add(int tick, Vec2 offset, double transition = linear_transition) {
        times.push_back(fmt::format("{}", static_cast<float>(to_seconds(tick))));
        transitions.push_back(fmt::format("{}", transition));
        values.push_back(vector2(offset));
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
Node motion_node(Document& scene, const Path& path, MotionOrigin origin) {
    const Path once = unrolled(path);
    const std::string animated = origin == MotionOrigin::parent ? ".:position" : "Motion:offset";
    // Godot's loop modes are in the order of ours.
    const std::string animation =
        scene.internal("Animation", {{"length", real(to_seconds(cycle_ticks(once)))},
                                     {"loop_mode", std::to_string(static_cast<int>(path.repeat))},
                                     {"step", real(to_seconds(1))},
                                     {"tracks/0/type", quote("value")},
                                     {"tracks/0/path", "NodePath(" + quote(animated) + ")"},
                                     {"tracks/0/keys", track_of(once).keys()}});
    const std::string library =
        scene.internal("AnimationLibrary", {{"_data", "{\"move\": " + animation + "}"}});
    return {"Motion",
            "AnimationPlayer",
            {{"callback_mode_process", "0"},
             {"libraries", "{\"\": " + library + "}"},
             {"autoplay", quote("move")},
             {"script", scene.external("Script", script_path("motion.gd"))},
             {"phase_ticks", std::to_string(path.phase_ticks)}}};
}

/// As in fixture.gd.
enum class FixtureRole { platform, killzone, exit, coin, checkpoint };

/// Labels are set large and scaled down, so that they stay sharp under the camera's zoom.
constexpr double label_oversize = 4;

/// Makes the node of one entity, whatever its kind, at the origin.
struct KindWriter {
    const EntityWriter& writer;
    const Entity& entity;

    Node shape() const {
        const RectF box = to_real(bounds_of(entity).moved(entity.position * -1));
        const std::string rectangle =
            writer.scene.internal("RectangleShape2D", {{"size", vector2(box.extent())}});
        return {"Shape",
                "CollisionShape2D",
                {{"position", vector2(box.centre())}, {"shape", rectangle}}};
    }

    Node fixture(std::string name, std::string type, FixtureRole role) const {
        Node node{std::move(name),
                  std::move(type),
                  {{"script", writer.scene.external("Script", script_path("fixture.gd"))},
                   {"role", std::to_string(static_cast<int>(role))}},
                  writer.looks.nodes_of(writer.scene, entity)};
        node.children.push_back(shape());
        return node;
    }

    Node operator()(const Coin&) const { return fixture("Coin", "Area2D", FixtureRole::coin); }

    Node operator()(const Killzone&) const {
        return fixture("Killzone", "Area2D", FixtureRole::killzone);
    }

    Node operator()(const Checkpoint&) const {
        return fixture("Checkpoint", "Area2D", FixtureRole::checkpoint);
    }

    Node operator()(const Exit& exit) const {
        Node node = fixture("Exit", "Area2D", FixtureRole::exit);
        if (writer.scene_paths.contains(exit.leads_to.id)) {
            const Area* next = area_after(writer.project, writer.area.id, exit.leads_to);
            node.values.push_back(
                next != nullptr ? std::pair("leads_to", quote(writer.scene_paths.at(next->id)))
                                : std::pair("ends_run", std::string("true")));
        }
        return node;
    }

    Node operator()(const Platform& platform) const {
        Node node = fixture("Platform", "AnimatableBody2D", FixtureRole::platform);
        // Synchronised, it would be drawn a tick behind its rider.
        node.values.emplace(node.values.begin(), "sync_to_physics", "false");
        if (platform.surface == Solidity::one_way) {
            node.children.back().values.emplace_back("one_way_collision", "true");
        }
        return node;
    }

    Node operator()(const Label& label) const {
        const std::string plate =
            writer.scene.internal("StyleBoxFlat", {{"content_margin_left", "16.0"},
                                                   {"content_margin_top", "8.0"},
                                                   {"content_margin_right", "16.0"},
                                                   {"content_margin_bottom", "8.0"},
                                                   {"bg_color", color(label_plate)}});
        const Values text{{"auto_translate_mode", "2"},
                          {"texture_filter", "2"},
                          {"grow_horizontal", "2"},
                          {"grow_vertical", "2"},
                          {"theme_override_colors/font_color", color(label_ink)},
                          {"theme_override_font_sizes/font_size",
                           std::to_string(rounded(label_size * label_oversize))},
                          {"theme_override_styles/normal", plate},
                          {"text", quote(label.text)},
                          {"horizontal_alignment", "1"}};
        return {"Label",
                "Node2D",
                {{"scale", vector2(Vec2{1, 1} / label_oversize)}},
                {{"Text", "Label", text}}};
    }

    Node operator()(const Upgrade&) const {
        return {"Upgrade", "Node2D", {}, writer.looks.nodes_of(writer.scene, entity)};
    }

    Node operator()(const FreeShape& outline) const { return shape_node(writer.scene, outline); }

    /// A spawn, and whatever the scripts do not play.
    template <class Kind>
    Node operator()(const Kind&) const {
        return {label_of(Kind::kind), "Marker2D"};
    }

    Node operator()(const Custom& custom) const {
        const EntityType* type = type_of(writer.project, entity);
        const std::string type_name = type != nullptr ? type->name : "";
        // The prefix keeps a type called "Spawn" from taking the spawn's name.
        return {"Custom " + type_name,
                "Node2D",
                {{"metadata/type", quote(type_name)},
                 {"metadata/size", vector2i(to_point(custom.size))}},
                writer.looks.nodes_of(writer.scene, entity),
                "ghostline_custom"};
    }
};

/// The area starts at whichever spawn is its first, so that one always has the same name.
std::string node_key(const Area& area, const Entity& entity) {
    if (std::holds_alternative<Spawn>(entity.kind) && &entity == first_entity<Spawn>(area)) {
        return "spawn";
    }
    return fmt::format("{} {}", kind_of(entity.kind), to_string(entity.id));
}

} // namespace

Node entity_node(const EntityWriter& writer, const Entity& entity) {
    Node node = std::visit(KindWriter{writer, entity}, entity.kind);
    node.key = node_key(writer.area, entity);
    node.values.emplace_back("metadata/id", quote(to_string(entity.id)));
    append(node.values, metadata(properties_of(writer.project, entity)));

    const Path* path = path_of(entity);
    const bool has_parent = path != nullptr && keeps_parent(writer.forms, node.key, moves(entity));
    if (moves(entity)) {
        node.children.push_back(motion_node(
            writer.scene, *path, has_parent ? MotionOrigin::parent : MotionOrigin::own_place));
    }
    if (has_parent) {
        // The keys stay offsets, so dragging the parent in Godot takes the whole path along.
        const Vec2 start = moves(entity) ? to_pixels(path_offset(*path, 0)) : Vec2{};
        node.values.emplace(node.values.begin(), "position", vector2(start));
        node = Node{
            .name = node.name + " path", .type = "Node2D", .children = {node}, .key = node.key};
    }
    node.values.emplace(node.values.begin(), "position", vector2(entity.position));
    return node;
}

} // namespace ghostline::godot
