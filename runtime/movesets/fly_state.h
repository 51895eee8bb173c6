// What the fly moveset remembers from tick to tick.
#pragma once

#include "schema/names.h"

#include <cstdint>

namespace ghostline {

struct Fly {
    enum class Mode : std::uint8_t { normal, slow };

    Mode mode = Mode::normal;

    bool operator==(const Fly&) const = default;
};

constexpr auto names_of(Fly::Mode) {
    return names("normal", "slow");
}

} // namespace ghostline
