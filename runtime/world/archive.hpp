// Saves or loads any value that is made of numbers, strings, standard containers and structs with `fields`.
// This walks the value, and a subclass knows the format.
#pragma once

#include "runtime/world/geometry.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace scurry {

class Archive {
public:
    explicit Archive(bool loading) : loading(loading) {}
    virtual ~Archive() = default;

    // What `fields` calls. A member that a save lacks stays as it is. Saving changes nothing.
    // Throws std::runtime_error, naming the member, if what was saved does not fit it.
    template <class T>
    void operator()(const char* name, T& member) {
        if (enterMember(name)) {
            transfer(member);
            leave();
        }
    }

protected:
    // Each of these writes its argument at the current place, or reads that into it.
    virtual void flag(bool& value) = 0;
    virtual void number(std::int64_t& value) = 0;
    virtual void number(std::uint64_t& value) = 0;
    virtual void text(std::string& value) = 0;
    virtual void presence(bool& isPresent) = 0;
    virtual void list(std::size_t& length, std::size_t itemBytes) = 0;
    virtual void record() = 0;

    virtual bool enterMember(const char* name) = 0;
    virtual void enterItem(std::size_t index) = 0;
    virtual void leave() = 0;

    virtual void expect(bool fits) const = 0;

private:
    template <class T>
    void transfer(T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            flag(value);
        } else if constexpr (std::is_enum_v<T>) {
            auto plain = static_cast<int>(value);
            transfer(plain);
            expect(!std::is_same_v<T, Direction> || (plain >= 0 && plain < 4));
            store(plain, value);
        } else if constexpr (std::is_integral_v<T>) {
            auto wide = static_cast<std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>>(+value);
            number(wide);
            expect(static_cast<T>(wide) == wide);
            store(wide, value);
        } else if constexpr (std::is_floating_point_v<T>) {
            // As bits, so that a loaded game goes on exactly as the saved one would have.
            auto bits = std::bit_cast<std::uint64_t>(static_cast<double>(value));
            number(bits);
            store(std::bit_cast<double>(bits), value);
        } else {
            static_assert(
                requires { value.fields(*this); },
                "this cannot be saved: give it a `fields` function, or use a type that docs/extending.md lists");
            record();
            value.fields(*this);
        }
    }

    template <class T>
    void store(auto loaded, T& value) const {
        if (loading)
            value = static_cast<T>(loaded);
    }

    void transfer(std::string& value) { text(value); }

    template <class Item>
    void transfer(std::optional<Item>& value) {
        bool isPresent = value.has_value();
        presence(isPresent);
        if (isPresent)
            transfer(loading || !value ? value.emplace() : *value);
        else
            value.reset();
    }

    template <class First, class Second>
    void transfer(std::pair<First, Second>& value) {
        startPair();
        transferItem(0, const_cast<std::remove_const_t<First>&>(value.first));
        transferItem(1, value.second);
    }

    template <class... Kinds>
    void transfer(std::variant<Kinds...>& value) {
        startPair();
        std::size_t index = value.index();
        transferItem(0, index);
        expect(index < sizeof...(Kinds));
        if (std::size_t candidate = 0; loading)
            ((candidate++ == index ? void(value.template emplace<Kinds>()) : void()), ...);
        std::visit([this](auto& held) { this->transferItem(1, held); }, value);
    }

    template <class Item, std::size_t size>
    void transfer(std::array<Item, size>& value) {
        std::size_t length = size;
        list(length, 0);
        expect(length <= size);
        for (std::size_t i = 0; i < length; ++i)
            transferItem(i, value[i]);
    }

    template <class Item>
    void transfer(std::vector<Item>& value) {
        transferAll<Item>(value);
    }

    template <class Item, class Order>
    void transfer(std::set<Item, Order>& value) {
        transferAll<Item>(value);
    }

    template <class Key, class Item, class Order>
    void transfer(std::map<Key, Item, Order>& value) {
        transferAll<std::pair<Key, Item>>(value);
    }

    template <class Item, class Container>
    void transferAll(Container& container) {
        std::size_t length = container.size();
        list(length, sizeof(Item));
        if (!loading) {
            for (std::size_t i = 0; const typename Container::value_type& item : std::as_const(container))
                transferItem(i++, const_cast<typename Container::value_type&>(item));
            return;
        }
        container.clear();
        for (std::size_t i = 0; i < length; ++i) {
            Item item{};
            transferItem(i, item);
            container.insert(container.end(), std::move(item));
        }
    }

    void transferItem(std::size_t index, auto& item) {
        enterItem(index);
        transfer(item);
        leave();
    }

    void startPair() {
        std::size_t length = 2;
        list(length, 0);
        expect(length == 2);
    }

    bool loading;
};

} // namespace scurry
