// Remakes the README's pictures from the real window.

#include "core/sliding/shuffle.h"
#include "tests/support/driver.h"

#include <QDir>

using namespace clockslide;

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setFont(QFont("Noto Sans", 9));
    const QDir folder(QApplication::arguments().value(1));
    testing::Driver app({}, CLOCKSLIDE_TEST_TABLES);
    app.workspace().chooseLanguage("en");
    app.window().resize(1000, 720);
    const auto settle = [&] {
        do
            QTest::qWait(1000);
        while (app.workspace().tables().isBuilding() || app.sliding().isSearching());
    };

    app.settings().theme.set(static_cast<int>(ui::ThemeChoice::Dark));
    app.control(Qt::Key_E);
    app.type("553621434534\r\r\r\r");
    settle();
    const bool hasClock = app.window().grab().save(folder.filePath("clock.png"));

    app.settings().theme.set(static_cast<int>(ui::ThemeChoice::Light));
    Random random(1);
    const sliding::Board target({5, 5});
    app.paste(io::puzzleLine({sliding::shuffled(target, random), target}));
    app.press(Qt::Key_H);
    settle();
    for (int step = 0; step < 9; ++step)
        app.press(Qt::Key_PageDown);
    settle();
    return hasClock && app.window().grab().save(folder.filePath("sliding.png")) ? 0 : 1;
}
