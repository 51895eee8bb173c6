// The kinds of number that tuning is made of, each with its unit and its range.
#pragma once

#include "schema/field.h"

namespace ghostline::tuning_fields {

template <class Owner>
constexpr auto speed(double Owner::*member, std::string_view key, std::string_view help,
                     double min = 0) {
    return field(member, key, help).in(Unit::speed).range(min, 6000);
}

template <class Owner>
constexpr auto timer(int Owner::*member, std::string_view key, std::string_view help, int min = 0) {
    return field(member, key, help).in(Unit::ticks).range(min, 240);
}

template <class Owner>
constexpr auto share(double Owner::*member, std::string_view key, std::string_view help,
                     double max = 1) {
    return field(member, key, help).in(Unit::factor).range(0, max);
}

template <class Owner>
constexpr auto rise(double Owner::*member, std::string_view key, std::string_view help) {
    return field(member, key, help).in(Unit::pixels).range(1, 1024);
}

template <class Owner>
constexpr auto gravity_field(double Owner::*member, std::string_view help) {
    return field(member, "gravity", help).in(Unit::acceleration).range(100, 20'000);
}

template <class Owner>
constexpr auto corner_nudge_field(int Owner::*member) {
    return field(member, "corner_nudge", "A rising head slips past a corner this deep")
        .in(Unit::pixels)
        .range(0, 32);
}

template <class Owner>
constexpr auto extent(int Owner::*member, std::string_view key, std::string_view help) {
    return field(member, key, help).in(Unit::pixels).range(1, 256);
}

template <class Owner>
constexpr auto supply(double Owner::*member, std::string_view key, std::string_view help,
                      double min = 0) {
    return field(member, key, help).range(min, 1000);
}

} // namespace ghostline::tuning_fields
