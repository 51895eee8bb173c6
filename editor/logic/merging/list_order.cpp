#include "merging/list_order.h"

#include "base/hash.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <set>

namespace ghostline::merging {
namespace {

/// For each item of `side`, its index in `base`.
using Matches = std::vector<std::optional<std::size_t>>;

Matches match_equal_items(const ItemKeys& side, const ItemKeys& base) {
    std::multimap<std::uint64_t, std::size_t> unmatched;
    for (std::size_t index = 0; index < base.size(); ++index) {
        unmatched.emplace(base[index], index);
    }
    Matches matches(side.size());
    for (std::size_t index = 0; index < side.size(); ++index) {
        if (const auto [equal, end] = unmatched.equal_range(side[index]); equal != end) {
            matches[index] = equal->second;
            unmatched.erase(equal);
        }
    }
    return matches;
}

/// A run of new items that stands where as many have gone is those items, edited.
void match_edited_items(Matches& matches, std::size_t base_size) {
    std::set<std::optional<std::size_t>> taken(matches.begin(), matches.end());
    for (std::size_t first = 0; first < matches.size(); ++first) {
        const std::size_t first_gone = first > 0 ? *matches[first - 1] + 1 : 0;
        std::size_t added = 0;
        while (first + added < matches.size() && !matches[first + added]) {
            ++added;
        }
        std::size_t gone = 0;
        while (first_gone + gone < base_size && !taken.contains(first_gone + gone)) {
            ++gone;
        }
        for (std::size_t step = 0; added == gone && step < added; ++step) {
            taken.insert(matches[first + step] = first_gone + step);
        }
        first += added;
    }
}

ItemKeys keys_of_side(const ItemKeys& side, const ItemKeys& base) {
    Matches matches = match_equal_items(side, base);
    match_edited_items(matches, base.size());
    // What both sides added alike gets the same key, and so is added once.
    std::map<std::uint64_t, int> times_added;
    ItemKeys keys;
    for (std::size_t index = 0; index < side.size(); ++index) {
        keys.push_back(matches[index] ? *matches[index]
                                      : hash_of(side[index], ++times_added[side[index]]));
    }
    return keys;
}

ItemKeys only_those_in(ItemKeys list, const ItemKeys& filter) {
    const std::set<std::uint64_t> wanted(filter.begin(), filter.end());
    std::erase_if(list, [&](std::uint64_t key) { return !wanted.contains(key); });
    return list;
}

} // namespace

bool are_distinct(ItemKeys keys) {
    std::ranges::sort(keys);
    return std::ranges::adjacent_find(keys) == keys.end();
}

KeyedLists keys_by_likeness(const KeyedLists& contents) {
    ItemKeys base(contents.base.size());
    std::iota(base.begin(), base.end(), 0);
    return {base, keys_of_side(contents.mine, contents.base),
            keys_of_side(contents.theirs, contents.base)};
}

bool is_reordered(const ItemKeys& keys, const ItemKeys& others) {
    return only_those_in(keys, others) != only_those_in(others, keys);
}

ItemKeys joined_order(const ItemKeys& leading, const ItemKeys& other) {
    const std::set<std::uint64_t> placed(leading.begin(), leading.end());
    std::map<std::optional<std::uint64_t>, ItemKeys> followers;
    std::optional<std::uint64_t> previous;
    ItemKeys run;
    for (const std::uint64_t key : other) {
        if (placed.contains(key)) {
            followers[previous] = std::move(run);
            run = {};
            previous = key;
        } else {
            run.push_back(key);
        }
    }
    ItemKeys order = followers[std::nullopt];
    for (const std::uint64_t key : leading) {
        order.push_back(key);
        std::ranges::copy(followers[key], std::back_inserter(order));
    }
    std::ranges::copy(run, std::back_inserter(order));
    return order;
}

} // namespace ghostline::merging
