#include "ui/shell/settings_sheet.h"

#include "core/io/wording/language.h"

namespace clockslide::ui {
namespace {

Choices indexed(const QStringList &texts)
{
    Choices choices;
    for (const QString &text : texts)
        choices.emplace_back(text, choices.size());
    return choices;
}

QLayout *named(QComboBox *box)
{
    return row({{makeParagraph(box->accessibleName()), 2}, {box, 3}});
}

} // namespace

SettingsSheet::SettingsSheet(Workspace &workspace) : m_workspace(workspace), m_settings(workspace.settings())
{
    QLayout *look = makeLook();
    QLayout *controls = makeControls();
    arrange(tr("Settings"), row({nullptr}),
            column({scrolling(
                row({{column({look, nullptr}), 1}, {column({controls, makeSolver(), nullptr}, 22), 1}}, 28))}));
}

QLayout *SettingsSheet::choice(const QString &name, const QStringList &texts, Settings::Value<int> &value)
{
    return named(makeChoice(name, indexed(texts), m_settings, value));
}

QLayout *SettingsSheet::makeLook()
{
    const QStringList codes = QStringList(QString()) + io::languages();
    QStringList names;
    for (const QString &code : codes)
        names += code.isEmpty() ? tr("As the system") : io::languageName(code);
    // The change makes all widgets anew, so it waits until this one's list has closed.
    QComboBox *language = makeChoice(tr("Language"), indexed(names), [&workspace = m_workspace, codes](int index) {
        QTimer::singleShot(0, &workspace, [&workspace, code = codes[index]] {
            workspace.chooseLanguage(code);
            workspace.navigator().go(Screen::Settings);
        });
    });
    showNumber(language, static_cast<int>(std::max<qsizetype>(0, codes.indexOf(m_settings.language()))));
    setKeyTaker(language);
    QStringList looks{tr("All alike"), tr("By row"), tr("By row and column")};
    if (!m_settings.picture().isEmpty() || m_settings.tileLook() == static_cast<int>(TileLook::Picture))
        looks += tr("My picture");
    return column({makeLabel(tr("Look and sound"), "figure"), named(language),
                   choice(tr("Theme"), {tr("As the system"), tr("Light"), tr("Dark")}, m_settings.theme),
                   choice(tr("Tile colours"), looks, m_settings.tileLook),
                   toggle(tr("Numbers on picture tiles"), m_settings.showsNumbers),
                   toggle(tr("Show the timer"), m_settings.showsTimer),
                   toggle(tr("Show split times and moves a second"), m_settings.showsSplits),
                   toggle(tr("Animate moves and wins"), m_settings.animates),
                   toggle(tr("Sound"), m_settings.hasSound)});
}

QLayout *SettingsSheet::makeControls()
{
    return column(
        {makeLabel(tr("Mouse and keys"), "figure"),
         choice(tr("The arrow keys move"), {tr("The blank"), tr("A tile")}, m_settings.movesTile),
         toggle(tr("Slide tiles by pointing, with no click"), m_settings.movesOnHover),
         row({makeButton(tr("Change the keys…"), [this] { m_workspace.navigator().go(Screen::Keys); }), nullptr})});
}

QLayout *SettingsSheet::makeSolver()
{
    TableService &tables = m_workspace.tables();
    QPushButton *deletion = makeButton({}, {});
    const auto showSize = [deletion, &tables] {
        const qint64 bytes = tables.folder().bytes();
        deletion->setText(
            tr("Delete the tables (%1)").arg(QLocale().formattedDataSize(bytes, 0, QLocale::DataSizeSIFormat)));
        showIf(deletion, bytes > 0);
    };
    connect(deletion, &QPushButton::clicked, this, [showSize, &tables] {
        tables.deleteTables();
        showSize();
    });
    connect(&tables, &TableService::tablesAdded, this, showSize);
    showSize();
    return column({makeLabel(tr("Hints and solutions"), "figure"),
                   toggle(tr("Hints explain before they show the move"), m_settings.coaches),
                   choice(tr("Solve boards with"), {tr("Fewest moves"), tr("Fewest clicks")}, m_settings.fewest),
                   toggle(tr("Keep tables on disk, to find the shortest faster"), m_settings.usesTables),
                   row({deletion, nullptr})});
}

} // namespace clockslide::ui
