#include "schema/field.h"

#include "base/text.h"

#include <algorithm>
#include <cctype>

namespace ghostline {

std::string label_of(std::string_view key) {
    std::string label(key);
    std::ranges::replace(label, '_', ' ');
    return capitalised(std::move(label));
}

} // namespace ghostline
