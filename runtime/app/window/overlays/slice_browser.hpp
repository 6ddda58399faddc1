// The slice tree as a list that folds and scrolls, with the chosen slice described and marked in the game.
#pragma once

#include "runtime/app/window/overlays/scene.hpp"
#include "runtime/platform/gesture.hpp"

#include <map>

namespace scurry {

class SliceBrowser {
public:
    static bool usesKey(int scancode);

    // Takes a key that it uses, the wheel, or a click on the list or the game.
    void obey(const Gesture& gesture, const World& world, const Cover& cover);

    bool contains(Point onCover) const { return panel.contains(onCover); }

    void mark(Scene& scene) const;
    void draw(Cover& cover, Rect& room, const World& world, bool hasKeys);

private:
    struct Row {
        int handle = 0;
        int depth = 0;
    };

    bool isOpen(const Slice& slice) const;
    void listRows(const World& world);
    void listFrom(const World& world, const Slice& slice, int depth);
    int rowOfChosen() const;
    void pressKey(int scancode, const World& world);
    void click(Point point, const World& world, const Cover& cover);
    void drawRow(Cover& cover, const World& world, Row row, Rect box, int hiddenDepth) const;

    std::map<int, bool> opened; // Those that the author has folded or unfolded.
    int chosen = 0;
    bool revealsChosen = false;
    int firstRow = 0;
    std::vector<Row> rows;
    Rect panel;
    Rect list;
};

} // namespace scurry
