// Joins lambdas into one visitor for std::visit.
#pragma once

namespace ghostline {

template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};

template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

} // namespace ghostline
