#include "tiled/flat_fields.h"

#include "base/error.h"
#include "base/text.h"
#include "model/limits.h"

#include <fmt/core.h>

#include <charconv>
#include <map>
#include <set>

namespace ghostline::tiled {
namespace {

constexpr std::string_view heading_suffix = "[]";

void add_flattened(Properties& flat, const std::string& name, const PropertyValue& value,
                   Point origin) {
    const std::string heading = name + std::string(heading_suffix);
    if (const auto* place = std::get_if<custom::Place>(&value)) {
        flat.push_back({heading, custom::Text{std::string(custom::Place::kind)}});
        flat.push_back({name + "[x]", custom::Integer{place->value.x - origin.x}});
        flat.push_back({name + "[y]", custom::Integer{place->value.y - origin.y}});
    } else if (const auto* list = std::get_if<custom::List>(&value)) {
        flat.push_back({heading, custom::Text{std::string(custom::List::kind)}});
        for (std::size_t index = 0; index < list->value.size(); ++index) {
            const Property& item = list->value[index];
            add_flattened(
                flat,
                fmt::format("{}[{}{}{}]", name, index, item.name.empty() ? "" : ":", item.name),
                item.value, origin);
        }
    } else {
        flat.push_back({name, value});
    }
}

/// "point" or "list" for the property that heads one. Otherwise empty.
std::string_view kind_headed_by(const Property& property) {
    const auto* text = std::get_if<custom::Text>(&property.value);
    const bool is_heading =
        property.name.ends_with(heading_suffix) && text != nullptr &&
        (text->value == custom::Place::kind || text->value == custom::List::kind);
    return is_heading ? std::string_view(text->value) : "";
}

int depth_of(const PropertyValue& value) {
    const auto* list = std::get_if<custom::List>(&value);
    int deepest = 0;
    for (std::size_t index = 0; list != nullptr && index < list->value.size(); ++index) {
        deepest = std::max(deepest, depth_of(list->value[index].value));
    }
    return deepest + (list != nullptr ? 1 : 0);
}

/// Moves properties into the points and lists that they belong to.
class Unflattener {
public:
    explicit Unflattener(Properties properties) : properties_(std::move(properties)) {
        for (std::size_t index = 0; index < properties_.size(); ++index) {
            loose_.emplace(properties_[index].name, index);
            if (!kind_headed_by(properties_[index]).empty()) {
                headings_.push_back(index);
            }
        }
    }

    /// An item's name is longer than its list's, so it is whole by the time that it is taken.
    Properties finish() && {
        std::ranges::stable_sort(headings_, std::greater{},
                                 [&](std::size_t index) { return properties_[index].name.size(); });
        for (const std::size_t index : headings_) {
            Property& heading = properties_[index];
            const bool is_point = kind_headed_by(heading) == custom::Place::kind;
            loose_.erase(heading.name);
            heading.name.resize(heading.name.size() - heading_suffix.size());
            heading.value = is_point ? take_point(heading.name) : take_list(heading.name);
            if (depth_of(heading.value) > limits::field_depth) {
                throw Error(fmt::format("fields are nested deeper than the limit of {}",
                                        limits::field_depth));
            }
            loose_.emplace(heading.name, index);
        }
        Properties rest;
        for (std::size_t index = 0; index < properties_.size(); ++index) {
            if (!taken_.contains(index)) {
                rest.push_back(std::move(properties_[index]));
            }
        }
        return rest;
    }

private:
    int take_coordinate(const std::string& name) {
        const auto found = loose_.find(name);
        const auto* number = found != loose_.end()
                                 ? std::get_if<custom::Integer>(&properties_[found->second].value)
                                 : nullptr;
        if (number == nullptr) {
            return 0;
        }
        taken_.insert(found->second);
        loose_.erase(found);
        return std::clamp(number->value, -coordinate_limit, coordinate_limit);
    }

    PropertyValue take_point(const std::string& name) {
        return custom::Place{{take_coordinate(name + "[x]"), take_coordinate(name + "[y]")}};
    }

    PropertyValue take_list(const std::string& name) {
        const std::string opening = name + '[';
        std::multimap<std::size_t, Property> items;
        auto each = loose_.lower_bound(opening);
        while (each != loose_.end() && each->first.starts_with(opening)) {
            const std::string_view inside = std::string_view(each->first).substr(opening.size());
            std::size_t place = 0;
            const auto [stop, error] = std::from_chars(inside.begin(), inside.end(), place);
            const std::string_view rest(stop, inside.end());
            if (error != std::errc{} ||
                (rest != "]" && !(rest.starts_with(':') && rest.ends_with(']')))) {
                ++each;
                continue;
            }
            items.emplace(place,
                          Property{rest == "]" ? "" : std::string(rest.substr(1, rest.size() - 2)),
                                   std::move(properties_[each->second].value)});
            taken_.insert(each->second);
            each = loose_.erase(each);
        }
        custom::List list;
        for (auto& [place, item] : items) {
            list.value.push_back(std::move(item));
        }
        return list;
    }

    Properties properties_;
    /// Each of these holds indices into the properties.
    std::vector<std::size_t> headings_;
    std::map<std::string, std::size_t> loose_;
    std::set<std::size_t> taken_;
};

} // namespace

Properties flattened(const Properties& properties, Point origin) {
    Properties flat;
    std::set<std::string> taken;
    for (std::size_t index = 0; index < properties.size(); ++index) {
        const Property& property = properties[index];
        const std::string stem = property.name.empty() ? std::to_string(index) : property.name;
        const auto is_taken = [&](const std::string& name) { return !taken.insert(name).second; };
        add_flattened(flat, free_name(stem, " ", is_taken), property.value, origin);
    }
    return flat;
}

Properties unflattened(Properties properties) {
    return Unflattener(std::move(properties)).finish();
}

} // namespace ghostline::tiled
