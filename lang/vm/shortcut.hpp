// What both tiers may do in place of calling a command that only reads or writes a number. They take a shortcut only
// when the arguments are inside what is described here, and call the command for all others.
#pragma once

#include "lang/vm/call.hpp"

namespace scurry {

class Formula;
struct FormulaTerm;

// Where a Storage is now. That must hold until the next command that moves storage: see Builtins::movesNothing.
struct Items {
    const void* first = nullptr;
    int width = 0; // For all but a grid, how many keys there are.
    int height = 0;
    Value zero = 0;                 // With Storage::hasZero, a cell is this much more than its value,
    Value blank = 0;                // except that a cell of 0 reads as 0, and above layer 0 writing 0 gives this.
    const int* positions = nullptr; // With Storage::Key::Reference, of each record, or -1.
    std::size_t* room = nullptr;    // The bytes that the records' extra data may grow by.
    Value units[2] = {1, 1};        // Above 0. See Shortcut::unit.
};

// Cells or records, and how a command's arguments choose one.
struct Storage {
    enum class Key : std::uint8_t {
        Point,     // x and y, in rows. The last argument may be a layer.
        Number,    // From `firstKey` up.
        Handle,    // A record starts with its own. Its number is its handle, masked. There can be one kind of these.
        Reference, // From -1 down, through Items::positions.
    };

    Items (*find)(Call& call, Value layer) noexcept = nullptr;
    Key key = Key::Number;
    int itemBytes = 1; // For cells, 1 or 4.
    Value firstKey = 0;
    Value handleMask = -1;
    Value linkMask = -1; // What leaves the position of a record in a handle that is known to be good.

    // For cells.
    Value valueMask = -1; // The bits that are read.
    bool hasZero = false;
};

struct Shortcut {
    // With the command's parameters after the key.
    enum class Kind : std::uint8_t {
        ReadCell,
        WriteCell, // The value.
        ReadField,
        WriteFields, // A value for each field from `offset` on.
        ReadExtra,   // An index into the Array at `offset`, which `handle[index]` also stands for.
        WriteExtra,  // The same and a value.

        // These have no storage, and their key is an array. The commands may change the length of any array.
        Resize,        // The length.
        RemoveElement, // The index.

        // These have no storage, and only native code takes them. The command may change nothing but records' fields.
        ReadByFormula,
        WriteByFormula,
    };

    Kind kind;
    const Storage* storage = nullptr;
    int offset = 0;       // In a record.
    Value valueLimit = 0; // Unless this is 0, only values from 0 to below it are written.

    // Unless this is 0, the record's byte at this offset must be at least `least`.
    int permitOffset = 0;
    std::uint8_t least = 0;

    // Unless this is -1, a field that is not negative is read divided by this one of Items::units. Not for handles.
    int unit = -1;

    FormulaTerm (*formula)(Formula&) = nullptr; // Gives the command's result. See formula.hpp.
};

// Whether a command does no more than read or write a few numbers of the engine's, which are in no array.
bool isSimple(const Builtin& command);

inline int offsetWithin(const void* object, const void* member) {
    return static_cast<int>(static_cast<const char*>(member) - static_cast<const char*>(object));
}

} // namespace scurry
