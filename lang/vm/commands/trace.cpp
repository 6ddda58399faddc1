#include "lang/text/text.hpp"
#include "lang/vm/commands/commands.hpp"

#include <fmt/format.h>

namespace scurry {

void addTraceCommands(Builtins& builtins) {
    builtins.topic("Debugging");
    builtins.add("trace", {"string"}, "Prints a string as a line of standard output.",
                 [](Host& host, std::string_view text) { host.print(fromLatin1(text)); });
    builtins.add("trace value internal", {"labels and values"},
                 "What trace value(a, b) stands for: prints \"a = 1, b = 2\".",
                 [](Machine& machine, Host& host, Rest pairs) {
                     std::string line;
                     for (int i = 0; i + 1 < pairs.size(); i += 2)
                         line += fmt::format("{}{} = {}", i > 0 ? ", " : "", machine.text(pairs[i]), pairs[i + 1]);
                     host.print(fromLatin1(line));
                 });
    builtins.add("script error", {"string", "hide frame"}, "Reports a string as an error. The script goes on.",
                 [](std::optional<std::string_view> text, int) {
                     throw RaisedError(fromLatin1(text.value_or("the script raised an error")));
                 });
    builtins.add("raise error", {"format", "values"},
                 "Reports an error, whose message is made as by `string sprintf`. The script goes on.",
                 [](Machine& machine, std::string_view format, Rest values) {
                     throw RaisedError(fromLatin1(formatString(machine, format, values)));
                 });
}

} // namespace scurry
