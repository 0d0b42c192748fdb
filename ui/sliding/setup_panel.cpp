#include "ui/sliding/setup_panel.h"

#include "ui/sliding/presets.h"
#include "ui/widgets/records.h"

#include <QFormLayout>

namespace clockslide::ui {

using namespace sliding;

SetupPanel::SetupPanel(SlidingSession &session, Navigator &navigator)
    : m_session(session), m_size(new SizeChoice([this](Size size) {
          m_session.dealer().chooseTarget(resized(m_session.dealer().target(), size));
          refresh();
      })),
      m_target(makeChoice(tr("Target"), presetChoices(), [this](int preset) {
          m_session.dealer().chooseTarget(presetBoard(m_session.dealer().target().size(), preset));
      }))
{
    Choices distances{{tr("Fully random"), 0}};
    for (const int distance : {5, 10, 15, 20, 30, 40, 60, 80, 120, 200})
        distances.emplace_back(tr("At most %1 moves away").arg(distance), distance);
    Settings &settings = session.settings();
    m_distance = makeChoice(tr("Shuffle"), distances, settings, settings.distance);
    QComboBox *mode = makeChoice(tr("Mode"), modeChoices(boardChoices), settings, settings.boardMode);
    connect(mode, &QComboBox::activated, this, &SetupPanel::refresh);
    m_target->setPlaceholderText(tr("Custom"));

    auto *form = new QFormLayout;
    form->setVerticalSpacing(4);
    form->addRow(tr("Mode"), mode);
    form->addRow(tr("Width × height"), m_size);
    form->addRow(tr("Shuffle"), m_distance);
    form->addRow(tr("Target"), m_target);
    QWidget *area = scrolling(column({makeWays(navigator), form, new RecordLabel(session), nullptr}));
    area->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setLayout(
        column({{area, 1}, makeButton(tr("Start a new game"), [&session] { session.dealer().deal(); }, "primary")}, 4));
    connect(&session, &Activity::gameReplaced, this, &SetupPanel::refresh);
}

QLayout *SetupPanel::makeWays(Navigator &navigator)
{
    Settings &settings = m_session.settings();
    m_keepsPhoto = new QCheckBox(tr("Keep the photo"));
    m_keepsPhoto->setFocusPolicy(Qt::TabFocus);
    connect(m_keepsPhoto, &QCheckBox::toggled, &m_session.dealer(), &BoardDealer::setKeepsPhoto);
    m_photoOptions = boxed(row({makeCheckBox(tr("Show numbers"), settings, settings.showsNumbers), m_keepsPhoto}));
    return column({row({makeButton(tr("The day's puzzle…"), [&navigator] { navigator.go(Screen::Calendar); }),
                        makeButton(tr("Photo…"), [&navigator] { navigator.go(Screen::Photo); })}),
                   m_photoOptions},
                  4);
}

void SetupPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void SetupPanel::refresh()
{
    const Board target = m_session.dealer().target();
    m_photoOptions->setVisible(m_session.picture().photo() != nullptr);
    m_keepsPhoto->setChecked(m_session.dealer().keepsPhoto());
    m_distance->setEnabled(!rulesOf(boardChoices.at(m_session.settings().boardMode()).mode).hasSeveralLegs());
    m_size->setChosen(target.size());
    showNumber(m_target, presetOf(target));
}

} // namespace clockslide::ui
