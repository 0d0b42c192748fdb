#include "ui/play/result_panel.h"

#include "ui/play/recent_plot.h"

#include <cassert>

namespace clockslide::ui {

ResultPanel::ResultPanel()
    : m_title(makeParagraph()), m_figure(makeLabel({}, "timer")), m_detail(makeParagraph()), m_plot(new RecentPlot),
      m_meaning(makeParagraph())
{
    for (int index = 0; index < mostButtons; ++index) {
        // The press may change the outcome, so it is copied first.
        const auto press = [this, index] { std::function(m_actions.at(index).press)(); };
        m_buttons[index] = makeButton({}, press, index == 0 ? "primary" : index == 1 ? "" : "flat");
        m_buttons[index]->setMinimumHeight(index < 2 ? 38 : 0);
    }
    setLayout(
        column({{scrolling(column({column({m_title, m_figure, m_detail}, 0), m_plot, m_meaning, nullptr}, 14)), 1},
                m_buttons[0],
                m_buttons[1],
                row({m_buttons[2], m_buttons[3], m_buttons[4]}, 0)},
               6));
}

void ResultPanel::present(const Outcome &outcome)
{
    assert(!outcome.buttons.isEmpty() && outcome.buttons.size() <= mostButtons);
    const bool isNews = isHidden() || m_title->text() != outcome.title;
    m_actions = outcome.buttons;
    m_title->setText(outcome.title);
    setRole(m_title, outcome.isBad ? "setback" : "cheer");
    showText(m_figure, outcome.figure);
    showText(m_detail, outcome.detail);
    showText(m_meaning, outcome.meaning);
    m_plot->setVisible(outcome.recent.size() > 1);
    m_plot->setResults(outcome.recent);
    for (int index = 0; index < mostButtons; ++index) {
        m_buttons[index]->setText(m_actions.value(index).text);
        m_buttons[index]->setVisible(index < m_actions.size());
    }
    m_buttons[0]->setToolTip(withKey(m_actions[0].text, Qt::Key_Return));
    if (isNews)
        announce(QStringList{outcome.title, outcome.figure, outcome.detail, outcome.meaning}.join(u' ').simplified());
}

} // namespace clockslide::ui
