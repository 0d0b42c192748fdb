#pragma once

#include "ui/guide/state/board_guide.h"
#include "ui/sliding/tile_painter.h"

#include <QWidget>

namespace clockslide::ui {

/// The board as it should stand in the other game, with the next clicks marked on it.
class GuideBoard : public QWidget {
    Q_OBJECT

public:
    explicit GuideBoard(const BoardGuide &guide);

    /// Shows another position, with no marks; or with nothing, the guide's again.
    void setGuess(const std::optional<sliding::Board> &board);

signals:
    void nextClicked();

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    const BoardGuide &m_guide;
    std::optional<sliding::Board> m_guess;
    TilePainter m_tiles;
};

/// The next clicks in a row, as the tiles to click or as the keys to press.
class ClickStrip : public QWidget {
    Q_OBJECT

public:
    explicit ClickStrip(const BoardGuide &guide);

    /// For screen readers: "Click 12, 7, 3, 9", or "Press left 2 times, up".
    QString spoken() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    FollowBy followsBy() const { return static_cast<FollowBy>(m_guide.session().settings().followsBy()); }
    bool isByClicks() const { return followsBy() == FollowBy::Clicks || followsBy() == FollowBy::SingleTiles; }
    sliding::Direction keyFor(const sliding::Click &click) const;

    /// The tile that each of the next clicks is on, when its turn comes.
    std::vector<int> tilesToClick() const;

    const BoardGuide &m_guide;
    TilePainter m_tiles;
};

} // namespace clockslide::ui
