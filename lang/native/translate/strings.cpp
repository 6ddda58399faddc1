// Checked access to the characters of strings.
#include "lang/native/containers.hpp"
#include "lang/native/translate/translator.hpp"

namespace scurry::native {
namespace {

// Within a std::string. A short one has its characters where a long one has its capacity.
constexpr int lengthOffset = 8;
constexpr int roomOffset = 16;

} // namespace

void Translator::accessString() {
    static const bool canRead = stringsAreAsExpected();
    if (!canRead)
        return callInterpreter();
    const Id strings = load(field(offsetof(Workspace, strings)), areas::tables, 8);
    const Id number = read(current.b);
    require({Test::Below, number, constant(limits::stringSlots)});
    constexpr Value size = sizeof(std::string);
    const std::optional<Value> fixed = constantOf(number);
    const Address string = fixed ? Address{strings, (*fixed & (limits::stringSlots - 1)) * size}
                                 : Address{strings, 0, binary(Kind::Multiply, number, constant(size))};
    const Id length = load(string.plus(lengthOffset), areas::strings);
    if (current.op == Op::StringLength)
        return write(current.a, length);
    const Id first = load(string, areas::strings, 8);
    if (current.op == Op::AddCharacter)
        return addCharacter(string, first, length);

    const Address character = findItem(first, add(read(current.c), -1), length, 0);
    if (current.op == Op::ReadCharacter)
        return write(current.a, load(character, areas::characters, 1));
    const Id code = read(current.a);
    require({Test::BelowOrEqual, code, constant(UINT8_MAX)});
    store(character, code, areasChangedAt(at), 1);
}

void Translator::addCharacter(Address string, Id first, Id length) {
    const Id code = read(current.c);
    const Condition isShort{Test::Equal, first, share(on(Kind::Address, string.plus(roomOffset), 8))};
    const Id room = select(isShort, constant(shortStringLength), loadAfresh(string.plus(roomOffset)));
    require({Test::BelowOrEqual, code, constant(UINT8_MAX)});
    require({Test::Below, length, constant(limits::stringLength)});
    require({Test::Below, length, room}, Assumption::None);
    // Two bytes are the character and the zero that ends the string.
    store({first, 0, length}, code, 0, 2);
    store(string.plus(lengthOffset), add(length, 1), areasChangedAt(at));
    write(current.a, add(length, 1));
}

} // namespace scurry::native
