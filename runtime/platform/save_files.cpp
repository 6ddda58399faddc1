#include "runtime/platform/save_files.hpp"

#include <cerrno>
#include <string>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace scurry {
namespace {

template <class Result>
Result checked(Result result) {
    if (result < 0)
        throw std::runtime_error(std::generic_category().message(errno));
    return result;
}

class OpenFile {
public:
    OpenFile(const std::filesystem::path& path, int flags)
        : descriptor(checked(open(path.c_str(), flags | O_CLOEXEC, 0666))) {}
    ~OpenFile() { close(descriptor); }

    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    const int descriptor;
};

void writeThrough(const std::filesystem::path& path, std::string_view bytes) {
    const OpenFile file(path, O_WRONLY | O_CREAT | O_EXCL);
    while (!bytes.empty()) {
        const ssize_t written = write(file.descriptor, bytes.data(), bytes.size());
        if (written >= 0 || errno != EINTR)
            bytes.remove_prefix(checked(written));
    }
    checked(fsync(file.descriptor));
}

} // namespace

void replaceFile(const std::filesystem::path& path, std::string_view bytes) {
    const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
    std::error_code error;
    if (std::filesystem::create_directories(folder, error); error)
        throw std::runtime_error(error.message());

    // Two copies of a game take turns, so the draft can have one name and a kill leaves at most one behind.
    // Some file systems can neither lock nor sync a folder, which is no reason not to save.
    const OpenFile directory(folder, O_RDONLY | O_DIRECTORY);
    flock(directory.descriptor, LOCK_EX);
    const std::filesystem::path draft = folder / ".scurry-draft";
    std::filesystem::remove(draft, error); // It could be a link to somewhere else.
    try {
        writeThrough(draft, bytes);
        checked(rename(draft.c_str(), path.c_str()));
    } catch (const std::runtime_error&) {
        std::filesystem::remove(draft, error);
        throw;
    }
    fsync(directory.descriptor);
}

} // namespace scurry
