#pragma once

#include <QString>

#include <array>

// A new form of typed input goes here, and its test into tests/core/wild_text_test.cpp. It is one more spelling in a
// list below, or a row in the table of rewrites in forms.cpp, which turns it into a form that is read already.
// Only a layout that has to be guessed at, and so may be doubted, needs code in `board` or `clock`.

namespace clockslide::io::reader {

/// Each of these characters, alone or doubled, is a cell that holds the blank. So is each spelling, in either case.
inline constexpr QStringView blankMarks = u"_.xX*-?#@~–—−·•□■☐⬜◻▢◯○空口";
inline constexpr auto blankSpellings =
    std::to_array<QStringView>({u"undefined", u"none", u"null", u"nil", u"nan", u"na", u"blank", u"empty", u"space",
                                u"gap", u"hole", u"np.nan", u"-1", u"空格", u"空白"});

/// A regular expression for the words by which prose speaks of the blank.
inline constexpr QLatin1StringView blankWords{
    "(?:blank|empty|hole|gap|space|vacant|void|no tile|(?:missing|free|open)(?= (?:tile|cell|square)))"};

/// What a spreadsheet or a program writes for a value that it lacks.
inline constexpr auto placeholders = std::to_array<QStringView>(
    {u"#DIV/0!", u"#N/A", u"#NAME?", u"#NULL!", u"#NUM!", u"#REF!", u"#VALUE!", u"n/a", u"infinity", u"inf", u"-inf"});

/// The labels of one board of a pair, in lower case and with spaces between them.
struct RoleLabels {
    const char *words; ///< One that ends in `*` stands for all that begin so.
    const char *parts; ///< For Chinese, Japanese and Korean, where they may stand anywhere in a word.
    const char *hints; ///< These count only where no label says more.
};

// Normalising takes accents and voicing marks off text that has them as separate characters, so both forms are listed.
inline constexpr RoleLabels startLabels{
    "start* init* begin* origin* scrambl* shuffl* unsolved* current* inicia* inizia* anfang* началь* исходн* "
    "source src given départ depart",
    "初始 初期 起始 起点 开始 開始 初态 初態 原始 スタート 当前 現在 打乱 초기 시작",
    "input from before problem 输入 輸入 入力 問題 问题"};
inline constexpr RoleLabels targetLabels{
    "goal* target* final* solved* dest* desired* wanted* finish* objecti* objetiv* endstate* ziel* целев* конечн* "
    "end ending dst tgt meta цель",
    "目标 目標 目的 终止 終止 最终 最終 终点 终态 终局 结束 結束 終了 完成 ゴール コール 正解 목표",
    "output to into after result solution answer expected correct win winning complete completed sorted ordered "
    "输出 輸出 出力 结果 結果"};

/// The names of a setting that gives a width, a height, a size, and rows and then columns.
inline constexpr std::array dimensionLabels{"width w cols columns ncol ncols", "height h rows nrows",
                                            "size n k dim dimension side count length nodes", "shape reshape"};

/// Rewrites normalised text into the forms that the lexer knows. Every number stays, and on its line.
void rewriteForms(QString &text);

} // namespace clockslide::io::reader
