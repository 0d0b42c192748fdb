#include "ui/shell/keys_sheet.h"

namespace clockslide::ui {

KeysSheet::KeysSheet(Settings &settings)
    : m_settings(settings),
      m_message(makeParagraph(tr("Click a key to change it. The arrows always move, beside the keys chosen here."),
                              "caption"))
{
    const QList<Command> listed = KeyMap::choosable();
    const auto perColumn = static_cast<int>((listed.size() + 1) / 2);
    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    grid->setHorizontalSpacing(12);
    for (int index = 0; index < listed.size(); ++index) {
        const Command command = listed[index];
        QPushButton *button = m_buttons[command] = makeButton({}, [this, command] { await(command); });
        button->setAccessibleName(nameOf(command));
        button->setMinimumWidth(130);
        button->installEventFilter(this);
        const int first = index / perColumn * 2;
        grid->addWidget(button, index % perColumn, first);
        grid->addWidget(makeParagraph(nameOf(command)), index % perColumn, first + 1);
        grid->setColumnStretch(first + 1, 1);
    }
    const auto preset = [this](const QString &name, const std::array<Qt::Key, 4> &keys) {
        return makeButton(name, [this, keys] {
            choose({{Command::Up, keys[0]},
                    {Command::Left, keys[1]},
                    {Command::Down, keys[2]},
                    {Command::Right, keys[3]}});
        });
    };
    QPushButton *usual = makeButton(tr("The usual keys"), [this] {
        m_settings.keys.set({});
        m_message->setText(tr("All keys are the usual ones again."));
        await(std::nullopt);
    });
    arrange(tr("Keys"),
            row({nullptr, preset("W A S D", {Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D}),
                 preset("I J K L", {Qt::Key_I, Qt::Key_J, Qt::Key_K, Qt::Key_L}), usual}),
            column({m_message, {scrolling(column({grid, nullptr})), 1}}));
    setKeyTaker(m_buttons.first());
    await(std::nullopt);
}

void KeysSheet::await(std::optional<Command> command)
{
    m_awaited = command;
    const KeyMap map(m_settings.keys());
    for (const auto &[each, button] : m_buttons.asKeyValueRange()) {
        const QString key = map.keyText(each).replace(u'&', "&&");
        button->setText(each == command ? tr("Press a key") : key.isEmpty() ? tr("None", "a key") : key);
        button->setAccessibleDescription(button->text());
        setRole(button, each == command ? "primary" : "");
    }
    if (command)
        m_buttons[*command]->setFocus();
}

void KeysSheet::choose(const QList<std::pair<Command, QKeyCombination>> &choices)
{
    KeyMap map(m_settings.keys());
    QStringList news;
    for (const auto &[command, key] : choices) {
        const QString text = QKeySequence(key).toString(QKeySequence::NativeText);
        const std::optional<Command> loser = map.choose(command, key);
        if (choices.size() == 1)
            news += tr("%1 is now the key for “%2”.").arg(text, nameOf(command));
        if (loser && (choices.size() == 1 || *loser > Command::Down))
            news += tr("“%1” no longer has %2.").arg(nameOf(*loser), text);
    }
    m_settings.keys.set(map.stored());
    m_message->setText(news.isEmpty() ? tr("The keys are changed.") : news.join(u' '));
    await(std::nullopt);
}

bool KeysSheet::eventFilter(QObject *button, QEvent *event)
{
    if (!m_awaited || button != m_buttons[*m_awaited])
        return false;
    if (event->type() == QEvent::FocusOut)
        await(std::nullopt);
    if (event->type() == QEvent::ShortcutOverride)
        event->accept(); // The key is to be named, and not to act.
    if (event->type() != QEvent::KeyPress || !m_awaited)
        return event->type() == QEvent::ShortcutOverride;
    constexpr std::array modifiers{Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt,
                                   Qt::Key_AltGr, Qt::Key_Meta,    Qt::Key_CapsLock};
    const QKeyCombination key = combinationOf(*static_cast<QKeyEvent *>(event));
    if (key.key() == Qt::Key_Escape)
        await(std::nullopt);
    else if (const QString objection = KeyMap::objection(*m_awaited, key); !objection.isEmpty())
        m_message->setText(objection);
    else if (std::ranges::count(modifiers, key.key()) == 0)
        choose({{*m_awaited, key}});
    return true;
}

} // namespace clockslide::ui
