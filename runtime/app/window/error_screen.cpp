#include "runtime/app/window/error_screen.hpp"

#include "lang/text/text.hpp"
#include "runtime/content/ui/ui_loader.hpp"
#include "runtime/platform/window.hpp"
#include "runtime/render/ui/text.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr Size roomWanted{480, 300};
constexpr Size leastRoom{240, 150};
constexpr int margin = 12;
constexpr int padding = 4;
constexpr std::size_t longestText = 600;

constexpr Pixel veil = 0xe0'14'12'22;
constexpr Pixel panel = 0xff'2c'28'44;
constexpr Pixel alarm = 0xff'ff'6b'6b;
constexpr Pixel bright = 0xff'f4'f4'f4;
constexpr Pixel muted = 0xff'a8'a4'c4;
constexpr Pixel accent = 0xff'ff'cd'75;

std::string whereIs(const Place& place) {
    return place.line > 0 ? fmt::format("{}:{}", place.file, place.line) : place.file;
}

// Fills an area from the top, and drops what does not fit.
class Page {
public:
    Page(Canvas& canvas, const Font& font, Rect area) : canvas(canvas), font(font), area(area), y(area.y) {}

    void write(std::string_view utf8, Pixel colour, int indent = 0) {
        std::string text = toLatin1(utf8);
        if (text.size() > longestText)
            text.replace(longestText, std::string::npos, "...");
        drawText(canvas, font, text, {area.x + indent, y}, {colour}, area.width - indent);
        y += std::max(measureText(text, area.width - indent).height, Font::lineHeight) + 2;
    }

    void skip() { y += Font::lineHeight / 2; }
    bool hasRoomFor(int lines) const { return y + lines * Font::lineHeight <= area.bottom(); }

    // The line with its fault underlined, scrolled sideways if that would be out of sight.
    void writeSource(const Place& place) {
        std::string line = toLatin1(place.lineText);
        std::ranges::replace(line, '\t', ' ');
        const std::size_t indent = line.find_first_not_of(' ');
        if (indent == std::string::npos)
            return;
        const int columns = (area.width - 2 * padding) / Font::glyphSize;
        const int fault = std::clamp<int>(place.column - 1, indent, line.size());
        const int length = std::clamp(place.length, 1, columns);
        const int first = std::max<int>(indent, std::min<int>(fault + length + 8, line.size()) - columns);
        const int start = std::min(first, fault);

        const Rect box{area.x, y, area.width, Font::lineHeight + 2 * padding};
        canvas.fill(box, panel);
        drawText(canvas, font, line.substr(start, columns), box.corner() + Point{padding, padding}, {bright});
        if (place.column > 0)
            canvas.fill({box.x + padding + (fault - start) * Font::glyphSize, y + padding + Font::lineHeight,
                         length * Font::glyphSize, 1},
                        alarm);
        y = box.bottom() + 2;
    }

    void writeNotes(std::span<const Diagnostic::Note> notes) {
        for (std::size_t index = 0; index < notes.size(); ++index) {
            if (!hasRoomFor(5) && index + 1 < notes.size())
                return write(fmt::format("and {} more", notes.size() - index), muted);
            write(notes[index].message, bright);
            if (!notes[index].place.file.empty())
                write(whereIs(notes[index].place), muted, 2 * Font::glyphSize);
        }
    }

private:
    Canvas& canvas;
    const Font& font;
    Rect area;
    int y;
};

// In rows from the left, with the last row at the bottom of the area.
std::vector<Rect> layOutButtons(std::span<const std::string_view> labels, Rect area) {
    constexpr int height = Font::glyphSize + 2 * padding;
    std::vector<Rect> boxes;
    Point next;
    for (const std::string_view label : labels) {
        const int width = measureText(label).width + 2 * padding;
        if (next.x > 0 && next.x + width > area.width)
            next = {0, next.y + height + padding};
        boxes.push_back({area.x + next.x, next.y, width, height});
        next.x += width + 2 * padding;
    }
    for (Rect& box : boxes)
        box.y += area.bottom() - height - next.y;
    return boxes;
}

} // namespace

std::vector<Rect> ErrorScreen::draw(Canvas& canvas, Size window, const Canvas& frame) const {
    const int scale = std::max(1, std::min(window.width / roomWanted.width, window.height / roomWanted.height));
    canvas.reset({std::max(window.width / scale, leastRoom.width), std::max(window.height / scale, leastRoom.height)});
    const Rect whole = Rect::at({}, canvas.size());

    const Rect shown = letterbox(frame.size(), window);
    const Image picture = frame.image();
    canvas.drawScaled(picture, picture.whole(),
                      {shown.x / scale, shown.y / scale, shown.width / scale, shown.height / scale});
    canvas.fill(whole, veil);

    const Font font = builtinFont();
    Rect area{margin, margin, whole.width - 2 * margin, whole.height - 2 * margin};
    std::vector<Rect> boxes = layOutButtons(buttons, area);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        canvas.fill(boxes[index], panel);
        drawText(canvas, font, buttons[index], boxes[index].corner() + Point{padding, padding}, {accent});
    }
    drawText(canvas, font, footnote, {area.x, area.bottom() - Font::lineHeight}, {accent});

    area.height = (boxes.empty() ? area.bottom() - Font::lineHeight : boxes.front().y) - padding - area.y;
    const Clip clip(canvas, area);
    Page page(canvas, font, area);
    page.write(heading, alarm);
    page.skip();
    page.write(error.message, bright);
    page.skip();
    page.write(whereIs(error.place), accent);
    page.writeSource(error.place);
    page.skip();
    page.writeNotes(error.notes);
    return boxes;
}

} // namespace scurry
