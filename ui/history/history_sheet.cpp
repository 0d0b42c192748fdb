#include "ui/history/history_sheet.h"

#include "core/io/history/csv_export.h"
#include "ui/history/progress_panel.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/keys.h"

#include <QDir>
#include <QHeaderView>
#include <QLineEdit>
#include <QProgressBar>
#include <QTableView>

namespace clockslide::ui {

HistorySheet::HistorySheet(Logbook &logbook)
    : m_logbook(logbook), m_empty(makeParagraph({}, "caption")), m_progress(new ProgressPanel)
{
    m_empty->hide();
    QLayout *filters = makeFilters();
    QWidget *table = makeTable();
    m_games = boxed(column({{table, 1}, m_empty, makeActions()}));
    m_views = new Switch({tr("Games"), tr("Progress", "a player's, over time")}, [this](int index) {
        m_prefersProgress = index == 1;
        fitViews();
    });
    arrange(tr("History"), row({m_views, nullptr, m_export}),
            column({filters, {m_games, 3}, row({{m_exported, 1}, m_stopExport}), {m_progress, 1}}, 8));
    m_progress->hide();
    setKeyTaker(m_table);
    connect(&logbook, &Logbook::changed, this, &HistorySheet::load);
    connect(&m_exporter, &Runner::failed, this, &HistorySheet::failure);
    connect(&m_exporter, &Runner::finished, this, &HistorySheet::followChoice);
    followChoice();
    constexpr int firstPage = 200;
    loadLatest(firstPage);
    load();
}

/// A low window has room for the list or for the progress, and not for both.
void HistorySheet::fitViews()
{
    const bool hasRoom = height() >= 16 * fontMetrics().height() + 2 * m_progress->minimumSizeHint().height();
    m_views->setVisible(!hasRoom);
    m_games->setVisible(hasRoom || !m_prefersProgress);
    m_progress->setVisible(hasRoom || m_prefersProgress);
}

void HistorySheet::resizeEvent(QResizeEvent * /*event*/)
{
    fitViews();
}

QLayout *HistorySheet::makeFilters()
{
    m_kind = makeChoice(tr("Kind of game"), {{tr("All games"), -1}}, [this](int) { load(); });
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_kind->setMinimumContentsLength(14);
    m_outcome =
        makeChoice(tr("Outcome"),
                   {{tr("Any outcome"), 0}, {tr("Finished"), 1}, {tr("Unfinished"), 2}, {tr("Counted for records"), 3}},
                   [this](int) { load(); });
    m_period = makeChoice(tr("Period"),
                          {{tr("All time"), 0}, {tr("Today"), 1}, {tr("Last 7 days"), 7}, {tr("Last 30 days"), 30}},
                          [this](int) { load(); });
    m_export = makeButton(tr("Export…"), [this] { exportList(); });
    m_stopExport = makeButton(tr("Stop the export"), [this] { m_exporter.stop(); });
    m_exported = new QProgressBar;
    m_exported->setTextVisible(false);
    m_exported->setAccessibleName(tr("Progress"));
    m_export->setToolTip(tr("Write the listed games to a CSV file"));
    return row({{m_kind, 2}, m_outcome, m_period, nullptr}, 6);
}

QWidget *HistorySheet::makeTable()
{
    m_table = new QTableView;
    m_table->setAccessibleName(tr("Games"));
    m_table->setModel(&m_list);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setAlternatingRowColors(true);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView *header = m_table->horizontalHeader();
    header->setHighlightSections(false);
    // Sizing by the contents would read every row.
    for (const auto &[section, widest] : {std::pair{GameList::When, "0000-00-00 00:000"},
                                          {GameList::Result, "(unfinished)"},
                                          {GameList::MoveCount, "0000"},
                                          {GameList::Pace, "00.0"}}) {
        const QString title = m_list.headerData(section, Qt::Horizontal, Qt::DisplayRole).toString();
        header->resizeSection(
            section, 18 + std::max(fontMetrics().horizontalAdvance(widest), fontMetrics().horizontalAdvance(title)));
    }
    for (const int section : {GameList::KindOfGame, GameList::Note})
        header->setSectionResizeMode(section, QHeaderView::Stretch);
    header->setSortIndicator(GameList::When, Qt::DescendingOrder);
    m_table->setSortingEnabled(true);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this] { m_table->selectRow(0); }, Qt::QueuedConnection);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HistorySheet::followChoice);
    connect(m_table, &QTableView::doubleClicked, this, [this] { use(Use::Replay); });
    return m_table;
}

QLayout *HistorySheet::makeActions()
{
    constexpr int longestNote = 500;
    m_note = new QLineEdit;
    m_note->setPlaceholderText(tr("A note on this game"));
    m_note->setAccessibleName(m_note->placeholderText());
    m_note->setMaxLength(longestNote);
    connect(m_note, &QLineEdit::editingFinished, this, &HistorySheet::storeNote);
    m_leg = makeChoice(tr("Which of its puzzles"), {}, [](int) {});
    m_leg->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_uses = {makeButton(tr("Try it again"), [this] { use(Use::Retry); }),
              makeButton(tr("Review"), [this] { use(Use::Review); }),
              makeButton(tr("Watch"), [this] { use(Use::Replay); }, "primary")};
    m_uses[2]->setToolTip(withKey(tr("Watch it at its real speed"), Qt::Key_Return));
    m_delete = makeButton(tr("Delete"), [this] { setDeleted(m_chosenId, true); });
    m_undelete = makeButton(tr("Bring back"), [this] { setDeleted(m_deleted.back(), false); });
    m_undelete->setToolTip(tr("Deleted games can be brought back until the history is closed"));
    return row({{m_note, 1}, m_undelete, m_delete, m_leg, m_uses[0], m_uses[1], m_uses[2]}, 6);
}

void HistorySheet::loadLatest(int count)
{
    const int days = numberIn(m_period);
    const io::GameLog::Filter filter{
        numberIn(m_kind) < 0 ? std::nullopt : std::optional(m_kinds[numberIn(m_kind)]),
        days > 0 ? QDate::currentDate().addDays(1 - days).startOfDay().toMSecsSinceEpoch() : 0, false, count};
    const auto query = [filter](const io::GameLog &log) {
        return std::pair(log.kinds(), std::make_shared<const std::vector<io::Entry>>(log.entries(filter)));
    };
    m_logbook.ask(this, query, [this, count, number = ++m_loads](const auto &found) {
        // A kind stays on offer when its last game is deleted, so the numbers of the others hold.
        for (const Kind &kind : found.first) {
            if (!m_kinds.contains(kind)) {
                m_kind->addItem(io::kindName(kind), m_kinds.size());
                m_kinds += kind;
            }
        }
        if (number == m_loads || count > 0) {
            m_isWhole = count == 0;
            list(found.second);
        }
    });
}

void HistorySheet::list(const GameList::Entries &entries)
{
    const int before = m_table->currentIndex().row();
    m_list.setEntries(entries, static_cast<GameList::Showing>(numberIn(m_outcome)));
    m_plottedKind.reset();
    const int same = m_list.rowOf(m_chosenId);
    const bool wasDeleted = !m_deleted.empty() && m_deleted.back() == m_chosenId;
    m_table->selectRow(same >= 0 ? same : wasDeleted ? std::min(before, m_list.rowCount() - 1) : 0);
    showText(m_empty, m_list.rowCount() > 0 || !m_isWhole ? QString()
                      : m_kinds.isEmpty() ? tr("Each game that you play is kept here, with its moves and their times.")
                                          : tr("No game fits these filters."));
    followChoice();
}

const io::Entry *HistorySheet::chosen() const
{
    const QModelIndex current = m_table->currentIndex();
    return current.isValid() ? &m_list.entryAt(current.row()) : nullptr;
}

void HistorySheet::followChoice()
{
    const io::Entry *entry = chosen();
    const qint64 id = entry ? entry->id : 0;
    if (id != m_chosenId) {
        storeNote();
        m_chosenId = id;
        m_note->setText(entry ? entry->note : QString());
        m_leg->clear();
        // The puzzle in which a run or an unfinished game ended is stored too.
        const int legs = !entry ? 0 : entry->legs + (entry->isWon() && !entry->kind.rules().isEndless() ? 0 : 1);
        for (int leg = 0; leg < legs; ++leg)
            m_leg->addItem(tr("Puzzle %1").arg(leg + 1));
    }
    m_leg->setVisible(m_leg->count() > 1);
    m_note->setEnabled(entry != nullptr);
    m_delete->setEnabled(entry != nullptr);
    m_undelete->setVisible(!m_deleted.empty());
    m_export->setEnabled(m_isWhole && m_list.rowCount() > 0 && !m_exporter.isBusy());
    m_exported->setVisible(m_exporter.isBusy());
    m_stopExport->setVisible(m_exporter.isBusy());
    for (QPushButton *button : std::as_const(m_uses))
        button->setEnabled(entry && entry->moves);
    if (m_isWhole)
        showProgress(entry ? entry->kind : m_kinds.value(numberIn(m_kind)));
}

void HistorySheet::showProgress(const Kind &kind)
{
    if (std::exchange(m_plottedKind, kind) == kind)
        return;
    const auto query = [kind, entries = m_list.entries(),
                        isAllTime = m_period->currentIndex() == 0](const io::GameLog &log) {
        return ProgressPanel::Figures::of(kind, *entries, isAllTime ? log.carried(kind) : io::Summary());
    };
    m_logbook.ask(this, query, [this](const ProgressPanel::Figures &figures) { m_progress->present(figures); });
}

void HistorySheet::use(Use use)
{
    if (!m_uses[0]->isEnabled())
        return;
    m_logbook.ask(
        this, [id = m_chosenId](const io::GameLog &log) { return log.legs(id); },
        [this, use, first = m_leg->currentIndex()](const std::vector<io::AnyGame> &legs) {
            if (legs.empty())
                emit failure(tr("The game's moves are no longer in the history."));
            else if (isVisible())
                emit gameWanted(
                    use, {legs.begin() + std::clamp<std::ptrdiff_t>(first, 0, std::ssize(legs) - 1), legs.end()});
        });
}

void HistorySheet::storeNote()
{
    if (!m_note->isModified())
        return;
    m_note->setModified(false);
    m_logbook.edit([id = m_chosenId, note = m_note->text()](const io::GameLog &log) { log.setNote(id, note); });
}

void HistorySheet::setDeleted(qint64 id, bool isDeleted)
{
    std::erase(m_deleted, id);
    if (isDeleted)
        m_deleted.push_back(id);
    m_logbook.edit([id, isDeleted](const io::GameLog &log) { log.setDeleted(id, isDeleted); });
    m_undelete->setVisible(!m_deleted.empty());
}

void HistorySheet::exportList()
{
    const QPointer<HistorySheet> guard(this);
    const QString path = askFileToExport(window());
    if (!guard || path.isEmpty())
        return;
    m_exported->setRange(0, m_list.rowCount());
    m_exported->setValue(0);
    m_exporter.start([this, log = m_logbook.log(), entries = m_list.listed(), path](const std::stop_token &stop,
                                                                                    const Runner::Post &post) {
        const auto show = [&](std::size_t done) {
            post([this, done] { m_exported->setValue(static_cast<int>(done)); });
        };
        if (const std::optional<int> damaged = io::exportCsv(log, entries, path, stop, show))
            post([this, path, count = *damaged] { tellExported(path, count); });
    });
    followChoice();
}

void HistorySheet::tellExported(const QString &path, int damagedGames)
{
    const QString saved = tr("Saved as %1").arg(QDir::toNativeSeparators(path));
    if (damagedGames == 0)
        emit notice(saved);
    else
        emit failure(saved + u'\n' +
                     tr("The moves of %n game(s) were lost when the history was damaged.", nullptr, damagedGames));
}

void HistorySheet::hideEvent(QHideEvent *event)
{
    if (event->spontaneous())
        return;
    storeNote();
    if (m_exporter.isBusy()) {
        m_exporter.discard();
        emit failure(tr("The export was stopped, as the history was closed."));
    }
    if (!std::exchange(m_deleted, {}).empty())
        m_logbook.edit([](const io::GameLog &log) { log.purge(); });
}

void HistorySheet::keyPressEvent(QKeyEvent *event)
{
    if (m_table->hasFocus() && isEnter(*event))
        use(Use::Replay);
    else if (m_table->hasFocus() && event->key() == Qt::Key_Delete && !event->isAutoRepeat())
        m_delete->click();
    else
        Sheet::keyPressEvent(event);
}

} // namespace clockslide::ui
