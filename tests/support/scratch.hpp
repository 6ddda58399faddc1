// A temporary folder for a test's files.
#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

class Scratch {
public:
    Scratch() { std::filesystem::create_directory(path); }
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    void write(const std::string& name, const std::string& bytes) const {
        std::filesystem::create_directories((path / name).parent_path());
        std::ofstream(path / name, std::ios::binary) << bytes;
    }

    std::string read(const std::string& name) const {
        std::ostringstream bytes;
        bytes << std::ifstream(path / name, std::ios::binary).rdbuf();
        return bytes.str();
    }

    bool has(const std::string& name) const { return std::filesystem::exists(path / name); }

    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("scurry test " + std::to_string(std::random_device()()));
};
