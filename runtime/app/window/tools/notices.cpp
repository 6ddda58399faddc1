#include "runtime/app/window/tools/notices.hpp"

#include "lang/text/text.hpp"

namespace scurry {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostShown = 3;
constexpr std::size_t longestText = 300;

} // namespace

void Notices::add(std::string_view utf8, Pixel colour) {
    const std::string text = toLatin1(utf8).substr(0, longestText);
    std::erase_if(notices, [&](const Notice& notice) { return notice.text == text; });
    notices.push_front({text, colour, std::chrono::steady_clock::now() + 2s + std::ssize(text) * 40ms});
    if (notices.size() > mostShown)
        notices.pop_back();
}

bool Notices::dropOld() {
    const auto now = std::chrono::steady_clock::now();
    return std::erase_if(notices, [&](const Notice& notice) { return notice.end <= now; }) > 0;
}

void Notices::draw(Cover& cover, Rect room) const {
    constexpr int padding = Cover::padding;
    const int width = room.width - 4 * padding;
    int bottom = room.bottom();
    for (const Notice& notice : notices) {
        const Size size = measureText(notice.text, width);
        const int height = size.height + 2 * padding - 2;
        bottom -= height + padding;
        const Rect inside = cover.panel({room.x + padding, bottom, size.width + 2 * padding, height});
        cover.write(notice.text, inside.corner(), notice.colour, width);
    }
}

} // namespace scurry
