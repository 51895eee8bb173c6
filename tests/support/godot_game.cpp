#include "support/godot_game.h"

#include "image/png.h"

#include <fmt/core.h>

namespace ghostline::test {

GodotGame::GodotGame() {
    write("project.godot", R"(config_version=5
[application]
config/name="Pit"
[input]
go_left={"deadzone": 0.2, "events": [Object(InputEventKey,"physical_keycode":65,"script":null)
]}
go_right={"deadzone": 0.2, "events": [Object(InputEventKey,"physical_keycode":68,"script":null)]}
)");
    write("player.gd", R"(extends CharacterBody2D
const SPEED = 120.0
const JUMP_VELOCITY = -310.0
func _physics_process(delta):
	if not is_on_floor():
		velocity.y += 980.0 * delta
	if Input.is_action_just_pressed("ui_accept") and is_on_floor():
		velocity.y = JUMP_VELOCITY
	velocity.x = Input.get_axis("go_left", "go_right") * SPEED
	move_and_slide()
)");
    write("player.tscn", R"([gd_scene format=3 uid="uid://b1"]
[ext_resource type="Script" path="res://player.gd" id="1"]
[sub_resource type="RectangleShape2D" id="box"]
size = Vector2(10, 20)
[node name="Player" type="CharacterBody2D"]
script = ExtResource("1")
[node name="Shape" type="CollisionShape2D" parent="."]
position = Vector2(0, -10)
shape = SubResource("box")
)");
    write("sheet.png", encode_png(Image({80, 16}, white)));
    write("tiles.tres", R"([gd_resource type="TileSet" format=3]
[ext_resource type="Texture2D" path="res://Sheet.png" id="1"]
[sub_resource type="TileSetAtlasSource" id="atlas"]
texture = ExtResource("1")
0:0/0 = 0
0:0/0/terrain_set = 0
0:0/0/terrain = 0
0:0/0/terrains_peering_bit/right_side = 0
0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)
0:0/1 = 1
0:0/1/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -3, 8, -3, 8, 8, -8, 8)
1:0/0 = 0
1:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)
1:0/0/physics_layer_0/polygon_0/one_way = true
2:0/0 = 0
2:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, 8, 8, -8, 8, 8)
3:0/0 = 0
4:0/0 = 0
4:0/0/physics_layer_1/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)
[resource]
physics_layer_0/collision_layer = 1
physics_layer_1/collision_layer = 4
terrain_set_0/mode = 0
terrain_set_0/terrain_0/name = "Grass"
sources/0 = SubResource("atlas")
)");
}

std::string GodotGame::scene(const std::string& name, std::string_view nodes,
                             std::string_view resources) const {
    return write(name, fmt::format(R"([gd_scene format=3]
[ext_resource type="PackedScene" uid="uid://b1" path="res://moved.tscn" id="player"]
[ext_resource type="TileSet" path="res://tiles.tres" id="tiles"]
{}
[sub_resource type="RectangleShape2D" id="square"]
[node name="Level" type="Node2D"]
{})",
                                   resources, nodes));
}

std::string GodotGame::course() const {
    GodotCells floor;
    for (int column = -12; column < 14; ++column) {
        floor.push_back({column, column == 7 || column == 8 ? 7 : 4, 0, 0});
    }
    return scene("level.tscn", tile_map_layer(floor) + player_at(24, 64) + R"(
[node name="Spikes" type="Area2D" parent="."]
position = Vector2(128, 102)
[node name="Shape" type="CollisionShape2D" parent="Spikes"]
shape = SubResource("square")
[node name="Goal" type="Area2D" parent="."]
position = Vector2(200, 54)
[node name="Shape" type="CollisionShape2D" parent="Goal"]
shape = SubResource("square")
)");
}

std::string tile_map_layer(const GodotCells& cells, std::string_view more) {
    std::string bytes = "0, 0";
    for (const auto& [column, row, tile, alternative] : cells) {
        for (const int number : {column, row, 0, tile, 0, alternative}) {
            bytes += fmt::format(", {}, {}", number & 255, number >> 8 & 255);
        }
    }
    return fmt::format("[node name=\"Ground\" type=\"TileMapLayer\" parent=\".\"]\ntile_set = "
                       "ExtResource(\"tiles\")\ntile_map_data = PackedByteArray({})\n{}\n",
                       bytes, more);
}

std::string player_at(int x, int y, std::string_view more) {
    return fmt::format("[node name=\"Player\" parent=\".\" "
                       "instance=ExtResource(\"player\")]\nposition = Vector2({}, {})\n{}\n",
                       x, y, more);
}

} // namespace ghostline::test
