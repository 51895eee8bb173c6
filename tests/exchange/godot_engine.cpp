#include "exchange/godot_engine.h"

#include "base/files.h"
#include "base/text.h"
#include "image/png.h"
#include "support/catch.h"

#include <fmt/core.h>

#include <cstdlib>

namespace ghostline::godot_test {
namespace {

std::string shell_word(const std::string& text) {
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return word + "'";
}

/// Returns its exit status, and all that it printed.
std::pair<int, std::string> run_in_shell(const std::string& command) {
    const test::ScratchFolder home;
    const int status = std::system(
        fmt::format("HOME={0} XDG_DATA_HOME={0} XDG_CONFIG_HOME={0} XDG_CACHE_HOME={0} {1} "
                    "</dev/null >{0}/log 2>&1",
                    shell_word(home.path().string()), command)
            .c_str());
    return {status, read_file(home / "log")};
}

/// An engine built with no renderer or navigation says so for every project.
bool is_complaint(std::string_view line) {
    const auto has = [&](std::string_view text) { return line.find(text) != std::string::npos; };
    return (has("ERROR") || has("WARNING")) && !has("No renderers available") &&
           !has("navigation_map.is_null()");
}

/// Does what the editor does on opening a project, so that an export template is enough.
void import_image(const test::ScratchFolder& folder, const ExportedFile& png) {
    constexpr int version = 1;
    constexpr int holds_png = 1;
    constexpr int rgba8 = 5;
    const auto [width, height] = decode_image(png.bytes).size();
    const auto length = static_cast<int>(png.bytes.size()) + 4;
    std::string texture = "GST2";
    for (const int word : {version, width, height, 0, 0, 0, 0, 0, holds_png, width | height << 16,
                           0, rgba8, length}) {
        for (int shift = 0; shift < 32; shift += 8) {
            texture += static_cast<char>(word >> shift);
        }
    }
    folder.write(png.name + ".ctex", texture + "PNG " + png.bytes);
    folder.write(png.name + ".import",
                 fmt::format("[remap]\nimporter=\"texture\"\ntype=\"CompressedTexture2D\"\n"
                             "path=\"res://{}.ctex\"\n",
                             png.name));
}

} // namespace

bool has_godot() {
    const bool is_named = std::getenv("GODOT") != nullptr;
    if (!is_named) {
        test::report_skip("the environment variable GODOT names no Godot 4 program");
    }
    return is_named;
}

const std::string& bytes_of(const Exported& exported, const std::string& name) {
    const auto found = std::ranges::find(exported.files, name, &ExportedFile::name);
    if (found == exported.files.end()) {
        FAIL("the export has no " << name);
    }
    return found->bytes;
}

GodotProject::GodotProject(const Project& project, Ledger ledger)
    : exported_(export_godot(project, std::move(ledger))) {
    folder_.write(".godot/global_script_class_cache.cfg", "list=[]\n");
    for (const ExportedFile& file : exported_.files) {
        folder_.write(file.name, file.bytes);
        if (file.name.ends_with(".png")) {
            import_image(folder_, file);
        } else if (file.name.starts_with("ghostline/areas/")) {
            scenes_.push_back("res://" + file.name);
        }
    }
}

Json GodotProject::run(const std::string& task, const Json& jobs) const {
    for (const std::string& script : {std::string("driver.gd"), task + ".gd"}) {
        folder_.write(script, read_file(test::source_path("tests/godot/" + script)));
    }
    folder_.write("jobs.json", jobs.dump());
    const auto [status, log] = run_in_shell(fmt::format(
        "{} --headless --fixed-fps 60 --quit-after 100000 --path {} -s driver.gd -- res://{}.gd",
        shell_word(std::getenv("GODOT")), shell_word(folder_.path().string()), task));
    INFO(log);
    REQUIRE(std::ranges::count_if(split_lines(log), is_complaint) == 0);
    REQUIRE(status == 0);
    Json answers = Json::parse(read_file(folder_ / "answers.json"));
    REQUIRE(answers.size() == jobs.size());
    return answers;
}

void GodotProject::check_loads() const {
    const auto tool = test::shared_data("../tools/godot-check");
    if (!tool) {
        test::report_skip("godot-check is not there");
        return;
    }
    const auto [status, log] =
        run_in_shell(shell_word(tool->string()) + " " + shell_word(folder_.path().string()));
    INFO(log);
    CHECK(status == 0);
}

} // namespace ghostline::godot_test
