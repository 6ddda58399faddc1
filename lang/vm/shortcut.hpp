// What native code may do in place of calling a command that only reads or writes a number. It takes a shortcut only
// when the arguments are inside what is described here, and calls the command for all others.
#pragma once

#include "lang/vm/call.hpp"

namespace scurry {

// Where a Storage is now. That must hold until the next command that moves storage: see Builtins::movesNothing.
struct Items {
    const void* first = nullptr;
    int width = 0; // For records, how many there are.
    int height = 0;
    Value zero = 0;  // With Storage::hasZero, a cell is this much more than its value,
    Value blank = 0; // except that a cell of 0 reads as 0, and writing 0 makes a cell this.
};

// A grid of cells in rows, or a list of records.
struct Storage {
    Items (*find)(Call& call, Value layer) noexcept = nullptr;
    int itemBytes = 1; // For cells, 1 or 4.

    // For cells.
    Value valueMask = -1; // The bits that are read.
    Value valueLimit = 0; // Values from 0 to below this are written.
    bool hasZero = false;

    // For records that start with their own handle, of which there can be one kind. The others go by their index.
    Value firstHandle = 0;
    Value indexMask = -1; // Of a handle less the first.
};

struct Shortcut {
    // With the command's parameters.
    enum class Kind : std::uint8_t {
        ReadCell,    // x, y and perhaps a layer
        WriteCell,   // x, y, the value and perhaps a layer
        ReadField,   // a record
        WriteFields, // a record, and a value for each field from `offset` on
        ReadExtra,   // a record and an index, into the Array at `offset`, which `record[index]` also stands for
        WriteExtra,  // the same and a value
    };

    Kind kind;
    const Storage* storage;
    int offset = 0; // In a record.
};

inline int offsetWithin(const void* object, const void* member) {
    return static_cast<int>(static_cast<const char*>(member) - static_cast<const char*>(object));
}

} // namespace scurry
