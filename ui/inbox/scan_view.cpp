#include "ui/inbox/scan_view.h"

#include "core/io/text/lexer/characters.h"
#include "core/io/wording/clock_wording.h"
#include "core/picture/base/homography.h"
#include "core/picture/corrections.h"
#include "ui/drawing/painting.h"
#include "ui/inbox/state/excerpt.h"
#include "ui/widgets/keys.h"

namespace clockslide::ui {

using picture::Point;

namespace {

constexpr double handleRadius = 8;
constexpr double nameHeight = 22;

} // namespace

ScanView::ScanView(Scan &scan) : m_scan(scan), m_corners(scan.corners())
{
    setAccessibleName(tr("The picture, as it was read"));
    setMouseTracking(true);
    setMinimumSize(160, 120);
    connect(&scan, &Scan::changed, this, &ScanView::refresh);
    refresh();
}

void ScanView::setShowsWhole(bool showsWhole)
{
    m_showsWhole = showsWhole;
    fit();
}

void ScanView::refresh()
{
    if (!m_isDragging && !m_settle.isActive())
        m_corners = m_scan.corners();
    // A change of pins is no new reading, so the cursor stays.
    if (std::exchange(m_wasBusy, m_scan.isReading()) && !m_scan.isReading()) {
        const picture::Finding *finding = m_scan.finding();
        m_cursor = finding && !finding->doubtfulCells.empty() ? finding->doubtfulCells.front() : 0;
        m_typed = -1;
    }
    if (m_cursor >= cellCount())
        m_cursor = 0;
    if (!m_isDragging)
        fit();
    announce();
}

void ScanView::resizeEvent(QResizeEvent * /*event*/)
{
    fit();
}

void ScanView::fit()
{
    QRectF shown({}, m_scan.size());
    if (m_scan.finding() && !m_showsWhole) {
        const QRectF box =
            boundsOf(m_scan.corners()) | boundsOf(m_scan.finding()->targetCorners.value_or(m_scan.corners()));
        const double margin = std::max(box.width(), box.height()) * (m_scan.shape().nodes > 0 ? 0.2 : 0.05);
        shown = box.adjusted(-margin, -margin, margin, margin);
    }
    const double room = 2 * handleRadius + 4;
    const double forNames = isPair() ? 2 * (nameHeight + handleRadius) : 0;
    const double zoom = std::min((width() - room) / std::max(shown.width(), 1.0),
                                 (height() - room - forNames) / std::max(shown.height(), 1.0));
    const QTransform view = QTransform::fromTranslate(width() / 2.0, height() / 2.0)
                                .scale(zoom, zoom)
                                .translate(-shown.center().x(), -shown.center().y());
    if (std::exchange(m_view, view) != view || m_scan.isReading())
        m_backdrop = {};
    update();
}

Point ScanView::toPicture(QPointF point) const
{
    const QPointF at = m_view.inverted().map(point);
    // A board that fills the picture has its corners a little outside it.
    const QSizeF size = m_scan.size();
    return {std::clamp(at.x(), -0.2 * size.width(), 1.2 * size.width()),
            std::clamp(at.y(), -0.2 * size.height(), 1.2 * size.height())};
}

int ScanView::cellCount() const
{
    return !m_scan.finding() || m_scan.isReading() ? 0 : m_scan.finding()->cellsWithTarget();
}

bool ScanView::isPair() const
{
    return m_scan.finding() && m_scan.finding()->targetCorners;
}

QRectF ScanView::cellRect(int cell) const
{
    const picture::Clues &shape = m_scan.shape();
    const bool isOfTarget = isPair() && cell >= m_scan.finding()->cells();
    const picture::Homography homography(isOfTarget ? *m_scan.finding()->targetCorners : m_scan.corners());
    const Point middle = shape.size ? picture::middleOfCell(*shape.size, cell % shape.size->cells())
                                    : picture::middleOfNode(shape.nodes, cell);
    const double reach = std::min(0.12, 1.3 / std::max(shape.nodes, 1));
    const Point half = shape.size ? Point{0.5 / shape.size->width, 0.5 / shape.size->height} : Point{reach, reach};
    const auto at = [&](double x, double y) { return toView(homography(middle + Point{x * half.x, y * half.y})); };
    QRectF box(0, 0, QLineF(at(-1, 0), at(1, 0)).length(), QLineF(at(0, -1), at(0, 1)).length());
    box.moveCenter(at(0, 0));
    return box;
}

bool ScanView::isDoubtful(int cell) const
{
    return std::ranges::binary_search(m_scan.finding()->doubtfulCells, cell);
}

QString ScanView::cellName(int cell) const
{
    if (cell >= cellCount())
        return {};
    const picture::Finding &finding = *m_scan.finding();
    const int number = finding.numberAt(cell);
    QStringList parts;
    if (const std::optional<sliding::Size> &size = m_scan.shape().size)
        parts = {!finding.isSeen(cell) ? tr("No number seen")
                 : number == 0         ? tr("Blank")
                                       : tr("Tile %1").arg(number),
                 tr("row %1, column %2").arg(size->row(cell % size->cells()) + 1).arg(size->column(cell) + 1)};
    else
        parts = {finding.isSeen(cell) ? io::ClockWording(std::get<clocks::Clock>(finding.puzzle)).name(cell)
                                      : tr("No number seen")};
    if (isPair())
        parts += cell < finding.cells() ? tr("Start", "the board that a puzzle begins with") : tr("Target");
    if (isDoubtful(cell))
        parts += tr("doubtful");
    return parts.join(", ");
}

void ScanView::press(int cell)
{
    setFocus();
    m_cursor = cell;
    m_typed = m_heldCorner = -1;
    announce();
    update();
}

void ScanView::paintEvent(QPaintEvent * /*event*/)
{
    if (m_backdrop.isNull() && !m_scan.preview().isNull()) {
        m_backdrop = QPixmap(size() * devicePixelRatio());
        m_backdrop.setDevicePixelRatio(devicePixelRatio());
        m_backdrop.fill(Qt::transparent);
        QPainter backdrop(&m_backdrop);
        backdrop.setRenderHint(QPainter::SmoothPixmapTransform);
        backdrop.drawImage(m_view.mapRect(QRectF({}, m_scan.size())), m_scan.preview());
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme().well);
    if (m_scan.preview().isNull())
        return;
    painter.drawPixmap(0, 0, m_backdrop);
    paintFrame(painter);
    for (int cell = 0; cell < cellCount() && m_corners == m_scan.corners(); ++cell)
        paintCell(painter, cell);
    if (isPair() && cellCount() > 0) {
        paintName(painter, m_corners, *m_scan.finding()->targetCorners,
                  tr("Start", "the board that a puzzle begins with"));
        paintName(painter, *m_scan.finding()->targetCorners, m_corners, tr("Target"));
    }
}

/// It stands above its board, unless the other board does.
void ScanView::paintName(QPainter &painter, const picture::Corners &board, const picture::Corners &other,
                         const QString &name) const
{
    const QRectF box = m_view.mapRect(boundsOf(board));
    const bool isBelow = m_view.mapRect(boundsOf(other)).bottom() < box.center().y();
    painter.setFont(boldFont(nameHeight * 0.65));
    QRectF label(0, 0, painter.fontMetrics().horizontalAdvance(name) + nameHeight, nameHeight);
    const double off = box.height() / 2 + nameHeight / 2 + 4;
    label.moveCenter(box.center() + QPointF(0, isBelow ? off : -off));
    paintTag(painter, label, nameHeight / 2, Theme::pastel(2), name, theme().ink, QPen(theme().ink, 1));
}

/// The reading stands in a corner of the cell, so that the picture's own number can be seen beside it.
void ScanView::paintCell(QPainter &painter, int cell) const
{
    const QRectF box = cellRect(cell).adjusted(2, 2, -2, -2);
    const bool isCurrent = cell == m_cursor && m_heldCorner < 0;
    // A made picture has the doubts beside this, where they can be mended.
    if ((isDoubtful(cell) && !m_scan.made()) || (isCurrent && hasFocus())) {
        paintBox(painter, box, 4, Qt::NoBrush, QPen(theme().ink, 5));
        paintBox(painter, box, 4, Qt::NoBrush,
                 isCurrent ? QPen(theme().accent, 3) : QPen(Theme::pastel(0), 3, Qt::DashLine));
    }
    const int number = m_scan.finding()->numberAt(cell);
    QString text = !m_scan.finding()->isSeen(cell) ? QString()
                   : number == 0                   ? QStringLiteral("–")
                                                   : QString::number(number);
    text += isDoubtful(cell) ? "?" : "";
    if (cell == 0 && m_scan.shape().nodes > 0)
        text = tr("%1 · top").arg(text);
    const double height =
        std::clamp(std::min(box.width(), box.height()) * 0.27, m_scan.shape().nodes > 0 ? 19.0 : 12.0, 30.0);
    painter.setFont(boldFont(height * 0.8));
    QRectF label(0, 0, std::max(height, painter.fontMetrics().horizontalAdvance(text) + height * 0.35), height);
    label.moveBottomRight(box.bottomRight());
    if (m_scan.shape().nodes > 0)
        label.moveLeft(box.right() - height / 2);
    paintTag(painter, label, 4, isDoubtful(cell) ? Theme::pastel(0) : Theme::pastel(2), text, theme().ink,
             QPen(theme().ink, 1));
}

/// Light on dark, so that it shows on any picture.
void ScanView::paintFrame(QPainter &painter) const
{
    QPolygonF frame;
    for (const Point corner : m_corners)
        frame += toView(corner);
    painter.setBrush(Qt::NoBrush);
    for (const QPen &pen : {QPen(theme().ink, 3, Qt::SolidLine, Qt::FlatCap), QPen(theme().accent, 1.5)}) {
        painter.setPen(pen);
        // A clock's frame runs through its numbers, so only its corners are drawn.
        const double share = m_scan.shape().nodes > 0 && !m_isDragging ? 0.15 : 0.5;
        for (int corner = 0; corner < 4; ++corner) {
            for (const int other : {(corner + 1) % 4, (corner + 3) % 4})
                painter.drawLine(frame[corner], frame[corner] + (frame[other] - frame[corner]) * share);
        }
    }
    painter.setPen(QPen(theme().ink, 2));
    painter.setBrush(theme().accent);
    for (int corner = 0; corner < 4; ++corner) {
        const double radius = corner == m_heldCorner ? handleRadius * 1.4 : handleRadius;
        painter.drawEllipse(frame[corner], radius, radius);
    }
}

int ScanView::cornerAt(QPointF point) const
{
    for (int corner = 0; corner < 4; ++corner) {
        if (QLineF(point, toView(m_corners[corner])).length() < 2 * handleRadius)
            return corner;
    }
    return -1;
}

void ScanView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || m_scan.preview().isNull())
        return;
    m_heldCorner = cornerAt(event->position());
    m_isDragging = m_heldCorner >= 0;
    if (m_isDragging)
        return;
    m_framedFrom = event->position();
    if (const int cell = cellAt(event->position()); cell >= 0)
        press(cell);
}

void ScanView::mouseMoveEvent(QMouseEvent *event)
{
    constexpr double leastFrame = 24; // A click that wanders draws none.
    const QRectF frame = QRectF(m_framedFrom.value_or(event->position()), event->position()).normalized();
    if (m_isDragging && m_heldCorner >= 0) {
        m_corners[m_heldCorner] = toPicture(event->position());
    } else if (std::min(frame.width(), frame.height()) > leastFrame) {
        m_isDragging = true;
        m_corners = picture::cornersOf(toPicture(frame.topLeft()), toPicture(frame.bottomRight()));
    } else {
        setCursor(cornerAt(event->position()) >= 0 ? Qt::SizeAllCursor : Qt::CrossCursor);
        return;
    }
    update();
}

void ScanView::mouseReleaseEvent(QMouseEvent *event)
{
    const bool wasOnPicture = std::exchange(m_framedFrom, std::nullopt).has_value();
    if (!std::exchange(m_isDragging, false)) {
        if (wasOnPicture && cellCount() > 0 && cellAt(event->position()) == m_cursor &&
            m_scan.finding()->doubts.contains(picture::Doubt::Blank))
            m_scan.correct(m_cursor, 0, false);
        return;
    }
    m_heldCorner = -1;
    if (m_corners != m_scan.corners())
        m_scan.setCorners(m_corners);
    refresh();
}

/// A digit that would make no tile begins a new number.
void ScanView::type(int digit)
{
    const int most = m_scan.shape().size ? picture::highestNumberOf(*m_scan.finding()) : cellCount() / 2;
    const bool continues = m_typed > 0 && 10 * m_typed + digit <= most;
    const int number = continues ? 10 * m_typed + digit : digit;
    m_typed = m_scan.correct(m_cursor, number, m_typed >= 0) ? number : m_typed;
    // On a small clock each doubt takes one key.
    if (const std::vector<int> &left = m_scan.finding()->doubtfulCells;
        m_scan.shape().nodes > 0 && most < 10 && !left.empty() && m_typed >= 0)
        press(left.front());
}

void ScanView::moveBy(QPoint way, bool isFine)
{
    if (m_heldCorner >= 0) {
        m_corners[m_heldCorner] = toPicture(toView(m_corners[m_heldCorner]) + way * (isFine ? 1 : 8));
        m_settle.start();
        update();
    } else if (const int cells = cellCount(); cells > 0) {
        const int rowStep = m_scan.shape().size ? m_scan.shape().size->width : 1;
        press((m_cursor + way.x() + way.y() * rowStep + cells) % cells);
    }
}

void ScanView::keyPressEvent(QKeyEvent *event)
{
    const QString text = typedText(*event);
    if (cellCount() > 0 && (io::isWholeNumber(text) || io::isBlankMark(text))) {
        m_heldCorner = -1;
        type(std::max(text.front().digitValue(), 0));
    } else if (const std::optional<sliding::Direction> arrow = arrowOf(*event)) {
        moveBy(wayOf(*arrow), event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (cellCount() > 0 && (text == u" " || text == u",")) {
        const std::vector<int> &doubtful = m_scan.finding()->doubtfulCells;
        const auto next = std::ranges::upper_bound(doubtful, m_cursor);
        press(doubtful.empty() ? (m_cursor + 1) % cellCount() : next == doubtful.end() ? doubtful.front() : *next);
    } else if (latinKey(*event) == Qt::Key_C && event->modifiers() == Qt::NoModifier) {
        m_heldCorner = (m_heldCorner + 2) % 5 - 1;
        update();
    } else {
        CellView::keyPressEvent(event);
    }
}

} // namespace clockslide::ui
