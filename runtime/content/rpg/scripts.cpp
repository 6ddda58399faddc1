// The scripts' source, the constants that it expects, and the names that triggers stand for.
#include "lang/text/scanning.hpp"
#include "lang/text/text.hpp"
#include "runtime/content/rpg/conversion.hpp"
#include "runtime/content/rpg/literals.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include <fmt/core.h>

namespace scurry::rpg {
namespace {

constexpr int firstNamedTrigger = 16'384;
constexpr std::size_t mostFiles = 1000;
constexpr std::size_t largestFile = 64 << 20;
constexpr std::string_view constantsHeading = "# HamsterSpeak constant definitions";

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines = splitAt(text, '\n');
    if (lines.back().empty())
        lines.pop_back();
    return lines;
}

// All the scripts go in one folder, under names that any system takes for a plain file.
std::string fileNameOf(std::string_view path) {
    constexpr std::size_t longest = 100;
    std::string name = toLatin1(foldCase(path.substr(path.find_last_of("/\\") + 1))).substr(0, longest);
    const auto isUnsafe = [](unsigned char c) {
        return c < ' ' || c > '~' || std::string_view("\"#*,:<>?|").contains(c);
    };
    std::ranges::replace_if(name, isUnsafe, '_');
    return name.empty() || name.front() == '.' || name.front() == ' ' || name.back() == ' ' ? '_' + name + '_' : name;
}

bool isBuiltIn(const std::string& file) {
    return file == "plotscr.hsd" || file == "scancode.hsi" || file == "hamsterspeak.hsd";
}

// The path that a line includes, if it is an include.
std::optional<std::string_view> includedBy(std::string_view line) {
    const std::size_t comma = line.find_first_of(",#");
    if (comma == std::string_view::npos || line[comma] != ',' || nameKey(line.substr(0, comma)) != "include")
        return std::nullopt;
    line.remove_prefix(std::min(line.find_first_not_of(" \t", comma + 1), line.size()));
    if (line.starts_with('"'))
        return line.substr(1, line.find('"', 1) - 1);
    return trimmed(line.substr(0, line.find('#')));
}

// HSpeak embeds only the low byte of each character. That spoils one name which it would have matched: a capital Ÿ,
// whose small letter is in Latin-1, becomes an x. This mends the words that are also found with their ÿ.
std::string withLostCapitals(std::string_view latin1) {
    const auto inWord = [](unsigned char c) { return c >= 0xc0 || std::isalnum(c) != 0; };
    const auto forEachWord = [&](const auto& visit) {
        for (auto start = latin1.begin(); (start = std::find_if(start, latin1.end(), inWord)) != latin1.end();) {
            const auto end = std::find_if_not(start, latin1.end(), inWord);
            visit(std::string(start, end), start - latin1.begin());
            start = end;
        }
    };
    std::map<std::string, std::string> bySpoiltForm;
    forEachWord([&](const std::string& word, std::size_t) {
        std::string spoilt = word;
        std::ranges::replace(spoilt, '\xff', 'x');
        if (spoilt != word && word.size() > 1)
            bySpoiltForm[spoilt] = word;
    });
    std::string mended(latin1);
    forEachWord([&](const std::string& word, std::size_t offset) {
        if (const auto found = bySpoiltForm.find(word); found != bySpoiltForm.end())
            mended.replace(offset, word.size(), found->second);
    });
    return mended;
}

class SourceWriter {
public:
    explicit SourceWriter(Conversion& game) : game(game) {}

    // Gives the paths that it includes.
    std::vector<std::string> add(std::string_view path, std::string_view bytes) {
        const std::string name = fileNameOf(path);
        if (isBuiltIn(name) || !written.insert(name).second)
            return {};
        if (written.size() > mostFiles)
            throw std::runtime_error(fmt::format("its scripts are in more than {} files", mostFiles));
        const std::string original = decodeText(bytes);
        hasConstants = hasConstants || original.starts_with(constantsHeading);
        std::string text;
        std::vector<std::string> includes;
        for (const std::string_view line : linesOf(original)) {
            const std::optional<std::string_view> include = includedBy(line);
            if (include) {
                includes.emplace_back(*include);
                included.insert(fileNameOf(*include));
            }
            const bool renamed = include && fileNameOf(*include) != foldCase(*include);
            text += renamed ? fmt::format("include, \"{}\"", fileNameOf(*include)) : std::string(line);
            text += '\n';
        }
        game.write("scripts/" + name, std::move(text));
        game.scriptFiles.push_back(name);
        return includes;
    }

    void addFromDisk(const std::filesystem::path& main) {
        const FolderFiles files(main.parent_path(), {main.parent_path()});
        std::vector<std::string> queue{main.filename().string()};
        std::string missingConstants = "constants.hsi";
        while (!queue.empty()) {
            const std::string path = std::move(queue.back());
            queue.pop_back();
            for (const std::string& include : add(path, read(files, path))) {
                std::optional<std::string> found = files.find("", include);
                found = found ? found : files.find(folderOf(path), include);
                if (const std::string name = fileNameOf(include); found)
                    queue.push_back(*found);
                else if (name.ends_with(".hsi") && !isBuiltIn(name))
                    missingConstants = name;
            }
        }
        // The editor exports this file afresh for each compilation, so authors seldom keep it.
        if (!hasConstants)
            add(missingConstants, constantsFile(game));
    }

    void finish() {
        std::erase_if(game.scriptFiles, [&](const std::string& name) { return included.contains(name); });
    }

private:
    static std::string read(const Files& files, const std::string& path) {
        try {
            return files.read(path, largestFile);
        } catch (const std::runtime_error& reason) {
            throw std::runtime_error(fmt::format("cannot read '{}': {}", files.displayName(path), reason.what()));
        }
    }

    Conversion& game;
    std::set<std::string> written;
    std::set<std::string> included;
    bool hasConstants = false;
};

// scripts.txt gives each script's name, number, count of parameters and their defaults, a line each.
NameList compiledScripts(Lump list) {
    const std::string text = decodeText(list.bytes);
    const std::vector<std::string_view> lines = linesOf(text);
    const auto numberOn = [&](std::size_t line) {
        std::uint16_t number = 0;
        std::from_chars(lines[line].data(), lines[line].data() + lines[line].size(), number);
        return number;
    };
    NameList scripts;
    for (std::size_t line = 0; line + 2 < lines.size(); line += 3 + numberOn(line + 2))
        scripts[numberOn(line + 1)] = toLatin1(lines[line]);
    return scripts;
}

std::string mainScriptText(const Conversion& game) {
    std::string text = "# The game's own scripts, and then those that stand in for settings of the OHRRPGCE.\n";
    for (const std::string& file : game.scriptFiles)
        text += fmt::format("include, \"{}\"\n", file);
    return text + game.addedScripts;
}

std::string mainScriptPath(const Conversion& game) {
    std::string path = "scripts/main.hss";
    while (game.result.files.contains(path))
        path.insert(path.rfind('.'), "_");
    return path;
}

void findTriggers(Conversion& game, const Lumps& compiled) {
    const NameList byNumber = compiledScripts(compiled["scripts.txt"]);
    NameList all = byNumber;
    for (int trigger = firstNamedTrigger;
         const Lump record : game.lumps["lookup1.bin"].records(game.recordSize(Sized::Triggers))) {
        // The names here are cut short.
        const auto script = byNumber.find(record.word(0));
        all[trigger++] = script != byNumber.end() ? script->second : record.text(1, record.size());
    }

    std::map<std::string, std::string> sources = game.result.files;
    const std::string main = mainScriptPath(game);
    sources[main] = mainScriptText(game);
    const auto defined = game.options.scriptsIn(MemoryFiles(std::move(sources)), main);
    if (defined)
        game.parameterCounts = *defined;
    for (const auto& [trigger, latin1] : all) {
        std::string name = plainText(latin1);
        std::erase_if(name, [](char c) { return std::string_view("#(),\"").contains(c); });
        if (trigger > 0 && !name.empty() && (!defined || defined->contains(nameKey(name))))
            game.triggers[trigger] = name;
    }
}

} // namespace

std::string constantsFile(const Conversion& game) {
    std::string text = fmt::format("{}\n\ndefine constant, begin\n", constantsHeading);
    for (const auto& [kind, names] : game.names) {
        std::set<std::string> taken;
        std::map<std::string, int> copiesOf;
        for (const auto& [number, latin1] : names) {
            std::string name = latin1;
            std::erase_if(name, [](unsigned char c) {
                return c < ' ' || c > '~' || std::string_view("`!@#$%^&*()-+=[]{}\\|<>,.;/\"").contains(c);
            });
            if (nameKey(name).empty())
                continue;
            // Later holders of a name get a number after it.
            std::string suffix;
            int& copies = copiesOf[nameKey(name)];
            while (!taken.insert(nameKey(name + suffix)).second)
                suffix = fmt::format(" {}", ++copies + 1);
            text += fmt::format("{},{}:{}{}\n", number, kind, name, suffix);
        }
    }
    return text + "end\n";
}

void convertScripts(Conversion& game) {
    const Lumps compiled(game.lumps[game.own("hsp")]);
    SourceWriter writer(game);
    if (!game.options.scripts.empty()) {
        writer.addFromDisk(game.options.scripts);
    } else if (const Lump lumped = compiled["source.lumped"]) {
        const CompiledLiterals literals(compiled);
        for (const Lumps files(lumped); const Lump& file : files.all())
            writer.add(file.name, withLostCapitals(literals.mend(std::string(file.bytes))));
    } else if (const Lump whole = compiled["source.txt"]) {
        writer.add("source.hss", whole.bytes);
    } else {
        game.result.lacksSource = !compiled.all().empty();
    }
    writer.finish();
    if (!game.scriptFiles.empty())
        findTriggers(game, compiled);
}

void writeMainScript(Conversion& game) {
    const std::string path = mainScriptPath(game);
    game.write(path, mainScriptText(game));
    game.settings.set("main_script", path, "scripts/main.hss");
    game.write("game.toml", game.settings.text());
}

} // namespace scurry::rpg
