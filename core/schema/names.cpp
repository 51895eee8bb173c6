#include "schema/names.h"

#include "base/error.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace ghostline {

std::size_t index_of_name(std::span<const std::string_view> choices, std::string_view name) {
    const auto found = std::ranges::find(choices, name);
    if (found == choices.end()) {
        throw Error(fmt::format("{} is not one of: {}", in_quotes(name), fmt::join(choices, ", ")));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

} // namespace ghostline
