// The clear sheet over the game on which messages and tools are drawn. Its pixels have a size that suits the window,
// whatever the game's resolution.
#pragma once

#include "runtime/render/canvas.hpp"
#include "runtime/render/ui/text.hpp"

namespace scurry {

namespace hue {
constexpr Pixel veil = 0xe6'16'14'26;
constexpr Pixel raised = 0xff'2c'28'44;
constexpr Pixel chosen = 0xff'4a'44'78;
constexpr Pixel alarm = 0xff'ff'6b'6b;
constexpr Pixel bright = 0xff'f4'f4'f4;
constexpr Pixel muted = 0xff'a8'a4'c4;
constexpr Pixel accent = 0xff'ff'cd'75;
constexpr Pixel good = 0xff'8f'e3'88;
constexpr Pixel cool = 0xff'73'd7'ff;
} // namespace hue

class Cover {
public:
    static constexpr int padding = 4;
    static constexpr int glyph = Font::glyphSize;
    static constexpr int line = Font::lineHeight;

    // Starts a frame for a window, and a picture in it, of these sizes. It costs nothing until something is drawn.
    void begin(Size window, Size picture);

    Rect area() const { return Rect::at({}, size); }
    Canvas& canvas();

    // Null if nothing has been drawn since `begin`.
    const Canvas* drawn() const { return blank ? nullptr : &sheet; }

    // Fills a box for text to go on, and gives the room inside it.
    Rect panel(Rect box);

    // These take Latin-1. A label is outlined, to be read over the game.
    void write(std::string_view text, Point corner, Pixel colour, int wrapWidth = unwrapped);
    void label(std::string_view text, Point corner, Pixel colour);

    // Writes as much of a line as fits before `right`, and gives the x at which it ends.
    int writeUpTo(std::string_view text, Point corner, int right, Pixel colour);

    Point fromWindow(Point pixel) const;
    Point fromPicture(Point pixel) const;
    Point toPicture(Point onCover) const;

private:
    const Font& font();

    Size size{1, 1};
    Size picture{1, 1};
    Rect box{0, 0, 1, 1}; // These two are in the window's pixels.
    Rect pictureBox{0, 0, 1, 1};
    Canvas sheet;
    bool blank = true;
    std::optional<Font> loadedFont;
};

// These cut a strip off one side of the room that is left, and give it.
Rect cutTop(Rect& room, int height);
Rect cutBottom(Rect& room, int height);
Rect cutRight(Rect& room, int width);

} // namespace scurry
