// The words, numbers and quoted texts that a line of a recording is made of.
#pragma once

#include "lang/text/scanning.hpp"

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

namespace scurry {

// Any bytes as one word of UTF-8, in which each stands for its Latin-1 character.
std::string quotedBytes(std::string_view bytes);

// A fault in the word that was taken last.
class BadWord : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Words {
public:
    explicit Words(std::string_view line) : line(line) {}

    // Empty at the end of the line, or of the part before a comment.
    std::string_view next();
    std::string_view peek() const { return Words(*this).next(); }

    // These throw BadWord if the line does not go on like that.
    std::int64_t number(std::string_view meaning, std::int64_t lowest, std::int64_t highest);
    std::string quoted();
    void finish();

    // Throws BadWord, saying that this should have come in place of the last word.
    [[noreturn]] void expected(std::string_view what) const;

    std::string_view before() const { return line.substr(0, start); }
    std::string_view last() const { return line.substr(start, end - start); }

private:
    std::string_view line;
    std::size_t start = 0;
    std::size_t end = 0;
};

} // namespace scurry
