#include "ui/session/workspace.h"

#include "core/io/wording/language.h"

#include <QStandardPaths>

namespace clockslide::ui {

Folders Folders::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/clockslide",
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/clockslide",
            io::TableFolder::standardPath()};
}

Workspace::Workspace(const Folders &folders, const SlidingSession::Solver &solver)
    : m_settings(folders.settings + "/settings.ini"), m_language(io::useLanguage(m_settings.language())),
      m_tables(io::TableFolder(folders.tables), m_settings),
      m_autosaves{Autosave(folders.data + "/clock", false), Autosave(folders.data + "/route", false),
                  Autosave(folders.data + "/sliding", true)},
      m_clock(m_settings, m_autosaves[0].found()), m_route(m_settings, m_autosaves[1].found()),
      m_sliding(m_settings, m_autosaves[2].found(), io::Records(folders.data + "/records.json"),
                solver ? solver : std::bind_front(&TableService::solve, &m_tables))
{
    const std::array<Activity *, 3> activities{&m_clock, &m_route, &m_sliding};
    for (std::size_t i = 0; i < activities.size(); ++i) {
        m_autosaves[i].watch(*activities[i]);
        connect(&m_autosaves[i], &Autosave::failed, this, &Workspace::failure);
        connect(activities[i], &Activity::failure, this, &Workspace::failure);
        connect(activities[i], &Activity::notice, this, &Workspace::notice);
    }
    connect(&m_tables, &TableService::notice, this, &Workspace::notice);
    connect(&m_tables, &TableService::tablesAdded, &m_sliding, &SlidingSession::searchAgain);
}

Workspace::~Workspace()
{
    m_tables.cancel();
    for (Autosave &autosave : m_autosaves)
        autosave.flush();
}

void Workspace::chooseLanguage(const QString &code)
{
    m_settings.language.set(code);
    m_language = io::useLanguage(code);
}

QString Workspace::complaints() const
{
    QStringList all;
    for (const Autosave &autosave : m_autosaves)
        all += autosave.complaint();
    all.removeAll(QString());
    return all.join(u'\n');
}

} // namespace clockslide::ui
