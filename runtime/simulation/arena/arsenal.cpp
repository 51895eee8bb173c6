#include "arena/arsenal.h"

#include "model/encounters.h"

namespace ghostline {
namespace {

std::int64_t turn_to_first_bullet(const Emitter& emitter) {
    const std::int64_t spread = to_turns(emitter.spread);
    switch (emitter.centring) {
    case Centring::fan:
        return -spread * (emitter.count - 1) / 2;
    case Centring::middle_bullet:
        return -spread * ((emitter.count - 1) / 2);
    case Centring::first_bullet:
        break;
    }
    return 0;
}

Muzzle compile_muzzle(const Emitter& emitter, const Muzzle* parent) {
    const int rate = std::max(1, rounded(emitter.rate * 1000));
    Muzzle muzzle{
        .aim = emitter.aim,
        .angle = static_cast<Turn>(to_turns(emitter.angle)),
        .spin = static_cast<Turn>(to_turns(emitter.spin / ticks_per_second)),
        .count = emitter.count,
        .first = static_cast<Turn>(turn_to_first_bullet(emitter)),
        .spread = static_cast<Turn>(to_turns(emitter.spread)),
        .speed = to_speed(emitter.speed),
        .rate = rate,
        .magazine = emitter.magazine,
        .cycle =
            static_cast<int>((emitter.magazine * rate_ticks + rate - 1) / rate) + emitter.reload,
        .delay = emitter.delay,
        .offset = emitter.offset,
    };
    if (parent != nullptr) {
        muzzle.rate = parent->rate;
        muzzle.magazine = parent->magazine;
        muzzle.cycle = parent->cycle;
        muzzle.delay += parent->delay;
    }
    return muzzle;
}

class WeaponCompiler {
public:
    WeaponCompiler(Arsenal& arsenal, const Project& project)
        : arsenal_(arsenal), project_(project) {}

    CompiledWeapon compile(const Weapon& weapon) && {
        open_.push_back(weapon.id);
        add_node(weapon.root);
        return std::move(weapon_);
    }

private:
    bool has_room() const { return std::ssize(weapon_.parts) < limits::weapon_parts; }

    std::uint32_t add_part(WeaponPart part) {
        weapon_.parts.push_back(std::move(part));
        return static_cast<std::uint32_t>(weapon_.parts.size() - 1);
    }

    void adopt(std::uint32_t parent, std::uint32_t child) {
        weapon_.parts[parent].children.push_back(child);
    }

    std::uint32_t add_emitter(const Emitter& emitter, const Muzzle* parent) {
        Muzzle muzzle = compile_muzzle(emitter, parent);
        muzzle.style = static_cast<std::uint32_t>(arsenal_.styles.size());
        arsenal_.styles.push_back({emitter.look, emitter.color, to_share(emitter.radius),
                                   to_share(emitter.radius * emitter.end_scale),
                                   std::max(emitter.lifetime, 1), emitter.damage,
                                   to_share(emitter.energy)});
        const std::uint32_t index = add_part({.kind = NodeKind::emitter, .muzzle = muzzle});
        for (const Emitter& child : emitter.children) {
            if (has_room()) {
                adopt(index, add_emitter(child, &muzzle));
            }
        }
        return index;
    }

    std::uint32_t add_reference(Ref<Weapon> named) {
        const std::uint32_t index = add_part({});
        const Weapon* weapon = find_weapon(project_, named);
        if (weapon != nullptr && has_room() && std::ranges::count(open_, named.id) == 0) {
            open_.push_back(named.id);
            adopt(index, add_node(weapon->root));
            open_.pop_back();
        }
        return index;
    }

    std::uint32_t add_group(const WeaponNode& node) {
        const std::uint32_t index = add_part({.kind = node.kind});
        for (const WeaponNode& child : node.children) {
            if (!has_room()) {
                break;
            }
            adopt(index, add_node(child));
            if (node.kind == NodeKind::by_health) {
                weapon_.phases.push_back(to_share(child.health));
            }
        }
        return index;
    }

    std::uint32_t add_node(const WeaponNode& node) {
        std::uint32_t index = 0;
        if (node.is_group()) {
            index = add_group(node);
        } else if (node.kind == NodeKind::emitter) {
            index = add_emitter(node.emitter, nullptr);
        } else {
            index = add_reference(node.weapon);
        }
        weapon_.parts[index].time = std::max(node.time, 1);
        weapon_.parts[index].health = to_share(node.health);
        return index;
    }

    Arsenal& arsenal_;
    const Project& project_;
    CompiledWeapon weapon_;
    /// The weapons that are being followed, which must not be entered again.
    std::vector<Id> open_;
};

} // namespace

int add_weapon(Arsenal& arsenal, const Project& project, const Weapon& weapon) {
    arsenal.weapons.push_back(WeaponCompiler(arsenal, project).compile(weapon));
    return static_cast<int>(arsenal.weapons.size()) - 1;
}

} // namespace ghostline
