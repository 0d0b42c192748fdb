#include "core/support/memory.h"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <limits>
#include <optional>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#elif defined(__APPLE__)
#include <mach/mach.h>
#endif

namespace clockslide {
namespace {

constexpr std::uint64_t unknownMemory = std::numeric_limits<std::size_t>::max();

/// The number after a name in a file of such lines, or with no name the file's first word.
std::optional<std::uint64_t> figureIn(const std::filesystem::path &path, const std::string &name = {})
{
    std::ifstream file(path);
    for (std::string word; !name.empty() && file >> word && word != name;) {
    }
    std::uint64_t figure = 0;
    return file >> figure ? std::optional(figure) : std::nullopt;
}

/// The names of a control group's files and figures, which differ between the two versions.
struct GroupFiles {
    const char *folder;
    const char *limit;
    const char *usage;
    const char *prefix;
};

/// Any group above the process may set a limit. Its usage counts cached files, which are given up when need be.
std::uint64_t freeInGroup(const std::filesystem::path &root, std::filesystem::path group, const GroupFiles &files)
{
    std::uint64_t least = unknownMemory;
    for (;; group = group.parent_path()) {
        const std::filesystem::path folder = root / files.folder / group;
        if (const std::optional<std::uint64_t> limit = figureIn(folder / files.limit)) {
            std::uint64_t used = figureIn(folder / files.usage).value_or(0);
            for (const char *cache : {"inactive_file", "active_file"})
                used -= std::min(used, figureIn(folder / "memory.stat", files.prefix + std::string(cache)).value_or(0));
            least = std::min(least, *limit - std::min(*limit, used));
        }
        if (!group.has_relative_path())
            return least;
    }
}

} // namespace

std::size_t freeMemoryUnder(const std::string &root)
{
    const std::filesystem::path top(root);
    const std::optional<std::uint64_t> kibibytes = figureIn(top / "proc/meminfo", "MemAvailable:");
    std::uint64_t least = kibibytes ? std::min(unknownMemory, *kibibytes * 1024) : unknownMemory;
    std::ifstream groups(top / "proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const std::string group = line.substr(std::min(line.size(), line.find(":/") + 2));
        if (line.starts_with("0::/"))
            least = std::min(least, freeInGroup(top, group, {"sys/fs/cgroup", "memory.max", "memory.current", ""}));
        else if (line.find(":memory:/") != std::string::npos)
            least = std::min(least, freeInGroup(top, group,
                                                {"sys/fs/cgroup/memory", "memory.limit_in_bytes",
                                                 "memory.usage_in_bytes", "total_"}));
    }
    return static_cast<std::size_t>(least);
}

std::size_t freeMemory()
{
#ifdef _WIN32
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    const std::uint64_t bytes = GlobalMemoryStatusEx(&status) ? status.ullAvailPhys : unknownMemory;
    return static_cast<std::size_t>(std::min(bytes, unknownMemory));
#elif defined(__APPLE__)
    static const mach_port_t host = mach_host_self();
    vm_statistics64_data_t pages{};
    mach_msg_type_number_t count = HOST_VM_INFO64_COUNT;
    if (host_statistics64(host, HOST_VM_INFO64, reinterpret_cast<host_info64_t>(&pages), &count) != KERN_SUCCESS)
        return unknownMemory;
    return (std::size_t{pages.free_count} + pages.inactive_count) * vm_page_size;
#else
    return freeMemoryUnder("/");
#endif
}

} // namespace clockslide
