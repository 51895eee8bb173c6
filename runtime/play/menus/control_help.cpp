#include "menus/control_help.h"

#include "base/text.h"
#include "game/controls.h"
#include "game/inks.h"

namespace ghostline::menus {
namespace {

std::vector<ControlHelp> two_button_help(Abilities abilities) {
    std::vector<ControlHelp> help{{"Left", {"Left half", "←"}, {"D-pad"}},
                                  {"Right", {"Right half", "→"}, {"A", "B", "X", "Y"}}};
    const auto add = [&](Ability ability, const std::string& action, const std::string& how) {
        if (abilities.has(ability)) {
            help.push_back({action, {how}, {how}});
        }
    };
    add(Ability::jump, "Jump", "Tap the other");
    add(Ability::run, "Run", "Double tap");
    add(Ability::dash_jump, "Leap", "Tap, then both");
    add(Ability::air_spin, "Spin", "Double tap");
    add(Ability::slam, "Slam", "Both in the air");
    if (abilities.has(Ability::slash) || abilities.has(Ability::hammer)) {
        help.push_back({"Attack", {"Ctrl"}, {"RB"}});
    }
    if (abilities.has(Ability::fireball)) {
        help.push_back({"Fireball", {"Alt"}, {"LB"}});
    }
    return help;
}

/// Such as "A / D", for each set of keys or controls that all these buttons have.
std::vector<std::string> side_by_side(const std::vector<std::vector<std::string>>& buttons) {
    static const std::map<std::string, std::string> short_names{{"↑ / ← / ↓ / →", "Arrows"},
                                                                {"W / A / S / D", "WASD"}};
    std::vector<std::string> sets;
    for (std::size_t place = 0;; ++place) {
        std::vector<std::string> names;
        for (const std::vector<std::string>& button : buttons) {
            if (place >= button.size()) {
                return sets;
            }
            names.push_back(button[place]);
        }
        std::string set = join(names, " / ");
        for (const char* whole : {"Stick", "D-pad"}) {
            const auto is_part = [&](const std::string& name) { return name.starts_with(whole); };
            set = names.size() > 1 && std::ranges::all_of(names, is_part) ? whole : set;
        }
        sets.push_back(short_names.contains(set) ? short_names.at(set) : set);
    }
}

ControlHelp help_for(std::string action, const std::vector<Button>& buttons,
                     const Bindings& bindings) {
    std::vector<std::vector<std::string>> keys;
    std::vector<std::vector<std::string>> pad;
    for (const Button button : buttons) {
        keys.push_back(key_names(bindings, button));
        pad.push_back(pad_names(bindings, button));
    }
    return {std::move(action), side_by_side(keys), side_by_side(pad)};
}

ControlHelp drop_help(const Bindings& bindings) {
    const auto chord = [](const std::vector<std::string>& down,
                          const std::vector<std::string>& jump) {
        return down.empty() || jump.empty() ? std::vector<std::string>{}
                                            : std::vector{down.front() + " + " + jump.front()};
    };
    return {"Drop", chord(key_names(bindings, Button::down), key_names(bindings, Button::jump)),
            chord(pad_names(bindings, Button::down), pad_names(bindings, Button::jump))};
}

std::vector<ControlHelp> move_help(Moveset moveset, Abilities abilities, bool climbs_ladders,
                                   Bindings bindings) {
    if (has_two_buttons(moveset)) {
        return two_button_help(abilities);
    }
    using enum Button;
    if (always_uses_up_and_down(moveset)) {
        std::erase_if(bindings.keys[jump], [&](const std::string& key) {
            return std::ranges::count(bindings.keys[up], key) > 0;
        });
    }
    bindings.pad[slide] = bindings.pad[slide].without(bindings.pad[down]);
    std::vector<ControlHelp> help;
    const auto add = [&](bool applies, const std::string& action,
                         const std::vector<Button>& buttons) {
        if (applies) {
            help.push_back(help_for(action, buttons, bindings));
        }
    };
    add(true, "Move",
        flies(moveset) ? std::vector{up, left, down, right} : std::vector{left, right});
    add(flies(moveset), "Slow", {dash});
    abilities = flies(moveset) ? abilities & attack_abilities : abilities;
    add(abilities.has(Ability::jump) || abilities.has(Ability::wall_jump), "Jump", {jump});
    add(has_up_and_down(moveset) && (climbs_ladders || abilities.has(Ability::climb)), "Climb",
        {up, down});
    if (abilities.has(Ability::drop_through)) {
        help.push_back(drop_help(bindings));
    }
    add(abilities.has(Ability::dash), ability_label(Ability::dash, moveset), {dash});
    add(abilities.has(Ability::slide), "Slide", {slide});
    add(!(abilities & attack_abilities).without({Ability::fireball}).empty(),
        abilities.has(Ability::shoot) ? "Shoot" : "Attack", {attack});
    add(abilities.has(Ability::fireball), "Fireball", {aim});
    return help;
}

std::string with_arrows(const std::string& name) {
    static const std::map<std::string, std::string> arrows{
        {"Left", "←"},
        {"Right", "→"},
        {"Up", "↑"},
        {"Down", "↓"},
    };
    return arrows.contains(name) ? arrows.at(name) : name;
}

std::vector<ControlHelp> with_common_help(std::vector<ControlHelp> help, bool has_restart_key) {
    // With two buttons R is one of them, and the pause menu restarts.
    if (has_restart_key) {
        help.push_back({"Restart", {"R"}, {"Select"}});
    }
    help.push_back({"Pause", {"Esc"}, {"Start"}});
    return help;
}

void draw_keys(MenuCanvas& canvas, const std::vector<std::string>& names, Vec2 at) {
    for (const std::string& name : names) {
        at.x += canvas.key(name, at) + 2;
    }
}

/// By what its chunks have held, which is quicker than compiling it.
bool has_ladders(const Area& area) {
    std::uint64_t found = 0;
    for (const Layer& layer : area.layers) {
        const auto* painted = std::get_if<CellsLayer>(&layer.kind);
        if (painted == nullptr) {
            continue;
        }
        for (const Terrain& terrain : painted->terrains) {
            if (terrain.collision == Collision::ladder) {
                painted->cells.for_each_chunk([&](Point, const auto& chunk) {
                    found |= chunk->has_held & Chunk<CellValue>::bit_for(terrain.value);
                });
            }
        }
    }
    return found != 0;
}

/// By loadouts and pickups, which carry from area to area.
Abilities granted_in(const Project& project) {
    Abilities granted;
    for (const Shared<Area>& area : project.areas) {
        granted = granted | loadout_of(project, *area).upgrades.abilities;
        for (const Entity& entity : *area->entities) {
            if (const auto* upgrade = std::get_if<Upgrade>(&entity.kind)) {
                granted = granted | upgrade->given().abilities;
            }
        }
    }
    return granted;
}

} // namespace

std::vector<std::string> key_names(const Bindings& bindings, Button button) {
    std::vector<std::string> names = bindings.keys.at(button);
    std::ranges::transform(names, names.begin(), with_arrows);
    return names;
}

std::vector<std::string> pad_names(const Bindings& bindings, Button button) {
    std::vector<std::string> names = names_in(bindings.pad.at(button));
    for (std::string& name : names) {
        name = with_arrows(name) != name ? "D-pad " + with_arrows(name) : name;
    }
    return names;
}

Input useful_buttons(const Game& game) {
    const Moveset moveset = game.stage().moveset;
    const Abilities abilities = game.state().hero.abilities;
    Input buttons = both_directions;
    buttons.set(Button::attack,
                !(abilities & attack_abilities).without({Ability::fireball}).empty());
    buttons.set(Button::aim, abilities.has(Ability::fireball));
    if (has_two_buttons(moveset)) {
        return buttons;
    }
    const bool steers = always_uses_up_and_down(moveset) || abilities.has(Ability::fireball) ||
                        abilities.has(Ability::climb) ||
                        game.stage().surroundings.influences.has(Influence::ladder);
    buttons.set(Button::up, steers);
    buttons.set(Button::down, steers || abilities.has(Ability::drop_through));
    buttons.set(Button::jump, !flies(moveset));
    buttons.set(Button::dash, flies(moveset) || abilities.has(Ability::dash));
    buttons.set(Button::slide, !flies(moveset) && abilities.has(Ability::slide));
    return buttons;
}

std::vector<ControlHelp> hero_help(const Game& game, const Bindings& bindings) {
    return move_help(game.stage().moveset, game.state().hero.abilities,
                     game.stage().surroundings.influences.has(Influence::ladder), bindings);
}

std::vector<ControlHelp> game_help(const Game& game, const Bindings& bindings) {
    return with_common_help(hero_help(game, bindings), !has_two_buttons(game.stage().moveset));
}

std::vector<ControlHelp> game_help(const Project& project, const Bindings& bindings) {
    const Abilities granted = granted_in(project);
    std::vector<ControlHelp> all;
    for (const Shared<Area>& area : project.areas) {
        const AreaSettings& settings = area->settings;
        // With the stunts of two buttons too, a game of several movesets would overflow the panel.
        const Abilities listed = (settings.abilities | granted) & abilities_of(settings.moveset) &
                                 (usual_abilities(settings.moveset) | attack_abilities |
                                  Abilities{Ability::drop_through, Ability::climb});
        for (ControlHelp& line :
             move_help(settings.moveset, listed, has_ladders(*area), bindings)) {
            if (std::ranges::count(all, line.action, &ControlHelp::action) == 0) {
                all.push_back(std::move(line));
            }
        }
    }
    return with_common_help(std::move(all),
                            std::ranges::any_of(project.areas, [](const Shared<Area>& area) {
                                return !area->is_draft && !has_two_buttons(area->settings.moveset);
                            }));
}

std::vector<ControlHelp> menu_help(bool can_go_back) {
    std::vector<ControlHelp> help{{"Choose", {"Arrows"}, {"D-pad"}}, {"Confirm", {"Enter"}, {"A"}}};
    if (can_go_back) {
        help.push_back({"Back", {"Esc"}, {"B"}});
    }
    return help;
}

void draw_help_line(MenuCanvas& canvas, std::vector<ControlHelp> help, bool for_pad,
                    double opacity) {
    constexpr double size = 6.5;
    constexpr double space = 11;
    constexpr double y = 257;
    std::erase_if(
        help, [&](const ControlHelp& line) { return (for_pad ? line.pad : line.keys).empty(); });
    const auto key_of = [&](const ControlHelp& line) {
        return (for_pad ? line.pad : line.keys)[0];
    };
    const auto width_of = [&](const ControlHelp& line) {
        return canvas.key_width(key_of(line)) + 3 + canvas.width_of(line.action, size) + space;
    };
    double width = -space;
    for (const ControlHelp& line : help) {
        width += width_of(line);
    }
    // The last one leads to the pause menu, which lists them all.
    while (help.size() > 2 && width > whole_canvas.width - 2 * space) {
        width -= width_of(*(help.end() - 2));
        help.erase(help.end() - 2);
    }
    double x = whole_canvas.centre().x - width / 2;
    canvas.plate({x - 3, y - 8.5, width + 9, 17}, inks::shade.faded(0.7 * opacity));
    for (const ControlHelp& line : help) {
        x += canvas.key(key_of(line), {x, y}, opacity) + 3;
        canvas.text(line.action, {x, y}, {size, inks::quiet.faded(opacity)});
        x += canvas.width_of(line.action, size) + space;
    }
}

void draw_help_panel(MenuCanvas& canvas, const std::vector<ControlHelp>& help) {
    const double pitch = std::min(16.0, 192.0 / static_cast<double>(help.size()));
    constexpr double actions = 226;
    constexpr double keys = 286;
    constexpr double pad = 382;
    const double height = 30 + pitch * static_cast<double>(help.size());
    const RectF panel{actions - 10, 231 - height, 240, height};
    canvas.plate(panel, inks::panel.faded(0.94));
    double y = panel.y + 12;
    canvas.text("Controls", {actions, y}, {7.5, inks::teal});
    canvas.text("Keyboard", {keys, y}, {6.5, inks::quiet});
    canvas.text("Gamepad", {pad, y}, {6.5, inks::quiet});
    canvas.fill({actions, y + 7, panel.width - 20, 0.7}, inks::edge);
    y += 3;
    for (const ControlHelp& line : help) {
        y += pitch;
        canvas.text(line.action, {actions, y}, {7.5, inks::plain});
        draw_keys(canvas, line.keys, {keys, y});
        draw_keys(canvas, line.pad, {pad, y});
    }
}

} // namespace ghostline::menus
