<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.clockslide.Clockslide</id>
  <name>Clockslide</name>
  <summary>Play and solve clock and sliding puzzles</summary>
  <summary xml:lang="ja">時計パズルとスライドパズルを遊んだり解いたりできます</summary>
  <summary xml:lang="zh_CN">游玩并求解时钟谜题和滑块谜题</summary>
  <description>
    <p>
      Clockslide plays and solves The Hands of Time, the clock puzzle of Final Fantasy XIII-2, and sliding puzzles from
      2x2 to 16x16 with any target. It gives hints with reasons, animates solutions, and checks your own answers.
    </p>
    <p xml:lang="ja">Clockslide では、『ファイナルファンタジーXIII-2』の時計パズルと、2x2 から 16x16 までの目標が自由なスライドパズルを遊んだり解いたりできます。理由付きのヒント、解のアニメーション、答え合わせの機能があります。</p>
    <p xml:lang="zh_CN">Clockslide 可以游玩并求解《最终幻想 XIII-2》的时钟谜题，以及 2x2 到 16x16、任意目标的滑块谜题，并提供提示、解法动画和答案检查。</p>
  </description>
  <keywords>
    <keyword translate="no">The Hands of Time</keyword>
    <keyword translate="no">Final Fantasy XIII-2</keyword>
    <keyword translate="no">FF13-2</keyword>
    <keyword>fifteen</keyword>
    <keyword>solver</keyword>
  </keywords>
  <launchable type="desktop-id">org.clockslide.Clockslide.desktop</launchable>
  <provides>
    <binary>clockslide</binary>
    <binary>clockslide-cli</binary>
    <mediatype>application/x-clockslide</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
