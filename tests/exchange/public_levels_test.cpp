// Other people's Tiled and LDtk files, against the pictures that those tools give.
#include "base/files.h"
#include "base/text.h"
#include "exchange/importing.h"
#include "formats/json_text.h"
#include "image/png.h"
#include "import/import.h"
#include "support/catch.h"

#include <nlohmann/json.hpp>

namespace ghostline::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::vector<std::string>> cases_in(const fs::path& folder) {
    std::vector<std::vector<std::string>> cases;
    const std::string text = read_file(folder / "cases.tsv");
    for (const std::string_view line : split_lines(text)) {
        const std::vector<std::string_view> columns = split(line, "\t");
        cases.emplace_back(columns.begin(), columns.end());
    }
    REQUIRE(cases.size() > 10);
    return cases;
}

void remove_stored_tiles(Json& json) {
    if (json.contains("autoLayerTiles")) {
        json["autoLayerTiles"] = Json::array();
    } else if (json.is_structured()) {
        std::for_each(json.begin(), json.end(), remove_stored_tiles);
    }
}

} // namespace

TEST_CASE("Public Tiled maps look as Tiled draws them", "[slow]") {
    const auto folder = shared_data("public/tiled");
    if (!folder) {
        WARN("skipped: the shared data is absent");
        return;
    }
    for (const std::vector<std::string>& each : cases_in(*folder)) {
        INFO(each[0]);
        const Project project = imported(*folder / each[0]).project;
        CHECK(largest_difference(tile_picture(project, *project.areas.front()),
                                 decode_image(read_file(*folder / each[2]))) <= 1);
    }
}

TEST_CASE("Public LDtk levels look as they do in LDtk, from their rules alone", "[slow]") {
    const auto folder = shared_data("public/ldtk");
    if (!folder) {
        WARN("skipped: the shared data is absent");
        return;
    }
    const ScratchFolder scratch;
    fs::copy(*folder / "samples/atlas", scratch / "atlas");
    fs::permissions(scratch / "atlas", fs::perms::owner_all);
    for (const std::vector<std::string>& each : cases_in(*folder)) {
        INFO(each[0] << " " << each[1]);
        Json json = parse_json(read_file(*folder / each[0]));
        remove_stored_tiles(json);
        const Project project = imported(scratch.write("level.ldtk", json.dump())).project;
        const auto area = std::ranges::find(project.areas, each[1],
                                            [](const Shared<Area>& one) { return one->name; });
        REQUIRE(area != project.areas.end());
        CHECK(largest_difference(tile_picture(project, **area),
                                 decode_image(read_file(*folder / each[2]))) <= 2);
    }
}

TEST_CASE("Every public level imports whole, and LDtk's stored tiles are what its rules give",
          "[slow]") {
    const auto folder = shared_data("public");
    if (!folder) {
        WARN("skipped: the shared data is absent");
        return;
    }
    int count = 0;
    for (const fs::path& path : fs::recursive_directory_iterator(*folder)) {
        if (std::ranges::count(names(".tmx", ".tmj", ".ldtk", ".world"), path.extension()) == 0) {
            continue;
        }
        INFO(path);
        ++count;
        if (path.parent_path().filename() == "refuse") {
            CHECK_FAILS_SAYING(read_foreign(path), path.stem().string().substr(0, 9) + "\"");
        } else {
            CHECK_FALSE(notes_mention(imported(path).warnings, "differ"));
        }
    }
    CHECK(count > 60);
}

} // namespace ghostline::test
