#include "ui/figures/gif_encoder.h"

#include <cgif.h>

#include <new>
#include <stdexcept>
#include <utility>

namespace clockslide::ui {

namespace {

constexpr std::uint8_t unchanged = 255;

} // namespace

GifEncoder::GifEncoder(QSize size, std::vector<std::uint8_t> palette, io::WritePart write)
    : m_width(size.width()), m_shown(static_cast<std::size_t>(size.width()) * size.height(), unchanged),
      m_write(std::move(write))
{
    palette.resize(std::size_t{3} * (unchanged + 1));
    CGIF_Config config{};
    config.pGlobalPalette = palette.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(size.width());
    config.height = static_cast<std::uint16_t>(size.height());
    config.numLoops = CGIF_INFINITE_LOOP;
    config.pWriteFn = take;
    config.pContext = this;
    m_gif = cgif_newgif(&config);
    check(m_gif != nullptr);
}

GifEncoder::~GifEncoder()
{
    if (m_gif)
        cgif_close(m_gif);
}

/// No exception may pass through cgif's C, so the bytes wait here until it has returned.
int GifEncoder::take(void *encoder, const std::uint8_t *bytes, std::size_t count)
{
    auto *self = static_cast<GifEncoder *>(encoder);
    try {
        self->m_pending.append(reinterpret_cast<const char *>(bytes), static_cast<qsizetype>(count));
    } catch (const std::bad_alloc &) {
        self->m_isShortOfMemory = true;
    }
    return 0;
}

void GifEncoder::check(bool hasWorked) const
{
    if (m_isShortOfMemory)
        throw std::bad_alloc();
    if (!hasWorked)
        throw std::runtime_error("the GIF could not be encoded");
}

void GifEncoder::flush()
{
    m_write(std::exchange(m_pending, {}));
}

/// cgif can find the unchanged pixels itself, but then takes several times as long over each.
void GifEncoder::add(const std::vector<std::uint8_t> &indices, const QRegion &changed, int hundredths)
{
    m_frame.assign(m_shown.size(), unchanged);
    for (const QRect &part : changed) {
        for (int y = part.top(); y <= part.bottom(); ++y) {
            for (int at = y * m_width + part.left(), end = at + part.width(); at < end; ++at) {
                if (indices[at] != m_shown[at])
                    m_frame[at] = m_shown[at] = indices[at];
            }
        }
    }
    CGIF_FrameConfig frame{};
    frame.pImageData = m_frame.data();
    if (!std::exchange(m_isFirst, false)) {
        frame.attrFlags = CGIF_FRAME_ATTR_HAS_SET_TRANS;
        frame.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frame.transIndex = unchanged;
    }
    frame.delay = static_cast<std::uint16_t>(hundredths);
    check(cgif_addframe(m_gif, &frame) == CGIF_OK);
    flush();
}

void GifEncoder::finish()
{
    check(cgif_close(std::exchange(m_gif, nullptr)) == CGIF_OK);
    flush();
}

} // namespace clockslide::ui
