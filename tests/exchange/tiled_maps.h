// Small Tiled maps, written inside the tests.
#pragma once

#include "exchange/importing.h"
#include "support/levels.h"

#include <fmt/core.h>

namespace ghostline::test {

struct Maps : ScratchFolder {
    std::string map(std::string_view layers, std::string_view tiles = "",
                    std::string_view attributes = R"(tilewidth="16" tileheight="16")") const {
        write("sheet.png", numbered_sheet());
        return write("level.tmx", fmt::format(R"(<map width="4" height="2" {}>
            <tileset firstgid="1" name="Sheet" tilewidth="16" tileheight="16">
              <image source="sheet.png" width="64" height="64"/>{}</tileset>{}</map>)",
                                              attributes, tiles, layers));
    }

    Area area(std::string_view layers, std::string_view tiles = "") const {
        return first_area(imported(map(layers, tiles)).project);
    }
};

inline std::string tile_layer(std::string_view name, std::string_view csv,
                              std::string_view inside = "") {
    return fmt::format(R"(<layer name="{}">{}<data encoding="csv">{}</data></layer>)", name, inside,
                       csv);
}

inline std::string objects(std::string_view inside, std::string_view name = "Objects") {
    return fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, inside);
}

inline std::string one_property(std::string_view attributes) {
    return fmt::format("<properties><property {}/></properties>", attributes);
}

} // namespace ghostline::test
