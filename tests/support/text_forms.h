#pragma once

#include "core/clock/clock.h"
#include "core/sliding/puzzle.h"
#include "core/support/random.h"

#include <QStringList>

#include <cmath>
#include <numbers>

namespace clockslide::testing {

/// Writes puzzles in random mixes of the forms that people paste. It shares no code with the reader.
class TextForms {
public:
    explicit TextForms(Random &random) : m_random(random) {}

    QString of(const sliding::Puzzle &puzzle)
    {
        const sliding::Size size = puzzle.size();
        chooseStyle(size);
        const QString side = QString::number(size.width);
        const QString sides = QStringLiteral("%1 %2").arg(size.height).arg(size.width);
        QString text = pick({"", "", "Exercise 3, the sliding puzzle\n", "# 15-puzzle, 2 of 7\n", "8-puzzle:\n",
                             "2026-04-14\n\n", "// old = [[1, 2], [3, 0]]\n", "问题 12\n"});
        if (chance(4))
            text += size.width == size.height ? pick({side + '\n', "n = " + side + '\n', sides + '\n'}) : sides + '\n';
        if (puzzle.target == sliding::Board(size) && chance(2))
            return text + (chance(4) ? "1\n" : "") + labelled("", puzzle.board) +
                   pick({"", "", "Output: 57\n", "Good luck!\n"});
        if (m_shape == Grid && chance(3))
            return text + sideBySide(puzzle);
        if (chance(3))
            return text + labelled("", puzzle.board) + pick({"\n", "->\n", ""}) + labelled("", puzzle.target);
        const QString start =
            labelled(pick({"start", "initial_state", "startBoard", "Initial", "初始状态", "初期状態"}), puzzle.board);
        const QString target =
            labelled(pick({"goal", "goal_state", "SOLVED_BOARD", "Target", "目标状态", "ゴール"}), puzzle.target);
        return text + (chance(2) ? start + target : target + start);
    }

    QString of(const clocks::Clock &clock)
    {
        QStringList values;
        for (const int value : clock.values())
            values += QString::number(value);
        const QString title = pick({"", "", "Oerba 400 AF\n", "Rift 2 (hard)\n", "# clock 13-2\n", "Stage 3:\n"});
        switch (m_random.below(6)) {
        case 0:
            return title + pick({"", "Stage: 2\n", QString::number(clock.size()) + '\n'}) +
                   values.join(pick({" ", ", ", ";", "\t", "-"}));
        case 1:
            return title + pick({"clock = [%1]", "solve(asList(%1));", "{\"values\": [%1]}", "%1 // 2nd try"})
                               .arg(values.join(pick({",", ", ", ".0, "})));
        case 2: {
            const QString entry = pick({"%1) %2\n", "%1. %2\n", "%1: %2\n", "Node %1: %2\n", "%1,%2\n"});
            QString list;
            for (int index = m_random.below(2); const QString &value : values)
                list += entry.arg(index++).arg(value);
            return title + list;
        }
        case 3:
            return title + ring(values);
        default:
            return title + values.join(pick({"\n", "\r\n", "\n\n", std::ranges::max(clock.values()) < 10 ? "" : " "}));
        }
    }

    /// A board with code or words that make another puzzle of it.
    QString withACatch(const sliding::Board &board)
    {
        chooseStyle(board.size());
        const QString list = "[[" + rowsOf(board).join("], [") + "]]";
        return pick({"", "# 8-puzzle\n", "import numpy as np\n"}) + "start = " +
               pick({"%1[::-1]", "np.array(%1).T", "np.flipud(%1)", "list(zip(*%1))", "np.array(%1) - 1", "%1'",
                     "twist(%1)", "%1\nstart.reverse()", "%1\nstart[0][0] = 0", "%1\ngoal = sorted(start)",
                     "%1 # column-major", "%1\nGoal: the blank in the middle"})
                   .arg(list);
    }

private:
    enum Shape { Grid, Nested, Flat };

    bool chance(int oneIn) { return m_random.below(oneIn) == 0; }
    QString pick(const QStringList &choices) { return choices[m_random.below(static_cast<int>(choices.size()))]; }

    void chooseStyle(sliding::Size size)
    {
        m_shape = static_cast<Shape>(m_random.below(size.width == size.height ? 3 : 2));
        m_isHex = size.cells() <= 16 && chance(6);
        m_blank =
            m_isHex ? pick({"0", "_"}) : pick({"0", "0", "0", "_", "x", "-", "None", "null", "-1", "e", "*", "."});
        m_number = m_isHex ? "%1" : pick({"%1", "%1", "%1", "%1.0", "'%1'"});
        m_separator = m_shape == Grid ? pick({" ", "  ", "\t", ",", "; ", " | "}) : pick({",", ", ", " "});
        m_comment = pick({"", "", "", " # row %1", " // line %1"});
    }

    QStringList rowsOf(const sliding::Board &board) const
    {
        QStringList cells;
        for (const int tile : board.tiles())
            cells += tile == 0 ? m_blank : m_number.arg(QString::number(tile, m_isHex ? 16 : 10).toUpper());
        QStringList rows;
        for (int row = 0; row < board.size().height; ++row)
            rows += cells.mid(qsizetype{row} * board.size().width, board.size().width).join(m_separator);
        return rows;
    }

    QString labelled(const QString &label, const sliding::Board &board)
    {
        const QStringList rows = rowsOf(board);
        if (m_shape == Grid) {
            QString text = label.isEmpty() ? QString() : label + pick({":\n", "\n"});
            for (int number = 0; const QString &row : rows)
                text += row + QString(m_comment).replace("%1", QString::number(++number)) + '\n';
            return text;
        }
        const QString body =
            m_shape == Flat ? '[' + rows.join(m_separator) + ']' : "[[" + rows.join(pick({"], [", "],\n  ["})) + "]]";
        const QString name = label.isEmpty() ? QString() : pick({"%1 = ", "\"%1\": ", "int[][] %1 = "}).arg(label);
        return name + pick({"%1\n", "np.array(%1)\n", "Node(%1, 'root');\n"}).arg(body);
    }

    QString sideBySide(const sliding::Puzzle &puzzle)
    {
        const bool isTurned = chance(3);
        const QStringList left = rowsOf(isTurned ? puzzle.target : puzzle.board);
        const QStringList right = rowsOf(isTurned ? puzzle.board : puzzle.target);
        QString text = isTurned ? "Goal    Start\n" : pick({"", "Start    Goal\n"});
        const qsizetype arrowRow = isTurned || chance(2) ? -1 : left.size() / 2;
        for (qsizetype row = 0; row < left.size(); ++row)
            text += left[row] + (row == arrowRow ? "  ->  " : "      ") + right[row] + '\n';
        return text;
    }

    static QString ring(const QStringList &values)
    {
        const auto count = static_cast<int>(values.size());
        QStringList lines(2 * count + 1, QString(4 * count + 4, u' '));
        for (int node = 0; node < count; ++node) {
            const double angle = 2 * std::numbers::pi * node / count;
            lines[std::lround(count * (1 - std::cos(angle)))].replace(std::lround(2 * count * (1 + std::sin(angle))),
                                                                      values[node].size(), values[node]);
        }
        return lines.join(u'\n');
    }

    Random &m_random;
    Shape m_shape = Grid;
    bool m_isHex = false;
    QString m_blank;
    QString m_number;
    QString m_separator;
    QString m_comment;
};

} // namespace clockslide::testing
