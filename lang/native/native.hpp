// Machine code for hot scripts. Pass one of these as MachineOptions::accelerator.
#pragma once

#include "lang/vm/machine.hpp"

namespace scurry {

// Null where this build has no native code, which leaves everything to the interpreter.
extern const AcceleratorFactory nativeCode;

// Compiles each script the first time that it runs, and enters the code at every chance. It is slower for most
// programs, and is there so that tests reach the native code.
extern const AcceleratorFactory eagerNativeCode;

} // namespace scurry
