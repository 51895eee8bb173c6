// The props that the palette offers: those on the sheets of the area's layers of placed tiles.
#pragma once

#include "model/project.h"

namespace ghostline {

struct Prop {
    /// The layer that it goes on.
    Id layer;
    Shared<Tileset> tileset;
    Rect tiles;
};

/// Remembers what it found on each sheet for as long as that stays the same.
class PropShelf {
public:
    std::vector<Prop> props_of(const Project& project, const Area& area);

private:
    struct Found {
        Shared<Tileset> tileset;
        Picture image;
        std::vector<Rect> props;
    };

    std::map<Id, Found> found_;
};

} // namespace ghostline
