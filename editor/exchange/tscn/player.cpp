#include "tscn/player.h"

#include "base/text.h"
#include "import/outlines.h"
#include "import/words.h"
#include "tscn/colliders.h"

#include <fmt/core.h>

#include <numbers>

namespace ghostline::tscn {
namespace {

/// The first constant or variable whose name has one of the words and none of the others, with
/// the scene's value if it gives one.
std::optional<double> script_number(const std::string& source, const Node& player,
                                    std::string_view words, std::string_view others) {
    for (const std::string_view line : split_lines(source)) {
        const std::vector<std::string_view> parts = split(line, " \t:=");
        const auto keyword = std::ranges::find_if(
            parts, [](std::string_view each) { return each == "var" || each == "const"; });
        if (parts.end() - keyword < 3 || !mentions(keyword[1], words) ||
            mentions(keyword[1], others)) {
            continue;
        }
        const double value =
            std::abs(player[keyword[1]].number(parse_number<double>(parts.back()).value_or(0)));
        if (constexpr double least = 20; value >= least) {
            return value;
        }
    }
    return std::nullopt;
}

bool reads_input(const std::string& source) {
    return source.find("Input.") != std::string::npos ||
           source.find("InputEvent") != std::string::npos;
}

void take_body(GameContext& game, const Node& player, Tuning& tuning) {
    const std::vector<Collider> colliders = colliders_of(game.folder, player);
    if (colliders.empty()) {
        return;
    }
    // Rounding in the transform must not turn 8 px into 7 and a fraction.
    const RectF box = box_of_player(game.folder, player);
    const Vec2 size{std::clamp(box.width, 2.0, 256.0), std::clamp(box.height, 2.0, 256.0)};
    const Point whole = floored(size + Vec2{1e-4, 1e-4});
    const auto rest = [](double part) { return std::max(0.0, std::round(part * 1000) / 1000); };
    tuning.body = {whole.x, whole.y, whole.y};
    tuning.physics.extra_width = rest(size.x - whole.x);
    tuning.physics.extra_height = rest(size.y - whole.y);
    const std::string& type = colliders.front().type;
    tuning.physics.shape = type == "CircleShape2D" || type == "CapsuleShape2D"
                               ? (whole.x == whole.y ? BodyForm::circle : BodyForm::capsule)
                               : BodyForm::box;
}

void take_sliding(const Node& player, PhysicsTuning& physics) {
    constexpr double degrees = 180 / std::numbers::pi;
    physics.floor_angle =
        std::round(100 * degrees * player["floor_max_angle"].number(45 / degrees)) / 100;
    physics.constant_speed = player["floor_constant_speed"].truth();
    physics.snap_length = player["floor_snap_length"].number(1);
    physics.safe_margin = player["safe_margin"].number(0.08);
    physics.platform_speed = static_cast<PlatformSpeed>(
        rounded(std::clamp(player["platform_on_leave"].number(), 0.0, 2.0)));
}

} // namespace

std::string scripts_of(GameFolder& game, const Node& node) {
    std::string all;
    for_each_node(node, [&](const Node& each) { all += game.script(each["script"]); });
    return all;
}

const Node* find_player(GameFolder& game, const Node& root) {
    const Node* best = nullptr;
    int best_claim = 0;
    for_each_node(root, [&](const Node& node) {
        if (node.type != "CharacterBody2D") {
            return;
        }
        const int claim =
            (reads_input(scripts_of(game, node)) ? 2 : 0) +
            (mentions(node.name + " " + join(node.groups, " "), "player hero") ? 1 : 0);
        best = claim > best_claim ? &node : best;
        best_claim = std::max(claim, best_claim);
    });
    return best;
}

Senses senses_of(const Node& player) {
    Senses senses{.solid = layers_in(player["collision_mask"]),
                  .presence = layers_in(player["collision_layer"])};
    for_each_node(player, [&](const Node& node) {
        if (node.type == "Area2D") {
            senses.noticed |= layers_in(node["collision_mask"]);
            senses.presence |= layers_in(node["collision_layer"]);
        }
    });
    return senses;
}

RectF box_of_player(GameFolder& game, const Node& player) {
    const std::vector<Collider> colliders = colliders_of(game, player);
    return colliders.empty() ? RectF::between(player.place.origin, player.place.origin)
                             : bounds_of(colliders.front().outline);
}

Tuning guess_tuning(GameContext& game, const Node* player) {
    const Node nobody;
    const Node& body = player != nullptr ? *player : nobody;
    const std::string source = scripts_of(game.folder, body);
    const Fields& settings = game.folder.settings();
    Tuning tuning;
    if (player != nullptr) {
        take_body(game, *player, tuning);
    }
    take_sliding(body, tuning.physics);
    const int rate = game.folder.ticks_a_second();
    const int steps = std::clamp(rounded(1.0 * rate / ticks_per_second), 1, 4);
    tuning.physics.tick_rate = static_cast<TickRate>(steps - 1);
    if (steps * ticks_per_second != rate) {
        game.draft.notes.add(fmt::format("The game has {} physics ticks a second, and the hero {}",
                                         rate, steps * ticks_per_second));
    }
    tuning.classic_run = {
        .speed = script_number(source, body, "speed", "jump fall dash climb slide wall roll")
                     .value_or(300),
        .instant_start = true,
        .instant_stop = true,
        .instant_air_start = true,
        .instant_air_stop = true};
    tuning.classic_jump = {
        .speed =
            script_number(source, body, "jump", "height wall double air gravity").value_or(400),
        .release = JumpRelease::nothing,
        .coyote_time = 0,
        .buffer = 0};
    double gravity = script_number(source, body, "gravity", "scale")
                         .value_or(settings["physics/2d/default_gravity"].number(980));
    // So little is added in each tick, and not in each second.
    gravity *= gravity < 100 ? rate : 1;
    tuning.gravity = {gravity, gravity, 4 * tuning.classic_jump.speed};
    const double zoom =
        body.find("Camera2D") != nullptr ? (*body.find("Camera2D"))["zoom"].vector({1, 1}).y : 1;
    tuning.camera.view_height = rounded(std::clamp(
        settings["display/window/size/viewport_height"].number(648) / std::max(zoom, 0.1), 0.0,
        4096.0));
    return within_ranges(tuning);
}

} // namespace ghostline::tscn
