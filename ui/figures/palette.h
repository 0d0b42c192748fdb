#pragma once

#include <QImage>

#include <cstdint>
#include <vector>

namespace clockslide::ui {

/// Up to 255 colours for a GIF, which leaves one index to mark what a frame does not change.
class Palette {
public:
    /// Colours that fill much of the samples are kept exactly. The samples must be in Format_RGB32.
    explicit Palette(const std::vector<QImage> &samples);

    /// Red, green and blue for each colour.
    std::vector<std::uint8_t> bytes() const;

    /// Writes the indices for a part of the image into `indices`, which has one for each pixel of the whole.
    /// Dithering hides the bands in a photo. It is by place alone, so what stands still does not flicker.
    void map(const QImage &image, const QRect &part, bool dithers, std::vector<std::uint8_t> &indices);

private:
    std::uint8_t indexOf(QRgb colour);

    std::vector<QRgb> m_colours;
    std::vector<std::uint8_t> m_nearest; ///< By six bits of each channel, and filled as colours turn up.
};

} // namespace clockslide::ui
