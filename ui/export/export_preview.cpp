#include "ui/export/export_preview.h"

#include "ui/drawing/painting.h"

namespace clockslide::ui {

ExportPreview::ExportPreview()
{
    setAccessibleName(tr("Preview"));
    setMinimumSize(200, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ExportPreview::showPicture(const QImage &picture, const QString &description)
{
    m_picture = picture;
    m_scaled = {};
    setAccessibleDescription(description);
    update();
}

void ExportPreview::showMessage(const QString &message)
{
    showPicture({}, message);
}

void ExportPreview::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBox(painter, rect(), 8, theme().control);
    const QRect room = rect().adjusted(12, 12, -12, -12);
    if (m_picture.isNull()) {
        painter.setPen(theme().muted);
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, accessibleDescription());
        return;
    }
    QRect place({}, m_picture.size().scaled(room.size().boundedTo(m_picture.size()), Qt::KeepAspectRatio));
    place.moveCenter(room.center());
    // The painter's own scaling would drop a page's thin lines.
    if (const QSize pixels = place.size() * devicePixelRatio(); m_scaled.size() != pixels)
        m_scaled = m_picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(place, m_scaled);
}

} // namespace clockslide::ui
