#pragma once

#include "core/io/history/entry.h"

#include <QAbstractTableModel>

#include <memory>

namespace clockslide::ui {

/// The rows of the history's table. A row's text is made only when it is in view.
class GameList : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { When, KindOfGame, Result, MoveCount, Pace, Note, ColumnCount };
    enum class Showing { All, Won, Unfinished, Counted };
    using Entries = std::shared_ptr<const std::vector<io::Entry>>;

    /// The entries are the oldest first.
    void setEntries(const Entries &entries, Showing showing);
    const Entries &entries() const { return m_entries; }

    const io::Entry &entryAt(int row) const { return *m_rows[row]; }

    /// -1 if it is not listed.
    int rowOf(qint64 id) const;

    /// Those that are listed, the oldest first.
    std::vector<io::Entry> listed() const;

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex & /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void sortRows();
    static QString textOf(const io::Entry &entry, int column);

    Entries m_entries;
    std::vector<const io::Entry *> m_rows;
    int m_sortColumn = When;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

} // namespace clockslide::ui
