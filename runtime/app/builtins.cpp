#include "lang/vm/builtins.hpp"

#include "lang/text/text.hpp"
#include "lang/vm/standard.hpp"
#include "runtime/app/subcommands.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

namespace scurry {
namespace {

std::string remarksOn(const Builtin& command) {
    return std::string(command.waits ? " May wait." : "") + (command.standard ? "" : " Scurry only.");
}

void printSignatures(const Builtin& command) {
    fmt::print("{}\n", command.signature());
    for (const std::string& alias : command.aliases)
        fmt::print("{}\n", command.signature(alias));
}

// The one with that name, or all that start with a word that has a colon. Returns how many there are.
std::size_t printConstants(std::string_view word) {
    const std::string key = nameKey(word);
    std::size_t count = 0;
    for (const auto& [name, value] : standardConstants())
        if (key.contains(':') ? nameKey(name).starts_with(key) : nameKey(name) == key) {
            fmt::print("{} = {}\n", name, value);
            ++count;
        }
    return count;
}

void printHelp(const std::string& word, const Builtins& builtins) {
    const auto holdsWord = [key = nameKey(word)](std::string_view text) { return nameKey(text).contains(key); };
    const std::size_t constants = printConstants(word);
    std::vector<const Builtin*> matches;
    for (const Builtin& command : builtins.all())
        if (holdsWord(command.name) || std::ranges::any_of(command.aliases, holdsWord))
            matches.push_back(&command);
    if (matches.empty() && constants == 0)
        for (const Builtin& command : builtins.all())
            if (holdsWord(command.topic) || holdsWord(command.help))
                matches.push_back(&command);

    if (matches.empty() && constants == 0) {
        std::vector<std::string_view> names;
        for (const Builtin& command : builtins.all())
            names.push_back(command.name);
        const auto closest = closestName(word, names);
        throw std::runtime_error(fmt::format("no command or constant matches '{}'{}", word,
                                             closest ? fmt::format(": did you mean '{}'?", *closest) : ""));
    }
    for (const Builtin* command : matches) {
        printSignatures(*command);
        fmt::print("    {}{}\n", command->help, remarksOn(*command));
    }
}

std::string anchorOf(std::string_view heading) {
    std::string anchor = foldCase(heading);
    std::ranges::replace(anchor, ' ', '-');
    std::erase_if(anchor, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-'; });
    return anchor;
}

void printRow(const Builtin& command) {
    std::string text = command.help + remarksOn(command);
    if (!command.aliases.empty())
        text += fmt::format(" Also `{}`.", fmt::join(command.aliases, "`, `"));
    for (std::size_t bar = 0; (bar = text.find('|', bar)) != std::string::npos; bar += 2)
        text.insert(bar, "\\");
    fmt::print("| `{}` | {} |\n", command.signature(), text);
}

void printConstantTable() {
    std::map<std::string_view, std::vector<std::string>> byPrefix;
    for (const auto& [name, value] : standardConstants()) {
        const std::size_t start = name.find(':') + 1;
        byPrefix[name.substr(0, start)].push_back(fmt::format("`{}` {}", name.substr(start), value));
    }
    fmt::print("\n## Constants\n\n| Prefix | Names and values |\n|---|---|\n");
    for (const auto& [prefix, entries] : byPrefix)
        fmt::print("| {} | {} |\n", prefix.empty() ? "None" : fmt::format("`{}`", prefix), fmt::join(entries, ", "));
}

void printMarkdown(const Builtins& builtins) {
    std::vector<std::string_view> topics;
    for (const Builtin& command : builtins.all())
        if (!std::ranges::contains(topics, command.topic))
            topics.push_back(command.topic);

    fmt::print(
        "# Commands\n\n"
        "All {} commands that scripts can use. `scurry builtins WORD` shows the same help in a terminal, and\n"
        "`scurry builtins --markdown` writes this page. Those marked \"Scurry only\" are not in the OHRRPGCE.\n\n",
        builtins.all().size());
    for (const std::string_view topic : topics)
        fmt::print("- [{}](#{})\n", topic, anchorOf(topic));
    fmt::print("- [Constants](#constants)\n");
    for (const std::string_view topic : topics) {
        fmt::print("\n## {}\n\n| Command | What it does |\n|---|---|\n", topic);
        for (const Builtin& command : builtins.all())
            if (command.topic == topic)
                printRow(command);
    }
    printConstantTable();
}

} // namespace

int listBuiltins(const std::string& word, bool markdown, const Builtins& builtins) {
    if (markdown)
        printMarkdown(builtins);
    else if (!word.empty())
        printHelp(word, builtins);
    else
        std::ranges::for_each(builtins.all(), printSignatures);
    return exitStatus::success;
}

} // namespace scurry
