#include "rooms/teaching.h"

#include "rooms/area_choice.h"
#include "rooms/room_map.h"
#include "world/joining.h"

#include <deque>

namespace ghostline {
namespace {

Lessons lessons_of(const Area& area) {
    return {area.teaches, area.techniques};
}

class LessonFlow {
public:
    explicit LessonFlow(const Project& project) : project_(project) {}

    std::map<Id, Lessons> run() && {
        enter(first_playable(project_), {});
        for (; !changed_.empty(); changed_.pop_front()) {
            pass_on(**find_area(project_, changed_.front()));
        }
        return std::move(known_);
    }

private:
    /// By its spawn or an opening, from which a room with doors grows a map.
    void enter(const Area* area, Lessons lessons) {
        if (area != nullptr && has_doors(*area) && grown_.insert(area->id).second) {
            const RoomMap map = grow_map(project_, *area);
            for (const auto& [from, to] : map.links) {
                neighbours_[map.rooms[from.room].area].insert(map.rooms[to.room].area);
            }
        }
        if (area != nullptr) {
            reach(area->id, lessons);
        }
    }

    void reach(Id area, Lessons lessons) {
        const auto [known, is_new] = known_.emplace(area, lessons);
        if (is_new || (known->second & lessons) != known->second) {
            known->second = known->second & lessons;
            changed_.push_back(area);
        }
    }

    void pass_on(const Area& area) {
        const Lessons lessons = known_[area.id] | lessons_of(area);
        if (!area.waves.empty() || area.settings.edges.has(Edge::exit)) {
            enter(area_after(project_, area.id, {}), lessons);
        }
        for (const Entity& entity : *area.entities) {
            if (const auto* exit = std::get_if<Exit>(&entity.kind)) {
                enter(area_after(project_, area.id, exit->leads_to), lessons);
            } else if (const auto* door = std::get_if<Door>(&entity.kind)) {
                const Shared<Area>* named = find_shared(project_.areas, door->leads_to.id);
                if (named != nullptr && !(*named)->is_draft) {
                    reach((*named)->id, lessons);
                }
            }
        }
        for (const Opening& opening : area.adjoining->openings) {
            enter(find_record(project_.areas, opening.area), lessons);
        }
        for (const Id room : neighbours_[area.id]) {
            reach(room, lessons);
        }
    }

    const Project& project_;
    std::map<Id, Lessons> known_;
    std::deque<Id> changed_;
    std::set<Id> grown_;
    std::map<Id, std::set<Id>> neighbours_;
};

} // namespace

std::map<Id, Lessons> taught_before_each(const Project& project) {
    return LessonFlow(project).run();
}

Lessons taught_before(const Project& project, Id area) {
    const Shared<Area>* listed = find_shared(project.areas, area);
    const auto teaches_another = [&](const Shared<Area>& other) {
        return other->id != area && lessons_of(*other) != Lessons{};
    };
    if (listed == nullptr || std::ranges::none_of(project.areas, teaches_another)) {
        return {};
    }
    if (!(*listed)->is_draft) {
        return taught_before_each(project)[area];
    }
    // A draft is built for the place that it will have.
    Project finished = project;
    edit_area(finished, area).is_draft = false;
    join_world(finished, &project);
    return taught_before_each(finished)[area];
}

} // namespace ghostline
