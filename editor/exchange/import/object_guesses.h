// What an object of a foreign file is likely to be, from all that it is called and where it lies.
#pragma once

#include "import/draft.h"

namespace ghostline {

/// The name and then the class of a layer, and of each group around it from the inside out.
using LayerNames = std::vector<std::string>;

/// Such as `Cave/Traps`, which tells it from a layer of the same name in another group.
std::string layer_path(const LayerNames& names);

/// The innermost that says anything decides, unless a group is scenery.
std::optional<Guess> guess_from_names(const LayerNames& names, SubjectKind kind);

/// Everything that can tell what an object is, from the most telling to the least.
struct ObjectClues {
    std::string type;
    std::string name;
    Properties properties;
    /// Tags, or the name of its image.
    std::string look;
    /// Never empty.
    LayerNames layers;
    Properties layer_properties;
    bool is_text = false;
    bool has_parallax = false;
    /// It is a tile with collision shapes.
    bool has_collider = false;
};

/// What its custom entity's type is called.
std::string type_name(const ObjectClues& clues);

/// Gives the object its names and its subject, and counts it there.
void guess_object(Draft& draft, const ObjectClues& clues, DraftObject& object);

} // namespace ghostline
