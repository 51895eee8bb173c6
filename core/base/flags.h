// A set of the values of a small enum.
#pragma once

#include <cstdint>
#include <initializer_list>

namespace ghostline {

template <class Enum>
struct Flags {
    std::uint16_t bits = 0;

    constexpr Flags() = default;
    constexpr Flags(std::initializer_list<Enum> values) {
        for (const Enum value : values) {
            set(value);
        }
    }
    static constexpr Flags from_bits(unsigned bits) {
        Flags flags;
        flags.bits = static_cast<std::uint16_t>(bits);
        return flags;
    }

    bool operator==(const Flags&) const = default;
    constexpr Flags operator|(Flags other) const { return from_bits(bits | other.bits); }
    constexpr Flags operator&(Flags other) const { return from_bits(bits & other.bits); }
    constexpr Flags without(Flags other) const { return from_bits(bits & ~other.bits); }
    constexpr bool empty() const { return bits == 0; }
    constexpr bool has(Enum value) const { return (bits & bit(value)) != 0; }
    constexpr void set(Enum value, bool on = true) {
        bits = static_cast<std::uint16_t>(on ? bits | bit(value) : bits & ~bit(value));
    }

private:
    static constexpr unsigned bit(Enum value) { return 1U << static_cast<unsigned>(value); }
};

} // namespace ghostline
