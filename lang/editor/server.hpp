// The language server, which speaks version 3.17 of the Language Server Protocol.
#pragma once

#include "lang/editor/engine.hpp"

#include <iosfwd>

namespace scurry::editor {

// Answers until the editor says `exit` or the input ends. Gives the exit status that the protocol asks for.
int serve(std::istream& input, std::ostream& output, Engine& engine);

} // namespace scurry::editor
