#include "core/support/process.h"

#include <algorithm>
#include <cmath>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>

#ifdef __linux__
#include <malloc.h>
#include <sched.h>
#include <sys/resource.h>
#endif

namespace clockslide {
namespace {

#ifdef __linux__
/// Any control group above the process may set a quota. Its file holds a time and a period, or "max" for no limit.
int coresWithinQuota(int cores)
{
    std::string line;
    for (std::ifstream groups("/proc/self/cgroup"); std::getline(groups, line) && !line.starts_with("0::/");) {
    }
    std::filesystem::path group = line.starts_with("0::/") ? line.substr(4) : "";
    for (;; group = group.parent_path()) {
        double time = 0;
        double period = 0;
        if (std::ifstream("/sys/fs/cgroup" / group / "cpu.max") >> time >> period && period > 0)
            cores = static_cast<int>(std::min<double>(cores, std::ceil(time / period)));
        if (!group.has_relative_path())
            return cores;
    }
}
#endif

int countCores()
{
    auto cores = static_cast<int>(std::thread::hardware_concurrency());
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
    cores = coresWithinQuota(cores);
#endif
    return std::max(1, cores);
}

} // namespace

void prepareProcess()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef __GLIBC__
    // The C library reserves 64 MiB of addresses for each thread's own heap.
    if (rlimit cap{}; getrlimit(RLIMIT_AS, &cap) == 0 && cap.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
}

int usableCores()
{
    static const int cores = countCores(); // A batch asks for each of its boards.
    return cores;
}

} // namespace clockslide
