#include "godot/rooms.h"

#include "base/text.h"
#include "godot/fixture_nodes.h"
#include "godot/shape_nodes.h"
#include "rooms/area_choice.h"
#include "rooms/journey.h"
#include "rooms/staging.h"
#include "rooms/way_in.h"
#include "step/step.h"

#include <fmt/core.h>

#include <deque>

namespace ghostline::godot {
namespace {

Node edge_node(const EntityWriter& writer, std::string name, const FixtureSettings& settings,
               const Box& box) {
    Node node = fixture_node(writer, settings,
                             RectF::between(to_pixels(box.origin()), to_pixels(box.end())));
    node.name = std::move(name);
    return node;
}

/// A lock in the way has been opened by a hero who comes through.
Stage unlocked_stage(const Project& project, Area area) {
    std::erase_if(area.entities.edit(), [&](const Entity& entity) {
        return is_one_of<KeyLock>(acted_by(project, entity).value_or(entity));
    });
    return compile(project, area);
}

/// As the game has it: a restart must neither kill again, nor put the hero on a ledge that it had
/// not got to.
bool can_restart_at(const Stage& stage, const Opening& opening) {
    const WayIn way_in = way_in_by(stage, opening);
    const Inputs idle(way_in.is_footing ? ticks_per_second / 2 : 4 * ticks_per_second);
    return way_in.is_at_opening && state_after(stage, way_in.feet, idle).hero.fate != Fate::died;
}

void add_openings(const EntityWriter& writer, std::vector<Node>& nodes) {
    const Stage unlocked = unlocked_stage(writer.project, writer.area);
    for (const Fixture& way : writer.room_stage->triggers.all()) {
        const Opening* opening = find_opening(writer.area, way.entity);
        if (way.contact != Contact::shins || opening == nullptr) {
            continue;
        }
        const Point direction{way.push.x, way.push.y};
        const Values values{{"direction", vector2i(direction)},
                            {"leads_to", quote(writer.scene_paths.at(opening->area))},
                            {"shift", vector2i(find_neighbour(writer.area, opening->area)->shift)},
                            {"can_restart", fmt::format("{}", can_restart_at(unlocked, *opening))},
                            {"metadata/id", quote(to_string(opening->id))}};
        Node& node = nodes.emplace_back(
            edge_node(writer, "Opening", {FixtureRole::opening, values}, way.box));
        // The others are only where a hero walks off a lid.
        if (direction != Point{}) {
            node.children.push_back(arrival_node(way_in_by(*writer.room_stage, *opening).feet));
        }
    }
}

/// Follows every door from each area at which a run can start, or that an exit or an opening leads
/// to.
class RoomPlanner {
public:
    RoomPlanner(const Project& project, const ScenePaths& paths)
        : project_(project), paths_(paths) {}

    std::string plan() && {
        for (const Shared<Area>& area : project_.areas) {
            if (is_playable(*area) || area->place || !has_doors(*area)) {
                key_of(first_visit(project_, *area, std::nullopt), true);
            }
        }
        std::vector<std::string> rooms;
        // Describing one adds those behind its doors.
        for (std::size_t done = 0; done < visits_.size();) {
            const auto& [key, visit] = visits_[done++];
            if (const std::vector<std::string> entries = describe(visit); entries.size() > 1) {
                rooms.push_back(fmt::format("{}: {{{}}}", quote(key), join(entries, ", ")));
            }
        }
        return rooms.empty() ? "{}" : fmt::format("{{\n{}\n}}", join(rooms, ",\n"));
    }

private:
    using Entries = std::vector<std::string>;

    std::string key_of(const Visit& visit, bool is_first) {
        const std::string& path = paths_.at(visit.area);
        const std::string file = path.substr(path.rfind('/') + 1);
        const auto [entry, is_new] =
            keys_.try_emplace({visit.area, visit.map.get(), visit.room, visit.scenario.variant},
                              is_first ? file : fmt::format("{} {}", file, visits_.size()));
        if (is_new) {
            visits_.emplace_back(entry->second, visit);
        }
        return entry->second;
    }

    static std::string id_text(Id id) { return quote(to_string(id)); }

    static void add(Entries& entries, std::string_view name, std::string_view brackets,
                    const Entries& items) {
        if (!items.empty()) {
            entries.push_back(fmt::format("{}: {}{}{}", quote(name), brackets[0], join(items, ", "),
                                          brackets[1]));
        }
    }

    Entries describe(const Visit& visit) {
        const Area& area = *find_record(project_.areas, visit.area);
        Entries entries{"\"scene\": " + quote(paths_.at(area.id))};
        if (visit.map || area.place) {
            entries.push_back(fmt::format(R"("place": "{} {}")", to_string(area.id),
                                          room_of(project_, visit).second));
        }
        Entries absent;
        Entries shifts;
        for (const VariantChange& change : visit.scenario.variant) {
            if (change.is_absent) {
                absent.push_back(id_text(change.entity));
            } else {
                shifts.push_back(id_text(change.entity) + ": " + vector2(change.shift));
            }
        }
        add(entries, "absent", "[]", absent);
        add(entries, "shifts", "{}", shifts);
        add_doorways(entries, visit, area);
        return entries;
    }

    void add_doorways(Entries& entries, const Visit& visit, const Area& area) {
        const Variant& variant = visit.scenario.variant;
        const std::vector<Id> shut_ids = shut_doors(project_, visit);
        Entries shut;
        Entries doors;
        Entries arrivals;
        for (const Id way : doorways_of(with_variant(area, variant))) {
            if (!variant.empty()) {
                const Area entered = as_entered(project_, area, {{{way}}, variant});
                arrivals.push_back(id_text(way) + ": " +
                                   vector2(first_entity<Spawn>(entered)->position));
            }
            if (std::ranges::count(shut_ids, way) > 0) {
                shut.push_back(id_text(way));
            } else if (find_opening(area, way) != nullptr) {
                continue;
            } else if (const std::optional<Visit> next =
                           go_through(project_, visit, area, way).visit) {
                doors.push_back(fmt::format("{}: [{}, {}]", id_text(way),
                                            quote(key_of(*next, false)),
                                            id_text(next->scenario.trip.from.id)));
            }
        }
        add(entries, "shut", "[]", shut);
        add(entries, "doors", "{}", doors);
        add(entries, "arrivals", "{}", arrivals);
    }

    const Project& project_;
    const ScenePaths& paths_;
    std::map<std::tuple<Id, const RoomMap*, std::size_t, Variant>, std::string> keys_;
    std::deque<std::pair<std::string, Visit>> visits_;
};

} // namespace

Node next_door_node(const EntityWriter& writer) {
    const AdjoiningRooms& adjoining = *writer.area.adjoining;
    std::vector<Node> nodes;
    for (const Rect wall : adjoining.walls) {
        nodes.push_back(edge_node(writer, "Wall", {FixtureRole::platform}, to_box(wall)));
    }
    for (const Rect strip : adjoining.exit_strips) {
        nodes.push_back(edge_node(writer, "Exit", {FixtureRole::exit}, to_box(strip)));
    }
    if (!adjoining.openings.empty()) {
        add_openings(writer, nodes);
    }
    std::ranges::move(next_door_shape_nodes(writer.scene, writer.project, writer.area),
                      std::back_inserter(nodes));
    return {
        .name = "Next door", .type = "Node2D", .children = std::move(nodes), .key = "next door"};
}

std::string room_plan(const Project& project, const ScenePaths& paths) {
    return RoomPlanner(project, paths).plan();
}

} // namespace ghostline::godot
