// A scene as the game would build it: with the scenes that it instances and inherits expanded.
#pragma once

#include "tscn/game_folder.h"

#include <functional>
#include <list>

namespace ghostline::tscn {

struct Transform {
    Vec2 across{1, 0};
    Vec2 down{0, 1};
    Vec2 origin;

    Vec2 turned(Vec2 vector) const { return across * vector.x + down * vector.y; }
    Vec2 operator()(Vec2 point) const { return turned(point) + origin; }
    Transform operator*(const Transform& inner) const {
        return {turned(inner.across), turned(inner.down), (*this)(inner.origin)};
    }
};

struct Node {
    std::string name;
    std::string type;
    /// The files of the scenes that it is the root of, from the outside in.
    std::vector<std::string> scenes;
    std::vector<std::string> groups;
    /// What each scene says of it, the last word last.
    std::vector<const Fields*> fields;
    /// The nodes and methods that its signals are connected to.
    std::vector<std::pair<const Node*, std::string>> handlers;
    std::list<Node> children;
    const Node* parent = nullptr;
    /// To the level's pixels.
    Transform place;
    /// The file of its scene is missing.
    bool is_lost = false;

    const Value& operator[](std::string_view key) const;
    /// From the root, which is `.`.
    std::string path() const;
    /// Follows a NodePath, without its property. Null if it leads nowhere.
    const Node* find(std::string_view route) const;
    bool is_within(const Node* other) const;
    bool is_body() const { return type.ends_with("Body2D"); }
    bool is_area() const { return type == "Area2D"; }
    bool is_tile_map() const { return type == "TileMap" || type == "TileMapLayer"; }
};

/// In the order of the tree. It keeps out of the interface and of parallax backgrounds.
void for_each_node(const Node& root, const std::function<void(const Node&)>& visit);

/// A list of one, as nodes point to their parents. It must not outlive the game.
std::list<Node> build_scene(GameFolder& game, const std::string& file);

/// The scene as a new child, with that transform of its own.
void add_scene(GameFolder& game, Node& parent, const std::string& file, const Transform& local);

} // namespace ghostline::tscn
