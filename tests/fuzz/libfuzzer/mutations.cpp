#include "tests/fuzz/libfuzzer/mutations.hpp"

#include "runtime/content/rpg/lumps.hpp"

#include <random>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace scurry::fuzz {
namespace {

constexpr auto none = std::string::npos;

// clang-format off
constexpr std::string_view edgeNumbers[] = {
    "0", "1", "2", "3", "7", "-1", "-2", "255", "256", "1000", "32767", "-32768", "65536", "1000000", "1073741824",
    "2147483647", "2147483640", "-2147483647", "-2147483648", "4294967295", "9223372036854775807", "0.001", "1e30", "nan"};
// clang-format on
constexpr std::int16_t edgeWords[] = {0, 1, 2, 3, 5, 16, 100, 255, 256, 1000, 16384, 32767, -1, -2, -100, -32768};

// Each changes its argument a little.
class Mutations {
public:
    explicit Mutations(unsigned seed) : dice(seed) {}

    static void bytes(std::string& input) {
        const std::size_t size = input.size();
        input.resize(size + 256);
        input.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(input.data()), size, input.size()));
    }

    void text(std::string& input) {
        const std::size_t at = below(input.size() + 1);
        switch (below(10)) {
        case 0:
        case 1:
        case 2:
        case 3: return number(input, at);
        case 4: return line(input, at);
        case 5: return brackets(input, at);
        case 6: return quoted(input, at);
        default: return bytes(input);
        }
    }

    void pathAndFile(std::string& input) {
        if (input.starts_with("PK"))
            return bytes(input);
        const std::size_t start = input.find('\n') + 1;
        std::string file = input.substr(start);
        file.find('\0') == none ? text(file) : bytes(file);
        input.replace(start, none, file);
    }

    // Changes one lump, and gives a small one as much chance as a large one.
    void lumps(std::string& input) {
        const std::vector<std::string_view> all = lumpsIn(input);
        if (all.empty() || below(50) == 0)
            return bytes(input);
        const std::string_view chosen = all[below(all.size())];
        const std::size_t start = chosen.data() - input.data();
        std::string lump(chosen);
        if (lump.starts_with(std::string_view("hs\0", 3)))
            lumps(lump);
        else if (lump.size() < 2 || below(3) == 0)
            bytes(lump);
        else
            word(lump);
        input.replace(start, chosen.size(), lump);
        for (std::size_t i = 0; const int shift : {16, 24, 0, 8})
            input[start - 4 + i++] = static_cast<char>(lump.size() >> shift);
    }

private:
    std::size_t below(std::size_t count) { return dice() % count; }

    static std::vector<std::string_view> lumpsIn(std::string_view container) {
        std::vector<std::string_view> all;
        try {
            const rpg::Lumps split(rpg::Lump{"", container});
            for (const rpg::Lump& lump : split.all())
                all.push_back(lump.bytes);
        } catch (const std::runtime_error&) {
            return {};
        }
        return all;
    }

    // The records of a game are made of 16-bit words.
    void word(std::string& lump) {
        const std::size_t at = below(lump.size() - 1);
        const int value = edgeWords[below(std::size(edgeWords))];
        lump[at] = static_cast<char>(value);
        lump[at + 1] = static_cast<char>(value >> 8);
    }

    void number(std::string& input, std::size_t at) {
        const std::size_t digit = input.find_first_of("0123456789", at);
        if (digit == none)
            return bytes(input);
        const std::size_t start = input.find_last_not_of("-0123456789", digit) + 1;
        const std::size_t end = input.find_first_not_of(".0123456789", digit);
        input.replace(start, end - start, edgeNumbers[below(std::size(edgeNumbers))]);
    }

    // Deletes a line, or copies it to before another.
    void line(std::string& input, std::size_t at) {
        const std::size_t start = input.rfind('\n', at) + 1;
        const std::string found = input.substr(start, input.find('\n', start) - start) + '\n';
        if (below(2) == 0)
            input.erase(start, found.size());
        else
            input.insert(input.rfind('\n', below(input.size() + 1)) + 1, found);
    }

    // Empties, repeats or deletes what is in a pair of brackets.
    void brackets(std::string& input, std::size_t at) {
        const std::size_t start = input.find_first_of("([{", at);
        std::size_t end = start;
        for (int depth = 1; depth > 0 && (end = input.find_first_of("([{}])", end + 1)) != none;)
            depth += std::string_view("([{").find(input[end]) == none ? -1 : 1;
        if (start == none || end == none)
            return bytes(input);
        switch (below(3)) {
        case 0: input.erase(start + 1, end - start - 1); break;
        case 1: input.insert(start, input.substr(start, end + 1 - start) + ','); break;
        default: input.erase(start, end + (input[end + 1] == ',' ? 2 : 1) - start);
        }
    }

    // Changes the bytes between two quotation marks only.
    static void quoted(std::string& input, std::size_t at) {
        const std::size_t start = input.find('"', at) + 1;
        std::string words = input.substr(start, input.find('"', start) - start);
        const std::size_t size = words.size();
        bytes(words);
        input.replace(start, size, words);
    }

    std::mt19937 dice;
};

} // namespace

std::string mutate(std::string input, Target::Format format, unsigned seed) {
    Mutations mutations(seed);
    switch (format) {
    case Target::Format::Bytes: Mutations::bytes(input); break;
    case Target::Format::Text: mutations.text(input); break;
    case Target::Format::PathAndFile: mutations.pathAndFile(input); break;
    case Target::Format::Lumps: mutations.lumps(input); break;
    }
    return input;
}

} // namespace scurry::fuzz
