#include "formats/file_layout.h"

#include "base/files.h"
#include "base/text.h"
#include "formats/collections.h"

#include <fmt/core.h>

#include <span>

namespace ghostline {
namespace {

/// The name is there for people; the id keeps files apart, on any file system and across branches.
std::string new_file_name(std::string_view folder, std::string_view name, Id id,
                          const std::vector<FilePlace>& taken) {
    const std::string plain = plain_file_name(name);
    const std::string stem =
        fmt::format("{}/{}{}{}", folder, plain, plain.empty() ? "" : "-", to_string(id));
    const auto is_taken = [&](const std::string& other) {
        return std::ranges::count(taken, other + ".json", &FilePlace::name) > 0;
    };
    return free_name(stem, "-", is_taken) + ".json";
}

/// The most of the `numbered` places that are in order already: a longest rising subsequence.
std::set<std::size_t> most_in_order(const std::vector<FilePlace>& places,
                                    const std::vector<std::size_t>& numbered) {
    const auto rank = [&](std::size_t index) {
        return std::pair(places[index].order, places[index].id);
    };
    // The lowest last place of a run of each length, and the place before each in its run.
    std::vector<std::size_t> ends;
    std::vector<std::optional<std::size_t>> previous(places.size());
    for (const std::size_t index : numbered) {
        const auto end = std::ranges::lower_bound(ends, rank(index), {}, rank);
        if (end != ends.begin()) {
            previous[index] = *(end - 1);
        }
        (end != ends.end() ? *end : ends.emplace_back()) = index;
    }
    std::set<std::size_t> kept;
    for (auto index = ends.empty() ? std::nullopt : std::optional(ends.back()); index;
         index = previous[*index]) {
        kept.insert(*index);
    }
    return kept;
}

/// Numbers the run between its neighbours, either of which may be null. False if there is no room.
bool number_between(std::span<FilePlace> run, const FilePlace* before, const FilePlace* after) {
    constexpr double finest_step = 1.0 / (1 << 20);
    const auto steps = static_cast<double>(run.size() + 1);
    double order = before != nullptr ? before->order : 0;
    double step = 1;
    if (after == nullptr) {
        order = std::floor(order);
    } else if (before == nullptr) {
        order = std::ceil(after->order) - steps;
    } else {
        while (!run.empty() && step >= finest_step && order + steps * step > after->order) {
            step /= 2;
        }
    }
    for (FilePlace& place : run) {
        place.order = order += step;
    }
    return step >= finest_step;
}

void number_the_rest(std::vector<FilePlace>& places, const std::set<std::size_t>& kept) {
    std::size_t first = 0;
    const auto number_up_to = [&](std::size_t end) {
        return number_between(std::span(places).subspan(first, end - first),
                              first > 0 ? &places[first - 1] : nullptr,
                              end < places.size() ? &places[end] : nullptr);
    };
    for (const std::size_t index : kept) {
        // Where there is no room, this one gives up its number too.
        if (number_up_to(index)) {
            first = index + 1;
        }
    }
    number_up_to(places.size());
}

/// `items` are ids and names.
std::vector<FilePlace> place_items(std::string_view folder,
                                   const std::vector<std::pair<Id, std::string_view>>& items,
                                   const std::vector<FilePlace>& before) {
    std::vector<FilePlace> places;
    std::vector<std::size_t> numbered;
    for (const auto& [id, name] : items) {
        const auto known = std::ranges::find(before, id, &FilePlace::id);
        // A number near the limit would leave no room beyond it.
        if (known != before.end() && std::abs(known->order) < largest_order / 2) {
            numbered.push_back(places.size());
        }
        FilePlace& place = places.emplace_back(known != before.end() ? *known : FilePlace{id});
        // A list may name a file anywhere, but without the list it must be found in its folder.
        if (!place.name.starts_with(fmt::format("{}/", folder)) || !is_item_file(place.name)) {
            place.name = new_file_name(folder, name, id, before);
        }
    }
    number_the_rest(places, most_in_order(places, numbered));
    return places;
}

} // namespace

FileLayout lay_out(const Project& project, const FileLayout& before) {
    FileLayout layout = before;
    for_each_collection([&](const auto& collection) {
        std::vector<std::pair<Id, std::string_view>> items;
        for (const auto& item : project.*collection.items) {
            items.emplace_back(item->id, item->name);
        }
        std::vector<FilePlace>& places = layout.places[collection.folder];
        places = place_items(collection.folder, items, places);
    });
    if (layout.lists == FileLists::until_changed && !before.places.empty() &&
        layout.places != before.places) {
        layout.lists = FileLists::none;
    }
    return layout;
}

bool is_item_file(std::string_view name) {
    bool is_in_a_folder = false;
    for_each_collection([&](const auto& collection) {
        is_in_a_folder = is_in_a_folder || name.substr(0, name.find('/')) == collection.folder;
    });
    return is_in_a_folder && lowercase(name).ends_with(".json") &&
           name.find("/.") == std::string_view::npos;
}

} // namespace ghostline
