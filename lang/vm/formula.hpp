// How a command's usual case is spelt out for native code, when it is more than one number read or written. The C++
// that spells it runs once, as a script is compiled, and works on terms that stand for the numbers to come.
#pragma once

#include "lang/vm/opcodes.hpp"
#include "lang/vm/shortcut.hpp"

#include <array>
#include <bit>
#include <cassert>
#include <functional>
#include <span>

namespace scurry {

// Its operators are those of scripts, so they wrap, and a comparison gives 0 or 1.
struct FormulaTerm {
    using Term = FormulaTerm;

    FormulaTerm(Value number) : number(number) {}
    FormulaTerm(Formula& formula, int id) : formula(&formula), number(id) {}

    friend Term operator+(Term a, Term b) { return compute(Op::Add, a, b); }
    friend Term operator-(Term a, Term b) { return compute(Op::Subtract, a, b); }
    friend Term operator*(Term a, Term b) { return compute(Op::Multiply, a, b); }
    friend Term operator/(Term a, Term b) { return compute(Op::Divide, a, b); }
    friend Term operator&(Term a, Term b) { return compute(Op::And, a, b); }
    friend Term operator|(Term a, Term b) { return compute(Op::Or, a, b); }
    friend Term operator==(Term a, Term b) { return compute(Op::Equal, a, b); }
    friend Term operator!=(Term a, Term b) { return compute(Op::NotEqual, a, b); }
    friend Term operator<(Term a, Term b) { return compute(Op::Less, a, b); }

    static Term compute(Op op, Term a, Term b);

    Formula* formula = nullptr; // Null for a constant, which only one of two operands may be.
    int number;
};

class Formula {
public:
    using Term = FormulaTerm;

    // A field of up to four bytes is named by the members that lead to it: `slice[&Slice::size, &Size::width]`.
    template <class Type>
    struct Record {
        Term operator[](auto... members) const {
            const auto& field = (sample().*....*members);
            return formula->read(id, offsetWithin(&sample(), &field), sizeof field);
        }
        // Two fields of two bytes, side by side, which is 0 only if both are.
        Term both(auto first, [[maybe_unused]] auto second) const {
            assert(offsetWithin(&(sample().*first), &(sample().*second)) == 2);
            return formula->read(id, offsetWithin(&sample(), &(sample().*first)), sizeof(Value));
        }
        void set(Term value, auto... members) const {
            const Value& field = (sample().*....*members);
            formula->write(id, offsetWithin(&sample(), &field), value);
        }
        static const Type& sample() {
            static const Type made{};
            return made;
        }

        Formula* formula;
        int id;
    };

    // How a record is chosen.
    enum class By : std::uint8_t {
        Key,     // Which is required to be a record's.
        Link,    // A key that the engine keeps right, so that it needs no check. 0 gives the first record.
        Setting, // The key is unused. There is one record, and no shortcut changes it.
    };

    virtual ~Formula() = default;

    virtual Term argument(int index) = 0;

    template <class Type>
    Record<Type> record(const Storage& storage, By by, Term key) {
        return {this, find(storage, by, key)};
    }
    virtual Term widthOf(const Storage& storage) = 0;
    virtual Term heightOf(const Storage& storage) = 0;

    // Where these fail, the command is called instead. So they must come before anything is set.
    virtual void require(Term condition) = 0;
    virtual void requireBelow(Term value, Term limit) = 0; // And not negative.

    // An `if`. Of the terms that are used after it, the body must change only those in `changed`.
    void when(Term condition, const std::function<void()>& body, std::same_as<Term> auto&... changed) {
        branch(condition, false, body, std::array<Term*, sizeof...(changed)>{&changed...});
    }
    void seldomWhen(Term condition, const std::function<void()>& body, std::same_as<Term> auto&... changed) {
        branch(condition, true, body, std::array<Term*, sizeof...(changed)>{&changed...});
    }

private:
    friend FormulaTerm;

    virtual Term compute(Op op, Term left, Term right) = 0;
    virtual int find(const Storage& storage, By by, Term key) = 0;
    virtual Term read(int record, int offset, int bytes) = 0;
    virtual void write(int record, int offset, Term value) = 0;
    virtual void branch(Term condition, bool isRare, const std::function<void()>& body,
                        std::span<Term* const> changed) = 0;
};

inline FormulaTerm FormulaTerm::compute(Op op, Term a, Term b) {
    return (a.formula != nullptr ? a.formula : b.formula)->compute(op, a, b);
}

// Stands in for a Formula, so that a command can run the same template on real numbers. It goes on after a requirement
// fails, and the result is then of no use.
struct DirectFormula {
    using Term = Value;

    template <class Type>
    struct Record {
        Term operator[](auto... members) const {
            const auto& field = ((*object).*....*members);
            if constexpr (sizeof field == 2)
                return std::bit_cast<std::uint16_t>(field);
            else
                return static_cast<Term>(field);
        }
        Term both(auto first, auto second) const { return (*this)[first] | (*this)[second]; }

        const Type* object;
    };

    void require(Term condition) { holds &= condition != 0; }
    void requireBelow(Term value, Term limit) { require(value >= 0 && value < limit); }
    void when(Term condition, auto body, auto&...) const {
        if (holds && condition != 0)
            body();
    }
    void seldomWhen(Term condition, auto body, auto&...) const { when(condition, body); }

    bool holds = true;
};

} // namespace scurry
