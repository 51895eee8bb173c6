#include "import/words.h"

#include "base/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

struct Vocabulary {
    Meaning meaning;
    bool is_firm;
    std::string_view words;
};

constexpr std::string_view collision_words =
    "collision collide collider collidable colliding collisionmap solid blocking blocked hitbox "
    "impassable obstacle physics";

/// The first that a name mentions wins, so an enemy spawn is no spawn and a back wall no wall.
constexpr std::array vocabularies{
    Vocabulary{Meaning::scenery, true,
               "background bg backdrop back behind decor decoration deco parallax shadow sky "
               "enemy enemies mob monster npc boss bullet camera secret fake trigger sensor "
               "aboveplayer belowplayer overplayer underplayer"},
    Vocabulary{Meaning::deadly, true,
               "deadly death die kill killer killzone killbox deathzone hazard spike lava acid saw "
               "sawblade laser trap thorn hurt harm lethal danger dangerous poison"},
    Vocabulary{Meaning::one_way, true,
               "oneway jumpthrough jumpthru passthrough dropthrough fallthrough semisolid "
               "onewayplatform"},
    Vocabulary{Meaning::checkpoint, true, "checkpoint savepoint respawn gamesaver"},
    Vocabulary{Meaning::coin, true,
               "coin gem diamond collectible collectable fruit cherry strawberry money"},
    Vocabulary{Meaning::exit, true, "exit goal finish levelend endlevel nextlevel victory win"},
    Vocabulary{Meaning::platform, true, "platform elevator lift mover movingplatform"},
    Vocabulary{Meaning::spawn, true,
               "player hero start playerstart playerspawn spawnpoint startpoint"},
    Vocabulary{Meaning::spawn, false, "spawn entrance entry"},
    Vocabulary{Meaning::solid, true, collision_words},
    Vocabulary{Meaning::scenery, true,
               "ladder water rope vine tree plant bush cloud detail prop overlay light air empty "
               "chest item"},
    Vocabulary{Meaning::exit, false, "door portal end flag"},
    Vocabulary{Meaning::solid, false,
               "wall ground terrain floor ceiling block land dirt stone rock brick grass sand snow "
               "ice metal wood earth bounds boundary static"},
    Vocabulary{Meaning::label, true, "label sign text hint tutorial message"},
};

bool is_letter(char byte) {
    return std::isalpha(static_cast<unsigned char>(byte)) != 0 || (byte & 0x80) != 0;
}

bool is_capital(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

/// The words of a name in lower case: `PlayerStart_2` gives "player" and "start".
std::vector<std::string> words_of(std::string_view name) {
    std::vector<std::string> words;
    for (std::size_t at = 0; at < name.size(); ++at) {
        if (!is_letter(name[at])) {
            continue;
        }
        const bool ends_capitals =
            at + 1 < name.size() && is_letter(name[at + 1]) && !is_capital(name[at + 1]);
        if (at == 0 || !is_letter(name[at - 1]) ||
            (is_capital(name[at]) && (!is_capital(name[at - 1]) || ends_capitals))) {
            words.emplace_back();
        }
        words.back() += lowercase(name.substr(at, 1));
    }
    return words;
}

bool has_word(const std::vector<std::string>& words, std::string_view wanted) {
    const auto is_it = [&](std::string_view word) {
        return word == wanted || (word.ends_with('s') && word.substr(0, word.size() - 1) == wanted);
    };
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (is_it(words[index]) || (index > 0 && is_it(words[index - 1] + words[index]))) {
            return true;
        }
    }
    return false;
}

bool has_any(const std::vector<std::string>& words, std::string_view wanted) {
    return std::ranges::any_of(split(wanted, " "),
                               [&](std::string_view each) { return has_word(words, each); });
}

/// "Non-collidable", "NoCollide", "notsolid".
bool denies_collision(const std::vector<std::string>& words) {
    for (std::size_t index = 0; index < words.size(); ++index) {
        for (const std::string_view no : {"no", "non", "not", "un"}) {
            if (!words[index].starts_with(no)) {
                continue;
            }
            const bool stands_alone = words[index] == no && index + 1 < words.size();
            if (has_any({stands_alone ? words[index + 1] : words[index].substr(no.size())},
                        collision_words)) {
                return true;
            }
        }
    }
    return false;
}

/// Only objects move or speak, and a few words mean something else on tiles.
std::optional<Guess> for_kind(Guess guess, SubjectKind kind) {
    if (kind == SubjectKind::objects) {
        return guess;
    }
    if (guess.meaning == Meaning::platform) {
        return Guess{kind == SubjectKind::layer ? Meaning::solid : Meaning::one_way, guess.reason,
                     false};
    }
    const bool is_far_fetched =
        guess.meaning == Meaning::label || (guess.meaning == Meaning::exit && !guess.is_firm);
    return is_far_fetched ? std::nullopt : std::optional(guess);
}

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
    const bool is_about_collision =
        mentions(property.name, collision_words) || lowercase(property.name) == "static";
    if (truth == false) {
        const Guess passes{Meaning::scenery, "a property"};
        return is_about_collision && words_of(property.name).size() <= 2 &&
                       !denies_collision(words_of(property.name))
                   ? std::optional(PropertyClue{"no " + property.name, passes})
                   : std::nullopt;
    }
    const auto* text = std::get_if<custom::Text>(&property.value);
    std::optional<Guess> guess;
    if (truth) {
        // A number such as `coins` or `start` counts things, and does not say what this is.
        const bool is_count = std::holds_alternative<custom::Integer>(property.value);
        guess = !is_count || is_about_collision ? guess_from_flag(property, kind) : guess;
    } else if (text != nullptr &&
               (is_about_collision || mentions(property.name, "type kind class tag"))) {
        guess = guess_from_name(text->value, kind);
    }
    if (!guess) {
        return std::nullopt;
    }
    return PropertyClue{truth ? property.name : fmt::format("{}={}", property.name, text->value),
                        {guess->meaning, "a property", guess->is_firm}};
}

} // namespace

bool mentions(std::string_view name, std::string_view words) {
    return has_any(words_of(name), words);
}

std::optional<Guess> guess_from_name(std::string_view name, SubjectKind kind) {
    const std::vector<std::string> words = words_of(name);
    if (denies_collision(words)) {
        return Guess{Meaning::scenery, "its name"};
    }
    for (const Vocabulary& vocabulary : vocabularies) {
        if (!words.empty() && has_any(words, vocabulary.words)) {
            return for_kind({vocabulary.meaning, "its name", vocabulary.is_firm}, kind);
        }
    }
    return std::nullopt;
}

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
    return best;
}

} // namespace ghostline
