#include "sprites/art_words.h"

#include "base/text.h"
#include "import/words.h"

namespace ghostline {

ArtName::ArtName(std::string_view name) : words_(words_of(name)) {
    static const std::set<std::string, std::less<>> filler{
        "x",     "px",   "sheet",     "sprite",     "sprites", "spritesheet", "spr",
        "strip", "anim", "animation", "animations", "frame",   "frames",      "loop"};
    std::erase_if(words_, [](const std::string& word) { return filler.contains(word); });
    // "platformPack" is the name of a product, and says nothing of the file.
    const auto pack = std::ranges::find(words_, "pack");
    words_.erase(words_.begin(), pack != words_.end() ? pack + 1 : words_.begin());
    const auto add = [&](const std::string& form) {
        forms_.insert(form);
        forms_.insert(form.substr(0, form.size() - (form.ends_with('s') ? 1 : 0)));
        forms_.insert(form.substr(0, form.size() - (form.ends_with("es") ? 2 : 0)));
    };
    for (std::size_t index = 0; index < words_.size(); ++index) {
        add(words_[index]);
        if (index > 0) {
            add(words_[index - 1] + words_[index]);
        }
    }
}

std::optional<int> ArtName::rank_in(std::string_view list) const {
    for (int rank = 0; !list.empty(); ++rank) {
        const std::string_view word = list.substr(0, list.find(' '));
        if (forms_.contains(word)) {
            return rank;
        }
        list.remove_prefix(std::min(list.size(), word.size() + 1));
    }
    return std::nullopt;
}

std::span<const PoseWords> pose_words() {
    using enum Slot;
    static constexpr auto poses = std::to_array<PoseWords>({
        {hero_double_jump, "doublejump airjump djump somersault"},
        {hero_wall_slide, "wallslide wallgrab wallcling walljump wall cling"},
        {hero_hammer, "hammer heavyattack smash"},
        {hero_slash, "attack attacking slash swing melee punch strike atk"},
        {hero_death, "death die dead dying died defeat ko"},
        {hero_hurt, "hurt hit takehit damage damaged knockback"},
        {hero_slam, "slam groundpound stomp"},
        {hero_fall, "fall falling jumpdown descend"},
        {hero_jump, "jump jumping jumpup rise"},
        {hero_dash, "dash dashing"},
        {hero_slide, "slide sliding"},
        {hero_roll, "roll rolling dodge"},
        {hero_spin, "spin spinning"},
        {hero_leap, "leap dive"},
        {hero_climb, "climb climbing ladder"},
        {hero_swim, "swim swimming"},
        {hero_charged, "charged"},
        {hero_charge, "charge charging crouch crouching duck"},
        {hero_run, "run running sprint"},
        {hero_walk, "walk walking move moving fly flying"},
        {hero_idle, "idle stand standing still default"},
    });
    return poses;
}

std::span<const ThingWords> thing_words() {
    using enum Slot;
    constexpr std::string_view lit = "on lit active activated flagidle";
    constexpr std::string_view platforms = "platform ledge plank bridge";
    constexpr std::string_view exits = "exit goal finish end door portal flag";
    constexpr std::string_view springs =
        "spring trampoline jumppad bouncer bounce jumper springboard";
    constexpr std::string_view switches = "switch lever button";
    constexpr std::string_view hearts = "heart life health";
    static constexpr auto things = std::to_array<ThingWords>({
        {ship, "playership spaceship ship"},
        {coin, "coin gold fruit cherry apple gem diamond collectible collectable",
         "gold idle spin"},
        {spikes, "spike floorspike thorn spiky", "idle"},
        {laser, "laser beam lightning saw", "on"},
        {one_way_platform, platforms, "on"},
        {solid_platform, "block platform crate box", "idle"},
        {reactive_one_way_platform, "fallingplatform", "on"},
        {exit, exits, "open idle"},
        {exit_closed, exits, "closed shut locked", true},
        {checkpoint, "checkpoint savepoint flag", "off noflag inactive"},
        {checkpoint_lit, "checkpoint savepoint flag", lit, true},
        {spring, springs, "idle"},
        {spring_throwing, springs, "jump up out active", true},
        {key, "key", "gold yellow idle"},
        {lock, "lock lockedblock chest", "gold yellow idle"},
        {refill, "refill crystal orb gem diamond fruit"},
        {upgrade, "upgrade powerup potion star gem fruit"},
        {wind, "wind gust"},
        {teleporter, "teleporter teleport portal warp"},
        {switch_off, switches, "off left"},
        {switch_on, switches, "on pressed right", true},
        {breakable, "breakable crate box barrel brick", "idle"},
        {swap_block, "switchblock toggleblock block box", "idle"},
        {gate, "gate bars fence chain"},
        {padlock, "padlock lock"},
        {turret, "turret cannon", "idle"},
        {orb_bullet, "bullet projectile cannonball pearl shot ball"},
        {needle_bullet, "missile dart"},
        {flame_bullet, "fireball"},
        {health_pickup, "health heart potion fruit", "idle full red"},
        {mana_pickup, "mana potion fruit", "blue"},
        {energy_pickup, "energy battery fruit"},
        {gem_pickup, "gem diamond jewel crystal fruit"},
        {power_pickup, "powerup star fruit"},
        {aim_arrow, "crosshair pointer arrow", "idle"},
        {slash, "slash swoosh"},
        {shield, "shield"},
        {dust, "dust smoke puff particle", "particle"},
        {sparkle, "sparkle collected shine glitter twinkle", "collected"},
        {spark, "spark impact"},
        {chip, "debris"},
        {blast, "explosion explode blast boom disappearing desappearing"},
        {heart, hearts, "full hud ui"},
        {lost_heart, hearts, "empty lost", true},
        {hud_panel, "panel dialogue dialog textbox"},
    });
    return things;
}

} // namespace ghostline
