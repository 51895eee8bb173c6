// The failure that users can cause and mend: a bad file, a bad value, a folder that is in the way.
#pragma once

#include <stdexcept>
#include <string>

namespace ghostline {

class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    /// `where` is a file or a place in one. Callers further out add theirs in front.
    Error(const std::string& where, const std::string& cause)
        : std::runtime_error(where + ": " + cause) {}
};

/// Runs `work`, and says of any Error from it that it happened in `where`.
template <class Work>
auto within(const std::string& where, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(where, error.what());
    }
}

} // namespace ghostline
