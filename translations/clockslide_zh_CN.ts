<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Text</name>
    <message>
        <source>English</source>
        <comment>the name of this language, in itself</comment>
        <translation>简体中文（机器翻译）</translation>
    </message>
    <message>
        <source>%1. %2 (%3). %4</source>
        <translation>%1. %2（%3）。%4</translation>
    </message>
    <message>
        <source>Stopped before the end: there may be more solutions.</source>
        <translation>未搜索完即停止：可能还有更多解。</translation>
    </message>
    <message>
        <source>Stopped with no answer: the clock may still have a solution.</source>
        <translation>已停止，尚无答案：这个时钟仍可能有解。</translation>
    </message>
    <message>
        <source>Usage: clockslide-cli clock [PUZZLE...] [OPTION...]
Prints a solution as places counted clockwise from the top, or None.</source>
        <translation>用法：clockslide-cli clock [谜题...] [选项...]
输出一个解（位置从顶端起顺时针计数），或 None。</translation>
    </message>
    <message>
        <source>List every solution.</source>
        <translation>列出所有解。</translation>
    </message>
    <message>
        <source>Count the solutions.</source>
        <translation>统计解的个数。</translation>
    </message>
    <message>
        <source>Give the solution in words, with reasons.</source>
        <translation>用文字给出解法及理由。</translation>
    </message>
    <message>
        <source>Replay this answer, and name its first bad step.</source>
        <translation>重演这个答案，并指出第一个错误的步骤。</translation>
    </message>
    <message>
        <source>The number of the top place; 0 by default.</source>
        <translation>顶端位置的编号，默认为 0。</translation>
    </message>
    <message>
        <source>Give up after this many seconds.</source>
        <translation>超过这么多秒后放弃。</translation>
    </message>
    <message>
        <source>Cannot write the answer: %1</source>
        <translation>无法写出答案：%1</translation>
    </message>
    <message>
        <source>There is no puzzle in the text.</source>
        <translation>文本中没有谜题。</translation>
    </message>
    <message>
        <source>Line %1 does not end, so the batch stops there.</source>
        <translation>第 %1 行没有结尾，批处理到此为止。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Read one puzzle a line, and write one answer a line.</source>
        <translation>每行读取一个谜题，每行输出一个答案。</translation>
    </message>
    <message>
        <source>Write one JSON object a puzzle.</source>
        <translation>每个谜题输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>%1 is not a command.</source>
        <translation>%1不是命令。</translation>
    </message>
    <message>
        <source>There is too little memory to go on.</source>
        <translation>内存不足，无法继续。</translation>
    </message>
    <message>
        <source>--distance is for sliding puzzles; clocks take --difficulty.</source>
        <translation>--distance 用于滑块谜题；时钟请用 --difficulty。</translation>
    </message>
    <message>
        <source>Usage: clockslide-cli new clock|slide [OPTION...]
Prints solvable puzzles, one a line.</source>
        <translation>用法：clockslide-cli new clock|slide [选项...]
输出有解的谜题，每行一个。</translation>
    </message>
    <message>
        <source>A clock&apos;s nodes (5 to 64), or a board&apos;s size.</source>
        <translation>时钟的数字个数（5 到 64），或棋盘的尺寸。</translation>
    </message>
    <message>
        <source>By default, a medium clock or a fully shuffled board.</source>
        <translation>默认为中等难度的时钟，或完全打乱的棋盘。</translation>
    </message>
    <message>
        <source>Shuffle a board to at most this many moves from its target.</source>
        <translation>打乱棋盘，使其距目标至多这么多步。</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzles.</source>
        <translation>相同的种子给出相同的谜题。</translation>
    </message>
    <message>
        <source>How many puzzles; 1 by default.</source>
        <translation>谜题的数量，默认为 1。</translation>
    </message>
    <message>
        <source>“new” takes clock or slide, not %1.</source>
        <translation>“new”后应为 clock 或 slide，而不是%1。</translation>
    </message>
    <message>
        <source>The language of messages; the system&apos;s by default.</source>
        <translation>消息所用的语言，默认跟随系统。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not %4.</source>
        <translation>--%1 应为 %2 到 %3 的整数，而不是%4。</translation>
    </message>
    <message>
        <source>--%1 takes seconds, such as 0.5, not %2.</source>
        <translation>--%1 应为秒数（如 0.5），而不是%2。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not %3.</source>
        <translation>--%1 应为 %2 之一，而不是%3。</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>--%1 和 --%2 不能同时使用。</translation>
    </message>
    <message>
        <source>Stopped before a proof. The best so far: %1.</source>
        <translation>未完成证明即停止。目前最好的结果：%1。</translation>
    </message>
    <message>
        <source>No solution. %1
%2 to mend it.</source>
        <translation>无解。%1
%2 即可修正。</translation>
    </message>
    <message>
        <source>Usage: clockslide-cli slide [PUZZLE...] [OPTION...]
Prints the blank&apos;s moves from a start to a target, or None.</source>
        <translation>用法：clockslide-cli slide [谜题...] [选项...]
输出从起始局面到目标时空格的走法，或 None。</translation>
    </message>
    <message>
        <source>A board, or standard, blank-first, snake or spiral.</source>
        <translation>一个棋盘，或 standard、blank-first、snake、spiral。</translation>
    </message>
    <message>
        <source>Search for this many seconds; 1 by default.</source>
        <translation>搜索这么多秒，默认为 1。</translation>
    </message>
    <message>
        <source>Search until the answer is proved shortest.</source>
        <translation>一直搜索，直到证明答案最短。</translation>
    </message>
    <message>
        <source>Use at most this many cores.</source>
        <translation>最多使用这么多个核心。</translation>
    </message>
    <message>
        <source>What the moves name; the blank by default.</source>
        <translation>走法的记法，默认记空格的方向。</translation>
    </message>
    <message>
        <source>Print the blank and the difference map at each step.</source>
        <translation>输出每一步的空格位置和差异图。</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s), %1, in %2</source>
        <translation>
            <numerusform>%n 个查找表，共 %1，位于 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>“tables” takes build, list or clear, not %1.</source>
        <translation>“tables”后应为 build、list 或 clear，而不是%1。</translation>
    </message>
    <message>
        <source>Play and solve clock and sliding puzzles.</source>
        <translation>游玩并求解时钟谜题和滑块谜题。</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>%1 o’clock</source>
        <translation>%1 点</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>%2 处的 %1</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between names</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Start on the %1</source>
        <translation>从 %1 开始</translation>
    </message>
    <message>
        <source>Opposite, to the %1</source>
        <translation>到正对面的 %1</translation>
    </message>
    <message>
        <source>Clockwise to the %1</source>
        <translation>顺时针到 %1</translation>
    </message>
    <message>
        <source>Anticlockwise to the %1</source>
        <translation>逆时针到 %1</translation>
    </message>
    <message>
        <source>It is the only number left.</source>
        <translation>只剩下这一个数字了。</translation>
    </message>
    <message>
        <source>No number leads to %1, so it must be the start.</source>
        <translation>没有数字能通向 %1，所以必须从它开始。</translation>
    </message>
    <message>
        <source>Too few numbers lead to %1, so one of them is the start, and only this one works out.</source>
        <translation>能通向 %1 的数字太少，所以起点必在其中，而只有这一个行得通。</translation>
    </message>
    <message>
        <source>Every other start leaves some number stranded.</source>
        <translation>从其他任何数字开始，都会有数字无法到达。</translation>
    </message>
    <message>
        <source>Both hands point to it.</source>
        <translation>两根指针都指向它。</translation>
    </message>
    <message>
        <source>The other hand is on a cleared place.</source>
        <translation>另一根指针指向已消除的位置。</translation>
    </message>
    <message>
        <source>No other number that is left leads to %1, so it is now or never.</source>
        <translation>剩下的数字中没有别的能通向 %1，只能现在去。</translation>
    </message>
    <message>
        <source>The other hand, to %1, loses: %2.</source>
        <translation>走另一根指针到 %1 会失败：%2。</translation>
    </message>
    <message>
        <source>Forced moves elsewhere leave no other way.</source>
        <translation>其他地方的必走步排除了别的走法。</translation>
    </message>
    <message>
        <source>You have a choice: %1 wins too.</source>
        <translation>有多种选择：走 %1 也能获胜。</translation>
    </message>
    <message>
        <source>This move was found by search; no simple rule shows it.</source>
        <translation>这一步由搜索得出，没有简单的规则可以说明。</translation>
    </message>
    <message>
        <source>nothing can lead to %1</source>
        <translation>没有数字能通向 %1</translation>
    </message>
    <message>
        <source>nothing can lead to %1, and only one can be first</source>
        <translation>没有数字能通向 %1，而起点只能有一个</translation>
    </message>
    <message>
        <source>%1 leads nowhere</source>
        <translation>%1 无路可走</translation>
    </message>
    <message>
        <source>%1 lead nowhere, and only one can be last</source>
        <translation>%1 都无路可走，而终点只能有一个</translation>
    </message>
    <message>
        <source>the way through %1 closes without the other numbers</source>
        <translation>经过 %1 的路线会提前闭合，漏掉其他数字</translation>
    </message>
    <message>
        <source>too few numbers lead to %1 for all of them to be reached</source>
        <translation>能通向 %1 的数字太少，无法全部到达</translation>
    </message>
    <message>
        <source>each way of going on at %1 leaves some number stranded</source>
        <translation>在 %1 无论怎样走，都会有数字无法到达</translation>
    </message>
    <message>
        <source>this was found by search, and no simple rule shows it</source>
        <translation>这由搜索得出，没有简单的规则可以说明</translation>
    </message>
    <message numerus="yes">
        <source>after %n forced move(s), %1</source>
        <translation>
            <numerusform>经过 %n 个必走步之后，%1</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution: %1.</source>
        <translation>无解：%1。</translation>
    </message>
    <message numerus="yes">
        <source>With %n number(s), the game deals no value above %1. Larger ones wrap round.</source>
        <translation>
            <numerusform>有 %n 个数字时，游戏不会给出大于 %1 的值。更大的值会绕圈计算。</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>No clock of that difficulty was found with %1 numbers. The nearest is dealt: %2.</source>
        <translation>%1 个数字的时钟中没有找到该难度的题目，已给出最接近的难度：%2。</translation>
    </message>
    <message>
        <source>No clock of %1 numbers has just one solution, so here harder means fewer solutions.</source>
        <translation>%1 个数字的时钟都不止一个解，所以这里越难表示解越少。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>The text is too long: the limit is 1 MiB for a puzzle.</source>
        <translation>文本太长：每个谜题的上限为 1 MiB。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>The file is damaged, or is of another kind.</source>
        <translation>文件已损坏，或类型不符。</translation>
    </message>
    <message>
        <source>The file is from a newer Clockslide (format version %1).</source>
        <translation>文件来自更新版本的 Clockslide（格式版本 %1）。</translation>
    </message>
    <message>
        <source>The board is %1x%2, but the limit is 16 rows and 16 columns.</source>
        <translation>棋盘为 %1x%2，但上限为 16 行、16 列。</translation>
    </message>
    <message>
        <source>The board is %1x%2, but it needs at least 2 rows and 2 columns.</source>
        <translation>棋盘为 %1x%2，但至少需要 2 行、2 列。</translation>
    </message>
    <message numerus="yes">
        <source>A %1 board has %2 cells, but %n number(s) follow.</source>
        <translation>
            <numerusform>%1 的棋盘有 %2 格，但后面有 %n 个数字。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are %1 numbers, but the limit is 16 rows and 16 columns.</source>
        <translation>共有 %1 个数字，但上限为 16 行、16 列。</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s) cannot fill a square board. Count the blank as 0; for a rectangle, begin with its size, as in “4x2:”.</source>
        <translation>
            <numerusform>%n 个数字无法填满正方形棋盘。请把空格记为 0；长方形请先写尺寸，如“4x2:”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 (%2) has %n number(s), but the others have %3. Write the blank as 0.</source>
        <translation>
            <numerusform>第 %1 行（%2）有 %n 个数字，而其他行有 %3 个。请把空格写作 0。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no board in the text.</source>
        <translation>文本中没有棋盘。</translation>
    </message>
    <message>
        <source>%1 is not a size from 2x2 to 16x16.</source>
        <translation>%1不是 2x2 到 16x16 之间的尺寸。</translation>
    </message>
    <message>
        <source>%1 at step %2 is not a number that can be played.</source>
        <translation>第 %2 步的%1不是可以走的数字。</translation>
    </message>
    <message>
        <source>There are too many moves: the limit is 1,000,000.</source>
        <translation>步数太多：上限为 1,000,000。</translation>
    </message>
    <message numerus="yes">
        <source>Right: the target is reached in %n move(s).</source>
        <translation>
            <numerusform>正确：%n 步到达目标。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every move is legal, but after %n move(s) the target is not reached.</source>
        <translation>
            <numerusform>每一步都合法，但走完 %n 步后没有到达目标。</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1 (%2) is wrong: no tile can slide that way.</source>
        <translation>第 %1 步（%2）有误：没有方块能朝那个方向滑动。</translation>
    </message>
    <message>
        <source>Step %1 (%2) is wrong: it takes the blank off the board.</source>
        <translation>第 %1 步（%2）有误：空格会移出棋盘。</translation>
    </message>
    <message>
        <source>The answer would be right if the letters meant the blank.</source>
        <translation>如果字母表示空格的方向，这个答案就是对的。</translation>
    </message>
    <message>
        <source>The answer would be right if the letters meant the tile.</source>
        <translation>如果字母表示方块的方向，这个答案就是对的。</translation>
    </message>
    <message>
        <source>Step %1 is wrong: tile %2 is not next to the blank.</source>
        <translation>第 %1 步有误：方块 %2 不在空格旁边。</translation>
    </message>
    <message>
        <source>Step %1 is wrong: the clock has no place %2.</source>
        <translation>第 %1 步有误：时钟上没有位置 %2。</translation>
    </message>
    <message>
        <source>Step %1 is wrong: place %2 is already cleared.</source>
        <translation>第 %1 步有误：位置 %2 已经消除。</translation>
    </message>
    <message>
        <source>Step %1 is wrong: no hand points to place %2.</source>
        <translation>第 %1 步有误：没有指针指向位置 %2。</translation>
    </message>
    <message>
        <source>Right: every node is cleared.</source>
        <translation>正确：所有数字都已消除。</translation>
    </message>
    <message>
        <source>Step %1 is missing: the clock is not cleared.</source>
        <translation>缺少第 %1 步：时钟尚未清空。</translation>
    </message>
    <message>
        <source>%1 at row %2, column %3</source>
        <translation>第 %2 行第 %3 列的%1</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1不是整数。</translation>
    </message>
    <message>
        <source>The blank is missing.</source>
        <translation>缺少空格。</translation>
    </message>
    <message>
        <source>Tile %1 is missing.</source>
        <translation>缺少方块 %1。</translation>
    </message>
    <message>
        <source>%1 is too large for a %2 board. %3</source>
        <translation>%1对于 %2 的棋盘来说太大。%3</translation>
    </message>
    <message>
        <source>There are two blanks: %1 and %2. %3</source>
        <translation>有两个空格：%1和%2。%3</translation>
    </message>
    <message>
        <source>A tile appears twice: %1 and %2. %3</source>
        <translation>有方块出现了两次：%1和%2。%3</translation>
    </message>
    <message>
        <source>In the target: %1</source>
        <translation>目标中：%1</translation>
    </message>
    <message>
        <source>The start is %1, but the target is %2.</source>
        <translation>起始局面为 %1，而目标为 %2。</translation>
    </message>
    <message>
        <source>The target %1 is neither one board nor standard, blank-first, snake or spiral.</source>
        <translation>目标%1既不是一个棋盘，也不是 standard、blank-first、snake 或 spiral。</translation>
    </message>
    <message>
        <source>A number is missing at row %1, column %2.</source>
        <translation>第 %1 行第 %2 列缺少数字。</translation>
    </message>
    <message>
        <source>%1 is out of range: a clock&apos;s values run from 1 to 2,147,483,647.</source>
        <translation>%1超出范围：时钟的值应在 1 到 2,147,483,647 之间。</translation>
    </message>
    <message>
        <source>There is no clock in the text.</source>
        <translation>文本中没有时钟。</translation>
    </message>
    <message>
        <source>The text has an arrow or a size, as a sliding puzzle has. A clock is only a list of numbers.</source>
        <translation>文本中有箭头或尺寸，像是滑块谜题。时钟只是一串数字。</translation>
    </message>
    <message>
        <source>There are two targets: one in the text, and one in --target.</source>
        <translation>有两个目标：一个在文本中，一个在 --target 中。</translation>
    </message>
    <message>
        <source>The saved game is damaged: %1 is missing or wrong.</source>
        <translation>存档已损坏：%1缺失或有误。</translation>
    </message>
    <message>
        <source>The file is too large: the limit is 16 MiB for a saved game.</source>
        <translation>文件太大：存档的上限为 16 MiB。</translation>
    </message>
    <message>
        <source>That file is left as it is; choose another name. %1</source>
        <translation>该文件保持原样，请另选一个名称。%1</translation>
    </message>
    <message>
        <source>Each move swaps two cells and takes the blank one step, so swaps and steps are both even or both odd. This target is %1 away, but the blank is %2 from its place.</source>
        <translation>每走一步都会交换两格，并让空格移动一格，所以交换次数与空格步数必定同奇同偶。到这个目标需要 %1，而空格距其位置 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n swap(s)</source>
        <translation>
            <numerusform>%n 次交换</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap %1 and %2 in the start</source>
        <translation>交换起始局面中的 %1 和 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s); shortest, proved</source>
        <translation>
            <numerusform>%n 步；已证明最短</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s); at least %1</source>
        <translation>
            <numerusform>%n 步；至少 %1 步</numerusform>
        </translation>
    </message>
    <message>
        <source>A table was damaged or from another version, and is being rebuilt.</source>
        <translation>有查找表已损坏或来自其他版本，正在重新生成。</translation>
    </message>
    <message>
        <source>%1. The tables are kept in memory only.</source>
        <translation>%1。查找表仅保留在内存中。</translation>
    </message>
    <message>
        <source>There is too little memory for the tables. Solving goes on without them, so answers may be longer.</source>
        <translation>内存不足以容纳查找表。将不用查找表继续求解，答案可能较长。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>无法删除 %1：%2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a tooltip and its key</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Playing a clock</source>
        <translation>玩时钟</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>方向键、Enter</translation>
    </message>
    <message>
        <source>Choose the start</source>
        <translation>选择起点</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>左、右方向键</translation>
    </message>
    <message>
        <source>Take the anticlockwise or the clockwise hand</source>
        <translation>走逆时针或顺时针的指针</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Clear for the next clock</source>
        <translation>清空，输入下一个时钟</translation>
    </message>
    <message>
        <source>Pick a digit to correct</source>
        <translation>选择要更正的数字</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>下一个解</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>滑块</translation>
    </message>
    <message>
        <source>Move the blank, or the tile if so chosen</source>
        <translation>移动空格；若已切换，则移动方块</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Blank first</source>
        <translation>空格在前</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>蛇形</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>%1 starts with a word, so it is skipped as a title.</source>
        <translation>%1以文字开头，因此被当作标题跳过。</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>The size says %1, but the rows make %2. A size is the width, then the height.</source>
        <translation>尺寸写的是 %1，但各行组成的是 %2。尺寸应先写宽，后写高。</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>no hand leads into or out of the group of %1</source>
        <translation>%1 自成一组，没有指针能进出</translation>
    </message>
    <message>
        <source>The batch is a part of a file that begins at this line.</source>
        <translation>这批输入是文件的一部分，从该行开始。</translation>
    </message>
    <message>
        <source>The last game could not be reopened from %1, which is left untouched. %2</source>
        <translation>无法从 %1 恢复上次的游戏，该文件保持原样。%2</translation>
    </message>
    <message>
        <source>Cannot write %1: another program is using it.</source>
        <translation>无法写入 %1：另一个程序正在使用它。</translation>
    </message>
    <message>
        <source>Cannot write %1: the folder is full or read-only.</source>
        <translation>无法写入 %1：文件夹已满或只读。</translation>
    </message>
    <message>
        <source>Another Clockslide is slow to build its tables, or is suspended. This one goes on without it.</source>
        <translation>另一个 Clockslide 建表很慢，或已被挂起。本程序不再等待它。</translation>
    </message>
    <message>
        <source>The clock has %1 numbers, but the limit is 100,000 nodes.</source>
        <translation>这个时钟有 %1 个数字，但上限是 100,000 个节点。</translation>
    </message>
    <message>
        <source>The work was given up after a fault in Clockslide: %1</source>
        <translation>Clockslide 内部出错，已放弃这项工作：%1</translation>
    </message>
    <message>
        <source>The dial holds up to 64 numbers, and this clock has %1. Solve it with “clockslide-cli clock”.</source>
        <translation>表盘最多容纳 64 个数字，而这个时钟有 %1 个。请用“clockslide-cli clock”求解。</translation>
    </message>
    <message>
        <source>A clock has no 0. For numbers above 9, type commas between them.</source>
        <translation>时钟上没有 0。大于 9 的数字请用逗号隔开。</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>保存游戏</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>%1 If that is meant, add --target %2.</source>
        <translation>%1如果本意如此，请加上 --target %2。</translation>
    </message>
    <message>
        <source>Print each board on the way.</source>
        <translation>输出途中的每个棋盘。</translation>
    </message>
    <message>
        <source>The answer says that it has %1 steps, but it has %2.</source>
        <translation>答案自称有 %1 步，实际有 %2 步。</translation>
    </message>
    <message>
        <source>%1 at step %2 is not a move. Use U, D, L and R or up, down, left and right, with counts such as R3.</source>
        <translation>第 %2 步的 %1 不是走法。请用 U、D、L、R 或上、下、左、右，可带次数，如 R3。</translation>
    </message>
    <message>
        <source>%1 is taken as a count, a size or an index.</source>
        <translation>%1 被当作个数、尺寸或序号。</translation>
    </message>
    <message>
        <source>The space may be the blank of a 3x3 board, or may part the rows of a 4x2 board. Write the blank as 0.</source>
        <translation>中间的空白可能是 3x3 棋盘的空格，也可能是 4x2 棋盘两行的分隔。请把空格写成 0。</translation>
    </message>
    <message>
        <source>The text holds more than a start and a target, or repeats many tiles. For separate puzzles, use --batch.</source>
        <translation>文本中不止起始和目标两个棋盘，或有许多重复的方块。多个谜题请用 --batch。</translation>
    </message>
    <message>
        <source>The puzzle stands in a comment, and is read since there is no other.</source>
        <translation>谜题写在注释里；由于没有别的谜题，仍读取了它。</translation>
    </message>
    <message>
        <source>The text holds %1 numbers. The limit is 100,000 nodes for a clock, and 16 rows and 16 columns for a board.</source>
        <translation>文本中有 %1 个数字。时钟的上限是 100,000 个节点，棋盘的上限是 16 行 16 列。</translation>
    </message>
    <message>
        <source>There are %1 numbers, but the limit is a start and a target of 16 rows and 16 columns. For many puzzles, use --batch.</source>
        <translation>共有 %1 个数字，但上限是 16 行 16 列的起始和目标各一个。多个谜题请用 --batch。</translation>
    </message>
    <message>
        <source>%1 may be a row of the board, or a remark on it. Write the blank as 0, or take the line out.</source>
        <translation>%1 可能是棋盘的一行，也可能是说明。请把空格写成 0，或删去这一行。</translation>
    </message>
    <message>
        <source>A title says %1, but the numbers are read as %2. Write the rows as lines, or begin with “%1:”.</source>
        <translation>标题写的是 %1，但这些数字被读成 %2。请每行写一排，或以“%1:”开头。</translation>
    </message>
    <message>
        <source>The numbers are read as a ring, clockwise from the top: %1.</source>
        <translation>这些数字按圆环读取，从顶端起顺时针为：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 does not fit the clock, which has %n number(s).</source>
        <translation>
            <numerusform>%1 与有 %n 个数字的时钟不符。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are two lists, %1 and %2, and a clock is one. For several clocks, use --batch.</source>
        <translation>有两串数字：%1 和 %2，而一个时钟只有一串。多个时钟请用 --batch。</translation>
    </message>
    <message>
        <source>%1 is taken as a title.</source>
        <translation>%1 被当作标题。</translation>
    </message>
    <message>
        <source>%1 is taken as a count or an index.</source>
        <translation>%1 被当作个数或序号。</translation>
    </message>
    <message>
        <source>%1 on the first line may be a count or an index, or the clock&apos;s first number. Take it out, or write the clock on one line.</source>
        <translation>第一行的 %1 可能是个数或序号，也可能是时钟的第一个数字。请删去它，或把时钟写在一行里。</translation>
    </message>
    <message>
        <source>“%1 %2” may mean %1 rows of %2, or %2 rows of %1. Write the rows as lines, or begin with the width and the height, as in “%2x%1:”.</source>
        <translation>“%1 %2”可能指 %1 行 %2 列，也可能指 %2 行 %1 列。请每行写一排，或以宽和高开头，如“%2x%1:”。</translation>
    </message>
    <message>
        <source>The “2” may count two separate puzzles, or the boards may be a start and its target. For separate puzzles use --batch; otherwise leave it out.</source>
        <translation>“2”可能表示两个独立的谜题，这两个棋盘也可能是起始和目标。独立的谜题请用 --batch；否则请删去它。</translation>
    </message>
    <message>
        <source>%1 is left out.</source>
        <translation>已略去 %1。</translation>
    </message>
    <message>
        <source>Entry %1 of the list has no number.</source>
        <translation>列表的第 %1 项没有数字。</translation>
    </message>
    <message>
        <source>In the numbering of the list, %1 follows %2. An entry is missing or out of order.</source>
        <translation>列表的编号中，%2 之后是 %1。有一项缺失或顺序不对。</translation>
    </message>
    <message>
        <source>The numbering of a list is left out.</source>
        <translation>已略去列表的编号。</translation>
    </message>
    <message>
        <source>%1 is a comment.</source>
        <translation>%1 是注释。</translation>
    </message>
    <message>
        <source>Further remarks of this kind: %1.</source>
        <translation>同类说明还有 %1 条。</translation>
    </message>
    <message>
        <source>A target should follow, but %1 is no board, nor standard, blank-first, snake or spiral.</source>
        <translation>后面应是目标，但 %1 既不是棋盘，也不是 standard、blank-first、snake 或 spiral。</translation>
    </message>
    <message>
        <source>Both boards are labelled as starts. For separate puzzles, use --batch.</source>
        <translation>两个棋盘都标为起始。独立的谜题请用 --batch。</translation>
    </message>
    <message>
        <source>Both boards are labelled as targets.</source>
        <translation>两个棋盘都标为目标。</translation>
    </message>
    <message>
        <source>By the labels, the first board is the target and the second the start.</source>
        <translation>按照标签，第一个棋盘是目标，第二个是起始。</translation>
    </message>
    <message>
        <source>The text holds %1 boards, which is more than a start and a target. For separate puzzles, use --batch.</source>
        <translation>文本中有 %1 个棋盘，多于起始和目标两个。独立的谜题请用 --batch。</translation>
    </message>
    <message>
        <source>The letters are tiles, with A as %1.</source>
        <translation>字母是方块，A 即 %1。</translation>
    </message>
    <message>
        <source>%1 is taken as the blank.</source>
        <translation>%1 被当作空格。</translation>
    </message>
    <message>
        <source>This board can reach the blank-first target and the spiral.</source>
        <translation>这个棋盘可以到达空格在前的目标和螺旋目标。</translation>
    </message>
    <message>
        <source>This board can reach the spiral target.</source>
        <translation>这个棋盘可以到达螺旋目标。</translation>
    </message>
    <message>
        <source>This board can reach the blank-first target.</source>
        <translation>这个棋盘可以到达空格在前的目标。</translation>
    </message>
    <message>
        <source>A row or a column is taken as a numbering, and left out.</source>
        <translation>有一行或一列被当作编号，已略去。</translation>
    </message>
    <message>
        <source>The text is a table of %1 columns, and a clock is one list. Keep one row or one column.</source>
        <translation>文本是一个 %1 列的表格，而时钟只是一串数字。请只保留一行或一列。</translation>
    </message>
    <message>
        <source>Step %1 is wrong: tile %2 cannot slide that way.</source>
        <translation>第 %1 步有误：方块 %2 不能朝那个方向滑动。</translation>
    </message>
    <message>
        <source>The answer would be right if the places were counted from %1.</source>
        <translation>如果位置从 %1 起计数，这个答案就是对的。</translation>
    </message>
    <message>
        <source>Each label is taken to name the board before it.</source>
        <translation>每个标签都被当作它前面那个棋盘的名称。</translation>
    </message>
    <message>
        <source>Read from the picture: %1</source>
        <translation>从图片读出：%1</translation>
    </message>
    <message>
        <source>Read from this text or picture instead of standard input.</source>
        <translation>从此文本或图片读取，而不是从标准输入。</translation>
    </message>
    <message>
        <source>Usage: clockslide-cli COMMAND [OPTION...]

  clock    Solve a clock:            clockslide-cli clock 553621434534
  slide    Solve a sliding puzzle:   clockslide-cli slide 1 0 3 4 2 5 7 8 6
  read     Read a picture:           clockslide-cli read screenshot.png
  new      Deal puzzles:             clockslide-cli new slide --size 4x4
  tables   Build, list or clear the sliding solver&apos;s tables

Each command takes --help. Exit status: 0 answered, 1 no solution, 2 bad input, 3 unfinished.</source>
        <translation>用法：clockslide-cli 命令 [选项...]

  clock    求解时钟：      clockslide-cli clock 553621434534
  slide    求解滑块谜题：  clockslide-cli slide 1 0 3 4 2 5 7 8 6
  read     识别图片：      clockslide-cli read screenshot.png
  new      生成谜题：      clockslide-cli new slide --size 4x4
  tables   构建、列出或清除滑块求解器的表

每个命令都支持 --help。退出状态：0 已解答，1 无解，2 输入有误，3 未完成。</translation>
    </message>
    <message>
        <source>--corners needs the X and Y of four corners in the picture, clockwise from the top left, and not %1.</source>
        <translation>--corners 需要图片中四个角的 X 和 Y，从左上角起按顺时针排列，而不是 %1。</translation>
    </message>
    <message>
        <source>Match the picture&apos;s tiles to this picture of the solved puzzle.</source>
        <translation>将图片中的方块与这张完成图对照。</translation>
    </message>
    <message>
        <source>The puzzle&apos;s corners in the picture, clockwise from the top left.</source>
        <translation>谜题在图片中的四个角，从左上角起按顺时针排列。</translation>
    </message>
    <message>
        <source>No board in the picture matches the solved one. If there is one, give its size and corners to the read command.</source>
        <translation>图片中没有与完成图相符的棋盘。如果确实有，请向 read 命令给出它的大小和四个角。</translation>
    </message>
    <message>
        <source>No clock was found in the picture.</source>
        <translation>图片中没有找到时钟。</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>图片已损坏。</translation>
    </message>
    <message>
        <source>Usage: clockslide-cli read PICTURE [OPTION...]
Prints the puzzle in a screenshot or a photo; - is standard input. Exit status: 0 sure, 3 doubtful, 2 none.</source>
        <translation>用法：clockslide-cli read 图片 [选项...]
输出截图或照片中的谜题；- 表示标准输入。退出状态：0 确定，3 存疑，2 没有谜题。</translation>
    </message>
    <message>
        <source>The board&apos;s size, or how many numbers the clock has.</source>
        <translation>棋盘的大小，或时钟上数字的个数。</translation>
    </message>
    <message>
        <source>Name one picture.</source>
        <translation>请指定一张图片。</translation>
    </message>
    <message>
        <source>A saved game, or a puzzle as text or as a picture.</source>
        <translation>已保存的游戏，或文本、图片形式的谜题。</translation>
    </message>
    <message>
        <source>Give the picture a name.</source>
        <translation>请给图片起个名字。</translation>
    </message>
    <message>
        <source>A picture is kept as %1 already.</source>
        <translation>已有名为 %1 的图片。</translation>
    </message>
    <message>
        <source>No more than %1 pictures can be kept. Forget one first.</source>
        <translation>最多只能保留 %1 张图片。请先移除一张。</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>the blank in %1</source>
        <translation>%1的空格</translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <translation>%2的 %1</translation>
    </message>
    <message>
        <source>Doubtful: %1.</source>
        <translation>存疑：%1。</translation>
    </message>
    <message>
        <source>The picture is too large: it is %1 by %2 pixels, and the limit is %3 megapixels and 32,000 a side.</source>
        <translation>图片太大：它有 %1×%2 像素，而上限是 %3 百万像素，每边 32,000 像素。</translation>
    </message>
    <message>
        <source>That is not a picture in a known format, such as PNG or JPEG.</source>
        <translation>这不是 PNG、JPEG 等已知格式的图片。</translation>
    </message>
    <message>
        <source>Start on %1</source>
        <translation>从%1 开始</translation>
    </message>
    <message>
        <source>It is the top one, between the %1 and the %2.</source>
        <translation>它是最上面的那个，在 %1 和 %2 之间。</translation>
    </message>
    <message numerus="yes">
        <source>It is %n place(s) clockwise from the top, between the %1 and the %2.</source>
        <translation>
            <numerusform>它在从顶部顺时针数第 %n 位，在 %1 和 %2 之间。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is %n place(s) anticlockwise from the top, between the %1 and the %2.</source>
        <translation>
            <numerusform>它在从顶部逆时针数第 %n 位，在 %1 和 %2 之间。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a game, a puzzle or a picture</source>
        <translation>打开游戏、谜题或图片</translation>
    </message>
    <message>
        <source>Solve as people do, and print a stage a line.</source>
        <translation>按人的方法求解，每行输出一个阶段。</translation>
    </message>
    <message>
        <source>No early loop</source>
        <translation>不能提前成环</translation>
    </message>
    <message>
        <source>The only way left into %2 is from %1.</source>
        <translation>通向%2 的路只剩从%1 来的一条。</translation>
    </message>
    <message>
        <source>%1, not %2, at %3</source>
        <translation>%3 处是 %1，不是 %2</translation>
    </message>
    <message>
        <source>One %1 fewer at %2</source>
        <translation>%2 处少一个 %1</translation>
    </message>
    <message>
        <source>One %1 more at %2</source>
        <translation>%2 处多一个 %1</translation>
    </message>
    <message>
        <source>Once %1 is picked, no win is left: %2.</source>
        <translation>选了%1 之后就赢不了了：%2。</translation>
    </message>
    <message>
        <source>Bring %1 home</source>
        <translation>让 %1 归位</translation>
    </message>
    <message>
        <source>Turn %1, %2 and %3 into place</source>
        <translation>把 %1、%2 和 %3 转到位</translation>
    </message>
    <message>
        <source>Bring %1 and %2 in together</source>
        <translation>把 %1 和 %2 一起送进去</translation>
    </message>
    <message>
        <source>A row&apos;s last tile cannot get in by itself without breaking the row, so the last two go in as a pair.</source>
        <translation>一行的最后一块无法单独进去而不打乱这一行，所以最后两块要成对进去。</translation>
    </message>
    <message>
        <source>Two rows are left, with no room to finish one of them first. So finish them a column at a time.</source>
        <translation>只剩两行时，没有余地先完成其中一行，所以要一列一列地完成。</translation>
    </message>
    <message>
        <source>Only a square is left, and its three tiles can only go round.</source>
        <translation>只剩一个四格方形，其中的三块只能绕圈。</translation>
    </message>
    <message numerus="yes">
        <source>Keep the blank going round the square the same way, for %n move(s).</source>
        <translation>
            <numerusform>让空格沿同一方向在方形里绕圈，共 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in the way, so take it out first.</source>
        <translation>%1 挡了路，先把它移开。</translation>
    </message>
    <message>
        <source>leads to %1</source>
        <translation>通向%1</translation>
    </message>
    <message>
        <source>nothing leads to it</source>
        <translation>没有数字通向它</translation>
    </message>
    <message>
        <source>reached from %1</source>
        <translation>可由%1 到达</translation>
    </message>
    <message>
        <source>pencilled as certain to %1</source>
        <translation>铅笔标为确定通向%1</translation>
    </message>
    <message>
        <source>pencilled as ruled out to %1</source>
        <translation>铅笔标为不通向%1</translation>
    </message>
    <message>
        <source>pencilled as the start</source>
        <translation>铅笔标为起点</translation>
    </message>
    <message>
        <source>pencilled as the end</source>
        <translation>铅笔标为终点</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>end</source>
        <translation>终点</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s), %1. Win without help to go up a level.</source>
        <translation>
            <numerusform>%n 个数字，%1。不借助提示获胜即可升级。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Click any number. It is cleared, and the hands swing that many places, one each way. Click a number under a hand, and so on until all are cleared.</source>
        <translation>点击任意数字。它被消除，两根指针各朝一个方向转过那么多位。再点击指针下的数字，如此继续，直到全部消除。</translation>
    </message>
    <message>
        <source>Cleared places still count when a hand swings. If both hands land on cleared places, the game is lost. Point at a number to see where its hands would land.</source>
        <translation>指针转动时，已消除的位置也要计入。两根指针都落在已消除的位置上就输了。把鼠标移到数字上，可以看到它的指针会落在哪里。</translation>
    </message>
    <message>
        <source>Now a fresh one. Most first clicks lose, and the next lessons show how to find one that wins.</source>
        <translation>现在来一个新的。第一下多半会输，后面的课程会教你怎样找到能赢的起点。</translation>
    </message>
    <message>
        <source>Now by yourself: point at each number, and find two that share their only way in. Then work out which of them is the start.</source>
        <translation>现在自己来：把鼠标移到每个数字上，找出共用唯一入口的两个，再判断哪个是起点。</translation>
    </message>
    <message>
        <source>Moving one tile</source>
        <translation>移动一个方块</translation>
    </message>
    <message>
        <source>A tile can only move into the blank. Click 1 to slide it home, into the dashed cell.</source>
        <translation>方块只能滑进空格。点击 1，把它滑回家，也就是虚线格。</translation>
    </message>
    <message>
        <source>After each step the blank is behind the tile. Walk it round the tile, by clicking other tiles, until it is ahead again. The other tiles do not matter yet.</source>
        <translation>每走一步，空格就到了方块后面。点击别的方块，让空格绕过它，回到它的前方。其他方块暂时不用管。</translation>
    </message>
    <message>
        <source>A zigzag is quicker than a straight line: the blank then has only a corner to go round.</source>
        <translation>走之字形比走直线快：空格只需绕过一个角。</translation>
    </message>
    <message>
        <source>Now by yourself: bring 1 home, and then 2 without moving 1.</source>
        <translation>现在自己来：把 1 送回家，再在不动 1 的情况下把 2 送回家。</translation>
    </message>
    <message>
        <source>The end of a row</source>
        <translation>一行的末尾</translation>
    </message>
    <message>
        <source>The last two tiles of a row go in together. Here they are lined up: 3 is parked in the home of 4, and 4 is behind it. Slide 3 in, and then 4.</source>
        <translation>一行的最后两块要一起进去。这里它们已经排好：3 停在 4 的家里，4 跟在后面。先把 3 滑进去，再滑 4。</translation>
    </message>
    <message>
        <source>3 is parked already. Bring 4 up under it, and take the blank round to the home of 3 without moving either.</source>
        <translation>3 已经停好了。把 4 移到它下面，再在不动这两块的情况下把空格绕到 3 的家。</translation>
    </message>
    <message>
        <source>This is the trap: the two are swapped. Take 4 two rows down, out of the way. Then park 3, and bring 4 back behind it.</source>
        <translation>这是陷阱：两块的位置对调了。先把 4 向下移两行，让出路来。然后停好 3，再把 4 带回它后面。</translation>
    </message>
    <message>
        <source>The last two rows</source>
        <translation>最后两行</translation>
    </message>
    <message>
        <source>The last two rows are done a column at a time, and a column is a row&apos;s end on its side. 13 is parked in the home of 9, and 9 is behind it. Slide both in.</source>
        <translation>最后两行要一列一列地完成，一列就是横过来的行尾。13 停在 9 的家里，9 跟在后面。把两块都滑进去。</translation>
    </message>
    <message>
        <source>Line the two up yourself. If the second is in the way, take it two columns off first.</source>
        <translation>自己把两块排好。如果后一块挡了路，先把它移开两列。</translation>
    </message>
    <message>
        <source>When only a square is left, go round it until all three are home.</source>
        <translation>只剩一个四格方形时，绕圈直到三块都回家。</translation>
    </message>
    <message>
        <source>Now by yourself: 9 and 13, then 10 and 14, and then the square.</source>
        <translation>现在自己来：先 9 和 13，再 10 和 14，最后是四格方形。</translation>
    </message>
    <message>
        <source>Why half are impossible</source>
        <translation>为什么一半无解</translation>
    </message>
    <message>
        <source>Two tiles of this board are swapped. Take the blank round and round, twelve moves, and watch: the tiles keep their order round the ring, so it is never solved.</source>
        <translation>这个棋盘有两块对调了。让空格一圈圈地绕，走十二步，注意看：方块在环上的顺序始终不变，所以永远解不开。</translation>
    </message>
    <message>
        <source>Each move is one swap, of a tile and the blank. The blank needs an even number of moves to come home again. So with the blank at home, only an even number of swaps can be undone. This board is two swaps from solved.</source>
        <translation>每一步都是方块与空格的一次对调。空格要走偶数步才能回家。所以空格在家时，只有偶数次对调才能还原。这个棋盘离完成差两次对调。</translation>
    </message>
    <message>
        <source>One more swap turns even into odd, and odd into even. That pairs the boards off, so exactly half are impossible. Count the swaps of this one.</source>
        <translation>多一次对调，偶数就变奇数，奇数就变偶数。棋盘由此两两配对，所以恰好一半无解。数一数这个棋盘的对调次数。</translation>
    </message>
    <message>
        <source>A whole board</source>
        <translation>整个棋盘</translation>
    </message>
    <message>
        <source>Do the top row, then the second, and then the last two by columns. If you are stuck, Hint tells the goal, and then the way.</source>
        <translation>先做第一行，再做第二行，最后两行按列做。卡住时，“提示”会先告诉你目标，再告诉你方法。</translation>
    </message>
    <message>
        <source>Following a board in the small window</source>
        <translation>在小窗口中跟随棋盘</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Park %1 in the home of %2, and bring %2 next to it. Then put the blank in the home of %1, and slide both in.</source>
        <translation>先把 %1 停在 %2 的家里，再把 %2 移到它旁边。然后把空格移到 %1 的家，把两块依次滑进去。</translation>
    </message>
    <message>
        <source>Now by yourself: finish the top row. It works the other way round too, with 4 parked in the home of 3.</source>
        <translation>现在自己来：完成第一行。反过来也行：把 4 停在 3 的家里。</translation>
    </message>
    <message>
        <source>What to have few of; moves by default. A click slides a whole straight run.</source>
        <translation>要使什么最少；默认为步数。一次点击滑动一整段。</translation>
    </message>
    <message numerus="yes">
        <source>%n click(s); fewest, proved</source>
        <translation>
            <numerusform>%n 次点击；已证明最少</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s); at least %1</source>
        <translation>
            <numerusform>%n 次点击；至少 %1 次</numerusform>
        </translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>还需不到一分钟</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>约需 %n 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s) left</source>
        <translation>
            <numerusform>约需 %n 小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n day(s) left</source>
        <translation>
            <numerusform>约需 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>over a year left</source>
        <translation>还需一年以上</translation>
    </message>
    <message>
        <source>--daily takes a date as YYYY-MM-DD, not %1.</source>
        <translation>--daily 需要 YYYY-MM-DD 格式的日期，而不是%1。</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle, or that of the date that follows, as YYYY-MM-DD.</source>
        <translation>今天的谜题，或其后所给日期（YYYY-MM-DD）的谜题。</translation>
    </message>
    <message>
        <source>The records were damaged. The file is kept as %1, and new wins count again.</source>
        <translation>纪录文件已损坏，已另存为 %1。新的胜局会照常计入。</translation>
    </message>
    <message>
        <source>relay</source>
        <translation>接力</translation>
    </message>
    <message>
        <source>blindfold</source>
        <translation>盲解</translation>
    </message>
    <message>
        <source>marathon of %1</source>
        <translation>%1局马拉松</translation>
    </message>
    <message>
        <source>photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Run of clocks</source>
        <translation>时钟连闯</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>try %1</source>
        <translation>第%1次尝试</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>用过提示</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>尚未解出</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>棋盘：%1</translation>
    </message>
    <message>
        <source>Clock: %1</source>
        <translation>时钟：%1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>连续%n天</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrows, %1</source>
        <translation>方向键、%1</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>港湾</translation>
    </message>
    <message>
        <source>Balloons</source>
        <translation>热气球</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>齿轮</translation>
    </message>
    <message>
        <source>Rose window</source>
        <translation>玫瑰花窗</translation>
    </message>
    <message>
        <source>Export the games</source>
        <translation>导出对局</translation>
    </message>
    <message>
        <source>Hold to see the target</source>
        <translation>按住以查看目标</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>History</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>From the screen</source>
        <translation>从屏幕识别</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Paste a puzzle or a picture</source>
        <translation>粘贴谜题或图片</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Find the shortest</source>
        <translation>寻找最短解</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>The arrows, Enter, Tab and Esc keep their meaning.</source>
        <translation>方向键、Enter、Tab 和 Esc 的作用不能更改。</translation>
    </message>
    <message>
        <source>Digits are needed for typing puzzles in.</source>
        <translation>数字键要用来输入谜题。</translation>
    </message>
    <message>
        <source>There are two puzzles: %1, and the one in --file. Give only one.</source>
        <translation>有两个谜题：%1，以及 --file 中的那个。请只给出一个。</translation>
    </message>
    <message>
        <source>No clock of that difficulty was found with %1 numbers. Choose 8 or more.</source>
        <translation>%1 个数字时找不到该难度的时钟。请选择 8 个或更多。</translation>
    </message>
    <message>
        <source>Leave out --graded and its value: every clock is now graded by its start.</source>
        <translation>请去掉 --graded 及其值：现在所有时钟都按起步定难度。</translation>
    </message>
    <message>
        <source>Take a picture of the whole board.</source>
        <translation>请拍下整个棋盘。</translation>
    </message>
    <message>
        <source>Name a picture of the shuffled board.</source>
        <translation>请给出打乱后的棋盘图片。</translation>
    </message>
    <message>
        <source>No answer is given for a doubtful picture. Compare that reading with it, and give the puzzle as text.</source>
        <translation>图片存疑时不给出答案。请把识别结果与图片核对，再以文本给出谜题。</translation>
    </message>
    <message>
        <source>Nothing was exported, as the history was damaged. Export again for what was saved.</source>
        <translation>战绩已损坏，因此没有导出。请再次导出已救回的部分。</translation>
    </message>
    <message numerus="yes">
        <source>The history was missing. %n game(s) came back from its backup.</source>
        <translation>
            <numerusform>战绩文件不见了。已从备份恢复 %n 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The history was damaged. %n game(s) could be saved.</source>
        <translation>
            <numerusform>战绩已损坏。救回了 %n 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The moves of %n game(s) are lost.</source>
        <translation>
            <numerusform>有 %n 局的走法已丢失。</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>损坏的文件保留为 %1。</translation>
    </message>
    <message>
        <source>row %1, column %2 of the target</source>
        <translation>目标的第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>The picture holds another puzzle too, or a part of one.</source>
        <translation>图片中还有另一个谜题，或它的一部分。</translation>
    </message>
    <message>
        <source>The board may go on beyond the picture, or under something.</source>
        <translation>棋盘可能延伸到图片之外，或被什么遮住了。</translation>
    </message>
    <message>
        <source>A row or a column of the board is cut off or covered.</source>
        <translation>棋盘有一行或一列被截掉或遮住了。</translation>
    </message>
    <message>
        <source>This one is already solved.</source>
        <translation>这个已经完成了。</translation>
    </message>
    <message>
        <source>No number is seen in %1.</source>
        <translation>在%1看不到数字。</translation>
    </message>
    <message>
        <source>Clockslide cannot read the %1 format. Save the picture as PNG or JPEG, or take a screenshot of it.</source>
        <translation>Clockslide 无法读取 %1 格式。请把图片另存为 PNG 或 JPEG，或对它截图。</translation>
    </message>
    <message>
        <source>%1 may be a label, or hold steps. Write only the steps, in their order.</source>
        <translation>%1可能是标签，也可能含有步骤。请只按顺序写出步骤。</translation>
    </message>
    <message>
        <source>There is no step in %1.</source>
        <translation>%1中没有步骤。</translation>
    </message>
    <message>
        <source>The list is one number short of a %1 board.</source>
        <translation>这个列表比 %1 的棋盘少一个数字。</translation>
    </message>
    <message>
        <source>Rows and columns cannot be checked. Write the moves as U, D, L and R, or the tiles&apos; numbers.</source>
        <translation>无法检查行列坐标。请用 U、D、L、R 或方块编号写出走法。</translation>
    </message>
    <message>
        <source>%1 at step %2 is not a tile of this board.</source>
        <translation>第 %2 步的%1不是这个棋盘的方块。</translation>
    </message>
    <message>
        <source>The answer is wrong: the puzzle has a solution.</source>
        <translation>答案错误：这个谜题有解。</translation>
    </message>
    <message>
        <source>Right: the puzzle has no solution.</source>
        <translation>正确：这个谜题无解。</translation>
    </message>
    <message>
        <source>The numbers in %1 are not places with their values. Write only the places, as in “1 8 0”.</source>
        <translation>%1中的数字不是位置及其数值。请只写位置，如“1 8 0”。</translation>
    </message>
    <message>
        <source>Step %1 is wrong: place %2 holds another number.</source>
        <translation>第 %1 步错误：位置 %2 上是另一个数字。</translation>
    </message>
    <message>
        <source>%1 is no place of this clock. Put spaces between the places.</source>
        <translation>%1不是这个时钟的位置。请用空格隔开各个位置。</translation>
    </message>
    <message>
        <source>The answer lists the clock&apos;s numbers, which do not tell which is meant. Write their places, counted clockwise from the top.</source>
        <translation>答案列出的是时钟上的数值，无法确定指的是哪一个。请写出从顶端起顺时针数的位置。</translation>
    </message>
    <message>
        <source>Tile %1 is missing, and there is a tile %2. That may be a typing error. If the game has no %1, state the target, as a second board or with --target. For example: %3</source>
        <translation>缺少方块 %1，却有方块 %2，可能是输入错误。如果游戏中没有 %1，请用第二个棋盘或 --target 给出目标。例如：%3</translation>
    </message>
    <message>
        <source>The only puzzle is in code that is commented out. Take the comment&apos;s marks away.</source>
        <translation>唯一的谜题在被注释掉的代码里。请去掉注释符号。</translation>
    </message>
    <message>
        <source>%1 leaves it unclear which cell is the blank. Write the blank as _, and take those words out.</source>
        <translation>%1使人无法确定哪一格是空格。请把空格写成 _，并删去这些文字。</translation>
    </message>
    <message>
        <source>The steps seem to run from the target to the start. Keep only those two boards.</source>
        <translation>这些步骤似乎是从目标走向起始局面。请只保留这两个棋盘。</translation>
    </message>
    <message>
        <source>Of %1 steps, the first is taken as the start and the last as the target.</source>
        <translation>在 %1 个步骤中，第一个作为起始局面，最后一个作为目标。</translation>
    </message>
    <message>
        <source>%1 does not fit the board, which is %2. Correct it, or take it out.</source>
        <translation>%1与棋盘（%2）不符。请更正或删去。</translation>
    </message>
    <message>
        <source>There is one board, and %1 labels a target. Give both boards, or take the label out.</source>
        <translation>只有一个棋盘，而%1标示的是目标。请给出两个棋盘，或删去标签。</translation>
    </message>
    <message>
        <source>In %1, %2 may change the puzzle, and Clockslide does not run code. Write the numbers as they stand after it: a board row by row, and a clock clockwise from the top.</source>
        <translation>%1中的%2可能改变谜题，而 Clockslide 不运行代码。请写出运行之后的数字：棋盘逐行写，时钟从顶端起顺时针写。</translation>
    </message>
    <message>
        <source>There is too much code to tell what becomes of the puzzle. Keep only its numbers.</source>
        <translation>代码太多，无法判断谜题会变成什么样。请只保留它的数字。</translation>
    </message>
    <message>
        <source>The number in %1 may be the clock&apos;s first, or belong to a title. Put a colon before the clock.</source>
        <translation>%1中的数字可能是时钟的第一个数，也可能属于标题。请在时钟前加一个冒号。</translation>
    </message>
    <message>
        <source>%1 may be one number a digit, or a few large numbers. Write %2 for the first, or [%3] for the second.</source>
        <translation>%1可能是每位一个数字，也可能是几个大数。前者请写 %2，后者请写 [%3]。</translation>
    </message>
    <message>
        <source>Each digit is taken as one number, %1 in all. For larger numbers, put the list in brackets.</source>
        <translation>每一位作为一个数字，共 %1 个。要写较大的数，请把列表放在方括号里。</translation>
    </message>
    <message>
        <source>The lines from %1 on may be one clock, or one each. Write one clock on one line; for one clock a line, use --batch.</source>
        <translation>从%1起的各行可能是一个时钟，也可能每行一个。一个时钟请写成一行；每行一个时请用 --batch。</translation>
    </message>
    <message>
        <source>Line %1 has no number, so the clock may lack one. Fill it in, or take the line out.</source>
        <translation>第 %1 行没有数字，时钟可能少了一个。请补上，或删去这一行。</translation>
    </message>
    <message>
        <source>The table&apos;s other columns are left out.</source>
        <translation>表格的其他列已略去。</translation>
    </message>
    <message>
        <source>%1 may mean that the numbers are in another order. Write the board as it is seen, row by row from the top left, and take those words out.</source>
        <translation>%1可能表示数字是按另一种顺序排列的。请按所见从左上角起逐行写出棋盘，并删去这些文字。</translation>
    </message>
    <message>
        <source>%1 may mean that the numbers are in another order. Write them clockwise from the top, and take those words out.</source>
        <translation>%1可能表示数字是按另一种顺序排列的。请从顶端起顺时针写出，并删去这些文字。</translation>
    </message>
    <message>
        <source>Each line may be one board, or the two may stand side by side. Write them as “start -&gt; target”.</source>
        <translation>可能每行是一个棋盘，也可能两个棋盘左右并排。请写成“起始 -&gt; 目标”。</translation>
    </message>
    <message>
        <source>%1 may be a part of the puzzle. Correct it, or take it out.</source>
        <translation>%1可能是谜题的一部分。请更正或删去。</translation>
    </message>
    <message>
        <source>The first board is taken as the start, and the second as the target.</source>
        <translation>第一个棋盘作为起始局面，第二个作为目标。</translation>
    </message>
    <message>
        <source>%1 leaves it unclear which board is the start. Label them “start” and “target”.</source>
        <translation>%1使人无法确定哪个棋盘是起始局面。请标上“起始”和“目标”。</translation>
    </message>
    <message>
        <source>The start has a tile %1, but the target has a tile %2 instead. Both must have the same tiles.</source>
        <translation>起始局面有方块 %1，目标中却是方块 %2。两者的方块必须相同。</translation>
    </message>
    <message>
        <source>There are too many words round the board. Keep only the start and the target.</source>
        <translation>棋盘周围的文字太多。请只保留起始局面和目标。</translation>
    </message>
    <message>
        <source>%1 may give a target, but is no board. In its place, write the target&apos;s numbers row by row, or “goal:” and one of standard, blank-first, snake and spiral.</source>
        <translation>%1可能给出了目标，但它不是棋盘。请改为逐行写出目标的数字，或写“goal:”加 standard、blank-first、snake、spiral 之一。</translation>
    </message>
    <message>
        <source>There are two targets: %1, and the second board. Take one out.</source>
        <translation>有两个目标：%1，以及第二个棋盘。请删去一个。</translation>
    </message>
    <message>
        <source>There is both a 0 and a cell with no number. If the tiles are numbered from 0, write the blank as _. If 0 is the blank, fill in tile %1.</source>
        <translation>既有 0，又有一个没有数字的格子。如果方块从 0 起编号，请把空格写成 _。如果 0 是空格，请补上方块 %1。</translation>
    </message>
    <message>
        <source>The tiles are numbered from 0, and %1 is the blank.</source>
        <translation>方块从 0 起编号，%1 是空格。</translation>
    </message>
    <message>
        <source>%1 in row %2 of the table is not a whole number.</source>
        <translation>表格第 %2 行的%1不是整数。</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Games, puzzles and pictures</source>
        <translation>游戏、谜题和图片</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Blindfold</source>
        <translation>盲解</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>成绩已复制。</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>每日棋盘</translation>
    </message>
    <message>
        <source>Daily clock</source>
        <translation>每日时钟</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Slide the tiles into order</source>
        <translation>滑动方块，排好顺序</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>接力</translation>
    </message>
    <message>
        <source>Ever smaller boards, on one timer</source>
        <translation>棋盘逐局变小，连续计时</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>马拉松</translation>
    </message>
    <message>
        <source>Many boards, on one timer</source>
        <translation>连解多局，连续计时</translation>
    </message>
    <message>
        <source>Memorise it, then solve it unseen</source>
        <translation>先记住，再凭记忆解出</translation>
    </message>
    <message>
        <source>Clear every number</source>
        <translation>消除所有数字</translation>
    </message>
    <message>
        <source>Clear as many as you can in time</source>
        <translation>限时内解得越多越好</translation>
    </message>
    <message>
        <source>gentle shuffle</source>
        <translation>轻度打乱</translation>
    </message>
    <message>
        <source>medium shuffle</source>
        <translation>中度打乱</translation>
    </message>
    <message numerus="yes">
        <source>shuffled by %n move(s)</source>
        <translation>
            <numerusform>打乱 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide %1 down</source>
        <translation>把 %1 向下滑</translation>
    </message>
    <message>
        <source>Slide %1 up</source>
        <translation>把 %1 向上滑</translation>
    </message>
    <message>
        <source>Slide %1 right</source>
        <translation>把 %1 向右滑</translation>
    </message>
    <message>
        <source>Slide %1 left</source>
        <translation>把 %1 向左滑</translation>
    </message>
    <message numerus="yes">
        <source>%1, pushing %n more</source>
        <comment>a slide</comment>
        <translation>
            <numerusform>%1，连带推动 %n 块</numerusform>
        </translation>
    </message>
    <message>
        <source>Twelve clocks, ever harder</source>
        <translation>十二关时钟，越来越难</translation>
    </message>
    <message>
        <source>Now by yourself. To keep track, press Pencil and drag from a number to where it leads: once if you are sure, twice to rule it out.</source>
        <translation>现在自己来。想做记号，就按“铅笔”，从一个数字拖到它通向的数字：一次表示确定，两次表示排除。</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>向上移动</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>向左移动</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>向右移动</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>向下移动</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新游戏…</translation>
    </message>
    <message>
        <source>Another game of this kind</source>
        <translation>再来一局同类游戏</translation>
    </message>
    <message>
        <source>Solve my puzzle</source>
        <translation>解我的题</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Export or print…</source>
        <translation>导出或打印…</translation>
    </message>
    <message>
        <source>Copy the puzzle as text</source>
        <translation>复制谜题为文本</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>显示解法</translation>
    </message>
    <message>
        <source>Show the solution from the start</source>
        <translation>从头显示解法</translation>
    </message>
    <message>
        <source>Play the solution</source>
        <translation>播放解法</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>检查我的答案</translation>
    </message>
    <message>
        <source>Go to the first move</source>
        <translation>跳到第一步</translation>
    </message>
    <message>
        <source>Go to the last move</source>
        <translation>跳到最后一步</translation>
    </message>
    <message>
        <source>Guide me in my game</source>
        <translation>在我的游戏中指引</translation>
    </message>
    <message>
        <source>Player&apos;s guide</source>
        <translation>玩家指南</translation>
    </message>
    <message>
        <source>List of keys</source>
        <translation>按键一览</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Solving my clock</source>
        <translation>解我的时钟</translation>
    </message>
    <message>
        <source>In Solve my puzzle, swap two tiles</source>
        <translation>在“解我的题”中交换两个方块</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>按顺序</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>轻度</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>a shuffle</comment>
        <translation>中度</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>a shuffle</comment>
        <translation>完全</translation>
    </message>
    <message>
        <source>That key opens a menu.</source>
        <translation>这个按键用于打开菜单。</translation>
    </message>
    <message>
        <source>Also write the route (.png), an animation (.gif) or the steps (.pdf).</source>
        <translation>同时写出路线（.png）、动画（.gif）或步骤（.pdf）。</translation>
    </message>
    <message>
        <source>Drawing: %1%</source>
        <translation>正在绘制：%1%</translation>
    </message>
    <message>
        <source>--draw takes a file that ends in .png, .gif or .pdf, not %1.</source>
        <translation>--draw 的文件名应以 .png、.gif 或 .pdf 结尾，而不是%1。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>这是一个文件夹。</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>它所在的文件夹不存在。</translation>
    </message>
    <message>
        <source>--draw would replace %1, which is to be read. Choose another name.</source>
        <translation>--draw 会覆盖要读取的 %1。请另选一个名称。</translation>
    </message>
    <message>
        <source>A .png or a .gif shows one puzzle. For several, draw a .pdf.</source>
        <translation>.png 或 .gif 只能显示一个谜题。多个谜题请用 .pdf。</translation>
    </message>
    <message>
        <source>Stopped, so %1 was not written.</source>
        <translation>已停止，因此没有写出 %1。</translation>
    </message>
    <message>
        <source>Solving: %1%</source>
        <translation>正在求解：%1%</translation>
    </message>
    <message>
        <source>Also write the puzzle (.png), its solution (.gif) or a sheet with answers (.pdf).</source>
        <translation>同时写出谜题（.png）、解法（.gif）或附答案的题单（.pdf）。</translation>
    </message>
    <message>
        <source>Also write the puzzle (.png), an animation (.gif) or the steps (.pdf).</source>
        <translation>同时写出谜题（.png）、动画（.gif）或步骤（.pdf）。</translation>
    </message>
    <message>
        <source>Clock of %1 numbers · %2</source>
        <translation>%1 个数字的时钟 · %2</translation>
    </message>
    <message>
        <source>Clock of %1 numbers</source>
        <translation>%1 个数字的时钟</translation>
    </message>
    <message>
        <source>No number is clearly at the top of the clock.</source>
        <translation>无法确定哪个数字在时钟顶端。</translation>
    </message>
    <message>
        <source>It is not clear which of the two boards is the start.</source>
        <translation>无法确定两个棋盘中哪个是起始局面。</translation>
    </message>
    <message>
        <source>It is not clear which tile is the blank.</source>
        <translation>无法确定哪一块是空格。</translation>
    </message>
    <message>
        <source>The numbers may be the ring %1, but its top is not clear. Write them on one line, clockwise from the top.</source>
        <translation>这些数字可能是圆环 %1，但无法确定顶端在哪里。请从顶端起顺时针写成一行。</translation>
    </message>
    <message>
        <source>Once %1 is picked, every way on ends before all numbers are cleared.</source>
        <translation>选了 %1 之后，无论怎样走都无法消除全部数字。</translation>
    </message>
    <message>
        <source>No win was left once you picked %1. Now %2.</source>
        <translation>你选了 %1 之后就赢不了了。现在，%2。</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check it, or save a PDF and print that.</source>
        <translation>打印机没有接收这些页面。请检查打印机，或保存为 PDF 后再打印。</translation>
    </message>
    <message>
        <source>%1-number clock</source>
        <translation>%1 个数字的时钟</translation>
    </message>
    <message>
        <source>%1×%2 sliding puzzle</source>
        <translation>%1×%2 滑块谜题</translation>
    </message>
    <message>
        <source>Start on any number and cross it out. Count that many places either way, crossed-out ones too, and go on from there until all are crossed out.</source>
        <translation>任选一个数字开始，把它划掉。它是几，就朝任一方向数几格（划掉的也要数），再从数到的数字继续，直到全部划掉。</translation>
    </message>
    <message>
        <source>Slide one tile at a time into the gap, until the board looks like the target.</source>
        <translation>每次把一个方块滑进空格，直到棋盘与目标一致。</translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%n 次点击</numerusform>
        </translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>That would take more than %1 pages, which is the limit.</source>
        <translation>页数会超过 %1 页的上限。</translation>
    </message>
    <message>
        <source>Move %1 of %2: %3</source>
        <translation>第 %1 步（共 %2 步）：%3</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>开始：%1</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>完成：%1</translation>
    </message>
    <message>
        <source>There is no solution to show, so no animation was made.</source>
        <translation>没有可显示的解法，因此未生成动画。</translation>
    </message>
    <message>
        <source>The animation would have %1 frames, and the limit is %2. A PDF can hold the steps.</source>
        <translation>动画将有 %1 帧，而上限是 %2 帧。可以改用 PDF 保存步骤。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始局面</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a numbered step</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a move and its place</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>After step %1</source>
        <translation>第 %1 步之后</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a puzzle and its answer</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No solution has been found yet, so there are no steps to show.</source>
        <translation>尚未找到解法，因此没有可显示的步骤。</translation>
    </message>
    <message>
        <source>A clock of %1 numbers cannot be drawn: the dial holds up to %2.</source>
        <translation>无法绘制 %1 个数字的时钟：表盘最多容纳 %2 个。</translation>
    </message>
    <message>
        <source>These moves do not solve the puzzle, so nothing was drawn.</source>
        <translation>这些走法解不开谜题，因此没有绘制。</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第%1题</translation>
    </message>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>第%1题：%2</translation>
    </message>
    <message>
        <source>Puzzle %1, continued</source>
        <translation>第%1题（续）</translation>
    </message>
    <message>
        <source>Slide the tiles with these numbers into the gap, in this order.</source>
        <translation>按以下顺序，把对应编号的方块滑进空格。</translation>
    </message>
    <message>
        <source>A sheet holds from 1 to %1 puzzles of this size, not %2.</source>
        <translation>这种尺寸的题单可容纳 1 到 %1 道题，不能是 %2 道。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Start on the circled number. The small numbers outside the ring give the order.</source>
        <translation>从圈出的数字开始。圆环外的小数字表示顺序。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考手册</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Save the animation</source>
        <translation>保存动画</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Save the pages</source>
        <translation>保存文档</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Take the ringed tile to the dashed cell, and leave any shaded ones alone.</source>
        <translation>把圈出的方块移到虚线格里；如果有变暗的方块，不要动它们。</translation>
    </message>
    <message>
        <source>The tile</source>
        <translation>方块的移动</translation>
    </message>
    <message>
        <source>Where the blank goes</source>
        <translation>空格的去向</translation>
    </message>
    <message>
        <source>Some of the clock&apos;s numbers may be cleared or hidden. Check how many it has.</source>
        <translation>时钟的部分数字可能已被消除或遮挡。请核对数字的个数。</translation>
    </message>
    <message>
        <source>Take %1 along the line. For each step, bring the blank in front of it, and slide it in.</source>
        <translation>沿着线移动 %1。每走一步，先把空格移到它前面，再把它滑进去。</translation>
    </message>
    <message>
        <source>Move the ringed tile along the line.</source>
        <translation>沿着线移动圈出的方块。</translation>
    </message>
    <message>
        <source>Single tiles</source>
        <translation>单个方块</translation>
    </message>
    <message>
        <source>Ends of rows</source>
        <translation>每行的末尾</translation>
    </message>
    <message>
        <source>The last square</source>
        <translation>最后四格</translation>
    </message>
    <message>
        <source>Sliding back and forth</source>
        <translation>来回滑动</translation>
    </message>
    <message>
        <source>Taking the blank the long way round</source>
        <translation>空格绕了远路</translation>
    </message>
    <message>
        <source>Moving a tile in straight lines</source>
        <translation>方块走直线</translation>
    </message>
    <message>
        <source>Pushing a tile away from its home</source>
        <translation>把方块推离了目标位置</translation>
    </message>
    <message>
        <source>Placing one of a pair before its neighbour</source>
        <translation>一对方块中先放好了一个</translation>
    </message>
    <message>
        <source>Lining a pair up by a roundabout way</source>
        <translation>排列一对方块时绕了弯路</translation>
    </message>
    <message>
        <source>Moving finished tiles</source>
        <translation>移动了已完成的方块</translation>
    </message>
    <message>
        <source>Turning the last square the long way</source>
        <translation>最后四格转反了方向</translation>
    </message>
    <message>
        <source>Before you slide, choose the cell that the blank must reach. Then go straight there.</source>
        <translation>滑动之前，先想好空格要去哪一格，然后直接过去。</translation>
    </message>
    <message>
        <source>Keep the blank close to the tile, and pass it on the nearer side.</source>
        <translation>让空格紧挨着方块，从较近的一侧绕过去。</translation>
    </message>
    <message>
        <source>Zigzag where you can. A step round a corner takes three moves, and a straight one takes five.</source>
        <translation>尽量走之字形。拐弯前进一格要 3 步，直行一格要 5 步。</translation>
    </message>
    <message>
        <source>Walk the blank round the tile, never through it. Slide the tile only when the blank is on its way home.</source>
        <translation>让空格绕过方块，不要穿过它。只有空格在通往目标位置的路上时，才滑动方块。</translation>
    </message>
    <message>
        <source>Park one of the two in the other’s home, bring the other behind it, and slide both in together.</source>
        <translation>先把一个暂放在另一个的位置，再把另一个移到它后面，然后一起滑入。</translation>
    </message>
    <message>
        <source>Park the nearer tile first, in the other’s home. Then bring the other straight behind it.</source>
        <translation>先把较近的方块暂放在另一个的位置，再把另一个直接移到它后面。</translation>
    </message>
    <message>
        <source>Treat finished tiles as a wall. There is always a way for the blank among the loose ones.</source>
        <translation>把已完成的方块当作墙。在其余方块之间，空格总有路可走。</translation>
    </message>
    <message>
        <source>Look at both ways round before you start. One of them never takes more than six moves.</source>
        <translation>动手之前先看看两个方向。其中一个方向最多只要 6 步。</translation>
    </message>
    <message>
        <source>if start</source>
        <comment>on the start that a hint supposes</comment>
        <translation>假设起点</translation>
    </message>
    <message>
        <source>Nothing can lead to %1, so it must be the start.</source>
        <translation>没有数字能通向%1，所以它必是起点。</translation>
    </message>
    <message>
        <source>Every way into %1 is crossed out, so it must be the start.</source>
        <translation>通向%1 的路都已排除，所以它必是起点。</translation>
    </message>
    <message>
        <source>As %2 is not the start, it needs the only way left into it, from %1.</source>
        <translation>%2 不是起点，所以只能走它仅剩的入口，从%1 过来。</translation>
    </message>
    <message>
        <source>Of the numbers that could be the start, only %1 is left.</source>
        <translation>可能作起点的数字只剩%1。</translation>
    </message>
    <message>
        <source>There is no way out of %1, so it must be the end.</source>
        <translation>%1 没有出口，所以它必是终点。</translation>
    </message>
    <message>
        <source>As %1 is not the end, it needs its only way out, to %2.</source>
        <translation>%1 不是终点，所以只能走它唯一的出口，通向%2。</translation>
    </message>
    <message>
        <source>Both hands point to %1.</source>
        <translation>两根指针都指向%1。</translation>
    </message>
    <message>
        <source>The other hand is on a cleared place, which leaves only %1.</source>
        <translation>另一根指针指向已消除的位置，所以只剩%1。</translation>
    </message>
    <message>
        <source>The other hand’s move is ruled out, which leaves only %1.</source>
        <translation>另一根指针的走法已排除，所以只剩%1。</translation>
    </message>
    <message>
        <source>You cannot start on %1, as the route would reach the end with numbers left out.</source>
        <translation>不能从%1 开始，否则路线到达终点时还有数字剩下。</translation>
    </message>
    <message>
        <source>You cannot go from %1 to %2, as the route would close with numbers left out.</source>
        <translation>不能从%1 走到%2，否则路线闭合时还有数字剩下。</translation>
    </message>
    <message>
        <source>The two ringed numbers have only %1 to lead to them, so one of them must be the start.</source>
        <translation>圈出的两个数字只有%1 这一个入口，所以其中必有一个是起点。</translation>
    </message>
    <message>
        <source>Only %1 numbers can lead to the %2 ringed ones, so a ringed one must be the start.</source>
        <translation>只有 %1 个数字能通向圈出的 %2 个，所以圈出的数字中必有一个是起点。</translation>
    </message>
    <message>
        <source>You must start on a number marked “start?”, or else %1.</source>
        <translation>必须从标有“起点？”的数字开始，否则%1。</translation>
    </message>
    <message>
        <source>You must start on %1, or else %2.</source>
        <translation>必须从%1 开始，否则%2。</translation>
    </message>
    <message>
        <source>You cannot start on %1, as then %2.</source>
        <translation>不能从%1 开始，否则%2。</translation>
    </message>
    <message>
        <source>You cannot go to %1, as then %2.</source>
        <translation>不能走到%1，否则%2。</translation>
    </message>
    <message>
        <source>You cannot go across from %1, as then %2.</source>
        <translation>不能从%1 走到对面，否则%2。</translation>
    </message>
    <message>
        <source>You cannot go clockwise from %1, as then %2.</source>
        <translation>不能从%1 顺时针走，否则%2。</translation>
    </message>
    <message>
        <source>You cannot go anticlockwise from %1, as then %2.</source>
        <translation>不能从%1 逆时针走，否则%2。</translation>
    </message>
    <message>
        <source>the forced moves close a loop with numbers left out</source>
        <translation>必走的几步会连成环，而还有数字剩下</translation>
    </message>
    <message>
        <source>%1 is cut off</source>
        <translation>%1 就没有入口了</translation>
    </message>
    <message>
        <source>the route stops at %1 with numbers left</source>
        <translation>路线会停在%1，而还有数字剩下</translation>
    </message>
    <message>
        <source>the forced moves cut off %1</source>
        <translation>必走的几步会使%1 没有入口</translation>
    </message>
    <message>
        <source>the forced route stops at %1 with numbers left</source>
        <translation>必走的路线会停在%1，而还有数字剩下</translation>
    </message>
    <message>
        <source>Only way in</source>
        <translation>唯一入口</translation>
    </message>
    <message>
        <source>Only choice left</source>
        <translation>仅剩的选择</translation>
    </message>
    <message>
        <source>Shared way in</source>
        <translation>共用入口</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>死路</translation>
    </message>
    <message>
        <source>Every number but the start needs a way in. If one way is left, it is certain; if none is, that number is the start.</source>
        <translation>除起点外，每个数字都需要入口。只剩一个入口时，它就是确定的；一个也没有时，该数字就是起点。</translation>
    </message>
    <message>
        <source>Every number but the end needs a way out, and some number is the start. If one choice is left, it is certain.</source>
        <translation>除终点外，每个数字都需要出口，而且总有一个数字是起点。只剩一个选择时，它就是确定的。</translation>
    </message>
    <message>
        <source>The route is one chain through all the numbers, so a move that would close a loop is ruled out.</source>
        <translation>路线是穿过所有数字的一条链，所以会连成环的走法可以排除。</translation>
    </message>
    <message>
        <source>A number is used only once. So if two numbers share their only way in, or three share two, one of them is the start.</source>
        <translation>每个数字只能用一次。所以两个数字共用唯一的入口，或三个共用两个入口时，其中必有一个是起点。</translation>
    </message>
    <message>
        <source>Suppose a start or a move, and follow what it forces: each number’s only way in, or only way out. If a number is cut off, a loop closes or the route stops short, what you supposed is wrong.</source>
        <translation>先假设一个起点或一步走法，再顺着必走的步子推下去，即各数字唯一的入口或出口。如果有数字被切断、连成了环或路线中途停下，假设就是错的。</translation>
    </message>
    <message>
        <source>The techniques single out no move here, and there may be several that win.</source>
        <translation>这些技巧在这里定不出唯一的一步，可能有好几种走法都能赢。</translation>
    </message>
    <message>
        <source>The pencil marks already show that %1 is next.</source>
        <translation>铅笔标记已经表明下一个是%1。</translation>
    </message>
    <message>
        <source>loop</source>
        <comment>on a move that would close one</comment>
        <translation>成环</translation>
    </message>
    <message>
        <source>if</source>
        <comment>on the move that a hint supposes</comment>
        <translation>假设</translation>
    </message>
    <message>
        <source>%1 out</source>
        <comment>on a forced move, which is the only way out of a number</comment>
        <translation>%1 出</translation>
    </message>
    <message>
        <source>%1 in</source>
        <comment>on a forced move, which is the only way into a number</comment>
        <translation>%1 入</translation>
    </message>
    <message>
        <source>pencilled as a possible start</source>
        <translation>已标为可能的起点</translation>
    </message>
    <message>
        <source>pencilled as not the start</source>
        <translation>已标为不是起点</translation>
    </message>
    <message>
        <source>start?</source>
        <translation>起点？</translation>
    </message>
    <message>
        <source>Press Hint for each step.</source>
        <translation>按“提示”逐步查看。</translation>
    </message>
    <message>
        <source>Now by yourself: point at each number, and dotted arrows show what leads to it. Find the one that nothing leads to. At each choice, ask which of the two has no other way in.</source>
        <translation>现在自己来：把鼠标移到每个数字上，虚线箭头会显示哪些数字通向它。找出没有入口的那个。每次选择时，想想两个之中哪个没有别的入口。</translation>
    </message>
    <message>
        <source>Press Hint at each choice to see it used.</source>
        <translation>每次选择时按“提示”，看看怎样运用。</translation>
    </message>
    <message>
        <source>Now by yourself: give each number that has one way in that way, as if it were not the start. At a dead end, one of those numbers is the start after all. Then try each of them.</source>
        <translation>现在自己来：把只有一个入口的数字都当作不是起点，连上那个入口。如果走入死路，其中就有一个是起点。然后逐个尝试。</translation>
    </message>
    <message>
        <source>No puzzle was found in the picture. If there is one, give its size and corners to the read command.</source>
        <translation>图片中没有找到谜题。如果有，请给 read 命令指定它的大小和四个角。</translation>
    </message>
    <message>
        <source>Too few numbers are seen there, and the tiles make no picture. If you have a picture of the solved puzzle, give it with --solved.</source>
        <translation>那里看到的数字太少，方块也拼不成图。如果有完成图，请用 --solved 指定。</translation>
    </message>
    <message>
        <source>Building tables: %1%</source>
        <translation>正在生成查找表：%1%</translation>
    </message>
    <message>
        <source>This proof needs %1 of tables, which are built now and kept for later.</source>
        <translation>此证明需要 %1 的查找表，现在开始生成，并保留供以后使用。</translation>
    </message>
    <message>
        <source>Neither build nor use the tables on disk.</source>
        <translation>不生成也不使用磁盘上的查找表。</translation>
    </message>
    <message>
        <source>Building %1 of tables in %2</source>
        <translation>正在 %2 中生成 %1 的查找表</translation>
    </message>
    <message>
        <source>Usage: clockslide-cli tables build|list|clear
Builds the sliding solver&apos;s tables of moves ahead of time, lists them, or deletes them.</source>
        <translation>用法：clockslide-cli tables build|list|clear
预先生成滑块求解器按步数求解所用的查找表，或将其列出、删除。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Autosave</name>
    <message>
        <source>The game is not being saved. %1</source>
        <translation>游戏未能自动保存。%1</translation>
    </message>
    <message>
        <source>Another window&apos;s game is under “Go back to a recent game” in the Game menu.</source>
        <translation>另一个窗口的对局在“游戏”菜单的“回到最近的对局”中。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>方块 %1</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>in place</source>
        <translation>已归位</translation>
    </message>
    <message>
        <source>hinted</source>
        <translation>提示的一步</translation>
    </message>
    <message>
        <source>Hidden tile</source>
        <translation>隐藏的方块</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::CheckPanel</name>
    <message>
        <source>Your moves</source>
        <translation>你的走法</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>See where moves were lost</source>
        <translation>看看哪里多走了</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>检查我的答案</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Type your moves from the start: U, D, L and R for where the blank goes, or the numbers of the tiles.</source>
        <translation>从起始局面起输入你的走法：用 U、D、L、R 表示空格向上、下、左、右移动，或输入方块的编号。</translation>
    </message>
    <message>
        <source>This move is not possible</source>
        <translation>这一步走不了</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ClickStrip</name>
    <message>
        <source>Click %1</source>
        <translation>点击 %1</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>按 %1</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::CoachPanel</name>
    <message>
        <source>Slide %1 into the blank.</source>
        <translation>把 %1 滑进空格。</translation>
    </message>
    <message>
        <source>Press Hint again to see how.</source>
        <translation>再按“提示”查看方法。</translation>
    </message>
    <message>
        <source>Press Hint again for the next move.</source>
        <translation>再按“提示”查看下一步。</translation>
    </message>
    <message>
        <source>Press Hint again to have it played.</source>
        <translation>再按“提示”就替你走。</translation>
    </message>
    <message>
        <source>Move the blank along the dotted line, to where the ringed tile goes next.</source>
        <translation>沿着虚线把空格移到圈出的方块下一步要去的位置。</translation>
    </message>
    <message>
        <source>Press Hint again to see the blank’s way.</source>
        <translation>再按一次“提示”，可看到空格的路线。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::CropView</name>
    <message>
        <source>The part of the picture</source>
        <translation>图片的选用部分</translation>
    </message>
    <message>
        <source>Arrow keys move the frame. With Shift, they resize it.</source>
        <translation>方向键移动选框，加 Shift 则调整大小。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::DailySheet</name>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Play the board</source>
        <translation>玩滑块</translation>
    </message>
    <message>
        <source>Play the clock</source>
        <translation>玩时钟</translation>
    </message>
    <message>
        <source>Everyone gets the same two puzzles each day. Win either on its own day to keep up the streak. Only a first try sets a record.</source>
        <translation>每天所有人得到相同的两道题。当天解出任意一道即可保持连续天数。只有首次尝试计入纪录。</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a month, in the letters of QDate&apos;s formats</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>连续%n天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The longest: %n day(s)</source>
        <translation>
            <numerusform>最长%n天</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>尚未游玩</translation>
    </message>
    <message>
        <source>Copy my result to share</source>
        <translation>复制成绩以分享</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>每日谜题</translation>
    </message>
    <message>
        <source>You are playing it now</source>
        <translation>正在玩这一题</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::DialView</name>
    <message>
        <source>Dial</source>
        <translation>表盘</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>已消除</translation>
    </message>
    <message>
        <source>under the clockwise hand</source>
        <translation>顺时针指针所指</translation>
    </message>
    <message>
        <source>under the anticlockwise hand</source>
        <translation>逆时针指针所指</translation>
    </message>
    <message>
        <source>hinted</source>
        <translation>提示的一步</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Take notes on the dial. Drag from a number to where it leads: once if you are sure, twice to rule it out.
Click a number to mark it as the first, and again as the last</source>
        <translation>在表盘上做记号。从一个数字拖到它通向的数字：一次表示确定，两次表示排除。
点击数字可标为起点，再点则标为终点</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::DialWatch</name>
    <message>
        <source>First type the clock, or paste a picture of it.</source>
        <translation>请先输入时钟的数字，或粘贴它的图片。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::DigitField</name>
    <message>
        <source>Numbers, clockwise from the top</source>
        <translation>数字（从顶端起顺时针）</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::DrillPage</name>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>做得好！</translation>
    </message>
    <message>
        <source>That is the way. Start again, and do it by yourself.</source>
        <translation>就是这样走。重新开始，自己试一次吧。</translation>
    </message>
    <message>
        <source>That is over par. Start again, or be shown.</source>
        <translation>已超过标准步数。请重新开始，或看示范。</translation>
    </message>
    <message numerus="yes">
        <source>It comes back under Learn after %n game(s).</source>
        <translation>
            <numerusform>%n 局之后，它会在“学习”中再次出现。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned this one, so it will not come back.</source>
        <translation>这道题你已经掌握，不会再出现了。</translation>
    </message>
    <message>
        <source>Moves: %1 · Par: %2</source>
        <translation>步数：%1 · 标准：%2</translation>
    </message>
    <message numerus="yes">
        <source>You pass with up to %n move(s).</source>
        <translation>
            <numerusform>%n 步以内即可通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>A wrong pick lost this clock, right here. Find the pick that wins, and clear the rest.</source>
        <translation>这个时钟就是在这一步选错而失败的。请找出正确的数字，并清除其余数字。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看示范</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ExportPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ExportSheet</name>
    <message>
        <source>Export or print</source>
        <translation>导出或打印</translation>
    </message>
    <message>
        <source>Picture of the puzzle (PNG)</source>
        <translation>谜题图片（PNG）</translation>
    </message>
    <message>
        <source>Solution as an animation (GIF)</source>
        <translation>解法动画（GIF）</translation>
    </message>
    <message>
        <source>Solution step by step (PDF)</source>
        <translation>分步解法（PDF）</translation>
    </message>
    <message>
        <source>New puzzles with answers (PDF)</source>
        <translation>附答案的新题（PDF）</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>导出内容</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>How hard</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>This puzzle has no solution to animate.</source>
        <translation>这个谜题无解，无法生成动画。</translation>
    </message>
    <message>
        <source>To export the solution, close this and show the solution first.</source>
        <translation>要导出解法，请先关闭此页并显示解法。</translation>
    </message>
    <message>
        <source>The start and the target, side by side.</source>
        <translation>起始局面和目标，并排显示。</translation>
    </message>
    <message>
        <source>The clock, with the way to solve it.</source>
        <translation>时钟及其解法。</translation>
    </message>
    <message>
        <source>The clock, with no answer.</source>
        <translation>只有时钟，不含答案。</translation>
    </message>
    <message>
        <source>It plays every move, and then starts again.</source>
        <translation>逐步播放，播完后从头再来。</translation>
    </message>
    <message>
        <source>Every move in order, to follow on paper.</source>
        <translation>按顺序列出每一步，可照着纸走。</translation>
    </message>
    <message>
        <source>A page that says why there is no solution.</source>
        <translation>用一页说明为什么无解。</translation>
    </message>
    <message>
        <source>Puzzles of this size to hand out. The answers are on later pages.</source>
        <translation>同样大小的题，可以发给别人做。答案在后面几页。</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>已发送到打印机</translation>
    </message>
    <message>
        <source>The export was stopped.</source>
        <translation>导出已停止。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::GameList</name>
    <message>
        <source>lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>较早</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>用过提示</translation>
    </message>
    <message>
        <source>In brackets: practice, or a game with help. It is in no best or average.</source>
        <translation>括号内为练习或用过提示的对局，不计入最佳成绩和平均。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>Moves/s</source>
        <translation>步/秒</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>练习</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::GamePage</name>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Your best yet!</source>
        <translation>你的新纪录！</translation>
    </message>
    <message>
        <source>Solved, with help</source>
        <translation>借助提示解出</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>完成！</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Copy my result to share</source>
        <translation>复制成绩以分享</translation>
    </message>
    <message>
        <source>Try this one again</source>
        <translation>再试这一题</translation>
    </message>
    <message>
        <source>With help: no record</source>
        <translation>用过提示：不计纪录</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>观看回放</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::GridEditor</name>
    <message>
        <source>Empty</source>
        <translation>未填</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>方块 %1</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>有误</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::GuideBoard</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::GuidePage</name>
    <message>
        <source>The board is not in view on the screen.</source>
        <translation>屏幕上看不到棋盘。</translation>
    </message>
    <message>
        <source>How the other game is played</source>
        <translation>另一个游戏的操作方式</translation>
    </message>
    <message>
        <source>I am lost</source>
        <translation>我跟丢了</translation>
    </message>
    <message>
        <source>The first tiles, in reading order</source>
        <translation>开头的几个方块，从左到右、从上到下</translation>
    </message>
    <message>
        <source>Look at the screen</source>
        <translation>查看屏幕</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>If the whole board above is yours, press Enter. If not, type more tiles.</source>
        <translation>如果上面的整个棋盘与你的一致，请按 Enter。否则请再输入几个方块。</translation>
    </message>
    <message>
        <source>Type each tile once, with spaces between them.</source>
        <translation>每个方块只输入一次，用空格隔开。</translation>
    </message>
    <message>
        <source>Paste a new screenshot, or type your board&apos;s tiles from the top left until the one above matches it.</source>
        <translation>粘贴新的截图，或从左上角起输入你的方块，直到上面的棋盘与之一致。</translation>
    </message>
    <message>
        <source>Press Enter to solve</source>
        <translation>按 Enter 求解</translation>
    </message>
    <message>
        <source>Get ready: %1</source>
        <translation>准备：%1</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Full window</source>
        <translation>完整窗口</translation>
    </message>
    <message>
        <source>My keys move the blank</source>
        <translation>按键移动空格</translation>
    </message>
    <message>
        <source>My keys move a tile</source>
        <translation>按键移动方块</translation>
    </message>
    <message>
        <source>Your tiles from the top left; %1 is the blank</source>
        <translation>从左上角起输入方块；%1 是空格</translation>
    </message>
    <message>
        <source>No step of this solution looks like that. Type the other tiles too, for a new solution.</source>
        <translation>这个解法中没有这样的局面。请把其余方块也输入，以便重新求解。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>No solution (None)</source>
        <translation>无解（None）</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>From a screenshot of the goal</source>
        <translation>取自目标的截图</translation>
    </message>
    <message>
        <source>Set it by hand</source>
        <translation>手动设置</translation>
    </message>
    <message>
        <source>Change the target</source>
        <translation>更改目标</translation>
    </message>
    <message>
        <source>A click slides a whole row</source>
        <translation>点击可滑动一整排</translation>
    </message>
    <message>
        <source>A click slides only one tile</source>
        <translation>点击只滑动一个方块</translation>
    </message>
    <message>
        <source>Only number the tiles, and let me solve it</source>
        <translation>只给方块编号，我自己来解</translation>
    </message>
    <message>
        <source>At the target</source>
        <translation>已到达目标</translation>
    </message>
    <message>
        <source>Put the numbers in order</source>
        <translation>请把数字按顺序排好</translation>
    </message>
    <message>
        <source>This board cannot reach that target. If the target is right, the game has dealt an impossible board: shuffle again there.</source>
        <translation>这个棋盘无法到达该目标。如果目标无误，就是游戏出了一个无解的棋盘：请在游戏中重新打乱。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::HintPanel</name>
    <message>
        <source>Change the puzzle</source>
        <translation>修改谜题</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>教我解</translation>
    </message>
    <message>
        <source>Quickest way</source>
        <translation>最快走法</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Click a tile beside the blank to slide it, until the board matches the target.</source>
        <translation>点击空格旁的方块使它滑动，直到棋盘与目标一致。</translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%n 次点击</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to go, and no way is quicker.</source>
        <translation>还需 %1，没有更快的走法。</translation>
    </message>
    <message>
        <source>%1 to go, by the best way we found.</source>
        <translation>按目前找到的最好走法，还需 %1。</translation>
    </message>
    <message>
        <source>Press Hint again to have it played.</source>
        <translation>再按“提示”就替你走。</translation>
    </message>
    <message>
        <source>No solution (None): the target cannot be reached</source>
        <translation>无解（None）：无法到达目标</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::HistorySheet</name>
    <message>
        <source>History</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>对局类型</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部对局</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>任意结果</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全部时间</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近7天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近30天</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Write the listed games to a CSV file</source>
        <translation>把列出的对局写入 CSV 文件</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局列表</translation>
    </message>
    <message>
        <source>A note on this game</source>
        <translation>本局备注</translation>
    </message>
    <message>
        <source>Which of its puzzles</source>
        <translation>其中哪一题</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Watch it at its real speed</source>
        <translation>按实际速度回放</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Deleted games can be brought back until the history is closed</source>
        <translation>关闭战绩之前，可以恢复已删除的对局</translation>
    </message>
    <message>
        <source>Each game that you play is kept here, with its moves and their times.</source>
        <translation>你玩的每一局都会连同每一步及其时间保存在这里。</translation>
    </message>
    <message>
        <source>No game fits these filters.</source>
        <translation>没有符合筛选条件的对局。</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第%1题</translation>
    </message>
    <message>
        <source>The game&apos;s moves are no longer in the history.</source>
        <translation>战绩中已没有这一局的走法。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Stop the export</source>
        <translation>停止导出</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message numerus="yes">
        <source>The moves of %n game(s) were lost when the history was damaged.</source>
        <translation>
            <numerusform>战绩损坏时，有 %n 局的走法丢失了。</numerusform>
        </translation>
    </message>
    <message>
        <source>The export was stopped, as the history was closed.</source>
        <translation>战绩已关闭，导出因此停止。</translation>
    </message>
    <message>
        <source>Progress</source>
        <comment>a player&apos;s, over time</comment>
        <translation>成绩走势</translation>
    </message>
    <message>
        <source>Counted for records</source>
        <translation>计入纪录的</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Inbox</name>
    <message>
        <source>This board cannot reach the target. Check the numbers and the target. If both are right, shuffle again in your game.</source>
        <translation>这个棋盘无法到达目标。请核对数字和目标。如果都无误，请在游戏中重新打乱。</translation>
    </message>
    <message>
        <source>This board cannot reach that picture. Look for two tiles that have changed places. If the picture is right, shuffle again in your game.</source>
        <translation>这个棋盘无法拼成那张图。请看看是否有两个方块互换了位置。如果图是对的，请在你的游戏中重新打乱。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::KeysSheet</name>
    <message>
        <source>Click a key to change it. The arrows always move, beside the keys chosen here.</source>
        <translation>点击某个按键即可更改。除这里选定的按键外，方向键始终可以移动。</translation>
    </message>
    <message>
        <source>The usual keys</source>
        <translation>默认按键</translation>
    </message>
    <message>
        <source>All keys are the usual ones again.</source>
        <translation>所有按键已恢复默认。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>请按键</translation>
    </message>
    <message>
        <source>None</source>
        <comment>a key</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 is now the key for “%2”.</source>
        <translation>%1 现在是“%2”的按键。</translation>
    </message>
    <message>
        <source>“%1” no longer has %2.</source>
        <translation>“%1”不再使用 %2。</translation>
    </message>
    <message>
        <source>The keys are changed.</source>
        <translation>按键已更改。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::LearnSheet</name>
    <message>
        <source>%1 (done)</source>
        <translation>%1（已完成）</translation>
    </message>
    <message>
        <source>The Hands of Time</source>
        <translation>时钟谜题</translation>
    </message>
    <message>
        <source>From the rules to the hardest clocks.</source>
        <translation>从规则学到最难的时钟。</translation>
    </message>
    <message>
        <source>The sliding puzzle</source>
        <translation>滑块谜题</translation>
    </message>
    <message>
        <source>One method that solves a board of any size.</source>
        <translation>一种方法，解开任意大小的棋盘。</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>In my games, hints explain before they show the move</source>
        <translation>对局中，提示先讲解再给出走法</translation>
    </message>
    <message>
        <source>Try again what you missed (%1 due)</source>
        <translation>重做错题（%1 道）</translation>
    </message>
    <message numerus="yes">
        <source>Missed puzzles that wait: %1. The next comes back after %n game(s).</source>
        <translation>
            <numerusform>等待重做的错题：%1 道。下一道将在 %n 局之后出现。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::LessonPage</name>
    <message>
        <source>It can be solved</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>做得好！</translation>
    </message>
    <message>
        <source>Won with help. Try another by yourself.</source>
        <translation>借助提示获胜。自己再试一个吧。</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n swap(s), which is even, so it can be solved.</source>
        <translation>
            <numerusform>需要 %n 次对调，是偶数，所以有解。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n swap(s), which is odd, so it is impossible.</source>
        <translation>
            <numerusform>需要 %n 次对调，是奇数，所以无解。</numerusform>
        </translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Not so.</source>
        <translation>不对。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>再来一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 / %3</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::MadeView</name>
    <message>
        <source>The picture, as it was put together</source>
        <translation>拼出的图</translation>
    </message>
    <message>
        <source>Space picks a tile up and puts it down, and the arrows move it. Shift+Space picks up the tiles that are joined to it too. Delete unpins it.</source>
        <translation>空格键拿起或放下方块，方向键移动它。Shift+空格键会连同与它相连的方块一起拿起。Delete 取消固定。</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>the missing piece</source>
        <translation>缺少的那一块</translation>
    </message>
    <message>
        <source>the tile from row %1, column %2</source>
        <translation>来自第 %1 行第 %2 列的方块</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>已拿起</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>存疑</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::MainWindow</name>
    <message>
        <source>The sound is on.</source>
        <translation>音效已开启。</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>音效已关闭。</translation>
    </message>
    <message>
        <source>The puzzle is copied as text.</source>
        <translation>谜题已复制为文本。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Menus</name>
    <message>
        <source>Show differences from the target</source>
        <translation>显示与目标的差异</translation>
    </message>
    <message>
        <source>About Clockslide</source>
        <translation>关于 Clockslide</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n 个数字</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>还没有</translation>
    </message>
    <message>
        <source>Clockslide %1, on Qt %2. Plays and solves the Hands of Time, the clock of Final Fantasy XIII-2, and sliding puzzles.</source>
        <translation>Clockslide %1，基于 Qt %2。可游玩并求解《最终幻想 XIII-2》的时钟谜题（The Hands of Time）和滑块谜题。</translation>
    </message>
    <message>
        <source>Hint and solution</source>
        <translation>提示与解法</translation>
    </message>
    <message>
        <source>Go back to a recent game</source>
        <translation>回到最近的对局</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::MethodReview</name>
    <message>
        <source>Try it again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看示范</translation>
    </message>
    <message>
        <source>Placing %1: %2 over par</source>
        <translation>放置 %1：多 %2 步</translation>
    </message>
    <message>
        <source>Nothing to mend</source>
        <translation>没有需要改进的地方</translation>
    </message>
    <message>
        <source>No habit cost you moves against the method that Learn teaches. Moves from hints are not judged.</source>
        <translation>与“学习”中教的方法相比，没有发现浪费步数的习惯。来自提示的走法不作评判。</translation>
    </message>
    <message numerus="yes">
        <source>Your way: %n move(s)</source>
        <translation>
            <numerusform>你的走法：%n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par, by the method: %n move(s)</source>
        <translation>
            <numerusform>基本方法的标准：%n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your part of it: %n move(s) wasted</source>
        <translation>
            <numerusform>你自己走的部分：多走 %n 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Navigator</name>
    <message>
        <source>First use the puzzle from this picture, or cancel.</source>
        <translation>请先使用这张图片中的谜题，或取消。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::NewBoardSheet</name>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Use any picture</source>
        <translation>用任意图片做拼图</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>选择图片…</translation>
    </message>
    <message>
        <source>A start and a target, six moves apart</source>
        <translation>从起始局面到目标只需六步</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱程度</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Fully shuffled</source>
        <translation>完全打乱</translation>
    </message>
    <message numerus="yes">
        <source>Shuffled by %n move(s)</source>
        <translation>
            <numerusform>打乱 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>As now</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Keep the photo</source>
        <translation>保留照片</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>任意尺寸</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::NewClockSheet</name>
    <message>
        <source>You start with a minute. The clocks grow harder, and each one gives you more time. A mistake only costs time.</source>
        <translation>开始时有一分钟。时钟越来越难，每个时钟都会为你加时。走错只会损失时间。</translation>
    </message>
    <message>
        <source>Twelve numbers, and no record at stake</source>
        <translation>十二个数字，不计入纪录</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字个数</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限时</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>限时</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::NewGameSheet</name>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Earlier days…</source>
        <translation>往日谜题…</translation>
    </message>
    <message>
        <source>Everyone gets the same puzzle today. Win on the day itself to keep up your streak.</source>
        <translation>今天人人都是同一道题。当天解出即可保持连续天数。</translation>
    </message>
    <message>
        <source>Today&apos;s board</source>
        <translation>今日棋盘</translation>
    </message>
    <message>
        <source>Today&apos;s clock</source>
        <translation>今日时钟</translation>
    </message>
    <message>
        <source>A new one every day</source>
        <translation>每天一道新题</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a game</comment>
        <translation>开始</translation>
    </message>
    <message numerus="yes">
        <source>Your daily streak: %n day(s)</source>
        <translation>
            <numerusform>已连续 %n 天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::NumberTray</name>
    <message>
        <source>The tiles that are missing</source>
        <translation>还缺的方块</translation>
    </message>
    <message>
        <source>Click a tile to put it into the marked cell</source>
        <translation>点击方块，把它放进标出的格子</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>方块 %1</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::OrderCheck</name>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Type the places in the order that you pick them. The top is 0, and the count goes clockwise.</source>
        <translation>按选取的顺序输入各个位置。顶端为 0，顺时针计数。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Overlay</name>
    <message>
        <source>Clockslide&apos;s marks</source>
        <translation>Clockslide 的标记</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Page</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>A game with help sets no record</source>
        <translation>用过提示或解法的对局不计纪录</translation>
    </message>
    <message>
        <source>Shrink to a small window beside your other game. To keep it on top, use the menu of its title bar</source>
        <translation>缩成小窗口，放在另一个游戏旁边。要让它保持在最前，请使用标题栏的菜单</translation>
    </message>
    <message>
        <source>Shrink to a small window that stays on top of your other game</source>
        <translation>缩成小窗口，保持在另一个游戏的上方</translation>
    </message>
    <message>
        <source>Back to playing</source>
        <translation>回去继续玩</translation>
    </message>
    <message>
        <source>The puzzle that you had open is paused, and waits for you.</source>
        <translation>你之前打开的题目已暂停，正等着你。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::PhotoSheet</name>
    <message>
        <source>Or paste or drop one. Drag the corners to crop it.</source>
        <translation>也可以粘贴或拖入图片。拖动四角即可裁剪。</translation>
    </message>
    <message>
        <source>Photo puzzle</source>
        <translation>照片拼图</translation>
    </message>
    <message>
        <source>Square tiles</source>
        <translation>正方形方块</translation>
    </message>
    <message>
        <source>Numbers on the tiles</source>
        <translation>方块上显示编号</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Use my own picture…</source>
        <translation>用我自己的图片…</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱程度</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::PictureDial</name>
    <message>
        <source>Your picture, with the route</source>
        <translation>你的图片及路线</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::PlayPage</name>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>Clock %1 of the run</source>
        <translation>第%1个时钟</translation>
    </message>
    <message numerus="yes">
        <source>You cleared %n clock(s).</source>
        <translation>
            <numerusform>你解开了%n个时钟。</numerusform>
        </translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>全部解法</translation>
    </message>
    <message>
        <source>The Hands of Time</source>
        <translation>时钟谜题</translation>
    </message>
    <message>
        <source>%1 of %2 cleared</source>
        <translation>已消除 %1 / %2</translation>
    </message>
    <message>
        <source>No move is left</source>
        <translation>无路可走了</translation>
    </message>
    <message>
        <source>Go back to before the mistake</source>
        <translation>退回到走错之前</translation>
    </message>
    <message>
        <source>Start this one again</source>
        <translation>重玩这一题</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Both hands point to cleared numbers.</source>
        <translation>两根指针都指向已消除的数字。</translation>
    </message>
    <message>
        <source>This clock can still set a record, so finish it first.</source>
        <translation>这个时钟还能计入纪录，请先把它解完。</translation>
    </message>
    <message>
        <source>Click any number, and the two hands swing that many places from it, one each way; go on with a number under a hand until all are cleared.</source>
        <translation>点击任意数字，两根指针会从那里向两边各转动相应的格数；继续点击指针所指的数字，直到全部消除。</translation>
    </message>
    <message>
        <source>Pick a number that a hand points to.</source>
        <translation>请选择指针所指的数字。</translation>
    </message>
    <message>
        <source>Drag from a number to where it leads, to note that. Press Pencil again to play on.</source>
        <translation>从一个数字拖到它的去向即可做笔记。再按一次“铅笔”继续游戏。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::PlaybackBar</name>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Practice</name>
    <message>
        <source>The list of puzzles to practise was damaged, and begins afresh. The old file is kept as %1.</source>
        <translation>练习题列表已损坏，将重新开始。旧文件已保留为 %1。</translation>
    </message>
    <message>
        <source>A puzzle that you missed is ready for another try, under Learn.</source>
        <translation>有一道错题可以在“学习”中重做了。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ProgressPanel</name>
    <message>
        <source>Average of %1</source>
        <translation>%1次平均</translation>
    </message>
    <message>
        <source>Win a new puzzle unaided, and your progress is plotted here.</source>
        <translation>独立解出一道新题后，这里会画出你的进步。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n局</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves a second</source>
        <translation>每秒步数</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Finished: %1. Unfinished: %2.</source>
        <translation>已完成：%1。未完成：%2。</translation>
    </message>
    <message>
        <source>Fewest moves: %1.</source>
        <translation>最少步数：%1。</translation>
    </message>
    <message>
        <source>Moves a second over all: %1.</source>
        <translation>总体每秒步数：%1。</translation>
    </message>
    <message>
        <source>Results over time</source>
        <translation>成绩走势</translation>
    </message>
    <message>
        <source>Single game</source>
        <translation>单局</translation>
    </message>
    <message>
        <source>Games with help, second tries and your own puzzles are shown in brackets, and do not count here.</source>
        <translation>用过提示的对局、重试和自己输入的题目带括号显示，不计入这里。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::PuzzleEditor</name>
    <message>
        <source>Twice: %1.</source>
        <translation>重复：%1。</translation>
    </message>
    <message>
        <source>Too large: %1.</source>
        <translation>过大：%1。</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>缺少：%1。</translation>
    </message>
    <message>
        <source>Swap start and target</source>
        <translation>互换起始与目标</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <translation>本局没有的编号：%1。</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the board that a puzzle begins with</comment>
        <translation>起始局面</translation>
    </message>
    <message>
        <source>Show differences from the target</source>
        <translation>显示与目标的差异</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>玩这一题</translation>
    </message>
    <message>
        <source>Fill in…</source>
        <translation>填入…</translation>
    </message>
    <message>
        <source>First say whether this is your puzzle.</source>
        <translation>请先确认这是不是你的谜题。</translation>
    </message>
    <message>
        <source>First finish the start and the target, or cancel.</source>
        <translation>请先填完起始局面和目标，或取消。</translation>
    </message>
    <message>
        <source>Drag the tiles below into place, or type them. Or bring in text or a picture:</source>
        <translation>拖动或输入下面的方块，也可以导入文本或图片：</translation>
    </message>
    <message>
        <source>Keep the photo</source>
        <translation>保留照片</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::RecentPlot</name>
    <message>
        <source>Your last games</source>
        <translation>最近几局</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>本局</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::RecordLabel</name>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
    <message numerus="yes">
        <source>%n clock(s)</source>
        <translation>
            <numerusform>%n个时钟</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 clocks</source>
        <translation>%1个时钟</translation>
    </message>
    <message>
        <source>This game is not in the history yet.</source>
        <translation>这一局尚未存入战绩。</translation>
    </message>
    <message>
        <source>Average of your last %1: %2.</source>
        <translation>最近 %1 局平均：%2。</translation>
    </message>
    <message>
        <source>That is your first win of this kind. Now try to beat it.</source>
        <translation>这是你首次赢下这类对局。试着超越它吧。</translation>
    </message>
    <message numerus="yes">
        <source>Better than your last %n game(s).</source>
        <translation>
            <numerusform>比之前 %n 局都好。</numerusform>
        </translation>
    </message>
    <message>
        <source>Better than %1 of your last %2 games.</source>
        <translation>胜过之前 %2 局中的 %1 局。</translation>
    </message>
    <message>
        <source>Your best was %1.</source>
        <translation>此前最佳：%1。</translation>
    </message>
    <message>
        <source>Your best is %1.</source>
        <translation>你的最佳：%1。</translation>
    </message>
    <message>
        <source>You had help, so this game sets no record.</source>
        <translation>用过提示，本局不计入纪录。</translation>
    </message>
    <message>
        <source>The next puzzle counts for your records.</source>
        <translation>下一题会计入纪录。</translation>
    </message>
    <message>
        <source>This was practice. Only a first try sets a record.</source>
        <translation>本局是练习。只有首次尝试计入纪录。</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>你的最佳：%1</translation>
    </message>
    <message>
        <source>Fewest moves: %1.</source>
        <translation>最少步数：%1。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Referee</name>
    <message>
        <source>A game is not in the history yet, and will be tried again. %1</source>
        <translation>有一局尚未存入战绩，稍后会重试。%1</translation>
    </message>
    <message>
        <source>The game is in the history now.</source>
        <translation>这一局现已存入战绩。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::RegionPicker</name>
    <message>
        <source>Drag over the puzzle. Enter takes the whole screen, and Esc cancels.</source>
        <translation>拖动框选谜题。Enter 选取整个屏幕，Esc 取消。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::RemarksPanel</name>
    <message>
        <source>Yes, this is my puzzle</source>
        <translation>对，这是我的谜题</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ReviewGraph</name>
    <message>
        <source>Moves still needed</source>
        <translation>还需的步数</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ReviewPage</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message numerus="yes">
        <source>You made %n move(s).</source>
        <translation>
            <numerusform>你走了 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for better ways…</source>
        <translation>正在寻找更好的走法…</translation>
    </message>
    <message>
        <source>Which board</source>
        <translation>哪一局</translation>
    </message>
    <message numerus="yes">
        <source>You made %n move(s) on this board.</source>
        <translation>
            <numerusform>这一局你走了 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest way has %1.</source>
        <translation>最短走法为 %1 步。</translation>
    </message>
    <message>
        <source>The best we found has %1.</source>
        <translation>找到的最好走法为 %1 步。</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>第%1局</translation>
    </message>
    <message>
        <source>By the method</source>
        <translation>对比基本方法</translation>
    </message>
    <message>
        <source>By the solver</source>
        <translation>对比求解器</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::RoutePage</name>
    <message>
        <source>Previous solution</source>
        <translation>上一个解</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>下一个解</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>玩这一题</translation>
    </message>
    <message>
        <source>No earlier clocks yet</source>
        <translation>还没有输入过时钟</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n 个数字</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>%1 个解</translation>
    </message>
    <message>
        <source>solution %1 of %2</source>
        <translation>第 %1 个解，共 %2 个</translation>
    </message>
    <message>
        <source>Type the numbers, clockwise from the top. Enter goes to the next step.</source>
        <translation>从顶端起顺时针输入数字。按 Enter 进入下一步。</translation>
    </message>
    <message>
        <source>Full window</source>
        <translation>完整窗口</translation>
    </message>
    <message>
        <source>Enter: next step
Minus: step back
Full stop: clear for the next clock
/ and *: pick a digit to correct
Plus: another solution</source>
        <translation>Enter：下一步
减号：上一步
句点：清空，输入下一个时钟
/ 和 *：选择要更正的数字
加号：换一个解</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The Hands of Time</source>
        <translation>时钟谜题</translation>
    </message>
    <message>
        <source>First say whether this is your puzzle.</source>
        <translation>请先确认这是不是你的谜题。</translation>
    </message>
    <message>
        <source>Compare the dial with your game, then press Enter.</source>
        <translation>请核对表盘与你的游戏，然后按 Enter。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>退格</translation>
    </message>
    <message>
        <source>Enter its numbers, clockwise from the top:</source>
        <translation>从正上方起按顺时针输入数字：</translation>
    </message>
    <message>
        <source>Recent…</source>
        <translation>最近输入…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::RoutePanel</name>
    <message>
        <source>Step %1 of %2, at %3</source>
        <translation>第 %1 步（共 %2 步），位于 %3</translation>
    </message>
    <message>
        <source>No way to win from here</source>
        <translation>从这里已无法获胜</translation>
    </message>
    <message numerus="yes">
        <source>Go back %n step(s)</source>
        <translation>
            <numerusform>后退 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>To the last position that could be won</source>
        <translation>回到最后一个仍能获胜的局面</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Perhaps one number was mistyped:</source>
        <translation>也许有一个数字输错了：</translation>
    </message>
    <message>
        <source>This clock has no solution</source>
        <translation>这个时钟无解</translation>
    </message>
    <message>
        <source>Move %1 was the mistake</source>
        <translation>错在第 %1 步</translation>
    </message>
    <message>
        <source>Skip to the move</source>
        <translation>直接看走法</translation>
    </message>
    <message>
        <source>All cleared</source>
        <translation>全部消除</translation>
    </message>
    <message>
        <source>This hint is a long one, so you may want to skip to the move.</source>
        <translation>这条提示较长，你也可以直接看走法。</translation>
    </message>
    <message>
        <source>Pencil marks that are wrong or unsure are hidden during this hint.</source>
        <translation>错误或不确定的铅笔标记在本条提示期间会隐藏。</translation>
    </message>
    <message>
        <source>Known so far: the start is one of those marked “start?”.</source>
        <translation>目前已知：起点是标有“起点？”的数字之一。</translation>
    </message>
    <message>
        <source>Check the arrows in order, from 1. Red rings mark the dead end.</source>
        <translation>从 1 起依次查看箭头。红圈标出死路所在。</translation>
    </message>
    <message>
        <source>“in”: the only way left into a number.</source>
        <translation>“入”：某个数字仅剩的入口。</translation>
    </message>
    <message>
        <source>“out”: the only way left out of a number that cannot be the end.</source>
        <translation>“出”：不能作终点的数字仅剩的出口。</translation>
    </message>
    <message>
        <source>×: ruled out, or it clashes with another move or with the start.</source>
        <translation>×：已排除，或与另一步或起点冲突。</translation>
    </message>
    <message>
        <source>“loop”: it would close a loop too early.</source>
        <translation>“成环”：这一步会提前连成环。</translation>
    </message>
    <message>
        <source>Step %1 of %2. Press Hint for more.</source>
        <translation>讲解 %1 / %2。按“提示”继续。</translation>
    </message>
    <message>
        <source>Press Hint to play it.</source>
        <translation>按“提示”走这一步。</translation>
    </message>
    <message>
        <source>Suppose that none of them is the start. Then each needs a way in.</source>
        <translation>假设它们都不是起点，那么每个都需要一个入口。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Scan</name>
    <message numerus="yes">
        <source>No number is seen in %n place(s), marked with “?”.</source>
        <translation>
            <numerusform>有 %n 处看不到数字，已标上“?”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n number(s) may be misread, marked with “?”.</source>
        <translation>
            <numerusform>有 %n 个数字可能识别有误，已标上“?”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) may be in the wrong place, marked with “?”.</source>
        <translation>
            <numerusform>标有“?”的 %n 个方块可能位置不对。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ScanSheet</name>
    <message>
        <source>Whole picture</source>
        <translation>整张图片</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Show the solution in a small window, to follow in the other game</source>
        <translation>在小窗口中显示解法，以便在另一个游戏中照做</translation>
    </message>
    <message>
        <source>A name for this picture</source>
        <translation>这张图片的名字</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Swap start and target</source>
        <translation>互换起始与目标</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>不是目标</translation>
    </message>
    <message>
        <source>The second board is not the target</source>
        <translation>第二个棋盘不是目标</translation>
    </message>
    <message>
        <source>This is the blank</source>
        <translation>这是空格</translation>
    </message>
    <message>
        <source>The piece of the chosen cell is the missing one</source>
        <translation>所选格子的图块就是缺少的那一块</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>The kind of puzzle</source>
        <translation>谜题的种类</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字个数</translation>
    </message>
    <message>
        <source>The top is one place anticlockwise</source>
        <translation>顶端改为逆时针方向的下一位</translation>
    </message>
    <message>
        <source>The top is one place clockwise</source>
        <translation>顶端改为顺时针方向的下一位</translation>
    </message>
    <message>
        <source>Tiles…</source>
        <translation>图案…</translation>
    </message>
    <message>
        <source>Picture tiles…</source>
        <translation>图案方块…</translation>
    </message>
    <message>
        <source>Open a picture of the solved puzzle…</source>
        <translation>打开谜题的完成图…</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Bring back %1</source>
        <translation>找回 %1</translation>
    </message>
    <message>
        <source>Now paste or open a picture of the shuffled board.</source>
        <translation>现在请粘贴或打开打乱后的棋盘图片。</translation>
    </message>
    <message>
        <source>Click the cell that is the blank, or go to it and press 0.</source>
        <translation>点击空格所在的格子，或移到那里按 0。</translation>
    </message>
    <message>
        <source>Click each “?” and type its number, or paste a picture that shows them all.</source>
        <translation>点击每个“?”并输入数字，或粘贴一张能看到全部数字的图片。</translation>
    </message>
    <message>
        <source>There is no tile %1, so the blank ends in its place.</source>
        <translation>没有方块 %1，所以空格最后停在它的位置。</translation>
    </message>
    <message>
        <source>The tiles are those of %1.</source>
        <translation>这些方块来自 %1。</translation>
    </message>
    <message>
        <source>%1 is forgotten.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在识别…</translation>
    </message>
    <message>
        <source>This one is already solved</source>
        <translation>这个已经完成了</translation>
    </message>
    <message>
        <source>Is this your puzzle?</source>
        <translation>这是你的谜题吗？</translation>
    </message>
    <message>
        <source>No puzzle was found</source>
        <translation>没有找到谜题</translation>
    </message>
    <message>
        <source>Give this picture a name, to have it recognised next time</source>
        <translation>给图片起个名字，下次就能自动认出</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>玩这一题</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Use this as the target</source>
        <translation>用作目标</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Change the target</source>
        <translation>更改目标</translation>
    </message>
    <message>
        <source>Sliding puzzle</source>
        <translation>滑块谜题</translation>
    </message>
    <message>
        <source>Move the top:</source>
        <translation>调整顶端：</translation>
    </message>
    <message>
        <source>If a number is wrong, click it and type the right one. If the frame is off, drag its corners.</source>
        <translation>数字有误时，点击它并输入正确的数字。边框不准时，拖动它的四角。</translation>
    </message>
    <message>
        <source>Take back the last change to the picture</source>
        <translation>撤销对图的上一次更改</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Read the tiles as numbers</source>
        <translation>把方块识别为数字</translation>
    </message>
    <message>
        <source>Put the picture together from its tiles</source>
        <translation>用方块拼出图</translation>
    </message>
    <message>
        <source>Is this the picture?</source>
        <translation>是这张图吗？</translation>
    </message>
    <message>
        <source>The reading was stopped</source>
        <translation>识别已停止</translation>
    </message>
    <message>
        <source>Drag a wrong tile to its place.</source>
        <translation>请把不对的方块拖到正确位置。</translation>
    </message>
    <message>
        <source>If a tile is wrong, drag it to its place in the picture, and the rest is worked out again. Hold Shift to take the tiles that are joined to it too. If the frame is off, drag its corners.</source>
        <translation>如果有方块不对，请在图中把它拖到正确位置，其余的会重新拼好。按住 Shift 可连同与它相连的方块一起拖动。如果框不准，请拖动它的角。</translation>
    </message>
    <message>
        <source>Drag a frame round the puzzle, or give its size. If you have a picture of it solved, paste or open that.</source>
        <translation>请拖动框住谜题，或指定它的大小。如果有完成图，请粘贴或打开它。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ScanView</name>
    <message>
        <source>The picture, as it was read</source>
        <translation>图片及其识别结果</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>方块 %1</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>%1 · top</source>
        <translation>%1 · 顶端</translation>
    </message>
    <message>
        <source>No number seen</source>
        <translation>看不到数字</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the board that a puzzle begins with</comment>
        <translation>起始局面</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ScreenCapture</name>
    <message>
        <source>This desktop does not let Clockslide see the screen. Take a screenshot, and paste it here.</source>
        <translation>此桌面不允许 Clockslide 查看屏幕。请截图后粘贴到这里。</translation>
    </message>
    <message>
        <source>Clockslide may not see other windows yet. Allow it under System Settings &gt; Privacy &amp; Security &gt; Screen Recording, and start it again. Or paste a screenshot here.</source>
        <translation>Clockslide 还无权查看其他窗口。请在“系统设置 &gt; 隐私与安全性 &gt; 屏幕录制”中允许，然后重新启动它。也可以在这里粘贴截图。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Session</name>
    <message>
        <source>Both hands pointed to cleared numbers, so this clock starts again.</source>
        <translation>两根指针都指向了已消除的数字，这个时钟重新开始。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>全部同色</translation>
    </message>
    <message>
        <source>By row</source>
        <translation>按行着色</translation>
    </message>
    <message>
        <source>By row and column</source>
        <translation>按行和列着色</translation>
    </message>
    <message>
        <source>My picture</source>
        <translation>我的图片</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>外观与声音</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Tile colours</source>
        <translation>方块配色</translation>
    </message>
    <message>
        <source>Numbers on picture tiles</source>
        <translation>图案方块上显示编号</translation>
    </message>
    <message>
        <source>Show the timer</source>
        <translation>显示计时器</translation>
    </message>
    <message>
        <source>Show split times and moves a second</source>
        <translation>显示分段时间和每秒步数</translation>
    </message>
    <message>
        <source>Animate moves and wins</source>
        <translation>移动和获胜时播放动画</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>鼠标与按键</translation>
    </message>
    <message>
        <source>The arrow keys move</source>
        <translation>方向键移动的是</translation>
    </message>
    <message>
        <source>The blank</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>A tile</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Slide tiles by pointing, with no click</source>
        <translation>悬停即滑动方块，无需点击</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <translation>更改按键…</translation>
    </message>
    <message>
        <source>Delete the tables (%1)</source>
        <translation>删除查找表（%1）</translation>
    </message>
    <message>
        <source>Hints and solutions</source>
        <translation>提示与解法</translation>
    </message>
    <message>
        <source>Hints explain before they show the move</source>
        <translation>提示先讲解再给出走法</translation>
    </message>
    <message>
        <source>Solve boards with</source>
        <translation>棋盘解法优先</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>最少点击</translation>
    </message>
    <message>
        <source>Keep tables on disk, to find the shortest faster</source>
        <translation>在磁盘上保留查找表，以更快找到最短解</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Sheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::SizeChoice</name>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::SlidingPage</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%n 次点击</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 moves/s</source>
        <translation>%1 步/秒</translation>
    </message>
    <message>
        <source>%1 out of place</source>
        <translation>%1 块未归位</translation>
    </message>
    <message numerus="yes">
        <source>The shortest way: %n move(s)</source>
        <translation>
            <numerusform>最短走法：%n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best we found: %n move(s)</source>
        <translation>
            <numerusform>找到的最好走法：%n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n move(s).</source>
        <translation>
            <numerusform>你走了 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Review my moves</source>
        <translation>复盘我的走法</translation>
    </message>
    <message>
        <source>That is the fewest possible.</source>
        <translation>这已是最少步数。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::SlidingSession</name>
    <message>
        <source>A check would show the tiles. Finish the blindfold game first, or give it up.</source>
        <translation>检查答案会显示方块。请先完成或放弃盲解。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::SolutionButtons</name>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>关闭回放</translation>
    </message>
    <message>
        <source>Go on by myself</source>
        <translation>我自己接着走</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::SolutionPanel</name>
    <message>
        <source>The moves are copied.</source>
        <translation>已复制走法。</translation>
    </message>
    <message numerus="yes">
        <source>Play a shorter one: %n move(s)</source>
        <translation>
            <numerusform>播放更短的解：%n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the fewest</source>
        <translation>寻找最少点击</translation>
    </message>
    <message numerus="yes">
        <source>Play a better one: %n click(s)</source>
        <translation>
            <numerusform>播放更好的解法：%n 次点击</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%n 次点击</numerusform>
        </translation>
    </message>
    <message>
        <source>Show it from the start</source>
        <translation>从头显示</translation>
    </message>
    <message>
        <source>What to have few of. One click can slide a whole row or column</source>
        <translation>让步数最少，还是点击最少。一次点击可以滑动整行或整列</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>最少点击</translation>
    </message>
    <message>
        <source>The letters say where the blank goes: up, down, left or right</source>
        <translation>字母表示空格的去向：U 上、D 下、L 左、R 右</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>复制…</translation>
    </message>
    <message>
        <source>Letters for where the blank goes: URRD</source>
        <translation>空格的移动方向：URRD</translation>
    </message>
    <message>
        <source>Letters for where the tiles go: DLLU</source>
        <translation>方块的移动方向：DLLU</translation>
    </message>
    <message>
        <source>The same, with counts: DL2U</source>
        <translation>同上，带次数：DL2U</translation>
    </message>
    <message>
        <source>The numbers of the tiles to slide</source>
        <translation>要滑动的方块编号</translation>
    </message>
    <message>
        <source>Every board on the way</source>
        <translation>途中的每个棋盘</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>从起始局面开始</translation>
    </message>
    <message>
        <source>From the board after move %1</source>
        <translation>从第 %1 步之后的局面开始</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Your own moves</source>
        <translation>你自己的走法</translation>
    </message>
    <message>
        <source>The fewest possible</source>
        <translation>已是最少</translation>
    </message>
    <message>
        <source>The shortest possible</source>
        <translation>已是最短</translation>
    </message>
    <message>
        <source>Looking for a better one…</source>
        <translation>正在寻找更好的解法…</translation>
    </message>
    <message numerus="yes">
        <source>The best we found. No way takes fewer than %n click(s).</source>
        <translation>
            <numerusform>这是目前找到的最佳解法。不可能少于 %n 次点击。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best we found. No way takes fewer than %n move(s).</source>
        <translation>
            <numerusform>这是目前找到的最佳解法。不可能少于 %n 步。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::SolverReview</name>
    <message>
        <source>Play on from there</source>
        <translation>从那里接着玩</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Moves %1 to %2</source>
        <translation>第 %1 至 %2 步</translation>
    </message>
    <message>
        <source>%1. %2: %3 wasted</source>
        <translation>%1. %2：多走 %3 步</translation>
    </message>
    <message>
        <source>No better way was found for any move of your own.</source>
        <translation>你自己走的每一步都没有找到更好的走法。</translation>
    </message>
    <message>
        <source>Your way: %1 to go</source>
        <translation>你的走法：还需 %1 步</translation>
    </message>
    <message>
        <source>A shortest way: %1 to go</source>
        <translation>最短走法：还需 %1 步</translation>
    </message>
    <message>
        <source>A better way: %1 to go</source>
        <translation>更好的走法：还需 %1 步</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::SplitsPanel</name>
    <message>
        <source>Give up and look</source>
        <translation>放弃并查看</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>第%1局</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第%1行</translation>
    </message>
    <message>
        <source>Each board follows the last at once, on one timer.</source>
        <translation>解出一局后立即开始下一局，连续计时。</translation>
    </message>
    <message>
        <source>Rows</source>
        <comment>what split times are taken for</comment>
        <translation>按行</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>按行和列</translation>
    </message>
    <message>
        <source>Row and column %1</source>
        <translation>第%1行和列</translation>
    </message>
    <message>
        <source>Memorise the board. From your first move on, the tiles are hidden until it is solved.</source>
        <translation>请记住棋盘。从第一步起，方块会被隐藏，直到解出为止。</translation>
    </message>
    <message>
        <source>Click a tile beside the blank to slide it, until the picture is whole. To see it, click the target or hold %1.</source>
        <translation>点击空格旁的方块来滑动，直到拼好图片。点击目标或按住 %1 可查看原图。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::StageBars</name>
    <message>
        <source>The stages of the game</source>
        <translation>本局的各个阶段</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::StepButtons</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Step by itself, while you play along in your game</source>
        <translation>自动前进，你在游戏中跟着走</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>The time for each step</source>
        <translation>每一步的时间</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::TargetView</name>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Click to enlarge</source>
        <translation>点击放大</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::TopBar</name>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>滑块</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>The Hands of Time, from Final Fantasy XIII-2</source>
        <translation>《最终幻想 XIII-2》的时钟谜题（The Hands of Time）</translation>
    </message>
    <message>
        <source>Sliding puzzles</source>
        <translation>滑块谜题</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::TrendPanel</name>
    <message>
        <source>How your stages have gone</source>
        <translation>各阶段的进步</translation>
    </message>
    <message>
        <source>Moves over par, board by board. Lower is better.</source>
        <translation>每局超出标准的步数，越少越好。</translation>
    </message>
    <message>
        <source>%1, was %2</source>
        <translation>%1（以前 %2）</translation>
    </message>
    <message>
        <source>The last five boards, and those before them</source>
        <translation>最近五局，以及更早的各局</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::TwoWays</name>
    <message>
        <source>Step through the moves</source>
        <translation>逐步查看</translation>
    </message>
    <message>
        <source>Your way</source>
        <translation>你的走法</translation>
    </message>
    <message>
        <source>The better way</source>
        <translation>更好的走法</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::TypedClock</name>
    <message>
        <source>No other solution was found in a short search. There may still be one.</source>
        <translation>短暂搜索后没有找到其他解，但仍可能存在。</translation>
    </message>
    <message>
        <source>No other solution begins with the steps taken. Go back to the first step to see them all.</source>
        <translation>没有其他解以已走的步骤开头。退回第一步即可查看全部解。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::VerdictPanel</name>
    <message>
        <source>My game has these tiles</source>
        <translation>我的游戏就是这些方块</translation>
    </message>
    <message>
        <source>Put the target&apos;s blank first</source>
        <translation>把目标的空格放在最前</translation>
    </message>
    <message>
        <source>Make the target a spiral</source>
        <translation>把目标改为螺旋</translation>
    </message>
    <message>
        <source>The start is the target already.</source>
        <translation>起始局面已经是目标。</translation>
    </message>
    <message numerus="yes">
        <source>This can be solved. It takes at least %n move(s).</source>
        <translation>
            <numerusform>有解，至少需要 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>The start and the target must have the same tiles.</source>
        <translation>起始局面和目标的方块必须相同。</translation>
    </message>
    <message>
        <source>Correct the typing error. Or, if your game skips a number or starts at 0, give the target the same tiles.</source>
        <translation>请更正输入错误。如果你的游戏跳过某个编号或从 0 开始，请让目标使用相同的方块。</translation>
    </message>
    <message>
        <source>Each tile must be there once.</source>
        <translation>每个方块必须恰好出现一次。</translation>
    </message>
    <message>
        <source>Drag one tile onto another to swap them, or press Clear and click the tiles in, row by row. If you type, put a space after each number; 0 is the blank.</source>
        <translation>把一个方块拖到另一个上即可交换；也可以按“清空”，再逐行点击方块填入。用键盘输入时，每个数字后加空格；0 是空格。</translation>
    </message>
    <message>
        <source>No solution (None): the target cannot be reached from this start.</source>
        <translation>无解（None）：从这个起始局面无法到达目标。</translation>
    </message>
    <message>
        <source>If a game dealt it, shuffle again there.</source>
        <translation>如果是游戏出的题，请在游戏中重新打乱。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::WatchBar</name>
    <message>
        <source>Solve that one</source>
        <translation>解那一个</translation>
    </message>
    <message>
        <source>This desktop lets no program draw over another. Follow the marks in this window.</source>
        <translation>此桌面不允许在其他程序上绘制。请跟随本窗口中的标记。</translation>
    </message>
    <message>
        <source>Bring the puzzle into view, and keep this window off it.</source>
        <translation>请让谜题显示在屏幕上，且不要被本窗口挡住。</translation>
    </message>
    <message>
        <source>Looking for the puzzle on your screen…</source>
        <translation>正在屏幕上寻找谜题…</translation>
    </message>
    <message>
        <source>Watching inside the dashed frame.</source>
        <translation>正在跟随虚线框内的画面。</translation>
    </message>
    <message>
        <source>Paused: another puzzle is on the screen. Solve that one, or bring yours back.</source>
        <translation>已暂停：屏幕上是另一个谜题。可以解那一个，或切回原来的谜题。</translation>
    </message>
    <message>
        <source>Waiting for the next puzzle in the same place.</source>
        <translation>正在等待下一个谜题出现在同一位置。</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>停止跟随</translation>
    </message>
    <message>
        <source>Show the moves on my game</source>
        <translation>把走法标在游戏上</translation>
    </message>
    <message>
        <source>Draw the marks on the game itself, and follow your moves there</source>
        <translation>把标记直接画在游戏上，并跟随你在那里的操作</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::WorkBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Searching: %1</source>
        <translation>正在搜索：%1</translation>
    </message>
    <message>
        <source>Searching for the best solution…</source>
        <translation>正在搜索最佳解法…</translation>
    </message>
    <message>
        <source>Building %1 of tables for this search. They are kept for later.</source>
        <translation>正在为此次搜索生成 %1 的查找表，以后可继续使用。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Workspace</name>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
</context>
</TS>
