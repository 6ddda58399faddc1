// Archives that write and read the members of a JSON object. Only save_format.cpp sees this.
#pragma once

#include "lang/text/text.hpp"
#include "runtime/world/archive.hpp"

#include <nlohmann/json.hpp>

namespace scurry {

using Json = nlohmann::json;

class JsonWriter final : public Archive {
public:
    explicit JsonWriter(Json& object) : Archive(false), path{&object} {}

    // One `fields` serves both directions, so it is not const.
    template <class T>
    void write(const char* name, const T& member) {
        (*this)(name, const_cast<T&>(member));
    }

private:
    Json& here() const { return *path.back(); }

    void flag(bool& value) override { here() = value; }
    void number(std::int64_t& value) override { here() = value; }
    void number(std::uint64_t& value) override { here() = value; }
    void text(std::string& value) override { here() = fromLatin1(value); }
    void presence(bool&) override { here() = nullptr; }
    void list(std::size_t& length, std::size_t) override { here() = Json::array_t(length); }
    void record() override { here() = Json::object(); }

    bool enterMember(const char* name) override {
        path.push_back(&here()[name]);
        return true;
    }
    void enterItem(std::size_t index) override { path.push_back(&here()[index]); }
    void leave() override { path.pop_back(); }
    void expect(bool) const override {}

    std::vector<Json*> path;
};

class JsonReader final : public Archive {
public:
    explicit JsonReader(const Json& object) : Archive(true), path{{&object, "the save"}} {}

private:
    struct Step {
        const Json* json;
        const char* member;
    };

    const Json& here() const { return *path.back().json; }

    void take(bool fits, auto& value) const {
        expect(fits);
        here().get_to(value);
    }

    void flag(bool& value) override { take(here().is_boolean(), value); }
    void number(std::uint64_t& value) override { take(here().is_number_unsigned(), value); }
    void number(std::int64_t& value) override {
        take(here().is_number_integer(), value);
        expect(value >= 0 || !here().is_number_unsigned());
    }
    void text(std::string& value) override {
        take(here().is_string(), value);
        value = toLatin1(value);
    }
    void presence(bool& isPresent) override { isPresent = !here().is_null(); }
    void list(std::size_t& length, std::size_t itemBytes) override {
        length = here().size();
        expect(here().is_array() && length * itemBytes <= bytesLeft);
        bytesLeft -= length * itemBytes;
    }
    void record() override { expect(here().is_object()); }

    bool enterMember(const char* name) override {
        const auto found = here().find(name);
        if (found == here().end())
            return false;
        path.push_back({&*found, name});
        return true;
    }
    void enterItem(std::size_t index) override { path.push_back({&here()[index], path.back().member}); }
    void leave() override { path.pop_back(); }

    void expect(bool fits) const override {
        if (!fits)
            throw std::runtime_error(std::string("'") + path.back().member + "' holds a value that it cannot have");
    }

    std::vector<Step> path;
    std::size_t bytesLeft = std::size_t{1} << 30; // Two bytes of JSON can stand for a large struct.
};

} // namespace scurry
