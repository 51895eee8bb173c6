#include "tscn/scene_tree.h"

#include "base/error.h"
#include "base/text.h"

#include <fmt/core.h>

namespace ghostline::tscn {
namespace {

class TreeBuilder {
public:
    explicit TreeBuilder(GameFolder& game) : game_(game) {}

    /// `root` takes on all that the scene says of its own root.
    void expand(Node& root, const std::string& file) {
        if (std::ranges::count(open_, file) > 0) {
            throw Error(file, "the scene is inside itself");
        }
        if (constexpr std::size_t deepest = 64; open_.size() == deepest) {
            throw Error(file, fmt::format("scenes are nested past the limit of {}", deepest));
        }
        open_.push_back(file);
        root.scenes.push_back(file);
        std::map<std::string, Node*> by_path{{".", &root}};
        for (const Section& section : game_.sections(file)) {
            if (section.tag == "node") {
                if (Node* node = node_for(section, root, by_path)) {
                    apply(section, *node);
                }
            } else if (section.tag == "connection") {
                connect(section.heading, root);
            }
        }
        open_.pop_back();
    }

private:
    /// A node with neither a type nor an instance changes one that is there.
    Node* node_for(const Section& section, Node& root, std::map<std::string, Node*>& by_path) {
        const std::string& name = section.heading["name"].text;
        if (!section.heading.contains("parent")) {
            root.name = root.name.empty() ? name : root.name;
            return &root;
        }
        const std::string& above = section.heading["parent"].text;
        const auto [known, is_new] = by_path.try_emplace(above);
        if (is_new) {
            known->second = const_cast<Node*>(root.find(above));
        }
        Node* parent = known->second;
        if (parent == nullptr) {
            return nullptr;
        }
        if (!section.heading.contains("type") && !section.heading.contains("instance")) {
            return const_cast<Node*>(parent->find(name));
        }
        if (constexpr std::size_t most_nodes = 500'000; ++count_ > most_nodes) {
            throw Error(fmt::format("past the limit of {} nodes", most_nodes));
        }
        return by_path[above == "." ? name : above + "/" + name] =
                   &parent->children.emplace_back(Node{.name = name, .parent = parent});
    }

    static void connect(const Fields& connection, Node& root) {
        Node* from = const_cast<Node*>(root.find(connection["from"].text));
        const Node* to = root.find(connection["to"].text);
        if (from != nullptr && to != nullptr) {
            from->handlers.emplace_back(to, connection["method"].text);
        }
    }

    void apply(const Section& section, Node& node) {
        if (const std::string& scene = section.heading["instance"].text; !scene.empty()) {
            expand(node, scene);
        } else if (section.heading.contains("instance")) {
            node.is_lost = true;
        }
        node.type = section.heading.contains("type") ? section.heading["type"].text : node.type;
        node.fields.push_back(&section.fields);
        for (const Value& group : section.heading["groups"].items) {
            node.groups.push_back(group.text);
        }
    }

    GameFolder& game_;
    std::vector<std::string> open_;
    std::size_t count_ = 0;
};

Transform own_transform(const Node& node) {
    const double angle = node["rotation"].number();
    const double leaning = angle + node["skew"].number();
    const Vec2 scale = node["scale"].vector({1, 1});
    // A control, such as a coloured box, has the place of its corner.
    const Vec2 corner{node["offset_left"].number(), node["offset_top"].number()};
    const auto within_reach = [](Vec2 each) {
        return Vec2{std::clamp(each.x, -1e7, 1e7), std::clamp(each.y, -1e7, 1e7)};
    };
    return {within_reach(Vec2{std::cos(angle), std::sin(angle)} * scale.x),
            within_reach(Vec2{-std::sin(leaning), std::cos(leaning)} * scale.y),
            within_reach(node["position"].vector(corner))};
}

bool has_bodies(const Node& node) {
    return node.is_body() || std::ranges::any_of(node.children, has_bodies);
}

void settle_places(Node& node, const Transform& place) {
    node.place = place;
    for (Node& child : node.children) {
        // A plain node has no place, and so passes none on.
        const bool is_loose =
            child.type == "Node" || child.type == "CanvasLayer" || child["top_level"].truth();
        settle_places(child, (is_loose ? Transform{} : place) * own_transform(child));
    }
}

} // namespace

const Value& Node::operator[](std::string_view key) const {
    static const Fields none;
    const auto last = std::find_if(fields.rbegin(), fields.rend(),
                                   [&](const Fields* each) { return each->contains(key); });
    return (last != fields.rend() ? **last : none)[key];
}

std::string Node::path() const {
    return parent == nullptr ? "." : parent->parent == nullptr ? name : parent->path() + "/" + name;
}

const Node* Node::find(std::string_view route) const {
    const Node* node = this;
    for (const std::string_view step : split(route.substr(0, route.find(':')), "/")) {
        if (node == nullptr || step == ".") {
            continue;
        }
        const auto child = std::ranges::find(node->children, step, &Node::name);
        node = step == ".." ? node->parent : child != node->children.end() ? &*child : nullptr;
    }
    return node;
}

bool Node::is_within(const Node* other) const {
    return this == other || (parent != nullptr && parent->is_within(other));
}

void for_each_node(const Node& root, const std::function<void(const Node&)>& visit) {
    if (root.parent != nullptr &&
        ((root.type == "CanvasLayer" && !has_bodies(root)) || root.type.starts_with("Parallax"))) {
        return;
    }
    visit(root);
    for (const Node& child : root.children) {
        for_each_node(child, visit);
    }
}

std::list<Node> build_scene(GameFolder& game, const std::string& file) {
    std::list<Node> tree(1);
    TreeBuilder(game).expand(tree.front(), file);
    settle_places(tree.front(), own_transform(tree.front()));
    return tree;
}

void add_scene(GameFolder& game, Node& parent, const std::string& file, const Transform& local) {
    Node& node = parent.children.emplace_back(Node{.parent = &parent});
    TreeBuilder(game).expand(node, file);
    node.name += fmt::format("@{}", parent.children.size());
    settle_places(node, parent.place * local);
}

} // namespace ghostline::tscn
