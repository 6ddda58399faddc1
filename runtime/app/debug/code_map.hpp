// The places in an unoptimised program at which a debugger can stop.
#pragma once

#include "lang/vm/program.hpp"

#include <map>

namespace scurry::debug {

class CodeMap {
public:
    struct Line {
        int number = 0;
        std::vector<int> positions;
    };

    explicit CodeMap(std::shared_ptr<const Program> program);

    bool beginsStatement(int position) const { return kinds[position] != Kind::Other; }

    // Several statements on a line are one step, unless a loop comes back to it.
    bool beginsLine(int position) const { return kinds[position] == Kind::Line; }

    // The first line with code from `number` on, or null.
    const Line* lineFrom(const Sources::File& file, int number) const;

    const std::shared_ptr<const Program> program;

private:
    enum class Kind : std::uint8_t { Other, Statement, Line };
    using LineKey = std::pair<const Sources::File*, int>;

    LineKey lineOf(int position) const;
    void beginLine(int position);

    std::vector<Kind> kinds;
    std::map<LineKey, Line> lines;
};

} // namespace scurry::debug
