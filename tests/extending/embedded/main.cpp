// A program that has nothing to do with games, scripted in HamsterSpeak.
#include <scurry/lang.hpp>

#include <iostream>

struct Kitchen : scurry::Host {
    int heat = 20;
    int setting = 20;
};

// Lets a command take a Kitchen&, which scripts do not pass.
template <>
struct scurry::Context<Kitchen> {
    static Kitchen& from(Call& call) { return static_cast<Kitchen&>(call.host); }
};

int main(int argc, char** argv) {
    auto builtins = std::make_shared<scurry::Builtins>();
    builtins->add("oven heat", {}, "Returns the temperature.", [](Kitchen& kitchen) { return kitchen.heat; });
    builtins->add("preheat", {{"degrees", 180}}, "Waits for the oven to get hot.", [](Kitchen& kitchen, int degrees) {
        kitchen.setting = degrees;
        return scurry::Wait::until(kitchen.heat >= degrees);
    });

    const scurry::Compilation compiled =
        scurry::compile(scurry::FolderFiles(""), {.main = argc > 1 ? argv[1] : "bake.hss"}, builtins);
    for (const scurry::Diagnostic& diagnostic : compiled.diagnostics)
        std::cerr << scurry::formatDiagnostic(diagnostic);
    const scurry::Script* script = compiled.program ? compiled.program->findScript("main") : nullptr;
    if (!script)
        return 1;

    Kitchen kitchen;
    scurry::Machine machine(compiled.program, {.accelerator = scurry::nativeCode});
    machine.trigger(script->id);
    int minutes = 0;
    for (; !machine.idle(); ++minutes) {
        machine.runStack(kitchen);
        machine.runSpawned(kitchen);
        kitchen.heat = std::min(kitchen.heat + 40, kitchen.setting);
    }
    std::cout << "done in " << minutes << " minutes\n";
}
