#include "runtime/world/walkers/walker_slices.hpp"

#include "runtime/world/slices/layers.hpp"
#include "runtime/world/slices/sprites.hpp"
#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/walkers/steps.hpp"
#include "runtime/world/walkers/walk_cycle.hpp"

#include <fmt/core.h>

namespace scurry {

namespace {

// How far outside the screen a member of the crowd is given slices, which is room for a large sprite.
constexpr int viewMargin = 128;

int layerFor(const World& world, Layer ownLayer) {
    return handleOf(world.map.settings.layering == Layering::Together ? Layer::Walkabouts : ownLayer);
}

int createSlices(World& world, int parent, int owner) {
    Slice& container = world.slices.create(parent, ContainerSlice{});
    container.locked = true;
    container.owner = owner;
    const int handle = container.handle;
    Slice& sprite = world.slices.create(handle, SpriteSlice{});
    sprite.locked = true;
    sprite.lookup = walkaboutSpriteLookup;
    sprite.align = sprite.anchor = {Edge::Centre, Edge::End};
    return handle;
}

// A walker may have no picture, and a saved game may name one that the game has since lost.
void dress(World& world, int container, Look look) {
    const Graphics& graphics = world.assets->graphics;
    Slice* sprite = spriteOfWalker(world, container);
    if (!sprite)
        return;
    if (graphics.findSheet(SpriteType::Walkabout, look.picture))
        setPicture(world, *sprite, SpriteType::Walkabout, look.picture,
                   graphics.spritePalettes.find(look.palette) ? look.palette : -1);
    else
        sprite->kind = SpriteSlice{.number = noPicture};
}

// On a wrapping map, a walker is shown in whichever of its repeats is nearest the middle of the screen.
Point shownPosition(const World& world, const Walker& walker) {
    if (!world.map.wraps())
        return walker.position;
    const Size screen = world.screen.size;
    const Size tile = world.map.tileSize;
    const Point middle =
        world.camera.position + Point{(screen.width - tile.width) / 2, (screen.height - tile.height) / 2};
    return middle + pixelsBetween(world.map, middle, walker.position);
}

// Returns the sprite, if there is one.
[[gnu::always_inline]] inline Slice* moveSlices(World& world, int handle, const Walker& walker) {
    Slice* sprite = spriteOfWalker(world, handle);
    if (sprite) {
        world.slices[handle].position = shownPosition(world, walker);
        sprite->position.y = world.map.settings.footOffset - walker.z;
    }
    return sprite;
}

void place(World& world, int handle, const Walker& walker, WalkCycle cycle) {
    if (Slice* sprite = moveSlices(world, handle, walker)) {
        world.slices[handle].size = world.map.tileSize;
        sprite->as<SpriteSlice>().frame = cycle.sheetFrameOf(walker);
    }
}

// The layers sort by y and keep the order of ties, so moving the heroes to the front, the leader last, decides those.
void placeHeroes(World& world, WalkCycle cycle) {
    const Party& party = world.party;
    const bool followersShow = world.session.preferences[Preference::Caterpillar];
    int rank = party.activeCount();
    for (int slot = static_cast<int>(party.slots.size()) - 1; slot >= 0; --slot) {
        const Hero* hero = party.inSlot(slot);
        if (!hero)
            continue;
        const bool active = slot < Party::ranks;
        if (active)
            place(world, hero->slice, party.walkers[--rank], cycle);
        if (Slice* slice = world.slices.find(hero->slice)) {
            const int layer = active ? layerFor(world, Layer::Heroes) : handleOf(Layer::Reserve);
            slice->visible = active && (rank == 0 || followersShow);
            if (slice->parent != layer || (slice->visible && slice->nextSibling != 0))
                world.slices.attach(*slice, world.slices[layer]);
        }
    }
}

void placeWalkers(World& world) {
    const WalkCycle cycle(world);
    for (const Npc& npc : world.npcs.instances())
        if (npc.slice != 0)
            place(world, npc.slice, npc, cycle);
    placeHeroes(world, cycle);
}

void arrangeLayers(World& world) {
    Slices& slices = world.slices;
    const Layering layering = world.map.settings.layering;
    const auto sortBy = [&](Layer layer, Autosort autosort) {
        slices[handleOf(layer)].autosort = autosort;
        slices.wake(slices[handleOf(layer)]);
    };
    const bool together = layering == Layering::Together;
    sortBy(Layer::Walkabouts, together ? Autosort::Y : Autosort::Off);
    sortBy(Layer::Heroes, together ? Autosort::Off : Autosort::Y);
    sortBy(Layer::Npcs, together ? Autosort::Off : Autosort::SortOrder);
    const Layer front = layering == Layering::NpcsOverHeroes ? Layer::Npcs : Layer::Heroes;
    slices.attach(slices[handleOf(front)], slices[handleOf(Layer::Walkabouts)]);
    for (const Npc& npc : world.npcs.instances())
        if (Slice* slice = slices.find(npc.slice))
            slices.attach(*slice, slices[layerFor(world, Layer::Npcs)]);
    world.travel.layering = layering;
}

void showNpc(World& world, Npc& npc) {
    npc.slice = createSlices(world, layerFor(world, Layer::Npcs), npc.reference());
    world.slices[npc.slice].sortOrder = npc.slot;
    redressNpc(world, npc);
    place(world, npc.slice, npc, WalkCycle(world));
}

bool isInCrowd(const Npc& npc) {
    return npc.slot >= Npcs::classicSlots && !npc.keepsSlice;
}

void showCrowdInView(World& world) {
    const Point margin{viewMargin, viewMargin};
    const Rect view = Rect::at(world.camera.position - margin,
                               {world.screen.size.width + 2 * viewMargin, world.screen.size.height + 2 * viewMargin});
    for (Npc& npc : world.npcs.instances()) {
        if (!isInCrowd(npc) || !npc.enabled)
            continue;
        const bool inView = view.contains(shownPosition(world, npc) - Point{0, npc.z});
        if (inView && npc.slice == 0)
            showNpc(world, npc);
        else if (!inView && npc.slice != 0)
            world.slices.free(std::exchange(npc.slice, 0));
    }
}

} // namespace

void checkWalkaboutLook(const World& world, Look look) {
    const Graphics& graphics = world.assets->graphics;
    if (look.picture != noPicture && !graphics.findSheet(SpriteType::Walkabout, look.picture))
        throw RuleError(fmt::format("there is no walkabout sprite {}", look.picture));
    if (look.palette != -1)
        graphics.spritePalettes.at(look.palette);
}

void showHeroes(World& world) {
    for (std::optional<Hero>& hero : world.party.slots) {
        if (!hero)
            continue;
        if (hero->slice == 0)
            hero->slice = createSlices(world, handleOf(Layer::Reserve), heroSliceOwner);
        dress(world, hero->slice, hero->look(HeroPicture::Walkabout));
    }
    placeHeroes(world, WalkCycle(world));
}

void showOrHideNpc(World& world, Npc& npc) {
    if (!npc.enabled)
        world.slices.free(std::exchange(npc.slice, 0));
    else if (npc.slice == 0 && !isInCrowd(npc))
        showNpc(world, npc);
}

void redressNpc(World& world, const Npc& npc) {
    dress(world, npc.slice, {npc.kind.picture, npc.kind.palette});
}

void placeNpcSlice(World& world, const Npc& npc) {
    moveSlices(world, npc.slice, npc);
}

int lastingSliceOf(World& world, Npc& npc) {
    npc.keepsSlice = true;
    showOrHideNpc(world, npc);
    return npc.slice;
}

Slice* spriteOfWalker(World& world, int container) {
    const Slice* parent = world.slices.find(container);
    for (int handle = parent ? parent->firstChild : 0; handle != 0; handle = world.slices[handle].nextSibling)
        if (Slice& child = world.slices[handle]; child.locked && child.is<SpriteSlice>())
            return &child;
    return nullptr;
}

void setLayering(World& world, Layering layering) {
    world.map.settings.layering = layering;
    updateWalkerSlices(world);
}

void updateWalkerSlices(World& world) {
    if (world.travel.layering != world.map.settings.layering)
        arrangeLayers(world);
    placeWalkers(world);
}

void fitWalkersToView(World& world) {
    if (world.npcs.slotCount() > Npcs::classicSlots)
        showCrowdInView(world);
    if (world.map.wraps())
        placeWalkers(world);
}

} // namespace scurry
