#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace clockslide::ui {

/// What the reader of a text has to say of it, in sentences. No answer is given while there is a doubt.
struct Remarks {
    QStringList doubts;
    QStringList notes; ///< What was left out, and cannot change the puzzle.

    bool operator==(const Remarks &) const = default;
    bool isEmpty() const { return doubts.isEmpty() && notes.isEmpty(); }

    // The doubts go with a stored draft, as quitting does not settle them.
    void storeIn(QJsonObject &draft) const
    {
        if (!doubts.isEmpty())
            draft["doubts"] = QJsonArray::fromStringList(doubts);
    }
    static Remarks storedIn(const QJsonObject &draft) { return {draft["doubts"].toVariant().toStringList(), {}}; }
};

} // namespace clockslide::ui
