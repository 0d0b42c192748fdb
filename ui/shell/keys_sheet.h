#pragma once

#include "ui/widgets/key_map.h"
#include "ui/widgets/sheet.h"

namespace clockslide::ui {

/// Each command with its key. A press on one takes the next key for it.
class KeysSheet : public Sheet {
    Q_OBJECT

public:
    explicit KeysSheet(Settings &settings);

protected:
    bool eventFilter(QObject *button, QEvent *event) override;

private:
    void await(std::optional<Command> command);
    void choose(const QList<std::pair<Command, QKeyCombination>> &choices);

    Settings &m_settings;
    QMap<Command, QPushButton *> m_buttons;
    std::optional<Command> m_awaited;
    QLabel *m_message;
};

} // namespace clockslide::ui
