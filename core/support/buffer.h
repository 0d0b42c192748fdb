#pragma once

#include "core/support/memory.h"

#include <cstddef>
#include <memory>
#include <new>
#include <type_traits>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace clockslide {

/// Uninitialised memory for tables and beams. Large buffers ask for huge pages: with random reads, address
/// translation otherwise costs as much as the reads. It throws std::bad_alloc before the system runs short.
template <class T>
class Buffer {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    Buffer() = default;
    explicit Buffer(std::size_t size) : m_size(size)
    {
        constexpr std::size_t hugePage = std::size_t{2} << 20U;
        const std::size_t bytes = size * sizeof(T);
        const std::align_val_t alignment{bytes >= hugePage ? hugePage : 64};
        m_items = {static_cast<T *>(::operator new(bytes, alignment)), Release{alignment}};
        if (bytes >= hugePage)
            requireHeadroom(bytes);
#ifdef __linux__
        if (bytes >= hugePage)
            madvise(m_items.get(), bytes, MADV_HUGEPAGE);
#endif
    }

    /// Makes room for `size` items. The contents are lost if the buffer has to grow.
    void makeRoom(std::size_t size)
    {
        if (size <= m_size)
            return;
        *this = Buffer();
        *this = Buffer(size + size / 4);
    }

    std::size_t size() const { return m_size; }
    T *data() { return m_items.get(); }
    const T *data() const { return m_items.get(); }
    T &operator[](std::size_t index) { return data()[index]; }
    const T &operator[](std::size_t index) const { return data()[index]; }

private:
    /// A search can do with less, but a window cannot. So the search must be the first to run out of memory.
    static void requireHeadroom(std::size_t bytes)
    {
        constexpr std::size_t headroom = std::size_t{40} << 20U;   // Enough for a few threads and a large frame.
        constexpr std::size_t worthALook = std::size_t{16} << 20U; // To fill less takes little longer than to ask.
        if (bytes >= worthALook && bytes + headroom > freeMemory())
            throw std::bad_alloc();
        void *volatile probe = ::operator new(headroom);
        ::operator delete(probe);
    }

    struct Release {
        std::align_val_t alignment;
        void operator()(T *items) const { ::operator delete(items, alignment); }
    };

    std::unique_ptr<T, Release> m_items{nullptr, Release{}};
    std::size_t m_size = 0;
};

} // namespace clockslide
