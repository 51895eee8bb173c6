#include "engine/actions.h"

#include "base/error.h"
#include "base/text.h"
#include "import/words.h"
#include "tscn/player.h"

#include <fmt/core.h>

namespace ghostline::engine {
namespace {

/// A field of the template, which a link file keeps too.
constexpr const char* actions_field = "godot_actions";

/// 0 for an action that cannot be the button.
int claim_on(Button button, const std::string& action, const std::string& script) {
    const bool is_read = script.find('"' + action + '"') != std::string::npos ||
                         script.find('\'' + action + '\'') != std::string::npos;
    const bool is_named =
        mentions(action, name_of(button)) && !mentions(action, "look aim camera shoot attack menu");
    const bool may_jump =
        button == Button::jump && is_read && mentions(action, "accept space up select");
    if ((!is_named && !may_jump) || (action.starts_with("ui_") && !is_read)) {
        return 0;
    }
    return 1 + (is_read ? 4 : 0) + (is_named ? 2 : 0) +
           (mentions(action, "up") && may_jump ? 0 : 1);
}

} // namespace

std::vector<std::string> actions_in(const tscn::GameFolder& game) {
    std::vector<std::string> actions;
    for (const auto& [name, value] : game.settings().under("input/")) {
        actions.emplace_back(name);
    }
    for (const char* name : {"ui_left", "ui_right", "ui_up", "ui_down", "ui_accept", "ui_select"}) {
        if (std::ranges::count(actions, name) == 0) {
            actions.emplace_back(name);
        }
    }
    return actions;
}

InputMap actions_for(const Project& project, tscn::GameFolder& game, const std::string& scene) {
    Properties fields = project.area_template->properties;
    if (const std::optional<std::string> kept = take_text(fields, actions_field)) {
        return within(actions_field, [&] { return parse_actions(*kept); });
    }
    const std::list<tscn::Node> tree = tscn::build_scene(game, scene);
    const tscn::Node* player = tscn::find_player(game, tree.front());
    std::string script = player != nullptr ? tscn::scripts_of(game, *player) : "";
    for (const std::string& file : player == nullptr ? game.files() : std::vector<std::string>{}) {
        script += file.ends_with(".gd") && mentions(file, "player hero")
                      ? game.script({"ExtResource", file})
                      : "";
    }
    InputMap actions;
    std::vector<std::string> free = actions_in(game);
    for (const Button button : matched_buttons) {
        const auto claim = [&](const std::string& each) { return claim_on(button, each, script); };
        if (const auto best = std::ranges::max_element(free, {}, claim);
            best != free.end() && claim(*best) > 0) {
            actions[button] = *best;
            free.erase(best);
        }
    }
    return actions;
}

void keep_actions(Project& project, const InputMap& actions) {
    set_property(project.area_template.edit().properties,
                 {actions_field, custom::Text{format_actions(actions)}});
}

InputMap parse_actions(std::string_view text, InputMap actions) {
    for (const std::string_view pair : split(text, ",")) {
        const std::size_t sign = pair.find('=');
        if (sign == std::string_view::npos) {
            throw Error("expected BUTTON=ACTION, such as jump=ui_accept, found " + in_quotes(pair));
        }
        actions[parse_name<Button>(lowercase(trimmed(pair.substr(0, sign))))] =
            trimmed(pair.substr(sign + 1));
    }
    std::erase_if(actions, [](const auto& each) { return each.second.empty(); });
    return actions;
}

std::string format_actions(const InputMap& actions) {
    std::vector<std::string> pairs;
    for (const auto& [button, action] : actions) {
        pairs.push_back(fmt::format("{}={}", name_of(button), action));
    }
    return join(pairs, ",");
}

} // namespace ghostline::engine
