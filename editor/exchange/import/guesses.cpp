#include "import/guesses.h"

#include "base/error.h"
#include "base/text.h"
#include "import/kind_fields.h"
#include "import/words.h"

#include <fmt/core.h>

#include <unordered_map>

namespace ghostline {
namespace {

/// A layer that is fuller than this is a floor seen from above, or a background.
constexpr double fullest_terrain = 0.9;

/// A layer with more is not the spawn or the exit, whatever it is called.
constexpr std::size_t most_tiles_in_a_place = 16;

constexpr const char* exported_reason = "Ghostline exported it";

/// `Coin 12` and `coin_3` are of a kind.
std::string without_number(const std::string& name) {
    const std::size_t last = name.find_last_not_of("0123456789 _-#()");
    return last == std::string::npos ? name : name.substr(0, last + 1);
}

Guess because(Guess guess, std::string reason) {
    guess.reason = std::move(reason);
    return guess;
}

PropertyClue best_clue(const ObjectClues& clues) {
    constexpr SubjectKind kind = SubjectKind::objects;
    if (has_kind_mark(clues.properties)) {
        return {type_name(clues), {Meaning::exported, exported_reason}};
    }
    if (clues.is_text) {
        return {"Text", {Meaning::label, "it is text"}};
    }
    if (clues.has_parallax) {
        return {clues.layer, {Meaning::scenery, "its layer has parallax"}};
    }
    const std::optional<PropertyClue> property = guess_from_properties(clues.properties, kind);
    for (const std::string& name : {clues.type, without_number(clues.name)}) {
        const std::optional<Guess> guess = guess_from_name(name, kind);
        if (guess && (guess->is_firm || !property)) {
            return {name, *guess};
        }
    }
    if (property) {
        return {fmt::format("{} ({})", type_name(clues), property->name), property->guess};
    }
    // Pictures are called wall or grass whether or not they are stood on.
    if (const std::optional<Guess> guess = guess_from_name(clues.look, kind);
        guess && guess->is_firm && guess->meaning != Meaning::scenery &&
        guess->meaning != Meaning::platform && guess->meaning != Meaning::label) {
        return {clues.type.empty() ? clues.look : clues.type, because(*guess, "its look or tags")};
    }
    const auto of_properties = guess_from_properties(clues.layer_properties, kind);
    std::optional<Guess> of_layer = guess_from_name(clues.layer, kind);
    if (of_properties) {
        of_layer = because(of_properties->guess, "its layer's property");
    } else if (of_layer) {
        of_layer = {of_layer->meaning, "its layer's name", of_layer->is_firm, true};
    }
    if (of_layer && clues.type.empty()) {
        return {clues.layer, *of_layer};
    }
    // A class that we do not know, such as slope, still collides on a layer that is for that.
    if (of_layer && of_layer->is_firm && collision_of(of_layer->meaning) != Collision::none) {
        return {clues.type, *of_layer};
    }
    return {type_name(clues), {}};
}

struct TileCounts {
    std::size_t all = 0;
    /// Those that the tileset itself makes solid.
    std::size_t solid = 0;
};

TileCounts count_tiles(Draft& draft, const TilesLayer& placed) {
    TileCounts counts;
    std::unordered_map<std::uint32_t, std::size_t> uses;
    for (const auto& plane : placed.planes) {
        plane.for_each_chunk([&](Point, const auto& chunk) { counts.all += chunk->filled; });
        if (!draft.tiles.empty()) {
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
        }
    }
    return counts;
}

Guess guess_tile_layer(const Layer& layer, const std::string& names, TileCounts counts,
                       double cells) {
    if (has_kind_mark(layer.properties)) {
        const bool is_cells = std::ranges::count(layer.properties, kind_mark(cells_mark)) > 0;
        return {is_cells ? Meaning::deferred : Meaning::exported, exported_reason};
    }
    if (const auto clue = guess_from_properties(layer.properties, SubjectKind::layer)) {
        return clue->guess;
    }
    if (layer.parallax != Vec2{1, 1}) {
        return {Meaning::scenery, "it has parallax"};
    }
    const std::optional<Guess> named = guess_from_name(names, SubjectKind::layer);
    const bool is_one_place =
        named && (named->meaning == Meaning::spawn || named->meaning == Meaning::exit);
    if (is_one_place && counts.all > most_tiles_in_a_place) {
        return {Meaning::deferred, "", false};
    }
    if (named && (named->is_firm || named->meaning != Meaning::solid)) {
        return *named;
    }
    if (2 * counts.solid > counts.all) {
        return {Meaning::deferred, "its tiles have collision"};
    }
    if (static_cast<double>(counts.all) > fullest_terrain * cells) {
        return {Meaning::deferred, "it fills the map"};
    }
    return named.value_or(Guess{Meaning::deferred, "", false});
}

bool is_used_as(const Subject& subject, Meaning meaning) {
    return subject.count > 0 && subject.guess.meaning == meaning;
}

/// A door is only the exit in a game that has no other, and likewise for the rest.
void drop_doubtful(Draft& draft, Meaning meaning) {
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

void find_something_solid(Draft& draft) {
    Subject* largest = nullptr;
    for (Subject& subject : draft.subjects) {
        if (is_used_as(subject, Meaning::solid)) {
            return;
        }
        const bool could_be = !subject.guess.is_firm && (subject.kind == SubjectKind::cells ||
                                                         subject.kind == SubjectKind::layer);
        if (could_be && subject.count > (largest != nullptr ? largest->count : 0)) {
            largest = &subject;
        }
    }
    if (largest != nullptr) {
        largest->guess = {Meaning::solid, "nothing else is solid"};
    }
}

} // namespace

std::string type_name(const ObjectClues& clues) {
    for (const std::string& name : {clues.type, without_number(clues.name), clues.layer}) {
        if (!name.empty()) {
            return name;
        }
    }
    return "Object";
}

std::size_t object_subject(Draft& draft, const ObjectClues& clues) {
    const PropertyClue clue = best_clue(clues);
    const std::size_t index = add_subject(draft, SubjectKind::objects, clue.name, clue.guess);
    draft.subjects[index].aliases.insert({clues.layer, clues.type, clues.name});
    ++draft.subjects[index].count;
    return index;
}

std::optional<std::size_t> tile_subject(Draft& draft, const std::string& type,
                                        const Properties& properties, bool has_collider) {
    constexpr SubjectKind kind = SubjectKind::tiles;
    const std::optional<Guess> named = guess_from_name(type, kind);
    const std::optional<PropertyClue> property = guess_from_properties(properties, kind);
    const bool says_more = property && property->guess.meaning > Meaning::solid;
    // A class such as grass says what a tile shows, and not that it is solid.
    if (named && !says_more && (named->is_firm || named->meaning != Meaning::solid)) {
        return add_subject(draft, kind, type, *named);
    }
    if (property) {
        return add_subject(draft, kind, property->name, property->guess);
    }
    if (has_collider) {
        return add_subject(draft, kind, type.empty() ? "Colliders" : type,
                           {Meaning::solid, "they have collision shapes"});
    }
    if (type.empty()) {
        return std::nullopt;
    }
    return add_subject(draft, kind, type, {Meaning::deferred});
}

std::size_t exported_tile_subject(Draft& draft, const Properties& properties) {
    Properties fields = properties;
    return add_subject(draft, SubjectKind::tiles,
                       take_text(fields, "terrain").value_or("Tile shapes"),
                       {Meaning::exported, exported_reason});
}

std::size_t terrain_subject(Draft& draft, const Layer& layer, const std::string& name) {
    constexpr SubjectKind kind = SubjectKind::cells;
    const std::optional<Guess> of_layer = guess_from_name(layer.name, SubjectKind::layer);
    const std::optional<Guess> own = guess_from_name(name, kind);
    // On a layer called Collisions, `sky_brick` and `coin_block` are walls first of all.
    const bool is_masonry = of_layer && of_layer->is_firm && of_layer->meaning == Meaning::solid &&
                            own && collision_of(own->meaning) == Collision::none &&
                            mentions(name, "wall brick block stone rock") &&
                            !mentions(name, "fake secret back background bg non no not");
    Guess guess{Meaning::scenery, "", false};
    if (layer.parallax != Vec2{1, 1}) {
        guess = {Meaning::scenery, "its layer has parallax"};
    } else if (of_layer && (!own || of_layer->meaning == Meaning::scenery ||
                            (own->meaning == Meaning::solid && !own->is_firm) || is_masonry)) {
        guess = because(*of_layer, "its layer's name");
    } else if (own) {
        guess = *own;
    }
    // Cells are painted to say what a place is, which is more than a tile layer's name does.
    guess.is_firm = guess.is_firm || guess.meaning == Meaning::solid;
    const std::size_t index = add_subject(draft, kind, layer.name + "/" + name, guess);
    draft.subjects[index].aliases.insert({layer.name, name});
    return index;
}

DraftTileLayer tile_layer_subject(Draft& draft, const Area& area, const Layer& layer, Size cell,
                                  const std::string& type, const std::string& group) {
    const TileCounts counts = count_tiles(draft, std::get<TilesLayer>(layer.kind));
    const double cells = 1.0 * area.bounds.width / cell.width * area.bounds.height / cell.height;
    const std::optional<Guess> of_group = guess_from_name(group, SubjectKind::layer);
    const bool says_nothing = !guess_from_name(layer.name + " " + type, SubjectKind::layer);
    const bool goes_by_group = says_nothing || (of_group && of_group->meaning == Meaning::scenery);
    const std::string names = join({layer.name, type, goes_by_group ? group : ""}, " / ");
    const std::size_t subject = add_subject(draft, SubjectKind::layer, layer.name,
                                            guess_tile_layer(layer, names, counts, cells));
    draft.subjects[subject].count += counts.all;
    return {layer.id, subject, cell};
}

void settle_guesses(Draft& draft) {
    for (const Meaning meaning : {Meaning::solid, Meaning::spawn, Meaning::exit}) {
        drop_doubtful(draft, meaning);
    }
    find_something_solid(draft);
}

std::vector<Meaning> meanings_for(const Subject& subject) {
    const SubjectKind kind = subject.kind;
    std::vector<Meaning> meanings;
    for (const Meaning meaning : values_of<Meaning>()) {
        const bool is_for_objects = meaning == Meaning::platform || meaning == Meaning::label;
        const bool can_defer = kind == SubjectKind::layer || kind == SubjectKind::tiles;
        if ((!is_for_objects || kind == SubjectKind::objects) &&
            (meaning != Meaning::deferred || can_defer) &&
            (meaning != Meaning::exported || subject.is_exported)) {
            meanings.push_back(meaning);
        }
    }
    return meanings;
}

void correct_guess(Draft& draft, std::string_view name, Meaning meaning) {
    const auto is_it = [&](const std::string& other) {
        return !other.empty() && lowercase(other) == lowercase(name);
    };
    std::vector<Subject*> named;
    std::vector<Subject*> aliased;
    std::vector<std::string> known;
    for (Subject& subject : draft.subjects) {
        if (std::ranges::count(meanings_for(subject), meaning) == 0) {
            continue;
        }
        known.push_back(in_quotes(subject.name));
        if (is_it(subject.name)) {
            named.push_back(&subject);
        } else if (std::ranges::any_of(subject.aliases, is_it)) {
            aliased.push_back(&subject);
        }
    }
    if (named.empty() && aliased.empty()) {
        throw Error(fmt::format("nothing that could be that is called {}; the names are: {}",
                                in_quotes(name), join(known, ", ")));
    }
    for (Subject* subject : named.empty() ? aliased : named) {
        subject->guess = {meaning, "you said so"};
    }
}

} // namespace ghostline
