<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%n table(s), %1, in %2</source>
        <translation>
            <numerusform>%n table, %1, in %2</numerusform>
            <numerusform>%n tables, %1, in %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>after %n forced move(s), %1</source>
        <translation>
            <numerusform>after %n forced move, %1</numerusform>
            <numerusform>after %n forced moves, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n number(s), the game deals no value above %1. Larger ones wrap round.</source>
        <translation>
            <numerusform>With %n number, the game deals no value above %1. Larger ones wrap round.</numerusform>
            <numerusform>With %n numbers, the game deals no value above %1. Larger ones wrap round.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A %1 board has %2 cells, but %n number(s) follow.</source>
        <translation>
            <numerusform>A %1 board has %2 cells, but %n number follows.</numerusform>
            <numerusform>A %1 board has %2 cells, but %n numbers follow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n number(s) cannot fill a square board. Count the blank as 0; for a rectangle, begin with its size, as in “4x2:”.</source>
        <translation>
            <numerusform>%n number cannot fill a square board. Count the blank as 0; for a rectangle, begin with its size, as in “4x2:”.</numerusform>
            <numerusform>%n numbers cannot fill a square board. Count the blank as 0; for a rectangle, begin with its size, as in “4x2:”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 (%2) has %n number(s), but the others have %3. Write the blank as 0.</source>
        <translation>
            <numerusform>Row %1 (%2) has %n number, but the others have %3. Write the blank as 0.</numerusform>
            <numerusform>Row %1 (%2) has %n numbers, but the others have %3. Write the blank as 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right: the target is reached in %n move(s).</source>
        <translation>
            <numerusform>Right: the target is reached in %n move.</numerusform>
            <numerusform>Right: the target is reached in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every move is legal, but after %n move(s) the target is not reached.</source>
        <translation>
            <numerusform>Every move is legal, but after %n move the target is not reached.</numerusform>
            <numerusform>Every move is legal, but after %n moves the target is not reached.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swap(s)</source>
        <translation>
            <numerusform>%n swap</numerusform>
            <numerusform>%n swaps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s); shortest, proved</source>
        <translation>
            <numerusform>%n move; shortest, proved</numerusform>
            <numerusform>%n moves; shortest, proved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s); at least %1</source>
        <translation>
            <numerusform>%n move; at least %1</numerusform>
            <numerusform>%n moves; at least %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 does not fit the clock, which has %n number(s).</source>
        <translation>
            <numerusform>%1 does not fit the clock, which has %n number.</numerusform>
            <numerusform>%1 does not fit the clock, which has %n numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is %n place(s) clockwise from the top, between the %1 and the %2.</source>
        <translation>
            <numerusform>It is %n place clockwise from the top, between the %1 and the %2.</numerusform>
            <numerusform>It is %n places clockwise from the top, between the %1 and the %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is %n place(s) anticlockwise from the top, between the %1 and the %2.</source>
        <translation>
            <numerusform>It is %n place anticlockwise from the top, between the %1 and the %2.</numerusform>
            <numerusform>It is %n places anticlockwise from the top, between the %1 and the %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the blank going round the square the same way, for %n move(s).</source>
        <translation>
            <numerusform>Keep the blank going round the square the same way, for %n move.</numerusform>
            <numerusform>Keep the blank going round the square the same way, for %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n number(s), %1. Win without help to go up a level.</source>
        <translation>
            <numerusform>%n number, %1. Win without help to go up a level.</numerusform>
            <numerusform>%n numbers, %1. Win without help to go up a level.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s); fewest, proved</source>
        <translation>
            <numerusform>%n click; fewest, proved</numerusform>
            <numerusform>%n clicks; fewest, proved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s); at least %1</source>
        <translation>
            <numerusform>%n click; at least %1</numerusform>
            <numerusform>%n clicks; at least %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>about %n minute left</numerusform>
            <numerusform>about %n minutes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s) left</source>
        <translation>
            <numerusform>about %n hour left</numerusform>
            <numerusform>about %n hours left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n day(s) left</source>
        <translation>
            <numerusform>about %n day left</numerusform>
            <numerusform>about %n days left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The history was missing. %n game(s) came back from its backup.</source>
        <translation>
            <numerusform>The history was missing. %n game came back from its backup.</numerusform>
            <numerusform>The history was missing. %n games came back from its backup.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The history was damaged. %n game(s) could be saved.</source>
        <translation>
            <numerusform>The history was damaged. %n game could be saved.</numerusform>
            <numerusform>The history was damaged. %n games could be saved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The moves of %n game(s) are lost.</source>
        <translation>
            <numerusform>The moves of %n game are lost.</numerusform>
            <numerusform>The moves of %n games are lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>shuffled by %n move(s)</source>
        <translation>
            <numerusform>shuffled by %n move</numerusform>
            <numerusform>shuffled by %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, pushing %n more</source>
        <comment>a slide</comment>
        <translation>
            <numerusform>%1, pushing %n more</numerusform>
            <numerusform>%1, pushing %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%n click</numerusform>
            <numerusform>%n clicks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::DailySheet</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The longest: %n day(s)</source>
        <translation>
            <numerusform>The longest: %n day</numerusform>
            <numerusform>The longest: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::DrillPage</name>
    <message numerus="yes">
        <source>It comes back under Learn after %n game(s).</source>
        <translation>
            <numerusform>It comes back under Learn after %n game.</numerusform>
            <numerusform>It comes back under Learn after %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You pass with up to %n move(s).</source>
        <translation>
            <numerusform>You pass with up to %n move.</numerusform>
            <numerusform>You pass with up to %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::HintPanel</name>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%n click</numerusform>
            <numerusform>%n clicks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::HistorySheet</name>
    <message numerus="yes">
        <source>The moves of %n game(s) were lost when the history was damaged.</source>
        <translation>
            <numerusform>The moves of %n game were lost when the history was damaged.</numerusform>
            <numerusform>The moves of %n games were lost when the history was damaged.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::LearnSheet</name>
    <message numerus="yes">
        <source>Missed puzzles that wait: %1. The next comes back after %n game(s).</source>
        <translation>
            <numerusform>Missed puzzles that wait: %1. The next comes back after %n game.</numerusform>
            <numerusform>Missed puzzles that wait: %1. The next comes back after %n games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::LessonPage</name>
    <message numerus="yes">
        <source>It takes %n swap(s), which is even, so it can be solved.</source>
        <translation>
            <numerusform>It takes %n swap, which is even, so it can be solved.</numerusform>
            <numerusform>It takes %n swaps, which is even, so it can be solved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n swap(s), which is odd, so it is impossible.</source>
        <translation>
            <numerusform>It takes %n swap, which is odd, so it is impossible.</numerusform>
            <numerusform>It takes %n swaps, which is odd, so it is impossible.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Menus</name>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n number</numerusform>
            <numerusform>%n numbers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::MethodReview</name>
    <message numerus="yes">
        <source>Your way: %n move(s)</source>
        <translation>
            <numerusform>Your way: %n move</numerusform>
            <numerusform>Your way: %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par, by the method: %n move(s)</source>
        <translation>
            <numerusform>Par, by the method: %n move</numerusform>
            <numerusform>Par, by the method: %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your part of it: %n move(s) wasted</source>
        <translation>
            <numerusform>Your part of it: %n move wasted</numerusform>
            <numerusform>Your part of it: %n moves wasted</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::NewBoardSheet</name>
    <message numerus="yes">
        <source>Shuffled by %n move(s)</source>
        <translation>
            <numerusform>Shuffled by %n move</numerusform>
            <numerusform>Shuffled by %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::NewGameSheet</name>
    <message numerus="yes">
        <source>Your daily streak: %n day(s)</source>
        <translation>
            <numerusform>Your daily streak: %n day</numerusform>
            <numerusform>Your daily streak: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::PlayPage</name>
    <message numerus="yes">
        <source>You cleared %n clock(s).</source>
        <translation>
            <numerusform>You cleared %n clock.</numerusform>
            <numerusform>You cleared %n clocks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ProgressPanel</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::RecordLabel</name>
    <message numerus="yes">
        <source>%n clock(s)</source>
        <translation>
            <numerusform>%n clock</numerusform>
            <numerusform>%n clocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Better than your last %n game(s).</source>
        <translation>
            <numerusform>Better than your last game.</numerusform>
            <numerusform>Better than your last %n games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::ReviewPage</name>
    <message numerus="yes">
        <source>You made %n move(s).</source>
        <translation>
            <numerusform>You made %n move.</numerusform>
            <numerusform>You made %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n move(s) on this board.</source>
        <translation>
            <numerusform>You made %n move on this board.</numerusform>
            <numerusform>You made %n moves on this board.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::RoutePage</name>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n number</numerusform>
            <numerusform>%n numbers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::RoutePanel</name>
    <message numerus="yes">
        <source>Go back %n step(s)</source>
        <translation>
            <numerusform>Go back %n step</numerusform>
            <numerusform>Go back %n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::Scan</name>
    <message numerus="yes">
        <source>No number is seen in %n place(s), marked with “?”.</source>
        <translation>
            <numerusform>No number is seen in %n place, marked with “?”.</numerusform>
            <numerusform>No number is seen in %n places, marked with “?”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n number(s) may be misread, marked with “?”.</source>
        <translation>
            <numerusform>%n number may be misread, marked with “?”.</numerusform>
            <numerusform>%n numbers may be misread, marked with “?”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) may be in the wrong place, marked with “?”.</source>
        <translation>
            <numerusform>%n tile may be in the wrong place, marked with “?”.</numerusform>
            <numerusform>%n tiles may be in the wrong place, marked with “?”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::SlidingPage</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%n click</numerusform>
            <numerusform>%n clicks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest way: %n move(s)</source>
        <translation>
            <numerusform>The shortest way: %n move</numerusform>
            <numerusform>The shortest way: %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best we found: %n move(s)</source>
        <translation>
            <numerusform>The best we found: %n move</numerusform>
            <numerusform>The best we found: %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n move(s).</source>
        <translation>
            <numerusform>You made %n move.</numerusform>
            <numerusform>You made %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::SolutionPanel</name>
    <message numerus="yes">
        <source>Play a shorter one: %n move(s)</source>
        <translation>
            <numerusform>Play a shorter one: %n move</numerusform>
            <numerusform>Play a shorter one: %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play a better one: %n click(s)</source>
        <translation>
            <numerusform>Play a better one: %n click</numerusform>
            <numerusform>Play a better one: %n clicks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%n click</numerusform>
            <numerusform>%n clicks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best we found. No way takes fewer than %n click(s).</source>
        <translation>
            <numerusform>The best we found. No way takes fewer than %n click.</numerusform>
            <numerusform>The best we found. No way takes fewer than %n clicks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best we found. No way takes fewer than %n move(s).</source>
        <translation>
            <numerusform>The best we found. No way takes fewer than %n move.</numerusform>
            <numerusform>The best we found. No way takes fewer than %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clockslide::ui::VerdictPanel</name>
    <message numerus="yes">
        <source>This can be solved. It takes at least %n move(s).</source>
        <translation>
            <numerusform>This can be solved. It takes at least %n move.</numerusform>
            <numerusform>This can be solved. It takes at least %n moves.</numerusform>
        </translation>
    </message>
</context>
</TS>
