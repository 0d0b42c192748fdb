#include "ui/new_game/new_game_sheet.h"

#include "ui/game/daily.h"
#include "ui/history/daily_results.h"
#include "ui/new_game/card.h"
#include "ui/new_game/card_pictures.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/records.h"

#include <QGridLayout>

namespace clockslide::ui {

NewGameSheet::NewGameSheet(Session &session, Navigator &navigator)
    : m_session(session), m_navigator(navigator), m_isOfBoards(navigator.isOnBoards()),
      m_records(new RecordLabel(*session.referee().logbook(), RecordLabel::Detail::WithAverages)),
      m_start(makeButton({}, [this] { start(); }, "primary"))
{
    setRole(this, "");
    setAccessibleName(tr("New game"));
}

Card *NewGameSheet::addWay(const Way &way)
{
    auto *card = new Card(way.name, way.blurb, way.picture);
    connect(card, &Card::toggled, this, [this, index = m_ways.size()](bool isChecked) {
        if (isChecked)
            choose(index);
    });
    connect(card, &Card::doubleClicked, this, &NewGameSheet::start);
    m_ways += way;
    m_cards += card;
    return card;
}

void NewGameSheet::addDaily()
{
    QPushButton *calendar = makeButton(tr("Earlier days…"), [this] { m_navigator.go(Screen::Calendar); });
    QWidget *options = boxed(
        column({makeParagraph(tr("Everyone gets the same puzzle today. Win on the day itself to keep up your streak.")),
                row({calendar, nullptr})}));
    Card *card =
        addWay({m_isOfBoards ? tr("Today's board") : tr("Today's clock"), tr("A new one every day"),
                dayPicture(QDate::currentDate()), [this] { openDaily(m_session, QDate::currentDate()); }, options});
    m_session.referee().logbook()->ask(
        card, &dailyEntries,
        [card](const std::vector<io::Entry> &entries) {
            if (const int days = io::streakOf(entries, QDate::currentDate()).current; days > 0)
                card->setBlurb(tr("Your daily streak: %n day(s)", nullptr, days));
        },
        true);
}

void NewGameSheet::addExample(const QString &blurb, const Still::Paint &picture, const io::AnyPuzzle &puzzle)
{
    addWay({tr("Example"), blurb, picture, [this, puzzle] { m_session.replaceGame(io::newGame(puzzle)); }});
}

QWidget *NewGameSheet::optionRow(const QString &name, std::initializer_list<Item> controls) const
{
    QLabel *label = makeLabel(name, "caption");
    label->setMinimumWidth(7 * fontMetrics().horizontalAdvance(u'M'));
    return boxed(row({label, row(controls, 6), nullptr}));
}

void NewGameSheet::assemble(Card *chosen)
{
    constexpr int columns = 4;
    auto *grid = new QGridLayout;
    grid->setSpacing(4);
    QBoxLayout *options = column({});
    for (int index = 0; index < m_cards.size(); ++index) {
        grid->addWidget(m_cards[index], index / columns, index % columns);
        if (QWidget *own = m_ways[index].options; own && options->indexOf(own) < 0)
            options->addWidget(own);
    }
    options->addStretch();
    QWidget *room = boxed(options);
    room->setMinimumHeight(112); // The cards keep still while the options change.
    m_start->setMinimumSize(140, 38);
    QPushButton *cancel = makeButton(tr("Cancel"), Qt::Key_Escape, [this] { emit finished(); });
    cancel->setMinimumSize(100, 38);
    setLayout(column({{grid, 100}, room, nullptr, row({{m_records, 1}, cancel, m_start})}, 10));
    chosen->setChecked(true);
}

void NewGameSheet::choose(qsizetype index)
{
    m_chosen = index;
    const Way &way = m_ways[index];
    setKeyTaker(m_cards[index]);
    for (const Way &other : std::as_const(m_ways)) {
        if (other.options)
            other.options->setVisible(other.options == way.options);
    }
    m_start->setText(way.startText.isEmpty() ? tr("Start", "a game") : way.startText);
    m_start->setToolTip(withKey(m_start->text(), Qt::Key_Return));
    showRecords(std::nullopt);
    if (way.choose)
        way.choose();
}

void NewGameSheet::showRecords(const std::optional<Kind> &kind)
{
    m_records->setKind(kind);
}

void NewGameSheet::start()
{
    m_ways[m_chosen].start();
    if (m_ways[m_chosen].startText.isEmpty())
        emit started(m_isOfBoards);
}

void NewGameSheet::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(*event))
        start();
    else
        Sheet::keyPressEvent(event);
}

} // namespace clockslide::ui
