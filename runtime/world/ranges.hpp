// For checking the numbers and enums that come from a save or a script.
#pragma once

namespace scurry {

// Whether a value is from 0 to `highest`.
constexpr bool isUpTo(auto value, auto highest) {
    return static_cast<int>(value) >= 0 && value <= highest;
}

} // namespace scurry
