#include "player/player_command.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "formats/open.h"
#include "game/game.h"
#include "menus/found_routes.h"
#include "menus/shipping.h"
#include "player/hashes.h"
#include "rooms/area_choice.h"

#include <fmt/core.h>

#include <ostream>

namespace ghostline {
namespace {

constexpr std::string_view usage = R"(Plays a game made with Ghostline.
Usage: ghostline-player [PROJECT] [--area NAME | --area-id ID] [--key BUTTON=KEY]...

  PROJECT        A project folder, its ghostline.json, or a .sketch.
                 Without it, the folder `game` beside this program
  --area NAME    Skip the title screen, and play from this area
  --area-id ID   The same, by the id in the area's file
  --key jump=K   Use this key for that button, in place of the usual ones.
                 Give it again for each further key
  --hashes       Play the kept routes and some made-up ones with no window, and
                 print hashes that are the same on every system
  --version      Print the version
  -h, --help     Print this
)";

struct PlayerArguments {
    std::optional<std::string> project;
    std::optional<std::string> area;
    std::optional<std::string> area_id;
    GameKeys keys;
    bool prints_hashes = false;
    /// What to print in place of playing.
    std::string answer;
};

[[noreturn]] void fail_usage(const std::string& cause) {
    throw Error(cause + " (see --help)");
}

/// With nothing after the sign, the button has no key.
void read_key(const std::string& value, GameKeys& keys) {
    const std::size_t sign = value.find('=');
    if (sign == std::string::npos) {
        fail_usage("--key takes BUTTON=KEY, such as jump=K");
    }
    auto& own = keys[within("--key", [&] { return parse_name<Button>(value.substr(0, sign)); })];
    if (sign + 1 < value.size()) {
        own.push_back(capitalised(value.substr(sign + 1)));
    }
}

/// Reads `--name VALUE` or `--name=VALUE` from the front of `rest`.
void read_option(std::span<const std::string>& rest, PlayerArguments& read) {
    const std::string& word = rest.front();
    const std::string name = word.substr(0, word.find('='));
    if (name != "--area" && name != "--area-id" && name != "--key") {
        fail_usage("unknown option " + in_quotes(name));
    }
    if (name != "--key" && (read.area || read.area_id)) {
        fail_usage("only one area can be named");
    }
    const bool has_value = name != word;
    if (!has_value && rest.size() == 1) {
        fail_usage(name + " needs a value");
    }
    const std::string value = has_value ? word.substr(name.size() + 1) : rest[1];
    if (name == "--key") {
        read_key(value, read.keys);
    } else {
        (name == "--area" ? read.area : read.area_id) = value;
    }
    rest = rest.subspan(has_value ? 1 : 2);
}

PlayerArguments read_arguments(std::span<const std::string> rest) {
    PlayerArguments read;
    while (!rest.empty()) {
        const std::string& word = rest.front();
        if (word == "-h" || word == "--help") {
            return {.answer = std::string(usage)};
        }
        if (word == "--version") {
            return {.answer = fmt::format("{} {}\n", player_program_name, GHOSTLINE_VERSION)};
        }
        if (word == "--hashes") {
            read.prints_hashes = true;
            rest = rest.subspan(1);
        } else if (word.starts_with('-')) {
            read_option(rest, read);
        } else if (read.project) {
            fail_usage("unexpected argument " + in_quotes(word));
        } else {
            read.project = word;
            rest = rest.subspan(1);
        }
    }
    return read;
}

std::filesystem::path project_beside(const std::filesystem::path& folder) {
    std::filesystem::path project = folder / shipped_project_folder;
    if (!is_project_folder(project)) {
        throw Error(project.string(),
                    "no game is here; keep this folder beside the program, or name a project");
    }
    return project;
}

OpenedProject open_with_found_routes(const std::filesystem::path& path) {
    OpenedProject opened = open_project(path);
    if (const std::filesystem::path file = path / menus::found_routes_name; is_file(file)) {
        try {
            menus::add_found_routes(opened.project, read_file(file));
        } catch (const Error& error) {
            opened.warnings.push_back(fmt::format("{}: {}", file.string(), error.what()));
        }
    }
    return opened;
}

const Area& area_with_id(const Project& project, const std::string& text) {
    const Area* area = find_record(project.areas, parse_id(text).value_or(Id{}));
    if (area == nullptr) {
        throw Error("no area has the id " + in_quotes(text));
    }
    return *area;
}

std::optional<Id> starting_area(const Project& project, const PlayerArguments& read) {
    if (!read.area && !read.area_id) {
        return std::nullopt;
    }
    const Area& area =
        read.area ? *area_named(project, *read.area) : area_with_id(project, *read.area_id);
    if (!is_playable(area) && !is_room(area)) {
        throw Error(no_spawn_message(area));
    }
    return area.id;
}

} // namespace

int run_player_command(const std::vector<std::string>& arguments, std::ostream& out,
                       std::ostream& err, const PlayerHost& host) {
    constexpr int bad_input = 2;
    try {
        const PlayerArguments read = read_arguments(arguments);
        if (!read.answer.empty()) {
            out << read.answer;
            return 0;
        }
        const std::filesystem::path path = read.project ? std::filesystem::path(*read.project)
                                                        : project_beside(host.program_folder());
        const OpenedProject opened = open_with_found_routes(path);
        const std::optional<Id> area =
            within(path.string(), [&] { return starting_area(opened.project, read); });
        for (const std::string& warning : opened.warnings) {
            err << player_program_name << ": warning: " << warning << '\n';
        }
        Bindings bindings;
        for (const auto& [button, keys] : read.keys) {
            bindings.keys[button] = keys;
        }
        if (read.prints_hashes) {
            out << hashes_of(opened.project) << std::flush;
        } else {
            host.play(opened.project, area, bindings);
        }
        return 0;
    } catch (const std::runtime_error& error) {
        err << player_program_name << ": " << error.what() << '\n';
    } catch (const std::bad_alloc&) {
        err << player_program_name << ": out of memory\n";
    }
    return bad_input;
}

} // namespace ghostline
