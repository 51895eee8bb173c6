// Field tables. A record lists its fields once, in a static `fields()`; reading, writing, range
// checks, inheritance and the inspector all walk that list.
#pragma once

#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

namespace ghostline {

enum class Unit {
    none,
    pixels,
    speed,        ///< px/s
    acceleration, ///< px/s²
    seconds,
    ticks,
    duration, ///< Stored in ticks, shown in seconds.
    factor,
    degrees,
    lines, ///< Text that may span several lines.
};

/// No stored number is further from zero than this unless its field says so.
constexpr int coordinate_limit = 1 << 21;

struct FieldInfo {
    std::string_view key;
    std::string_view help;
    Unit unit = Unit::none;
    double min = -coordinate_limit;
    double max = coordinate_limit;
    bool required = false;
    /// False for a field that has its own controls, or none.
    bool inspected = true;
};

template <class Owner, class Value>
struct Field {
    Value Owner::*member;
    FieldInfo info;
    /// Says whether the field means anything, given the rest of the record.
    bool (*applies)(const Owner&) = nullptr;

    constexpr Field in(Unit unit) const {
        Field field = *this;
        field.info.unit = unit;
        return field;
    }
    constexpr Field range(double min, double max) const {
        Field field = *this;
        field.info.min = min;
        field.info.max = max;
        return field;
    }
    constexpr Field required() const {
        Field field = *this;
        field.info.required = true;
        return field;
    }
    constexpr Field uninspected() const {
        Field field = *this;
        field.info.inspected = false;
        return field;
    }
    constexpr Field only_if(bool (*test)(const Owner&)) const {
        Field field = *this;
        field.applies = test;
        return field;
    }
};

template <class Owner, class Value>
constexpr Field<Owner, Value> field(Value Owner::*member, std::string_view key,
                                    std::string_view help = {}) {
    return {member, {key, help}};
}

template <std::size_t Index, class Entry>
struct FieldSlot {
    Entry entry;
};

template <class Indices, class... Entries>
struct FieldSlots;

template <std::size_t... Index, class... Entries>
struct FieldSlots<std::index_sequence<Index...>, Entries...> : FieldSlot<Index, Entries>... {
    constexpr FieldSlots(Entries... entries) : FieldSlot<Index, Entries>{entries}... {}

    template <class Visit>
    void for_each(Visit& visit) const {
        (visit(FieldSlot<Index, Entries>::entry), ...);
    }
};

/// What `fields()` returns. As std::tuple, the tables would add seconds to compiling every file.
template <class... Entries>
struct FieldTable : FieldSlots<std::index_sequence_for<Entries...>, Entries...> {
    constexpr FieldTable(Entries... entries) : FieldTable::FieldSlots(entries...) {}
};

/// One field of a table: by its place, or by a type that no other has.
template <std::size_t Index, class Entry>
constexpr Entry get_field(const FieldSlot<Index, Entry>& slot) {
    return slot.entry;
}

template <class Entry, std::size_t Index>
constexpr Entry get_field(const FieldSlot<Index, Entry>& slot) {
    return slot.entry;
}

/// The fields of both tables, as those of `Whole`, which derives from their owners.
template <class Whole, std::size_t... Left, std::size_t... Right, class... Lefts, class... Rights>
constexpr auto joined(const FieldSlots<std::index_sequence<Left...>, Lefts...>& left,
                      const FieldSlots<std::index_sequence<Right...>, Rights...>& right) {
    const auto inherited = []<class Owner, class Value>(Field<Owner, Value> each) {
        return Field<Whole, Value>{each.member, each.info};
    };
    return FieldTable{inherited(get_field<Left>(left))..., inherited(get_field<Right>(right))...};
}

template <class Whole>
constexpr auto joined(const auto& first, const auto& second, const auto& third,
                      const auto&... rest) {
    return joined<Whole>(joined<Whole>(first, second), third, rest...);
}

template <class T>
concept Record = requires {
    T::fields();
};

template <Record T, class Visit>
void for_each_field(Visit visit) {
    static constexpr auto fields = T::fields();
    fields.for_each(visit);
}

/// A key as a person reads it: `run_speed` gives "Run speed".
std::string label_of(std::string_view key);

} // namespace ghostline
