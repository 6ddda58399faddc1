#include "runtime/content/rpg/reload_format.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace scurry::rpg {
namespace {

constexpr int deepest = 200;
constexpr int mostNodes = 4'000'000;

class ReloadReader {
public:
    explicit ReloadReader(Lump lump) : lump(lump) {}

    ReloadNode read() {
        if (take(5) != "RELD\1")
            lump.fail("it is not in the RELOAD format");
        const std::int64_t root = integer(4);
        seek(integer(4));
        for (int left = count(); left > 0; --left)
            names.push_back(take(count()));
        seek(root);
        return node(0);
    }

private:
    void seek(std::int64_t offset) {
        if (offset < 0)
            lump.fail("it has a negative offset");
        lump.need(offset);
        position = offset;
    }

    std::string_view take(int length) {
        seek(position + length);
        return lump.bytes.substr(position - length, length);
    }

    std::int64_t integer(int width) {
        const std::string_view bytes = take(width);
        std::uint64_t value = (bytes.back() & 0x80) != 0 ? ~std::uint64_t{0} : 0;
        for (int i = width - 1; i >= 0; --i)
            value = value << 8 | static_cast<unsigned char>(bytes[i]);
        return static_cast<std::int64_t>(value);
    }

    // Six bits and a sign, then seven bits for as long as the top bit says that more follow.
    int count() {
        std::int64_t byte = integer(1);
        const bool negative = (byte & 64) != 0;
        std::int64_t value = byte & 63;
        for (int shift = 6; byte < 0 && shift < 32; shift += 7) {
            byte = integer(1);
            value |= (byte & 127) << shift;
        }
        if (negative || byte < 0 || value > std::numeric_limits<int>::max())
            lump.fail("it has an impossible length");
        return static_cast<int>(value);
    }

    ReloadNode node(int depth) {
        if (depth > deepest || ++nodes > mostNodes)
            lump.fail("it is too large or too deeply nested");
        take(4); // Its size, which is only for skipping it.
        const int name = count();
        const std::int64_t type = integer(1);
        if (name >= std::ssize(names) || type < 0 || type > 6)
            lump.fail("it has a node of an unknown kind");

        ReloadNode result{names[name]};
        double number = 0;
        if (type == 6)
            result.text = take(count());
        else if (type == 5)
            number = std::bit_cast<double>(integer(8));
        else if (type > 0)
            number = static_cast<double>(integer(1 << (type - 1)));
        using Limits = std::numeric_limits<int>;
        result.number = std::isnan(number) ? 0 : std::clamp<double>(number, Limits::min(), Limits::max());
        for (int left = count(); left > 0; --left)
            result.children.push_back(node(depth + 1));
        return result;
    }

    Lump lump;
    std::int64_t position = 0;
    std::vector<std::string_view> names{""};
    int nodes = 0;
};

} // namespace

const ReloadNode& ReloadNode::operator[](std::string_view childName) const {
    static const ReloadNode nothing;
    const auto found = std::ranges::find(children, childName, &ReloadNode::name);
    return found == children.end() ? nothing : *found;
}

std::vector<std::reference_wrapper<const ReloadNode>> ReloadNode::all(std::string_view childName) const {
    std::vector<std::reference_wrapper<const ReloadNode>> found;
    for (const ReloadNode& child : children)
        if (child.name == childName)
            found.emplace_back(child);
    return found;
}

ReloadNode parseReload(Lump lump) {
    return lump ? ReloadReader(lump).read() : ReloadNode{};
}

} // namespace scurry::rpg
