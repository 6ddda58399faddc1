#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

namespace scurry::test {

// A number from the environment, which makes a random test longer or gives it other seeds.
inline std::uint32_t setting(const char* name, std::uint32_t fallback) {
    const char* text = std::getenv(name);
    return text == nullptr ? fallback : std::stoul(text);
}

} // namespace scurry::test
