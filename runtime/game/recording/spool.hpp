#pragma once

#include <cstdio>
#include <memory>
#include <string>

namespace scurry {

// Text that grows at its end for hours without taking more memory, because its older part moves to a temporary file.
class Spool {
public:
    explicit Spool(std::string text = {}) : recent(std::move(text)) {}

    std::size_t size() const { return filed + recent.size(); }

    void append(std::string_view text);
    void truncate(std::size_t length);

    // These throw std::runtime_error if the temporary file cannot be read.
    std::string read(std::size_t offset, std::size_t length = std::string::npos) const;
    std::string lineAt(std::size_t offset) const; // Without its line break.

private:
    struct Close {
        void operator()(std::FILE* open) const { std::fclose(open); }
    };

    std::unique_ptr<std::FILE, Close> file;
    std::size_t filed = 0;
    std::string recent;
};

} // namespace scurry
