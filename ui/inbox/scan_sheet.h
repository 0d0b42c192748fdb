#pragma once

#include "ui/inbox/state/inbox.h"
#include "ui/widgets/sheet.h"
#include "ui/widgets/size_choice.h"

class QLineEdit;
class QProgressBar;

namespace clockslide::ui {

class Alert;
class MadeView;
class ScanView;
class Still;

/// Shows how a picture was read, and lets the user mend that, before it replaces the game.
class ScanSheet : public Sheet {
    Q_OBJECT

public:
    ScanSheet(Inbox &inbox, const Settings &settings, bool isCompact);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *makeWaysOn();
    QWidget *makeWork();
    QWidget *makeTarget();
    void showTarget();
    QLayout *makeShapeRow();
    QPushButton *makeSolvedButton();
    void openSolved();
    void chooseShape();
    void keep();

    void refresh();
    QString title() const;
    QString advice() const;

    Inbox &m_inbox;
    Scan &m_scan;
    const Settings &m_settings;
    bool m_isCompact;

    ScanView *m_view;
    MadeView *m_made;
    QLabel *m_title;
    QLabel *m_remarks;
    QLabel *m_advice;
    Alert *m_alert;
    QComboBox *m_kind = nullptr;
    SizeChoice *m_size = nullptr;
    QComboBox *m_nodes = nullptr;
    QWidget *m_ofBoard = nullptr;
    QWidget *m_ofClock = nullptr;
    QLineEdit *m_name;
    QWidget *m_keeping;
    QWidget *m_ofPair;
    QPushButton *m_blank;
    QPushButton *m_undoPins;
    QWidget *m_work = nullptr;
    QProgressBar *m_progress = nullptr;
    QPushButton *m_asTarget = nullptr;
    QString m_lastForgotten;
    QLabel *m_forgotten;
    QWidget *m_undoing;
    QCheckBox *m_whole;
    QWidget *m_target = nullptr;
    Still *m_targetDrawing = nullptr;
    QList<QPushButton *> m_waysOn;
};

} // namespace clockslide::ui
