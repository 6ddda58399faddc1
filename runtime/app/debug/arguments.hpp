// A request's arguments. One that is missing or of the wrong type throws std::runtime_error, which names it.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

namespace scurry::debug {

class Arguments {
public:
    explicit Arguments(const nlohmann::json& object) : object(object) {}

    // Clients write null for what they leave out.
    bool has(const char* name) const { return object.contains(name) && !object[name].is_null(); }

    std::string text(const char* name) const {
        return checked(name, &nlohmann::json::is_string, "a string").get<std::string>();
    }
    std::string text(const char* name, const std::string& fallback) const { return has(name) ? text(name) : fallback; }

    bool flag(const char* name, bool fallback = false) const {
        return has(name) ? checked(name, &nlohmann::json::is_boolean, "true or false").get<bool>() : fallback;
    }

    template <class Number = int>
    Number number(const char* name) const {
        const auto value =
            checked(name, &nlohmann::json::is_number_unsigned, "a whole number from 0 up").get<std::uint64_t>();
        if (value > static_cast<std::uint64_t>(std::numeric_limits<Number>::max()))
            throw std::runtime_error(std::string("'") + name + "' is too large");
        return static_cast<Number>(value);
    }
    template <class Number = int>
    std::optional<Number> optionalNumber(const char* name) const {
        return has(name) ? std::optional(number<Number>(name)) : std::nullopt;
    }

    double fraction(const char* name, double fallback) const {
        return has(name) ? checked(name, &nlohmann::json::is_number, "a number").get<double>() : fallback;
    }

    Arguments part(const char* name) const { return Arguments(checked(name, &nlohmann::json::is_object, "an object")); }

    // A missing list is empty.
    std::vector<Arguments> parts(const char* name) const {
        std::vector<Arguments> all;
        if (has(name))
            for (const nlohmann::json& item : checked(name, &nlohmann::json::is_array, "a list"))
                all.emplace_back(item);
        return all;
    }

    // One string may stand for a list of it.
    std::vector<std::string> texts(const char* name) const {
        if (has(name) && object[name].is_string())
            return {text(name)};
        std::vector<std::string> all;
        for (const Arguments& item : parts(name))
            all.push_back(item.object.is_string() ? item.object.get<std::string>()
                                                  : throw wrongType(name, "a list of strings"));
        return all;
    }

private:
    static std::runtime_error wrongType(const char* name, const char* wanted) {
        return std::runtime_error(std::string("'") + name + "' must be " + wanted);
    }

    const nlohmann::json& checked(const char* name, bool (nlohmann::json::*isRight)() const noexcept,
                                  const char* wanted) const {
        if (!has(name))
            throw std::runtime_error(std::string("'") + name + "' is missing");
        return (object[name].*isRight)() ? object[name] : throw wrongType(name, wanted);
    }

    const nlohmann::json& object;
};

} // namespace scurry::debug
