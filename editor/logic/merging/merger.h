// A three-way merge of anything with a field table, so that a new field merges with no more code.
#pragma once

#include "base/hash.h"
#include "base/text.h"
#include "base/traits.h"
#include "merging/list_order.h"
#include "merging/location.h"

namespace ghostline::merging {

/// One value as it was, and as each side has it now.
template <class T>
struct Sides {
    const T& base;
    const T& mine;
    const T& theirs;

    template <class Part>
    auto part(Part of) const {
        using Value = std::remove_cvref_t<std::invoke_result_t<Part, const T&>>;
        return Sides<Value>{std::invoke(of, base), std::invoke(of, mine), std::invoke(of, theirs)};
    }
    template <class Test>
    bool all(Test test) const {
        return test(base) && test(mine) && test(theirs);
    }
    /// The answer if at most one side changed it, or both did alike. Otherwise null.
    const T* settled() const {
        if (mine == base || mine == theirs) {
            return &theirs;
        }
        return theirs == base ? &mine : nullptr;
    }
};

/// What tells an item from its neighbours, for the kinds that have such a thing.
template <class T>
std::optional<std::uint64_t> identity_of(const T& item) {
    if constexpr (is_a<T, Shared>) {
        return identity_of(*item);
    } else if constexpr (requires { item.id.bits; }) {
        return item.id.bits;
    } else if constexpr (std::is_same_v<T, Terrain>) {
        return item.value;
    } else if constexpr (std::is_same_v<T, Property> || std::is_same_v<T, Autotile>) {
        return hash_bytes(item.name);
    } else if constexpr (std::is_same_v<T, SpriteClip>) {
        return hash_of(index_of(item.slot), hash_bytes(item.of));
    } else if constexpr (requires { item.tile.x; }) {
        return hash_of(item.tile.x, item.tile.y);
    } else {
        return std::nullopt;
    }
}

template <class T>
Location location_of_item(const Location& list, const T& item, std::size_t index) {
    if constexpr (is_a<T, Shared>) {
        return location_of_item(list, *item, index);
    } else if constexpr (requires { list.item(item); }) {
        return list.item(item);
    } else if constexpr (std::is_same_v<T, SpriteClip>) {
        return list.item(in_quotes(name_of(item.slot)));
    } else if constexpr (requires { item.name; }) {
        return list.item(item.name.empty() ? std::to_string(index + 1) : in_quotes(item.name));
    } else {
        return list.item(std::to_string(index + 1));
    }
}

template <class T>
KeyedLists keys_of(const Sides<std::vector<T>>& lists) {
    const auto keyed_by = [&](const std::function<std::uint64_t(const T&)>& key_of) {
        const auto keys = [&](const std::vector<T>& items) {
            ItemKeys each(items.size());
            std::ranges::transform(items, each.begin(), key_of);
            return each;
        };
        return KeyedLists{keys(lists.base), keys(lists.mine), keys(lists.theirs)};
    };
    if (identity_of(T{})) {
        KeyedLists keys = keyed_by([](const T& item) { return *identity_of(item); });
        if (are_distinct(keys.base) && are_distinct(keys.mine) && are_distinct(keys.theirs)) {
            return keys;
        }
    }
    std::vector<const T*> seen;
    return keys_by_likeness(keyed_by([&](const T& item) {
        seen.push_back(&item);
        return std::ranges::find_if(seen, [&](const T* each) { return *each == item; }) -
               seen.begin();
    }));
}

/// Not the rows of a pattern, or a route's buttons, which mean nothing one by one.
template <class T>
concept ListOfParts =
    is_a<T, std::vector> && !std::is_arithmetic_v<typename T::value_type> &&
    !is_a<typename T::value_type, Flags> && !is_a<typename T::value_type, std::vector>;

class Merger {
public:
    explicit Merger(bool prefers_mine) : prefers_mine_(prefers_mine) {}

    std::vector<Conflict> conflicts;

    template <class T>
    T merge(const Sides<T>& sides, const Location& location) {
        const T* settled = sides.settled();
        return settled != nullptr ? *settled : merge_parts(sides, location);
    }

    /// Notes a conflict, and gives the preferred side's.
    template <class T>
    T choose(const Sides<T>& sides, const Location& location,
             std::string_view cause = "you both changed it") {
        conflicts.push_back(location.conflict(cause));
        return prefers_mine_ ? sides.mine : sides.theirs;
    }

private:
    // These have rules that their field tables do not tell: see area_merging.cpp.
    Area merge_parts(const Sides<Area>& sides, const Location& location);
    Layer merge_parts(const Sides<Layer>& sides, const Location& location);
    Path merge_parts(const Sides<Path>& sides, const Location& location);
    FreeShape merge_parts(const Sides<FreeShape>& sides, const Location& location);
    TuningOverrides merge_parts(const Sides<TuningOverrides>& sides, const Location& location);
    Rect merge_bounds(const Sides<Area>& sides, const Location& location);

    template <class T>
    T merge_parts(const Sides<T>& sides, const Location& location) {
        const auto inner = [](const auto& holder) -> auto& {
            return *holder;
        };
        if constexpr (Record<T>) {
            return merge_fields(sides, location);
        } else if constexpr (ListOfParts<T>) {
            return merge_items(sides, location);
        } else if constexpr (is_a<T, Shared>) {
            return merge_parts(sides.part(inner), location);
        } else if constexpr (is_a<T, Flags>) {
            return (sides.mine & sides.theirs) | (sides.mine | sides.theirs).without(sides.base);
        } else if constexpr (is_a<T, std::optional>) {
            return sides.all([](const T& each) { return each.has_value(); })
                       ? T(merge_parts(sides.part(inner), location))
                       : choose(sides, location);
        } else if constexpr (is_a<T, std::variant>) {
            const auto merge_kind = [&]<class Kind>(const Kind&) -> T {
                return merge_parts(
                    sides.part([](const T& each) -> auto& { return std::get<Kind>(each); }),
                    location);
            };
            return sides.all([&](const T& each) { return each.index() == sides.base.index(); })
                       ? std::visit(merge_kind, sides.base)
                       : choose(sides, location);
        } else if constexpr (requires { location.spelled(sides.mine); }) {
            return choose(sides, location,
                          "you have " + location.spelled(sides.mine) + ", and the disk has " +
                              location.spelled(sides.theirs));
        } else {
            return choose(sides, location);
        }
    }

    template <Record T>
    T merge_fields(const Sides<T>& sides, const Location& location) {
        T result = sides.mine;
        for_each_field<T>([&]<class Value>(const Field<T, Value>& each) {
            result.*each.member =
                merge(sides.part(each.member), is_a<Value, std::variant>
                                                   ? location
                                                   : location.field(each.info.key, each.info.unit));
        });
        return result;
    }

    /// An item that some of the three lack is null there.
    template <class T>
    void merge_item(const T* base, const T* mine, const T* theirs,
                    const std::function<Location()>& location, std::vector<T>& items) {
        const T* kept = mine != nullptr ? mine : theirs;
        if (base != nullptr && mine != nullptr && theirs != nullptr) {
            const Sides<T> sides{*base, *mine, *theirs};
            const T* settled = sides.settled();
            items.push_back(settled != nullptr ? *settled : merge_parts(sides, location()));
            return;
        }
        if (base != nullptr && *kept == *base) {
            kept = nullptr;
        } else if (base != nullptr) {
            kept = choose(Sides<const T*>{base, mine, theirs}, location(),
                          mine != nullptr ? "you changed it, and it was deleted on disk"
                                          : "you deleted it, and it was changed on disk");
        } else if (mine != nullptr && theirs != nullptr && *mine != *theirs) {
            kept = choose(Sides<const T*>{base, mine, theirs}, location(), "you both added it");
        }
        if (kept != nullptr) {
            items.push_back(*kept);
        }
    }

    ItemKeys merge_order(const KeyedLists& keys, const Location& location);

    template <class T>
    std::vector<T> merge_items(const Sides<std::vector<T>>& lists, const Location& location) {
        const KeyedLists keys = keys_of(lists);
        std::map<std::uint64_t, std::array<const T*, 3>> versions;
        const auto note = [&](int side, const ItemKeys& own, const std::vector<T>& items) {
            for (std::size_t index = 0; index < items.size(); ++index) {
                versions[own[index]][side] = &items[index];
            }
        };
        note(0, keys.base, lists.base);
        note(1, keys.mine, lists.mine);
        note(2, keys.theirs, lists.theirs);
        std::vector<T> items;
        for (const std::uint64_t key : merge_order(keys, location)) {
            const auto [base, mine, theirs] = versions.at(key);
            const T& known = mine != nullptr ? *mine : *theirs;
            merge_item(
                base, mine, theirs, [&] { return location_of_item(location, known, items.size()); },
                items);
        }
        return items;
    }

    bool prefers_mine_;
};

} // namespace ghostline::merging
