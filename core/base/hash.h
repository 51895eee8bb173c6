// Hashes that are the same on every machine, for seeds, caches and replays.
#pragma once

#include <cstdint>
#include <string_view>

namespace ghostline {

/// Spreads every bit of `value` over the result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

/// Hashes integers and enums in order. Passing an earlier hash first chains them.
template <class... Values>
constexpr std::uint64_t hash_of(Values... values) {
    std::uint64_t hash = 0;
    ((hash = scramble(hash + 0x9e3779b97f4a7c15 + static_cast<std::uint64_t>(values))), ...);
    return hash;
}

/// 64-bit FNV-1a.
constexpr std::uint64_t hash_bytes(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return hash;
}

} // namespace ghostline
