// libFuzzer's way in to each parser that we wrote. run.sh chooses one through $FUZZ_FILE.
#include "base/error.h"
#include "base/files.h"
#include "dispatch/import.h"
#include "formats/inputs_text.h"
#include "formats/save_journal.h"
#include "image/sheet_file.h"
#include "sound/sound_file.h"
#include "step/step.h"
#include "testers/report.h"

#include <cstdlib>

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

/// `file` lies among those that it may name. One in a project is read by opening the project, and a
/// play-test lies in the project that it is of.
std::optional<Project> parse_as(const std::filesystem::path& file, std::string_view bytes) try {
    const std::filesystem::path folder = file.parent_path();
    if (file.extension() == ".inputs") {
        parse_inputs(bytes);
        return std::nullopt;
    }
    if (file.extension() == ".aseprite") {
        decode_sheet(bytes);
        return std::nullopt;
    }
    if (has_sound_extension(file.string())) {
        decode_sound(std::string(bytes));
        return std::nullopt;
    }
    if (file.extension() == play_log_extension) {
        static const Project played = open_project(folder).project;
        report_on(played, {decode_play_log(bytes)}, true);
        return std::nullopt;
    }
    write_file(file, bytes);
    if (has_journal(folder)) {
        read_journal(folder);
        return std::nullopt;
    }
    const bool is_part = is_project_folder(folder.parent_path());
    return open_or_import(is_part ? folder.parent_path() : file).project;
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
