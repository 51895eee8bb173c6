#include "tools/prop_shelf.h"

#include "sheets/props.h"

namespace ghostline {

std::vector<Prop> PropShelf::props_of(const Project& project, const Area& area) {
    std::vector<Prop> props;
    std::set<Id> listed;
    for (const Layer& layer : area.layers) {
        const auto* placed = std::get_if<TilesLayer>(&layer.kind);
        if (placed == nullptr || !layer.is_editable()) {
            continue;
        }
        for (const Ref<Tileset> reference : placed->tilesets) {
            const Shared<Tileset>* tileset = find_shared(project.tilesets, reference.id);
            if (tileset == nullptr || !listed.insert(reference.id).second) {
                continue;
            }
            Found& found = found_[reference.id];
            if (const Picture image = picture_of(project, (*tileset)->image);
                image != found.image || !found.tileset.shares(*tileset)) {
                found = {*tileset, image, sheets::props_on(*image, **tileset)};
            }
            std::ranges::transform(found.props, std::back_inserter(props), [&](Rect tiles) {
                return Prop{layer.id, *tileset, tiles};
            });
        }
    }
    return props;
}

} // namespace ghostline
