// Times a script's call to a user's two-argument C function, in Scurry and in Lua 5.4, and prints a Markdown table.
// Each time includes the loop around the call. The one argument, if any, is the number of calls.
#include <ctime>

#include <fmt/format.h>
#include <lua.hpp>
#include <scurry/lang.hpp>

extern "C" int blend(int a, int b);

namespace {

using Loop = std::function<int(int calls)>;

// Lua gets its fastest form: the function is a local.
Loop luaLoop() {
    const std::shared_ptr<lua_State> lua(luaL_newstate(), lua_close);
    lua_register(lua.get(), "blend", [](lua_State* state) {
        lua_pushinteger(state, blend(luaL_checkinteger(state, 1), luaL_checkinteger(state, 2)));
        return 1;
    });
    luaL_loadstring(lua.get(), "local blend, sum = blend, 0; for i = 1, ... do sum = blend(sum, i) end; return sum");
    return [lua](int calls) {
        lua_pushvalue(lua.get(), 1);
        lua_pushinteger(lua.get(), calls);
        lua_call(lua.get(), 1, 1);
        const auto sum = static_cast<int>(lua_tointeger(lua.get(), -1));
        lua_pop(lua.get(), 1);
        return sum;
    };
}

Loop scurryLoop(scurry::AcceleratorFactory accelerator) {
    const auto builtins = std::make_shared<scurry::Builtins>();
    builtins->add("blend", {"a", "b"}, "", [](int a, int b) { return blend(a, b); });
    const std::string script =
        "script, loop, calls, begin, variable(i, sum), for (i, 1, calls) do (sum := blend(sum, i)), return(sum), end";
    const auto program = compile(scurry::MemoryFiles({{"loop.hss", script}}), {.main = "loop.hss"}, builtins).program;
    return [program, machine = scurry::Machine(program, {.accelerator = accelerator})](int calls) mutable {
        scurry::Host host;
        return machine.evaluate(host, program->findScript("loop")->id, std::array{calls});
    };
}

struct Result {
    double nanoseconds = std::numeric_limits<double>::infinity();
    int checksum = 0;
};

// The best of several runs, in processor time, which other work on the machine disturbs least.
Result measure(const Loop& loop, int calls) {
    constexpr int repeats = 7;
    Result best;
    for (int i = 0; i < repeats; ++i) {
        const std::clock_t start = std::clock();
        best.checksum = loop(calls);
        best.nanoseconds = std::min(best.nanoseconds, 1e9 * (std::clock() - start) / CLOCKS_PER_SEC / calls);
    }
    return best;
}

} // namespace

int main(int argc, char** argv) {
    const int calls = argc > 1 ? std::max(std::stoi(argv[1]), 1) : 20'000'000;
    std::vector<std::pair<std::string, Result>> rows{{"Lua 5.4", measure(luaLoop(), calls)},
                                                     {"Scurry, interpreter", measure(scurryLoop(nullptr), calls)}};
    if (scurry::nativeCode)
        rows.emplace_back("Scurry, native code", measure(scurryLoop(scurry::nativeCode), calls));

    const Result lua = rows.front().second;
    bool agree = true;
    fmt::print("| Caller | ns a call | Times as fast as Lua | Checksum |\n|---|--:|--:|--:|\n");
    for (const auto& [name, result] : rows) {
        fmt::print("| {} | {:.1f} | {:.1f} | {} |\n", name, result.nanoseconds, lua.nanoseconds / result.nanoseconds,
                   result.checksum);
        agree = agree && result.checksum == lua.checksum;
    }
    return agree ? 0 : 1;
}
