#include "ui/sliding/splits_panel.h"

#include "core/io/text/lexer/size_text.h"
#include "ui/widgets/key_map.h"

namespace clockslide::ui {

SplitsPanel::SplitsPanel(SlidingSession &session)
    : m_session(session), m_table(session),
      m_peeling(new Switch({tr("Rows", "what split times are taken for"), tr("Row and column")},
                           [&session](int index) { session.settings().peeling.set(index); })),
      m_rules(makeParagraph()), m_look(makeButton(tr("Give up and look"), [&session] { session.liftBlindfold(); }))
{
    auto *grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    grid->addWidget(makeLabel(tr("Time"), "caption"), 0, 1, Qt::AlignRight);
    grid->addWidget(makeLabel(tr("Best"), "caption"), 0, 2, Qt::AlignRight);
    for (int column = 0; column < 4; ++column) {
        grid->setColumnStretch(column, 1);
        for (int line = 0; line < shownRows; ++line) {
            m_cells[line][column] = makeLabel({}, column == 1 ? "" : "caption");
            grid->addWidget(m_cells[line][column], line + 1, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        }
    }
    m_grid = boxed(grid);
    m_peeling->setCurrent(session.settings().peeling());
    setLayout(column({m_rules, m_look, m_grid, m_peeling}, 6));
    connect(&session, &Activity::edited, this, &SplitsPanel::refresh);
    connect(&session.settings(), &Settings::changed, this, &SplitsPanel::refresh);
    connect(&m_table, &SplitTable::changed, this, &SplitsPanel::refresh);
}

bool SplitsPanel::isWanted() const
{
    const Game &game = m_session.game();
    return game.attempt().kind.has_value() && !game.tally().isAssisted && game.showing() == Showing::Nothing &&
           (hasSplits() || !rules().isEmpty());
}

bool SplitsPanel::hasSplits() const
{
    // Under a blindfold, a split would tell that a row is right.
    const bool isInTheDark = m_session.challenge().rules().hidesTiles && m_session.game().attempt().isOpen();
    return !isInTheDark && (m_session.challenge().legs > 1 || m_session.settings().showsSplits());
}

void SplitsPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void SplitsPanel::refresh()
{
    if (!isVisible() || !isWanted())
        return;
    m_peeling->setVisible(hasSplits() && m_session.challenge().legs == 1);
    m_grid->setVisible(hasSplits());
    m_look->setVisible(m_session.isBlind());
    showText(m_rules, rules());
    if (hasSplits())
        showRows(m_table.rows());
}

/// Of many rows, it shows those up to the one in hand.
void SplitsPanel::showRows(const std::vector<SplitTable::Row> &rows)
{
    const auto count = static_cast<int>(rows.size());
    int done = count;
    while (done > 0 && !rows[done - 1].ms)
        --done;
    const int first = std::clamp(done + 1 - shownRows, 0, std::max(0, count - shownRows));
    const auto text = [](std::optional<int> ms) { return ms ? timeText(*ms / 1000.0, true) : QStringLiteral("–"); };
    for (int line = 0; line < shownRows; ++line) {
        const int part = first + line;
        for (QLabel *cell : m_cells[line])
            cell->setVisible(part < count);
        if (part >= count)
            continue;
        const auto [ms, bestMs] = rows[part];
        const double behind = (ms.value_or(0) - bestMs.value_or(0)) / 1000.0;
        m_cells[line][0]->setText(partName(part, count));
        m_cells[line][1]->setText(text(ms));
        m_cells[line][2]->setText(text(bestMs));
        m_cells[line][3]->setText(ms && bestMs ? (behind > 0 ? "+" : "−") + QString::number(std::abs(behind), 'f', 2)
                                               : QString());
        setRole(m_cells[line][3], behind > 0 ? "bad" : "good");
    }
}

QString SplitsPanel::partName(int part, int count) const
{
    const sliding::Size size = m_session.dealer().usual().target.size();
    if (m_session.challenge().rules().legs == ModeRules::Legs::Shrinking)
        return io::sizeText({size.width - part, size.height - part});
    if (m_session.challenge().legs > 1)
        return tr("Board %1").arg(part + 1);
    if (part + 1 == count)
        return tr("The rest");
    return (m_session.settings().peeling() == 0 ? tr("Row %1") : tr("Row and column %1")).arg(part + 1);
}

QString SplitsPanel::rules() const
{
    if (m_session.challenge().rules().hidesTiles)
        return tr("Memorise the board. From your first move on, the tiles are hidden until it is solved.");
    if (m_session.picture().photo() && !keyMap().keys(Command::Peek).isEmpty())
        return tr("Click a tile beside the blank to slide it, until the picture is whole. To see it, click the target "
                  "or hold %1.")
            .arg(keyMap().keyText(Command::Peek));
    return m_session.challenge().legs > 1 ? tr("Each board follows the last at once, on one timer.") : QString();
}

} // namespace clockslide::ui
