// The editor's breakpoints, and where they fall in the program that is running.
#pragma once

#include "runtime/app/debug/breakpoint_rule.hpp"
#include "runtime/app/debug/code_map.hpp"

namespace scurry::debug {

struct Breakpoint {
    int id = 0;
    std::string path; // As the editor spells it.
    BreakpointRequest request;

    int line = 0;        // Where it stops, or 0 if it cannot.
    std::string problem; // Why not.
    BreakpointRule rule;
};

class Breakpoints {
public:
    explicit Breakpoints(Client& client) : client(client) {}

    // Replaces a file's breakpoints, and gives them in the same order. One that is asked for again keeps its count.
    const std::vector<std::unique_ptr<Breakpoint>>& set(const std::string& path,
                                                        const std::vector<BreakpointRequest>& requests);

    // Places them all in another game or another edition of one, and tells the client of those that change.
    void moveTo(std::shared_ptr<const Game> played, std::shared_ptr<const CodeMap> map);

    // Whether there is a game to place them in.
    bool havePlaces() const { return code != nullptr; }

    bool anyAt(int position) const { return placed.contains(position); }
    bool evaluatesAt(int position) const;

    // The ids of those that stop the running fibre here. See BreakpointRule::reach.
    std::vector<int> reach(int position, Player& player, const Moment& moment, bool searching);

    void forgetAfter(const Moment& moment);

    // What the editor calls one of the program's files, which may be a link to it. Nothing if it has not said.
    std::optional<std::string> spellingOf(const std::string& file) const;

    bool stopsOnErrors = true;

private:
    struct File {
        std::string text; // What it held when the editor chose the lines.
        std::vector<std::unique_ptr<Breakpoint>> breakpoints;
    };

    const Sources::File* findSource(const std::string& path) const;
    void place(Breakpoint& breakpoint, const File& file, const Sources::File* source);

    Client& client;
    std::map<std::string, File> files;
    int lastId = 0;
    std::shared_ptr<const Game> game;
    std::shared_ptr<const CodeMap> code;
    std::multimap<int, Breakpoint*> placed; // By position.
};

} // namespace scurry::debug
