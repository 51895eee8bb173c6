#include "formats/sketch.h"

#include "base/error.h"
#include "base/text.h"
#include "formats/starter.h"
#include "model/area_template.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr int sketch_cell = 16;

std::vector<std::string_view> sketch_rows(std::string_view text) {
    std::vector<std::string_view> rows = split_lines(text);
    while (!rows.empty() && rows.back().empty()) {
        rows.pop_back();
    }
    if (rows.empty()) {
        throw Error("the sketch is empty");
    }
    return rows;
}

Size measure(const std::vector<std::string_view>& rows) {
    const std::size_t width = std::ranges::max(rows, {}, &std::string_view::size).size();
    if (std::max(width, rows.size()) > limits::area_cells) {
        throw Error(fmt::format("{} x {} cells is past the limit of {} a side", width, rows.size(),
                                limits::area_cells));
    }
    return {static_cast<int>(width), static_cast<int>(rows.size())};
}

class SketchReader {
public:
    SketchReader(CellsLayer& terrain, IdSource& ids) : terrain_(terrain), ids_(ids) {}

    void read_row(std::string_view row, int y) {
        std::vector<CellValue> values(row.size());
        for (std::size_t x = 0; x < row.size(); ++x) {
            const Point cell{static_cast<int>(x), y};
            try {
                values[x] = read_cell(row.substr(x), cell * sketch_cell);
            } catch (const Error& error) {
                throw Error(fmt::format("line {}, column {}", y + 1, x + 1), error.what());
            }
        }
        terrain_.cells.fill_row({0, y}, static_cast<int>(row.size()),
                                [&](int x) { return values[x]; });
    }

    std::vector<Entity> entities() && {
        std::ranges::sort(entities_, {}, &Entity::id);
        return std::move(entities_);
    }

private:
    /// Reads the first character of `rest`.
    CellValue read_cell(std::string_view rest, Point corner) {
        constexpr int half = sketch_cell / 2;
        constexpr Size cell{sketch_cell, sketch_cell};
        const Point middle = corner + Point{half, half};
        const Point foot = corner + Point{half, sketch_cell};
        const char symbol = lowercase(rest.substr(0, 1)).front();
        switch (symbol) {
        case '/':
            return slope({});
        case '\\':
            return slope({Flip::x});
        case '#':
        case '=':
        case 'h':
        case '~':
        case '_':
        case '<':
        case '>':
        case '%':
            return value_of(symbol);
        case '.':
        case ' ':
            break;
        case '^':
            add_spikes(corner + Point{0, half});
            break;
        case 'o':
            add(middle, Coin{});
            break;
        case 's':
            if (std::exchange(has_spawn_, true)) {
                throw Error("a second spawn; a sketch has one S");
            }
            add(foot, Spawn{});
            break;
        case 'e':
            add(corner, Exit{.size = cell});
            break;
        case '*':
            add(corner + Point{0, half}, Spring{});
            break;
        case '+':
            add(middle, Refill{});
            break;
        case 'k':
            add(middle, Key{});
            break;
        case 'l':
            add_to_column(corner, KeyLock{.size = cell});
            break;
        case '!':
            add_to_column(corner, Killzone{cell, KillzoneLook::laser, {}, {.is_timed = true}});
            break;
        case 'c':
            add(foot, Checkpoint{});
            break;
        case '\t':
            throw Error("a tab has no fixed width; use spaces or dots");
        default:
            throw Error(
                fmt::format(R"({} is not one of: # . = ^ o S E / \ h ~ _ < > % * + k l ! c)",
                            in_quotes(first_character(rest))));
        }
        return 0;
    }

    CellValue value_of(char symbol) const {
        return std::ranges::find(terrain_.terrains, symbol, &Terrain::symbol)->value;
    }

    CellValue slope(Flips flips) {
        return shaped_terrain(terrain_, value_of('#'), {CellForm::slope, flips});
    }

    static std::string_view first_character(std::string_view text) {
        const auto continues = [](char byte) { return (byte & 0xc0) == 0x80; };
        return {text.begin(), std::find_if_not(text.begin() + 1, text.end(), continues)};
    }

    /// A row of spikes is one killzone.
    void add_spikes(Point position) {
        if (!entities_.empty()) {
            Entity& last = entities_.back();
            auto* spikes = std::get_if<Killzone>(&last.kind);
            if (spikes != nullptr && !spikes->schedule.is_timed &&
                last.position + Point{spikes->size.width, 0} == position) {
                spikes->size.width += sketch_cell;
                return;
            }
        }
        add(position, Killzone{.size = {sketch_cell, sketch_cell / 2}});
    }

    /// Those of one kind that lie on top of each other are one entity.
    void add_to_column(Point corner, const EntityKind& kind) {
        const auto above = column_ends_.find(corner);
        std::size_t index = entities_.size();
        if (above != column_ends_.end() && entities_[above->second].kind.index() == kind.index()) {
            index = above->second;
            size_of(entities_[index])->height += sketch_cell;
        } else {
            add(corner, kind);
        }
        column_ends_[corner + Point{0, sketch_cell}] = index;
    }

    void add(Point position, EntityKind kind) {
        check_entity_count(entities_.size() + 1);
        entities_.push_back({ids_.next(), position, std::move(kind)});
    }

    CellsLayer& terrain_;
    IdSource& ids_;
    std::vector<Entity> entities_;
    /// The entity that ends just above each corner.
    std::map<Point, std::size_t> column_ends_;
    bool has_spawn_ = false;
};

} // namespace

Project project_from_sketch(std::string_view text, const std::string& name) {
    const std::vector<std::string_view> rows = sketch_rows(text);
    const Size size = measure(rows);

    // Ids come from what the sketch says, so that importing it twice gives the same files.
    std::uint64_t seed = hash_bytes(name);
    for (const std::string_view row : rows) {
        seed = hash_of(seed, hash_bytes(lowercase(row)));
    }
    IdSource ids(seed);

    Project project = starter_project(name, ids);
    Area area = area_from_template(project, name, ids);
    resize(area, {});
    area.settings.edges = {};
    area.bounds = {0, 0, size.width * sketch_cell, size.height * sketch_cell};
    SketchReader reader(std::get<CellsLayer>(find_layer(area, main_layer(area)->id)->kind), ids);
    for (int y = 0; y < size.height; ++y) {
        reader.read_row(rows[y], y);
    }
    area.entities = std::move(reader).entities();
    project.areas = {std::move(area)};
    return project;
}

} // namespace ghostline
