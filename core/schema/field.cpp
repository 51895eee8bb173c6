#include "schema/field.h"

#include "base/text.h"

#include <cctype>

namespace ghostline {

std::string label_of(std::string_view key) {
    return capitalised(replaced(key, '_', ' '));
}

} // namespace ghostline
