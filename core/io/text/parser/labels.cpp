#include "core/io/text/parser/labels.h"

#include "core/io/text.h"
#include "core/io/text/lexer/forms.h"

#include <algorithm>

namespace clockslide::io::reader {
namespace {

/// The labels of one role, ready for looking up.
struct Vocabulary {
    Role role;
    WordList words;
    QStringList parts;
    QStringList weakWords;

    bool saysPlainly(const QString &word) const
    {
        if (word.front().unicode() >= 0x3000)
            return std::ranges::any_of(parts, [&](const QString &part) { return word.contains(part); });
        return words.has(word);
    }

    bool hints(const QString &word) const
    {
        return std::ranges::any_of(weakWords, [&](const QString &weak) {
            return weak.front().unicode() >= 0x3000 ? word.contains(weak) : word == weak;
        });
    }
};

const std::array<Vocabulary, 2> &vocabularies()
{
    const auto of = [](Role role, const RoleLabels &labels) {
        return Vocabulary{role, WordList(labels.words), QString(labels.parts).split(u' '),
                          QString(labels.hints).split(u' ')};
    };
    static const std::array both{of(Role::Start, startLabels), of(Role::Target, targetLabels)};
    return both;
}

} // namespace

WordList::WordList(const char *words)
{
    for (const QString &word : QString::fromUtf8(words).split(u' ')) {
        if (word.endsWith(u'*'))
            m_stems += word.chopped(1);
        else
            m_words += word;
    }
}

bool WordList::has(const QString &word) const
{
    return m_words.contains(word) ||
           std::ranges::any_of(m_stems, [&](const QString &stem) { return word.startsWith(stem); });
}

bool WordList::hasAnyOf(const QStringList &words) const
{
    return std::ranges::any_of(words, [this](const QString &word) { return has(word); });
}

QRegularExpression caseless(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

QString quotedInFull(QStringView words)
{
    constexpr qsizetype longest = 100;
    return quoted(words.left(4 * longest).toString().simplified(), longest);
}

QStringList wordsOfLabel(QStringView label)
{
    constexpr qsizetype longest = 200; // It keeps the time linear on a line with no end.
    QStringList words;
    QChar before;
    for (const QChar c : label.right(longest)) {
        if (c.isLetter()) {
            if (!before.isLetter() || (before.isLower() && c.isUpper()) ||
                (before.unicode() < 0x3000) != (c.unicode() < 0x3000))
                words.emplace_back();
            words.back() += c.toLower();
        }
        before = c;
    }
    return words;
}

Meaning meaningOf(QStringView label)
{
    constexpr qsizetype mostWordsOfAHeading = 5; // More would take sentences for labels, and fewer would miss labels.
    QStringList words = wordsOfLabel(label);
    const bool isCode = label.contains(u'=');
    if (words.size() > mostWordsOfAHeading && !isCode && !label.contains(u':') && !label.contains(u'[') &&
        !QStringList{"is", "from", "to"}.contains(words.back()))
        return {};
    if (const qsizetype keyword = words.indexOf(u"final"); isCode && keyword >= 0 && keyword + 2 < words.size())
        words.removeAt(keyword); // It is Java's, before a type and a name.
    // In "the goal, from the start", the last role is not the one that is meant.
    if (const qsizetype from = words.indexOf(u"from");
        from > 0 && from + 1 < words.size() && meaningOf(words.first(from).join(u' ')).isPlain)
        words = words.first(from);
    if (words == QStringList("begin") && !isCode && !label.contains(u':'))
        return {};
    Meaning plain;
    Meaning weak;
    for (const QString &word : words) {
        for (const Vocabulary &vocabulary : vocabularies()) {
            const bool isPreposition = word == u"to" || word == u"from" || word == u"into";
            if (vocabulary.saysPlainly(word))
                plain = {vocabulary.role, true, plain.isPlain ? plain.first : vocabulary.role};
            else if (vocabulary.hints(word) && (!isPreposition || &word == &words.constLast()))
                weak = {vocabulary.role, false, weak.role != Role::None ? weak.first : vocabulary.role};
        }
    }
    Meaning meaning = plain.isPlain ? plain : weak;
    const auto fitsALabel = [](const QString &word) {
        static const QStringList usual =
            QStringLiteral("the a b my our your enter please state board matrix grid puzzle config configuration "
                           "position layout arrangement array tiles node is s for blank")
                .split(u' ');
        constexpr qsizetype longestUnspaced = 7;
        return word.front().unicode() >= 0x3000
                   ? word.size() <= longestUnspaced
                   : usual.contains(word) || std::ranges::any_of(vocabularies(), [&](const Vocabulary &one) {
                         return one.saysPlainly(word) || (word != u"to" && one.hints(word));
                     });
    };
    meaning.isOnlyALabel = meaning.role != Role::None && (isCode || std::ranges::all_of(words, fitsALabel));
    meaning.isTerse = words.size() <= 3;
    return meaning;
}

std::optional<sliding::Size> sizeNamedIn(QStringView label)
{
    static const QRegularExpression rowsFirst(
        R"(\[(\d\d?)\]\[(\d\d?)\]|(?<!\d)(\d\d?) ?(?:rows|行)\W{0,2}(?:and |by )?(\d\d?) ?(?:col|列))");
    const QRegularExpressionMatch match = rowsFirst.match(label.right(200).toString());
    const int last = match.lastCapturedIndex();
    const sliding::Size size{match.captured(std::max(1, last)).toInt(), match.captured(std::max(1, last - 1)).toInt()};
    return size.isAllowed() ? std::optional(size) : std::nullopt;
}

Firmness namesTheTarget(QStringView label)
{
    static const WordList nouns("state board matrix grid puzzle config* position layout arrangement array tiles node "
                                "order pattern list tuple str string n");
    static const WordList firm("goal* target* objecti* ziel*");
    static const WordList relations("to from at is of for if reach reached check not in near than");
    QStringList words = wordsOfLabel(label);
    if (words == QStringList("g"))
        return Firmness::Loose;
    bool hasNoun = false;
    for (; !words.isEmpty() && nouns.has(words.back()); words.removeLast())
        hasNoun = true;
    if (words.isEmpty() || !vocabularies()[1].saysPlainly(words.back()))
        return Firmness::None;
    const QString word = words.takeLast();
    if (word.front().unicode() >= 0x3000) {
        static const QRegularExpression ending("(目标|目標|ゴール|终态|完成形|状态|状態|配置|盤面|布局|局面|矩阵)$");
        return word.contains(ending) && !word.contains(u'到') ? Firmness::Firm : Firmness::None;
    }
    if (!words.isEmpty() && words.back() == u"the")
        words.removeLast();
    if (!words.isEmpty() && relations.has(words.back()) && (words.back() != u"is" || words.size() == 1))
        return Firmness::None;
    return hasNoun || firm.has(word) ? Firmness::Firm : Firmness::Loose;
}

std::optional<Dimension> dimensionOf(QStringView label)
{
    static const std::vector<WordList> names(dimensionLabels.begin(), dimensionLabels.end()); // By Dimension.
    const QStringList words = wordsOfLabel(label);
    const auto found = words.isEmpty()
                           ? names.end()
                           : std::ranges::find_if(names, [&](const WordList &list) { return list.has(words.back()); });
    return found == names.end() ? std::nullopt : std::optional(static_cast<Dimension>(found - names.begin()));
}

} // namespace clockslide::io::reader
