#include "ui/sliding/work_bar.h"

#include "core/io/wording/sliding_wording.h"
#include "ui/widgets/controls.h"

#include <QProgressBar>

namespace clockslide::ui {

WorkBar::WorkBar(SlidingSession &session, TableService &tables)
{
    QLabel *work = makeParagraph({}, "caption");
    auto *progress = new QProgressBar;
    progress->setTextVisible(false);
    progress->setAccessibleName(tr("Progress"));
    QPushButton *stop = makeButton(tr("Stop"), Qt::Key_Escape, [&session, &tables] {
        session.planner().stop();
        tables.cancel();
    });
    setLayout(row({{column({work, progress}, 2), 1}, stop}));
    const auto refresh = [this, &session, &tables, work, progress] {
        showIf(this, tables.isBuilding() || session.planner().isProving());
        const sliding::Answer &latest = session.planner().latest();
        progress->setValue(tables.isBuilding() ? tables.percentBuilt() : qRound(100 * latest.proofProgress));
        work->setText(tables.isBuilding()
                          ? tr("Building %1 of tables for this search. They are kept for later.")
                                .arg(QLocale().formattedDataSize(tables.bytesToBuild(), 0, QLocale::DataSizeSIFormat))
                      : latest.proofSecondsLeft > 0 ? tr("Searching: %1").arg(io::timeLeftText(latest.proofSecondsLeft))
                                                    : tr("Searching for the best solution…"));
    };
    connect(&session, &Activity::changed, this, refresh);
    connect(&tables, &TableService::changed, this, refresh);
    refresh();
}

} // namespace clockslide::ui
