// A stand-in for the game's clock. The camera turns after each pick, and any key deals the next clock.
#include "app/drawing/game_clock.h"
#include "core/clock/dealing.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QRasterWindow>

using namespace clockslide;

namespace {

class ClockGame : public QRasterWindow {
public:
    explicit ClockGame(std::uint64_t seed) : m_style(seed), m_random(seed)
    {
        resize(1100, 700);
        deal();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override { QPainter(this).drawImage(0, 0, m_scene.image); }
    void keyPressEvent(QKeyEvent * /*event*/) override { deal(); }

    void mousePressEvent(QMouseEvent *event) override
    {
        for (int node = 0; node < std::ssize(m_scene.discs); ++node) {
            const QPointF onDisc = m_scene.fromDisc(node).inverted().map(event->position());
            if (QLineF({}, onDisc).length() < 1 && m_position.play(node)) {
                m_wins += m_position.isWon() ? 1 : 0;
                m_camera.turn += m_random.below(17) - 8;
                m_camera.tilt = 38 + m_random.below(12);
                return draw();
            }
        }
    }

private:
    void deal()
    {
        m_position = clocks::Position(clocks::deal(7 + m_random.below(7), clocks::Difficulty::Medium, m_random).clock);
        m_camera.turn = m_random.below(11) - 5;
        draw();
    }

    void draw()
    {
        std::vector<bool> isCleared(m_position.clock().size());
        for (const int node : m_position.picks())
            isCleared[node] = true;
        m_scene = drawing::drawGameClock(m_style, m_position.clock(), isCleared, m_camera, size());
        setTitle(QStringLiteral("won %1").arg(m_wins));
        update();
    }

    std::uint64_t m_style;
    Random m_random;
    clocks::Position m_position;
    drawing::GameCamera m_camera{.zoom = 0.8};
    drawing::GameScene m_scene;
    int m_wins = 0;
};

} // namespace

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    ClockGame game(QGuiApplication::arguments().value(1).toULongLong());
    game.show();
    return QGuiApplication::exec();
}
