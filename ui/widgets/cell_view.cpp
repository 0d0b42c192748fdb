#include "ui/widgets/cell_view.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace clockslide::ui {
namespace {

class AccessibleCell : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleCell(CellView *view, int cell) : m_view(view), m_cell(cell) {}

    int cell() const { return m_cell; }

    bool isValid() const override { return m_view && m_cell < m_view->cellCount(); }
    QObject *object() const override { return nullptr; }
    QWindow *window() const override { return parent() ? parent()->window() : nullptr; }
    QAccessibleInterface *parent() const override { return QAccessible::queryAccessibleInterface(m_view); }
    QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface *childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface * /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Button; }
    void setText(QAccessible::Text /*kind*/, const QString & /*text*/) override {}

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name && isValid() ? m_view->cellName(m_cell) : QString();
    }

    QRect rect() const override
    {
        return isValid() ? m_view->cellRect(m_cell).toRect().translated(m_view->mapToGlobal(QPoint())) : QRect();
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.invalid = !isValid();
        if (isValid()) {
            state.invisible = !m_view->isVisible();
            state.disabled = !m_view->canPress(m_cell);
            state.focusable = true;
            state.focused = m_view->hasFocus() && m_view->currentCell() == m_cell;
        }
        return state;
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface *>(this) : nullptr;
    }

    QStringList actionNames() const override { return {pressAction()}; }
    QStringList keyBindingsForAction(const QString & /*name*/) const override { return {}; }

    void doAction(const QString &name) override
    {
        if (name == pressAction() && isValid())
            m_view->press(m_cell);
    }

private:
    QPointer<CellView> m_view;
    int m_cell;
};

class AccessibleView : public QAccessibleWidget {
public:
    explicit AccessibleView(CellView *view) : QAccessibleWidget(view, QAccessible::Grouping) {}

    ~AccessibleView() override
    {
        for (const QAccessible::Id id : std::as_const(m_cells))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return view()->cellCount(); }

    QAccessibleInterface *child(int index) const override
    {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!m_cells.contains(index))
            m_cells[index] = QAccessible::registerAccessibleInterface(new AccessibleCell(view(), index));
        return QAccessible::accessibleInterface(m_cells[index]);
    }

    int indexOfChild(const QAccessibleInterface *child) const override
    {
        const auto *cell = dynamic_cast<const AccessibleCell *>(child);
        return cell ? cell->cell() : -1;
    }

    QAccessibleInterface *childAt(int x, int y) const override
    {
        return child(view()->cellAt(view()->mapFromGlobal(QPointF(x, y))));
    }
    QAccessibleInterface *focusChild() const override
    {
        return view()->hasFocus() ? child(view()->currentCell()) : nullptr;
    }

private:
    CellView *view() const { return static_cast<CellView *>(widget()); }

    mutable QHash<int, QAccessible::Id> m_cells;
};

QAccessibleInterface *accessibleFor(const QString & /*className*/, QObject *object)
{
    auto *view = qobject_cast<CellView *>(object);
    return view ? new AccessibleView(view) : nullptr;
}

} // namespace

CellView::CellView()
{
    QAccessible::installFactory(accessibleFor); // Qt keeps it once.
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 160);
}

int CellView::cellAt(QPointF point) const
{
    int nearest = -1;
    const auto distance = [&](int cell) { return QLineF(point, cellRect(cell).center()).length(); };
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (cellRect(cell).contains(point) && (nearest < 0 || distance(cell) < distance(nearest)))
            nearest = cell;
    }
    return nearest;
}

void CellView::announce()
{
    if (!QAccessible::isActive() || !isVisible())
        return;
    QAccessibleInterface *view = QAccessible::queryAccessibleInterface(this);
    const auto send = [view](int cell, QAccessible::Event kind) {
        QAccessibleEvent event(view->child(cell), kind);
        QAccessible::updateAccessibility(&event);
    };
    m_announced.resize(cellCount());
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (std::exchange(m_announced[cell], cellName(cell)) != cellName(cell))
            send(cell, QAccessible::NameChanged);
    }
    if (std::exchange(m_announcedCurrent, currentCell()) != currentCell() && currentCell() >= 0 && hasFocus())
        send(currentCell(), QAccessible::Focus);
}

} // namespace clockslide::ui
