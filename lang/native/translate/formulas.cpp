// The commands that spell themselves out.
#include "lang/native/translate/translator.hpp"
#include "lang/vm/formula.hpp"

namespace scurry::native {

class Translator::Spelling final : public Formula {
public:
    explicit Spelling(Translator& translator) : to(translator) {}

    Id idOf(Term term) { return term.formula == nullptr ? to.constant(term.number) : term.number; }

    Term argument(int index) override { return {*this, to.read(to.program.list(to.current.b)[index])}; }
    Term widthOf(const Storage& storage) override { return {*this, placeOf(storage).width}; }
    Term heightOf(const Storage& storage) override { return {*this, placeOf(storage).height}; }

    void require(Term condition) override { to.require(to.conditionOf(idOf(condition))); }
    void requireBelow(Term value, Term limit) override { to.require({Test::Below, idOf(value), idOf(limit)}); }

private:
    // Where there is no place left, the command is always called.
    Place placeOf(const Storage& storage) {
        const int place = to.places.reserve(storage, 0);
        require(place != Places::none ? 1 : 0);
        return to.findPlace(std::max(place, 0), to.constant(0));
    }

    Term compute(Op op, Term left, Term right) override { return {*this, to.calculate(op, idOf(left), idOf(right))}; }

    int find(const Storage& storage, By by, Term key) override {
        const Place place = placeOf(storage);
        const Id id = idOf(key);
        records.push_back(
            {by == By::Key ? to.findRecord(storage, place, id) : to.followLink(storage, place, id), by == By::Setting});
        return static_cast<int>(records.size()) - 1;
    }

    Term read(int record, int offset, int bytes) override {
        const auto [address, isSetting] = records[record];
        const int area = isSetting ? areas::settings : areas::ofMember(offset);
        return {*this, to.load(address.plus(offset), area, static_cast<std::uint8_t>(bytes))};
    }

    void write(int record, int offset, Term value) override {
        to.store(records[record].address.plus(offset), idOf(value), areas::only(areas::ofMember(offset)));
    }

    void branch(Term condition, bool isRare, const std::function<void()>& body,
                std::span<Term* const> changed) override {
        const Condition holds = to.conditionOf(idOf(condition));
        if (isRare && to.assumes(Assumption::Usual) && to.assumes(Assumption::Passes) && !to.decide(holds))
            return to.require({opposite(holds.test), holds.left, holds.right}, Assumption::Usual);
        const auto idsNow = [&] {
            std::vector<Id> ids;
            for (const Term* term : changed)
                ids.push_back(idOf(*term));
            return ids;
        };
        const std::vector<Id> joined = to.when(holds, idsNow(), [&] {
            body();
            return idsNow();
        });
        for (std::size_t i = 0; i < changed.size(); ++i)
            *changed[i] = {*this, joined[i]};
    }

    struct Found {
        Address address;
        bool isSetting;
    };

    Translator& to;
    std::vector<Found> records;
};

void Translator::followFormula(const Shortcut& shortcut) {
    Spelling spelling(*this);
    write(current.a, spelling.idOf(shortcut.formula(spelling)));
}

} // namespace scurry::native
