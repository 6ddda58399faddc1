# Writes the C++ file OUTPUT, which defines builtinFiles() to hold the files under FOLDER. Run with `cmake -P`.
file(GLOB_RECURSE names RELATIVE "${FOLDER}" "${FOLDER}/*")
# The engine never reads the editors' plug-ins, and every exported game would carry them.
list(FILTER names EXCLUDE REGEX "^editor/")
set(rows "")
foreach(name IN LISTS names)
    file(READ "${FOLDER}/${name}" hex HEX)
    file(SIZE "${FOLDER}/${name}" size)
    # Some compilers limit the length of each piece of a string literal.
    string(REPEAT "." 128 line)
    string(REGEX REPLACE "(${line})" "\\1\"\n\"" hex "${hex}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" escaped "${hex}")
    string(APPEND rows "{\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"runtime/content/builtin_files.hpp\"

#include <vector>

std::span<const scurry::BuiltinFile> scurry::builtinFiles() {
    static const std::vector<BuiltinFile> files{
${rows}};
    return files;
}
")
