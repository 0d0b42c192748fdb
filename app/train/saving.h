#pragma once

#include <filesystem>
#include <fstream>
#include <iostream>
#include <span>

namespace clockslide::train {

/// A stop in the middle leaves the old file whole. A failure is told on standard error.
inline bool replaceFile(const std::filesystem::path &path, std::span<const std::byte> bytes)
{
    const std::filesystem::path draft = path.string() + ".new";
    std::ofstream file(draft, std::ios::binary);
    file.write(reinterpret_cast<const char *>(bytes.data()), std::ssize(bytes));
    file.close();
    std::error_code error;
    if (file)
        std::filesystem::rename(draft, path, error);
    if (!file || error)
        std::cerr << "Cannot write " << path << '\n';
    return file && !error;
}

} // namespace clockslide::train
