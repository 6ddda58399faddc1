// The container of an OHRRPGCE game: named runs of bytes, in one file or in a folder.
#pragma once

#include "lang/text/files.hpp"

#include <deque>

namespace scurry::rpg {

// A view of a lump, or of a record in one. What lies past its end reads as 0, because a record from an older version
// simply lacks the later fields.
struct Lump {
    explicit operator bool() const { return !bytes.empty(); }
    int size() const { return static_cast<int>(bytes.size()); }

    int byte(int offset) const {
        return offset >= 0 && offset < size() ? static_cast<unsigned char>(bytes[offset]) : 0;
    }
    int word(int index) const { return static_cast<std::int16_t>(byte(2 * index) | byte(2 * index + 1) << 8); }
    bool bit(int firstWord, int number) const { return (byte(2 * firstWord + number / 8) >> number % 8 & 1) != 0; }

    Lump part(std::size_t offset, std::size_t length = std::string_view::npos) const;
    Lump record(std::size_t index, std::size_t length) const { return part(index * length, length); }
    std::vector<Lump> records(int length) const; // The last may be short.

    // Without the seven bytes that QuickBASIC's BSAVE put in front.
    Lump body() const { return part(7); }

    // A word for the length, then a byte or a word for each character.
    std::string text(int lengthWord, int longest) const;
    std::string wideText(int lengthWord, int longest, int gap = 0) const;

    // These throw std::runtime_error, naming the lump.
    [[noreturn]] void fail(std::string_view why) const;
    void need(std::int64_t length) const;

    std::string_view name;
    std::string_view bytes;
};

// Names are in lower case. The constructors throw std::runtime_error if the container is unreadable or damaged.
class Lumps {
public:
    explicit Lumps(const std::filesystem::path& fileOrFolder);
    explicit Lumps(Lump container);

    Lumps(const Lumps&) = delete;
    Lumps& operator=(const Lumps&) = delete;

    // Empty if it is missing.
    Lump operator[](const std::string& name) const;

    // Throws if it is missing.
    Lump require(const std::string& name) const;

    const std::vector<Lump>& all() const { return inOrder; }

private:
    void split(Lump container);
    void add(std::string_view name, std::string_view bytes);

    std::deque<std::string> storage;
    std::vector<Lump> inOrder;
    std::map<std::string_view, Lump> byName;
};

} // namespace scurry::rpg
