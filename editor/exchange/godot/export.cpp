#include "godot/export.h"

#include "base/text.h"
#include "export/losses.h"
#include "godot/animations.h"
#include "godot/area_scenes.h"
#include "godot/tuning_files.h"
#include "resources.h"
#include "view/sprites.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

constexpr std::array built_in_scripts{"area.gd",    "body.gd",     "borders.gd",    "box.gd",
                                      "camera.gd",  "controls.gd", "dash_slide.gd", "fixed.gd",
                                      "fixture.gd", "fixtures.gd", "game.gd",       "hero.gd",
                                      "hud.gd",     "hud.tscn",    "motion.gd",     "obstacles.gd",
                                      "physics.gd", "terrain.gd",  "touch.gd",      "visit.gd"};

/// In the order of Pose, as far as the dash-slide moveset goes.
constexpr std::array pose_names{"idle",  "walk",       "run",  "jump", "fall",
                                "slide", "wall_slide", "dash", "death"};
static_assert(pose_names.size() == static_cast<std::size_t>(Pose::death) + 1);

/// Godot names a folder after the project.
constexpr std::size_t longest_project_name = 60;
constexpr std::string_view main_scene_path = "res://main.tscn";

bool is_played(const Terrain& terrain) {
    return terrain.form == CellForm::full && surface_of(terrain).finish == Finish::plain &&
           terrain.collision != Collision::ladder && terrain.collision != Collision::water;
}

/// Godot's brush should not offer ice that is not slippery, unless the project has painted some.
Project without_spare_terrains(Project project) {
    // Areas that have a layer from the template go on sharing its TileSet.
    std::map<Id, std::set<int>> painted;
    for (const Shared<Area>& area : project.areas) {
        for (const Layer& layer : area->layers) {
            const auto* cells = std::get_if<CellsLayer>(&layer.kind);
            for (const int value : cells != nullptr ? values_painted(*cells) : std::set<int>{}) {
                painted[layer.id].insert({value, find_terrain(*cells, value)->piece_of});
            }
        }
    }
    for (Shared<Area>& area : project.areas) {
        for (Layer& layer : area.edit().layers) {
            if (auto* cells = std::get_if<CellsLayer>(&layer.kind)) {
                std::erase_if(cells->terrains, [&](const Terrain& terrain) {
                    return !is_played(terrain) && !painted[layer.id].contains(terrain.value);
                });
            }
        }
    }
    return project;
}

void write_scripts(Bundle& bundle) {
    for (const std::string name : built_in_scripts) {
        bundle.write(script_path(name), std::string(resource("godot/" + name).value()));
    }
    bundle.write(script_path("tuning.gd"), tuning_script());
}

/// Sheets keep the names of their files, whichever layer comes to use them first.
void write_images(Bundle& bundle, const Project& project) {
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
        const std::string file = path.path.substr(path.path.rfind('/') + 1);
        bundle.add_picture("image " + digest(path.path), file.substr(0, file.rfind('.')),
                           found->second->picture());
    }
}

std::string write_hero_frames(Bundle& bundle, const Project& project) {
    std::vector<Clip> clips;
    for (const char* name : pose_names) {
        const auto pose = static_cast<Pose>(clips.size());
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

std::string hero_scene(Bundle& bundle, const Project& project) {
    Document scene;
    const Values art{
        {"scale", vector2(Vec2{1, 1} * project.sprites.hero_scale)},
        {"sprite_frames", scene.external("SpriteFrames", write_hero_frames(bundle, project))},
        {"animation", "&" + quote(pose_names.front())},
        {"offset", vector2(Point{0, -sprites::hero_size / 2})}};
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

std::string game_scene(const std::string& first_area, const std::string& hero) {
    Document scene;
    // The camera draws the black around a small area, so it lies over everything in the world.
    const Values camera{{"z_index", "4096"},
                        {"anchor_mode", "0"},
                        {"script", scene.external("Script", script_path("camera.gd"))}};
    const Node root{"Game",
                    "Node2D",
                    {{"script", scene.external("Script", script_path("game.gd"))},
                     {"first_area", quote(first_area)},
                     {"hero_scene", scene.external("PackedScene", hero)}},
                    {{"Camera", "Camera2D", camera}}};
    return scene.scene(root);
}

std::string project_settings(const Project& project) {
    return fmt::format(R"(config_version=5

[application]

config/name={}
run/main_scene={}

[display]

window/size/viewport_width=1280
window/size/viewport_height=720

[rendering]

renderer/rendering_method="gl_compatibility"
renderer/rendering_method.mobile="gl_compatibility"
textures/canvas_textures/default_texture_filter=0
environment/defaults/default_clear_color=Color(0, 0, 0, 1)
)",
                       quote(plain_line(project.name, longest_project_name)),
                       quote(main_scene_path));
}

} // namespace
} // namespace ghostline::godot

namespace ghostline {

Exported export_godot(const Project& project, Ledger ledger) {
    using namespace godot;
    Bundle bundle(std::move(ledger));
    write_scripts(bundle);
    write_images(bundle, project);
    for (const std::string& system : lost_in_godot(project)) {
        bundle.warn("The Godot scripts do not play " + system);
    }

    Document tuning;
    const std::string tuning_path = generated_path("tuning.tres");
    const Values tuned = tuning_properties(tuning, project.tuning);
    bundle.write(tuning_path, tuning.resource("Resource", tuned));

    const std::string hero_path = generated_path("hero.tscn");
    const std::string game_path = generated_path("game.tscn");
    bundle.write(hero_path, hero_scene(bundle, project));
    const std::string first_area =
        write_area_scenes(bundle, without_spare_terrains(project), tuning_path);
    bundle.write(game_path, game_scene(first_area, hero_path));

    bundle.write(std::string(main_scene_path), inherited_scene("Main", game_path),
                 FileUse::starting_point);
    bundle.write("res://project.godot", project_settings(project), FileUse::starting_point);
    return bundle.take();
}

} // namespace ghostline
