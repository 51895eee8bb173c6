#include "godot/document.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

constexpr std::size_t longest_node_name = 80;

/// The loader accepts any name, and then loses the children of one that paths cannot spell.
std::string legal_name(const Node& node) {
    constexpr std::string_view illegal = ".:@/\"%\\";
    std::string name = plain_line(node.name, longest_node_name);
    std::ranges::replace_if(
        name, [&](char letter) { return illegal.find(letter) != std::string_view::npos; }, '_');
    return name.empty() ? node.type : name;
}

/// The page holds whole paths, so only siblings' names have to differ.
std::string name_among(LedgerPage& names, const std::string& parent, const std::string& key,
                       const Node& node) {
    const std::string path = names.name(parent + '/' + key, parent + '/' + legal_name(node), "");
    return path.substr(path.rfind('/') + 1);
}

std::string lines_of(const Values& values) {
    std::string text;
    for (const auto& [name, value] : values) {
        text.append(name).append(" = ").append(value).append("\n");
    }
    return text;
}

/// `parent` is empty for the root, and "." for its children. Siblings all have keys, or none has.
void write_node(std::string& text, const Node& node, const std::string& name,
                const std::string& parent, LedgerPage& lasting) {
    text += "\n[node name=" + quote(name);
    text += node.instance.empty() ? " type=" + quote(node.type) : "";
    text += parent.empty() ? "" : " parent=" + quote(parent);
    text += node.group.empty() ? "" : fmt::format(" groups=[{}]", quote(node.group));
    text += node.instance.empty() ? "" : " instance=" + node.instance;
    text += "]\n" + lines_of(node.values);

    const std::string below_root = parent == "." ? name : parent + "/" + name;
    const std::string path = parent.empty() ? "." : below_root;
    LedgerPage passing;
    for (std::size_t index = 0; index < node.children.size(); ++index) {
        const Node& child = node.children[index];
        write_node(text, child,
                   child.key.empty() ? name_among(passing, path, std::to_string(index), child)
                                     : name_among(lasting, path, child.key, child),
                   path, lasting);
    }
}

} // namespace

bool keeps_parent(LedgerPage& forms, const std::string& key, bool needs_one) {
    return forms.settle(key, needs_one ? "inside" : "alone") == "inside";
}

std::string Document::external(std::string_view type, const std::string& path) {
    std::string& reference = references_[path];
    if (reference.empty()) {
        const std::string id = quote(fmt::format("{}_{}", type, ++count_));
        externals_ +=
            fmt::format("[ext_resource type={} path={} id={}]\n", quote(type), quote(path), id);
        reference = "ExtResource(" + id + ")";
    }
    return reference;
}

std::string Document::internal(std::string_view type, const Values& values) {
    std::string& reference = references_[fmt::format("{}\n{}", type, lines_of(values))];
    if (reference.empty()) {
        reference = unshared(type, values);
    }
    return reference;
}

std::string Document::unshared(std::string_view type, const Values& values) {
    const std::string id = quote(fmt::format("{}_{}", type, ++count_));
    internals_ +=
        fmt::format("\n[sub_resource type={} id={}]\n{}", quote(type), id, lines_of(values));
    return "SubResource(" + id + ")";
}

std::string Document::scene(const Node& root, LedgerPage& names) const {
    std::string text = "[gd_scene format=3]\n\n" + externals_ + internals_;
    write_node(text, root, name_among(names, "", "root", root), "", names);
    return text;
}

std::string Document::scene(const Node& root) const {
    LedgerPage names;
    return scene(root, names);
}

std::string Document::resource(std::string_view type, const Values& values) const {
    return fmt::format("[gd_resource type={} format=3]\n\n{}{}\n[resource]\n{}", quote(type),
                       externals_, internals_, lines_of(values));
}

std::string inherited_scene(std::string_view name, const std::string& base_path) {
    return fmt::format("[gd_scene format=3]\n\n"
                       "[ext_resource type=\"PackedScene\" path={} id=\"base\"]\n\n"
                       "[node name={} instance=ExtResource(\"base\")]\n",
                       quote(base_path), quote(name));
}

} // namespace ghostline::godot
