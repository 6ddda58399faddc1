// A shape that a script has tested for a collision. Most hit boxes exist only as the arguments of such a test.
#pragma once

#include "runtime/world/geometry.hpp"

namespace scurry {

struct Probe {
    enum class Form { Box, Circle, Slice };

    Form form = Form::Box;
    Rect area;     // In map pixels.
    int slice = 0; // In place of `area`, since a slice may move on before it is drawn.
    bool hit = false;
};

// Is told of the tests, for the window to show. It has no effect on the game.
class ProbeSink {
public:
    virtual ~ProbeSink() = default;
    virtual void note(const Probe& probe) = 0;
};

} // namespace scurry
