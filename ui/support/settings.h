#pragma once

#include "core/game/kind.h"
#include "ui/drawing/tile_look.h"

#include <QRect>
#include <QSettings>

namespace clockslide::ui {

// These are stored by number, so add values only at the end.
enum class ThemeChoice { System, Light, Dark };
enum class FollowBy { Clicks, KeysOfBlank, KeysOfTile, SingleTiles };

/// The user's choices. Each is stored as soon as it is set.
class Settings : public QObject {
    Q_OBJECT
    QSettings m_store; // Ahead of the values, which read it.
    bool m_isNew = m_store.allKeys().isEmpty();
    bool m_reducesMotion = false;

public:
    template <class T>
    class Value {
    public:
        Value(Settings *owner, const char *key, const T &fallback)
            : m_owner(owner), m_key(key), m_value(owner->m_store.value(key, fallback).template value<T>())
        {
        }

        /// A number that falls back if the file has it out of range.
        Value(Settings *owner, const char *key, int fallback, int least, int most) : Value(owner, key, fallback)
        {
            if (m_value < least || m_value > most)
                m_value = fallback;
        }

        const T &operator()() const { return m_value; }

        void set(const T &value)
        {
            if (value == m_value)
                return;
            m_value = value;
            m_owner->m_store.setValue(m_key, value);
            emit m_owner->changed();
        }

        /// Stores the value even if it is only the fallback.
        void pin() { m_owner->m_store.setValue(m_key, m_value); }

    private:
        Settings *m_owner;
        const char *m_key;
        T m_value;
    };

    static constexpr int fastest = 10;

    explicit Settings(const QString &path) : m_store(path, QSettings::IniFormat)
    {
        // A new player starts gently, while one who has settings already keeps what they had.
        if (m_isNew) {
            coaches.pin();
            clockSize.pin();
            distance.pin();
            showsSplits.pin();
            tileLook.pin();
        }
    }

    Value<int> theme{this, "window/theme", 0, 0, 2};
    Value<QString> language{this, "window/language", {}};
    Value<bool> animates{this, "window/animates", true};
    Value<bool> hasSound{this, "window/sound", true};
    Value<int> speed{this, "window/speed", 4, 0, fastest};
    Value<int> page{this, "window/page", 0, 0, 2};
    Value<QStringList> keys{this, "window/keys", {}};
    Value<QByteArray> geometry{this, "window/geometry", {}};

    Value<bool> coaches{this, "learn/coach", m_isNew}; ///< Whether hints teach.
    Value<QStringList> lessonsDone{this, "learn/done", {}};
    Value<int> level{this, "learn/level", 0, 0, 100}; ///< The ladder's levels that have been won.

    Value<int> clockPage{this, "clock/page", 0, 0, 1};
    Value<int> clockSize{this, "clock/size", m_isNew ? 6 : 8, 5, 64};
    Value<int> difficulty{this, "clock/difficulty", 0, 0, 2};
    Value<int> countdown{this, "clock/countdown", 0, 0, 3600};
    Value<int> clockMode{this, "clock/mode", 0, 0, clockChoices.size() - 1};
    Value<QStringList> earlierClocks{this, "clock/earlier", {}};

    Value<int> boardMode{this, "sliding/mode", 0, 0, boardChoices.size() - 1};
    Value<int> peeling{this, "sliding/splits", 0, 0, 1};
    Value<int> distance{this, "sliding/distance", m_isNew ? gentleShuffle : 0, 0, 10'000}; ///< 0 for a full shuffle.
    Value<int> movesTile{this, "sliding/movesTile", 0, 0, 1}; ///< Whether the arrow keys move the tile, not the blank.
    Value<bool> showsDifferences{this, "sliding/differences", false};
    Value<bool> movesOnHover{this, "sliding/hover", false};
    Value<bool> showsSplits{this, "sliding/showsSplits", !m_isNew};
    Value<bool> showsTimer{this, "sliding/timer", true};
    Value<int> tileLook{this, "sliding/tiles", m_isNew ? 1 : 2, 0, 3};
    Value<QString> picture{this, "sliding/picture", {}};     ///< For TileLook::Picture; only release 1.0 sets it.
    Value<bool> showsNumbers{this, "sliding/numbers", true}; ///< On tiles that show a picture.
    Value<bool> usesTables{this, "sliding/tables", true};
    Value<int> fewest{this, "sliding/fewest", 0, 0, 1}; ///< Moves or clicks. Following another game goes by followsBy.
    Value<int> followsBy{this, "sliding/followsBy", 0, 0, 3};
    Value<bool> showsHomes{this, "guide/homes", false};    ///< Over a picture board, in the place of the moves.
    Value<QStringList> targets{this, "guide/targets", {}}; ///< Of other games; see OtherGame.
    Value<QRect> smallWindow{this, "guide/window", {}};
    Value<int> paceMs{this, "sliding/pace", 1500, 100, 10'000}; ///< For each click, when following in another game.

    /// The desktop's wish, which is not stored.
    void setReducesMotion(bool reduces) { m_reducesMotion = reduces; }

    /// Whether there may be motion that is only for show.
    bool allowsFlourish() const { return animates() && !m_reducesMotion; }

signals:
    void changed();
};

} // namespace clockslide::ui
