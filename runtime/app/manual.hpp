// The man page, made from the same descriptions as --help. Only command_line.cpp includes this.
#pragma once

#include "runtime/content/builtin_files.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace scurry {

inline std::string manPage(const CLI::App& app, std::string_view version) {
    const auto roff = [](std::string_view text) {
        std::string escaped = "\\&";
        for (const char character : text)
            escaped += character == '-' ? "\\-" : character == '\\' ? "\\e" : std::string(1, character);
        return escaped;
    };
    std::string commands;
    for (const CLI::App* command : app.get_subcommands({})) {
        std::string usage = command->get_name();
        std::string options;
        for (const CLI::Option* option : command->get_options()) {
            if (option == command->get_help_ptr())
                continue;
            if (const std::string name = option->get_name(true); option->get_positional())
                usage += option->get_required() ? ' ' + name : " [" + name + ']';
            const std::string name = option->get_name(!option->nonpositional(), option->nonpositional());
            const std::string value = option->get_items_expected_max() > 0 ? option->get_type_name() : "";
            options += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(name), roff(value),
                                   roff(option->get_description()));
        }
        commands += fmt::format(".SS scurry {}\n{}.\n{}", roff(usage), roff(command->get_description()), options);
    }
    return fmt::format(fmt::runtime(builtinFile("scurry.1.in")), fmt::arg("version", version),
                       fmt::arg("commands", commands));
}

} // namespace scurry
