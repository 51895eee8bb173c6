// A sparse grid with signed coordinates. Copies share their 32 x 32 chunks, and their rows of
// chunks, so an edit costs the same in any size of area.
#pragma once

#include "base/geometry.h"
#include "base/hash.h"
#include "base/shared.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace ghostline {

constexpr int chunk_shift = 5;
constexpr int chunk_size = 1 << chunk_shift;
constexpr int chunk_cells = chunk_size * chunk_size;

constexpr Point chunk_of(Point cell) {
    return {cell.x >> chunk_shift, cell.y >> chunk_shift};
}

constexpr Rect cells_of_chunk(Point chunk) {
    return {chunk.x * chunk_size, chunk.y * chunk_size, chunk_size, chunk_size};
}

constexpr int index_in_chunk(Point cell) {
    return (cell.y & (chunk_size - 1)) * chunk_size + (cell.x & (chunk_size - 1));
}

template <class Cell>
struct Chunk {
    /// Kept up cell by cell, so that hashing an area never reads its cells.
    std::uint64_t hash = 0;
    int filled = 0;
    std::array<Cell, chunk_cells> cells{};
    /// The `bit_for` each value that it has ever had, so a search for rare ones can pass it by.
    std::uint64_t has_held = 0;

    static constexpr std::uint64_t bit_for(Cell value) { return std::uint64_t{1} << value % 64; }
    bool operator==(const Chunk& other) const { return hash == other.hash && cells == other.cells; }

    template <class ValueAt>
    void set_run(int first, int count, ValueAt value_at) {
        // In locals, which a write to a cell cannot be taken to change.
        std::uint64_t change = 0;
        std::uint64_t held = 0;
        int gain = 0;
        for (int index = first; index < first + count; ++index) {
            const Cell value = value_at(index - first);
            if (const Cell old = std::exchange(cells[index], value); old != 0) {
                change ^= term(index, old);
                --gain;
            }
            change ^= term(index, value);
            gain += value != 0 ? 1 : 0;
            held |= bit_for(value);
        }
        hash ^= change;
        has_held |= held;
        filled += gain;
    }

private:
    static std::uint64_t term(int index, Cell value) {
        // A product, as a branch on whether a cell is empty cannot be predicted.
        return scramble(std::uint64_t{value} * chunk_cells + index) * std::uint64_t{value != 0};
    }
};

/// Shared items at signed positions. Empty ends are trimmed, so equal contents compare equal.
template <class Item>
struct Strip {
    int first = 0;
    std::vector<std::optional<Shared<Item>>> slots;

    bool operator==(const Strip&) const = default;

    const Shared<Item>* find(int position) const {
        const auto index = static_cast<std::size_t>(position - first);
        return index < slots.size() && slots[index] ? &*slots[index] : nullptr;
    }

    Item& edit(int position) {
        if (slots.empty()) {
            first = position;
        } else if (position < first) {
            const int added = first - position;
            slots.resize(slots.size() + added);
            std::rotate(slots.begin(), slots.end() - added, slots.end());
            first = position;
        }
        const auto index = static_cast<std::size_t>(position - first);
        slots.resize(std::max(slots.size(), index + 1));
        return (slots[index] ? *slots[index] : slots[index].emplace()).edit();
    }

    void erase(int position) {
        slots[position - first].reset();
        while (!slots.empty() && !slots.back()) {
            slots.pop_back();
        }
        const auto start = std::ranges::find_if(slots, [](auto& slot) { return slot.has_value(); });
        first = slots.empty() ? 0 : first + static_cast<int>(start - slots.begin());
        slots.erase(slots.begin(), start);
    }

    template <class Visit>
    void for_each(Visit visit) const {
        for (std::size_t index = 0; index < slots.size(); ++index) {
            if (slots[index]) {
                visit(first + static_cast<int>(index), *slots[index]);
            }
        }
    }
};

/// Zero is the empty cell.
template <class Cell>
class Grid {
public:
    using SharedChunk = Shared<Chunk<Cell>>;

    bool operator==(const Grid&) const = default;
    bool empty() const { return rows_.slots.empty(); }

    /// Null where the whole chunk is empty.
    const SharedChunk* find_chunk(Point chunk) const {
        const auto* row = rows_.find(chunk.y);
        return row != nullptr ? (*row)->find(chunk.x) : nullptr;
    }

    Cell at(Point cell) const {
        const SharedChunk* chunk = find_chunk(chunk_of(cell));
        return chunk != nullptr ? (*chunk)->cells[index_in_chunk(cell)] : Cell{};
    }

    /// Fills `cells` with those from `start` rightwards.
    void copy_row(Point start, std::span<Cell> cells) const {
        while (!cells.empty()) {
            const int run =
                std::min<int>(cells.size(), cells_of_chunk(chunk_of(start)).right() - start.x);
            if (const SharedChunk* chunk = find_chunk(chunk_of(start))) {
                std::copy_n(&(*chunk)->cells[index_in_chunk(start)], run, cells.begin());
            } else {
                std::fill_n(cells.begin(), run, Cell{});
            }
            start.x += run;
            cells = cells.subspan(run);
        }
    }

    void set(Point cell, Cell value) {
        fill_row(cell, 1, [value](int) { return value; });
    }

    void fill(Rect cells, Cell value) {
        for (int y = cells.y; y < cells.bottom(); ++y) {
            fill_row({cells.x, y}, cells.width, [value](int) { return value; });
        }
    }

    /// Sets `count` cells rightwards from `start` to `value_at(0)`, `value_at(1)` and so on.
    template <class ValueAt>
    void fill_row(Point start, int count, ValueAt value_at) {
        for (int done = 0; done < count;) {
            const Point cell{start.x + done, start.y};
            const int run = std::min(count - done, cells_of_chunk(chunk_of(cell)).right() - cell.x);
            fill_run(cell, run, [&](int step) { return value_at(done + step); });
            done += run;
        }
    }

    /// Empties everything outside `cells`.
    void crop(Rect cells) {
        const Grid whole = *this;
        whole.for_each_chunk([&](Point chunk, const SharedChunk&) {
            const Rect covered = cells_of_chunk(chunk);
            if (covered.clipped(cells) == covered) {
                return;
            }
            for (int y = covered.y; y < covered.bottom(); ++y) {
                fill_run({covered.x, y}, chunk_size, [&](int step) {
                    const Point cell{covered.x + step, y};
                    return cells.contains(cell) ? whole.at(cell) : Cell{};
                });
            }
        });
    }

    template <class Visit>
    void for_each_chunk(Visit visit) const {
        rows_.for_each([&](int y, const auto& row) {
            row->for_each([&](int x, const SharedChunk& chunk) { visit(Point{x, y}, chunk); });
        });
    }

    /// The memory that this grid holds and `other` does not.
    std::size_t bytes_apart_from(const Grid& other) const {
        std::size_t bytes = rows_.slots.size() * sizeof(rows_.slots[0]);
        rows_.for_each([&](int y, const auto& row) {
            const auto* other_row = other.rows_.find(y);
            if (other_row != nullptr && other_row->shares(row)) {
                return;
            }
            bytes += row->slots.size() * sizeof(row->slots[0]);
            row->for_each([&](int x, const SharedChunk& chunk) {
                const SharedChunk* other_chunk = other.find_chunk({x, y});
                bytes += other_chunk != nullptr && other_chunk->shares(chunk) ? 0 : sizeof(*chunk);
            });
        });
        return bytes;
    }

private:
    /// The run lies in one chunk, which stays shared if nothing in it changes.
    template <class ValueAt>
    void fill_run(Point start, int count, ValueAt value_at) {
        const Point place = chunk_of(start);
        const int index = index_in_chunk(start);
        const SharedChunk* old = find_chunk(place);
        int step = 0;
        while (step < count &&
               value_at(step) == (old != nullptr ? (*old)->cells[index + step] : 0)) {
            ++step;
        }
        if (step == count) {
            return;
        }
        Strip<Chunk<Cell>>& row = rows_.edit(place.y);
        Chunk<Cell>& chunk = row.edit(place.x);
        chunk.set_run(index + step, count - step, [&](int more) { return value_at(step + more); });
        if (chunk.filled == 0) {
            row.erase(place.x);
        }
        if (row.slots.empty()) {
            rows_.erase(place.y);
        }
    }

    Strip<Strip<Chunk<Cell>>> rows_;
};

/// Calls `visit(cell, value)` for each cell that is not empty.
template <class Cell, class Visit>
void for_each_filled(const Grid<Cell>& grid, Visit visit) {
    grid.for_each_chunk([&](Point place, const auto& chunk) {
        for_each_point(cells_of_chunk(place), [&](Point cell) {
            if (const Cell value = chunk->cells[index_in_chunk(cell)]; value != 0) {
                visit(cell, value);
            }
        });
    });
}

using CellValue = std::uint8_t;
using CellGrid = Grid<CellValue>;

} // namespace ghostline
