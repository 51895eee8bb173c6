#include "sprites/matching.h"

#include "model/clip_frames.h"
#include "sprites/characters.h"

namespace ghostline {
namespace {

bool is_a_thing(const FoundCharacter& character) {
    return !character.names.empty() &&
           std::ranges::any_of(thing_words(), [&](const ThingWords& thing) {
               return character.names.back().says(thing.words);
           });
}

bool gets_about(const FoundCharacter& character) {
    return character.poses.contains(Slot::hero_run) || character.poses.contains(Slot::hero_walk);
}

/// What is not a character, such as a trampoline with an idle and a jump, is left out.
std::vector<FoundCharacter> living_characters(const FoundArt& art) {
    std::vector<FoundCharacter> all = find_characters(art);
    const bool is_alone = all.size() == 1;
    std::erase_if(all, [&](const FoundCharacter& each) {
        if (gets_about(each) && each.poses.size() >= 3) {
            return false;
        }
        const bool has_a_pose =
            each.poses.size() > 1 || !each.poses.contains(Slot::hero_idle) ||
            ArtName(art.animations[each.animations.front()].names.back()).says("idle");
        const bool is_named_hero = !each.names.empty() && each.names.back().says(hero_words);
        return is_a_thing(each) || each.says(interface_words) || each.says(scenery_words) ||
               !(is_named_hero || each.says(enemy_words) ||
                 (has_a_pose && (is_alone || gets_about(each))));
    });
    const auto likelihood = [](const FoundCharacter& each) {
        return std::pair(!each.says(enemy_words),
                         std::ssize(each.poses) + (each.says(hero_words) ? 3 : 0));
    };
    std::ranges::stable_sort(all, std::greater(), likelihood);
    // Beside a hero with poses, one picture called "player" is only an icon.
    if (!all.empty() && all.front().poses.size() > 1) {
        std::erase_if(all, [](const FoundCharacter& each) {
            return each.poses.size() == 1 && !each.says(enemy_words);
        });
    }
    return all;
}

int height_of(const FoundArt& art, const FoundCharacter& character) {
    const ClipFrame first =
        ClipFrames(art.images, art.animations[character.poses.begin()->second].clip).at(0);
    return visible_part(*first.picture, first.source).height;
}

/// By its name, and else one that moves as it does and is as tall. None is used twice while others
/// are left.
void cast_enemies(const Project& project, const FoundArt& art,
                  const std::vector<const FoundCharacter*>& cast,
                  std::vector<SpriteMatch>& matches) {
    std::map<const FoundCharacter*, int> uses;
    for (const Shared<EnemyType>& enemy : project.enemies) {
        const ArtName enemy_name(enemy->name);
        const auto fitness = [&](const FoundCharacter* each) {
            const bool is_namesake =
                std::ranges::any_of(enemy_name.words(), [&](const std::string& word) {
                    return !each->names.empty() && each->names.back().says(word);
                });
            const bool flies = each->flies || each->says(flier_words);
            return std::tuple(is_namesake, each->poses.size() > 1, -uses[each],
                              each->says(enemy_words), flies == enemy->flies,
                              -std::abs(height_of(art, *each) - enemy->size.height));
        };
        if (const auto best = std::ranges::max_element(cast, {}, fitness); best != cast.end()) {
            ++uses[*best];
            std::ranges::copy(cast_as_enemy(**best, to_string(enemy->id)),
                              std::back_inserter(matches));
        }
    }
}

/// Above 0 if it will do. The thing may be named by the file or by one of two folders above it.
int fitness_for(const ThingWords& thing, const std::vector<ArtName>& names) {
    constexpr std::size_t furthest_name = 3;
    int best = 0;
    for (std::size_t back = 1; back <= std::min(names.size(), furthest_name); ++back) {
        const ArtName& name = names[names.size() - back];
        if (const std::optional<int> rank = name.rank_in(thing.words)) {
            const int other_words = static_cast<int>(name.words().size()) - 1;
            best = std::max(best, 100 - 7 * *rank - 4 * static_cast<int>(back) - 5 * other_words -
                                      (back == furthest_name ? 25 : 0));
        }
    }
    const std::optional<int> state = names.back().rank_in(thing.states);
    const bool is_for_menus =
        names.size() > 1 &&
        std::ranges::any_of(std::span(names).subspan(1),
                            [](const ArtName& name) { return name.says(interface_words); });
    if (is_for_menus && thing.slot < Slot::health_pickup) {
        return 0;
    }
    if (best == 0 || (thing.needs_state && !state)) {
        return 0;
    }
    if (state) {
        return best + 8 - *state;
    }
    return names.back().says(event_words) && !names.back().says(thing.words) ? 0 : best;
}

class ThingMatcher {
public:
    ThingMatcher(const FoundArt& art, const std::vector<FoundCharacter>& characters) : art_(art) {
        // All the tags of a character's file are that character.
        std::set<ProjectPath> of_characters;
        for (const FoundCharacter& character : characters) {
            for (const std::size_t index : character.animations) {
                of_characters.insert(art.animations[index].clip.images.front());
            }
        }
        for (std::size_t index = 0; index < art.animations.size(); ++index) {
            const std::vector<std::string>& names = art.animations[index].names;
            Candidate candidate{index, {names.begin(), names.end()}};
            const auto is_scenery = [](const ArtName& name) { return name.says(scenery_words); };
            const auto near =
                std::span(candidate.names).last(std::min<std::size_t>(names.size(), 2));
            if (!of_characters.contains(art.animations[index].clip.images.front()) &&
                !names.empty() && std::ranges::none_of(near, is_scenery)) {
                candidates_.push_back(std::move(candidate));
            }
        }
    }

    /// Two things that look alike would mislead the player, so one that is taken counts for less.
    std::optional<std::size_t> take(const ThingWords& thing) {
        constexpr int cost_of_sharing = 45;
        const bool may_share = thing.slot == Slot::heart || thing.slot == Slot::padlock;
        return take_best([&](const Candidate& each) {
            const int fitness = is_font(each) ? 0 : fitness_for(thing, each.names);
            return fitness > 0 && each.is_taken && !may_share
                       ? std::max(1, fitness - cost_of_sharing)
                       : fitness;
        });
    }

    /// White letters can be painted any colour.
    std::optional<std::size_t> take_font() {
        return take_best([&](const Candidate& each) {
            const bool is_sheet = each.names.back().says(font_words) &&
                                  !art_.animations[each.animation].clip.frame.empty();
            const int plainness =
                std::max(0, 9 - static_cast<int>(each.names.back().words().size()));
            return is_font(each) ? 10 + plainness
                   : is_sheet    ? (each.names.back().says("white") ? 2 : 1)
                                 : 0;
        });
    }

private:
    struct Candidate {
        std::size_t animation = 0;
        std::vector<ArtName> names;
        bool is_taken = false;
    };

    bool is_font(const Candidate& each) const {
        return art_.images.at(art_.animations[each.animation].clip.images.front())->is_font;
    }

    std::optional<std::size_t> take_best(const std::function<int(const Candidate&)>& fitness_of) {
        Candidate* best = nullptr;
        int best_fitness = 0;
        for (Candidate& each : candidates_) {
            if (const int fitness = fitness_of(each); fitness > best_fitness) {
                best = &each;
                best_fitness = fitness;
            }
        }
        if (best == nullptr) {
            return std::nullopt;
        }
        best->is_taken = true;
        return best->animation;
    }

    const FoundArt& art_;
    std::vector<Candidate> candidates_;
};

void match_things(const Project& project, ThingMatcher matcher, std::vector<SpriteMatch>& matches) {
    const auto add = [&](SlotKey key, std::optional<std::size_t> animation) {
        if (animation) {
            matches.push_back({std::move(key), *animation});
        }
    };
    for (const Shared<EntityType>& type : project.entity_types) {
        const ArtName name(type->name);
        if (!type->art && !name.words().empty()) {
            add({Slot::custom, to_string(type->id)},
                matcher.take({Slot::custom, name.words().back(), "on idle"}));
        }
    }
    const bool has_ship = std::ranges::any_of(
        project.areas, [](const Shared<Area>& area) { return flies(area->settings.moveset); });
    for (const ThingWords& thing : thing_words()) {
        add({thing.slot},
            thing.slot != Slot::ship || has_ship ? matcher.take(thing) : std::nullopt);
    }
    add({Slot::font}, matcher.take_font());
}

} // namespace

SpriteProposal propose_sprites(const Project& project, const FoundArt& art, std::size_t hero) {
    const std::vector<FoundCharacter> characters = living_characters(art);
    SpriteProposal proposal;
    std::vector<const FoundCharacter*> others;
    for (std::size_t index = 0; index < characters.size(); ++index) {
        const FoundCharacter& character = characters[index];
        const bool may_be_hero = !character.says(enemy_words);
        if (may_be_hero) {
            proposal.characters.push_back(character.name);
        }
        if (may_be_hero && index == hero) {
            proposal.matches = cast_as_hero(character);
        } else if (!may_be_hero || character.poses.size() > 1) {
            others.push_back(&character);
        }
    }
    cast_enemies(project, art, others, proposal.matches);
    match_things(project, {art, characters}, proposal.matches);
    return proposal;
}

std::vector<SpriteMatch> matches_for_slot(const FoundArt& art, const SlotKey& chosen) {
    const std::vector<FoundCharacter> characters = find_characters(art);
    if (characters.empty()) {
        return {};
    }
    const auto count_poses = [](const FoundCharacter& each) { return each.poses.size(); };
    const FoundCharacter& fullest = *std::ranges::max_element(characters, {}, count_poses);
    const bool is_one_character = std::ranges::count_if(characters, gets_about) <= 1 &&
                                  living_characters(art).size() <= 1 &&
                                  2 * fullest.animations.size() > art.animations.size();
    const bool is_unnamed = art.animations.size() == 1 && fullest.poses.contains(Slot::hero_idle) &&
                            !ArtName(art.animations.front().names.back()).says("idle");
    const bool has_poses = is_hero_slot(chosen.slot) || is_enemy_slot(chosen.slot);
    if (has_poses && is_a_thing(fullest) && !gets_about(fullest)) {
        return {};
    }
    if (has_poses && is_one_character && !is_unnamed) {
        return is_hero_slot(chosen.slot) ? cast_as_hero(fullest)
                                         : cast_as_enemy(fullest, chosen.of);
    }
    return art.animations.size() == 1 ? std::vector<SpriteMatch>{{chosen, 0}}
                                      : std::vector<SpriteMatch>{};
}

} // namespace ghostline
