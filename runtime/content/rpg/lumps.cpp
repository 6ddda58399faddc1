#include "runtime/content/rpg/lumps.hpp"

#include "lang/text/text.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

namespace scurry::rpg {
namespace {

constexpr std::size_t largestGame = 512 << 20;
constexpr std::size_t longestLumpName = 255;
constexpr std::size_t mostRecords = 1'000'000;

bool isControl(unsigned char c) {
    return c < ' ' || c == 0x7f;
}

} // namespace

Lump Lump::part(std::size_t offset, std::size_t length) const {
    return {name, bytes.substr(std::min(offset, bytes.size()), length)};
}

std::vector<Lump> Lump::records(int length) const {
    std::vector<Lump> all;
    for (int offset = 0; length > 0 && offset < size(); offset += length) {
        if (all.size() == mostRecords)
            fail("it has too many records");
        all.push_back(part(offset, length));
    }
    return all;
}

std::string Lump::text(int lengthWord, int longest) const {
    return std::string(part(2 * lengthWord + 2, std::clamp(word(lengthWord), 0, longest)).bytes);
}

std::string Lump::wideText(int lengthWord, int longest, int gap) const {
    std::string characters;
    for (int i = 1; i <= std::min(word(lengthWord), longest); ++i)
        characters += static_cast<char>(word(lengthWord + gap + i));
    return characters;
}

void Lump::fail(std::string_view why) const {
    throw std::runtime_error(fmt::format("the lump '{}' is damaged: {}", name, why));
}

void Lump::need(std::int64_t length) const {
    if (size() < length)
        fail(fmt::format("it ends {} bytes too soon", length - size()));
}

Lumps::Lumps(const std::filesystem::path& fileOrFolder) {
    if (!std::filesystem::is_directory(fileOrFolder)) {
        split({{}, storage.emplace_back(FolderFiles("").read(fileOrFolder.string(), largestGame))});
        return;
    }
    const FolderFiles folder(fileOrFolder, {fileOrFolder});
    std::size_t room = largestGame;
    for (const std::string& name : folder.list("")) {
        if (name.starts_with('.') || name.ends_with('/'))
            continue;
        try {
            const std::string& bytes = storage.emplace_back(folder.read(name, room));
            room -= bytes.size();
            add(name, bytes);
        } catch (const std::runtime_error& reason) {
            throw std::runtime_error(fmt::format("the lump '{}' cannot be read: {}", name, reason.what()));
        }
    }
}

Lumps::Lumps(Lump container) {
    try {
        split(container);
    } catch (const std::runtime_error& inner) {
        container.fail(inner.what());
    }
}

void Lumps::split(Lump container) {
    for (Lump rest = container; rest;) {
        const std::string_view name = rest.bytes.substr(0, rest.bytes.find('\0'));
        if (name.empty() || name.size() > longestLumpName || std::ranges::any_of(name, isControl) ||
            inOrder.size() == mostRecords) {
            if (inOrder.empty())
                throw std::runtime_error("it is not in the OHRRPGCE's format");
            inOrder.back().fail("what follows it is not a lump");
        }
        rest = rest.part(name.size() + 1);
        // The high half of the length comes first.
        const std::int64_t length = std::int64_t{rest.word(0) & 0xffff} << 16 | (rest.word(1) & 0xffff);
        add(name, rest.part(4, length).bytes);
        Lump{inOrder.back().name, rest.bytes}.need(4 + length);
        rest = rest.part(4 + length);
    }
}

void Lumps::add(std::string_view name, std::string_view bytes) {
    const Lump lump{storage.emplace_back(foldCase(decodeText(name))), bytes};
    inOrder.push_back(lump);
    byName[lump.name] = lump;
}

Lump Lumps::operator[](const std::string& name) const {
    const auto found = byName.find(name);
    return found == byName.end() ? Lump{} : found->second;
}

Lump Lumps::require(const std::string& name) const {
    if (!byName.contains(name))
        throw std::runtime_error(fmt::format("the lump '{}' is missing", name));
    return (*this)[name];
}

} // namespace scurry::rpg
