#include "lang/text/scanning.hpp"
#include "lang/text/text.hpp"
#include "lang/vm/commands/commands.hpp"

#include <cstring>

#include <fmt/format.h>

namespace scurry {
namespace {

constexpr std::string_view blanks = " \t\n";
constexpr Value noCharacter = 256;

bool isCharacter(int code) {
    return code >= 0 && code <= 255;
}

bool hasPosition(std::string_view text, int position) {
    return position >= 1 && position <= std::ssize(text);
}

// std::string::find can take minutes over two long repetitive strings.
std::size_t findText(std::string_view text, std::string_view wanted, std::size_t from) {
    const void* found = memmem(text.data() + from, text.size() - from, wanted.data(), wanted.size());
    return found == nullptr ? std::string::npos : static_cast<const char*>(found) - text.data();
}

std::string comparable(std::string_view text, bool ignoreCase) {
    return ignoreCase ? lowerAscii(std::string(text)) : std::string(text);
}

int replaceSubstring(StringSlot string, std::string_view old, std::string_view with, int most, bool ignoreCase) {
    const std::string_view original = string.text();
    const std::string searched = comparable(original, ignoreCase);
    const std::string wanted = comparable(old, ignoreCase);
    std::string contents;
    StringSlot result(string.id, contents);
    std::size_t done = 0;
    int count = 0;
    for (; count != most && !old.empty(); ++count) {
        const std::size_t found = findText(searched, wanted, done);
        if (found == std::string::npos)
            break;
        result.append(original.substr(done, found - done));
        result.append(with);
        done = found + old.size();
    }
    result.append(original.substr(done));
    string.assign(contents);
    return count;
}

std::size_t appendNumber(StringSlot string, int number, InRange<-1000, 1000> width, bool zeros) {
    if (width == 0)
        string.append(fmt::format_int(number).c_str());
    else if (width < 0)
        string.append(fmt::format("{:<{}}", number, -width.value));
    else
        string.append(zeros ? fmt::format("{:0{}}", number, width.value) : fmt::format("{:{}}", number, width.value));
    return string.text().size();
}

void trimString(StringSlot string, int start, int length) {
    const std::string_view text = string.text();
    const std::size_t skipped = std::min<std::size_t>(std::max(start, 1) - 1, text.size());
    string.assign(start == -1 ? trimmed(text, blanks) : text.substr(skipped, length < 0 ? text.size() : length));
}

int numberFromString(std::string_view text, int fallback) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n\r\f\v"), text.size()));
    return wholeNumber<int>(text).value_or(fallback);
}

void addEditing(Builtins& builtins) {
    builtins.add("set string from table", {"string", "text"}, "What $string=\"text\" stands for. Returns the string.",
                 [](StringSlot string, std::string_view text) { return string.assign(text), string.id; });
    builtins.add("append string from table", {"string", "text"},
                 "What $string+\"text\" stands for. Returns the string.",
                 [](StringSlot string, std::string_view text) { return string.append(text), string.id; });
    builtins.add("clear string", {"string"}, "Empties a string.", [](StringSlot string) { string.edit().clear(); });
    builtins.add("copy string", {"string", "source"}, "Makes a string the same as another.",
                 [](StringSlot string, std::string_view source) { string.assign(source); });
    builtins.add(
        "concatenate strings", {"string", "source"}, "Appends one string to another. Returns the new length.",
        [](StringSlot string, std::string_view source) { return string.append(source), string.text().size(); });
    builtins.addInstruction("append ascii", {"string", "code"},
                            "Appends the character with a code from 0 to 255. Returns the new length.",
                            Op::AddCharacter, "wv");
    builtins.add("append number", {"string", "number", "width", "zeros"},
                 "Appends a number, padded to a width: with zeros, or on the right if the width is negative. Returns "
                 "the new length.",
                 appendNumber);
    builtins.add(
        "string sprintf", {"string", "format", "values"},
        "Sets a string to a format with each %d, %s, %c, %x, %o or %b replaced by a value. Returns the string.",
        [](Machine& machine, StringSlot string, std::string_view format, Rest values) {
            string.assign(formatString(machine, format, values));
            return string.id;
        });
    builtins.add("delete char", {"string", "position"}, "Removes the character at a position, counted from 1.",
                 [](StringSlot string, int position) {
                     if (hasPosition(string.text(), position))
                         string.edit().erase(position - 1, 1);
                 });
    builtins.addInstruction("replace char", {"string", "position", "code"},
                            "Changes the character at a position, counted from 1.", Op::WriteCharacter, "wvv");
    builtins.add("trim string", {"string", "start", "length"},
                 "Keeps only part of a string, or without a start removes the blanks at both ends.", trimString);
    builtins.add("replace substring", {"string", "old", "new", "most", "ignore case"},
                 "Replaces text in a string, everywhere if `most` is -1. Returns how many times it did.",
                 replaceSubstring);
}

void addReading(Builtins& builtins) {
    builtins.addInstruction("string length", {"string"}, "Returns the number of characters in a string.",
                            Op::StringLength, "s");
    builtins.addInstruction("ascii from string", {"string", "position"},
                            "Returns the code of the character at a position, counted from 1, or 0 if there is none.",
                            Op::ReadCharacter, "sv");
    builtins.add("string equal", {"a", "b"}, "Returns whether two strings are the same, case included.",
                 [](std::string_view a, std::string_view b) { return a == b; });
    builtins.add("search string", {"string", "wanted", "start"},
                 "Returns where one string first appears in another, counted from 1, or 0.",
                 [](std::string_view text, std::string_view wanted, int start) -> std::size_t {
                     if (text.empty() || wanted.empty())
                         return 0;
                     return findText(text, wanted, std::clamp(start, 1, static_cast<int>(text.size())) - 1) + 1;
                 });
    builtins.add("number from string", {"string", "default"},
                 "Returns the number that a string holds, or the default if it holds anything else.", numberFromString);
    builtins.add(
        "string to globals", {"string", "first", "length"},
        "Stores a string in globals, a character in each, padded to a length with 256. A longer one is stored whole.",
        [](Machine& machine, std::string_view text, int first, int length) {
            for (int i = 0; length > 0 && i < std::max(length, static_cast<int>(text.size())); ++i)
                machine.global(first + i) = i < std::ssize(text) ? static_cast<unsigned char>(text[i]) : noCharacter;
        });
    builtins.add("globals to string", {"string", "first", "length"}, "Reads back what `string to globals` stored.",
                 [](Machine& machine, StringSlot string, int first, int length) {
                     string.edit().clear();
                     for (int i = 0; i < length; ++i)
                         if (isCharacter(machine.global(first + i)))
                             string.append(static_cast<char>(machine.global(first + i)));
                 });
}

} // namespace

void addStringCommands(Builtins& builtins) {
    builtins.topic("Strings");
    addEditing(builtins);
    addReading(builtins);
}

} // namespace scurry
