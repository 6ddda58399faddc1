// HamsterSpeak for any program: link to scurry::lang and include this. docs/extending.md is the guide.
//
//     Builtins     the commands that scripts may call; `add` binds a C++ callable as one
//     Files        where scripts come from: FolderFiles, MemoryFiles or your own
//     compile      scripts to a Program, or to Diagnostics that formatDiagnostic can show
//     Machine      a Program's running state, as one copyable value
//     Host         what a Machine prints to and reports errors to
//     Watchdog     lets a Host stop a script that runs for too long
//     nativeCode   makes a Machine compile its hot scripts
#pragma once

#include "lang/compiler/compiler.hpp"
#include "lang/native/native.hpp"
#include "lang/text/text.hpp"
#include "lang/vm/builtins.hpp"
#include "lang/vm/watchdog.hpp"
