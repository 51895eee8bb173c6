#include "tscn/bodies.h"

#include "base/text.h"
#include "import/objects.h"
#include "import/outlines.h"
#include "import/words.h"
#include "tscn/area_guesses.h"
#include "tscn/colliders.h"
#include "tscn/pictures.h"
#include "tscn/player.h"

namespace ghostline::tscn {
namespace {

RectF box_around(const std::vector<DraftShape>& shapes) {
    RectF box = bounds_of(shapes.front());
    for (const DraftShape& shape : shapes) {
        box = box.joined(bounds_of(shape));
    }
    return box;
}

class BodyReader {
public:
    BodyReader(GameContext& game, const Level& level, Rect bounds, DraftArea& area)
        : game_(game), level_(level), bounds_(bounds), area_(area) {}

    void read() {
        for_each_node(level_.root, [&](const Node& node) {
            if (&node == level_.player) {
                add_player(node);
            } else if (node.is_within(level_.player)) {
                return;
            } else if (node.type == "Area2D") {
                add_area(node);
            } else if (node.is_body()) {
                add_body(node, false);
                add_body(node, true);
            } else if (level_.player == nullptr && node.type.ends_with("2D") &&
                       node.children.empty()) {
                add_marker(node);
            }
        });
        for_each_node(level_.root, [&](const Node& node) {
            if (!worn_.contains(&node) && !node.is_within(level_.player)) {
                add_picture(node);
            }
        });
    }

private:
    DraftObject object_for(const Node& node, const RectF& box) {
        const Node& thing = thing_of(node);
        DraftObject object = object_at(game_, kind_name(thing), box);
        object.name = thing.name;
        object.type = kind_name(thing);
        object.names = object.type + " / " + node.name;
        object.number = node.path();
        object.layer = thing.parent != nullptr ? thing.parent->name : thing.name;
        return object;
    }

    void add_player(const Node& node) {
        const RectF box = box_of_player(game_.folder, node);
        // Its feet are on the pixel nearest to the real ones.
        const Point feet = storable({box.centre().x, box.bottom(), 1, 1}).origin();
        const int half = std::max(1, rounded(std::min(box.width, 256.0) / 2));
        const int height = std::max(2, rounded(std::min(box.height, 256.0)));
        DraftObject object =
            object_for(node, to_real(Rect{feet.x - half, feet.y - height, 2 * half, height}));
        add_object(game_.draft, kind_name(node),
                   {Meaning::spawn, "it is the body that reads input"}, std::move(object), area_);
    }

    void add_marker(const Node& node) {
        const std::optional<Guess> guess = guess_from_name(node.name, SubjectKind::objects);
        if (guess && guess->meaning == Meaning::spawn) {
            DraftObject object =
                object_for(node, RectF::between(node.place.origin, node.place.origin).grown(4));
            object.is_point = true;
            add_object(game_.draft, kind_name(node),
                       {Meaning::spawn, "its name, as the level has no player", guess->is_firm,
                        false, true},
                       std::move(object), area_);
        }
    }

    std::vector<DraftShape> shapes_of(const Node& node, std::optional<bool> is_one_way) const {
        std::vector<DraftShape> shapes;
        for (const Collider& collider : colliders_of(game_.folder, node)) {
            DraftShape shape =
                collider.is_boundary() ? behind(collider, to_real(bounds_)) : collider.outline;
            if (is_one_way.value_or(collider.is_one_way) == collider.is_one_way &&
                !shape.points.empty()) {
                shapes.push_back(std::move(shape));
            }
        }
        return shapes;
    }

    /// What moves or is picked up takes its first sprite with it.
    void dress(DraftObject& object, const Node& node, ArtFit fit) {
        for_each_node(thing_of(node), [&](const Node& part) {
            const std::optional<Sprite> sprite = read_sprite(game_, part);
            if (sprite && worn_.insert(&part).second && !object.entity.art) {
                object.entity.art = sprite->art;
                object.entity.art->fit = fit;
                object.entity.art->pivot = {0.5, 0.5};
            }
        });
    }

    void add(const Node& node, std::vector<DraftShape> shapes, const PropertyClue& clue) {
        const Meaning meaning = clue.guess.meaning;
        const RectF box = box_around(shapes);
        // An exit is a box, which must not reach further than a round one does.
        const double inset = meaning == Meaning::exit && !is_box(shapes.front())
                                 ? 0.15 * std::min(box.width, box.height)
                                 : 0;
        DraftObject object = object_for(node, box.grown(-inset));
        object.may_harm = node.is_area() && is_harmful(game_, node);
        if (const Path* path = motion_of(level_.motions, node)) {
            object.path = *path;
            object.way = DraftShape{{{}, {}}, false};
            object.is_way_named = true;
        }
        object.is_said_to_move =
            !object.path && meaning == Meaning::deadly && is_moved_by_script(game_.folder, node);
        if (object.path || object.is_said_to_move || meaning == Meaning::coin ||
            meaning == Meaning::key) {
            dress(object, node, surface_for(meaning).is_floor() ? ArtFit::stretch : ArtFit::inside);
        }
        if (!object.is_said_to_move) {
            object.shapes = std::move(shapes);
        }
        // An exit leads to the scene that it names.
        for (const Fields* fields : thing_of(node).fields) {
            for (const auto& [key, value] : *fields) {
                if (const std::string file = game_.folder.find(value.text);
                    file.ends_with(".tscn")) {
                    set_property(object.entity.properties, {key, custom::Text{file}});
                }
            }
        }
        add_object(game_.draft, clue.name, clue.guess, std::move(object), area_);
    }

    void add_area(const Node& node) {
        if (std::vector<DraftShape> shapes = shapes_of(node, std::nullopt); !shapes.empty()) {
            add(node, std::move(shapes), guess_area(game_, node));
        }
    }

    void add_body(const Node& node, bool is_one_way) {
        std::vector<DraftShape> shapes = shapes_of(node, is_one_way);
        const std::uint32_t layers = layers_in(node["collision_layer"]);
        if (shapes.empty()) {
            return;
        }
        if ((layers & game_.senses.solid) != 0) {
            add(node, std::move(shapes),
                guess_body(game_, node, is_one_way, motion_of(level_.motions, node) != nullptr));
        } else if ((layers & game_.senses.noticed) != 0) {
            add(node, std::move(shapes), guess_area(game_, node));
        }
    }

    void add_picture(const Node& node) {
        const std::optional<Sprite> sprite = read_sprite(game_, node);
        if (!sprite || !sprite->box.overlaps(to_real(bounds_))) {
            return;
        }
        DraftObject object = object_at(game_, "Sprite", sprite->box);
        object.entity.art = sprite->art;
        std::get<Custom>(object.entity.kind).is_backdrop = level_.backdrop.contains(&node);
        object.name = node.name;
        object.number = node.path();
        object.layer = node.parent != nullptr ? node.parent->name : node.name;
        add_object(game_.draft, "Sprites", {Meaning::scenery, "they have no collision"},
                   std::move(object), area_);
    }

    GameContext& game_;
    const Level& level_;
    Rect bounds_;
    DraftArea& area_;
    std::set<const Node*> worn_;
};

} // namespace

DraftObject object_at(GameContext& game, const std::string& type, const RectF& box) {
    const Rect pixels = storable(box);
    Id& id = game.entity_types[type];
    if (!id) {
        id = game.draft.ids.next();
        game.draft.project.entity_types.emplace_back(
            EntityType{id, type, next_type_color(game.draft.project), pixels.size()});
    }
    return {.entity = {.position = pixels.origin(), .kind = Custom{{id}, pixels.size()}}};
}

void add_object(Draft& draft, const std::string& subject, const Guess& guess, DraftObject object,
                DraftArea& area) {
    check_entity_count(area.objects.size() + 1);
    object.subject = add_subject(draft, SubjectKind::objects, subject, guess);
    ++draft.subjects[object.subject].count;
    area.objects.push_back(std::move(object));
}

std::optional<RectF> extent_of(GameContext& game, const Level& level,
                               bool (Node::*is_meant)() const) {
    std::optional<RectF> extent;
    for_each_node(level.root, [&](const Node& node) {
        const Path* path = motion_of(level.motions, node);
        for (const Collider& collider :
             (node.*is_meant)() ? colliders_of(game.folder, node) : std::vector<Collider>{}) {
            const RectF box = bounds_of(collider.outline);
            extent = box.joined(extent.value_or(box));
            for (const PathKey& key : path != nullptr ? path->keys : std::vector<PathKey>{}) {
                extent = extent->joined(box.moved(to_real(key.offset)));
            }
        }
    });
    return extent;
}

void read_bodies(GameContext& game, const Level& level, Rect bounds, DraftArea& area) {
    BodyReader(game, level, bounds, area).read();
}

} // namespace ghostline::tscn
