#pragma once

#include "core/sliding/size.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

/// A board's width and height, as two lists. `choose` hears only of what the user does.
class SizeChoice : public QWidget {
    Q_OBJECT

public:
    explicit SizeChoice(const std::function<void(sliding::Size)> &choose)
    {
        const Choices sides = numberChoices(sliding::Size::minSide, sliding::Size::maxSide);
        m_width = makeChoice(tr("Columns"), sides, [this, choose](int) { choose(chosen()); });
        m_height = makeChoice(tr("Rows"), sides, [this, choose](int) { choose(chosen()); });
        setLayout(row({{m_width, 1}, makeLabel("×"), {m_height, 1}}, 6));
    }

    sliding::Size chosen() const { return {numberIn(m_width), numberIn(m_height)}; }

    void setChosen(sliding::Size size)
    {
        showNumber(m_width, size.width);
        showNumber(m_height, size.height);
    }

private:
    QComboBox *m_width;
    QComboBox *m_height;
};

} // namespace clockslide::ui
