#pragma once

#include "runtime/game/saves.hpp"

#include <filesystem>

namespace scurry {

// Saves as files named 1.save, 2.save and so on. Nothing touches the disk until a script uses a slot.
class SaveFolder final : public SaveStore {
public:
    static constexpr std::uintmax_t mostBytes = 512 << 20; // Of all its saves together.

    // Any game can give itself another's id, so a folder in the user's data belongs to the game that first saved there,
    // for as long as that game stays where it was.
    struct Claimant {
        std::filesystem::path game; // Its folder, archive or script.
        bool isTrusted = false;     // An exported game is a program, which nothing confines. Its versions share saves.
    };

    // A relative path is taken to be inside the user's data folder.
    explicit SaveFolder(std::filesystem::path folder, Claimant claimant = {{}, true})
        : folder(std::move(folder)), claimant(std::move(claimant)) {}

    // The folder for a game. One with no id is known by `identity`.
    static std::filesystem::path usualFor(const Settings& settings, const std::string& identity);

    std::optional<std::string> read(int slot) override;
    void write(int slot, const std::string& bytes) override;
    void erase(int slot) override;
    std::string nameOf(int slot) override { return pathOf(slot).string(); }

private:
    std::filesystem::path pathOf(int slot);
    void chooseFolder();

    std::filesystem::path folder;
    Claimant claimant;
    bool mustClaim = false;
};

} // namespace scurry
