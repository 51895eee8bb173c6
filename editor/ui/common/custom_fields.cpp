#include "common/custom_fields.h"

#include "base/overloaded.h"
#include "base/text.h"
#include "document/field_values.h"
#include "document/lists.h"
#include "widgets/buttons.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// A list of more than this is slower to scroll through than it is worth.
constexpr std::size_t most_link_choices = 1000;

bool edit_link(const ShownField& field, const Area& area, Ref<Entity>& link) {
    ValueList<Id> list;
    list.add({}, "None");
    std::size_t listed = 0;
    for (const Shared<Area>& other : field.project.areas) {
        const Entity* target = find_entity(*other, link.id);
        if (target != nullptr && find_entity(area, link.id) == nullptr) {
            list.add(link.id, other->name + ": " + title_of(field.project, *other, *target));
            ++listed;
        }
    }
    for (const Entity& entity : *area.entities) {
        if (listed++ < most_link_choices || entity.id == link.id) {
            list.add(entity.id, title_of(field.project, area, entity));
        }
    }
    return list.choose(field.label, link.id, {field.info.help}, field.width);
}

bool edit_text(ShownField field, std::string& text, const std::vector<std::string>& allowed) {
    if (allowed.empty()) {
        field.info.unit = text.find('\n') != std::string::npos ? Unit::lines : Unit::none;
        return inspect_value(field, text);
    }
    ValueList<std::string> list;
    for (const std::string& each : allowed) {
        list.add(each, each);
    }
    if (std::ranges::count(allowed, text) == 0) {
        list.add(text, text);
    }
    return list.choose(field.label, text, {field.info.help}, field.width);
}

/// Returns the field that was chosen from its popup. With `taken`, it asks for a name too.
std::optional<Property> add_field_button(const Properties* taken) {
    const std::string_view label = taken != nullptr ? "Add a field" : "Add an item";
    const bool opens = icon_button(label, icon::add, {label});
    if (opens) {
        widget_context().popup_text.clear();
    }
    std::optional<Property> added;
    popup_menu("add", opens, [&] {
        if (taken != nullptr) {
            if (ImGui::IsWindowAppearing()) {
                ImGui::SetKeyboardFocusHere();
            }
            text_field("Name", widget_context().popup_text,
                       {"Type a name, then choose what it holds"}, px(160), "Name");
        }
        for (const PropertyValue& value : every_kind<PropertyValue>()) {
            if (menu_item(label_of(kind_of(value)))) {
                added = Property{"", value};
            }
        }
    });
    if (added && taken != nullptr) {
        added->name = unused_name(
            typed_or(widget_context().popup_text, kind_of(added->value)),
            [&](const std::string& name) { return find_property(*taken, name) != nullptr; });
    }
    return added;
}

bool edit_items(const Workspace& workspace, Properties& items, int depth);

/// One line, with room left for a button.
bool edit_field_value(const Workspace& workspace, const std::string& label, PropertyValue& value,
                      const Property* usual) {
    const ShownField field{workspace.project(),
                           label,
                           {.help = "Your own field. The game ignores it, and exports carry it"},
                           property(label, 1)};
    const Overloaded edit{
        [&](custom::Text& text) {
            const auto* defined =
                usual != nullptr ? std::get_if<custom::Text>(&usual->value) : nullptr;
            return edit_text(field, text.value, (defined != nullptr ? *defined : text).choices);
        },
        [&](custom::Switch& flag) {
            const Scope scope(label);
            return checkbox(flag.value ? "On" : "Off", flag.value, {field.info.help});
        },
        [&](custom::Link& link) { return edit_link(field, workspace.area(), link.value); },
        [&](custom::List& list) {
            const Scope scope(label);
            const std::optional<Property> added = add_field_button(nullptr);
            const RectF button = item_rect();
            ink::fitted_text(
                {button.right() + px(4), button.y, field.width - button.width, button.height},
                counted(list.value.size(), "item"), theme::quiet);
            list.value.insert(list.value.end(), added ? 1 : 0, added.value_or(Property{}));
            return added.has_value();
        },
        [&]<class Plain>(Plain& plain) {
            ShownField ranged = field;
            ranged.info = get_field<0>(Plain::fields()).info;
            ranged.info.help = field.info.help;
            return inspect_value(ranged, plain.value);
        },
    };
    return std::visit(edit, value);
}

/// The items of a list, under its line.
bool edit_contents(const Workspace& workspace, const std::string& label, PropertyValue& value,
                   int depth) {
    auto* list = std::get_if<custom::List>(&value);
    if (list == nullptr || depth + 1 >= limits::field_depth) {
        return false;
    }
    const Scope scope(label);
    ImGui::Indent(px(12));
    const bool changed = edit_items(workspace, list->value, depth + 1);
    ImGui::Unindent(px(12));
    return changed;
}

bool remove_button(const std::string& label) {
    const Scope scope(label);
    return corner_button("Remove", icon::remove, {"Remove this"});
}

bool edit_items(const Workspace& workspace, Properties& items, int depth) {
    bool changed = false;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const IdScope id_scope({index});
        const std::string label =
            items[index].name.empty() ? std::to_string(index + 1) : items[index].name;
        changed |= edit_field_value(workspace, label, items[index].value, nullptr);
        if (remove_button(label)) {
            erase_at(items, index);
            return true;
        }
        changed |= edit_contents(workspace, label, items[index].value, depth);
    }
    return changed;
}

bool edit_own_field(const Workspace& workspace, Property field, const Property* usual,
                    Properties& own) {
    const bool is_own = find_property(own, field.name) != nullptr;
    bool changed = edit_field_value(workspace, field.name, field.value, usual);
    if (usual == nullptr ? remove_button(field.name)
                         : is_own && reset_button(field.name, "Use the type's value again")) {
        std::erase_if(own, [&](const Property& each) { return each.name == field.name; });
        return true;
    }
    changed |= edit_contents(workspace, field.name, field.value, 0);
    if (changed) {
        if (auto* text = std::get_if<custom::Text>(&field.value);
            text != nullptr && usual != nullptr) {
            text->choices.clear();
        }
        set_property(own, std::move(field));
    }
    return changed;
}

} // namespace

bool edit_fields(const Workspace& workspace, Properties& own, const Properties& defaults) {
    const Scope scope("Fields");
    Properties all = defaults;
    std::ranges::for_each(own, [&](const Property& field) { set_property(all, field); });
    space(4);
    heading("Fields");
    align_right(icons_width(1));
    if (const std::optional<Property> added = add_field_button(&all)) {
        own.push_back(*added);
        return true;
    }
    bool changed = false;
    for (const Property& field : all) {
        changed |= edit_own_field(workspace, field, find_property(defaults, field.name), own);
    }
    return changed;
}

} // namespace ghostline
