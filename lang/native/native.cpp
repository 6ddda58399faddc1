#include "lang/native/native.hpp"

#include "lang/native/x64/tier.hpp"

namespace scurry {

#ifdef SCURRY_X64
const AcceleratorFactory nativeCode = [](const Program& program, LinkedCode& linked) {
    return makeNativeTier(program, linked, false);
};
const AcceleratorFactory eagerNativeCode = [](const Program& program, LinkedCode& linked) {
    return makeNativeTier(program, linked, true);
};
#else
const AcceleratorFactory nativeCode = nullptr;
const AcceleratorFactory eagerNativeCode = nullptr;
#endif

} // namespace scurry
