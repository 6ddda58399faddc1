#include "runtime/content/rpg/conversion.hpp"

#include "lang/text/text.hpp"
#include "runtime/content/graphics/png.hpp"
#include "runtime/content/loader.hpp"
#include "runtime/world/session.hpp"
#include "runtime/world/ui/theme.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

namespace scurry::rpg {
namespace {

constexpr std::size_t longestName = 40;
constexpr int oldestVersion = 2;
constexpr int firstJunkWord = 199;

std::string prefixOf(const Lumps& lumps) {
    const std::string_view lines = lumps["archinym.lmp"].bytes;
    std::string named = foldCase(decodeText(lines.substr(0, lines.find_first_of("\r\n"))));
    if (lumps[named + ".gen"])
        return named;
    for (const Lump& lump : lumps.all())
        if (lump.name.ends_with(".gen"))
            return std::string(lump.name.substr(0, lump.name.rfind('.')));
    return "ohrrpgce";
}

// Lower-case words of ASCII letters and digits.
std::string safeName(std::string_view latin1) {
    std::string name;
    for (const unsigned char c : latin1.substr(0, longestName)) {
        if (c < 0x80 && std::isalnum(c) != 0)
            name += static_cast<char>(std::tolower(c));
        else if (c != '\'' && !name.empty() && name.back() != ' ')
            name += ' ';
    }
    return name.substr(0, name.find_last_not_of(' ') + 1);
}

} // namespace

Conversion::Conversion(const std::filesystem::path& path, const ImportOptions& options)
    : options(options), lumps(path), prefix(prefixOf(lumps)), general(lumps.require(own("gen")).body()) {
    general.need(2 * firstJunkWord);
    if (!isFixed(Fixed::General))
        general = general.part(0, 2 * firstJunkWord);
    if (general.word(gen::version) < oldestVersion)
        throw std::runtime_error("it is in a format of the 1990s: open and save it with the OHRRPGCE first");
    if (general.word(gen::lastMap) < 0)
        general.fail("it counts no maps");
}

std::string Conversion::ofMap(int map, char letter) const {
    return map < 100 ? own(fmt::format("{}{:02}", letter, map)) : fmt::format("{}.{}", map, letter);
}

int Conversion::recordSize(Sized lump) const {
    constexpr int originalSizes[] = {0, 64, 0, 0, 40, 0, 0, 0, 400, 30, 636, 320, 200, 40, 40};
    const auto index = static_cast<int>(lump);
    const Lump sizes = lumps["binsize.bin"];
    const int size = 2 * index < sizes.size() ? sizes.word(index) : originalSizes[index];
    if (size < originalSizes[index] && size != 0)
        sizes.fail("it gives an impossible size");
    return std::max(size, originalSizes[index]);
}

int Conversion::tickMilliseconds() const {
    const int length = general.word(198);
    return length <= 0 ? 55 : std::clamp(length, Session::shortestTick, Session::longestTick);
}

std::vector<Lump> Conversion::wholeRecords(Lump lump, int length, int expected) {
    const int spare = lump.size() % length;
    if (spare != 0)
        lump.need(std::int64_t{length} * expected);
    return lump.part(0, lump.size() - spare).records(length);
}

std::string Conversion::declare(const std::string& kind, int number, std::string_view latin1Name) {
    // A name of only digits would be taken for another asset's number.
    std::string name = safeName(latin1Name);
    if (name.find_first_not_of("0123456789 ") == std::string::npos)
        name = fmt::format("{} {}", kind, number);
    while (!takenNames.emplace(kind, nameKey(name)).second)
        name += fmt::format(" {}", number);
    return declared[{kind, number}] = name;
}

std::string Conversion::declareFile(const std::string& kind, int number, std::string_view latin1Name) {
    return fmt::format("{}-{}", number, declare(kind, number, latin1Name));
}

void Conversion::refer(TomlTable& table, const std::string& key, const std::string& kind, int number) const {
    if (has(kind, number))
        table.set(key, number);
}

std::string Conversion::scriptOf(int trigger) {
    if (const auto found = triggers.find(trigger); found != triggers.end())
        return found->second;
    if (trigger > 0)
        leaveOut("triggers of missing scripts");
    return {};
}

std::string Conversion::addScript(const std::string& name, const std::vector<std::string>& statements,
                                  std::string_view parameters) {
    addedScripts += fmt::format("\nplotscript, imported:{}, {}begin\n", name, parameters);
    for (const std::string& statement : statements)
        addedScripts += fmt::format("  {}\n", statement);
    addedScripts += "end\n";
    return "imported:" + name;
}

void Conversion::write(const std::string& path, std::string bytes) {
    bytesWritten += bytes.size();
    if (bytesWritten > Loader::mostBytes)
        throw std::runtime_error(fmt::format("its folder would be larger than {} MiB", Loader::mostBytes >> 20));
    result.files[path] = std::move(bytes);
}

void Conversion::writePng(const std::string& path, const Picture& picture, std::vector<Pixel> palette) {
    write(path, encodePng(Image(picture.size, picture.indices, std::move(palette))));
}

void Conversion::leaveOut(const std::string& what, int count) {
    if (count > 0)
        result.leftOut[what] += count;
}

std::string plainText(std::string_view latin1) {
    std::string text(latin1);
    std::erase_if(text, [](unsigned char c) { return (c & 0x7f) < ' ' || c == 0x7f; });
    return fromLatin1(text);
}

std::string shownText(std::string_view latin1) {
    std::string text(latin1.substr(0, latin1.find_last_not_of('\0') + 1));
    std::ranges::replace_if(text, [](char c) { return c == '\0' || c == '\n' || c == '\r'; }, ' ');
    return fromLatin1(text);
}

std::vector<int> extraDataOf(Conversion& game, const ReloadNode& list) {
    if (list.integer() > formats::longestExtraData)
        game.leaveOut(fmt::format("ends of extra data longer than {}", formats::longestExtraData));
    const int length = std::clamp(list.integer(), 0, formats::longestExtraData);
    std::vector<int> values;
    for (const ReloadNode& item : list.children) {
        const int room = length - static_cast<int>(values.size());
        const int last = values.empty() ? 0 : values.back();
        if (item.name == "repeat")
            values.insert(values.end(), std::clamp(item.integer(), 0, room), last);
        else if (room > 0)
            values.push_back(item.integer());
    }
    values.resize(length);
    return values;
}

std::string pointName(int x, int y) {
    return chosen(std::clamp(y, 0, 2) * 3 + std::clamp(x, 0, 2), formats::points);
}

int usableStyle(int style) {
    return std::clamp(style, 0, ui::boxStyleCount - 1);
}

int usableColour(int colour) {
    return colour >= -ui::colorCount && colour <= 255 ? colour : 0;
}

} // namespace scurry::rpg

namespace scurry {

ImportedGame importRpg(const std::filesystem::path& game, const ImportOptions& options) {
    using namespace rpg;
    constexpr std::pair<std::string_view, void (*)(Conversion&)> steps[] = {
        {"names", readNames},
        {"scripts", convertScripts},
        {"palettes", convertPalettes},
        {"sprites", convertSprites},
        {"tilesets", convertTilesets},
        {"audio", convertAudio},
        {"heroes", convertHeroes},
        {"links", declareLinkedAssets},
        {"maps", convertMaps},
        {"NPCs", convertNpcs},
        {"text boxes", convertDialogue},
        {"menus", convertMenus},
        {"slice collections", convertCollections},
        {"settings", convertSettings},
        {"triggers", writeMainScript},
    };
    Conversion conversion(game, options);
    conversion.settings.set("title", decodeText((game / "").parent_path().stem().string()));
    for (int done = 0; const auto& [what, step] : steps) {
        if (options.progress)
            options.progress(what, ++done, static_cast<int>(std::size(steps)));
        step(conversion);
    }
    return std::move(conversion.result);
}

} // namespace scurry
