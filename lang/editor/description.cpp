#include "lang/editor/description.hpp"

#include "lang/editor/includers.hpp"
#include "lang/text/scanning.hpp"
#include "lang/text/text.hpp"

#include <fmt/ranges.h>

namespace scurry::editor {
namespace {

struct KeywordHelp {
    Keyword keyword;
    std::string_view parameters;
    std::string_view help;
};

constexpr KeywordHelp keywordHelp[] = {
    {Keyword::Script, "", "Declares a script: `script, name, parameters, begin` ... `end`."},
    {Keyword::Plotscript, "", "Declares a script that the game itself starts."},
    {Keyword::Subscript, "", "Declares a script that shares the variables of the one around it."},
    {Keyword::DefineConstant, "", "Declares constants, each as a value and then a name."},
    {Keyword::GlobalVariable, "", "Declares globals, each as a name, which may follow an id."},
    {Keyword::Variable, "(names...)", "Declares variables for the whole script. They start at 0."},
    {Keyword::If, "(condition)", "Runs `then(...)` if the condition is not 0, and otherwise `else(...)`."},
    {Keyword::ElseIf, "(condition)", "Tests another condition if those before it were 0."},
    {Keyword::While, "(condition)", "Runs `do(...)` for as long as the condition is not 0."},
    {Keyword::For, "(counter, first, last, step = 1)", "Runs `do(...)` for each value from `first` to `last`."},
    {Keyword::Switch, "(value)", "Runs the first `case` in `do(...)` that has the value."},
    {Keyword::Case, "(values...)", "Starts a body of a switch. `case(else)` takes all other values."},
    {Keyword::Break, "(levels = 1)", "Leaves a loop, a switch or a bare `do`."},
    {Keyword::Continue, "(levels = 1)", "Goes to a loop's next pass, or a switch's next body."},
    {Keyword::Return, "(result)", "Records the script's result, and carries on. `exit returning` also leaves."},
    {Keyword::ExitReturning, "(result)", "Leaves the script with a result."},
    {Keyword::ExitScript, "", "Leaves the script with the result recorded so far."},
    {Keyword::Assert, "(condition)", "Reports an error if the condition is 0."},
    {Keyword::TraceValue, "(values...)", "Prints each expression with its value."},
    {Keyword::ShowValueOf, "(values...)", "Shows each expression with its value on the screen."},
    {Keyword::Not, "(value)", "Returns 1 for 0, and otherwise 0."},
    {Keyword::SetVariable, "(variable, value = 0)", "The same as `:=`."},
    {Keyword::Increment, "(variable, amount = 1)", "The same as `+=`."},
    {Keyword::Decrement, "(variable, amount = 1)", "The same as `-=`."},
};

// The unbroken run of comment lines that starts one `step` from a line. Rules such as "#-----" say nothing.
std::string commentLines(const Sources& sources, std::uint32_t offset, int step) {
    constexpr std::size_t mostLines = 40;
    const Sources::File& file = sources.fileAt(offset);
    std::vector<std::string_view> lines;
    for (int line = sources.lineAt(offset) - 1 + step;
         line >= 0 && line < std::ssize(file.lineStarts) && lines.size() < mostLines; line += step) {
        const std::string_view text = trimmed(sources.lineText(file.offset + file.lineStarts[line]), " \t");
        if (!text.starts_with('#'))
            break;
        lines.push_back(trimmed(text, "#-=* \t").empty() ? "" : trimmed(text, "# \t"));
    }
    if (step < 0)
        std::ranges::reverse(lines);
    return std::string(trimmed(fmt::format("{}", fmt::join(lines, "\n")), "\n"));
}

std::string commentAfter(const Sources& sources, const Token& token) {
    const Token* last = &token;
    while (!last[1].startsLine)
        ++last;
    const std::string_view line = sources.lineText(last->span.offset);
    const std::size_t sign = line.find('#', sources.text(last->span).data() + last->span.length - line.data());
    return sign == std::string_view::npos ? "" : std::string(trimmed(line.substr(sign), "# \t"));
}

// Authors describe a script above its header, beside it, or first thing in its body.
std::string scriptComment(const Sources& sources, const compiler::ScriptUnit& script) {
    const Token& first = script.obsolete != nullptr ? *script.obsolete : script.name[-1];
    std::string text = commentLines(sources, first.span.offset, -1);
    text = text.empty() ? commentAfter(sources, *script.name) : text;
    return text.empty() && script.open[1].startsLine ? commentLines(sources, script.open->span.offset, 1) : text;
}

std::string entryComment(const Sources& sources, const Token& name) {
    const std::string beside = commentAfter(sources, name);
    return beside.empty() ? commentLines(sources, name.span.offset, -1) : beside;
}

void describeKeyword(Description& result, Keyword keyword) {
    result.role = "keyword";
    if (const auto* row = std::ranges::find(keywordHelp, keyword, &KeywordHelp::keyword);
        row != std::end(keywordHelp)) {
        result.signature += row->parameters;
        result.help = row->help;
    } else if (isFunction(keyword)) {
        result.signature += "(left, right)";
    }
}

void describeCommand(Description& result, const compiler::Command& command) {
    result.role = "command";
    if (command.builtin == nullptr) {
        result.help = "Scurry does not have this command. A script that reaches it gets an error.";
        return;
    }
    result.signature = command.builtin->signature(command.name);
    result.help = command.builtin->help + (command.builtin->waits ? " May wait." : "");
}

void describeVariable(Description& result, const compiler::Unit& unit, const compiler::Variable& variable) {
    if (variable.script < 0) {
        result.role = variable.slot < limits::numberedGlobals ? fmt::format("global {},", variable.slot) : "global";
    } else if (variable.slot < unit.program.scripts[variable.script].parameterCount) {
        result.role = "parameter";
        result.help = scriptComment(unit.program.sources, unit.scripts[variable.script]);
    } else {
        result.role = "variable";
    }
}

} // namespace

const Place* assetPlace(const Analysis& analysis, const Meaning& meaning, std::string_view spelling) {
    if (!meaning.is(Meaning::Kind::Constant) || meaning.declaration != nullptr)
        return nullptr;
    const auto found = analysis.layout->constantPlaces.find(nameKey(spelling));
    return found == analysis.layout->constantPlaces.end() ? nullptr : &found->second;
}

NameKind kindOf(const Analysis& analysis, const Meaning& meaning, std::string_view spelling) {
    switch (meaning.kind) {
    case Meaning::Kind::Constant: return assetPlace(analysis, meaning, spelling) ? NameKind::Asset : NameKind::Constant;
    case Meaning::Kind::Variable:
        return analysis.survey.unit().variables[meaning.value].script < 0 ? NameKind::Global : NameKind::Local;
    case Meaning::Kind::Script: return NameKind::Script;
    case Meaning::Kind::Command: return NameKind::Command;
    default: return NameKind::Keyword;
    }
}

std::optional<Description> describe(const Analysis& analysis, const Meaning& meaning, std::string_view spelling) {
    const compiler::Unit& unit = analysis.survey.unit();
    const Sources& sources = analysis.survey.sources();
    Description result{.kind = kindOf(analysis, meaning, spelling), .signature = std::string(spelling)};
    if (meaning.declaration != nullptr) {
        result.signature = analysis.spelling(*meaning.declaration);
        result.help = entryComment(sources, *meaning.declaration);
    }
    switch (meaning.kind) {
    case Meaning::Kind::Keyword: describeKeyword(result, static_cast<Keyword>(meaning.value)); break;
    case Meaning::Kind::Trigger: result.role = "trigger"; break;
    case Meaning::Kind::Operator: result.role = "operator"; break;
    case Meaning::Kind::Variable: describeVariable(result, unit, unit.variables[meaning.value]); break;
    case Meaning::Kind::Command: describeCommand(result, unit.names.commands[meaning.value]); break;
    case Meaning::Kind::Constant:
        result.role = "constant";
        result.signature += fmt::format(" = {}", meaning.value);
        if (const Place* place = assetPlace(analysis, meaning, spelling); place != nullptr && !place->file.empty())
            result.help = fmt::format("From {}.", fileNameOf(place->file));
        break;
    case Meaning::Kind::Script:
        result.role = foldCase(analysis.spelling(unit.scripts[meaning.value].name[-1]));
        result.signature = signatureOf(unit, meaning.value);
        result.help = scriptComment(sources, unit.scripts[meaning.value]);
        break;
    default: return std::nullopt;
    }
    return result;
}

} // namespace scurry::editor
