// Names for enums and for the alternatives of variants, as files and command lines spell them.
//
// An enum declares `constexpr auto names_of(Enum)` beside itself, listing its values in order.
// Each alternative of a variant has a `static constexpr std::string_view kind`.
#pragma once

#include "base/flags.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace ghostline {

template <class... Names>
constexpr auto names(Names... each) {
    return std::array<std::string_view, sizeof...(Names)>{each...};
}

template <class T>
concept Named = requires(T value) {
    names_of(value);
};

/// Where `name` stands among `choices`. The Error for any other name lists them.
std::size_t index_of_name(std::span<const std::string_view> choices, std::string_view name);

template <Named T>
constexpr auto values_of() {
    std::array<T, names_of(T{}).size()> values{};
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = static_cast<T>(index);
    }
    return values;
}

/// Where it stands among its type's names.
template <Named T>
constexpr std::size_t index_of(T value) {
    return static_cast<std::size_t>(value);
}

template <Named T>
constexpr std::string_view name_of(T value) {
    return names_of(value)[index_of(value)];
}

template <Named T>
std::optional<T> value_named(std::string_view name) {
    for (const T value : values_of<T>()) {
        if (name_of(value) == name) {
            return value;
        }
    }
    return std::nullopt;
}

/// The same, with an Error for any other name.
template <Named T>
T parse_name(std::string_view name) {
    return values_of<T>()[index_of_name(names_of(T{}), name)];
}

template <Named Enum>
std::vector<std::string> names_in(Flags<Enum> flags) {
    std::vector<std::string> result;
    for (const Enum value : values_of<Enum>()) {
        if (flags.has(value)) {
            result.emplace_back(name_of(value));
        }
    }
    return result;
}

template <class... Kinds>
std::string_view kind_of(const std::variant<Kinds...>& variant) {
    return names(Kinds::kind...)[variant.index()];
}

/// One default value of each alternative, in order.
template <class Variant>
std::vector<Variant> every_kind() {
    return []<std::size_t... Index>(std::index_sequence<Index...>) {
        return std::vector<Variant>{Variant(std::in_place_index<Index>)...};
    }
    (std::make_index_sequence<std::variant_size_v<Variant>>());
}

/// Makes `variant` a default value of the alternative called `kind`.
template <class... Kinds>
void become(std::variant<Kinds...>& variant, std::string_view kind) {
    variant = every_kind<std::variant<Kinds...>>()[index_of_name(names(Kinds::kind...), kind)];
}

} // namespace ghostline
