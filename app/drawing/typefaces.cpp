#include "app/drawing/typefaces.h"

#include <QFontDatabase>
#include <QRawFont>
#include <QRegularExpression>
#include <QTransform>

#include <map>

namespace clockslide::drawing {
namespace {

/// Families that share a first word, such as the many of Noto, mostly share their digits too.
QString clanOf(const QString &family)
{
    static const QRegularExpression firstWord("^[A-Za-z]+");
    return firstWord.match(family).captured().toLower();
}

std::optional<Typeface> outlinesOf(const QString &family, const QString &style)
{
    QFont font = QFontDatabase::font(family, style, 12);
    font.setPixelSize(100);
    font.setHintingPreference(QFont::PreferNoHinting);
    const QRawFont raw = QRawFont::fromFont(font);
    if (!raw.isValid() || !raw.supportsCharacter(u'8') || !raw.supportsCharacter(u'g'))
        return std::nullopt;
    const double height = raw.pathForGlyph(raw.glyphIndexesForString("8").value(0)).boundingRect().height();
    if (height <= 0)
        return std::nullopt;
    Typeface face{family + ' ' + style, font, {}, {}};
    for (char16_t code = u' '; code <= u'~'; ++code) {
        const QList<quint32> glyphs = raw.glyphIndexesForString(QChar(code));
        face.outlines[code] = QTransform::fromScale(1 / height, 1 / height).map(raw.pathForGlyph(glyphs.value(0)));
        face.advances[code] = raw.advancesForGlyphIndexes(glyphs).value(0).x() / height;
    }
    return face;
}

} // namespace

QPainterPath Typeface::write(const QString &text, double spacing) const
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    double x = 0;
    for (const QChar letter : text) {
        path.addPath(outlines.value(letter).translated(x, 0));
        x += advances.value(letter) + spacing;
    }
    return path.translated(-(x - spacing) / 2, 0.5);
}

Typefaces::Typefaces(Repertoire repertoire) : m_repertoire(repertoire)
{
    load([&](const QString &family) {
        const bool isLeftOut = qChecksum(clanOf(family).toUtf8()) % 5 == 0;
        return isLeftOut == (repertoire == Repertoire::Unseen);
    });
}

Typefaces::Typefaces(const QString &prefix)
{
    load([&](const QString &family) { return family.startsWith(prefix); });
}

void Typefaces::load(const std::function<bool(const QString &)> &isWanted)
{
    // These have pictures for digits, or are other names for a font that is listed anyway.
    static const QRegularExpression unfit(
        "symbol|dingbat|D050000L|weather|emoji|math|initials|keyboard|icon|^(sans serif|serif|monospace)$",
        QRegularExpression::CaseInsensitiveOption);
    std::map<QString, std::vector<Typeface>> clans;
    for (const QString &family : QFontDatabase::families(QFontDatabase::Latin)) {
        if (family.contains(unfit) || !isWanted(family))
            continue;
        for (const QString &style : QFontDatabase::styles(family)) {
            static const QRegularExpression hairline("thin|hair|(extra|ultra) ?light",
                                                     QRegularExpression::CaseInsensitiveOption);
            const std::optional<Typeface> face =
                (family + style).contains(hairline) ? std::nullopt : outlinesOf(family, style);
            // Games seldom use italics.
            for (int copies = !face ? 0 : QFontDatabase::italic(family, style) ? 1 : 5; copies > 0; --copies)
                clans[clanOf(family)].push_back(*face);
        }
    }
    for (auto &[name, faces] : clans) {
        std::ranges::sort(faces, {}, &Typeface::name);
        m_families.push_back(std::move(faces));
    }
}

} // namespace clockslide::drawing
