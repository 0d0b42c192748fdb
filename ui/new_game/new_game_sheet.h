#pragma once

#include "ui/game/session.h"
#include "ui/navigation/navigator.h"
#include "ui/widgets/sheet.h"
#include "ui/widgets/still.h"

namespace clockslide::ui {

class Card;
class RecordLabel;

/// A card for each way to play one of the puzzles, over the options of the chosen one. Nothing is dealt, and no setting
/// changes, until Start.
class NewGameSheet : public Sheet {
    Q_OBJECT

signals:
    void started(bool isBoard);

protected:
    struct Way {
        QString name;
        QString blurb;
        Still::Paint picture;
        std::function<void()> start;
        QWidget *options = nullptr;        ///< Ways may share them.
        std::function<void()> choose = {}; ///< Called as its card is chosen.
        QString startText = {};            ///< If it leads to one more screen, and not to a game.
    };

    NewGameSheet(Session &session, Navigator &navigator);

    Card *addWay(const Way &way);
    void addDaily();
    void addExample(const QString &blurb, const Still::Paint &picture, const io::AnyPuzzle &puzzle);

    /// The constructor of each puzzle's sheet ends with this.
    void assemble(Card *chosen);

    /// Shows the records of the games that Start would deal.
    void showRecords(const std::optional<Kind> &kind);

    /// A row of options with its name before it. The names of all rows are equally wide.
    QWidget *optionRow(const QString &name, std::initializer_list<Item> controls) const;

    void keyPressEvent(QKeyEvent *event) override;

private:
    void choose(qsizetype index);
    void start();

    Session &m_session;
    Navigator &m_navigator;
    bool m_isOfBoards;
    QList<Way> m_ways;
    QList<Card *> m_cards;
    qsizetype m_chosen = 0;
    RecordLabel *m_records;
    QPushButton *m_start;
};

} // namespace clockslide::ui
