#include "lang/text/keywords.hpp"

#include "lang/text/text.hpp"

#include <map>

namespace scurry {

std::span<const KeywordName> keywordNames() {
    using enum Keyword;
    // clang-format off
    static constexpr KeywordName names[] = {
        {"script", Script}, {"plotscript", Plotscript}, {"define constant", DefineConstant},
        {"global variable", GlobalVariable}, {"define script", DefineScript}, {"define function", DefineFunction},
        {"define operator", DefineOperator}, {"define trigger", DefineTrigger}, {"plotscr version", PlotscrVersion},
        {"do", Do}, {"if", If}, {"then", Then}, {"else", Else}, {"else if", ElseIf}, {"for", For}, {"while", While},
        {"switch", Switch}, {"case", Case}, {"break", Break}, {"continue", Continue}, {"return", Return},
        {"exit", Exit}, {"exit script", ExitScript}, {"exit returning", ExitReturning}, {"variable", Variable},
        {"subscript", Subscript}, {"assert", Assert}, {"@obsolete", Obsolete}, {"trace value", TraceValue},
        {"trace value of", TraceValue}, {"show value of", ShowValueOf}, {"exponent", Exponent}, {"modulus", Modulus},
        {"divide", Divide}, {"multiply", Multiply}, {"subtract", Subtract}, {"add", Add}, {"xor", Xor}, {"or", Or},
        {"and", And}, {"equal", Equal}, {"not equal", NotEqual}, {"less than", LessThan},
        {"greater than", GreaterThan}, {"less than or equal to", LessThanOrEqualTo},
        {"greater than or equal to", GreaterThanOrEqualTo}, {"set variable", SetVariable}, {"increment", Increment},
        {"decrement", Decrement}, {"not", Not}, {"log and", LogAnd}, {"log or", LogOr}, {"log xor", LogXor},
        {"mod", Mod}, {"begin", Begin}, {"end", End}, {"include", Include}, {"cfor", Reserved}, {"foreach", Reserved},
    };
    // clang-format on
    return names;
}

Keyword keywordNamed(std::string_view key) {
    static const auto byKey = [] {
        std::map<std::string, Keyword, std::less<>> table;
        for (const KeywordName& name : keywordNames())
            table[nameKey(name.spelling)] = name.keyword;
        return table;
    }();
    const auto found = byKey.find(key);
    return found == byKey.end() ? Keyword::None : found->second;
}

} // namespace scurry
