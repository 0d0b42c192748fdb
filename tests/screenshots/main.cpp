// Remakes the guide's pictures from the real window, in each language.

#include "app/drawing/game_clock.h"
#include "core/io/wording/language.h"
#include "core/sliding/shuffle.h"
#include "tests/support/driver.h"
#include "tests/support/played_games.h"
#include "ui/game/examples.h"

#include "tests/support/bad_player.h"
#include <QDir>
#include <QPainter>

using namespace clockslide;

namespace {

/// A board in some other game's window.
QImage otherGame(const sliding::Board &board)
{
    constexpr int pitch = 84;
    QImage image(760, 560, QImage::Format_RGB32);
    image.fill(0x24402f);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(QFont("Noto Serif", 24, QFont::Bold));
    painter.fillRect(158, 58, 5 * pitch + 24, 5 * pitch + 24, 0x3d2916);
    for (int cell = 0; cell < board.size().cells(); ++cell) {
        const QRect tile(173 + pitch * board.size().column(cell), 73 + pitch * board.size().row(cell), pitch - 6,
                         pitch - 6);
        if (cell == board.blank())
            continue;
        painter.setPen(QColor(0x3d2916));
        painter.setBrush(QColor(0xe3c590));
        painter.drawRoundedRect(tile, 6, 6);
        painter.drawText(tile, Qt::AlignCenter, QString::number(board.tile(cell)));
    }
    return image;
}

/// Invented games of a player who gets better.
std::vector<io::AnyGame> practice(Random &random)
{
    constexpr int count = 140;
    std::vector<io::AnyGame> games;
    for (int index = 0; index < count; ++index) {
        const sliding::Board target({4, 4});
        const sliding::Puzzle puzzle{sliding::shuffled(target, random), target};
        const double seconds = 22 + 900.0 / (index + 20) + random.below(1400) / 100.0;
        io::AnyGame whole = io::newGame(puzzle);
        Game &game = io::asGame(whole);
        for (const int cell : sliding::solve(puzzle, {0.001}).moves)
            game.play(cell);
        const Kind kind{.width = 4, .height = 4};
        game.attempt() = io::asGame(testing::playedGame(kind, seconds)).attempt();
        game.attempt().began -= qint64{count - index} * 7'100'000;
        game.attempt().moveMs.resize(game.moveCount(), qRound(seconds * 1000));
        game.tally() = {seconds, 0, false, kind};
        games.push_back(whole);
    }
    return games;
}

Moves movesWithAHabit(const sliding::Puzzle &start, Random &random)
{
    for (;;) {
        if (testing::BadPlayer player(start, random); player.play(sliding::Habit::LongWayRound))
            return player.moves();
    }
}

/// False if a picture could not be saved.
bool takeAll(const QString &language, const QDir &folder)
{
    // Left to itself, the system may take Chinese characters from any font that has them.
    QApplication::setFont(
        QFont(QStringList{"Noto Sans", language == "ja" ? "Noto Sans CJK JP" : "Noto Sans CJK SC"}, 9));
    testing::Driver app({}, CLOCKSLIDE_TEST_TABLES, testing::Driver::Player::New);
    app.workspace().chooseLanguage(language);
    app.settings().theme.set(static_cast<int>(ui::ThemeChoice::Light));
    bool hasAll = true;
    const auto take = [&](const QString &name, QSize size = {800, 590}) {
        app.window().resize(size);
        do
            QTest::qWait(600);
        while (app.workspace().tables().isBuilding() || app.sliding().isSearching());
        hasAll = app.window().grab().save(folder.filePath(name + ".png"), nullptr, 0) && hasAll;
    };

    app.paste("1 2 3 4/5 10 6 8/9 0 7 11/13 14 15 12");
    take("play");
    app.window().perform(ui::Command::ChooseGame);
    take("new-game");
    app.pasteOnly(ui::exampleBoards);
    take("solve");
    app.window().perform(ui::Command::ShowSolution);
    take("solution");

    Random random(1);
    app.pastePicture(otherGame(sliding::shuffled(sliding::Board({5, 5}), random)));
    take("reading");
    app.press(Qt::Key_Return);
    take("following", {380, 590});
    app.control(Qt::Key_M);

    const sliding::Puzzle start{sliding::shuffled(sliding::Board({4, 4}), random), sliding::Board({4, 4})};
    app.workspace().openGame(true);
    app.sliding().replaceGame(io::newGame(start));
    app.sliding().play(movesWithAHabit(start, random));
    app.navigator().go(ui::Screen::Review);
    QTest::qWait(5000);
    take("review");

    app.settings().theme.set(static_cast<int>(ui::ThemeChoice::Dark));
    app.control(Qt::Key_1);
    app.control(Qt::Key_E);
    app.type("553621434534\r\r\r\r");
    take("clock");
    app.pastePicture(drawing::drawGameClock(1, io::readClock("2323331412"), {}, {.zoom = 0.8}, {1280, 720}).image);
    take("dial");
    app.history().add(practice(random));
    app.window().perform(ui::Command::History);
    take("history", {800, 740});
    return hasAll;
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("ALSOFT_DRIVERS", "null");
    const QApplication application(argc, argv);

    const QDir folder(QApplication::arguments().value(1));
    return std::ranges::all_of(io::languages(),
                               [&](const QString &code) { return takeAll(code, folder.filePath(code)); })
               ? 0
               : 1;
}
