// Levels of Godot games, and what an import makes of them.
#include "base/files.h"
#include "dispatch/import.h"
#include "exchange/importing.h"
#include "support/catch.h"
#include "support/godot_game.h"
#include "support/levels.h"

#include <fmt/core.h>

namespace ghostline::test {
namespace {

/// Where a hero who is let go high above `x` is after a second and a half.
double lands_at(Project project, int x) {
    std::erase_if(edit_first_area(project).entities.edit(), is_one_of<Spawn>);
    place(project, {x, 0}, Spawn{});
    return Player(project).play("90").feet().y;
}

std::string square_in(std::string_view parent, std::string_view more = "") {
    return fmt::format("[node name=\"Shape\" type=\"CollisionShape2D\" parent=\"{}\"]\nshape = "
                       "SubResource(\"square\")\n{}\n",
                       parent, more);
}

Approx near_height(double y) {
    return Approx(y).margin(0.15);
}

} // namespace

TEST_CASE("A Godot level brings its player's place and body, and a first guess at its speed") {
    const GodotGame game;
    const Project project =
        imported(
            game.scene("a.tscn",
                       tile_map_layer({{0, 4, 0, 0}}) +
                           player_at(8, 40, "scale = Vector2(1.25, 1)\nfloor_snap_length = 3.0")))
            .project;
    CHECK(first_entity<Spawn>(first_area(project))->position == Point{8, 40});
    CHECK(project.tuning.body.width + project.tuning.physics.extra_width == 12.5);
    CHECK(project.tuning.physics.snap_length == 3);
    CHECK(project.tuning.classic_run.speed == 120);
    CHECK(project.tuning.classic_jump.speed == 310);
    CHECK(first_area(project).doubts.front().topic == DoubtTopic::hero);
    CHECK(project.tilesets.front()->autotiles.front().name == "Grass");
}

TEST_CASE("Godot's tiles collide by their polygons, and only on the layers that the player meets") {
    constexpr int flip_h = 1 << 12;
    const GodotGame game;
    GodotCells cells{{0, 4, 0, 1},      {2, 4, 1, 0}, {4, 4, 2, 0},
                     {6, 4, 2, flip_h}, {8, 4, 3, 0}, {10, 4, 4, 0}};
    for (int column = 0; column < 12; ++column) {
        cells.push_back({column, 6, 0, 0});
    }
    const Project project =
        imported(game.scene("a.tscn", tile_map_layer(cells) + player_at(8, 0))).project;
    CHECK(lands_at(project, 8) == near_height(69));
    CHECK(lands_at(project, 40) == near_height(64));
    CHECK(lands_at(project, 66) == near_height(73));
    CHECK(lands_at(project, 110) == near_height(73));
    CHECK(lands_at(project, 136) == near_height(96));
    CHECK(lands_at(project, 168) == near_height(96));
}

TEST_CASE("A tile layer that is moved, scaled or turned collides where Godot has it") {
    const auto [more, x, y] = GENERATE(table<std::string, int, double>({
        {"position = Vector2(35, 21)", 43, 85},
        {"position = Vector2(0, 0.5)", 8, 64.5},
        {"scale = Vector2(2, 2)", 28, 128},
        {"scale = Vector2(3, 1.3)", 40, 83.2},
        {"position = Vector2(0, 160)\nrotation = 3.1415927", -8, 80},
    }));
    INFO(more);
    const GodotGame game;
    const Project project =
        imported(game.scene("a.tscn", tile_map_layer({{0, 4, 0, 0}}, more) + player_at(8, 0)))
            .project;
    CHECK(lands_at(project, x) == near_height(y));
}

TEST_CASE("The older TileMap is read, in a scene that inherits and overrides another") {
    const GodotGame game;
    game.scene("base.tscn", player_at(8, 0) + R"([node name="Map" type="TileMap" parent="."]
tile_set = ExtResource("tiles")
format = 2
[node name="Moved" type="Node2D" parent="."]
position = Vector2(500, 500)
[node name="Plain" type="Node" parent="Moved"]
[node name="Ledge" type="StaticBody2D" parent="Moved/Plain"]
position = Vector2(60, 50)
)" + square_in("Moved/Plain/Ledge"));
    const Project project = imported(game.write("b.tscn", R"([gd_scene format=3]
[ext_resource type="PackedScene" path="res://base.tscn" id="1"]
[node name="B" instance=ExtResource("1")]
[node name="Player" parent="." index="0"]
position = Vector2(-8, 10)
[node name="Map" parent="." index="1"]
layer_0/tile_data = PackedInt32Array(262143, 0, 0)
)"))
                                .project;
    CHECK(first_entity<Spawn>(first_area(project))->position == Point{-8, 10});
    CHECK(lands_at(project, -8) == near_height(48));
    CHECK(lands_at(project, 60) == near_height(40));
}

TEST_CASE("An area is guessed from its names, its script, and what its signal is connected to") {
    const GodotGame game;
    game.write("level.gd", "extends Node2D\nfunc _a(b):\n\tget_tree().reload_current_scene()\nfunc "
                           "_b(b):\n\tget_tree().change_scene_to_file('x')\n");
    game.write("walker.gd", "extends Node2D\nfunc _process(d):\n\tposition.x += d\n");
    std::string nodes =
        "script = ExtResource(\"level\")\n" + tile_map_layer({{0, 4, 0, 0}}) + player_at(8, 0);
    for (const std::string name : {"A", "B", "Coin3", "Lava", "Thing", "EnemyKillzone"}) {
        nodes += fmt::format("[node name=\"{}\" type=\"Area2D\" parent=\".\"]\n{}\n{}", name,
                             name == "Lava"            ? "collision_mask = 8"
                             : name == "EnemyKillzone" ? "script = ExtResource(\"walker\")"
                                                       : "",
                             square_in(name));
    }
    nodes += "[connection signal=\"body_entered\" from=\"A\" to=\".\" method=\"_a\"]\n[connection "
             "signal=\"body_entered\" from=\"B\" to=\".\" method=\"_b\"]\n";
    const Draft draft = read_foreign(
        game.scene("a.tscn", nodes, R"([ext_resource type="Script" path="res://level.gd" id="level"]
[ext_resource type="Script" path="res://walker.gd" id="walker"])"));
    const auto guess = [&](const std::string& name) {
        const auto found = std::ranges::find(draft.subjects, name, &Subject::name);
        REQUIRE(found != draft.subjects.end());
        return std::pair(found->guess.meaning, found->guess.is_doubtful);
    };
    CHECK(guess("A") == std::pair(Meaning::deadly, true));
    CHECK(guess("B") == std::pair(Meaning::exit, true));
    CHECK(guess("Coin") == std::pair(Meaning::coin, false));
    CHECK(guess("Lava") == std::pair(Meaning::scenery, false));
    CHECK(guess("Thing") == std::pair(Meaning::scenery, true));
    CHECK(guess("EnemyKillzone") == std::pair(Meaning::scenery, true));
}

TEST_CASE("An AnimationPlayer moves a platform, by its position or along a Path2D") {
    const bool follows = GENERATE(false, true);
    const GodotGame game;
    const std::string resources =
        fmt::format(R"([sub_resource type="Animation" id="move"]
length = 2.0
loop_mode = 2
tracks/0/path = NodePath("{}")
tracks/0/keys = {{"times": PackedFloat32Array(0, 2), "transitions": PackedFloat32Array(1, 1), "values": {}}}
[sub_resource type="AnimationLibrary" id="all"]
_data = {{&"move": SubResource("move")}}
[sub_resource type="Curve2D" id="curve"]
_data = {{"points": PackedVector2Array(0, 0, 0, 0, 40, 50, 0, 0, 0, 0, 100, 50)}})",
                    follows ? "Way/Follow:progress_ratio" : "Lift:position",
                    follows ? "[0.0, 1.0]" : "[Vector2(40, 50), Vector2(100, 50)]");
    const std::string nodes =
        player_at(40, 40) + R"([node name="Lift" type="AnimatableBody2D" parent="."]
position = Vector2(40, 50)
[node name="Way" type="Path2D" parent="."]
curve = SubResource("curve")
[node name="Follow" type="PathFollow2D" parent="Way"]
[node name="Remote" type="RemoteTransform2D" parent="Way/Follow"]
remote_path = NodePath("../../../Lift")
[node name="Play" type="AnimationPlayer" parent="."]
libraries/ = SubResource("all")
autoplay = &"move"
)" + square_in("Lift", "one_way_collision = true");
    Player player(imported(game.scene("a.tscn", nodes, resources)).project);
    CHECK(player.play("120").feet().x == Approx(100).margin(1));
    CHECK(player.play("60").feet().x == Approx(70).margin(1));
}

TEST_CASE("What a level does and an import cannot is a doubt of its area") {
    const auto [body, shape, track, doubt] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {"", "", "Shape:modulate", ""},
            {"", "", ".:rotation", "an animation changes it"},
            {"", "", "Shape:disabled", "an animation changes it"},
            {"rotation = 3.14", "one_way_collision = true", "", "it is turned"},
            {"constant_linear_velocity = Vector2(50, 0)", "", "", "carries what stands on it"},
            {"process_mode = 4", "", "", R"("Bridge" as scenery)"},
        }));
    const GodotGame game;
    const std::string resources = fmt::format(R"([sub_resource type="Animation" id="a"]
tracks/0/path = NodePath("{}")
tracks/0/keys = {{"times": PackedFloat32Array(0, 1), "values": [0, 1]}}
[sub_resource type="AnimationLibrary" id="all"]
_data = {{"a": SubResource("a")}})",
                                              track);
    const std::string nodes =
        tile_map_layer({{0, 4, 0, 0}}) + player_at(8, 0) +
        "[node name=\"Bridge\" type=\"StaticBody2D\" parent=\".\"]\n" + body + "\n" +
        square_in("Bridge", shape) +
        "[node name=\"Play\" type=\"AnimationPlayer\" parent=\"Bridge\"]\nlibraries/ = "
        "SubResource(\"all\")\nautoplay = \"a\"\n";
    const std::vector<Doubt> doubts =
        first_area(imported(game.scene("a.tscn", nodes, resources)).project).doubts;
    CHECK(doubts.size() == (doubt.empty() ? 1 : 2));
    CHECK(doubts.back().text.find(doubt) != std::string::npos);
}

TEST_CASE("A whole game gives its levels in order, and leaves out their parts") {
    const GodotGame game;
    const std::string floor = tile_map_layer({{0, 4, 0, 0}});
    game.scene("part.tscn", floor);
    game.scene("level_10.tscn",
               player_at(8, 0) + R"([node name="Part" parent="." instance=ExtResource("part")])",
               R"([ext_resource type="PackedScene" path="res://part.tscn" id="part"])");
    game.scene("level_2.tscn", floor);
    game.write("broken.tscn", "[gd_scene format=3]\n<<<<<<< HEAD\n");
    game.scene("huge.tscn", tile_map_layer({{0, 0, 0, 0}, {30'000, 0, 0, 0}}));
    const auto before = files_in(game.path());
    const LoadedProject loaded = imported(game.path());
    REQUIRE(loaded.project.areas.size() == 2);
    CHECK(loaded.project.name == "Pit");
    CHECK(loaded.project.areas[0]->name == "level_2");
    CHECK(notes_mention(loaded.warnings, "line 2: this is an unresolved merge conflict"));
    CHECK(notes_mention(loaded.warnings, "A level is left out: huge.tscn"));
    CHECK(files_in(game.path()) == before);
}

TEST_CASE("A Godot terrain's tiles for another terrain are kept, and the two join") {
    const GodotGame game;
    std::string tiles = read_file(game / "tiles.tres");
    tiles.insert(tiles.find("[resource]"), R"(1:0/0/terrain_set = 0
1:0/0/terrain = 0
1:0/0/terrains_peering_bit/right_side = 1
3:0/0/terrain_set = 0
3:0/0/terrain = 1
)");
    game.write("tiles.tres", tiles + "\nterrain_set_0/terrain_1/name = \"Dirt\"\n");
    const Project project = imported(game.course()).project;
    const Autotile& set = project.tilesets.front()->autotiles.front();
    CHECK(set.meetings == std::vector<MeetingTile>{{{"", "", "Dirt", "", "", "", "", ""}, {1, 0}}});
    const auto layer = std::ranges::find(first_area(project).layers, "Terrain", &Layer::name);
    const auto& terrains = std::get<CellsLayer>(layer->kind).terrains;
    REQUIRE(terrains.at(1).name == "Dirt");
    CHECK((terrains[0].group != 0 && terrains[0].group == terrains[1].group));
    CHECK(terrains[0].priority > terrains[1].priority);
}

TEST_CASE("What cannot be imported from Godot says why") {
    const GodotGame game;
    CHECK_FAILS_SAYING(read_foreign(game.write("a.scn", "RSRC....")), "binary");
    CHECK_FAILS_SAYING(read_foreign(game.write("old.tscn", "[gd_scene format=2]")), "Godot 3");
    CHECK_FAILS_SAYING(read_foreign(game.write("cut.tscn", "[gd_scene format=3]\na = Vector2(1,")),
                       "cut short");
    game.write("Maker.cs", "public partial class Maker : Node2D {}");
    CHECK_FAILS_SAYING(
        read_foreign(game.scene("made.tscn", "script = ExtResource(\"1\")",
                                R"([ext_resource type="Script" path="res://Maker.cs" id="1"])")),
        "C# script builds");
    CHECK_FAILS_SAYING(
        read_foreign(
            game.scene("self.tscn", "[node name=\"A\" parent=\".\" instance=ExtResource(\"1\")]",
                       R"([ext_resource type="PackedScene" path="res://self.tscn" id="1"])")),
        "inside itself");
    CHECK_FAILS_SAYING(
        read_foreign(game.scene("huge.tscn", tile_map_layer({{0, 0, 0, 0}, {30'000, 0, 0, 0}}))),
        "past the limit");
    const ScratchFolder elsewhere;
    CHECK_FAILS_SAYING(read_foreign(elsewhere.write("a.tscn", "[gd_scene format=3]")),
                       "project.godot");
}

} // namespace ghostline::test
