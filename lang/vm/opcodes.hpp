// The instruction set.
//
// Every variable, temporary and constant has a fixed slot in one array of registers, so an operand is just an index
// and no instruction needs variants for globals or constants. A script's slots are shared by all calls of it. The
// calls that could disturb them, because they may wait or recurse, save the caller's slots on the fibre's stack.
#pragma once

#include "lang/vm/value.hpp"

#include <string_view>

// Name, then one letter for each of the operands a, b, c and d:
//   w  a slot that is written     r  a slot that is read     u  a slot that is read and written
//   j  the position to jump to    n  a number                -  unused
//   l  a list in Program::lists: its items, with their count just before them
//   s  a Callsite
// clang-format off
#define SCURRY_OPCODES(OPCODE)                                                                                         \
    OPCODE(Move,           "wr--") /* a = b */                                                                         \
    OPCODE(Clear,          "nn--") /* The b slots from a = 0 */                                                        \
    OPCODE(Add,            "wrr-") /* a = b + c, and so on: see arithmetic.hpp */                                      \
    OPCODE(Subtract,       "wrr-")                                                                                     \
    OPCODE(Multiply,       "wrr-")                                                                                     \
    OPCODE(Divide,         "wrr-")                                                                                     \
    OPCODE(Modulus,        "wrr-")                                                                                     \
    OPCODE(Power,          "wrr-")                                                                                     \
    OPCODE(And,            "wrr-")                                                                                     \
    OPCODE(Or,             "wrr-")                                                                                     \
    OPCODE(Xor,            "wrr-")                                                                                     \
    OPCODE(Equal,          "wrr-")                                                                                     \
    OPCODE(NotEqual,       "wrr-")                                                                                     \
    OPCODE(Less,           "wrr-")                                                                                     \
    OPCODE(LessOrEqual,    "wrr-")                                                                                     \
    OPCODE(Min,            "wrr-")                                                                                     \
    OPCODE(Max,            "wrr-")                                                                                     \
    OPCODE(Abs,            "wr--")                                                                                     \
    OPCODE(Sign,           "wr--")                                                                                     \
    OPCODE(DirectionX,     "wr--")                                                                                     \
    OPCODE(DirectionY,     "wr--")                                                                                     \
    OPCODE(Sqrt,           "wr--")                                                                                     \
    OPCODE(DivideBy,       "wrn-") /* a = b / c, for a number c above 1 */                                             \
    OPCODE(ModulusBy,      "wrn-")                                                                                     \
    OPCODE(ReadGlobal,     "wrr-") /* a = the global numbered b + c */                                                 \
    OPCODE(WriteGlobal,    "rrr-") /* The global numbered b + c = a */                                                 \
    OPCODE(ReadElement,    "wrr-") /* a = b[c] */                                                                      \
    OPCODE(WriteElement,   "rrr-") /* b[c] = a */                                                                      \
    OPCODE(AddElement,     "wrr-") /* Append c to the array b; a = its length */                                       \
    OPCODE(ArrayLength,    "wr--")                                                                                     \
    OPCODE(ReadCharacter,  "wrr-") /* a = character c of string b, or 0 */                                             \
    OPCODE(WriteCharacter, "rrr-") /* Character c of string b = a, if it has one and a is a character */               \
    OPCODE(AddCharacter,   "wrr-") /* Append the character c to string b; a = its length */                            \
    OPCODE(StringLength,   "wr--")                                                                                     \
    OPCODE(Jump,           "--j-")                                                                                     \
    OPCODE(IfEqual,        "rrj-") /* Jump if a == b, and so on */                                                     \
    OPCODE(IfNotEqual,     "rrj-")                                                                                     \
    OPCODE(IfLess,         "rrj-")                                                                                     \
    OPCODE(IfLessOrEqual,  "rrj-")                                                                                     \
    OPCODE(IfAnyBits,      "rrj-") /* Jump if a and b share a bit */                                                   \
    OPCODE(IfNoBits,       "rrj-")                                                                                     \
    OPCODE(IfWithin,       "rrjr") /* Jump unless a, going in steps of d, has passed b */                              \
    OPCODE(TryElement,     "wrjr") /* a = b[d], or jump unless b is an array and d counts from its start */            \
    OPCODE(LoopUp,         "urjn") /* a += d, then jump if a <= b */                                                   \
    OPCODE(LoopDown,       "urjn") /* a += d, then jump if a >= b */                                                   \
    OPCODE(Switch,         "rln-") /* Jump to item a - c of the list of positions b, if it has one */                  \
    OPCODE(Call,           "wlns") /* a = script number c, given the slots b. Its first slot is before the count */  \
    OPCODE(CallById,       "wl-s") /* a = the script whose id is the first of the slots b, given the rest */           \
    OPCODE(Return,         "r---") /* Restore what the call saved, and give it a */                                    \
    OPCODE(Command,        "wln-") /* a = command number c, given the slots b */                                       \
    OPCODE(WaitingCommand, "wlns") /* The same for a command that may pause the fibre */                               \
    OPCODE(Fail,           "r---") /* Report the literal a as an error */                                              \
    OPCODE(End,            "----") /* The fibre's first script returns here */
// clang-format on

namespace scurry {

enum class Op : std::uint8_t {
#define SCURRY_ENUMERATOR(name, operands) name,
    SCURRY_OPCODES(SCURRY_ENUMERATOR)
#undef SCURRY_ENUMERATOR
};

struct OpInfo {
    std::string_view name;
    std::string_view operands;
};

inline constexpr OpInfo opInfos[] = {
#define SCURRY_INFO(name, operands) {#name, operands},
    SCURRY_OPCODES(SCURRY_INFO)
#undef SCURRY_INFO
};

constexpr const OpInfo& infoOf(Op op) {
    return opInfos[static_cast<int>(op)];
}

constexpr bool isJump(Op op) {
    return infoOf(op).operands[2] == 'j';
}

// Whether the instruction uses the array b, and leaves it where it is.
constexpr bool accessesArray(Op op) {
    return op == Op::ReadElement || op == Op::WriteElement || op == Op::ArrayLength;
}

// Whether the instruction changes an array or a string.
constexpr bool changesData(Op op) {
    return op == Op::WriteElement || op == Op::AddElement || op == Op::WriteCharacter || op == Op::AddCharacter;
}

constexpr bool hasCallsite(Op op) {
    return infoOf(op).operands[3] == 's';
}

// Whether the next instruction can run straight after this one.
constexpr bool fallsThrough(Op op) {
    return op != Op::Jump && op != Op::Return && op != Op::End;
}

struct Instruction {
    Op op = Op::End;
    std::int32_t a = 0;
    std::int32_t b = 0;
    std::int32_t c = 0;
    std::int32_t d = 0;
};

// The slots that a call pushes before its own position, and gets back when it returns.
struct Callsite {
    Slot firstSaved = 0;
    int savedCount = 0;

    // What the caller's temporaries stand for, so that a call which is waiting can be moved to edited code.
    Slot result = 0; // Holds what `return` has recorded. It may be a constant.
    int loop = -1;   // The innermost `for` around the call, as an index into Program::loops.
};

} // namespace scurry
