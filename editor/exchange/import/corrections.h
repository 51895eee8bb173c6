// The user's word on what something of a foreign file is, in place of the guess.
#pragma once

#include "import/draft.h"

namespace ghostline {

struct Correction {
    /// In any letter case: that of a subject, or one of
    ///   an object's own name or class, or a layer's or a group's name
    ///   `#12` or `AREA#12`         one object, by its id in the file
    ///   `layer:NAME`               every object of a layer
    ///   `TILESET:5`                one tile of a tileset, wherever it is
    ///   `LAYER@3,7`, `AREA/LAYER@3,7`  the tile at a column and row
    std::string name;
    Meaning meaning = Meaning::scenery;
    /// With one, other kinds are passed over, and a subject of that name is all that is meant.
    std::optional<SubjectKind> kind;

    bool operator==(const Correction&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&Correction::name, "name").required(),
                          field(&Correction::kind, "of"),
                          field(&Correction::meaning, "is").required()};
    }
};

/// The meanings that a user can choose from.
std::vector<Meaning> meanings_for(SubjectKind kind, bool is_exported = false);

/// In words that go on meaning the same when the file gains things. `area` may be empty, unless the
/// name is an id that several areas have.
Correction spelled_out(Draft& draft, Correction correction, const std::string& area);

/// How many objects, tiles and cells it would change.
std::size_t reach_of(Draft draft, const Correction& correction);

/// The Error for an unknown name lists the known ones.
void correct_guess(Draft& draft, const Correction& correction);

// The names of single things, as a correction takes them.
std::string name_of_object(const Area& area, const DraftObject& object);
std::string name_of_cell(const Area& area, const Layer& layer, Point cell);
/// Empty for a tile that the file has no number for.
std::string name_of_tile(const Draft& draft, TileKey tile);
constexpr std::string_view object_layer_prefix = "layer:";

} // namespace ghostline
