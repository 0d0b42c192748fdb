#pragma once

#include "ui/widgets/alert.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

class RecentPlot;

/// How a game has ended.
struct Outcome {
    struct Button {
        QString text;
        std::function<void()> press;
    };

    QString title;
    QList<Button> buttons; ///< The first is the one to go on with.
    QString figure = {};   ///< The time or the score, in large type.
    QString detail = {};
    QString meaning = {};
    std::vector<double> recent = {}; ///< The results of the last games, and then this one's.
    bool isBad = false;
};

/// Shows an outcome in the place of the game's controls. It takes no focus, and screen readers speak it.
class ResultPanel : public Alert {
    Q_OBJECT

public:
    ResultPanel();
    void present(const Outcome &outcome);

private:
    static constexpr int mostButtons = 5;

    QList<Outcome::Button> m_actions;
    QLabel *m_title;
    QLabel *m_figure;
    QLabel *m_detail;
    RecentPlot *m_plot;
    QLabel *m_meaning;
    std::array<QPushButton *, mostButtons> m_buttons{};
};

} // namespace clockslide::ui
