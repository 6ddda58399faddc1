// JSON to and from any value that is made of integers, strings, standard containers and structs with `fields`.
#pragma once

#include "lang/text/text.hpp"
#include "runtime/world/geometry.hpp"

#include <array>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <variant>

#include <nlohmann/json.hpp>

namespace scurry::archive {

using Json = nlohmann::json;

template <class T, template <class...> class Template>
inline constexpr bool is = false;

template <template <class...> class Template, class... Types>
inline constexpr bool is<Template<Types...>, Template> = true;

template <class T>
inline constexpr bool isArray = false;

template <class Item, std::size_t size>
inline constexpr bool isArray<std::array<Item, size>> = true;

template <class T>
Json write(const T& value) {
    if constexpr (std::is_enum_v<T>) {
        return static_cast<int>(value);
    } else if constexpr (std::is_integral_v<T>) {
        return value;
    } else if constexpr (std::is_same_v<T, std::string>) {
        return fromLatin1(value);
    } else if constexpr (is<T, std::optional>) {
        return value ? write(*value) : Json();
    } else if constexpr (is<T, std::variant>) {
        return Json::array({value.index(), std::visit([](const auto& held) { return write(held); }, value)});
    } else if constexpr (is<T, std::pair>) {
        return Json::array({write(value.first), write(value.second)});
    } else if constexpr (is<T, std::vector> || is<T, std::set> || is<T, std::map> || isArray<T>) {
        Json list = Json::array();
        for (const auto& item : value)
            list.push_back(write(item));
        return list;
    } else {
        Json object = Json::object();
        auto visit = [&](const char* name, const auto& member) { object[name] = write(member); };
        // One `fields` serves both directions, so it is not const, but this visitor changes nothing.
        const_cast<T&>(value).fields(visit);
        return object;
    }
}

// Throws std::runtime_error, naming the field, if the JSON does not fit the type.
class Reader {
public:
    template <class T>
    void read(const Json& json, T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            expect(json.is_boolean());
            value = json.get<bool>();
        } else if constexpr (std::is_enum_v<T>) {
            int number = 0;
            read(json, number);
            expect(!std::is_same_v<T, Direction> || (number >= 0 && number < 4));
            value = static_cast<T>(number);
        } else if constexpr (std::is_integral_v<T>) {
            expect(json.is_number_unsigned() ? std::in_range<T>(json.get<std::uint64_t>())
                                             : json.is_number_integer() && std::in_range<T>(json.get<std::int64_t>()));
            value = json.get<T>();
        } else if constexpr (std::is_same_v<T, std::string>) {
            expect(json.is_string());
            value = toLatin1(json.get_ref<const std::string&>());
        } else if constexpr (is<T, std::optional>) {
            json.is_null() ? value.reset() : read(json, value.emplace());
        } else if constexpr (is<T, std::variant>) {
            expect(json.is_array() && json.size() == 2);
            std::size_t index = 0;
            read(json[0], index);
            readAlternative(json[1], value, index);
        } else if constexpr (is<T, std::pair>) {
            expect(json.is_array() && json.size() == 2);
            read(json[0], value.first);
            read(json[1], value.second);
        } else if constexpr (is<T, std::map>) {
            readItems<std::pair<typename T::key_type, typename T::mapped_type>>(json, value);
        } else if constexpr (is<T, std::vector> || is<T, std::set>) {
            readItems<typename T::value_type>(json, value);
        } else if constexpr (isArray<T>) {
            expect(json.is_array() && json.size() <= value.size());
            for (std::size_t i = 0; i < json.size(); ++i)
                read(json[i], value[i]);
        } else {
            expect(json.is_object());
            auto visit = [&](const char* name, auto& member) { readMember(json, name, member); };
            value.fields(visit);
        }
    }

    // A member that the object lacks stays as it is.
    void readMember(const Json& object, const char* name, auto& member) {
        if (const auto found = object.find(name); found != object.end()) {
            const char* outer = std::exchange(field, name);
            read(*found, member);
            field = outer;
        }
    }

private:
    void expect(bool fits) const {
        if (!fits)
            throw std::runtime_error(std::string("'") + field + "' holds a value that it cannot have");
    }

    template <std::size_t index = 0, class Variant>
    void readAlternative(const Json& json, Variant& value, std::size_t wanted) {
        if constexpr (index == std::variant_size_v<Variant>)
            expect(false);
        else if (index == wanted)
            read(json, value.template emplace<index>());
        else
            readAlternative<index + 1>(json, value, wanted);
    }

    template <class Item>
    void readItems(const Json& json, auto& container) {
        expect(json.is_array() && json.size() <= bytesLeft / sizeof(Item));
        bytesLeft -= json.size() * sizeof(Item);
        container.clear();
        for (const Json& element : json) {
            Item item{};
            read(element, item);
            container.insert(container.end(), std::move(item));
        }
    }

    const char* field = "the save";
    std::size_t bytesLeft = std::size_t{1} << 30; // Two bytes of JSON can stand for a large struct.
};

} // namespace scurry::archive
