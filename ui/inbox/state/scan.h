#pragma once

#include "ui/inbox/state/input.h"
#include "ui/inbox/state/picture_search.h"
#include "ui/support/runner.h"

namespace clockslide::ui {

/// A picture that is being read, and the user's corrections. It replaces no game, and the picture is never stored.
class Scan : public QObject {
    Q_OBJECT

public:
    explicit Scan(io::Album album);

    bool isOpen() const { return !m_image.isNull(); }
    bool isBusy() const { return m_reader.isBusy(); }

    /// Busy with more than the pins of a made picture.
    bool isReading() const { return isBusy() && !m_isReworking; }

    /// How far the work has got, from 0 to 1.
    double progress() const { return m_progress; }

    /// Ends the work early. A picture that is being put together is shown as it stands, all in doubt.
    void stop() { m_reader.stop(); }
    bool wasStopped() const { return m_reader.wasStopped(); }

    /// If the last picture gave little, or only its own tiles, either of the two may be the solved one. So may that of
    /// the game in play, which may be null.
    void open(const QImage &image, const QImage &inPlay);
    void close();

    const QImage &image() const { return m_image; }
    QSize size() const { return m_image.size(); }

    /// The picture, made small enough to draw quickly; null until it has been read once.
    const QImage &preview() const { return m_preview; }
    const picture::Finding *finding() const { return m_sighting ? &m_sighting->finding : nullptr; }

    /// Whether there is no finding, or most of it is in doubt.
    bool isGuesswork() const;

    /// Whether there is a finding, and every number of it has been seen or typed.
    bool isComplete() const { return finding() && finding()->unseenCells.empty(); }

    /// What the user should check, in sentences; none while it is busy.
    QStringList doubts() const;

    /// Whether the picture is only the solved one again.
    bool isAlreadySolved() const { return m_isAlreadySolved; }

    /// The finding's, or else where the user may drag them from.
    const picture::Corners &corners() const { return m_corners; }

    /// The finding's size or nodes, or else what was last chosen.
    const picture::Clues &shape() const { return m_shape; }

    // Each of these reads the picture again. Corners with a dent are passed over.
    void setCorners(const picture::Corners &corners);

    /// Another kind of puzzle is looked for in the whole picture, at any size.
    void setShape(const picture::Clues &shape);
    void openSolved(const QString &path);

    /// Whether the tiles are put together: if nothing else is read, whatever else is, or never.
    enum class Assembling { AsNeeded, Always, Never };
    void setAssembling(Assembling assembling);

    /// See picture::corrected(). With `continuesLast`, the number stands in the place of the one before. False if
    /// there is no such number. A made picture takes only the blank, and no digit may follow.
    bool correct(int cell, int number, bool continuesLast);

    /// Makes the next node clockwise, or with -1 the one before, the clock's top.
    void turn(int nodes);

    // These need a finding of two boards.
    void exchangeBoards();
    void dropTarget();

    /// Null unless the picture was put together from the tiles. While it is busy, it is ahead of the finding.
    const MadePicture *made() const { return m_sighting && m_sighting->made ? &*m_sighting->made : nullptr; }

    // These change the pins of a made picture, and the rest is worked out again.

    /// Moves the pieces at some homes as far as it is from one home to another.
    void movePieces(std::span<const int> homes, int from, int to);
    void unpin(int home);
    void undoPins();
    bool canUndoPins() const { return made() && !m_earlierPins.empty(); }

    /// Null unless the tiles are pictures.
    const SolvedPicture *solved() const { return finding() && finding()->original ? &m_sighting->solved : nullptr; }
    const io::Album &album() const { return m_album; }
    void keepSolved(const QString &name);
    void forget(const QString &name);

    /// The pictures that were forgotten since the program began, the latest last.
    const std::vector<SolvedPicture> &forgotten() const { return m_forgotten; }
    void bringBack(const QString &name);

    /// It must be complete.
    Arrival arrival() const;

signals:
    void changed();
    void progressed();
    void failed(const QString &message);

private:
    /// What a reading gives: perhaps the two pictures the other way round.
    struct Result {
        QImage image;
        std::optional<Sighting> sighting;
        SolvedPicture given = {};
    };

    void start(const std::function<Result(const picture::Oversight &)> &work, bool isReworking = false);
    void readAgain(const std::function<SolvedPicture()> &given, bool mayTakeAsShown = true);
    void change(const std::function<picture::Finding(const picture::Finding &)> &edit);
    bool canPin() const { return made() && !isReading(); }
    void pin(const picture::Pins &pins);
    void rework(const picture::Pins &pins);
    void takeAsBlank(int piece);
    void take(const Result &result, const QImage &preview);

    io::Album m_album;
    QImage m_image;
    QImage m_preview;
    SolvedPicture m_given;
    picture::Clues m_clues;
    picture::Clues m_shape;
    picture::Corners m_corners;
    std::optional<Sighting> m_sighting;
    std::optional<picture::Finding> m_beforeCorrection;
    bool m_isAlreadySolved = false;
    Assembling m_assembling = Assembling::AsNeeded;
    std::vector<picture::Pins> m_earlierPins;
    bool m_isReworking = false; ///< The latest work is only on the pins.
    double m_progress = 0;
    std::vector<SolvedPicture> m_forgotten;
    Runner m_reader;
};

} // namespace clockslide::ui
