// An archive that writes a JSON object on one line. It makes the text as it goes, because building a tree of values
// first takes several times as long. Only save_format.cpp sees this.
#pragma once

#include "lang/text/text.hpp"
#include "runtime/world/archive.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace scurry {

class JsonWriter final : public Archive {
public:
    // `checkSize` is told the length so far before each value, and may throw to stop.
    explicit JsonWriter(void (*checkSize)(std::size_t)) : Archive(false), checkSize(checkSize) { json.push_back('{'); }

    // One `fields` serves both directions, so it is not const.
    template <class T>
    void write(const char* name, const T& member) {
        (*this)(name, const_cast<T&>(member));
    }

    // The object lasts as long as the writer.
    std::string_view finish() {
        json.push_back('}');
        return {json.data(), json.size()};
    }

private:
    void flag(bool& value) override { put(value ? "true" : "false"); }
    void number(std::int64_t& value) override { put(fmt::format_int(value)); }
    void number(std::uint64_t& value) override { put(fmt::format_int(value)); }
    void text(std::string& value) override { quote(fromLatin1(value)); }
    void presence(bool& isPresent) override { put(isPresent ? "" : "null"); }
    void list(std::size_t&, std::size_t) override { open('[', ']'); }
    void record() override { open('{', '}'); }

    bool enterMember(const char* name) override {
        startValue();
        quote(name);
        json.push_back(':');
        return true;
    }
    void enterItem(std::size_t) override { startValue(); }
    void leave() override {
        if (closers.back() != noCloser)
            json.push_back(closers.back());
        closers.pop_back();
    }
    void expect(bool) const override {}

    void put(std::string_view text) { json.append(text); }
    void put(const fmt::format_int& digits) { put({digits.data(), digits.size()}); }

    void quote(std::string_view utf8) {
        if (std::ranges::any_of(utf8, [](unsigned char c) { return c < ' ' || c > '~' || c == '"' || c == '\\'; }))
            return put(nlohmann::json(utf8).dump());
        json.push_back('"');
        put(utf8);
        json.push_back('"');
    }

    void startValue() {
        checkSize(json.size());
        if (const char last = json[json.size() - 1]; last != '[' && last != '{')
            json.push_back(',');
        closers.push_back(noCloser);
    }

    void open(char opener, char closer) {
        json.push_back(opener);
        closers.back() = closer;
    }

    static constexpr char noCloser = 0;

    void (*checkSize)(std::size_t);
    fmt::memory_buffer json;
    std::string closers; // What ends each value that has been started.
};

} // namespace scurry
