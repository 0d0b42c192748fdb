#pragma once

#include "ui/game/logbook.h"
#include "ui/history/game_list.h"
#include "ui/support/runner.h"
#include "ui/widgets/sheet.h"

class QLineEdit;
class QProgressBar;
class QTableView;

namespace clockslide::ui {

class ProgressPanel;

/// Every game played: a list with filters, the progress in the chosen game's kind, and what can be done with that game.
class HistorySheet : public Sheet {
    Q_OBJECT

public:
    enum class Use { Replay, Review, Retry };

    explicit HistorySheet(Logbook &logbook);

signals:
    /// For a replay, the chosen leg and all after it; otherwise that leg comes first too.
    void gameWanted(clockslide::ui::HistorySheet::Use use, const std::vector<clockslide::io::AnyGame> &legs);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fitViews();
    QLayout *makeFilters();
    QWidget *makeTable();
    QLayout *makeActions();
    void load() { loadLatest(0); }
    void loadLatest(int count);
    void list(const GameList::Entries &entries);
    void followChoice();
    void showProgress(const Kind &kind);
    const io::Entry *chosen() const;
    void use(Use use);
    void storeNote();
    void setDeleted(qint64 id, bool isDeleted);
    void exportList();
    void tellExported(const QString &path, int damagedGames);

    Logbook &m_logbook;
    GameList m_list;
    QList<Kind> m_kinds; ///< By the numbers in m_kind.
    qint64 m_chosenId = 0;
    std::optional<Kind> m_plottedKind;
    std::vector<qint64> m_deleted;
    bool m_isWhole = false; ///< The latest games are listed at once, while the rest are read.
    int m_loads = 0;        ///< It tells a late answer from the one for the filters as they are.
    bool m_prefersProgress = false;
    Switch *m_views = nullptr;
    QWidget *m_games = nullptr;
    QComboBox *m_kind = nullptr;
    QComboBox *m_outcome = nullptr;
    QComboBox *m_period = nullptr;
    QTableView *m_table = nullptr;
    QLabel *m_empty;
    ProgressPanel *m_progress;
    QLineEdit *m_note = nullptr;
    QComboBox *m_leg = nullptr;
    QList<QPushButton *> m_uses;
    QPushButton *m_delete = nullptr;
    QPushButton *m_undelete = nullptr;
    QPushButton *m_export = nullptr;
    QPushButton *m_stopExport = nullptr;
    QProgressBar *m_exported = nullptr;
    Runner m_exporter;
};

} // namespace clockslide::ui
