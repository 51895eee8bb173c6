// Names for new things, which differ from those of their neighbours.
#pragma once

#include "base/id.h"
#include "base/shared.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace ghostline {

/// `wanted`, or if `is_taken` says so, the same with the next free number.
std::string unused_name(std::string_view wanted,
                        const std::function<bool(const std::string&)>& is_taken);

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
std::string_view typed_or(std::string_view typed, std::string_view otherwise);

} // namespace ghostline
