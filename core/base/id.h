// Identities for the things in a project. They are random, so two branches never pick the same.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ghostline {

struct Id {
    std::uint64_t bits = 0;

    auto operator<=>(const Id&) const = default;
    explicit operator bool() const { return bits != 0; }
};

/// An id that names a `Target` elsewhere in the project, or nothing.
template <class Target>
struct Ref {
    Id id;

    bool operator==(const Ref&) const = default;
};

/// Twelve hexadecimal digits.
std::string to_string(Id id);
std::optional<Id> parse_id(std::string_view text);

class IdSource {
public:
    /// The same seed gives the same ids, which keeps imports and tests repeatable.
    explicit IdSource(std::uint64_t seed) : seed_(seed) {}
    static IdSource random();

    Id next();

private:
    std::uint64_t seed_;
    std::uint64_t count_ = 0;
};

} // namespace ghostline
