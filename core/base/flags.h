// A set of the values of a small enum.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <type_traits>

namespace ghostline {

/// It holds 16 values, or 32 of an enum that is based on `std::uint32_t`.
template <class Enum>
struct Flags {
    using Bits = std::conditional_t<std::is_same_v<std::underlying_type_t<Enum>, std::uint32_t>,
                                    std::uint32_t, std::uint16_t>;
    Bits bits = 0;

    constexpr Flags() = default;
    constexpr Flags(std::initializer_list<Enum> values) {
        for (const Enum value : values) {
            set(value);
        }
    }
    static constexpr Flags from_bits(unsigned bits) {
        Flags flags;
        flags.bits = static_cast<Bits>(bits);
        return flags;
    }

    bool operator==(const Flags&) const = default;
    constexpr Flags operator|(Flags other) const { return from_bits(bits | other.bits); }
    constexpr Flags operator&(Flags other) const { return from_bits(bits & other.bits); }
    constexpr Flags without(Flags other) const { return from_bits(bits & ~other.bits); }
    constexpr bool empty() const { return bits == 0; }
    constexpr bool has(Enum value) const { return (bits & bit(value)) != 0; }
    constexpr void set(Enum value, bool on = true) {
        bits = static_cast<Bits>(on ? bits | bit(value) : bits & ~bit(value));
    }

private:
    static constexpr unsigned bit(Enum value) { return 1U << static_cast<unsigned>(value); }
};

} // namespace ghostline
