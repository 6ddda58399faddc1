#pragma once

#include "runtime/world/geometry.hpp"

#include <algorithm>
#include <memory>
#include <vector>

namespace scurry {

// A value for each tile of a map. Copies share their cells until one is written to, so snapshots are cheap, and a
// saved game holds only the cells that differ from the map's file, so it still fits after the author edits the map.
template <class Cell>
class Grid {
public:
    Grid() = default;
    Grid(Size size, Cell fill) : extent(size), cells(allocate()) { std::fill_n(cells.get(), count(), fill); }

    Size size() const { return extent; }
    bool contains(Point tile) const { return Rect::at({}, extent).contains(tile); }

    // In rows. Writing a cell may move them.
    const Cell* data() const { return cells.get(); }

    bool isShared() const { return cells.use_count() > 1; }

    // These take a tile that the grid contains.
    Cell operator[](Point tile) const { return cells[indexOf(tile)]; }
    void set(Point tile, Cell value) {
        if (isShared()) [[unlikely]]
            unshare();
        cells[indexOf(tile)] = value;
    }

    int countOf(Cell value) const { return static_cast<int>(std::count(cells.get(), cells.get() + count(), value)); }

    // The memory that its cells take beside those of the map's file.
    std::size_t editedBytes() const { return cells == original ? 0 : count() * sizeof(Cell); }

    // A copy whose later changes are what `fields` saves.
    Grid editable() const {
        Grid copy = *this;
        copy.original = cells;
        return copy;
    }

    // Repeats here the changes that `fields` loaded into `saved`.
    void redo(const Grid& saved) {
        for (std::size_t i = 0; i + 2 < saved.changes.size(); i += 3)
            if (const Point tile{saved.changes[i], saved.changes[i + 1]}; contains(tile))
                set(tile, static_cast<Cell>(saved.changes[i + 2]));
    }

    // Takes the cells of a grid of the same size, which may belong to another map.
    void assign(const Grid& other) { cells = other.cells; }

    void fields(auto& visit) {
        if (cells)
            listChanges();
        visit("changes", changes);
    }

private:
    int count() const { return extent.width * extent.height; }
    int indexOf(Point tile) const { return tile.y * extent.width + tile.x; }
    std::shared_ptr<Cell[]> allocate() const { return std::make_shared<Cell[]>(count()); }

    [[gnu::noinline]] void unshare() {
        std::shared_ptr<Cell[]> own = allocate();
        std::copy_n(cells.get(), count(), own.get());
        cells = std::move(own);
    }

    void listChanges() {
        changes.clear();
        if (cells == original)
            return;
        for (int i = 0; i < count(); ++i)
            if (cells[i] != (original ? original[i] : Cell{}))
                changes.insert(changes.end(), {i % extent.width, i / extent.width, static_cast<int>(cells[i])});
    }

    Size extent;
    std::shared_ptr<Cell[]> cells;
    std::shared_ptr<const Cell[]> original; // Null stands for all zeros.
    std::vector<int> changes;               // x, y and value of each.
};

} // namespace scurry
