// The level in the game's dialog: where the game's player went, and where our hero did.
#include "importing/game_dialog.h"
#include "view/area_picture.h"
#include "widgets/buttons.h"
#include "widgets/canvas_frame.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// It is broken where the hero is put somewhere else.
void draw_hero_path(const CanvasFrame& canvas, std::span<const Vec2> path, Color color,
                    float thickness) {
    constexpr double longest_step = 24;
    for (std::size_t tick = 1; tick < path.size(); ++tick) {
        if (path[tick] != path[tick - 1] && length(path[tick] - path[tick - 1]) < longest_step) {
            ink::line(canvas.to_window(path[tick - 1]), canvas.to_window(path[tick]), color,
                      px(thickness));
        }
    }
}

void draw_both_paths(const CanvasFrame& canvas, const std::vector<Vec2>& theirs,
                     const std::vector<Vec2>& ours) {
    draw_hero_path(canvas, theirs, theme::text, 4);
    draw_hero_path(canvas, ours, theme::accent, 2);
}

std::vector<Vec2> recorded_path(const Recording& recording) {
    std::vector<Vec2> path(recording.size());
    std::ranges::transform(recording, path.begin(), &RecordedTick::feet);
    return path;
}

void mark_results(const GameDialog& dialog, const CanvasFrame& canvas, const GameNews& news) {
    if (news.learned) {
        const std::vector<Vec2> theirs = recorded_path(news.recording);
        draw_both_paths(canvas, theirs, news.learned->path);
        for (std::size_t index = 0; index < news.learned->unexplained.size(); ++index) {
            const Unexplained& stretch = news.learned->unexplained[index];
            const Vec2 place = canvas.to_window(theirs[stretch.first - 2]);
            ink::ring(place, px(7), theme::caution, px(2));
            if (dialog.stretch == index) {
                ink::callout(place - Vec2{0, px(26)}, stretch.why, theme::caution);
            }
        }
    } else if (const std::optional<engine::Confirmation>& played = news.confirmation) {
        draw_both_paths(canvas, played->theirs, played->ours);
        if (played->first_trouble) {
            const Vec2 place = canvas.to_window(played->ours[*played->first_trouble - 1]);
            ink::ring(place, px(9), theme::caution, px(2));
            ink::callout(place - Vec2{0, px(28)},
                         played->first_apart == played->first_trouble ? "They part here"
                                                                      : "Hurt here",
                         theme::caution);
        }
    }
}

void draw_game_status(const GameNews& news) {
    if (!news.failure.empty()) {
        paragraph(news.failure, theme::danger);
    } else if (!news.doing.empty()) {
        paragraph(news.doing);
    } else if (news.confirmation) {
        paragraph(news.confirmation->account + ".",
                  news.confirmation->arrives ? theme::good : theme::danger);
    }
    for (const std::string& warning : news.warnings) {
        hint(warning, theme::caution);
    }
    hint("White is your game's player, and green is Ghostline's hero. A ring marks where they "
         "differ.");
}

/// What the game has and the level lacks, such as an enemy, is usually where the two part.
void offer_a_way_round(GameDialog& dialog, const GameNews& news) {
    const std::optional<engine::Confirmation>& played = news.confirmation;
    if (!played || played->arrives || !played->first_trouble) {
        return;
    }
    const Point place = rounded(played->ours[*played->first_trouble - 1]);
    std::vector<Point>& avoided = dialog.ghosts.query(news.area).avoided;
    const bool is_avoided = std::ranges::count(avoided, place) > 0;
    if (const Disabled disabled(is_avoided);
        button(is_avoided ? "The ghosts now avoid that place. Confirm one again"
                          : "Find a way round that place",
               {"The ghosts keep away from it, until you clear that under Ask"},
               {.icon = icon::search,
                .emphasis = is_avoided ? Emphasis::normal : Emphasis::primary})) {
        avoided.push_back(place);
    }
}

/// Around the paths, or else all of the area.
Rect part_to_show(const Area& area, const GameNews& news) {
    const std::vector<Vec2> path = news.confirmation ? news.confirmation->ours
                                   : news.learned    ? news.learned->path
                                                     : std::vector<Vec2>{};
    const Rect part =
        path.empty() ? Rect{}
                     : enclosing(bounds_of(path)).grown(4 * cell_size(area)).clipped(area.bounds);
    return part.empty() ? area.bounds : part;
}

} // namespace

void draw_game_paths(GameDialog& dialog) {
    const Area& area = dialog.workspace.area();
    const GameNews none;
    const GameNews& news = dialog.game.news().area == area.id ? dialog.game.news() : none;
    draw_game_status(news);
    offer_a_way_round(dialog, news);
    ImGui::BeginChild("canvas", {}, {},
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (dialog.game.is_busy()) {
        dialog.viewport = {};
    }
    const CanvasFrame canvas = navigate(dialog.viewport, part_to_show(area, news));
    DrawList list = blank_canvas(canvas.view);
    draw_area(list, dialog.painter, dialog.workspace.project(), area, {.shows_names = false});
    list.fill(to_real(area.bounds), black.faded(0.5));
    show_scene(std::move(list), canvas.rect.origin());
    mark_results(dialog, canvas, news);
    ImGui::EndChild();
}

} // namespace ghostline
