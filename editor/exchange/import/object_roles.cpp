#include "import/object_roles.h"

#include "import/outlines.h"

namespace ghostline {
namespace {

bool is_its_own_way(const DraftObject& object) {
    return object.way && object.way_object == object.entity.id;
}

/// A line that is called a platform is a ledge, unless something says that it moves.
Meaning meaning_by_shape(const DraftObject& object, const Guess& guess) {
    if (guess.meaning != Meaning::platform) {
        return guess.meaning;
    }
    if (!is_its_own_way(object)) {
        return object.way || are_boxes(object.shapes) ? Meaning::platform : Meaning::solid;
    }
    const RectF box = bounds_of(*object.way);
    if (object.is_said_to_move || guess.is_said ||
        (!object.way->is_closed && box.height > 2 * box.width)) {
        return Meaning::platform;
    }
    return object.way->is_closed ? Meaning::solid : Meaning::one_way;
}

/// `obstacles` are the objects that collide.
bool travels(const DraftObject& object, Meaning meaning, const std::set<Id>& obstacles) {
    if (!object.way || (!object.is_way_named && obstacles.contains(object.way_object))) {
        return false;
    }
    // A line that is itself solid or deadly is a shape, unless it is a saw's with a speed.
    if (is_its_own_way(object) && meaning != Meaning::platform) {
        return meaning == Meaning::deadly && object.is_said_to_move && !object.way->is_closed;
    }
    const bool can_move = meaning == Meaning::exported || meaning == Meaning::deadly ||
                          (surface_for(meaning).is_floor() && meaning != Meaning::crumbling);
    return meaning == Meaning::platform || (can_move && object.is_way_named);
}

/// Of the rivals, the first with the highest score keeps its meaning.
void keep_best(std::vector<ObjectRole>& roles, const std::function<bool(std::size_t)>& is_rival,
               const std::function<double(std::size_t)>& score) {
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < roles.size(); ++index) {
        if (!is_rival(index)) {
            continue;
        }
        const bool is_better = !best || score(index) > score(*best);
        if (best) {
            roles[*best].is_tied = roles[*best].is_tied || score(index) == score(*best);
            roles[is_better ? *best : index].meaning = Meaning::scenery;
        }
        best = is_better ? index : best;
    }
}

/// A door by the spawn leads back, so of those that only may be the exit the furthest is taken.
void choose_ends(const Draft& draft, const DraftArea& area, std::vector<ObjectRole>& roles) {
    const auto guess = [&](std::size_t index) -> const Guess& {
        return draft.subjects[area.objects[index].subject].guess;
    };
    const auto centre = [&](std::size_t index) {
        return to_real(bounds_of(area.objects[index].entity)).centre();
    };
    keep_best(
        roles, [&](std::size_t index) { return roles[index].meaning == Meaning::spawn; },
        [&](std::size_t index) {
            return (guess(index).is_said ? 4 : 0) + (guess(index).is_firm ? 2 : 0) +
                   (guess(index).is_doubtful ? 0 : 1);
        });
    const auto is_exit = [&](std::size_t index) { return roles[index].meaning == Meaning::exit; };
    bool has_firm_exit = false;
    for (std::size_t index = 0; index < roles.size(); ++index) {
        has_firm_exit = has_firm_exit || (is_exit(index) && guess(index).is_firm);
    }
    const auto may_be_exit = [&](std::size_t index) {
        return is_exit(index) && !guess(index).is_firm;
    };
    for (std::size_t index = 0; has_firm_exit && index < roles.size(); ++index) {
        roles[index].meaning = may_be_exit(index) ? Meaning::scenery : roles[index].meaning;
    }
    if (const auto spawn = std::ranges::find(roles, Meaning::spawn, &ObjectRole::meaning);
        spawn != roles.end()) {
        const Vec2 start = centre(spawn - roles.begin());
        keep_best(roles, may_be_exit,
                  [&](std::size_t index) { return length(centre(index) - start); });
    }
}

} // namespace

std::vector<ObjectRole> roles_of(const Draft& draft, const DraftArea& area) {
    std::vector<ObjectRole> roles;
    std::set<Id> obstacles;
    for (const DraftObject& object : area.objects) {
        const Guess& guess = draft.subjects[object.subject].guess;
        roles.push_back({meaning_by_shape(object, guess)});
        if (is_terrain(roles.back().meaning) || guess.meaning == Meaning::exported) {
            obstacles.insert(object.entity.id);
        }
    }
    std::set<Id> ways;
    for (std::size_t index = 0; index < roles.size(); ++index) {
        const DraftObject& object = area.objects[index];
        roles[index].travels = travels(object, roles[index].meaning, obstacles);
        if (roles[index].travels && !is_its_own_way(object)) {
            ways.insert(object.way_object);
        }
    }
    for (std::size_t index = 0; index < roles.size(); ++index) {
        roles[index].is_a_way = ways.contains(area.objects[index].entity.id);
    }
    choose_ends(draft, area, roles);
    return roles;
}

bool are_boxes(const std::vector<DraftShape>& shapes) {
    return std::ranges::all_of(shapes, is_box);
}

} // namespace ghostline
