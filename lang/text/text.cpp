#include "lang/text/text.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

namespace scurry {
namespace {

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

icu::UnicodeString fromUtf8(std::string_view text) {
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<int32_t>(text.size())});
}

std::string toUtf8(const icu::UnicodeString& text) {
    std::string utf8;
    return text.toUTF8String(utf8);
}

icu::UnicodeString composed(const icu::UnicodeString& text) {
    UErrorCode status = U_ZERO_ERROR;
    return icu::Normalizer2::getNFCInstance(status)->normalize(text, status);
}

// The number of insertions, deletions, replacements and swaps of neighbours that turn one word into the other.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> older(to.size() + 1), previous(to.size() + 1), row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (from[i - 1] != to[j - 1] ? 1 : 0)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::string decodeText(std::string_view bytes) {
    const auto size = static_cast<int32_t>(bytes.size());
    UErrorCode status = U_ZERO_ERROR;
    int32_t mark = 0;
    const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
    if (encoding == nullptr) {
        u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), size, &status);
        encoding = status == U_INVALID_CHAR_FOUND ? "windows-1252" : "UTF-8";
    }
    std::string text = mark == 0 && status != U_INVALID_CHAR_FOUND
                           ? std::string(bytes)
                           : toUtf8(icu::UnicodeString(bytes.data() + mark, size - mark, encoding));

    auto kept = text.begin();
    char previous = 0;
    for (const char c : text) {
        if (c != '\n' || previous != '\r')
            *kept++ = c == '\r' ? '\n' : c;
        previous = c;
    }
    text.erase(kept, text.end());
    return text;
}

std::string lowerAscii(std::string text) {
    for (char& c : text)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return text;
}

std::string foldCase(std::string_view utf8) {
    if (isAscii(utf8))
        return lowerAscii(std::string(utf8));
    return toUtf8(composed(fromUtf8(utf8).toLower(icu::Locale::getRoot())));
}

std::string nameKey(std::string_view spelling) {
    if (!isAscii(spelling))
        return foldCase(toUtf8(
            fromUtf8(spelling).findAndReplace(u"\u00a0", u"").findAndReplace(u" ", u"").findAndReplace(u"\t", u"")));
    std::string key(spelling);
    std::erase_if(key, [](char c) { return c == ' ' || c == '\t'; });
    return lowerAscii(std::move(key));
}

std::string toLatin1(std::string_view utf8) {
    if (isAscii(utf8))
        return std::string(utf8);
    const icu::UnicodeString text = composed(fromUtf8(utf8));
    std::string latin1;
    for (int32_t i = 0; i < text.length(); i = text.moveIndex32(i, 1))
        latin1 += text.char32At(i) < 256 ? static_cast<char>(text.char32At(i)) : '?';
    return latin1;
}

std::string fromLatin1(std::string_view latin1) {
    if (isAscii(latin1))
        return std::string(latin1);
    return toUtf8(icu::UnicodeString(latin1.data(), static_cast<int32_t>(latin1.size()), "ISO-8859-1"));
}

std::optional<std::string_view> closestName(std::string_view word, std::span<const std::string_view> candidates) {
    constexpr std::size_t longestWord = 100;
    const std::string key = nameKey(word);
    std::optional<std::string_view> closest;
    std::size_t toBeat = key.size() > longestWord ? 0 : std::min<std::size_t>(key.size() / 3, 3) + 1;
    for (const std::string_view candidate : candidates) {
        const std::string other = nameKey(candidate);
        if (other.size() >= key.size() + toBeat || key.size() >= other.size() + toBeat)
            continue;
        if (const std::size_t distance = editDistance(key, other); distance < toBeat) {
            toBeat = distance;
            closest = candidate;
        }
    }
    return closest;
}

} // namespace scurry
