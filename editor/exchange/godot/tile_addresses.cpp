#include "godot/tile_addresses.h"

#include <fmt/format.h>

namespace ghostline::godot {
namespace {

/// A cell has 12 bits for the number.
constexpr int most_alternatives = 4096;
/// And 16, with a sign, for each of the others.
constexpr int largest_cell_field = 32'767;

auto in_order(const CellTile& tile) {
    return std::tuple(tile.source, tile.coords.y, tile.coords.x, tile.alternative);
}

} // namespace

TileAddresses::TileAddresses(Ledger& ledger, const std::string& title)
    : tiles_page_(&ledger.page(title + "tiles")), columns_page_(&ledger.page(title + "columns")) {
    std::set<std::vector<int>> seen;
    for (const auto& [key, value] : tiles_page_->entries()) {
        const std::vector<int> what = ledger_numbers(key, 8, std::numeric_limits<int>::max());
        const std::vector<int> where = ledger_numbers(value, 4, largest_cell_field);
        if (where[0] / 2 != what[0] || where[3] >= most_alternatives ||
            std::max({what[1], what[2], what[3]}) > largest_cell_field) {
            refuse_ledger_entry(value);
        }
        // After a merge of two branches, two tiles can have one address.
        if (seen.insert(where).second) {
            take({what[0], {what[1], what[2]}, what[3]}, {what[4], what[5], what[6], what[7]},
                 {where[0], {where[1], where[2]}, where[3]});
        }
    }
}

int TileAddresses::columns(int sheet, int wanted) {
    const std::string& count = columns_page_->settle(std::to_string(sheet), std::to_string(wanted));
    return std::max(1, ledger_numbers(count, 1, largest_cell_field).front());
}

CellTile TileAddresses::address_of(const TileArt& art, const TileRole& role) {
    if (!entries_.contains({art, role})) {
        const CellTile address = next_address(art);
        take(art, role, address);
        tiles_page_->set(fmt::format("{} {} {} {} {}", art.sheet, art.place.x, art.place.y,
                                     art.frames, fmt::join(role, " ")),
                         fmt::format("{} {} {} {}", address.source, address.coords.x,
                                     address.coords.y, address.alternative));
    }
    Entry& entry = entries_.at({art, role});
    entry.is_asked = true;
    return entry.address;
}

std::vector<AddressedTile> TileAddresses::unasked() const {
    std::vector<AddressedTile> tiles;
    for (const auto& [identity, entry] : entries_) {
        if (!entry.is_asked) {
            tiles.push_back({identity.first, identity.second, entry.address});
        }
    }
    return tiles;
}

void TileAddresses::take(const TileArt& art, const TileRole& role, CellTile address) {
    entries_[{art, role}] = {address};
    CellTile& last = last_addresses_.try_emplace(art, address).first->second;
    last = in_order(address) > in_order(last) ? address : last;
    if (address.source == copies_source(art.sheet)) {
        const int first = address.coords.y * columns(art.sheet) + address.coords.x;
        int& taken = cells_taken_[art.sheet];
        taken = std::max(taken, first + std::max(art.frames, 1));
    }
}

/// Frames lie side by side, and go on in whole rows if one is too short.
CellTile TileAddresses::next_address(const TileArt& art) {
    const auto last = last_addresses_.find(art);
    if (last != last_addresses_.end() && last->second.alternative + 1 < most_alternatives) {
        return {last->second.source, last->second.coords, last->second.alternative + 1};
    }
    if (last == last_addresses_.end() && art.frames == 0) {
        return {own_source(art.sheet), art.place};
    }
    const int width = columns(art.sheet);
    const Point free{cells_taken_[art.sheet] % width, cells_taken_[art.sheet] / width};
    const bool fits = free.x == 0 || free.x + art.frames <= width;
    return {copies_source(art.sheet), fits ? free : Point{0, free.y + 1}};
}

} // namespace ghostline::godot
