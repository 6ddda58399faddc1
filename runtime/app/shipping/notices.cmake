# Writes notices.cpp, so that `scurry export` has the licences of what is compiled in wherever it runs.
file(READ ${PROJECT_SOURCE_DIR}/LICENSE notices)
string(PREPEND notices "Scurry ${PROJECT_VERSION}\n\n")

function(add_notice name license package)
    set(notice "Its notice comes with its source code.\n")
    if(EXISTS /usr/share/doc/${package}/copyright)
        file(READ /usr/share/doc/${package}/copyright notice)
    endif()
    set(notices "${notices}\n\n==== Compiled in: ${name}, under the ${license} licence\n\n${notice}" PARENT_SCOPE)
endfunction()

add_notice(AsmJit zlib libasmjit-dev)
add_notice(CLI11 BSD-3-Clause libcli11-dev)
add_notice(fmt MIT libfmt-dev)
add_notice(nlohmann/json MIT nlohmann-json3-dev)
add_notice(PEGTL BSL-1.0 tao-pegtl-dev)
add_notice(toml++ MIT libtomlplusplus-dev)

file(CONFIGURE OUTPUT notices.cpp @ONLY CONTENT [[#include "runtime/app/shipping/packing.hpp"

const std::string_view scurry::compiledInNotices = R"notices(@notices@)notices";
]])
