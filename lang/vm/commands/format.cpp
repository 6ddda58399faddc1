#include "lang/vm/commands/commands.hpp"

#include <fmt/format.h>

namespace scurry {
namespace {

// In groups of eight digits, each whole group after a space.
std::string binary(std::uint32_t bits) {
    const std::string digits = fmt::format("{:b}", bits);
    std::string grouped;
    for (std::size_t i = 0; i < digits.size(); ++i)
        grouped += (digits.size() - i) % 8 == 0 ? std::string{' ', digits[i]} : std::string{digits[i]};
    return grouped;
}

void appendFormatted(std::string& out, const Machine& machine, char code, Value value) {
    const auto bits = static_cast<std::uint32_t>(value);
    switch (code) {
    case 'd': out += fmt::format_int(value).c_str(); break;
    case 's': out += machine.text(value); break;
    case 'x': out += fmt::format("{:x}", bits); break;
    case 'o': out += fmt::format("{:o}", bits); break;
    case 'b': out += binary(bits); break;
    case 'c':
        if (bits > 255)
            throwOutOfRange(value, 0, 255);
        out += static_cast<char>(value);
        break;
    default: throw ScriptError("the format has a code other than %d, %s, %c, %x, %o, %b and %%");
    }
}

} // namespace

std::string formatString(const Machine& machine, std::string_view format, Rest values) {
    std::string out;
    int used = 0;
    for (std::size_t i = 0; i < format.size(); ++i) {
        if (format[i] != '%')
            out += format[i];
        else if (++i == format.size())
            throw ScriptError("the format ends in a lone %; write %% for a percent sign");
        else if (format[i] == '%')
            out += '%';
        else if (used == values.size())
            throw ScriptError(fmt::format("the format needs more than the {} values given", used));
        else
            appendFormatted(out, machine, format[i], values[used++]);
    }
    if (used < values.size())
        throw ScriptError(fmt::format("the format uses only {} of the {} values given", used, values.size()));
    return out;
}

} // namespace scurry
