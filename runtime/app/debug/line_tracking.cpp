#include "runtime/app/debug/line_tracking.hpp"

#include "lang/text/scanning.hpp"

#include <algorithm>
#include <vector>

namespace scurry::debug {

int trackLine(std::string_view before, int line, std::string_view after) {
    if (before == after)
        return line;
    const std::vector<std::string_view> from = splitAt(before, '\n');
    const std::vector<std::string_view> to = splitAt(after, '\n');
    const std::ptrdiff_t index = line - 1;
    const std::ptrdiff_t head = std::ranges::mismatch(from, to).in1 - from.begin();
    if (index < head || index >= std::ssize(from))
        return line;
    const std::ptrdiff_t tail =
        std::mismatch(from.rbegin(), from.rend() - head, to.rbegin(), to.rend() - head).first - from.rbegin();
    if (index >= std::ssize(from) - tail)
        return static_cast<int>(line + std::ssize(to) - std::ssize(from));

    // Among the edits, the third line with some text is taken to be still the third. One that was changed stays put.
    auto earlier = std::count(from.begin() + head, from.begin() + index, from[index]);
    const std::ptrdiff_t end = std::ssize(to) - tail;
    for (std::ptrdiff_t candidate = head; candidate < end; ++candidate)
        if (to[candidate] == from[index] && earlier-- == 0)
            return static_cast<int>(candidate + 1);
    return static_cast<int>(std::min(index, std::max(head, end - 1)) + 1);
}

} // namespace scurry::debug
