// Carrying a change to one record over to others, field by field.
#pragma once

#include "base/geometry.h"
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
    } else if constexpr (requires { own.value().kind.index(); }) {
        // An optional record of some kind, which is one value unless all three are of the same.
        const auto is_alike = [&](const T& other) {
            return other && other->kind.index() == own->kind.index();
        };
        if (own && is_alike(before) && is_alike(after)) {
            for_each_common_field(*own, *before, *after, visit);
        } else {
            visit(own, before, after);
        }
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

/// Takes the new value of every field that changed. Each half of a pair counts as a field.
template <class T>
void copy_changes(T& own, const T& before, const T& after) {
    const auto copy = [](auto& value, const auto& old_value, const auto& new_value) {
        if (old_value != new_value) {
            value = new_value;
        }
    };
    for_each_common_field(
        own, before, after, [&]<class Value>(Value& value, const Value& old, const Value& fresh) {
            if constexpr (std::is_same_v<Value, Size>) {
                copy(value.width, old.width, fresh.width);
                copy(value.height, old.height, fresh.height);
            } else if constexpr (std::is_same_v<Value, Point> || std::is_same_v<Value, Vec2>) {
                copy(value.x, old.x, fresh.x);
                copy(value.y, old.y, fresh.y);
            } else {
                copy(value, old, fresh);
            }
        });
}

} // namespace ghostline
