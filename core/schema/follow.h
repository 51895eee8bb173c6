// Carrying a change to one record over to others, field by field.
#pragma once

#include "base/traits.h"
#include "schema/field.h"

#include <variant>

namespace ghostline {

/// Calls `visit(own, before, after)` for each innermost field that all three have.
template <class T, class Visit>
void for_each_common_field(T& own, const T& before, const T& after, Visit visit) {
    if constexpr (Record<T>) {
        for_each_field<T>([&](const auto& each) {
            for_each_common_field(own.*each.member, before.*each.member, after.*each.member, visit);
        });
    } else if constexpr (is_a<T, std::variant>) {
        std::visit(
            [&]<class Kind>(Kind& kind) {
                if (std::holds_alternative<Kind>(before) && std::holds_alternative<Kind>(after)) {
                    for_each_common_field(kind, std::get<Kind>(before), std::get<Kind>(after),
                                          visit);
                }
            },
            own);
    } else {
        visit(own, before, after);
    }
}

/// Follows the change in the fields where `own` had the old value.
template <class T>
void inherit(T& own, const T& before, const T& after) {
    for_each_common_field(own, before, after,
                          [](auto& value, const auto& old_value, const auto& new_value) {
                              if (value == old_value) {
                                  value = new_value;
                              }
                          });
}

/// Takes the new value of every field that changed.
template <class T>
void copy_changes(T& own, const T& before, const T& after) {
    for_each_common_field(own, before, after,
                          [](auto& value, const auto& old_value, const auto& new_value) {
                              if (old_value != new_value) {
                                  value = new_value;
                              }
                          });
}

} // namespace ghostline
