#pragma once

#include "ui/learn/state/course.h"
#include "ui/widgets/page.h"

namespace clockslide::ui {

class Alert;
class BoardView;

/// A lesson's board or dial, with its task beside it.
class LessonPage : public Page {
    Q_OBJECT

public:
    /// The course must have begun, and stay with that puzzle.
    LessonPage(Course &course, Navigator &navigator);

    void perform(Command command) override;
    bool canPerform(Command command) const override;
    void retire() override { m_course.disconnect(this); }

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void goOn();
    QString verdict() const;
    void refresh();

    Course &m_course;
    BoardView *m_board = nullptr;
    QLabel *m_place;
    QLabel *m_text;
    QLabel *m_verdict;
    Alert *m_alert;
    QWidget *m_help = nullptr;
    QWidget *m_answers;
    QPushButton *m_next;
};

} // namespace clockslide::ui
