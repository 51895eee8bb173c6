// Entities' sprites. Ghostline draws each distinct one once, so that they look the same in Godot.
#pragma once

#include "drawing/painter.h"
#include "godot/animations.h"
#include "godot/document.h"

namespace ghostline::godot {

class EntityLooks {
public:
    EntityLooks(Bundle& bundle, const Project& project) : bundle_(bundle), project_(project) {}

    /// Placed from the entity's position. None for what is not seen, and several for what is huge.
    std::vector<Node> nodes_of(Document& scene, const Entity& entity);

    /// A label's plate and font. `zoom` is its oversize.
    Values label_overrides(Document& scene, int zoom, Point padding);

private:
    struct Sprite {
        /// Of a SpriteFrames resource if it is animated, and otherwise of an image.
        std::string path;
        bool is_animated = false;
        Vec2 position;
        Vec2 scale{1, 1};
    };

    std::vector<Sprite> slot_sprites(const Entity& entity);
    std::vector<Sprite> worn_sprites(const Entity& entity, const RectF& target);
    /// The loops are of the states `default` and, if there are two, `used`.
    Sprite write_sprite(const std::string& key, const std::string& name,
                        const std::vector<FrameLoop>& loops);

    Bundle& bundle_;
    const Project& project_;
    Painter painter_;
    /// By everything that an entity's look depends on.
    std::map<std::string, std::vector<Sprite>> sprites_;
};

} // namespace ghostline::godot
