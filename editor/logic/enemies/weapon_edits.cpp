#include "enemies/weapon_edits.h"

#include "document/lists.h"

namespace ghostline {
namespace {

Part part_of(WeaponNode& node) {
    return {&node, node.kind == NodeKind::emitter ? &node.emitter : nullptr};
}

PartPath parent_of(PartPath path) {
    path.pop_back();
    return path;
}

/// Calls `change` with the list that holds the part, of nodes or of emitters.
template <class Change>
void with_siblings(Weapon& weapon, const PartPath& path, Change change) {
    const Part parent = part_at(weapon, parent_of(path));
    parent.emitter != nullptr ? change(parent.emitter->children) : change(parent.node->children);
}

/// So that the root has a place for siblings.
PartPath below_root(Weapon& weapon, PartPath path) {
    if (path.empty()) {
        weapon.root = {.kind = NodeKind::all, .children = {weapon.root}};
        path = {0};
    }
    return path;
}

/// In a group that goes by health, each new child takes over at half of the last one's share.
WeaponNode new_child_of(const WeaponNode& group, NodeKind kind) {
    WeaponNode child;
    change_kind(child, kind);
    if (group.kind == NodeKind::by_health) {
        for (const WeaponNode& other : group.children) {
            child.health = std::min(child.health, other.health / 2);
        }
    }
    return child;
}

} // namespace

std::size_t Part::children() const {
    if (emitter != nullptr) {
        return emitter->children.size();
    }
    return node != nullptr && node->is_group() ? node->children.size() : 0;
}

Part part_at(Weapon& weapon, const PartPath& path) {
    Part part = part_of(weapon.root);
    for (const std::size_t index : path) {
        if (index >= part.children()) {
            return {};
        }
        part = part.emitter != nullptr ? Part{nullptr, &part.emitter->children[index]}
                                       : part_of(part.node->children[index]);
    }
    return part;
}

std::vector<PartPath> parts_of(Weapon weapon) {
    std::vector<PartPath> paths;
    std::vector<PartPath> waiting(1);
    while (!waiting.empty()) {
        paths.push_back(std::move(waiting.back()));
        waiting.pop_back();
        for (std::size_t index = part_at(weapon, paths.back()).children(); index-- > 0;) {
            waiting.emplace_back(paths.back()).push_back(index);
        }
    }
    return paths;
}

bool can_grow(Weapon weapon) {
    const std::vector<PartPath> paths = parts_of(std::move(weapon));
    return std::ssize(paths) < limits::weapon_parts &&
           std::ranges::max(paths, {}, &PartPath::size).size() < deepest_part;
}

PartPath add_node(Weapon& weapon, PartPath at, NodeKind kind) {
    while (part_at(weapon, at).node == nullptr) {
        at.pop_back();
    }
    if (!part_at(weapon, at).node->is_group()) {
        at = parent_of(below_root(weapon, at));
    }
    WeaponNode& group = *part_at(weapon, at).node;
    at.push_back(group.children.size());
    group.children.push_back(new_child_of(group, kind));
    return at;
}

PartPath add_child_emitter(Weapon& weapon, PartPath parent) {
    Emitter& emitter = *part_at(weapon, parent).emitter;
    parent.push_back(emitter.children.size());
    // Turned, so that its bullets do not hide behind its parent's.
    emitter.children.push_back({.angle = 180, .look = emitter.look, .color = emitter.color});
    return parent;
}

PartPath duplicate_part(Weapon& weapon, PartPath path) {
    path = below_root(weapon, std::move(path));
    with_siblings(weapon, path,
                  [&](auto& siblings) { insert_at(siblings, path.back(), siblings[path.back()]); });
    ++path.back();
    return path;
}

PartPath remove_part(Weapon& weapon, PartPath path) {
    if (path.empty()) {
        return path;
    }
    with_siblings(weapon, path, [&](auto& siblings) { erase_at(siblings, path.back()); });
    return parent_of(std::move(path));
}

PartPath move_part(Weapon& weapon, PartPath path, int by) {
    if (!path.empty()) {
        with_siblings(weapon, path, [&](auto& siblings) {
            if (const std::size_t to = path.back() + by; to < siblings.size()) {
                std::swap(siblings[std::exchange(path.back(), to)], siblings[to]);
            }
        });
    }
    return path;
}

void change_kind(WeaponNode& node, NodeKind kind) {
    const WeaponNode before = node;
    node.kind = kind;
    if (node.is_group() && !before.is_group() && node.children.empty()) {
        node.children = {{.kind = before.kind,
                          .emitter = std::exchange(node.emitter, {}),
                          .weapon = std::exchange(node.weapon, {})}};
    } else if (node.is_group() && before.kind == NodeKind::emitter) {
        // It has stood for the first of its old children, which takes over what was edited since.
        WeaponNode* first = &node;
        while (first->is_group() && !first->children.empty()) {
            first = &first->children.front();
        }
        first->emitter = before.emitter;
    }
    if (kind == NodeKind::emitter && before.is_group() && !before.children.empty()) {
        WeaponNode first = before.children.front();
        change_kind(first, kind);
        node.emitter = first.emitter;
    }
    if (kind == NodeKind::by_health &&
        std::ranges::all_of(node.children, [](const auto& child) { return child.health == 1; })) {
        const auto count = static_cast<double>(node.children.size());
        for (double place = 0; WeaponNode & child : node.children) {
            child.health = 1 - place++ / count;
        }
    }
}

} // namespace ghostline
