// Whether two slices collide, for those with an ancestor in common at most three levels up. What they inherit from the
// same ancestor moves both alike, so it need not be worked out. The command and native code both run this: see
// lang/vm/formula.hpp.
#pragma once

#include "lang/vm/formula.hpp"
#include "runtime/world/slices/slice.hpp"

namespace scurry {

// `follow` gives the record of the slice that a link names.
template <class AnyFormula, class Record>
auto collideNearby(AnyFormula& f, Record a, Record b, auto follow) {
    using Term = AnyFormula::Term;
    struct Box {
        Term x, y, width, height;
    };
    const auto edgesOf = [](Record slice) { return slice.both(&Slice::align, &Slice::anchor); };
    const auto boxOf = [&](Record slice) {
        f.require(slice[&Slice::placesItself] != 0);
        return Box{slice[&Slice::position, &Point::x], slice[&Slice::position, &Point::y],
                   slice[&Slice::size, &Size::width], slice[&Slice::size, &Size::height]};
    };
    const auto anchoredBoxOf = [&](Record slice) {
        constexpr int far = 1 << 27; // Nothing below this wraps.
        Box box = boxOf(slice);
        f.requireBelow((box.x + far) | (box.y + far) | box.width | box.height, 2 * far);
        const auto moveByAnchor = [&] {
            f.require(slice[&Slice::align] == 0);
            box.x = box.x - slice[&Slice::anchor, &Edges::x] * box.width / 2;
            box.y = box.y - slice[&Slice::anchor, &Edges::y] * box.height / 2;
        };
        f.seldomWhen(edgesOf(slice) != 0, moveByAnchor, box.x, box.y);
        return box;
    };
    const Box one = anchoredBoxOf(a);
    const Box other = anchoredBoxOf(b);

    // From the other's corner to that of the one. Each counts from inside an ancestor, and those must be the same.
    Term x = one.x - other.x;
    Term y = one.y - other.y;
    Term aAncestor = a[&Slice::parent];
    Term bAncestor = b[&Slice::parent];
    const auto climb = [&](Term& ancestor, auto combine) {
        const Record slice = follow(ancestor);
        const Box box = boxOf(slice);
        f.require(edgesOf(slice) == 0);
        x = combine(x, box.x + slice[&Slice::padding, &Padding::left]);
        y = combine(y, box.y + slice[&Slice::padding, &Padding::top]);
        ancestor = slice[&Slice::parent];
    };
    const auto unlessSame = [&](Term one, Term other, auto body) {
        f.when(one != other, body, x, y, aAncestor, bAncestor);
    };
    const Term aParent = aAncestor;
    const Term aGrandparent = follow(aParent)[&Slice::parent];
    const Term aGreatGrandparent = follow(aGrandparent)[&Slice::parent];
    const auto climbFromB = [&](auto then) {
        unlessSame(bAncestor, aGrandparent, [&] {
            unlessSame(bAncestor, aGreatGrandparent, [&] {
                climb(bAncestor, std::minus());
                then();
            });
        });
    };
    const auto climbFromA = [&](auto then) {
        unlessSame(aAncestor, bAncestor, [&] {
            climb(aAncestor, std::plus());
            then();
        });
    };
    unlessSame(aParent, bAncestor, [&] {
        climbFromB([&] { unlessSame(aParent, bAncestor, [&] { climbFromB([] {}); }); });
        climbFromA([&] { climbFromA([&] { f.require(aAncestor == bAncestor); }); });
    });

    return ((x - other.width) & (0 - one.width - x) & (y - other.height) & (0 - one.height - y)) < 0;
}

} // namespace scurry
