#include "support/labelled_sheets.h"

#include "base/files.h"
#include "image/png.h"
#include "support/folders.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ghostline::test {
namespace {

bool share_half(Rect a, Rect b) {
    const auto area = [](Rect rect) { return rect.width * rect.height; };
    const int shared = area(a.clipped(b));
    return 2 * shared >= area(a) + area(b) - shared;
}

LabelledSet labelled_set_of(const nlohmann::json& json) {
    const auto rect_of = [](const nlohmann::json& numbers) {
        return Rect{numbers.at(0), numbers.at(1), numbers.at(2), numbers.at(3)};
    };
    const Rect block = rect_of(json.at("rect"));
    return {block, block.joined(rect_of(json.value("inner_corners", json.at("rect")))),
            json.at("status") == "clear"};
}

} // namespace

bool LabelledSet::matches(Rect reported) const {
    return share_half(reported, block) || share_half(reported, with_inner_corners);
}

std::vector<LabelledSheet> labelled_sheets() {
    std::vector<LabelledSheet> all;
    const auto folder = shared_data("whole-sheets");
    if (!folder) {
        return all;
    }
    for (const nlohmann::json& entry : nlohmann::json::parse(read_file(*folder / "sheets.json"))) {
        const std::string name = entry.at("file");
        const int tile = entry.at("tile");
        std::vector<LabelledSet> sets(entry.at("sets").size());
        std::ranges::transform(entry.at("sets"), sets.begin(), labelled_set_of);
        all.push_back({name,
                       decode_image(read_file(*folder / name)),
                       {{tile, tile}, entry.at("margin"), entry.at("spacing")},
                       std::move(sets)});
    }
    return all;
}

void ReadingScore::add(const LabelledSheet& sheet, const sheets::WholeSheet& reading) {
    const bool is_grid_right = reading.geometry == sheet.geometry;
    grids += is_grid_right ? 1 : 0;
    confident_and_wrong += reading.is_grid_confident && !is_grid_right ? 1 : 0;
    for (const LabelledSet& set : sheet.sets) {
        const bool is_found = std::ranges::any_of(
            reading.sets, [&](const sheets::FoundSet& each) { return set.matches(each.rect); });
        clear_sets += set.is_clear ? 1 : 0;
        found += set.is_clear && is_grid_right && is_found ? 1 : 0;
    }
    for (const sheets::FoundSet& set : reading.sets) {
        const bool is_labelled = std::ranges::any_of(
            sheet.sets, [&](const LabelledSet& each) { return each.matches(set.rect); });
        if (!is_grid_right || !is_labelled) {
            ++false_sets;
            confident_and_wrong += set.is_confident ? 1 : 0;
        }
    }
}

} // namespace ghostline::test
