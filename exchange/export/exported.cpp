#include "export/exported.h"

#include "base/files.h"

#include <fmt/core.h>

namespace ghostline {

std::string FileNames::take(std::string_view name, std::string_view fallback) {
    const std::string plain = plain_file_name(name);
    const std::string stem = plain.empty() ? std::string(fallback) : plain;
    std::string unique = stem;
    for (int number = 2; !taken_.insert(unique).second; ++number) {
        unique = fmt::format("{}-{}", stem, number);
    }
    return unique;
}

} // namespace ghostline
