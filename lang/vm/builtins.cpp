#include "lang/vm/builtins.hpp"

#include "lang/text/keywords.hpp"
#include "lang/text/text.hpp"
#include "lang/vm/commands/commands.hpp"
#include "lang/vm/shortcut.hpp"
#include "lang/vm/standard.hpp"

#include <fmt/ranges.h>

namespace scurry {
namespace {

[[noreturn]] void refuse(std::string_view name, std::string_view reason) {
    throw std::invalid_argument(fmt::format("cannot add the command '{}': {}", name, reason));
}

void describeParameters(Builtin& command, std::string_view kinds) {
    std::string passed(kinds);
    std::erase(passed, 'c');
    if (passed.size() != command.parameters.size())
        refuse(command.name, fmt::format("it names {} parameters, but scripts pass its callable {}",
                                         command.parameters.size(), passed.size()));
    command.variadic = passed.ends_with('r');
    if (passed.substr(0, command.fixedCount()).contains('r'))
        refuse(command.name, "Rest must be the last parameter");
    if (passed.size() > limits::arguments)
        refuse(command.name, fmt::format("a command can have at most {} parameters", limits::arguments));
    for (std::size_t i = 0; i < passed.size(); ++i) {
        command.parameters[i].readsString = passed[i] == 's';
        command.parameters[i].writesString = passed[i] == 'w';
        if (i > 0 && passed[i] != 'r' && command.parameters[i - 1].fallback && !command.parameters[i].fallback &&
            !command.standard)
            refuse(command.name, "a parameter with a default cannot come before one without");
    }
}

void followStandard(Builtin& command, const StandardCommand& standard) {
    for (const std::string_view alias : namesOf(standard))
        if (nameKey(alias) != nameKey(command.name))
            command.aliases.emplace_back(alias);
    if (standard.variadic())
        return;
    const auto defaults = standard.defaults();
    if (defaults.size() != command.parameters.size())
        refuse(command.name, fmt::format("the standard command of that name has {} parameters, not {}", defaults.size(),
                                         command.parameters.size()));
    for (std::size_t i = 0; i < defaults.size(); ++i)
        command.parameters[i].fallback = defaults[i];
}

} // namespace

std::string Builtin::signature(std::string_view alias) const {
    std::vector<std::string> shown;
    shown.reserve(parameters.size());
    for (const Parameter& parameter : parameters)
        shown.push_back(parameter.fallback ? fmt::format("{} = {}", parameter.name, *parameter.fallback)
                                           : std::string(parameter.name));
    return fmt::format("{}({}{})", alias.empty() ? name : alias, fmt::join(shown, ", "), variadic ? "..." : "");
}

Builtins::Builtins() {
    addMathCommands(*this);
    addStringCommands(*this);
    addArrayCommands(*this);
    addScriptCommands(*this);
    addTraceCommands(*this);
    topic("Other commands");
}

const Builtin* Builtins::find(std::string_view name) const {
    const auto found = byKey.find(nameKey(name));
    return found == byKey.end() ? nullptr : &commands[found->second];
}

bool isSimple(const Builtin& command) {
    return command.shortcut && command.shortcut->storage != nullptr;
}

void Builtins::shortcut(std::string_view name, const Shortcut& shortcut) {
    commands[byKey.at(nameKey(name))].shortcut = std::make_shared<const Shortcut>(shortcut);
    movesNothing(name);
}

void Builtins::movesNothing(std::string_view name) {
    commands[byKey.at(nameKey(name))].movesStorage = false;
}

Builtin& Builtins::insert(std::string_view name, Names names, Help help, std::string_view kinds, bool waits,
                          Builtin::Thunk thunk) {
    if (const Builtin* other = find(name))
        refuse(name, fmt::format("the name is taken by {}", other->signature()));
    if (standardConstant(name) || keywordNamed(nameKey(name)) != Keyword::None)
        refuse(name, "the name is taken by the language");

    const StandardCommand* standard = standardCommand(name);
    Builtin command;
    command.name = name;
    command.parameters = names.parameters;
    if (names.andValue)
        command.parameters.emplace_back("value");
    command.help = help.verb.empty() ? std::string(help.text)
                                     : fmt::format("{}{}{}", help.verb, help.text, help.text.ends_with('.') ? "" : ".");
    command.topic = currentTopic;
    command.waits = waits;
    command.standard = standard != nullptr;
    command.thunk = thunk;
    describeParameters(command, kinds);
    if (standard != nullptr)
        followStandard(command, *standard);

    byKey[nameKey(name)] = commands.size();
    for (const std::string& alias : command.aliases)
        byKey[nameKey(alias)] = commands.size();
    return commands.emplace_back(std::move(command));
}

} // namespace scurry
