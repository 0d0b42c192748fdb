#include "core/io/storage/drills.h"

#include "core/io/private_files.h"

namespace clockslide::io {
namespace {

const FileFormat practiceFormat{"clockslide-practice", 1};

Drill drillIn(const QJsonObject &entry)
{
    const auto number = [&](const char *field, int most) {
        const int value = entry[field].toInt(-1);
        if (value < 0 || value > most)
            throw damagedFile();
        return value;
    };
    Drill drill{gameIn(entry["game"].toObject()),
                {},
                number("passes", Drill::gaps.size() - 1),
                number("gamesLeft", Drill::gaps.back())};
    if (drill.isBoard())
        drill.habit = static_cast<sliding::Habit>(number("habit", static_cast<int>(sliding::Habit::WrongWayRound)));
    const bool isPlayable = drill.isBoard()
                                ? std::get<SlidingGame>(drill.game).position().parity().solvable()
                                : std::get<ClockGame>(drill.game).start().clock().size() <= Drill::mostNumbers;
    if (!isPlayable || asGame(drill.game).isWon())
        throw damagedFile();
    return drill;
}

} // namespace

bool Drill::isOf(const AnyGame &other) const
{
    return game.index() == other.index() &&
           (isBoard() ? std::get<SlidingGame>(game).start() == std::get<SlidingGame>(other).start()
                      : std::get<ClockGame>(game).start() == std::get<ClockGame>(other).start());
}

void Drills::miss(const Drill &drill)
{
    std::erase_if(m_all, [&](const Drill &other) { return other.isOf(drill.game); });
    if (std::ranges::count(m_all, drill.isBoard(), &Drill::isBoard) >= most)
        m_all.erase(std::ranges::find(m_all, drill.isBoard(), &Drill::isBoard));
    m_all.push_back({drill.game, drill.habit});
}

void Drills::pass(const Drill &drill)
{
    const auto kept = std::ranges::find_if(m_all, [&](const Drill &other) { return other.isOf(drill.game); });
    if (kept == m_all.end() || !kept->isDue())
        return;
    if (++kept->passes == std::ssize(Drill::gaps))
        m_all.erase(kept);
    else
        kept->gamesLeft = Drill::gaps.at(kept->passes);
}

void Drills::count(const AnyGame &game)
{
    for (Drill &drill : m_all) {
        if (drill.game.index() == game.index() && !drill.isOf(game) && !drill.isDue())
            --drill.gamesLeft;
    }
}

QByteArray Drills::write() const
{
    QJsonArray entries;
    for (const Drill &drill : m_all) {
        QJsonObject entry{{"game", gameObject(drill.game)}, {"passes", drill.passes}, {"gamesLeft", drill.gamesLeft}};
        if (drill.habit)
            entry["habit"] = static_cast<int>(*drill.habit);
        entries += entry;
    }
    return practiceFormat.write({{"drills", entries}});
}

Drills Drills::read(const QByteArray &bytes)
{
    const QJsonValue entries = practiceFormat.read(bytes).value("drills");
    if (!entries.isArray())
        throw damagedFile();
    Drills drills;
    for (const auto entry : entries.toArray())
        drills.m_all.push_back(drillIn(entry.toObject()));
    return drills;
}

Drills::Stored Drills::update(const QString &path, const std::function<void(Drills &)> &change)
{
    Stored stored;
    const std::unique_ptr<QLockFile> lock = lockOf(path);
    if (QFile file(path); file.exists()) {
        const QByteArray bytes = storedBytes(path);
        try {
            stored.drills = read(bytes);
        } catch (const NewerFormat &error) {
            throw cannotRead(path, error.message());
        } catch (const Error &) {
            stored.setAside = nameForDamagedCopy(path);
            if (!file.rename(stored.setAside))
                throw cannotWrite(stored.setAside, file.errorString());
        }
    }
    const QByteArray before = stored.drills.write();
    change(stored.drills);
    if (const QByteArray after = stored.drills.write(); after != before)
        writePrivately(path, after);
    return stored;
}

} // namespace clockslide::io
