#include "ui/guide/step_buttons.h"

#include <QLocale>

namespace clockslide::ui {

StepButtons::StepButtons(Page &page, const Guide &guide, const Watch &watch)
{
    Settings &settings = page.activity().settings();
    QPushButton *back = makeButton(tr("Back"), Qt::Key_Minus, [&page] { page.perform(Command::StepBack); });
    QPushButton *next =
        makeButton(tr("Next"), Qt::Key_Return, [&page] { page.perform(Command::StepForward); }, "primary");
    QPushButton *automatic = makeButton({}, [&page] { page.perform(Command::PlayPause); });
    automatic->setToolTip(tr("Step by itself, while you play along in your game"));
    Choices paces;
    for (const int ms : {400, 600, 800, 1000, 1500, 2000, 3000, 5000})
        paces.append({tr("%1 s").arg(QLocale().toString(ms / 1000.0)), ms});
    setLayout(row(
        {back, {next, 1}, automatic, makeChoice(tr("The time for each step"), paces, settings, settings.paceMs)}, 6));
    const auto refresh = [this, &guide, &watch, automatic] {
        automatic->setText(guide.isPacing() ? tr("Pause") : tr("Auto"));
        showIf(this, !watch.isOn());
    };
    connect(&guide, &Guide::changed, this, refresh);
    connect(&watch, &Watch::changed, this, refresh);
    refresh();
}

} // namespace clockslide::ui
