<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>podium::Tr</name>
    <message>
        <source>the file is larger than %1 MB, which is the limit</source>
        <translation>die Datei ist größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>dies ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>cannot open the file: %1</source>
        <translation>die Datei kann nicht geöffnet werden: %1</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>die Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>dies ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>expected a JSON object, which starts with {</source>
        <translation>erwartet wird ein JSON-Objekt, das mit { beginnt</translation>
    </message>
    <message>
        <source>%1 is too large: numbers go up to %2</source>
        <translation>%1 ist zu groß: Zahlen gehen bis %2</translation>
    </message>
    <message>
        <source>%1 has more than six decimal places; round it</source>
        <translation>%1 hat mehr als sechs Nachkommastellen; bitte runden</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1 ist doppelt aufgeführt</translation>
    </message>
    <message numerus="yes">
        <source>%1 is one meeting too many for %n leg(s)</source>
        <translation>
            <numerusform>%1 ist bei %n Durchgang eine Begegnung zu viel</numerusform>
            <numerusform>%1 ist bei %n Durchgängen eine Begegnung zu viel</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” and “%2” may be the same entrant</source>
        <translation>„%1“ und „%2“ sind vielleicht derselbe Teilnehmer</translation>
    </message>
    <message>
        <source>%1 v %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>P–P</source>
        <comment>postponed, in a narrow cell</comment>
        <translation>verlegt</translation>
    </message>
    <message>
        <source>%1 already has the ID %2</source>
        <translation>%1 hat bereits die ID %2</translation>
    </message>
    <message>
        <source>there is already an entrant called %1</source>
        <translation>es gibt bereits einen Teilnehmer namens %1</translation>
    </message>
    <message>
        <source>they have different marks in %1; clear one first</source>
        <translation>die beiden haben in %1 verschiedene Punktzahlen; löschen Sie zuerst eine davon</translation>
    </message>
    <message>
        <source>they have played each other, so they are not one entrant</source>
        <translation>die beiden sind gegeneinander angetreten, also nicht derselbe Teilnehmer</translation>
    </message>
    <message>
        <source>there is no entrant called %1</source>
        <translation>es gibt keinen Teilnehmer namens %1</translation>
    </message>
    <message>
        <source>several entrants are called %1; give the ID instead</source>
        <translation>mehrere Teilnehmer heißen %1; geben Sie stattdessen die ID an</translation>
    </message>
    <message>
        <source>%1 is in the list twice</source>
        <translation>%1 steht zweimal in der Liste</translation>
    </message>
    <message>
        <source>a competition can have at most %1 entrants</source>
        <translation>ein Wettbewerb kann höchstens %1 Teilnehmer haben</translation>
    </message>
    <message>
        <source>an entrant needs a name</source>
        <translation>ein Teilnehmer braucht einen Namen</translation>
    </message>
    <message>
        <source>choose two different entrants</source>
        <translation>wählen Sie zwei verschiedene Teilnehmer</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n more result(s) not listed)</source>
        <translation>
            <numerusform>%1 (%n weiteres Ergebnis nicht aufgeführt)</numerusform>
            <numerusform>%1 (%n weitere Ergebnisse nicht aufgeführt)</numerusform>
        </translation>
    </message>
    <message>
        <source>a subject needs a name</source>
        <translation>ein Fach braucht einen Namen</translation>
    </message>
    <message>
        <source>there is already a subject called %1</source>
        <translation>es gibt bereits ein Fach namens %1</translation>
    </message>
    <message>
        <source>a weight must be from 0 to %1</source>
        <translation>ein Gewicht muss zwischen 0 und %1 liegen</translation>
    </message>
    <message>
        <source>%1 is more than the maximum for %2, which is %3</source>
        <translation>%1 liegt über der Höchstpunktzahl für %2 (%3)</translation>
    </message>
    <message>
        <source>a mark sheet can have at most %1 subjects</source>
        <translation>eine Punkteliste kann höchstens %1 Fächer haben</translation>
    </message>
    <message>
        <source>the rules rank on %1; change them first</source>
        <translation>die Regeln werten nach %1; ändern Sie zuerst die Regeln</translation>
    </message>
    <message>
        <source>%1 is not a round; type a number such as 3</source>
        <translation>%1 ist keine Runde; geben Sie eine Zahl wie 3 ein</translation>
    </message>
    <message>
        <source>%1 is not a date; type it as 2026-09-27</source>
        <translation>%1 ist kein Datum; schreiben Sie es wie 27.09.2026</translation>
    </message>
    <message>
        <source>a match needs two sides; remove the match instead</source>
        <translation>ein Spiel braucht zwei Seiten; entfernen Sie stattdessen das Spiel</translation>
    </message>
    <message>
        <source>%1 cannot meet itself</source>
        <translation>%1 kann nicht gegen sich selbst antreten</translation>
    </message>
    <message>
        <source>the ID %1 belongs to %2 here, but to %3 in the file</source>
        <translation>die ID %1 gehört hier zu %2, in der Datei aber zu %3</translation>
    </message>
    <message>
        <source>several entrants are called %1; the file needs their IDs</source>
        <translation>mehrere Teilnehmer heißen %1; die Datei muss ihre IDs enthalten</translation>
    </message>
    <message>
        <source>two entrants in the file both fit %1; give the entrants IDs</source>
        <translation>zwei Teilnehmer der Datei passen zu %1; geben Sie den Teilnehmern IDs</translation>
    </message>
    <message>
        <source>only one side has a score; give both or neither</source>
        <translation>nur eine Seite hat ein Ergebnis; geben Sie beide an oder keines</translation>
    </message>
    <message>
        <source>both sides are marked as the winner</source>
        <translation>beide Seiten sind als Sieger markiert</translation>
    </message>
    <message>
        <source>there is no winner, and there must be one; mark the winner with V, as in V4-4</source>
        <translation>es muss einen Sieger geben; markieren Sie ihn mit V, etwa V4-4</translation>
    </message>
    <message>
        <source>the winner has the lower score</source>
        <translation>der Sieger hat das niedrigere Ergebnis</translation>
    </message>
    <message>
        <source>format the column as text and type the score again</source>
        <translation>formatieren Sie die Spalte als Text und geben Sie das Ergebnis neu ein</translation>
    </message>
    <message>
        <source>%1 is a date, which a spreadsheet probably made out of the score; %2</source>
        <translation>%1 ist ein Datum, das wohl eine Tabellenkalkulation aus dem Ergebnis gemacht hat; %2</translation>
    </message>
    <message>
        <source>%1 is a time, which a spreadsheet probably made out of the score; %2</source>
        <translation>%1 ist eine Uhrzeit, die wohl eine Tabellenkalkulation aus dem Ergebnis gemacht hat; %2</translation>
    </message>
    <message>
        <source>%1 is negative, and a score cannot be</source>
        <translation>%1 ist negativ, und das darf ein Ergebnis nicht sein</translation>
    </message>
    <message>
        <source>%1 is not a score</source>
        <translation>%1 ist kein Ergebnis</translation>
    </message>
    <message>
        <source>%1 could be a decimal or a number in the thousands; write it without the comma</source>
        <translation>%1 kann eine Dezimalzahl oder eine Tausenderzahl sein; schreiben Sie die Zahl ohne Komma</translation>
    </message>
    <message>
        <source>%1 is too large: scores go up to %2</source>
        <translation>%1 ist zu groß: Ergebnisse gehen bis %2</translation>
    </message>
    <message>
        <source>%1 is not a result; write it as 2-1</source>
        <translation>%1 ist kein Ergebnis; schreiben Sie es wie 2:1</translation>
    </message>
    <message>
        <source>postponed</source>
        <translation>verlegt</translation>
    </message>
    <message>
        <source>void</source>
        <translation>annulliert</translation>
    </message>
    <message>
        <source>double forfeit</source>
        <translation>beide kampflos</translation>
    </message>
    <message>
        <source>%1 w/o</source>
        <translation>%1 kampflos</translation>
    </message>
    <message>
        <source>w/o home</source>
        <translation>kampflos Heim</translation>
    </message>
    <message>
        <source>w/o away</source>
        <translation>kampflos Gast</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>für %1 wird erwartet: %2</translation>
    </message>
    <message>
        <source>unknown key %1; the keys here are %2</source>
        <translation>unbekannter Schlüssel %1; möglich sind hier %2</translation>
    </message>
    <message>
        <source>an object with the keys %1</source>
        <translation>ein Objekt mit den Schlüsseln %1</translation>
    </message>
    <message>
        <source>a list of at most %1 entries</source>
        <translation>eine Liste mit höchstens %1 Einträgen</translation>
    </message>
    <message>
        <source>some text in quotes</source>
        <translation>ein Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2, with at most six decimal places</source>
        <translation>eine Zahl von %1 bis %2 mit höchstens sechs Nachkommastellen</translation>
    </message>
    <message>
        <source>a number with at most three decimal places</source>
        <translation>eine Zahl mit höchstens drei Nachkommastellen</translation>
    </message>
    <message>
        <source>a score with the winner first, such as &quot;3-0&quot;</source>
        <translation>ein Ergebnis mit dem Sieger zuerst, etwa &quot;3-0&quot;</translation>
    </message>
    <message>
        <source>%1 is not known in %2; choose from %3</source>
        <translation>%1 ist in %2 unbekannt; möglich sind %3</translation>
    </message>
    <message>
        <source>%1 is for matches, but these rules are for marks</source>
        <translation>%1 gilt für Spiele, diese Regeln aber für Punktelisten</translation>
    </message>
    <message>
        <source>%1 is for marks, but these rules are for matches</source>
        <translation>%1 gilt für Punktelisten, diese Regeln aber für Spiele</translation>
    </message>
    <message>
        <source>name the column, as in {&quot;column&quot;: &quot;Physics&quot;}</source>
        <translation>nennen Sie die Spalte, etwa {&quot;column&quot;: &quot;Physik&quot;}</translation>
    </message>
    <message>
        <source>a list of other criteria, such as [&quot;points&quot;, &quot;difference&quot;]</source>
        <translation>eine Liste anderer Kriterien, etwa [&quot;points&quot;, &quot;difference&quot;]</translation>
    </message>
    <message>
        <source>the award %1 needs exactly one of %2</source>
        <translation>der Preis %1 braucht genau eine dieser Angaben: %2</translation>
    </message>
    <message>
        <source>a share above 0 and at most 1, such as &quot;1/12&quot; or &quot;25%&quot;</source>
        <translation>ein Anteil über 0 und bis höchstens 1, etwa &quot;1/12&quot; oder &quot;25%&quot;</translation>
    </message>
    <message>
        <source>the zone %1 needs either top or bottom</source>
        <translation>die Zone %1 braucht entweder top oder bottom</translation>
    </message>
    <message>
        <source>a win cannot be worth fewer points than a draw or a loss</source>
        <translation>ein Sieg darf nicht weniger Punkte bringen als ein Unentschieden oder eine Niederlage</translation>
    </message>
    <message>
        <source>scores with the winner&apos;s and the loser&apos;s points, such as {&quot;3-2&quot;: [2, 1]}</source>
        <translation>Ergebnisse mit den Punkten für Sieger und Verlierer, etwa {&quot;3-2&quot;: [2, 1]}</translation>
    </message>
    <message>
        <source>there is no preset called %1; choose from %2</source>
        <translation>es gibt keine Vorlage namens %1; möglich sind %2</translation>
    </message>
    <message>
        <source>the sport and the base must both be for matches or both for marks</source>
        <translation>sport und base müssen beide für Spiele oder beide für Punktelisten gelten</translation>
    </message>
    <message>
        <source>a list of at least one criterion</source>
        <translation>eine Liste mit mindestens einem Kriterium</translation>
    </message>
    <message>
        <source>an award with a minimum needs a number as the first criterion</source>
        <translation>ein Preis mit Mindestwert braucht eine Zahl als erstes Kriterium</translation>
    </message>
    <message>
        <source>the rules %1 are for marks, but these results are matches</source>
        <translation>die Regeln %1 gelten für Punktelisten, diese Ergebnisse sind aber Spiele</translation>
    </message>
    <message>
        <source>the rules %1 are for matches, but these results are marks</source>
        <translation>die Regeln %1 gelten für Spiele, diese Ergebnisse sind aber eine Punkteliste</translation>
    </message>
    <message>
        <source>the number of weights in the rules is %1, but the number of mark columns is %2</source>
        <translation>die Zahl der Gewichte in den Regeln ist %1, die der Punktespalten aber %2</translation>
    </message>
    <message>
        <source>the rules rank on the column %1, but there is no such column</source>
        <translation>die Regeln werten nach der Spalte %1, die es aber nicht gibt</translation>
    </message>
    <message>
        <source>there is no subject called %1</source>
        <translation>es gibt kein Fach namens %1</translation>
    </message>
    <message>
        <source>%1 is not a ruling</source>
        <translation>%1 ist keine Entscheidung</translation>
    </message>
    <message>
        <source>%1 is not of the form %2</source>
        <translation>%1 hat nicht die Form %2</translation>
    </message>
    <message>
        <source>an adjustment can be at most %1 points</source>
        <translation>eine Anpassung darf höchstens %1 Punkte betragen</translation>
    </message>
    <message>
        <source>a decision needs two or more different entrants</source>
        <translation>eine Entscheidung braucht mindestens zwei verschiedene Teilnehmer</translation>
    </message>
    <message>
        <source>a quotation mark opens a cell here and is never closed</source>
        <translation>ein Anführungszeichen öffnet hier eine Zelle und wird nie geschlossen</translation>
    </message>
    <message>
        <source>a cell is longer than %1 bytes, which is the limit; is a quotation mark missing?</source>
        <translation>eine Zelle ist länger als die erlaubten %1 Bytes; fehlt ein Anführungszeichen?</translation>
    </message>
    <message>
        <source>there are more than %1 columns, which is the limit</source>
        <translation>es gibt mehr als die erlaubten %1 Spalten</translation>
    </message>
    <message>
        <source>there are more than %1 rows, which is the limit</source>
        <translation>es gibt mehr als die erlaubten %1 Zeilen</translation>
    </message>
    <message>
        <source>the encoding %1 is not known; try one of %2</source>
        <translation>die Kodierung %1 ist unbekannt; versuchen Sie eine von diesen: %2</translation>
    </message>
    <message>
        <source>this is not valid %1 text; save the file as UTF-8, or choose its encoding</source>
        <translation>dies ist kein gültiger Text in %1; speichern Sie die Datei als UTF-8 oder wählen Sie ihre Kodierung</translation>
    </message>
    <message>
        <source>this is not a text file or an XLSX workbook</source>
        <translation>dies ist weder eine Textdatei noch eine XLSX-Arbeitsmappe</translation>
    </message>
    <message>
        <source>there is no column %1; give its number, or one of: %2</source>
        <translation>es gibt keine Spalte %1; nennen Sie ihre Nummer oder eine von diesen: %2</translation>
    </message>
    <message>
        <source>a cross-table needs a column of names, and then one column for each of them</source>
        <translation>eine Kreuztabelle braucht eine Spalte mit Namen und dann für jeden Namen eine Spalte</translation>
    </message>
    <message>
        <source>there is nothing in it</source>
        <translation>es ist nichts darin enthalten</translation>
    </message>
    <message>
        <source>%1 is not counted as a mark, because %2</source>
        <translation>%1 zählt nicht als Wertung: %2</translation>
    </message>
    <message>
        <source>it holds years</source>
        <translation>sie enthält Jahreszahlen</translation>
    </message>
    <message>
        <source>it is the sum of the others</source>
        <translation>sie ist die Summe der anderen</translation>
    </message>
    <message>
        <source>it is the average of the others</source>
        <translation>sie ist der Durchschnitt der anderen</translation>
    </message>
    <message>
        <source>it holds the places that the sum of the others gives</source>
        <translation>sie enthält die Plätze, die sich aus der Summe der anderen ergeben</translation>
    </message>
    <message>
        <source>it numbers the rows</source>
        <translation>sie nummeriert die Zeilen</translation>
    </message>
    <message>
        <source>it holds IDs</source>
        <translation>sie enthält IDs</translation>
    </message>
    <message>
        <source>most of its cells are not numbers</source>
        <translation>die meisten Zellen sind keine Zahlen</translation>
    </message>
    <message>
        <source>%1 is read as one name; if these lines are matches, write them as “Home 2-1 Away”</source>
        <translation>%1 wird als ein Name gelesen; falls diese Zeilen Spiele sind, schreiben Sie sie wie „Heim 2-1 Gast“</translation>
    </message>
    <message>
        <source>two tables stand side by side; put one below the other</source>
        <translation>zwei Tabellen stehen nebeneinander; setzen Sie sie untereinander</translation>
    </message>
    <message>
        <source>there are no results or entrants below the header</source>
        <translation>unter der Kopfzeile stehen weder Ergebnisse noch Teilnehmer</translation>
    </message>
    <message numerus="yes">
        <source>%n entrant(s)</source>
        <translation>
            <numerusform>%n Teilnehmer</numerusform>
            <numerusform>%n Teilnehmer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subject(s)</source>
        <translation>
            <numerusform>%n Fach</numerusform>
            <numerusform>%n Fächer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Match list</source>
        <translation>Spielliste</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>Mark sheet</source>
        <translation>Punkteliste</translation>
    </message>
    <message>
        <source>One mark a row</source>
        <translation>Eine Punktzahl je Zeile</translation>
    </message>
    <message>
        <source>List of entrants</source>
        <translation>Teilnehmerliste</translation>
    </message>
    <message>
        <source>Contest text</source>
        <translation>Contest-Text</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Vorname</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>School or club</source>
        <translation>Schule oder Verein</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Außer Konkurrenz</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Fach</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Heim</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Beide Seiten</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Home score</source>
        <translation>Ergebnis Heim</translation>
    </message>
    <message>
        <source>Away score</source>
        <translation>Ergebnis Gast</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Verlängerung</translation>
    </message>
    <message>
        <source>Home bonus</source>
        <translation>Bonus Heim</translation>
    </message>
    <message>
        <source>Away bonus</source>
        <translation>Bonus Gast</translation>
    </message>
    <message>
        <source>Home tries or rallies</source>
        <translation>Versuche/Ballpunkte Heim</translation>
    </message>
    <message>
        <source>Away tries or rallies</source>
        <translation>Versuche/Ballpunkte Gast</translation>
    </message>
    <message>
        <source>Rules and rulings</source>
        <translation>Regeln und Entscheidungen</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>commas</source>
        <translation>Kommas</translation>
    </message>
    <message>
        <source>semicolons</source>
        <translation>Semikolons</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>Tabulatoren</translation>
    </message>
    <message>
        <source>bars</source>
        <translation>senkrechte Striche</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>this row has more cells than the header, ending in %1; a name or a number that holds the separator needs quotes</source>
        <translation>diese Zeile hat mehr Zellen als die Kopfzeile und endet mit %1; Namen oder Zahlen, die das Trennzeichen enthalten, brauchen Anführungszeichen</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>übersprungen: %1</translation>
    </message>
    <message>
        <source>there are too many problems to go on</source>
        <translation>es gibt zu viele Probleme, um fortzufahren</translation>
    </message>
    <message>
        <source>the comma in %1 is read as separating thousands</source>
        <translation>das Komma in %1 wird als Tausendertrennzeichen gelesen</translation>
    </message>
    <message>
        <source>%1 is not out of %2, as the marks above it are</source>
        <translation>%1 bezieht sich nicht wie die Punktzahlen darüber auf %2</translation>
    </message>
    <message>
        <source>%1 and others like it are rounded to six decimal places</source>
        <translation>%1 und ähnliche Werte werden auf sechs Nachkommastellen gerundet</translation>
    </message>
    <message>
        <source>%1 in %2; correct it, or write “absent” or nothing</source>
        <translation>Spalte %2: %1; korrigieren Sie den Wert oder schreiben Sie „abwesend“ oder nichts</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>%1 is a new subject</source>
        <translation>%1 ist ein neues Fach</translation>
    </message>
    <message>
        <source>the file holds matches, but this competition is a mark sheet</source>
        <translation>die Datei enthält Spiele, dieser Wettbewerb ist aber eine Punkteliste</translation>
    </message>
    <message>
        <source>the file holds marks, but this competition is made of matches</source>
        <translation>die Datei enthält eine Punkteliste, dieser Wettbewerb besteht aber aus Spielen</translation>
    </message>
    <message>
        <source>the file&apos;s own adjustments, decisions and award overrides are not merged</source>
        <translation>Punktanpassungen, Entscheidungen und manuell vergebene Preise der Datei werden nicht übernommen</translation>
    </message>
    <message numerus="yes">
        <source>%n new fixture(s)</source>
        <translation>
            <numerusform>%n neue Ansetzung</numerusform>
            <numerusform>%n neue Ansetzungen</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>die Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>the file is damaged: %1 is missing or holds something that it cannot</source>
        <translation>die Datei ist beschädigt: %1 fehlt oder enthält etwas Unzulässiges</translation>
    </message>
    <message>
        <source>this is JSON, but not a Podium competition</source>
        <translation>dies ist JSON, aber kein Podium-Wettbewerb</translation>
    </message>
    <message>
        <source>the file was saved by a newer Podium (format version %1); update Podium to open it</source>
        <translation>die Datei stammt von einem neueren Podium (Formatversion %1); aktualisieren Sie Podium, um sie zu öffnen</translation>
    </message>
    <message>
        <source>there are more than %1 marks, which is the limit</source>
        <translation>es gibt mehr als die erlaubten %1 Punktzahlen</translation>
    </message>
    <message>
        <source>the first line must be the number of entrants, from 1 to %1</source>
        <translation>die erste Zeile muss die Zahl der Teilnehmer enthalten, von 1 bis %1</translation>
    </message>
    <message numerus="yes">
        <source>the first line says that %n row(s) follow, but the number found is %1</source>
        <translation>
            <numerusform>laut der ersten Zeile folgt %n Zeile; gefunden: %1</numerusform>
            <numerusform>laut der ersten Zeile folgen %n Zeilen; gefunden: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>expected %n number(s) on this line, but found %1</source>
        <translation>
            <numerusform>in dieser Zeile wird %n Zahl erwartet; gefunden: %1</numerusform>
            <numerusform>in dieser Zeile werden %n Zahlen erwartet; gefunden: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>entrant %1 has a score against itself; the diagonal must be 0</source>
        <translation>Teilnehmer %1 hat ein Ergebnis gegen sich selbst; die Diagonale muss 0 sein</translation>
    </message>
    <message>
        <source>entrants %1 and %2 are level, and these rules allow no draw</source>
        <translation>die Teilnehmer %1 und %2 sind gleichauf, diese Regeln erlauben aber kein Unentschieden</translation>
    </message>
    <message>
        <source>Subject %1</source>
        <translation>Fach %1</translation>
    </message>
    <message>
        <source>the row %1 is not counted as an entrant</source>
        <translation>die Zeile %1 zählt nicht als Teilnehmer</translation>
    </message>
    <message>
        <source>the cross-table has more rows than columns; it needs one column for each entrant</source>
        <translation>die Kreuztabelle hat mehr Zeilen als Spalten; sie braucht eine Spalte je Teilnehmer</translation>
    </message>
    <message>
        <source>the cross-table has more columns than rows; it needs one row for each entrant</source>
        <translation>die Kreuztabelle hat mehr Spalten als Zeilen; sie braucht eine Zeile je Teilnehmer</translation>
    </message>
    <message>
        <source>no column is headed %1; spell the headers as the rows</source>
        <translation>keine Spalte heißt %1; schreiben Sie die Namen in Spalten und Zeilen gleich</translation>
    </message>
    <message>
        <source>%1 v %2: %3</source>
        <translation>%1 – %2: %3</translation>
    </message>
    <message>
        <source>each result is written on both sides of the diagonal, and is counted once</source>
        <translation>jedes Ergebnis steht auf beiden Seiten der Diagonale und zählt einmal</translation>
    </message>
    <message>
        <source>the two sides of the diagonal are read as two legs; if they repeat the same matches, clear one side</source>
        <translation>die beiden Seiten der Diagonale werden als Hin- und Rückrunde gelesen; falls es dieselben Spiele sind, leeren Sie eine Seite</translation>
    </message>
    <message>
        <source>these two games do not agree with the opponent&apos;s cell</source>
        <translation>diese beiden Partien passen nicht zur Zelle des Gegners</translation>
    </message>
    <message>
        <source>this is one side&apos;s score, but the other cell is a whole result; write it as 2-1</source>
        <translation>dies ist das Ergebnis einer Seite, die andere Zelle enthält aber ein ganzes; schreiben Sie es wie 2-1</translation>
    </message>
    <message>
        <source>the other results are written on both sides of the diagonal, but these two differ; correct one, or write “Home \ Away” in the corner if there are two legs</source>
        <translation>die übrigen Ergebnisse stehen auf beiden Seiten der Diagonale, diese beiden weichen aber voneinander ab; korrigieren Sie eines oder schreiben Sie bei Hin- und Rückrunde „Heim \ Gast“ in die Ecke</translation>
    </message>
    <message>
        <source>the diagonal must be empty</source>
        <translation>die Diagonale muss leer sein</translation>
    </message>
    <message>
        <source>this match has a score but is marked %1; clear one of the two</source>
        <translation>dieses Spiel hat ein Ergebnis, ist aber als %1 markiert; löschen Sie eines von beiden</translation>
    </message>
    <message>
        <source>%1 is not a small whole number</source>
        <translation>%1 ist keine kleine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 does not say who won the shoot-out; write the score as 1-1 (4-3 pens)</source>
        <translation>%1 nennt keinen Sieger des Elfmeter- oder Penaltyschießens; schreiben Sie das Ergebnis wie 1-1 (4-3 i.E.)</translation>
    </message>
    <message>
        <source>the row %1 is not counted as a match</source>
        <translation>die Zeile %1 zählt nicht als Spiel</translation>
    </message>
    <message>
        <source>cannot tell the two sides in %1; write it as “Home v Away”</source>
        <translation>in %1 sind die beiden Seiten nicht zu erkennen; schreiben Sie „Heim gegen Gast“</translation>
    </message>
    <message>
        <source>a match needs two sides, and one is missing</source>
        <translation>ein Spiel braucht zwei Seiten, und eine fehlt</translation>
    </message>
    <message>
        <source>this is taken to be a bye, and its score is not counted</source>
        <translation>dies gilt als spielfrei, und das Ergebnis zählt nicht</translation>
    </message>
    <message>
        <source>%1 is not a date like the others, and is left out</source>
        <translation>%1 ist kein Datum wie die anderen und wird ausgelassen</translation>
    </message>
    <message>
        <source>this may be the match of line %1 from the other side, but both are counted; list each match once</source>
        <translation>dies ist vielleicht das Spiel aus Zeile %1 aus Sicht der Gegenseite, es zählen aber beide; führen Sie jedes Spiel nur einmal auf</translation>
    </message>
    <message>
        <source>this is the match of line %1 from the other side, so such pairs are counted once; if they are two legs, head the columns “Home” and “Away”</source>
        <translation>dies ist das Spiel aus Zeile %1 aus Sicht der Gegenseite, daher zählen solche Paare einmal; falls es Hin- und Rückspiel sind, nennen Sie die Spalten „Heim“ und „Gast“</translation>
    </message>
    <message>
        <source>no row from the other side agrees with this one, so it is counted as a match of its own</source>
        <translation>keine Zeile der Gegenseite passt zu dieser, daher zählt sie als eigenes Spiel</translation>
    </message>
    <message>
        <source>there are more than %1 groups, which is the limit</source>
        <translation>es gibt mehr als die erlaubten %1 Gruppen</translation>
    </message>
    <message>
        <source>%1 is neither yes nor no</source>
        <translation>%1 ist weder ja noch nein</translation>
    </message>
    <message>
        <source>%1 has the same ID as %2</source>
        <translation>%1 hat dieselbe ID wie %2</translation>
    </message>
    <message>
        <source>the subject is missing</source>
        <translation>das Fach fehlt</translation>
    </message>
    <message>
        <source>%1 and %2 may be the same subject</source>
        <translation>%1 und %2 sind vielleicht dasselbe Fach</translation>
    </message>
    <message>
        <source>%1 is listed again, and is taken to be one entrant</source>
        <translation>%1 ist erneut aufgeführt und gilt als derselbe Teilnehmer</translation>
    </message>
    <message>
        <source>%1 already has %2 in %3; if these are two people, give them different IDs</source>
        <translation>für %1 steht in %3 bereits %2; falls es zwei Personen sind, geben Sie ihnen verschiedene IDs</translation>
    </message>
    <message>
        <source>this row has marks but no name</source>
        <translation>diese Zeile hat Punkte, aber keinen Namen</translation>
    </message>
    <message>
        <source>this row is shorter than the header; the marks that it lacks are left unmarked</source>
        <translation>diese Zeile ist kürzer als die Kopfzeile; die fehlenden Punktzahlen bleiben offen</translation>
    </message>
    <message>
        <source>there is no sheet %1; the sheets are: %2</source>
        <translation>es gibt kein Blatt %1; vorhanden sind: %2</translation>
    </message>
    <message>
        <source>this is a web page or XML; copy the table and paste it, or save it as CSV</source>
        <translation>dies ist eine Webseite oder XML; kopieren Sie die Tabelle und fügen Sie sie ein, oder speichern Sie sie als CSV</translation>
    </message>
    <message>
        <source>this is a PDF; copy the table and paste it, or ask for the spreadsheet</source>
        <translation>dies ist ein PDF; kopieren Sie die Tabelle und fügen Sie sie ein, oder bitten Sie um die Tabellendatei</translation>
    </message>
    <message>
        <source>the workbook is damaged or incomplete; open it in a spreadsheet and save it again</source>
        <translation>die Arbeitsmappe ist beschädigt oder unvollständig; öffnen Sie sie in einer Tabellenkalkulation und speichern Sie sie neu</translation>
    </message>
    <message>
        <source>the sheet holds more than %1 MB of text, which is the limit</source>
        <translation>das Blatt enthält mehr als die erlaubten %1 MB Text</translation>
    </message>
    <message>
        <source>the workbook has no visible sheet</source>
        <translation>die Arbeitsmappe hat kein sichtbares Blatt</translation>
    </message>
    <message>
        <source>the workbook unpacks to more than %1 MB, which is the limit; save the sheet as CSV</source>
        <translation>die Arbeitsmappe ist entpackt größer als die erlaubten %1 MB; speichern Sie das Blatt als CSV</translation>
    </message>
    <message>
        <source>%1 has no award, by the organiser&apos;s decision.</source>
        <translation>%1 erhält auf Beschluss der Wettbewerbsleitung keinen Preis.</translation>
    </message>
    <message>
        <source>%1 has the award %2 by the organiser&apos;s decision.</source>
        <translation>%1 erhält auf Beschluss der Wettbewerbsleitung den Preis „%2“.</translation>
    </message>
    <message>
        <source>The sum over those who count</source>
        <translation>Die Summe der Gewerteten</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Gewertet</translation>
    </message>
    <message>
        <source>Those who count for the team</source>
        <translation>Wer für das Team gewertet wird</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>A school without a full team takes no place.</source>
        <translation>Eine Schule ohne vollständiges Team erhält keinen Platz.</translation>
    </message>
    <message>
        <source>%1 has no result</source>
        <translation>%1 hat kein Ergebnis</translation>
    </message>
    <message numerus="yes">
        <source>%n meeting(s) with no fixture or result</source>
        <translation>
            <numerusform>%n Begegnung ohne Ansetzung und Ergebnis</numerusform>
            <numerusform>%n Begegnungen ohne Ansetzung und Ergebnis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n mark(s) missing, starting with %2</source>
        <translation>
            <numerusform>%1: %n Punktzahl fehlt, und zwar bei %2</numerusform>
            <numerusform>%1: %n Punktzahlen fehlen, zuerst bei %2</numerusform>
        </translation>
    </message>
    <message>
        <source>level for first place: %1</source>
        <translation>gleichauf auf Platz 1: %1</translation>
    </message>
    <message>
        <source>level on the boundary of an award: %1</source>
        <translation>gleichauf an einer Preisgrenze: %1</translation>
    </message>
    <message>
        <source>below the boundary of an award on entry order alone: %1</source>
        <translation>nur wegen der Meldereihenfolge unter einer Preisgrenze: %1</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>Erster Platz</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>Zweiter Platz</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>Dritter Platz</translation>
    </message>
    <message>
        <source>Among the %1 who are level</source>
        <translation>Unter den %1 Gleichstehenden</translation>
    </message>
    <message>
        <source>P</source>
        <comment>played</comment>
        <translation>Sp</translation>
    </message>
    <message>
        <source>The matches that counted</source>
        <translation>Die gewerteten Begegnungen</translation>
    </message>
    <message>
        <source>Head-to-head is then applied again, to %1 alone.</source>
        <translation>Der direkte Vergleich wird dann erneut angewendet, nur auf %1.</translation>
    </message>
    <message>
        <source>The matches among %1 make a mini-table.</source>
        <translation>Die Begegnungen zwischen %1 ergeben eine eigene Tabelle.</translation>
    </message>
    <message>
        <source>The working for %1</source>
        <translation>Die Rechnung für %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Mittlere Abweichung</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Contribution</source>
        <translation>Beitrag</translation>
    </message>
    <message>
        <source>absent, so %1</source>
        <translation>abwesend, daher %1</translation>
    </message>
    <message>
        <source>unmarked, so %1</source>
        <translation>unbewertet, daher %1</translation>
    </message>
    <message>
        <source>%1 are ahead because they were entered first.</source>
        <translation>%1 liegt dank der früheren Meldung vorn.</translation>
    </message>
    <message>
        <source>%1 is ahead for having been entered first.</source>
        <translation>%1 liegt dank der früheren Meldung vorn.</translation>
    </message>
    <message>
        <source>%1 are above %2 on %3, %4 to %5.</source>
        <translation>%1 steht vor %2 (%3: %4 zu %5).</translation>
    </message>
    <message>
        <source>%1 is above %2 on %3, %4 to %5.</source>
        <translation>%1 steht vor %2 (%3: %4 zu %5).</translation>
    </message>
    <message>
        <source>%1 are ahead on %2, %3 to %4.</source>
        <translation>%1 liegt vorn (%2: %3 zu %4).</translation>
    </message>
    <message>
        <source>%1 is ahead on %2, %3 to %4.</source>
        <translation>%1 liegt vorn (%2: %3 zu %4).</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2 both have %3 point(s).</source>
        <translation>
            <numerusform>%1 und %2 haben je %3 Punkt.</numerusform>
            <numerusform>%1 und %2 haben je %3 Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 are level on %3 (%4).</source>
        <translation>%1 und %2 sind gleichauf (%3: %4).</translation>
    </message>
    <message>
        <source>They are level on %1 (%2).</source>
        <translation>Weiter gleichauf (%1: %2).</translation>
    </message>
    <message>
        <source>Nothing in the rules separates them, so they share the place.</source>
        <translation>Nach den Regeln trennt sie nichts, daher teilen sie sich den Platz.</translation>
    </message>
    <message>
        <source>Nothing in the rules separates them; %1 put %2 ahead.</source>
        <translation>Nach den Regeln trennt sie nichts; %2 liegt durch %1 vorn.</translation>
    </message>
    <message>
        <source>%1: no place, having withdrawn with all results annulled.</source>
        <translation>%1: ohne Platz, da zurückgezogen und alle Ergebnisse annulliert.</translation>
    </message>
    <message>
        <source>%1: no place, as a guest.</source>
        <translation>%1: ohne Platz, da außer Konkurrenz.</translation>
    </message>
    <message>
        <source>%1: place %2 of %3.</source>
        <translation>%1: Platz %2 von %3.</translation>
    </message>
    <message>
        <source>Award: %1.</source>
        <translation>Preis: %1.</translation>
    </message>
    <message>
        <source>Place %1 is certain.</source>
        <translation>Platz %1 steht fest.</translation>
    </message>
    <message>
        <source>The final place can be no better than %1 and no worse than %2.</source>
        <translation>Am Ende ist es bestenfalls Platz %1 und schlechtestenfalls Platz %2.</translation>
    </message>
    <message>
        <source>Whether both can be reached is undecided.</source>
        <translation>Ob beide erreichbar sind, ist offen.</translation>
    </message>
    <message>
        <source>Each subject contributes weight × (mark − mean) ÷ deviation, so a mark counts for more where others did badly or scored alike.</source>
        <translation>Jedes Fach trägt Gewicht × (Punkte − Mittelwert) ÷ mittlere Abweichung bei. Punkte zählen also dort mehr, wo die anderen schwach waren oder eng beieinander lagen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n mark(s) still to enter</source>
        <translation>
            <numerusform>Noch %1 von %n Punktzahl einzutragen</numerusform>
            <numerusform>Noch %1 von %n Punktzahlen einzutragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n bout(s) to fence</source>
        <translation>
            <numerusform>Noch %1 von %n Gefecht offen</numerusform>
            <numerusform>Noch %1 von %n Gefechten offen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n game(s) to play</source>
        <translation>
            <numerusform>Noch %1 von %n Partie offen</numerusform>
            <numerusform>Noch %1 von %n Partien offen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n match(es) to play</source>
        <translation>
            <numerusform>Noch %1 von %n Spiel offen</numerusform>
            <numerusform>Noch %1 von %n Spielen offen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 Punkt</numerusform>
            <numerusform>%1 Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lead on %2</source>
        <translation>%1 führt (%2)</translation>
    </message>
    <message>
        <source>%1 leads on %2</source>
        <translation>%1 führt (%2)</translation>
    </message>
    <message>
        <source>%1 lead</source>
        <translation>%1 führt</translation>
    </message>
    <message>
        <source>%1 leads</source>
        <translation>%1 führt</translation>
    </message>
    <message numerus="yes">
        <source>%1 lead by %2 point(s)</source>
        <translation>
            <numerusform>%1 führt mit %2 Punkt Vorsprung</numerusform>
            <numerusform>%1 führt mit %2 Punkten Vorsprung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %2 point(s)</source>
        <translation>
            <numerusform>%1 führt mit %2 Punkt Vorsprung</numerusform>
            <numerusform>%1 führt mit %2 Punkten Vorsprung</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are first</source>
        <translation>%1 belegt Platz 1</translation>
    </message>
    <message>
        <source>%1 is first</source>
        <translation>%1 belegt Platz 1</translation>
    </message>
    <message>
        <source>%1 win %2</source>
        <translation>%1 gewinnt %2</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 gewinnt %2</translation>
    </message>
    <message>
        <source>%1 are champions</source>
        <translation>%1 ist Meister</translation>
    </message>
    <message>
        <source>%1 is the champion</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message numerus="yes">
        <source>With %n match(es) to spare</source>
        <translation>
            <numerusform>%n Spiel vor Schluss</numerusform>
            <numerusform>%n Spiele vor Schluss</numerusform>
        </translation>
    </message>
    <message>
        <source>No remaining result can change it</source>
        <translation>Kein ausstehendes Ergebnis kann das ändern</translation>
    </message>
    <message>
        <source>%1, ahead of %2 on %3</source>
        <translation>%1, vor %2 (%3)</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>%1 share first place</source>
        <translation>%1 teilen sich Platz 1</translation>
    </message>
    <message>
        <source>Play-off needed: %1</source>
        <translation>Entscheidungsspiel nötig: %1</translation>
    </message>
    <message>
        <source>Level on every criterion</source>
        <translation>In allen Kriterien gleichauf</translation>
    </message>
    <message>
        <source>%1 share the lead</source>
        <translation>%1 führen gemeinsam</translation>
    </message>
    <message numerus="yes">
        <source>%1; %2 more point(s) would make first place certain</source>
        <translation>
            <numerusform>%1; mit %2 weiteren Punkt ist Platz 1 sicher</numerusform>
            <numerusform>%1; mit %2 weiteren Punkten ist Platz 1 sicher</numerusform>
        </translation>
    </message>
    <message>
        <source>head-to-head %1</source>
        <translation>%1 im direkten Vergleich</translation>
    </message>
    <message>
        <source>Footnote</source>
        <translation>Fußnote</translation>
    </message>
    <message>
        <source>No place changes.</source>
        <translation>Kein Platz ändert sich.</translation>
    </message>
    <message>
        <source>No leader.</source>
        <translation>Niemand führt.</translation>
    </message>
    <message>
        <source>Champion unchanged.</source>
        <translation>Titel unverändert.</translation>
    </message>
    <message>
        <source>Leader unchanged.</source>
        <translation>Spitze unverändert.</translation>
    </message>
    <message>
        <source>The title passes from %1 to %2.</source>
        <translation>Der Titel geht von %1 an %2 über.</translation>
    </message>
    <message>
        <source>The title goes to %1.</source>
        <translation>Der Titel geht an %1.</translation>
    </message>
    <message>
        <source>The title is open again; on top: %1.</source>
        <translation>Der Titel ist wieder offen; vorn: %1.</translation>
    </message>
    <message>
        <source>Now on top: %1.</source>
        <translation>Jetzt vorn: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n award(s) change</source>
        <translation>
            <numerusform>%n Preis ändert sich</numerusform>
            <numerusform>%n Preise ändern sich</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) move</source>
        <translation>
            <numerusform>%n Platz ändert sich</numerusform>
            <numerusform>%n Plätze ändern sich</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>one holds matches and the other marks, so they cannot be compared</source>
        <translation>Spiele lassen sich nicht mit einer Punkteliste vergleichen</translation>
    </message>
    <message>
        <source>abs</source>
        <comment>absent, in a narrow cell</comment>
        <translation>abw</translation>
    </message>
    <message>
        <source>Where lower is better, the maximum or else the worst mark takes the place of 0.</source>
        <translation>Wo weniger besser ist, tritt an die Stelle der 0 das Maximum oder sonst der schlechteste Wert.</translation>
    </message>
    <message>
        <source>An absence counts as %1.</source>
        <translation>Abwesenheit zählt als %1.</translation>
    </message>
    <message>
        <source>A mark that is missing counts as %1.</source>
        <translation>Eine fehlende Punktzahl zählt als %1.</translation>
    </message>
    <message>
        <source>M</source>
        <comment>bouts fenced</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>bouts fenced</source>
        <translation>Gefechte</translation>
    </message>
    <message>
        <source>games played</source>
        <translation>gespielte Partien</translation>
    </message>
    <message>
        <source>matches played</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>D</source>
        <comment>draws</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>L</source>
        <comment>losses</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>losses</source>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>OTW</source>
        <translation>SnV</translation>
    </message>
    <message>
        <source>wins that came in overtime or a shoot-out</source>
        <translation>Siege nach Verlängerung oder Penaltyschießen</translation>
    </message>
    <message>
        <source>OTL</source>
        <translation>NnV</translation>
    </message>
    <message>
        <source>losses that came in overtime or a shoot-out</source>
        <translation>Niederlagen nach Verlängerung oder Penaltyschießen</translation>
    </message>
    <message>
        <source>BP</source>
        <translation>BP</translation>
    </message>
    <message>
        <source>bonus points</source>
        <translation>Bonuspunkte</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>The last five results, the latest on the right</source>
        <translation>Die letzten fünf Ergebnisse, das neueste rechts</translation>
    </message>
    <message>
        <source>Places gained or lost since the round before</source>
        <translation>Seit der vorigen Runde gewonnene oder verlorene Plätze</translation>
    </message>
    <message>
        <source>Withdrawn, with all results annulled: %1.</source>
        <translation>Zurückgezogen, alle Ergebnisse annulliert: %1.</translation>
    </message>
    <message>
        <source>Withdrawn, with results so far kept: %1.</source>
        <translation>Zurückgezogen, bisherige Ergebnisse bleiben gewertet: %1.</translation>
    </message>
    <message>
        <source>Withdrawn, with remaining matches forfeited: %1.</source>
        <translation>Zurückgezogen, restliche Begegnungen kampflos verloren: %1.</translation>
    </message>
    <message>
        <source>Taking part as a guest, without a place: %1.</source>
        <translation>Außer Konkurrenz, ohne Platz: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 point(s) deducted</source>
        <translation>
            <numerusform>%1: %2 Punkt abgezogen</numerusform>
            <numerusform>%1: %2 Punkte abgezogen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 point(s) added</source>
        <translation>
            <numerusform>%1: %2 Punkt gutgeschrieben</numerusform>
            <numerusform>%1: %2 Punkte gutgeschrieben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1 (%2).</translation>
    </message>
    <message>
        <source>%1 were level, and are placed by %2.</source>
        <translation>%1 waren gleichauf und sind durch %2 platziert.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Awarded without play: %1.</source>
        <translation>Kampflos gewertet: %1.</translation>
    </message>
    <message>
        <source>Forfeited by both sides: %1.</source>
        <translation>Für beide Seiten kampflos verloren: %1.</translation>
    </message>
    <message>
        <source>Void: %1.</source>
        <translation>Annulliert: %1.</translation>
    </message>
    <message>
        <source>Postponed: %1.</source>
        <translation>Verlegt: %1.</translation>
    </message>
    <message>
        <source>%1 at best</source>
        <translation>Bestenfalls %1</translation>
    </message>
    <message>
        <source>%1 at least</source>
        <translation>Mindestens %1</translation>
    </message>
    <message>
        <source>Can finish</source>
        <translation>Möglich</translation>
    </message>
    <message>
        <source>The best and the worst place that are not ruled out</source>
        <translation>Der beste und der schlechteste Platz, die nicht ausgeschlossen sind</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Steht fest</translation>
    </message>
    <message>
        <source>What no remaining result can change</source>
        <translation>Was kein ausstehendes Ergebnis mehr ändern kann</translation>
    </message>
    <message>
        <source>Award</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>%1 takes no place, and so cannot have the award %2</source>
        <translation>%1 erhält keinen Platz und daher auch nicht den Preis %2</translation>
    </message>
    <message>
        <source>the weights change no place, because these rules rank on neither the weighted total nor the normalised score</source>
        <translation>die Gewichte ändern keinen Platz, weil diese Regeln weder nach gewichteter Summe noch nach normierter Punktzahl werten</translation>
    </message>
    <message>
        <source>the decision between %1 does not apply, because there is no tie of exactly these</source>
        <translation>die Entscheidung zwischen %1 gilt nicht, weil nicht genau diese gleichauf sind</translation>
    </message>
    <message>
        <source>points adjustments change no place, because these rules do not rank on points</source>
        <translation>Punktanpassungen ändern keinen Platz, weil diese Regeln nicht nach Punkten werten</translation>
    </message>
    <message numerus="yes">
        <source>no table counts the %n result(s) outside any group</source>
        <translation>
            <numerusform>%n Ergebnis außerhalb aller Gruppen zählt in keiner Tabelle</numerusform>
            <numerusform>%n Ergebnisse außerhalb aller Gruppen zählen in keiner Tabelle</numerusform>
        </translation>
    </message>
    <message>
        <source>a mark sheet has no rounds, and no home or away</source>
        <translation>eine Punkteliste kennt weder Runden noch Heim und Auswärts</translation>
    </message>
    <message>
        <source>standings by subject or by team need a mark sheet</source>
        <translation>Ranglisten nach Fach oder Team gibt es nur für Punktelisten</translation>
    </message>
    <message>
        <source>there are no subjects</source>
        <translation>es gibt keine Fächer</translation>
    </message>
    <message>
        <source>no entrant has a category</source>
        <translation>kein Teilnehmer hat eine Kategorie</translation>
    </message>
    <message>
        <source>no entrant has a school or club</source>
        <translation>kein Teilnehmer hat eine Schule oder einen Verein</translation>
    </message>
    <message>
        <source>the matches have no rounds</source>
        <translation>die Spiele haben keine Runden</translation>
    </message>
    <message>
        <source>GF</source>
        <translation>T</translation>
    </message>
    <message>
        <source>goals scored</source>
        <translation>erzielte Tore</translation>
    </message>
    <message>
        <source>GA</source>
        <translation>GT</translation>
    </message>
    <message>
        <source>goals conceded</source>
        <translation>Gegentore</translation>
    </message>
    <message>
        <source>GD</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>goal difference</source>
        <translation>Tordifferenz</translation>
    </message>
    <message>
        <source>GAv</source>
        <translation>TQ</translation>
    </message>
    <message>
        <source>goal average</source>
        <translation>Torquotient</translation>
    </message>
    <message>
        <source>SW</source>
        <translation>S+</translation>
    </message>
    <message>
        <source>sets won</source>
        <translation>gewonnene Sätze</translation>
    </message>
    <message>
        <source>SL</source>
        <translation>S−</translation>
    </message>
    <message>
        <source>sets lost</source>
        <translation>verlorene Sätze</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>set difference</source>
        <translation>Satzdifferenz</translation>
    </message>
    <message>
        <source>SR</source>
        <translation>SQ</translation>
    </message>
    <message>
        <source>set ratio</source>
        <translation>Satzquotient</translation>
    </message>
    <message>
        <source>TS</source>
        <translation>GT</translation>
    </message>
    <message>
        <source>touches scored</source>
        <translation>gesetzte Treffer</translation>
    </message>
    <message>
        <source>TR</source>
        <translation>ET</translation>
    </message>
    <message>
        <source>touches received</source>
        <translation>erhaltene Treffer</translation>
    </message>
    <message>
        <source>Ind</source>
        <translation>Ind</translation>
    </message>
    <message>
        <source>indicator</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Quot</translation>
    </message>
    <message>
        <source>touch ratio</source>
        <translation>Trefferquotient</translation>
    </message>
    <message>
        <source>PF</source>
        <translation>P+</translation>
    </message>
    <message>
        <source>points scored</source>
        <translation>erzielte Punkte</translation>
    </message>
    <message>
        <source>PA</source>
        <translation>P−</translation>
    </message>
    <message>
        <source>points conceded</source>
        <translation>Gegenpunkte</translation>
    </message>
    <message>
        <source>PD</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>points difference</source>
        <translation>Punktdifferenz</translation>
    </message>
    <message>
        <source>points ratio</source>
        <translation>Punktquotient</translation>
    </message>
    <message>
        <source>win %1</source>
        <translation>Sieg %1</translation>
    </message>
    <message>
        <source>overtime win %1</source>
        <translation>Sieg n. V. %1</translation>
    </message>
    <message>
        <source>overtime loss %1</source>
        <translation>Niederlage n. V. %1</translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation>Unentschieden %1</translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation>Niederlage %1</translation>
    </message>
    <message>
        <source>%1–%2 gives %3 and %4</source>
        <translation>%1:%2 ergibt %3 und %4</translation>
    </message>
    <message>
        <source>+1 for losing by %1 or fewer</source>
        <translation>+1 bei Niederlage mit höchstens %1 Rückstand</translation>
    </message>
    <message>
        <source>Points: %1.</source>
        <translation>Punkte: %1.</translation>
    </message>
    <message>
        <source>Pts</source>
        <translation>Pkt</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>PPM</source>
        <translation>Pkt/Sp</translation>
    </message>
    <message>
        <source>points per match</source>
        <translation>Punkte pro Spiel</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>victories</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>W</source>
        <translation>S</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>V/M</source>
        <translation>V/G</translation>
    </message>
    <message>
        <source>victories per bout</source>
        <translation>Siege pro Gefecht</translation>
    </message>
    <message>
        <source>W/P</source>
        <translation>S/Sp</translation>
    </message>
    <message>
        <source>wins per match</source>
        <translation>Siege pro Spiel</translation>
    </message>
    <message>
        <source>RR</source>
        <translation>BQ</translation>
    </message>
    <message>
        <source>rally ratio</source>
        <translation>Ballquotient</translation>
    </message>
    <message>
        <source>AG</source>
        <translation>AT</translation>
    </message>
    <message>
        <source>away goals</source>
        <translation>Auswärtstore</translation>
    </message>
    <message>
        <source>AS</source>
        <translation>AP</translation>
    </message>
    <message>
        <source>away score</source>
        <translation>auswärts erzielte Punkte</translation>
    </message>
    <message>
        <source>BW</source>
        <translation>SmS</translation>
    </message>
    <message>
        <source>wins with Black</source>
        <translation>Siege mit Schwarz</translation>
    </message>
    <message>
        <source>AW</source>
        <translation>AS</translation>
    </message>
    <message>
        <source>away wins</source>
        <translation>Auswärtssiege</translation>
    </message>
    <message>
        <source>SB</source>
        <translation>SB</translation>
    </message>
    <message>
        <source>Sonneborn-Berger</source>
        <translation>Sonneborn-Berger</translation>
    </message>
    <message>
        <source>Koya</source>
        <translation>Koya</translation>
    </message>
    <message>
        <source>Koya score</source>
        <translation>Koya-Wertung</translation>
    </message>
    <message>
        <source>direct encounter</source>
        <translation>direkter Vergleich</translation>
    </message>
    <message>
        <source>head-to-head</source>
        <translation>direkter Vergleich</translation>
    </message>
    <message>
        <source>entry order</source>
        <translation>Meldereihenfolge</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>Gewichtet</translation>
    </message>
    <message>
        <source>weighted total</source>
        <translation>gewichtete Summe</translation>
    </message>
    <message>
        <source>normalised score</source>
        <translation>normierte Punktzahl</translation>
    </message>
    <message>
        <source>one subject</source>
        <translation>ein Fach</translation>
    </message>
    <message>
        <source>Fencer</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Bouts</source>
        <translation>Gefechte</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Schule</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Verein</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Keine Gruppe</translation>
    </message>
    <message>
        <source>Pool %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>a play-off</source>
        <translation>Entscheidungsspiel</translation>
    </message>
    <message>
        <source>drawing of lots</source>
        <translation>Losentscheid</translation>
    </message>
    <message>
        <source>fair play</source>
        <translation>Fair-Play-Wertung</translation>
    </message>
    <message>
        <source>a recorded decision</source>
        <translation>Beschluss</translation>
    </message>
    <message>
        <source>a mark of 0, left out of the mean</source>
        <translation>0 Punkte, nicht im Mittelwert</translation>
    </message>
    <message>
        <source>the mean of those who sat</source>
        <translation>Mittelwert der Anwesenden</translation>
    </message>
    <message>
        <source>a mark of 0, also in the mean</source>
        <translation>0 Punkte, auch im Mittelwert</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>, dann </translation>
    </message>
    <message>
        <source>Rules: %1.</source>
        <translation>Regeln: %1.</translation>
    </message>
    <message>
        <source>Ranked on %1.</source>
        <translation>Wertung: %1.</translation>
    </message>
    <message>
        <source>A margin counts up to %1.</source>
        <translation>Ein Vorsprung zählt bis höchstens %1.</translation>
    </message>
    <message>
        <source>Weights: %1.</source>
        <translation>Gewichte: %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Award was</source>
        <translation>Preis vorher</translation>
    </message>
    <message>
        <source>Award now</source>
        <translation>Preis jetzt</translation>
    </message>
    <message>
        <source>The rules have changed.</source>
        <translation>Die Regeln wurden geändert.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) to results</source>
        <translation>
            <numerusform>%n Änderung an Ergebnissen</numerusform>
            <numerusform>%n Änderungen an Ergebnissen</numerusform>
        </translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>{award}
{title}
{date}</source>
        <translation>{award}
{title}
{date}</translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>there can be at most %1 slips; choose only the top places</source>
        <translation>es sind höchstens %1 Einzelnachweise möglich; wählen Sie nur die vorderen Plätze</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this translation&apos;s language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>a cross-table can show at most %1 entrants</source>
        <translation>eine Kreuztabelle kann höchstens %1 Teilnehmer zeigen</translation>
    </message>
    <message>
        <source>Bout</source>
        <translation>Gefecht</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>No match: %1.</source>
        <translation>Spielfrei: %1.</translation>
    </message>
    <message>
        <source>Meeting %1 of %2</source>
        <translation>Durchgang %1 von %2</translation>
    </message>
    <message>
        <source>The row is the home side.</source>
        <translation>Die Zeile nennt die Heimseite.</translation>
    </message>
    <message>
        <source>Each row shows its own entrant&apos;s results.</source>
        <translation>Jede Zeile zeigt die Ergebnisse aus eigener Sicht.</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Nr. %1</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n place(s) are shown.</source>
        <translation>
            <numerusform>Nur %n Platz wird gezeigt.</numerusform>
            <numerusform>Nur die ersten %n Plätze werden gezeigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>the standings have not been printed yet</source>
        <translation>die Rangliste wurde noch nicht gedruckt</translation>
    </message>
    <message>
        <source>home matches</source>
        <translation>Heimspiele</translation>
    </message>
    <message>
        <source>away matches</source>
        <translation>Auswärtsspiele</translation>
    </message>
    <message>
        <source>the report %1 does not suit this kind of competition</source>
        <translation>der Bericht %1 passt nicht zu dieser Art von Wettbewerb</translation>
    </message>
    <message>
        <source>the report %1 names everyone, but only the top places are to be shown</source>
        <translation>der Bericht %1 nennt alle, es sollen aber nur die vorderen Plätze gezeigt werden</translation>
    </message>
    <message>
        <source>slips explain the official standings, and no other view of them</source>
        <translation>Einzelnachweise erklären nur die offizielle Rangliste, keine andere Ansicht</translation>
    </message>
    <message>
        <source>there is no round %1</source>
        <translation>es gibt keine Runde %1</translation>
    </message>
    <message>
        <source>there is nothing yet for the report %1</source>
        <translation>für den Bericht %1 gibt es noch nichts</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>Zwischenstand</translation>
    </message>
    <message>
        <source>Fixtures and results</source>
        <translation>Spielplan und Ergebnisse</translation>
    </message>
    <message>
        <source>Pool sheet</source>
        <translation>Rundenzettel</translation>
    </message>
    <message>
        <source>Marker&apos;s list</source>
        <translation>Korrekturliste</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>Awards for the announcer</source>
        <translation>Preise zum Verlesen</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Urkunden</translation>
    </message>
    <message>
        <source>Individual slips</source>
        <translation>Einzelnachweise</translation>
    </message>
    <message>
        <source>Changes since the last printout</source>
        <translation>Änderungen seit dem letzten Ausdruck</translation>
    </message>
    <message>
        <source>Raw results</source>
        <translation>Rohdaten</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>two entrants have the same name, which a list of results cannot tell apart; rename one</source>
        <translation>zwei Teilnehmer haben denselben Namen und sind in einer Ergebnisliste nicht zu unterscheiden; benennen Sie einen um</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>places %1 to %2</source>
        <translation>Plätze %1 bis %2</translation>
    </message>
    <message>
        <source>Ahead of the next on %1.</source>
        <translation>Ausschlag gegenüber dem nächsten Platz: %1.</translation>
    </message>
    <message>
        <source>a sheet cannot hold so many rows; export CSV instead</source>
        <translation>so viele Zeilen passen nicht auf ein Blatt; exportieren Sie stattdessen CSV</translation>
    </message>
    <message>
        <source>the workbook cannot hold so many sheets; export CSV instead</source>
        <translation>so viele Blätter passen nicht in die Arbeitsmappe; exportieren Sie stattdessen CSV</translation>
    </message>
    <message>
        <source>the number of legs must be from 1 to %1</source>
        <translation>die Zahl der Durchgänge muss zwischen 1 und %1 liegen</translation>
    </message>
    <message>
        <source>that would be too many fixtures; split the entrants into groups</source>
        <translation>das wären zu viele Begegnungen; teilen Sie die Teilnehmer in Gruppen auf</translation>
    </message>
    <message>
        <source>there are too few entrants for %1 groups</source>
        <translation>für %1 Gruppen gibt es zu wenige Teilnehmer</translation>
    </message>
    <message>
        <source>Keep pencilled results</source>
        <translation>Szenario übernehmen</translation>
    </message>
    <message>
        <source>There are too many entrants for a cross-table. Use the list.</source>
        <translation>Für eine Kreuztabelle sind es zu viele Teilnehmer. Verwenden Sie die Liste.</translation>
    </message>
    <message>
        <source>Change result</source>
        <translation>Ergebnis ändern</translation>
    </message>
    <message>
        <source>Nothing was changed. Row %1: %2</source>
        <translation>Nichts wurde geändert. Zeile %1: %2</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Nothing was changed: the block reaches past the edge of the table. For a table with names, use File &gt; Import from Clipboard.</source>
        <translation>Nichts wurde geändert: Der Block ragt über den Rand der Tabelle. Für eine Tabelle mit Namen wählen Sie Datei &gt; Import aus Zwischenablage.</translation>
    </message>
    <message>
        <source>Withdrawn, annulled</source>
        <translation>Zurückgezogen, annulliert</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>Withdrawn, forfeits</source>
        <translation>Zurückgezogen, kampflos</translation>
    </message>
    <message>
        <source>Nobody fits the filter.</source>
        <translation>Niemand passt zum Filter.</translation>
    </message>
    <message>
        <source>Change entrant</source>
        <translation>Teilnehmer ändern</translation>
    </message>
    <message>
        <source>Weight %1</source>
        <translation>Gewicht %1</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>Weniger ist besser</translation>
    </message>
    <message>
        <source>Double-click to change.</source>
        <translation>Zum Ändern doppelklicken.</translation>
    </message>
    <message>
        <source>Nothing is missing here.</source>
        <translation>Hier fehlt nichts.</translation>
    </message>
    <message>
        <source>Change mark</source>
        <translation>Punktzahl ändern</translation>
    </message>
    <message>
        <source>d MMM yy</source>
        <translation>dd.MM.yy</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>zurückgezogen</translation>
    </message>
    <message>
        <source>No match fits the filter.</source>
        <translation>Keine Begegnung passt zum Filter.</translation>
    </message>
    <message>
        <source>No matches yet. Choose Competition &gt; Make Fixtures, or type results into the cross-table.</source>
        <translation>Noch keine Begegnungen. Wählen Sie Wettbewerb &gt; Spielplan erstellen oder tragen Sie Ergebnisse in die Kreuztabelle ein.</translation>
    </message>
    <message>
        <source>Change match</source>
        <translation>Begegnung ändern</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Titel gewonnen</translation>
    </message>
    <message>
        <source>cannot read the picture: %1</source>
        <translation>das Bild kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>Further columns: part %1 of %2</source>
        <translation>Weitere Spalten: Teil %1 von %2</translation>
    </message>
    <message>
        <source>page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Urkunde</translation>
    </message>
    <message>
        <source>awarded to</source>
        <translation>verliehen an</translation>
    </message>
    <message numerus="yes">
        <source>the report has only %n page(s)</source>
        <translation>
            <numerusform>der Bericht hat nur %n Seite</numerusform>
            <numerusform>der Bericht hat nur %n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>the printer did not accept the job</source>
        <translation>der Drucker hat den Auftrag nicht angenommen</translation>
    </message>
    <message>
        <source>certificates need pages; print them or save a PDF</source>
        <translation>Urkunden brauchen Seiten; drucken Sie sie oder speichern Sie ein PDF</translation>
    </message>
    <message>
        <source>there are too many rows for one picture; show only the top places</source>
        <translation>für ein Bild sind es zu viele Zeilen; zeigen Sie nur die vorderen Plätze</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Eintragen…</translation>
    </message>
    <message>
        <source>Record the play-off, the drawing of lots or the fair-play decision</source>
        <translation>Entscheidungsspiel oder Stechen, Losentscheid oder Fair-Play-Wertung eintragen</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>Szenario: %1</translation>
    </message>
    <message>
        <source>Go to It</source>
        <translation>Zur Stelle</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Zusammenführen…</translation>
    </message>
    <message>
        <source>choose an entrant</source>
        <translation>wählen Sie einen Teilnehmer</translation>
    </message>
    <message>
        <source>What Moves…</source>
        <translation>Auswirkungen…</translation>
    </message>
    <message>
        <source>What Moves</source>
        <translation>Auswirkungen</translation>
    </message>
    <message>
        <source>Add Entrants</source>
        <translation>Teilnehmer hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>One a line. Ctrl+Enter adds them.</source>
        <translation>Einer je Zeile. Strg+Enter fügt sie hinzu.</translation>
    </message>
    <message>
        <source>The smallest</source>
        <translation>Die kleinste</translation>
    </message>
    <message>
        <source>They get their fixtures too. Every result stays as it is.</source>
        <translation>Ihre Begegnungen werden mit angesetzt. Alle Ergebnisse bleiben unverändert.</translation>
    </message>
    <message>
        <source>Withdraw or Reinstate</source>
        <translation>Zurückziehen oder wieder aufnehmen</translation>
    </message>
    <message>
        <source>Entrant</source>
        <translation>Teilnehmer</translation>
    </message>
    <message>
        <source>Takes part</source>
        <translation>Nimmt teil</translation>
    </message>
    <message>
        <source>Withdrawn: annul all results</source>
        <translation>Zurückgezogen: alle Ergebnisse annullieren</translation>
    </message>
    <message>
        <source>Withdrawn: keep results so far, cancel the rest</source>
        <translation>Zurückgezogen: Ergebnisse behalten, Rest absetzen</translation>
    </message>
    <message>
        <source>Withdrawn: keep results so far, forfeit the rest</source>
        <translation>Zurückgezogen: Ergebnisse behalten, Rest kampflos verloren</translation>
    </message>
    <message>
        <source>No result is deleted, and this can be reversed here at any time.</source>
        <translation>Kein Ergebnis wird gelöscht, und Sie können dies hier jederzeit zurücknehmen.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>-3 deducts three</source>
        <translation>-3 zieht drei ab</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Printed as a footnote</source>
        <translation>Wird als Fußnote gedruckt</translation>
    </message>
    <message>
        <source>%1: points adjusted by %2</source>
        <translation>%1: Punkte um %2 angepasst</translation>
    </message>
    <message>
        <source>Override an Award</source>
        <translation>Preis manuell vergeben</translation>
    </message>
    <message>
        <source>As the rules say</source>
        <translation>Laut Regeln</translation>
    </message>
    <message>
        <source>No award</source>
        <translation>Kein Preis</translation>
    </message>
    <message>
        <source>one who takes no place takes no award</source>
        <translation>wer keinen Platz erhält, erhält auch keinen Preis</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>For one entrant under two spellings. The results of both are kept.</source>
        <translation>Für einen Teilnehmer in zwei Schreibweisen. Die Ergebnisse beider bleiben erhalten.</translation>
    </message>
    <message>
        <source>Name to keep</source>
        <translation>Bleibender Name</translation>
    </message>
    <message>
        <source>Other spelling</source>
        <translation>Andere Schreibweise</translation>
    </message>
    <message>
        <source>%1 merged into %2</source>
        <translation>%1 mit %2 zusammengeführt</translation>
    </message>
    <message>
        <source>Settle a Tie</source>
        <translation>Gleichstand auflösen</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Settled by</source>
        <translation>Entschieden durch</translation>
    </message>
    <message>
        <source>Play-off</source>
        <translation>Entscheidungsspiel</translation>
    </message>
    <message>
        <source>Drawing of lots</source>
        <translation>Losentscheid</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Fair-Play-Wertung</translation>
    </message>
    <message>
        <source>Order, winner first</source>
        <translation>Reihenfolge, Sieger zuerst</translation>
    </message>
    <message>
        <source>Review Rulings</source>
        <translation>Entscheidungen durchsehen</translation>
    </message>
    <message>
        <source>Rulings</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>%1: placed by %2</source>
        <translation>%1: platziert durch %2</translation>
    </message>
    <message>
        <source>Untick a ruling to take it back.</source>
        <translation>Entfernen Sie das Häkchen, um eine Entscheidung zurückzunehmen.</translation>
    </message>
    <message>
        <source>There are no points adjustments, settled ties or award overrides.</source>
        <translation>Es gibt keine Punktanpassungen, aufgelösten Gleichstände oder manuell vergebenen Preise.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automatisch: %1</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Skip the rows that have errors</source>
        <translation>Fehlerhafte Zeilen überspringen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Import von %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Keine Kopfzeile</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Read Differently…</source>
        <translation>Anders einlesen…</translation>
    </message>
    <message>
        <source>Open by Itself</source>
        <translation>Einzeln öffnen</translation>
    </message>
    <message>
        <source>pools of %1</source>
        <translation>Gruppen zu %1</translation>
    </message>
    <message>
        <source>groups of %1</source>
        <translation>Gruppen zu %1</translation>
    </message>
    <message numerus="yes">
        <source>%n bout(s)</source>
        <translation>
            <numerusform>%n Gefecht</numerusform>
            <numerusform>%n Gefechte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fixture(s)</source>
        <translation>
            <numerusform>%n Begegnung</numerusform>
            <numerusform>%n Begegnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>As before: %1</source>
        <translation>Wie bisher: %1</translation>
    </message>
    <message>
        <source>New Competition</source>
        <translation>Neuer Wettbewerb</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Printed at the top of every page</source>
        <translation>Steht oben auf jeder Seite</translation>
    </message>
    <message>
        <source>Type or paste the names, one a line, best seed first. A second column from a spreadsheet is the club or school.</source>
        <translation>Namen eingeben oder einfügen, einen je Zeile, in Setzreihenfolge. Eine zweite Spalte aus einer Tabelle gilt als Verein oder Schule.</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Fächer</translation>
    </message>
    <message>
        <source>Maths, Physics, Chemistry</source>
        <translation>Mathematik, Physik, Chemie</translation>
    </message>
    <message>
        <source>Times each pair meets</source>
        <translation>Begegnungen je Paar</translation>
    </message>
    <message>
        <source>Groups or pools</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Print or Export</source>
        <translation>Drucken oder exportieren</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>The preview shows only the beginning.</source>
        <translation>Die Vorschau zeigt nur den Anfang.</translation>
    </message>
    <message>
        <source>That did not work, and nothing was replaced.</source>
        <translation>Das hat nicht geklappt, und nichts wurde ersetzt.</translation>
    </message>
    <message>
        <source>The name must end in .pdf, .xlsx, .csv, .html, .png or .txt.</source>
        <translation>Der Name muss auf .pdf, .xlsx, .csv, .html, .png oder .txt enden.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Wird gedruckt…</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel-Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Bild (*.png)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Text (*.txt)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Top places</source>
        <translation>Vordere Plätze</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Numbers in place of names</source>
        <translation>Nummern statt Namen</translation>
    </message>
    <message>
        <source>Each table on its own page</source>
        <translation>Jede Tabelle auf eigener Seite</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Wortlaut</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>All, or such as 1-3, 5</source>
        <translation>Alle oder z. B. 1-3, 5</translation>
    </message>
    <message>
        <source>The next</source>
        <translation>Die nächste</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Choose a Logo</source>
        <translation>Logo auswählen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Give the rounds dates</source>
        <translation>Runden mit Datum versehen</translation>
    </message>
    <message>
        <source>First round</source>
        <translation>Erste Runde</translation>
    </message>
    <message>
        <source>Days between rounds</source>
        <translation>Tage zwischen den Runden</translation>
    </message>
    <message>
        <source>Competition Details</source>
        <translation>Details zum Wettbewerb</translation>
    </message>
    <message>
        <source>As the results show</source>
        <translation>Laut Ergebnissen</translation>
    </message>
    <message>
        <source>Make Fixtures</source>
        <translation>Spielplan erstellen</translation>
    </message>
    <message>
        <source>Adds what is missing. All that is there stays as it is.</source>
        <translation>Ergänzt, was fehlt. Alles Vorhandene bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>2-1, or nothing yet</source>
        <translation>2:1 oder noch nichts</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Award a Walkover</source>
        <translation>Kampflos werten</translation>
    </message>
    <message>
        <source>Awarded to</source>
        <translation>Sieg für</translation>
    </message>
    <message>
        <source>Neither: both forfeit</source>
        <translation>Niemanden: beide verlieren</translation>
    </message>
    <message>
        <source>Score, winner first</source>
        <translation>Ergebnis, Sieger zuerst</translation>
    </message>
    <message>
        <source>%1-%2, as the rules say</source>
        <translation>%1-%2, laut Regeln</translation>
    </message>
    <message>
        <source>Add Subject</source>
        <translation>Fach hinzufügen</translation>
    </message>
    <message>
        <source>Change Subject</source>
        <translation>Fach ändern</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Höchstpunktzahl</translation>
    </message>
    <message>
        <source>A higher mark is refused</source>
        <translation>Höhere Werte werden abgelehnt</translation>
    </message>
    <message>
        <source>Weights count when the rules rank on the weighted total or the normalised score.</source>
        <translation>Gewichte zählen, wenn die Regeln nach gewichteter Summe oder normierter Punktzahl werten.</translation>
    </message>
    <message>
        <source>Set Maxima</source>
        <translation>Höchstpunktzahlen festlegen</translation>
    </message>
    <message>
        <source>Unless given below</source>
        <translation>Sofern unten nicht angegeben</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Kriterium</translation>
    </message>
    <message>
        <source>Compare on</source>
        <translation>Vergleichen nach</translation>
    </message>
    <message>
        <source>Among those level</source>
        <translation>Unter Gleichstehenden</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>After the whole list, among those still level</source>
        <translation>Nach der ganzen Liste, unter den noch Gleichstehenden</translation>
    </message>
    <message>
        <source>As soon as any step separates some</source>
        <translation>Sobald ein Schritt einige trennt</translation>
    </message>
    <message>
        <source>Only once they have played all their matches against each other</source>
        <translation>Erst wenn alle Begegnungen untereinander ausgetragen sind</translation>
    </message>
    <message>
        <source>add at least one criterion to the list</source>
        <translation>fügen Sie der Liste mindestens ein Kriterium hinzu</translation>
    </message>
    <message>
        <source>A first criterion of at least</source>
        <translation>Erstes Kriterium mindestens</translation>
    </message>
    <message>
        <source>A place down to</source>
        <translation>Plätze bis einschließlich</translation>
    </message>
    <message>
        <source>A share of the field, at least</source>
        <translation>Anteil am Feld, mindestens</translation>
    </message>
    <message>
        <source>A share of the field, at most</source>
        <translation>Anteil am Feld, höchstens</translation>
    </message>
    <message>
        <source>Any one mark of at least</source>
        <translation>In einem Fach mindestens</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Goldmedaille</translation>
    </message>
    <message>
        <source>Given for</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>A share is written as 1/12 or 25%, and counts the better awards too. An award never splits a tie.</source>
        <translation>Ein Anteil wird als 1/12 oder 25% geschrieben und schließt die höheren Preise ein. Ein Preis trennt nie Gleichstehende.</translation>
    </message>
    <message>
        <source>give it a name</source>
        <translation>geben Sie einen Namen ein</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Aufstieg</translation>
    </message>
    <message>
        <source>Counted from</source>
        <translation>Gezählt von</translation>
    </message>
    <message>
        <source>The top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>The bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>Start from a preset</source>
        <translation>Vorlage wählen</translation>
    </message>
    <message>
        <source>Start from a preset…</source>
        <translation>Vorlage wählen…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>Nichtantreten</translation>
    </message>
    <message>
        <source>Overtime win</source>
        <translation>Sieg n. V.</translation>
    </message>
    <message>
        <source>As a win</source>
        <translation>Wie ein Sieg</translation>
    </message>
    <message>
        <source>Overtime loss</source>
        <translation>Niederlage n. V.</translation>
    </message>
    <message>
        <source>As a loss</source>
        <translation>Wie eine Niederlage</translation>
    </message>
    <message>
        <source>For set scores</source>
        <translation>Nach Satzergebnis</translation>
    </message>
    <message>
        <source>Such as 3-2 = 2-1</source>
        <translation>Etwa 3-2 = 2-1</translation>
    </message>
    <message>
        <source>Bonus point for tries</source>
        <translation>Bonuspunkt ab Versuchen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Bonus point for losing by</source>
        <translation>Bonuspunkt bei Rückstand bis</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>A walkover counts as</source>
        <translation>Kampfloser Sieg zählt als</translation>
    </message>
    <message>
        <source>A margin counts up to</source>
        <translation>Vorsprung zählt bis</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>A match can be drawn</source>
        <translation>Unentschieden ist möglich</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Punkteliste</translation>
    </message>
    <message>
        <source>An absence counts as</source>
        <translation>Abwesenheit zählt als</translation>
    </message>
    <message>
        <source>A school&apos;s team is its best</source>
        <translation>Gewertete je Schulteam</translation>
    </message>
    <message>
        <source>Each criterion separates those whom the ones above it left level.</source>
        <translation>Jedes Kriterium entscheidet dort, wo die Kriterien darüber Gleichstand ergeben.</translation>
    </message>
    <message>
        <source>With groups, also rank everyone in one table</source>
        <translation>Bei Gruppen auch eine Gesamttabelle führen</translation>
    </message>
    <message>
        <source>Best first. An entrant gets the first award that holds.</source>
        <translation>Der höchste zuerst. Vergeben wird jeweils der erste Preis, der zutrifft.</translation>
    </message>
    <message>
        <source>Coloured bands for promotion, qualification and relegation.</source>
        <translation>Farbige Streifen für Aufstieg, Qualifikation und Abstieg.</translation>
    </message>
    <message>
        <source>Load Rules</source>
        <translation>Regeln laden</translation>
    </message>
    <message>
        <source>Rules (*.json)</source>
        <translation>Regeln (*.json)</translation>
    </message>
    <message>
        <source>These rules cannot be used.</source>
        <translation>Diese Regeln sind nicht verwendbar.</translation>
    </message>
    <message>
        <source>Save Rules</source>
        <translation>Regeln speichern</translation>
    </message>
    <message>
        <source>The rules were not saved.</source>
        <translation>Die Regeln wurden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Editors</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Entrants</source>
        <translation>Teilnehmer</translation>
    </message>
    <message>
        <source>Sort Ascending</source>
        <translation>Aufsteigend sortieren</translation>
    </message>
    <message>
        <source>Sort Descending</source>
        <translation>Absteigend sortieren</translation>
    </message>
    <message>
        <source>Sort by Name</source>
        <translation>Nach Name sortieren</translation>
    </message>
    <message>
        <source>Sort by ID</source>
        <translation>Nach ID sortieren</translation>
    </message>
    <message>
        <source>Order as Entered</source>
        <translation>Reihenfolge wie eingegeben</translation>
    </message>
    <message>
        <source>Why the entry was refused</source>
        <translation>Warum die Eingabe abgelehnt wurde</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>All pools</source>
        <translation>Alle Gruppen</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>Alle Gruppen</translation>
    </message>
    <message>
        <source>Still to play</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Find an entrant</source>
        <translation>Teilnehmer suchen</translation>
    </message>
    <message>
        <source>Meeting</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Missing marks</source>
        <translation>Fehlende Punkte</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle Teilnehmer</translation>
    </message>
    <message>
        <source>Marked or not</source>
        <translation>Bewertet oder nicht</translation>
    </message>
    <message>
        <source>Any mark missing</source>
        <translation>Unvollständig bewertet</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>Meeting %1</source>
        <translation>Durchgang %1</translation>
    </message>
    <message>
        <source>Hall Display</source>
        <translation>Hallenanzeige</translation>
    </message>
    <message>
        <source>Subject to enter</source>
        <translation>Fach für die Eingabe</translation>
    </message>
    <message>
        <source>ID or name</source>
        <translation>ID oder Name</translation>
    </message>
    <message>
        <source>What was entered</source>
        <translation>Was eingegeben wurde</translation>
    </message>
    <message>
        <source>nobody has the ID or name %1</source>
        <translation>niemand hat die ID oder den Namen %1</translation>
    </message>
    <message>
        <source>%1 already has %2; a new mark replaces it.</source>
        <translation>Für %1 steht bereits %2; eine neue Punktzahl ersetzt das.</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (vorher %2)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Progress chart</source>
        <translation>Verlaufsdiagramm</translation>
    </message>
    <message>
        <source>The chart shows a whole table of up to 64 entrants, once two rounds have been played.</source>
        <translation>Das Diagramm zeigt eine ganze Tabelle mit bis zu 64 Teilnehmern, sobald zwei Runden gespielt sind.</translation>
    </message>
    <message>
        <source>The chart appears with the first marks.</source>
        <translation>Das Diagramm erscheint mit den ersten Punkten.</translation>
    </message>
    <message>
        <source>Table or chart</source>
        <translation>Tabelle oder Diagramm</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Which standings</source>
        <translation>Welche Rangliste</translation>
    </message>
    <message>
        <source>Which table</source>
        <translation>Welche Tabelle</translation>
    </message>
    <message>
        <source>As of which round</source>
        <translation>Stand nach welcher Runde</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Full table</source>
        <translation>Gesamttabelle</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Mit Weiß</translation>
    </message>
    <message>
        <source>Home table</source>
        <translation>Heimtabelle</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>Mit Schwarz</translation>
    </message>
    <message>
        <source>Away table</source>
        <translation>Auswärtstabelle</translation>
    </message>
    <message>
        <source>By subject</source>
        <translation>Nach Fach</translation>
    </message>
    <message>
        <source>By category</source>
        <translation>Nach Kategorie</translation>
    </message>
    <message>
        <source>By school</source>
        <translation>Nach Schule</translation>
    </message>
    <message>
        <source>By club</source>
        <translation>Nach Verein</translation>
    </message>
    <message>
        <source>School teams</source>
        <translation>Schulteams</translation>
    </message>
    <message>
        <source>Remove %1, with all their results?</source>
        <translation>%1 samt allen Ergebnissen entfernen?</translation>
    </message>
    <message>
        <source>To keep the results, withdraw them instead.</source>
        <translation>Um die Ergebnisse zu behalten, wählen Sie stattdessen „Zurückziehen“.</translation>
    </message>
    <message>
        <source>Remove entrants</source>
        <translation>Teilnehmer entfernen</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>&amp;Withdraw or Reinstate…</source>
        <translation>&amp;Zurückziehen oder wieder aufnehmen…</translation>
    </message>
    <message>
        <source>Settle a &amp;Tie…</source>
        <translation>Gle&amp;ichstand auflösen…</translation>
    </message>
    <message>
        <source>&amp;Override an Award…</source>
        <translation>Preis &amp;manuell vergeben…</translation>
    </message>
    <message>
        <source>Re&amp;view Rulings…</source>
        <translation>&amp;Entscheidungen durchsehen…</translation>
    </message>
    <message>
        <source>Set Ma&amp;xima…</source>
        <translation>Höchstpunktzahlen &amp;festlegen…</translation>
    </message>
    <message>
        <source>Remove %1, with all its marks?</source>
        <translation>%1 samt allen Punkten entfernen?</translation>
    </message>
    <message>
        <source>What &amp;If</source>
        <translation>S&amp;zenario</translation>
    </message>
    <message>
        <source>Keep what you have pencilled in?</source>
        <translation>Die probeweisen Eingaben übernehmen?</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Things to &amp;Check…</source>
        <translation>Hin&amp;weise…</translation>
    </message>
    <message>
        <source>Things to Check</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>There is nothing to check.</source>
        <translation>Es gibt nichts zu prüfen.</translation>
    </message>
    <message>
        <source>Nothing is open that could affect an award.</source>
        <translation>Es ist nichts offen, was einen Preis ändern könnte.</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>Ve&amp;rlauf…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>&amp;Regeln…</translation>
    </message>
    <message>
        <source>Make &amp;Fixtures…</source>
        <translation>&amp;Spielplan erstellen…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>&amp;Swap the Scores</source>
        <translation>Ergebnis &amp;umdrehen</translation>
    </message>
    <message>
        <source>P&amp;ostpone</source>
        <translation>&amp;Verlegen</translation>
    </message>
    <message>
        <source>Postpone the Whole Rou&amp;nd</source>
        <translation>&amp;Ganze Runde verlegen</translation>
    </message>
    <message>
        <source>Postpone round</source>
        <translation>Runde verlegen</translation>
    </message>
    <message>
        <source>Award a &amp;Walkover…</source>
        <translation>Kam&amp;pflos werten…</translation>
    </message>
    <message>
        <source>Remove matches</source>
        <translation>Begegnungen entfernen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Go to First Missing</source>
        <translation>&amp;Zur ersten Lücke</translation>
    </message>
    <message>
        <source>Enter Marks &amp;by ID</source>
        <translation>Punkte nach &amp;ID eingeben</translation>
    </message>
    <message>
        <source>Mark &amp;Absent</source>
        <translation>Als &amp;abwesend eintragen</translation>
    </message>
    <message>
        <source>Mark absent</source>
        <translation>Als abwesend eintragen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Season…</source>
        <translation>Näc&amp;hste Saison…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Zu&amp;letzt geöffnet</translation>
    </message>
    <message>
        <source>Import from Clip&amp;board…</source>
        <translation>Import aus &amp;Zwischenablage…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Restore the Pre&amp;vious Saved Version</source>
        <translation>&amp;Vorige gespeicherte Version wiederherstellen</translation>
    </message>
    <message>
        <source>This computer has no earlier version of the file.</source>
        <translation>Auf diesem Computer gibt es keine frühere Version der Datei.</translation>
    </message>
    <message>
        <source>Update a &amp;Web Page on Every Save…</source>
        <translation>&amp;Webseite bei jedem Speichern aktualisieren…</translation>
    </message>
    <message>
        <source>Web Page to Keep Up to Date</source>
        <translation>Webseite, die aktuell gehalten wird</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>A result. Enter moves on to the next match.</source>
        <translation>Ein Ergebnis. Enter springt zur nächsten Begegnung.</translation>
    </message>
    <message>
        <source>After overtime, or a shoot-out</source>
        <translation>Nach Verlängerung oder nach Elfmeter- bzw. Penaltyschießen</translation>
    </message>
    <message>
        <source>On a pool sheet. Enter moves to the bout&apos;s other cell, then to the next bout.</source>
        <translation>Auf dem Rundenzettel. Enter springt zur anderen Zelle des Gefechts, dann zum nächsten Gefecht.</translation>
    </message>
    <message>
        <source>Postponed, void, or a walkover</source>
        <translation>Verlegt, annulliert oder kampfloser Sieg für Heim bzw. Gast</translation>
    </message>
    <message>
        <source>Rugby, with tries</source>
        <translation>Rugby, mit Versuchen</translation>
    </message>
    <message>
        <source>Volleyball, with rally points</source>
        <translation>Volleyball, mit Ballpunkten</translation>
    </message>
    <message>
        <source>Absent, on a mark sheet</source>
        <translation>Abwesend, in einer Punkteliste</translation>
    </message>
    <message>
        <source>Correct the cell, give the correction up, or clear the cell</source>
        <translation>Zelle korrigieren, Korrektur abbrechen oder Zelle leeren</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>&amp;Keys and Typing</source>
        <translation>&amp;Tasten und Eingaben</translation>
    </message>
    <message>
        <source>Keys and Typing</source>
        <translation>Tasten und Eingaben</translation>
    </message>
    <message>
        <source>&amp;About Podium</source>
        <translation>Über &amp;Podium</translation>
    </message>
    <message>
        <source>About Podium</source>
        <translation>Über Podium</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Competition</source>
        <translation>&amp;Wettbewerb</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <source>The file cannot be opened. It has been left as it is.</source>
        <translation>Die Datei kann nicht geöffnet werden. Sie wurde nicht verändert.</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s).</source>
        <translation>
            <numerusform>%n weitere Warnung.</numerusform>
            <numerusform>%n weitere Warnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This file is also open in another window. Changes made there will not appear here.</source>
        <translation>Diese Datei ist auch in einem anderen Fenster geöffnet. Änderungen von dort erscheinen hier nicht.</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>This is the version before the last save. The file is not changed until you save.</source>
        <translation>Dies ist die Version vor dem letzten Speichern. Die Datei ändert sich erst, wenn Sie speichern.</translation>
    </message>
    <message>
        <source>Unsaved work could not be restored: %1. It has been kept as %2.</source>
        <translation>Ungespeicherte Arbeit konnte nicht wiederhergestellt werden: %1. Sie wurde als %2 aufbewahrt.</translation>
    </message>
    <message>
        <source>Discard what you have entered since then, too?</source>
        <translation>Auch verwerfen, was Sie seitdem eingegeben haben?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Podium did not close properly. Your unsaved work from %1 has been restored.</source>
        <translation>Podium wurde nicht richtig beendet. Ihre ungespeicherte Arbeit (Stand: %1) wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>Discard It</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>The standings are on the clipboard.</source>
        <translation>Die Rangliste ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Export…</translation>
    </message>
    <message>
        <source>Changes Since the &amp;Last Printout…</source>
        <translation>Änderungen seit dem letzten &amp;Ausdruck…</translation>
    </message>
    <message>
        <source>Cop&amp;y the Standings</source>
        <translation>Rangliste &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy as a &amp;Table</source>
        <translation>Als &amp;Tabelle kopieren</translation>
    </message>
    <message>
        <source>Copy as &amp;Aligned Text</source>
        <translation>Als ausgerichteten Te&amp;xt kopieren</translation>
    </message>
    <message>
        <source>Copy as a &amp;Picture</source>
        <translation>Als &amp;Bild kopieren</translation>
    </message>
    <message>
        <source>The web page was not updated. %1</source>
        <translation>Die Webseite wurde nicht aktualisiert. %1</translation>
    </message>
    <message>
        <source>%1 was changed by something else since you opened it.</source>
        <translation>%1 wurde seit dem Öffnen von anderer Seite geändert.</translation>
    </message>
    <message>
        <source>%1 is open in another window.</source>
        <translation>%1 ist in einem anderen Fenster geöffnet.</translation>
    </message>
    <message>
        <source>Saving over it could lose what was entered there. You can save under another name, and then import one file into the other.</source>
        <translation>Beim Überschreiben können die dortigen Eingaben verloren gehen. Sie können unter anderem Namen speichern und dann die eine Datei in die andere importieren.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>Nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>The competition was not saved. Your work is still here, and the old file is as it was.</source>
        <translation>Der Wettbewerb wurde nicht gespeichert. Ihre Arbeit ist noch da, und die alte Datei ist unverändert.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Podium competition (*.podium)</source>
        <translation>Podium-Wettbewerb (*.podium)</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 ist bereits vorhanden.</translation>
    </message>
    <message>
        <source>What you are typing has not been accepted.</source>
        <translation>Ihre laufende Eingabe wurde nicht übernommen.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Type or import the results. The standings follow.</source>
        <translation>Ergebnisse eingeben oder importieren. Die Rangliste folgt von selbst.</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Fixtures, points and goal difference</source>
        <translation>Spielplan, Punkte und Tordifferenz</translation>
    </message>
    <message>
        <source>Subjects, weights and medals</source>
        <translation>Fächer, Gewichte und Medaillen</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>A youth league in its run-in</source>
        <translation>Eine Jugendliga im Endspurt</translation>
    </message>
    <message>
        <source>A fencing club&apos;s pool</source>
        <translation>Eine Runde im Fechtverein</translation>
    </message>
    <message>
        <source>A science olympiad</source>
        <translation>Eine Wissenschaftsolympiade</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>What the last edit did. Click for the list.</source>
        <translation>Was die letzte Änderung bewirkt hat. Ein Klick zeigt die Liste.</translation>
    </message>
    <message>
        <source>What Moved</source>
        <translation>Auswirkungen</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert um %1</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to check</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>Full screen on monitor %1 (%2×%3)</source>
        <translation>Vollbild auf Bildschirm %1 (%2×%3)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>The standings, live</source>
        <translation>Die Rangliste, live</translation>
    </message>
    <message>
        <source>The ceremony: awards from last to first</source>
        <translation>Die Siegerehrung: Preise vom letzten zum ersten</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>In a window</source>
        <translation>In einem Fenster</translation>
    </message>
    <message>
        <source>Seconds for each page</source>
        <translation>Sekunden je Seite</translation>
    </message>
    <message>
        <source>Dark background</source>
        <translation>Dunkler Hintergrund</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Normale Größe</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>&amp;Punkteliste</translation>
    </message>
    <message>
        <source>&amp;Cross-table</source>
        <translation>&amp;Kreuztabelle</translation>
    </message>
    <message>
        <source>&amp;Standings</source>
        <translation>&amp;Rangliste</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Erscheinungsbild</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Spr&amp;ache</translation>
    </message>
    <message>
        <source>The language changes the next time Podium starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Podium.</translation>
    </message>
    <message>
        <source>&amp;Hall Display…</source>
        <translation>&amp;Hallenanzeige…</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation>Es kann keine Sicherungskopie angelegt werden; speichern Sie daher oft. %1</translation>
    </message>
    <message>
        <source>What if: whatever you enter now is only pencilled in. It is not saved, printed or projected.</source>
        <translation>Szenario: Was Sie jetzt eingeben, gilt nur probeweise. Es wird weder gespeichert noch gedruckt oder projiziert.</translation>
    </message>
    <message>
        <source>there are several groups and no table across them; “rank” shows each group&apos;s winner</source>
        <translation>es gibt mehrere Gruppen und keine Gesamttabelle; „rank“ zeigt die Gruppensieger</translation>
    </message>
    <message>
        <source>Print the champion&apos;s name, “play-offs” or “undecided”.</source>
        <translation>Gibt den Namen des Siegers, „play-offs“ oder „undecided“ aus.</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 ist keiner dieser Werte: %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 ist keine ganze Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>only one of the files can be standard input</source>
        <translation>nur eine der Dateien kann die Standardeingabe sein</translation>
    </message>
    <message>
        <source>List the places, awards and results that changed.</source>
        <translation>Listet geänderte Plätze, Preise und Ergebnisse auf.</translation>
    </message>
    <message>
        <source>%1 and %2 are in different groups, so neither is above the other</source>
        <translation>%1 und %2 sind in verschiedenen Gruppen, daher gibt es zwischen ihnen keine Rangfolge</translation>
    </message>
    <message>
        <source>Say why NAME stands where it does, or why it is above or below OTHER.</source>
        <translation>Erklärt den Platz von NAME, oder warum NAME vor oder hinter OTHER steht.</translation>
    </message>
    <message>
        <source>fixtures need at least two entrants, one a line</source>
        <translation>ein Spielplan braucht mindestens zwei Teilnehmer, einen je Zeile</translation>
    </message>
    <message>
        <source>How often each pair meets; once if not given.</source>
        <translation>Wie oft jedes Paar aufeinandertrifft; ohne Angabe einmal.</translation>
    </message>
    <message>
        <source>Draw the entrants into so many groups, best seed first.</source>
        <translation>Verteilt die Teilnehmer in Setzreihenfolge auf so viele Gruppen.</translation>
    </message>
    <message>
        <source>The date of the first round.</source>
        <translation>Das Datum der ersten Runde.</translation>
    </message>
    <message>
        <source>Days between rounds; 7 if not given.</source>
        <translation>Tage zwischen den Runden; ohne Angabe 7.</translation>
    </message>
    <message>
        <source>Write to this file.</source>
        <translation>Schreibt in diese Datei.</translation>
    </message>
    <message>
        <source>Print a round robin as CSV.</source>
        <translation>Gibt einen Spielplan „jeder gegen jeden“ als CSV aus.</translation>
    </message>
    <message>
        <source>added as new entrants: %1</source>
        <translation>als neue Teilnehmer hinzugefügt: %1</translation>
    </message>
    <message>
        <source>left out as unknown: %1</source>
        <translation>als unbekannt ausgelassen: %1</translation>
    </message>
    <message>
        <source>give the file to write, as -o OUT.podium</source>
        <translation>geben Sie die Zieldatei an, als -o OUT.podium</translation>
    </message>
    <message>
        <source>The competition file to write.</source>
        <translation>Die zu schreibende Wettbewerbsdatei.</translation>
    </message>
    <message>
        <source>Leave out entrants who are not in the first file.</source>
        <translation>Lässt Teilnehmer aus, die nicht in der ersten Datei stehen.</translation>
    </message>
    <message>
        <source>Make a competition file; later files merge into earlier ones.</source>
        <translation>Erstellt eine Wettbewerbsdatei; spätere Dateien fließen in frühere ein.</translation>
    </message>
    <message>
        <source>%1 is not ROLE=HEADER; the roles are: %2</source>
        <translation>%1 hat nicht die Form ROLE=HEADER; die Rollen sind: %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>A preset (see “podium-cli rules”) or a rules file.</source>
        <translation>Eine Vorlage (siehe „podium-cli rules“) oder eine Regeldatei.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, such as windows-1252.</source>
        <translation>Die Kodierung der Datei, etwa windows-1252.</translation>
    </message>
    <message>
        <source>What separates cells: one character, or tab.</source>
        <translation>Was die Zellen trennt: ein Zeichen oder tab.</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, by name or number.</source>
        <translation>Das Blatt einer Arbeitsmappe, als Name oder Nummer.</translation>
    </message>
    <message>
        <source>The line that holds the header; 0 if there is none.</source>
        <translation>Die Nummer der Kopfzeile; 0, wenn es keine gibt.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Zur Wahl: %1.</translation>
    </message>
    <message>
        <source>What a column holds, given its header or number. May be repeated.</source>
        <translation>Was eine Spalte enthält, nach Überschrift oder Nummer. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The decimal mark, where a number such as 1,234 is in doubt.</source>
        <translation>Das Dezimalzeichen, wenn eine Zahl wie 1,234 mehrdeutig ist.</translation>
    </message>
    <message>
        <source>How to read a date such as 06/09/2022.</source>
        <translation>Wie ein Datum wie 06/09/2022 zu lesen ist.</translation>
    </message>
    <message>
        <source>Leave out the rows that have errors, with a warning.</source>
        <translation>Lässt fehlerhafte Zeilen mit einer Warnung aus.</translation>
    </message>
    <message>
        <source>Add or deduct points; a reason may follow a colon. May be repeated.</source>
        <translation>Schreibt Punkte gut oder zieht sie ab; nach einem Doppelpunkt darf ein Grund folgen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Settle a tie, best first; =play-off, =lots or =fair-play may follow.</source>
        <translation>Löst einen Gleichstand auf, Sieger zuerst; =play-off, =lots oder =fair-play darf folgen.</translation>
    </message>
    <message>
        <source>Annul an entrant&apos;s results, keep them, or forfeit the rest.</source>
        <translation>Annulliert die Ergebnisse eines Teilnehmers, behält sie oder wertet den Rest kampflos.</translation>
    </message>
    <message>
        <source>How often each pair meets.</source>
        <translation>Wie oft jedes Paar aufeinandertrifft.</translation>
    </message>
    <message>
        <source>Nothing more will be played or marked.</source>
        <translation>Es wird nichts mehr gespielt oder bewertet.</translation>
    </message>
    <message>
        <source>List an entrant without a place.</source>
        <translation>Führt einen Teilnehmer außer Konkurrenz.</translation>
    </message>
    <message>
        <source>Give one entrant an award whatever the rules say.</source>
        <translation>Gibt einem Teilnehmer einen Preis, unabhängig von den Regeln.</translation>
    </message>
    <message>
        <source>The lowest mark in this subject is the best.</source>
        <translation>In diesem Fach ist der niedrigste Wert der beste.</translation>
    </message>
    <message>
        <source>The competition&apos;s title.</source>
        <translation>Der Titel des Wettbewerbs.</translation>
    </message>
    <message>
        <source>Ranks leagues, pools and mark sheets.</source>
        <translation>Erstellt Ranglisten für Ligen, Fechtrunden und Punktelisten.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Aufruf:</translation>
    </message>
    <message>
        <source>“podium-cli COMMAND --help” lists a command&apos;s flags; “podium-cli --version” prints the version.</source>
        <translation>„podium-cli COMMAND --help“ zeigt die Optionen eines Befehls, „podium-cli --version“ die Version.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input or a failed write, 2 bad usage.</source>
        <translation>Exit-Status: 0 erledigt, 1 fehlerhafte Eingabe oder Schreibfehler, 2 falscher Aufruf.</translation>
    </message>
    <message>
        <source>expected: podium-cli %1 %2</source>
        <translation>erwartet: podium-cli %1 %2</translation>
    </message>
    <message>
        <source>Try “%1 --help”.</source>
        <translation>Versuchen Sie „%1 --help“.</translation>
    </message>
    <message>
        <source>give a command</source>
        <translation>geben Sie einen Befehl an</translation>
    </message>
    <message>
        <source>there is no command %1</source>
        <translation>es gibt keinen Befehl %1</translation>
    </message>
    <message>
        <source>this format needs a file; add -o OUT</source>
        <translation>dieses Format braucht eine Datei; ergänzen Sie -o OUT</translation>
    </message>
    <message>
        <source>only the standings can be written as json or order</source>
        <translation>nur die Rangliste kann als json oder order geschrieben werden</translation>
    </message>
    <message>
        <source>give either this or --names</source>
        <translation>geben Sie entweder dies oder --names an</translation>
    </message>
    <message>
        <source>this report is for the organiser, and always names everyone</source>
        <translation>dieser Bericht ist für die Wettbewerbsleitung und nennt immer alle Namen</translation>
    </message>
    <message>
        <source>--hide: %1 is not among the columns that can be left out (%2)</source>
        <translation>--hide: %1 gehört nicht zu den Spalten, die entfallen können (%2)</translation>
    </message>
    <message>
        <source>One of: %1. Without it, OUT&apos;s extension decides, or else text.</source>
        <translation>Zur Wahl: %1. Ohne Angabe entscheidet die Endung von OUT, sonst gilt text.</translation>
    </message>
    <message>
        <source>A table for each: %1.</source>
        <translation>Je eine Tabelle nach: %1.</translation>
    </message>
    <message>
        <source>Count only home or only away matches.</source>
        <translation>Zählt nur Heim- oder nur Auswärtsspiele.</translation>
    </message>
    <message>
        <source>The standings as they were after this round.</source>
        <translation>Die Rangliste nach dieser Runde.</translation>
    </message>
    <message>
        <source>Only this round&apos;s fixtures.</source>
        <translation>Nur die Begegnungen dieser Runde.</translation>
    </message>
    <message>
        <source>Only so many places; 0 for all.</source>
        <translation>Nur so viele Plätze; 0 für alle.</translation>
    </message>
    <message>
        <source>Show numbers in place of names.</source>
        <translation>Zeigt Nummern statt Namen.</translation>
    </message>
    <message>
        <source>Show names, even if the file says to show numbers.</source>
        <translation>Zeigt Namen, auch wenn die Datei Nummern vorsieht.</translation>
    </message>
    <message>
        <source>Leave out a column, by its CSV header. May be repeated.</source>
        <translation>Lässt eine Spalte aus, nach ihrer CSV-Überschrift. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Start each table on a new page.</source>
        <translation>Beginnt jede Tabelle auf einer neuen Seite.</translation>
    </message>
    <message>
        <source>The size of a PDF&apos;s pages.</source>
        <translation>Das Seitenformat eines PDFs.</translation>
    </message>
    <message>
        <source>Without it, landscape when the columns need it.</source>
        <translation>Ohne Angabe Querformat, wenn die Spalten es brauchen.</translation>
    </message>
    <message>
        <source>Only these pages of a PDF.</source>
        <translation>Nur diese Seiten eines PDFs.</translation>
    </message>
    <message>
        <source>A picture for the top of the page.</source>
        <translation>Ein Bild für den Seitenkopf.</translation>
    </message>
    <message>
        <source>Print the standings, or another report.</source>
        <translation>Gibt die Rangliste oder einen anderen Bericht aus.</translation>
    </message>
    <message>
        <source>List the presets, or print one as a rules file.</source>
        <translation>Listet die Vorlagen auf oder gibt eine als Regeldatei aus.</translation>
    </message>
    <message>
        <source>A competition, or results to import.</source>
        <translation>Ein Wettbewerb oder zu importierende Ergebnisse.</translation>
    </message>
    <message>
        <source>podium: there is no display to open the window on. podium-cli needs none.</source>
        <translation>podium: Es gibt kein Display, auf dem das Fenster geöffnet werden kann. podium-cli braucht keines.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>OT</source>
        <translation>n.V.</translation>
    </message>
    <message>
        <source>SO</source>
        <comment>in football</comment>
        <translation>i.E.</translation>
    </message>
    <message>
        <source>SO</source>
        <translation>n.P.</translation>
    </message>
    <message>
        <source>rallies</source>
        <translation>Ballpunkte</translation>
    </message>
    <message>
        <source>tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>%1 does not say who won; write %2 or %3</source>
        <translation>%1 nennt keinen Sieger; schreiben Sie %2 oder %3</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>abwesend</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>in any sport</comment>
        <translation>Spieltag/Runde</translation>
    </message>
    <message>
        <source>Shoot-out</source>
        <comment>a column with its score, in any sport</comment>
        <translation>Elfmeter/Penaltys</translation>
    </message>
    <message numerus="yes">
        <source>%n new</source>
        <comment>results</comment>
        <translation>
            <numerusform>%n neu</numerusform>
            <numerusform>%n neu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <comment>results</comment>
        <translation>
            <numerusform>%n geändert</numerusform>
            <numerusform>%n geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n the same</source>
        <comment>results</comment>
        <translation>
            <numerusform>%n unverändert</numerusform>
            <numerusform>%n unverändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unknown</source>
        <comment>results</comment>
        <translation>
            <numerusform>%n unbekannt</numerusform>
            <numerusform>%n unbekannt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each school&apos;s best %n count(s).</source>
        <translation>
            <numerusform>Je Schule zählt %n Ergebnis, das beste.</numerusform>
            <numerusform>Je Schule zählen die besten %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bouts that counted</source>
        <translation>Die gewerteten Gefechte</translation>
    </message>
    <message>
        <source>The games that counted</source>
        <translation>Die gewerteten Partien</translation>
    </message>
    <message>
        <source>The bouts among %1 make a mini-table.</source>
        <translation>Die Gefechte zwischen %1 ergeben eine eigene Tabelle.</translation>
    </message>
    <message>
        <source>The games among %1 make a mini-table.</source>
        <translation>Die Partien zwischen %1 ergeben eine eigene Tabelle.</translation>
    </message>
    <message numerus="yes">
        <source>With %n bout(s) to spare</source>
        <translation>
            <numerusform>%n Gefecht vor Schluss</numerusform>
            <numerusform>%n Gefechte vor Schluss</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n game(s) to spare</source>
        <translation>
            <numerusform>%n Partie vor Schluss</numerusform>
            <numerusform>%n Partien vor Schluss</numerusform>
        </translation>
    </message>
    <message>
        <source>Play-off needed: %1</source>
        <comment>between individuals</comment>
        <translation>Stechen nötig: %1</translation>
    </message>
    <message>
        <source>a mark of 0</source>
        <translation>0 Punkte</translation>
    </message>
    <message numerus="yes">
        <source>+1 for %n try(s)</source>
        <translation>
            <numerusform>+1 ab %n Versuch</numerusform>
            <numerusform>+1 ab %n Versuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Normalised</source>
        <translation>Normiert</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>fencing</comment>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Round %1</source>
        <comment>fencing</comment>
        <translation>Durchgang %1</translation>
    </message>
    <message>
        <source>All rounds</source>
        <comment>fencing</comment>
        <translation>Alle Durchgänge</translation>
    </message>
    <message>
        <source>after round %1</source>
        <comment>fencing</comment>
        <translation>nach Durchgang %1</translation>
    </message>
    <message>
        <source>Score sheet for a round</source>
        <comment>fencing</comment>
        <translation>Ergebnisbogen eines Durchgangs</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>chess</comment>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Round %1</source>
        <comment>chess</comment>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>All rounds</source>
        <comment>chess</comment>
        <translation>Alle Runden</translation>
    </message>
    <message>
        <source>after round %1</source>
        <comment>chess</comment>
        <translation>nach Runde %1</translation>
    </message>
    <message>
        <source>Score sheet for a round</source>
        <comment>chess</comment>
        <translation>Ergebnisbogen einer Runde</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>league</comment>
        <translation>Spieltag</translation>
    </message>
    <message>
        <source>Round %1</source>
        <comment>league</comment>
        <translation>%1. Spieltag</translation>
    </message>
    <message>
        <source>All rounds</source>
        <comment>league</comment>
        <translation>Alle Spieltage</translation>
    </message>
    <message>
        <source>after round %1</source>
        <comment>league</comment>
        <translation>nach dem %1. Spieltag</translation>
    </message>
    <message>
        <source>Score sheet for a round</source>
        <comment>league</comment>
        <translation>Ergebnisbogen eines Spieltags</translation>
    </message>
    <message>
        <source>a play-off</source>
        <comment>between individuals</comment>
        <translation>Stechen</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n are listed.</source>
        <translation>
            <numerusform>Nur %n Eintrag ist aufgeführt.</numerusform>
            <numerusform>Nur die ersten %n sind aufgeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>No bout: %1.</source>
        <translation>Ohne Gefecht: %1.</translation>
    </message>
    <message>
        <source>No game: %1.</source>
        <translation>Spielfrei: %1.</translation>
    </message>
    <message>
        <source>Type 2-1, 2:1 or 2 1. Also: %1.</source>
        <translation>Geben Sie 2:1, 2-1 oder 2 1 ein. Auch: %1.</translation>
    </message>
    <message>
        <source>Play-off</source>
        <comment>between individuals</comment>
        <translation>Stechen</translation>
    </message>
    <message>
        <source>Podium Manual</source>
        <translation>Podium-Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Import</source>
        <comment>a window&apos;s title</comment>
        <translation>Import</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>league</comment>
        <translation>
            <numerusform>%n Spieltag</numerusform>
            <numerusform>%n Spieltage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>fencing</comment>
        <translation>
            <numerusform>%n Durchgang</numerusform>
            <numerusform>%n Durchgänge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>chess</comment>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <translation>ddd d. MMM yyyy</translation>
    </message>
    <message numerus="yes">
        <source>every %1 day(s)</source>
        <translation>
            <numerusform>%1 Tag Abstand</numerusform>
            <numerusform>alle %1 Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a thing</comment>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of the criteria</comment>
        <translation>Kriterien</translation>
    </message>
    <message numerus="yes">
        <source>%1 — the bottom %n place(s)</source>
        <translation>
            <numerusform>%1 — %n Platz am Ende</numerusform>
            <numerusform>%1 — die letzten %n Plätze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 — the top %n place(s)</source>
        <translation>
            <numerusform>%1 — %n Platz an der Spitze</numerusform>
            <numerusform>%1 — die ersten %n Plätze</numerusform>
        </translation>
    </message>
    <message>
        <source>Marks</source>
        <comment>how they count</comment>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>F2 · Esc · Del</source>
        <translation>F2 · Esc · Entf</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>Next Season</source>
        <translation>Nächste Saison</translation>
    </message>
    <message>
        <source>Valley Youth League, under 12</source>
        <translation>Jugendliga im Tal, U12</translation>
    </message>
    <message>
        <source>Club night, épée</source>
        <translation>Vereinsabend, Degen</translation>
    </message>
    <message>
        <source>Valley Science Olympiad</source>
        <translation>Wissenschaftsolympiade im Tal</translation>
    </message>
    <message>
        <source>Relegation</source>
        <translation>Abstieg</translation>
    </message>
    <message>
        <source>unregistered player</source>
        <translation>Spieler ohne Spielberechtigung</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>Mathe</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>Chemie</translation>
    </message>
    <message>
        <source>Astronomy</source>
        <translation>Astronomie</translation>
    </message>
    <message>
        <source>Geography</source>
        <translation>Erdkunde</translation>
    </message>
    <message>
        <source>Biology</source>
        <translation>Biologie</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Informatik</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>Marks</source>
        <comment>a kind of competition</comment>
        <translation>Punkteliste</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>what is shown</comment>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation>Rangliste wird berechnet…</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between numbers, which may hold a decimal comma</comment>
        <translation>; </translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>They get their bouts too. Every result stays as it is.</source>
        <translation>Ihre Gefechte werden mit angesetzt. Alle Ergebnisse bleiben unverändert.</translation>
    </message>
    <message>
        <source>%1 is not counted: %2.</source>
        <translation>%1 wird nicht gewertet: %2.</translation>
    </message>
    <message>
        <source>To check afterwards: %1.</source>
        <translation>Danach zu prüfen: %1.</translation>
    </message>
    <message>
        <source>Official entrant</source>
        <translation>Offizieller Teilnehmer</translation>
    </message>
    <message>
        <source>A guest is listed last, with no place and no award.</source>
        <translation>Wer außer Konkurrenz antritt, steht am Ende, ohne Platz und ohne Preis.</translation>
    </message>
    <message>
        <source>There are no results yet, so there is no tie to settle.</source>
        <translation>Es gibt noch keine Ergebnisse, also auch keinen Gleichstand.</translation>
    </message>
    <message>
        <source>The rules give everyone a place of their own, so there is no tie to settle.</source>
        <translation>Nach den Regeln hat jeder einen eigenen Platz, es gibt also keinen Gleichstand.</translation>
    </message>
    <message>
        <source>C&amp;ontents</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>Geschrieben nach %1.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>Each slip on its own page</source>
        <translation>Jeder Einzelnachweis auf eigener Seite</translation>
    </message>
    <message>
        <source>No fixture is missing.</source>
        <translation>Es fehlt keine Begegnung.</translation>
    </message>
    <message>
        <source>%1 — %2 or better on the first criterion</source>
        <translation>%1 — %2 oder besser im ersten Kriterium</translation>
    </message>
    <message>
        <source>%1 — at least %2 of the field</source>
        <translation>%1 — mindestens %2 des Feldes</translation>
    </message>
    <message>
        <source>%1 — at most %2 of the field</source>
        <translation>%1 — höchstens %2 des Feldes</translation>
    </message>
    <message>
        <source>%1 — any one mark of %2 or better</source>
        <translation>%1 — ein Einzelergebnis von %2 oder besser</translation>
    </message>
    <message>
        <source>Count from the end of the table: a zone for third to sixth has 6 places, and comes after the zone for the top 2.</source>
        <translation>Gezählt wird vom Tabellenrand: Eine Zone für Platz 3 bis 6 hat 6 Plätze und folgt auf die Zone für die ersten 2.</translation>
    </message>
    <message>
        <source>%1 covers all of these places already</source>
        <translation>%1 umfasst bereits alle diese Plätze</translation>
    </message>
    <message>
        <source>Spread</source>
        <comment>of marks</comment>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Only what is still to be played can be postponed.</source>
        <translation>Verlegen lässt sich nur, was noch aussteht.</translation>
    </message>
    <message>
        <source>That changes nothing.</source>
        <translation>Das ändert nichts.</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>In der Zwischenablage ist kein Text.</translation>
    </message>
    <message>
        <source>Copy a table with its headers, and try again.</source>
        <translation>Kopieren Sie eine Tabelle mit ihren Überschriften, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>the column %1 is not counted; if it is an entrant&apos;s, their row is missing</source>
        <translation>die Spalte %1 wird nicht gewertet; gehört sie zu einem Teilnehmer, fehlt dessen Zeile</translation>
    </message>
    <message>
        <source>A fixture that would then be there twice is removed.</source>
        <translation>Eine Begegnung, die dann doppelt angesetzt wäre, wird entfernt.</translation>
    </message>
    <message>
        <source>The columns are the name, the club or school, the ID and the category.</source>
        <translation>Die Spalten sind Name, Verein oder Schule, ID und Kategorie.</translation>
    </message>
    <message>
        <source>It will show once you move it up above %1.</source>
        <translation>Sie wird sichtbar, sobald Sie sie über %1 schieben.</translation>
    </message>
    <message>
        <source>this would overwrite a file that was read; choose another name</source>
        <translation>das würde eine eingelesene Datei überschreiben; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>only a competition is saved as a .podium file; choose another name</source>
        <translation>nur ein Wettbewerb wird als .podium-Datei gespeichert; wählen Sie einen anderen Namen</translation>
    </message>
    <message numerus="yes">
        <source>no table will count the %n fixture(s) between groups</source>
        <translation>
            <numerusform>%n Paarung zwischen Gruppen wird in keiner Tabelle zählen</numerusform>
            <numerusform>%n Paarungen zwischen Gruppen werden in keiner Tabelle zählen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 in %3 is far above the other marks, which go up to %4; if it is right, set a maximum</source>
        <translation>%1: %2 in %3 liegt weit über den anderen Werten, die bis %4 reichen; wenn es stimmt, legen Sie eine Höchstpunktzahl fest</translation>
    </message>
    <message>
        <source>%1 is more than the full score, which the rules (full-score) give as %2</source>
        <translation>%1 ist mehr als die volle Trefferzahl, die laut Regeln (full-score) %2 beträgt</translation>
    </message>
    <message>
        <source>the side that won every set has fewer rally points</source>
        <translation>die Seite, die alle Sätze gewonnen hat, hat weniger Ballpunkte</translation>
    </message>
    <message>
        <source>pens</source>
        <comment>after the score of a shoot-out</comment>
        <translation>i.E.</translation>
    </message>
    <message>
        <source>a whole number up to %1</source>
        <translation>eine ganze Zahl bis %1</translation>
    </message>
    <message>
        <source>The official place, in that group</source>
        <translation>Der offizielle Platz in dieser Gruppe</translation>
    </message>
    <message>
        <source>Those who are level have not played all their matches against each other, so this step is left out: %1.</source>
        <translation>Die Gleichplatzierten haben noch nicht alle Spiele gegeneinander bestritten, daher entfällt dieser Schritt: %1.</translation>
    </message>
    <message>
        <source>The figures for it were not all entered, so this step is left out: %1.</source>
        <translation>Die Zahlen dafür wurden nicht alle eingegeben, daher entfällt dieser Schritt: %1.</translation>
    </message>
    <message>
        <source>This place is decided by a play-off, and not by a tie-break.</source>
        <translation>Über diesen Platz entscheidet ein Entscheidungsspiel und kein weiteres Kriterium.</translation>
    </message>
    <message>
        <source>Rally points that were not entered could change the order.</source>
        <translation>Nicht eingegebene Ballpunkte könnten die Reihenfolge ändern.</translation>
    </message>
    <message>
        <source>Tries that were not entered could change the order.</source>
        <translation>Nicht eingegebene Versuche könnten die Reihenfolge ändern.</translation>
    </message>
    <message>
        <source>its rally points could decide a place; write them as in %1</source>
        <translation>die Ballpunkte könnten über einen Platz entscheiden; schreiben Sie sie wie in %1</translation>
    </message>
    <message>
        <source>its tries could decide a place; write them as in %1</source>
        <translation>die Versuche könnten über einen Platz entscheiden; schreiben Sie sie wie in %1</translation>
    </message>
    <message>
        <source>A mark is above its maximum, so these places are not final.</source>
        <translation>Ein Wert liegt über seiner Höchstpunktzahl, daher sind diese Plätze nicht endgültig.</translation>
    </message>
    <message numerus="yes">
        <source>%1: under these rules, forfeiting %n match(es) counts as withdrawing.</source>
        <translation>
            <numerusform>%1: Nach diesen Regeln gilt %n Nichtantreten als Rückzug.</numerusform>
            <numerusform>%1: Nach diesen Regeln gilt %n-maliges Nichtantreten als Rückzug.</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 for winning every match</source>
        <translation>+%1 für Siege in allen Spielen</translation>
    </message>
    <message>
        <source>TF</source>
        <comment>tries for</comment>
        <translation>V+</translation>
    </message>
    <message>
        <source>tries scored</source>
        <translation>erzielte Versuche</translation>
    </message>
    <message>
        <source>TD</source>
        <comment>try difference</comment>
        <translation>VD</translation>
    </message>
    <message>
        <source>try difference</source>
        <translation>Versuchsdifferenz</translation>
    </message>
    <message>
        <source>the matches between two who are level</source>
        <translation>die Spiele zwischen zwei Gleichplatzierten</translation>
    </message>
    <message>
        <source>the last match between two who are level</source>
        <translation>das letzte Spiel zwischen zwei Gleichplatzierten</translation>
    </message>
    <message>
        <source>the matches among all who are level</source>
        <translation>die Spiele zwischen allen Gleichplatzierten</translation>
    </message>
    <message>
        <source>A play-off comes before the tie-breaks for these places: %1.</source>
        <translation>Bei diesen Plätzen geht ein Entscheidungsspiel den weiteren Kriterien vor: %1.</translation>
    </message>
    <message>
        <source>X: struck out by a withdrawal (%1).</source>
        <translation>X: wegen Rückzugs gestrichen (%1).</translation>
    </message>
    <message>
        <source>there is no room in the folder for temporary files</source>
        <translation>im Ordner für temporäre Dateien ist kein Platz</translation>
    </message>
    <message>
        <source>These two choices are for this display only. On the display, Space goes on, Backspace goes back and Esc closes it.</source>
        <translation>Diese beiden Einstellungen gelten nur für diese Anzeige. Dort geht die Leertaste weiter, die Rücktaste zurück, und Esc schließt sie.</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Datenschutz</translation>
    </message>
    <message>
        <source>What printouts, exports, the web page and the hall display show. It is saved with the competition, and Undo does not change it.</source>
        <translation>Was Ausdrucke, Exporte, die Webseite und die Hallenanzeige zeigen. Es wird mit dem Wettbewerb gespeichert, und Rückgängig ändert nichts daran.</translation>
    </message>
    <message>
        <source>Numbers only</source>
        <translation>Nur Nummern</translation>
    </message>
    <message>
        <source>Names shown</source>
        <translation>Namen sichtbar</translation>
    </message>
    <message>
        <source>top %1</source>
        <translation>bis Platz %1</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) hidden</source>
        <translation>
            <numerusform>%n Spalte verborgen</numerusform>
            <numerusform>%n Spalten verborgen</numerusform>
        </translation>
    </message>
    <message>
        <source>The public sees IDs or entry numbers, and no names.</source>
        <translation>Die Öffentlichkeit sieht IDs oder Meldenummern und keine Namen.</translation>
    </message>
    <message>
        <source>The public sees names.</source>
        <translation>Die Öffentlichkeit sieht Namen.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) left out.</source>
        <translation>
            <numerusform>%n Spalte wird weggelassen.</numerusform>
            <numerusform>%n Spalten werden weggelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>For this report only</source>
        <translation>Nur für diesen Bericht</translation>
    </message>
    <message>
        <source>Privacy…</source>
        <translation>Datenschutz…</translation>
    </message>
    <message>
        <source>Change what every report, the web page and the hall display show</source>
        <translation>Ändern, was alle Berichte, die Webseite und die Hallenanzeige zeigen</translation>
    </message>
    <message>
        <source>When only two are left</source>
        <translation>Wenn nur noch zwei übrig sind</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Es zählen</translation>
    </message>
    <message>
        <source>Or for one whom the missing matches cannot catch</source>
        <translation>Oder wenn die fehlenden Spiele am Ersten nichts ändern können</translation>
    </message>
    <message>
        <source>Start the tie-breaks again</source>
        <translation>Kriterien neu beginnen</translation>
    </message>
    <message>
        <source>Each time the best is placed</source>
        <translation>Jedes Mal, wenn der Beste feststeht</translation>
    </message>
    <message>
        <source>Play-offs for the places</source>
        <translation>Entscheidungsspiele um die Plätze</translation>
    </message>
    <message>
        <source>Bonus for winning every match</source>
        <translation>Bonus für Siege in allen Spielen</translation>
    </message>
    <message>
        <source>No score is higher than that</source>
        <translation>Kein Ergebnis ist höher</translation>
    </message>
    <message>
        <source>A walkover&apos;s rally points</source>
        <translation>Ballpunkte bei kampflosem Sieg</translation>
    </message>
    <message>
        <source>Forfeits that annul a record</source>
        <translation>Nichtantreten bis zur Annullierung</translation>
    </message>
    <message>
        <source>Each pair meets at least</source>
        <translation>Begegnungen je Paar, mindestens</translation>
    </message>
    <message>
        <source>That was the last one. To change it, press Esc or click it first.</source>
        <translation>Das war der letzte Eintrag. Um ihn zu ändern, drücken Sie zuerst Esc oder klicken Sie ihn an.</translation>
    </message>
    <message>
        <source>Update It Anyway</source>
        <translation>Trotzdem aktualisieren</translation>
    </message>
    <message>
        <source>The name must end in .html.</source>
        <translation>Der Name muss auf .html enden.</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>this competition exists already; to add to it, give it as the first FILE, or give --replace to write over it</source>
        <translation>diesen Wettbewerb gibt es schon; geben Sie ihn als erste FILE an, um ihn zu ergänzen, oder --replace, um ihn zu überschreiben</translation>
    </message>
    <message>
        <source>Write over a competition that is not the first FILE.</source>
        <translation>Einen Wettbewerb überschreiben, der nicht die erste FILE ist.</translation>
    </message>
    <message>
        <source>The highest mark there can be in this subject.</source>
        <translation>Die Höchstpunktzahl in diesem Fach.</translation>
    </message>
    <message>
        <source>Show the columns that the file says to leave out.</source>
        <translation>Die Spalten zeigen, die laut Datei wegbleiben sollen.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this catalogue&apos;s language, by which presets give their titles</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>the sets in %1 come to %2-%3; write all of them, each with the same side first</source>
        <translation>die Sätze in %1 ergeben %2-%3; nennen Sie alle, und in jedem dieselbe Seite zuerst</translation>
    </message>
    <message>
        <source>Where marks are negative, one less than the worst takes the place of 0.</source>
        <translation>Wo Werte negativ sind, tritt eins weniger als der schlechteste an die Stelle der 0.</translation>
    </message>
    <message>
        <source>The full score, or V</source>
        <translation>Volle Punktzahl, oder V</translation>
    </message>
    <message>
        <source>The web page was not updated, because it follows %1.</source>
        <translation>Die Webseite wurde nicht aktualisiert, weil sie %1 folgt.</translation>
    </message>
    <message>
        <source>The web page was not updated, because it would show more than before.</source>
        <translation>Die Webseite wurde nicht aktualisiert, weil sie mehr zeigen würde als bisher.</translation>
    </message>
    <message>
        <source>an event needs a name</source>
        <translation>eine Konkurrenz braucht einen Namen</translation>
    </message>
    <message>
        <source>there is already an event called %1</source>
        <translation>es gibt schon eine Konkurrenz namens %1</translation>
    </message>
    <message>
        <source>a competition can have at most %1 events</source>
        <translation>ein Wettbewerb kann höchstens %1 Konkurrenzen haben</translation>
    </message>
    <message>
        <source>First event</source>
        <translation>Erste Konkurrenz</translation>
    </message>
    <message>
        <source>the only event cannot be removed</source>
        <translation>die einzige Konkurrenz kann nicht entfernt werden</translation>
    </message>
    <message>
        <source>the file has events of its own: %1</source>
        <translation>die Datei hat eigene Konkurrenzen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n new event(s): %1</source>
        <translation>
            <numerusform>%n neue Konkurrenz: %1</numerusform>
            <numerusform>%n neue Konkurrenzen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 fits several events (%2); choose one with --event</source>
        <translation>%1 passt zu mehreren Konkurrenzen (%2); wählen Sie eine mit --event</translation>
    </message>
    <message>
        <source>the report %1 holds one event; choose one of %2</source>
        <translation>der Bericht %1 fasst nur eine Konkurrenz; wählen Sie eine von %2</translation>
    </message>
    <message>
        <source>The present event&apos;s name</source>
        <translation>Name der bisherigen Konkurrenz</translation>
    </message>
    <message>
        <source>Such as U10</source>
        <translation>Etwa U10</translation>
    </message>
    <message>
        <source>The new event&apos;s name</source>
        <translation>Name der neuen Konkurrenz</translation>
    </message>
    <message>
        <source>Such as U12</source>
        <translation>Etwa U12</translation>
    </message>
    <message>
        <source>give both events a name</source>
        <translation>geben Sie beiden Konkurrenzen einen Namen</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translation>Konkurrenz hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate Event</source>
        <translation>Konkurrenz duplizieren</translation>
    </message>
    <message>
        <source>The new event gets the same entrants, rules, fixtures and subjects.</source>
        <translation>Die neue Konkurrenz erhält dieselben Teilnehmer, Regeln, Begegnungen und Fächer.</translation>
    </message>
    <message>
        <source>Copy the results and rulings too</source>
        <translation>Auch Ergebnisse und Entscheidungen kopieren</translation>
    </message>
    <message>
        <source>Rename Event</source>
        <translation>Konkurrenz umbenennen</translation>
    </message>
    <message>
        <source>Remove %1, with all its entrants and results?</source>
        <translation>%1 samt allen Teilnehmern und Ergebnissen entfernen?</translation>
    </message>
    <message>
        <source>Remove event</source>
        <translation>Konkurrenz entfernen</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Alle Konkurrenzen</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Konkurrenz</translation>
    </message>
    <message>
        <source>Into the event %1:</source>
        <translation>In die Konkurrenz %1:</translation>
    </message>
    <message>
        <source>As a New Event…</source>
        <translation>Als neue Konkurrenz…</translation>
    </message>
    <message>
        <source>These events start again with the same rules, and with those who did not withdraw: %1.</source>
        <translation>Diese Konkurrenzen beginnen neu, mit denselben Regeln und allen, die nicht zurückgezogen haben: %1.</translation>
    </message>
    <message>
        <source>For %1:</source>
        <translation>Für %1:</translation>
    </message>
    <message>
        <source>Eve&amp;nts</source>
        <translation>&amp;Konkurrenzen</translation>
    </message>
    <message>
        <source>Move event</source>
        <translation>Konkurrenz verschieben</translation>
    </message>
    <message>
        <source>&amp;Add Event…</source>
        <translation>Konkurrenz &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add Event from a &amp;File…</source>
        <translation>Konkurrenz aus einer &amp;Datei…</translation>
    </message>
    <message>
        <source>&amp;Duplicate Event…</source>
        <translation>Konkurrenz du&amp;plizieren…</translation>
    </message>
    <message>
        <source>Re&amp;name Event…</source>
        <translation>Konkurrenz &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Move Event &amp;Left</source>
        <translation>Konkurrenz nach &amp;links</translation>
    </message>
    <message>
        <source>Move Event &amp;Right</source>
        <translation>Konkurrenz nach &amp;rechts</translation>
    </message>
    <message>
        <source>Remove Event…</source>
        <translation>Konkurrenz entfernen…</translation>
    </message>
    <message>
        <source>Next &amp;Event</source>
        <translation>Nächste &amp;Konkurrenz</translation>
    </message>
    <message>
        <source>Pre&amp;vious Event</source>
        <translation>V&amp;orige Konkurrenz</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Konkurrenzen</translation>
    </message>
    <message>
        <source>Its event has been removed.</source>
        <translation>Ihre Konkurrenz wurde entfernt.</translation>
    </message>
    <message>
        <source>This event is new.</source>
        <translation>Diese Konkurrenz ist neu.</translation>
    </message>
    <message>
        <source>This event is gone.</source>
        <translation>Diese Konkurrenz gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>say which event this is for with --event (%1), or give --new-event</source>
        <translation>geben Sie mit --event an, zu welcher Konkurrenz dies gehört (%1), oder verwenden Sie --new-event</translation>
    </message>
    <message>
        <source>give the competition first, and then the new event&apos;s file</source>
        <translation>geben Sie zuerst den Wettbewerb an und dann die Datei der neuen Konkurrenz</translation>
    </message>
    <message>
        <source>give either this or --event</source>
        <translation>geben Sie entweder dies oder --event an</translation>
    </message>
    <message>
        <source>Keep the later files as a new event of this name.</source>
        <translation>Die späteren Dateien als neue Konkurrenz dieses Namens aufnehmen.</translation>
    </message>
    <message>
        <source>Only this event of a competition that has several.</source>
        <translation>Nur diese Konkurrenz eines Wettbewerbs, der mehrere hat.</translation>
    </message>
    <message>
        <source>there is no event called %1</source>
        <translation>es gibt keine Konkurrenz namens %1</translation>
    </message>
    <message>
        <source>there is no event called %1; choose from %2</source>
        <translation>es gibt keine Konkurrenz namens %1; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>Whether the highest or the lowest marks are the best.</source>
        <translation>Ob die höchsten oder die niedrigsten Werte die besten sind.</translation>
    </message>
    <message>
        <source>Leave out a line, or a range such as 7-12. May be repeated.</source>
        <translation>Eine Zeile oder einen Bereich wie 7-12 auslassen. Wiederholbar.</translation>
    </message>
    <message>
        <source>Count a line that looks like a total or a note. May be repeated.</source>
        <translation>Eine Zeile werten, die wie eine Summe oder Anmerkung aussieht. Wiederholbar.</translation>
    </message>
    <message>
        <source>cannot tell which column is %1</source>
        <translation>es ist unklar, welche Spalte %1 ist</translation>
    </message>
    <message>
        <source>this could be read as %1 or as %2</source>
        <translation>dies lässt sich als %1 oder als %2 lesen</translation>
    </message>
    <message>
        <source>there are more than %1 events, which is the limit</source>
        <translation>es gibt mehr als %1 Konkurrenzen, und das ist die Grenze</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n Konkurrenz</numerusform>
            <numerusform>%n Konkurrenzen</numerusform>
        </translation>
    </message>
    <message>
        <source>read as %1; if names look wrong, choose the encoding</source>
        <translation>als %1 gelesen; wenn Namen falsch aussehen, wählen Sie die Kodierung</translation>
    </message>
    <message>
        <source>read the sheet %1; there are also results in %2</source>
        <translation>das Blatt %1 wurde gelesen; auch in %2 stehen Ergebnisse</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>%1 lesen</translation>
    </message>
    <message>
        <source>The lowest total wins.</source>
        <translation>Die niedrigste Summe gewinnt.</translation>
    </message>
    <message>
        <source>Entrants across the top</source>
        <translation>Teilnehmer in der Kopfzeile</translation>
    </message>
    <message>
        <source>Home shoot-out</source>
        <translation>Entscheidungsschießen Heim</translation>
    </message>
    <message>
        <source>Away shoot-out</source>
        <translation>Entscheidungsschießen Gast</translation>
    </message>
    <message>
        <source>Winner&apos;s name</source>
        <translation>Name des Siegers</translation>
    </message>
    <message>
        <source>Win, draw or loss</source>
        <translation>Sieg, Remis oder Niederlage</translation>
    </message>
    <message>
        <source>A set</source>
        <translation>Ein Satz</translation>
    </message>
    <message>
        <source>Home score in a set</source>
        <translation>Heimpunkte in einem Satz</translation>
    </message>
    <message>
        <source>Away score in a set</source>
        <translation>Gastpunkte in einem Satz</translation>
    </message>
    <message>
        <source>Home partner</source>
        <translation>Partner Heim</translation>
    </message>
    <message>
        <source>Away partner</source>
        <translation>Partner Gast</translation>
    </message>
    <message>
        <source>Match number</source>
        <translation>Spielnummer</translation>
    </message>
    <message>
        <source>Penalty, taken off</source>
        <translation>Strafpunkte, abgezogen</translation>
    </message>
    <message>
        <source>Rank on this alone</source>
        <translation>Nur danach werten</translation>
    </message>
    <message>
        <source>Total, to check</source>
        <translation>Summe, zur Kontrolle</translation>
    </message>
    <message>
        <source>Place, to check</source>
        <translation>Platz, zur Kontrolle</translation>
    </message>
    <message>
        <source>%1 stands under no header; give its column one, or clear the cell</source>
        <translation>%1 steht unter keiner Überschrift; geben Sie der Spalte eine oder leeren Sie die Zelle</translation>
    </message>
    <message>
        <source>Count it</source>
        <translation>Mitzählen</translation>
    </message>
    <message>
        <source>it names the rows of the square</source>
        <translation>sie benennt die Zeilen des Quadrats</translation>
    </message>
    <message>
        <source>it is a column of the square</source>
        <translation>sie ist eine Spalte des Quadrats</translation>
    </message>
    <message>
        <source>the rows from here to line %1 are no cross-table, and are not counted</source>
        <translation>die Zeilen von hier bis Zeile %1 sind keine Kreuztabelle und zählen nicht</translation>
    </message>
    <message>
        <source>it holds times of day</source>
        <translation>sie enthält Uhrzeiten</translation>
    </message>
    <message>
        <source>%1 is taken to be a time of day</source>
        <translation>%1 wird als Uhrzeit gelesen</translation>
    </message>
    <message>
        <source>%1 says who won, but there are no two sides; Podium cannot score games of more than two players from that, and needs a score for each</source>
        <translation>%1 nennt den Sieger, aber es gibt keine zwei Seiten; Spiele mit mehr als zwei Spielern kann Podium so nicht werten, es braucht Punkte für jeden</translation>
    </message>
    <message>
        <source>%1 is not counted as a mark</source>
        <translation>%1 zählt nicht als Wertung</translation>
    </message>
    <message>
        <source>%1 is not counted, because cells such as %2 are not numbers</source>
        <translation>%1 zählt nicht, weil Zellen wie %2 keine Zahlen sind</translation>
    </message>
    <message>
        <source>its words tell the rows apart</source>
        <translation>ihre Wörter unterscheiden die Zeilen</translation>
    </message>
    <message>
        <source>no other column tells the rows apart</source>
        <translation>keine andere Spalte unterscheidet die Zeilen</translation>
    </message>
    <message>
        <source>%1 is taken for the names, and will be printed as such</source>
        <translation>%1 gilt als Name und wird so gedruckt</translation>
    </message>
    <message>
        <source>it holds long numbers</source>
        <translation>sie enthält lange Nummern</translation>
    </message>
    <message>
        <source>it holds numbers</source>
        <translation>sie enthält Zahlen</translation>
    </message>
    <message>
        <source>there are no other marks</source>
        <translation>es gibt keine anderen Wertungen</translation>
    </message>
    <message>
        <source>%1 could be a mark or a school year</source>
        <translation>%1 kann eine Note oder eine Klassenstufe sein</translation>
    </message>
    <message>
        <source>the table is ranked on %1 alone, because %2</source>
        <translation>gewertet wird nur nach %1: %2</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>sie ist leer</translation>
    </message>
    <message>
        <source>its header names something else</source>
        <translation>ihre Überschrift nennt etwas anderes</translation>
    </message>
    <message>
        <source>the table is ranked on %1</source>
        <translation>gewertet wird nach %1</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Dezimalkomma</translation>
    </message>
    <message>
        <source>%1 could be a decimal or a number in the thousands</source>
        <translation>%1 kann eine Dezimalzahl oder eine Zahl in den Tausendern sein</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Dezimalpunkt</translation>
    </message>
    <message>
        <source>%1 and others in brackets are taken to be discards, and count as 0</source>
        <translation>%1 und andere Werte in Klammern gelten als Streichergebnisse und zählen 0</translation>
    </message>
    <message>
        <source>%1 has %2 in %3, but the marks add up to %4, which is what counts</source>
        <translation>%1 hat %2 in %3, aber die Wertungen ergeben %4, und das zählt</translation>
    </message>
    <message>
        <source>it holds one entrant&apos;s marks</source>
        <translation>sie enthält die Wertungen eines Teilnehmers</translation>
    </message>
    <message>
        <source>%1 is not taken to be an entrant</source>
        <translation>%1 gilt nicht als Teilnehmer</translation>
    </message>
    <message>
        <source>it is the sum of the columns from %1 to %2</source>
        <translation>sie ist die Summe der Spalten von %1 bis %2</translation>
    </message>
    <message>
        <source>it is unlike the marks</source>
        <translation>sie passt nicht zu den Wertungen</translation>
    </message>
    <message>
        <source>%1 is unlike the marks, and is not counted</source>
        <translation>%1 passt nicht zu den Wertungen und zählt nicht</translation>
    </message>
    <message>
        <source>%1 is unlike the other marks, but is added to them, and changes the order</source>
        <translation>%1 passt nicht zu den anderen Wertungen, wird aber addiert und ändert die Reihenfolge</translation>
    </message>
    <message>
        <source>the row %1 is taken to give the most marks that can be had</source>
        <translation>die Zeile %1 gilt als Höchstpunktzahl</translation>
    </message>
    <message>
        <source>%1 is taken to be an entrant, but may be the most marks that can be had</source>
        <translation>%1 gilt als Teilnehmer, könnte aber die Höchstpunktzahl sein</translation>
    </message>
    <message>
        <source>Read the first table</source>
        <translation>Die erste Tabelle lesen</translation>
    </message>
    <message>
        <source>it tells one entrant&apos;s rows apart</source>
        <translation>sie unterscheidet die Zeilen eines Teilnehmers</translation>
    </message>
    <message>
        <source>each %1 has two rows, whose scores are added up as marks; to count wins, put both sides of a match in one row</source>
        <translation>zu jedem Wert von %1 gibt es zwei Zeilen, deren Punkte addiert werden; um Siege zu zählen, schreiben Sie beide Seiten eines Spiels in eine Zeile</translation>
    </message>
    <message>
        <source>each entrant&apos;s %1 is added up over all their rows, and the highest total wins</source>
        <translation>%1 wird für jeden Teilnehmer über alle Zeilen addiert, und die höchste Summe gewinnt</translation>
    </message>
    <message>
        <source>no column names the entrants, so they are numbered</source>
        <translation>keine Spalte nennt die Teilnehmer, daher werden sie nummeriert</translation>
    </message>
    <message>
        <source>a list of entrants has no marks</source>
        <translation>eine Teilnehmerliste hat keine Wertungen</translation>
    </message>
    <message>
        <source>it stands beside the names</source>
        <translation>sie steht neben den Namen</translation>
    </message>
    <message>
        <source>%1 is taken to be the header</source>
        <translation>%1 gilt als Kopfzeile</translation>
    </message>
    <message>
        <source>It is an entrant</source>
        <translation>Es ist ein Teilnehmer</translation>
    </message>
    <message>
        <source>%1 starts another table, which is ranked as a group of its own</source>
        <translation>mit %1 beginnt eine weitere Tabelle, die als eigene Gruppe gewertet wird</translation>
    </message>
    <message>
        <source>%1 takes it off</source>
        <translation>%1 zieht sie ab</translation>
    </message>
    <message>
        <source>%1 counts it</source>
        <translation>%1 zählt sie mit</translation>
    </message>
    <message>
        <source>%1 does not count it</source>
        <translation>%1 zählt sie nicht mit</translation>
    </message>
    <message>
        <source>it is the sum of the marks</source>
        <translation>sie ist die Summe der Wertungen</translation>
    </message>
    <message>
        <source>Add up the other columns</source>
        <translation>Die anderen Spalten addieren</translation>
    </message>
    <message>
        <source>Add up all the columns</source>
        <translation>Alle Spalten addieren</translation>
    </message>
    <message>
        <source>%1 is counted against each entrant</source>
        <translation>%1 wird jedem Teilnehmer angelastet</translation>
    </message>
    <message>
        <source>it is not the sum of the other columns</source>
        <translation>sie ist nicht die Summe der anderen Spalten</translation>
    </message>
    <message>
        <source>the file&apos;s own places follow it</source>
        <translation>die Plätze in der Datei folgen ihr</translation>
    </message>
    <message>
        <source>these look like places, times or faults, so the lowest total is taken to win</source>
        <translation>dies sieht nach Plätzen, Zeiten oder Fehlern aus, daher gewinnt die niedrigste Summe</translation>
    </message>
    <message>
        <source>the rows run from the lowest total up, but the highest is taken to win</source>
        <translation>die Zeilen beginnen mit der niedrigsten Summe, aber es gewinnt die höchste</translation>
    </message>
    <message>
        <source>%1 gives another order than the sum of the marks, which is what counts</source>
        <translation>%1 ergibt eine andere Reihenfolge als die Summe der Wertungen, und diese zählt</translation>
    </message>
    <message>
        <source>%1 is not counted, so those who are level share a place until the tie is decided</source>
        <translation>%1 zählt nicht; Punktgleiche teilen sich daher den Platz, bis der Gleichstand entschieden ist</translation>
    </message>
    <message>
        <source>its cells are places</source>
        <translation>ihre Zellen sind Plätze</translation>
    </message>
    <message>
        <source>%1 is read with the day first</source>
        <translation>%1 wird mit dem Tag zuerst gelesen</translation>
    </message>
    <message>
        <source>%1 and %2 are taken to be the two sides&apos; scores in one set</source>
        <translation>%1 und %2 gelten als die Punkte beider Seiten in einem Satz</translation>
    </message>
    <message>
        <source>its cells look like scores</source>
        <translation>ihre Zellen sehen wie Ergebnisse aus</translation>
    </message>
    <message>
        <source>it is filled only where the scores are level</source>
        <translation>sie ist nur bei Gleichstand ausgefüllt</translation>
    </message>
    <message>
        <source>%1 is taken to be the score, and not the numbers beside the sides</source>
        <translation>als Ergebnis gilt %1 und nicht die Zahlen neben den Seiten</translation>
    </message>
    <message>
        <source>of several columns of numbers, %1 and %2 are taken to be the scores</source>
        <translation>von mehreren Zahlenspalten gelten %1 und %2 als Ergebnis</translation>
    </message>
    <message>
        <source>its cells say how the first side did</source>
        <translation>ihre Zellen sagen, wie die erste Seite abschnitt</translation>
    </message>
    <message>
        <source>each set needs a column for each side</source>
        <translation>jeder Satz braucht eine Spalte für jede Seite</translation>
    </message>
    <message>
        <source>it holds the same names as the other side</source>
        <translation>sie enthält dieselben Namen wie die andere Seite</translation>
    </message>
    <message>
        <source>it is the column of names that is left</source>
        <translation>sie ist die verbleibende Namensspalte</translation>
    </message>
    <message>
        <source>its cells name two sides</source>
        <translation>ihre Zellen nennen zwei Seiten</translation>
    </message>
    <message>
        <source>it is one of two columns of names</source>
        <translation>sie ist eine von zwei Namensspalten</translation>
    </message>
    <message>
        <source>it is one of four columns of players</source>
        <translation>sie ist eine von vier Spielerspalten</translation>
    </message>
    <message>
        <source>these are doubles with changing partners (%1), and Podium cannot rank the players of such matches</source>
        <translation>dies sind Doppel mit wechselnden Partnern (%1), und die Spieler solcher Spiele kann Podium nicht werten</translation>
    </message>
    <message>
        <source>Rank the pairs</source>
        <translation>Die Paare werten</translation>
    </message>
    <message>
        <source>this is the match of line %1 again, and is counted once</source>
        <translation>dies ist noch einmal das Spiel aus Zeile %1 und zählt nur einmal</translation>
    </message>
    <message>
        <source>Count both</source>
        <translation>Beide zählen</translation>
    </message>
    <message>
        <source>this match has the number and the sides of line %1, and both are counted</source>
        <translation>dieses Spiel hat Nummer und Seiten von Zeile %1, und beide zählen</translation>
    </message>
    <message>
        <source>Leave out line %1</source>
        <translation>Zeile %1 auslassen</translation>
    </message>
    <message>
        <source>0-0 is a draw</source>
        <translation>0-0 ist ein Unentschieden</translation>
    </message>
    <message>
        <source>0-0 is still to be played</source>
        <translation>0-0 ist noch zu spielen</translation>
    </message>
    <message>
        <source>0-0 is unlike the other scores, and is taken to mean that a match is still to be played</source>
        <translation>0-0 passt nicht zu den anderen Ergebnissen und gilt als noch nicht gespielt</translation>
    </message>
    <message numerus="yes">
        <source>the last %n match(es) all stand at 0-0, and count as draws</source>
        <translation>
            <numerusform>das letzte %n Spiel steht 0-0 und zählt als Unentschieden</numerusform>
            <numerusform>die letzten %n Spiele stehen alle 0-0 und zählen als Unentschieden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 play in sets of sides that never meet, but are ranked in one table</source>
        <translation>%1 und %2 spielen in Feldern, die nie aufeinandertreffen, stehen aber in einer Tabelle</translation>
    </message>
    <message>
        <source>it says how matches ended</source>
        <translation>sie sagt, wie Spiele endeten</translation>
    </message>
    <message>
        <source>it sorts the sides into sets that never meet</source>
        <translation>sie teilt die Seiten in Felder, die nie aufeinandertreffen</translation>
    </message>
    <message>
        <source>the matches of every %1 are counted in one table</source>
        <translation>die Spiele aller Werte von %1 zählen in einer Tabelle</translation>
    </message>
    <message>
        <source>Make an event of each</source>
        <translation>Je eine Konkurrenz anlegen</translation>
    </message>
    <message>
        <source>%1 holds the same names as the sides, and is not counted; Podium cannot score games of more than two sides</source>
        <translation>%1 enthält dieselben Namen wie die Seiten und zählt nicht; Spiele mit mehr als zwei Seiten kann Podium nicht werten</translation>
    </message>
    <message>
        <source>its cells are dates</source>
        <translation>ihre Zellen sind Daten</translation>
    </message>
    <message>
        <source>round %1 is past the limit of %2, so the match is kept without its round</source>
        <translation>Runde %1 liegt über der Grenze von %2, daher bleibt das Spiel ohne Runde</translation>
    </message>
    <message>
        <source>%1 is not the score of a set</source>
        <translation>%1 ist kein Satzergebnis</translation>
    </message>
    <message>
        <source>%1 is not a win, a draw or a loss</source>
        <translation>%1 ist weder Sieg noch Remis noch Niederlage</translation>
    </message>
    <message>
        <source>the sets come to %1, but the score is %2 and is what counts</source>
        <translation>die Sätze ergeben %1, aber das Ergebnis ist %2, und das zählt</translation>
    </message>
    <message>
        <source>%1 is named as the winner, but the score says otherwise and is what counts</source>
        <translation>%1 ist als Sieger genannt, aber das Ergebnis sagt etwas anderes, und das zählt</translation>
    </message>
    <message>
        <source>%1 is neither of the two sides</source>
        <translation>%1 ist keine der beiden Seiten</translation>
    </message>
    <message>
        <source>%1 is read as a shoot-out, which decides a level score</source>
        <translation>%1 wird als Entscheidungsschießen gelesen, das bei Gleichstand entscheidet</translation>
    </message>
    <message>
        <source>%1 is not understood, and the score beside it counts</source>
        <translation>%1 wird nicht verstanden, und das Ergebnis daneben zählt</translation>
    </message>
    <message>
        <source>Podium wrote this column</source>
        <translation>Podium hat diese Spalte geschrieben</translation>
    </message>
    <message numerus="yes">
        <source>; %n more row(s) differ</source>
        <translation>
            <numerusform>; %n weitere Zeile weicht ab</numerusform>
            <numerusform>; %n weitere Zeilen weichen ab</numerusform>
        </translation>
    </message>
    <message>
        <source>by the file&apos;s own %1, %2 is ahead of %3, but by its results and these rules it is the other way round</source>
        <translation>nach %1 in der Datei liegt %2 vor %3, nach ihren Ergebnissen und diesen Regeln ist es aber umgekehrt</translation>
    </message>
    <message>
        <source>nothing shows what it holds</source>
        <translation>nichts zeigt, was sie enthält</translation>
    </message>
    <message>
        <source>its header names something that does not count here</source>
        <translation>ihre Überschrift nennt etwas, das hier nicht zählt</translation>
    </message>
    <message>
        <source>it stands beside the table</source>
        <translation>sie steht neben der Tabelle</translation>
    </message>
    <message>
        <source>it was chosen</source>
        <translation>sie wurde so gewählt</translation>
    </message>
    <message>
        <source>its header says so</source>
        <translation>ihre Überschrift sagt es</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Read it as %1</source>
        <translation>Als %1 lesen</translation>
    </message>
    <message>
        <source>The highest wins</source>
        <translation>Der Höchste gewinnt</translation>
    </message>
    <message>
        <source>The lowest wins</source>
        <translation>Der Niedrigste gewinnt</translation>
    </message>
    <message>
        <source>Leave the row out</source>
        <translation>Die Zeile auslassen</translation>
    </message>
    <message>
        <source>Leave the rows out</source>
        <translation>Die Zeilen auslassen</translation>
    </message>
    <message>
        <source>the formula in %1 was never calculated; open the workbook in a spreadsheet, recalculate it and save it again</source>
        <translation>die Formel in %1 wurde nie berechnet; öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation, lassen Sie sie neu berechnen und speichern Sie sie neu</translation>
    </message>
    <message>
        <source>%1 holds the error %2; correct it in the spreadsheet</source>
        <translation>%1 enthält den Fehler %2; korrigieren Sie ihn in der Tabellenkalkulation</translation>
    </message>
    <message>
        <source>the workbook has a password; in the spreadsheet, save a copy without one</source>
        <translation>die Arbeitsmappe hat ein Passwort; speichern Sie in der Tabellenkalkulation eine Kopie ohne Passwort</translation>
    </message>
    <message>
        <source>this is not an XLSX, ODS or Excel 97–2003 workbook; in the spreadsheet, choose Save As and then XLSX or CSV</source>
        <translation>dies ist keine Arbeitsmappe im Format XLSX, ODS oder Excel 97–2003; wählen Sie in der Tabellenkalkulation „Speichern unter“ und dann XLSX oder CSV</translation>
    </message>
    <message>
        <source>too many cells are merged or repeated; save the sheet as CSV</source>
        <translation>zu viele Zellen sind verbunden oder wiederholt; speichern Sie das Blatt als CSV</translation>
    </message>
    <message>
        <source>%1 is merged across several columns, and counts only in the first</source>
        <translation>%1 ist über mehrere Spalten verbunden und zählt nur in der ersten</translation>
    </message>
    <message numerus="yes">
        <source>left out %n hidden row(s), starting with %1 in %2; only what the spreadsheet shows is read</source>
        <translation>
            <numerusform>%n ausgeblendete Zeile ausgelassen, beginnend mit %1 in %2; gelesen wird nur, was die Tabellenkalkulation zeigt</numerusform>
            <numerusform>%n ausgeblendete Zeilen ausgelassen, beginnend mit %1 in %2; gelesen wird nur, was die Tabellenkalkulation zeigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out %n hidden column(s), starting with %1 in %2; only what the spreadsheet shows is read</source>
        <translation>
            <numerusform>%n ausgeblendete Spalte ausgelassen, beginnend mit %1 in %2; gelesen wird nur, was die Tabellenkalkulation zeigt</numerusform>
            <numerusform>%n ausgeblendete Spalten ausgelassen, beginnend mit %1 in %2; gelesen wird nur, was die Tabellenkalkulation zeigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out %n row(s) of nothing but errors, starting with %1 in %2</source>
        <translation>
            <numerusform>%n Zeile mit ausschließlich Fehlerwerten ausgelassen, beginnend mit %1 in %2</numerusform>
            <numerusform>%n Zeilen mit ausschließlich Fehlerwerten ausgelassen, beginnend mit %1 in %2</numerusform>
        </translation>
    </message>
    <message>
        <source>left out the cells beside the table that have no header, starting with %1 in %2</source>
        <translation>die Zellen ohne Überschrift neben der Tabelle wurden ausgelassen, beginnend mit %1 in %2</translation>
    </message>
    <message>
        <source>the sheet %1 cannot be read: %2</source>
        <translation>das Blatt %1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>Or drop one here: Podium, CSV or a workbook</source>
        <translation>Oder hier ablegen: Podium, CSV oder Arbeitsmappe</translation>
    </message>
    <message>
        <source>What a score of 0-0 stands for.</source>
        <translation>Wofür ein Ergebnis von 0-0 steht.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>sheet %1</source>
        <translation>Blatt %1</translation>
    </message>
    <message>
        <source>header on line %1</source>
        <translation>Kopfzeile in Zeile %1</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>keine Kopfzeile</translation>
    </message>
    <message>
        <source>rules %1</source>
        <translation>Regeln %1</translation>
    </message>
    <message>
        <source>This is a Podium file, and is read as it was saved.</source>
        <translation>Dies ist eine Podium-Datei; sie wird gelesen, wie sie gespeichert wurde.</translation>
    </message>
    <message>
        <source>Show how a file is read: each column&apos;s role, and why.</source>
        <translation>Zeigen, wie eine Datei gelesen wird: die Rolle jeder Spalte und den Grund.</translation>
    </message>
    <message>
        <source>FILE is a .podium file, CSV, TSV, XLSX, ODS, XLS or contest text; - is standard input.</source>
        <translation>FILE ist eine .podium-Datei, CSV, TSV, XLSX, ODS, XLS oder Contest-Text; - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>%1 holds results too, and is not counted</source>
        <translation>auch %1 enthält Ergebnisse und zählt nicht</translation>
    </message>
    <message>
        <source>a subject of this competition</source>
        <translation>ein Fach dieses Wettbewerbs</translation>
    </message>
    <message>
        <source>the column for %1?</source>
        <translation>die Spalte für %1?</translation>
    </message>
    <message>
        <source>which subject is this column for?</source>
        <translation>zu welchem Fach gehört diese Spalte?</translation>
    </message>
    <message>
        <source>not in the competition</source>
        <translation>nicht im Wettbewerb</translation>
    </message>
    <message>
        <source>there is no subject called %1; is it %2?</source>
        <translation>es gibt kein Fach namens %1; ist %2 gemeint?</translation>
    </message>
    <message>
        <source>another column is for %1 already</source>
        <translation>eine andere Spalte gehört schon zu %1</translation>
    </message>
    <message>
        <source>the rules weigh subjects differently; what does this one weigh?</source>
        <translation>die Regeln gewichten die Fächer verschieden; welches Gewicht hat dieses?</translation>
    </message>
    <message>
        <source>several entrants have an ID like this</source>
        <translation>mehrere Teilnehmer haben eine solche ID</translation>
    </message>
    <message>
        <source>the same in both</source>
        <translation>in beiden gleich</translation>
    </message>
    <message>
        <source>the file has an earlier copy</source>
        <translation>die Datei hat einen älteren Stand</translation>
    </message>
    <message>
        <source>changed only in the file</source>
        <translation>nur in der Datei geändert</translation>
    </message>
    <message>
        <source>changed both here and in the file</source>
        <translation>hier und in der Datei geändert</translation>
    </message>
    <message>
        <source>the file has rulings that merging would drop</source>
        <translation>die Datei hat Entscheidungen, die beim Zusammenführen entfielen</translation>
    </message>
    <message>
        <source>the file has other results, and may be the older</source>
        <translation>die Datei hat andere Ergebnisse und ist vielleicht älter</translation>
    </message>
    <message>
        <source>no result is contradicted</source>
        <translation>kein Ergebnis widerspricht einem anderen</translation>
    </message>
    <message>
        <source>the file would replace %1 of its %2 marks</source>
        <translation>die Datei würde %1 der %2 Punktzahlen ersetzen</translation>
    </message>
    <message>
        <source>%1 on %2 is another match than on %3, so both count</source>
        <translation>%1 am %2 ist ein anderes Spiel als am %3, daher zählen beide</translation>
    </message>
    <message>
        <source>Merge the file&apos;s results</source>
        <translation>Ergebnisse zusammenführen</translation>
    </message>
    <message>
        <source>Same as %1</source>
        <translation>Ist %1</translation>
    </message>
    <message>
        <source>Marks for %1</source>
        <translation>Punkte für %1</translation>
    </message>
    <message>
        <source>Add as a new entrant</source>
        <translation>Als neuen Teilnehmer hinzufügen</translation>
    </message>
    <message>
        <source>Add as a new subject</source>
        <translation>Als neues Fach hinzufügen</translation>
    </message>
    <message>
        <source>Keep the copy that is here</source>
        <translation>Den Stand hier behalten</translation>
    </message>
    <message>
        <source>Keep them, and fill only the gaps</source>
        <translation>Behalten, nur Lücken füllen</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Take the file&apos;s copy whole</source>
        <translation>Stand der Datei ganz übernehmen</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>taken from the file: %1</source>
        <translation>aus der Datei übernommen: %1</translation>
    </message>
    <message>
        <source>only the first %1 unknown names were checked for misspellings</source>
        <translation>nur die ersten %1 unbekannten Namen wurden auf Schreibfehler geprüft</translation>
    </message>
    <message>
        <source>several entrants fit</source>
        <translation>mehrere Teilnehmer passen</translation>
    </message>
    <message>
        <source>two rows of the file both fit %1</source>
        <translation>zwei Zeilen der Datei passen zu %1</translation>
    </message>
    <message>
        <source>%1 or %2?</source>
        <translation>%1 oder %2?</translation>
    </message>
    <message>
        <source>like %1, who has another row of the file</source>
        <translation>ähnlich wie %1, mit eigener Zeile in der Datei</translation>
    </message>
    <message>
        <source>%1, whose ID is %2?</source>
        <translation>%1, mit der ID %2?</translation>
    </message>
    <message>
        <source>%1, of %2?</source>
        <translation>%1 (%2)?</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>%1, same school?</source>
        <translation>%1, gleiche Schule?</translation>
    </message>
    <message>
        <source>%1, same club?</source>
        <translation>%1, gleicher Verein?</translation>
    </message>
    <message>
        <source>accepted in an earlier import</source>
        <translation>bei einem früheren Import bestätigt</translation>
    </message>
    <message>
        <source>the same name, written another way</source>
        <translation>derselbe Name, anders geschrieben</translation>
    </message>
    <message numerus="yes">
        <source>%n more event(s) change.</source>
        <translation>
            <numerusform>%n weitere Konkurrenz ändert sich.</numerusform>
            <numerusform>%n weitere Konkurrenzen ändern sich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the names that are like nobody&apos;s, with their results</source>
        <translation>Namen, die keinem bekannten ähneln, mit ihren Ergebnissen hinzufügen</translation>
    </message>
    <message>
        <source>What changes is listed here as you answer.</source>
        <translation>Was sich ändert, erscheint hier, sobald Sie antworten.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message numerus="yes">
        <source>Accept %n Suggestion(s)</source>
        <translation>
            <numerusform>%n Vorschlag annehmen</numerusform>
            <numerusform>%n Vorschläge annehmen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) to answer before importing.</source>
        <translation>
            <numerusform>Vor dem Import ist %n Frage zu beantworten.</numerusform>
            <numerusform>Vor dem Import sind %n Fragen zu beantworten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Another Entrant…</source>
        <translation>Anderer Teilnehmer…</translation>
    </message>
    <message>
        <source>Another Subject…</source>
        <translation>Anderes Fach…</translation>
    </message>
    <message>
        <source>Another Subject</source>
        <translation>Anderes Fach</translation>
    </message>
    <message>
        <source>Another Weight…</source>
        <translation>Anderes Gewicht…</translation>
    </message>
    <message>
        <source>Another Weight</source>
        <translation>Anderes Gewicht</translation>
    </message>
    <message>
        <source>Another Entrant</source>
        <translation>Anderer Teilnehmer</translation>
    </message>
    <message>
        <source>Who is %1?</source>
        <translation>Wer ist %1?</translation>
    </message>
    <message>
        <source>Name or ID</source>
        <translation>Name oder ID</translation>
    </message>
    <message>
        <source>Changed</source>
        <comment>a result</comment>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>New</source>
        <comment>a result</comment>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Subject or round</source>
        <translation>Fach oder Runde</translation>
    </message>
    <message>
        <source>This competition</source>
        <translation>Dieser Wettbewerb</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>give it as %1</source>
        <translation>geben Sie es als %1 an</translation>
    </message>
    <message>
        <source>Add them even if they are bare IDs or near spellings.</source>
        <translation>Fügt sie auch hinzu, wenn es bloße IDs oder ähnliche Schreibweisen sind.</translation>
    </message>
    <message>
        <source>Take a name in a later file for this entrant. May be repeated.</source>
        <translation>Ordnet einen Namen in einer späteren Datei diesem Teilnehmer zu. Wiederholbar.</translation>
    </message>
    <message>
        <source>Add this name as a new entrant. May be repeated.</source>
        <translation>Fügt diesen Namen als neuen Teilnehmer hinzu. Wiederholbar.</translation>
    </message>
    <message>
        <source>Leave this name out, with its results. May be repeated.</source>
        <translation>Lässt diesen Namen mit seinen Ergebnissen aus. Wiederholbar.</translation>
    </message>
    <message>
        <source>Take the likeliest entrant for each name, and subject for each column.</source>
        <translation>Nimmt für jeden Namen den wahrscheinlichsten Teilnehmer und für jede Spalte das wahrscheinlichste Fach.</translation>
    </message>
    <message>
        <source>The subject that a column, or a file of one column, is for. May be repeated.</source>
        <translation>Das Fach, zu dem eine Spalte oder eine Datei mit einer Spalte gehört. Wiederholbar.</translation>
    </message>
    <message>
        <source>What a subject weighs. May be repeated.</source>
        <translation>Das Gewicht eines Fachs. Wiederholbar.</translation>
    </message>
    <message>
        <source>Let a file replace most of this subject&apos;s marks.</source>
        <translation>Erlaubt einer Datei, die meisten Punktzahlen dieses Fachs zu ersetzen.</translation>
    </message>
    <message>
        <source>Let such a file only fill the gaps in this subject.</source>
        <translation>Lässt eine solche Datei in diesem Fach nur die Lücken füllen.</translation>
    </message>
    <message>
        <source>Where two saved copies of an event differ: take, merge or keep.</source>
        <translation>Wo zwei gespeicherte Stände einer Konkurrenz abweichen: take, merge oder keep.</translation>
    </message>
    <message>
        <source>these weights go by the order of the subjects, unless --weight names them: %1</source>
        <translation>diese Gewichte folgen der Reihenfolge der Fächer, sofern --weight sie nicht nennt: %1</translation>
    </message>
    <message>
        <source>--accept-likely takes each suggestion that has no rival</source>
        <translation>--accept-likely nimmt jeden eindeutigen Vorschlag an</translation>
    </message>
    <message>
        <source>the rows from here to the header on line %1 are not counted</source>
        <translation>die Zeilen von hier bis zur Kopfzeile in Zeile %1 zählen nicht</translation>
    </message>
    <message>
        <source>%1 is in an earlier table too, and is taken to be another entrant</source>
        <translation>%1 steht auch in einer früheren Tabelle und gilt als anderer Teilnehmer</translation>
    </message>
    <message>
        <source>it stands before the names</source>
        <translation>sie steht vor den Namen</translation>
    </message>
    <message>
        <source>it stands among the marks</source>
        <translation>sie steht zwischen den Wertungen</translation>
    </message>
    <message>
        <source>%1 is counted as a mark, because it stands among them</source>
        <translation>%1 zählt als Wertung, weil die Spalte zwischen den Wertungen steht</translation>
    </message>
    <message>
        <source>the row %1 names no subject, and is not counted</source>
        <translation>die Zeile %1 nennt kein Fach und zählt nicht</translation>
    </message>
    <message>
        <source>it is the column before it, in per cent</source>
        <translation>sie ist die vorige Spalte in Prozent</translation>
    </message>
    <message>
        <source>%1 seems to give a weight, but the marks are added as they stand; weights are set in the rules</source>
        <translation>%1 scheint ein Gewicht zu nennen, aber die Wertungen werden unverändert addiert; Gewichte stehen in den Regeln</translation>
    </message>
    <message>
        <source>%1 and %2 are added up with the rest, though they seem to measure different things</source>
        <translation>%1 und %2 werden mit den übrigen addiert, obwohl sie Verschiedenes zu messen scheinen</translation>
    </message>
    <message>
        <source>%1 is read as one name</source>
        <translation>%1 wird als ein Name gelesen</translation>
    </message>
    <message>
        <source>Split at colons</source>
        <translation>An Doppelpunkten trennen</translation>
    </message>
    <message>
        <source>a table with other columns starts here; give both tables the same columns, or read one at a time</source>
        <translation>hier beginnt eine Tabelle mit anderen Spalten; geben Sie beiden dieselben Spalten oder lesen Sie sie einzeln</translation>
    </message>
    <message>
        <source>Read from here</source>
        <translation>Ab hier lesen</translation>
    </message>
    <message>
        <source>these may be grades of which 1 is the best, but the highest total is taken to win</source>
        <translation>dies könnten Noten sein, bei denen 1 die beste ist, aber es gewinnt die höchste Summe</translation>
    </message>
    <message>
        <source>it tells cups and friendlies from the league</source>
        <translation>sie trennt Pokal- und Testspiele von der Liga</translation>
    </message>
    <message>
        <source>%1 is named as the winner, so this score and others like it are read the other way round</source>
        <translation>%1 ist als Sieger genannt, daher werden dieses und ähnliche Ergebnisse umgekehrt gelesen</translation>
    </message>
    <message>
        <source>the remark %1 is not acted on; if it changes the result, enter that</source>
        <translation>die Bemerkung %1 bleibt ohne Wirkung; ändert sie das Ergebnis, tragen Sie das ein</translation>
    </message>
    <message>
        <source>%1 and %2 are level, though the file places the first ahead; decide the tie if that stands</source>
        <translation>%1 und %2 sind gleichauf, obwohl die Datei den ersten vorn sieht; entscheiden Sie den Gleichstand, wenn das gelten soll</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Column for %1</source>
        <translation>Spalte für %1</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>Leave Row Out</source>
        <translation>Zeile auslassen</translation>
    </message>
    <message>
        <source>Line %1: left out</source>
        <translation>Zeile %1: ausgelassen</translation>
    </message>
    <message>
        <source>Count Row</source>
        <translation>Zeile werten</translation>
    </message>
    <message>
        <source>Line %1: counted</source>
        <translation>Zeile %1: gewertet</translation>
    </message>
    <message>
        <source>Use as Header</source>
        <translation>Als Kopfzeile</translation>
    </message>
    <message>
        <source>Line %1: the header</source>
        <translation>Zeile %1: Kopfzeile</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weiterer Hinweis.</numerusform>
            <numerusform>Und %n weitere Hinweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest</source>
        <translation>Die höchste</translation>
    </message>
    <message>
        <source>The lowest</source>
        <translation>Die niedrigste</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message>
        <source>If the table is right, import it as it is.</source>
        <translation>Stimmt die Tabelle, importieren Sie sie so.</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Ihre Entscheidungen</translation>
    </message>
    <message>
        <source>More Settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Your file. Above each column, pick what it holds.</source>
        <translation>Ihre Datei. Wählen Sie über jeder Spalte, was sie enthält.</translation>
    </message>
    <message>
        <source>The table that it gives</source>
        <translation>Die Tabelle, die sich ergibt</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>As for the last file with this header</source>
        <translation>Wie bei der letzten Datei mit dieser Kopfzeile</translation>
    </message>
    <message>
        <source>Which total wins</source>
        <translation>Welche Summe gewinnt</translation>
    </message>
    <message>
        <source>0-0 means</source>
        <translation>0:0 bedeutet</translation>
    </message>
    <message>
        <source>There is no table yet. Settle what is marked in red, or change the roles above the columns.</source>
        <translation>Es gibt noch keine Tabelle. Klären Sie das rot Markierte, oder ändern Sie die Rollen über den Spalten.</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Rolle von %1</translation>
    </message>
    <message>
        <source>In another layout:</source>
        <translation>In einem anderen Aufbau:</translation>
    </message>
    <message>
        <source>Read like the last file with this header.</source>
        <translation>Eingelesen wie die letzte Datei mit dieser Kopfzeile.</translation>
    </message>
    <message>
        <source>Not on it yet: %1.</source>
        <translation>Noch nicht darauf: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be the end of a game to %2, which is won by two clear points</source>
        <translation>%1 kann nicht das Ende eines Satzes bis %2 sein, der mit zwei Punkten Vorsprung gewonnen wird</translation>
    </message>
    <message>
        <source>that is more than one game; for longer matches, change the rules (best-of)</source>
        <translation>das ist mehr als eine Partie; ändern Sie für längere Wettkämpfe die Regeln (best-of)</translation>
    </message>
    <message>
        <source>a match that is the best of %1 ends when one side has won %2; for another length, change the rules (best-of)</source>
        <translation>ein Spiel über höchstens %1 Sätze endet, wenn eine Seite %2 gewonnen hat; ändern Sie für eine andere Länge die Regeln (best-of)</translation>
    </message>
    <message>
        <source>a match can have at most %1 games, each to at most %2 points</source>
        <translation>ein Spiel kann höchstens %1 Sätze bis höchstens %2 Punkte haben</translation>
    </message>
    <message>
        <source>a game to %1 cannot end at %2 at the latest</source>
        <translation>ein Satz bis %1 kann nicht spätestens bei %2 enden</translation>
    </message>
    <message>
        <source>a match that needs a winner must be the best of an odd number of games</source>
        <translation>ein Spiel, das einen Sieger braucht, muss über eine ungerade Zahl von Sätzen gehen</translation>
    </message>
    <message>
        <source>GW</source>
        <comment>games won</comment>
        <translation>S+</translation>
    </message>
    <message>
        <source>games won</source>
        <translation>gewonnene Sätze</translation>
    </message>
    <message>
        <source>GL</source>
        <comment>games lost</comment>
        <translation>S−</translation>
    </message>
    <message>
        <source>games lost</source>
        <translation>verlorene Sätze</translation>
    </message>
    <message>
        <source>GD</source>
        <comment>game difference</comment>
        <translation>SD</translation>
    </message>
    <message>
        <source>game difference</source>
        <comment>in table tennis or badminton</comment>
        <translation>Satzdifferenz</translation>
    </message>
    <message>
        <source>GR</source>
        <comment>game ratio</comment>
        <translation>SQ</translation>
    </message>
    <message>
        <source>game ratio</source>
        <comment>in table tennis or badminton</comment>
        <translation>Satzquotient</translation>
    </message>
    <message>
        <source>Best of %1, to %2.</source>
        <translation>Höchstens %1 Sätze bis %2.</translation>
    </message>
    <message>
        <source>GR</source>
        <comment>in tennis</comment>
        <translation>SpQ</translation>
    </message>
    <message>
        <source>game ratio</source>
        <comment>in tennis</comment>
        <translation>Spielequotient</translation>
    </message>
    <message>
        <source>GD</source>
        <comment>in tennis</comment>
        <translation>SpD</translation>
    </message>
    <message>
        <source>game difference</source>
        <comment>in tennis</comment>
        <translation>Spieledifferenz</translation>
    </message>
    <message>
        <source>RD</source>
        <translation>BD</translation>
    </message>
    <message>
        <source>rally difference</source>
        <translation>Ballpunktdifferenz</translation>
    </message>
    <message>
        <source>A match is the best of</source>
        <translation>Sätze je Spiel, höchstens</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>A game or set goes to</source>
        <translation>Ein Satz geht bis</translation>
    </message>
    <message>
        <source>It ends at the latest at</source>
        <translation>Er endet spätestens bei</translation>
    </message>
    <message>
        <source>The deciding one may go to</source>
        <translation>Der Entscheidungssatz auch bis</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Ebenso</translation>
    </message>
    <message>
        <source>Type the games, as in %1, or only how many each side won.</source>
        <translation>Geben Sie die Sätze ein, etwa %1, oder nur, wie viele jede Seite gewann.</translation>
    </message>
    <message>
        <source>Table tennis and the like: the games, or the points of whoever lost each</source>
        <translation>Tischtennis und Ähnliches: die Sätze oder jeweils die Punkte des Verlierers</translation>
    </message>
    <message>
        <source>a knockout match needs a winner; add the penalties, as in %1</source>
        <translation>ein K.-o.-Spiel braucht einen Sieger; ergänzen Sie das Elfmeterschießen, etwa %1</translation>
    </message>
    <message>
        <source>that leaves the tie level; add the penalties to the last leg, as in %1</source>
        <translation>damit steht es insgesamt unentschieden; ergänzen Sie beim letzten Spiel das Elfmeterschießen, etwa %1</translation>
    </message>
    <message>
        <source>the scores decide it the other way, so there can be no shoot-out</source>
        <translation>die Ergebnisse entscheiden es andersherum, also kann es kein Elfmeterschießen geben</translation>
    </message>
    <message>
        <source>the file holds a knockout, but this stage is none</source>
        <translation>die Datei enthält eine K.-o.-Runde, diese Phase ist aber keine</translation>
    </message>
    <message>
        <source>the file has matches that are not in the bracket; name their rounds in it</source>
        <translation>die Datei enthält Begegnungen, die nicht im Turnierbaum stehen; geben Sie darin ihre Runden an</translation>
    </message>
    <message>
        <source>an event can have at most %1 stages</source>
        <translation>ein Wettbewerb kann höchstens %1 Phasen haben</translation>
    </message>
    <message>
        <source>a knockout has no points to adjust</source>
        <translation>in einer K.-o.-Runde gibt es keine Punkte zu korrigieren</translation>
    </message>
    <message>
        <source>it is not yet known who plays this one</source>
        <translation>es steht noch nicht fest, wer hier antritt</translation>
    </message>
    <message>
        <source>who plays here follows from the draw and the results</source>
        <translation>wer hier antritt, folgt aus der Auslosung und den Ergebnissen</translation>
    </message>
    <message>
        <source>%1 is not in the draw; type the name into the first round</source>
        <translation>%1 steht nicht im Turnierbaum; tragen Sie den Namen in der ersten Runde ein</translation>
    </message>
    <message>
        <source>%1 is not in the draw</source>
        <translation>%1 steht nicht im Turnierbaum</translation>
    </message>
    <message>
        <source>by these rules %1 would go through, but the draw has others</source>
        <translation>nach diesen Regeln käme %1 weiter, im Turnierbaum stehen aber andere</translation>
    </message>
    <message>
        <source>set aside, because its sides no longer meet there: %1</source>
        <translation>zurückgestellt, weil diese beiden dort nicht mehr aufeinandertreffen: %1</translation>
    </message>
    <message>
        <source>%1 are above %2 on %3.</source>
        <translation>%1 steht vor %2; es entscheidet: %3.</translation>
    </message>
    <message>
        <source>%1 is above %2 on %3.</source>
        <translation>%1 steht vor %2; es entscheidet: %3.</translation>
    </message>
    <message>
        <source>%1 is not in this stage</source>
        <translation>%1 nimmt an dieser Phase nicht teil</translation>
    </message>
    <message>
        <source>No champion yet.</source>
        <translation>Noch kein Sieger.</translation>
    </message>
    <message>
        <source>The title is open again.</source>
        <translation>Der Titel ist wieder offen.</translation>
    </message>
    <message>
        <source>one is a knockout and the other is not, so they cannot be compared</source>
        <translation>nur eines von beiden ist eine K.-o.-Runde, daher ist kein Vergleich möglich</translation>
    </message>
    <message>
        <source>behind %1 on %2</source>
        <translation>hinter %1 (%2)</translation>
    </message>
    <message>
        <source>behind on %1</source>
        <translation>im Nachteil (%1)</translation>
    </message>
    <message>
        <source>the best third</source>
        <translation>bester Gruppendritter</translation>
    </message>
    <message>
        <source>the second best third</source>
        <translation>zweitbester Gruppendritter</translation>
    </message>
    <message>
        <source>the third best third</source>
        <translation>drittbester Gruppendritter</translation>
    </message>
    <message>
        <source>the fourth best third</source>
        <translation>viertbester Gruppendritter</translation>
    </message>
    <message>
        <source>the fifth best third</source>
        <translation>fünftbester Gruppendritter</translation>
    </message>
    <message>
        <source>the sixth best third</source>
        <translation>sechstbester Gruppendritter</translation>
    </message>
    <message>
        <source>number %1 of those in place %2</source>
        <translation>Nummer %1 unter denen auf Platz %2</translation>
    </message>
    <message>
        <source>%1: still to play, against %2.</source>
        <translation>%1: steht noch aus, gegen %2.</translation>
    </message>
    <message>
        <source>%1: still to play.</source>
        <translation>%1: steht noch aus.</translation>
    </message>
    <message>
        <source>%1: won against %2.</source>
        <translation>%1: Sieg gegen %2.</translation>
    </message>
    <message>
        <source>%1: won.</source>
        <translation>%1: gewonnen.</translation>
    </message>
    <message>
        <source>%1: lost to %2.</source>
        <translation>%1: Niederlage gegen %2.</translation>
    </message>
    <message>
        <source>%1: lost.</source>
        <translation>%1: verloren.</translation>
    </message>
    <message>
        <source>Those who go out earlier are placed by round, and then as they were seeded.</source>
        <translation>Wer früher ausscheidet, wird nach der Runde und dann nach der Setzliste platziert.</translation>
    </message>
    <message>
        <source>Those who go out in one round share a place.</source>
        <translation>Wer in derselben Runde ausscheidet, teilt sich den Platz.</translation>
    </message>
    <message>
        <source>Through to the next stage.</source>
        <translation>Weiter in der nächsten Phase.</translation>
    </message>
    <message>
        <source>Through as %1.</source>
        <translation>Weiter als %1.</translation>
    </message>
    <message>
        <source>Out as %1.</source>
        <translation>Ausgeschieden als %1.</translation>
    </message>
    <message>
        <source>Out as %1, %2.</source>
        <translation>Ausgeschieden als %1, %2.</translation>
    </message>
    <message>
        <source>Out.</source>
        <translation>Ausgeschieden.</translation>
    </message>
    <message>
        <source>Out, %1.</source>
        <translation>Ausgeschieden, %1.</translation>
    </message>
    <message>
        <source>%1: the place is not settled yet.</source>
        <translation>%1: Der Platz steht noch nicht fest.</translation>
    </message>
    <message>
        <source>%1: no place.</source>
        <translation>%1: ohne Platzierung.</translation>
    </message>
    <message>
        <source>%1: exempt.</source>
        <translation>%1: befreit.</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>%1: the marks of %2</source>
        <translation>%1: die Punkte von %2</translation>
    </message>
    <message>
        <source>%1: %2 in place of %3</source>
        <translation>%1: %2 statt %3</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) in a later stage change hands.</source>
        <translation>
            <numerusform>%n Platz in einer späteren Phase wird neu besetzt.</numerusform>
            <numerusform>%n Plätze in einer späteren Phase werden neu besetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n later result(s) are set aside.</source>
        <translation>
            <numerusform>%n späteres Ergebnis wird zurückgestellt.</numerusform>
            <numerusform>%n spätere Ergebnisse werden zurückgestellt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) count again.</source>
        <translation>
            <numerusform>%n Ergebnis zählt wieder.</numerusform>
            <numerusform>%n Ergebnisse zählen wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation>Zurückgestellt: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n Gruppe</numerusform>
            <numerusform>%n Gruppen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pool(s)</source>
        <translation>
            <numerusform>%n Gruppe</numerusform>
            <numerusform>%n Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>starting with: %1</source>
        <translation>Beginn: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n bye(s)</source>
        <translation>
            <numerusform>%n Freilos</numerusform>
            <numerusform>%n Freilose</numerusform>
        </translation>
    </message>
    <message>
        <source>a fencing file can have at most %1 MB</source>
        <translation>eine Fechtdatei darf höchstens %1 MB groß sein</translation>
    </message>
    <message>
        <source>a fencer needs a name, and an ID that no other has</source>
        <translation>jeder Fechter braucht einen Namen und eine eigene ID</translation>
    </message>
    <message>
        <source>the file lists no fencers</source>
        <translation>die Datei nennt keine Fechter</translation>
    </message>
    <message>
        <source>there is no fencer with the ID %1</source>
        <translation>es gibt keinen Fechter mit der ID %1</translation>
    </message>
    <message>
        <source>a bout needs two different fencers</source>
        <translation>ein Gefecht braucht zwei verschiedene Fechter</translation>
    </message>
    <message>
        <source>%1 is not the size of a table</source>
        <translation>%1 ist keine Tableaugröße</translation>
    </message>
    <message>
        <source>these matches fit no bracket</source>
        <translation>diese Begegnungen passen in keinen Turnierbaum</translation>
    </message>
    <message>
        <source>Podium cannot score team fencing; it reads the files of individual events</source>
        <translation>Podium kann kein Mannschaftsfechten werten; es liest die Dateien von Einzelwettbewerben</translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s)</source>
        <translation>
            <numerusform>%n Phase</numerusform>
            <numerusform>%n Phasen</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>it names the rounds of a knockout</source>
        <translation>sie nennt die Runden eines K.-o.-Systems</translation>
    </message>
    <message>
        <source>%1 plays in a later stage, but not in the first</source>
        <translation>%1 tritt in einer späteren Phase an, aber nicht in der ersten</translation>
    </message>
    <message>
        <source>this round is not one of the main bracket, and its matches are left out</source>
        <translation>diese Runde gehört nicht zum Hauptfeld; ihre Begegnungen werden ausgelassen</translation>
    </message>
    <message>
        <source>%1: %2 has a second opponent in this round</source>
        <translation>%1: %2 hat in dieser Runde einen zweiten Gegner</translation>
    </message>
    <message>
        <source>%1: there are too many of these for one bracket; give each competition an event of its own</source>
        <translation>%1: Davon gibt es zu viele für einen Turnierbaum; geben Sie jedem Turnier einen eigenen Wettbewerb</translation>
    </message>
    <message>
        <source>%1 is taken to have won a level tie, since it plays in the next round</source>
        <translation>%1 gilt trotz Gleichstand als Sieger, da es in der nächsten Runde antritt</translation>
    </message>
    <message>
        <source>Best thirds</source>
        <translation>Beste Gruppendritte</translation>
    </message>
    <message>
        <source>Best in place %1</source>
        <translation>Die Besten auf Platz %1</translation>
    </message>
    <message numerus="yes">
        <source>In the larger groups, only results among the first %n count here.</source>
        <translation>
            <numerusform>In den größeren Gruppen zählen hier nur die Ergebnisse des ersten (%n).</numerusform>
            <numerusform>In den größeren Gruppen zählen hier nur die Ergebnisse unter den ersten %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Jetzt: %1</translation>
    </message>
    <message>
        <source>Winner</source>
        <comment>of a knockout</comment>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>The last match was awarded without play</source>
        <translation>Die letzte Begegnung wurde kampflos entschieden</translation>
    </message>
    <message>
        <source>The draw is not complete yet</source>
        <translation>Der Turnierbaum ist noch nicht vollständig</translation>
    </message>
    <message>
        <source>Nobody has won</source>
        <translation>Niemand hat gewonnen</translation>
    </message>
    <message>
        <source>Both sides forfeited the last match</source>
        <translation>Beide Seiten sind zur letzten Begegnung nicht angetreten</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>How far each has come</source>
        <translation>Wie weit jeder gekommen ist</translation>
    </message>
    <message>
        <source>Excluded or withdrawn, without a place: %1.</source>
        <translation>Ausgeschlossen oder zurückgezogen, ohne Platzierung: %1.</translation>
    </message>
    <message>
        <source>The points include %1% of those from the stage before.</source>
        <translation>Die Punkte enthalten %1 % der Punkte aus der vorigen Phase.</translation>
    </message>
    <message>
        <source>A tie to settle: %1</source>
        <translation>Gleichstand zu entscheiden: %1</translation>
    </message>
    <message>
        <source>Level on every criterion, and the next stage is waiting</source>
        <translation>In allen Kriterien gleich, und die nächste Phase wartet</translation>
    </message>
    <message>
        <source>Going through: %1</source>
        <translation>Weiter kommen: %1</translation>
    </message>
    <message>
        <source>%1 of %2 are through</source>
        <translation>%1 von %2 sind weiter</translation>
    </message>
    <message>
        <source>%1 is through</source>
        <translation>%1 ist weiter</translation>
    </message>
    <message>
        <source>%1 are through</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>Certain of the next stage</source>
        <translation>Sicher in der nächsten Phase</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>a knockout has no home or away table, and none for an earlier round</source>
        <translation>eine K.-o.-Runde hat keine Heim- oder Auswärtstabelle und keine für eine frühere Runde</translation>
    </message>
    <message>
        <source>w/o</source>
        <comment>a walkover, in a bracket</comment>
        <translation>kampflos</translation>
    </message>
    <message>
        <source>%1 (a)</source>
        <comment>won on away goals</comment>
        <translation>%1 (A)</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>Teil %1 von %2</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Turnierbaum</translation>
    </message>
    <message>
        <source>one list cannot hold the marks of several stages; choose one with --stage</source>
        <translation>eine Liste kann nicht die Punkte mehrerer Phasen enthalten; wählen Sie eine mit --stage</translation>
    </message>
    <message>
        <source>FIE XML holds only pools without draws, and tables of single bouts</source>
        <translation>FIE-XML enthält nur Gruppen ohne Unentschieden und Tableaus aus einzelnen Gefechten</translation>
    </message>
    <message>
        <source>a share from &quot;1%&quot; to &quot;100%&quot;</source>
        <translation>ein Anteil von &quot;1%&quot; bis &quot;100%&quot;</translation>
    </message>
    <message>
        <source>%1 is not a slot; write it as A1, 3rd, a seed&apos;s number or bye</source>
        <translation>%1 ist kein Startplatz; schreiben Sie A1, 3rd, eine Setznummer oder bye</translation>
    </message>
    <message>
        <source>a list of pairs, such as [[&quot;A1&quot;, &quot;B2&quot;], [&quot;B1&quot;, &quot;A2&quot;]]</source>
        <translation>eine Liste von Paaren, etwa [[&quot;A1&quot;, &quot;B2&quot;], [&quot;B1&quot;, &quot;A2&quot;]]</translation>
    </message>
    <message>
        <source>a first round has 1, 2, 4, 8 or more pairs, doubling; fill it up with &quot;bye&quot;</source>
        <translation>eine erste Runde hat 1, 2, 4, 8 Paare und so weiter; füllen Sie sie mit &quot;bye&quot; auf</translation>
    </message>
    <message>
        <source>the stage&apos;s rules are not for its kind of play</source>
        <translation>die Regeln der Phase passen nicht zu ihrem Modus</translation>
    </message>
    <message>
        <source>one of top, share and each-group, and only the last takes best-next</source>
        <translation>eines von top, share und each-group; best-next gehört nur zum letzten</translation>
    </message>
    <message>
        <source>a table such as {&quot;ABCD&quot;: {&quot;B1&quot;: &quot;A3&quot;}}</source>
        <translation>eine Tabelle wie {&quot;ABCD&quot;: {&quot;B1&quot;: &quot;A3&quot;}}</translation>
    </message>
    <message>
        <source>an object, and at most %1 stages deep</source>
        <translation>ein Objekt, höchstens %1 Phasen tief</translation>
    </message>
    <message>
        <source>Final</source>
        <comment>the last match</comment>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Semi-final</source>
        <translation>Halbfinale</translation>
    </message>
    <message>
        <source>Quarter-final</source>
        <translation>Viertelfinale</translation>
    </message>
    <message>
        <source>Table of %1</source>
        <translation>%1er-Tableau</translation>
    </message>
    <message>
        <source>Round of 16</source>
        <translation>Achtelfinale</translation>
    </message>
    <message>
        <source>Round of %1</source>
        <translation>Runde der letzten %1</translation>
    </message>
    <message>
        <source>Losers&apos; round %1</source>
        <translation>Verliererrunde %1</translation>
    </message>
    <message>
        <source>Grand final</source>
        <translation>Großes Finale</translation>
    </message>
    <message>
        <source>Deciding final</source>
        <translation>Entscheidungsfinale</translation>
    </message>
    <message>
        <source>Places %1 to %2</source>
        <translation>Plätze %1 bis %2</translation>
    </message>
    <message>
        <source>Third place</source>
        <comment>the match for it</comment>
        <translation>Um Platz 3</translation>
    </message>
    <message>
        <source>For place %1</source>
        <translation>Um Platz %1</translation>
    </message>
    <message>
        <source>Winners&apos; final</source>
        <translation>Finale der Gewinnerrunde</translation>
    </message>
    <message>
        <source>%1, leg %2</source>
        <translation>%1, Spiel %2</translation>
    </message>
    <message>
        <source>To be drawn</source>
        <translation>Noch auszulosen</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Setzplatz %1</translation>
    </message>
    <message>
        <source>%2. in %1</source>
        <comment>a place in a group</comment>
        <translation>%2. in %1</translation>
    </message>
    <message>
        <source>A best third</source>
        <translation>Ein Gruppendritter</translation>
    </message>
    <message>
        <source>A best in place %1</source>
        <translation>Einer der Besten auf Platz %1</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Freilos</translation>
    </message>
    <message>
        <source>%1, place %2</source>
        <translation>%1, Platz %2</translation>
    </message>
    <message>
        <source>Winner %1</source>
        <translation>Sieger %1</translation>
    </message>
    <message>
        <source>Loser %1</source>
        <translation>Verlierer %1</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Vorrunde</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Final round</source>
        <translation>Endrunde</translation>
    </message>
    <message>
        <source>Direct elimination</source>
        <translation>Direktausscheidung</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>K.-o.-Runde</translation>
    </message>
    <message>
        <source>those who are named</source>
        <translation>die namentlich Genannten</translation>
    </message>
    <message numerus="yes">
        <source>the first %n</source>
        <translation>
            <numerusform>Platz %n</numerusform>
            <numerusform>die ersten %n</numerusform>
        </translation>
    </message>
    <message>
        <source>the best %1%</source>
        <translation>die besten %1 %</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>alle</translation>
    </message>
    <message numerus="yes">
        <source>the first %n of each group</source>
        <translation>
            <numerusform>Platz %n jeder Gruppe</numerusform>
            <numerusform>die ersten %n jeder Gruppe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the first %n of each pool</source>
        <translation>
            <numerusform>Platz %n jeder Gruppe</numerusform>
            <numerusform>die ersten %n jeder Gruppe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and the best %n of the next</source>
        <translation>
            <numerusform>%1 und %n Nächstplatzierter</numerusform>
            <numerusform>%1 und die %n besten Nächstplatzierten</numerusform>
        </translation>
    </message>
    <message>
        <source>The second defeat puts an entrant out.</source>
        <translation>Mit der zweiten Niederlage scheidet man aus.</translation>
    </message>
    <message>
        <source>Every place is played out.</source>
        <translation>Alle Plätze werden ausgespielt.</translation>
    </message>
    <message>
        <source>The beaten semi-finalists share third place.</source>
        <translation>Die Verlierer der Halbfinals teilen sich den dritten Platz.</translation>
    </message>
    <message>
        <source>Away goals decide a level tie.</source>
        <translation>Bei Gleichstand entscheiden die Auswärtstore.</translation>
    </message>
    <message>
        <source>Going through: %1.</source>
        <translation>Weiter kommen: %1.</translation>
    </message>
    <message>
        <source>a knockout can have at most %1 entrants</source>
        <translation>eine K.-o.-Runde kann höchstens %1 Teilnehmer haben</translation>
    </message>
    <message>
        <source>%1 cannot go through from %2</source>
        <translation>von %2 können nicht %1 weiterkommen</translation>
    </message>
    <message>
        <source>%1 cannot go through from a group of %2</source>
        <translation>aus einer Gruppe mit %2 können nicht %1 weiterkommen</translation>
    </message>
    <message>
        <source>there are too few groups of matches with a place %1 to take the best %2 of them</source>
        <translation>zu wenige Gruppen haben einen Platz %1, um davon die besten %2 zu nehmen</translation>
    </message>
    <message>
        <source>the slot %1 is named twice</source>
        <translation>der Startplatz %1 wird zweimal genannt</translation>
    </message>
    <message>
        <source>the slot %1 is not among the places that go through</source>
        <translation>der Startplatz %1 gehört nicht zu den Plätzen, die weiterkommen</translation>
    </message>
    <message>
        <source>%1 goes through, but has no slot</source>
        <translation>%1 kommt weiter, hat aber keinen Startplatz</translation>
    </message>
    <message>
        <source>Carried over</source>
        <translation>Übertrag</translation>
    </message>
    <message>
        <source>a knockout needs at least two entrants</source>
        <translation>eine K.-o.-Runde braucht mindestens zwei Teilnehmer</translation>
    </message>
    <message>
        <source>%1 is another kind of stage than the rules say</source>
        <translation>%1 ist eine andere Art von Phase, als die Regeln angeben</translation>
    </message>
    <message>
        <source>only the last of several stages can be removed</source>
        <translation>nur die letzte von mehreren Phasen kann entfernt werden</translation>
    </message>
    <message>
        <source>%1 has results here already; withdraw them instead</source>
        <translation>%1 hat hier schon Ergebnisse; tragen Sie stattdessen einen Rückzug ein</translation>
    </message>
    <message>
        <source>Results (*.podium *.csv *.tsv *.xlsx *.ods *.xls *.txt *.xml)</source>
        <translation>Ergebnisse (*.podium *.csv *.tsv *.xlsx *.ods *.xls *.txt *.xml)</translation>
    </message>
    <message>
        <source>The table decides</source>
        <translation>Die Tabelle entscheidet</translation>
    </message>
    <message>
        <source>Groups or pools, then a knockout</source>
        <translation>Gruppen, dann K.-o.-Runde</translation>
    </message>
    <message>
        <source>A knockout alone</source>
        <translation>Nur K.-o.-Runde</translation>
    </message>
    <message>
        <source>The same stages as before</source>
        <translation>Dieselben Phasen wie bisher</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Anwesend</translation>
    </message>
    <message>
        <source>Exempt</source>
        <translation>Befreit</translation>
    </message>
    <message>
        <source>Check In</source>
        <translation>Anwesenheit</translation>
    </message>
    <message>
        <source>The draw</source>
        <translation>Die Auslosung</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>Alle abwählen</translation>
    </message>
    <message>
        <source>Draw the Bracket</source>
        <translation>Turnierbaum auslosen</translation>
    </message>
    <message>
        <source>Make This Draw</source>
        <translation>Auslosung übernehmen</translation>
    </message>
    <message>
        <source>Click two entrants to let them change places.</source>
        <translation>Klicken Sie zwei Teilnehmer an, um ihre Plätze zu tauschen.</translation>
    </message>
    <message>
        <source>By Seed</source>
        <translation>Nach Setzliste</translation>
    </message>
    <message>
        <source>By Lot</source>
        <translation>Per Los</translation>
    </message>
    <message>
        <source>Seeds kept out of the lot</source>
        <translation>Gesetzte, die nicht gelost werden</translation>
    </message>
    <message>
        <source>Withdrawn: keeps the place reached</source>
        <translation>Zurückgezogen: behält den erreichten Platz</translation>
    </message>
    <message>
        <source>Excluded: takes no place</source>
        <translation>Ausgeschlossen: ohne Platzierung</translation>
    </message>
    <message>
        <source>A knockout</source>
        <translation>Eine K.-o.-Runde</translation>
    </message>
    <message>
        <source>More groups or pools</source>
        <translation>Weitere Gruppen</translation>
    </message>
    <message>
        <source>A round of marks</source>
        <translation>Eine Runde mit Punkteliste</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Per cent carried over</source>
        <translation>Übertrag in Prozent</translation>
    </message>
    <message>
        <source>Add Stage</source>
        <translation>Phase hinzufügen</translation>
    </message>
    <message>
        <source>Change Stage</source>
        <translation>Phase ändern</translation>
    </message>
    <message>
        <source>Remove the stage %1, with all its results?</source>
        <translation>Die Phase %1 mit allen Ergebnissen entfernen?</translation>
    </message>
    <message>
        <source>Remove stage</source>
        <translation>Phase entfernen</translation>
    </message>
    <message>
        <source>No result is deleted. One that is set aside counts again if its sides meet there after all.</source>
        <translation>Kein Ergebnis wird gelöscht. Ein zurückgestelltes zählt wieder, wenn die beiden dort doch aufeinandertreffen.</translation>
    </message>
    <message>
        <source>These results do not count, because their sides no longer meet there.</source>
        <translation>Diese Ergebnisse zählen nicht, weil die Gegner dort nicht mehr aufeinandertreffen.</translation>
    </message>
    <message>
        <source>Delete Them</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete results that were set aside</source>
        <translation>Zurückgestellte Ergebnisse löschen</translation>
    </message>
    <message>
        <source>The first of each group</source>
        <translation>Die Ersten jeder Gruppe</translation>
    </message>
    <message>
        <source>The best of all</source>
        <translation>Die insgesamt Besten</translation>
    </message>
    <message>
        <source>A share of all</source>
        <translation>Ein Anteil von allen</translation>
    </message>
    <message>
        <source>Those who are in it now</source>
        <translation>Die jetzigen Teilnehmer</translation>
    </message>
    <message>
        <source>Who goes through</source>
        <translation>Wer weiterkommt</translation>
    </message>
    <message>
        <source>From each group</source>
        <translation>Aus jeder Gruppe</translation>
    </message>
    <message>
        <source>And the best of the next</source>
        <translation>Dazu beste Nächstplatzierte</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Out at the first defeat</source>
        <translation>Aus bei der ersten Niederlage</translation>
    </message>
    <message>
        <source>Out at the second defeat</source>
        <translation>Aus bei der zweiten Niederlage</translation>
    </message>
    <message>
        <source>Every place played out</source>
        <translation>Alle Plätze ausspielen</translation>
    </message>
    <message>
        <source>Play for third place</source>
        <translation>Platz 3 ausspielen</translation>
    </message>
    <message>
        <source>Losers of one round</source>
        <translation>Verlierer einer Runde</translation>
    </message>
    <message>
        <source>Share a place</source>
        <translation>Teilen sich den Platz</translation>
    </message>
    <message>
        <source>Are placed by their seeds</source>
        <translation>Werden nach Setzliste platziert</translation>
    </message>
    <message>
        <source>Legs of a tie</source>
        <translation>Spiele je Paarung</translation>
    </message>
    <message>
        <source>Legs of the final</source>
        <translation>Spiele im Finale</translation>
    </message>
    <message>
        <source>Away goals decide a level tie</source>
        <translation>Bei Gleichstand entscheiden Auswärtstore</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Not in this stage</source>
        <translation>Nicht in dieser Phase</translation>
    </message>
    <message>
        <source>a knockout has no groups</source>
        <translation>eine K.-o.-Runde hat keine Gruppen</translation>
    </message>
    <message>
        <source>Type another name here to change the draw.</source>
        <translation>Geben Sie hier einen anderen Namen ein, um die Auslosung zu ändern.</translation>
    </message>
    <message>
        <source>No draw yet. It is made as soon as there are two entrants.</source>
        <translation>Noch keine Auslosung. Sie entsteht, sobald es zwei Teilnehmer gibt.</translation>
    </message>
    <message>
        <source>FIE XML (*.xml)</source>
        <translation>FIE-XML (*.xml)</translation>
    </message>
    <message>
        <source>All stages</source>
        <translation>Alle Phasen</translation>
    </message>
    <message>
        <source>Select an entrant to see how it came there.</source>
        <translation>Wählen Sie einen Teilnehmer, um seinen Weg dorthin zu sehen.</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Spring festival, under 10</source>
        <translation>Frühjahrsturnier, U10</translation>
    </message>
    <message>
        <source>Autumn cup, foil</source>
        <translation>Herbstpokal, Florett</translation>
    </message>
    <message>
        <source>&amp;Add a Knockout or Another Stage…</source>
        <translation>K.-o.-Runde oder andere Phase &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Change This Stage…</source>
        <translation>Diese Phase &amp;ändern…</translation>
    </message>
    <message>
        <source>Remove This Stage…</source>
        <translation>Diese Phase entfernen…</translation>
    </message>
    <message>
        <source>Check &amp;In and Draw Groups…</source>
        <translation>&amp;Anwesenheit und Gruppenauslosung…</translation>
    </message>
    <message>
        <source>&amp;Draw the Bracket…</source>
        <translation>Turnier&amp;baum auslosen…</translation>
    </message>
    <message>
        <source>Results That Are Set Asi&amp;de…</source>
        <translation>&amp;Zurückgestellte Ergebnisse…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Stage</source>
        <translation>&amp;Nächste Phase</translation>
    </message>
    <message>
        <source>&amp;Previous Stage</source>
        <translation>&amp;Vorige Phase</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Groups, a knockout, or both</source>
        <translation>Gruppen, K.-o.-Runde oder beides</translation>
    </message>
    <message>
        <source>Fencing</source>
        <translation>Fechten</translation>
    </message>
    <message>
        <source>Pools and the direct elimination</source>
        <translation>Vorrunde und Direktausscheidung</translation>
    </message>
    <message>
        <source>A festival at its semi-finals</source>
        <translation>Ein Jugendturnier im Halbfinale</translation>
    </message>
    <message>
        <source>A whole fencing evening</source>
        <translation>Ein ganzer Fechtabend</translation>
    </message>
    <message>
        <source>Make the Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>This stage is new.</source>
        <translation>Diese Phase ist neu.</translation>
    </message>
    <message>
        <source>Only this stage of a tournament.</source>
        <translation>Nur diese Phase eines Turniers.</translation>
    </message>
    <message>
        <source>there is no stage called %1</source>
        <translation>es gibt keine Phase namens %1</translation>
    </message>
    <message>
        <source>there is no stage called %1; choose from %2</source>
        <translation>es gibt keine Phase namens %1; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>only the raw results can be written as xml; add --report results</source>
        <translation>nur die Rohergebnisse lassen sich als xml schreiben; ergänzen Sie --report results</translation>
    </message>
    <message>
        <source>these results could be for %1; choose the stage, or name it in a Stage column</source>
        <translation>diese Ergebnisse passen zu %1; wählen Sie die Phase, oder nennen Sie sie in einer Spalte „Phase“</translation>
    </message>
    <message>
        <source>set aside, because this entrant is no longer in the stage: %1</source>
        <translation>zurückgestellt, weil dieser Teilnehmer nicht mehr in der Phase ist: %1</translation>
    </message>
    <message>
        <source>All who go through</source>
        <translation>Alle, die weiterkommen</translation>
    </message>
    <message>
        <source>%1; the others play for their places</source>
        <translation>%1; die übrigen spielen ihre Plätze aus</translation>
    </message>
    <message>
        <source>Playing for the title</source>
        <translation>Um den Titel spielen</translation>
    </message>
    <message>
        <source>%1 is not a time; type it as 10:15</source>
        <translation>%1 ist keine Uhrzeit; schreiben Sie sie wie 10:15</translation>
    </message>
    <message>
        <source>matches get their numbers when the day is planned</source>
        <translation>die Spiele erhalten ihre Nummern, wenn der Tag geplant wird</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>%1 is not a time like the others, and is left out</source>
        <translation>%1 ist keine Uhrzeit wie die anderen und wird ausgelassen</translation>
    </message>
    <message>
        <source>times and pitches are left out, since a timetable can hold at most %1 matches</source>
        <translation>Zeiten und Felder werden ausgelassen, da ein Zeitplan höchstens %1 Spiele fasst</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Schiedsrichter</translation>
    </message>
    <message>
        <source>Break: %1</source>
        <translation>Pause: %1</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>match</comment>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Latest results</source>
        <translation>Neueste Ergebnisse</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Schedules: %1</source>
        <translation>Einzelpläne: %1</translation>
    </message>
    <message>
        <source>Referees&apos; cards</source>
        <translation>Schiedsrichterkarten</translation>
    </message>
    <message>
        <source>the day has not been planned yet</source>
        <translation>der Tag ist noch nicht geplant</translation>
    </message>
    <message>
        <source>a timetable can hold at most %1 matches</source>
        <translation>ein Zeitplan fasst höchstens %1 Spiele</translation>
    </message>
    <message>
        <source>a calendar needs dates; give the matches theirs, or plan the day with one</source>
        <translation>ein Kalender braucht Daten; geben Sie den Spielen eines, oder planen Sie den Tag mit Datum</translation>
    </message>
    <message>
        <source>When do we play? Pick a name</source>
        <translation>Wann sind wir dran? Namen wählen</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Courts</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Rink</source>
        <translation>Eisfläche</translation>
    </message>
    <message>
        <source>Rinks</source>
        <translation>Eisflächen</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>to play on</comment>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Tables</source>
        <comment>to play on</comment>
        <translation>Tische</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Piste</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Pistes</source>
        <translation>Bahnen</translation>
    </message>
    <message>
        <source>Pitches</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1 would be in two places</source>
        <translation>%1 wäre an zwei Orten zugleich</translation>
    </message>
    <message numerus="yes">
        <source>%1 would rest for only %n minute(s)</source>
        <translation>
            <numerusform>%1 hätte nur %n Minute Pause</numerusform>
            <numerusform>%1 hätte nur %n Minuten Pause</numerusform>
        </translation>
    </message>
    <message>
        <source>too early, since it depends on %1</source>
        <translation>zu früh, denn es hängt ab von %1</translation>
    </message>
    <message>
        <source>%1 is taken by %2</source>
        <translation>%1 ist belegt durch %2</translation>
    </message>
    <message>
        <source>it runs into a break</source>
        <translation>es reicht in eine Pause hinein</translation>
    </message>
    <message>
        <source>an end at %1</source>
        <translation>ein Ende um %1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>nothing is still to come on this day</source>
        <translation>an diesem Tag steht nichts mehr aus</translation>
    </message>
    <message numerus="yes">
        <source>%n to play, from %1 to %2</source>
        <translation>
            <numerusform>noch %n, von %1 bis %2</numerusform>
            <numerusform>noch %n, von %1 bis %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is pinned there</source>
        <translation>dort ist %1 festgesetzt</translation>
    </message>
    <message>
        <source>%1 has been played there</source>
        <translation>dort wurde %1 gespielt</translation>
    </message>
    <message>
        <source>that would run past midnight</source>
        <translation>das ginge über Mitternacht hinaus</translation>
    </message>
    <message>
        <source>give their number, from 1 to %1, or different names with commas between</source>
        <translation>geben Sie ihre Anzahl von 1 bis %1 an, oder verschiedene Namen mit Kommas dazwischen</translation>
    </message>
    <message>
        <source>%1 is not a break; type it as 12:00-12:45</source>
        <translation>%1 ist keine Pause; schreiben Sie sie wie 12:00-12:45</translation>
    </message>
    <message>
        <source>How many, or their names</source>
        <translation>Anzahl oder Namen</translation>
    </message>
    <message>
        <source>First start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Minutes from start to start</source>
        <translation>Minuten von Beginn zu Beginn</translation>
    </message>
    <message>
        <source>Minutes of rest, at least</source>
        <translation>Mindesterholung in Minuten</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>Pausen</translation>
    </message>
    <message>
        <source>Such as 12:00-12:45</source>
        <translation>Etwa 12:00-12:45</translation>
    </message>
    <message>
        <source>Must be over by</source>
        <translation>Ende spätestens</translation>
    </message>
    <message>
        <source>Plan the Day</source>
        <translation>Den Tag planen</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Planen</translation>
    </message>
    <message>
        <source>Give new numbers; printed cards are then wrong</source>
        <translation>Neu nummerieren; gedruckte Karten stimmen dann nicht mehr</translation>
    </message>
    <message>
        <source>Whatever has a result or is pinned stays where it is.</source>
        <translation>Was ein Ergebnis hat oder festgesetzt ist, bleibt, wo es ist.</translation>
    </message>
    <message>
        <source>Plan the day</source>
        <translation>Tag planen</translation>
    </message>
    <message>
        <source>Push Back</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>All that is open from</source>
        <translation>Alles Offene ab</translation>
    </message>
    <message>
        <source>Push back</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>The results stay.</source>
        <translation>Die Ergebnisse bleiben.</translation>
    </message>
    <message>
        <source>Remove timetable</source>
        <translation>Zeitplan entfernen</translation>
    </message>
    <message>
        <source>Card number</source>
        <translation>Kartennummer</translation>
    </message>
    <message>
        <source>Score on the card</source>
        <translation>Ergebnis der Karte</translation>
    </message>
    <message>
        <source>From a referee&apos;s card: number, Enter, score, Enter. Ctrl+J comes here.</source>
        <translation>Von der Schiedsrichterkarte: Nummer, Eingabe, Ergebnis, Eingabe. Strg+J führt hierher.</translation>
    </message>
    <message>
        <source>%1 already has %2; a new score replaces it.</source>
        <translation>%1 hat schon %2; ein neues Ergebnis ersetzt es.</translation>
    </message>
    <message>
        <source>Now and next</source>
        <translation>Jetzt und als Nächstes</translation>
    </message>
    <message>
        <source>Drag one to move it, or press Alt and an arrow key. Enter takes its score.</source>
        <translation>Zum Verschieben ziehen oder Alt und eine Pfeiltaste drücken. Mit Enter geben Sie das Ergebnis ein.</translation>
    </message>
    <message>
        <source>On now</source>
        <translation>Läuft gerade</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Verspätet</translation>
    </message>
    <message>
        <source>Can go on next</source>
        <translation>Kann als Nächstes beginnen</translation>
    </message>
    <message>
        <source>Can go on next; free: %1</source>
        <translation>Kann beginnen; frei: %1</translation>
    </message>
    <message>
        <source>Tables</source>
        <comment>of standings</comment>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>tick at least one kind of page</source>
        <translation>wählen Sie mindestens eine Art von Seite</translation>
    </message>
    <message>
        <source>Every place, from last to first</source>
        <translation>Alle Plätze, vom letzten zum ersten</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
    <message>
        <source>Calendar (*.ics)</source>
        <translation>Kalender (*.ics)</translation>
    </message>
    <message>
        <source>For</source>
        <comment>an entrant</comment>
        <translation>Für</translation>
    </message>
    <message>
        <source>T&amp;imetable</source>
        <translation>&amp;Zeitplan</translation>
    </message>
    <message>
        <source>&amp;Plan the Day…</source>
        <translation>Den Tag &amp;planen…</translation>
    </message>
    <message>
        <source>Enter a &amp;Referee&apos;s Card</source>
        <translation>Schiedsrichter&amp;karte eingeben</translation>
    </message>
    <message>
        <source>P&amp;in or Unpin</source>
        <translation>&amp;Festsetzen oder lösen</translation>
    </message>
    <message>
        <source>Pin or unpin</source>
        <translation>Festsetzen oder lösen</translation>
    </message>
    <message>
        <source>Push &amp;Back…</source>
        <translation>&amp;Verschieben…</translation>
    </message>
    <message>
        <source>Remove the Timetable…</source>
        <translation>Zeitplan entfernen…</translation>
    </message>
    <message>
        <source>Freeze the Hall Display</source>
        <translation>Hallenanzeige einfrieren</translation>
    </message>
    <message>
        <source>Blank the Hall Display</source>
        <translation>Hallenanzeige abdunkeln</translation>
    </message>
    <message>
        <source>only the schedules can be written as ics</source>
        <translation>nur die Einzelpläne lassen sich als ics schreiben</translation>
    </message>
    <message>
        <source>only the schedules can be for one entrant; add --report schedules</source>
        <translation>nur die Einzelpläne gibt es für einen Teilnehmer; ergänzen Sie --report schedules</translation>
    </message>
    <message>
        <source>Only this entrant&apos;s schedule.</source>
        <translation>Nur der Plan dieses Teilnehmers.</translation>
    </message>
    <message>
        <source>say how many pitches there are, with --pitches</source>
        <translation>geben Sie mit --pitches an, wie viele Felder es gibt</translation>
    </message>
    <message>
        <source>How many there are, or their names with commas between.</source>
        <translation>Ihre Anzahl, oder ihre Namen mit Kommas dazwischen.</translation>
    </message>
    <message>
        <source>When the first match starts; 09:00 if not given.</source>
        <translation>Beginn des ersten Spiels; ohne Angabe 09:00.</translation>
    </message>
    <message>
        <source>Minutes from one start to the next; 15 if not given.</source>
        <translation>Minuten von einem Beginn zum nächsten; ohne Angabe 15.</translation>
    </message>
    <message>
        <source>So many slots are free between an entrant&apos;s matches.</source>
        <translation>So viele Zeitfenster bleiben zwischen den Spielen eines Teilnehmers frei.</translation>
    </message>
    <message>
        <source>Nothing is played then. May be repeated.</source>
        <translation>In dieser Zeit wird nicht gespielt. Kann wiederholt werden.</translation>
    </message>
    <message>
        <source>When the last match must be over.</source>
        <translation>Wann das letzte Spiel beendet sein muss.</translation>
    </message>
    <message>
        <source>The day. Matches with other dates are left alone.</source>
        <translation>Der Tag. Spiele mit anderem Datum bleiben unberührt.</translation>
    </message>
    <message>
        <source>Number the matches afresh.</source>
        <translation>Die Spiele neu nummerieren.</translation>
    </message>
    <message>
        <source>Write CSV to this file, or save the competition as OUT.podium.</source>
        <translation>CSV in diese Datei schreiben, oder die Veranstaltung als OUT.podium speichern.</translation>
    </message>
    <message>
        <source>Write over a competition that is not FILE.</source>
        <translation>Eine Veranstaltung überschreiben, die nicht FILE ist.</translation>
    </message>
    <message>
        <source>Give every open match a time and a pitch.</source>
        <translation>Jedem offenen Spiel eine Zeit und ein Feld geben.</translation>
    </message>
    <message>
        <source>%1 is a place in the bracket; write who holds it, or leave its row out</source>
        <translation>%1 ist ein Platz im Turnierbaum; schreiben Sie, wer ihn hat, oder lassen Sie die Zeile weg</translation>
    </message>
    <message>
        <source>some times of the knockout are left out, since the file does not show how its bracket goes on</source>
        <translation>einige Zeiten der K.-o.-Runde werden ausgelassen, da die Datei nicht zeigt, wie der Turnierbaum weitergeht</translation>
    </message>
    <message>
        <source>no match is shown with the name %1</source>
        <translation>kein Spiel wird mit dem Namen %1 gezeigt</translation>
    </message>
    <message>
        <source>not entered; press Enter to try again, or Esc to give it up</source>
        <translation>nicht eingetragen; Eingabe versucht es erneut, Esc verwirft es</translation>
    </message>
    <message>
        <source>matches of several dates are planned as one day; choose one with --date</source>
        <translation>Spiele mehrerer Daten werden als ein Tag geplant; wählen Sie eines mit --date</translation>
    </message>
    <message>
        <source>%1: %2 in %3 is far quicker than the usual time, which is %4</source>
        <translation>%1: %2 in %3 ist viel schneller als die übliche Zeit von %4</translation>
    </message>
    <message>
        <source>%1 is no finishing place; write a place from 1 up, or a code such as DNF</source>
        <translation>%1 ist keine Platzierung; schreiben Sie einen Platz ab 1 oder ein Kürzel wie DNF</translation>
    </message>
    <message>
        <source>%1 is not a time such as 1:02.41</source>
        <translation>%1 ist keine Zeit wie 1:02,41</translation>
    </message>
    <message>
        <source>%1 needs its points, as in “12 %2”</source>
        <translation>%1 braucht seine Punkte, etwa „12 %2“</translation>
    </message>
    <message>
        <source>which judge&apos;s marks are these?</source>
        <translation>von welchem Jurymitglied sind diese Punkte?</translation>
    </message>
    <message>
        <source>the file&apos;s name gives the judge</source>
        <translation>der Dateiname nennt das Jurymitglied</translation>
    </message>
    <message>
        <source>%1 is a time, but %2 does not hold times</source>
        <translation>%1 ist eine Zeit, aber %2 enthält keine Zeiten</translation>
    </message>
    <message>
        <source>a joker cannot be played on %1</source>
        <translation>auf %1 kann kein Joker gesetzt werden</translation>
    </message>
    <message>
        <source>%1 has played the joker on %2 already</source>
        <translation>%1 hat den Joker schon auf %2 gesetzt</translation>
    </message>
    <message>
        <source>the marks in %1 are by judge on only one side; name the judges on both</source>
        <translation>die Punkte in %1 sind nur auf einer Seite nach Jury getrennt; nennen Sie die Jury auf beiden</translation>
    </message>
    <message>
        <source>%1 is a new judge</source>
        <translation>%1 ist neu in der Jury</translation>
    </message>
    <message>
        <source>name the judge too, as in %1</source>
        <translation>nennen Sie auch das Jurymitglied, etwa %1</translation>
    </message>
    <message>
        <source>read a difficulty with --column difficulty=%1</source>
        <translation>eine Schwierigkeit liest man mit --column difficulty=%1</translation>
    </message>
    <message>
        <source>Marks by %1</source>
        <translation>Punkte von %1</translation>
    </message>
    <message>
        <source>Add as a new judge</source>
        <translation>Als neues Jurymitglied aufnehmen</translation>
    </message>
    <message>
        <source>a mark sheet has no points to adjust; put penalties in a column of their own</source>
        <translation>eine Punkteliste hat keine Tabellenpunkte zum Anpassen; tragen Sie Abzüge in eine eigene Spalte ein</translation>
    </message>
    <message>
        <source>name at least one judge</source>
        <translation>nennen Sie mindestens ein Jurymitglied</translation>
    </message>
    <message>
        <source>a sheet can have at most %1 judges</source>
        <translation>eine Jury kann höchstens %1 Mitglieder haben</translation>
    </message>
    <message>
        <source>%1 has given marks; clear them before you remove this judge</source>
        <translation>%1 hat Punkte vergeben; leeren Sie diese, bevor Sie das Jurymitglied entfernen</translation>
    </message>
    <message>
        <source>clear the column %1 before you remove it</source>
        <translation>leeren Sie die Spalte %1, bevor Sie sie entfernen</translation>
    </message>
    <message>
        <source>add what the judges mark first</source>
        <translation>geben Sie zuerst an, was die Jury bewertet</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Juror</translation>
    </message>
    <message>
        <source>%1 breaks no tie until its answer is given</source>
        <translation>%1 entscheidet erst, wenn die Lösung eingetragen ist</translation>
    </message>
    <message>
        <source>%1 has played more than one joker</source>
        <translation>%1 hat mehr als einen Joker gesetzt</translation>
    </message>
    <message>
        <source>%1: no place, for want of a finish.</source>
        <translation>%1: ohne Platz, da nicht im Ziel.</translation>
    </message>
    <message>
        <source>%1: %2 has marked this entry, but not in %3</source>
        <translation>%1: %2 hat diesen Beitrag bewertet, aber nicht in %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 has been seen by only %n judge(s)</source>
        <translation>
            <numerusform>%1 wurde von nur %n Jurymitglied bewertet</numerusform>
            <numerusform>%1 wurde von nur %n Jurymitgliedern bewertet</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the judges are far apart (%2)</source>
        <translation>%1: Die Jury liegt weit auseinander (%2)</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>They are level on %1.</source>
        <translation>Sie liegen gleichauf bei: %1.</translation>
    </message>
    <message>
        <source>The judges&apos; marks for %1, as given and as evened out</source>
        <translation>Die Wertungen für %1, wie vergeben und ausgeglichen</translation>
    </message>
    <message>
        <source>The judges&apos; marks for %1</source>
        <translation>Die Wertungen für %1</translation>
    </message>
    <message>
        <source>%1, difficulty %2</source>
        <translation>%1, Schwierigkeit %2</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>gestrichen</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>zählt nicht</translation>
    </message>
    <message>
        <source>One judge&apos;s marks</source>
        <translation>Punkte eines Jurymitglieds</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>give the judges either a row each or a column each</source>
        <translation>geben Sie jedem Jurymitglied entweder eine Zeile oder eine Spalte</translation>
    </message>
    <message>
        <source>not every judge has marked everyone, so the mean of those who did counts</source>
        <translation>nicht jedes Jurymitglied hat alle bewertet, daher zählt das Mittel der abgegebenen Wertungen</translation>
    </message>
    <message>
        <source>it holds times</source>
        <translation>sie enthält Zeiten</translation>
    </message>
    <message>
        <source>it is worked out from the other times</source>
        <translation>sie ist aus den anderen Zeiten berechnet</translation>
    </message>
    <message>
        <source>the times are added up; the rules can keep each entrant&apos;s best instead</source>
        <translation>die Zeiten werden addiert; die Regeln können stattdessen die jeweils beste werten</translation>
    </message>
    <message>
        <source>%1 holds times, and is not counted</source>
        <translation>%1 enthält Zeiten und wird nicht gezählt</translation>
    </message>
    <message>
        <source>%1 and others in brackets count, because the rules drop no result</source>
        <translation>%1 und andere Werte in Klammern zählen, da die Regeln kein Ergebnis streichen</translation>
    </message>
    <message>
        <source>the rules expect judges</source>
        <translation>die Regeln sehen eine Jury vor</translation>
    </message>
    <message>
        <source>the judge is missing</source>
        <translation>das Jurymitglied fehlt</translation>
    </message>
    <message>
        <source>it is no judge&apos;s</source>
        <translation>sie gehört zu keinem Jurymitglied</translation>
    </message>
    <message>
        <source>%1 and %2 may be the same judge</source>
        <translation>%1 und %2 sind vielleicht dasselbe Jurymitglied</translation>
    </message>
    <message>
        <source>Points by place: %1.</source>
        <translation>Punkte nach Platz: %1.</translation>
    </message>
    <message>
        <source>Club or house points</source>
        <translation>Vereins- oder Teamwertung</translation>
    </message>
    <message>
        <source>Club or house</source>
        <translation>Verein oder Team</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no place, or no guess</comment>
        <translation>nichts</translation>
    </message>
    <message>
        <source>the distance from the answer in %1</source>
        <translation>Abstand zur Lösung in %1</translation>
    </message>
    <message>
        <source>the place in %1</source>
        <translation>Platz in %1</translation>
    </message>
    <message>
        <source>count-back (times in place %1)</source>
        <translation>bessere Platzierungen (Anzahl auf Platz %1)</translation>
    </message>
    <message>
        <source>A result is no finishing place, so these places are not final.</source>
        <translation>Ein Ergebnis ist keine Platzierung, daher sind diese Plätze nicht endgültig.</translation>
    </message>
    <message numerus="yes">
        <source>A code or a missing result is placed after all %n entries.</source>
        <translation>
            <numerusform>Ein Kürzel oder ein fehlendes Ergebnis wird hinter %n Meldung gewertet.</numerusform>
            <numerusform>Ein Kürzel oder ein fehlendes Ergebnis wird hinter allen %n Meldungen gewertet.</numerusform>
        </translation>
    </message>
    <message>
        <source>A result that is still to come counts as the worst so far.</source>
        <translation>Ein noch ausstehendes Ergebnis zählt wie das bisher schlechteste.</translation>
    </message>
    <message>
        <source>%1 is not in the total.</source>
        <translation>%1 zählt nicht zur Summe.</translation>
    </message>
    <message>
        <source>A result in brackets does not count.</source>
        <translation>Ein Ergebnis in Klammern zählt nicht.</translation>
    </message>
    <message>
        <source>{school}
for taking part in
{title}
{date}</source>
        <translation>{school}
für die Teilnahme an
{title}
{date}</translation>
    </message>
    <message>
        <source>Participation</source>
        <translation>Teilnahme</translation>
    </message>
    <message>
        <source>there can be at most %1 certificates of participation</source>
        <translation>es kann höchstens %1 Teilnahmeurkunden geben</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Seen too seldom</source>
        <translation>Zu selten bewertet</translation>
    </message>
    <message>
        <source>Far apart (%1)</source>
        <translation>Weit auseinander (%1)</translation>
    </message>
    <message>
        <source>Judges</source>
        <translation>Jury</translation>
    </message>
    <message>
        <source>Entries seen</source>
        <translation>Bewertete Beiträge</translation>
    </message>
    <message>
        <source>Mean mark</source>
        <translation>Mittlere Wertung</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>Bewertet von</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Judges&apos; sheets</source>
        <translation>Wertungsbögen</translation>
    </message>
    <message>
        <source>State of the judging</source>
        <translation>Stand der Bewertung</translation>
    </message>
    <message>
        <source>Certificates of participation</source>
        <translation>Teilnahmeurkunden</translation>
    </message>
    <message>
        <source>A pack for each school</source>
        <translation>Eine Mappe je Schule</translation>
    </message>
    <message>
        <source>A pack for each club</source>
        <translation>Eine Mappe je Verein</translation>
    </message>
    <message>
        <source>the rules give no points to clubs or houses</source>
        <translation>die Regeln vergeben keine Punkte an Vereine oder Teams</translation>
    </message>
    <message>
        <source>there are no results for a school or club called %1</source>
        <translation>es gibt keine Ergebnisse für eine Schule oder einen Verein namens %1</translation>
    </message>
    <message numerus="yes">
        <source>Official places among %n entrant(s)</source>
        <translation>
            <numerusform>Offizielle Plätze bei %n Teilnehmer</numerusform>
            <numerusform>Offizielle Plätze bei %n Teilnehmern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n criterion(s)</source>
        <translation>
            <numerusform>%n Kriterium</numerusform>
            <numerusform>%n Kriterien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n race(s)</source>
        <translation>
            <numerusform>%n Rennen</numerusform>
            <numerusform>%n Rennen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>of a quiz</comment>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>The judges&apos; mean counts.</source>
        <translation>Es zählt das Mittel der Jury.</translation>
    </message>
    <message>
        <source>The judges&apos; marks are added up.</source>
        <translation>Die Wertungen der Jury werden addiert.</translation>
    </message>
    <message>
        <source>Strict and generous judges are evened out.</source>
        <translation>Strenge und milde Wertungen werden ausgeglichen.</translation>
    </message>
    <message>
        <source>Of their marks, the best %1 and the worst %2 are dropped.</source>
        <translation>Gestrichen werden von den besten Wertungen %1 und von den schlechtesten %2.</translation>
    </message>
    <message>
        <source>Of their marks, the middle %1 count.</source>
        <translation>Von den Wertungen zählen die mittleren %1.</translation>
    </message>
    <message>
        <source>A place is its points, and the lowest total wins.</source>
        <translation>Der Platz ist die Punktzahl, und die niedrigste Summe gewinnt.</translation>
    </message>
    <message numerus="yes">
        <source>The best %n result(s) do not count.</source>
        <translation>
            <numerusform>Das beste Ergebnis (%n) zählt nicht.</numerusform>
            <numerusform>Die besten %n Ergebnisse zählen nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The worst %n result(s) do not count.</source>
        <translation>
            <numerusform>Es gibt %n Streichergebnis.</numerusform>
            <numerusform>Es gibt %n Streichergebnisse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best %n result(s) count.</source>
        <translation>
            <numerusform>Es zählt %n Ergebnis, das beste.</numerusform>
            <numerusform>Die besten %n Ergebnisse zählen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Criterion</source>
        <comment>of judging</comment>
        <translation>Kriterium</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Kriterien</translation>
    </message>
    <message>
        <source>Idea, Method, Presentation</source>
        <translation>Idee, Methode, Präsentation</translation>
    </message>
    <message>
        <source>By criterion</source>
        <translation>Nach Kriterium</translation>
    </message>
    <message>
        <source>Add Criterion</source>
        <translation>Kriterium hinzufügen</translation>
    </message>
    <message>
        <source>Change Criterion</source>
        <translation>Kriterium ändern</translation>
    </message>
    <message>
        <source>Remove Criterion</source>
        <translation>Kriterium entfernen</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Their names, or how many there are</source>
        <translation>Ihre Namen oder ihre Anzahl</translation>
    </message>
    <message>
        <source>By race</source>
        <translation>Nach Rennen</translation>
    </message>
    <message>
        <source>Add Race</source>
        <translation>Rennen hinzufügen</translation>
    </message>
    <message>
        <source>Change Race</source>
        <translation>Rennen ändern</translation>
    </message>
    <message>
        <source>Remove Race</source>
        <translation>Rennen entfernen</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>of a quiz</comment>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Rounds</source>
        <comment>of a quiz</comment>
        <translation>Runden</translation>
    </message>
    <message>
        <source>By round</source>
        <translation>Nach Runde</translation>
    </message>
    <message>
        <source>Add Round</source>
        <translation>Runde hinzufügen</translation>
    </message>
    <message>
        <source>Change Round</source>
        <translation>Runde ändern</translation>
    </message>
    <message>
        <source>Remove Round</source>
        <translation>Runde entfernen</translation>
    </message>
    <message>
        <source>Remove Subject</source>
        <translation>Fach entfernen</translation>
    </message>
    <message numerus="yes">
        <source>%n judge(s)</source>
        <translation>
            <numerusform>%n Jurymitglied</numerusform>
            <numerusform>%n Jurymitglieder</numerusform>
        </translation>
    </message>
    <message>
        <source>Times, such as 1:02.41</source>
        <translation>Zeiten, etwa 1:02,41</translation>
    </message>
    <message>
        <source>Penalties, counted against</source>
        <translation>Strafpunkte, zum Nachteil gezählt</translation>
    </message>
    <message>
        <source>Bonus points, added as they are</source>
        <translation>Bonuspunkte, unverändert addiert</translation>
    </message>
    <message>
        <source>Guesses: the nearest breaks a tie</source>
        <translation>Schätzungen: Die nächste entscheidet</translation>
    </message>
    <message>
        <source>Marks that do not count</source>
        <translation>Punkte, die nicht zählen</translation>
    </message>
    <message>
        <source>the rules drop %1 of each entrant&apos;s %2 results, so none would count</source>
        <translation>die Regeln streichen %1 von je %2 Ergebnissen, also würde keines zählen</translation>
    </message>
    <message>
        <source>the rules combine judges&apos; marks, but this sheet has no judges</source>
        <translation>die Regeln fassen Jurywertungen zusammen, aber diese Liste hat keine Jury</translation>
    </message>
    <message>
        <source>the rules drop %1 of the %2 judges&apos; marks, so none would count</source>
        <translation>die Regeln streichen %1 der %2 Jurywertungen, also würde keine zählen</translation>
    </message>
    <message>
        <source>with judges, places or drops, a sheet can have at most %1 results</source>
        <translation>mit Jury, Plätzen oder Streichergebnissen kann eine Liste höchstens %1 Ergebnisse haben</translation>
    </message>
    <message>
        <source>either keep the middle judges&apos; marks or drop some, but not both</source>
        <translation>entweder die mittleren Wertungen behalten oder einige streichen, aber nicht beides</translation>
    </message>
    <message>
        <source>a place cannot pay more points than the one before it</source>
        <translation>ein Platz kann nicht mehr Punkte bringen als der davor</translation>
    </message>
    <message>
        <source>either keep the best results or drop the worst, but not both</source>
        <translation>entweder die besten Ergebnisse werten oder die schlechtesten streichen, aber nicht beides</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>count-back</source>
        <translation>bessere Platzierungen</translation>
    </message>
    <message>
        <source>the last result</source>
        <translation>letztes Ergebnis</translation>
    </message>
    <message>
        <source>the nearest guess</source>
        <translation>nächste Schätzung</translation>
    </message>
    <message>
        <source>Judges for each entry</source>
        <translation>Wertungen je Beitrag</translation>
    </message>
    <message>
        <source>Count only the best</source>
        <translation>Nur die besten werten</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>It can be given later</source>
        <translation>Kann später folgen</translation>
    </message>
    <message>
        <source>Multiplied by each entrant&apos;s difficulty</source>
        <translation>Mit der jeweiligen Schwierigkeit multipliziert</translation>
    </message>
    <message>
        <source>For all</source>
        <translation>Für alle</translation>
    </message>
    <message>
        <source>Change Judges</source>
        <translation>Jury ändern</translation>
    </message>
    <message>
        <source>One name a line</source>
        <translation>Ein Name je Zeile</translation>
    </message>
    <message>
        <source>Each judge gets a column for each subject. The marks that are here become the first judge&apos;s.</source>
        <translation>Jedes Jurymitglied bekommt je Fach eine Spalte. Vorhandene Punkte gehören dann dem ersten.</translation>
    </message>
    <message>
        <source>Write over a name to rename that judge.</source>
        <translation>Überschreiben Sie einen Namen, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>Correct a Mark</source>
        <translation>Punkte korrigieren</translation>
    </message>
    <message>
        <source>For the history; it is never published</source>
        <translation>Für den Verlauf; wird nie veröffentlicht</translation>
    </message>
    <message>
        <source>Another Judge…</source>
        <translation>Anderes Jurymitglied…</translation>
    </message>
    <message>
        <source>Another Judge</source>
        <translation>Anderes Jurymitglied</translation>
    </message>
    <message>
        <source>None, or such as 10, 8, 6</source>
        <translation>Keine, oder etwa 10; 8; 6</translation>
    </message>
    <message>
        <source>What counts</source>
        <translation>Was zählt</translation>
    </message>
    <message>
        <source>The mean of those who marked</source>
        <translation>Das Mittel der Wertungen</translation>
    </message>
    <message>
        <source>The sum of their marks</source>
        <translation>Die Summe der Wertungen</translation>
    </message>
    <message>
        <source>Drop the best marks</source>
        <translation>Beste Wertungen streichen</translation>
    </message>
    <message>
        <source>Drop the worst marks</source>
        <translation>Schlechteste streichen</translation>
    </message>
    <message>
        <source>Or keep only the middle</source>
        <translation>Oder nur die mittleren</translation>
    </message>
    <message>
        <source>Judges for each entry, at least</source>
        <translation>Wertungen je Beitrag, mindestens</translation>
    </message>
    <message>
        <source>Even out strict and generous judges</source>
        <translation>Strenge und milde Wertungen ausgleichen</translation>
    </message>
    <message>
        <source>Evening out is fair where each judge sees a good number of entries, strong and weak alike.</source>
        <translation>Der Ausgleich ist fair, wenn jedes Jurymitglied etliche Beiträge sieht, starke wie schwache.</translation>
    </message>
    <message>
        <source>Series</source>
        <comment>of races or rounds</comment>
        <translation>Serie</translation>
    </message>
    <message>
        <source>The cells hold</source>
        <translation>Die Zellen enthalten</translation>
    </message>
    <message>
        <source>Marks or times</source>
        <translation>Punkte oder Zeiten</translation>
    </message>
    <message>
        <source>Finishing places</source>
        <translation>Platzierungen</translation>
    </message>
    <message>
        <source>Points by place</source>
        <translation>Punkte nach Platz</translation>
    </message>
    <message>
        <source>A dead heat shares its points</source>
        <translation>Bei Gleichstand werden die Punkte geteilt</translation>
    </message>
    <message>
        <source>Or drop the worst</source>
        <translation>Oder die schlechtesten streichen</translation>
    </message>
    <message>
        <source>Drop the best</source>
        <translation>Die besten streichen</translation>
    </message>
    <message>
        <source>Finishing places without points by place are their own points, and the lowest total wins.</source>
        <translation>Ohne Punkte nach Platz ist die Platzierung selbst die Punktzahl, und die niedrigste Summe gewinnt.</translation>
    </message>
    <message>
        <source>Club or house points by place</source>
        <translation>Vereinspunkte nach Platz</translation>
    </message>
    <message>
        <source>One entry</source>
        <translation>Ein Beitrag</translation>
    </message>
    <message>
        <source>All judges</source>
        <translation>Ganze Jury</translation>
    </message>
    <message>
        <source>Nothing to mark yet. Choose Competition &gt; %1, or import a marker&apos;s file.</source>
        <translation>Noch nichts zu bewerten. Wählen Sie Wettbewerb &gt; %1, oder importieren Sie eine Datei mit Punkten.</translation>
    </message>
    <message>
        <source>After each round: the table from last to first</source>
        <translation>Nach jeder Runde: die Tabelle von hinten nach vorn</translation>
    </message>
    <message>
        <source>Sheet</source>
        <comment>to mark on</comment>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>For</source>
        <comment>a school</comment>
        <translation>Für</translation>
    </message>
    <message>
        <source>It may hold {name}, {school}, {category}, {award}, {place}, {title} and {date}.</source>
        <translation>Möglich sind {name}, {school}, {category}, {award}, {place}, {title} und {date}.</translation>
    </message>
    <message>
        <source>All, as one file each</source>
        <translation>Alle, je eine Datei</translation>
    </message>
    <message>
        <source>Club teams</source>
        <translation>Vereinsmannschaften</translation>
    </message>
    <message>
        <source>Club or House Points…</source>
        <translation>Vereins- oder Teamwertung…</translation>
    </message>
    <message>
        <source>&amp;Judges…</source>
        <translation>&amp;Jury…</translation>
    </message>
    <message>
        <source>State of the Judging…</source>
        <translation>Stand der Bewertung…</translation>
    </message>
    <message>
        <source>Play or Take Back the &amp;Joker</source>
        <translation>&amp;Joker setzen oder zurücknehmen</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Correct a Mark, with a Reason…</source>
        <translation>Punkte mit Begründung korrigieren…</translation>
    </message>
    <message>
        <source>Valley Science Fair</source>
        <translation>Forscherwettbewerb im Tal</translation>
    </message>
    <message>
        <source>Spring dinghy series</source>
        <translation>Frühjahrsserie der Jollen</translation>
    </message>
    <message>
        <source>Quiz night</source>
        <translation>Quizabend</translation>
    </message>
    <message>
        <source>Idea</source>
        <translation>Idee</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Präsentation</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>Sport</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Abzug</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Schätzfrage</translation>
    </message>
    <message>
        <source>Judged</source>
        <translation>Jury</translation>
    </message>
    <message>
        <source>A fair or a show, with a panel of judges</source>
        <translation>Ein Wettbewerb, den eine Jury bewertet</translation>
    </message>
    <message>
        <source>Races, points by place and discards</source>
        <translation>Rennen, Punkte nach Platz und Streicher</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Rounds, jokers and a tie-break</source>
        <translation>Runden, Joker und Schätzfrage</translation>
    </message>
    <message>
        <source>A science fair with four judges</source>
        <translation>Ein Forscherwettbewerb mit Jury</translation>
    </message>
    <message>
        <source>A dinghy series with a discard</source>
        <translation>Eine Jollenserie mit Streicher</translation>
    </message>
    <message>
        <source>A quiz night before its last round</source>
        <translation>Ein Quiz vor der letzten Runde</translation>
    </message>
    <message>
        <source>What a column holds: marks, times, penalty, bonus, uncounted, or guess:ANSWER.</source>
        <translation>Was eine Spalte enthält: marks, times, penalty, bonus, uncounted oder guess:LÖSUNG.</translation>
    </message>
    <message>
        <source>Change one mark; a reason for the history may follow a semicolon.</source>
        <translation>Einen Wert ändern; nach einem Semikolon darf ein Grund für den Verlauf folgen.</translation>
    </message>
    <message>
        <source>Whose marks a file holds, if its name does not say. May be repeated.</source>
        <translation>Wessen Punkte eine Datei enthält, wenn ihr Name es nicht sagt. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>only a pack can be for one school; add --report packs</source>
        <translation>nur eine Mappe kann für eine Schule sein; ergänzen Sie --report packs</translation>
    </message>
    <message>
        <source>each school&apos;s pack needs a file of its own; give -o &apos;{school}.pdf&apos;, or --school NAME</source>
        <translation>jede Schulmappe braucht eine eigene Datei; geben Sie -o &apos;{school}.pdf&apos; oder --school NAME an</translation>
    </message>
    <message>
        <source>Only this school&apos;s pack.</source>
        <translation>Nur die Mappe dieser Schule.</translation>
    </message>
    <message>
        <source>The wording of certificates, with {name}, {school}, {award}, {place}, {title} and {date}.</source>
        <translation>Der Text der Urkunden, mit {name}, {school}, {award}, {place}, {title} und {date}.</translation>
    </message>
    <message>
        <source>a pack names its school or club, but that column is hidden</source>
        <translation>eine Mappe nennt ihre Schule oder ihren Verein, aber diese Spalte ist ausgeblendet</translation>
    </message>
    <message>
        <source>cannot replace the file; if another program has it open, close it there (%1)</source>
        <translation>die Datei lässt sich nicht ersetzen; falls ein anderes Programm sie geöffnet hat, schließen Sie sie dort (%1)</translation>
    </message>
    <message>
        <source>some subjects hold times and others marks, so each second is taken off as a mark</source>
        <translation>manche Fächer enthalten Zeiten und andere Punkte, daher wird jede Sekunde als Punkt abgezogen</translation>
    </message>
    <message>
        <source>Start time, taken off</source>
        <translation>Startzeit, wird abgezogen</translation>
    </message>
    <message>
        <source>Guess, for a tie-break</source>
        <translation>Schätzung, für den Gleichstand</translation>
    </message>
    <message>
        <source>%1 is not a number in %2; if it is a foul, use the rules best-attempt</source>
        <translation>%1 ist keine Zahl in %2; für einen ungültigen Versuch wählen Sie die Regeln best-attempt</translation>
    </message>
    <message>
        <source>%1 already has %2 in %3; this judge has marked it twice, so delete one of the rows</source>
        <translation>%1 hat schon %2 in %3; dieses Jurymitglied hat zweimal gewertet, löschen Sie also eine der Zeilen</translation>
    </message>
    <message>
        <source>these may be times, but the highest total is taken to win</source>
        <translation>dies sind vielleicht Zeiten, aber es gewinnt die höchste Summe</translation>
    </message>
    <message>
        <source>each entrant&apos;s best attempt counts; the rules “total” add them up</source>
        <translation>es zählt jeweils der beste Versuch; die Regeln „total“ addieren sie</translation>
    </message>
    <message>
        <source>No school or club</source>
        <translation>Ohne Schule oder Verein</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>there is not enough memory for this</source>
        <translation>dafür reicht der Arbeitsspeicher nicht</translation>
    </message>
    <message>
        <source>there are more than %1 matches, which is the limit</source>
        <translation>es sind mehr als %1 Spiele, und das ist die Grenze</translation>
    </message>
    <message>
        <source>a cross-table can have at most %1 entrants</source>
        <translation>eine Kreuztabelle kann höchstens %1 Teilnehmer haben</translation>
    </message>
    <message>
        <source>There is not enough memory to rank this. Your results are safe: save them, and close other programs.</source>
        <translation>Für die Rangliste reicht der Arbeitsspeicher nicht. Ihre Ergebnisse sind sicher: Speichern Sie sie, und schließen Sie andere Programme.</translation>
    </message>
    <message>
        <source>Since the printout of %1</source>
        <translation>Seit dem Ausdruck vom %1</translation>
    </message>
    <message>
        <source>&amp;Teams</source>
        <translation>&amp;Teams</translation>
    </message>
    <message>
        <source>Add Teams</source>
        <translation>Teams hinzufügen</translation>
    </message>
    <message>
        <source>Fencers</source>
        <translation>Fechter</translation>
    </message>
    <message>
        <source>Fe&amp;ncers</source>
        <translation>&amp;Fechter</translation>
    </message>
    <message>
        <source>Add Fencers</source>
        <translation>Fechter hinzufügen</translation>
    </message>
    <message>
        <source>E&amp;ntrants</source>
        <translation>&amp;Teilnehmer</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>&amp;Spieler</translation>
    </message>
    <message>
        <source>Add Players</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Publish &gt; Ready for the Awards? lists %n thing(s) that could still affect an award.</source>
        <translation>
            <numerusform>„Veröffentlichen &gt; Bereit für die Siegerehrung?“ nennt %n Punkt, der eine Auszeichnung noch ändern könnte.</numerusform>
            <numerusform>„Veröffentlichen &gt; Bereit für die Siegerehrung?“ nennt %n Punkte, die eine Auszeichnung noch ändern könnten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guest Without a Place</source>
        <translation>Gast außer Konkurrenz</translation>
    </message>
    <message>
        <source>Deduct or Add Points</source>
        <translation>Punkte abziehen oder gutschreiben</translation>
    </message>
    <message>
        <source>Merge Two Spellings of a Name</source>
        <translation>Zwei Schreibweisen eines Namens vereinen</translation>
    </message>
    <message>
        <source>Declare It Finished</source>
        <translation>Für beendet erklären</translation>
    </message>
    <message>
        <source>Open It Again</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>The table becomes final as it stands, whatever is still missing. This can be taken back.</source>
        <translation>Die Tabelle wird so endgültig, wie sie ist, auch wenn noch etwas fehlt. Das lässt sich zurücknehmen.</translation>
    </message>
    <message>
        <source>The table is provisional again until every result is in.</source>
        <translation>Die Tabelle ist wieder vorläufig, bis alle Ergebnisse vorliegen.</translation>
    </message>
    <message>
        <source>Add a Match</source>
        <translation>Spiel hinzufügen</translation>
    </message>
    <message>
        <source>Add a Bout</source>
        <translation>Gefecht hinzufügen</translation>
    </message>
    <message>
        <source>Add a Game</source>
        <translation>Partie hinzufügen</translation>
    </message>
    <message>
        <source>In any order: ID or name, Enter, result, Enter. Type “a” for absent.</source>
        <translation>In beliebiger Reihenfolge: ID oder Name, Enter, Ergebnis, Enter. „a“ heißt abwesend.</translation>
    </message>
    <message>
        <source>Change the title</source>
        <translation>Titel ändern</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Whole Page</source>
        <translation>Ganze Seite</translation>
    </message>
    <message>
        <source>Matches played</source>
        <translation>Ausgetragene Spiele</translation>
    </message>
    <message>
        <source>Bouts fenced</source>
        <translation>Ausgetragene Gefechte</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Partien</translation>
    </message>
    <message>
        <source>No command has these words.</source>
        <translation>Kein Befehl enthält diese Wörter.</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Type what you want to do</source>
        <translation>Was möchten Sie tun?</translation>
    </message>
    <message>
        <source>Ready for the &amp;Awards?</source>
        <translation>&amp;Bereit für die Siegerehrung?</translation>
    </message>
    <message>
        <source>Ready for the Awards?</source>
        <translation>Bereit für die Siegerehrung?</translation>
    </message>
    <message>
        <source>&amp;Title and Details…</source>
        <translation>&amp;Titel und Angaben…</translation>
    </message>
    <message>
        <source>points, tie-breaks, medals, promotion, weights, discards</source>
        <translation>Punkte, Gleichstand, Medaillen, Aufstieg, Gewichte, Streicher</translation>
    </message>
    <message>
        <source>&amp;Finished: Nothing More Will Be Marked</source>
        <translation>&amp;Beendet: Es wird nichts mehr bewertet</translation>
    </message>
    <message>
        <source>&amp;Finished: Nothing More Will Be Played</source>
        <translation>&amp;Beendet: Es wird nichts mehr ausgetragen</translation>
    </message>
    <message>
        <source>Add a &amp;Match…</source>
        <translation>Spiel &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add a &amp;Bout…</source>
        <translation>Gefecht &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add a &amp;Game…</source>
        <translation>Partie &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Make the &amp;Bout Order…</source>
        <translation>&amp;Gefechtsfolge erstellen…</translation>
    </message>
    <message>
        <source>Make the &amp;Pairings…</source>
        <translation>&amp;Paarungen erstellen…</translation>
    </message>
    <message>
        <source>late, delay</source>
        <translation>Verspätung, verschieben</translation>
    </message>
    <message>
        <source>S&amp;wap the Sides, with Their Scores</source>
        <translation>&amp;Seiten samt Ergebnis tauschen</translation>
    </message>
    <message>
        <source>&amp;Void: Count It for Nobody</source>
        <translation>&amp;Annullieren: für niemanden werten</translation>
    </message>
    <message>
        <source>&amp;Delete the Match from the List</source>
        <translation>Spiel aus der Liste &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Delete the Bout from the List</source>
        <translation>Gefecht aus der Liste &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Delete the Game from the List</source>
        <translation>Partie aus der Liste &amp;löschen</translation>
    </message>
    <message>
        <source>C&amp;lear the Cells</source>
        <translation>Zellen &amp;leeren</translation>
    </message>
    <message>
        <source>Deduct or Add &amp;Points…</source>
        <translation>&amp;Punkte abziehen oder gutschreiben…</translation>
    </message>
    <message>
        <source>Make a &amp;Guest, Without a Place…</source>
        <translation>Als &amp;Gast außer Konkurrenz führen…</translation>
    </message>
    <message>
        <source>&amp;Merge Two Spellings of a Name…</source>
        <translation>Zwei &amp;Schreibweisen eines Namens vereinen…</translation>
    </message>
    <message>
        <source>Remove, with All Results…</source>
        <translation>Mit allen Ergebnissen entfernen…</translation>
    </message>
    <message>
        <source>&amp;Import Results or Names…</source>
        <translation>Ergebnisse oder Namen &amp;importieren…</translation>
    </message>
    <message>
        <source>Add the results or names in a file to this competition</source>
        <translation>Ergebnisse oder Namen aus einer Datei zu diesem Wettbewerb hinzufügen</translation>
    </message>
    <message>
        <source>Open another competition, or start one from a file</source>
        <translation>Einen anderen Wettbewerb öffnen oder einen aus einer Datei beginnen</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>Podium %1
A scoring desk for leagues, tournaments and mark sheets.

Free software under the MIT licence, made with Qt %2.</source>
        <translation>Podium %1
Ein Wettkampfbüro für Ligen, Turniere und Bewertungsbögen.

Freie Software unter der MIT-Lizenz, erstellt mit Qt %2.</translation>
    </message>
    <message>
        <source>&amp;Rulings</source>
        <translation>&amp;Entscheidungen</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Ergebnisse</translation>
    </message>
    <message>
        <source>Oth&amp;er Changes</source>
        <translation>Weitere Ä&amp;nderungen</translation>
    </message>
    <message>
        <source>&amp;Publish</source>
        <translation>&amp;Veröffentlichen</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>Z&amp;oom</translation>
    </message>
    <message>
        <source>certificates, slips, sheets, cards, fixtures, awards</source>
        <translation>Urkunden, Einzelnachweise, Bögen, Karten, Spielplan, Auszeichnungen</translation>
    </message>
    <message>
        <source>Check &amp;In and Draw Pools…</source>
        <translation>&amp;Anwesenheit und Auslosung der Vorrunde…</translation>
    </message>
    <message>
        <source>Show Only &amp;Their Results</source>
        <translation>Nur &amp;deren Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>Columns for &amp;Round, Date and Group</source>
        <translation>Spalten für R&amp;unde, Datum und Gruppe</translation>
    </message>
    <message>
        <source>Teams</source>
        <comment>that are entered</comment>
        <translation>Teams</translation>
    </message>
    <message>
        <source>First the names: choose %1 &gt; %2, or import a list.</source>
        <translation>Zuerst die Namen: Wählen Sie %1 &gt; %2, oder importieren Sie eine Liste.</translation>
    </message>
    <message>
        <source>The competition keeps this title once you print or export</source>
        <translation>Der Wettbewerb behält diesen Titel, sobald Sie drucken oder exportieren</translation>
    </message>
    <message>
        <source>Select a row, or two with Ctrl, to see why they stand there. A line joins those who need a tie-break.</source>
        <translation>Wählen Sie eine Zeile, oder zwei mit Strg, um den Grund zu sehen. Eine Linie zeigt, wo ein weiteres Kriterium nötig ist.</translation>
    </message>
    <message>
        <source>names, players, latecomers</source>
        <translation>Namen, Spieler, Nachmeldungen</translation>
    </message>
    <message>
        <source>Unsaved work is waiting. It is restored the next time Podium starts.</source>
        <translation>Ungespeicherte Arbeit wartet. Sie wird beim nächsten Start von Podium wiederhergestellt.</translation>
    </message>
    <message>
        <source>Declared finished</source>
        <translation>Für beendet erklärt</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>of a knockout</comment>
        <translation>Runde</translation>
    </message>
    <message>
        <source>The round of the joker</source>
        <translation>Runde des Jokers</translation>
    </message>
    <message>
        <source>it doubles no round</source>
        <translation>sie verdoppelt keine Runde</translation>
    </message>
    <message>
        <source>%1 is not counted, because its cells name none of the rounds</source>
        <translation>%1 zählt nicht, weil die Zellen keine der Runden nennen</translation>
    </message>
    <message>
        <source>the round that %1 names is doubled; leave the column out if the marks are doubled already</source>
        <translation>die Runde, die %1 nennt, zählt doppelt; lassen Sie die Spalte weg, wenn die Punkte schon verdoppelt sind</translation>
    </message>
    <message>
        <source>%1 is none of the rounds, so the joker cannot be played on it</source>
        <translation>%1 ist keine der Runden, also kann der Joker nicht darauf gesetzt werden</translation>
    </message>
    <message>
        <source>the row %1 is added like any other; to double a round, write its mark as “8 x2”</source>
        <translation>die Zeile %1 wird wie jede andere addiert; um eine Runde zu verdoppeln, schreiben Sie ihre Punkte als „8 x2“</translation>
    </message>
    <message numerus="yes">
        <source>%n not in the timetable, starting with %1</source>
        <translation>
            <numerusform>%n fehlt im Zeitplan: %1</numerusform>
            <numerusform>%n fehlen im Zeitplan, zuerst %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n at a time</source>
        <translation>
            <numerusform>%n gleichzeitig</numerusform>
            <numerusform>%n gleichzeitig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a start every %n minute(s)</source>
        <translation>
            <numerusform>ein Beginn je %n Minute</numerusform>
            <numerusform>ein Beginn alle %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>no time for rest</source>
        <translation>keine Ruhezeit</translation>
    </message>
    <message>
        <source>the day cannot be over by %1; this needs more than one day</source>
        <translation>der Tag kann nicht bis %1 enden; dafür ist mehr als ein Tag nötig</translation>
    </message>
    <message>
        <source>the day cannot be over by %1. This would do: %2</source>
        <translation>der Tag kann nicht bis %1 enden. Das würde genügen: %2</translation>
    </message>
    <message>
        <source>the day cannot be over by %1. Any one of these would do: %2</source>
        <translation>der Tag kann nicht bis %1 enden. Eines davon würde genügen: %2</translation>
    </message>
    <message>
        <source>%1 is pinned before those that lead to it can be over; unpin it, or move it later</source>
        <translation>%1 ist festgesetzt, bevor die Begegnungen davor beendet sein können; lösen oder verschieben Sie es</translation>
    </message>
    <message>
        <source>nothing in the timetable has the number %1</source>
        <translation>nichts im Zeitplan hat die Nummer %1</translation>
    </message>
    <message>
        <source>the number %1 has been given more than once; plan the day again</source>
        <translation>die Nummer %1 wurde mehrmals vergeben; planen Sie den Tag neu</translation>
    </message>
    <message>
        <source>Remove the whole timetable, with its numbers?</source>
        <translation>Den ganzen Zeitplan samt Nummern entfernen?</translation>
    </message>
    <message>
        <source>Change timetable</source>
        <translation>Zeitplan ändern</translation>
    </message>
    <message>
        <source>%1. For times, double-click the heading and say so</source>
        <translation>%1. Für Zeiten doppelklicken Sie auf die Überschrift und geben es dort an</translation>
    </message>
    <message>
        <source>%1 is taken off %2</source>
        <translation>%1 wird von %2 abgezogen</translation>
    </message>
    <message>
        <source>%1 is not taken off %2</source>
        <translation>%1 wird nicht von %2 abgezogen</translation>
    </message>
    <message>
        <source>No school has a full team</source>
        <translation>Keine Schule hat ein vollständiges Team</translation>
    </message>
    <message>
        <source>%1 was cleared in the file, but a merge erases nothing</source>
        <translation>%1 wurde in der Datei geleert, doch das Zusammenführen löscht nichts</translation>
    </message>
    <message>
        <source>the finish %1 needs a start before it; write both by the 24-hour clock</source>
        <translation>die Zielzeit %1 braucht eine Startzeit davor; schreiben Sie beide im 24-Stunden-Format</translation>
    </message>
</context>
</TS>
