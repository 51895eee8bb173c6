#include "schema/field.h"

#include <algorithm>
#include <cctype>

namespace ghostline {

std::string label_of(std::string_view key) {
    std::string label(key);
    std::ranges::replace(label, '_', ' ');
    if (!label.empty()) {
        label.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(label.front())));
    }
    return label;
}

} // namespace ghostline
