<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>podium::Tr</name>
    <message numerus="yes">
        <source>%1 is one meeting too many for %n leg(s)</source>
        <translation>
            <numerusform>%1 is one meeting too many for %n leg</numerusform>
            <numerusform>%1 is one meeting too many for %n legs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n more result(s) not listed)</source>
        <translation>
            <numerusform>%1 (%n more result not listed)</numerusform>
            <numerusform>%1 (%n more results not listed)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entrant(s)</source>
        <translation>
            <numerusform>%n entrant</numerusform>
            <numerusform>%n entrants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subject(s)</source>
        <translation>
            <numerusform>%n subject</numerusform>
            <numerusform>%n subjects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new fixture(s)</source>
        <translation>
            <numerusform>%n new fixture</numerusform>
            <numerusform>%n new fixtures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the first line says that %n row(s) follow, but the number found is %1</source>
        <translation>
            <numerusform>the first line says that %n row follows, but the number found is %1</numerusform>
            <numerusform>the first line says that %n rows follow, but the number found is %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>expected %n number(s) on this line, but found %1</source>
        <translation>
            <numerusform>expected %n number on this line, but found %1</numerusform>
            <numerusform>expected %n numbers on this line, but found %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n meeting(s) with no fixture or result</source>
        <translation>
            <numerusform>%n meeting with no fixture or result</numerusform>
            <numerusform>%n meetings with no fixture or result</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n mark(s) missing, starting with %2</source>
        <translation>
            <numerusform>%1: %n mark missing, starting with %2</numerusform>
            <numerusform>%1: %n marks missing, starting with %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2 both have %3 point(s).</source>
        <translation>
            <numerusform>%1 and %2 both have %3 point.</numerusform>
            <numerusform>%1 and %2 both have %3 points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n mark(s) still to enter</source>
        <translation>
            <numerusform>%1 of %n mark still to enter</numerusform>
            <numerusform>%1 of %n marks still to enter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n bout(s) to fence</source>
        <translation>
            <numerusform>%1 of %n bout to fence</numerusform>
            <numerusform>%1 of %n bouts to fence</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n game(s) to play</source>
        <translation>
            <numerusform>%1 of %n game to play</numerusform>
            <numerusform>%1 of %n games to play</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n match(es) to play</source>
        <translation>
            <numerusform>%1 of %n match to play</numerusform>
            <numerusform>%1 of %n matches to play</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 point</numerusform>
            <numerusform>%1 points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lead by %2 point(s)</source>
        <translation>
            <numerusform>%1 lead by %2 point</numerusform>
            <numerusform>%1 lead by %2 points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %2 point(s)</source>
        <translation>
            <numerusform>%1 leads by %2 point</numerusform>
            <numerusform>%1 leads by %2 points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n match(es) to spare</source>
        <translation>
            <numerusform>With %n match to spare</numerusform>
            <numerusform>With %n matches to spare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; %2 more point(s) would make first place certain</source>
        <translation>
            <numerusform>%1; %2 more point would make first place certain</numerusform>
            <numerusform>%1; %2 more points would make first place certain</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n award(s) change</source>
        <translation>
            <numerusform>%n award changes</numerusform>
            <numerusform>%n awards change</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) move</source>
        <translation>
            <numerusform>%n place moves</numerusform>
            <numerusform>%n places move</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 point(s) deducted</source>
        <translation>
            <numerusform>%1: %2 point deducted</numerusform>
            <numerusform>%1: %2 points deducted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 point(s) added</source>
        <translation>
            <numerusform>%1: %2 point added</numerusform>
            <numerusform>%1: %2 points added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no table counts the %n result(s) outside any group</source>
        <translation>
            <numerusform>no table counts the %n result outside any group</numerusform>
            <numerusform>no table counts the %n results outside any group</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) to results</source>
        <translation>
            <numerusform>%n change to results</numerusform>
            <numerusform>%n changes to results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n place(s) are shown.</source>
        <translation>
            <numerusform>Only first place is shown.</numerusform>
            <numerusform>Only the first %n places are shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the report has only %n page(s)</source>
        <translation>
            <numerusform>the report has only %n page</numerusform>
            <numerusform>the report has only %n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bout(s)</source>
        <translation>
            <numerusform>%n bout</numerusform>
            <numerusform>%n bouts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fixture(s)</source>
        <translation>
            <numerusform>%n fixture</numerusform>
            <numerusform>%n fixtures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s).</source>
        <translation>
            <numerusform>%n more warning.</numerusform>
            <numerusform>%n more warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to check</source>
        <translation>
            <numerusform>%n thing to check</numerusform>
            <numerusform>%n things to check</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new</source>
        <comment>results</comment>
        <translation>
            <numerusform>%n new</numerusform>
            <numerusform>%n new</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <comment>results</comment>
        <translation>
            <numerusform>%n changed</numerusform>
            <numerusform>%n changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n the same</source>
        <comment>results</comment>
        <translation>
            <numerusform>%n the same</numerusform>
            <numerusform>%n the same</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unknown</source>
        <comment>results</comment>
        <translation>
            <numerusform>%n unknown</numerusform>
            <numerusform>%n unknown</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each school&apos;s best %n count(s).</source>
        <translation>
            <numerusform>Each school&apos;s best %n counts.</numerusform>
            <numerusform>Each school&apos;s best %n count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n bout(s) to spare</source>
        <translation>
            <numerusform>With %n bout to spare</numerusform>
            <numerusform>With %n bouts to spare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n game(s) to spare</source>
        <translation>
            <numerusform>With %n game to spare</numerusform>
            <numerusform>With %n games to spare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+1 for %n try(s)</source>
        <translation>
            <numerusform>+1 for %n try</numerusform>
            <numerusform>+1 for %n tries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n are listed.</source>
        <translation>
            <numerusform>Only the first %n is listed.</numerusform>
            <numerusform>Only the first %n are listed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>league</comment>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>fencing</comment>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>chess</comment>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>every %1 day(s)</source>
        <translation>
            <numerusform>every %1 day</numerusform>
            <numerusform>every %1 days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 — the bottom %n place(s)</source>
        <translation>
            <numerusform>%1 — last place</numerusform>
            <numerusform>%1 — the bottom %n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 — the top %n place(s)</source>
        <translation>
            <numerusform>%1 — first place</numerusform>
            <numerusform>%1 — the top %n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no table will count the %n fixture(s) between groups</source>
        <translation>
            <numerusform>no table will count the %n fixture between groups</numerusform>
            <numerusform>no table will count the %n fixtures between groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: under these rules, forfeiting %n match(es) counts as withdrawing.</source>
        <translation>
            <numerusform>%1: under these rules, forfeiting %n match counts as withdrawing.</numerusform>
            <numerusform>%1: under these rules, forfeiting %n matches counts as withdrawing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) hidden</source>
        <translation>
            <numerusform>%n column hidden</numerusform>
            <numerusform>%n columns hidden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) left out.</source>
        <translation>
            <numerusform>%n column is left out.</numerusform>
            <numerusform>%n columns are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new event(s): %1</source>
        <translation>
            <numerusform>%n new event: %1</numerusform>
            <numerusform>%n new events: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n event</numerusform>
            <numerusform>%n events</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the last %n match(es) all stand at 0-0, and count as draws</source>
        <translation>
            <numerusform>the last %n match stands at 0-0, and counts as a draw</numerusform>
            <numerusform>the last %n matches all stand at 0-0, and count as draws</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>; %n more row(s) differ</source>
        <translation>
            <numerusform>; %n more row differs</numerusform>
            <numerusform>; %n more rows differ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out %n hidden row(s), starting with %1 in %2; only what the spreadsheet shows is read</source>
        <translation>
            <numerusform>left out %n hidden row, starting with %1 in %2; only what the spreadsheet shows is read</numerusform>
            <numerusform>left out %n hidden rows, starting with %1 in %2; only what the spreadsheet shows is read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out %n hidden column(s), starting with %1 in %2; only what the spreadsheet shows is read</source>
        <translation>
            <numerusform>left out %n hidden column, starting with %1 in %2; only what the spreadsheet shows is read</numerusform>
            <numerusform>left out %n hidden columns, starting with %1 in %2; only what the spreadsheet shows is read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out %n row(s) of nothing but errors, starting with %1 in %2</source>
        <translation>
            <numerusform>left out %n row of nothing but errors, starting with %1 in %2</numerusform>
            <numerusform>left out %n rows of nothing but errors, starting with %1 in %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more event(s) change.</source>
        <translation>
            <numerusform>%n more event changes.</numerusform>
            <numerusform>%n more events change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accept %n Suggestion(s)</source>
        <translation>
            <numerusform>Accept %n Suggestion</numerusform>
            <numerusform>Accept %n Suggestions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) to answer before importing.</source>
        <translation>
            <numerusform>%n question to answer before importing.</numerusform>
            <numerusform>%n questions to answer before importing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) in a later stage change hands.</source>
        <translation>
            <numerusform>%n place in a later stage changes hands.</numerusform>
            <numerusform>%n places in a later stage change hands.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n later result(s) are set aside.</source>
        <translation>
            <numerusform>%n later result is set aside.</numerusform>
            <numerusform>%n later results are set aside.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) count again.</source>
        <translation>
            <numerusform>%n result counts again.</numerusform>
            <numerusform>%n results count again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n group</numerusform>
            <numerusform>%n groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pool(s)</source>
        <translation>
            <numerusform>%n pool</numerusform>
            <numerusform>%n pools</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bye(s)</source>
        <translation>
            <numerusform>%n bye</numerusform>
            <numerusform>%n byes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s)</source>
        <translation>
            <numerusform>%n stage</numerusform>
            <numerusform>%n stages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the larger groups, only results among the first %n count here.</source>
        <translation>
            <numerusform>In the larger groups, only results among the first %n count here.</numerusform>
            <numerusform>In the larger groups, only results among the first %n count here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the first %n</source>
        <translation>
            <numerusform>the first %n</numerusform>
            <numerusform>the first %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the first %n of each group</source>
        <translation>
            <numerusform>the first %n of each group</numerusform>
            <numerusform>the first %n of each group</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the first %n of each pool</source>
        <translation>
            <numerusform>the first %n of each pool</numerusform>
            <numerusform>the first %n of each pool</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and the best %n of the next</source>
        <translation>
            <numerusform>%1, and the best %n of the next</numerusform>
            <numerusform>%1, and the best %n of the next</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would rest for only %n minute(s)</source>
        <translation>
            <numerusform>%1 would rest for only %n minute</numerusform>
            <numerusform>%1 would rest for only %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to play, from %1 to %2</source>
        <translation>
            <numerusform>%n to play, from %1 to %2</numerusform>
            <numerusform>%n to play, from %1 to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has been seen by only %n judge(s)</source>
        <translation>
            <numerusform>%1 has been seen by only %n judge</numerusform>
            <numerusform>%1 has been seen by only %n judges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code or a missing result is placed after all %n entries.</source>
        <translation>
            <numerusform>A code or a missing result is placed after %n entry.</numerusform>
            <numerusform>A code or a missing result is placed after all %n entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Official places among %n entrant(s)</source>
        <translation>
            <numerusform>Official places among %n entrant</numerusform>
            <numerusform>Official places among %n entrants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n criterion(s)</source>
        <translation>
            <numerusform>%n criterion</numerusform>
            <numerusform>%n criteria</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n race(s)</source>
        <translation>
            <numerusform>%n race</numerusform>
            <numerusform>%n races</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>of a quiz</comment>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best %n result(s) do not count.</source>
        <translation>
            <numerusform>The best result does not count.</numerusform>
            <numerusform>The best %n results do not count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The worst %n result(s) do not count.</source>
        <translation>
            <numerusform>The worst result does not count.</numerusform>
            <numerusform>The worst %n results do not count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best %n result(s) count.</source>
        <translation>
            <numerusform>The best result counts.</numerusform>
            <numerusform>The best %n results count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n judge(s)</source>
        <translation>
            <numerusform>%n judge</numerusform>
            <numerusform>%n judges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Publish &gt; Ready for the Awards? lists %n thing(s) that could still affect an award.</source>
        <translation>
            <numerusform>Publish &gt; Ready for the Awards? lists %n thing that could still affect an award.</numerusform>
            <numerusform>Publish &gt; Ready for the Awards? lists %n things that could still affect an award.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not in the timetable, starting with %1</source>
        <translation>
            <numerusform>%1 is not in the timetable</numerusform>
            <numerusform>%n are not in the timetable, starting with %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n at a time</source>
        <translation>
            <numerusform>%n at a time</numerusform>
            <numerusform>%n at a time</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a start every %n minute(s)</source>
        <translation>
            <numerusform>a start every %n minute</numerusform>
            <numerusform>a start every %n minutes</numerusform>
        </translation>
    </message>
</context>
</TS>
