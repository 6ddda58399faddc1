#include "runtime/render/shapes.hpp"

#include <cmath>

namespace scurry {
namespace {

// Calls `visit(i, position)` for each of `count` places `step` apart from `start` whose step overlaps low to high.
void visitSteps(std::int64_t start, std::int64_t step, std::int64_t count, int low, int high, auto visit) {
    if (step <= 0)
        return;
    for (auto i = std::max<std::int64_t>((low - start) / step, 0); i < count && start + i * step < high; ++i)
        visit(i, static_cast<int>(start + i * step));
}

// How many pixels at each end of a row lie outside the ellipse.
int inset(Size size, std::int64_t row) {
    if (row < 0 || row >= size.height)
        return size.width / 2 + 1;
    const double y = static_cast<double>(2 * row + 1) / size.height - 1;
    return std::min(static_cast<int>(std::lround(size.width * (1 - std::sqrt(1 - y * y)) / 2)), (size.width - 1) / 2);
}

} // namespace

void drawLine(Canvas& canvas, Point from, Point offset, Pixel colour) {
    const bool steep = std::abs(std::int64_t{offset.y}) > std::abs(std::int64_t{offset.x});
    const auto major = steep ? &Point::y : &Point::x;
    const auto minor = steep ? &Point::x : &Point::y;
    const std::int64_t length = offset.*major;
    const Rect clip = canvas.clip();
    visitSteps(from.*major + std::min<std::int64_t>(length, 0), 1, std::abs(length) + 1, clip.corner().*major,
               steep ? clip.bottom() : clip.right(), [&](std::int64_t, int position) {
                   const double along = static_cast<double>(position) - from.*major;
                   const double aside = length == 0 ? 0 : along * offset.*minor / static_cast<double>(length);
                   Point point;
                   point.*major = position;
                   point.*minor = from.*minor + static_cast<int>(std::llround(aside));
                   canvas.plot(point, colour);
               });
}

void drawEllipse(Canvas& canvas, Rect area, Pixel border, Pixel fill) {
    if (!canvas.shows(area))
        return;
    visitSteps(area.y, 1, area.height, canvas.clip().y, canvas.clip().bottom(), [&](std::int64_t row, int y) {
        // The border is whatever has an outside neighbour.
        const int outer = inset(area.size(), row);
        const int inner = std::max({outer + 1, inset(area.size(), row - 1), inset(area.size(), row + 1)});
        canvas.fill({area.x + outer, y, area.width - 2 * outer, 1}, fill);
        canvas.fill({area.x + outer, y, inner - outer, 1}, border);
        canvas.fill({area.right() - inner, y, inner - outer, 1}, border);
    });
}

void drawGrid(Canvas& canvas, Rect area, Size cell, Size cellCount, Pixel colour) {
    const Rect clip = canvas.clip();
    canvas.outline(area, colour);
    visitSteps(area.x, cell.width, cellCount.width, clip.x, clip.right(),
               [&](std::int64_t, int x) { canvas.fill({x, area.y, 1, area.height}, colour); });
    visitSteps(area.y, cell.height, cellCount.height, clip.y, clip.bottom(),
               [&](std::int64_t, int y) { canvas.fill({area.x, y, area.width, 1}, colour); });
}

void drawBorder(Canvas& canvas, Rect area, const SpriteSheet& pieces) {
    const Size piece = pieces.frameSize;
    const Point first = area.corner() - Point{piece.width / 2, piece.height / 2};
    const Point last = first + Point{area.width, area.height};
    const auto draw = [&](std::size_t frame, Point corner) {
        if (frame < pieces.frames.size())
            canvas.draw(*pieces.image, pieces.frames[frame], corner);
    };

    // A side is a repeated middle piece with, if there is room, a piece at each end.
    const auto drawSide = [&](Rect side, int Point::* axis, std::size_t head, std::size_t middle, std::size_t tail) {
        const Clip clip(canvas, side);
        const int step = Point{piece.width, piece.height}.*axis;
        const int length = Point{side.width, side.height}.*axis;
        const auto drawAt = [&](std::size_t frame, int position) {
            Point corner = side.corner();
            corner.*axis = position;
            draw(frame, corner);
        };
        const int start = side.corner().*axis;
        const Rect shown = canvas.clip();
        visitSteps(start, step, length / step + 1, shown.corner().*axis, Point{shown.right(), shown.bottom()}.*axis,
                   [&](std::int64_t, int position) { drawAt(middle, position); });
        if (length >= 2 * step) {
            drawAt(head, start);
            drawAt(tail, start + length - step);
        }
    };
    drawSide({first.x + piece.width, first.y, area.width - piece.width, piece.height}, &Point::x, 1, 2, 3);
    drawSide({first.x + piece.width, last.y, area.width - piece.width, piece.height}, &Point::x, 12, 13, 14);
    drawSide({first.x, first.y + piece.height, piece.width, area.height - piece.height}, &Point::y, 5, 7, 9);
    drawSide({last.x, first.y + piece.height, piece.width, area.height - piece.height}, &Point::y, 6, 8, 10);
    draw(0, first);
    draw(4, {last.x, first.y});
    draw(11, {first.x, last.y});
    draw(15, last);
}

} // namespace scurry
