#include "runtime/app/output.hpp"
#include "runtime/app/subcommands.hpp"
#include "runtime/content/builtin_files.hpp"
#include "runtime/platform/system.hpp"

#include <map>

#include <fmt/format.h>

namespace scurry {
namespace {

namespace fs = std::filesystem;
using Contents = std::map<fs::path, std::string>;

constexpr std::string_view nativeAdvice = R"(
## Commands in C++

`native/main.cpp` adds commands, which only this game's own player knows. Build it, then write `build/player` wherever
you would write `scurry`, also in an editor's settings:

    cmake -S . -B build && cmake --build build
    build/player run .
)";

void addTemplate(Contents& contents, std::string_view name) {
    const std::string folder = fmt::format("templates/{}/", name);
    for (const BuiltinFile& file : builtinFiles())
        if (file.name.starts_with(folder))
            contents[file.name.substr(folder.size())] = file.bytes;
}

std::string cmakeString(std::string_view text) {
    std::string escaped;
    for (const char character : text) {
        if (std::string_view("\"\\$").contains(character))
            escaped += '\\';
        escaped += character;
    }
    return '"' + escaped + '"';
}

// Where CMake finds the libraries that go with this program: its build folder, or the prefix that it is installed in.
fs::path packageFolder() {
    const fs::path folder = programFile().parent_path();
    return (fs::exists(folder / "scurry-config.cmake") ? folder : folder / "..").lexically_normal();
}

void checkIsFree(const fs::path& folder, const fs::path& file) {
    const auto refuse = [](const fs::path& path) {
        throw std::runtime_error(fmt::format("'{}' is already there, so nothing was written", path.string()));
    };
    if (fs::exists(fs::symlink_status(folder / file)))
        refuse(folder / file);
    for (fs::path outer = (folder / file).parent_path(); outer.has_relative_path(); outer = outer.parent_path())
        if (fs::exists(fs::symlink_status(outer)) && !fs::is_directory(outer))
            refuse(outer);
}

} // namespace

int newGame(const NewArguments& arguments) {
    const fs::path folder = arguments.folder;
    Contents contents;
    addTemplate(contents, arguments.style);
    addTemplate(contents, "every-game");
    if (arguments.native) {
        contents.at("README.md") += nativeAdvice;
        addTemplate(contents, "native");
        constexpr std::string_view blank = "@PACKAGE_FOLDER@";
        std::string& project = contents.at("CMakeLists.txt");
        project.replace(project.find(blank), blank.size(), cmakeString(packageFolder().generic_string()));
    }

    for (const auto& file : contents)
        checkIsFree(folder, file.first);
    for (const auto& [file, bytes] : contents) {
        std::error_code leftToWriteFile;
        fs::create_directories((folder / file).parent_path(), leftToWriteFile);
        writeFile((folder / file).string(), bytes);
    }

    const std::string word = shellWord(arguments.folder);
    fmt::print("Made a {0} game. Next:\n\n  scurry run {1}\n  scurry test {1}\n", arguments.style, word);
    if (arguments.native)
        fmt::print("\nTo play it with the commands in native/main.cpp:\n\n"
                   "  cmake -S {0} -B {0}/build\n  cmake --build {0}/build\n  {0}/build/player run {0}\n",
                   word);
    return exitStatus::success;
}

} // namespace scurry
