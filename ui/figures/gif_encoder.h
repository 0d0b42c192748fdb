#pragma once

#include "core/io/files.h"

#include <QRegion>

#include <cstdint>
#include <vector>

struct st_gif;

namespace clockslide::ui {

/// Streams a looping GIF through cgif. A frame stores only what differs from the one before. What `write` throws
/// comes out of add() or finish().
class GifEncoder {
public:
    /// The palette has red, green and blue for each of up to 255 colours.
    GifEncoder(QSize size, std::vector<std::uint8_t> palette, io::WritePart write);
    ~GifEncoder();
    Q_DISABLE_COPY_MOVE(GifEncoder)

    /// Takes an index into the palette for each pixel, and reads those in `changed`. For the first frame that is all.
    void add(const std::vector<std::uint8_t> &indices, const QRegion &changed, int hundredths);

    /// The GIF is not whole without this.
    void finish();

private:
    static int take(void *encoder, const std::uint8_t *bytes, std::size_t count);
    void flush();
    void check(bool hasWorked) const;

    int m_width;
    std::vector<std::uint8_t> m_shown;
    std::vector<std::uint8_t> m_frame;
    bool m_isFirst = true;
    io::WritePart m_write;
    QByteArray m_pending;
    bool m_isShortOfMemory = false;
    st_gif *m_gif = nullptr;
};

} // namespace clockslide::ui
