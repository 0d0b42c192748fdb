#include "ui/figures/figure_files.h"

#include "core/io/files.h"
#include "ui/figures/films.h"
#include "ui/figures/gif_encoder.h"
#include "ui/figures/palette.h"
#include "ui/figures/still.h"

#include <QBuffer>
#include <QPdfWriter>

namespace clockslide::ui {

std::optional<FigureFormat> figureFormatOf(const QString &path)
{
    const qsizetype index = QStringList{".png", ".gif", ".pdf"}.indexOf(path.right(4).toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<FigureFormat>(index));
}

void writePng(const QString &path, const Subject &subject, const Progress &progress)
{
    QBuffer buffer;
    if (!stillOf(subject).save(&buffer, "PNG"))
        throw std::runtime_error("the PNG could not be encoded");
    progress.reach(1, 1);
    io::writeAtomically(path, buffer.data());
}

void writeGif(const QString &path, const Subject &subject, const Progress &progress)
{
    const std::unique_ptr<Film> film = filmOf(subject);
    const int count = film->frameCount();
    Palette palette(
        {film->imageOf(0), film->imageOf(std::min(1, count - 1)), film->imageOf(count / 2), film->imageOf(count - 1)});
    io::writeInParts(path, [&](const io::WritePart &write) {
        GifEncoder encoder(film->size(), palette.bytes(), write);
        QImage canvas;
        std::vector<std::uint8_t> indices(static_cast<std::size_t>(film->size().width()) * film->size().height());
        for (int frame = 0; frame < count; ++frame) {
            const QRegion changed = film->advance(canvas, frame);
            for (const QRect &part : changed)
                palette.map(canvas, part, !subject.art.image.isNull(), indices);
            encoder.add(indices, changed, film->delayOf(frame));
            progress.reach(frame + 1, count);
        }
        encoder.finish();
    });
}

QPageLayout usualPageLayout()
{
    return {usualPaper(), QPageLayout::Portrait, QMarginsF(15, 15, 15, 15), QPageLayout::Millimeter};
}

/// QPdfWriter does not report a failed write, so it writes to memory. The limit on pages keeps that small.
void writePdf(const QString &path, const Document &document, const Progress &progress, const QPageLayout &layout)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(document.title);
    writer.setCreator("Clockslide " CLOCKSLIDE_VERSION);
    writer.setPageLayout(layout);
    if (!paintDocument(document, writer, progress))
        throw std::runtime_error("the PDF could not be made");
    io::writeAtomically(path, buffer.data());
}

} // namespace clockslide::ui
