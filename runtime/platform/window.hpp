// A resizable window that shows a canvas with square, equal pixels.
#pragma once

#include "runtime/platform/sdl.hpp"
#include "runtime/world/geometry.hpp"

#include <string>

struct SDL_Renderer;
struct SDL_Texture;
struct SDL_Window;

namespace scurry {

class Canvas;

// Where a picture goes in an area: centred, at the largest whole scale that fits, or shrunk if none does.
Rect letterbox(Size picture, Size area);

// What is on the clipboard, as UTF-8.
std::string clipboardText();

class Window {
public:
    // With a scale of 0, it takes up most of the display. Throws std::runtime_error if there is no display.
    Window(const std::string& title, Size picture, int scale, bool vsync);

    // The canvas is the picture enlarged `zoom` times. A `cover` is letterboxed by itself, and blended over it.
    void show(const Canvas& canvas, int zoom = 1, const Canvas* cover = nullptr);

    // False while it is minimised, when drawing is a waste.
    bool visible() const;

    // In the display's real pixels, which on a dense display are more than the desktop's units.
    Size pixelSize() const;

    // From the desktop's units.
    Point toPixels(Point inWindow) const;

    // From the desktop's units to the nearest pixel of the picture last shown.
    Point toPicture(Point inWindow) const;

    void setTitle(const std::string& title);
    void toggleFullscreen();
    void showPointer(bool shown);

    // Moves the pointer to a pixel of the picture, if the window has the focus.
    void movePointer(Point inPicture);

    // While this is on, the system may compose characters from several keys, or show a keyboard on screen.
    void acceptText(bool accepted);

private:
    Size desktopSize() const;
    void copyToRenderer(const Canvas& canvas, Owned<SDL_Texture>& kept, bool blended);

    Subsystem video;
    Owned<SDL_Window> window;
    Owned<SDL_Renderer> renderer; // Null where frames are copied straight to the window's surface.
    Owned<SDL_Texture> texture;
    Owned<SDL_Texture> coverTexture;
    Size picture;
};

} // namespace scurry
