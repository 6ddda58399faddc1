#pragma once

namespace scurry {

class Builtins;

void addInputCommands(Builtins& builtins);

} // namespace scurry
