// The hero that an imported level is judged with, and the level's edges.
#include "base/text.h"
#include "import/adjustments.h"
#include "import/scaling.h"
#include "importing/import_panes.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void draw_hero_moves(ImportReview& review, const Project& project) {
    const AreaSettings& settings = project.area_template->settings;
    Moveset moveset = settings.moveset;
    if (inspect_value({project,
                       "Moveset",
                       {.help = "Classic is the hero that most games have"},
                       property("Moveset")},
                      moveset)) {
        review.adjust([&](Project& next) { set_moves(next, moveset, usual_abilities(moveset)); });
    }
    if (Abilities abilities = settings.abilities; inspect_abilities(
            abilities, settings.moveset, "What your game's hero can do", property("Abilities"))) {
        review.adjust([&](Project& next) { set_moves(next, moveset, abilities); });
    }
}

void draw_hero_measures(ImportReview& review, const Project& project) {
    Size size{project.tuning.body.width, project.tuning.body.height};
    const FieldInfo of_size{"size", "The box that meets terrain", Unit::pixels, 2, 256};
    if (inspect_value({project, "Size", of_size, property("Size")}, size)) {
        review.adjust([&](Project& next) { set_hero_size(next, size); });
    }
    const int tile = review.draft().tile_size;
    double tiles = std::floor(20 * jump_height(project) / tile) / 20;
    const FieldInfo of_jump{.help = "How many tiles high one jump goes", .min = 0.25, .max = 32};
    if (tiles > 0 && number_field("Jump in tiles", tiles, of_jump, property("Jump in tiles"))) {
        review.adjust([&](Project& next) { set_jump_height(next, tiles * tile); });
    }
    if (bool scales = review.import().scales_tuning();
        tile != usual_tile_size && !review.draft().is_tuned &&
        checkbox(fmt::format("Scale the movement to {} px tiles", tile), scales,
                 {"The hero is then as many tiles tall, and jumps as many, as with 16 px"})) {
        review.scale_tuning(scales);
    }
}

} // namespace

void draw_import_hero(ImportPanes& panes) {
    ImportReview& review = panes.review;
    if (review.result() == nullptr) {
        return;
    }
    const Project project = review.result()->project;
    const Area& area = *project.areas[review.area_index()];
    hint(review.draft().has_own_hero ? "This is a first guess. After the import, Ghostline can "
                                       "learn your hero from half a minute of play."
                                     : "The file does not say how your hero moves. The nearer this "
                                       "is, the truer the ghosts are.");
    draw_hero_moves(review, project);
    draw_hero_measures(review, project);
    heading("Edges of " + area.name);
    for (const Side side : values_of<Side>()) {
        const std::string label = label_of(name_of(side));
        Edge edge = edge_of(area, side);
        if (inspect_value(
                {project, label, {.help = "What the hero meets at this edge"}, property(label)},
                edge)) {
            review.adjust_area([&](Area& next) { set_edge(next, side, edge); });
        }
    }
}

} // namespace ghostline
