#include "runtime/app/reload/reloader.hpp"

#include "runtime/app/game_source.hpp"
#include "runtime/app/reload/rebuilder.hpp"
#include "runtime/platform/folder_watcher.hpp"

#include <mutex>
#include <thread>
#include <utility>

#include <fmt/format.h>

namespace scurry {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Time = std::chrono::steady_clock;

// A save takes several steps, and "save all" several saves, so loading waits until they stop.
constexpr auto usualQuiet = 15ms;
constexpr auto quietIfUnfinished = 80ms; // A file is gone or empty, as it is halfway through some editors' saves.
constexpr auto longestWait = 2s;         // For a program that keeps a file open, or never stops writing.

// The events of one save.
class Burst {
public:
    explicit Burst(const Rebuilder& rebuilder) : rebuilder(rebuilder) {}

    void add(const FileEvent& event) {
        if (event.kind == FileEvent::Kind::Unknown) {
            for (const fs::path& folder : rebuilder.folders())
                touch(folder);
        } else if (event.kind == FileEvent::Kind::Changed) {
            if (rebuilder.mayInclude(event.path))
                touch(event.path);
            open.erase(event.path);
        } else if (touched.contains(event.path) || rebuilder.includes(event.path)) {
            touch(event.path);
            open.insert(event.path);
        }
    }

    // Nothing if there is nothing to wait for.
    std::optional<std::chrono::milliseconds> timeLeft() const {
        if (touched.empty())
            return std::nullopt;
        const Time::time_point quiet = last + (unfinished.empty() ? usualQuiet : quietIfUnfinished);
        const Time::time_point due = open.empty() ? std::min(quiet, first + longestWait) : first + longestWait;
        return std::max(0ms, std::chrono::ceil<std::chrono::milliseconds>(due - Time::now()));
    }

    void touch(const fs::path& path) {
        last = Time::now();
        first = touched.empty() ? last : first;
        touched.insert(path);
        std::error_code absent;
        if (fs::file_size(path, absent) == 0 || (absent && rebuilder.includes(path)))
            unfinished.insert(path);
        else
            unfinished.erase(path);
    }

    std::set<fs::path> touched;

private:
    const Rebuilder& rebuilder;
    std::set<fs::path> open;
    std::set<fs::path> unfinished;
    Time::time_point first;
    Time::time_point last;
};

} // namespace

class Reloader::Worker {
public:
    explicit Worker(std::shared_ptr<Rebuilder> rebuilder) : rebuilder(std::move(rebuilder)) {
        try {
            watcher = std::make_unique<FolderWatcher>();
            thread = std::thread([this] { work(); });
        } catch (const std::runtime_error& reason) {
            giveUp(reason);
        }
    }

    ~Worker() {
        if (!thread.joinable())
            return;
        watcher->stop();
        thread.join();
    }

    std::optional<ReloadOutcome> take() {
        const std::lock_guard lock(mutex);
        return std::exchange(ready, std::nullopt);
    }

private:
    void work() {
        try {
            while (const std::optional<std::set<fs::path>> touched = waitForSave())
                if (std::optional<ReloadOutcome> outcome = rebuilder->rebuild(*touched))
                    publish(std::move(*outcome));
        } catch (const std::exception& reason) {
            giveUp(reason);
        }
    }

    // Nothing once it is time to stop.
    std::optional<std::set<fs::path>> waitForSave() {
        Burst burst(*rebuilder);
        // What is in a folder may have changed between its being read and its being watched.
        for (fs::path folder : rebuilder->folders()) {
            for (std::error_code absent; !fs::is_directory(folder, absent) && folder.has_relative_path();)
                folder = folder.parent_path();
            if (watcher->watch(folder))
                burst.touch(folder);
        }
        while (const std::optional<std::vector<FileEvent>> events = watcher->wait(burst.timeLeft())) {
            for (const FileEvent& event : *events)
                burst.add(event);
            if (burst.timeLeft() == 0ms)
                return std::move(burst.touched);
        }
        return std::nullopt;
    }

    void publish(ReloadOutcome outcome) {
        const std::lock_guard lock(mutex);
        if (ready)
            for (const std::string& file : ready->files)
                if (!std::ranges::contains(outcome.files, file))
                    outcome.files.push_back(file);
        ready = std::move(outcome);
    }

    void giveUp(const std::exception& reason) {
        const std::lock_guard lock(mutex);
        ready = {.kind = ReloadOutcome::Kind::Faulty,
                 .diagnostics = {{.message = fmt::format("saved files will not be reloaded: {}", reason.what())}}};
    }

    std::shared_ptr<Rebuilder> rebuilder;
    std::unique_ptr<FolderWatcher> watcher;
    std::mutex mutex;
    std::optional<ReloadOutcome> ready;
    std::thread thread;
};

Reloader::Reloader(GameSource& source)
    : worker(source.rebuilder ? std::make_unique<Worker>(std::move(source.rebuilder)) : nullptr) {}

Reloader::~Reloader() = default;

std::optional<ReloadOutcome> Reloader::take() {
    return worker ? worker->take() : std::nullopt;
}

std::optional<ReloadOutcome> Reloader::poll(const Adopt& adopt) {
    std::optional<ReloadOutcome> outcome = take();
    if (!outcome || !outcome->game)
        return outcome;
    const std::vector<Diagnostic> obstacles = adopt(outcome->game);
    if (!obstacles.empty())
        outcome->kind = ReloadOutcome::Kind::NotCarriedOver;
    outcome->diagnostics.insert(outcome->diagnostics.begin(), obstacles.begin(), obstacles.end());
    return outcome;
}

} // namespace scurry
