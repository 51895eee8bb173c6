#include "tscn/area_guesses.h"

#include "base/text.h"
#include "import/words.h"

namespace ghostline::tscn {
namespace {

std::string stem_of(const std::string& file) {
    return file.find("::") == std::string::npos ? std::filesystem::path(file).stem().string() : "";
}

/// All that it is called, the most telling first.
std::vector<std::string> names_for(const Node& node) {
    std::vector<std::string> found{node.name};
    std::ranges::transform(node.scenes, std::back_inserter(found), stem_of);
    found.push_back(stem_of(node["script"].text));
    found.insert(found.end(), node.groups.begin(), node.groups.end());
    return found;
}

/// An area collides with nothing, whatever it is called, and a `PlayerDetector` is no spawn.
std::optional<Guess> guess_by_names(const Node& node) {
    std::optional<Guess> best;
    for (const std::string& name : names_for(node)) {
        const std::optional<Guess> guess = guess_from_name(name, SubjectKind::objects);
        const Meaning meaning = guess ? guess->meaning : Meaning::scenery;
        if (meaning >= Meaning::ladder && meaning != Meaning::spawn &&
            meaning < Meaning::platform && (!best || (guess->is_firm && !best->is_firm))) {
            best = guess;
        }
    }
    return best;
}

bool has_any(const std::string& source, std::string_view words) {
    return std::ranges::any_of(split(words, " "), [&](std::string_view word) {
        return source.find(word) != std::string::npos;
    });
}

std::optional<Guess> guess_by_script(const std::string& script) {
    const std::string source = lowercase(script);
    const auto guess = [](Meaning meaning) {
        return Guess{meaning, "its script", true, false, true};
    };
    if (has_any(
            source,
            "reload_current_scene die( kill( death( damage hurt( respawn( game_over died lives")) {
        return guess(Meaning::deadly);
    }
    if (has_any(source, "change_scene next_level next_scene load_scene nextlevel changescene")) {
        return guess(Meaning::exit);
    }
    if (has_any(source, "queue_free queuefree") &&
        has_any(source, "score point coin collect pickup size()")) {
        return Guess{Meaning::coin, "its script"};
    }
    return std::nullopt;
}

/// What the functions say that its signals are connected to in other nodes' scripts.
std::string handlers_of(GameFolder& game, const Node& area) {
    std::string text;
    for (const auto& [node, method] : area.handlers) {
        text += function_in(game.script((*node)["script"]), method);
    }
    return text;
}

/// Godot takes it out of the physics, until a script says otherwise.
bool is_switched_off(const Node& node) {
    constexpr int disabled = 4;
    const double mode = node["process_mode"].number();
    return mode == disabled ||
           (mode == 0 && node.parent != nullptr && is_switched_off(*node.parent));
}

bool is_creature(const Node& thing) {
    const std::string names = join(names_for(thing), " / ");
    return (thing.type == "CharacterBody2D" &&
            !mentions(names, "platform lift elevator block crate box")) ||
           mentions(names, "enemy enemies mob monster slime boss");
}

} // namespace

const Node& thing_of(const Node& node) {
    const Node* parent = node.parent;
    // A scene that holds tiles or many things is a level, or a part of one.
    constexpr std::size_t most_parts = 12;
    const bool is_part = parent != nullptr && parent->parent != nullptr &&
                         parent->children.size() <= most_parts &&
                         (!parent->scenes.empty() || parent->is_body()) && !parent->is_tile_map() &&
                         std::ranges::none_of(parent->children, &Node::is_tile_map);
    return is_part ? thing_of(*parent) : node;
}

std::string kind_name(const Node& node) {
    const std::string name = node.name.substr(0, node.name.find('@'));
    return node.scenes.empty() || node.parent == nullptr
               ? name.substr(0, std::max<std::size_t>(name.find_last_not_of("0123456789_ ") + 1, 1))
               : stem_of(node.scenes.front());
}

namespace {

PropertyClue guess_still_area(GameContext& game, const Node& area) {
    const Node& thing = thing_of(area);
    const std::string name = kind_name(thing) + (&thing != &area ? "/" + kind_name(area) : "");
    if ((layers_in(area["collision_mask"]) & game.senses.presence) == 0 &&
        (layers_in(area["collision_layer"]) & game.senses.noticed) == 0) {
        return {name, {Meaning::scenery, "it and the player do not notice each other"}};
    }
    const std::string all = join(names_for(area), " / ");
    if (is_creature(thing) &&
        mentions(all, "detect detection detector sight vision range stomp head top hurtbox")) {
        return {name, {Meaning::scenery, "it is how an enemy senses"}};
    }
    std::optional<Guess> named = guess_by_names(area);
    named = named || is_creature(thing) ? named : guess_by_names(thing);
    std::optional<Guess> scripted =
        guess_by_script(handlers_of(game.folder, area) + game.folder.script(area["script"]));
    scripted = scripted ? scripted : guess_by_script(game.folder.script(thing["script"]));
    if (named && (is_switched_off(area) || !area["monitoring"].truth(true)) &&
        named->meaning == Meaning::exit) {
        return {name,
                {Meaning::exit, "its name, though it is off at the start", true, false, true}};
    }
    if (named && scripted && named->meaning == scripted->meaning) {
        return {name, {named->meaning, "its name and its script"}};
    }
    if (named && (named->is_firm || !scripted)) {
        return {name, *named};
    }
    if (is_creature(thing)) {
        return {name, {Meaning::deadly, "it is part of an enemy", true, false, true}};
    }
    const std::optional<Guess> grouped = thing.parent != nullptr && thing.parent->parent != nullptr
                                             ? guess_by_names(*thing.parent)
                                             : std::nullopt;
    return {name,
            scripted.value_or(grouped.value_or(Guess{.is_doubtful = !mentions(all, "camera")}))};
}

} // namespace

bool is_harmful(GameContext& game, const Node& area) {
    return guess_still_area(game, area).guess.meaning == Meaning::deadly;
}

PropertyClue guess_area(GameContext& game, const Node& area) {
    PropertyClue clue = guess_still_area(game, area);
    const Node& thing = thing_of(area);
    // A saw stays near where it is put, and an enemy could be anywhere.
    if (clue.guess.meaning == Meaning::deadly && is_moved_by_script(game.folder, area) &&
        (is_creature(thing) || !guess_by_names(thing))) {
        clue.guess = {Meaning::scenery, "it is an enemy, which its script moves", true, false,
                      true};
    }
    return clue;
}

PropertyClue guess_body(GameContext& game, const Node& body, bool is_one_way, bool has_path) {
    const Node& thing = thing_of(body);
    const std::string name = kind_name(thing) + (is_one_way ? " (one way)" : "");
    const Meaning meaning = is_one_way ? Meaning::one_way : Meaning::solid;
    const std::optional<Guess> named = guess_by_names(body);
    if (is_switched_off(body) && !body["disable_mode"].truth()) {
        return {name, {Meaning::scenery, "it is disabled at the start", true, false, true}};
    }
    if (is_creature(thing) && !has_path) {
        return {name, {Meaning::scenery, "it moves by its script", true, false, true}};
    }
    if (named && (named->meaning == Meaning::deadly || named->meaning == Meaning::lock)) {
        return {name, {named->meaning, "its name", true, false, true}};
    }
    const bool may_change =
        body.type == "RigidBody2D" ||
        has_any(game.folder.script(body["script"]) + game.folder.script(thing["script"]),
                "queue_free disabled collision_layer");
    if (may_change || (!has_path && is_moved_by_script(game.folder, body))) {
        return {name,
                {meaning, "it collides, but the game may move or remove it", true, false, true}};
    }
    return {name, {meaning, "it collides"}};
}

bool is_moved_by_script(GameFolder& game, const Node& node) {
    const Node& thing = thing_of(node);
    std::string source = game.script(node["script"]) + game.script(thing["script"]);
    std::erase(source, ' ');
    for (const Node* above = thing.parent; above != nullptr && node.is_body();
         above = above->parent) {
        const std::string& script = game.script((*above)["script"]);
        if (script.find(thing.name) != std::string::npos &&
            has_any(script, "tween_property .position .global_position")) {
            return true;
        }
    }
    return has_any(source, "move_and_ MoveAnd position+= position-= position.x+= position.y+= "
                           "position.x-= position.y-= self,\"position self,\"global_position "
                           "progress+= progress_ratio \tposition= \tposition.x= \tposition.y= "
                           "\tglobal_position= \tglobal_position.x= \tglobal_position.y= \trotat");
}

} // namespace ghostline::tscn
