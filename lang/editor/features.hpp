// What an editor can ask about the text. wording.cpp turns the answers into the protocol's JSON.
#pragma once

#include "lang/editor/description.hpp"
#include "lang/editor/workspace.hpp"

namespace scurry::editor {

// completion.cpp

struct Completions {
    struct Item {
        std::string name;
        Description description;
    };

    std::string typed;       // The partial name, up to the cursor.
    Range upToCursor;        // Of that.
    Range whole;             // With the rest of the name, if the cursor is inside one.
    std::vector<Item> items; // Only the best, and those first.
};

Completions complete(const Cursor& cursor);

// Whether `text` has the bytes of `part` in their order, with any others between.
bool hasInOrder(std::string_view text, std::string_view part);

// help.cpp

struct Hover {
    Description description;
    Range range;
};

struct CallHelp {
    Description callee;
    std::vector<std::string> parameters; // Pieces of its signature.
    int active = 0;                      // Past the last if there are too many arguments.
};

std::optional<Hover> hover(const Cursor& cursor);
std::optional<CallHelp> helpWithCall(const Cursor& cursor);

// navigation.cpp

std::optional<Location> definition(const Cursor& cursor);
std::set<Location> references(Workspace& workspace, const Cursor& cursor, bool withDeclaration);
std::vector<Range> usesInFile(const Cursor& cursor);

// The tokens of a program that mean what a name at a cursor does, which may be in another program.
std::vector<const Token*> usesOf(const Cursor& cursor, const Token& name, const Analysis& program);

// Visits each program in which a name at a cursor may be used.
void forEachUser(Workspace& workspace, const Cursor& cursor, const Token& name,
                 const std::function<void(const Analysis&)>& visit);

// Where the name is in a token, which leaves out any `@`.
Span nameSpan(const Analysis& analysis, const Token& token);

// rename.cpp. Both throw Refusal.

struct Renamable {
    Range range;
    std::string name; // As it was declared.
};

struct Renaming {
    std::set<Location> places;
    std::string name;
};

Renamable prepareRename(const Cursor& cursor);
Renaming rename(Workspace& workspace, const Cursor& cursor, const std::string& newName);

// outline.cpp

struct Declared {
    std::string name;
    Description description;
    Location location; // Of its name.
    Range whole;
    std::vector<Declared> children;
};

std::vector<Declared> outline(const Analysis& analysis, const Sources::File& file);

// The top-level names that match a query, in the programs of the open files.
std::vector<Declared> findDeclared(Workspace& workspace, std::string_view query);

} // namespace scurry::editor
