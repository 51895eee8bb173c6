#include "exchange/importing.h"

#include "dispatch/import.h"
#include "image/compositor.h"
#include "image/png.h"
#include "import/finish.h"
#include "support/catch.h"
#include "view/area_picture.h"

#include <cstring>

namespace ghostline::test {

std::string numbered_sheet(int tile) {
    Image image({4 * tile, 4 * tile});
    for_each_point(image.bounds(),
                   [&](Point at) { image.at(at) = rgb(at.x << 16 | at.y << 8 | 0x80); });
    return encode_png(image);
}

LoadedProject imported(const std::filesystem::path& file, bool scales_tuning) {
    return imported(read_foreign(file), scales_tuning);
}

LoadedProject imported(Draft draft, bool scales_tuning) {
    LoadedProject loaded = finish_import(std::move(draft), scales_tuning);
    std::map<std::string, std::string> files;
    for (ProjectFile& file : encode_project(loaded.project)) {
        files[file.name] = std::move(file.bytes);
    }
    const Project saved =
        decode_project("", [&](const std::string& name) { return files[name]; }).project;
    CHECK((saved == loaded.project));
    return loaded;
}

Image tile_picture(const Project& project, const Area& area) {
    DrawList list = list_for_area(area, 1);
    Painter painter;
    draw_tiles(list, painter, project, area);
    return composite(list);
}

int largest_difference(const Image& a, const Image& b) {
    if (a.size() != b.size()) {
        return 256;
    }
    int largest = 0;
    for (int y = 0; y < a.size().height; ++y) {
        if (std::memcmp(a.row(y), b.row(y), sizeof(Color) * a.size().width) == 0) {
            continue;
        }
        for (int x = 0; x < a.size().width; ++x) {
            const Color one = a.row(y)[x];
            const Color other = b.row(y)[x];
            const auto apart = [&](std::uint8_t Color::*channel) {
                return std::abs(multiply(one.*channel, one.alpha) -
                                multiply(other.*channel, other.alpha));
            };
            largest = std::max({largest, std::abs(one.alpha - other.alpha), apart(&Color::red),
                                apart(&Color::green), apart(&Color::blue)});
        }
    }
    return largest;
}

std::string collision_text(const Area& area) {
    std::string text;
    const Rect cells = cover(area.bounds, 16);
    for_each_point(cells, [&](Point cell) {
        std::size_t most = 0;
        for (const Layer& layer : area.layers) {
            const auto* painted = std::get_if<CellsLayer>(&layer.kind);
            const Terrain* terrain =
                painted != nullptr
                    ? find_terrain(*painted,
                                   painted->cells.at(layer.cell_at(cell * 16 + Point{8, 8})))
                    : nullptr;
            most = std::max(most, terrain != nullptr ? index_of(terrain->collision) : 0);
        }
        text += cell.x == cells.x && cell.y > cells.y ? "/" : "";
        text += std::string_view(".=#^h~")[most];
    });
    return text;
}

bool notes_mention(const std::vector<std::string>& notes, std::string_view words) {
    return std::ranges::any_of(
        notes, [&](const std::string& note) { return note.find(words) != std::string::npos; });
}

} // namespace ghostline::test
