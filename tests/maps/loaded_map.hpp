// One map, read as `--map` reads it, in a world of its own.
#pragma once

#include "runtime/content/tiled/maps.hpp"
#include "runtime/render/tile_layer.hpp"
#include "runtime/world/slices/layers.hpp"
#include "runtime/world/world.hpp"

inline const std::filesystem::path mapFiles = SCURRY_SOURCE_DIR "/tests/maps/files";

struct LoadedMap {
    LoadedMap(const scurry::Files& files, const std::string& path) {
        const auto assets = std::make_shared<scurry::Assets>();
        scurry::Loader loader(files, *assets, false);
        const std::optional<int> id = loadMapFile(loader, path);
        loader.finish();
        for (const scurry::Diagnostic& diagnostic : loader.diagnostics)
            messages += formatDiagnostic(diagnostic);
        world.assets = assets;
        resetSlices(world);
        if (id)
            enterMap(world, *id);
    }

    const scurry::MapData& data() const { return *world.map.data; }

    // The tile and image layers on black, without parallax, as tmxrasterizer draws them.
    scurry::Canvas picture(scurry::Size size, scurry::Point origin = {}) {
        world.screen.size = {};
        world.camera.position = data().parallaxOrigin;
        scurry::Canvas canvas(size);
        for (int i = 0; i < std::ssize(data().layers); ++i)
            if (data().layers[i].visible && !data().layers[i].background)
                drawMapLayer(canvas, world, i, origin);
        return canvas;
    }

    scurry::World world;
    std::string messages;
};
