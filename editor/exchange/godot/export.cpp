#include "godot/export.h"

#include "base/text.h"
#include "drawing/own_art.h"
#include "drawing/sprites.h"
#include "godot/animations.h"
#include "godot/area_scenes.h"
#include "godot/choices.h"
#include "godot/own_looks.h"
#include "godot/rooms.h"
#include "godot/tuning_files.h"
#include "godot/unplayed.h"
#include "model/clip_frames.h"
#include "resources.h"
#include "rooms/area_choice.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

/// All that the levels alone need.
constexpr auto level_scripts = names("box.gd", "fixed.gd", "level.gd", "motion.gd");

/// Those of the movesets that the scripts play.
constexpr std::array<std::pair<Pose, const char*>, 11> pose_names{{{Pose::idle, "idle"},
                                                                   {Pose::walk, "walk"},
                                                                   {Pose::run, "run"},
                                                                   {Pose::jump, "jump"},
                                                                   {Pose::fall, "fall"},
                                                                   {Pose::slide, "slide"},
                                                                   {Pose::wall_slide, "wall_slide"},
                                                                   {Pose::dash, "dash"},
                                                                   {Pose::death, "death"},
                                                                   {Pose::climb, "climb"},
                                                                   {Pose::swim, "swim"}}};

/// Godot names a folder after the project.
constexpr std::size_t longest_project_name = 60;
constexpr std::string_view main_scene_path = "res://main.tscn";

void write_scripts(Bundle& bundle) {
    constexpr std::string_view folder = "godot/";
    const bool has_game = !is_levels_only(bundle.ledger());
    for (const std::string_view path : resource_names()) {
        const std::string_view name = path.starts_with(folder) ? path.substr(folder.size()) : "";
        if (has_game ? !name.empty() : std::ranges::count(level_scripts, name) > 0) {
            bundle.write(script_path(name), std::string(resource(path).value()));
        }
    }
}

/// Clips are recorded as they are drawn, so their files are not needed.
std::set<ProjectPath> images_apart_from_clips(Project project) {
    project.sprites.clips = {};
    return images_in_use(project);
}

/// Sheets keep the names of their files, whichever layer comes to use them first.
void write_images(Bundle& bundle, const Project& project) {
    const std::set<ProjectPath> sheets = images_apart_from_clips(project);
    for (const ProjectPath& path : images_in_use(project)) {
        const auto found = project.images->find(path);
        if (found == project.images->end()) {
            bundle.warn(fmt::format("the image {} is missing", in_quotes(path.path)));
            continue;
        }
        if (found->second->is_missing) {
            bundle.warn(fmt::format("the image {} is missing, and a placeholder stands in for it",
                                    in_quotes(path.path)));
        }
        if (!sheets.contains(path)) {
            continue;
        }
        const std::string file = path.path.substr(path.path.rfind('/') + 1);
        bundle.add_picture("image " + digest(path.path), file.substr(0, file.rfind('.')),
                           found->second->picture());
    }
}

std::string write_hero_frames(Bundle& bundle, const Project& project) {
    std::vector<Clip> clips;
    for (const auto& [pose, name] : pose_names) {
        const sprites::Animation animation = sprites::hero(pose);
        Clip& clip = clips.emplace_back(Clip{.name = name, .loops = pose != Pose::death});
        for (int index = 0; index < animation.frames; ++index) {
            clip.frames.push_back({animation.frame(index), animation.ticks_per_frame});
        }
    }
    const Picture sheet = picture_of(project, project.sprites.hero);
    return write_sprite_frames(
        bundle, "hero", "hero",
        bundle.add_picture("hero", "hero", sheet ? sheet : placeholder_picture()), clips);
}

Values hero_art(Bundle& bundle, Document& scene, const Project& project) {
    if (clip_for(project, {Slot::hero_idle}) != nullptr) {
        std::vector<Slot> poses(pose_names.size());
        std::ranges::transform(pose_names, poses.begin(), [](const auto& each) {
            return slot_after(Slot::hero_idle, each.first);
        });
        if (find_clip(project.sprites, {Slot::hero_double_jump}) != nullptr) {
            poses.push_back(Slot::hero_double_jump);
        }
        return own_hero_art(bundle, scene, project, poses);
    }
    return {{"scale", vector2(Vec2{1, 1} * project.sprites.hero_scale)},
            {"sprite_frames", scene.external("SpriteFrames", write_hero_frames(bundle, project))},
            {"animation", "&" + quote(pose_names.front().second)},
            {"offset", vector2(Point{0, -sprites::hero_size / 2})}};
}

std::string hero_scene(Bundle& bundle, const Project& project) {
    Document scene;
    const Values art = hero_art(bundle, scene, project);
    const Vec2 size = to_real(Point{project.tuning.body.width, project.tuning.body.height});
    const Values shape{
        {"position", vector2(Vec2{0, -size.y / 2})},
        {"shape", scene.internal("RectangleShape2D",
                                 {{"resource_local_to_scene", "true"}, {"size", vector2(size)}})}};
    const Node root{"Hero",
                    "CharacterBody2D",
                    {{"script", scene.external("Script", script_path("hero.gd"))}},
                    {{"Art", "AnimatedSprite2D", art}, {"Shape", "CollisionShape2D", shape}}};
    return scene.scene(root);
}

std::string game_scene(Bundle& bundle, const Project& project, const ScenePaths& paths,
                       const std::string& hero) {
    const Area* first = first_playable(project);
    const std::string& first_area =
        paths.at(first != nullptr ? first->id : project.areas.front()->id);
    Document scene;
    // The camera draws the black around a small area, so it lies over everything in the world.
    const Values camera{{"z_index", "4096"},
                        {"anchor_mode", "0"},
                        {"script", scene.external("Script", script_path("camera.gd"))}};
    Node root{"Game",
              "Node2D",
              {{"script", scene.external("Script", script_path("game.gd"))},
               {"first_area", quote(first_area)},
               {"hero_scene", scene.external("PackedScene", hero)},
               {"rooms", room_plan(project, paths)}},
              {{"Camera", "Camera2D", camera}}};
    if (const auto font = own_font(bundle, scene, project)) {
        root.values.emplace_back("hud_font", *font);
    }
    if (const auto panel = own_panel(bundle, scene, project, Slot::hud_panel, 2, {12, 3})) {
        root.values.emplace_back("hud_panel", *panel);
    }
    return scene.scene(root);
}

std::string project_settings(const Project& project, std::string_view main_scene) {
    // The camera zooms by whole steps, so only then does it show what Ghostline's does.
    const int view = project.tuning.camera.view_height;
    const int height = view * std::max(768 / view, 1);
    return fmt::format(R"(config_version=5

[application]

config/name={}
run/main_scene={}

[display]

window/size/viewport_width={}
window/size/viewport_height={}

[rendering]

renderer/rendering_method="gl_compatibility"
renderer/rendering_method.mobile="gl_compatibility"
textures/canvas_textures/default_texture_filter=0
environment/defaults/default_clear_color=Color(0, 0, 0, 1)
)",
                       quote(plain_line(project.name, longest_project_name)), quote(main_scene),
                       height * 16 / 9, height);
}

void write_game(Bundle& bundle, const Project& project, const ScenePaths& paths) {
    bundle.write(script_path("tuning.gd"), tuning_script());
    Document tuning;
    const Values tuned = tuning_properties(tuning, project.tuning);
    bundle.write(tuning_path(), tuning.resource("Resource", tuned));

    const std::string hero_path = generated_path("hero.tscn");
    const std::string game_path = generated_path("game.tscn");
    bundle.write(hero_path, hero_scene(bundle, project));
    bundle.write(game_path, game_scene(bundle, project, paths, hero_path));
    bundle.write(std::string(main_scene_path), inherited_scene("Main", game_path),
                 FileUse::starting_point);
    for (std::string& line : left_out_of_godot_game(project)) {
        bundle.warn(std::move(line));
    }
}

} // namespace
} // namespace ghostline::godot

namespace ghostline {

Exported export_godot(const Project& project, Ledger ledger) {
    using namespace godot;
    Bundle bundle(std::move(ledger));
    write_scripts(bundle);
    write_images(bundle, project);
    const bool has_game = !is_levels_only(bundle.ledger());
    const ScenePaths paths = write_area_scenes(bundle, project);
    if (has_game) {
        write_game(bundle, project, paths);
    }
    bundle.write("res://project.godot", project_settings(project, has_game ? main_scene_path : ""),
                 FileUse::starting_point);
    return bundle.take();
}

} // namespace ghostline
