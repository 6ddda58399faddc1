#include "runtime/content/audio/audio_facts.hpp"

#include <fmt/format.h>
#include <sndfile.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <stdexcept>

namespace scurry {
namespace {

constexpr int lowestRate = 1000;
constexpr int highestRate = 384'000;
constexpr int mostChannels = 8;
constexpr sf_count_t mostFrames = sf_count_t{1} << 40;

// Lets libsndfile read from memory.
struct Cursor {
    static Cursor& of(void* self) { return *static_cast<Cursor*>(self); }
    static sf_count_t length(void* self) { return std::ssize(of(self).bytes); }
    static sf_count_t tell(void* self) { return of(self).position; }

    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        const sf_count_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(self) : length(self);
        return of(self).position = base + std::clamp(offset, -base, length(self) - base);
    }

    static sf_count_t read(void* into, sf_count_t count, void* self) {
        const auto copied = static_cast<sf_count_t>(of(self).bytes.copy(static_cast<char*>(into), count, tell(self)));
        of(self).position += copied;
        return copied;
    }

    std::string_view bytes;
    sf_count_t position = 0;
};

bool isOneOf(int value, std::initializer_list<int> choices) {
    return std::ranges::contains(choices, value);
}

std::string nameOf(int format) {
    SF_FORMAT_INFO info{.format = format};
    return sf_command(nullptr, SFC_GET_FORMAT_INFO, &info, sizeof info) == 0 ? info.name : "this format";
}

} // namespace

AudioFacts examineAudio(std::string_view bytes) {
    Cursor cursor{bytes};
    SF_VIRTUAL_IO access{Cursor::length, Cursor::seek, Cursor::read, nullptr, Cursor::tell};
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open_virtual(&access, SFM_READ, &info, &cursor),
                                                           sf_close);
    if (!file && sf_error(nullptr) == SF_ERR_UNRECOGNISED_FORMAT)
        throw std::runtime_error(bytes.empty() ? "it is empty" : "it does not hold WAV, OGG, FLAC or MP3 audio");
    if (!file)
        throw std::runtime_error(fmt::format("it is damaged ({})", sf_strerror(nullptr)));
    if (info.frames <= 0 || info.frames > mostFrames)
        throw std::runtime_error("it holds no sound, or has been cut short");
    if (info.samplerate < lowestRate || info.samplerate > highestRate || info.channels > mostChannels)
        throw std::runtime_error(fmt::format("it has {} channels at {} Hz; use up to {} channels at {} to {} Hz",
                                             info.channels, info.samplerate, mostChannels, lowestRate, highestRate));

    // libsndfile knows more formats than SDL_mixer does. It has a name for MP3's only since version 1.1.
    constexpr int mpeg = 0x23'0000;
    const int container = info.format & SF_FORMAT_TYPEMASK;
    const int encoding = info.format & SF_FORMAT_SUBMASK;
    const bool wave = isOneOf(container, {SF_FORMAT_WAV, SF_FORMAT_WAVEX});
    const bool adpcm = isOneOf(encoding, {SF_FORMAT_IMA_ADPCM, SF_FORMAT_MS_ADPCM});
    const bool plain = isOneOf(encoding, {SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16, SF_FORMAT_PCM_24, SF_FORMAT_PCM_32,
                                          SF_FORMAT_FLOAT, SF_FORMAT_ULAW, SF_FORMAT_ALAW});
    if (wave ? !adpcm && !plain : !isOneOf(container, {SF_FORMAT_OGG, SF_FORMAT_FLAC, mpeg}))
        throw std::runtime_error(
            fmt::format("{} is not supported; save it as 16-bit WAV or as OGG", nameOf(wave ? encoding : container)));

    return {(info.frames * 1'000'000 + info.samplerate - 1) / info.samplerate, !adpcm};
}

} // namespace scurry
