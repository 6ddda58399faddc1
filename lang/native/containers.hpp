// Native code reads the standard library's containers directly. These check that they are laid out as it expects.
#pragma once

namespace scurry::native {

constexpr int shortStringLength = 15;

bool vectorsAreAsExpected();
bool stringsAreAsExpected();

} // namespace scurry::native
