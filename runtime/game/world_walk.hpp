// Visits all of a World that affects what happens next or what is drawn: what `fields` saves, and the rest too.
// Left out is what follows from these, and the state of the keys, which follows from the input.
#pragma once

#include "runtime/world/archive.hpp"
#include "runtime/world/world.hpp"

namespace scurry {

// A sink has `number(std::int64_t)`, `text(std::string_view)`, `numbers(std::span<const int>)`,
// `list(length, bytes of an item)`, and `grid(map id, const Grid<Cell>&)`.
template <class Sink>
class WorldWalk {
public:
    explicit WorldWalk(Sink& sink) : sink(sink) {}

    // What `fields` calls.
    void operator()(const char* /*name*/, const auto& member) { walk(member); }

    template <class T>
    void walk(const T& value) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            sink.number(static_cast<std::int64_t>(value));
        } else if constexpr (requires { typename T::allocator_type; }) {
            constexpr std::size_t nodeBytes = 48;
            sink.list(value.size(), sizeof(typename T::value_type) + (requires { value.data(); } ? 0 : nodeBytes));
            for (const auto& item : value)
                walk(item);
        } else {
            constexpr bool isSaved = requires(T& member) { member.fields(*this); };
            constexpr bool hasMore = requires { unsaved(value); };
            static_assert(isSaved || hasMore, "give this a `fields` function, or an `unsaved` one here");
            if constexpr (hasMore)
                unsaved(value);
            if constexpr (isSaved)
                const_cast<T&>(value).fields(*this);
        }
    }

private:
    // Extensions describe themselves only to an Archive.
    class Relay final : public Archive {
    public:
        explicit Relay(Sink& sink) : Archive(false), sink(sink) {}

    private:
        void flag(bool& value) override { sink.number(value); }
        void number(std::int64_t& value) override { sink.number(value); }
        void number(std::uint64_t& value) override { sink.number(static_cast<std::int64_t>(value)); }
        void text(std::string& value) override { sink.text(value); }
        void presence(bool& isPresent) override { sink.number(isPresent); }
        void list(std::size_t& length, std::size_t itemBytes) override { sink.list(length, itemBytes); }
        void record() override {}
        bool enterMember(const char* /*name*/) override { return true; }
        void enterItem(std::size_t /*index*/) override {}
        void leave() override {}
        void expect(bool /*fits*/) const override {}

        Sink& sink;
    };

    void all(const auto&... members) { (walk(members), ...); }

    void walk(const std::string& text) { sink.text(text); }
    void walk(const std::vector<int>& numbers) { sink.numbers(numbers); }
    void walk(Random dice) { all(dice.below(INT32_MAX), dice.below(INT32_MAX)); }

    void walk(const Extension& extension) {
        Relay relay(sink);
        const_cast<Extension&>(extension).fields(relay);
    }

    template <class Cell>
    void walk(const Grid<Cell>& grid) {
        sink.grid(mapId, grid);
    }

    template <class Item>
    void walk(const std::optional<Item>& value) {
        walk(value.has_value());
        if (value)
            walk(*value);
    }

    template <class First, class Second>
    void walk(const std::pair<First, Second>& value) {
        all(value.first, value.second);
    }

    template <class... Kinds>
    void walk(const std::variant<Kinds...>& value) {
        walk(value.index());
        std::visit([this](const auto& held) { this->walk(held); }, value);
    }

    template <class Item, std::size_t size>
    void walk(const std::array<Item, size>& items) {
        for (const Item& item : items)
            walk(item);
    }

    template <class Bit>
    void walk(const Bits<Bit>& bits) {
        for (int bit = 0; bit < static_cast<int>(Bit::Count); ++bit)
            walk(bits[static_cast<Bit>(bit)]);
    }

    void unsaved(const World& it) { all(it.random, it.travel, it.textBox, it.triggers); }
    void unsaved(const Session& it) { all(it.tick, it.hidesErrors, it.lastSaveSlot, it.ending, it.restartArguments); }
    void unsaved(const Trigger& it) { all(it.script, it.arguments, it.mayRepeat); }
    void unsaved(const Mouse& it) { all(it.position); }
    void unsaved(const MapState& it) { mapId = it.id; }
    void unsaved(const Camera& it) { all(it.tracking, it.lastTarget, it.lag, it.roughPace, it.pace); }
    void unsaved(const Party& it) { all(it.trail, it.harmFlash); }
    void unsaved(const Footprint& it) { all(it.position, it.facing); }
    void unsaved(const Npcs& it) { all(it.speaker, it.speakerFaced); }
    void unsaved(const Travel::Journey& it) { all(it.map, it.tile, it.facing, it.walked); }
    void unsaved(const Screen& it) { all(it.fadingFrom, it.fade.from, it.fade.to, it.fade.elapsed, it.fade.ticks); }
    void unsaved(const Audio& it) { all(it.songSerial, it.queueTicks, it.soundsStarted); }
    void unsaved(const Voice& it) { all(it.microsecondsLeft); }
    void unsaved(const TextBox::Option& it) { all(it.choice, it.text); }
    void unsaved(const Menus& it) { all(it.open, it.rememberedCursors); }

    void unsaved(const Travel& it) {
        all(it.doorToUse, it.doorFades, it.teleport, it.npcToUse, it.afterFade, it.fadesInSoon);
    }

    void unsaved(const PlotString& it) {
        all(it.text, it.prompt.anchor, it.prompt.wasVisible, it.prompt.textWasEnabled, it.prompt.caretDue);
    }

    void unsaved(const TextBox& it) {
        all(it.id, it.requested, it.passage, it.speaker, it.text, it.options, it.codesPending, it.pageStart,
            it.pageTicks, it.hurried, it.cursor, it.songBefore);
    }

    void unsaved(const Menu& it) {
        all(it.handle, it.id, it.items, it.cursor, it.firstRow, it.bits, it.followsMouse, it.closeScript, it.cancelMenu,
            it.screenPoint, it.anchor, it.offset, it.textAlign, it.style, it.colour, it.disabledColour, it.maxRows,
            it.minChars, it.maxChars, it.border, it.itemSpacing);
    }

    void unsaved(const MenuItem& it) {
        all(it.handle, it.caption, it.filledCaption, it.type, it.subtype, it.conditions, it.setsTag, it.togglesTag,
            it.colour, it.disabledColour, it.bits, it.extra, it.wasVisible);
    }

    Sink& sink;
    int mapId = 0;
};

} // namespace scurry
