#include "runtime/content/tiled/sources.hpp"

#include "runtime/content/graphics/png.hpp"
#include "runtime/content/tiled/tile_data.hpp"
#include "runtime/content/tiled/tileset_reader.hpp"
#include "runtime/world/graphics/strip_image.hpp"

#include <ranges>

#include <fmt/format.h>

namespace scurry::tiled {
namespace {

constexpr std::size_t largestFile = 64 << 20;

template <class Picture>
std::shared_ptr<const Picture> decode(const std::string& bytes, std::optional<Pixel> transparent) {
    if constexpr (std::is_same_v<Picture, StripImage>) {
        return std::make_shared<const StripImage>(decodePngToStrips(bytes, transparent));
    } else {
        Image image = decodePng(bytes);
        if (transparent)
            image.makeTransparent(*transparent);
        return std::make_shared<const Image>(std::move(image));
    }
}

// Makes the value the first time that it is asked for. If that throws, later calls throw Reported.
template <class Cache, class Make>
const auto& cached(Cache& cache, const typename Cache::key_type& key, Make make) {
    const auto [entry, isNew] = cache.try_emplace(key);
    if (isNew)
        entry->second = make();
    if (!entry->second)
        throw Reported();
    return entry->second;
}

template <class Value>
Value reportedUnless(std::optional<Value> value) {
    if (!value)
        throw Reported();
    return std::move(*value);
}

} // namespace

bool Sources::attempt(const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const Fault& fault) {
        loader.error(loader.placeOf(*fault.path, fault.line), fault.what());
        return false;
    } catch (const Reported&) {
        return false;
    }
}

std::string Sources::pathIn(const Element& element, std::string_view attribute) {
    return reportedUnless(loader.find(folderOf(*element.path), element.text(attribute), placeOf(element)));
}

Element Sources::parse(const std::string& path, std::string_view tag) {
    const std::string text = reportedUnless(loader.readText(path, largestFile));
    const auto name = std::make_shared<const std::string>(path);
    const std::size_t start = text.find_first_not_of(" \t\n");
    if (start == std::string::npos)
        throw Fault(name, 0, "this file is empty");
    if (text[start] != '<' && text[start] != '{')
        throw Fault(name, 0, fmt::format("this is not a Tiled {}: it is neither XML nor JSON", tag));
    Element root = text[start] == '<' ? parseXml(name, text) : parseJson(name, text);
    if (root.tag != tag)
        root.fail(fmt::format("this is not a Tiled {}", tag));
    return root;
}

template <class Picture>
Sources::Pending<Picture> Sources::startPicture(Pictures<Picture>& cache, const Element& element) {
    const std::optional<Pixel> transparent = element.colour("trans");
    spend(0, element);
    std::string bytes;
    std::shared_ptr<const Picture>* kept = nullptr;
    if (const Element* embedded = element.child("data")) {
        bytes = decodeBase64(*embedded);
    } else {
        const auto [entry, isNew] = cache.try_emplace({pathIn(element, "source"), transparent});
        kept = &entry->second;
        if (!isNew)
            return [kept] { return *kept ? *kept : throw Reported(); };
        bytes = reportedUnless(loader.readBytes(entry->first.first));
    }

    // Whichever thread asks first does the work.
    const auto decoding = std::async(std::launch::deferred, decode<Picture>, std::move(bytes), transparent).share();
    if constexpr (std::is_same_v<Picture, StripImage>)
        undecoded.push_back(decoding);
    return [this, &element, kept, decoding] {
        spend(0, element);
        std::shared_ptr<const Picture> decoded;
        try {
            decoded = decoding.get();
        } catch (const std::runtime_error& reason) {
            element.fail(fmt::format("cannot read the image '{}': {}", element.text("source"), reason.what()));
        }
        spend(std::int64_t{decoded->size().width} * decoded->size().height * sizeof(Pixel), element);
        return kept != nullptr ? *kept = decoded : decoded;
    };
}

std::shared_ptr<const Image> Sources::image(const Element& element) {
    return startPicture(images, element)();
}

Sources::Pending<StripImage> Sources::startLayerImage(const Element& element) {
    return startPicture(layerImages, element);
}

std::jthread Sources::helpToDecode() {
    auto pictures = std::exchange(undecoded, {});
    if (pictures.size() < 2)
        return {};
    return std::jthread([pictures = std::move(pictures)](const std::stop_token& stop) {
        for (const auto& picture : std::views::reverse(pictures))
            if (!stop.stop_requested())
                picture.wait();
    });
}

std::shared_ptr<const Tileset> Sources::tileset(const Element& element) {
    if (element.has("source"))
        return tilesetFile(pathIn(element, "source"));
    return publish(readTileset(*this, element), element, std::nullopt);
}

std::shared_ptr<const Tileset> Sources::tilesetFile(const std::string& path) {
    return cached(tilesets, path, [&] {
        const Element root = parse(path, "tileset");
        const auto id = tilesetIds.find(path);
        return publish(readTileset(*this, root), root,
                       id == tilesetIds.end() ? std::nullopt : std::optional(id->second));
    });
}

// A tileset that is not a declared file goes by the name in it. Of several with one name, scripts get the first.
std::shared_ptr<const Tileset> Sources::publish(Tileset tileset, const Element& element, std::optional<int> id) {
    tileset.id =
        id ? *id : loader.mention("tileset", tileset.name.empty() ? "unnamed" : tileset.name, placeOf(element));
    auto shared = std::make_shared<const Tileset>(std::move(tileset));
    auto& catalog = loader.assets.mapLibrary.tilesets;
    if (!catalog.find(shared->id))
        catalog.add(shared->id, shared->name, shared);
    return shared;
}

const Element& Sources::templateOf(const Element& object) {
    const std::string path = pathIn(object, "template");
    return *cached(templates, path, [&] {
        Element root = parse(path, "template");
        if (!root.child("object"))
            root.fail("the template has no object");
        return root;
    });
}

void Sources::spend(std::int64_t amount, const Element& on) {
    if (!loader.spend(amount, *on.path, on.line))
        throw Reported();
}

} // namespace scurry::tiled
