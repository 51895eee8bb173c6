// libFuzzer's way in to each parser that we wrote. run.sh chooses one through $FUZZ_FILE.
#include "base/error.h"
#include "base/files.h"
#include "dispatch/import.h"
#include "engine/game_copy.h"
#include "engine/probe_log.h"
#include "export/folder.h"
#include "formats/inputs_text.h"
#include "formats/record_json.h"
#include "formats/save_journal.h"
#include "game/pad_layout.h"
#include "godot/export.h"
#include "image/sheet_file.h"
#include "import/art_store.h"
#include "menus/found_routes.h"
#include "sound/sound_file.h"
#include "step/step.h"
#include "testers/report.h"
#include "tscn/text_file.h"
#include "whole_sheets/whole_sheet.h"

#include <cstdlib>
#include <fstream>

namespace ghostline::test {
namespace {

/// Whatever opens must also play, and save as something that opens.
void use_project(const Project& project) {
    const Stage stage = compile(project, *project.areas.front());
    State state = start_state(stage, stage.spawn.value_or(Point{}));
    for (int tick = 0; tick < 20; ++tick) {
        step(state, {Button::right, Button::attack}, stage, nullptr);
    }
    std::map<std::string, std::string> files;
    for (ProjectFile& file : encode_project(project)) {
        files[file.name] = std::move(file.bytes);
    }
    decode_project("saved", [&](const std::string& name) {
        return name.ends_with(".json") ? files.at(name) : throw Error("art is not read again");
    });
}

using Parser = void (*)(std::string_view bytes);

/// Those that need no other file, by the end of the file's name.
const std::map<std::string, Parser>& lone_parsers() {
    const Parser font = [](std::string_view bytes) {
        std::vector<std::string> warnings;
        decode_image_file("font", std::string(bytes), warnings);
    };
    const Parser sound = [](std::string_view bytes) { decode_sound(std::string(bytes)); };
    static const std::map<std::string, Parser> parsers{
        {".inputs", [](std::string_view bytes) { parse_inputs(bytes); }},
        {".aseprite", [](std::string_view bytes) { decode_sheet(bytes); }},
        {".webp", [](std::string_view bytes) { png_from_webp(bytes); }},
        {".ttf", font},
        {".otf", font},
        {".wav", sound},
        {".ogg", sound},
        {".actions", [](std::string_view bytes) { engine::parse_actions(bytes); }},
        // Godot's scenes, resources and settings, without a game round them.
        {".sections", [](std::string_view bytes) { tscn::parse_sections(std::string(bytes)); }},
        // pads.json.
        {".pads",
         [](std::string_view bytes) {
             const Json json = parse_json(bytes);
             std::vector<PadLayout> layouts;
             read_value(JsonPlace(json), {}, layouts);
             for (const PadLayout& layout : layouts) {
                 read_pad(layout, std::vector{1.0, 0.0, -0.5});
             }
         }},
        {".csv",
         [](std::string_view bytes) {
             const Recording recording = parse_recording(bytes);
             wanted_moves(recording, ticks_a_second(recording));
         }},
        // Not a format: a byte for the width, and then one for each pixel of a sheet.
        {".pixels",
         [](std::string_view bytes) {
             const int width = bytes.empty() ? 1 : 1 + static_cast<unsigned char>(bytes[0]);
             Image sheet({width, 1 + static_cast<int>(bytes.size()) / width});
             for (std::size_t index = 0; index < bytes.size(); ++index) {
                 const auto shade = static_cast<std::uint8_t>(bytes[index]);
                 sheet.row(0)[index] = {shade, static_cast<std::uint8_t>(7 * shade), 90,
                                        static_cast<std::uint8_t>(shade < 32 ? 0 : 255)};
             }
             sheets::read_whole_sheet(sheet);
         }},
    };
    return parsers;
}

/// One that is read with the project or the export in whose folder it lies. False for any other.
bool parse_beside(const std::filesystem::path& file, std::string_view bytes) {
    const std::filesystem::path folder = file.parent_path();
    const auto project = [&]() -> const Project& {
        static const Project opened = open_project(folder).project;
        return opened;
    };
    if (file.extension() == play_log_extension) {
        report_on(project(), {decode_play_log(bytes)}, true);
    } else if (file.filename() == menus::found_routes_name) {
        Project raced = project();
        menus::add_found_routes(raced, bytes);
    } else if (file.filename() == ledger_file_name) {
        export_godot(project(), Ledger(bytes));
    } else if (file.filename() == ".ghostline-export") {
        write_export({}, folder);
    } else if (file.filename() == "probe.log") {
        engine::ProbeLog(file).catch_up();
    } else if (has_journal(folder)) {
        read_journal(folder);
    } else {
        return false;
    }
    return true;
}

/// `file` lies among those that it may name, or that name it. One in a project is read by opening
/// the project, and any other by opening $FUZZ_OPEN, if that is set.
std::optional<Project> parse_as(const std::filesystem::path& file, std::string_view bytes) try {
    if (const auto lone = lone_parsers().find(file.extension().string());
        lone != lone_parsers().end()) {
        lone->second(bytes);
        return std::nullopt;
    }
    std::ofstream(file, std::ios::binary) << bytes;
    if (parse_beside(file, bytes)) {
        return std::nullopt;
    }
    const std::filesystem::path above = file.parent_path().parent_path();
    const char* named = std::getenv("FUZZ_OPEN");
    if (named != nullptr && std::getenv("FUZZ_COPY") != nullptr) {
        tscn::GameFolder game(named);
        const engine::GameCopy copy(game);
        return std::nullopt;
    }
    return open_or_import(named != nullptr           ? named
                          : is_project_folder(above) ? above
                                                     : file)
        .project;
} catch (const Error&) {
    return std::nullopt;
}

} // namespace
} // namespace ghostline::test

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const std::filesystem::path file = std::getenv("FUZZ_FILE");
    if (const auto project = ghostline::test::parse_as(file, {data, size})) {
        ghostline::test::use_project(*project);
    }
    return 0;
}
