#include "tests/fuzz/targets/trial.hpp"

#include "runtime/app/testing/test_player.hpp"
#include "runtime/render/render.hpp"
#include "tests/fuzz/targets/targets.hpp"

#include <fmt/format.h>

namespace scurry::fuzz {
namespace {

void readFolder(const Files& files, const std::string& folder, FileContents& contents) {
    for (const std::string& name : files.list(folder)) {
        if (!name.ends_with('/'))
            contents[folder + name] = files.read(folder + name);
        else if (name != "tests/")
            readFolder(files, folder + name, contents);
    }
}

} // namespace

const std::shared_ptr<const Builtins>& allCommands() {
    static const std::shared_ptr<const Builtins> all = [] {
        auto builtins = std::make_shared<Builtins>();
        addEngineCommands(*builtins);
        addTestCommands(*builtins);
        return builtins;
    }();
    return all;
}

FileContents contentsOf(const Files& files) {
    FileContents contents;
    readFolder(files, "", contents);
    return contents;
}

const FileContents* testGame(const std::string& name) {
    static const auto games = [] {
        const std::filesystem::path root = SCURRY_SOURCE_DIR "/tests/games";
        std::map<std::string, FileContents> all;
        for (const std::string& folder : FolderFiles(root).list(""))
            all[folder] = contentsOf(FolderFiles(root / folder));
        return all;
    }();
    const auto found = games.find(name + '/');
    return found == games.end() ? nullptr : &found->second;
}

void examine(const Diagnostic& diagnostic) {
    const std::string text = formatDiagnostic(diagnostic);
    if (tracing())
        fmt::print(stderr, "{}", text);
    const std::string& message = diagnostic.message;
    // Not `find`, whose memcmp would teach libFuzzer to put these words in its input, where messages quote them.
    for (const std::string_view words : {"std::bad_", "cannot create std::", "vector::_M",
                                         "basic_string::", "array::at", "map::at", "std::get: ", "bad optional access"})
        expect(std::search(message.begin(), message.end(), words.begin(), words.end()) == message.end(),
               "this error is in Scurry's own words: " + text);
}

std::shared_ptr<const Game> loadGame(FileContents files, const std::string& moreScripts) {
    files["more.hss"] = moreScripts;
    const MemoryFiles inMemory(std::move(files));
    GameLoader loader(inMemory, {.includes = {"more.hss"}}, allCommands());
    auto game = loader.load();
    const std::vector<Diagnostic> diagnostics = loader.takeDiagnostics();
    std::ranges::for_each(diagnostics, examine);
    expect(game || hasErrors(diagnostics), "a game that is refused gets an error");
    return game;
}

Trial::Trial(std::shared_ptr<const Game> game, PlayerOptions options) : Player(std::move(game), std::move(options)) {}

bool Trial::report(const Diagnostic& error) {
    examine(error);
    transcript.push_back(error.message);
    ++errorCount;
    return true;
}

Value Trial::drive(Value script, std::span<const Value> arguments) {
    const Value handle = state.machine.spawn(script, arguments, Schedule::Driver);
    state.machine.runSpawned(*this, Schedule::Driver);
    return handle;
}

void Trial::draw() {
    render(state.world, canvas);
}

void Trial::saveAndLoad() {
    constexpr int slot = 7;
    saves().save(slot, state.world, state.machine);
    expect(saves().prepareToLoad(slot, state.machine), "what was saved can be loaded");
    state.world.session.ending = Ending::Load;
}

PlayerOptions trialOptions() {
    return {.timeLimit = std::chrono::milliseconds(100), .clock = std::make_shared<SimulatedClock>(), .log = examine};
}

} // namespace scurry::fuzz
