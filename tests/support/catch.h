// Catch2, version 2 or 3, and what the tests add to it.
#pragma once

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include <cstdlib>
#include <fstream>
#include <string>

namespace ghostline::test {

/// Says that the running test leaves out some or all of its work. It does not end the test.
/// `./run test` lists these last: it collects them in the file that $GHOSTLINE_SKIPS names.
inline void report_skip(const std::string& why) {
    WARN("skipped: " << why);
    if (const char* list = std::getenv("GHOSTLINE_SKIPS")) {
        // One write, as test programs run side by side.
        std::ofstream(list, std::ios::app)
            << why + '\t' + Catch::getResultCapture().getCurrentTestName() + '\n';
    }
}

} // namespace ghostline::test

/// Checks that the expression throws, with `text` somewhere in the message.
#if __has_include(<catch2/catch_all.hpp>)
#define CHECK_FAILS_SAYING(expression, text)                                                       \
    CHECK_THROWS_WITH(expression, Catch::Matchers::ContainsSubstring(text))
#else
#define CHECK_FAILS_SAYING(expression, text) CHECK_THROWS_WITH(expression, Catch::Contains(text))
#endif
