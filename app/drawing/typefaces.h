#pragma once

#include "app/drawing/dice.h"

#include <QFont>
#include <QHash>
#include <QPainterPath>

namespace clockslide::drawing {

/// Which fonts and styles to draw with. The two sets share no font, and each unseen drawing has a style of its own.
enum class Repertoire { Training, Unseen };

/// A font's outlines, scaled so that its digits are 1 high.
struct Typeface {
    QString name;
    QFont font; ///< At 100 pixels, for text beyond ASCII.
    QHash<QChar, QPainterPath> outlines;
    QHash<QChar, double> advances;

    /// The text with its middle at the origin.
    QPainterPath write(const QString &text, double spacing = 0) const;
};

/// The installed fonts. It needs a QGuiApplication, and can then be shared by threads.
class Typefaces {
public:
    explicit Typefaces(Repertoire repertoire);

    /// Only the families whose names begin so.
    explicit Typefaces(const QString &prefix);

    Repertoire repertoire() const { return m_repertoire; }
    int families() const { return static_cast<int>(m_families.size()); }

    /// Each family is as likely as any other, however many styles it has. There must be one.
    const Typeface &pick(Dice &dice) const { return dice.oneOf(dice.oneOf(m_families)); }

private:
    void load(const std::function<bool(const QString &family)> &isWanted);

    Repertoire m_repertoire = Repertoire::Training;
    std::vector<std::vector<Typeface>> m_families;
};

} // namespace clockslide::drawing
