// Sorting a file's layers, tiles and objects into subjects, each with a guess at its meaning.
#pragma once

#include "import/draft.h"

namespace ghostline {

/// Everything that can tell what an object is, from the most telling to the least.
struct ObjectClues {
    std::string type;
    std::string name;
    Properties properties;
    /// Tags, or the name of its image.
    std::string look;
    std::string layer;
    Properties layer_properties;
    bool is_text = false;
    bool has_parallax = false;
};

/// What its custom entity's type is called.
std::string type_name(const ObjectClues& clues);

/// Counts one more object of its subject.
std::size_t object_subject(Draft& draft, const ObjectClues& clues);

/// Empty for a tile of which the tileset says nothing of use.
std::optional<std::size_t> tile_subject(Draft& draft, const std::string& type,
                                        const Properties& properties, bool has_collider);

/// For a tile whose shapes our own export wrote.
std::size_t exported_tile_subject(Draft& draft, const Properties& properties);

std::size_t terrain_subject(Draft& draft, const Layer& layer, const std::string& name);

/// Makes a subject of a layer of placed tiles, and counts its tiles for their own subjects.
/// `type` is the layer's class, and `group` the names of the groups around it.
DraftTileLayer tile_layer_subject(Draft& draft, const Area& area, const Layer& layer, Size cell,
                                  const std::string& type = {}, const std::string& group = {});

/// Weighs the guesses against each other, once all are made.
void settle_guesses(Draft& draft);

/// The meanings that a user can choose from.
std::vector<Meaning> meanings_for(const Subject& subject);

/// Gives the meaning to every subject with that name or, failing any, that alias, in any letter
/// case. The Error for an unknown name lists the known ones.
void correct_guess(Draft& draft, std::string_view name, Meaning meaning);

} // namespace ghostline
