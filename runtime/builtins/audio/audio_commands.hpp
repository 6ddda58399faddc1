#pragma once

namespace scurry {

class Builtins;

void addAudioCommands(Builtins& builtins);

} // namespace scurry
