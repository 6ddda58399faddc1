// The values of numbers and strings, from their spelling.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace scurry {

struct ParsedNumber {
    std::int32_t value = 0;
    const char* problem = nullptr;
};

ParsedNumber parseNumber(std::string_view spelling);

// The text between the quotes, with its escapes applied.
std::string parseString(std::string_view quoted);

} // namespace scurry
