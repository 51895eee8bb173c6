#include "common/thumbnails.h"

#include "image/compositor.h"
#include "view/area_picture.h"
#include "widgets/ink.h"
#include "widgets/panes.h"
#include "widgets/theme.h"

namespace ghostline {

Thumbnail render_thumbnail(Painter& painter, const Project& project, const Area& area,
                           double zoom) {
    const Size size{std::max(1, rounded(area.bounds.width * zoom)),
                    std::max(1, rounded(area.bounds.height * zoom))};
    DrawList list({to_real(area.bounds.origin()), zoom, size});
    draw_area(list, painter, project, area, {});
    return {std::make_shared<const Image>(composite(list)), list.view()};
}

const Thumbnail& thumbnail_of(const Workspace& workspace, Painter& painter, Thumbnails& thumbnails,
                              const Shared<Area>& area, Size size) {
    const Project& project = workspace.project();
    Thumbnail& thumbnail = thumbnails[{area->id, size.width}];
    const auto art =
        std::tuple(project.tilesets, project.rule_sets, project.images, project.sprites);
    const bool is_current = thumbnail.area.shares(area) && thumbnail.art == art;
    if (thumbnail.picture && (is_current || workspace.document().in_gesture())) {
        return thumbnail;
    }
    const RectF bounds = to_real(area->bounds);
    const double zoom = std::min(size.width / bounds.width, size.height / bounds.height);
    // Backdrops would be thousands of slivers in a large area, and say nothing about it.
    Area plain = *area;
    std::erase_if(plain.layers, [](const Layer& layer) {
        return std::holds_alternative<ImageLayer>(layer.kind);
    });
    plain.settings.background = rgb(0x151831);
    thumbnail = render_thumbnail(painter, project, plain, zoom);
    thumbnail.area = area;
    thumbnail.art = art;
    return thumbnail;
}

void show_thumbnail(const Thumbnail& thumbnail, Vec2 corner) {
    DrawList list({.size = thumbnail.view.size});
    list.draw(thumbnail.picture, thumbnail.picture->bounds(), to_real(thumbnail.picture->bounds()));
    show_scene(std::move(list), corner);
}

void draw_minimap(const Workspace& workspace, Painter& painter, Thumbnails& thumbnails,
                  Viewport& viewport, const CanvasFrame& canvas) {
    const Shared<Area> area = *find_area(workspace.project(), workspace.area().id);
    const RectF seen = canvas.view.visible().clipped(to_real(area->bounds));
    if (seen.width * seen.height > 0.9 * area->bounds.width * area->bounds.height) {
        return;
    }
    const Thumbnail& thumbnail =
        thumbnail_of(workspace, painter, thumbnails, area, {rounded(px(200)), rounded(px(120))});
    const Vec2 size = to_real(to_point(thumbnail.view.size));
    const Vec2 corner = canvas.rect.end() - size - Vec2{px(12), px(12)};
    const RectF place{corner.x, corner.y, size.x, size.y};
    ink::outline(place.grown(1), theme::pressed);
    pane("Minimap", place, PaneStyle::bare, [&] {
        ImGui::InvisibleButton("map", to_imgui(size));
        finish_control("Minimap", {"Click or drag to look there"});
        if (ImGui::IsItemActive()) {
            viewport.look_at(thumbnail.view.to_world(mouse_position() - corner));
        }
        show_thumbnail(thumbnail, corner);
        const RectF frame = RectF::between(thumbnail.view.to_output(seen.origin()),
                                           thumbnail.view.to_output(seen.end()));
        ink::outline(frame.moved(corner).grown(1), theme::accent, 0, px(1.4F));
    });
}

} // namespace ghostline
