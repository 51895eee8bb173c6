#include "import/words.h"

#include "base/text.h"

#include <unordered_map>

namespace ghostline {
namespace {

enum class Weight : std::uint8_t {
    firm,
    /// It gives way to a firm word elsewhere in the file.
    plain,
    /// It is plain, and games differ on it.
    doubtful,
    /// It is doubtful, and counts only as the whole of a name.
    alone,
};

struct Vocabulary {
    Meaning meaning;
    Weight weight;
    std::string_view words;
};

constexpr std::string_view material_words =
    "dirt stone rock brick grass sand snow ice metal wood earth static";
constexpr std::string_view spawn_words = "player hero start spawnpoint initialspawn firstspawn";

/// The first that a name mentions wins, so an enemy spawn is no spawn and a back wall no wall.
constexpr std::array vocabularies{
    Vocabulary{
        Meaning::scenery, Weight::firm,
        "background bg backdrop back behind decor decoration decorative deco parallax shadow "
        "enemy enemies mob monster npc boss bullet camera secret fake harmless cosmetic "
        "aboveplayer belowplayer overplayer underplayer waterfall"},
    Vocabulary{Meaning::deadly, Weight::firm,
               "deadly death die kill killer killing instakill hazard hazardous spike spiked spiky "
               "lava acid saw sawblade laser trap thorn hurt hurting harm harmful lethal fatal "
               "danger dangerous poison toxic damage damaging donttouch fallzone"},
    Vocabulary{Meaning::deadly, Weight::alone, "fire flame pit void abyss dead"},
    Vocabulary{Meaning::ladder, Weight::firm, "ladder climbable climb"},
    Vocabulary{Meaning::one_way, Weight::firm,
               "oneway jumpthrough jumpthru passthrough dropthrough fallthrough semisolid "
               "onesided semicollision"},
    Vocabulary{Meaning::spring, Weight::firm,
               "spring springboard trampoline jumppad bouncepad launchpad bouncer bouncy"},
    Vocabulary{Meaning::spring, Weight::alone, "jumper bounce"},
    Vocabulary{Meaning::crumbling, Weight::firm,
               "crumble crumbling crumbly collapsing fallingplatform"},
    Vocabulary{Meaning::checkpoint, Weight::firm, "checkpoint savepoint respawn gamesaver"},
    Vocabulary{Meaning::exit, Weight::firm,
               "exit goal finish levelend endlevel nextlevel levelcomplete changelevel victory win "
               "flagpole"},
    Vocabulary{Meaning::lock, Weight::firm,
               "lock lockeddoor lockedgate keyhole padlock keydoor keygate keyblock"},
    Vocabulary{Meaning::key, Weight::firm, "key keycard"},
    Vocabulary{Meaning::coin, Weight::firm,
               "coin gem diamond collectible collectable fruit cherry strawberry money"},
    Vocabulary{Meaning::slope, Weight::firm, slope_words},
    Vocabulary{Meaning::ice, Weight::firm, "slippery icy"},
    Vocabulary{Meaning::platform, Weight::firm, "platform elevator lift mover"},
    Vocabulary{Meaning::spawn, Weight::firm, spawn_words},
    Vocabulary{Meaning::spawn, Weight::plain, "spawn entrance entry"},
    Vocabulary{Meaning::water, Weight::doubtful, "water swim swimmable underwater"},
    Vocabulary{Meaning::solid, Weight::firm, collision_words},
    Vocabulary{Meaning::scenery, Weight::firm,
               "rope vine tree plant bush cloud detail prop overlay light air empty chest item "
               "pickup powerup trigger sensor foliage leaves flower mountain"},
    Vocabulary{Meaning::exit, Weight::doubtful, door_words},
    Vocabulary{Meaning::exit, Weight::doubtful, "end flag"},
    Vocabulary{Meaning::solid, Weight::plain, structure_words},
    Vocabulary{Meaning::solid, Weight::plain, material_words},
    Vocabulary{Meaning::scenery, Weight::firm, "sky"},
    Vocabulary{Meaning::label, Weight::firm, "label sign text hint tutorial message"},
};

/// They say nothing, and are often run together with a word that does.
constexpr std::string_view filler_words =
    "zone area box tile layer point pos position line entity object map moving top ball";

/// As the last word of a name, they make it a picture of the rest: `ExitSign`, `lava_light`.
constexpr std::string_view ornament_words =
    "sign arrow text label light glow sound music particle effect fx emitter icon destination";

constexpr std::size_t filler = vocabularies.size();

/// The place among the vocabularies of a word or its plural.
std::optional<std::size_t> rank_of(std::string_view word) {
    static const auto ranks = [] {
        std::unordered_map<std::string_view, std::size_t> all;
        for (std::size_t rank = 0; rank <= filler; ++rank) {
            for (const std::string_view each :
                 split(rank < filler ? vocabularies[rank].words : filler_words, " ")) {
                all.emplace(each, rank);
            }
        }
        return all;
    }();
    auto found = ranks.find(word);
    if (found == ranks.end() && word.ends_with('s')) {
        found = ranks.find(word.substr(0, word.size() - 1));
    }
    return found != ranks.end() ? std::optional(found->second) : std::nullopt;
}

bool is_letter(char byte) {
    return std::isalpha(static_cast<unsigned char>(byte)) != 0 || (byte & 0x80) != 0;
}

bool is_capital(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

/// Parts `killfloor` into two words that are known.
void add_word(const std::string& word, std::vector<std::string>& words) {
    constexpr std::size_t shortest = 3;
    constexpr std::size_t longest = 32;
    const std::string_view whole = word;
    const bool may_be_two = word.size() <= longest && word != "trapdoor" && !rank_of(word);
    for (std::size_t cut = shortest; may_be_two && cut + shortest <= word.size(); ++cut) {
        if (rank_of(whole.substr(0, cut)) && rank_of(whole.substr(cut))) {
            words.insert(words.end(), {word.substr(0, cut), word.substr(cut)});
            return;
        }
    }
    words.push_back(word);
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

bool has_denial(const std::vector<std::string>& words) {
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

/// The first vocabulary that the words have, each alone or two in a row.
std::size_t best_rank(const std::vector<std::string>& words) {
    const bool is_one_word = std::ranges::count_if(words, [](const std::string& word) {
                                 return rank_of(word) != filler;
                             }) == 1;
    std::size_t best = filler;
    for (std::size_t index = 0; index < words.size(); ++index) {
        for (const std::string& word :
             {words[index], index > 0 ? words[index - 1] + words[index] : ""}) {
            const std::size_t rank = rank_of(word).value_or(filler);
            if (rank < best && (is_one_word || vocabularies[rank].weight != Weight::alone)) {
                best = rank;
            }
        }
    }
    return best;
}

/// In English the last word says what a thing is, and the others only describe it.
Meaning by_last_word(Meaning meaning, const std::vector<std::string>& words) {
    const auto ends_in = [&](std::string_view any) { return has_any({words.back()}, any); };
    const bool is_place = meaning == Meaning::coin || meaning == Meaning::spawn;
    if (words.size() > 1 && meaning != Meaning::label && ends_in(ornament_words)) {
        return Meaning::scenery;
    }
    if (meaning != Meaning::scenery && ends_in("key")) {
        return Meaning::key;
    }
    const bool is_still_floor = meaning == Meaning::platform && has_any(words, collision_words) &&
                                !has_any(words, motion_words);
    return is_still_floor || (is_place && (ends_in(collision_words) || ends_in("block brick wall")))
               ? Meaning::solid
               : meaning;
}

/// "No damage" and "solid (no climb)" do not say what they deny.
std::vector<std::string> without_denied(const std::vector<std::string>& words) {
    std::vector<std::string> kept;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (has_any({words[index]}, "no non not") && index + 1 < words.size()) {
            ++index;
        } else {
            kept.push_back(words[index]);
        }
    }
    return kept;
}

/// A secret exit is an exit, and the collision of a boss's arena collides.
std::vector<std::string> without_setting(std::vector<std::string> words) {
    const std::size_t last = words.empty() ? filler : best_rank({words.back()});
    const Meaning meaning = last < filler ? vocabularies[last].meaning : Meaning::scenery;
    if (meaning == Meaning::deadly || meaning == Meaning::exit ||
        (meaning == Meaning::solid && vocabularies[last].weight == Weight::firm)) {
        std::erase_if(words, [&](const std::string& word) {
            return has_any({word},
                           meaning == Meaning::deadly ? "secret boss enemy" : "secret boss");
        });
    }
    return words;
}

/// Whether the rest of a name pulls against the meaning that was taken from it.
bool is_in_two_minds(Meaning meaning, const std::vector<std::string>& words) {
    const auto is_rival = [&](const std::string& word) {
        const std::size_t rank = best_rank({word});
        if (rank == filler || vocabularies[rank].meaning == meaning) {
            return false;
        }
        const Vocabulary& other = vocabularies[rank];
        return meaning == Meaning::scenery
                   ? other.meaning == Meaning::deadly && has_any(words, "back behind secret")
                   : has_any(words, "and");
    };
    const bool is_made_of_something = (meaning == Meaning::deadly || meaning == Meaning::spring) &&
                                      has_any({words.back()}, material_words);
    const bool is_a_season = has_word(words, "spring") && has_any({words.back()}, structure_words);
    return is_made_of_something || is_a_season || std::ranges::any_of(words, is_rival);
}

/// `SlimeStart` and `player_blocker` are not where the hero starts.
bool is_all_about_spawning(const std::vector<std::string>& words) {
    return std::ranges::all_of(words, [](const std::string& word) {
        return word.size() <= 2 || rank_of(word) == filler || has_any({word}, spawn_words) ||
               has_any({word}, "spawn spawner entrance entry initial first main one level game "
                               "default character starting location marker place");
    });
}

/// Only objects move or speak, and a few words mean something else on tiles.
std::optional<Guess> for_kind(Guess guess, SubjectKind kind) {
    if (kind == SubjectKind::objects) {
        return guess;
    }
    if (guess.meaning == Meaning::platform) {
        const bool is_layer = kind == SubjectKind::layer;
        return Guess{is_layer ? Meaning::solid : Meaning::one_way, guess.reason, false, false,
                     !is_layer};
    }
    const bool is_far_fetched =
        guess.meaning == Meaning::label || (guess.meaning == Meaning::exit && !guess.is_firm);
    return is_far_fetched ? std::nullopt : std::optional(guess);
}

} // namespace

std::vector<std::string> words_of(std::string_view name) {
    std::vector<std::string> written;
    for (std::size_t at = 0; at < name.size(); ++at) {
        if (!is_letter(name[at])) {
            continue;
        }
        const bool ends_capitals =
            at + 1 < name.size() && is_letter(name[at + 1]) && !is_capital(name[at + 1]);
        const bool goes_on = at > 1 && name[at - 1] == '\'' && is_letter(name[at - 2]);
        if (at == 0 || (!is_letter(name[at - 1]) && !goes_on) ||
            (is_capital(name[at]) && (!is_capital(name[at - 1]) || ends_capitals))) {
            written.emplace_back();
        }
        written.back() += lowercase(name.substr(at, 1));
    }
    std::vector<std::string> words;
    for (const std::string& word : written) {
        add_word(word, words);
    }
    return words;
}

bool mentions(std::string_view name, std::string_view words) {
    return !name.empty() && has_any(words_of(name), words);
}

bool denies_collision(std::string_view name) {
    return has_denial(words_of(name));
}

std::optional<Guess> guess_from_name(std::string_view name, SubjectKind kind) {
    const std::vector<std::string> written = words_of(name);
    if (has_denial(written)) {
        return Guess{Meaning::scenery, "its name"};
    }
    const std::vector<std::string> said = without_denied(written);
    const std::vector<std::string> words = without_setting(said);
    const std::size_t rank = best_rank(words);
    if (rank == filler) {
        return std::nullopt;
    }
    if (kind == SubjectKind::layer && words == std::vector<std::string>{"ice"}) {
        return Guess{Meaning::ice, "its name", true, false, true};
    }
    const Vocabulary& found = vocabularies[rank];
    const Meaning meaning = by_last_word(found.meaning, words);
    Weight weight = meaning == found.meaning ? found.weight : Weight::firm;
    if (meaning == Meaning::spawn && !is_all_about_spawning(words)) {
        weight = Weight::doubtful;
    }
    // An import knows nothing of what an enemy does, so verdicts have to say that they ignore it.
    if (meaning == Meaning::scenery && kind == SubjectKind::objects &&
        has_any(words, "enemy enemies mob monster boss")) {
        weight = Weight::doubtful;
    }
    const bool is_weak_block = meaning == Meaning::solid && !has_any(words, collision_words);
    return for_kind(
        {meaning, "its name", weight == Weight::firm && !is_weak_block, false,
         weight >= Weight::doubtful || words != said || is_in_two_minds(meaning, words)},
        kind);
}

} // namespace ghostline
