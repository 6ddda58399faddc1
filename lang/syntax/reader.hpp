// Reads a program's files, with their includes, into one list of tokens.
#pragma once

#include "lang/syntax/problems.hpp"
#include "lang/syntax/tokens.hpp"
#include "lang/text/files.hpp"

#include <set>

namespace scurry {

namespace limits {
constexpr std::size_t sourceBytes = 16 << 20; // In all files together.
constexpr std::size_t includeDepth = 100;
constexpr int nesting = 1000; // Of brackets, and of the operations in an expression.
} // namespace limits

class Reader {
public:
    // Includes are looked for in `mainFolder`, then beside the file that names them.
    Reader(const Files& files, std::string mainFolder, Sources& sources, Tokens& tokens, Problems& problems)
        : files(files), mainFolder(std::move(mainFolder)), sources(sources), tokens(tokens), problems(problems) {}

    void read(const std::string& path) { read(path, std::nullopt); }

    // Reads a file that the scripts may include again by its bare name, as they do a game's exported constants.
    void readAhead(const std::string& path);

    // Reads a file of an earlier compilation, and what it included, as they were then.
    void reread(const Sources& earlier, const Sources::File& file);

    // Reads text that is in no file and includes nothing.
    void readText(std::string name, std::string_view text);

    // Ends the list and matches its brackets.
    void finish();

private:
    void read(const std::string& path, std::optional<Span> includedAt);
    void include(const std::string& from, const std::string& written, Span where);

    const Files& files;
    std::string mainFolder;
    Sources& sources;
    Tokens& tokens;
    Problems& problems;
    std::set<std::string> alreadyRead;
    std::set<std::string> implied{"plotscr.hsd", "scancode.hsi", "hamsterspeak.hsd"};
    std::vector<std::string> beingRead;
};

// Gives each Open token the distance to its Close. Where they do not pair up, reports the likely culprit and adds or
// breaks tokens so that they do, leaving the body of the declaration at fault empty, unless `problems` perseveres.
void matchBrackets(Tokens& tokens, Problems& problems);

} // namespace scurry
