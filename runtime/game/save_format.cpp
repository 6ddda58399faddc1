#include "runtime/game/save_format.hpp"

#include "runtime/game/json_archive.hpp"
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

// Parsing JSON does not recurse, but writing it out again does.
bool nestsWithin(const Json& json, int depth) {
    return !json.is_structured() || (depth > 0 && std::all_of(json.begin(), json.end(), [&](const Json& item) {
                                         return nestsWithin(item, depth - 1);
                                     }));
}

std::string encode(const Json& save) {
    const std::string body = save.dump();
    std::string bytes = fmt::format("{} {} {} {}\n{}", magic, formatVersion,
                                    save.contains("world") ? "game" : "globals", checksumOf(body), body);
    if (bytes.size() > largestSave)
        throw std::runtime_error(fmt::format("it would be larger than the limit of {} MiB", largestSave >> 20));
    return bytes;
}

[[noreturn]] void throwDamaged(std::string_view reason) {
    throw std::runtime_error(fmt::format("it is damaged ({})", reason));
}

Json decode(std::string_view bytes) {
    const Header header = headerOf(bytes);
    if (header.magic != magic || header.version < 1)
        throwDamaged("it does not start as a save does");
    if (header.version > formatVersion)
        throw std::runtime_error(fmt::format("it was saved by a newer Scurry, in format {}", header.version));
    const std::string_view body = bytes.substr(bytes.find('\n') + 1);
    if (header.checksum != checksumOf(body))
        throwDamaged("its checksum is wrong");
    Json save = Json::parse(body, nullptr, false);
    if (constexpr int deepest = 64; !save.is_object() || !nestsWithin(save, deepest))
        throwDamaged("it is not the JSON of a save");
    return save;
}

void visitMemory(auto& memory, auto visit) {
    visit("globals", memory.numberedGlobals);
    visit("namedGlobals", memory.namedGlobals);
    visit("strings", memory.strings);
    visit("arrays", memory.arrays);
    visit("freedArrays", memory.freedArrays);
}

void readMember(const Json& save, const char* name, auto& member) {
    try {
        JsonReader{save}(name, member);
    } catch (const std::runtime_error& misfit) {
        throwDamaged(misfit.what());
    }
}

} // namespace

std::string encodeSave(const World& world, const SavedMemory& memory) {
    Json save = Json::object();
    JsonWriter writer(save);
    writer.write("world", world);
    visitMemory(memory, [&](const char* name, const auto& member) { writer.write(name, member); });
    return encode(save);
}

void decodeSave(std::string_view bytes, World& world, SavedMemory& memory) {
    const Json save = decode(bytes);
    if (!save.contains("world"))
        throwDamaged("it holds no game");
    readMember(save, "world", world);
    visitMemory(memory, [&](const char* name, auto& member) { readMember(save, name, member); });
}

bool holdsOnlyGlobals(std::string_view bytes) {
    return headerOf(bytes).contents == "globals";
}

std::map<int, Value> decodeGlobals(std::string_view bytes) {
    std::map<int, Value> globals;
    readMember(decode(bytes), "globals", globals);
    return globals;
}

std::string withGlobals(const std::optional<std::string>& bytes, const std::map<int, Value>& globals) {
    Json save = bytes ? decode(*bytes) : Json::object();
    JsonWriter(save).write("globals", globals);
    return encode(save);
}

} // namespace scurry
