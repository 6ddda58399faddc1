#include "runtime/game/recording/spool.hpp"

#include <algorithm>
#include <stdexcept>

namespace scurry {

void Spool::append(std::string_view text) {
    constexpr std::size_t batch = 64 << 10;
    const std::size_t batchesBefore = recent.size() / batch;
    recent += text;
    if (recent.size() / batch == batchesBefore)
        return;
    if (!file)
        file.reset(std::tmpfile());
    // A full disk is no reason to lose the text or the game: it then stays in memory.
    if (file && std::fseek(file.get(), static_cast<long>(filed), SEEK_SET) == 0 &&
        std::fwrite(recent.data(), 1, recent.size(), file.get()) == recent.size() && std::fflush(file.get()) == 0) {
        filed += recent.size();
        recent.clear();
    }
}

void Spool::truncate(std::size_t length) {
    filed = std::min(filed, length);
    recent.resize(length - filed);
}

std::string Spool::read(std::size_t offset, std::size_t length) const {
    const std::size_t end = offset + std::min(length, size() - offset);
    std::string text(std::min(end, filed) - std::min(offset, filed), '\0');
    if (!text.empty() && (std::fseek(file.get(), static_cast<long>(offset), SEEK_SET) != 0 ||
                          std::fread(text.data(), 1, text.size(), file.get()) != text.size()))
        throw std::runtime_error("cannot read the recorded input back from its temporary file");
    if (const std::size_t start = std::max(offset, filed); start < end)
        text.append(recent, start - filed, end - start);
    return text;
}

std::string Spool::lineAt(std::size_t offset) const {
    for (std::size_t length = 128;; length *= 4) {
        std::string text = read(offset, length);
        if (const std::size_t end = text.find('\n'); end != std::string::npos || text.size() < length) {
            text.resize(std::min(end, text.size()));
            return text;
        }
    }
}

} // namespace scurry
