#include "runtime/app/command_line.hpp"

#include "runtime/app/game_folders.hpp"
#include "runtime/app/manual.hpp"
#include "runtime/app/output.hpp"
#include "runtime/app/subcommands.hpp"
#include "runtime/app/testing/test_player.hpp"
#include "runtime/platform/guards.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace scurry {
namespace {

const CLI::Validator tickCount = CLI::Range(std::int64_t{0}, std::numeric_limits<std::int64_t>::max()).description("");

void addGameOptions(CLI::App& command, GameArguments& arguments) {
    command
        .add_option("GAME", arguments.game,
                    "A game folder, a zip of one, a bundled game's name, a script file or a .rpg")
        ->required()
        ->type_name("");
    command.add_option("--include", arguments.includes, "Read this script before the main one")
        ->type_name("FILE")
        ->allow_extra_args(false);
    command.add_option("--map", arguments.map, "Start on this Tiled map")->type_name("FILE");
}

void addPlayOptions(CLI::App& command, PlayArguments& arguments) {
    constexpr double secondsInAYear = 365 * 86'400;
    command.add_option("--seed", arguments.seed, "Seed the random numbers")->type_name("N");
    command
        .add_option("--time-limit", arguments.timeLimit, "Stop if one tick takes longer (default 10, 0 for no limit)")
        ->type_name("SECONDS")
        ->check(CLI::Range(0.0, secondsInAYear, "").description(""));
    CLI::Option* interpret = command.add_flag("--interpret", arguments.interpret, "Do not use native code");
    command.add_flag("--compile-all", arguments.compileAll, "Use native code for every script, hot or not")
        ->excludes(interpret);
}

CLI::App* addRun(CLI::App& app, RunArguments& arguments) {
    CLI::App* run = app.add_subcommand("run", "Play a game");
    addGameOptions(*run, arguments.source);
    run->add_option("--script", arguments.source.script, "Start with this script")->type_name("NAME");
    run->add_flag("--headless", arguments.headless, "Use no window, audio or delay");
    run->add_option("--ticks", arguments.ticks, "Run ticks 0 to N-1")->type_name("N")->check(tickCount);
    CLI::Option* input =
        run->add_option("--input", arguments.input, "Hold keys as lines of 'TICK key key ...' say")->type_name("FILE");
    run->add_option("--record", arguments.record, "Write a recording of this run")->type_name("FILE");
    CLI::Option* replay =
        run->add_option("--replay", arguments.replay, "Play a recording, and check that it goes the same way")
            ->type_name("FILE")
            ->excludes(input);
    run->add_option("--profile")
        ->description("Report where the time goes, and write it to FILE (default profile.speedscope.json)")
        ->type_name("[FILE]")
        ->expected(0, 1);
    run->parse_complete_callback([run, &arguments] {
        if (const CLI::Option* given = run->get_option("--profile"); *given)
            arguments.profile = given->as<std::string>();
    });
    run->add_option("--watch", arguments.source.watches, "Print these values after each tick")
        ->type_name("\"EXPR, ...\"");
    run->add_option("--screenshot", arguments.screenshot, "Save the last frame")->type_name("FILE.png");
    run->add_option("--saves", arguments.saves, "Keep saved games in this folder")->type_name("DIR");
    run->add_option("--scale", arguments.scale, "Make the window N times the game's size")
        ->type_name("N")
        ->check(CLI::Range(1, 32).description(""));
    run->add_flag("--fast", arguments.fast, "Draw every tick with no delay");
    run->add_flag("--release", arguments.release, "Play as an exported game does, with no error screen");
    addPlayOptions(*run, arguments.play);
    replay->excludes("--seed");
    return run;
}

CLI::App* addImport(CLI::App& app, ImportArguments& arguments) {
    CLI::App* convert = app.add_subcommand("import", "Turn an OHRRPGCE game into a game folder");
    convert->add_option("RPG", arguments.game, "A .rpg file or a .rpgdir folder")->required()->type_name("");
    convert->add_option("DIR", arguments.folder, "The folder to make, which must not exist")
        ->required()
        ->type_name("")
        ->check([](const std::string& folder) { return folder.empty() ? "the name is empty" : ""; });
    convert->add_option("--scripts", arguments.scripts, "The main script file, if the game has no source in it")
        ->type_name("FILE");
    return convert;
}

CLI::App* addTest(CLI::App& app, TestArguments& arguments) {
    CLI::App* test = app.add_subcommand("test", "Run a game's test scripts and recordings");
    addGameOptions(*test, arguments.source);
    test->add_option("FILTER,--filter", arguments.filters, "Run only the tests whose name or file holds this")
        ->type_name("WORD");
    test->add_option("--ticks", arguments.ticks, "Fail a test that takes more ticks (default 100000)")
        ->type_name("N")
        ->check(tickCount);
    test->add_option("--junit", arguments.junit, "Write the results as JUnit XML")->type_name("FILE");
    test->add_flag("--update", arguments.update, "Replace the screenshots and checksums that tests compare with");
    addPlayOptions(*test, arguments.play);
    return test;
}

CLI::App* addNew(CLI::App& app, NewArguments& arguments) {
    CLI::App* create = app.add_subcommand("new", "Make a small game to start from");
    create->add_option("DIR", arguments.folder, "The game's folder. No file in it is overwritten")
        ->required()
        ->type_name("")
        ->check([](const std::string& folder) { return folder.empty() ? "the name is empty" : ""; });
    create->add_option("-t,--template", arguments.style, "platformer (the default) or top-down")
        ->type_name("NAME")
        ->check(CLI::IsMember({"platformer", "top-down"}).description(""));
    create->add_flag("--native", arguments.native, "Add a CMake project for commands written in C++");
    return create;
}

CLI::App* addExport(CLI::App& app, ExportArguments& arguments) {
    CLI::App* pack = app.add_subcommand("export", "Pack a game and this player into one archive for Linux");
    pack->add_option("GAME", arguments.game, "A game folder or the name of a bundled game")->required()->type_name("");
    pack->add_option("-o,--output", arguments.output, "The archive to write (default NAME-linux.zip)")
        ->type_name("FILE.zip")
        ->check([](const std::string& file) { return file.ends_with(".zip") ? "" : "the name must end in .zip"; });
    return pack;
}

int dispatch(int argc, const char* const* argv, const std::shared_ptr<const Builtins>& builtins) {
    CLI::App app("A retro tile engine for games written in HamsterSpeak.", "scurry");
    app.set_version_flag("--version", "scurry " SCURRY_VERSION);
    app.require_subcommand(0, 1);
    const CLI::Option* manual = app.add_flag("--man-page")->group("");

    RunArguments runArguments;
    const CLI::App* run = addRun(app, runArguments);

    GameArguments source;
    CLI::App* check = app.add_subcommand("check", "Compile and validate a game without running it");
    addGameOptions(*check, source);
    check->add_flag("--strict", source.strict, "Accept only what the OHRRPGCE's compiler does");

    ImportArguments importArguments;
    const CLI::App* convert = addImport(app, importArguments);

    TestArguments testArguments;
    const CLI::App* test = addTest(app, testArguments);

    CLI::App* disasm = app.add_subcommand("disasm", "Show a game's bytecode beside its source lines");
    addGameOptions(*disasm, source);
    disasm->add_option("--script", source.script, "Show only this script")->type_name("NAME");

    std::vector<std::string> words;
    bool markdown = false;
    CLI::App* list = app.add_subcommand("builtins", "List the commands that scripts can use");
    CLI::Option* word =
        list->add_option("WORD", words, "Explain the commands that match, or list constants such as key:")
            ->type_name("");
    list->add_flag("--markdown", markdown, "Write the command reference")->excludes(word);

    NewArguments newArguments;
    const CLI::App* create = addNew(app, newArguments);

    ExportArguments exportArguments;
    const CLI::App* pack = addExport(app, exportArguments);

    CLI::App* lsp = app.add_subcommand("lsp", "Serve an editor with the Language Server Protocol");
    lsp->add_flag("--stdio")->description("Talk over the standard input and output, as it always does");
    const CLI::App* debug = app.add_subcommand("debug", "Serve an editor with the Debug Adapter Protocol");

    // Set last, or each subcommand would inherit it.
    app.footer("With no subcommand, it offers the bundled games. `scurry SUBCOMMAND --help` lists the options.");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& stop) {
        return app.exit(stop) == 0 ? exitStatus::success : exitStatus::wrongUsage;
    }

    if (*manual) {
        fmt::print("{}", manPage(app, SCURRY_VERSION));
        return exitStatus::success;
    }
    if (*create)
        return newGame(newArguments);
    if (*pack)
        return exportGame(exportArguments, builtins);
    if (*run)
        return runGame(runArguments, builtins);
    if (*check)
        return checkGame(source, builtins);
    if (*convert)
        return importGame(importArguments, builtins);
    if (*test)
        return testGame(testArguments, builtins);
    if (*disasm)
        return disassembleGame(source, builtins);
    if (*lsp)
        return serveLanguage(builtins);
    if (*debug)
        return serveDebugger(builtins);
    if (*list)
        return listBuiltins(fmt::format("{}", fmt::join(words, " ")), markdown, *builtins);
    if (const auto launcher = findBundledGame("launcher"))
        return runGame({.source = {.game = launcher->string()}}, builtins);
    fmt::print(stderr, "{}", app.help());
    return exitStatus::wrongUsage;
}

} // namespace

Builtins allCommands() {
    Builtins builtins;
    addEngineCommands(builtins);
    addTestCommands(builtins);
    return builtins;
}

int runCommandLine(int argc, const char* const* argv, const std::function<void(Builtins&)>& addCommands) {
    guardProcess();
    try {
        const auto builtins = std::make_shared<Builtins>(allCommands());
        builtins->topic("Other commands");
        if (addCommands)
            addCommands(*builtins);
        const int status = dispatch(argc, argv, builtins);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            throw std::runtime_error("cannot write to the standard output");
        return status;
    } catch (const std::bad_alloc&) {
        show({.place = {"scurry"}, .message = "there is not enough memory"});
    } catch (const std::exception& failure) {
        show({.place = {"scurry"}, .message = failure.what()});
    }
    return exitStatus::faultyGame;
}

} // namespace scurry
