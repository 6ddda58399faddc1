#include "runtime/builtins/ui/script_text.hpp"

#include "runtime/builtins/ui/ui_commands.hpp"

#include <cctype>
#include <charconv>

namespace scurry {
namespace {

constexpr std::string_view codeStart = "${";

std::string nameOf(const Hero* hero) {
    return hero ? hero->name : "";
}

void fillBoxCodes(World& world, Machine& machine) {
    TextBox& box = world.textBox;
    if (!std::exchange(box.codesPending, false))
        return;
    const CodeFiller filled(world, machine);
    box.text = filled(box.text);
    box.speaker = filled(box.speaker, MenuItem::maxCaptionLength);
    for (TextBox::Option& option : box.options)
        option.text = filled(option.text, MenuItem::maxCaptionLength);
}

} // namespace

CodeFiller::CodeFiller(EngineHost& host, Machine& machine, int saveSlot) : CodeFiller(*host.world, machine) {
    if (saveSlot > 0)
        savedGlobals = host.saves().readGlobals(saveSlot);
}

std::optional<std::string> CodeFiller::valueOf(char letter, int number) const {
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    if (letter == 'V' && number < limits::numberedGlobals) {
        if (!savedGlobals)
            return std::to_string(machine.global(number));
        return std::to_string(savedGlobals->contains(number) ? savedGlobals->at(number) : 0);
    }
    if (savedGlobals && std::string_view("SHPC").contains(letter))
        throw ScriptError("only ${V} codes can be filled in from a saved game");
    switch (letter) {
    case 'S': return number < limits::stringSlots ? std::optional(machine.stringSlot(number)) : std::nullopt;
    case 'H': return heroName(world, number);
    case 'P': return nameOf(world.party.inSlot(number));
    case 'C': return nameOf(world.party.atRank(number));
    default: return std::nullopt;
    }
}

std::string CodeFiller::operator()(std::string_view text, std::size_t limit) const {
    std::string filled;
    for (std::size_t start = 0; filled.size() < limit && (start = text.find(codeStart)) != std::string_view::npos;) {
        filled += text.substr(0, start);
        text.remove_prefix(start + codeStart.size());

        int number = -1;
        const char* end = text.data() + text.size();
        const char* brace = text.empty() ? end : std::from_chars(text.data() + 1, end, number).ptr;
        const auto value = number >= 0 && brace != end && *brace == '}' ? valueOf(text[0], number) : std::nullopt;
        filled += value ? std::string_view(*value) : codeStart;
        if (value)
            text = {brace + 1, end};
    }
    filled += text.substr(0, limit);
    filled.resize(std::min(filled.size(), limit));
    return filled;
}

Wait withConsequences(World& world, Machine& machine, const std::function<void()>& rule) {
    const std::size_t queued = world.triggers.size();
    rule();
    fillBoxCodes(world, machine);
    startTriggers(world, machine, queued);
    return Wait::none();
}

void copyScriptText(World& world, Machine& machine) {
    fillBoxCodes(world, machine);
    for (Menu& menu : world.menus.open)
        for (MenuItem& item : menu.items)
            if (item.caption.contains(codeStart))
                item.filledCaption = CodeFiller(world, machine)(item.caption, MenuItem::maxCaptionLength);
    for (auto& [id, string] : world.plotStrings.byId) {
        if (!string.visible)
            continue;
        string.text = machine.text(id).substr(0, PlotStrings::maxShownLength);
        if (std::exchange(string.prompt.caretDue, false))
            string.text += '_';
    }
}

} // namespace scurry
