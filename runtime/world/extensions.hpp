// The state that a custom player's commands keep. As part of the World it is copied, saved and reset with the rest.
#pragma once

#include <any>
#include <vector>

namespace scurry {

class Archive;
class Canvas;
struct World;

// One of the user's structs with its type erased. `tick` and `draw` do nothing if it has no such function.
struct ExtensionType {
    const char* name;
    std::any (*make)();
    void (*fields)(std::any& state, Archive& visit);
    void (*tick)(std::any& state, World& world);
    void (*draw)(const std::any& state, Canvas& canvas, const World& world);
};

struct Extension {
    const ExtensionType* type;
    std::any state;

    void fields(Archive& visit) { type->fields(state, visit); }
};

struct Extensions {
    std::vector<Extension> all;

    void fields(auto& visit) {
        for (Extension& extension : all)
            visit(extension.type->name, extension);
    }
};

} // namespace scurry
