#include "base/id.h"

#include "base/hash.h"

#include <fmt/core.h>

#include <charconv>
#include <random>

namespace ghostline {
namespace {

constexpr std::size_t id_digits = 12;
constexpr std::uint64_t largest_id = (std::uint64_t{1} << (4 * id_digits)) - 1;

} // namespace

std::string to_string(Id id) {
    return fmt::format("{:0{}x}", id.bits, id_digits);
}

std::optional<Id> parse_id(std::string_view text) {
    Id id;
    const char* end = text.data() + text.size();
    if (text.size() > id_digits || std::from_chars(text.data(), end, id.bits, 16).ptr != end ||
        !id) {
        return std::nullopt;
    }
    return id;
}

IdSource IdSource::random() {
    std::random_device device;
    return IdSource(hash_of(device(), device()));
}

Id IdSource::next() {
    return {hash_of(seed_, ++count_) % largest_id + 1};
}

} // namespace ghostline
