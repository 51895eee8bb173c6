// Settings that a test or a benchmark takes from the environment.
#pragma once

#include <cstdlib>
#include <string>

namespace ghostline::test {

inline int number_from(const char* variable, int otherwise) {
    const char* text = std::getenv(variable);
    return text != nullptr ? std::stoi(text) : otherwise;
}

} // namespace ghostline::test
