#include "ui/widgets/move_list.h"

#include "ui/drawing/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/keys.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace clockslide::ui {

class MoveList::Model : public QAbstractListModel {
public:
    static constexpr int detailRole = Qt::UserRole;

    using QAbstractListModel::QAbstractListModel;

    /// False if they are the ones that it has.
    bool setMoves(const QList<Move> &moves)
    {
        if (moves == m_moves)
            return false;
        beginResetModel();
        m_moves = moves;
        endResetModel();
        return true;
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_moves.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Move move = m_moves.value(index.row());
        if (role == Qt::AccessibleTextRole)
            return QString(move.text + ", " + move.detail);
        return role == Qt::DisplayRole ? move.text : role == detailRole ? move.detail : QVariant();
    }

private:
    QList<Move> m_moves;
};

class MoveList::Painter : public QStyledItemDelegate {
public:
    explicit Painter(MoveList *list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {100, option.fontMetrics.height() + 8};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {

        const bool isNext = index.row() == m_list->m_next;
        const bool isDone = index.row() < m_list->m_next;
        const QRectF box = QRectF(option.rect).adjusted(0, 0, -2, 0);
        const QColor fill = m_list->m_isNextBad ? Theme::pastel(0) : theme().accent;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme().text, 1, Qt::DashLine)
                                                                      : Qt::NoPen);
        painter->setBrush(isNext ? QBrush(fill) : Qt::NoBrush);
        painter->drawRoundedRect(box, 6, 6);

        const Move move{index.data().toString(), index.data(Model::detailRole).toString()};
        const QColor strong = isNext ? theme().ink : isDone ? theme().muted : theme().text;
        const QColor weak = isNext ? theme().ink : theme().muted;
        const auto draw = [&](const QRectF &area, Qt::Alignment alignment, const QColor &colour, const QString &text) {
            painter->setPen(colour);
            painter->drawText(area, static_cast<int>(alignment), text);
        };
        const int numberWidth = option.fontMetrics.horizontalAdvance(QString::number(index.model()->rowCount())) + 12;
        draw(QRectF(box.topLeft(), QSizeF(numberWidth, box.height())), Qt::AlignRight | Qt::AlignVCenter, weak,
             QString::number(index.row() + 1) + u'.');
        draw(box.adjusted(numberWidth + 8, 0, 0, 0), Qt::AlignVCenter, strong, move.text);
        draw(box.adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, weak, move.detail);
        painter->restore();
    }

private:
    MoveList *m_list;
};

MoveList::MoveList() : m_model(new Model(this))
{
    setRole(this, "moves");
    setAccessibleName(tr("Moves"));
    setModel(m_model);
    setItemDelegate(new Painter(this));
    setFocusPolicy(Qt::TabFocus);
    setEditTriggers(NoEditTriggers);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setMinimumHeight(45);

    connect(this, &QListView::clicked, this, [this](const QModelIndex &index) { emit chosen(index.row()); });
}

void MoveList::setMoves(const QList<Move> &moves)
{
    if (m_model->setMoves(moves))
        m_next = -1;
}

void MoveList::setNext(int index, bool isBad)
{
    m_isNextBad = isBad;
    if (std::exchange(m_next, index) != index)
        scrollTo(m_model->index(std::min(index, m_model->rowCount({}) - 1)), PositionAtCenter);
    viewport()->update();
}

void MoveList::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(*event) && currentIndex().isValid())
        emit chosen(currentIndex().row());
    else
        QListView::keyPressEvent(event);
}

} // namespace clockslide::ui
