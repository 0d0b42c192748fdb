#include "core/io/storage/saved_game.h"

#include "core/io/text.h"

#include <QFileInfo>
#include <QJsonArray>

namespace clockslide::io {
namespace {

std::optional<Kind> kindIn(const QJsonValue &stored)
{
    const std::string text = stored.toString().toStdString();
    return text.empty() ? std::nullopt : std::optional(Kind::fromText(text));
}

// Opening a game makes a plan for each move since one was left, which for a long way would be slow.
constexpr int farthestBack = 1000;

constexpr std::array showingNames{"nothing", "hint", "solution", "moves"}; // By Showing.

void require(bool isSound, const char *field)
{
    if (!isSound)
        throw Error(Text::tr("The saved game is damaged: %1 is missing or wrong.").arg(quoted(field)));
}

std::vector<int> numbersAt(const QJsonObject &content, const char *field, int least)
{
    require(content[field].isArray(), field);
    std::vector<int> numbers;
    for (const auto value : content[field].toArray()) {
        numbers.push_back(value.toInt(-1));
        require(numbers.back() >= least, field);
    }
    return numbers;
}

QJsonObject startOf(const ClockGame &game)
{
    return {{"puzzle", "clock"}, {"values", jsonArrayOf(game.start().clock().values())}};
}

QJsonObject startOf(const SlidingGame &game)
{
    const sliding::Puzzle &start = game.start();
    QJsonObject content{{"puzzle", "sliding"},
                        {"width", start.size().width},
                        {"height", start.size().height},
                        {"start", jsonArrayOf(start.board.tiles())},
                        {"target", jsonArrayOf(start.target.tiles())}};
    if (const sliding::Numbering numbering = start.board.numbering(); numbering != sliding::Numbering()) {
        content["firstNumber"] = numbering.first;
        content["absentNumber"] = numbering.absent;
    }
    return content;
}

AnyPuzzle startIn(const QJsonObject &content)
{
    if (content["puzzle"] == "clock") {
        const std::vector<int> values = numbersAt(content, "values", 1);
        require(std::ssize(values) <= clocks::Clock::maxNodes, "values");
        return clocks::Clock(values);
    }
    require(content["puzzle"] == "sliding", "puzzle");
    const sliding::Size size{content["width"].toInt(), content["height"].toInt()};
    const sliding::Numbering numbering{content.contains("firstNumber") ? content["firstNumber"].toInt(-1) : 1,
                                       content.contains("absentNumber") ? content["absentNumber"].toInt(-1) : 0};
    require(numbering.first == 0 || numbering.first == 1, "firstNumber");
    const auto boardAt = [&](const char *field) {
        std::optional<sliding::Board> board = sliding::Board::fromTiles(size, numbersAt(content, field, 0));
        require(board.has_value(), field);
        require(numbering.suits(size.cells()), "absentNumber");
        board->setNumbering(numbering);
        return board.value();
    };
    return sliding::Puzzle{boardAt("start"), boardAt("target")};
}

void restore(Game &game, const QJsonObject &content)
{
    constexpr double longestGame = 1e9;
    History history{{}, content["cursor"].toInt(-1)};
    for (const int cell : numbersAt(content, "moves", 0))
        history.steps.push_back({cell});
    for (const int index : numbersAt(content, "joined", 1)) {
        require(index < std::ssize(history.steps), "joined");
        history.steps[index].continuesRun = true;
    }
    for (const int index : content.contains("hinted") ? numbersAt(content, "hinted", 0) : std::vector<int>()) {
        require(index < std::ssize(history.steps), "hinted");
        history.steps[index].isHinted = true;
    }
    require(history.cursor >= 0 && history.cursor <= std::ssize(history.steps), "cursor");
    require(game.restore(history), "moves");
    game.tally() = {content["seconds"].toDouble(-1), content["countdown"].toInt(-1), content["assisted"].toBool(true),
                    kindIn(content["category"])};
    require(game.tally().seconds >= 0 && game.tally().seconds < longestGame, "seconds");
    require(game.tally().countdown >= 0, "countdown");
}

QJsonObject planObject(const Plan &plan)
{
    QJsonObject object{{"anchor", plan.anchor},
                       {"moves", jsonArrayOf(plan.moves)},
                       {"lowerBound", plan.lowerBound},
                       {"settled", plan.isSettled}};
    if (!plan.shorter.empty())
        object["shorter"] = jsonArrayOf(plan.shorter);
    if (plan.clicksLowerBound > 0)
        object["clicksLowerBound"] = plan.clicksLowerBound;
    return object;
}

void restorePlan(Game &game, const QJsonObject &plan)
{
    require(
        game.restorePlan({plan["anchor"].toInt(-1), numbersAt(plan, "moves", 0), plan["lowerBound"].toInt(-1),
                          plan["settled"].toBool(), plan.contains("shorter") ? numbersAt(plan, "shorter", 0) : Moves(),
                          std::max(0, plan["clicksLowerBound"].toInt())}),
        "plan");
}

/// These fields are optional, and earlier releases pass over them. So they need no new version of the format.
void restoreHelp(Game &game, const QJsonObject &content)
{
    game.setCountsClicks(content["fewest"] == "clicks");
    if (const QJsonObject left = content["leftPlan"].toObject(); !left.isEmpty()) {
        const int cursor = game.moveCount();
        const int leftAt = left["leftAt"].toInt(-1);
        require(leftAt >= 0 && leftAt < cursor && cursor - leftAt <= farthestBack, "leftPlan");
        game.seekHistory(leftAt);
        restorePlan(game, left);
        game.seekHistory(cursor);
    }
    if (content.contains("plan"))
        restorePlan(game, content["plan"].toObject());
    for (std::size_t index = 0; index < showingNames.size(); ++index) {
        if (content["showing"] == showingNames[index])
            game.show(static_cast<Showing>(index));
    }
}

/// Each stroke is four numbers in a row. Release 2.0 refuses the marks after End, so those are stored as rubbed out,
/// and again in a field of their own, as pairs of a stroke's place and its mark.
void storePencil(const Pencil &pencil, QJsonObject &content)
{
    std::vector<int> strokes;
    std::vector<int> startMarks;
    for (const Pencil::Stroke &stroke : pencil.strokes()) {
        const bool isLater = stroke.mark > Pencil::Mark::End;
        if (isLater)
            startMarks.insert(startMarks.end(), {static_cast<int>(strokes.size() / 4), static_cast<int>(stroke.mark)});
        strokes.insert(strokes.end(), {stroke.link.first, stroke.link.second,
                                       isLater ? 0 : static_cast<int>(stroke.mark), stroke.moveCount});
    }
    if (!strokes.empty())
        content["pencil"] = jsonArrayOf(strokes);
    if (!startMarks.empty())
        content["startMarks"] = jsonArrayOf(startMarks);
}

void restorePencil(ClockGame &game, const QJsonObject &content)
{
    std::vector<int> numbers = numbersAt(content, "pencil", -1);
    require(numbers.size() % 4 == 0, "pencil");
    const std::vector<int> startMarks =
        content.contains("startMarks") ? numbersAt(content, "startMarks", 0) : std::vector<int>();
    require(startMarks.size() % 2 == 0, "startMarks");
    for (std::size_t i = 0; i < startMarks.size(); i += 2) {
        require(startMarks[i] < std::ssize(numbers) / 4, "startMarks");
        numbers[4 * startMarks[i] + 2] = startMarks[i + 1];
    }
    for (std::size_t i = 0; i < numbers.size(); i += 4) {
        const int from = numbers[i];
        const int to = numbers[i + 1];
        const int mark = numbers[i + 2];
        const bool fits = mark == 0 || (from < 0 ? mark >= 3 && mark <= 6 : mark == 1 || mark == 2);
        require(fits && to >= 0 && from != to && std::max(from, to) < game.start().clock().size(), "pencil");
        game.pencil().draw({{from, to}, static_cast<Pencil::Mark>(mark), numbers[i + 3]});
    }
}

QJsonObject pictureObject(const Artwork &artwork)
{
    QJsonObject picture{{"jpeg", QString::fromLatin1(QByteArray::fromStdString(artwork.jpeg).toBase64())},
                        {"hole", artwork.hole}};
    if (artwork.isPhoto)
        picture["photo"] = true;
    return picture;
}

void restoreArtwork(SlidingGame &game, const QJsonObject &picture)
{
    const auto decoded =
        QByteArray::fromBase64Encoding(picture["jpeg"].toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    const int hole = picture["hole"].toInt(-1);
    require(decoded && !decoded.decoded.isEmpty() && hole >= 0 && hole < game.start().size().cells(), "picture");
    game.setArtwork(
        std::make_shared<Artwork>(Artwork{decoded.decoded.toStdString(), hole, picture["photo"].toBool(), true}));
}

QJsonObject attemptObject(const Attempt &attempt)
{
    const Challenge &challenge = attempt.challenge;
    QJsonObject object{{"mode", static_cast<int>(challenge.mode)},
                       {"day", challenge.day},
                       {"legs", challenge.legs},
                       {"seed", challenge.seed},
                       {"leg", challenge.leg},
                       {"msBefore", challenge.msBefore},
                       {"movesBefore", challenge.movesBefore},
                       {"kind", kindText(attempt.kind.value_or(Kind()))},
                       {"key", QString::fromStdString(attempt.key)},
                       {"began", qint64{attempt.began}},
                       {"outcome", static_cast<int>(attempt.outcome)},
                       {"moveMs", jsonArrayOf(attempt.moveMs)}};
    if (attempt.ended != 0)
        object["ended"] = qint64{attempt.ended};
    return object;
}

Attempt attemptIn(const QJsonObject &content)
{
    constexpr int mostLegs = 100'000;
    constexpr int mostMoves = 1'000'000'000; // It leaves room to count on.
    const auto number = [&](const char *field, int most = std::numeric_limits<int>::max()) {
        const int value = content[field].toInt(-1);
        require(value >= 0 && value <= most, field);
        return value;
    };
    const Challenge challenge{static_cast<Mode>(number("mode", static_cast<int>(modeRules.size()) - 1)),
                              number("day"),
                              number("legs", mostLegs),
                              number("seed"),
                              number("leg", mostLegs),
                              number("msBefore"),
                              number("movesBefore", mostMoves)};
    Attempt attempt{challenge,
                    kindIn(content["kind"]),
                    content["key"].toString().toStdString(),
                    content["began"].toInteger(),
                    static_cast<Attempt::Outcome>(number("outcome", static_cast<int>(Attempt::Outcome::Lost))),
                    numbersAt(content, "moveMs", 0),
                    content["ended"].toInteger()};
    require(std::ranges::is_sorted(attempt.moveMs), "moveMs");
    return attempt;
}

} // namespace

const FileFormat &gameFormat()
{
    static const FileFormat game{"clockslide-game", 1};
    return game;
}

QJsonObject gameObject(const AnyGame &game)
{
    QJsonObject content = std::visit([](const auto &either) { return startOf(either); }, game);
    const Game &played = asGame(game);
    QJsonArray moves;
    QJsonArray joinedMoves;
    QJsonArray hintedMoves;
    for (const History::Step &step : played.history().steps) {
        if (step.continuesRun)
            joinedMoves += moves.size();
        if (step.isHinted)
            hintedMoves += moves.size();
        moves += step.cell;
    }
    content["moves"] = moves;
    content["joined"] = joinedMoves;
    if (!hintedMoves.isEmpty())
        content["hinted"] = hintedMoves;
    content["cursor"] = played.history().cursor;
    content["seconds"] = played.tally().seconds;
    content["countdown"] = played.tally().countdown;
    content["assisted"] = played.tally().isAssisted;
    content["category"] = kindText(played.tally().category.value_or(Kind()));
    if (played.countsClicks())
        content["fewest"] = "clicks";
    if (const std::optional<Plan> &plan = played.plan())
        content["plan"] = planObject(*plan);
    if (const std::vector<LeftPlan> &left = played.leftPlans();
        !left.empty() && played.moveCount() - left.front().moveCount <= farthestBack) {
        QJsonObject first = planObject(left.front().plan);
        first["leftAt"] = left.front().moveCount;
        content["leftPlan"] = first;
    }
    if (played.showing() != Showing::Nothing)
        content["showing"] = showingNames[static_cast<int>(played.showing())];
    storePencil(played.pencil(), content);
    if (played.attempt() != Attempt())
        content["attempt"] = attemptObject(played.attempt());
    if (const auto &artwork = played.artwork(); artwork && (artwork->isPhoto || artwork->isKept))
        content["picture"] = pictureObject(*artwork);
    return content;
}

AnyGame gameIn(const QJsonObject &content)
{
    AnyGame game = newGame(startIn(content));
    restore(asGame(game), content);
    restoreHelp(asGame(game), content);
    if (content.contains("attempt"))
        asGame(game).attempt() = attemptIn(content["attempt"].toObject());
    if (auto *clock = std::get_if<ClockGame>(&game); clock && content.contains("pencil"))
        restorePencil(*clock, content);
    if (auto *board = std::get_if<SlidingGame>(&game); board && content.contains("picture"))
        restoreArtwork(*board, content["picture"].toObject());
    return game;
}

QByteArray writeGame(const AnyGame &game)
{
    QJsonObject content = gameObject(game);
    if (const auto &artwork = asGame(game).artwork())
        content["picture"] = pictureObject(*artwork);
    return gameFormat().write(content);
}

AnyGame readGame(const QByteArray &bytes)
{
    if (bytes.size() > maxSavedGameBytes)
        throw Error(Text::tr("The file is too large: the limit is 16 MiB for a saved game."));
    return gameIn(gameFormat().read(bytes));
}

void saveGame(const QString &path, const AnyGame &game)
{
    try {
        if (QFileInfo(path).size() > 0)
            readFile(path, Wanted::ClockFirst);
    } catch (const Error &error) {
        throw Error(Text::tr("That file is left as it is; choose another name. %1").arg(error.message()));
    }
    writeAtomically(path, writeGame(game));
}

std::variant<AnyGame, Reading> readFile(const QString &path, Wanted wanted)
{
    const QByteArray bytes = storedBytes(path);
    if (path.endsWith(u'.' + savedGameSuffix) || bytes.contains(gameFormat().name.toUtf8()))
        return readGame(bytes);
    return readText(decodePuzzle(bytes), wanted);
}

AnyGame newGame(const AnyPuzzle &puzzle)
{
    if (const auto *clock = std::get_if<clocks::Clock>(&puzzle))
        return ClockGame(clocks::Position(*clock));
    return SlidingGame(std::get<sliding::Puzzle>(puzzle));
}

AnyGame gameUpTo(const clocks::Position &position)
{
    AnyGame game = newGame(position.clock());
    for (const int node : position.picks())
        asGame(game).play(node);
    return game;
}

} // namespace clockslide::io
