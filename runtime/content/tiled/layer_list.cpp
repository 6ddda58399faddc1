#include "runtime/content/tiled/layer_list.hpp"

#include "runtime/content/tiled/properties.hpp"

#include <fmt/format.h>

namespace scurry::tiled {
namespace {

constexpr std::size_t mostLayers = 1000;
constexpr double largestParallax = 1000;

Pixel multiplied(Pixel a, Pixel b) {
    const auto channel = [&](auto of) { return (of(a) * of(b) + 127) / 255; };
    return makePixel(channel(redOf), channel(greenOf), channel(blueOf), channel(alphaOf));
}

Blend blendOf(Sources& sources, const Element& element, Blend inherited) {
    const std::string mode = element.text("mode", "normal");
    if (mode == "add" || mode == "multiply")
        return mode == "add" ? Blend::Add : Blend::Multiply;
    if (mode != "normal")
        sources.loader.warning(sources.placeOf(element),
                               fmt::format("the blend mode '{:.40}' is ignored: use normal, add or multiply", mode));
    return inherited;
}

ListedLayer listed(Sources& sources, const Element& element, const ListedLayer& group) {
    const MapLayer& outer = group.layer;
    const auto offset = [&](int inherited, std::string_view name) {
        const auto sum = static_cast<int>(inherited + std::lround(element.distance(name)));
        return std::clamp(sum, -MapObject::farthest, MapObject::farthest);
    };
    const auto parallax = [&](double inherited, std::string_view name) {
        const double product = inherited * element.number(name, 1, -largestParallax, largestParallax);
        return std::clamp(product, -largestParallax, largestParallax);
    };
    ListedLayer own{&element,
                    {.name = keyOf(element.text("name")),
                     .visible = outer.visible && element.flag("visible", true),
                     .opacity = outer.opacity * element.number("opacity", 1, 0, 1),
                     .tint = multiplied(outer.tint, element.colour("tintcolor").value_or(opaqueWhite)),
                     .blend = blendOf(sources, element, outer.blend),
                     .offset = {offset(outer.offset.x, "offsetx"), offset(outer.offset.y, "offsety")},
                     .parallaxX = parallax(outer.parallaxX, "parallaxx"),
                     .parallaxY = parallax(outer.parallaxY, "parallaxy")},
                    propertiesOf(element),
                    element.className()};
    sources.spend(bytesOf(group.properties), element);
    inherit(own.properties, group.properties, element.line);
    return own;
}

void addLayers(Sources& sources, const Element& parent, const ListedLayer& group, std::vector<ListedLayer>& all) {
    for (const Element& child : parent.children) {
        if (child.tag == "group")
            addLayers(sources, child, listed(sources, child, group), all);
        else if (child.tag == "layer" || child.tag == "imagelayer" || child.tag == "objectgroup")
            all.push_back(listed(sources, child, group));
        if (all.size() > mostLayers)
            child.fail(fmt::format("the map has more than {} layers", mostLayers));
    }
}

} // namespace

std::vector<ListedLayer> listLayers(Sources& sources, const Element& map) {
    std::vector<ListedLayer> all;
    addLayers(sources, map, {}, all);
    return all;
}

} // namespace scurry::tiled
