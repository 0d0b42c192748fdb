#include "core/io/text/parser/named_blank.h"

#include "core/io/text/lexer/forms.h"
#include "core/io/text/parser/labels.h"

#include <QRegularExpression>

namespace clockslide::io::reader {
namespace {

QRegularExpression namingPattern()
{
    const QString blank = QString(blankWords) + R"((?:[ _]?(?:tile|cell|square|space|slot|spot|field|value|val|number|)"
                                                R"(marker|symbol|id))?(?![a-z_]))";
    const QString number = R"(["'(]?(?<![\w.])(-?\d{1,4})(?!\w|\.\d)["')]?)";
    const QString means = R"((?: ?[=:] ?| (?:is|as|for|means|marks|represents|representing|denotes|denoting|)"
                          R"(indicates|being|stands for|is used (?:for|as)) ))";
    const QString isWritten =
        R"((?:["']? ?(?:=>?|:=?|<-|->|→) ?| is (?:the )?(?:number |tile )?| (?:is )?(?:represented|)"
        R"(denoted|written|shown|marked|given|encoded|labell?ed|numbered) (?:by |as |with )?))"
        R"((?:an? |the )?)";
    const QString alone = R"((?![ ,;/-]{1,3}\d| ?(?:moves?|steps?|rows?|col|cells?|squares?|places?)))";
    const QString hole = "(?:空白格?|空格|空位|空きマス|空き|空マス|空)";
    return caseless(number + means + "(?:the |an? |my |our )?" + blank + "(?! ?[=:] ?-?\\d{1,4}\\b" + alone + ")|" +
                    "(?<![a-z_])" + blank + isWritten + number + alone + "|#define +" + blank + " +" + number + '|' +
                    "(?:其中)?" + number + " ?(?:表示|代表|为|是|は|が|を|=) ?" + hole + '|' + hole +
                    " ?(?:用|为|是|は|を|が|[=:]) ?" + number + alone);
}

/// A constant behind the mark of a comment was set once, and is no longer.
bool isCommentedOutConstant(QStringView text, qsizetype at)
{
    static const QRegularExpression mark(R"((?:^|\n)[ \t]*(?:#|//|%|--)[ \t]*(?:(?:const|let|var|int|final) )*$)");
    constexpr qsizetype longest = 40;
    return text.first(at).right(longest).toString().contains(mark);
}

} // namespace

std::vector<NamedBlank> takeNamedBlanks(QString &text)
{
    static const QRegularExpression pattern = namingPattern();
    static const QRegularExpression setting(R"(^(#define|\w+["']? ?(=|:=|<-)|\w+["'] ?:))");
    static const QRegularExpression constant(R"(^#|^[A-Z_]+\b|_|[a-z][A-Z])");
    const QString whole = text;
    std::vector<NamedBlank> found;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(whole)) {
        const QString words = match.captured();
        const int group = match.lastCapturedIndex();
        const bool isSetting = words.contains(setting) && !words.front().isDigit();
        const bool isConstant = isSetting && words.contains(constant);
        if (isConstant && isCommentedOutConstant(whole, match.capturedStart()))
            continue;
        found.push_back({words, match.captured(group).toInt(), isSetting, isSetting && !isConstant});
        const qsizetype end =
            match.capturedEnd() + (QStringView(whole).sliced(match.capturedEnd()).startsWith(u'.') ? 1 : 0);
        for (qsizetype at = match.capturedStart(); at < end; ++at)
            text[at] = QStringView(u"()").contains(whole[at]) ? whole[at] : u' ';
    }
    return found;
}

} // namespace clockslide::io::reader
