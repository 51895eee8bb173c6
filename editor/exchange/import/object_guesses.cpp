#include "import/object_guesses.h"

#include "import/guesses.h"
#include "import/kind_fields.h"
#include "import/property_clues.h"
#include "import/words.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr SubjectKind of_objects = SubjectKind::objects;

/// Classes that hold things of many kinds, whose names or properties say which.
constexpr std::string_view broad_words =
    "item pickup collectible collectable prop trigger sensor spawn spawner";

/// `Coin 12` and `coin_3` are of a kind.
std::string without_number(const std::string& name) {
    const std::size_t last = name.find_last_not_of("0123456789 _-#()");
    return last == std::string::npos ? name : name.substr(0, last + 1);
}

bool is(const std::optional<Guess>& guess, Meaning meaning) {
    return guess && guess->meaning == meaning;
}

Guess doubted(Meaning meaning, std::string reason) {
    return {meaning, std::move(reason), false, false, true};
}

class ObjectGuesser {
public:
    ObjectGuesser(const ObjectClues& clues, const DraftObject& object)
        : clues_(clues), object_(object), name_(without_number(clues.name)),
          of_type_(guess_from_name(clues.type, of_objects)),
          of_name_(guess_from_name(name_, of_objects)),
          of_property_(guess_from_properties(clues.properties, of_objects)),
          of_layer_(guess_from_names(clues.layers, of_objects)) {
        if (const auto clue = guess_from_properties(clues.layer_properties, of_objects)) {
            of_layer_ = clue->guess;
            of_layer_->reason = "its layer's property";
        } else if (of_layer_) {
            of_layer_->reason = "its layer's name";
            of_layer_->is_of_layer = true;
        }
    }

    PropertyClue best() const {
        using Step = std::optional<PropertyClue> (ObjectGuesser::*)() const;
        for (const Step step : {&ObjectGuesser::by_what_it_is, &ObjectGuesser::as_a_way_through,
                                &ObjectGuesser::by_firm_words, &ObjectGuesser::by_its_look,
                                &ObjectGuesser::by_a_firm_layer, &ObjectGuesser::by_plain_words,
                                &ObjectGuesser::by_what_is_left}) {
            if (std::optional<PropertyClue> clue = (this->*step)()) {
                return *clue;
            }
        }
        const bool is_marker = object_.is_point || is(of_layer_, Meaning::scenery);
        return {type_name(clues_), {.is_doubtful = !is_marker}};
    }

private:
    std::optional<PropertyClue> by_what_it_is() const {
        if (has_kind_mark(clues_.properties)) {
            return PropertyClue{type_name(clues_), {Meaning::exported, exported_reason}};
        }
        if (clues_.is_text) {
            return PropertyClue{"Text", {Meaning::label, "it is text"}};
        }
        if (clues_.has_parallax) {
            return PropertyClue{object_.layer, {Meaning::scenery, "its layer has parallax"}};
        }
        return std::nullopt;
    }

    /// A door may be the way in, the way out, or a way to somewhere else in the level.
    std::optional<PropertyClue> as_a_way_through() const {
        const std::string both = clues_.type + " / " + name_;
        const std::optional<Guess> guess = guess_from_name(both, of_objects);
        const bool is_door = mentions(both, door_words);
        if (is_door && mentions(both, "main start entrance entry begin") &&
            !mentions(both, "exit end")) {
            return PropertyClue{clues_.type + (clues_.type.empty() ? "" : " ") + name_,
                                doubted(Meaning::spawn, "it is the door that one comes in by")};
        }
        const auto is_link = [](const Property& each) {
            const auto* link = std::get_if<custom::Link>(&each.value);
            return link != nullptr && link->value.id;
        };
        if (is_door && is(guess, Meaning::exit) && !guess->is_firm &&
            std::ranges::any_of(clues_.properties, is_link)) {
            return PropertyClue{type_name(clues_) + " (within the level)",
                                doubted(Meaning::scenery, "it leads to another object")};
        }
        const bool is_plain = !guess || (is(guess, Meaning::scenery) && !of_property_);
        if (is_plain && mentions(both, "trigger sensor teleport teleporter gate") &&
            (names_a_level(clues_.properties) || mentions(clues_.name, "tmx tmj json level"))) {
            return PropertyClue{type_name(clues_), doubted(Meaning::exit, "it names a level")};
        }
        return std::nullopt;
    }

    std::optional<PropertyClue> by_firm_words() const {
        const bool is_broad = (is(of_type_, Meaning::scenery) || is(of_type_, Meaning::coin) ||
                               !of_type_ || !of_type_->is_firm) &&
                              mentions(clues_.type, broad_words);
        if (of_type_ && of_type_->is_firm && !is_broad) {
            return in_context({clues_.type, *of_type_});
        }
        if (of_name_ && of_name_->is_firm &&
            !(is(of_type_, Meaning::solid) && is(of_name_, Meaning::scenery))) {
            return in_context({name_, *of_name_});
        }
        // A door that is not solid is still a door.
        const bool only_denies = of_property_ && of_property_->guess.meaning == Meaning::scenery &&
                                 of_property_->name.starts_with("no ") &&
                                 is(of_type_ ? of_type_ : of_name_, Meaning::exit);
        if (of_property_ && !only_denies) {
            return PropertyClue{fmt::format("{} ({})", type_name(clues_), of_property_->name),
                                of_property_->guess};
        }
        return of_type_ && of_type_->is_firm ? std::optional(PropertyClue{clues_.type, *of_type_})
                                             : std::nullopt;
    }

    PropertyClue in_context(PropertyClue clue) const {
        if (const auto said = overruling_clue(clues_.properties, clue.guess.meaning, of_objects)) {
            return {fmt::format("{} ({})", clue.name, said->name), said->guess};
        }
        // Among plain boxes that collide, one that is called a platform is jumped up through.
        const bool is_still_box = clue.guess.meaning == Meaning::platform &&
                                  !object_.is_said_to_move && object_.shapes.empty() &&
                                  !object_.entity.art && !of_property_;
        if (is_still_box && is(of_layer_, Meaning::one_way)) {
            clue.guess = *of_layer_;
        } else if (is_still_box && is(of_layer_, Meaning::solid) && of_layer_->is_firm) {
            clue.guess = doubted(Meaning::one_way, "it is a platform among solid things");
        }
        return clue;
    }

    /// Pictures are called wall or grass whether or not they are stood on.
    std::optional<PropertyClue> by_its_look() const {
        std::optional<Guess> guess = guess_from_name(clues_.look, of_objects);
        if (!guess || !guess->is_firm || is(guess, Meaning::scenery) ||
            is(guess, Meaning::platform) || is(guess, Meaning::label)) {
            return std::nullopt;
        }
        guess->reason = "its look or tags";
        guess->is_doubtful = guess->is_doubtful || is(of_layer_, Meaning::scenery);
        return PropertyClue{clues_.type.empty() ? clues_.look : clues_.type, *guess};
    }

    /// A floor on a layer of hazards kills, and a class that we do not know does as its layer does.
    std::optional<PropertyClue> by_a_firm_layer() const {
        const auto is_one_of_many = [&](const std::optional<Guess>& own) {
            return !own || own->meaning == Meaning::solid;
        };
        const bool is_for_all =
            of_layer_ && of_layer_->is_firm &&
            (is_terrain(of_layer_->meaning) || is(of_layer_, Meaning::spring) ||
             is(of_layer_, Meaning::coin) || is(of_layer_, Meaning::checkpoint));
        if (!is_for_all || !is_one_of_many(of_type_) || !is_one_of_many(of_name_)) {
            return std::nullopt;
        }
        return PropertyClue{clues_.type.empty() ? object_.layer : clues_.type, *of_layer_};
    }

    /// A rock or a `static` is as often a prop or a pickup as something to stand on.
    std::optional<PropertyClue> by_plain_words() const {
        const std::string& word = of_type_ ? clues_.type : name_;
        std::optional<Guess> guess = of_type_ ? of_type_ : of_name_;
        if (!is(guess, Meaning::solid)) {
            return guess ? std::optional(PropertyClue{word, *guess}) : std::nullopt;
        }
        const bool is_structure = mentions(word, structure_words);
        const bool is_of_another_class = !of_type_ && !clues_.type.empty();
        const bool is_prop = is_of_another_class || (object_.entity.art && !clues_.has_collider);
        if (is(of_layer_, Meaning::scenery) ||
            (is_prop && !is_structure && !is(of_layer_, Meaning::solid))) {
            return std::nullopt;
        }
        guess->is_doubtful = !is_structure || is_of_another_class;
        return PropertyClue{word, *guess};
    }

    std::optional<PropertyClue> by_what_is_left() const {
        if (of_layer_ && clues_.type.empty()) {
            Guess guess = *of_layer_;
            // A layer is often named after the first thing that was put on it.
            guess.is_firm = guess.is_firm && guess.meaning != Meaning::spawn;
            return PropertyClue{object_.layer, guess};
        }
        if (clues_.has_collider && !is(of_layer_, Meaning::scenery)) {
            return PropertyClue{type_name(clues_),
                                {Meaning::solid, "its tile has collision shapes", false, false,
                                 !clues_.type.empty() || !name_.empty()}};
        }
        return std::nullopt;
    }

    const ObjectClues& clues_;
    const DraftObject& object_;
    std::string name_;
    std::optional<Guess> of_type_;
    std::optional<Guess> of_name_;
    std::optional<PropertyClue> of_property_;
    std::optional<Guess> of_layer_;
};

} // namespace

std::optional<Guess> guess_from_names(const LayerNames& names, SubjectKind kind) {
    std::optional<Guess> best;
    for (const std::string& name : names) {
        const std::optional<Guess> guess = guess_from_name(name, kind);
        const bool is_backdrop = mentions(name, "background bg backdrop decor decoration parallax");
        if (!best || (guess && guess->is_firm && !best->is_firm && !is(guess, Meaning::scenery)) ||
            (is(guess, Meaning::scenery) && is_backdrop)) {
            best = guess;
        }
    }
    return best;
}

std::string layer_path(const LayerNames& names) {
    std::string path = names.front();
    for (std::size_t group = 2; group < names.size(); group += 2) {
        path.insert(0, names[group] + "/");
    }
    return path;
}

std::string type_name(const ObjectClues& clues) {
    for (const std::string& name : {clues.type, without_number(clues.name), clues.layers.front()}) {
        if (!name.empty()) {
            return name;
        }
    }
    return "Object";
}

void guess_object(Draft& draft, const ObjectClues& clues, DraftObject& object) {
    object.name = clues.name;
    object.type = clues.type;
    object.layer = layer_path(clues.layers);
    object.is_said_to_move =
        has_speed(clues.properties) || has_speed(clues.layer_properties) ||
        mentions(clues.type + " / " + clues.name + " / " + clues.layers.front(), motion_words);
    const PropertyClue clue = ObjectGuesser(clues, object).best();
    object.subject = add_subject(draft, of_objects, clue.name, clue.guess);
    ++draft.subjects[object.subject].count;
}

} // namespace ghostline
