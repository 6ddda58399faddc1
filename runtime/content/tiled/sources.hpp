// The files that maps refer to. Each is read once, however many maps use it.
#pragma once

#include "runtime/content/loader.hpp"
#include "runtime/content/tiled/element.hpp"

#include <functional>
#include <future>
#include <thread>

namespace scurry::tiled {

// Ends the reading of something whose fault is already among the diagnostics.
struct Reported {};

class Sources {
public:
    explicit Sources(Loader& loader) : loader(loader) {}

    // Runs `read` and reports the Fault that it may throw, so that one run finds several.
    bool attempt(const std::function<void()>& read);

    Place placeOf(const Element& element) const { return loader.placeOf(*element.path, element.line); }

    // The path of the file that an attribute names, relative to the element's own file.
    std::string pathIn(const Element& element, std::string_view attribute);

    // A file in either format, whose root must have that tag.
    Element parse(const std::string& path, std::string_view tag);

    // The picture of an <image> element.
    std::shared_ptr<const Image> image(const Element& element);

    // Gives the picture when it is called, which must be once and in order.
    template <class Picture>
    using Pending = std::function<std::shared_ptr<const Picture>()>;
    Pending<StripImage> startLayerImage(const Element& element);

    // Decodes those that have been started, from the last, for as long as the result is kept. It goes no faster than
    // the caller, who counts them against the game's limit from the first.
    [[nodiscard]] std::jthread helpToDecode();

    // A map's or a template's <tileset> element may hold the tileset or name its file.
    std::shared_ptr<const Tileset> tileset(const Element& element);
    std::shared_ptr<const Tileset> tilesetFile(const std::string& path);

    // The <template> that an object names.
    const Element& templateOf(const Element& object);

    // Loader::spend, which here throws Reported past the limit.
    void spend(std::int64_t amount, const Element& on);

    Loader& loader;
    std::map<std::string, int> tilesetIds; // By path, for the files that are declared as assets.

private:
    template <class Picture>
    using Pictures = std::map<std::pair<std::string, std::optional<Pixel>>, std::shared_ptr<const Picture>>;

    template <class Picture>
    Pending<Picture> startPicture(Pictures<Picture>& cache, const Element& element);

    std::shared_ptr<const Tileset> publish(Tileset tileset, const Element& element, std::optional<int> id);

    std::vector<std::shared_future<std::shared_ptr<const StripImage>>> undecoded;

    // Null or absent values stand for broken files.
    Pictures<Image> images;
    Pictures<StripImage> layerImages;
    std::map<std::string, std::shared_ptr<const Tileset>> tilesets;
    std::map<std::string, std::optional<Element>> templates;
};

} // namespace scurry::tiled
