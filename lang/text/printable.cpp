#include "lang/text/printable.hpp"

#include <unicode/utf8.h>

namespace scurry {

std::string printable(std::string_view utf8) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(utf8.data());
    std::string shown;
    shown.reserve(utf8.size());
    for (std::size_t next = 0; next < utf8.size();) {
        const std::size_t start = next;
        UChar32 code = 0; // Negative for a bad sequence.
        U8_NEXT(bytes, next, utf8.size(), code);
        const bool isControl = (code < ' ' && code != '\t' && code != '\n') || (code >= 0x7f && code < 0xa0);
        shown += isControl ? "?" : utf8.substr(start, next - start);
    }
    return shown;
}

} // namespace scurry
