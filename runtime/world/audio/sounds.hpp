// Music and sound effects as their files hold them. Only the mixer decodes them.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace scurry {

struct Song {
    std::shared_ptr<const std::string> file;
};

struct Sound {
    std::shared_ptr<const std::string> file;
    std::int64_t microseconds = 0;
};

} // namespace scurry
