#include "exchange/lasting_projects.h"

#include "image/png.h"
#include "support/levels.h"

namespace ghostline::test {

Project yard_project() {
    Project project = level(R"(
        .S...E
        ......
        ......)");
    CellsLayer ground{.terrains = {{.value = 1, .symbol = 'm', .name = "Moss", .color = moss_color},
                                   {.value = 2, .symbol = '#', .name = "Rock", .color = rock_color},
                                   {.value = 3,
                                    .symbol = 'x',
                                    .name = "Lava",
                                    .collision = Collision::deadly,
                                    .color = lava_color}}};
    for (const Terrain& terrain : ground.terrains) {
        ground.cells.set({terrain.value - 1, 2}, static_cast<CellValue>(terrain.value));
    }
    Area& area = edit_first_area(project);
    area.name = "Yard";
    area.layers = {{.id = Id{0xb0}, .name = "Ground", .kind = ground}};
    return project;
}

std::vector<Terrain>& yard_terrains(Project& project, std::size_t area) {
    return std::get<CellsLayer>(find_layer(project.areas[area].edit(), Id{0xb0})->kind).terrains;
}

Ref<Tileset> add_plain_tileset(Project& project, const std::string& name, Color color,
                               Point marked) {
    const Tileset tileset{
        .id = IdSource(hash_bytes(name)).next(),
        .name = name,
        .image = {"art/" + name + ".png"},
        .autotiles = {{.name = "all", .kind = AutotileKind::edge, .tiles = {{0, marked}}}}};
    const auto picture = std::make_shared<const Image>(Size{32, 32}, color);
    project.images.edit()[tileset.image] = ImageFile{{{picture}}, encode_png(*picture)};
    project.tilesets.emplace_back(tileset);
    return {tileset.id};
}

Layer& add_placed_layer(Project& project, const std::string& name, Ref<Tileset> tileset,
                        Point tile) {
    TilesLayer placed{.tilesets = {tileset}};
    place_tile(placed, {}, {0, tile}, false);
    std::vector<Layer>& layers = edit_first_area(project).layers;
    return *layers.insert(layers.begin(),
                          {.id = Id{0xc0 + layers.size()}, .name = name, .kind = placed});
}

Area& add_area_copy(Project& project, std::size_t place, const std::string& name) {
    Area copy = first_area(project);
    copy.id = IdSource(hash_bytes(name)).next();
    copy.name = name;
    return project.areas.emplace(project.areas.begin() + static_cast<std::ptrdiff_t>(place), copy)
        ->edit();
}

} // namespace ghostline::test
