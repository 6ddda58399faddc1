// Turns the text of one file into tokens.
#pragma once

#include "lang/syntax/problems.hpp"
#include "lang/syntax/tokens.hpp"

#include <functional>

namespace scurry {

using IncludeHandler = std::function<void(const std::string& path, Span where)>;

// Appends the file's tokens, and calls `include` at each include line. Brackets are not matched yet.
void lex(const Sources::File& file, Tokens& tokens, Problems& problems, const IncludeHandler& include);

} // namespace scurry
