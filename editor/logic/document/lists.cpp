#include "document/lists.h"

#include "base/text.h"

#include <fmt/core.h>

namespace ghostline {

std::string unused_name(std::string_view wanted,
                        const std::function<bool(const std::string&)>& is_taken) {
    const std::string_view stem =
        trimmed(wanted.substr(0, wanted.find_last_not_of("0123456789") + 1));
    std::string name(wanted);
    for (int number = 2; is_taken(name); ++number) {
        name = trimmed(fmt::format("{} {}", stem, number));
    }
    return name;
}

std::string_view typed_or(std::string_view typed, std::string_view otherwise) {
    return trimmed(typed).empty() ? otherwise : trimmed(typed);
}

} // namespace ghostline
