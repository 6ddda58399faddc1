// The usual cases of the commands that native code does itself, though they do more than read or write a number.
#include "lang/vm/formula.hpp"
#include "runtime/builtins/engine_host.hpp"
#include "runtime/builtins/shortcuts.hpp"
#include "runtime/builtins/slices/near_collision.hpp"

namespace scurry {
namespace {

// The one record is the map. The size is that of where walkers may be put without more ado, in tiles or pixels.
template <bool inTiles>
Items findGround(Call& call, Value) noexcept {
    const Map& map = Context<World>::from(call).map;
    const Point lastTile{map.size().width - 1, map.size().height - 1};
    const Point last = inTiles ? lastTile : map.pixelOf(lastTile);
    return map.wraps() ? Items{&map} : Items{&map, last.x + 1, last.y + 1};
}

Items countProbeSinks(Call& call, Value) noexcept {
    return {.width = Context<EngineHost>::from(call).probes != nullptr ? 1 : 0};
}

template <bool inTiles>
constexpr Storage ground{findGround<inTiles>};
constexpr Storage probeSinks{countProbeSinks};

using Term = Formula::Term;
using By = Formula::By;

// The window's tools need to hear of each test, which only the command tells them.
Term spellCollision(Formula& f) {
    f.require(f.widthOf(probeSinks) == 0);
    const auto a = f.record<Slice>(sliceStorage, By::Key, f.argument(0));
    const auto b = f.record<Slice>(sliceStorage, By::Key, f.argument(1));
    return collideNearby(f, a, b, [&](Term link) { return f.record<Slice>(sliceStorage, By::Link, link); });
}

// The second or third argument in pixels. It is required to be on the map.
template <bool inTiles>
Term spellCoordinate(Formula& f, int index) {
    const Term given = f.argument(index);
    f.requireBelow(given, index == 1 ? f.widthOf(ground<inTiles>) : f.heightOf(ground<inTiles>));
    const auto map = f.record<Map>(ground<inTiles>, By::Setting, 0);
    return inTiles ? given * map[&Map::tileSize, index == 1 ? &Size::width : &Size::height] : given;
}

Term spellHeroPlacing(Formula& f) {
    const auto hero = f.record<HeroWalker>(heroStorage, By::Key, f.argument(0));
    const Term x = spellCoordinate<false>(f, 1);
    const Term y = spellCoordinate<false>(f, 2);
    hero.set(x, &Walker::position, &Point::x);
    hero.set(y, &Walker::position, &Point::y);
    return 0;
}

// As `placeNpcSlice` does. A walker's only locked child is its sprite.
template <bool inTiles>
Term spellNpcPlacing(Formula& f) {
    const auto npc = f.record<Npc>(npcStorage, By::Key, f.argument(0));
    const Term x = spellCoordinate<inTiles>(f, 1);
    const Term y = spellCoordinate<inTiles>(f, 2);
    const Term footOffset = f.record<Map>(ground<inTiles>, By::Setting, 0)[&Map::settings, &MapSettings::footOffset];
    f.when(npc[&Npc::slice] != 0, [&] {
        const auto container = f.record<Slice>(sliceStorage, By::Link, npc[&Npc::slice]);
        const auto sprite = f.record<Slice>(sliceStorage, By::Link, container[&Slice::firstChild]);
        f.require(sprite[&Slice::locked] != 0);
        sprite.set(footOffset - npc[&Npc::z], &Slice::position, &Point::y);
        container.set(x, &Slice::position, &Point::x);
        container.set(y, &Slice::position, &Point::y);
    });
    npc.set(x, &Npc::position, &Point::x);
    npc.set(y, &Npc::position, &Point::y);
    return 0;
}

} // namespace

void addFormulas(Builtins& builtins) {
    using enum Shortcut::Kind;
    builtins.shortcut("slice collide", {.kind = ReadByFormula, .formula = spellCollision});
    builtins.shortcut("put hero", {.kind = WriteByFormula, .formula = spellHeroPlacing});
    builtins.shortcut("put npc", {.kind = WriteByFormula, .formula = spellNpcPlacing<false>});
    builtins.shortcut("set npc position", {.kind = WriteByFormula, .formula = spellNpcPlacing<true>});
}

} // namespace scurry
