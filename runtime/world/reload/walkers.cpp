// Heroes and NPCs, also those that are remembered on other maps.
#include "runtime/world/reload/parts.hpp"
#include "runtime/world/walkers/movement.hpp"
#include "runtime/world/walkers/npc_definitions.hpp"
#include "runtime/world/walkers/steps.hpp"
#include "runtime/world/walkers/walker_slices.hpp"

#include <set>

namespace scurry {
namespace {

// The same place among the tiles, if they are now of another size.
Point rescaled(Point pixel, Size from, Size to) {
    return {static_cast<int>(std::int64_t{pixel.x} * to.width / from.width),
            static_cast<int>(std::int64_t{pixel.y} * to.height / from.height)};
}

void rescale(Walker& walker, Size from, Size to) {
    const Point end = rescaled(walker.position + walker.remaining, from, to);
    walker.position = rescaled(walker.position, from, to);
    walker.remaining = end - walker.position;
}

void putAt(Walker& walker, Point position) {
    walker.position = position;
    walker.remaining = {};
    walker.route = {};
}

// Scripts may hold a walker beyond the edge, so only a change of size brings one back.
void keepOnMap(const World& world, const MapData& before, Walker& walker) {
    if (const Point kept = keptOnMap(world.map, walker.position);
        kept != walker.position && before.size != world.map.size())
        putAt(walker, kept);
}

// What the author has done to the NPCs of one map.
class NpcEdit {
public:
    NpcEdit(const Assets& earlier, const Assets& later, int map)
        : earlier(earlier), later(later), before(walkersOfMap(earlier, map)), after(walkersOfMap(later, map)),
          formerTiles(earlier.maps.at(map).tileSize), tiles(later.maps.at(map).tileSize),
          placements(before.npcs, after.npcs) {
        // Naming an object changes its handle, but not its id.
        const auto idIn = [](const MapData& data) {
            return [&data](const NpcPlacement& placement) {
                const MapObject* object = data.findObject(placement.object);
                return object && object->id != 0 ? std::optional(object->id) : std::nullopt;
            };
        };
        placements.by(idIn(earlier.maps.at(map)), idIn(later.maps.at(map)));
        placements.by([](const NpcPlacement& placement) { return std::optional(placement.object); });
    }

    // An NPC that was destroyed comes back if the author has moved it or made it another.
    std::vector<Npc> merged(const std::vector<Npc>& live) const {
        std::map<int, int> placementsByObject;
        for (int index = 0; index < std::ssize(before.npcs); ++index)
            placementsByObject.emplace(before.npcs[index].object, index);

        std::vector<Npc> result;
        std::vector<bool> present(after.npcs.size());
        std::set<int> slots;
        for (Npc npc : live) {
            slots.insert(npc.slot);
            rescale(npc, formerTiles, tiles);
            if (const auto placed = placementsByObject.find(npc.object); placed != placementsByObject.end()) {
                const int index = placements.afterOf(placed->second);
                if (index < 0)
                    continue;
                present[index] = true;
                takeEdits(npc, index);
            }
            result.push_back(std::move(npc));
        }

        // Scripts may still hold references to NPCs that are gone, which must not come to mean others.
        int slot = static_cast<int>(before.npcs.size());
        for (int index = 0; index < std::ssize(after.npcs); ++index) {
            Npc npc = placedNpc(after.npcs[index], 0);
            if (present[index] || (placements.beforeOf(index) >= 0 && !takeEdits(npc, index)))
                continue;
            while (slots.contains(slot))
                ++slot;
            npc.slot = slot++;
            result.push_back(std::move(npc));
        }
        if (slot > Npcs::maxSlots)
            throw RuleError("there is no room on the map for the new NPCs");
        return result;
    }

    // Drops what `alter npc` did to a stat that the author has changed since.
    void merge(NpcAlterations& alterations, NpcPool pool) const {
        const auto dropEdited = [&](int id, const NpcKind* was, const NpcKind* now) {
            if (const auto altered = alterations.find(id); altered != alterations.end() && was && now)
                std::erase_if(altered->second,
                              [&](const auto& stat) { return statOf(*was, stat.first) != statOf(*now, stat.first); });
        };
        for (const auto& [id, stats] : alterations)
            dropEdited(id, findUnaltered(earlier, before, id, pool), findUnaltered(later, after, id, pool));
        for (int index = 0; index < std::ssize(after.npcs); ++index)
            if (const int former = placements.beforeOf(index); former >= 0 && after.npcs[index].pool == pool)
                dropEdited(after.npcs[index].id, &before.objectKinds.at(before.npcs[former].object),
                           &after.objectKinds.at(after.npcs[index].object));
    }

private:
    // Gives whether the author has changed the placement.
    bool takeEdits(Npc& npc, int index) const {
        const NpcPlacement& was = before.npcs[placements.beforeOf(index)];
        const NpcPlacement& now = after.npcs[index];
        const bool moved = rescaled(was.position, formerTiles, tiles) != now.position;
        const bool recast = was.id != now.id || was.pool != now.pool;
        if (moved)
            putAt(npc, now.position);
        if (recast) {
            npc.id = now.id;
            npc.pool = now.pool;
            npc.overridden = true;
        }
        npc.object = now.object;
        return takeEdit(npc.facing, was.facing, now.facing) || moved || recast;
    }

    const Assets& earlier;
    const Assets& later;
    const MapWalkers& before;
    const MapWalkers& after;
    Size formerTiles;
    Size tiles;
    Pairing<NpcPlacement> placements;
};

// A script may have given the sprite another picture, which stays unless the author has too.
bool needsDressing(World& world, int container, Look was, Look now) {
    Slice* sprite = spriteOfWalker(world, container);
    return was != now || (sprite && !sprite->as<SpriteSlice>().sheet);
}

void carryOverNpcs(World& world, const Assets& before) {
    Npcs& npcs = world.npcs;
    const NpcEdit edit(before, *world.assets, world.map.id);
    edit.merge(npcs.alterations, NpcPool::Local);
    edit.merge(npcs.globalAlterations, NpcPool::Global);
    std::vector<Npc> merged = edit.merged(npcs.instances());

    std::set<int> staying;
    for (const Npc& npc : merged)
        staying.insert(npc.slot);
    for (int slot = 0; slot < npcs.slotCount(); ++slot)
        if (Npc* npc = npcs.inSlot(slot); npc && !staying.contains(slot))
            destroyNpc(world, *npc);

    const MapData& formerMap = before.maps.at(world.map.id);
    for (Npc& next : merged) {
        Npc* live = npcs.inSlot(next.slot);
        Npc& npc = live ? * live = std::move(next) : npcs.add(std::move(next));
        const Look look{npc.kind.picture, npc.kind.palette};
        keepOnMap(world, formerMap, npc);
        deriveKind(world, npc);
        refreshNpc(world, npc);
        showOrHideNpc(world, npc);
        if (needsDressing(world, npc.slice, look, {npc.kind.picture, npc.kind.palette}))
            redressNpc(world, npc);
    }
    npcs.occupancyIsStale = true;
}

// A custom slot does not say which map its NPCs came from, so it stays as it is.
void carryOverStoredNpcs(World& world, const Assets& before) {
    std::erase_if(world.npcs.stored,
                  [&](const auto& entry) { return entry.first >= 0 && !world.assets->maps.find(entry.first); });
    for (auto& [map, stored] : world.npcs.stored) {
        if (!before.maps.find(map))
            continue;
        const NpcEdit edit(before, *world.assets, map);
        if (stored.instances)
            stored.instances = edit.merged(*stored.instances);
        if (stored.alterations)
            edit.merge(*stored.alterations, NpcPool::Local);
    }
}

// A hero who is gone from the files gives way to the one who now starts in the same place, as after a renaming.
int successorOf(int id, const Assets& before, const Assets& after) {
    const std::vector<int> was = startingParty(before);
    const std::vector<int> now = startingParty(after);
    const auto place = std::ranges::find(was, id) - was.begin();
    const bool isReplaced = place < std::min(std::ssize(was), std::ssize(now)) && !before.heroes.find(now[place]);
    return isReplaced && !std::ranges::contains(now, id) ? now[place] : id;
}

void carryOverParty(World& world, const Assets& before) {
    const Assets& after = *world.assets;
    Party& party = world.party;
    const MapData& formerMap = before.maps.at(world.map.id);
    for (HeroWalker& hero : party.walkers) {
        takeEdit(hero.speed, before.settings.heroSpeed, after.settings.heroSpeed);
        rescale(hero, formerMap.tileSize, world.map.tileSize);
        keepOnMap(world, formerMap, hero);
    }
    if (formerMap.size != world.map.size() || formerMap.tileSize != world.map.tileSize)
        party.trail.clear();

    bool redress = false;
    for (std::optional<Hero>& hero : party.slots) {
        if (!hero)
            continue;
        const Look look = hero->look(HeroPicture::Walkabout);
        const HeroKind* was = before.heroes.find(hero->id);
        hero->id = successorOf(hero->id, before, after);
        if (const HeroKind* now = after.heroes.find(hero->id); was && now) {
            takeEdit(hero->name, was->name, now->name);
            for (std::size_t which = 0; which < hero->looks.size(); ++which)
                takeEdit(hero->looks[which], was->looks[which], now->looks[which]);
        }
        redress |= needsDressing(world, hero->slice, look, hero->look(HeroPicture::Walkabout));
    }
    if (redress)
        showHeroes(world);
}

void carryOverTravel(World& world) {
    Travel& travel = world.travel;
    travel.here = &walkersOfMap(world, world.map.id);
    for (const std::optional<Travel::Journey>& journey : {travel.teleport, travel.afterFade})
        if (journey && !world.assets->maps.find(journey->map))
            throw RuleError("the hero is on the way to a map that the game no longer has");
}

} // namespace

void carryOverWalkers(World& world, const Assets& before) {
    carryOverTravel(world);
    carryOverParty(world, before);
    carryOverNpcs(world, before);
    carryOverStoredNpcs(world, before);
}

} // namespace scurry
