#include "drawing/own_text.h"

#include "base/text.h"

namespace ghostline {

Font& font_of(Painter& painter, const Project& project) {
    const SpriteClip* clip = find_clip(project.sprites, {Slot::font});
    const auto found = clip != nullptr && !clip->images.empty()
                           ? project.images->find(clip->images.front())
                           : project.images->end();
    const bool has_font = found != project.images->end() && !found->second->is_missing;
    auto& [picture, used] = painter.font_source;
    if (!has_font && picture) {
        painter.font_source = std::pair(Picture{}, SpriteClip{});
        painter.font.use_own({}, {}, 1);
    } else if (has_font && (picture != found->second->picture() || used != *clip)) {
        const ImageFile& file = *found->second;
        painter.font_source = std::pair(file.picture(), *clip);
        if (file.is_font) {
            painter.font.use_own(file.bytes, {}, clip->scale);
        } else {
            painter.font.use_own({}, {picture, clip->frame.size(), clip->letters}, clip->scale);
        }
    }
    return painter.font;
}

void draw_text_on(const OwnArt& art, Slot panel, Painter& painter, std::string_view text,
                  Vec2 anchor, TextStyle style) {
    Font& font = font_of(painter, art.project);
    if (clip_for(art.project, {panel}) != nullptr) {
        art.fill_output({panel}, plate_around(font, text, anchor, style));
        style.plate = {};
    }
    draw_text(art.list, font, text, anchor, style);
}

std::set<char32_t> letters_shown(const Project& project) {
    std::string text = project.name;
    for (const Shared<EnemyType>& enemy : project.enemies) {
        text += enemy->name;
    }
    for (const Shared<Area>& area : project.areas) {
        text += area->name;
        for (const Wave& wave : area->waves) {
            text += wave.speaker + wave.text;
        }
        for (const Entity& entity : *area->entities) {
            if (const auto* label = std::get_if<Label>(&entity.kind)) {
                text += label->text;
            }
        }
    }
    const std::u32string letters = code_points(text);
    return {letters.begin(), letters.end()};
}

} // namespace ghostline
