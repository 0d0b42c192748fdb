#include "app/drawing/caption_words.h"

namespace clockslide::drawing {
namespace {

Vocabulary vocabulary(QFontDatabase::WritingSystem script, const QString &start, const QString &goal,
                      const QString &others, const QString &space)
{
    return {script, start.split(u' '), goal.split(u' '), others.split(u' '), space};
}

} // namespace

const std::vector<Vocabulary> &vocabularies()
{
    // A word that is listed several times is drawn more often.
    static const std::vector<Vocabulary> all{
        vocabulary(QFontDatabase::Latin,
                   "start start start start initial initial initial initial starting init begin source current given "
                   "input before scrambled shuffled original inicial inicio iniziale départ anfang awal",
                   "goal goal goal goal goal target target target final final final end solved solution desired "
                   "output after result finish destination objetivo meta finale ziel tujuan akhir",
                   "state state state state states node configuration position board puzzle figure fig the a an of to "
                   "is and example step steps move moves tile tiles blank left right up down player score time best "
                   "level new game play pause restart reset solve shuffle hint undo solvable unsolvable instance "
                   "arrangement matrix estado état zustand stato keadaan random next stage stack star stats small "
                   "total local global first last third field find fill table large tree search cost depth path "
                   "internal inside digital trial good gold goat coal cell empty eight number case problem",
                   " "),
        vocabulary(
            QFontDatabase::SimplifiedChinese, "初始 初始 初始 初始 起始 开始 初态 初期 開始 当前 スタート",
            "目标 目标 目标 目标 目標 最终 终止 结束 终态 終了 完成 ゴール",
            "状态 状态 状态 状态 状態 狀態 棋局 布局 节点 配置 盤面 图 八数码 问题 难题 移动 步 空格 上 下 左 右 "
            "例 解 有 无 时间 游戏 中间 搜索 结点 格局 パズル の",
            ""),
        vocabulary(QFontDatabase::Korean, "초기 시작", "목표 최종", "상태 상태 노드 퍼즐 그림 이동 문제 빈칸", " "),
        vocabulary(QFontDatabase::Cyrillic, "начальное начальная исходное исходная старт",
                   "целевое целевая конечное конечная цель", "состояние позиция конфигурация рис ход игра поле пример",
                   " ")};
    return all;
}

} // namespace clockslide::drawing
