// One .tscn or .tres file, with its sections in the order that the engine needs.
#pragma once

#include "export/ledger.h"
#include "godot/values.h"

#include <map>

namespace ghostline::godot {

struct Node {
    /// Any text. It is made legal, and distinct from its siblings', when it is written.
    std::string name;
    std::string type;
    Values values;
    std::vector<Node> children;
    std::string group;
    /// With one, it keeps its first name in every later export.
    std::string key;
    /// In place of a type: the scene that it is an instance of, as `Document::external` gives it.
    std::string instance;
};

/// Whether the node with this key goes inside a parent of its own. The first export decides, by
/// whether it `needs_one` then, because a change would break every path that leads to the node.
bool keeps_parent(LedgerPage& forms, const std::string& key, bool needs_one);

class Document {
public:
    /// Both return the value that refers to the resource. Equal resources are written once.
    std::string external(std::string_view type, const std::string& path);
    std::string internal(std::string_view type, const Values& values);

    /// For a resource that cannot have two owners.
    std::string unshared(std::string_view type, const Values& values);

    /// `names` has those that nodes with a key were given before.
    std::string scene(const Node& root, LedgerPage& names) const;
    std::string scene(const Node& root) const;
    std::string resource(std::string_view type, const Values& values) const;

private:
    std::string externals_;
    std::string internals_;
    int count_ = 0;
    /// By path, or by content.
    std::map<std::string, std::string> references_;
};

/// A scene that is another one, until its user adds to it.
std::string inherited_scene(std::string_view name, const std::string& base_path);

} // namespace ghostline::godot
