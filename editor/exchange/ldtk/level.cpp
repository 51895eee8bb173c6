// `read_level`: one LDtk level as an area.
#include "base/text.h"
#include "import/foreign_json.h"
#include "import/guesses.h"
#include "ldtk/definitions.h"
#include "ldtk/entities.h"
#include "ldtk/tilesets.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::ldtk {
namespace {

std::vector<double> numbers_at(const JsonPlace& owner, std::string_view key, std::size_t count) {
    const JsonPlace list = owner.at(key);
    list.expect_size(count);
    std::vector<double> numbers;
    for (std::size_t index = 0; index < count; ++index) {
        numbers.push_back(
            list[index].number({.min = -Image::largest_side, .max = Image::largest_side}));
    }
    return numbers;
}

class LevelReader {
public:
    LevelReader(const JsonPlace& level, Definitions& definitions)
        : level_(level), definitions_(definitions), draft_(definitions.draft),
          instances_(level.at("layerInstances")) {}

    void read() && {
        constexpr FieldInfo side{.min = 1, .max = 2e9};
        area_ = {.id = lasting_id(
                     draft_, "level " + text_or(level_, "iid", level_.at("identifier").text())),
                 .name = level_.at("identifier").text(),
                 .bounds = {0, 0, level_.at("pxWid").whole_number(side),
                            level_.at("pxHei").whole_number(side)}};
        check_size();
        area_.settings.edges = enclosed_edges;
        area_.settings.background = color_or(level_, "__bgColor", area_.settings.background);
        area_.properties = read_fields(level_, {.grid = draft_.tile_size});
        read_background();
        // LDtk lists its layers from the front.
        for (std::size_t index = instances_.size(); index-- > 0;) {
            read_layer(instances_[index]);
        }
        drop_rules_with_no_source();
        arrange_layers();
        for (std::size_t index = 0; index < instances_.size(); ++index) {
            compare_with_stored(instances_[index]);
        }
        draft_.project.areas.emplace_back(std::move(area_));
        draft_.areas.push_back(std::move(result_));
    }

private:
    static int grid_of(const JsonPlace& instance) {
        return instance.at("__gridSize").whole_number({.min = 1, .max = 1024});
    }

    void check_size() const {
        check_area_size(area_.bounds.width, area_.bounds.height, limits::grid_pixels);
        for (std::size_t index = 0; index < instances_.size(); ++index) {
            const JsonPlace instance = instances_[index];
            if (text_or(instance, "__type") != "Entities") {
                check_area_size(
                    area_.bounds.width, area_.bounds.height,
                    instance.at("__gridSize").whole_number({.min = 1, .max = limits::grid_pixels}));
            }
        }
    }

    LayerDefinition& definition_of(const JsonPlace& instance) {
        const auto found =
            definitions_.layers.find(instance.at("layerDefUid").whole_number(uid_limits));
        if (found == definitions_.layers.end()) {
            instance.at("layerDefUid").fail("no layer is defined with this uid");
        }
        return found->second;
    }

    /// The definition that another one names under `key`. May be null.
    LayerDefinition* named_by(const LayerDefinition& definition, std::string_view key) {
        const auto found =
            definitions_.layers.find(whole_or(definition.source, key, -1, uid_limits));
        return found != definitions_.layers.end() ? &found->second : nullptr;
    }

    /// The picture is cropped and scaled once, as the level shows it.
    void read_background() {
        const std::string name = text_or(level_, "bgRelPath");
        if (name.empty()) {
            return;
        }
        const std::filesystem::path file = path_from(definitions_.file, name);
        const bool repeats = text_or(level_, "bgPos") == "Repeat";
        Layer layer{.id = id_from_iid("background"), .name = "Background image"};
        ImageLayer image{definitions_.art.load(file),
                         repeats ? ImageFit::repeat : ImageFit::single};
        const std::optional<JsonPlace> fit = given(level_, "__bgPos");
        if (fit && !repeats && !definitions_.art.at(image.image).is_missing) {
            const std::vector<double> corner = numbers_at(*fit, "topLeftPx", 2);
            layer.offset = rounded(Vec2{corner[0], corner[1]});
            ProjectPath& fitted = definitions_.backgrounds[name + fit->json().dump()];
            fitted = fitted.path.empty() ? fit_background(*fit, image.image, file) : fitted;
            image.image = fitted;
        }
        if (repeats) {
            const Vec2 spare =
                to_real(area_.bounds.extent() -
                        definitions_.art.at(image.image).picture()->bounds().extent());
            constexpr FieldInfo share{.min = 0, .max = 1};
            layer.offset = rounded(Vec2{spare.x * number_or(level_, "bgPivotX", 0.5, share),
                                        spare.y * number_or(level_, "bgPivotY", 0.5, share)});
        }
        layer.kind = std::move(image);
        area_.layers.push_back(std::move(layer));
    }

    ProjectPath fit_background(const JsonPlace& fit, const ProjectPath& whole,
                               const std::filesystem::path& file) {
        const std::vector<double> crop = numbers_at(fit, "cropRect", 4);
        const std::vector<double> scale = numbers_at(fit, "scale", 2);
        const Rect part = Rect::between(rounded(Vec2{crop[0], crop[1]}),
                                        rounded(Vec2{crop[0] + crop[2], crop[1] + crop[3]}));
        const Size size{std::max(1, rounded(crop[2] * scale[0])),
                        std::max(1, rounded(crop[3] * scale[1]))};
        const Picture picture = definitions_.art.at(whole).picture();
        if (part == picture->bounds() && size == picture->size()) {
            return whole;
        }
        Image image(size);
        paste_stretched(picture, part, image, image.bounds());
        return definitions_.art.add(file.stem().string() + " fitted", std::move(image));
    }

    void read_layer(const JsonPlace& instance) {
        LayerDefinition& definition = definition_of(instance);
        const auto parallax = [&](std::string_view key) {
            return 1 - number_or(definition.source, key, 0, {.min = -15, .max = 15});
        };
        Layer layer{
            .id = definition.id,
            .name = instance.at("__identifier").text(),
            .visible = flag_or(instance, "visible", true),
            .grid = grid_of(instance),
            .offset = {whole_or(instance, "__pxTotalOffsetX", 0),
                       whole_or(instance, "__pxTotalOffsetY", 0)},
            .opacity = number_or(instance, "__opacity", 1, {.min = 0, .max = 1}),
            .parallax = {parallax("parallaxFactorX"), parallax("parallaxFactorY")},
        };
        if (find_layer(area_, layer.id) != nullptr ||
            find_layer(area_, definition.rules_layer) != nullptr) {
            instance.at("layerDefUid").fail("the level has this layer twice");
        }
        if (layer.parallax != Vec2{1, 1} && flag_or(definition.source, "parallaxScaling", false)) {
            draft_.notes.add("A layer with parallax scrolls, but is not scaled");
        }
        const std::string type = instance.at("__type").text();
        const int tileset = tileset_of(instance, definition);
        if (type == "Entities") {
            read_entities(instance, layer, definitions_, result_.objects);
            first_in_front_ = area_.layers.size();
        } else if (type == "Tiles") {
            add_placed(instance, tileset, layer);
        } else if (type == "IntGrid") {
            add_cells(instance, definition, layer);
            add_rules(instance, definition, &definition, tileset, layer);
        } else {
            add_rules(instance, definition, named_by(definition, "autoSourceLayerDefUid"), tileset,
                      layer);
        }
    }

    static int tileset_of(const JsonPlace& instance, const LayerDefinition& definition) {
        int uid = whole_or(definition.source, "tilesetDefUid", -1, uid_limits);
        uid = whole_or(definition.source, "autoTilesetDefUid", uid, uid_limits);
        return whole_or(instance, "__tilesetDefUid", uid, uid_limits);
    }

    void add_placed(const JsonPlace& instance, int tileset, Layer layer) {
        if (definitions_.tilesets.find(tileset) == nullptr) {
            draft_.notes.add(fmt::format("The layer {} is left out, as it has no tileset",
                                         in_quotes(layer.name)));
            return;
        }
        read_placed_tiles(instance, tileset, area_.bounds, definitions_.tilesets, layer,
                          draft_.notes);
        result_.tile_layers.push_back(
            tile_layer_subject(draft_, area_, layer, {layer.grid, layer.grid}, {layer.name}));
        result_.tile_layers.back().hangs = true;
        area_.layers.push_back(std::move(layer));
    }

    /// Before LDtk 0.8, only the filled cells were listed.
    static std::vector<int> values_of(const JsonPlace& instance, Rect cells) {
        const auto count = static_cast<std::size_t>(cells.width) * cells.height;
        std::vector<int> values(count);
        if (const std::optional<JsonPlace> all = given(instance, "intGridCsv")) {
            all->expect_size(count);
            for (std::size_t index = 0; index < count; ++index) {
                values[index] = (*all)[index].whole_number({});
            }
        } else {
            for_each_in(instance, "intGrid", [&](const JsonPlace& cell) {
                values[cell.at("coordId").whole_number({.min = 0, .max = count - 1.0})] =
                    cell.at("v").whole_number({}) + 1;
            });
        }
        return values;
    }

    void add_cells(const JsonPlace& instance, const LayerDefinition& definition, Layer layer) {
        const Palette& palette = definition.palette;
        // A level that was resized by part of a cell has an offset, and no more cells for it.
        const Size covering = cover(area_.bounds, layer.grid).size();
        constexpr FieldInfo side{.min = 0, .max = limits::area_cells};
        const Rect cells{0, 0, whole_or(instance, "__cWid", covering.width, side),
                         whole_or(instance, "__cHei", covering.height, side)};
        std::vector<int> values = values_of(instance, cells);
        std::array<std::size_t, 256> counts{};
        for (int& value : values) {
            const auto known = palette.values.find(value);
            if (value != 0 && known == palette.values.end()) {
                draft_.notes.add("A cell whose value its layer does not define is left empty");
            }
            value = known != palette.values.end() ? known->second : 0;
            ++counts[value];
        }
        CellsLayer painted{.terrains = palette.terrains};
        for (int y = 0; y < cells.height; ++y) {
            painted.cells.fill_row({0, y}, cells.width, [&](int x) {
                return static_cast<CellValue>(
                    values[static_cast<std::size_t>(y) * cells.width + x]);
            });
        }
        painted.cells.crop(layer.cells_in(area_.bounds));
        for (const Terrain& terrain : palette.terrains) {
            const std::size_t subject = terrain_subject(draft_, layer, terrain.name);
            draft_.terrains[{layer.id, terrain.value}] = subject;
            draft_.subjects[subject].count += counts[terrain.value];
        }
        layer.kind = std::move(painted);
        area_.layers.push_back(std::move(layer));
    }

    void add_rules(const JsonPlace& instance, LayerDefinition& definition,
                   const LayerDefinition* source, int tileset, Layer layer) {
        const std::optional<JsonPlace> groups = given(definition.source, "autoRuleGroups");
        if (!groups || groups->size() == 0) {
            return;
        }
        if (source == nullptr || definitions_.tilesets.find(tileset) == nullptr) {
            draft_.notes.add(fmt::format("The rules of {} are left out, as it has no {}",
                                         in_quotes(layer.name),
                                         source == nullptr ? "source layer" : "tileset"));
            return;
        }
        Id& rule_set = definition.rule_sets[tileset];
        if (!rule_set) {
            RuleSet rules =
                read_rules(definition.source, {source->palette, definitions_.tilesets, tileset,
                                               definitions_.mirroring, draft_.notes});
            rules.id = rule_set = draft_.ids.next();
            rules.name += definition.rule_sets.size() > 1
                              ? fmt::format(" ({})", definitions_.tilesets.find(tileset)->name)
                              : "";
            draft_.project.rule_sets.emplace_back(std::move(rules));
        }
        const LayerDefinition* killer = named_by(definition, "autoTilesKilledByOtherLayerUid");
        layer.id = definition.rules_layer;
        layer.name += source == &definition ? " tiles" : "";
        layer.seed = whole_or(instance, "seed", 0, {.min = 0, .max = 1e9});
        layer.kind = RulesLayer{.source = {source->id},
                                .rules = {rule_set},
                                .tileset = {definitions_.tilesets.find(tileset)->id},
                                .options = read_options(definition.source, instance, level_),
                                .yields_to = {killer != nullptr ? killer->id : Id{}}};
        area_.layers.push_back(std::move(layer));
    }

    void drop_rules_with_no_source() {
        const Area whole = area_;
        const auto lacks_source = [&](const Layer& layer) {
            const auto* rules = std::get_if<RulesLayer>(&layer.kind);
            const Layer* source = rules != nullptr ? find_layer(whole, rules->source.id) : nullptr;
            return rules != nullptr &&
                   (source == nullptr || !std::holds_alternative<CellsLayer>(source->kind));
        };
        if (std::erase_if(area_.layers, lacks_source) > 0) {
            draft_.notes.add(
                "An auto-layer is left out, as its level lacks the IntGrid that it reads");
        }
        check_layer_count(area_.layers.size(), 0);
    }

    /// Where a level has art, its IntGrid colours are for the designer and not the player.
    void arrange_layers() {
        const bool has_art = std::ranges::any_of(area_.layers, [](const Layer& layer) {
            const auto* placed = std::get_if<TilesLayer>(&layer.kind);
            return std::holds_alternative<RulesLayer>(layer.kind) ||
                   (placed != nullptr && !placed->planes.empty());
        });
        for (std::size_t index = 0; index < area_.layers.size(); ++index) {
            Layer& layer = area_.layers[index];
            layer.in_front = index >= first_in_front_ && first_in_front_ > 0;
            if (auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
                painted->is_mask = has_art;
            }
        }
    }

    void compare_with_stored(const JsonPlace& instance) {
        const Layer* layer = find_layer(area_, definition_of(instance).rules_layer);
        if (const std::size_t stale =
                layer != nullptr ? count_stale_tiles(instance, draft_.project, area_, *layer) : 0;
            stale > 0) {
            draft_.notes.add(fmt::format("{}, layer {}: the rules and the tiles that LDtk stored "
                                         "differ in {}. The rules' are "
                                         "shown; LDtk keeps old tiles until a rule is edited",
                                         in_quotes(area_.name), in_quotes(layer->name),
                                         counted(stale, "tile")));
        }
    }

    const JsonPlace& level_;
    Definitions& definitions_;
    Draft& draft_;
    JsonPlace instances_;
    Area area_;
    DraftArea result_;
    /// Layers from here on are above the last entities.
    std::size_t first_in_front_ = 0;
};

} // namespace

void read_level(const JsonPlace& level, Definitions& definitions) {
    LevelReader(level, definitions).read();
}

} // namespace ghostline::ldtk
