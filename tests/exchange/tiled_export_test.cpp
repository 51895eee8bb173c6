#include "base/files.h"
#include "dispatch/import.h"
#include "exchange/importing.h"
#include "export/folder.h"
#include "export/lasting_names.h"
#include "formats/starter.h"
#include "image/png.h"
#include "support/catch.h"
#include "support/levels.h"
#include "support/sample_sheets.h"
#include "tiled_export/export.h"

#include <fmt/core.h>

namespace ghostline::test {
namespace {

Project heist() {
    return sample_project(built_in_samples.front());
}

/// What Tiled's own rasteriser draws of a map's tile layers. Empty if it is not installed.
std::optional<Image> rasterised(const ScratchFolder& folder, const std::string& map) {
    if (std::system("command -v tmxrasterizer >/dev/null") != 0) {
        test::report_skip("tmxrasterizer is not installed");
        return std::nullopt;
    }
    REQUIRE(std::system(fmt::format("QT_QPA_PLATFORM=offscreen tmxrasterizer --hide-layer Entities "
                                    "--hide-layer Backdrop "
                                    "--hide-layer Sky --hide-layer 'Far skyline' --hide-layer "
                                    "'Near skyline' '{}' '{}' 2>/dev/null",
                                    folder / map, folder / "drawn.png")
                            .c_str()) == 0);
    return decode_image(read_file(folder / "drawn.png"));
}

void check_tiled_draws_alike(Project project) {
    // The rasteriser has no camera, and makes room for the offsets that go with parallax.
    for (Shared<Area>& area : project.areas) {
        for (Layer& layer : area.edit().layers) {
            layer.parallax = {1, 1};
        }
    }
    const ScratchFolder folder;
    write_export(export_tiled(project), folder.path());
    for (const Shared<Area>& area : project.areas) {
        INFO(area->name);
        if (const std::optional<Image> drawn =
                rasterised(folder, file_stem(area->name, "area") + ".tmx")) {
            CHECK(largest_difference(*drawn, tile_picture(project, *area)) <= 2);
        }
    }
}

std::multiset<std::string> kinds_and_places(const Area& area, Point origin) {
    std::multiset<std::string> all;
    for (const Entity& entity : *area.entities) {
        const Rect box = bounds_of(entity).moved(origin * -1);
        all.insert(fmt::format("{} {} {} {} {}", kind_of(entity.kind), box.x, box.y, box.width,
                               box.height));
    }
    return all;
}

} // namespace

TEST_CASE("Tiled draws exported areas as we do", "[slow]") {
    check_tiled_draws_alike(heist());
    Project odd = level("S.#\n###\n#=#");
    Area& area = edit_first_area(odd);
    area.bounds = {-32, -16, 96, 80};
    for (Layer& layer : area.layers) {
        layer.offset = std::holds_alternative<RulesLayer>(layer.kind) ? Point{3, -5} : Point{};
    }
    odd.tilesets.front().edit().autotiles.front().kind = AutotileKind::dual_grid;
    std::erase_if(area.layers, [](const Layer& layer) {
        return std::holds_alternative<ImageLayer>(layer.kind);
    });
    check_tiled_draws_alike(odd);
}

TEST_CASE("An exported project imports again with the same look, collision, entities and paths") {
    Project project = heist();
    for (Shared<Area>& area : project.areas) {
        // Tiled's files have no place for what they do, and the export warns of it.
        std::erase_if(area.edit().entities.edit(), [](const Entity& entity) {
            return std::holds_alternative<Enemy>(entity.kind) ||
                   std::holds_alternative<Turret>(entity.kind);
        });
    }
    const ScratchFolder folder;
    write_export(export_tiled(project), folder.path());
    const Project back = imported(folder / "heist.world").project;
    REQUIRE(back.areas.size() == project.areas.size());
    for (std::size_t index = 0; index < back.areas.size(); ++index) {
        const Area& before = *project.areas[index];
        const Area& after = *back.areas[index];
        INFO(before.name);
        CHECK(largest_difference(tile_picture(project, before), tile_picture(back, after)) <= 2);
        CHECK(collision_text(before) == collision_text(after));
        CHECK(kinds_and_places(before, before.bounds.origin()) == kinds_and_places(after, {}));
        for (const Entity& entity : *before.entities) {
            CHECK(std::ranges::count(*after.entities, entity.kind, &Entity::kind) > 0);
        }
    }
    CHECK(back.tilesets.front()->autotiles.front().tiles.size() > 40);
}

TEST_CASE("Names and labels stay text in Tiled's files, which stay in their folder") {
    const std::string words = "../\"a\" \\ <b>&amp;\n'c' ü";
    Project project = level("S.E\n###");
    project.name = words;
    project.tilesets.front().edit().name = words;
    edit_first_area(project).name = words + "\x01";
    const Id label = place(project, {8, 8}, Label{words});
    edit_entity(edit_first_area(project), label).properties = {{words, custom::Text{words}}};

    const ScratchFolder folder;
    const Exported exported = export_tiled(project);
    CHECK(std::ranges::all_of(exported.files, stays_inside, &ExportedFile::name));
    write_export(exported, folder.path());
    const Project back = imported(folder / "a-b-amp-c.tmx").project;
    const Entity& read = *first_entity<Label>(first_area(back));
    CHECK(std::get<Label>(read.kind).text == words);
    CHECK(read.properties == Properties{{words, custom::Text{words}}});
    CHECK(back.tilesets.front()->name == words);
    rasterised(folder, "a-b-amp-c.tmx");
}

TEST_CASE("An entity whose art is several tiles keeps all of it in Tiled") {
    Project project = level("S....E\n######");
    const Id id = place(project, {32, 0}, Killzone{.size = {32, 16}});
    edit_entity(edit_first_area(project), id).art =
        EntityArt{.tileset = {project.tilesets.front()->id}, .tiles = {1, 0, 2, 1}};
    const ScratchFolder folder;
    write_export(export_tiled(project), folder.path());

    const Project back = imported(folder / "level.tmx").project;
    const Entity& read = *first_entity<Killzone>(first_area(back));
    CHECK(bounds_of(read) == Rect{32, 0, 32, 16});
    const auto look_of = [](const Project& of, const Entity& entity) {
        const EntityArt art = art_of(of, entity).value();
        const Tileset& tileset = *find_record(of.tilesets, art.tileset.id);
        return cropped(*of.images->at(tileset.image)->picture(), tileset.span_of(art.tiles));
    };
    CHECK(look_of(back, read) == look_of(project, *find_entity(first_area(project), id)));
}

TEST_CASE("The Tiled export warns of an entity whose tile is outside its sheet") {
    Project project = level("S....E\n######");
    const Id id = place(project, {32, 0}, Killzone{});
    edit_entity(edit_first_area(project), id).art =
        EntityArt{.tileset = {project.tilesets.front()->id}, .tiles = {900, 0, 1, 1}};
    CHECK(std::ranges::count(export_tiled(project).warnings,
                             "\"Level\": art that is outside its sheet is left off 1 object") == 1);
}

} // namespace ghostline::test
