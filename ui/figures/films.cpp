#include "ui/figures/films.h"

#include "core/io/text.h"
#include "core/io/wording/clock_wording.h"
#include "core/io/wording/sliding_wording.h"
#include "ui/drawing/dial_painter.h"
#include "ui/figures/captions.h"
#include "ui/figures/lettering.h"
#include "ui/figures/still.h"

#include <QPainter>

namespace clockslide::ui {
namespace {

QString moveCaption(int move, int moves, const QString &what)
{
    return Text::tr("Move %1 of %2: %3").arg(move).arg(moves).arg(what);
}

/// The board, with its target beside it. The tiles of a short solution glide.
class BoardFilm : public Film {
public:
    explicit BoardFilm(const Subject &subject)
        : m_subject(subject), m_moves(subject.solution.value()), m_start(subject.board()->board), m_board(m_start),
          m_figure(subject, room(100, 320, 480), BoardFigure::Medium::Screen),
          m_target(forTarget(subject), room(44, 170, 340), BoardFigure::Medium::Screen)
    {
    }

    QSize size() const override
    {
        constexpr int narrowest = 420; // The caption needs this much.
        const double height = std::max(m_figure.size().height(), labelHeight + m_target.size().height());
        return {std::max(narrowest, qCeil(targetCorner().x() + m_target.size().width()) + margin),
                qCeil(corner().y() + height) + margin};
    }

    int frameCount() const override { return 1 + moveCount() * framesPerMove(); }

private:
    /// A small target shows a photo better without numbers than not at all.
    static Subject forTarget(Subject subject)
    {
        subject.showsNumbers = subject.showsNumbers && subject.board()->size().cells() > 64;
        return subject;
    }

    QSizeF room(int perCell, int least, int most) const
    {
        const int side = std::clamp(perCell * std::max(m_start.size().width, m_start.size().height), least, most);
        return QSize(side, side);
    }

    static QPointF corner() { return QPoint(margin, margin / 2 + captionHeight + 4); }
    QPointF targetCorner() const { return corner() + QPointF(std::ceil(m_figure.size().width()) + 1.5 * margin, 0); }

    int moveCount() const { return static_cast<int>(m_moves.size()); }
    int framesPerMove() const { return moveCount() <= 120 ? 4 : 1; }
    int moveIn(int frame) const { return (frame - 1) / framesPerMove(); }

    const sliding::Board &boardBefore(int move)
    {
        if (move < m_made) {
            m_board = m_start;
            m_made = 0;
        }
        while (m_made < move)
            m_board.slide(m_moves[m_made++]);
        return m_board;
    }

    int usualDelayOf(int frame) const override
    {
        if (framesPerMove() > 1)
            return frame % framesPerMove() == 0 ? 50 : 4;
        return moveCount() <= 600 ? 30 : 6;
    }

    QString captionOf(int frame) override
    {
        if (frame == 0)
            return Text::tr("Start: %1").arg(lengthOf(m_subject));
        const int move = moveIn(frame);
        if (!m_subject.showsNumbers && !m_subject.art.image.isNull())
            return Text::tr("Move %1 of %2").arg(move + 1).arg(moveCount());
        return moveCaption(move + 1, moveCount(), io::slideText(boardBefore(move), m_moves[move]));
    }

    QRegion changesIn(int frame) override
    {
        const int move = moveIn(frame);
        return (m_figure.cellRect(m_moves[move], corner()) | m_figure.cellRect(boardBefore(move).blank(), corner()))
            .toAlignedRect();
    }

    void paint(QPainter &painter, int frame) override
    {
        if (painter.clipRegion().contains(targetCorner().toPoint()))
            paintLabelled(painter, m_target, m_subject.board()->target, Text::tr("Target"), targetCorner(),
                          size().width() - targetCorner().x());
        if (frame == 0) {
            m_figure.paint(painter, m_start, corner());
            return;
        }
        const int move = moveIn(frame);
        const double time = 1.0 * (frame - move * framesPerMove()) / framesPerMove();
        m_figure.paint(painter, boardBefore(move), corner(), m_moves[move]);
        m_figure.paintSliding(painter, boardBefore(move), corner(), m_moves[move], time * time * (3 - 2 * time));
    }

    Subject m_subject;
    Moves m_moves;
    sliding::Board m_start;
    sliding::Board m_board; ///< After `m_made` moves.
    int m_made = 0;
    BoardFigure m_figure;
    BoardFigure m_target;
};

/// The bare clock, then each number as it is about to be picked, and then the cleared clock.
class ClockFilm : public Film {
public:
    explicit ClockFilm(const Subject &subject)
        : m_subject(subject), m_clock(*subject.clock()), m_order(subject.solution.value())
    {
    }

    QSize size() const override { return {side() + 2 * margin, side() + captionHeight + margin}; }
    int frameCount() const override { return m_clock.size() + 2; }

private:
    int side() const { return dialSideFor(m_clock); }
    int usualDelayOf(int /*frame*/) const override { return 120; }
    QRegion changesIn(int /*frame*/) override { return QRect({}, size()); }

    QString captionOf(int frame) override
    {
        if (frame == 0)
            return titleOf(m_subject);
        if (frame > m_clock.size())
            return Text::tr("Solved: %1").arg(lengthOf(m_subject));
        return moveCaption(frame, m_clock.size(), io::ClockWording(m_clock).step(m_order, frame - 1));
    }

    void paint(QPainter &painter, int frame) override
    {
        DialScene scene{clocks::Position(m_clock), {}, {}, -1, -1, {}};
        for (int move = 0; move < frame - 1; ++move)
            scene.position.play(m_order[move]);
        if (frame > 0 && frame <= m_clock.size())
            scene.nextPick = m_order[frame - 1];
        scene.showsHands = scene.nextPick >= 0;
        for (const clocks::Hand hand : {clocks::Hand::Anticlockwise, clocks::Hand::Clockwise}) {
            if (frame > 1)
                scene.hands[static_cast<int>(hand)] = m_clock.target(m_order[frame - 2], hand);
        }
        const QRect area(margin, margin / 2 + captionHeight, side(), side());
        paintDial(painter, DialGeometry(area, m_clock.size()), scene);
    }

    Subject m_subject;
    clocks::Clock m_clock;
    Moves m_order;
};

} // namespace

std::unique_ptr<Film> filmOf(const Subject &subject)
{
    checkDrawable(subject);
    if (!subject.solution)
        throw Error(Text::tr("There is no solution to show, so no animation was made."));
    if (subject.clock())
        return std::make_unique<ClockFilm>(subject);
    auto film = std::make_unique<BoardFilm>(subject);
    if (film->frameCount() > mostFrames) {
        throw Error(Text::tr("The animation would have %1 frames, and the limit is %2. A PDF can hold the steps.")
                        .arg(film->frameCount())
                        .arg(mostFrames));
    }
    return film;
}

} // namespace clockslide::ui
