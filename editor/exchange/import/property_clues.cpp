#include "import/property_clues.h"

#include "base/text.h"
#include "import/kind_fields.h"
#include "import/words.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Whether a property that is a yes or a no says yes.
std::optional<bool> truth_of(const PropertyValue& value) {
    if (const auto* flag = std::get_if<custom::Switch>(&value)) {
        return flag->value;
    }
    if (const auto* number = std::get_if<custom::Integer>(&value)) {
        return number->value != 0;
    }
    const auto* text = std::get_if<custom::Text>(&value);
    const std::string word = text != nullptr ? lowercase(text->value) : "?";
    if (word.empty() || word == "true" || word == "yes" || word == "1") {
        return true;
    }
    return word == "false" || word == "no" || word == "0" || word == "none" ? std::optional(false)
                                                                            : std::nullopt;
}

/// `isDeadly` and `instantKill` say what a thing is. `deathSound` and `followPlayer` do not.
std::optional<Guess> guess_from_flag(const Property& property, SubjectKind kind) {
    const std::optional<Guess> guess = guess_from_name(property.name, kind);
    if (!guess) {
        return std::nullopt;
    }
    if (mentions(property.name, "speed sound anim animation color colour frame image sprite")) {
        return std::nullopt;
    }
    if (mentions(property.name, collision_words)) {
        return is_entity(guess->meaning) ? Guess{Meaning::solid} : guess;
    }
    const std::vector<std::string> words = words_of(property.name);
    const auto is_known = [&](const std::string& word) {
        return guess_from_name(word, kind).has_value();
    };
    const bool ends_in_it = is_known(words.back()) ||
                            (words.size() > 1 && is_known(words[words.size() - 2] + words.back()));
    const bool says_so =
        guess->meaning == Meaning::spawn
            ? ends_in_it && (words.front() == "is" || is_known(words.front()))
            : ends_in_it || (guess->meaning == Meaning::deadly &&
                             std::holds_alternative<custom::Switch>(property.value));
    return says_so ? guess : std::nullopt;
}

std::optional<PropertyClue> clue_from(const Property& property, SubjectKind kind) {
    const std::optional<bool> truth = truth_of(property.value);
    const auto* text = std::get_if<custom::Text>(&property.value);
    const bool is_about_collision =
        mentions(property.name, collision_words) || lowercase(property.name) == "static";
    if (truth == false) {
        const Guess passes{Meaning::scenery, "a property"};
        return is_about_collision && words_of(property.name).size() <= 2 &&
                       !denies_collision(property.name)
                   ? std::optional(PropertyClue{"no " + property.name, passes})
                   : std::nullopt;
    }
    // Old maps mark a tile with an empty property, but an object's is one that was not filled in.
    if (text != nullptr && text->value.empty() && kind == SubjectKind::objects &&
        !is_about_collision && words_of(property.name).size() > 1) {
        return std::nullopt;
    }
    std::optional<Guess> guess;
    if (truth) {
        // A number such as `coins` or `start` counts things, and does not say what this is.
        const bool is_count = std::holds_alternative<custom::Integer>(property.value);
        const bool is_damage = kind != SubjectKind::objects && mentions(property.name, "damage");
        guess =
            !is_count || is_about_collision || is_damage ? guess_from_flag(property, kind) : guess;
    } else if (text != nullptr && kind == SubjectKind::tiles &&
               mentions(property.name, slope_words)) {
        guess = {Meaning::slope};
    } else if (text != nullptr &&
               (is_about_collision || mentions(property.name, "type kind class tag") ||
                lowercase(property.name) == "label" || lowercase(property.name) == "name")) {
        guess = guess_from_name(text->value, kind);
    }
    if (!guess) {
        return std::nullopt;
    }
    return PropertyClue{truth ? property.name : fmt::format("{}={}", property.name, text->value),
                        {guess->meaning, "a property", guess->is_firm, false, guess->is_doubtful}};
}

/// Phaser marks a one-way floor by the sides that collide: the top, and not the bottom.
bool collides_on_top_only(const Properties& properties) {
    const auto side = [&](std::string_view words) -> std::optional<bool> {
        for (const Property& property : properties) {
            if (mentions(property.name, collision_words) && mentions(property.name, words)) {
                return truth_of(property.value);
            }
        }
        return std::nullopt;
    };
    return side("up top") == true && side("down bottom") != true && side("left") != true;
}

} // namespace

std::optional<PropertyClue> guess_from_properties(const Properties& properties, SubjectKind kind) {
    // `collides` is often set beside `one_way` or `deadly`, which say more.
    const auto rank = [](const PropertyClue& clue) {
        return (clue.guess.meaning != Meaning::scenery ? 1 : 0) +
               (clue.guess.meaning > Meaning::solid ? 1 : 0);
    };
    std::optional<PropertyClue> best;
    for (const Property& property : properties) {
        const std::optional<PropertyClue> clue = clue_from(property, kind);
        best = clue && (!best || rank(*clue) > rank(*best)) ? clue : best;
    }
    if (best && best->guess.meaning == Meaning::solid && collides_on_top_only(properties)) {
        return PropertyClue{"collides on top", {Meaning::one_way, "a property"}};
    }
    return best;
}

std::optional<PropertyClue> overruling_clue(const Properties& properties, Meaning named,
                                            SubjectKind kind) {
    Properties switches;
    std::ranges::copy_if(properties, std::back_inserter(switches), [](const Property& each) {
        return std::holds_alternative<custom::Switch>(each.value);
    });
    std::optional<PropertyClue> clue = guess_from_properties(switches, kind);
    if (clue && clue->guess.meaning != named && !is_entity(clue->guess.meaning) &&
        (named == Meaning::scenery || named == Meaning::solid)) {
        // An enemy that collides is no wall, and a tree that does is.
        clue->guess.is_doubtful = named == Meaning::scenery;
        return clue;
    }
    for (const Property& property : switches) {
        const std::optional<Guess> denied =
            truth_of(property.value) == false ? guess_from_flag(property, kind) : std::nullopt;
        if (denied && denied->meaning == named && named > Meaning::solid && is_terrain(named)) {
            return PropertyClue{"no " + property.name,
                                {Meaning::scenery, "a property", true, false, true}};
        }
    }
    return std::nullopt;
}

std::optional<double> amount_of(const PropertyValue& value) {
    const auto* text = std::get_if<custom::Text>(&value);
    return text != nullptr ? parse_number<double>(trimmed(text->value), -1e9, 1e9)
                           : number_of(value);
}

bool has_speed(const Properties& properties) {
    return std::ranges::any_of(properties, [](const Property& property) {
        return amount_of(property.value).value_or(0) != 0 &&
               mentions(property.name, "speed velocity vel duration period") &&
               !mentions(property.name, "anim animation animationspeed");
    });
}

bool names_a_level(const Properties& properties) {
    return std::ranges::any_of(properties, [](const Property& property) {
        const auto* text = std::get_if<custom::Text>(&property.value);
        return text != nullptr && !text->value.empty() &&
               mentions(property.name, "to next level map scene room destination");
    });
}

} // namespace ghostline
