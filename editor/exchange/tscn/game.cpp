#include "tscn/game.h"

#include "base/error.h"
#include "base/text.h"
#include "import/words.h"
#include "tscn/bodies.h"
#include "tscn/colliders.h"
#include "tscn/level_doubts.h"
#include "tscn/player.h"
#include "tscn/tile_maps.h"

#include <fmt/core.h>

namespace ghostline::tscn {
namespace {

namespace fs = std::filesystem;

/// `level_2` comes before `level_10`.
std::string sorting_key(const std::string& file) {
    std::string key;
    for (std::size_t at = 0; at < file.size();) {
        const std::size_t end =
            std::max(at + 1, std::min(file.find_first_not_of("0123456789", at), file.size()));
        key += fmt::format("{:>12}", lowercase(file.substr(at, end - at)));
        at = end;
    }
    return key;
}

struct SceneSurvey {
    std::vector<std::string> levels;
    /// The first whose root is the player.
    std::string player;
};

/// A level has ground and a player. So is a scene of tiles one that no other scene is built of, as
/// a script may bring its player.
SceneSurvey survey_scenes(GameFolder& folder, Notes& notes) {
    SceneSurvey survey;
    std::set<std::string> parts;
    for (const std::string& file : folder.files()) {
        if (file.ends_with(".scn")) {
            notes.add("A scene in Godot's binary format is left out; in Godot, save it as .tscn");
        }
        if (!file.ends_with(".tscn") || file.starts_with("addons/")) {
            continue;
        }
        try {
            const std::list<Node> tree = build_scene(folder, file);
            const Node* player = find_player(folder, tree.front());
            bool has_tiles = false;
            bool has_bodies = false;
            std::set<std::string> own_parts;
            for_each_node(tree.front(), [&](const Node& node) {
                has_tiles = has_tiles || !layers_of(node).empty();
                has_bodies = has_bodies || node.type == "StaticBody2D";
                own_parts.insert(node.scenes.begin(), node.scenes.end());
            });
            if (player == &tree.front()) {
                survey.player = survey.player.empty() ? file : survey.player;
            } else if (player != nullptr ? has_tiles || has_bodies
                                         : has_tiles && !mentions(file, "menu title credits")) {
                survey.levels.push_back(file);
            }
            own_parts.erase(file);
            parts.merge(own_parts);
        } catch (const Error& error) {
            notes.add(fmt::format("{} is left out: {}", file, error.what()));
        }
    }
    std::erase_if(survey.levels, [&](const std::string& file) { return parts.contains(file); });
    const std::string main = folder.find(folder.settings()["application/run/main_scene"].text);
    std::ranges::sort(survey.levels, {}, [&](const std::string& file) {
        return std::pair(file != main, sorting_key(file));
    });
    return survey;
}

class GameReader {
public:
    GameReader(GameFolder& folder, Draft& draft) : game_{folder, draft}, tiles_(game_) {}

    void meet_player(const Node* player) {
        Draft& draft = game_.draft;
        game_.senses = player != nullptr ? senses_of(*player) : Senses{};
        draft.project.tuning = guess_tuning(game_, player);
        draft.is_tuned = draft.has_own_hero = true;
    }

    void read_level(const std::string& file) {
        std::list<Node> tree = build_scene(game_.folder, file);
        tiles_.place_scenes(tree.front());
        Level level{tree.front(), find_player(game_.folder, tree.front()),
                    find_motions(game_.folder, tree.front())};
        const std::vector<MapLayer> layers = layers_in_order(level);
        Area area = empty_area(file, level, layers);
        std::ranges::move(doubts_about(game_, level), std::back_inserter(area.doubts));
        DraftArea result;
        for (const MapLayer& layer : layers) {
            const std::size_t before = area.layers.size();
            tiles_.add(layer, area, result);
            if (area.layers.size() > before) {
                area.layers.back().in_front =
                    level.player != nullptr && layer.depth > depth_of(*level.player);
            }
        }
        tiles_.add_terrain_layer(area, game_.draft.tile_size);
        read_bodies(game_, level, area.bounds, result);
        // Entities are drawn in the order of their ids.
        IdSource ids(area.id.bits);
        std::set<Id> sorted;
        while (sorted.size() < result.objects.size()) {
            sorted.insert(ids.next());
        }
        for (DraftObject& object : result.objects) {
            object.entity.id = sorted.extract(sorted.begin()).value();
        }
        game_.draft.project.areas.emplace_back(std::move(area));
        game_.draft.areas.push_back(std::move(result));
    }

    void finish() {
        tiles_.finish();
        Draft& draft = game_.draft;
        const Paths& read = game_.folder.files_read();
        draft.files_read.insert(draft.files_read.end(), read.begin(), read.end());
        for (const std::string& lost : game_.folder.files_missing()) {
            draft.files_missing.emplace_back(lost);
            draft.notes.add(fmt::format("{} is missing", in_quotes(lost)));
        }
    }

private:
    /// From the back. It notes the sprites that are behind them all.
    static std::vector<MapLayer> layers_in_order(Level& level) {
        std::vector<MapLayer> layers;
        std::vector<std::pair<const Node*, bool>> sprites;
        for_each_node(level.root, [&](const Node& node) {
            std::ranges::move(layers_of(node), std::back_inserter(layers));
            if (node.type.ends_with("Sprite2D")) {
                sprites.emplace_back(&node, layers.empty());
            }
        });
        std::ranges::stable_sort(layers, {}, &MapLayer::depth);
        for (const auto& [sprite, comes_first] : sprites) {
            if (!layers.empty() &&
                depth_of(*sprite) < layers.front().depth + (comes_first ? 0.5 : 0)) {
                level.backdrop.insert(sprite);
            }
        }
        return layers;
    }

    /// Godot has no edges, so there is room around all that the level has.
    Rect bounds_for(const Level& level, const std::vector<MapLayer>& layers) {
        std::optional<RectF> extent = extent_of(game_, level, &Node::is_body);
        int finest = game_.draft.tile_size;
        for (const MapLayer& layer : layers) {
            const RectF box = tiles_.bounds_of(layer);
            extent = box.joined(extent.value_or(box));
            finest = std::min(finest, tiles_.cell_size(layer));
        }
        // A killzone is often drawn far wider than the level.
        constexpr int furthest_area = 64;
        if (const std::optional<RectF> areas = extent_of(game_, level, &Node::is_area)) {
            const RectF near = areas->clipped(extent->grown(furthest_area * game_.draft.tile_size));
            extent = near.width > 0 || near.height > 0 ? extent->joined(near) : extent;
        }
        const RectF box = extent->grown(3 * game_.draft.tile_size);
        check_area_size(box.width, box.height, finest);
        check_layer_count(layers.size(), 0);
        if (!(std::max(std::abs(box.x), std::abs(box.y)) < limits::area_pixels)) {
            throw Error(fmt::format("it lies past the limit of {} px from the origin",
                                    limits::area_pixels));
        }
        const Rect cells = cover(enclosing(box), game_.draft.tile_size);
        return Rect::between(cells.origin() * game_.draft.tile_size,
                             cells.end() * game_.draft.tile_size);
    }

    void check_for_ground(const Level& level, const std::vector<MapLayer>& layers) {
        bool has_ground = !layers.empty();
        for_each_node(level.root, [&](const Node& node) {
            has_ground = has_ground || (node.is_body() && !node.is_within(level.player) &&
                                        !colliders_of(game_.folder, node).empty());
        });
        const std::string& script = level.root["script"].text;
        if (!has_ground) {
            throw Error(script.empty() || level.player == &level.root
                            ? "the scene has no tiles and no static bodies, so it is no level"
                            : fmt::format("the scene has no tiles and no static bodies. If its "
                                          "{}script builds the level, save what that builds as a "
                                          "scene: an import never runs the game's code",
                                          script.ends_with(".cs") ? "C# " : ""));
        }
    }

    Area empty_area(const std::string& file, const Level& level,
                    const std::vector<MapLayer>& layers) {
        check_for_ground(level, layers);
        Draft& draft = game_.draft;
        if (!layers.empty()) {
            draft.tile_size = tiles_.cell_size(*std::ranges::max_element(
                layers, {}, [](const MapLayer& each) { return each.cells.size(); }));
        }
        Area area{.id = lasting_id(draft, "scene " + file), .bounds = bounds_for(level, layers)};
        area.name = free_name(fs::path(file).stem().string(), " ", [&](const std::string& name) {
            return !names_.insert(lowercase(name)).second;
        });
        area.settings.moveset = Moveset::classic;
        area.settings.abilities = {Ability::jump};
        const std::vector<double>& clear =
            game_.folder.settings()["rendering/environment/defaults/default_clear_color"].numbers;
        const auto channel = [&](std::size_t index) {
            return static_cast<std::uint8_t>(
                255 * std::clamp(index < clear.size() ? clear[index] : 0.3, 0.0, 1.0));
        };
        area.settings.background = {channel(0), channel(1), channel(2), 255};
        area.properties = {{scene_field, custom::Text{"res://" + file}}};
        area.doubts = {{DoubtTopic::hero, "a hero who has not been learned from your game"}};
        return area;
    }

    GameContext game_;
    TileMaps tiles_;
    std::set<std::string> names_;
};

} // namespace

bool is_godot_file(const fs::path& path) {
    const std::string extension = lowercase(path.extension().string());
    return extension == ".tscn" || extension == ".scn" || path.filename() == project_file ||
           is_file(path / project_file);
}

void read_game(const fs::path& path, Draft& draft) {
    read_file(path);
    GameFolder folder(game_root_of(path));
    const bool is_whole = path.filename() == project_file;
    SceneSurvey survey;
    if (is_whole) {
        survey = survey_scenes(folder, draft.notes);
        const std::string& name = folder.settings()["application/config/name"].text;
        draft.project.name = name.empty() ? folder_name(folder.root()) : name;
    } else {
        survey.levels = {normal_folder(path).lexically_relative(folder.root()).generic_string()};
    }
    if (survey.levels.empty()) {
        throw Error(path.string(),
                    "no scene has tiles or static bodies. If scripts build the levels, save what "
                    "they build as scenes: an import never runs the game's code");
    }
    std::list<Node> scene;
    const Node* player = nullptr;
    for (auto file = survey.levels.begin(); player == nullptr && file != survey.levels.end();
         ++file) {
        scene = build_scene(folder, *file);
        player = find_player(folder, scene.front());
    }
    if (player == nullptr) {
        Notes unwanted;
        const std::string file = is_whole ? survey.player : survey_scenes(folder, unwanted).player;
        scene = file.empty() ? std::list<Node>{} : build_scene(folder, file);
        player = scene.empty() ? nullptr : &scene.front();
    }
    GameReader reader(folder, draft);
    reader.meet_player(player);
    for (const std::string& file : survey.levels) {
        try {
            within(file, [&] { reader.read_level(file); });
        } catch (const Error& error) {
            if (draft.areas.empty() && file == survey.levels.back()) {
                throw;
            }
            draft.notes.add(fmt::format("A level is left out: {}", error.what()));
        }
    }
    reader.finish();
}

} // namespace ghostline::tscn
