<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Text</name>
    <message>
        <source>%1. %2 (%3). %4</source>
        <translation>%1. %2（%3）。%4</translation>
    </message>
    <message>
        <source>Stopped before the end: there may be more solutions.</source>
        <translation>途中で停止しました。ほかにも解があるかもしれません。</translation>
    </message>
    <message>
        <source>Stopped with no answer: the clock may still have a solution.</source>
        <translation>答えが出ないまま停止しました。この時計には解があるかもしれません。</translation>
    </message>
    <message>
        <source>Usage: clockslide-cli clock [PUZZLE...] [OPTION...]
Prints a solution as places counted clockwise from the top, or None.</source>
        <translation>使い方: clockslide-cli clock [パズル...] [オプション...]
解を、真上から時計回りに数えた位置で出力します。解がなければ None を出力します。</translation>
    </message>
    <message>
        <source>List every solution.</source>
        <translation>すべての解を列挙します。</translation>
    </message>
    <message>
        <source>Count the solutions.</source>
        <translation>解の数を数えます。</translation>
    </message>
    <message>
        <source>Give the solution in words, with reasons.</source>
        <translation>解を理由付きの文章で示します。</translation>
    </message>
    <message>
        <source>Replay this answer, and name its first bad step.</source>
        <translation>この解答を再現し、最初の誤りを示します。</translation>
    </message>
    <message>
        <source>The number of the top place; 0 by default.</source>
        <translation>真上の位置の番号。既定は 0 です。</translation>
    </message>
    <message>
        <source>Give up after this many seconds.</source>
        <translation>この秒数で探索を打ち切ります。</translation>
    </message>
    <message>
        <source>Cannot write the answer: %1</source>
        <translation>答えを書き込めません: %1</translation>
    </message>
    <message>
        <source>There is no puzzle in the text.</source>
        <translation>テキストにパズルがありません。</translation>
    </message>
    <message>
        <source>Line %1 does not end, so the batch stops there.</source>
        <translation>%1行目に終わりがないため、一括処理をそこで停止します。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1行目: %2</translation>
    </message>
    <message>
        <source>Read from the picture: %1</source>
        <translation>画像から読み取りました: %1</translation>
    </message>
    <message>
        <source>Read from this text or picture instead of standard input.</source>
        <translation>標準入力の代わりに、このテキストまたは画像から読み込みます。</translation>
    </message>
    <message>
        <source>Read one puzzle a line, and write one answer a line.</source>
        <translation>1行に1問ずつ読み込み、1行に1つずつ答えを出力します。</translation>
    </message>
    <message>
        <source>The batch is a part of a file that begins at this line.</source>
        <translation>一括処理の入力を、ファイルのこの行から始まる部分として扱います。</translation>
    </message>
    <message>
        <source>Write one JSON object a puzzle.</source>
        <translation>1問につき1つの JSON オブジェクトを出力します。</translation>
    </message>
    <message>
        <source>Usage: clockslide-cli COMMAND [OPTION...]

  clock    Solve a clock:            clockslide-cli clock 553621434534
  slide    Solve a sliding puzzle:   clockslide-cli slide 1 0 3 4 2 5 7 8 6
  read     Read a picture:           clockslide-cli read screenshot.png
  new      Deal puzzles:             clockslide-cli new slide --size 4x4
  tables   Build, list or clear the sliding solver&apos;s tables

Each command takes --help. Exit status: 0 answered, 1 no solution, 2 bad input, 3 unfinished.</source>
        <translation>使い方: clockslide-cli コマンド [オプション...]

  clock    時計パズルを解く:      clockslide-cli clock 553621434534
  slide    スライドパズルを解く:  clockslide-cli slide 1 0 3 4 2 5 7 8 6
  read     画像を読み取る:        clockslide-cli read screenshot.png
  new      パズルを出題する:      clockslide-cli new slide --size 4x4
  tables   スライドパズル用のテーブルを作成、一覧表示、削除する

どのコマンドでも --help を使えます。終了ステータス: 0 解答済み、1 解なし、2 入力の誤り、3 未完了。</translation>
    </message>
    <message>
        <source>%1 is not a command.</source>
        <translation>%1というコマンドはありません。</translation>
    </message>
    <message>
        <source>--distance is for sliding puzzles; clocks take --difficulty.</source>
        <translation>--distance はスライドパズル用です。時計には --difficulty を使ってください。</translation>
    </message>
    <message>
        <source>Usage: clockslide-cli new clock|slide [OPTION...]
Prints solvable puzzles, one a line.</source>
        <translation>使い方: clockslide-cli new clock|slide [オプション...]
解けるパズルを1行に1問ずつ出力します。</translation>
    </message>
    <message>
        <source>A clock&apos;s nodes (5 to 64), or a board&apos;s size.</source>
        <translation>時計の数字の個数（5～64）、または盤面のサイズ。</translation>
    </message>
    <message>
        <source>By default, a medium clock or a fully shuffled board.</source>
        <translation>既定は、難易度「普通」の時計、または完全にシャッフルした盤面です。</translation>
    </message>
    <message>
        <source>Shuffle a board to at most this many moves from its target.</source>
        <translation>目標からこの手数以内になるように盤面をシャッフルします。</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzles.</source>
        <translation>同じシードからは同じパズルができます。</translation>
    </message>
    <message>
        <source>How many puzzles; 1 by default.</source>
        <translation>パズルの数。既定は 1 です。</translation>
    </message>
    <message>
        <source>“new” takes clock or slide, not %1.</source>
        <translation>「new」には%1ではなく、clock か slide を指定してください。</translation>
    </message>
    <message>
        <source>The language of messages; the system&apos;s by default.</source>
        <translation>メッセージの言語。既定はシステムの言語です。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not %4.</source>
        <translation>--%1 には%4ではなく、%2～%3 の整数を指定してください。</translation>
    </message>
    <message>
        <source>--%1 takes seconds, such as 0.5, not %2.</source>
        <translation>--%1 には%2ではなく、0.5 のような秒数を指定してください。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not %3.</source>
        <translation>--%1 には%3ではなく、%2 のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>--%1 と --%2 は同時に使えません。</translation>
    </message>
    <message>
        <source>--corners needs the X and Y of four corners in the picture, clockwise from the top left, and not %1.</source>
        <translation>--corners には%1ではなく、画像内の四隅の X と Y を左上から時計回りに指定してください。</translation>
    </message>
    <message>
        <source>Match the picture&apos;s tiles to this picture of the solved puzzle.</source>
        <translation>画像のタイルをこの完成図と照合します。</translation>
    </message>
    <message>
        <source>The puzzle&apos;s corners in the picture, clockwise from the top left.</source>
        <translation>画像内のパズルの四隅。左上から時計回りに指定します。</translation>
    </message>
    <message>
        <source>No board in the picture matches the solved one. If there is one, give its size and corners to the read command.</source>
        <translation>完成図と一致する盤面が画像にありません。写っている場合は、read コマンドにサイズと四隅を指定してください。</translation>
    </message>
    <message>
        <source>No clock was found in the picture.</source>
        <translation>画像に時計が見つかりません。</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>画像が壊れています。</translation>
    </message>
    <message>
        <source>Usage: clockslide-cli read PICTURE [OPTION...]
Prints the puzzle in a screenshot or a photo; - is standard input. Exit status: 0 sure, 3 doubtful, 2 none.</source>
        <translation>使い方: clockslide-cli read 画像 [オプション...]
スクリーンショットや写真の中のパズルを出力します。- は標準入力です。終了ステータス: 0 確実、3 不確か、2 パズルなし。</translation>
    </message>
    <message>
        <source>The board&apos;s size, or how many numbers the clock has.</source>
        <translation>盤面のサイズ、または時計の数字の個数。</translation>
    </message>
    <message>
        <source>Name one picture.</source>
        <translation>画像を1つ指定してください。</translation>
    </message>
    <message>
        <source>Stopped before a proof. The best so far: %1.</source>
        <translation>証明の前に停止しました。現時点の最良の解: %1。</translation>
    </message>
    <message>
        <source>No solution. %1
%2 to mend it.</source>
        <translation>解はありません。%1
「%2」で解けるようになります。</translation>
    </message>
    <message>
        <source>%1 If that is meant, add --target %2.</source>
        <translation>%1そちらを意図している場合は --target %2 を付けてください。</translation>
    </message>
    <message>
        <source>Usage: clockslide-cli slide [PUZZLE...] [OPTION...]
Prints the blank&apos;s moves from a start to a target, or None.</source>
        <translation>使い方: clockslide-cli slide [パズル...] [オプション...]
初期配置から目標までの空きマスの動きを出力します。解がなければ None を出力します。</translation>
    </message>
    <message>
        <source>A board, or standard, blank-first, snake or spiral.</source>
        <translation>盤面、または standard、blank-first、snake、spiral のいずれか。</translation>
    </message>
    <message>
        <source>Search for this many seconds; 1 by default.</source>
        <translation>この秒数だけ探索します。既定は 1 です。</translation>
    </message>
    <message>
        <source>Search until the answer is proved shortest.</source>
        <translation>最短と証明できるまで探索します。</translation>
    </message>
    <message>
        <source>What to have few of; moves by default. A click slides a whole straight run.</source>
        <translation>何を少なくするか。既定は手数です。1クリックで一直線のタイルをまとめて動かせます。</translation>
    </message>
    <message>
        <source>Solve as people do, and print a stage a line.</source>
        <translation>人と同じやり方で解き、1行に1段階ずつ出力します。</translation>
    </message>
    <message>
        <source>Use at most this many cores.</source>
        <translation>使用するコア数の上限。</translation>
    </message>
    <message>
        <source>What the moves name; the blank by default.</source>
        <translation>手順の表記法。既定は空きマスの動く向きです。</translation>
    </message>
    <message>
        <source>Print the blank and the difference map at each step.</source>
        <translation>1手ごとに空きマスの位置と差分マップを出力します。</translation>
    </message>
    <message>
        <source>Print each board on the way.</source>
        <translation>途中の盤面をすべて出力します。</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s), %1, in %2</source>
        <translation>
            <numerusform>テーブル%n個、%1、保存先 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>“tables” takes build, list or clear, not %1.</source>
        <translation>「tables」には%1ではなく、build、list、clear のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>Play and solve clock and sliding puzzles.</source>
        <translation>時計パズルとスライドパズルを遊んだり解いたりできます。</translation>
    </message>
    <message>
        <source>A saved game, or a puzzle as text or as a picture.</source>
        <translation>セーブデータ、またはテキストや画像のパズル。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>The text is too long: the limit is 1 MiB for a puzzle.</source>
        <translation>テキストが長すぎます。上限は1問につき 1 MiB です。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>The file is damaged, or is of another kind.</source>
        <translation>ファイルが壊れているか、種類が違います。</translation>
    </message>
    <message>
        <source>The file is from a newer Clockslide (format version %1).</source>
        <translation>新しい Clockslide で作られたファイルです（形式バージョン %1）。</translation>
    </message>
    <message>
        <source>Give the picture a name.</source>
        <translation>画像に名前を付けてください。</translation>
    </message>
    <message>
        <source>A picture is kept as %1 already.</source>
        <translation>%1という画像はすでに登録されています。</translation>
    </message>
    <message>
        <source>No more than %1 pictures can be kept. Forget one first.</source>
        <translation>登録できる画像は%1枚までです。先にどれかの登録を解除してください。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>%1 を削除できません: %2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>the blank in %1</source>
        <translation>%1の空きマス</translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <translation>%2の「%1」</translation>
    </message>
    <message>
        <source>Doubtful: %1.</source>
        <translation>不確か: %1。</translation>
    </message>
    <message>
        <source>The picture is too large: it is %1 by %2 pixels, and the limit is %3 megapixels and 32,000 a side.</source>
        <translation>画像が大きすぎます（%1×%2ピクセル）。上限は%3メガピクセル、一辺32,000ピクセルです。</translation>
    </message>
    <message>
        <source>That is not a picture in a known format, such as PNG or JPEG.</source>
        <translation>PNG や JPEG など、対応している形式の画像ではありません。</translation>
    </message>
    <message>
        <source>The last game could not be reopened from %1, which is left untouched. %2</source>
        <translation>前回のゲームを %1 から再開できませんでした。ファイルはそのまま残してあります。%2</translation>
    </message>
    <message>
        <source>The file is too large: the limit is 16 MiB for a saved game.</source>
        <translation>ファイルが大きすぎます。セーブデータの上限は 16 MiB です。</translation>
    </message>
    <message>
        <source>Cannot write %1: another program is using it.</source>
        <translation>%1 に書き込めません。ほかのプログラムが使用中です。</translation>
    </message>
    <message>
        <source>Cannot write %1: the folder is full or read-only.</source>
        <translation>%1 に書き込めません。フォルダーに空きがないか、読み取り専用です。</translation>
    </message>
    <message>
        <source>The saved game is damaged: %1 is missing or wrong.</source>
        <translation>セーブデータが壊れています。%1がないか、正しくありません。</translation>
    </message>
    <message>
        <source>That file is left as it is; choose another name. %1</source>
        <translation>そのファイルは変更しません。別の名前を選んでください。%1</translation>
    </message>
    <message>
        <source>Another Clockslide is slow to build its tables, or is suspended. This one goes on without it.</source>
        <translation>別の Clockslide がテーブルの作成に手間取っているか、一時停止しています。待たずに続行します。</translation>
    </message>
    <message>
        <source>A table was damaged or from another version, and is being rebuilt.</source>
        <translation>テーブルが壊れているか別のバージョンのものだったため、作り直しています。</translation>
    </message>
    <message>
        <source>%1. The tables are kept in memory only.</source>
        <translation>%1。テーブルはメモリ上にのみ保持します。</translation>
    </message>
    <message>
        <source>There is too little memory for the tables. Solving goes on without them, so answers may be longer.</source>
        <translation>テーブルに必要なメモリが足りません。テーブルなしで解くため、解が長くなることがあります。</translation>
    </message>
    <message>
        <source>The answer says that it has %1 steps, but it has %2.</source>
        <translation>解答に書かれた手数は%1ですが、実際は%2手です。</translation>
    </message>
    <message>
        <source>%1 at step %2 is not a number that can be played.</source>
        <translation>%2手目の%1は、選べる数字ではありません。</translation>
    </message>
    <message>
        <source>%1 at step %2 is not a move. Use U, D, L and R or up, down, left and right, with counts such as R3.</source>
        <translation>%2手目の%1は、手として読めません。U、D、L、R または上、下、左、右を使ってください。R3 のように回数も付けられます。</translation>
    </message>
    <message>
        <source>There are too many moves: the limit is 1,000,000.</source>
        <translation>手数が多すぎます。上限は1,000,000手です。</translation>
    </message>
    <message>
        <source>%1 is taken as a count, a size or an index.</source>
        <translation>%1は個数、サイズ、番号のいずれかとみなします。</translation>
    </message>
    <message>
        <source>The space may be the blank of a 3x3 board, or may part the rows of a 4x2 board. Write the blank as 0.</source>
        <translation>スペースが 3x3 の盤面の空きマスなのか、4x2 の盤面の行の区切りなのか判断できません。空きマスは 0 と書いてください。</translation>
    </message>
    <message>
        <source>The board is %1x%2, but the limit is 16 rows and 16 columns.</source>
        <translation>盤面が %1x%2 ですが、上限は16行16列です。</translation>
    </message>
    <message>
        <source>The board is %1x%2, but it needs at least 2 rows and 2 columns.</source>
        <translation>盤面が %1x%2 ですが、2行2列以上が必要です。</translation>
    </message>
    <message numerus="yes">
        <source>A %1 board has %2 cells, but %n number(s) follow.</source>
        <translation>
            <numerusform>%1 の盤面は%2マスですが、続く数字は%n個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are %1 numbers, but the limit is 16 rows and 16 columns.</source>
        <translation>数字が%1個ありますが、上限は16行16列です。</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s) cannot fill a square board. Count the blank as 0; for a rectangle, begin with its size, as in “4x2:”.</source>
        <translation>
            <numerusform>%n個の数字では正方形の盤面になりません。空きマスも 0 として数えてください。長方形の場合は「4x2:」のようにサイズを先頭に書いてください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 (%2) has %n number(s), but the others have %3. Write the blank as 0.</source>
        <translation>
            <numerusform>%1行目（%2）の数字は%n個ですが、ほかの行は%3個です。空きマスは 0 と書いてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>The size says %1, but the rows make %2. A size is the width, then the height.</source>
        <translation>サイズの指定は %1 ですが、実際の並びは %2 です。サイズは幅、高さの順に書きます。</translation>
    </message>
    <message>
        <source>There is no board in the text.</source>
        <translation>テキストに盤面がありません。</translation>
    </message>
    <message>
        <source>The text holds more than a start and a target, or repeats many tiles. For separate puzzles, use --batch.</source>
        <translation>テキストに初期配置と目標以外の盤面があるか、多くのタイルが重複しています。別々のパズルには --batch を使ってください。</translation>
    </message>
    <message>
        <source>%1 is not a size from 2x2 to 16x16.</source>
        <translation>%1は 2x2～16x16 のサイズではありません。</translation>
    </message>
    <message numerus="yes">
        <source>Right: the target is reached in %n move(s).</source>
        <translation>
            <numerusform>正解です。%n手で目標に到達します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every move is legal, but after %n move(s) the target is not reached.</source>
        <translation>
            <numerusform>どの手も有効ですが、%n手を終えても目標に到達しません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1 (%2) is wrong: no tile can slide that way.</source>
        <translation>%1手目（%2）が誤りです。その向きに動かせるタイルがありません。</translation>
    </message>
    <message>
        <source>Step %1 (%2) is wrong: it takes the blank off the board.</source>
        <translation>%1手目（%2）が誤りです。空きマスが盤面の外に出ます。</translation>
    </message>
    <message>
        <source>The answer would be right if the letters meant the blank.</source>
        <translation>文字が空きマスの向きを表すなら、この解答は正解です。</translation>
    </message>
    <message>
        <source>The answer would be right if the letters meant the tile.</source>
        <translation>文字がタイルの向きを表すなら、この解答は正解です。</translation>
    </message>
    <message>
        <source>Step %1 is wrong: tile %2 is not next to the blank.</source>
        <translation>%1手目が誤りです。タイル%2は空きマスの隣にありません。</translation>
    </message>
    <message>
        <source>Step %1 is wrong: tile %2 cannot slide that way.</source>
        <translation>%1手目が誤りです。タイル%2はその向きに動かせません。</translation>
    </message>
    <message>
        <source>Step %1 is wrong: the clock has no place %2.</source>
        <translation>%1手目が誤りです。この時計に位置%2はありません。</translation>
    </message>
    <message>
        <source>Step %1 is wrong: place %2 is already cleared.</source>
        <translation>%1手目が誤りです。位置%2はすでに消えています。</translation>
    </message>
    <message>
        <source>Step %1 is wrong: no hand points to place %2.</source>
        <translation>%1手目が誤りです。位置%2を指す針がありません。</translation>
    </message>
    <message>
        <source>Right: every node is cleared.</source>
        <translation>正解です。すべての数字が消えます。</translation>
    </message>
    <message>
        <source>Step %1 is missing: the clock is not cleared.</source>
        <translation>%1手目がありません。数字がまだ残っています。</translation>
    </message>
    <message>
        <source>The answer would be right if the places were counted from %1.</source>
        <translation>位置を%1から数えるなら、この解答は正解です。</translation>
    </message>
    <message>
        <source>There are two targets: one in the text, and one in --target.</source>
        <translation>目標がテキストと --target の両方で指定されています。</translation>
    </message>
    <message>
        <source>In the target: %1</source>
        <translation>目標の中: %1</translation>
    </message>
    <message>
        <source>The target %1 is neither one board nor standard, blank-first, snake or spiral.</source>
        <translation>目標%1は、1つの盤面でも、standard、blank-first、snake、spiral のいずれでもありません。</translation>
    </message>
    <message>
        <source>The puzzle stands in a comment, and is read since there is no other.</source>
        <translation>パズルはコメントの中にありますが、ほかにないためこれを読み込みます。</translation>
    </message>
    <message>
        <source>The text holds %1 numbers. The limit is 100,000 nodes for a clock, and 16 rows and 16 columns for a board.</source>
        <translation>テキストに数字が%1個あります。上限は、時計が100,000個、盤面が16行16列です。</translation>
    </message>
    <message>
        <source>There are %1 numbers, but the limit is a start and a target of 16 rows and 16 columns. For many puzzles, use --batch.</source>
        <translation>数字が%1個ありますが、上限は16行16列の初期配置と目標が1つずつです。複数のパズルには --batch を使ってください。</translation>
    </message>
    <message>
        <source>Each label is taken to name the board before it.</source>
        <translation>各ラベルは、その前にある盤面を指すものとみなします。</translation>
    </message>
    <message>
        <source>%1 may be a row of the board, or a remark on it. Write the blank as 0, or take the line out.</source>
        <translation>%1が盤面の行なのか注記なのか判断できません。空きマスを 0 と書くか、その行を削除してください。</translation>
    </message>
    <message>
        <source>A title says %1, but the numbers are read as %2. Write the rows as lines, or begin with “%1:”.</source>
        <translation>タイトルには %1 とありますが、数字は %2 として読みます。行ごとに改行するか、先頭に「%1:」と書いてください。</translation>
    </message>
    <message numerus="yes">
        <source>%1 does not fit the clock, which has %n number(s).</source>
        <translation>
            <numerusform>%1は、数字が%n個の時計と合いません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers are read as a ring, clockwise from the top: %1.</source>
        <translation>数字を輪として、真上から時計回りに読みます: %1。</translation>
    </message>
    <message>
        <source>The text has an arrow or a size, as a sliding puzzle has. A clock is only a list of numbers.</source>
        <translation>テキストに、スライドパズルのような矢印やサイズがあります。時計は数字の並びだけで書きます。</translation>
    </message>
    <message>
        <source>There are two lists, %1 and %2, and a clock is one. For several clocks, use --batch.</source>
        <translation>%1と%2の2つのリストがありますが、時計は1つのリストです。複数の時計には --batch を使ってください。</translation>
    </message>
    <message>
        <source>There is no clock in the text.</source>
        <translation>テキストに時計がありません。</translation>
    </message>
    <message>
        <source>%1 is taken as a title.</source>
        <translation>%1はタイトルとみなします。</translation>
    </message>
    <message>
        <source>A number is missing at row %1, column %2.</source>
        <translation>%1行%2列に数字がありません。</translation>
    </message>
    <message>
        <source>A row or a column is taken as a numbering, and left out.</source>
        <translation>行または列の1つを通し番号とみなして除外します。</translation>
    </message>
    <message>
        <source>%1 is taken as a count or an index.</source>
        <translation>%1は個数または番号とみなします。</translation>
    </message>
    <message>
        <source>%1 on the first line may be a count or an index, or the clock&apos;s first number. Take it out, or write the clock on one line.</source>
        <translation>1行目の%1が個数や番号なのか、時計の最初の数字なのか判断できません。削除するか、時計を1行で書いてください。</translation>
    </message>
    <message>
        <source>The clock has %1 numbers, but the limit is 100,000 nodes.</source>
        <translation>時計に数字が%1個ありますが、上限は100,000個です。</translation>
    </message>
    <message>
        <source>%1 is out of range: a clock&apos;s values run from 1 to 2,147,483,647.</source>
        <translation>%1は範囲外です。時計の値は 1～2,147,483,647 です。</translation>
    </message>
    <message>
        <source>The text is a table of %1 columns, and a clock is one list. Keep one row or one column.</source>
        <translation>テキストは%1列の表ですが、時計は1つのリストです。1行または1列だけ残してください。</translation>
    </message>
    <message>
        <source>“%1 %2” may mean %1 rows of %2, or %2 rows of %1. Write the rows as lines, or begin with the width and the height, as in “%2x%1:”.</source>
        <translation>「%1 %2」は%1行%2列とも、%2行%1列とも読めます。行ごとに改行するか、「%2x%1:」のように幅と高さを先頭に書いてください。</translation>
    </message>
    <message>
        <source>The “2” may count two separate puzzles, or the boards may be a start and its target. For separate puzzles use --batch; otherwise leave it out.</source>
        <translation>「2」が別々のパズルの個数なのか、2つの盤面が初期配置と目標なのか判断できません。別々のパズルなら --batch を使い、そうでなければ「2」を削除してください。</translation>
    </message>
    <message>
        <source>%1 is left out.</source>
        <translation>%1は除外します。</translation>
    </message>
    <message>
        <source>%1 starts with a word, so it is skipped as a title.</source>
        <translation>%1は単語で始まるため、タイトルとして読み飛ばします。</translation>
    </message>
    <message>
        <source>Entry %1 of the list has no number.</source>
        <translation>リストの%1番目の項目に数字がありません。</translation>
    </message>
    <message>
        <source>In the numbering of the list, %1 follows %2. An entry is missing or out of order.</source>
        <translation>リストの番号が%2の次に%1となっています。項目が抜けているか、順序が違います。</translation>
    </message>
    <message>
        <source>The numbering of a list is left out.</source>
        <translation>リストの番号は除外します。</translation>
    </message>
    <message>
        <source>%1 is a comment.</source>
        <translation>%1はコメントです。</translation>
    </message>
    <message>
        <source>Further remarks of this kind: %1.</source>
        <translation>同様の注記がほかに%1件あります。</translation>
    </message>
    <message>
        <source>%1 at row %2, column %3</source>
        <translation>%2行%3列の%1</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1は整数ではありません。</translation>
    </message>
    <message>
        <source>A target should follow, but %1 is no board, nor standard, blank-first, snake or spiral.</source>
        <translation>後に目標が続くはずですが、%1は盤面でも、standard、blank-first、snake、spiral のいずれでもありません。</translation>
    </message>
    <message>
        <source>Both boards are labelled as starts. For separate puzzles, use --batch.</source>
        <translation>両方の盤面に初期配置のラベルが付いています。別々のパズルには --batch を使ってください。</translation>
    </message>
    <message>
        <source>Both boards are labelled as targets.</source>
        <translation>両方の盤面に目標のラベルが付いています。</translation>
    </message>
    <message>
        <source>By the labels, the first board is the target and the second the start.</source>
        <translation>ラベルに従い、1つ目の盤面を目標、2つ目を初期配置とします。</translation>
    </message>
    <message>
        <source>The text holds %1 boards, which is more than a start and a target. For separate puzzles, use --batch.</source>
        <translation>テキストに盤面が%1個あり、初期配置と目標の2つを超えています。別々のパズルには --batch を使ってください。</translation>
    </message>
    <message>
        <source>The start is %1, but the target is %2.</source>
        <translation>初期配置は %1 ですが、目標は %2 です。</translation>
    </message>
    <message>
        <source>The letters are tiles, with A as %1.</source>
        <translation>A を%1として、文字をタイルとみなします。</translation>
    </message>
    <message>
        <source>The blank is missing.</source>
        <translation>空きマスがありません。</translation>
    </message>
    <message>
        <source>Tile %1 is missing.</source>
        <translation>タイル%1がありません。</translation>
    </message>
    <message>
        <source>%1 is too large for a %2 board. %3</source>
        <translation>%1は %2 の盤面には大きすぎます。%3</translation>
    </message>
    <message>
        <source>A tile appears twice: %1 and %2. %3</source>
        <translation>タイルが重複しています: %1と%2。%3</translation>
    </message>
    <message>
        <source>There are two blanks: %1 and %2. %3</source>
        <translation>空きマスが2つあります: %1と%2。%3</translation>
    </message>
    <message>
        <source>%1 is taken as the blank.</source>
        <translation>%1は空きマスとみなします。</translation>
    </message>
    <message>
        <source>There is too little memory to go on.</source>
        <translation>メモリが足りないため続行できません。</translation>
    </message>
    <message>
        <source>The work was given up after a fault in Clockslide: %1</source>
        <translation>Clockslide の内部エラーのため、処理を中止しました: %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>No early loop</source>
        <translation>途中でループしない</translation>
    </message>
    <message>
        <source>The only way left into %2 is from %1.</source>
        <translation>%2への入口は、%1しか残っていません。</translation>
    </message>
    <message>
        <source>%1, not %2, at %3</source>
        <translation>%3は「%2」ではなく「%1」</translation>
    </message>
    <message>
        <source>One %1 fewer at %2</source>
        <translation>%2の「%1」を1つ減らす</translation>
    </message>
    <message>
        <source>One %1 more at %2</source>
        <translation>%2に「%1」を1つ足す</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>位置%1</translation>
    </message>
    <message>
        <source>%1 o’clock</source>
        <translation>%1時</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>%2の「%1」</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>ほか%1個</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1と%2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between names</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Start on the %1</source>
        <translation>「%1」から開始</translation>
    </message>
    <message>
        <source>Opposite, to the %1</source>
        <translation>向かいの「%1」へ</translation>
    </message>
    <message>
        <source>Clockwise to the %1</source>
        <translation>時計回りに「%1」へ</translation>
    </message>
    <message>
        <source>Anticlockwise to the %1</source>
        <translation>反時計回りに「%1」へ</translation>
    </message>
    <message>
        <source>Start on %1</source>
        <translation>%1から開始</translation>
    </message>
    <message>
        <source>It is the top one, between the %1 and the %2.</source>
        <translation>真上にある、「%1」と「%2」の間の数字です。</translation>
    </message>
    <message numerus="yes">
        <source>It is %n place(s) clockwise from the top, between the %1 and the %2.</source>
        <translation>
            <numerusform>真上から時計回りに%n個先、「%1」と「%2」の間の数字です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is %n place(s) anticlockwise from the top, between the %1 and the %2.</source>
        <translation>
            <numerusform>真上から反時計回りに%n個先、「%1」と「%2」の間の数字です。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the only number left.</source>
        <translation>残っている数字はこれだけです。</translation>
    </message>
    <message>
        <source>No number leads to %1, so it must be the start.</source>
        <translation>%1へはどの数字からも行けないので、これが始点です。</translation>
    </message>
    <message>
        <source>Too few numbers lead to %1, so one of them is the start, and only this one works out.</source>
        <translation>%1へ行ける数字が足りないので、そのどれかが始点です。うまくいくのはこれだけです。</translation>
    </message>
    <message>
        <source>Every other start leaves some number stranded.</source>
        <translation>ほかの数字から始めると、必ず取り残される数字が出ます。</translation>
    </message>
    <message>
        <source>Both hands point to it.</source>
        <translation>両方の針がこれを指しています。</translation>
    </message>
    <message>
        <source>The other hand is on a cleared place.</source>
        <translation>もう一方の針は、消えた位置を指しています。</translation>
    </message>
    <message>
        <source>No other number that is left leads to %1, so it is now or never.</source>
        <translation>残りのどの数字からも%1へは行けないので、今しかありません。</translation>
    </message>
    <message>
        <source>The other hand, to %1, loses: %2.</source>
        <translation>もう一方の針で%1へ進むと失敗します。%2。</translation>
    </message>
    <message>
        <source>Forced moves elsewhere leave no other way.</source>
        <translation>ほかの場所で確定する手により、これ以外の道はありません。</translation>
    </message>
    <message>
        <source>You have a choice: %1 wins too.</source>
        <translation>どちらでも構いません。%1でもクリアできます。</translation>
    </message>
    <message>
        <source>This move was found by search; no simple rule shows it.</source>
        <translation>探索で見つけた手です。簡単な定石では説明できません。</translation>
    </message>
    <message>
        <source>nothing can lead to %1</source>
        <translation>%1へはどこからも行けません</translation>
    </message>
    <message>
        <source>nothing can lead to %1, and only one can be first</source>
        <translation>%1へはどこからも行けませんが、始点にできるのは1つだけです</translation>
    </message>
    <message>
        <source>%1 leads nowhere</source>
        <translation>%1からはどこへも行けません</translation>
    </message>
    <message>
        <source>%1 lead nowhere, and only one can be last</source>
        <translation>%1からはどこへも行けませんが、終点にできるのは1つだけです</translation>
    </message>
    <message>
        <source>the way through %1 closes without the other numbers</source>
        <translation>%1を通る道が、ほかの数字を残したまま閉じてしまいます</translation>
    </message>
    <message>
        <source>too few numbers lead to %1 for all of them to be reached</source>
        <translation>%1へ行ける数字が足りず、すべてには到達できません</translation>
    </message>
    <message>
        <source>no hand leads into or out of the group of %1</source>
        <translation>%1のグループに出入りできる針がありません</translation>
    </message>
    <message>
        <source>each way of going on at %1 leaves some number stranded</source>
        <translation>%1からどう進んでも、取り残される数字が出ます</translation>
    </message>
    <message>
        <source>this was found by search, and no simple rule shows it</source>
        <translation>これは探索の結果で、簡単な定石では説明できません</translation>
    </message>
    <message numerus="yes">
        <source>after %n forced move(s), %1</source>
        <translation>
            <numerusform>確定する手を%n手進めると、%1</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution: %1.</source>
        <translation>解はありません。%1。</translation>
    </message>
    <message>
        <source>Once %1 is picked, no win is left: %2.</source>
        <translation>%1を選ぶと、もうクリアできません。%2。</translation>
    </message>
    <message numerus="yes">
        <source>With %n number(s), the game deals no value above %1. Larger ones wrap round.</source>
        <translation>
            <numerusform>数字が%n個のとき、ゲームでは%1より大きい値は出ません。大きい値は輪を回り続けて数えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>簡単</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>難しい</translation>
    </message>
    <message>
        <source>No clock of that difficulty was found with %1 numbers. The nearest is dealt: %2.</source>
        <translation>数字が%1個では、その難易度の時計が見つかりませんでした。最も近い「%2」で出題します。</translation>
    </message>
    <message>
        <source>No clock of %1 numbers has just one solution, so here harder means fewer solutions.</source>
        <translation>数字が%1個の時計には解が1つだけのものがないため、ここでは難しいほど解が少なくなります。</translation>
    </message>
    <message>
        <source>Bring %1 home</source>
        <translation>%1を定位置へ運ぶ</translation>
    </message>
    <message>
        <source>Turn %1, %2 and %3 into place</source>
        <translation>%1、%2、%3を回してそろえる</translation>
    </message>
    <message>
        <source>Bring %1 and %2 in together</source>
        <translation>%1と%2を一緒に入れる</translation>
    </message>
    <message>
        <source>A row&apos;s last tile cannot get in by itself without breaking the row, so the last two go in as a pair.</source>
        <translation>行の最後のタイルは、単独では行を崩さずに入れられません。そこで、最後の2枚をペアで入れます。</translation>
    </message>
    <message>
        <source>Two rows are left, with no room to finish one of them first. So finish them a column at a time.</source>
        <translation>残りは2行で、片方を先にそろえる余裕はありません。そこで、1列ずつそろえます。</translation>
    </message>
    <message>
        <source>Only a square is left, and its three tiles can only go round.</source>
        <translation>残りは 2x2 だけで、3枚のタイルは回すことしかできません。</translation>
    </message>
    <message numerus="yes">
        <source>Keep the blank going round the square the same way, for %n move(s).</source>
        <translation>
            <numerusform>空きマスを 2x2 の中で同じ向きに%n手回します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Park %1 in the home of %2, and bring %2 next to it. Then put the blank in the home of %1, and slide both in.</source>
        <translation>%1を%2の定位置に仮置きし、%2をその隣へ運びます。次に空きマスを%1の定位置へ動かし、2枚をスライドして入れます。</translation>
    </message>
    <message>
        <source>%1 is in the way, so take it out first.</source>
        <translation>%1が邪魔なので、先にどけます。</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of this language, in itself</comment>
        <translation>日本語（機械翻訳）</translation>
    </message>
    <message>
        <source>Each move swaps two cells and takes the blank one step, so swaps and steps are both even or both odd. This target is %1 away, but the blank is %2 from its place.</source>
        <translation>1手ごとに2つのマスが入れ替わり、空きマスが1マス動くので、入れ替えの回数と移動距離の偶奇は必ず一致します。この目標までは%1が必要ですが、空きマスは定位置から%2離れています。</translation>
    </message>
    <message numerus="yes">
        <source>%n swap(s)</source>
        <translation>
            <numerusform>%n回の入れ替え</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%nマス</numerusform>
        </translation>
    </message>
    <message>
        <source>This board can reach the blank-first target and the spiral.</source>
        <translation>この盤面は、「空きが先頭」と「渦巻き」の目標には到達できます。</translation>
    </message>
    <message>
        <source>This board can reach the spiral target.</source>
        <translation>この盤面は、「渦巻き」の目標には到達できます。</translation>
    </message>
    <message>
        <source>This board can reach the blank-first target.</source>
        <translation>この盤面は、「空きが先頭」の目標には到達できます。</translation>
    </message>
    <message>
        <source>Swap %1 and %2 in the start</source>
        <translation>初期配置の%1と%2を入れ替え</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s); shortest, proved</source>
        <translation>
            <numerusform>%n手（最短と証明済み）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s); at least %1</source>
        <translation>
            <numerusform>%n手（下限は%1手）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s); fewest, proved</source>
        <translation>
            <numerusform>%nクリック（最少と証明済み）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s); at least %1</source>
        <translation>
            <numerusform>%nクリック（下限は%1）</numerusform>
        </translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>残り1分未満</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>残り約%n分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s) left</source>
        <translation>
            <numerusform>残り約%n時間</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n day(s) left</source>
        <translation>
            <numerusform>残り約%n日</numerusform>
        </translation>
    </message>
    <message>
        <source>over a year left</source>
        <translation>残り1年以上</translation>
    </message>
    <message>
        <source>leads to %1</source>
        <translation>行き先は%1</translation>
    </message>
    <message>
        <source>nothing leads to it</source>
        <translation>入口なし</translation>
    </message>
    <message>
        <source>reached from %1</source>
        <translation>入口は%1</translation>
    </message>
    <message>
        <source>pencilled as certain to %1</source>
        <translation>鉛筆の印: %1へ確定</translation>
    </message>
    <message>
        <source>pencilled as ruled out to %1</source>
        <translation>鉛筆の印: %1へは除外</translation>
    </message>
    <message>
        <source>pencilled as the start</source>
        <translation>鉛筆の印: 始点</translation>
    </message>
    <message>
        <source>pencilled as the end</source>
        <translation>鉛筆の印: 終点</translation>
    </message>
    <message>
        <source>start</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>end</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>The dial holds up to 64 numbers, and this clock has %1. Solve it with “clockslide-cli clock”.</source>
        <translation>文字盤に置ける数字は64個までですが、この時計には%1個あります。「clockslide-cli clock」で解いてください。</translation>
    </message>
    <message>
        <source>A clock has no 0. For numbers above 9, type commas between them.</source>
        <translation>時計に 0 はありません。10 以上の数字はカンマで区切ってください。</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s), %1. Win without help to go up a level.</source>
        <translation>
            <numerusform>数字%n個、難易度「%1」。ヒントなしでクリアすると次のレベルに進めます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Click any number. It is cleared, and the hands swing that many places, one each way. Click a number under a hand, and so on until all are cleared.</source>
        <translation>好きな数字をクリックしてください。その数字が消え、2本の針が左右にその数だけ進みます。針が指す数字をクリックし、すべて消えるまで繰り返します。</translation>
    </message>
    <message>
        <source>Cleared places still count when a hand swings. If both hands land on cleared places, the game is lost. Point at a number to see where its hands would land.</source>
        <translation>針が進むときは、消えた位置も数えます。両方の針が消えた位置を指すと失敗です。数字にポインターを合わせると、針の行き先が分かります。</translation>
    </message>
    <message>
        <source>Now a fresh one. Most first clicks lose, and the next lessons show how to find one that wins.</source>
        <translation>次は新しい問題です。最初の数字は、ほとんどが失敗につながります。正しい数字の見つけ方は、この後のレッスンで学びます。</translation>
    </message>
    <message>
        <source>Now by yourself: point at each number, and find two that share their only way in. Then work out which of them is the start.</source>
        <translation>今度は自力で解きましょう。各数字にポインターを合わせ、唯一の入口を共有する2つを探します。次に、どちらが始点かを考えます。</translation>
    </message>
    <message>
        <source>Moving one tile</source>
        <translation>タイルを1枚運ぶ</translation>
    </message>
    <message>
        <source>A tile can only move into the blank. Click 1 to slide it home, into the dashed cell.</source>
        <translation>タイルは空きマスにしか動かせません。1をクリックして、定位置である破線のマスへスライドしてください。</translation>
    </message>
    <message>
        <source>After each step the blank is behind the tile. Walk it round the tile, by clicking other tiles, until it is ahead again. The other tiles do not matter yet.</source>
        <translation>1マス進めるたびに、空きマスはタイルの後ろに来ます。ほかのタイルをクリックして、空きマスをもう一度前へ回り込ませましょう。ほかのタイルの並びは、まだ気にしなくて構いません。</translation>
    </message>
    <message>
        <source>A zigzag is quicker than a straight line: the blank then has only a corner to go round.</source>
        <translation>まっすぐ運ぶより、ジグザグのほうが速く進めます。空きマスが角を1つ回るだけで済むからです。</translation>
    </message>
    <message>
        <source>Now by yourself: bring 1 home, and then 2 without moving 1.</source>
        <translation>今度は自力で、1を定位置へ運び、次に1を動かさずに2を運びましょう。</translation>
    </message>
    <message>
        <source>The end of a row</source>
        <translation>行の終わり</translation>
    </message>
    <message>
        <source>The last two tiles of a row go in together. Here they are lined up: 3 is parked in the home of 4, and 4 is behind it. Slide 3 in, and then 4.</source>
        <translation>行の最後の2枚は一緒に入れます。ここでは準備ができていて、3が4の定位置に仮置きされ、その後ろに4があります。3、4の順にスライドしてください。</translation>
    </message>
    <message>
        <source>3 is parked already. Bring 4 up under it, and take the blank round to the home of 3 without moving either.</source>
        <translation>3は仮置き済みです。4をその下へ運び、どちらも動かさずに空きマスを3の定位置へ回り込ませてください。</translation>
    </message>
    <message>
        <source>This is the trap: the two are swapped. Take 4 two rows down, out of the way. Then park 3, and bring 4 back behind it.</source>
        <translation>これが落とし穴で、2枚が逆になっています。4を2行下へどけてください。次に3を仮置きし、4をその後ろへ戻します。</translation>
    </message>
    <message>
        <source>Now by yourself: finish the top row. It works the other way round too, with 4 parked in the home of 3.</source>
        <translation>今度は自力で、一番上の行をそろえましょう。4を3の定位置に仮置きする、逆のやり方でもできます。</translation>
    </message>
    <message>
        <source>The last two rows</source>
        <translation>最後の2行</translation>
    </message>
    <message>
        <source>The last two rows are done a column at a time, and a column is a row&apos;s end on its side. 13 is parked in the home of 9, and 9 is behind it. Slide both in.</source>
        <translation>最後の2行は1列ずつそろえます。要領は、行の終わりを横倒しにしたものです。13が9の定位置に仮置きされ、その後ろに9があります。2枚をスライドして入れてください。</translation>
    </message>
    <message>
        <source>Line the two up yourself. If the second is in the way, take it two columns off first.</source>
        <translation>2枚を自分で並べましょう。2枚目が邪魔なら、先に2列離れた所へどけます。</translation>
    </message>
    <message>
        <source>When only a square is left, go round it until all three are home.</source>
        <translation>残りが 2x2 だけになったら、3枚とも定位置に来るまで回します。</translation>
    </message>
    <message>
        <source>Now by yourself: 9 and 13, then 10 and 14, and then the square.</source>
        <translation>今度は自力で、9と13、10と14、最後に 2x2 の順でそろえましょう。</translation>
    </message>
    <message>
        <source>Why half are impossible</source>
        <translation>半分が解けない理由</translation>
    </message>
    <message>
        <source>Two tiles of this board are swapped. Take the blank round and round, twelve moves, and watch: the tiles keep their order round the ring, so it is never solved.</source>
        <translation>この盤面は2枚のタイルが入れ替わっています。空きマスをぐるぐると12手回してみてください。輪に沿ったタイルの順序は変わらないので、決して完成しません。</translation>
    </message>
    <message>
        <source>Each move is one swap, of a tile and the blank. The blank needs an even number of moves to come home again. So with the blank at home, only an even number of swaps can be undone. This board is two swaps from solved.</source>
        <translation>1手は、タイルと空きマスの1回の入れ替えです。空きマスが定位置に戻るには偶数の手数がかかります。そのため、空きマスが定位置にあるとき、元に戻せるのは偶数回の入れ替えだけです。この盤面は、完成から2回入れ替えたものです。</translation>
    </message>
    <message>
        <source>One more swap turns even into odd, and odd into even. That pairs the boards off, so exactly half are impossible. Count the swaps of this one.</source>
        <translation>もう1回入れ替えると、偶数は奇数に、奇数は偶数になります。これで盤面は2つずつ対になるので、ちょうど半分は解けません。この盤面の入れ替え回数を数えてみましょう。</translation>
    </message>
    <message>
        <source>A whole board</source>
        <translation>盤面全体</translation>
    </message>
    <message>
        <source>Do the top row, then the second, and then the last two by columns. If you are stuck, Hint tells the goal, and then the way.</source>
        <translation>1行目、2行目の順にそろえ、最後の2行は1列ずつそろえます。行き詰まったら、「ヒント」がねらいと方法を順に教えてくれます。</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>ゲームを保存</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 はすでに存在します。置き換えますか？</translation>
    </message>
    <message>
        <source>Open a game, a puzzle or a picture</source>
        <translation>ゲーム、パズル、画像を開く</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>画像を選択</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>共通</translation>
    </message>
    <message>
        <source>Playing a clock</source>
        <translation>時計で遊ぶとき</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>矢印キー、Enter</translation>
    </message>
    <message>
        <source>Choose the start</source>
        <translation>始点を選ぶ</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>←、→</translation>
    </message>
    <message>
        <source>Take the anticlockwise or the clockwise hand</source>
        <translation>反時計回り、または時計回りの針を選ぶ</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>鉛筆</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>1手戻る</translation>
    </message>
    <message>
        <source>Clear for the next clock</source>
        <translation>消去して次の時計へ</translation>
    </message>
    <message>
        <source>Pick a digit to correct</source>
        <translation>修正する数字を選ぶ</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>次の解</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>スライドパズル</translation>
    </message>
    <message>
        <source>Move the blank, or the tile if so chosen</source>
        <translation>空きマス（設定によってはタイル）を動かす</translation>
    </message>
    <message>
        <source>Shift+Arrows</source>
        <translation>Shift+矢印キー</translation>
    </message>
    <message>
        <source>Following a board in the small window</source>
        <translation>小ウィンドウで盤面の手順を追うとき</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Blank first</source>
        <translation>空きが先頭</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>蛇行</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>渦巻き</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a tooltip and its key</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>--daily takes a date as YYYY-MM-DD, not %1.</source>
        <translation>--daily には YYYY-MM-DD 形式の日付を指定します。%1 は使えません。</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle, or that of the date that follows, as YYYY-MM-DD.</source>
        <translation>今日のパズル、または続けて指定した日付（YYYY-MM-DD）のパズル。</translation>
    </message>
    <message>
        <source>The records were damaged. The file is kept as %1, and new wins count again.</source>
        <translation>記録が壊れていました。ファイルは %1 として残し、これからのクリアを改めて記録します。</translation>
    </message>
    <message>
        <source>relay</source>
        <translation>リレー</translation>
    </message>
    <message>
        <source>blindfold</source>
        <translation>目隠し</translation>
    </message>
    <message>
        <source>marathon of %1</source>
        <translation>マラソン %1面</translation>
    </message>
    <message>
        <source>photo</source>
        <translation>写真</translation>
    </message>
    <message>
        <source>Run of clocks</source>
        <translation>連続チャレンジ</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>try %1</source>
        <translation>%1回目</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>ヒントあり</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>盤面：%1</translation>
    </message>
    <message>
        <source>Clock: %1</source>
        <translation>時計：%1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>連続 %n日</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrows, %1</source>
        <translation>矢印キー、%1</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>港</translation>
    </message>
    <message>
        <source>Balloons</source>
        <translation>気球</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>歯車</translation>
    </message>
    <message>
        <source>Rose window</source>
        <translation>バラ窓</translation>
    </message>
    <message>
        <source>Export the games</source>
        <translation>ゲームを書き出す</translation>
    </message>
    <message>
        <source>Hold to see the target</source>
        <translation>押している間、目標を表示</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>History</source>
        <translation>戦績</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>From the screen</source>
        <translation>画面から読み取る</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Paste a puzzle or a picture</source>
        <translation>パズルや画像を貼り付け</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Find the shortest</source>
        <translation>最短を探す</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生／一時停止</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>時計</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>The arrows, Enter, Tab and Esc keep their meaning.</source>
        <translation>矢印キー、Enter、Tab、Esc の役割は変えられません。</translation>
    </message>
    <message>
        <source>Digits are needed for typing puzzles in.</source>
        <translation>数字キーはパズルの入力に使います。</translation>
    </message>
    <message>
        <source>There are two puzzles: %1, and the one in --file. Give only one.</source>
        <translation>パズルが2つあります。%1と、--file のものです。どちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>No clock of that difficulty was found with %1 numbers. Choose 8 or more.</source>
        <translation>数字 %1 個では、その難易度の時計は見つかりませんでした。8 個以上を選んでください。</translation>
    </message>
    <message>
        <source>Leave out --graded and its value: every clock is now graded by its start.</source>
        <translation>--graded とその値は外してください。時計の難易度は常に出だしで決まります。</translation>
    </message>
    <message>
        <source>Take a picture of the whole board.</source>
        <translation>盤面全体を撮ってください。</translation>
    </message>
    <message>
        <source>Name a picture of the shuffled board.</source>
        <translation>シャッフルされた盤面の画像を指定してください。</translation>
    </message>
    <message>
        <source>No answer is given for a doubtful picture. Compare that reading with it, and give the puzzle as text.</source>
        <translation>読み取りが不確かな画像には答えを出しません。読み取り結果を画像と見比べて、パズルをテキストで指定してください。</translation>
    </message>
    <message>
        <source>Nothing was exported, as the history was damaged. Export again for what was saved.</source>
        <translation>戦績が壊れていたため、何も書き出していません。救出できた分は、もう一度書き出してください。</translation>
    </message>
    <message numerus="yes">
        <source>The history was missing. %n game(s) came back from its backup.</source>
        <translation>
            <numerusform>戦績が見つかりませんでした。バックアップから %n 件のゲームを復元しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The history was damaged. %n game(s) could be saved.</source>
        <translation>
            <numerusform>戦績が壊れていました。%n 件のゲームを救出しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The moves of %n game(s) are lost.</source>
        <translation>
            <numerusform>%n 件のゲームの手順は失われました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>壊れたファイルは %1 として残してあります。</translation>
    </message>
    <message>
        <source>row %1, column %2 of the target</source>
        <translation>目標の %1 行 %2 列</translation>
    </message>
    <message>
        <source>The picture holds another puzzle too, or a part of one.</source>
        <translation>画像には別のパズル、またはその一部も写っています。</translation>
    </message>
    <message>
        <source>The board may go on beyond the picture, or under something.</source>
        <translation>盤面は、画像の外や何かの下まで続いているかもしれません。</translation>
    </message>
    <message>
        <source>A row or a column of the board is cut off or covered.</source>
        <translation>盤面の行か列が、切れているか隠れています。</translation>
    </message>
    <message>
        <source>This one is already solved.</source>
        <translation>これはすでに完成しています。</translation>
    </message>
    <message>
        <source>No number is seen in %1.</source>
        <translation>%1 に数字が見えません。</translation>
    </message>
    <message>
        <source>Clockslide cannot read the %1 format. Save the picture as PNG or JPEG, or take a screenshot of it.</source>
        <translation>Clockslide は %1 形式を読み込めません。画像を PNG か JPEG で保存するか、スクリーンショットを撮ってください。</translation>
    </message>
    <message>
        <source>%1 may be a label, or hold steps. Write only the steps, in their order.</source>
        <translation>%1はラベルとも手順とも読めます。手順だけを順に書いてください。</translation>
    </message>
    <message>
        <source>There is no step in %1.</source>
        <translation>%1には手順がありません。</translation>
    </message>
    <message>
        <source>The list is one number short of a %1 board.</source>
        <translation>このリストは、%1 の盤面には数字が1つ足りません。</translation>
    </message>
    <message>
        <source>Rows and columns cannot be checked. Write the moves as U, D, L and R, or the tiles&apos; numbers.</source>
        <translation>行と列では答え合わせできません。手順は U、D、L、R か、タイルの番号で書いてください。</translation>
    </message>
    <message>
        <source>%1 at step %2 is not a tile of this board.</source>
        <translation>%2 手目の%1は、この盤面のタイルではありません。</translation>
    </message>
    <message>
        <source>The answer is wrong: the puzzle has a solution.</source>
        <translation>不正解です。このパズルには解があります。</translation>
    </message>
    <message>
        <source>Right: the puzzle has no solution.</source>
        <translation>正解です。このパズルに解はありません。</translation>
    </message>
    <message>
        <source>The numbers in %1 are not places with their values. Write only the places, as in “1 8 0”.</source>
        <translation>%1の数字は、位置とその値の組になっていません。「1 8 0」のように位置だけを書いてください。</translation>
    </message>
    <message>
        <source>Step %1 is wrong: place %2 holds another number.</source>
        <translation>%1 手目が誤りです。位置 %2 にあるのは別の数字です。</translation>
    </message>
    <message>
        <source>%1 is no place of this clock. Put spaces between the places.</source>
        <translation>%1はこの時計の位置ではありません。位置の間は空白で区切ってください。</translation>
    </message>
    <message>
        <source>The answer lists the clock&apos;s numbers, which do not tell which is meant. Write their places, counted clockwise from the top.</source>
        <translation>解答は時計の値を並べたもので、どの数字を指すのか分かりません。真上から時計回りに数えた位置を書いてください。</translation>
    </message>
    <message>
        <source>Tile %1 is missing, and there is a tile %2. That may be a typing error. If the game has no %1, state the target, as a second board or with --target. For example: %3</source>
        <translation>タイル %1 がなく、タイル %2 があります。打ち間違いかもしれません。ゲームに %1 がない場合は、2つ目の盤面か --target で目標を指定してください。例：%3</translation>
    </message>
    <message>
        <source>The only puzzle is in code that is commented out. Take the comment&apos;s marks away.</source>
        <translation>パズルは、コメントアウトされたコードの中にしかありません。コメント記号を外してください。</translation>
    </message>
    <message>
        <source>%1 leaves it unclear which cell is the blank. Write the blank as _, and take those words out.</source>
        <translation>%1では、どのマスが空きマスか分かりません。空きマスを _ と書き、その語句を削除してください。</translation>
    </message>
    <message>
        <source>The steps seem to run from the target to the start. Keep only those two boards.</source>
        <translation>手順が目標から初期配置へ向かっているようです。その2つの盤面だけを残してください。</translation>
    </message>
    <message>
        <source>Of %1 steps, the first is taken as the start and the last as the target.</source>
        <translation>%1 個の盤面のうち、最初を初期配置、最後を目標とします。</translation>
    </message>
    <message>
        <source>%1 does not fit the board, which is %2. Correct it, or take it out.</source>
        <translation>%1は盤面（%2）に合いません。修正するか削除してください。</translation>
    </message>
    <message>
        <source>There is one board, and %1 labels a target. Give both boards, or take the label out.</source>
        <translation>盤面は1つだけで、%1は目標のラベルです。両方の盤面を書くか、ラベルを削除してください。</translation>
    </message>
    <message>
        <source>In %1, %2 may change the puzzle, and Clockslide does not run code. Write the numbers as they stand after it: a board row by row, and a clock clockwise from the top.</source>
        <translation>%1の%2はパズルを変えるかもしれませんが、Clockslide はコードを実行しません。実行後の数字を、盤面は行ごとに、時計は真上から時計回りに書いてください。</translation>
    </message>
    <message>
        <source>There is too much code to tell what becomes of the puzzle. Keep only its numbers.</source>
        <translation>コードが多すぎて、パズルがどうなるのか分かりません。パズルの数字だけを残してください。</translation>
    </message>
    <message>
        <source>The number in %1 may be the clock&apos;s first, or belong to a title. Put a colon before the clock.</source>
        <translation>%1の数字は、時計の最初の数字ともタイトルの一部とも読めます。時計の前にコロンを置いてください。</translation>
    </message>
    <message>
        <source>%1 may be one number a digit, or a few large numbers. Write %2 for the first, or [%3] for the second.</source>
        <translation>%1は、1桁ずつの数字とも、いくつかの大きな数とも読めます。前者なら %2、後者なら [%3] と書いてください。</translation>
    </message>
    <message>
        <source>Each digit is taken as one number, %1 in all. For larger numbers, put the list in brackets.</source>
        <translation>1桁を1つの数字とみなします（全部で %1 個）。大きな数は、リストを角括弧で囲んでください。</translation>
    </message>
    <message>
        <source>The lines from %1 on may be one clock, or one each. Write one clock on one line; for one clock a line, use --batch.</source>
        <translation>%1以降の行は、1つの時計とも、1行に1つずつとも読めます。1つの時計は1行に書いてください。1行に1つずつなら --batch を使います。</translation>
    </message>
    <message>
        <source>Line %1 has no number, so the clock may lack one. Fill it in, or take the line out.</source>
        <translation>%1 行目に数字がなく、時計の数字が1つ欠けているかもしれません。記入するか、その行を削除してください。</translation>
    </message>
    <message>
        <source>The table&apos;s other columns are left out.</source>
        <translation>表のほかの列は除外します。</translation>
    </message>
    <message>
        <source>%1 may mean that the numbers are in another order. Write the board as it is seen, row by row from the top left, and take those words out.</source>
        <translation>%1は、数字が別の順序で並んでいるという意味かもしれません。盤面を見たとおりに左上から行ごとに書き、その語句を削除してください。</translation>
    </message>
    <message>
        <source>%1 may mean that the numbers are in another order. Write them clockwise from the top, and take those words out.</source>
        <translation>%1は、数字が別の順序で並んでいるという意味かもしれません。真上から時計回りに書き、その語句を削除してください。</translation>
    </message>
    <message>
        <source>Each line may be one board, or the two may stand side by side. Write them as “start -&gt; target”.</source>
        <translation>各行が1つの盤面とも、2つが横に並んでいるとも読めます。「初期配置 -&gt; 目標」の形で書いてください。</translation>
    </message>
    <message>
        <source>%1 may be a part of the puzzle. Correct it, or take it out.</source>
        <translation>%1はパズルの一部かもしれません。修正するか削除してください。</translation>
    </message>
    <message>
        <source>The first board is taken as the start, and the second as the target.</source>
        <translation>1つ目の盤面を初期配置、2つ目を目標とします。</translation>
    </message>
    <message>
        <source>%1 leaves it unclear which board is the start. Label them “start” and “target”.</source>
        <translation>%1では、どちらの盤面が初期配置か分かりません。「初期配置」と「目標」のラベルを付けてください。</translation>
    </message>
    <message>
        <source>The start has a tile %1, but the target has a tile %2 instead. Both must have the same tiles.</source>
        <translation>初期配置にはタイル %1 がありますが、目標には代わりにタイル %2 があります。両方のタイルは同じでなければなりません。</translation>
    </message>
    <message>
        <source>There are too many words round the board. Keep only the start and the target.</source>
        <translation>盤面のまわりの文章が多すぎます。初期配置と目標だけを残してください。</translation>
    </message>
    <message>
        <source>%1 may give a target, but is no board. In its place, write the target&apos;s numbers row by row, or “goal:” and one of standard, blank-first, snake and spiral.</source>
        <translation>%1は目標を示しているかもしれませんが、盤面ではありません。代わりに目標の数字を行ごとに書くか、「goal:」に続けて standard、blank-first、snake、spiral のいずれかを書いてください。</translation>
    </message>
    <message>
        <source>There are two targets: %1, and the second board. Take one out.</source>
        <translation>目標が2つあります。%1と、2つ目の盤面です。どちらかを削除してください。</translation>
    </message>
    <message>
        <source>There is both a 0 and a cell with no number. If the tiles are numbered from 0, write the blank as _. If 0 is the blank, fill in tile %1.</source>
        <translation>0 と、数字のないマスの両方があります。タイルの番号が 0 から始まるなら、空きマスを _ と書いてください。0 が空きマスなら、タイル %1 を記入してください。</translation>
    </message>
    <message>
        <source>The tiles are numbered from 0, and %1 is the blank.</source>
        <translation>タイルの番号は 0 から始まり、%1 が空きマスです。</translation>
    </message>
    <message>
        <source>%1 in row %2 of the table is not a whole number.</source>
        <translation>表の %2 行目の%1は整数ではありません。</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Games, puzzles and pictures</source>
        <translation>ゲーム、パズル、画像</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>セーブデータ</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Blindfold</source>
        <translation>目隠し</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>結果をコピーしました。</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>日替わりの盤面</translation>
    </message>
    <message>
        <source>Daily clock</source>
        <translation>日替わりの時計</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>スタンダード</translation>
    </message>
    <message>
        <source>Slide the tiles into order</source>
        <translation>タイルを動かして順に並べる</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>リレー</translation>
    </message>
    <message>
        <source>Ever smaller boards, on one timer</source>
        <translation>小さくなる盤面を続けて解く</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>マラソン</translation>
    </message>
    <message>
        <source>Many boards, on one timer</source>
        <translation>何面も続けて合計タイムを計る</translation>
    </message>
    <message>
        <source>Memorise it, then solve it unseen</source>
        <translation>覚えてから、見ないで解く</translation>
    </message>
    <message>
        <source>Clear every number</source>
        <translation>数字をすべて消す</translation>
    </message>
    <message>
        <source>Clear as many as you can in time</source>
        <translation>時間内に何問解けるか挑戦</translation>
    </message>
    <message>
        <source>gentle shuffle</source>
        <translation>軽めのシャッフル</translation>
    </message>
    <message>
        <source>medium shuffle</source>
        <translation>普通のシャッフル</translation>
    </message>
    <message numerus="yes">
        <source>shuffled by %n move(s)</source>
        <translation>
            <numerusform>%n手シャッフル</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide %1 down</source>
        <translation>%1を下へ</translation>
    </message>
    <message>
        <source>Slide %1 up</source>
        <translation>%1を上へ</translation>
    </message>
    <message>
        <source>Slide %1 right</source>
        <translation>%1を右へ</translation>
    </message>
    <message>
        <source>Slide %1 left</source>
        <translation>%1を左へ</translation>
    </message>
    <message numerus="yes">
        <source>%1, pushing %n more</source>
        <comment>a slide</comment>
        <translation>
            <numerusform>%1（ほか%n枚も一緒に）</numerusform>
        </translation>
    </message>
    <message>
        <source>Twelve clocks, ever harder</source>
        <translation>だんだん難しくなる12問</translation>
    </message>
    <message>
        <source>Now by yourself. To keep track, press Pencil and drag from a number to where it leads: once if you are sure, twice to rule it out.</source>
        <translation>今度は自力で解きましょう。メモするには「鉛筆」を押し、数字から行き先へドラッグします。1回で確定、2回で除外の印になります。</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ動かす</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左へ動かす</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右へ動かす</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ動かす</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新規ゲーム…</translation>
    </message>
    <message>
        <source>Another game of this kind</source>
        <translation>同じ種類でもう1問</translation>
    </message>
    <message>
        <source>Solve my puzzle</source>
        <translation>入力して解く</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Export or print…</source>
        <translation>書き出し・印刷…</translation>
    </message>
    <message>
        <source>Copy the puzzle as text</source>
        <translation>パズルをテキストでコピー</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>解き方を見る</translation>
    </message>
    <message>
        <source>Show the solution from the start</source>
        <translation>解き方を最初から見る</translation>
    </message>
    <message>
        <source>Play the solution</source>
        <translation>解き方を再生</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>答え合わせ</translation>
    </message>
    <message>
        <source>Go to the first move</source>
        <translation>最初の手へ</translation>
    </message>
    <message>
        <source>Go to the last move</source>
        <translation>最後の手へ</translation>
    </message>
    <message>
        <source>Guide me in my game</source>
        <translation>ゲームの横で案内</translation>
    </message>
    <message>
        <source>Player&apos;s guide</source>
        <translation>遊び方ガイド</translation>
    </message>
    <message>
        <source>List of keys</source>
        <translation>キー操作の一覧</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Solving my clock</source>
        <translation>時計を入力して解くとき</translation>
    </message>
    <message>
        <source>In Solve my puzzle, swap two tiles</source>
        <translation>「入力して解く」で2枚のタイルを入れ替える</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>番号順</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>軽め</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>a shuffle</comment>
        <translation>普通</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>a shuffle</comment>
        <translation>完全</translation>
    </message>
    <message>
        <source>That key opens a menu.</source>
        <translation>そのキーはメニューを開くのに使います。</translation>
    </message>
    <message>
        <source>Also write the route (.png), an animation (.gif) or the steps (.pdf).</source>
        <translation>ルート（.png）、アニメーション（.gif）、手順（.pdf）のいずれかも書き出します。</translation>
    </message>
    <message>
        <source>Drawing: %1%</source>
        <translation>描画中: %1%</translation>
    </message>
    <message>
        <source>--draw takes a file that ends in .png, .gif or .pdf, not %1.</source>
        <translation>--draw には%1ではなく、.png、.gif、.pdf のいずれかで終わるファイルを指定してください。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>これはフォルダーです。</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>保存先のフォルダーがありません。</translation>
    </message>
    <message>
        <source>--draw would replace %1, which is to be read. Choose another name.</source>
        <translation>--draw が、読み込むファイル %1 を上書きしてしまいます。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>A .png or a .gif shows one puzzle. For several, draw a .pdf.</source>
        <translation>.png と .gif に描けるのは1問だけです。複数のパズルには .pdf を使ってください。</translation>
    </message>
    <message>
        <source>Stopped, so %1 was not written.</source>
        <translation>停止したため、%1 は書き出していません。</translation>
    </message>
    <message>
        <source>Solving: %1%</source>
        <translation>解を探索中: %1%</translation>
    </message>
    <message>
        <source>Also write the puzzle (.png), its solution (.gif) or a sheet with answers (.pdf).</source>
        <translation>パズル（.png）、その解（.gif）、答え付きの問題集（.pdf）のいずれかも書き出します。</translation>
    </message>
    <message>
        <source>Also write the puzzle (.png), an animation (.gif) or the steps (.pdf).</source>
        <translation>パズル（.png）、アニメーション（.gif）、手順（.pdf）のいずれかも書き出します。</translation>
    </message>
    <message>
        <source>Clock of %1 numbers · %2</source>
        <translation>数字%1個の時計 · %2</translation>
    </message>
    <message>
        <source>Clock of %1 numbers</source>
        <translation>数字%1個の時計</translation>
    </message>
    <message>
        <source>No number is clearly at the top of the clock.</source>
        <translation>どの数字が時計の真上か、はっきりしません。</translation>
    </message>
    <message>
        <source>It is not clear which of the two boards is the start.</source>
        <translation>2つの盤面のどちらが初期配置か、はっきりしません。</translation>
    </message>
    <message>
        <source>It is not clear which tile is the blank.</source>
        <translation>どのタイルが空きマスか、はっきりしません。</translation>
    </message>
    <message>
        <source>The numbers may be the ring %1, but its top is not clear. Write them on one line, clockwise from the top.</source>
        <translation>数字は %1 という輪かもしれませんが、どれが真上か分かりません。真上から時計回りに、1行で書いてください。</translation>
    </message>
    <message>
        <source>Once %1 is picked, every way on ends before all numbers are cleared.</source>
        <translation>%1を選ぶと、どう進んでも、すべての数字を消す前に行き詰まります。</translation>
    </message>
    <message>
        <source>No win was left once you picked %1. Now %2.</source>
        <translation>%1を選んだ時点で、クリアできなくなりました。今の局面では、%2。</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check it, or save a PDF and print that.</source>
        <translation>プリンターに送れませんでした。プリンターを確認するか、PDF に保存して印刷してください。</translation>
    </message>
    <message>
        <source>%1-number clock</source>
        <translation>数字%1個の時計</translation>
    </message>
    <message>
        <source>%1×%2 sliding puzzle</source>
        <translation>%1×%2 のスライドパズル</translation>
    </message>
    <message>
        <source>Start on any number and cross it out. Count that many places either way, crossed-out ones too, and go on from there until all are crossed out.</source>
        <translation>好きな数字から始めて、その数字を消します。消した所も含めて左右どちらかへその数だけ進み、着いた数字で同じことを繰り返して、すべて消しましょう。</translation>
    </message>
    <message>
        <source>Slide one tile at a time into the gap, until the board looks like the target.</source>
        <translation>タイルを1枚ずつ空きマスへスライドして、盤面を目標と同じにしましょう。</translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%nクリック</numerusform>
        </translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2ページ</translation>
    </message>
    <message>
        <source>That would take more than %1 pages, which is the limit.</source>
        <translation>上限の%1ページを超えてしまいます。</translation>
    </message>
    <message>
        <source>Move %1 of %2: %3</source>
        <translation>%1 / %2手目：%3</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>開始：%1</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>%1 / %2手目</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>クリア：%1</translation>
    </message>
    <message>
        <source>There is no solution to show, so no animation was made.</source>
        <translation>解がないため、アニメーションは作成していません。</translation>
    </message>
    <message>
        <source>The animation would have %1 frames, and the limit is %2. A PDF can hold the steps.</source>
        <translation>アニメーションが%1コマになりますが、上限は%2コマです。PDF なら手順を書き出せます。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初期配置</translation>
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
        <translation>%1手目の後</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a puzzle and its answer</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No solution has been found yet, so there are no steps to show.</source>
        <translation>解がまだ見つかっていないため、表示する手順がありません。</translation>
    </message>
    <message>
        <source>A clock of %1 numbers cannot be drawn: the dial holds up to %2.</source>
        <translation>数字が%1個の時計は描けません。文字盤に置けるのは%2個までです。</translation>
    </message>
    <message>
        <source>These moves do not solve the puzzle, so nothing was drawn.</source>
        <translation>この手順ではパズルが解けないため、何も描いていません。</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>%1問目</translation>
    </message>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>%1問目：%2</translation>
    </message>
    <message>
        <source>Puzzle %1, continued</source>
        <translation>%1問目（続き）</translation>
    </message>
    <message>
        <source>Slide the tiles with these numbers into the gap, in this order.</source>
        <translation>次の番号のタイルを、この順に空きマスへスライドします。</translation>
    </message>
    <message>
        <source>A sheet holds from 1 to %1 puzzles of this size, not %2.</source>
        <translation>このサイズの問題集に入るのは1～%1問です。%2問は指定できません。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>Start on the circled number. The small numbers outside the ring give the order.</source>
        <translation>丸で囲んだ数字から始めます。輪の外側の小さな数字が順番です。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>リファレンス</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>Save the animation</source>
        <translation>アニメーションを保存</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Save the pages</source>
        <translation>PDF を保存</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF 文書</translation>
    </message>
    <message>
        <source>Take the ringed tile to the dashed cell, and leave any shaded ones alone.</source>
        <translation>丸で囲んだタイルを点線のマスへ運びます。薄い色のタイルがあれば、動かさないでください。</translation>
    </message>
    <message>
        <source>The tile</source>
        <translation>タイルの動き</translation>
    </message>
    <message>
        <source>Where the blank goes</source>
        <translation>空きマスの行き先</translation>
    </message>
    <message>
        <source>Some of the clock&apos;s numbers may be cleared or hidden. Check how many it has.</source>
        <translation>時計の数字の一部が、消えているか隠れているかもしれません。数字の個数を確認してください。</translation>
    </message>
    <message>
        <source>Take %1 along the line. For each step, bring the blank in front of it, and slide it in.</source>
        <translation>%1 を線に沿って進めます。1 歩ごとに空きマスをその前へ回し、タイルを滑らせます。</translation>
    </message>
    <message>
        <source>Move the ringed tile along the line.</source>
        <translation>丸で囲んだタイルを線に沿って進めます。</translation>
    </message>
    <message>
        <source>Single tiles</source>
        <translation>1 枚ずつのタイル</translation>
    </message>
    <message>
        <source>Ends of rows</source>
        <translation>行の終わり</translation>
    </message>
    <message>
        <source>The last square</source>
        <translation>最後の 4 マス</translation>
    </message>
    <message>
        <source>Sliding back and forth</source>
        <translation>行ったり来たりしている</translation>
    </message>
    <message>
        <source>Taking the blank the long way round</source>
        <translation>空きマスが遠回りしている</translation>
    </message>
    <message>
        <source>Moving a tile in straight lines</source>
        <translation>タイルをまっすぐ動かしている</translation>
    </message>
    <message>
        <source>Pushing a tile away from its home</source>
        <translation>タイルを目標の位置から遠ざけている</translation>
    </message>
    <message>
        <source>Placing one of a pair before its neighbour</source>
        <translation>2 枚組の片方を先に入れている</translation>
    </message>
    <message>
        <source>Lining a pair up by a roundabout way</source>
        <translation>2 枚組を並べるのに回り道をしている</translation>
    </message>
    <message>
        <source>Moving finished tiles</source>
        <translation>そろえたタイルを動かしている</translation>
    </message>
    <message>
        <source>Turning the last square the long way</source>
        <translation>最後の 4 マスを遠い向きに回している</translation>
    </message>
    <message>
        <source>Before you slide, choose the cell that the blank must reach. Then go straight there.</source>
        <translation>動かす前に、空きマスをどこへ運ぶかを決めます。そして、そこへ最短で向かいます。</translation>
    </message>
    <message>
        <source>Keep the blank close to the tile, and pass it on the nearer side.</source>
        <translation>空きマスをタイルの近くに保ち、近いほうの側から回り込みます。</translation>
    </message>
    <message>
        <source>Zigzag where you can. A step round a corner takes three moves, and a straight one takes five.</source>
        <translation>できるだけジグザグに進めます。曲がる 1 歩は 3 手、まっすぐの 1 歩は 5 手かかります。</translation>
    </message>
    <message>
        <source>Walk the blank round the tile, never through it. Slide the tile only when the blank is on its way home.</source>
        <translation>空きマスはタイルをよけて回します。タイルを動かすのは、空きマスが目標の位置の側にあるときだけです。</translation>
    </message>
    <message>
        <source>Park one of the two in the other’s home, bring the other behind it, and slide both in together.</source>
        <translation>片方をもう片方の位置に仮置きし、その後ろにもう片方を付けて、2 枚いっしょに入れます。</translation>
    </message>
    <message>
        <source>Park the nearer tile first, in the other’s home. Then bring the other straight behind it.</source>
        <translation>近いほうのタイルを、もう片方の位置に先に仮置きします。次に、もう片方をその後ろへ直行させます。</translation>
    </message>
    <message>
        <source>Treat finished tiles as a wall. There is always a way for the blank among the loose ones.</source>
        <translation>そろえたタイルは壁だと考えます。残りのタイルの間に、空きマスの通り道が必ずあります。</translation>
    </message>
    <message>
        <source>Look at both ways round before you start. One of them never takes more than six moves.</source>
        <translation>回す前に、両方の向きを確かめます。どちらかは必ず 6 手以内で済みます。</translation>
    </message>
    <message>
        <source>if start</source>
        <comment>on the start that a hint supposes</comment>
        <translation>始点と仮定</translation>
    </message>
    <message>
        <source>Nothing can lead to %1, so it must be the start.</source>
        <translation>%1には入口がないので、これが始点です。</translation>
    </message>
    <message>
        <source>Every way into %1 is crossed out, so it must be the start.</source>
        <translation>%1への入口はすべて除外されたので、これが始点です。</translation>
    </message>
    <message>
        <source>As %2 is not the start, it needs the only way left into it, from %1.</source>
        <translation>%2は始点ではないので、残る唯一の入口である%1から来るしかありません。</translation>
    </message>
    <message>
        <source>Of the numbers that could be the start, only %1 is left.</source>
        <translation>始点の候補は、%1しか残っていません。</translation>
    </message>
    <message>
        <source>There is no way out of %1, so it must be the end.</source>
        <translation>%1には出口がないので、これが終点です。</translation>
    </message>
    <message>
        <source>As %1 is not the end, it needs its only way out, to %2.</source>
        <translation>%1は終点ではないので、唯一の出口である%2へ進むしかありません。</translation>
    </message>
    <message>
        <source>Both hands point to %1.</source>
        <translation>どちらの針も%1を指しています。</translation>
    </message>
    <message>
        <source>The other hand is on a cleared place, which leaves only %1.</source>
        <translation>もう一方の針は消えた位置を指しているので、残るのは%1だけです。</translation>
    </message>
    <message>
        <source>The other hand’s move is ruled out, which leaves only %1.</source>
        <translation>もう一方の針の手は除外されたので、残るのは%1だけです。</translation>
    </message>
    <message>
        <source>You cannot start on %1, as the route would reach the end with numbers left out.</source>
        <translation>%1から始めると、数字を残したまま終点に着くので、これは始点ではありません。</translation>
    </message>
    <message>
        <source>You cannot go from %1 to %2, as the route would close with numbers left out.</source>
        <translation>%1から%2へ進むと、数字を残したままルートが閉じるので、この手は選べません。</translation>
    </message>
    <message>
        <source>The two ringed numbers have only %1 to lead to them, so one of them must be the start.</source>
        <translation>丸で囲んだ2つの数字の入口は%1だけなので、どちらかが始点です。</translation>
    </message>
    <message>
        <source>Only %1 numbers can lead to the %2 ringed ones, so a ringed one must be the start.</source>
        <translation>丸で囲んだ%2個の数字の入口は%1個しかないので、そのどれかが始点です。</translation>
    </message>
    <message>
        <source>You must start on a number marked “start?”, or else %1.</source>
        <translation>始点は「始点？」の印のどれかで、そうでなければ%1。</translation>
    </message>
    <message>
        <source>You must start on %1, or else %2.</source>
        <translation>始点は%1で、そうでなければ%2。</translation>
    </message>
    <message>
        <source>You cannot start on %1, as then %2.</source>
        <translation>%1は始点にできず、そこから始めると%2。</translation>
    </message>
    <message>
        <source>You cannot go to %1, as then %2.</source>
        <translation>%1へは進めず、進むと%2。</translation>
    </message>
    <message>
        <source>You cannot go across from %1, as then %2.</source>
        <translation>%1から向かい側へは進めず、進むと%2。</translation>
    </message>
    <message>
        <source>You cannot go clockwise from %1, as then %2.</source>
        <translation>%1から時計回りには進めず、進むと%2。</translation>
    </message>
    <message>
        <source>You cannot go anticlockwise from %1, as then %2.</source>
        <translation>%1から反時計回りには進めず、進むと%2。</translation>
    </message>
    <message>
        <source>the forced moves close a loop with numbers left out</source>
        <translation>必然の手が続いて、数字を残したままループになります</translation>
    </message>
    <message>
        <source>%1 is cut off</source>
        <translation>%1の入口がなくなります</translation>
    </message>
    <message>
        <source>the route stops at %1 with numbers left</source>
        <translation>数字を残したまま、ルートが%1で止まります</translation>
    </message>
    <message>
        <source>the forced moves cut off %1</source>
        <translation>必然の手が続いて、%1の入口がなくなります</translation>
    </message>
    <message>
        <source>the forced route stops at %1 with numbers left</source>
        <translation>必然の手が続いて、数字を残したまま%1で止まります</translation>
    </message>
    <message>
        <source>Only way in</source>
        <translation>唯一の入口</translation>
    </message>
    <message>
        <source>Only choice left</source>
        <translation>残る選択肢は1つ</translation>
    </message>
    <message>
        <source>Shared way in</source>
        <translation>入口の共有</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>Every number but the start needs a way in. If one way is left, it is certain; if none is, that number is the start.</source>
        <translation>始点以外の数字には入口が必要です。入口が1つだけ残れば確定し、1つもなければその数字が始点です。</translation>
    </message>
    <message>
        <source>Every number but the end needs a way out, and some number is the start. If one choice is left, it is certain.</source>
        <translation>終点以外の数字には出口が必要で、どれかの数字は始点です。選択肢が1つだけ残れば確定します。</translation>
    </message>
    <message>
        <source>The route is one chain through all the numbers, so a move that would close a loop is ruled out.</source>
        <translation>ルートはすべての数字を通る1本の鎖なので、ループになる手は除外できます。</translation>
    </message>
    <message>
        <source>A number is used only once. So if two numbers share their only way in, or three share two, one of them is the start.</source>
        <translation>数字は1回しか使えません。2つの数字が唯一の入口を共有するか、3つが2つの入口を共有していれば、そのどれかが始点です。</translation>
    </message>
    <message>
        <source>Suppose a start or a move, and follow what it forces: each number’s only way in, or only way out. If a number is cut off, a loop closes or the route stops short, what you supposed is wrong.</source>
        <translation>始点か手を1つ仮定し、そこから決まる必然の手（各数字の唯一の入口や出口）をたどります。入口のない数字ができるか、ループになるか、ルートが途中で止まれば、その仮定は誤りです。</translation>
    </message>
    <message>
        <source>The techniques single out no move here, and there may be several that win.</source>
        <translation>ここでは定石で手を1つに絞れず、クリアできる手が複数あるかもしれません。</translation>
    </message>
    <message>
        <source>The pencil marks already show that %1 is next.</source>
        <translation>鉛筆の印から、次は%1だと分かっています。</translation>
    </message>
    <message>
        <source>loop</source>
        <comment>on a move that would close one</comment>
        <translation>ループ</translation>
    </message>
    <message>
        <source>if</source>
        <comment>on the move that a hint supposes</comment>
        <translation>仮定</translation>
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
        <translation>始点の候補の印あり</translation>
    </message>
    <message>
        <source>pencilled as not the start</source>
        <translation>始点ではないという印あり</translation>
    </message>
    <message>
        <source>start?</source>
        <translation>始点？</translation>
    </message>
    <message>
        <source>Press Hint for each step.</source>
        <translation>「ヒント」を押すと1段階ずつ進みます。</translation>
    </message>
    <message>
        <source>Now by yourself: point at each number, and dotted arrows show what leads to it. Find the one that nothing leads to. At each choice, ask which of the two has no other way in.</source>
        <translation>今度は自分で解きましょう。各数字にポインターを合わせると、入口が点線の矢印で示されます。入口のない数字を見つけてください。分かれ道では、2つのうち他に入口がないのはどちらかを考えます。</translation>
    </message>
    <message>
        <source>Press Hint at each choice to see it used.</source>
        <translation>分かれ道で「ヒント」を押すと、使い方が分かります。</translation>
    </message>
    <message>
        <source>Now by yourself: give each number that has one way in that way, as if it were not the start. At a dead end, one of those numbers is the start after all. Then try each of them.</source>
        <translation>今度は自分で解きましょう。入口が1つの数字を、始点ではないものとして、その入口につなぎます。行き止まりになれば、そのどれかが始点です。あとは1つずつ試します。</translation>
    </message>
    <message>
        <source>No puzzle was found in the picture. If there is one, give its size and corners to the read command.</source>
        <translation>画像にパズルが見つかりません。写っている場合は、read コマンドにサイズと四隅を指定してください。</translation>
    </message>
    <message>
        <source>Too few numbers are seen there, and the tiles make no picture. If you have a picture of the solved puzzle, give it with --solved.</source>
        <translation>そこに見える数字が少なすぎ、タイルも絵になりません。完成図があれば、--solved で指定してください。</translation>
    </message>
    <message>
        <source>Building tables: %1%</source>
        <translation>テーブルを作成中: %1%</translation>
    </message>
    <message>
        <source>This proof needs %1 of tables, which are built now and kept for later.</source>
        <translation>この証明には %1 のテーブルが必要です。今から作成し、今後のために保存します。</translation>
    </message>
    <message>
        <source>Neither build nor use the tables on disk.</source>
        <translation>ディスク上のテーブルを作成も使用もしません。</translation>
    </message>
    <message>
        <source>Building %1 of tables in %2</source>
        <translation>%2 に %1 のテーブルを作成します</translation>
    </message>
    <message>
        <source>Usage: clockslide-cli tables build|list|clear
Builds the sliding solver&apos;s tables of moves ahead of time, lists them, or deletes them.</source>
        <translation>使い方: clockslide-cli tables build|list|clear
スライドパズルの手数用のテーブルを事前に作成するか、一覧表示または削除します。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Autosave</name>
    <message>
        <source>The game is not being saved. %1</source>
        <translation>ゲームを保存できていません。%1</translation>
    </message>
    <message>
        <source>Another window&apos;s game is under “Go back to a recent game” in the Game menu.</source>
        <translation>別のウィンドウのゲームは、「ゲーム」メニューの「最近のゲームに戻る」にあります。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空きマス</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>タイル%1</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>in place</source>
        <translation>定位置</translation>
    </message>
    <message>
        <source>hinted</source>
        <translation>ヒントの手</translation>
    </message>
    <message>
        <source>Hidden tile</source>
        <translation>伏せられたタイル</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::CheckPanel</name>
    <message>
        <source>Your moves</source>
        <translation>あなたの手順</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>See where moves were lost</source>
        <translation>むだな手を調べる</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>答え合わせ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Type your moves from the start: U, D, L and R for where the blank goes, or the numbers of the tiles.</source>
        <translation>初期配置からの手順を入力してください。空きマスの動く向き（U＝上、D＝下、L＝左、R＝右）か、タイルの番号で書きます。</translation>
    </message>
    <message>
        <source>This move is not possible</source>
        <translation>この手は動かせません</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ClickStrip</name>
    <message>
        <source>Click %1</source>
        <translation>%1 をクリック</translation>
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
        <translation>%1 を押す</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::CoachPanel</name>
    <message>
        <source>Slide %1 into the blank.</source>
        <translation>%1を空きマスへスライドします。</translation>
    </message>
    <message>
        <source>Press Hint again to see how.</source>
        <translation>もう一度「ヒント」を押すと、方法を示します。</translation>
    </message>
    <message>
        <source>Press Hint again for the next move.</source>
        <translation>もう一度「ヒント」を押すと、次の手を示します。</translation>
    </message>
    <message>
        <source>Press Hint again to have it played.</source>
        <translation>もう一度「ヒント」を押すと、その手を進めます。</translation>
    </message>
    <message>
        <source>Move the blank along the dotted line, to where the ringed tile goes next.</source>
        <translation>空きマスを点線に沿って、丸で囲んだタイルが次に進むマスまで動かします。</translation>
    </message>
    <message>
        <source>Press Hint again to see the blank’s way.</source>
        <translation>もう一度「ヒント」を押すと、空きマスの道筋が分かります。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::CropView</name>
    <message>
        <source>The part of the picture</source>
        <translation>画像の使う範囲</translation>
    </message>
    <message>
        <source>Arrow keys move the frame. With Shift, they resize it.</source>
        <translation>矢印キーで枠を動かします。Shift と一緒に押すと大きさが変わります。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::DailySheet</name>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Play the board</source>
        <translation>盤面を遊ぶ</translation>
    </message>
    <message>
        <source>Play the clock</source>
        <translation>時計を遊ぶ</translation>
    </message>
    <message>
        <source>Everyone gets the same two puzzles each day. Win either on its own day to keep up the streak. Only a first try sets a record.</source>
        <translation>毎日、全員に同じ2問が出ます。その日のうちにどちらかをクリアすると連続記録が続きます。記録になるのは初回の挑戦だけです。</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a month, in the letters of QDate&apos;s formats</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>連続 %n日</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The longest: %n day(s)</source>
        <translation>
            <numerusform>最長 %n日</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>未プレイ</translation>
    </message>
    <message>
        <source>Copy my result to share</source>
        <translation>共有用に結果をコピー</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>日替わりパズル</translation>
    </message>
    <message>
        <source>You are playing it now</source>
        <translation>プレイ中です</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::DialView</name>
    <message>
        <source>Dial</source>
        <translation>文字盤</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>消去済み</translation>
    </message>
    <message>
        <source>under the clockwise hand</source>
        <translation>時計回りの針の先</translation>
    </message>
    <message>
        <source>under the anticlockwise hand</source>
        <translation>反時計回りの針の先</translation>
    </message>
    <message>
        <source>hinted</source>
        <translation>ヒントの手</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>鉛筆</translation>
    </message>
    <message>
        <source>Take notes on the dial. Drag from a number to where it leads: once if you are sure, twice to rule it out.
Click a number to mark it as the first, and again as the last</source>
        <translation>文字盤にメモします。数字から行き先へドラッグすると、1回で確定、2回で除外の印になります。
数字をクリックすると始点、もう一度で終点の印になります</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::DialWatch</name>
    <message>
        <source>First type the clock, or paste a picture of it.</source>
        <translation>先に時計の数字を入力するか、その画像を貼り付けてください。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::DigitField</name>
    <message>
        <source>Numbers, clockwise from the top</source>
        <translation>数字（真上から時計回り）</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::DrillPage</name>
    <message>
        <source>Start again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>よくできました！</translation>
    </message>
    <message>
        <source>That is the way. Start again, and do it by yourself.</source>
        <translation>これが手順です。最初からやり直して、自分でやってみましょう。</translation>
    </message>
    <message>
        <source>That is over par. Start again, or be shown.</source>
        <translation>基準手数を超えました。やり直すか、手本を見てください。</translation>
    </message>
    <message numerus="yes">
        <source>It comes back under Learn after %n game(s).</source>
        <translation>
            <numerusform>%n ゲーム後に「学習」でもう一度出題されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned this one, so it will not come back.</source>
        <translation>この問題は身に付いたので、もう出題されません。</translation>
    </message>
    <message>
        <source>Moves: %1 · Par: %2</source>
        <translation>手数: %1 · 基準: %2</translation>
    </message>
    <message numerus="yes">
        <source>You pass with up to %n move(s).</source>
        <translation>
            <numerusform>%n 手以内なら合格です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>A wrong pick lost this clock, right here. Find the pick that wins, and clear the rest.</source>
        <translation>この時計は、ここで選び間違えて失敗しました。正しい数字を見つけて、残りを消してください。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>手本を見る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ExportPreview</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ExportSheet</name>
    <message>
        <source>Export or print</source>
        <translation>書き出し・印刷</translation>
    </message>
    <message>
        <source>Picture of the puzzle (PNG)</source>
        <translation>パズルの画像（PNG）</translation>
    </message>
    <message>
        <source>Solution as an animation (GIF)</source>
        <translation>解き方のアニメーション（GIF）</translation>
    </message>
    <message>
        <source>Solution step by step (PDF)</source>
        <translation>1手ずつの解き方（PDF）</translation>
    </message>
    <message>
        <source>New puzzles with answers (PDF)</source>
        <translation>答え付きの問題集（PDF）</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>書き出す内容</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>問題数</translation>
    </message>
    <message>
        <source>How hard</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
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
        <translation>印刷…</translation>
    </message>
    <message>
        <source>This puzzle has no solution to animate.</source>
        <translation>このパズルには解がないため、アニメーションにできません。</translation>
    </message>
    <message>
        <source>To export the solution, close this and show the solution first.</source>
        <translation>解き方を書き出すには、この画面を閉じて、先に解き方を表示してください。</translation>
    </message>
    <message>
        <source>The start and the target, side by side.</source>
        <translation>初期配置と目標を並べた画像です。</translation>
    </message>
    <message>
        <source>The clock, with the way to solve it.</source>
        <translation>解き方の付いた時計の画像です。</translation>
    </message>
    <message>
        <source>The clock, with no answer.</source>
        <translation>時計だけの画像です。答えは付きません。</translation>
    </message>
    <message>
        <source>It plays every move, and then starts again.</source>
        <translation>すべての手を繰り返し再生します。</translation>
    </message>
    <message>
        <source>Every move in order, to follow on paper.</source>
        <translation>紙で追えるように、すべての手を順に載せます。</translation>
    </message>
    <message>
        <source>A page that says why there is no solution.</source>
        <translation>解がない理由を説明するページです。</translation>
    </message>
    <message>
        <source>Puzzles of this size to hand out. The answers are on later pages.</source>
        <translation>このサイズの配布用の問題です。答えは後ろのページに載ります。</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>作成中…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 として保存しました</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>プリンターに送りました</translation>
    </message>
    <message>
        <source>The export was stopped.</source>
        <translation>書き出しを中止しました。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::GameList</name>
    <message>
        <source>lost</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>以前</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>ヒントあり</translation>
    </message>
    <message>
        <source>In brackets: practice, or a game with help. It is in no best or average.</source>
        <translation>括弧付きは練習かヒントを使ったゲームで、ベストにも平均にも入りません。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨日</translation>
    </message>
    <message>
        <source>Moves/s</source>
        <translation>手/秒</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>練習</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::GamePage</name>
    <message>
        <source>Time left</source>
        <translation>残り時間</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Your best yet!</source>
        <translation>自己ベスト！</translation>
    </message>
    <message>
        <source>Solved, with help</source>
        <translation>ヒントありでクリア</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Copy my result to share</source>
        <translation>共有用に結果をコピー</translation>
    </message>
    <message>
        <source>Try this one again</source>
        <translation>この問題に再挑戦</translation>
    </message>
    <message>
        <source>With help: no record</source>
        <translation>ヒントあり：記録対象外</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>リプレイを見る</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::GridEditor</name>
    <message>
        <source>Empty</source>
        <translation>未入力</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空きマス</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>タイル%1</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>誤り</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::GuideBoard</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::GuidePage</name>
    <message>
        <source>The board is not in view on the screen.</source>
        <translation>画面に盤面が見えていません。</translation>
    </message>
    <message>
        <source>How the other game is played</source>
        <translation>ほかのゲームの操作方法</translation>
    </message>
    <message>
        <source>I am lost</source>
        <translation>迷ったとき</translation>
    </message>
    <message>
        <source>The first tiles, in reading order</source>
        <translation>先頭のタイル（左上から順に）</translation>
    </message>
    <message>
        <source>Look at the screen</source>
        <translation>画面を見る</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>If the whole board above is yours, press Enter. If not, type more tiles.</source>
        <translation>上の盤面がすべて一致していれば Enter を押してください。違う場合は、続きのタイルを入力してください。</translation>
    </message>
    <message>
        <source>Type each tile once, with spaces between them.</source>
        <translation>各タイルを1回ずつ、スペースで区切って入力してください。</translation>
    </message>
    <message>
        <source>Paste a new screenshot, or type your board&apos;s tiles from the top left until the one above matches it.</source>
        <translation>新しいスクリーンショットを貼り付けるか、上の盤面が一致するまで左上から順にタイルを入力してください。</translation>
    </message>
    <message>
        <source>Press Enter to solve</source>
        <translation>Enter で解きます</translation>
    </message>
    <message>
        <source>Get ready: %1</source>
        <translation>開始まで %1</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>%1 / %2手目</translation>
    </message>
    <message>
        <source>Full window</source>
        <translation>元の画面</translation>
    </message>
    <message>
        <source>My keys move the blank</source>
        <translation>キーで空きマスを動かす</translation>
    </message>
    <message>
        <source>My keys move a tile</source>
        <translation>キーでタイルを動かす</translation>
    </message>
    <message>
        <source>Your tiles from the top left; %1 is the blank</source>
        <translation>左上から順に入力（空きマスは %1）</translation>
    </message>
    <message>
        <source>No step of this solution looks like that. Type the other tiles too, for a new solution.</source>
        <translation>この手順の途中に、その盤面はありません。残りのタイルも入力すると、解き直します。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>解を探索中…</translation>
    </message>
    <message>
        <source>No solution (None)</source>
        <translation>解なし（None）</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>From a screenshot of the goal</source>
        <translation>目標のスクリーンショットから</translation>
    </message>
    <message>
        <source>Set it by hand</source>
        <translation>自分で並べる</translation>
    </message>
    <message>
        <source>Change the target</source>
        <translation>目標を変更</translation>
    </message>
    <message>
        <source>A click slides a whole row</source>
        <translation>クリックで1列まとめて動く</translation>
    </message>
    <message>
        <source>A click slides only one tile</source>
        <translation>クリックで1枚だけ動く</translation>
    </message>
    <message>
        <source>Only number the tiles, and let me solve it</source>
        <translation>タイルに番号だけ付けて、自分で解く</translation>
    </message>
    <message>
        <source>At the target</source>
        <translation>目標に到達</translation>
    </message>
    <message>
        <source>Put the numbers in order</source>
        <translation>番号順に並べてください</translation>
    </message>
    <message>
        <source>This board cannot reach that target. If the target is right, the game has dealt an impossible board: shuffle again there.</source>
        <translation>この盤面はその目標に到達できません。目標が正しければ、ゲームが解けない盤面を出しています。ゲーム側でシャッフルし直してください。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::HintPanel</name>
    <message>
        <source>Change the puzzle</source>
        <translation>パズルを修正</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>解説つき</translation>
    </message>
    <message>
        <source>Quickest way</source>
        <translation>近道</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隠す</translation>
    </message>
    <message>
        <source>Click a tile beside the blank to slide it, until the board matches the target.</source>
        <translation>空きマスの隣のタイルをクリックして動かし、目標と同じ並びにしましょう。</translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%nクリック</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to go, and no way is quicker.</source>
        <translation>あと%1。これより早い方法はありません。</translation>
    </message>
    <message>
        <source>%1 to go, by the best way we found.</source>
        <translation>見つかった最良の手順で、あと%1。</translation>
    </message>
    <message>
        <source>Press Hint again to have it played.</source>
        <translation>もう一度「ヒント」を押すと、その手を進めます。</translation>
    </message>
    <message>
        <source>No solution (None): the target cannot be reached</source>
        <translation>解なし（None）：目標には届きません</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::HistorySheet</name>
    <message>
        <source>History</source>
        <translation>戦績</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>ゲームの種類</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>すべての結果</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>過去7日間</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>過去30日間</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>Write the listed games to a CSV file</source>
        <translation>一覧のゲームを CSV ファイルに書き出します</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム一覧</translation>
    </message>
    <message>
        <source>A note on this game</source>
        <translation>このゲームのメモ</translation>
    </message>
    <message>
        <source>Which of its puzzles</source>
        <translation>何問目か</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Watch it at its real speed</source>
        <translation>実際の速さで再生します</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Deleted games can be brought back until the history is closed</source>
        <translation>削除したゲームは、戦績を閉じるまで復元できます</translation>
    </message>
    <message>
        <source>Each game that you play is kept here, with its moves and their times.</source>
        <translation>遊んだゲームは、手順と各手の時刻とともにここに残ります。</translation>
    </message>
    <message>
        <source>No game fits these filters.</source>
        <translation>条件に合うゲームはありません。</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>%1問目</translation>
    </message>
    <message>
        <source>The game&apos;s moves are no longer in the history.</source>
        <translation>このゲームの手順はもう戦績にありません。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 として保存しました</translation>
    </message>
    <message>
        <source>Stop the export</source>
        <translation>書き出しを中止</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message numerus="yes">
        <source>The moves of %n game(s) were lost when the history was damaged.</source>
        <translation>
            <numerusform>戦績が壊れたときに、%n 件のゲームの手順が失われました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The export was stopped, as the history was closed.</source>
        <translation>戦績を閉じたため、書き出しを中止しました。</translation>
    </message>
    <message>
        <source>Progress</source>
        <comment>a player&apos;s, over time</comment>
        <translation>成績の推移</translation>
    </message>
    <message>
        <source>Counted for records</source>
        <translation>記録の対象</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>見る</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Inbox</name>
    <message>
        <source>This board cannot reach the target. Check the numbers and the target. If both are right, shuffle again in your game.</source>
        <translation>この盤面は目標に到達できません。数字と目標を確認してください。どちらも正しければ、ゲーム側でシャッフルし直してください。</translation>
    </message>
    <message>
        <source>This board cannot reach that picture. Look for two tiles that have changed places. If the picture is right, shuffle again in your game.</source>
        <translation>この盤面はその絵に到達できません。入れ替わっている2枚のタイルがないか確認してください。絵が正しければ、ゲーム側でシャッフルし直してください。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::KeysSheet</name>
    <message>
        <source>Click a key to change it. The arrows always move, beside the keys chosen here.</source>
        <translation>変更するキーをクリックしてください。矢印キーは、ここで選んだキーとは別に常に使えます。</translation>
    </message>
    <message>
        <source>The usual keys</source>
        <translation>標準に戻す</translation>
    </message>
    <message>
        <source>All keys are the usual ones again.</source>
        <translation>すべてのキーを標準に戻しました。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>キーを押す</translation>
    </message>
    <message>
        <source>None</source>
        <comment>a key</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 is now the key for “%2”.</source>
        <translation>%1 を「%2」のキーにしました。</translation>
    </message>
    <message>
        <source>“%1” no longer has %2.</source>
        <translation>「%1」には %2 が使えなくなりました。</translation>
    </message>
    <message>
        <source>The keys are changed.</source>
        <translation>キーを変更しました。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::LearnSheet</name>
    <message>
        <source>%1 (done)</source>
        <translation>%1（完了）</translation>
    </message>
    <message>
        <source>The Hands of Time</source>
        <translation>時計盤</translation>
    </message>
    <message>
        <source>From the rules to the hardest clocks.</source>
        <translation>ルールから、最も難しい時計まで。</translation>
    </message>
    <message>
        <source>The sliding puzzle</source>
        <translation>スライドパズル</translation>
    </message>
    <message>
        <source>One method that solves a board of any size.</source>
        <translation>どんなサイズの盤面も、この方法で解けます。</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>In my games, hints explain before they show the move</source>
        <translation>自分のゲームでも、ヒントは手を示す前に解説する</translation>
    </message>
    <message>
        <source>Try again what you missed (%1 due)</source>
        <translation>間違えた問題に再挑戦 (%1 問)</translation>
    </message>
    <message numerus="yes">
        <source>Missed puzzles that wait: %1. The next comes back after %n game(s).</source>
        <translation>
            <numerusform>出題待ちの問題は %1 問です。次の問題は %n ゲーム後に出題されます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::LessonPage</name>
    <message>
        <source>It can be solved</source>
        <translation>解ける</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>解けない</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>よくできました！</translation>
    </message>
    <message>
        <source>Won with help. Try another by yourself.</source>
        <translation>ヒントを使ってクリアしました。別の問題に自力で挑戦しましょう。</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n swap(s), which is even, so it can be solved.</source>
        <translation>
            <numerusform>入れ替えは%n回で、偶数なので解けます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n swap(s), which is odd, so it is impossible.</source>
        <translation>
            <numerusform>入れ替えは%n回で、奇数なので解けません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正解です。</translation>
    </message>
    <message>
        <source>Not so.</source>
        <translation>違います。</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 / %3</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>別の問題</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初から</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::MadeView</name>
    <message>
        <source>The picture, as it was put together</source>
        <translation>組み立てた絵</translation>
    </message>
    <message>
        <source>Space picks a tile up and puts it down, and the arrows move it. Shift+Space picks up the tiles that are joined to it too. Delete unpins it.</source>
        <translation>Space でタイルを持ち上げたり置いたりし、矢印キーで動かします。Shift+Space では、つながったタイルも一緒に持ち上げます。Delete で固定を外します。</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>the missing piece</source>
        <translation>欠けたピース</translation>
    </message>
    <message>
        <source>the tile from row %1, column %2</source>
        <translation>%1行%2列にあるタイル</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>持ち上げ中</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>固定済み</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>不確か</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::MainWindow</name>
    <message>
        <source>The sound is on.</source>
        <translation>効果音をオンにしました。</translation>
    </message>
    <message>
        <source>The sound is off.</source>
        <translation>効果音をオフにしました。</translation>
    </message>
    <message>
        <source>The puzzle is copied as text.</source>
        <translation>パズルをテキストでコピーしました。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Menus</name>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>数字%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>Show differences from the target</source>
        <translation>目標との違いを表示</translation>
    </message>
    <message>
        <source>About Clockslide</source>
        <translation>Clockslide について</translation>
    </message>
    <message>
        <source>Clockslide %1, on Qt %2. Plays and solves the Hands of Time, the clock of Final Fantasy XIII-2, and sliding puzzles.</source>
        <translation>Clockslide %1（Qt %2）。ファイナルファンタジーXIII-2 のパズル「時計盤」とスライドパズルを、遊んだり解いたりできます。</translation>
    </message>
    <message>
        <source>Hint and solution</source>
        <translation>ヒントと解き方</translation>
    </message>
    <message>
        <source>Go back to a recent game</source>
        <translation>最近のゲームに戻る</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::MethodReview</name>
    <message>
        <source>Try it again</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>手本を見る</translation>
    </message>
    <message>
        <source>Placing %1: %2 over par</source>
        <translation>%1 の配置: 基準 +%2</translation>
    </message>
    <message>
        <source>Nothing to mend</source>
        <translation>直すところはありません</translation>
    </message>
    <message>
        <source>No habit cost you moves against the method that Learn teaches. Moves from hints are not judged.</source>
        <translation>「学習」の解き方と比べて、手数を増やす癖はありませんでした。ヒントによる手は評価しません。</translation>
    </message>
    <message numerus="yes">
        <source>Your way: %n move(s)</source>
        <translation>
            <numerusform>あなたの手順: %n 手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par, by the method: %n move(s)</source>
        <translation>
            <numerusform>基本の解き方の基準: %n 手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your part of it: %n move(s) wasted</source>
        <translation>
            <numerusform>あなたが動かした部分: %n 手のむだ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>手順</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Navigator</name>
    <message>
        <source>First use the puzzle from this picture, or cancel.</source>
        <translation>先にこの画像のパズルを使うか、キャンセルしてください。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::NewBoardSheet</name>
    <message>
        <source>Photo</source>
        <translation>写真</translation>
    </message>
    <message>
        <source>Use any picture</source>
        <translation>好きな画像で遊ぶ</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>画像を選ぶ…</translation>
    </message>
    <message>
        <source>A start and a target, six moves apart</source>
        <translation>6手で目標に届く盤面</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>詳細設定</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>面数</translation>
    </message>
    <message>
        <source>Fully shuffled</source>
        <translation>完全にシャッフル</translation>
    </message>
    <message numerus="yes">
        <source>Shuffled by %n move(s)</source>
        <translation>
            <numerusform>%n手シャッフル</numerusform>
        </translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>As now</source>
        <translation>今のまま</translation>
    </message>
    <message>
        <source>Keep the photo</source>
        <translation>写真を引き継ぐ</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>自由なサイズ</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::NewClockSheet</name>
    <message>
        <source>You start with a minute. The clocks grow harder, and each one gives you more time. A mistake only costs time.</source>
        <translation>持ち時間は1分です。時計はだんだん難しくなり、1問ごとに時間が増えます。間違えても、失うのは時間だけです。</translation>
    </message>
    <message>
        <source>Twelve numbers, and no record at stake</source>
        <translation>数字は12個。記録には入りません</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字の数</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>その他…</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>制限時間</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::NewGameSheet</name>
    <message>
        <source>New game</source>
        <translation>新規ゲーム</translation>
    </message>
    <message>
        <source>Earlier days…</source>
        <translation>過去の問題…</translation>
    </message>
    <message>
        <source>Everyone gets the same puzzle today. Win on the day itself to keep up your streak.</source>
        <translation>今日は全員に同じ問題が出ます。その日のうちにクリアすると連続記録が続きます。</translation>
    </message>
    <message>
        <source>Today&apos;s board</source>
        <translation>今日の盤面</translation>
    </message>
    <message>
        <source>Today&apos;s clock</source>
        <translation>今日の時計</translation>
    </message>
    <message>
        <source>A new one every day</source>
        <translation>毎日新しい問題</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例題</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a game</comment>
        <translation>開始</translation>
    </message>
    <message numerus="yes">
        <source>Your daily streak: %n day(s)</source>
        <translation>
            <numerusform>%n日連続クリア中</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::NumberTray</name>
    <message>
        <source>The tiles that are missing</source>
        <translation>足りないタイル</translation>
    </message>
    <message>
        <source>Click a tile to put it into the marked cell</source>
        <translation>タイルをクリックすると、枠の付いたマスに入ります</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空きマス</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>タイル%1</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::OrderCheck</name>
    <message>
        <source>Your answer</source>
        <translation>あなたの解答</translation>
    </message>
    <message>
        <source>Type the places in the order that you pick them. The top is 0, and the count goes clockwise.</source>
        <translation>選ぶ順に位置を入力してください。真上を 0 として、時計回りに数えます。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>確認</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Overlay</name>
    <message>
        <source>Clockslide&apos;s marks</source>
        <translation>Clockslide のマーク</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Page</name>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>A game with help sets no record</source>
        <translation>ヒントや解き方を見たゲームは記録になりません</translation>
    </message>
    <message>
        <source>Shrink to a small window beside your other game. To keep it on top, use the menu of its title bar</source>
        <translation>別のゲームの横に置ける小さなウィンドウにします。常に手前に表示するには、タイトルバーのメニューを使ってください</translation>
    </message>
    <message>
        <source>Shrink to a small window that stays on top of your other game</source>
        <translation>別のゲームの手前に表示される小さなウィンドウにします</translation>
    </message>
    <message>
        <source>Back to playing</source>
        <translation>プレイに戻る</translation>
    </message>
    <message>
        <source>The puzzle that you had open is paused, and waits for you.</source>
        <translation>開いていたパズルは一時停止中です。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::PhotoSheet</name>
    <message>
        <source>Or paste or drop one. Drag the corners to crop it.</source>
        <translation>貼り付けやドロップもできます。四隅をドラッグして切り抜きます。</translation>
    </message>
    <message>
        <source>Photo puzzle</source>
        <translation>写真パズル</translation>
    </message>
    <message>
        <source>Square tiles</source>
        <translation>タイルを正方形にする</translation>
    </message>
    <message>
        <source>Numbers on the tiles</source>
        <translation>タイルに番号を表示</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Use my own picture…</source>
        <translation>自分の画像を使う…</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::PictureDial</name>
    <message>
        <source>Your picture, with the route</source>
        <translation>あなたの画像とルート</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::PlayPage</name>
    <message>
        <source>Time is up</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>Clock %1 of the run</source>
        <translation>%1問目の時計</translation>
    </message>
    <message numerus="yes">
        <source>You cleared %n clock(s).</source>
        <translation>
            <numerusform>時計を%n問クリアしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>すべての解</translation>
    </message>
    <message>
        <source>The Hands of Time</source>
        <translation>時計盤</translation>
    </message>
    <message>
        <source>%1 of %2 cleared</source>
        <translation>%2個中%1個を消去</translation>
    </message>
    <message>
        <source>No move is left</source>
        <translation>行き詰まりました</translation>
    </message>
    <message>
        <source>Go back to before the mistake</source>
        <translation>間違える前に戻る</translation>
    </message>
    <message>
        <source>Start this one again</source>
        <translation>この問題を最初から</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Both hands point to cleared numbers.</source>
        <translation>両方の針が、消えた数字を指しています。</translation>
    </message>
    <message>
        <source>This clock can still set a record, so finish it first.</source>
        <translation>この時計はまだ記録の対象です。先に最後まで解いてください。</translation>
    </message>
    <message>
        <source>Click any number, and the two hands swing that many places from it, one each way; go on with a number under a hand until all are cleared.</source>
        <translation>好きな数字をクリックすると、2本の針がそこから左右へその数だけ進むので、針が指す数字を選び続けて、すべて消します。</translation>
    </message>
    <message>
        <source>Pick a number that a hand points to.</source>
        <translation>針が指している数字を選んでください。</translation>
    </message>
    <message>
        <source>Drag from a number to where it leads, to note that. Press Pencil again to play on.</source>
        <translation>数字から行き先へドラッグするとメモできます。プレイに戻るには、もう一度「鉛筆」を押します。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::PlaybackBar</name>
    <message>
        <source>Step</source>
        <translation>再生位置</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Practice</name>
    <message>
        <source>The list of puzzles to practise was damaged, and begins afresh. The old file is kept as %1.</source>
        <translation>練習問題の一覧が壊れていたため、新しく作り直します。古いファイルは %1 として残してあります。</translation>
    </message>
    <message>
        <source>A puzzle that you missed is ready for another try, under Learn.</source>
        <translation>間違えた問題に「学習」で再挑戦できます。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ProgressPanel</name>
    <message>
        <source>Average of %1</source>
        <translation>%1回平均</translation>
    </message>
    <message>
        <source>Win a new puzzle unaided, and your progress is plotted here.</source>
        <translation>新しいパズルを自力でクリアすると、ここに推移が表示されます。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%nゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves a second</source>
        <translation>1秒あたりの手数</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Finished: %1. Unfinished: %2.</source>
        <translation>完了：%1。未完了：%2。</translation>
    </message>
    <message>
        <source>Fewest moves: %1.</source>
        <translation>最少手数：%1。</translation>
    </message>
    <message>
        <source>Moves a second over all: %1.</source>
        <translation>通算の1秒あたりの手数：%1。</translation>
    </message>
    <message>
        <source>Results over time</source>
        <translation>成績の推移</translation>
    </message>
    <message>
        <source>Single game</source>
        <translation>1ゲーム</translation>
    </message>
    <message>
        <source>Games with help, second tries and your own puzzles are shown in brackets, and do not count here.</source>
        <translation>ヒントありのゲーム、2回目以降の挑戦、自分で入力したパズルはかっこ付きで表示され、ここには含まれません。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::PuzzleEditor</name>
    <message>
        <source>Twice: %1.</source>
        <translation>重複: %1。</translation>
    </message>
    <message>
        <source>Too large: %1.</source>
        <translation>大きすぎ: %1。</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>不足: %1。</translation>
    </message>
    <message>
        <source>Swap start and target</source>
        <translation>初期配置と目標を交換</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <translation>このゲームにない番号：%1。</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the board that a puzzle begins with</comment>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>Show differences from the target</source>
        <translation>目標との違いを表示</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>これで遊ぶ</translation>
    </message>
    <message>
        <source>Fill in…</source>
        <translation>並びを選ぶ…</translation>
    </message>
    <message>
        <source>First say whether this is your puzzle.</source>
        <translation>先に、このパズルで合っているか確認してください。</translation>
    </message>
    <message>
        <source>First finish the start and the target, or cancel.</source>
        <translation>先に初期配置と目標を仕上げるか、キャンセルしてください。</translation>
    </message>
    <message>
        <source>Drag the tiles below into place, or type them. Or bring in text or a picture:</source>
        <translation>下のタイルをドラッグするか入力します。テキストや画像も読み込めます：</translation>
    </message>
    <message>
        <source>Keep the photo</source>
        <translation>写真を引き継ぐ</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::RecentPlot</name>
    <message>
        <source>Your last games</source>
        <translation>最近のゲーム</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>今回</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::RecordLabel</name>
    <message>
        <source>unfinished</source>
        <translation>未完了</translation>
    </message>
    <message numerus="yes">
        <source>%n clock(s)</source>
        <translation>
            <numerusform>%n問</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 clocks</source>
        <translation>%1問</translation>
    </message>
    <message>
        <source>This game is not in the history yet.</source>
        <translation>このゲームはまだ戦績に保存されていません。</translation>
    </message>
    <message>
        <source>Average of your last %1: %2.</source>
        <translation>直近%1回の平均：%2。</translation>
    </message>
    <message>
        <source>That is your first win of this kind. Now try to beat it.</source>
        <translation>この種類では初クリアです。次は記録更新を目指しましょう。</translation>
    </message>
    <message numerus="yes">
        <source>Better than your last %n game(s).</source>
        <translation>
            <numerusform>直近%n回より良い成績です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Better than %1 of your last %2 games.</source>
        <translation>直近%2回のうち、%1回を上回りました。</translation>
    </message>
    <message>
        <source>Your best was %1.</source>
        <translation>これまでのベストは%1でした。</translation>
    </message>
    <message>
        <source>Your best is %1.</source>
        <translation>自己ベストは%1です。</translation>
    </message>
    <message>
        <source>You had help, so this game sets no record.</source>
        <translation>ヒントや解き方を見たため、記録にはなりません。</translation>
    </message>
    <message>
        <source>The next puzzle counts for your records.</source>
        <translation>次のパズルは記録の対象です。</translation>
    </message>
    <message>
        <source>This was practice. Only a first try sets a record.</source>
        <translation>今回は練習です。記録になるのは初回の挑戦だけです。</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>自己ベスト：%1</translation>
    </message>
    <message>
        <source>Fewest moves: %1.</source>
        <translation>最少手数：%1。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Referee</name>
    <message>
        <source>A game is not in the history yet, and will be tried again. %1</source>
        <translation>戦績に保存できていないゲームがあります。後でもう一度試します。%1</translation>
    </message>
    <message>
        <source>The game is in the history now.</source>
        <translation>ゲームを戦績に保存しました。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::RegionPicker</name>
    <message>
        <source>Drag over the puzzle. Enter takes the whole screen, and Esc cancels.</source>
        <translation>パズルをドラッグで囲んでください。Enter で画面全体を選択、Esc でキャンセルします。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::RemarksPanel</name>
    <message>
        <source>Yes, this is my puzzle</source>
        <translation>はい、このパズルです</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ReviewGraph</name>
    <message>
        <source>Moves still needed</source>
        <translation>残りの必要手数</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>%1手目</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ReviewPage</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message numerus="yes">
        <source>You made %n move(s).</source>
        <translation>
            <numerusform>%n手かかりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for better ways…</source>
        <translation>より良い手順を探索中…</translation>
    </message>
    <message>
        <source>Which board</source>
        <translation>何面目か</translation>
    </message>
    <message numerus="yes">
        <source>You made %n move(s) on this board.</source>
        <translation>
            <numerusform>この盤面には%n手かかりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest way has %1.</source>
        <translation>最短は%1手です。</translation>
    </message>
    <message>
        <source>The best we found has %1.</source>
        <translation>見つかった最良の手順は%1手です。</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>%1面目</translation>
    </message>
    <message>
        <source>By the method</source>
        <translation>基本の解き方と比較</translation>
    </message>
    <message>
        <source>By the solver</source>
        <translation>ソルバーと比較</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::RoutePage</name>
    <message>
        <source>Previous solution</source>
        <translation>前の解</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>次の解</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>これで遊ぶ</translation>
    </message>
    <message>
        <source>No earlier clocks yet</source>
        <translation>前の時計はまだありません</translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>数字%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>解は%1通り</translation>
    </message>
    <message>
        <source>solution %1 of %2</source>
        <translation>解 %1 / %2</translation>
    </message>
    <message>
        <source>Type the numbers, clockwise from the top. Enter goes to the next step.</source>
        <translation>真上から時計回りに数字を入力してください。Enter で次の手へ進みます。</translation>
    </message>
    <message>
        <source>Full window</source>
        <translation>元の画面</translation>
    </message>
    <message>
        <source>Enter: next step
Minus: step back
Full stop: clear for the next clock
/ and *: pick a digit to correct
Plus: another solution</source>
        <translation>Enter：1手進む
マイナス：1手戻る
ピリオド：消去して次の時計へ
/ と *：修正する数字を選ぶ
プラス：別の解</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The Hands of Time</source>
        <translation>時計盤</translation>
    </message>
    <message>
        <source>First say whether this is your puzzle.</source>
        <translation>先に、このパズルで合っているか確認してください。</translation>
    </message>
    <message>
        <source>Compare the dial with your game, then press Enter.</source>
        <translation>文字盤をゲームと見比べてから、Enter を押してください。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>1字消す</translation>
    </message>
    <message>
        <source>Enter its numbers, clockwise from the top:</source>
        <translation>真上から時計回りに数字を入力：</translation>
    </message>
    <message>
        <source>Recent…</source>
        <translation>前の時計…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::RoutePanel</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Perhaps one number was mistyped:</source>
        <translation>数字を1つ打ち間違えたのかもしれません:</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>%1 / %2手目</translation>
    </message>
    <message>
        <source>Step %1 of %2, at %3</source>
        <translation>%1 / %2手目（%3）</translation>
    </message>
    <message>
        <source>No way to win from here</source>
        <translation>ここからはクリアできません</translation>
    </message>
    <message numerus="yes">
        <source>Go back %n step(s)</source>
        <translation>
            <numerusform>%n手戻る</numerusform>
        </translation>
    </message>
    <message>
        <source>To the last position that could be won</source>
        <translation>まだクリアできた最後の局面に戻ります</translation>
    </message>
    <message>
        <source>This clock has no solution</source>
        <translation>この時計に解はありません</translation>
    </message>
    <message>
        <source>Move %1 was the mistake</source>
        <translation>%1手目が間違いでした</translation>
    </message>
    <message>
        <source>Skip to the move</source>
        <translation>すぐに手を見る</translation>
    </message>
    <message>
        <source>All cleared</source>
        <translation>すべて消えました</translation>
    </message>
    <message>
        <source>This hint is a long one, so you may want to skip to the move.</source>
        <translation>このヒントは長いので、すぐに手を見てもかまいません。</translation>
    </message>
    <message>
        <source>Pencil marks that are wrong or unsure are hidden during this hint.</source>
        <translation>誤っている印や確かでない印は、このヒントの間は隠れます。</translation>
    </message>
    <message>
        <source>Known so far: the start is one of those marked “start?”.</source>
        <translation>ここまでで、始点は「始点？」のどれかです。</translation>
    </message>
    <message>
        <source>Check the arrows in order, from 1. Red rings mark the dead end.</source>
        <translation>矢印を1から順に確かめます。赤い丸が行き止まりです。</translation>
    </message>
    <message>
        <source>“in”: the only way left into a number.</source>
        <translation>「入」：その数字に残る唯一の入口。</translation>
    </message>
    <message>
        <source>“out”: the only way left out of a number that cannot be the end.</source>
        <translation>「出」：終点にできない数字に残る唯一の出口。</translation>
    </message>
    <message>
        <source>×: ruled out, or it clashes with another move or with the start.</source>
        <translation>×：除外済みか、別の手や始点とぶつかる手。</translation>
    </message>
    <message>
        <source>“loop”: it would close a loop too early.</source>
        <translation>「ループ」：途中でループになる手。</translation>
    </message>
    <message>
        <source>Step %1 of %2. Press Hint for more.</source>
        <translation>解説 %1 / %2。「ヒント」で続きを示します。</translation>
    </message>
    <message>
        <source>Press Hint to play it.</source>
        <translation>「ヒント」を押すと、この手を進めます。</translation>
    </message>
    <message>
        <source>Suppose that none of them is the start. Then each needs a way in.</source>
        <translation>どれも始点でないと仮定します。すると、それぞれに入口が必要です。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Scan</name>
    <message numerus="yes">
        <source>No number is seen in %n place(s), marked with “?”.</source>
        <translation>
            <numerusform>「?」の付いた %n か所に数字が見えません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n number(s) may be misread, marked with “?”.</source>
        <translation>
            <numerusform>「?」の付いた%n個の数字は、読み違いかもしれません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) may be in the wrong place, marked with “?”.</source>
        <translation>
            <numerusform>「?」の付いた%n枚のタイルは、位置が違うかもしれません。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ScanSheet</name>
    <message>
        <source>Whole picture</source>
        <translation>画像全体</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Show the solution in a small window, to follow in the other game</source>
        <translation>ほかのゲームで手順を追えるように、解を小ウィンドウに表示します</translation>
    </message>
    <message>
        <source>A name for this picture</source>
        <translation>この画像の名前</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>Swap start and target</source>
        <translation>初期配置と目標を交換</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>目標なし</translation>
    </message>
    <message>
        <source>The second board is not the target</source>
        <translation>2つ目の盤面は目標ではない</translation>
    </message>
    <message>
        <source>This is the blank</source>
        <translation>これが空きマス</translation>
    </message>
    <message>
        <source>The piece of the chosen cell is the missing one</source>
        <translation>選んだマスのピースを、抜けているピースにします</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>The kind of puzzle</source>
        <translation>パズルの種類</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>時計</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字の数</translation>
    </message>
    <message>
        <source>The top is one place anticlockwise</source>
        <translation>真上を反時計回りに1つずらす</translation>
    </message>
    <message>
        <source>The top is one place clockwise</source>
        <translation>真上を時計回りに1つずらす</translation>
    </message>
    <message>
        <source>Tiles…</source>
        <translation>絵柄…</translation>
    </message>
    <message>
        <source>Picture tiles…</source>
        <translation>絵柄タイル…</translation>
    </message>
    <message>
        <source>Open a picture of the solved puzzle…</source>
        <translation>パズルの完成図を開く…</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>%1の登録を解除</translation>
    </message>
    <message>
        <source>Bring back %1</source>
        <translation>%1を復元</translation>
    </message>
    <message>
        <source>Now paste or open a picture of the shuffled board.</source>
        <translation>続けて、シャッフルされた盤面の画像を貼り付けるか開いてください。</translation>
    </message>
    <message>
        <source>Click the cell that is the blank, or go to it and press 0.</source>
        <translation>空きマスをクリックするか、そのマスへ移動して 0 を押してください。</translation>
    </message>
    <message>
        <source>Click each “?” and type its number, or paste a picture that shows them all.</source>
        <translation>それぞれの「?」をクリックして数字を入力するか、すべて写っている画像を貼り付けてください。</translation>
    </message>
    <message>
        <source>There is no tile %1, so the blank ends in its place.</source>
        <translation>タイル %1 がないので、空きマスは最後にその位置に来ます。</translation>
    </message>
    <message>
        <source>The tiles are those of %1.</source>
        <translation>%1のタイルです。</translation>
    </message>
    <message>
        <source>%1 is forgotten.</source>
        <translation>%1の登録を解除しました。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み取り中…</translation>
    </message>
    <message>
        <source>This one is already solved</source>
        <translation>これはすでに完成しています</translation>
    </message>
    <message>
        <source>Is this your puzzle?</source>
        <translation>このパズルで合っていますか？</translation>
    </message>
    <message>
        <source>No puzzle was found</source>
        <translation>パズルが見つかりません</translation>
    </message>
    <message>
        <source>Give this picture a name, to have it recognised next time</source>
        <translation>この画像に名前を付けると、次から自動で認識されます</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>これで遊ぶ</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Use this as the target</source>
        <translation>これを目標にする</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Change the target</source>
        <translation>目標を変更</translation>
    </message>
    <message>
        <source>Sliding puzzle</source>
        <translation>スライドパズル</translation>
    </message>
    <message>
        <source>Move the top:</source>
        <translation>真上をずらす：</translation>
    </message>
    <message>
        <source>If a number is wrong, click it and type the right one. If the frame is off, drag its corners.</source>
        <translation>数字が違うときは、クリックして入力し直してください。枠がずれているときは、角をドラッグします。</translation>
    </message>
    <message>
        <source>Take back the last change to the picture</source>
        <translation>絵への最後の変更を取り消す</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Read the tiles as numbers</source>
        <translation>タイルを数字として読み取る</translation>
    </message>
    <message>
        <source>Put the picture together from its tiles</source>
        <translation>タイルから絵を組み立てる</translation>
    </message>
    <message>
        <source>Is this the picture?</source>
        <translation>この絵で合っていますか？</translation>
    </message>
    <message>
        <source>The reading was stopped</source>
        <translation>読み取りを停止しました</translation>
    </message>
    <message>
        <source>Drag a wrong tile to its place.</source>
        <translation>違うタイルは正しい位置へドラッグしてください。</translation>
    </message>
    <message>
        <source>If a tile is wrong, drag it to its place in the picture, and the rest is worked out again. Hold Shift to take the tiles that are joined to it too. If the frame is off, drag its corners.</source>
        <translation>違うタイルがあれば、絵の中で正しい位置へドラッグしてください。残りは組み直されます。Shift を押しながらだと、つながったタイルも一緒に動きます。枠がずれているときは、四隅をドラッグしてください。</translation>
    </message>
    <message>
        <source>Drag a frame round the puzzle, or give its size. If you have a picture of it solved, paste or open that.</source>
        <translation>パズルをドラッグで囲むか、サイズを指定してください。完成図があれば、貼り付けるか開いてください。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ScanView</name>
    <message>
        <source>The picture, as it was read</source>
        <translation>画像と読み取り結果</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空きマス</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>タイル%1</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>不確か</translation>
    </message>
    <message>
        <source>%1 · top</source>
        <translation>%1 · 真上</translation>
    </message>
    <message>
        <source>No number seen</source>
        <translation>数字が見えません</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the board that a puzzle begins with</comment>
        <translation>初期配置</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ScreenCapture</name>
    <message>
        <source>This desktop does not let Clockslide see the screen. Take a screenshot, and paste it here.</source>
        <translation>このデスクトップでは、Clockslide から画面を見られません。スクリーンショットを撮って、ここに貼り付けてください。</translation>
    </message>
    <message>
        <source>Clockslide may not see other windows yet. Allow it under System Settings &gt; Privacy &amp; Security &gt; Screen Recording, and start it again. Or paste a screenshot here.</source>
        <translation>Clockslide には、ほかのウィンドウを見る許可がまだありません。「システム設定 &gt; プライバシーとセキュリティ &gt; 画面収録」で許可して、起動し直してください。スクリーンショットをここに貼り付けることもできます。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Session</name>
    <message>
        <source>Both hands pointed to cleared numbers, so this clock starts again.</source>
        <translation>両方の針が消えた数字を指したため、この時計は最初からやり直しです。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>すべて同じ色</translation>
    </message>
    <message>
        <source>By row</source>
        <translation>行ごと</translation>
    </message>
    <message>
        <source>By row and column</source>
        <translation>行と列ごと</translation>
    </message>
    <message>
        <source>My picture</source>
        <translation>自分の画像</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>表示と音</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Tile colours</source>
        <translation>タイルの色</translation>
    </message>
    <message>
        <source>Numbers on picture tiles</source>
        <translation>絵柄タイルに番号を表示</translation>
    </message>
    <message>
        <source>Show the timer</source>
        <translation>タイマーを表示</translation>
    </message>
    <message>
        <source>Show split times and moves a second</source>
        <translation>ラップタイムと1秒あたりの手数を表示</translation>
    </message>
    <message>
        <source>Animate moves and wins</source>
        <translation>動きとクリアをアニメーションで表示</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>マウスとキー</translation>
    </message>
    <message>
        <source>The arrow keys move</source>
        <translation>矢印キーで動かすもの</translation>
    </message>
    <message>
        <source>The blank</source>
        <translation>空きマス</translation>
    </message>
    <message>
        <source>A tile</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Slide tiles by pointing, with no click</source>
        <translation>ポインターを重ねるだけでタイルを動かす</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <translation>キーの変更…</translation>
    </message>
    <message>
        <source>Delete the tables (%1)</source>
        <translation>テーブルを削除（%1）</translation>
    </message>
    <message>
        <source>Hints and solutions</source>
        <translation>ヒントと解き方</translation>
    </message>
    <message>
        <source>Hints explain before they show the move</source>
        <translation>ヒントは手を示す前に解説する</translation>
    </message>
    <message>
        <source>Solve boards with</source>
        <translation>盤面の解き方</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少手数</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>最少クリック</translation>
    </message>
    <message>
        <source>Keep tables on disk, to find the shortest faster</source>
        <translation>最短の探索を速くするテーブルをディスクに保存</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Sheet</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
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
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%nクリック</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 moves/s</source>
        <translation>%1手/秒</translation>
    </message>
    <message>
        <source>%1 out of place</source>
        <translation>位置違い%1枚</translation>
    </message>
    <message numerus="yes">
        <source>The shortest way: %n move(s)</source>
        <translation>
            <numerusform>最短手順：%n手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best we found: %n move(s)</source>
        <translation>
            <numerusform>見つかった最良の手順：%n手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n move(s).</source>
        <translation>
            <numerusform>%n手かかりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Review my moves</source>
        <translation>手順を振り返る</translation>
    </message>
    <message>
        <source>That is the fewest possible.</source>
        <translation>これが最短です。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::SlidingSession</name>
    <message>
        <source>A check would show the tiles. Finish the blindfold game first, or give it up.</source>
        <translation>答え合わせをするとタイルが見えてしまいます。先に目隠しのゲームを終えるか、あきらめてください。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::SolutionButtons</name>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>リプレイを閉じる</translation>
    </message>
    <message>
        <source>Go on by myself</source>
        <translation>自分で続ける</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::SolutionPanel</name>
    <message>
        <source>The moves are copied.</source>
        <translation>手順をコピーしました。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the fewest</source>
        <translation>最少を探す</translation>
    </message>
    <message numerus="yes">
        <source>Play a better one: %n click(s)</source>
        <translation>
            <numerusform>より良い解を再生: %nクリック</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play a shorter one: %n move(s)</source>
        <translation>
            <numerusform>より短い解を再生: %n手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%nクリック</numerusform>
        </translation>
    </message>
    <message>
        <source>Show it from the start</source>
        <translation>最初から見る</translation>
    </message>
    <message>
        <source>What to have few of. One click can slide a whole row or column</source>
        <translation>何を少なくするかを選びます。1クリックで、同じ行や列のタイルをまとめて動かせます</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少手数</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>最少クリック</translation>
    </message>
    <message>
        <source>The letters say where the blank goes: up, down, left or right</source>
        <translation>文字は空きマスの動く向きです（U＝上、D＝下、L＝左、R＝右）</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>コピー…</translation>
    </message>
    <message>
        <source>Letters for where the blank goes: URRD</source>
        <translation>空きマスの動く向き：URRD</translation>
    </message>
    <message>
        <source>Letters for where the tiles go: DLLU</source>
        <translation>タイルの動く向き：DLLU</translation>
    </message>
    <message>
        <source>The same, with counts: DL2U</source>
        <translation>タイルの動く向きと回数：DL2U</translation>
    </message>
    <message>
        <source>The numbers of the tiles to slide</source>
        <translation>動かすタイルの番号</translation>
    </message>
    <message>
        <source>Every board on the way</source>
        <translation>途中のすべての盤面</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>初期配置から</translation>
    </message>
    <message>
        <source>From the board after move %1</source>
        <translation>%1手目の後の盤面から</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>解を探索中…</translation>
    </message>
    <message>
        <source>Your own moves</source>
        <translation>あなたの手順</translation>
    </message>
    <message>
        <source>The fewest possible</source>
        <translation>これが最少です</translation>
    </message>
    <message>
        <source>The shortest possible</source>
        <translation>これが最短です</translation>
    </message>
    <message>
        <source>Looking for a better one…</source>
        <translation>より良い解を探索中…</translation>
    </message>
    <message numerus="yes">
        <source>The best we found. No way takes fewer than %n click(s).</source>
        <translation>
            <numerusform>見つかった中で最良です。%nクリックより少ない解き方はありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best we found. No way takes fewer than %n move(s).</source>
        <translation>
            <numerusform>見つかった中で最良です。%n手より短い解き方はありません。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::SolverReview</name>
    <message>
        <source>Play on from there</source>
        <translation>そこからプレイ</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1手目</translation>
    </message>
    <message>
        <source>Moves %1 to %2</source>
        <translation>%1～%2手目</translation>
    </message>
    <message>
        <source>%1. %2: %3 wasted</source>
        <translation>%1. %2：%3手のむだ</translation>
    </message>
    <message>
        <source>No better way was found for any move of your own.</source>
        <translation>あなた自身の手に、より良い手順は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Your way: %1 to go</source>
        <translation>あなたの手順: あと%1手</translation>
    </message>
    <message>
        <source>A shortest way: %1 to go</source>
        <translation>最短手順: あと%1手</translation>
    </message>
    <message>
        <source>A better way: %1 to go</source>
        <translation>より良い手順: あと%1手</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::SplitsPanel</name>
    <message>
        <source>Give up and look</source>
        <translation>あきらめて見る</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>%1面目</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>残り</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>Each board follows the last at once, on one timer.</source>
        <translation>1面解くとすぐ次の面が始まり、タイマーは通しで進みます。</translation>
    </message>
    <message>
        <source>Rows</source>
        <comment>what split times are taken for</comment>
        <translation>行</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>行と列</translation>
    </message>
    <message>
        <source>Row and column %1</source>
        <translation>%1行目と%1列目</translation>
    </message>
    <message>
        <source>Memorise the board. From your first move on, the tiles are hidden until it is solved.</source>
        <translation>盤面を覚えてください。最初の1手から完成まで、タイルは伏せられます。</translation>
    </message>
    <message>
        <source>Click a tile beside the blank to slide it, until the picture is whole. To see it, click the target or hold %1.</source>
        <translation>空きマスの隣のタイルをクリックして動かし、絵を完成させます。完成図は、目標をクリックするか %1 を押し続けると見られます。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::StageBars</name>
    <message>
        <source>The stages of the game</source>
        <translation>ゲームの各段階</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::StepButtons</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Step by itself, while you play along in your game</source>
        <translation>ゲームを操作している間、自動で進みます</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>The time for each step</source>
        <translation>1手ごとの時間</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::TargetView</name>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Click to enlarge</source>
        <translation>クリックで拡大</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::TopBar</name>
    <message>
        <source>Clock</source>
        <translation>時計</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新規ゲーム</translation>
    </message>
    <message>
        <source>The Hands of Time, from Final Fantasy XIII-2</source>
        <translation>ファイナルファンタジーXIII-2 のパズル「時計盤」</translation>
    </message>
    <message>
        <source>Sliding puzzles</source>
        <translation>スライドパズル</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::TrendPanel</name>
    <message>
        <source>How your stages have gone</source>
        <translation>段階ごとの上達</translation>
    </message>
    <message>
        <source>Moves over par, board by board. Lower is better.</source>
        <translation>盤面ごとの、基準を超えた手数です。少ないほど良好です。</translation>
    </message>
    <message>
        <source>%1, was %2</source>
        <translation>%1 (以前は %2)</translation>
    </message>
    <message>
        <source>The last five boards, and those before them</source>
        <translation>直近の 5 盤面と、それ以前</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::TwoWays</name>
    <message>
        <source>Step through the moves</source>
        <translation>1 手ずつ見る</translation>
    </message>
    <message>
        <source>Your way</source>
        <translation>あなたの手順</translation>
    </message>
    <message>
        <source>The better way</source>
        <translation>より良い手順</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::TypedClock</name>
    <message>
        <source>No other solution was found in a short search. There may still be one.</source>
        <translation>短時間の探索では、ほかの解は見つかりませんでした。まだあるかもしれません。</translation>
    </message>
    <message>
        <source>No other solution begins with the steps taken. Go back to the first step to see them all.</source>
        <translation>ここまでの手順で始まる解は、ほかにありません。すべての解を見るには、最初の手に戻ってください。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::VerdictPanel</name>
    <message>
        <source>My game has these tiles</source>
        <translation>ゲームのタイルはこのとおり</translation>
    </message>
    <message>
        <source>Put the target&apos;s blank first</source>
        <translation>目標の空きマスを先頭にする</translation>
    </message>
    <message>
        <source>Make the target a spiral</source>
        <translation>目標を渦巻きにする</translation>
    </message>
    <message>
        <source>The start is the target already.</source>
        <translation>初期配置がすでに目標と同じです。</translation>
    </message>
    <message numerus="yes">
        <source>This can be solved. It takes at least %n move(s).</source>
        <translation>
            <numerusform>このパズルは解けます。少なくとも%n手かかります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The start and the target must have the same tiles.</source>
        <translation>初期配置と目標には、同じタイルが必要です。</translation>
    </message>
    <message>
        <source>Correct the typing error. Or, if your game skips a number or starts at 0, give the target the same tiles.</source>
        <translation>打ち間違いを直してください。番号が飛んでいたり 0 から始まったりするゲームなら、目標も同じタイルにしてください。</translation>
    </message>
    <message>
        <source>Each tile must be there once.</source>
        <translation>各タイルが1枚ずつ必要です。</translation>
    </message>
    <message>
        <source>Drag one tile onto another to swap them, or press Clear and click the tiles in, row by row. If you type, put a space after each number; 0 is the blank.</source>
        <translation>タイルをドラッグして重ねると入れ替わります。「消去」を押して、1行ずつタイルをクリックして入れることもできます。キーで入力するときは数字をスペースで区切ります。0 は空きマスです。</translation>
    </message>
    <message>
        <source>No solution (None): the target cannot be reached from this start.</source>
        <translation>解なし（None）：この初期配置から目標には届きません。</translation>
    </message>
    <message>
        <source>If a game dealt it, shuffle again there.</source>
        <translation>ゲームが出した盤面なら、ゲーム側でシャッフルし直してください。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::WatchBar</name>
    <message>
        <source>Solve that one</source>
        <translation>そちらを解く</translation>
    </message>
    <message>
        <source>This desktop lets no program draw over another. Follow the marks in this window.</source>
        <translation>このデスクトップでは、ほかのプログラムの上に描画できません。このウィンドウのマークに従ってください。</translation>
    </message>
    <message>
        <source>Bring the puzzle into view, and keep this window off it.</source>
        <translation>パズルを画面に表示し、このウィンドウが重ならないようにしてください。</translation>
    </message>
    <message>
        <source>Looking for the puzzle on your screen…</source>
        <translation>画面上のパズルを探しています…</translation>
    </message>
    <message>
        <source>Watching inside the dashed frame.</source>
        <translation>破線の枠内を追跡しています。</translation>
    </message>
    <message>
        <source>Paused: another puzzle is on the screen. Solve that one, or bring yours back.</source>
        <translation>一時停止中：別のパズルが画面に出ています。そちらを解くか、元のパズルを表示してください。</translation>
    </message>
    <message>
        <source>Waiting for the next puzzle in the same place.</source>
        <translation>同じ場所に次のパズルが出るのを待っています。</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>追跡を停止</translation>
    </message>
    <message>
        <source>Show the moves on my game</source>
        <translation>ゲームに重ねて表示</translation>
    </message>
    <message>
        <source>Draw the marks on the game itself, and follow your moves there</source>
        <translation>ゲームの画面に直接マークを描き、そこでの操作を追跡します</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::WorkBar</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Searching: %1</source>
        <translation>探索中：%1</translation>
    </message>
    <message>
        <source>Searching for the best solution…</source>
        <translation>最良の解を探索中…</translation>
    </message>
    <message>
        <source>Building %1 of tables for this search. They are kept for later.</source>
        <translation>%1 のテーブルを作成中です。次回以降も使われます。</translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Workspace</name>
    <message>
        <source>Saved as %1</source>
        <translation>%1 として保存しました</translation>
    </message>
</context>
</TS>
