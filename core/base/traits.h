// Questions about types, for code that walks field tables.
#pragma once

#include <type_traits>

namespace ghostline {

template <class T, template <class...> class Template>
struct IsA : std::false_type {};

template <template <class...> class Template, class... Arguments>
struct IsA<Template<Arguments...>, Template> : std::true_type {};

/// True if `T` is made from `Template`, as in `is_a<std::vector<int>, std::vector>`.
template <class T, template <class...> class Template>
constexpr bool is_a = IsA<T, Template>::value;

} // namespace ghostline
