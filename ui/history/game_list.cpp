#include "ui/history/game_list.h"

#include "core/io/days.h"
#include "ui/widgets/records.h"

#include <QDateTime>

namespace clockslide::ui {
namespace {

QString whenText(const QDateTime &when)
{
    const qint64 daysAgo = when.date().daysTo(QDate::currentDate());
    const QString day = daysAgo == 0   ? GameList::tr("Today")
                        : daysAgo == 1 ? GameList::tr("Yesterday")
                                       : when.date().toString(Qt::ISODate);
    return day + when.toString(" hh:mm");
}

} // namespace

void GameList::setEntries(const Entries &entries, Showing showing)
{
    beginResetModel();
    m_entries = entries;
    m_rows.clear();
    for (const io::Entry &entry : *entries) {
        if (showing == Showing::All ||
            (showing == Showing::Counted ? entry.counts : entry.isWon() == (showing == Showing::Won)))
            m_rows.push_back(&entry);
    }
    sortRows();
    endResetModel();
}

int GameList::rowOf(qint64 id) const
{
    const auto found = std::ranges::find(m_rows, id, &io::Entry::id);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

std::vector<io::Entry> GameList::listed() const
{
    std::vector<const io::Entry *> rows = m_rows;
    std::ranges::sort(rows);
    std::vector<io::Entry> entries(rows.size());
    std::ranges::transform(rows, entries.begin(), [](const io::Entry *entry) { return *entry; });
    return entries;
}

void GameList::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    m_sortColumn = column;
    m_sortOrder = order;
    sortRows();
    endResetModel();
}

/// The entries lie in one array, so their addresses give the order in which they were stored.
void GameList::sortRows()
{
    const auto by = [this](auto key) { std::ranges::stable_sort(m_rows, {}, key); };
    if (!std::ranges::is_sorted(m_rows))
        std::ranges::sort(m_rows);
    if (m_sortColumn == KindOfGame)
        by(&io::Entry::kind);
    else if (m_sortColumn == Note)
        by(&io::Entry::note);
    else if (m_sortColumn == Result)
        by(&io::Entry::result);
    else if (m_sortColumn == MoveCount)
        by([](const io::Entry *entry) { return std::tuple(!entry->isWon(), !entry->moves, entry->moves); });
    else if (m_sortColumn == Pace)
        by(&io::Entry::movesASecond);
    else if (!std::ranges::is_sorted(m_rows, {}, &io::Entry::began))
        by(&io::Entry::began);
    if (m_sortOrder == Qt::DescendingOrder)
        std::ranges::reverse(m_rows);
}

QString GameList::textOf(const io::Entry &entry, int column)
{
    const std::optional<double> pace = entry.movesASecond();
    const QString result =
        entry.outcome == Attempt::Outcome::Lost ? tr("lost") : resultText(entry.kind, entry.result());
    switch (column) {
    case When:
        return entry.began ? whenText(QDateTime::fromMSecsSinceEpoch(*entry.began)) : tr("earlier");
    case KindOfGame:
        return entry.day == 0 ? io::kindName(entry.kind)
                              : io::kindName(entry.kind) + " · " + io::dateOfDay(entry.day).toString(Qt::ISODate);
    case Result:
        return entry.counts ? result : u'(' + result + u')';
    case MoveCount:
        return entry.moves ? QString::number(*entry.moves) : QString();
    case Pace:
        return pace ? QString::number(*pace, 'f', 1) : QString();
    default:
        return !entry.note.isEmpty() ? entry.note.simplified()
               : entry.isAssisted    ? tr("with help")
               : entry.counts        ? QString()
                                     : tr("practice");
    }
}

QVariant GameList::data(const QModelIndex &index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    if (role == Qt::ToolTipRole && index.column() == Result && !entryAt(index.row()).counts)
        return tr("In brackets: practice, or a game with help. It is in no best or average.");
    if (role == Qt::ToolTipRole && index.column() == KindOfGame)
        return textOf(entryAt(index.row()), KindOfGame).toHtmlEscaped();
    return role == Qt::DisplayRole ? QVariant(textOf(entryAt(index.row()), index.column())) : QVariant();
}

QVariant GameList::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignVCenter |
                                   (section >= Result && section <= Pace ? Qt::AlignRight : Qt::AlignLeft));
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("When"), tr("Game"), tr("Result"), tr("Moves"), tr("Moves/s"), tr("Note")}.value(section);
}

} // namespace clockslide::ui
