#pragma once

#include "ui/shell/state/workspace.h"
#include "ui/widgets/sheet.h"

namespace clockslide::ui {

/// The choices that hold for every game. Each takes effect at once.
class SettingsSheet : public Sheet {
    Q_OBJECT

public:
    explicit SettingsSheet(Workspace &workspace);

private:
    QLayout *makeLook();
    QLayout *makeControls();
    QLayout *makeSolver();
    QCheckBox *toggle(const QString &text, Settings::Value<bool> &value)
    {
        return makeCheckBox(text, m_settings, value);
    }
    QLayout *choice(const QString &name, const QStringList &texts, Settings::Value<int> &value);

    Workspace &m_workspace;
    Settings &m_settings;
};

} // namespace clockslide::ui
