#include "import/corrections.h"

#include "base/error.h"
#include "base/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

class Corrector {
public:
    Corrector(Draft& draft, const Correction& correction)
        : draft_(draft), correction_(correction), name_(lowercase(correction.name)) {}

    /// False if nothing has the name.
    bool run() {
        const bool is_listed =
            correct_subjects([&](const Subject& each) { return is_it(each.name); });
        if (is_listed && correction_.kind) {
            return true;
        }
        const bool are_subjects = correct_subjects([&](const Subject& each) {
            return std::ranges::any_of(each.aliases, [&](const auto& one) { return is_it(one); });
        });
        // The list names a layer for those of its objects that say nothing of themselves.
        const bool are_objects = correct_objects([&](const Area& area, const DraftObject& object) {
            const Guess& guess = draft_.subjects[object.subject].guess;
            const bool is_plain = guess.is_of_layer || guess.reason.empty();
            return is_listed ? !is_it(draft_.subjects[object.subject].name) &&
                                   (is_called(object) || (is_plain && is_on(object, name_)))
                             : is_called(object) || is_placed(area, object);
        });
        return is_listed || are_subjects || are_objects || correct_tile() || correct_cell();
    }

    /// Whether the name is that of an object layer or a group, and of nothing else.
    bool is_only_of_objects_layer() const {
        const auto is_named = [&](const Subject& each) {
            return is_it(each.name) ||
                   std::ranges::any_of(each.aliases, [&](const auto& one) { return is_it(one); });
        };
        return std::ranges::none_of(draft_.subjects, is_named) &&
               areas_with([&](const DraftObject& each) { return is_called(each); }).empty() &&
               !areas_with([&](const DraftObject& each) { return is_on(each, name_); }).empty();
    }

    /// Each of Tiled's maps counts its objects from 1.
    std::vector<std::string> areas_with_the_id() const {
        return areas_with([&](const DraftObject& each) { return is_it("#" + each.number); });
    }

    bool can_be(SubjectKind kind, bool is_exported = false) const {
        return correction_.kind.value_or(kind) == kind &&
               std::ranges::count(meanings_for(kind, is_exported), correction_.meaning) > 0;
    }

private:
    bool is_it(const std::string& other) const {
        return !other.empty() && other.size() == name_.size() && lowercase(other) == name_;
    }

    bool is_called(const DraftObject& object) const {
        return is_it(object.name) || is_it(object.type);
    }

    /// `name` is in lower case.
    static bool is_on(const DraftObject& object, const std::string& name) {
        return ("/" + lowercase(object.layer) + "/").find("/" + name + "/") != std::string::npos;
    }

    bool is_placed(const Area& area, const DraftObject& object) const {
        const bool has_prefix = name_.starts_with(object_layer_prefix);
        return is_on(object, name_.substr(has_prefix ? object_layer_prefix.size() : 0)) ||
               is_it("#" + object.number) || is_it(area.name + "#" + object.number);
    }

    std::vector<std::string> areas_with(const std::function<bool(const DraftObject&)>& test) const {
        std::vector<std::string> found;
        for (std::size_t index = 0; index < draft_.areas.size(); ++index) {
            if (std::ranges::any_of(draft_.areas[index].objects, test)) {
                found.push_back(draft_.project.areas[index]->name);
            }
        }
        return found;
    }

    Guess said() const {
        return {.meaning = correction_.meaning, .reason = "you said so", .is_said = true};
    }

    /// For what is parted from its like.
    std::size_t own_subject(SubjectKind kind) {
        const std::size_t index = add_subject(draft_, kind, correction_.name, said());
        draft_.subjects[index].guess = said();
        return index;
    }

    bool correct_subjects(const std::function<bool(const Subject&)>& is_meant) {
        bool has_any = false;
        for (Subject& subject : draft_.subjects) {
            const bool was_emptied = subject.guess.is_said && subject.count == 0;
            if (!was_emptied && is_meant(subject) && can_be(subject.kind, subject.is_exported)) {
                subject.guess = said();
                has_any = true;
            }
        }
        return has_any;
    }

    bool correct_objects(const std::function<bool(const Area&, const DraftObject&)>& is_meant) {
        std::optional<std::size_t> own;
        for (std::size_t index = 0; index < draft_.areas.size() && can_be(SubjectKind::objects);
             ++index) {
            for (DraftObject& object : draft_.areas[index].objects) {
                if (is_meant(*draft_.project.areas[index], object)) {
                    own = own ? own : own_subject(SubjectKind::objects);
                    --draft_.subjects[std::exchange(object.subject, *own)].count;
                    ++draft_.subjects[*own].count;
                }
            }
        }
        return own.has_value();
    }

    std::vector<TileKey> tiles_named() const {
        const std::size_t colon = std::min(name_.rfind(':'), name_.size() - 1);
        const std::optional<int> number = parse_number<int>(name_.substr(colon + 1), 0);
        std::vector<TileKey> keys;
        for (const TileNumbers& sheet : draft_.tile_numbers) {
            if (!number || lowercase(sheet.name) != name_.substr(0, colon)) {
                continue;
            }
            if (sheet.columns > 0) {
                keys.emplace_back(sheet.tileset,
                                  Point{*number % sheet.columns, *number / sheet.columns});
            } else if (sheet.listed.contains(*number)) {
                keys.emplace_back(sheet.tileset, sheet.listed.at(*number));
            }
        }
        return keys;
    }

    std::size_t count_placed(TileKey key) const {
        std::size_t count = 0;
        const auto count_in = [&](const TilesLayer& placed) {
            for (const auto& plane : placed.planes) {
                for_each_filled(plane, [&](Point, std::uint32_t packed) {
                    const PlacedTile tile = PlacedTile::unpack(packed);
                    count += TileKey(placed.tilesets[tile.sheet].id, tile.tile) == key ? 1 : 0;
                });
            }
        };
        for (const Shared<Area>& area : draft_.project.areas) {
            for (const Layer& layer : area->layers) {
                if (const auto* placed = std::get_if<TilesLayer>(&layer.kind)) {
                    count_in(*placed);
                }
            }
        }
        return count;
    }

    bool correct_tile() {
        bool has_any = false;
        for (const TileKey& key : tiles_named()) {
            const auto wears_it = [&](const Area&, const DraftObject& object) {
                const std::optional<EntityArt>& art = object.entity.art;
                return art && TileKey(art->tileset.id, art->tiles.origin()) == key;
            };
            has_any = correct_objects(wears_it) || has_any;
            const std::size_t count = can_be(SubjectKind::tiles) ? count_placed(key) : 0;
            if (count == 0) {
                continue;
            }
            if (const auto known = draft_.tiles.find(key); known != draft_.tiles.end()) {
                draft_.subjects[known->second.subject].count -= count;
            }
            draft_.subjects[draft_.tiles[key].subject = own_subject(SubjectKind::tiles)].count +=
                count;
            has_any = true;
        }
        return has_any;
    }

    bool correct_cell() {
        const std::size_t at = std::min(name_.rfind('@'), name_.size() - 1);
        const std::vector<std::string_view> numbers =
            split(std::string_view(name_).substr(at + 1), ",");
        const auto number = [&](std::size_t index) {
            return numbers.size() == 2 ? parse_number<int>(trimmed(numbers[index])) : std::nullopt;
        };
        if (!number(0) || !number(1) || !can_be(SubjectKind::tiles)) {
            return false;
        }
        const Point cell{*number(0), *number(1)};
        const auto has_it = [&](const auto& plane) { return plane.at(cell) != 0; };
        bool has_any = false;
        for (std::size_t index = 0; index < draft_.areas.size(); ++index) {
            const Area& area = *draft_.project.areas[index];
            for (DraftTileLayer& source : draft_.areas[index].tile_layers) {
                const Layer& layer = *find_layer(area, source.layer);
                const std::string owner = name_.substr(0, at);
                if ((lowercase(layer.name) == owner ||
                     lowercase(area.name + "/" + layer.name) == owner) &&
                    std::ranges::any_of(std::get<TilesLayer>(layer.kind).planes, has_it)) {
                    ++draft_.subjects[source.picked[cell] = own_subject(SubjectKind::tiles)].count;
                    has_any = true;
                }
            }
        }
        return has_any;
    }

    Draft& draft_;
    const Correction& correction_;
    std::string name_;
};

} // namespace

std::vector<Meaning> meanings_for(SubjectKind kind, bool is_exported) {
    std::vector<Meaning> meanings;
    for (const Meaning meaning : values_of<Meaning>()) {
        const bool is_for_objects = meaning == Meaning::platform || meaning == Meaning::label;
        const bool can_defer = kind == SubjectKind::layer || kind == SubjectKind::tiles;
        if ((!is_for_objects || kind == SubjectKind::objects) &&
            (meaning != Meaning::deferred || can_defer) &&
            (meaning != Meaning::exported || is_exported)) {
            meanings.push_back(meaning);
        }
    }
    return meanings;
}

Correction spelled_out(Draft& draft, Correction correction, const std::string& area) {
    const Corrector corrector(draft, correction);
    const std::vector<std::string> areas = corrector.areas_with_the_id();
    if (areas.size() > 1 && area.empty()) {
        throw Error(fmt::format("{} have an object {}; name one, as in {}",
                                counted(areas.size(), "area"), correction.name,
                                in_quotes(areas.front() + correction.name)));
    }
    if (!areas.empty() && !area.empty()) {
        correction.name.insert(0, area);
    } else if (corrector.is_only_of_objects_layer()) {
        correction.name.insert(0, object_layer_prefix);
    }
    return correction;
}

std::size_t reach_of(Draft draft, const Correction& correction) {
    for (Subject& subject : draft.subjects) {
        subject.guess.is_said = false;
    }
    if (correction.name.empty() || !Corrector(draft, correction).run()) {
        return 0;
    }
    std::size_t count = 0;
    for (const Subject& subject : draft.subjects) {
        count += subject.guess.is_said ? subject.count : 0;
    }
    return count;
}

void correct_guess(Draft& draft, const Correction& correction) {
    Corrector corrector(draft, correction);
    if (correction.name.empty() || !corrector.run()) {
        std::vector<std::string> known;
        for (const Subject& subject : draft.subjects) {
            if (subject.count > 0 && corrector.can_be(subject.kind, subject.is_exported)) {
                known.push_back(in_quotes(subject.name));
            }
        }
        throw Error(fmt::format("nothing that could be that is called {}; the names are: {}",
                                in_quotes(correction.name), join(known, ", ")));
    }
}

std::string name_of_object(const Area& area, const DraftObject& object) {
    // An iid is enough by itself, and outlasts its level's name.
    const bool is_iid = object.number.find('-', 1) != std::string::npos &&
                        object.number.find(',') == std::string::npos;
    return (is_iid ? "" : area.name) + "#" + object.number;
}

std::string name_of_cell(const Area& area, const Layer& layer, Point cell) {
    return fmt::format("{}/{}@{},{}", area.name, layer.name, cell.x, cell.y);
}

std::string name_of_tile(const Draft& draft, TileKey tile) {
    const auto sheet = std::ranges::find(draft.tile_numbers, tile.first, &TileNumbers::tileset);
    if (sheet == draft.tile_numbers.end()) {
        return {};
    }
    int number = tile.second.y * sheet->columns + tile.second.x;
    for (const auto& [listed, place] : sheet->listed) {
        number = place == tile.second ? listed : number;
    }
    return fmt::format("{}:{}", sheet->name, number);
}

} // namespace ghostline
