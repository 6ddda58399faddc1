#include "runtime/platform/system.hpp"

#include <cerrno>
#include <cstdlib>
#include <ctime>
#include <memory>
#include <string_view>

#include <SDL.h>
#include <unistd.h>

namespace scurry {
namespace {

std::filesystem::path takePath(char* utf8) {
    const std::unique_ptr<char, decltype(&SDL_free)> owned(utf8, SDL_free);
    return utf8 ? std::filesystem::path(reinterpret_cast<const char8_t*>(utf8)) : std::filesystem::path();
}

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

} // namespace

std::filesystem::path programFolder() {
    return takePath(SDL_GetBasePath());
}

std::string programName() {
    return program_invocation_name;
}

std::filesystem::path userDataFolder() {
    std::filesystem::path folder = takePath(SDL_GetPrefPath("", "scurry"));
    if (folder.empty())
        throw std::runtime_error(SDL_GetError());
    return folder;
}

bool showsColour(std::FILE* stream) {
    return isatty(fileno(stream)) != 0 && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

std::chrono::nanoseconds threadProcessorTime() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace scurry
