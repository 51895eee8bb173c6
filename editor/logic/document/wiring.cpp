#include "document/wiring.h"

#include "devices/kinds.h"
#include "document/entity_types.h"

#include <set>

namespace ghostline {
namespace {

struct WireEnd {
    Id entity;
    Vec2 at;
};

/// By name, each list in order of id.
using WireEnds = std::map<std::string, std::vector<WireEnd>>;

struct Circuit {
    WireEnds switches;
    WireEnds listeners;
    WireEnds teleporters;
    std::set<Id> receivers;
};

Circuit circuit_of(const Project& project, const Area& area) {
    Circuit circuit;
    for_each_actor(project, area, [&](const Entity& actor, const Box& box) {
        const WireEnd end{actor.id, to_pixels(box.centre())};
        if (const auto* lever = std::get_if<Lever>(&actor.kind)) {
            circuit.switches[lever->signal].push_back(end);
        } else if (const auto* teleporter = std::get_if<Teleporter>(&actor.kind)) {
            circuit.teleporters[teleporter->pair].push_back(end);
            if (!teleporter->sends) {
                circuit.receivers.insert(actor.id);
            }
        } else if (const std::string* signal = awaited_signal(actor)) {
            circuit.listeners[*signal].push_back(end);
        }
    });
    return circuit;
}

/// A to Z, then A2 to Z2 and so on.
std::string first_free_letter(const std::function<bool(const std::string&)>& is_taken) {
    constexpr int letters = 26;
    for (int index = 0;; ++index) {
        std::string name(1, static_cast<char>('A' + index % letters));
        name += index >= letters ? std::to_string(index / letters + 1) : "";
        if (!is_taken(name)) {
            return name;
        }
    }
}

std::string free_signal(const Project& project, const Area& area, const Circuit& circuit) {
    const std::vector<std::string> of_fights = compile_arena(project, area).signals;
    return first_free_letter([&](const std::string& name) {
        return circuit.switches.contains(name) || circuit.listeners.contains(name) ||
               std::ranges::count(of_fights, name) > 0;
    });
}

/// The name of the nearest end among the lists that pass the test.
std::optional<std::string>
nearest_name(const WireEnds& ends, Vec2 to,
             const std::function<bool(const WireEnds::value_type&)>& counts) {
    std::optional<std::string> found;
    double least = 0;
    for (const auto& named : ends) {
        for (const WireEnd& end : named.second) {
            if ((!found || length(end.at - to) < least) && counts(named)) {
                found = named.first;
                least = length(end.at - to);
            }
        }
    }
    return found;
}

void set_lock(Entity& actor, const Lock& lock) {
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.lock; }) {
                kind.lock = lock;
            }
        },
        actor.kind);
}

/// What a signal most likely should do: take away what is in the way, and bring what helps.
OnSignal likely_response(const Entity& actor) {
    const auto* platform = std::get_if<Platform>(&actor.kind);
    if (platform != nullptr && moves(actor)) {
        return OnSignal::starts_path;
    }
    const bool helps =
        is_one_of<Wind>(actor) || (platform != nullptr && platform->surface == Solidity::one_way);
    return helps ? OnSignal::turns_on : OnSignal::turns_off;
}

void give_signal(Entity& actor, const std::string& signal) {
    if (auto* lever = std::get_if<Lever>(&actor.kind)) {
        lever->signal = signal;
    } else if (Wiring* wiring = wiring_of(actor)) {
        const OnSignal own = on_signal_of(actor);
        *wiring = {own != OnSignal::nothing ? own : likely_response(actor), signal};
    } else {
        set_lock(actor, {Until::signal, signal});
    }
    if (auto* platform = std::get_if<Platform>(&actor.kind)) {
        platform->starts = PathStart::with_area;
    }
    drop_idle_phase(actor);
}

} // namespace

std::vector<Wire> wires_in(const Project& project, const Area& area, Id favoured) {
    constexpr std::size_t most = 400;
    Circuit circuit = circuit_of(project, area);
    std::vector<Wire> wires;
    const auto add = [&](const WireEnd& from, const WireEnd& to, const std::string& name,
                         bool is_teleport) {
        if (wires.size() < most || from.entity == favoured || to.entity == favoured) {
            wires.push_back({from.entity, to.entity, from.at, to.at, name, is_teleport});
        }
    };
    for (const auto& [name, senders] : circuit.switches) {
        const std::vector<WireEnd>& listeners = circuit.listeners[name];
        const auto chosen = std::ranges::find(listeners, favoured, &WireEnd::entity);
        for (const WireEnd& sender : senders) {
            if (wires.size() < most || sender.entity == favoured) {
                for (const WireEnd& listener : listeners) {
                    add(sender, listener, name, false);
                }
            } else if (chosen != listeners.end()) {
                add(sender, *chosen, name, false);
            }
        }
    }
    for (const auto& [name, members] : circuit.teleporters) {
        for (std::size_t index = 0; members.size() > 1 && index < members.size(); ++index) {
            if (!circuit.receivers.contains(members[index].entity)) {
                add(members[index], members[(index + 1) % members.size()], name, true);
            }
        }
    }
    return wires;
}

const std::string* awaited_signal(const Entity& actor) {
    if (const Lock* lock = lock_of(actor)) {
        return lock->until == Until::signal ? &lock->signal : nullptr;
    }
    return on_signal_of(actor) != OnSignal::nothing ? &wiring_of(actor)->signal : nullptr;
}

bool takes_wire(const Entity& actor) {
    return lock_of(actor) != nullptr || wiring_of(actor) != nullptr || is_one_of<Lever>(actor);
}

void connect(const Project& project, Area& area, Id lever, Id target) {
    Circuit circuit = circuit_of(project, area);
    std::string signal = std::get<Lever>(actor_of(project, *find_entity(area, lever)).kind).signal;
    const Entity listener = actor_of(project, *find_entity(area, target));
    const std::string* awaited = awaited_signal(listener);
    if (signal.empty() ||
        (awaited != nullptr && *awaited == signal && circuit.switches[signal].size() > 1)) {
        signal = free_signal(project, area, circuit);
    }
    std::vector<Id> joined{lever, target};
    // What only the other switch worked would be left with none.
    if (const auto* other = std::get_if<Lever>(&listener.kind);
        other != nullptr && circuit.switches[other->signal].size() == 1) {
        std::ranges::transform(circuit.listeners[other->signal], std::back_inserter(joined),
                               &WireEnd::entity);
    }
    for (const Id id : joined) {
        edit_actor(project, edit_entity(area, id),
                   [&](Entity& actor) { give_signal(actor, signal); });
    }
}

void disconnect(const Project& project, Area& area, Id target) {
    const std::string unsent = free_signal(project, area, circuit_of(project, area));
    edit_actor(project, edit_entity(area, target), [&](Entity& actor) {
        if (Wiring* wiring = wiring_of(actor)) {
            *wiring = {};
        }
        const bool stays_shut = is_one_of<Gate>(actor) && !schedule_of(actor)->is_timed;
        set_lock(actor, stays_shut ? Lock{Until::signal, unsent} : Lock{});
    });
}

void name_new_device(const Project& project, const Area& area, Entity& entity) {
    const Entity placed = actor_of(project, entity);
    // The signal of a custom entity's type was chosen on purpose.
    const bool has_signal = is_one_of<Lever>(entity) || awaited_signal(entity) != nullptr;
    if (!has_signal && !is_one_of<Teleporter>(placed)) {
        return;
    }
    const Circuit circuit = circuit_of(project, area);
    const Vec2 middle = to_real(bounds_of(entity)).centre();
    if (is_one_of<Teleporter>(placed)) {
        const std::string pair = nearest_name(circuit.teleporters, middle, [](const auto& named) {
                                     return named.second.size() == 1;
                                 }).value_or(first_free_letter([&](const std::string& name) {
            return circuit.teleporters.contains(name);
        }));
        edit_actor(project, entity,
                   [&](Entity& actor) { std::get<Teleporter>(actor.kind).pair = pair; });
    } else if (auto* lever = std::get_if<Lever>(&entity.kind)) {
        const auto is_unsent = [&](const auto& named) {
            return !circuit.switches.contains(named.first);
        };
        if (circuit.switches.contains(lever->signal)) {
            lever->signal = nearest_name(circuit.listeners, middle, is_unsent)
                                .value_or(free_signal(project, area, circuit));
        }
    } else if (const auto signal =
                   nearest_name(circuit.switches, middle, [](const auto&) { return true; })) {
        give_signal(entity, *signal);
    }
}

void rename_copied_pairs(const Project& project, const Area& area, std::vector<Entity>& copies) {
    Circuit circuit = circuit_of(project, area);
    std::map<std::string, std::vector<Entity*>> copied;
    for (Entity& copy : copies) {
        const Entity actor = actor_of(project, copy);
        if (const auto* teleporter = std::get_if<Teleporter>(&actor.kind)) {
            copied[teleporter->pair].push_back(&copy);
        }
    }
    for (const auto& [name, members] : copied) {
        if (members.size() < 2 || !circuit.teleporters.contains(name)) {
            continue;
        }
        const std::string fresh = first_free_letter([&](const std::string& each) {
            return circuit.teleporters.contains(each) || copied.contains(each);
        });
        circuit.teleporters[fresh] = {};
        for (Entity* member : members) {
            edit_actor(project, *member,
                       [&](Entity& actor) { std::get<Teleporter>(actor.kind).pair = fresh; });
        }
    }
}

int count_teleporters(const Project& project, const Area& area, const std::string& pair) {
    return static_cast<int>(circuit_of(project, area).teleporters[pair].size());
}

} // namespace ghostline
