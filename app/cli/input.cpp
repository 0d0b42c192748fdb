#include "app/cli/input.h"

#include "app/cli/picture_input.h"
#include "app/cli/terminal.h"
#include "core/io/files.h"
#include "core/io/text/batch.h"

#include <QRegularExpression>
#include <QTextStream>

namespace clockslide::cli {
namespace {

using AnswerReading = std::function<Exit(const io::Reading &)>;

/// Reads a text, and answers it.
using AnswerText = std::function<Exit(const QString &text)>;

/// Single numbers make one row; longer arguments are rows or boards of their own.
QString textOfArguments(const QStringList &words)
{
    static const QRegularExpression severalNumbers(R"(\d[\s,;]+\d)");
    const bool areRows =
        std::ranges::count_if(words, [](const QString &word) { return word.contains(severalNumbers); }) > 1;
    return words.join(areRows ? u'\n' : u' ');
}

class Batch {
public:
    Batch(QTextStream &stream, const Options &options, io::Wanted wanted, const AnswerText &answer)
        : m_stream(stream), m_asJson(options.has("json")), m_answer(answer),
          m_splitter(wanted, {std::bind_front(&Batch::answerPuzzle, this),
                              [](qint64 line, const QString &reason) { tell(atLine(line).arg(reason)); }})
    {
        if (const std::optional<quint64> first = options.number("first-line", 1, std::numeric_limits<int>::max())) {
            m_line = static_cast<qint64>(*first) - 1;
            m_worst = Exit::Answered; // One part of a file may well hold only titles.
        }
    }

    Exit run()
    {
        for (QString line; !interruption().stop_requested() && readLine(line);) {
            ++m_line;
            if (line.size() > io::maxPuzzleBytes) {
                m_splitter.add(m_line, line);
                if (!skipRestOfLine())
                    break;
                continue;
            }
            for (const QString &part : line.split(u'\r')) // Old Mac files end their lines so.
                m_splitter.add(m_line, part);
        }
        if (!interruption().stop_requested())
            m_splitter.finish();
        if (interruption().stop_requested())
            return Exit::Unfinished;
        if (!m_worst)
            throw Error(Text::tr("There is no puzzle in the text."));
        return *m_worst;
    }

private:
    bool readLine(QString &line)
    {
        const WaitingForInput waiting;
        return m_stream.readLineInto(&line, io::maxPuzzleBytes + 1);
    }

    /// Gives up on a line that seems to have no end.
    bool skipRestOfLine()
    {
        constexpr int mostMebibytes = 32;
        QString rest;
        for (int i = 0; i < mostMebibytes && readLine(rest); ++i) {
            if (rest.size() <= io::maxPuzzleBytes)
                return true;
        }
        tell(Text::tr("Line %1 does not end, so the batch stops there.").arg(m_line));
        return false;
    }

    static QString atLine(qint64 line) { return Text::tr("Line %1: %2").arg(line); }

    void answerPuzzle(qint64 line, const QString &text)
    {
        Exit exit = Exit::BadInput;
        try {
            exit = m_answer(text);
        } catch (const Error &error) {
            const QString message = atLine(line).arg(error.message());
            if (m_asJson)
                printJson({{"status", "error"}, {"message", message}});
            else
                printLine("error: " + message);
            tell(message);
        }
        flush();
        m_worst = std::max(m_worst.value_or(exit), exit);
    }

    QTextStream &m_stream;
    bool m_asJson;
    const AnswerText &m_answer;
    io::BatchSplitter m_splitter;
    qint64 m_line = 0;
    std::optional<Exit> m_worst;
};

} // namespace

Exit reportCheck(const io::Check &check, const Options &options)
{
    if (options.has("json"))
        printJson({{"status", check.isStopped ? "stopped"
                              : check.isRight ? "solved"
                                              : "error"},
                   {"valid", check.isRight},
                   {"step", check.badStep},
                   {"message", check.message}});
    else if (check.isRight || options.has("batch"))
        printLine(check.message);
    if (!check.isRight)
        tell(check.message);
    return check.isStopped ? Exit::Unfinished : check.isRight ? Exit::Answered : Exit::NoSolution;
}

void addInputOptions(Options &options)
{
    options.add("file", Text::tr("Read from this text or picture instead of standard input."), "F");
    addPictureOptions(options);
    options.add("batch", Text::tr("Read one puzzle a line, and write one answer a line."));
    options.add("first-line", Text::tr("The batch is a part of a file that begins at this line."), "N");
    options.add("json", Text::tr("Write one JSON object a puzzle."));
}

Exit answerEach(const Options &options, io::Wanted wanted, const AnswerReading &answerReading)
{
    const bool hasTarget = wanted == io::Wanted::Board && options.has("target");
    const std::optional<QString> target = hasTarget ? std::optional(options.text("target")) : std::nullopt;
    const AnswerText answer = [&](const QString &text) {
        return answerReading(io::refuseDoubts(io::readText(text, wanted, target)));
    };
    if (!options.words().isEmpty()) {
        if (options.has("file"))
            throw Error(Text::tr("There are two puzzles: %1, and the one in --file. Give only one.")
                            .arg(quoted(options.words().join(u' '))));
        if (!options.has("batch"))
            return answer(textOfArguments(options.words()));
        QString lines = options.words().join(u'\n');
        QTextStream stream(&lines);
        return Batch(stream, options, wanted, answer).run();
    }

    QFile file(options.text("file"));
    const bool isNamed = options.has("file") && file.fileName() != u"-";
    const std::unique_ptr<QIODevice> console = isNamed ? nullptr : openConsoleInput();
    if (isNamed)
        io::openForReading(file);
    else if (!file.open(stdin, QIODevice::ReadOnly))
        throw Error(Text::tr("There is no puzzle in the text."));
    // Looking ahead in a pipe would hold up a batch that is fed line by line.
    if (options.has("file") && !file.isSequential() && io::holdsPicture(file)) {
        const std::optional<io::Reading> reading = sureReadingOf(file, options, wanted);
        return reading ? answerReading(*reading) : Exit::Unfinished;
    }
    QIODevice &input = console ? *console : file;
    if (options.has("batch")) {
        QTextStream stream(&input);
        return Batch(stream, options, wanted, answer).run();
    }
    const QByteArray bytes = [&] {
        const WaitingForInput waiting;
        return io::readAtMost(input, io::maxPuzzleBytes);
    }();
    return answer(io::decodePuzzle(bytes));
}

} // namespace clockslide::cli
