// Catch2, version 2 or 3.
#pragma once

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

/// Checks that the expression throws, with `text` somewhere in the message.
#if __has_include(<catch2/catch_all.hpp>)
#define CHECK_FAILS_SAYING(expression, text)                                                       \
    CHECK_THROWS_WITH(expression, Catch::Matchers::ContainsSubstring(text))
#else
#define CHECK_FAILS_SAYING(expression, text) CHECK_THROWS_WITH(expression, Catch::Contains(text))
#endif
