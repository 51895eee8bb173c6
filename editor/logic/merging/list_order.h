// Telling which item of a list is which after it has been edited, and joining two orders.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace ghostline::merging {

/// What tells each item of a list from the others.
using ItemKeys = std::vector<std::uint64_t>;

bool are_distinct(ItemKeys keys);

struct KeyedLists {
    ItemKeys base;
    ItemKeys mine;
    ItemKeys theirs;
};

/// Keys for items that have no ids, given a number for each that equal items share. An item is the
/// one of the base that it equals, or else the one in whose place it stands.
KeyedLists keys_by_likeness(const KeyedLists& contents);

/// Whether the keys that both have are in another order. Adding and deleting change no order.
bool is_reordered(const ItemKeys& keys, const ItemKeys& others);

/// `leading`, with each key that only `other` has after the one that it follows there. Those at the
/// end of `other` stay at the end.
ItemKeys joined_order(const ItemKeys& leading, const ItemKeys& other);

} // namespace ghostline::merging
