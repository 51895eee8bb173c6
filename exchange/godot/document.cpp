#include "godot/document.h"

#include <fmt/core.h>

#include <set>

namespace ghostline::godot {
namespace {

constexpr std::size_t longest_node_name = 80;

/// The loader accepts any name, and then loses the children of one that paths cannot spell.
class SiblingNames {
public:
    std::string take(const Node& node) {
        std::string stem = plain_line(node.name, longest_node_name);
        std::ranges::replace_if(
            stem, [](char letter) { return illegal.find(letter) != std::string_view::npos; }, '_');
        stem = stem.empty() ? node.type : stem;
        std::string name = stem;
        while (!taken_.insert(name).second) {
            name = fmt::format("{}{}", stem, ++repeats_[stem] + 1);
        }
        return name;
    }

private:
    static constexpr std::string_view illegal = ".:@/\"%\\";

    std::set<std::string> taken_;
    std::map<std::string, int> repeats_;
};

std::string lines_of(const Values& values) {
    std::string text;
    for (const auto& [name, value] : values) {
        text.append(name).append(" = ").append(value).append("\n");
    }
    return text;
}

/// `parent` is empty for the root, and "." for its children.
void write_node(std::string& text, const Node& node, const std::string& name,
                const std::string& parent) {
    text += fmt::format("\n[node name={} type={}", quote(name), quote(node.type));
    text += parent.empty() ? "" : " parent=" + quote(parent);
    text += node.group.empty() ? "" : fmt::format(" groups=[{}]", quote(node.group));
    text += "]\n" + lines_of(node.values);

    const std::string below_root = parent == "." ? name : parent + "/" + name;
    SiblingNames names;
    for (const Node& child : node.children) {
        write_node(text, child, names.take(child), parent.empty() ? "." : below_root);
    }
}

} // namespace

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

std::string Document::scene(const Node& root) const {
    std::string text = "[gd_scene format=3]\n\n" + externals_ + internals_;
    write_node(text, root, SiblingNames().take(root), "");
    return text;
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
