// Compiles and runs scripts with no engine, keeping what they print and report.
#pragma once

#include "lang/compiler/compiler.hpp"
#include "lang/native/native.hpp"
#include "lang/vm/builtins.hpp"

namespace scurry::test {

struct Tier {
    const char* name;
    AcceleratorFactory accelerator;
};

inline std::vector<Tier> tiers() {
    return {
        {"the interpreter", nullptr}, {"native code for hot scripts", nativeCode}, {"native code", eagerNativeCode}};
}

class Recorder : public Host {
public:
    void print(std::string_view line) override { lines.emplace_back(line); }

    bool report(const Diagnostic& error) override {
        errors.push_back(error);
        transcript += formatDiagnostic(error);
        return false;
    }

    std::vector<std::string> lines;
    std::vector<Diagnostic> errors;
    std::string transcript;
};

inline std::shared_ptr<const Builtins> coreBuiltins() {
    static const auto builtins = std::make_shared<const Builtins>();
    return builtins;
}

inline Compilation compileText(std::string text, std::shared_ptr<const Builtins> builtins = coreBuiltins()) {
    return compile(MemoryFiles({{"main.hss", std::move(text)}}), {.main = "main.hss"}, std::move(builtins));
}

inline std::string messagesOf(const Compilation& compilation) {
    std::string text;
    for (const Diagnostic& diagnostic : compilation.diagnostics)
        text += formatDiagnostic(diagnostic);
    return text;
}

// A machine whose script `main` is about to run.
inline Machine start(const std::shared_ptr<const Program>& program, AcceleratorFactory accelerator = nullptr) {
    Machine machine(program, {.accelerator = accelerator});
    if (const Script* main = program->findScript("main"))
        machine.trigger(main->id);
    return machine;
}

inline void tick(Machine& machine, Host& host) {
    machine.runStack(host);
    machine.runSpawned(host);
}

} // namespace scurry::test
