#include "sprites/characters.h"

#include "base/text.h"

namespace ghostline {
namespace {

/// These qualify a pose, and are no part of whose it is.
constexpr std::string_view pose_qualifiers =
    "double air take heavy ground up down left right side start mid end in out to a b";

struct NamedPose {
    /// The names of whoever it is a pose of.
    std::vector<std::string> owner;
    std::optional<Slot> slot;
    /// Of two for one slot, the lower is taken.
    int cost = 0;
    bool flies = false;
};

bool is_about_a_pose(const std::string& word) {
    const ArtName name(word);
    return name.says(pose_qualifiers) ||
           std::ranges::any_of(pose_words(),
                               [&](const PoseWords& pose) { return name.says(pose.words); });
}

/// The pose is in its last name or, as in `run/hero_1.png`, in the one before.
NamedPose pose_of(const FoundAnimation& animation) {
    constexpr int cost_of_no_name = 100;
    const std::vector<std::string>& names = animation.names;
    for (std::size_t back = 1;
         back <= std::min<std::size_t>(names.size(), animation.clip.tag.empty() ? 2 : 1); ++back) {
        const ArtName name(names[names.size() - back]);
        const auto pose = std::ranges::find_if(
            pose_words(), [&](const PoseWords& each) { return name.says(each.words); });
        if (pose == pose_words().end()) {
            continue;
        }
        NamedPose named{{names.begin(), names.end() - static_cast<std::ptrdiff_t>(back)},
                        pose->slot,
                        10 * static_cast<int>(name.words().size()) + *name.rank_in(pose->words) +
                            (name.says("left") ? 5 : 0),
                        name.says("fly flying")};
        std::vector<std::string> rest = name.words();
        std::erase_if(rest, is_about_a_pose);
        if (!rest.empty()) {
            named.owner.push_back(join(rest, " "));
        }
        return named;
    }
    return {.owner = names, .cost = cost_of_no_name};
}

} // namespace

bool FoundCharacter::says(std::string_view words) const {
    constexpr std::size_t nearest = 3;
    return std::ranges::any_of(std::span(names).last(std::min(names.size(), nearest)),
                               [&](const ArtName& each) { return each.says(words); });
}

std::vector<FoundCharacter> find_characters(const FoundArt& art) {
    std::vector<FoundCharacter> characters;
    std::map<std::vector<std::string>, std::size_t> by_owner;
    std::map<std::pair<std::size_t, Slot>, int> costs;
    for (std::size_t index = 0; index < art.animations.size(); ++index) {
        const NamedPose pose = pose_of(art.animations[index]);
        const auto [entry, is_new] = by_owner.try_emplace(pose.owner, characters.size());
        if (is_new) {
            characters.push_back({pose.owner.empty() ? "" : pose.owner.back(),
                                  {pose.owner.begin(), pose.owner.end()}});
        }
        FoundCharacter& character = characters[entry->second];
        character.animations.push_back(index);
        character.flies = character.flies || pose.flies;
        // With no better name, the first row of a sheet is how it stands.
        const Slot slot = pose.slot.value_or(Slot::hero_idle);
        const auto [cost, is_first] = costs.try_emplace({entry->second, slot}, pose.cost);
        if (is_first || pose.cost < cost->second) {
            cost->second = pose.cost;
            character.poses[slot] = index;
        }
    }
    return characters;
}

std::vector<SpriteMatch> cast_as_hero(const FoundCharacter& character) {
    std::vector<SpriteMatch> matches;
    matches.reserve(character.poses.size());
    for (const auto& [slot, animation] : character.poses) {
        matches.push_back({{slot}, animation});
    }
    return matches;
}

std::vector<SpriteMatch> cast_as_enemy(const FoundCharacter& character, const std::string& enemy) {
    std::vector<SpriteMatch> matches;
    const auto take_first = [&](Slot slot, std::initializer_list<Slot> poses) {
        const auto* pose =
            std::ranges::find_if(poses, [&](Slot each) { return character.poses.contains(each); });
        if (pose != poses.end()) {
            // Those drawn as enemies mostly look left, at a hero who comes from there.
            matches.push_back(
                {{slot, enemy}, character.poses.at(*pose), character.says(enemy_words)});
        }
    };
    take_first(Slot::enemy_idle, {Slot::hero_idle});
    take_first(Slot::enemy_move,
               {Slot::hero_walk, Slot::hero_run, Slot::hero_swim, Slot::hero_jump});
    take_first(Slot::enemy_hurt, {Slot::hero_hurt});
    return matches;
}

} // namespace ghostline
