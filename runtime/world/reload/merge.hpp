// Three-way merging. `live` is what play has made of `before`, and `after` is what the author has made of it.
#pragma once

#include <map>
#include <optional>
#include <variant>
#include <vector>

namespace scurry {

struct AnyVisitor {
    void operator()(const char* /*name*/, auto& /*member*/) const {}
};

template <class Record>
concept HasFields = requires(Record& record, AnyVisitor& visit) { record.fields(visit); };

// The addresses of the members that `fields` names.
template <class Record>
std::vector<const void*> membersOf(const Record& record) {
    std::vector<const void*> members;
    auto note = [&](const char*, auto& member) { members.push_back(&member); };
    const_cast<Record&>(record).fields(note);
    return members;
}

template <class... Kinds>
bool takeEdit(std::variant<Kinds...>& live, const std::variant<Kinds...>& before, const std::variant<Kinds...>& after);

// Gives `live` whatever the author changed, member by member, and says whether there was any such thing.
template <class Value>
bool takeEdit(Value& live, const Value& before, const Value& after) {
    if constexpr (HasFields<Value>) {
        const std::vector<const void*> earlier = membersOf(before);
        const std::vector<const void*> later = membersOf(after);
        bool edited = false;
        std::size_t index = 0;
        auto merge = [&]<class Member>(const char*, Member& member) {
            edited |= takeEdit(member, *static_cast<const Member*>(earlier[index]),
                               *static_cast<const Member*>(later[index]));
            ++index;
        };
        live.fields(merge);
        return edited;
    } else {
        if (before == after)
            return false;
        live = after;
        return true;
    }
}

template <class... Kinds>
bool takeEdit(std::variant<Kinds...>& live, const std::variant<Kinds...>& before, const std::variant<Kinds...>& after) {
    if (before.index() != after.index()) {
        live = after;
        return true;
    }
    const auto merge = [&]<class Kind>(Kind& held) {
        return takeEdit(held, std::get<Kind>(before), std::get<Kind>(after));
    };
    return live.index() == after.index() && std::visit(merge, live);
}

// Works out which items of an edited list are which of the original. Each call pairs some of those that are left, so
// the surest signs come first. A key function takes an item and gives an optional. Equal keys pair in order.
template <class Item>
class Pairing {
public:
    static constexpr int none = -1;

    Pairing(const std::vector<Item>& before, const std::vector<Item>& after)
        : before(before), after(after), forward(before.size(), none), backward(after.size(), none) {}

    int afterOf(int index) const { return forward[index]; }
    int beforeOf(int index) const { return backward[index]; }

    void by(const auto& key) { by(key, key); }

    void by(const auto& keyBefore, const auto& keyAfter) {
        byIndex([&](int index) { return keyBefore(before[index]); }, [&](int index) { return keyAfter(after[index]); });
    }

    // Pairs only items that follow the same paired one: they were most likely edited where they stand.
    void inPlace(const auto& key) {
        std::vector<int> earlierGaps(before.size());
        std::vector<int> laterGaps(after.size());
        for (int index = 0, gap = none; index < std::ssize(before); ++index)
            earlierGaps[index] = gap = forward[index] == none ? gap : forward[index];
        for (int index = 0, gap = none; index < std::ssize(after); ++index)
            laterGaps[index] = gap = backward[index] == none ? gap : index;
        byIndex([&](int index) { return std::optional(std::pair(earlierGaps[index], key(before[index]))); },
                [&](int index) { return std::optional(std::pair(laterGaps[index], key(after[index]))); });
    }

    void inPlace() {
        inPlace([](const Item&) { return 0; });
    }

private:
    void byIndex(const auto& keyBefore, const auto& keyAfter) {
        std::multimap<typename decltype(keyBefore(0))::value_type, int> waiting;
        for (int index = 0; index < std::ssize(before); ++index)
            if (auto key = forward[index] == none ? keyBefore(index) : std::nullopt)
                waiting.emplace(std::move(*key), index);
        for (int index = 0; index < std::ssize(after); ++index) {
            const auto key = backward[index] == none ? keyAfter(index) : std::nullopt;
            const auto first = key ? waiting.lower_bound(*key) : waiting.end();
            if (first == waiting.end() || first->first != key)
                continue;
            forward[backward[index] = first->second] = index;
            waiting.erase(first);
        }
    }

    const std::vector<Item>& before;
    const std::vector<Item>& after;
    std::vector<int> forward;
    std::vector<int> backward;
};

} // namespace scurry
