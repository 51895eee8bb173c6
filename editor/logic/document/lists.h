// What edits to any list need: a place in it, and a name that no neighbour has.
#pragma once

#include "base/id.h"
#include "base/shared.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <vector>

namespace ghostline {

template <class T>
void insert_at(std::vector<T>& items, std::size_t index, std::type_identity_t<T> item) {
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(index), std::move(item));
}

/// Returns what was there.
template <class T>
T erase_at(std::vector<T>& items, std::size_t index) {
    T erased = std::move(items[index]);
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
    return erased;
}

/// `wanted`, or if `is_taken` says so, the same with the next free number.
inline std::string unused_name(std::string_view wanted,
                               const std::function<bool(const std::string&)>& is_taken) {
    const std::string_view stem =
        trimmed(wanted.substr(0, wanted.find_last_not_of("0123456789") + 1));
    std::string name(wanted);
    for (int number = 2; is_taken(name); ++number) {
        name = trimmed(fmt::format("{} {}", stem, number));
    }
    return name;
}

/// The same among records. The one whose id is `except` may keep its name.
template <class T>
std::string unused_name_among(const std::vector<Shared<T>>& items, std::string_view wanted,
                              Id except = {}) {
    return unused_name(wanted, [&](const std::string& name) {
        return std::ranges::any_of(
            items, [&](const Shared<T>& item) { return item->name == name && item->id != except; });
    });
}

/// What was typed, trimmed, or `otherwise` if that leaves nothing.
inline std::string_view typed_or(std::string_view typed, std::string_view otherwise) {
    return trimmed(typed).empty() ? otherwise : trimmed(typed);
}

} // namespace ghostline
