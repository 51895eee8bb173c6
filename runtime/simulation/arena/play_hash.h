// A hash of what a record means in play, from its field table. Names and looks are left out.
#pragma once

#include "base/hash.h"
#include "base/traits.h"
#include "model/entity.h"

#include <bit>

namespace ghostline {

template <class T>
std::uint64_t play_hash(std::uint64_t hash, const T& value) {
    if constexpr (Record<T>) {
        for_each_field<T>([&](const auto& each) {
            const std::string_view key = each.info.key;
            if (key != "name" && key != "look" && key != "speaker") {
                hash = play_hash(hash, value.*each.member);
            }
        });
        return hash;
    } else if constexpr (is_a<T, std::vector>) {
        for (const auto& item : value) {
            hash = play_hash(hash, item);
        }
        return hash_of(hash, value.size());
    } else if constexpr (is_a<T, Ref>) {
        return hash_of(hash, value.id.bits);
    } else if constexpr (std::is_same_v<T, Id>) {
        return hash_of(hash, value.bits);
    } else if constexpr (std::is_same_v<T, std::string>) {
        return hash_of(hash, hash_bytes(value));
    } else if constexpr (std::is_same_v<T, double>) {
        return hash_of(hash, std::bit_cast<std::uint64_t>(value));
    } else if constexpr (std::is_same_v<T, Point>) {
        return hash_of(hash, value.x, value.y);
    } else if constexpr (std::is_same_v<T, Size>) {
        return hash_of(hash, value.width, value.height);
    } else if constexpr (std::is_same_v<T, Color>) {
        return hash;
    } else {
        return hash_of(hash, value);
    }
}

} // namespace ghostline
