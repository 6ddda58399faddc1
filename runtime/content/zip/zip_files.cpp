#include "runtime/content/zip/zip_files.hpp"

#include "lang/text/text.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <zip.h>

namespace scurry {
namespace {

namespace fs = std::filesystem;

// The upper half of an entry's attributes is a Unix file mode.
constexpr int modeShift = 16;
constexpr zip_uint32_t typeBits = 0170000;
constexpr zip_uint32_t plainFile = 0100000;
constexpr zip_uint32_t symbolicLink = 0120000;

using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

Source sourceOf(std::string_view bytes) {
    Source source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
    if (!source)
        throw std::bad_alloc();
    return source;
}

zip_t* open(const Source& source, int flags) {
    zip_error_t error;
    zip_error_init(&error);
    zip_t* archive = zip_open_from_source(source.get(), flags, &error);
    const std::string reason = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (!archive)
        throw std::runtime_error(reason);
    zip_source_keep(source.get());
    return archive;
}

void require(bool succeeded, zip_t* archive) {
    if (!succeeded)
        throw std::runtime_error(zip_strerror(archive));
}

zip_stat_t statusOf(zip_t* archive, zip_uint64_t index) {
    zip_stat_t status;
    require(zip_stat_index(archive, index, 0, &status) == 0, archive);
    return status;
}

bool isLink(zip_t* archive, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && (attributes >> modeShift & typeBits) == symbolicLink;
}

std::string normalised(const fs::path& path) {
    const std::string text = path.lexically_normal().generic_string();
    return text == "." ? "" : text;
}

bool leadsOutside(std::string_view normalPath) {
    return normalPath.starts_with('/') || normalPath.starts_with("../") || normalPath == "..";
}

} // namespace

ZipFiles::ZipFiles(std::string name, std::string bytes)
    : name(std::move(name)), bytes(std::move(bytes)), archive(open(sourceOf(this->bytes), ZIP_RDONLY), zip_discard) {
    readDirectory();
    root = findGame();
}

void ZipFiles::readDirectory() {
    const zip_int64_t count = zip_get_num_entries(archive.get(), 0);
    if (count > maxEntries)
        throw std::runtime_error(fmt::format("it holds more than the limit of {} files", maxEntries));
    std::map<std::string, std::string> names;
    std::size_t room = maxSize;
    for (zip_int64_t index = 0; index < count; ++index) {
        const zip_stat_t status = statusOf(archive.get(), index);
        if (status.size > room)
            throw std::runtime_error(fmt::format("it holds more than the limit of {} MiB", maxSize >> 20));
        room -= status.size;

        // Some of Windows's archivers write backslashes, and macOS's adds a folder of its own.
        std::string path = status.name;
        std::ranges::replace(path, '\\', '/');
        path = normalised(path);
        if (leadsOutside(path))
            throw std::runtime_error(fmt::format("'{}' lies outside it", status.name));
        if (path.empty() || path.ends_with('/') || path.starts_with("__MACOSX/"))
            continue;
        indices[path] = index;
        names[path];
    }
    directory = MemoryFiles(std::move(names));
}

std::string ZipFiles::findGame() const {
    std::map<std::ptrdiff_t, std::set<std::string>> byDepth;
    for (const auto& entry : indices) {
        const std::string& path = entry.first;
        const std::string folded = '/' + foldCase(path);
        if (folded.ends_with("/game.toml"))
            byDepth[std::ranges::count(path, '/')].insert(folderOf(path));
        else if (folded.ends_with("/scripts/main.hss"))
            byDepth[std::ranges::count(path, '/') - 1].insert(folderOf(folderOf(path)));
    }
    if (byDepth.empty())
        throw std::runtime_error("it holds no game.toml or scripts/main.hss (to play an exported game, unpack it)");
    const std::set<std::string>& games = byDepth.begin()->second;
    if (games.size() > 1)
        throw std::runtime_error(
            fmt::format("it holds more than one game: '{}' and '{}'", *games.begin(), *games.rbegin()));
    return *games.begin();
}

std::string ZipFiles::gameName() const {
    return (root.empty() ? fs::path(name).stem() : fs::path(root).filename()).string();
}

std::string ZipFiles::entryName(const std::string& path) const {
    return normalised(fs::path(root) / path);
}

std::string ZipFiles::read(const std::string& path, std::size_t limit) const {
    const auto found = indices.find(entryName(path));
    if (found == indices.end())
        throw std::runtime_error("it is not in the archive");
    if (isLink(archive.get(), found->second))
        throw std::runtime_error("it is a link, and links in an archive are not followed");
    const std::size_t size = statusOf(archive.get(), found->second).size;
    if (size > limit)
        throw std::runtime_error(fmt::format("it unpacks to more than the limit of {} bytes", limit));

    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive.get(), found->second, 0),
                                                                  zip_fclose);
    require(file != nullptr, archive.get());
    // The checksum is tested on reading past the end.
    std::string contents(size, '\0');
    char extra = 0;
    if (zip_fread(file.get(), contents.data(), size) != std::ssize(contents) || zip_fread(file.get(), &extra, 1) != 0)
        throw std::runtime_error("the archive is damaged");
    return contents;
}

std::vector<std::string> ZipFiles::list(const std::string& folder) const {
    return directory.list(entryName(folder));
}

std::size_t ZipFiles::sizeOf(const std::string& path) const {
    const auto found = indices.find(entryName(path));
    return found == indices.end() ? 0 : statusOf(archive.get(), found->second).size;
}

bool ZipFiles::isFile(const std::string& path) const {
    return indices.contains(entryName(path));
}

std::string ZipFiles::displayName(const std::string& path) const {
    return name + '/' + entryName(path);
}

std::string makeZip(const std::map<std::string, ZipEntry>& entries) {
    constexpr int compressionLevel = 4; // libzip's own choice, 9, takes several times as long and gains little.
    const Source output = sourceOf({});
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(open(output, ZIP_TRUNCATE), zip_discard);
    for (const auto& [name, entry] : entries) {
        const Source source = sourceOf(entry.bytes);
        const zip_int64_t index = zip_file_add(archive.get(), name.c_str(), source.get(), ZIP_FL_ENC_GUESS);
        require(index >= 0, archive.get());
        zip_source_keep(source.get());
        const zip_uint32_t mode = plainFile | (entry.executable ? 0755 : 0644);
        zip_file_set_external_attributes(archive.get(), index, 0, ZIP_OPSYS_UNIX, mode << modeShift);
        zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, compressionLevel);
    }
    require(zip_close(archive.get()) == 0, archive.get());
    std::ignore = archive.release();

    zip_stat_t status;
    if (zip_source_stat(output.get(), &status) != 0 || zip_source_open(output.get()) != 0)
        throw std::runtime_error(zip_error_strerror(zip_source_error(output.get())));
    std::string bytes(status.size, '\0');
    zip_source_read(output.get(), bytes.data(), bytes.size());
    zip_source_close(output.get());
    return bytes;
}

} // namespace scurry
