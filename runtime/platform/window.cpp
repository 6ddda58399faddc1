#include "runtime/platform/window.hpp"

#include "runtime/render/canvas.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <stdexcept>

namespace scurry {
namespace {

constexpr int longestSide = 16'384;

[[noreturn]] void refuse(std::string_view reason) {
    throw std::runtime_error(fmt::format("cannot open a window: {}; add --headless to run without one", reason));
}

// With no display, SDL falls back on drivers that show nothing. Those are only for someone who asks for them.
bool hasDisplay() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return SDL_getenv("SDL_VIDEODRIVER") || (driver != "offscreen" && driver != "dummy" && driver != "evdev");
}

int scaleToFit(Size picture, Size area) {
    return std::min(area.width / picture.width, area.height / picture.height);
}

int comfortableScale(Size picture) {
    SDL_Rect desktop{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(0, &desktop);
    return scaleToFit(picture, {desktop.w * 9 / 10, desktop.h * 9 / 10});
}

SDL_Rect placeIn(Size area, Size picture) {
    const Rect box = letterbox(picture, area);
    return {box.x, box.y, box.width, box.height};
}

int pitchOf(const Canvas& canvas) {
    return canvas.size().width * static_cast<int>(sizeof(Pixel));
}

[[noreturn]] void failToDraw() {
    throw std::runtime_error(fmt::format("cannot draw in the window: {}", SDL_GetError()));
}

Uint32 formatOf(bool blended) {
    return blended ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB888;
}

void copyToSurface(const Canvas& canvas, SDL_Window* window, bool blended) {
    // SDL only reads these pixels.
    const Owned<SDL_Surface> source(SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Pixel*>(canvas.pixels().data()),
                                                                       canvas.size().width, canvas.size().height, 32,
                                                                       pitchOf(canvas), formatOf(blended)),
                                    SDL_FreeSurface);
    SDL_Surface* surface = SDL_GetWindowSurface(window);
    if (!source || !surface)
        failToDraw();
    SDL_Rect target = placeIn({surface->w, surface->h}, canvas.size());
    if (!blended && (target.w != surface->w || target.h != surface->h))
        SDL_FillRect(surface, nullptr, SDL_MapRGB(surface->format, 0, 0, 0));
    // A blit of the same size bypasses the cache, which is slower than this plain copy.
    if (!blended && surface->w == source->w && surface->h == source->h)
        SDL_ConvertPixels(source->w, source->h, source->format->format, source->pixels, source->pitch,
                          surface->format->format, surface->pixels, surface->pitch);
    else
        SDL_BlitScaled(source.get(), nullptr, surface, &target);
}

} // namespace

Rect letterbox(Size picture, Size area) {
    Size shown = area;
    if (const int scale = scaleToFit(picture, area); scale >= 1)
        shown = {picture.width * scale, picture.height * scale};
    else if (area.width * picture.height < area.height * picture.width)
        shown.height = std::max(1, area.width * picture.height / picture.width);
    else
        shown.width = std::max(1, area.height * picture.width / picture.height);
    return Rect::at({(area.width - shown.width) / 2, (area.height - shown.height) / 2}, shown);
}

std::string clipboardText() {
    const Owned<void> text(SDL_GetClipboardText(), SDL_free);
    return text ? static_cast<const char*>(text.get()) : "";
}

Window::Window(const std::string& title, Size picture, int scale, bool vsync)
    : video(SDL_INIT_VIDEO), window(nullptr, SDL_DestroyWindow), renderer(nullptr, SDL_DestroyRenderer),
      texture(nullptr, SDL_DestroyTexture), coverTexture(nullptr, SDL_DestroyTexture), picture(picture) {
    if (!video.running())
        refuse(SDL_GetError());
    if (!hasDisplay())
        refuse("there is no display");

    scale = std::min(scale > 0 ? scale : comfortableScale(picture), scaleToFit(picture, {longestSide, longestSide}));
    scale = std::max(scale, 1);
    // It stays hidden until it has a renderer, since making one may replace the system's window.
    window.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, picture.width * scale,
                                  picture.height * scale,
                                  SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
    if (!window)
        refuse(SDL_GetError());
    renderer.reset(SDL_CreateRenderer(window.get(), -1, vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
    if (!renderer)
        renderer.reset(SDL_CreateRenderer(window.get(), -1, 0));
    if (!renderer)
        refuse(SDL_GetError());
    // Without a graphics card, a renderer would only add one more copy of each frame.
    if (SDL_RendererInfo info;
        SDL_GetRendererInfo(renderer.get(), &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE) != 0)
        renderer.reset();
    SDL_ShowWindow(window.get());
    SDL_StopTextInput();
}

void Window::show(const Canvas& canvas, int zoom, const Canvas* cover) {
    picture = {canvas.size().width / zoom, canvas.size().height / zoom};
    if (!renderer) {
        copyToSurface(canvas, window.get(), false);
        if (cover)
            copyToSurface(*cover, window.get(), true);
        SDL_UpdateWindowSurface(window.get());
        return;
    }
    SDL_SetRenderDrawColor(renderer.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer.get());
    copyToRenderer(canvas, texture, false);
    if (cover)
        copyToRenderer(*cover, coverTexture, true);
    SDL_RenderPresent(renderer.get());
}

void Window::copyToRenderer(const Canvas& canvas, Owned<SDL_Texture>& kept, bool blended) {
    Size size;
    if (kept)
        SDL_QueryTexture(kept.get(), nullptr, nullptr, &size.width, &size.height);
    if (size != canvas.size()) {
        kept.reset(SDL_CreateTexture(renderer.get(), formatOf(blended), SDL_TEXTUREACCESS_STREAMING,
                                     canvas.size().width, canvas.size().height));
        if (!kept)
            failToDraw();
        SDL_SetTextureScaleMode(kept.get(), SDL_ScaleModeNearest);
        SDL_SetTextureBlendMode(kept.get(), blended ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    }
    SDL_UpdateTexture(kept.get(), nullptr, canvas.pixels().data(), pitchOf(canvas));
    const SDL_Rect target = placeIn(pixelSize(), canvas.size());
    SDL_RenderCopy(renderer.get(), kept.get(), nullptr, &target);
}

bool Window::visible() const {
    return (SDL_GetWindowFlags(window.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

Size Window::pixelSize() const {
    Size size;
    if (renderer)
        SDL_GetRendererOutputSize(renderer.get(), &size.width, &size.height);
    else if (const SDL_Surface* surface = SDL_GetWindowSurface(window.get()))
        size = {surface->w, surface->h};
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

Size Window::desktopSize() const {
    Size size;
    SDL_GetWindowSize(window.get(), &size.width, &size.height);
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

Point Window::toPixels(Point inWindow) const {
    const Size pixels = pixelSize();
    const Size units = desktopSize();
    return {inWindow.x * pixels.width / units.width, inWindow.y * pixels.height / units.height};
}

Point Window::toPicture(Point inWindow) const {
    const Rect box = letterbox(picture, pixelSize());
    const Point inBox = toPixels(inWindow) - box.corner();
    return {std::clamp(inBox.x * picture.width / box.width, 0, picture.width - 1),
            std::clamp(inBox.y * picture.height / box.height, 0, picture.height - 1)};
}

void Window::movePointer(Point inPicture) {
    if ((SDL_GetWindowFlags(window.get()) & SDL_WINDOW_INPUT_FOCUS) == 0)
        return;
    const Size pixels = pixelSize();
    const Size units = desktopSize();
    const Rect box = letterbox(picture, pixels);
    const Point centre = box.corner() + Point{(2 * inPicture.x + 1) * box.width / (2 * picture.width),
                                              (2 * inPicture.y + 1) * box.height / (2 * picture.height)};
    SDL_WarpMouseInWindow(window.get(), centre.x * units.width / pixels.width, centre.y * units.height / pixels.height);
}

void Window::setTitle(const std::string& title) {
    if (title != SDL_GetWindowTitle(window.get()))
        SDL_SetWindowTitle(window.get(), title.c_str());
}

void Window::toggleFullscreen() {
    const bool fullscreen = (SDL_GetWindowFlags(window.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window.get(), fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::showPointer(bool shown) {
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void Window::acceptText(bool accepted) {
    if (accepted == (SDL_IsTextInputActive() == SDL_TRUE))
        return;
    if (accepted)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

} // namespace scurry
