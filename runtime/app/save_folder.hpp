#pragma once

#include "runtime/game/saves.hpp"

#include <filesystem>

namespace scurry {

// Saves as files named 1.save, 2.save and so on. Nothing touches the disk until a script uses a slot.
class SaveFolder final : public SaveStore {
public:
    // A relative path is taken to be inside the user's data folder.
    explicit SaveFolder(std::filesystem::path folder) : folder(std::move(folder)) {}

    // The folder for a game. One with no id is known by `identity`.
    static std::filesystem::path usualFor(const Settings& settings, const std::string& identity);

    std::optional<std::string> read(int slot) override;
    void write(int slot, const std::string& bytes) override;
    void erase(int slot) override;
    std::string nameOf(int slot) override { return pathOf(slot).string(); }

private:
    std::filesystem::path pathOf(int slot);

    std::filesystem::path folder;
};

} // namespace scurry
