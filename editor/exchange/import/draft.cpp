#include "import/draft.h"

#include "base/error.h"
#include "formats/starter.h"

#include <fmt/core.h>

namespace ghostline {

Surface surface_for(Meaning meaning) {
    switch (meaning) {
    case Meaning::solid:
    case Meaning::slope:
        return {Collision::solid};
    case Meaning::one_way:
        return {Collision::one_way};
    case Meaning::ice:
        return {Collision::solid, Finish::ice};
    case Meaning::crumbling:
        return {Collision::solid, Finish::crumbling};
    case Meaning::ladder:
        return {Collision::ladder};
    case Meaning::water:
        return {Collision::water};
    case Meaning::deadly:
        return {Collision::deadly};
    default:
        return {};
    }
}

DraftShape flipped(DraftShape outline, Size tile, Flips flips) {
    outline.points = flipped(std::move(outline.points), tile, flips);
    return outline;
}

void Notes::add(const std::string& note) {
    const auto found = std::ranges::find(notes_, note, [](const auto& each) { return each.first; });
    if (found != notes_.end()) {
        ++found->second;
    } else {
        notes_.emplace_back(note, 1);
    }
}

std::vector<std::string> Notes::lines() const {
    std::vector<std::string> lines;
    for (const auto& [note, count] : notes_) {
        lines.push_back(count == 1 ? note : fmt::format("{} ({} times)", note, count));
    }
    return lines;
}

bool is_there(Draft& draft, const std::filesystem::path& file) {
    draft.files_read.push_back(file);
    const bool exists = path_exists(file);
    if (!exists) {
        draft.files_missing.push_back(file);
    }
    return exists;
}

Draft start_draft(const std::string& name) {
    Draft draft{.ids = IdSource(hash_bytes(name))};
    const Project starter = starter_project(name, draft.ids);
    draft.project = {.name = name, .sprites = starter.sprites};
    for (const ProjectPath& path : {starter.sprites.hero, starter.sprites.props}) {
        draft.project.images.edit().emplace(path, starter.images->at(path));
    }
    return draft;
}

Id lasting_id(Draft& draft, std::string_view words) {
    IdSource ids(hash_bytes(words));
    Id id = ids.next();
    while (!draft.lasting_ids.insert(id).second) {
        id = ids.next();
    }
    return id;
}

std::size_t add_subject(Draft& draft, SubjectKind kind, const std::string& name, Guess guess) {
    const auto [first, last] = draft.subjects_by_name.equal_range(name);
    for (auto each = first; each != last; ++each) {
        Subject& subject = draft.subjects[each->second];
        if (subject.kind == kind && subject.guess.meaning == guess.meaning) {
            subject.guess.is_doubtful = subject.guess.is_doubtful || guess.is_doubtful;
            return each->second;
        }
    }
    const bool is_exported = guess.meaning == Meaning::exported;
    draft.subjects_by_name.emplace(name, draft.subjects.size());
    draft.subjects.push_back({kind, name, std::move(guess), {}, 0, is_exported});
    return draft.subjects.size() - 1;
}

void check_area_size(double width, double height, int grid) {
    if (std::max(width, height) > static_cast<double>(limits::area_cells) * grid) {
        throw Error(fmt::format("{} x {} cells of {} px is past the limit of {} a side",
                                std::ceil(width / grid), std::ceil(height / grid), grid,
                                limits::area_cells));
    }
}

void check_layer_count(std::size_t layers, double cells) {
    constexpr int most_full_layers = 8;
    if (layers > limits::layers) {
        throw Error(fmt::format("more than the limit of {} layers", limits::layers));
    }
    if (cells > 1.0 * most_full_layers * limits::area_cells * limits::area_cells) {
        throw Error(fmt::format("the layers together are past the limit of {} of {} x {} cells",
                                most_full_layers, limits::area_cells, limits::area_cells));
    }
}

void check_nesting(const Properties& properties, int depth) {
    if (depth > limits::field_depth) {
        throw Error(fmt::format("a property is nested deeper than the limit of {} levels",
                                limits::field_depth));
    }
    for (const Property& property : properties) {
        if (const auto* list = std::get_if<custom::List>(&property.value)) {
            check_nesting(list->value, depth + 1);
        }
    }
}

void give_symbols(std::vector<Terrain>& terrains) {
    constexpr std::string_view symbols =
        "#=^123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRST"
        "UVWXYZ0!$%&'()*+,-/:;<>?@[]_`{|}~\"\\";
    static_assert(symbols.size() == most_terrains);
    if (terrains.size() > symbols.size()) {
        throw Error(fmt::format("{} values are past the limit of {} in one layer", terrains.size(),
                                symbols.size()));
    }
    for (std::size_t index = 0; index < terrains.size(); ++index) {
        terrains[index].symbol = symbols[index];
    }
}

} // namespace ghostline
