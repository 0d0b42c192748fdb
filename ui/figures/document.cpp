#include "ui/figures/document.h"

#include "core/io/text.h"
#include "ui/figures/lettering.h"
#include "ui/figures/paper_theme.h"

#include <QLocale>
#include <QPagedPaintDevice>
#include <QPainter>

#include <algorithm>
#include <array>

namespace clockslide::ui {
namespace {

constexpr QSizeF pageUnits(Document::body.width(), Document::body.bottom() + 26);

void paintPage(QPainter &painter, const QRectF &paper, const Document &document, int page)
{
    const PaperTheme colours;
    const double scale = std::min(paper.width() / pageUnits.width(), paper.height() / pageUnits.height());
    painter.save();
    painter.translate(paper.center().x() - scale * pageUnits.width() / 2, paper.top());
    painter.scale(scale, scale);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintText(painter, {0, 0, pageUnits.width(), 36}, document.pages[page].heading, {22, true});
    if (document.pages.size() > 1) {
        paintText(painter, {0, pageUnits.height() - 18, pageUnits.width(), 18},
                  Text::tr("Page %1 of %2").arg(page + 1).arg(document.pages.size()), {11, false, Qt::AlignCenter});
    }
    document.pages[page].paint(painter);
    painter.restore();
}

} // namespace

void Document::add(const QString &heading, Page page)
{
    if (std::ssize(pages) == mostPages)
        throw Error(Text::tr("That would take more than %1 pages, which is the limit.").arg(mostPages));
    pages.push_back({heading, std::move(page)});
}

QPageSize usualPaper()
{
    const std::array withLetter{QLocale::UnitedStates, QLocale::Canada,    QLocale::Mexico,      QLocale::Chile,
                                QLocale::Colombia,     QLocale::CostaRica, QLocale::ElSalvador,  QLocale::Guatemala,
                                QLocale::Nicaragua,    QLocale::Panama,    QLocale::Philippines, QLocale::PuertoRico,
                                QLocale::Venezuela};
    return QPageSize(std::ranges::count(withLetter, QLocale::system().territory()) > 0 ? QPageSize::Letter
                                                                                       : QPageSize::A4);
}

bool paintDocument(const Document &document, QPagedPaintDevice &device, const Progress &progress,
                   const std::function<void()> &abandon)
{
    const auto count = static_cast<int>(document.pages.size());
    progress.reach(0, count);
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    // Outlines on the edge of a page reach a little beyond it.
    const double slack = device.width() / 200.0;
    const QRectF paper = QRectF(0, 0, device.width(), device.height()).adjusted(slack, 0, -slack, 0);
    try {
        for (int page = 0; page < count; ++page) {
            if (page > 0 && !device.newPage())
                return false;
            paintPage(painter, paper, document, page);
            progress.reach(page + 1, count);
        }
    } catch (const ExportStopped &) {
        if (abandon)
            abandon();
        throw;
    }
    return painter.end();
}

QImage firstPageOf(const Document &document, int height)
{
    const QSizeF paper = usualPaper().size(QPageSize::Point);
    QImage image(qRound(height * paper.width() / paper.height()), height, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    const double margin = height * 0.05;
    paintPage(painter, QRectF(image.rect()).adjusted(margin, margin, -margin, -margin), document, 0);
    return image;
}

} // namespace clockslide::ui
