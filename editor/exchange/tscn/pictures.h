// Godot's textures and sprites, as art of ours.
#pragma once

#include "tscn/level_context.h"

namespace ghostline::tscn {

struct Texture {
    ProjectPath image;
    Rect part;
};

/// An image, or a part of one. Empty for a texture that is generated, or an image that is lost.
std::optional<Texture> read_texture(GameContext& game, const Value& reference);

/// The part as an image of its own, if it is not all of one.
ProjectPath cut_out(GameContext& game, const Texture& texture);

struct Sprite {
    EntityArt art;
    /// In the level's pixels.
    RectF box;
};

/// Where a picture that is centred on the origin comes to. It turns by quarters only.
Sprite placed_sprite(EntityArt art, Vec2 size, const Transform& place);

/// The first frame of a Sprite2D or an AnimatedSprite2D. Empty for any other node.
std::optional<Sprite> read_sprite(GameContext& game, const Node& node);

bool is_shown(const Node& node);

} // namespace ghostline::tscn
