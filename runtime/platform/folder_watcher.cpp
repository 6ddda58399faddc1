#include "runtime/platform/folder_watcher.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

namespace scurry {
namespace {

constexpr std::uint32_t wanted = IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE |
                                 IN_MOVE_SELF | IN_ONLYDIR | IN_EXCL_UNLINK;

} // namespace

FolderWatcher::FolderWatcher() : events(inotify_init1(IN_CLOEXEC | IN_NONBLOCK)) {
    if (events < 0)
        throw std::system_error(errno, std::generic_category(), "see the limit fs.inotify.max_user_instances");
    stopSignal = eventfd(0, EFD_CLOEXEC);
    if (stopSignal < 0) {
        const int reason = errno;
        close(events);
        throw std::system_error(reason, std::generic_category());
    }
}

FolderWatcher::~FolderWatcher() {
    close(events);
    close(stopSignal);
}

bool FolderWatcher::watch(const std::filesystem::path& folder) {
    const int id = inotify_add_watch(events, folder.c_str(), wanted);
    if (id < 0 && errno == ENOSPC)
        throw std::runtime_error("the limit fs.inotify.max_user_watches has been reached");
    return id >= 0 && folders[id].insert(folder).second;
}

std::optional<std::vector<FileEvent>> FolderWatcher::wait(std::optional<std::chrono::milliseconds> limit) {
    std::array<pollfd, 2> sources{{{.fd = events, .events = POLLIN}, {.fd = stopSignal, .events = POLLIN}}};
    poll(sources.data(), sources.size(), limit ? static_cast<int>(limit->count()) : -1);
    return sources[1].revents != 0 ? std::nullopt : std::optional(readEvents());
}

void FolderWatcher::stop() const {
    eventfd_write(stopSignal, 1);
}

std::vector<FileEvent> FolderWatcher::readEvents() {
    std::array<char, 1 << 16> buffer;
    const ssize_t length = read(events, buffer.data(), buffer.size());
    std::vector<FileEvent> found;
    for (ssize_t offset = 0; offset < length;) {
        inotify_event event;
        std::memcpy(&event, &buffer[offset], sizeof event);
        const char* name = buffer.data() + offset + sizeof event;
        offset += static_cast<ssize_t>(sizeof event + event.len);

        if ((event.mask & IN_Q_OVERFLOW) != 0)
            found.push_back({FileEvent::Kind::Unknown});
        for (const std::filesystem::path& folder : folders[event.wd])
            found.push_back({(event.mask & IN_MODIFY) != 0 ? FileEvent::Kind::Writing : FileEvent::Kind::Changed,
                             event.len > 0 ? folder / name : folder});
        // A folder that was moved is still watched, but no longer under its name.
        if ((event.mask & IN_MOVE_SELF) != 0)
            inotify_rm_watch(events, event.wd);
        if ((event.mask & (IN_IGNORED | IN_MOVE_SELF | IN_Q_OVERFLOW)) != 0)
            folders.erase(event.wd);
    }
    return found;
}

} // namespace scurry
