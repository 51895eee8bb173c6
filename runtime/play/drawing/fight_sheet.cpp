#include "drawing/fight_sheet.h"

#include "drawing/remade_pictures.h"
#include "image/png.h"
#include "resources.h"

namespace ghostline {

const Picture& fight_sheet() {
    static const Picture sheet = built_in_sheet("starter/art/fights.png");
    return sheet;
}

Picture built_in_sheet(std::string_view name) {
    const std::optional<std::string_view> bytes = resource(name);
    return bytes ? std::make_shared<const Image>(decode_image(*bytes)) : placeholder_picture();
}

SpritePainter fight_sprites(DrawList& list, Color tint) {
    return {list, fight_sheet(), tint};
}

SpritePainter flash_stencil(DrawList& list, Color color) {
    static const Picture sheet = RemadePictures().whitened(fight_sheet(), fight_sheet()->bounds());
    return {list, sheet, color};
}

const Picture& bullet_sheet() {
    static const Picture sheet = built_in_sheet("starter/art/bullets.png");
    return sheet;
}

} // namespace ghostline
