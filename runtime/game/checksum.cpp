#include "runtime/game/checksum.hpp"

#include "lang/vm/inspection.hpp"
#include "runtime/game/world_walk.hpp"

#include <bit>
#include <cstring>

#include <zlib.h>

namespace scurry {
namespace {

std::uint32_t extend(std::uint32_t crc, const void* bytes, std::size_t size) {
    return size == 0 ? crc : static_cast<std::uint32_t>(crc32_z(crc, static_cast<const Bytef*>(bytes), size));
}

std::uint32_t extend(std::uint32_t crc, std::span<const Value> values) {
    if constexpr (std::endian::native == std::endian::little)
        return extend(crc, values.data(), values.size_bytes());
    for (const Value value : values) {
        const Value swapped = std::byteswap(value);
        crc = extend(crc, &swapped, sizeof swapped);
    }
    return crc;
}

} // namespace

// Small values are gathered first, because zlib is fast only on many at once.
class Checksums::Sum {
public:
    explicit Sum(Checksums& memory) : grids(memory.grids), buffer(memory.buffer) { buffer.resize(batch); }

    std::uint32_t of(const State& state) {
        WorldWalk(*this).walk(state.world);
        grids.resize(gridsSeen);
        addMachine(const_cast<Machine&>(state.machine));
        flush();
        return crc;
    }

    void number(std::int64_t value) {
        if (used == batch)
            flush();
        buffer[used++] = static_cast<Value>(value ^ (value >> 32) * 0x1e37'79b1);
    }

    void list(std::size_t length, std::size_t /*itemBytes*/ = 0) { number(static_cast<std::int64_t>(length)); }
    void text(std::string_view bytes) { number(extend(0, bytes.data(), bytes.size())); }

    void numbers(std::span<const Value> values) {
        constexpr std::size_t few = 64;
        list(values.size());
        if (values.size() > few)
            return number(extend(0, values));
        for (const Value value : values)
            number(value);
    }

    // Only what differs from the map's file counts, so an edit that the run never touches changes nothing.
    template <class Cell>
    void grid(int map, const Grid<Cell>& cells) {
        grids.resize(std::max(grids.size(), ++gridsSeen));
        KnownGrid& known = grids[gridsSeen - 1];
        if (known.cells != cells.data() || known.map != map) {
            known = {map, cells.data(), cells};
            const auto addChanges = [&](const char*, const std::vector<int>& changes) {
                known.checksum = extend(0, changes);
            };
            Grid<Cell>(cells).fields(addChanges);
        }
        number(known.checksum);
    }

private:
    static constexpr std::size_t batch = 4096;

    void flush() { crc = extend(crc, std::span(buffer).first(std::exchange(used, 0))); }

    void addMachine(Machine& machine) {
        addGlobals({&machine.global(0), static_cast<std::size_t>(machine.program().globalCount)});
        for (Value id = 0; id < limits::stringSlots; ++id)
            text(machine.text(id));
        for (const Arrays::Entry& entry : machine.arrays.table()) {
            number(entry.handle);
            numbers(entry.values);
        }
        const Inspector inspector(machine);
        number(static_cast<std::int64_t>(inspector.nextRandomBits()));
        number(inspector.lastHandle());
        for (Fibre* fibre : inspector.fibres())
            addFibre(*fibre, inspector.frames(*fibre));
    }

    // Nearly all of them are 0.
    void addGlobals(std::span<const Value> globals) {
        static constexpr std::array<Value, 256> zeros{};
        for (std::size_t start = 0; start < globals.size(); start += zeros.size()) {
            const std::span block = globals.subspan(start, std::min(zeros.size(), globals.size() - start));
            if (std::memcmp(block.data(), zeros.data(), block.size_bytes()) == 0)
                continue;
            for (std::size_t i = 0; i < block.size(); ++i)
                if (block[i] != 0) {
                    list(start + i);
                    number(block[i]);
                }
        }
    }

    // Positions and temporaries depend on how the scripts were compiled, so they are left out.
    void addFibre(const Fibre& fibre, const std::vector<Frame>& frames) {
        number(fibre.handle);
        if (fibre.state == Fibre::State::Waiting) {
            number(fibre.wait.ticksLeft);
            number(fibre.wait.result);
            numbers(fibre.wait.polls ? std::span(fibre.arguments) : std::span<const Value>());
        }
        for (const Frame& frame : frames) {
            number(frame.script->id);
            for (const Local& local : frame.locals)
                number(*local.value);
        }
    }

    std::vector<KnownGrid>& grids;
    std::size_t gridsSeen = 0;
    std::vector<Value>& buffer;
    std::size_t used = 0;
    std::uint32_t crc = 0;
};

std::uint32_t Checksums::of(const State& state) {
    return Sum(*this).of(state);
}

} // namespace scurry
