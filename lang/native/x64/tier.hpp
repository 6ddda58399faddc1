#pragma once

#include "lang/vm/linked_code.hpp"

namespace scurry {

// See native.hpp for `eager`.
std::unique_ptr<Accelerator> makeNativeTier(const Program& program, LinkedCode& linked, bool eager);

} // namespace scurry
