#include "panels/kind_fields.h"

#include "base/text.h"
#include "document/entity_types.h"
#include "document/field_values.h"
#include "document/wiring.h"
#include "widgets/buttons.h"
#include "widgets/icons.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::string_view acting_help = "What it is in play, and to the ghosts";

/// A spring that is turned from a floor to a wall lies along that.
void follow_direction(Spring& spring, Direction before) {
    if ((step_towards(before).x == 0) != (step_towards(spring.direction).x == 0)) {
        std::swap(spring.size.width, spring.size.height);
    }
}

/// A custom entity has a size of its own, so what it acts as shows none.
template <class Kind>
std::string inspect_parts(const Project& project, Kind& kind, bool shows_size) {
    std::string changed;
    for_each_field<Kind>([&]<class Value>(const Field<Kind, Value>& each) {
        if constexpr (!std::is_same_v<Value, Path>) {
            if (each.applies != nullptr && !each.applies(kind)) {
                return;
            }
            if constexpr (std::is_same_v<Value, Schedule> || std::is_same_v<Value, Wiring>) {
                space(4);
                heading(label_of(each.info.key));
            }
            if (shows_size || each.info.key != "size") {
                changed += inspect_if_shown(project, each, kind);
            }
        }
    });
    return changed;
}

std::string acting_label(const Acting& acting) {
    if (std::holds_alternative<Platform>(acting.kind)) {
        return "Solid or platform";
    }
    return label_of(kind_of(acting.kind));
}

std::string inspect_acted_fields(const Project& project, Acting& acting) {
    return std::visit([&](auto& kind) { return inspect_parts(project, kind, false); }, acting.kind);
}

/// Lists the kinds by their index, after whatever the list already has.
bool choose_acting(ValueList<int> list, int& index) {
    for (const Acting& choice : acting_choices()) {
        list.add(static_cast<int>(choice.kind.index()), acting_label(choice));
    }
    return list.choose("Acts as", index, {acting_help}, property("Acts as"));
}

std::string inspect_own_acting(const Project& project, Custom& custom) {
    constexpr int as_type = -1;
    const EntityType* type = type_of(project, {.kind = custom});
    const Acting usual = type != nullptr ? type->acts_as : Acting{};
    ValueList<int> list;
    list.add(as_type, fmt::format("Its type: {}", lowercase(acting_label(usual))));
    int index = custom.acts_as ? static_cast<int>(custom.acts_as->kind.index()) : as_type;
    if (choose_acting(list, index)) {
        const bool is_usual = index == static_cast<int>(usual.kind.index());
        custom.acts_as = index == as_type
                             ? std::nullopt
                             : std::optional(is_usual ? usual : acting_choices()[index]);
        return "acts_as";
    }
    const Scope scope("Acting");
    return custom.acts_as ? inspect_acted_fields(project, *custom.acts_as) : "";
}

std::string place_name(const Project& project, const Area& area, Id id) {
    return title_of(project, area, *find_entity(area, id));
}

std::string advice_on_wires(const Entity& actor, bool has_wires) {
    const Wiring* wiring = wiring_of(actor);
    if (is_one_of<Lever>(actor)) {
        return "Drag the plug above it to a gate, an exit, a door, a killzone, a platform or a "
               "wind.";
    }
    if (has_wires) {
        return {};
    }
    if (is_one_of<Teleporter>(actor)) {
        return "It leads nowhere yet. Place another, or give one the same pair.";
    }
    if (const std::string* signal = awaited_signal(actor)) {
        return fmt::format("No switch here sends {}. Select one and drag its plug to this.",
                           in_quotes(*signal));
    }
    return wiring != nullptr && wiring->on_signal == OnSignal::starts_path && !moves(actor)
               ? "It has no path for the signal to start."
               : "";
}

} // namespace

std::string inspect_kind(const Project& project, EntityKind& kind) {
    const auto* spring = std::get_if<Spring>(&kind);
    const Direction before = spring != nullptr ? spring->direction : Direction{};
    std::string changed =
        std::visit([&](auto& each) { return inspect_parts(project, each, true); }, kind);
    if (spring != nullptr) {
        follow_direction(std::get<Spring>(kind), before);
    } else if (!changed.empty() && !std::holds_alternative<Custom>(kind)) {
        Entity entity{.kind = kind};
        drop_idle_phase(entity);
        kind = entity.kind;
    } else if (auto* custom = std::get_if<Custom>(&kind);
               custom != nullptr && !custom->is_backdrop) {
        changed += inspect_own_acting(project, *custom);
    }
    return changed;
}

std::string inspect_repeats(const Project& project, Entity& entity) {
    const bool has_phase = !waits_to_start(actor_of(project, entity));
    std::string changed;
    for_each_field<Path>([&](const auto& each) {
        changed += has_phase || each.info.key != "phase"
                       ? inspect_if_shown(project, each, *path_of(entity))
                       : "";
    });
    return changed;
}

std::string inspect_acting(const Project& project, Acting& acting) {
    int index = static_cast<int>(acting.kind.index());
    if (choose_acting({}, index) && index != static_cast<int>(acting.kind.index())) {
        acting = acting_choices()[index];
        return "acts_as";
    }
    const Scope scope("Acting");
    return inspect_acted_fields(project, acting);
}

void inspect_wires(Workspace& workspace, const Project& project, const Area& area,
                   const Entity& entity) {
    const Entity actor = actor_of(project, entity);
    std::vector<Wire> wires = wires_in(project, area, entity.id);
    std::erase_if(wires,
                  [&](const Wire& wire) { return wire.from != entity.id && wire.to != entity.id; });
    const std::string advice = advice_on_wires(actor, !wires.empty());
    if (is_one_of<Lever, Teleporter>(actor) || (!wires.empty() && wiring_of(actor) == nullptr)) {
        space(4);
        heading(is_one_of<Teleporter>(actor) ? "Link" : "Wires");
    }
    for (const Wire& wire : wires) {
        const bool is_sender = wire.from == entity.id;
        const Id other = is_sender ? wire.to : wire.from;
        const std::string name =
            (is_sender ? "To " : "From ") + lowercase(place_name(project, area, other));
        const IdScope id_scope(other);
        const Scope scope(name);
        if (list_row(name, {"Select it"},
                     {.icon = wire.is_teleport ? icon::skip : icon::plug,
                      .buttons = wire.is_teleport ? 0 : 1})) {
            workspace.select({other});
        }
        if (!wire.is_teleport && corner_button("Disconnect", icon::remove, {"Disconnect"})) {
            workspace.edit_area("Disconnect",
                                [&](Area& edited) { disconnect(project, edited, wire.to); });
        }
    }
    if (!advice.empty()) {
        hint(advice, is_one_of<Lever>(actor) ? theme::quiet : theme::caution);
    }
}

} // namespace ghostline
