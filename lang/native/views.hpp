// Which accesses of a region go through a view, which remembers where an array's elements are, and which of them can
// be sure that the view is of their array. An empty view is true of any array, so forgetting one is always safe.
#pragma once

#include "lang/native/region.hpp"

namespace scurry::native {

class ViewPlan {
public:
    static constexpr int viewCount = 6;
    static constexpr int recordViewCount = 2;
    static constexpr int noView = -1;
    static constexpr Slot noSlot = INT32_MIN;

    // For each view, the slot whose array it is sure to be of.
    using Owners = std::array<Slot, viewCount>;

    enum class Check : std::uint8_t {
        None,    // The view is of this array.
        Compare, // It probably is.
        LookUp,  // The slot changes on each pass, so it probably is not.
    };

    struct Access {
        int view = noView;
        Check check = Check::Compare;
    };

    explicit ViewPlan(const Region& region);

    const Access& operator[](int position) const { return accesses[position - region.start]; }

    // The same for a shortcut that finds a record by its handle. These have views of their own, and always check them.
    const Access& ofRecord(int position) const { return records[position - region.start]; }

    // What the way into a loop must make sure of, so that its passes need not.
    const Owners& assumedBy(int loop) const { return assumed[loop]; }

    // Whether a jump back to the head of a loop can skip that.
    bool keepsAssumptions(int jump) const { return keeps[jump - region.start]; }

private:
    void chooseViews();
    void chooseRecordViews();
    std::span<const Instruction> surroundings(int at) const;
    const Instruction* setterOf(int at) const;
    void chooseAssumptions();
    void dropNeedlessChecks();
    void apply(int at, Owners& owners) const;

    const Region& region;
    const Program& program;
    std::vector<Access> accesses;
    std::vector<Access> records;
    std::vector<Owners> assumed;
    std::vector<bool> keeps;
};

} // namespace scurry::native
