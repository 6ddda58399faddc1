#include "runtime/platform/system.hpp"

#include <cerrno>
#include <cstdlib>
#include <memory>
#include <string_view>

#include <SDL.h>
#include <unistd.h>

namespace scurry {
namespace {

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

} // namespace

std::filesystem::path programFile() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

std::string programName() {
    return program_invocation_name;
}

std::filesystem::path userDataFolder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetPrefPath("", "scurry"), SDL_free);
    if (!folder)
        throw std::runtime_error(SDL_GetError());
    return folder.get();
}

bool showsColour(std::FILE* stream) {
    return isatty(fileno(stream)) != 0 && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

std::chrono::nanoseconds threadProcessorTime(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace scurry
