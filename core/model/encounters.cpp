#include "model/encounters.h"

#include "base/text.h"
#include "model/references.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

Mention saying(Mention mention, std::string_view fault) {
    mention.text = fmt::format("{} {}", mention.text, fault);
    return mention;
}

std::vector<Mention> broken_references(const Project& project, const References& references) {
    std::vector<Mention> faults;
    for (const Reference& reference : references) {
        const bool exists = reference.is_weapon
                                ? find_weapon(project, {reference.target}) != nullptr
                                : find_enemy(project, {reference.target}) != nullptr;
        const std::string_view noun = reference.is_weapon ? "weapon" : "enemy";
        if (reference.target && !exists) {
            add_once(faults, saying(reference.from, fmt::format("names a deleted {}", noun)));
        } else if (!reference.target && reference.is_required) {
            add_once(faults, saying(reference.from, fmt::format("names no {}", noun)));
        }
    }
    return faults;
}

bool refers_to_itself(const Weapon& weapon, const References& references) {
    std::vector<Id> named;
    for (const Reference& reference : references) {
        if (reference.from.where.definition == weapon.id) {
            named.push_back(reference.target);
        }
    }
    return reached_from(std::move(named), references).contains(weapon.id);
}

template <class Visit>
void for_each_emitter(const Emitter& emitter, const Visit& visit) {
    visit(emitter);
    for (const Emitter& child : emitter.children) {
        for_each_emitter(child, visit);
    }
}

/// It stops counting once it is past the limit.
void count_parts(const Project& project, const WeaponNode& root, int& parts) {
    for_each_node(root, [&](const WeaponNode& node) {
        if (node.kind == NodeKind::emitter) {
            for_each_emitter(node.emitter, [&](const Emitter&) { ++parts; });
        } else if (++parts <= limits::weapon_parts && node.kind == NodeKind::weapon) {
            if (const Weapon* named = find_weapon(project, node.weapon)) {
                count_parts(project, named->root, parts);
            }
        }
    });
}

void add_faults_of(const Project& project, const Weapon& weapon, const References& references,
                   std::vector<Mention>& faults) {
    int parts = 0;
    count_parts(project, weapon.root, parts);
    if (refers_to_itself(weapon, references)) {
        faults.push_back(saying(mention_of(weapon), "refers to itself"));
    } else if (parts > limits::weapon_parts) {
        faults.push_back(saying(mention_of(weapon),
                                fmt::format("has more than {} parts", limits::weapon_parts)));
    }
    for_each_node(weapon.root, [&](const WeaponNode& node) {
        const std::int64_t bullets = most_bullets(node.emitter);
        if (node.kind == NodeKind::emitter && bullets > limits::bullets) {
            add_once(faults,
                     saying(mention_of(weapon),
                            fmt::format("has an emitter with up to {} bullets in the air, past "
                                        "the limit of {}",
                                        bullets, limits::bullets)));
        }
    });
}

template <class Visit>
void for_each_death(const EnemyType& type, const Visit& visit) {
    visit(type.death);
    for (const EnemyRule& rule : type.rules) {
        if (rule.swaps == Behaviour::death) {
            visit(rule.death);
        }
    }
}

bool gives_energy(const Project& project, const EnemyType& type, const References& references) {
    bool gives = false;
    for_each_death(type, [&](const Death& death) {
        gives = gives || (death.kind == DeathKind::drop && death.drops == PickupKind::energy);
    });
    const auto note = [&](const WeaponNode& node) {
        for_each_emitter(node.emitter, [&](const Emitter& emitter) {
            gives = gives || (node.kind == NodeKind::emitter && emitter.energy > 0);
        });
    };
    for (const Id id : reached_from({type.id}, references)) {
        if (const Weapon* weapon = find_weapon(project, {id})) {
            for_each_node(weapon->root, note);
        }
    }
    return gives;
}

/// A hero with no energy left could never be rid of these.
void add_energy_faults(const Project& project, const Area& area, std::vector<Mention>& faults) {
    const References references = references_in_definitions(project);
    const auto judge = [&](Ref<EnemyType> named, const Mention& where) {
        const EnemyType* type = find_enemy(project, named);
        if (type != nullptr && !gives_energy(project, *type, references)) {
            add_once(faults, {where.where, fmt::format("{}: {} neither gives energy nor leaves",
                                                       where.text, in_quotes(type->name))});
        }
    };
    for (const Entity& entity : *area.entities) {
        if (const auto* enemy = std::get_if<Enemy>(&entity.kind)) {
            judge(enemy->type, mention_of(area, entity));
        }
    }
    for (std::size_t index = 0; index < area.waves.size(); ++index) {
        for (const Squad& squad : area.waves[index].squads) {
            if (area.waves[index].kind == WaveKind::enemies &&
                squad.afterwards != Afterwards::leave) {
                judge(squad.type, mention_of(area, index));
            }
        }
    }
}

/// One that walks may still fall out of the area.
bool can_die(const EnemyType& type) {
    const auto lets_blows_in = [](const EnemyRule& rule) {
        return rule.swaps == Behaviour::damage_taken && rule.armour != Armour::invulnerable;
    };
    return !type.flies || type.armour != Armour::invulnerable ||
           std::ranges::any_of(type.rules, lets_blows_in);
}

/// Each signal that can be sent, and the first wave in which it can.
std::map<std::string, std::size_t> signals_sent(const Project& project, const Area& area,
                                                const References& references) {
    std::map<std::string, std::size_t> sent;
    for (const Entity& entity : *area.entities) {
        if (const auto* lever = std::get_if<Lever>(&entity.kind)) {
            sent.emplace(lever->signal, 0);
        }
    }
    for (const Reference& reference : references) {
        if (const EnemyType* type = find_enemy(project, {reference.target});
            type != nullptr && can_die(*type)) {
            for_each_death(*type, [&](const Death& death) {
                sent.emplace(death.signal, reference.from.where.wave.value_or(0));
            });
        }
    }
    sent.erase("");
    return sent;
}

void add_signal_faults(const Area& area, const std::map<std::string, std::size_t>& sent,
                       std::vector<Mention>& faults) {
    const auto unsent = [&](const std::string& signal) {
        return fmt::format("waits for the signal {}, which {} sends", in_quotes(signal),
                           sent.contains(signal) ? "only a later wave" : "nothing");
    };
    for (const Entity& entity : *area.entities) {
        const Lock* lock = lock_of(entity);
        if (lock != nullptr && lock->until == Until::signal && !sent.contains(lock->signal)) {
            faults.push_back(saying(mention_of(area, entity), unsent(lock->signal)));
        }
    }
    for (std::size_t index = 0; index < area.waves.size(); ++index) {
        const Wave& wave = area.waves[index];
        if (wave.advances_on(Advance::signal) &&
            (!sent.contains(wave.signal) || sent.at(wave.signal) > index)) {
            faults.push_back(saying(mention_of(area, index), unsent(wave.signal)));
        }
    }
}

void add_endless_waves(const Project& project, const Area& area, std::vector<Mention>& faults) {
    for (std::size_t index = 0; index < area.waves.size(); ++index) {
        const Wave& wave = area.waves[index];
        for (const Squad& squad : wave.squads) {
            const EnemyType* type = find_enemy(project, squad.type);
            if (wave.advances_on(Advance::kills) && wave.kills == 0 && type != nullptr &&
                !can_die(*type) && squad.afterwards != Afterwards::leave) {
                add_once(faults, saying(mention_of(area, index),
                                        fmt::format("never ends, as {} neither dies nor leaves",
                                                    in_quotes(type->name))));
            }
        }
    }
}

/// The most volleys that are fired within `ticks`.
std::int64_t volleys_within(const Emitter& emitter, int ticks) {
    const auto unbroken = [&](double time) {
        return static_cast<std::int64_t>(std::ceil(time * emitter.rate / ticks_per_second));
    };
    if (emitter.magazine == 0) {
        return unbroken(ticks);
    }
    const double cycle = emitter.magazine * ticks_per_second / emitter.rate + emitter.reload;
    const double cycles = std::floor(ticks / cycle);
    return static_cast<std::int64_t>(cycles) * emitter.magazine +
           std::min<std::int64_t>(emitter.magazine, unbroken(ticks - cycles * cycle));
}

} // namespace

std::vector<Mention> definition_faults(const Project& project) {
    const References references = references_in_definitions(project);
    std::vector<Mention> faults = broken_references(project, references);
    for (const Shared<Weapon>& weapon : project.weapons) {
        add_faults_of(project, *weapon, references, faults);
    }
    for (const Shared<EnemyType>& type : project.enemies) {
        if (std::ssize(type->rules) > limits::enemy_rules) {
            faults.push_back(saying(mention_of(*type),
                                    fmt::format("has more than {} rules", limits::enemy_rules)));
        }
    }
    return faults;
}

std::vector<Mention> encounter_faults(const Project& project, const Area& area) {
    const References references = references_in(area);
    std::vector<Mention> faults = broken_references(project, references);
    add_signal_faults(area, signals_sent(project, area, references), faults);
    add_endless_waves(project, area, faults);
    if (flies(area.settings.moveset)) {
        add_energy_faults(project, area, faults);
    }
    return faults;
}

std::vector<Mention> faults_met_in(const Project& project, const Area& area) {
    const std::set<Id> used = definitions_used_in(project, area);
    std::vector<Mention> faults = encounter_faults(project, area);
    std::ranges::copy_if(
        definition_faults(project), std::back_inserter(faults),
        [&](const Mention& fault) { return used.contains(fault.where.definition); });
    return faults;
}

std::int64_t most_bullets(const Emitter& emitter) {
    std::int64_t bullets = 0;
    for_each_emitter(emitter, [&](const Emitter& each) {
        bullets += each.count * volleys_within(emitter, each.lifetime);
    });
    return bullets;
}

const EnemyType* find_enemy(const Project& project, Ref<EnemyType> type) {
    return find_record(project.enemies, type.id);
}

const Weapon* find_weapon(const Project& project, Ref<Weapon> weapon) {
    return find_record(project.weapons, weapon.id);
}

} // namespace ghostline
