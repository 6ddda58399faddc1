// The lines of a dialogue file that start with '@', apart from @if and @id.
#pragma once

#include "runtime/content/loader.hpp"

namespace scurry {

// "@sound chime" has the name "sound" and the value "chime".
struct Directive {
    // The value, to be checked as one from a TOML file is. If there is none, that is reported.
    Field field() const;

    Loader& loader;
    Place place;
    std::string name;
    std::string_view value;
};

// These give nothing, or false, if the directive is of another sort.
std::optional<BoxAction> readAction(const Directive& directive);
bool readLook(const Directive& directive, BoxLook& look);

void reportUnknown(const Directive& directive);

} // namespace scurry
