#include "ui/guide/guide_views.h"

#include "ui/drawing/painting.h"
#include "ui/guide/click_marks.h"
#include "ui/widgets/keys.h"

namespace clockslide::ui {

using namespace sliding;

GuideBoard::GuideBoard(const BoardGuide &guide) : m_guide(guide)
{
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(140, 140);
    connect(&guide, &Guide::changed, this, qOverload<>(&QWidget::update));
    connect(&guide.session().picture(), &TilePicture::changed, this, qOverload<>(&QWidget::update));
}

void GuideBoard::setGuess(const std::optional<Board> &board)
{
    m_guess = board;
    update();
}

void GuideBoard::mousePressEvent(QMouseEvent *event)
{
    const std::vector<Click> clicks = m_guide.nextClicks();
    if (!m_guess && !clicks.empty() &&
        BoardGeometry(rect(), m_guide.session().puzzle().size())
            .cellRect(clicks.front().cell)
            .contains(event->position()))
        emit nextClicked();
}

void GuideBoard::paintEvent(QPaintEvent * /*event*/)
{
    SlidingSession &session = m_guide.session();
    const Puzzle &puzzle = session.puzzle();
    const bool showsGuess = m_guess && m_guess->size() == puzzle.size();
    const BoardGeometry geometry(rect(), puzzle.size());
    QPainter painter(this);
    if (session.isBlind() || session.isPaused())
        return TilePainter::paintWell(painter, geometry);
    m_tiles.paintBoard(painter, geometry, {showsGuess ? *m_guess : puzzle.board, puzzle.target}, session.settings(),
                       session.picture().art());
    const std::vector<Click> clicks = m_guide.nextClicks();
    if (showsGuess || clicks.empty())
        return;
    paintRing(painter, geometry.cellRect(clicks.front().cell));
    const double side = std::max(14.0, 0.4 * geometry.pitch());
    for (int order = static_cast<int>(clicks.size()) - 1; order >= 0; --order) {
        const QRectF cell = geometry.cellRect(clicks[order].cell);
        paintBadge(painter, {cell.topRight() - QPointF(side * 0.95, side * 0.05), QSizeF(side, side)}, order + 1,
                   order == 0);
    }
}

ClickStrip::ClickStrip(const BoardGuide &guide) : m_guide(guide)
{
    setFixedHeight(54);
    connect(&guide, &Guide::changed, this, qOverload<>(&QWidget::update));
    connect(&guide.session().settings(), &Settings::changed, this, qOverload<>(&QWidget::update));
}

Direction ClickStrip::keyFor(const Click &click) const
{
    return followsBy() == FollowBy::KeysOfTile ? opposite(click.direction) : click.direction;
}

std::vector<int> ClickStrip::tilesToClick() const
{
    Board board = m_guide.session().puzzle().board;
    std::vector<int> tiles;
    for (const Click &click : m_guide.nextClicks()) {
        tiles.push_back(board.tile(click.cell));
        for (const int cell : board.runTo(click.cell))
            board.slide(cell);
    }
    return tiles;
}

QString ClickStrip::spoken() const
{
    if (isByClicks()) {
        std::vector<int> numbers = tilesToClick();
        for (int &tile : numbers)
            tile = m_guide.session().puzzle().board.numbering().numberOf(tile);
        return tr("Click %1").arg(joined(numbers, ", "));
    }
    const QStringList names{tr("up"), tr("left"), tr("right"), tr("down")}; // By Direction.
    QStringList keys;
    for (const Click &click : m_guide.nextClicks())
        keys += names[static_cast<int>(keyFor(click))] +
                (click.length > 1 ? QStringLiteral(" ×%1").arg(click.length) : QString());
    return tr("Press %1").arg(keys.join(", "));
}

void ClickStrip::paintEvent(QPaintEvent * /*event*/)
{
    SlidingSession &session = m_guide.session();
    const std::vector<Click> clicks = m_guide.nextClicks();
    const std::vector<int> tiles = tilesToClick();
    const double slot = std::min(110.0, 1.0 * width() / Guide::mostMarks);
    const BoardGeometry one(QRectF(0, 0, height(), height()), {1, 1});
    const double side = one.tileRect({}).width();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    m_tiles.prepare(session.settings(), session.picture().art(), session.puzzle().target, one, devicePixelRatio());
    for (int order = 0; order < std::ssize(clicks); ++order) {
        const QPointF corner((width() - slot * Guide::mostMarks) / 2 + order * slot + 12, height() - side - 2);
        if (isByClicks() && session.picture().scannedArt()) {
            m_tiles.paint(painter, tiles[order], corner.toPoint());
        } else if (isByClicks()) {
            const QRectF box(corner, QSizeF(slot - 22, side));
            painter.setFont(boldFont(28));
            paintTag(painter, box, 7, order == 0 ? theme().accent : theme().hover,
                     QString::number(session.puzzle().board.numbering().numberOf(tiles[order])),
                     order == 0 ? theme().ink : theme().text);
        } else {
            paintKeyCap(painter, corner + QPointF(side, side) / 2, side - 2, wayOf(keyFor(clicks[order])));
            painter.setFont(boldFont(19));
            if (clicks[order].length > 1)
                painter.drawText(QRectF(corner + QPointF(side + 1, 0), QSizeF(slot, side)), Qt::AlignBottom,
                                 QStringLiteral("×%1").arg(clicks[order].length));
        }
        // A picture tile has its own number at the left.
        const bool isPicture = isByClicks() && session.picture().scannedArt();
        paintBadge(painter, {corner.x() + (isPicture ? side - 8 : -11), 0, 19, 19}, order + 1, order == 0);
    }
}

} // namespace clockslide::ui
