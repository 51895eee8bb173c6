// Other people's Tiled and LDtk files, against the pictures that those tools give.
#include "base/files.h"
#include "base/text.h"
#include "dispatch/import.h"
#include "exchange/importing.h"
#include "formats/json_text.h"
#include "image/png.h"
#include "support/catch.h"
#include "tiled/area_fields.h"
#include "tiled/document.h"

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

/// Tiled's pictures have each layer where it is when the view is at the map's parallax origin.
Area seen_from_origin(Area area, const fs::path& file) {
    const Json map = tiled::read_document(file);
    const Vec2 origin{map.value("parallaxoriginx", 0.0), map.value("parallaxoriginy", 0.0)};
    const Vec2 middle = tiled::home_view_middle(area.bounds, CameraTuning{}.view_height);
    for (Layer& layer : area.layers) {
        layer.offset = layer.offset - tiled::parallax_shift(layer.parallax, middle - origin);
    }
    return area;
}

} // namespace

TEST_CASE("Public Tiled maps look as Tiled draws them", "[slow]") {
    const auto folder = shared_data("public/tiled");
    if (!folder) {
        test::report_skip("the shared data is absent");
        return;
    }
    for (const std::vector<std::string>& each : cases_in(*folder)) {
        INFO(each[0]);
        const Project project = imported(*folder / each[0]).project;
        CHECK(largest_difference(tile_picture(project, seen_from_origin(*project.areas.front(),
                                                                        *folder / each[0])),
                                 decode_image(read_file(*folder / each[2]))) <= 1);
    }
}

TEST_CASE("Public LDtk levels look as they do in LDtk, from their rules alone", "[slow]") {
    const auto folder = shared_data("public/ldtk");
    if (!folder) {
        test::report_skip("the shared data is absent");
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
        test::report_skip("the shared data is absent");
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
