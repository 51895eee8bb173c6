#include "import/guesses.h"

#include "base/text.h"
#include "import/kind_fields.h"
#include "import/property_clues.h"
#include "import/slopes.h"
#include "import/words.h"

#include <unordered_map>

namespace ghostline {
namespace {

/// A layer that is fuller than this is a floor seen from above, or a background.
constexpr double fullest_terrain = 0.9;

/// A layer with more is not the spawn or the exit, whatever it is called.
constexpr std::size_t most_tiles_in_a_place = 16;

/// Nor is one that is fuller than this all springs or keys.
constexpr double fullest_devices = 0.1;

struct TileCounts {
    std::size_t all = 0;
    /// Those that the tileset itself makes solid.
    std::size_t solid = 0;
    /// Different tiles of a sheet of collision marks, of which it says nothing.
    std::size_t unexplained_marks = 0;
};

TileCounts count_tiles(Draft& draft, const TilesLayer& placed) {
    const auto is_of_marks = [&](Ref<Tileset> sheet) {
        const Tileset* tileset = find_record(draft.project.tilesets, sheet.id);
        return tileset != nullptr &&
               (mentions(tileset->name, collision_words) || mentions(tileset->name, "meta"));
    };
    const bool has_marks = std::ranges::any_of(placed.tilesets, is_of_marks);
    TileCounts counts;
    std::unordered_map<std::uint32_t, std::size_t> uses;
    for (const auto& plane : placed.planes) {
        plane.for_each_chunk([&](Point, const auto& chunk) { counts.all += chunk->filled; });
        if (!draft.tiles.empty() || has_marks) {
            for_each_filled(plane, [&](Point, std::uint32_t packed) { ++uses[packed]; });
        }
    }
    for (const auto& [packed, count] : uses) {
        const PlacedTile tile = PlacedTile::unpack(packed);
        const auto found = draft.tiles.find({placed.tilesets[tile.sheet].id, tile.tile});
        if (found != draft.tiles.end()) {
            Subject& subject = draft.subjects[found->second.subject];
            subject.count += count;
            counts.solid += subject.guess.meaning == Meaning::solid ? count : 0;
        } else if (has_marks) {
            ++counts.unexplained_marks;
        }
    }
    return counts;
}

/// No tile has another on top of it.
bool is_all_ledges(const TilesLayer& placed) {
    bool is_thin = true;
    for (const auto& plane : placed.planes) {
        for_each_filled(plane, [&](Point cell, std::uint32_t) {
            is_thin = is_thin && plane.at(cell - Point{0, 1}) == 0;
        });
    }
    return is_thin;
}

Guess guess_tile_layer(const Layer& layer, const LayerNames& names, TileCounts counts,
                       double cells) {
    if (has_kind_mark(layer.properties)) {
        const bool is_cells = std::ranges::count(layer.properties, kind_mark(cells_mark)) > 0;
        return {is_cells ? Meaning::deferred : Meaning::exported, exported_reason};
    }
    if (const auto clue = guess_from_properties(layer.properties, SubjectKind::layer)) {
        return clue->guess;
    }
    const auto scrolls = [](const Property& each) {
        return mentions(each.name, "parallax") && amount_of(each.value).value_or(1) != 1;
    };
    if (layer.parallax != Vec2{1, 1} || std::ranges::any_of(layer.properties, scrolls)) {
        return {Meaning::scenery, "it has parallax"};
    }
    const auto all = static_cast<double>(counts.all);
    std::optional<Guess> named = guess_from_names(names, SubjectKind::layer);
    const Meaning meaning = named ? named->meaning : Meaning::deferred;
    if (counts.all > most_tiles_in_a_place &&
        (meaning == Meaning::spawn || meaning == Meaning::exit ||
         (meaning > Meaning::checkpoint && all > fullest_devices * cells))) {
        return {Meaning::deferred, "", false};
    }
    if (named && named->is_firm && counts.unexplained_marks > 1) {
        return {meaning, "its name, though its tiles may differ", true, false, true};
    }
    if (named && (named->is_firm || meaning != Meaning::solid)) {
        return *named;
    }
    if (2 * counts.solid > counts.all) {
        return {Meaning::deferred, "its tiles have collision"};
    }
    if (all > fullest_terrain * cells) {
        return {Meaning::deferred, "it fills the map"};
    }
    if (named && mentions(layer.name, "platform") &&
        is_all_ledges(std::get<TilesLayer>(layer.kind))) {
        return {Meaning::one_way, "its platforms are one tile thick", false, false, true};
    }
    return named.value_or(Guess{Meaning::deferred, "", false});
}

std::optional<std::size_t> tile_subject(Draft& draft, const TileClues& clues, bool is_slope) {
    constexpr SubjectKind kind = SubjectKind::tiles;
    const std::string& type = clues.type;
    const std::optional<Guess> named = guess_from_name(type, kind);
    const std::optional<PropertyClue> property = guess_from_properties(clues.properties, kind);
    const bool says_more = property && property->guess.meaning > Meaning::solid;
    if (const auto said =
            named ? overruling_clue(clues.properties, named->meaning, kind) : std::nullopt;
        said && named->is_firm && !is_slope) {
        return add_subject(draft, kind, type + " (" + said->name + ")", said->guess);
    }
    // A class such as grass says what a tile shows, and not that it is solid.
    if (named && !says_more && (named->is_firm || named->meaning != Meaning::solid)) {
        return add_subject(draft, kind, type, *named);
    }
    if (is_slope && !says_more) {
        return add_subject(draft, kind, "Slopes", {Meaning::slope, "they have heights"});
    }
    if (property) {
        return add_subject(draft, kind, property->name, property->guess);
    }
    if (const std::optional<Guess> look = guess_from_name(clues.look, kind);
        look && look->is_firm && look->meaning > Meaning::solid) {
        return add_subject(
            draft, kind, clues.look,
            {look->meaning, "its image's name", true, false, look->meaning == Meaning::exit});
    }
    if (!clues.colliders.empty()) {
        return add_subject(draft, kind, type.empty() ? "Colliders" : type,
                           {Meaning::solid, "they have collision shapes"});
    }
    if (type.empty()) {
        return std::nullopt;
    }
    return add_subject(draft, kind, type, {.meaning = Meaning::deferred, .is_doubtful = !named});
}

bool is_used_as(const Subject& subject, Meaning meaning) {
    return subject.count > 0 && subject.guess.meaning == meaning;
}

bool has_any_as(const Draft& draft, Meaning meaning) {
    return std::ranges::any_of(draft.subjects,
                               [&](const Subject& each) { return is_used_as(each, meaning); });
}

/// A door is only the exit in a game that has no other, and likewise for the rest.
void drop_plain_guesses(Draft& draft, Meaning meaning) {
    const bool has_firm = std::ranges::any_of(draft.subjects, [&](const Subject& subject) {
        return is_used_as(subject, meaning) && subject.guess.is_firm &&
               subject.kind != SubjectKind::tiles;
    });
    for (Subject& subject : draft.subjects) {
        const bool is_layer = subject.kind == SubjectKind::layer;
        if (has_firm && subject.guess.meaning == meaning && !subject.guess.is_firm &&
            (is_layer || subject.guess.is_of_layer || meaning != Meaning::solid)) {
            subject.guess = {is_layer ? Meaning::deferred : Meaning::scenery,
                             "something else is more clearly that"};
        }
    }
}

/// Its name says nothing, or only that it is platforms.
bool is_unexplained(const Subject& subject) {
    const Meaning meaning = subject.guess.meaning;
    return subject.count > 0 && !subject.guess.is_firm &&
           (subject.kind == SubjectKind::cells || subject.kind == SubjectKind::layer) &&
           (meaning <= Meaning::scenery || meaning == Meaning::one_way);
}

/// A few solid pictures, such as crates, are not a level's ground.
bool has_ground(const Draft& draft) {
    for (const DraftArea& area : draft.areas) {
        for (const DraftObject& object : area.objects) {
            if (!object.entity.art && is_used_as(draft.subjects[object.subject], Meaning::solid)) {
                return true;
            }
        }
    }
    return std::ranges::any_of(draft.subjects, [](const Subject& each) {
        return each.kind != SubjectKind::objects &&
               (is_used_as(each, Meaning::solid) ||
                (each.kind == SubjectKind::layer && is_used_as(each, Meaning::ice)));
    });
}

void find_something_solid(Draft& draft) {
    if (has_ground(draft)) {
        return;
    }
    const auto weight = [](const Subject& each) {
        return std::tuple(is_unexplained(each), each.guess.meaning == Meaning::one_way,
                          mentions(each.name, "main world level"), each.count);
    };
    const auto best = std::ranges::max_element(draft.subjects, {}, weight);
    if (best != draft.subjects.end() && is_unexplained(*best)) {
        const bool has_rivals = std::ranges::count_if(draft.subjects, is_unexplained) > 1;
        best->guess = {Meaning::solid, "nothing else is solid", false, false, has_rivals};
    }
}

/// Where the file marks what collides, a layer that says nothing is surely only art.
void doubt_the_unexplained(Draft& draft) {
    const bool is_marked = std::ranges::any_of(draft.subjects, [](const Subject& each) {
        return (is_used_as(each, Meaning::solid) && each.guess.is_firm) ||
               is_used_as(each, Meaning::exported);
    });
    Subject* commonest = nullptr;
    for (Subject& subject : draft.subjects) {
        const bool are_cells = subject.kind == SubjectKind::cells;
        subject.guess.is_doubtful |= is_unexplained(subject) && (are_cells || !is_marked);
        if (are_cells && is_used_as(subject, Meaning::solid) && subject.guess.is_firm &&
            (commonest == nullptr || subject.count > commonest->count)) {
            commonest = &subject;
        }
    }
    if (commonest != nullptr) {
        commonest->guess.is_doubtful = false;
    }
}

/// In a game with no exit, a level's only checkpoint is usually its end.
void find_some_exit(Draft& draft) {
    for (Subject& subject : draft.subjects) {
        if (subject.kind == SubjectKind::objects && is_used_as(subject, Meaning::checkpoint) &&
            subject.count == draft.areas.size() && !draft.is_tuned &&
            !has_any_as(draft, Meaning::exit)) {
            subject.guess = {Meaning::exit,
                             "it is the only checkpoint, and nothing else is the exit", false,
                             false, true};
        }
    }
}

void doubt_lone_keys_and_locks(Draft& draft) {
    const bool has_key = has_any_as(draft, Meaning::key);
    const bool has_lock = has_any_as(draft, Meaning::lock);
    for (Subject& subject : draft.subjects) {
        if (subject.guess.meaning == Meaning::lock && !has_key) {
            subject.guess = {Meaning::scenery, "no key was found for it", false, false, true};
        } else if (subject.guess.meaning == Meaning::key && !has_lock) {
            subject.guess = {Meaning::key, "no lock was found, and the exit may need it", false,
                             false, true};
        }
    }
}

} // namespace

void guess_tile(Draft& draft, TileKey tile, const TileClues& clues) {
    const auto is_ours = [](const DraftShape& shape) { return shape.surface.has_value(); };
    std::vector<DraftShape> shapes = clues.colliders;
    const std::optional<DraftShape> slope =
        shapes.empty() ? slope_by_heights(draft.project, tile, clues.properties) : std::nullopt;
    if (slope) {
        shapes.push_back(*slope);
    }
    Properties fields = clues.properties;
    const std::optional<std::size_t> subject =
        std::ranges::any_of(shapes, is_ours)
            ? add_subject(draft, SubjectKind::tiles,
                          take_text(fields, "terrain").value_or("Tile shapes"),
                          {Meaning::exported, exported_reason})
            : tile_subject(draft, clues, slope.has_value());
    if (subject) {
        draft.tiles.try_emplace(tile, DraftTile{*subject, std::move(shapes)});
    }
}

std::size_t terrain_subject(Draft& draft, const Layer& layer, const std::string& name) {
    constexpr SubjectKind kind = SubjectKind::cells;
    const std::optional<Guess> of_layer = guess_from_name(layer.name, SubjectKind::layer);
    const std::optional<Guess> own = guess_from_name(name, kind);
    // On a layer called Collisions, `sky_brick` and `coin_block` are walls first of all.
    const bool is_masonry = of_layer && of_layer->is_firm && of_layer->meaning == Meaning::solid &&
                            own && !is_terrain(own->meaning) &&
                            mentions(name, "wall brick block stone rock") &&
                            !mentions(name, "fake secret back background bg non no not");
    Guess guess{Meaning::scenery, "", false};
    if (layer.parallax != Vec2{1, 1}) {
        guess = {Meaning::scenery, "its layer has parallax"};
    } else if (words_of(name) == std::vector<std::string>{"ice"} &&
               (!of_layer || of_layer->meaning == Meaning::solid)) {
        guess = {Meaning::ice, "its name"};
    } else if (of_layer && (!own || of_layer->meaning == Meaning::scenery ||
                            (own->meaning == Meaning::solid && !own->is_firm) || is_masonry)) {
        guess = *of_layer;
        guess.reason = "its layer's name";
        // A second value on a collision layer is often another kind of floor.
        guess.is_doubtful = guess.is_doubtful || (!own && guess.meaning == Meaning::solid);
    } else if (own) {
        guess = *own;
        guess.is_doubtful =
            guess.is_doubtful ||
            (guess.meaning == Meaning::solid && !guess.is_firm && !mentions(name, structure_words));
    }
    // Cells are painted to say what a place is, which is more than a tile layer's name does.
    guess.is_firm = guess.is_firm || guess.meaning == Meaning::solid;
    const std::size_t index = add_subject(draft, kind, layer.name + "/" + name, guess);
    draft.subjects[index].aliases.insert({layer.name, name});
    return index;
}

std::size_t count_for_subjects(Draft& draft, const Layer& layer) {
    return count_tiles(draft, std::get<TilesLayer>(layer.kind)).all;
}

DraftTileLayer tile_layer_subject(Draft& draft, const Area& area, const Layer& layer, Size cell,
                                  const LayerNames& names) {
    const TileCounts counts = count_tiles(draft, std::get<TilesLayer>(layer.kind));
    const double cells = 1.0 * area.bounds.width / cell.width * area.bounds.height / cell.height;
    const std::size_t subject = add_subject(draft, SubjectKind::layer, layer_path(names),
                                            guess_tile_layer(layer, names, counts, cells));
    draft.subjects[subject].count += counts.all;
    draft.subjects[subject].aliases.insert(names.begin(), names.end());
    return {layer.id, subject, cell};
}

void settle_guesses(Draft& draft) {
    for (const Meaning meaning : {Meaning::solid, Meaning::spawn, Meaning::exit}) {
        drop_plain_guesses(draft, meaning);
    }
    find_something_solid(draft);
    find_some_exit(draft);
    doubt_the_unexplained(draft);
    doubt_lone_keys_and_locks(draft);
}

} // namespace ghostline
