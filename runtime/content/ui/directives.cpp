#include "runtime/content/ui/directives.hpp"

#include "lang/text/scanning.hpp"
#include "lang/text/text.hpp"
#include "runtime/content/formats.hpp"
#include "runtime/content/ui/font_reader.hpp"
#include "runtime/content/ui/theme_reader.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

using Kind = BoxAction::Kind;

bool says(const Directive& directive, std::string_view word) {
    return foldCase(directive.value) == word;
}

int spriteOrNone(const Directive& directive) {
    return says(directive, "none") ? -1 : directive.field().reference("sprite");
}

int pixels(const Directive& directive) {
    return directive.field().integer(0, -formats::farthestBoxOffset, formats::farthestBoxOffset);
}

BoxAction readMusic(const Directive& directive) {
    if (says(directive, "restore"))
        return {Kind::RestoreMusic};
    return {Kind::Music, says(directive, "none") ? -1 : directive.field().reference("song")};
}

BoxAction readStop(const Directive& directive) {
    if (!directive.value.empty())
        directive.loader.error(directive.place, "nothing can follow '@stop'");
    return {Kind::Stop};
}

struct ActionRule {
    std::string_view name;
    BoxAction (*read)(const Directive&);
};

struct LookRule {
    std::string_view name;
    void (*read)(const Directive&, BoxLook&);
};

// clang-format off
constexpr ActionRule actionRules[] = {
    {"goto", [](const Directive& line) { return BoxAction{Kind::Goto, line.field().reference("box")}; }},
    {"stop", readStop},
    {"run", [](const Directive& line) { return BoxAction{Kind::Run, line.field().script()}; }},
    {"set", [](const Directive& line) { return BoxAction{Kind::Tag, line.field().tag()}; }},
    {"clear", [](const Directive& line) { return BoxAction{Kind::Tag, -line.field().tag()}; }},
    {"sound", [](const Directive& line) { return BoxAction{Kind::Sound, line.field().reference("sfx")}; }},
    {"silence", [](const Directive& line) { return BoxAction{Kind::StopSound, line.field().reference("sfx")}; }},
    {"music", readMusic},
    {"door", [](const Directive& line) { return BoxAction{Kind::Door, line.field().reference("door")}; }},
    {"menu", [](const Directive& line) { return BoxAction{Kind::Menu, line.field().reference("menu")}; }},
};

constexpr LookRule lookRules[] = {
    {"speaker", [](const Directive& line, BoxLook& look) {
        look.speaker = says(line, "none") ? "" : toFontCodes(line.loader, line.value, line.place);
    }},
    {"portrait", [](const Directive& line, BoxLook& look) { look.portrait = spriteOrNone(line); }},
    {"portrait_x", [](const Directive& line, BoxLook& look) {
        look.portraitOffset = {pixels(line), look.portraitOffset.value_or(Point{}).y};
    }},
    {"portrait_y", [](const Directive& line, BoxLook& look) {
        look.portraitOffset = {look.portraitOffset.value_or(Point{}).x, pixels(line)};
    }},
    {"backdrop", [](const Directive& line, BoxLook& look) { look.backdrop = spriteOrNone(line); }},
    {"position", [](const Directive& line, BoxLook& look) { readBoxPosition(line.field(), look); }},
    {"lines", [](const Directive& line, BoxLook& look) { look.lines = line.field().integer(1, 1, BoxLook::maxLines); }},
    {"style", [](const Directive& line, BoxLook& look) {
        look.style = line.field().integer(0, 0, ui::boxStyleCount - 1);
    }},
    {"frame", [](const Directive& line, BoxLook& look) {
        look.frame = line.field().choice(BoxFrame::Solid, formats::boxFrames);
    }},
    {"color", [](const Directive& line, BoxLook& look) { look.colour = readColour(line.field(), 0); }},
};
// clang-format on

} // namespace

Field Directive::field() const {
    FieldNode node{'@' + name, std::string(value), place};
    if (value.empty()) {
        loader.error(place, fmt::format("'@{}' needs something after it", name));
        node.misread = true;
        return loader.adopt(std::move(node))[""];
    }
    if (const auto number = wholeNumber<std::int64_t>(value))
        node.value = *number;
    return loader.adopt(std::move(node));
}

std::optional<BoxAction> readAction(const Directive& directive) {
    const ActionRule* rule = std::ranges::find(actionRules, directive.name, &ActionRule::name);
    return rule == std::end(actionRules) ? std::nullopt : std::optional(rule->read(directive));
}

bool readLook(const Directive& directive, BoxLook& look) {
    const LookRule* rule = std::ranges::find(lookRules, directive.name, &LookRule::name);
    if (rule != std::end(lookRules))
        rule->read(directive, look);
    return rule != std::end(lookRules);
}

void reportUnknown(const Directive& directive) {
    std::vector<std::string_view> names{"if", "id"};
    for (const ActionRule& rule : actionRules)
        names.push_back(rule.name);
    for (const LookRule& rule : lookRules)
        names.push_back(rule.name);
    Loader& loader = directive.loader;
    loader.error(directive.place, fmt::format("unknown directive '@{}'", directive.name));
    loader.suggest(directive.name, names);
    if (auto& notes = loader.diagnostics.back().notes; notes.empty())
        notes.push_back({{}, fmt::format("the directives are: @{}", fmt::join(names, ", @"))});
}

} // namespace scurry
