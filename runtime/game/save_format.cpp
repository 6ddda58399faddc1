#include "runtime/game/save_format.hpp"

#include "runtime/game/json_reader.hpp"
#include "runtime/game/json_writer.hpp"
#include "runtime/world/world.hpp"

#include <sstream>

#include <fmt/format.h>
#include <zlib.h>

namespace scurry {
namespace {

constexpr std::string_view magic = "scurry-save";
constexpr int formatVersion = 1;

struct Header {
    std::string magic;
    int version = 0;
    std::string contents;
    std::string checksum;
};

Header headerOf(std::string_view bytes) {
    constexpr std::size_t longestHeader = 100;
    std::istringstream line(std::string(bytes.substr(0, std::min(bytes.find('\n'), longestHeader))));
    Header header;
    line >> header.magic >> header.version >> header.contents >> header.checksum;
    return header;
}

std::string checksumOf(std::string_view text) {
    return fmt::format("{:08x}", crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

void checkSize(std::size_t size) {
    if (size > largestSave)
        throw std::runtime_error(fmt::format("it would be larger than the limit of {} MiB", largestSave >> 20));
}

// The globals have a line to themselves, so that reading or changing them does not take parsing the game.
struct Body {
    std::string_view globals;
    std::string_view game; // Empty if there is none.
};

std::string encode(const std::map<int, Value>& globals, std::string_view game) {
    JsonWriter writer(checkSize);
    writer.write("globals", globals);
    const std::string body = fmt::format("{}\n{}", writer.finish(), game);
    std::string bytes =
        fmt::format("{} {} {} {}\n", magic, formatVersion, game.empty() ? "globals" : "game", checksumOf(body));
    checkSize(bytes.size() + body.size());
    bytes += body;
    return bytes;
}

[[noreturn]] void throwDamaged(std::string_view reason) {
    throw std::runtime_error(fmt::format("it is damaged ({})", reason));
}

Body decode(std::string_view bytes) {
    const Header header = headerOf(bytes);
    if (header.magic != magic || header.version < 1)
        throwDamaged("it does not start as a save does");
    if (header.version > formatVersion)
        throw std::runtime_error(fmt::format("it was saved by a newer Scurry, in format {}", header.version));
    const std::string_view body = bytes.substr(bytes.find('\n') + 1);
    if (header.checksum != checksumOf(body))
        throwDamaged("its checksum is wrong");
    const std::size_t lineFeed = body.find('\n');
    if (lineFeed == std::string_view::npos)
        throwDamaged("it ends too soon");
    return {body.substr(0, lineFeed), body.substr(lineFeed + 1)};
}

void visitGame(auto& world, auto& memory, auto visit) {
    visit("world", world);
    visit("namedGlobals", memory.namedGlobals);
    visit("strings", memory.strings);
    visit("arrays", memory.arrays);
    visit("freedArrays", memory.freedArrays);
}

void readLine(std::string_view json, auto read) {
    try {
        JsonReader reader(json);
        read(reader);
    } catch (const std::runtime_error& misfit) {
        throwDamaged(misfit.what());
    }
}

void readGlobals(const Body& body, std::map<int, Value>& globals) {
    readLine(body.globals, [&](JsonReader& reader) { reader("globals", globals); });
}

} // namespace

std::string encodeSave(const World& world, const SavedMemory& memory) {
    JsonWriter writer(checkSize);
    visitGame(world, memory, [&](const char* name, const auto& member) { writer.write(name, member); });
    return encode(memory.numberedGlobals, writer.finish());
}

void decodeSave(std::string_view bytes, World& world, SavedMemory& memory) {
    const Body body = decode(bytes);
    readGlobals(body, memory.numberedGlobals);
    readLine(body.game, [&](JsonReader& reader) {
        if (!reader.has("world"))
            throw std::runtime_error("it holds no game");
        visitGame(world, memory, std::ref(reader));
    });
}

bool holdsOnlyGlobals(std::string_view bytes) {
    return headerOf(bytes).contents == "globals";
}

std::map<int, Value> decodeGlobals(std::string_view bytes) {
    std::map<int, Value> globals;
    readGlobals(decode(bytes), globals);
    return globals;
}

std::string withGlobals(const std::optional<std::string>& bytes, const std::map<int, Value>& globals) {
    return encode(globals, bytes ? decode(*bytes).game : "");
}

} // namespace scurry
