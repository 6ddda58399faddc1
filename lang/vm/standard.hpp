// The names and numbers that the OHRRPGCE's standard definitions give to commands and constants.
#pragma once

#include "lang/vm/value.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace scurry {

struct StandardCommand {
    // Whether it takes any number of arguments.
    bool variadic() const { return parameters == "..."; }

    // For each parameter its default, if it has one.
    std::vector<std::optional<Value>> defaults() const;

    std::string_view names; // Separated by '|', where it has aliases.
    int id;                 // What `define function` knows it by, or -1 if it is not declared that way.
    std::string_view parameters;
};

struct StandardConstant {
    std::string_view name;
    Value value;
};

std::span<const StandardCommand> standardCommands();
std::span<const StandardConstant> standardConstants();

std::vector<std::string_view> namesOf(const StandardCommand& command);

// These take a name in any case and spacing.
const StandardCommand* standardCommand(std::string_view name);
std::optional<Value> standardConstant(std::string_view name);

} // namespace scurry
