<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>podium::Tr</name>
    <message>
        <source>the file is larger than %1 MB, which is the limit</source>
        <translation>le fichier dépasse la limite de %1 Mo</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>impossible de lire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c’est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>cannot open the file: %1</source>
        <translation>impossible d’ouvrir le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>impossible d’écrire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>ce n’est pas du JSON valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>expected a JSON object, which starts with {</source>
        <translation>un objet JSON est attendu, qui commence par {</translation>
    </message>
    <message>
        <source>%1 is too large: numbers go up to %2</source>
        <translation>%1 est trop grand&#xa0;: les nombres vont jusqu’à %2</translation>
    </message>
    <message>
        <source>%1 has more than six decimal places; round it</source>
        <translation>%1 a plus de six décimales&#xa0;; arrondissez-le</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 n’est pas un nombre</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1 figure deux fois</translation>
    </message>
    <message numerus="yes">
        <source>%1 is one meeting too many for %n leg(s)</source>
        <translation>
            <numerusform>%1 est une rencontre de trop pour %n rencontre par paire</numerusform>
            <numerusform>%1 est une rencontre de trop pour %n rencontres par paire</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” and “%2” may be the same entrant</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» sont peut-être le même participant</translation>
    </message>
    <message>
        <source>%1 v %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>P–P</source>
        <comment>postponed, in a narrow cell</comment>
        <translation>remis</translation>
    </message>
    <message>
        <source>%1 already has the ID %2</source>
        <translation>%1 a déjà l’identifiant %2</translation>
    </message>
    <message>
        <source>there is already an entrant called %1</source>
        <translation>un participant s’appelle déjà %1</translation>
    </message>
    <message>
        <source>they have different marks in %1; clear one first</source>
        <translation>leurs notes diffèrent en %1&#xa0;; effacez d’abord l’une des deux</translation>
    </message>
    <message>
        <source>they have played each other, so they are not one entrant</source>
        <translation>ces deux participants se sont affrontés, ils sont donc distincts</translation>
    </message>
    <message>
        <source>there is no entrant called %1</source>
        <translation>aucun participant ne s’appelle %1</translation>
    </message>
    <message>
        <source>several entrants are called %1; give the ID instead</source>
        <translation>plusieurs participants s’appellent %1&#xa0;; indiquez plutôt l’identifiant</translation>
    </message>
    <message>
        <source>%1 is in the list twice</source>
        <translation>%1 figure deux fois dans la liste</translation>
    </message>
    <message>
        <source>a competition can have at most %1 entrants</source>
        <translation>une compétition compte au plus %1 participants</translation>
    </message>
    <message>
        <source>an entrant needs a name</source>
        <translation>un participant doit avoir un nom</translation>
    </message>
    <message>
        <source>choose two different entrants</source>
        <translation>choisissez deux participants différents</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n more result(s) not listed)</source>
        <translation>
            <numerusform>%1 (%n autre résultat non listé)</numerusform>
            <numerusform>%1 (%n autres résultats non listés)</numerusform>
        </translation>
    </message>
    <message>
        <source>a subject needs a name</source>
        <translation>une matière doit avoir un nom</translation>
    </message>
    <message>
        <source>there is already a subject called %1</source>
        <translation>une matière s’appelle déjà %1</translation>
    </message>
    <message>
        <source>a weight must be from 0 to %1</source>
        <translation>un coefficient doit être compris entre 0 et %1</translation>
    </message>
    <message>
        <source>%1 is more than the maximum for %2, which is %3</source>
        <translation>%1 dépasse le barème en %2, qui est de %3</translation>
    </message>
    <message>
        <source>a mark sheet can have at most %1 subjects</source>
        <translation>un relevé de notes compte au plus %1 matières</translation>
    </message>
    <message>
        <source>the rules rank on %1; change them first</source>
        <translation>les règles classent selon la matière %1&#xa0;; modifiez-les d’abord</translation>
    </message>
    <message>
        <source>%1 is not a round; type a number such as 3</source>
        <translation>%1 n’est pas une journée&#xa0;; saisissez un nombre, par exemple 3</translation>
    </message>
    <message>
        <source>%1 is not a date; type it as 2026-09-27</source>
        <translation>%1 n’est pas une date&#xa0;; saisissez-la sous la forme 2026-09-27</translation>
    </message>
    <message>
        <source>a match needs two sides; remove the match instead</source>
        <translation>un match demande deux adversaires&#xa0;; supprimez plutôt le match</translation>
    </message>
    <message>
        <source>%1 cannot meet itself</source>
        <translation>%1 ne peut pas être son propre adversaire</translation>
    </message>
    <message>
        <source>the ID %1 belongs to %2 here, but to %3 in the file</source>
        <translation>l’identifiant %1 désigne %2 ici, mais %3 dans le fichier</translation>
    </message>
    <message>
        <source>several entrants are called %1; the file needs their IDs</source>
        <translation>plusieurs participants s’appellent %1&#xa0;; le fichier doit donner leurs identifiants</translation>
    </message>
    <message>
        <source>two entrants in the file both fit %1; give the entrants IDs</source>
        <translation>deux participants du fichier correspondent au nom %1&#xa0;; donnez-leur des identifiants</translation>
    </message>
    <message>
        <source>only one side has a score; give both or neither</source>
        <translation>un seul côté a un score&#xa0;; indiquez les deux ou aucun</translation>
    </message>
    <message>
        <source>both sides are marked as the winner</source>
        <translation>les deux côtés sont désignés vainqueurs</translation>
    </message>
    <message>
        <source>there is no winner, and there must be one; mark the winner with V, as in V4-4</source>
        <translation>il faut un vainqueur&#xa0;; désignez-le par V, comme dans V4-4</translation>
    </message>
    <message>
        <source>the winner has the lower score</source>
        <translation>le vainqueur a le score le plus bas</translation>
    </message>
    <message>
        <source>format the column as text and type the score again</source>
        <translation>mettez la colonne au format texte et ressaisissez le score</translation>
    </message>
    <message>
        <source>%1 is a date, which a spreadsheet probably made out of the score; %2</source>
        <translation>%1 est une date, sans doute un score converti par un tableur&#xa0;; %2</translation>
    </message>
    <message>
        <source>%1 is a time, which a spreadsheet probably made out of the score; %2</source>
        <translation>%1 est une heure, sans doute un score converti par un tableur&#xa0;; %2</translation>
    </message>
    <message>
        <source>%1 is negative, and a score cannot be</source>
        <translation>%1 est négatif, ce qu’un score ne peut pas être</translation>
    </message>
    <message>
        <source>%1 is not a score</source>
        <translation>%1 n’est pas un score</translation>
    </message>
    <message>
        <source>%1 could be a decimal or a number in the thousands; write it without the comma</source>
        <translation>%1 peut être un nombre décimal ou des milliers&#xa0;; écrivez-le sans la virgule</translation>
    </message>
    <message>
        <source>%1 is too large: scores go up to %2</source>
        <translation>%1 est trop grand&#xa0;: les scores vont jusqu’à %2</translation>
    </message>
    <message>
        <source>%1 is not a result; write it as 2-1</source>
        <translation>%1 n’est pas un résultat&#xa0;; écrivez-le sous la forme 2-1</translation>
    </message>
    <message>
        <source>postponed</source>
        <translation>reporté</translation>
    </message>
    <message>
        <source>void</source>
        <translation>annulé</translation>
    </message>
    <message>
        <source>double forfeit</source>
        <translation>double forfait</translation>
    </message>
    <message>
        <source>%1 w/o</source>
        <translation>%1 forfait</translation>
    </message>
    <message>
        <source>w/o home</source>
        <translation>forfait extérieur</translation>
    </message>
    <message>
        <source>w/o away</source>
        <translation>forfait domicile</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 doit être %2</translation>
    </message>
    <message>
        <source>unknown key %1; the keys here are %2</source>
        <translation>clé %1 inconnue&#xa0;; les clés admises ici sont %2</translation>
    </message>
    <message>
        <source>an object with the keys %1</source>
        <translation>un objet avec les clés %1</translation>
    </message>
    <message>
        <source>a list of at most %1 entries</source>
        <translation>une liste d’au plus %1 éléments</translation>
    </message>
    <message>
        <source>some text in quotes</source>
        <translation>un texte entre guillemets</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un nombre entier de %1 à %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2, with at most six decimal places</source>
        <translation>un nombre de %1 à %2, avec au plus six décimales</translation>
    </message>
    <message>
        <source>a number with at most three decimal places</source>
        <translation>un nombre avec au plus trois décimales</translation>
    </message>
    <message>
        <source>a score with the winner first, such as &quot;3-0&quot;</source>
        <translation>un score commençant par le vainqueur, comme &quot;3-0&quot;</translation>
    </message>
    <message>
        <source>%1 is not known in %2; choose from %3</source>
        <translation>valeur %1 inconnue dans %2&#xa0;; choisissez parmi %3</translation>
    </message>
    <message>
        <source>%1 is for matches, but these rules are for marks</source>
        <translation>%1 s’applique aux matchs, mais ces règles portent sur des notes</translation>
    </message>
    <message>
        <source>%1 is for marks, but these rules are for matches</source>
        <translation>%1 s’applique aux notes, mais ces règles portent sur des matchs</translation>
    </message>
    <message>
        <source>name the column, as in {&quot;column&quot;: &quot;Physics&quot;}</source>
        <translation>nommez la colonne, comme dans {&quot;column&quot;: &quot;Physique&quot;}</translation>
    </message>
    <message>
        <source>a list of other criteria, such as [&quot;points&quot;, &quot;difference&quot;]</source>
        <translation>une liste d’autres critères, comme [&quot;points&quot;, &quot;difference&quot;]</translation>
    </message>
    <message>
        <source>the award %1 needs exactly one of %2</source>
        <translation>la récompense %1 demande une et une seule clé parmi %2</translation>
    </message>
    <message>
        <source>a share above 0 and at most 1, such as &quot;1/12&quot; or &quot;25%&quot;</source>
        <translation>une part supérieure à 0 et au plus égale à 1, comme &quot;1/12&quot; ou &quot;25%&quot;</translation>
    </message>
    <message>
        <source>the zone %1 needs either top or bottom</source>
        <translation>la zone %1 demande soit top, soit bottom</translation>
    </message>
    <message>
        <source>a win cannot be worth fewer points than a draw or a loss</source>
        <translation>une victoire ne peut pas valoir moins de points qu’un nul ou une défaite</translation>
    </message>
    <message>
        <source>scores with the winner&apos;s and the loser&apos;s points, such as {&quot;3-2&quot;: [2, 1]}</source>
        <translation>une table de scores avec les points du vainqueur et du perdant, comme {&quot;3-2&quot;: [2, 1]}</translation>
    </message>
    <message>
        <source>there is no preset called %1; choose from %2</source>
        <translation>aucun modèle ne s’appelle %1&#xa0;; choisissez parmi %2</translation>
    </message>
    <message>
        <source>the sport and the base must both be for matches or both for marks</source>
        <translation>sport et base doivent porter tous deux sur des matchs, ou tous deux sur des notes</translation>
    </message>
    <message>
        <source>a list of at least one criterion</source>
        <translation>une liste d’au moins un critère</translation>
    </message>
    <message>
        <source>an award with a minimum needs a number as the first criterion</source>
        <translation>une récompense avec un minimum demande un premier critère numérique</translation>
    </message>
    <message>
        <source>the rules %1 are for marks, but these results are matches</source>
        <translation>les règles %1 portent sur des notes, mais ces résultats sont des matchs</translation>
    </message>
    <message>
        <source>the rules %1 are for matches, but these results are marks</source>
        <translation>les règles %1 portent sur des matchs, mais ces résultats sont des notes</translation>
    </message>
    <message>
        <source>the number of weights in the rules is %1, but the number of mark columns is %2</source>
        <translation>le nombre de coefficients des règles est %1, mais le nombre de colonnes de notes est %2</translation>
    </message>
    <message>
        <source>the rules rank on the column %1, but there is no such column</source>
        <translation>les règles classent selon la colonne %1, qui n’existe pas</translation>
    </message>
    <message>
        <source>there is no subject called %1</source>
        <translation>aucune matière ne s’appelle %1</translation>
    </message>
    <message>
        <source>%1 is not a ruling</source>
        <translation>%1 n’est pas une décision</translation>
    </message>
    <message>
        <source>%1 is not of the form %2</source>
        <translation>%1 n’est pas de la forme %2</translation>
    </message>
    <message>
        <source>an adjustment can be at most %1 points</source>
        <translation>un ajustement ne peut pas dépasser %1 points</translation>
    </message>
    <message>
        <source>a decision needs two or more different entrants</source>
        <translation>une décision demande au moins deux participants différents</translation>
    </message>
    <message>
        <source>a quotation mark opens a cell here and is never closed</source>
        <translation>un guillemet ouvre ici une cellule et n’est jamais refermé</translation>
    </message>
    <message>
        <source>a cell is longer than %1 bytes, which is the limit; is a quotation mark missing?</source>
        <translation>une cellule dépasse la limite de %1 octets&#xa0;; manque-t-il un guillemet&#xa0;?</translation>
    </message>
    <message>
        <source>there are more than %1 columns, which is the limit</source>
        <translation>la limite de %1 colonnes est dépassée</translation>
    </message>
    <message>
        <source>there are more than %1 rows, which is the limit</source>
        <translation>la limite de %1 lignes est dépassée</translation>
    </message>
    <message>
        <source>the encoding %1 is not known; try one of %2</source>
        <translation>l’encodage %1 est inconnu&#xa0;; essayez l’un de ceux-ci&#xa0;: %2</translation>
    </message>
    <message>
        <source>this is not valid %1 text; save the file as UTF-8, or choose its encoding</source>
        <translation>ce n’est pas du texte %1 valide&#xa0;; enregistrez le fichier en UTF-8 ou choisissez son encodage</translation>
    </message>
    <message>
        <source>this is not a text file or an XLSX workbook</source>
        <translation>ce n’est ni un fichier texte ni un classeur XLSX</translation>
    </message>
    <message>
        <source>there is no column %1; give its number, or one of: %2</source>
        <translation>la colonne %1 n’existe pas&#xa0;; indiquez son numéro ou l’un de ces noms&#xa0;: %2</translation>
    </message>
    <message>
        <source>a cross-table needs a column of names, and then one column for each of them</source>
        <translation>un tableau croisé demande une colonne de noms, puis une colonne pour chacun d’eux</translation>
    </message>
    <message>
        <source>there is nothing in it</source>
        <translation>le contenu est vide</translation>
    </message>
    <message>
        <source>%1 is not counted as a mark, because %2</source>
        <translation>la colonne %1 ne compte pas comme note, car %2</translation>
    </message>
    <message>
        <source>it holds years</source>
        <translation>elle contient des années</translation>
    </message>
    <message>
        <source>it is the sum of the others</source>
        <translation>elle est la somme des autres</translation>
    </message>
    <message>
        <source>it is the average of the others</source>
        <translation>elle est la moyenne des autres</translation>
    </message>
    <message>
        <source>it holds the places that the sum of the others gives</source>
        <translation>elle contient les places données par la somme des autres</translation>
    </message>
    <message>
        <source>it numbers the rows</source>
        <translation>elle numérote les lignes</translation>
    </message>
    <message>
        <source>it holds IDs</source>
        <translation>elle contient des identifiants</translation>
    </message>
    <message>
        <source>most of its cells are not numbers</source>
        <translation>la plupart de ses cellules ne sont pas des nombres</translation>
    </message>
    <message>
        <source>%1 is read as one name; if these lines are matches, write them as “Home 2-1 Away”</source>
        <translation>%1 est lu comme un seul nom&#xa0;; si ces lignes sont des matchs, écrivez-les sous la forme «&#xa0;Domicile 2-1 Extérieur&#xa0;»</translation>
    </message>
    <message>
        <source>two tables stand side by side; put one below the other</source>
        <translation>deux tableaux sont côte à côte&#xa0;; placez-les l’un sous l’autre</translation>
    </message>
    <message>
        <source>there are no results or entrants below the header</source>
        <translation>il n’y a ni résultats ni participants sous l’en-tête</translation>
    </message>
    <message numerus="yes">
        <source>%n entrant(s)</source>
        <translation>
            <numerusform>%n participant</numerusform>
            <numerusform>%n participants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matchs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subject(s)</source>
        <translation>
            <numerusform>%n matière</numerusform>
            <numerusform>%n matières</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Colonnes ignorées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Match list</source>
        <translation>Liste de matchs</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Tableau croisé</translation>
    </message>
    <message>
        <source>Mark sheet</source>
        <translation>Relevé de notes</translation>
    </message>
    <message>
        <source>One mark a row</source>
        <translation>Une note par ligne</translation>
    </message>
    <message>
        <source>List of entrants</source>
        <translation>Liste de participants</translation>
    </message>
    <message>
        <source>Contest text</source>
        <translation>Texte de concours</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>School or club</source>
        <translation>Établissement ou club</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Hors concours</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Matière</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Domicile</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Extérieur</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Les deux adversaires</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Home score</source>
        <translation>Score domicile</translation>
    </message>
    <message>
        <source>Away score</source>
        <translation>Score extérieur</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Prolongation</translation>
    </message>
    <message>
        <source>Home bonus</source>
        <translation>Bonus domicile</translation>
    </message>
    <message>
        <source>Away bonus</source>
        <translation>Bonus extérieur</translation>
    </message>
    <message>
        <source>Home tries or rallies</source>
        <translation>Essais ou échanges domicile</translation>
    </message>
    <message>
        <source>Away tries or rallies</source>
        <translation>Essais ou échanges extérieur</translation>
    </message>
    <message>
        <source>Rules and rulings</source>
        <translation>Règles et décisions</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ignorée</translation>
    </message>
    <message>
        <source>commas</source>
        <translation>virgules</translation>
    </message>
    <message>
        <source>semicolons</source>
        <translation>points-virgules</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>tabulations</translation>
    </message>
    <message>
        <source>bars</source>
        <translation>barres verticales</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>opération annulée</translation>
    </message>
    <message>
        <source>this row has more cells than the header, ending in %1; a name or a number that holds the separator needs quotes</source>
        <translation>cette ligne a plus de cellules que l’en-tête et finit par %1&#xa0;; un nom ou un nombre contenant le séparateur doit être entre guillemets</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>ligne ignorée&#xa0;: %1</translation>
    </message>
    <message>
        <source>there are too many problems to go on</source>
        <translation>il y a trop de problèmes pour continuer</translation>
    </message>
    <message>
        <source>the comma in %1 is read as separating thousands</source>
        <translation>la virgule de %1 est lue comme séparateur de milliers</translation>
    </message>
    <message>
        <source>%1 is not out of %2, as the marks above it are</source>
        <translation>%1 n’est pas une note sur %2, contrairement aux précédentes</translation>
    </message>
    <message>
        <source>%1 and others like it are rounded to six decimal places</source>
        <translation>%1 et les nombres semblables sont arrondis à six décimales</translation>
    </message>
    <message>
        <source>%1 in %2; correct it, or write “absent” or nothing</source>
        <translation>%1 (colonne %2)&#xa0;; corrigez la cellule, écrivez «&#xa0;absent&#xa0;» ou laissez-la vide</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1&#xa0;: %2 → %3</translation>
    </message>
    <message>
        <source>%1 is a new subject</source>
        <translation>%1 est une nouvelle matière</translation>
    </message>
    <message>
        <source>the file holds matches, but this competition is a mark sheet</source>
        <translation>le fichier contient des matchs, mais cette compétition est un relevé de notes</translation>
    </message>
    <message>
        <source>the file holds marks, but this competition is made of matches</source>
        <translation>le fichier contient des notes, mais cette compétition est faite de matchs</translation>
    </message>
    <message>
        <source>the file&apos;s own adjustments, decisions and award overrides are not merged</source>
        <translation>les ajustements, décisions et récompenses imposées du fichier ne sont pas fusionnés</translation>
    </message>
    <message numerus="yes">
        <source>%n new fixture(s)</source>
        <translation>
            <numerusform>%n nouvelle rencontre</numerusform>
            <numerusform>%n nouvelles rencontres</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>le fichier est endommagé&#xa0;: %1</translation>
    </message>
    <message>
        <source>the file is damaged: %1 is missing or holds something that it cannot</source>
        <translation>le fichier est endommagé&#xa0;: %1 manque ou contient une valeur non admise</translation>
    </message>
    <message>
        <source>this is JSON, but not a Podium competition</source>
        <translation>c’est du JSON, mais pas une compétition Podium</translation>
    </message>
    <message>
        <source>the file was saved by a newer Podium (format version %1); update Podium to open it</source>
        <translation>le fichier vient d’un Podium plus récent (format version %1)&#xa0;; mettez Podium à jour pour l’ouvrir</translation>
    </message>
    <message>
        <source>there are more than %1 marks, which is the limit</source>
        <translation>la limite de %1 notes est dépassée</translation>
    </message>
    <message>
        <source>the first line must be the number of entrants, from 1 to %1</source>
        <translation>la première ligne doit donner le nombre de participants, de 1 à %1</translation>
    </message>
    <message numerus="yes">
        <source>the first line says that %n row(s) follow, but the number found is %1</source>
        <translation>
            <numerusform>la première ligne annonce %n ligne, mais il y en a %1</numerusform>
            <numerusform>la première ligne annonce %n lignes, mais il y en a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>expected %n number(s) on this line, but found %1</source>
        <translation>
            <numerusform>%n nombre est attendu sur cette ligne, mais il y en a %1</numerusform>
            <numerusform>%n nombres sont attendus sur cette ligne, mais il y en a %1</numerusform>
        </translation>
    </message>
    <message>
        <source>entrant %1 has a score against itself; the diagonal must be 0</source>
        <translation>le participant %1 a un score contre lui-même&#xa0;; la diagonale doit valoir 0</translation>
    </message>
    <message>
        <source>entrants %1 and %2 are level, and these rules allow no draw</source>
        <translation>les participants %1 et %2 sont à égalité, or ces règles n’admettent pas le nul</translation>
    </message>
    <message>
        <source>Subject %1</source>
        <translation>Matière %1</translation>
    </message>
    <message>
        <source>the row %1 is not counted as an entrant</source>
        <translation>la ligne %1 ne compte pas comme participant</translation>
    </message>
    <message>
        <source>the cross-table has more rows than columns; it needs one column for each entrant</source>
        <translation>le tableau croisé a plus de lignes que de colonnes&#xa0;; il faut une colonne par participant</translation>
    </message>
    <message>
        <source>the cross-table has more columns than rows; it needs one row for each entrant</source>
        <translation>le tableau croisé a plus de colonnes que de lignes&#xa0;; il faut une ligne par participant</translation>
    </message>
    <message>
        <source>no column is headed %1; spell the headers as the rows</source>
        <translation>aucune colonne ne s’intitule %1&#xa0;; écrivez les en-têtes comme les lignes</translation>
    </message>
    <message>
        <source>%1 v %2: %3</source>
        <translation>%1 – %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>each result is written on both sides of the diagonal, and is counted once</source>
        <translation>chaque résultat figure des deux côtés de la diagonale et ne compte qu’une fois</translation>
    </message>
    <message>
        <source>the two sides of the diagonal are read as two legs; if they repeat the same matches, clear one side</source>
        <translation>les deux côtés de la diagonale sont lus comme l’aller et le retour&#xa0;; s’ils répètent les mêmes matchs, effacez un côté</translation>
    </message>
    <message>
        <source>these two games do not agree with the opponent&apos;s cell</source>
        <translation>ces deux parties ne concordent pas avec la cellule de l’adversaire</translation>
    </message>
    <message>
        <source>this is one side&apos;s score, but the other cell is a whole result; write it as 2-1</source>
        <translation>c’est le score d’un seul côté, mais l’autre cellule est un résultat complet&#xa0;; écrivez-le sous la forme 2-1</translation>
    </message>
    <message>
        <source>the other results are written on both sides of the diagonal, but these two differ; correct one, or write “Home \ Away” in the corner if there are two legs</source>
        <translation>les autres résultats figurent des deux côtés de la diagonale, mais ces deux-ci diffèrent&#xa0;; corrigez-en un, ou écrivez «&#xa0;Domicile \ Extérieur&#xa0;» dans le coin s’il y a un aller et un retour</translation>
    </message>
    <message>
        <source>the diagonal must be empty</source>
        <translation>la diagonale doit être vide</translation>
    </message>
    <message>
        <source>this match has a score but is marked %1; clear one of the two</source>
        <translation>ce match a un score mais porte la mention %1&#xa0;; effacez l’un des deux</translation>
    </message>
    <message>
        <source>%1 is not a small whole number</source>
        <translation>%1 n’est pas un petit nombre entier</translation>
    </message>
    <message>
        <source>%1 does not say who won the shoot-out; write the score as 1-1 (4-3 pens)</source>
        <translation>%1 ne dit pas qui a gagné aux tirs au but&#xa0;; écrivez le score sous la forme 1-1 (4-3 t.a.b.)</translation>
    </message>
    <message>
        <source>the row %1 is not counted as a match</source>
        <translation>la ligne %1 ne compte pas comme match</translation>
    </message>
    <message>
        <source>cannot tell the two sides in %1; write it as “Home v Away”</source>
        <translation>impossible de distinguer les deux adversaires dans %1&#xa0;; écrivez «&#xa0;Domicile contre Extérieur&#xa0;»</translation>
    </message>
    <message>
        <source>a match needs two sides, and one is missing</source>
        <translation>un match demande deux adversaires, et il en manque un</translation>
    </message>
    <message>
        <source>this is taken to be a bye, and its score is not counted</source>
        <translation>cette ligne est lue comme une exemption, et son score ne compte pas</translation>
    </message>
    <message>
        <source>%1 is not a date like the others, and is left out</source>
        <translation>%1 n’est pas une date comme les autres&#xa0;; cette valeur est ignorée</translation>
    </message>
    <message>
        <source>this may be the match of line %1 from the other side, but both are counted; list each match once</source>
        <translation>c’est peut-être le match de la ligne %1 vu de l’autre côté, mais les deux comptent&#xa0;; ne listez chaque match qu’une fois</translation>
    </message>
    <message>
        <source>this is the match of line %1 from the other side, so such pairs are counted once; if they are two legs, head the columns “Home” and “Away”</source>
        <translation>c’est le match de la ligne %1 vu de l’autre côté&#xa0;; ces paires ne comptent donc qu’une fois. Pour un aller et un retour, intitulez les colonnes «&#xa0;Domicile&#xa0;» et «&#xa0;Extérieur&#xa0;»</translation>
    </message>
    <message>
        <source>no row from the other side agrees with this one, so it is counted as a match of its own</source>
        <translation>aucune ligne de l’adversaire ne concorde avec celle-ci, qui compte donc comme un match à part</translation>
    </message>
    <message>
        <source>there are more than %1 groups, which is the limit</source>
        <translation>la limite de %1 groupes est dépassée</translation>
    </message>
    <message>
        <source>%1 is neither yes nor no</source>
        <translation>%1 n’est ni oui ni non</translation>
    </message>
    <message>
        <source>%1 has the same ID as %2</source>
        <translation>%1 et %2 ont le même identifiant</translation>
    </message>
    <message>
        <source>the subject is missing</source>
        <translation>la matière manque</translation>
    </message>
    <message>
        <source>%1 and %2 may be the same subject</source>
        <translation>%1 et %2 sont peut-être la même matière</translation>
    </message>
    <message>
        <source>%1 is listed again, and is taken to be one entrant</source>
        <translation>%1 figure de nouveau, et compte comme un seul participant</translation>
    </message>
    <message>
        <source>%1 already has %2 in %3; if these are two people, give them different IDs</source>
        <translation>%1 a déjà %2 en %3&#xa0;; s’il s’agit de deux personnes, donnez-leur des identifiants différents</translation>
    </message>
    <message>
        <source>this row has marks but no name</source>
        <translation>cette ligne a des notes mais pas de nom</translation>
    </message>
    <message>
        <source>this row is shorter than the header; the marks that it lacks are left unmarked</source>
        <translation>cette ligne est plus courte que l’en-tête&#xa0;; les notes manquantes restent vides</translation>
    </message>
    <message>
        <source>there is no sheet %1; the sheets are: %2</source>
        <translation>la feuille %1 n’existe pas&#xa0;; les feuilles sont&#xa0;: %2</translation>
    </message>
    <message>
        <source>this is a web page or XML; copy the table and paste it, or save it as CSV</source>
        <translation>c’est une page web ou du XML&#xa0;; copiez et collez le tableau, ou enregistrez-le en CSV</translation>
    </message>
    <message>
        <source>this is a PDF; copy the table and paste it, or ask for the spreadsheet</source>
        <translation>c’est un PDF&#xa0;; copiez et collez le tableau, ou demandez le classeur</translation>
    </message>
    <message>
        <source>the workbook is damaged or incomplete; open it in a spreadsheet and save it again</source>
        <translation>le classeur est endommagé ou incomplet&#xa0;; ouvrez-le dans un tableur et réenregistrez-le</translation>
    </message>
    <message>
        <source>the sheet holds more than %1 MB of text, which is the limit</source>
        <translation>la feuille dépasse la limite de %1 Mo de texte</translation>
    </message>
    <message>
        <source>the workbook has no visible sheet</source>
        <translation>le classeur n’a aucune feuille visible</translation>
    </message>
    <message>
        <source>the workbook unpacks to more than %1 MB, which is the limit; save the sheet as CSV</source>
        <translation>le classeur décompressé dépasse la limite de %1 Mo&#xa0;; enregistrez la feuille en CSV</translation>
    </message>
    <message>
        <source>%1 has no award, by the organiser&apos;s decision.</source>
        <translation>%1 ne reçoit aucune récompense, sur décision de l’organisateur.</translation>
    </message>
    <message>
        <source>%1 has the award %2 by the organiser&apos;s decision.</source>
        <translation>%1 reçoit la récompense «&#xa0;%2&#xa0;» sur décision de l’organisateur.</translation>
    </message>
    <message>
        <source>The sum over those who count</source>
        <translation>Somme des résultats retenus</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Retenus</translation>
    </message>
    <message>
        <source>Those who count for the team</source>
        <translation>Membres retenus pour l’équipe</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>A school without a full team takes no place.</source>
        <translation>Un établissement sans équipe complète n’est pas classé.</translation>
    </message>
    <message>
        <source>%1 has no result</source>
        <translation>%1 n’a pas de résultat</translation>
    </message>
    <message numerus="yes">
        <source>%n meeting(s) with no fixture or result</source>
        <translation>
            <numerusform>%n rencontre ni programmée ni jouée</numerusform>
            <numerusform>%n rencontres ni programmées ni jouées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n mark(s) missing, starting with %2</source>
        <translation>
            <numerusform>%1&#xa0;: %n note manquante (%2)</numerusform>
            <numerusform>%1&#xa0;: %n notes manquantes, à commencer par %2</numerusform>
        </translation>
    </message>
    <message>
        <source>level for first place: %1</source>
        <translation>à égalité pour la première place&#xa0;: %1</translation>
    </message>
    <message>
        <source>level on the boundary of an award: %1</source>
        <translation>à égalité à la limite d’une récompense&#xa0;: %1</translation>
    </message>
    <message>
        <source>below the boundary of an award on entry order alone: %1</source>
        <translation>sous la limite d’une récompense du seul fait de l’ordre d’inscription&#xa0;: %1</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>Première place</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>Deuxième place</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>Troisième place</translation>
    </message>
    <message>
        <source>Among the %1 who are level</source>
        <translation>Entre les %1 à égalité</translation>
    </message>
    <message>
        <source>P</source>
        <comment>played</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>The matches that counted</source>
        <translation>Matchs pris en compte</translation>
    </message>
    <message>
        <source>Head-to-head is then applied again, to %1 alone.</source>
        <translation>Les confrontations directes sont ensuite reprises, entre %1 seulement.</translation>
    </message>
    <message>
        <source>The matches among %1 make a mini-table.</source>
        <translation>Les matchs entre %1 forment un classement particulier.</translation>
    </message>
    <message>
        <source>The working for %1</source>
        <translation>Détail du calcul pour %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Écart moyen</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Coefficient</translation>
    </message>
    <message>
        <source>Contribution</source>
        <translation>Contribution</translation>
    </message>
    <message>
        <source>absent, so %1</source>
        <translation>absence, donc %1</translation>
    </message>
    <message>
        <source>unmarked, so %1</source>
        <translation>sans note, donc %1</translation>
    </message>
    <message>
        <source>%1 are ahead because they were entered first.</source>
        <translation>%1 passe devant grâce à l’ordre d’inscription.</translation>
    </message>
    <message>
        <source>%1 is ahead for having been entered first.</source>
        <translation>%1 passe devant grâce à l’ordre d’inscription.</translation>
    </message>
    <message>
        <source>%1 are above %2 on %3, %4 to %5.</source>
        <translation>%1 devance %2 au critère «&#xa0;%3&#xa0;», %4 contre %5.</translation>
    </message>
    <message>
        <source>%1 is above %2 on %3, %4 to %5.</source>
        <translation>%1 devance %2 au critère «&#xa0;%3&#xa0;», %4 contre %5.</translation>
    </message>
    <message>
        <source>%1 are ahead on %2, %3 to %4.</source>
        <translation>%1 passe devant au critère «&#xa0;%2&#xa0;», %3 contre %4.</translation>
    </message>
    <message>
        <source>%1 is ahead on %2, %3 to %4.</source>
        <translation>%1 passe devant au critère «&#xa0;%2&#xa0;», %3 contre %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2 both have %3 point(s).</source>
        <translation>
            <numerusform>%1 et %2 sont à égalité avec %3 point.</numerusform>
            <numerusform>%1 et %2 sont à égalité avec %3 points.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 are level on %3 (%4).</source>
        <translation>%1 et %2 sont à égalité au critère «&#xa0;%3&#xa0;» (%4).</translation>
    </message>
    <message>
        <source>They are level on %1 (%2).</source>
        <translation>Égalité au critère «&#xa0;%1&#xa0;» (%2).</translation>
    </message>
    <message>
        <source>Nothing in the rules separates them, so they share the place.</source>
        <translation>Aucune règle ne les départage&#xa0;: la place est partagée.</translation>
    </message>
    <message>
        <source>Nothing in the rules separates them; %1 put %2 ahead.</source>
        <translation>Aucune règle ne les départage&#xa0;; %2 passe devant par %1.</translation>
    </message>
    <message>
        <source>%1: no place, having withdrawn with all results annulled.</source>
        <translation>%1&#xa0;: hors classement, après un retrait avec annulation de tous ses résultats.</translation>
    </message>
    <message>
        <source>%1: no place, as a guest.</source>
        <translation>%1&#xa0;: hors concours, donc sans place.</translation>
    </message>
    <message>
        <source>%1: place %2 of %3.</source>
        <translation>%1&#xa0;: place %2 sur %3.</translation>
    </message>
    <message>
        <source>Award: %1.</source>
        <translation>Récompense&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Place %1 is certain.</source>
        <translation>La place %1 est acquise.</translation>
    </message>
    <message>
        <source>The final place can be no better than %1 and no worse than %2.</source>
        <translation>Place finale&#xa0;: %1 au mieux, %2 au pire.</translation>
    </message>
    <message>
        <source>Whether both can be reached is undecided.</source>
        <translation>Il n’est pas établi que ces deux places soient atteignables.</translation>
    </message>
    <message>
        <source>Each subject contributes weight × (mark − mean) ÷ deviation, so a mark counts for more where others did badly or scored alike.</source>
        <translation>Chaque matière apporte coefficient × (note − moyenne) ÷ écart moyen&#xa0;: une note pèse donc plus là où les autres ont moins réussi ou ont des notes proches.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n mark(s) still to enter</source>
        <translation>
            <numerusform>Reste à saisir&#xa0;: %1 sur %n note</numerusform>
            <numerusform>Reste à saisir&#xa0;: %1 sur %n notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n bout(s) to fence</source>
        <translation>
            <numerusform>Reste à tirer&#xa0;: %1 sur %n assaut</numerusform>
            <numerusform>Reste à tirer&#xa0;: %1 sur %n assauts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n game(s) to play</source>
        <translation>
            <numerusform>Reste à jouer&#xa0;: %1 sur %n partie</numerusform>
            <numerusform>Reste à jouer&#xa0;: %1 sur %n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n match(es) to play</source>
        <translation>
            <numerusform>Reste à jouer&#xa0;: %1 sur %n match</numerusform>
            <numerusform>Reste à jouer&#xa0;: %1 sur %n matchs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 point</numerusform>
            <numerusform>%1 points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lead on %2</source>
        <translation>%1 mène au critère «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 leads on %2</source>
        <translation>%1 mène au critère «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 lead</source>
        <translation>%1 est en tête</translation>
    </message>
    <message>
        <source>%1 leads</source>
        <translation>%1 est en tête</translation>
    </message>
    <message numerus="yes">
        <source>%1 lead by %2 point(s)</source>
        <translation>
            <numerusform>%1 mène de %2 point</numerusform>
            <numerusform>%1 mène de %2 points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %2 point(s)</source>
        <translation>
            <numerusform>%1 mène de %2 point</numerusform>
            <numerusform>%1 mène de %2 points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are first</source>
        <translation>%1 prend la première place</translation>
    </message>
    <message>
        <source>%1 is first</source>
        <translation>%1 prend la première place</translation>
    </message>
    <message>
        <source>%1 win %2</source>
        <translation>%2&#xa0;: %1 l’emporte</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%2&#xa0;: %1 l’emporte</translation>
    </message>
    <message>
        <source>%1 are champions</source>
        <translation>%1 remporte le titre</translation>
    </message>
    <message>
        <source>%1 is the champion</source>
        <translation>%1 remporte le titre</translation>
    </message>
    <message numerus="yes">
        <source>With %n match(es) to spare</source>
        <translation>
            <numerusform>À %n match de la fin</numerusform>
            <numerusform>À %n matchs de la fin</numerusform>
        </translation>
    </message>
    <message>
        <source>No remaining result can change it</source>
        <translation>Aucun résultat à venir n’y changera rien</translation>
    </message>
    <message>
        <source>%1, ahead of %2 on %3</source>
        <translation>%1, devant %2 au critère «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Pas encore de résultats</translation>
    </message>
    <message>
        <source>%1 share first place</source>
        <translation>%1 se partagent la première place</translation>
    </message>
    <message>
        <source>Play-off needed: %1</source>
        <translation>Barrage nécessaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Level on every criterion</source>
        <translation>Égalité sur tous les critères</translation>
    </message>
    <message>
        <source>%1 share the lead</source>
        <translation>%1 sont en tête à égalité</translation>
    </message>
    <message numerus="yes">
        <source>%1; %2 more point(s) would make first place certain</source>
        <translation>
            <numerusform>%1&#xa0;; %2 point de plus assurerait la première place</numerusform>
            <numerusform>%1&#xa0;; %2 points de plus assureraient la première place</numerusform>
        </translation>
    </message>
    <message>
        <source>head-to-head %1</source>
        <translation>%1 en confrontations directes</translation>
    </message>
    <message>
        <source>Footnote</source>
        <translation>Note de bas de page</translation>
    </message>
    <message>
        <source>No place changes.</source>
        <translation>Aucune place ne change.</translation>
    </message>
    <message>
        <source>No leader.</source>
        <translation>Personne en tête.</translation>
    </message>
    <message>
        <source>Champion unchanged.</source>
        <translation>Le titre ne change pas de mains.</translation>
    </message>
    <message>
        <source>Leader unchanged.</source>
        <translation>Pas de changement en tête.</translation>
    </message>
    <message>
        <source>The title passes from %1 to %2.</source>
        <translation>%2 remporte le titre et détrône %1.</translation>
    </message>
    <message>
        <source>The title goes to %1.</source>
        <translation>%1 remporte le titre.</translation>
    </message>
    <message>
        <source>The title is open again; on top: %1.</source>
        <translation>Le titre est de nouveau en jeu&#xa0;; en tête&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Now on top: %1.</source>
        <translation>Désormais en tête&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n award(s) change</source>
        <translation>
            <numerusform>%n récompense change</numerusform>
            <numerusform>%n récompenses changent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) move</source>
        <translation>
            <numerusform>%n place change</numerusform>
            <numerusform>%n places changent</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>one holds matches and the other marks, so they cannot be compared</source>
        <translation>l’un contient des matchs et l’autre des notes&#xa0;; ils ne sont pas comparables</translation>
    </message>
    <message>
        <source>abs</source>
        <comment>absent, in a narrow cell</comment>
        <translation>abs</translation>
    </message>
    <message>
        <source>Where lower is better, the maximum or else the worst mark takes the place of 0.</source>
        <translation>Quand la note la plus basse est la meilleure, le barème, ou à défaut la pire note, remplace le 0.</translation>
    </message>
    <message>
        <source>An absence counts as %1.</source>
        <translation>Une absence vaut %1.</translation>
    </message>
    <message>
        <source>A mark that is missing counts as %1.</source>
        <translation>Une note manquante vaut %1.</translation>
    </message>
    <message>
        <source>M</source>
        <comment>bouts fenced</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>bouts fenced</source>
        <translation>assauts tirés</translation>
    </message>
    <message>
        <source>games played</source>
        <translation>parties jouées</translation>
    </message>
    <message>
        <source>matches played</source>
        <translation>matchs joués</translation>
    </message>
    <message>
        <source>D</source>
        <comment>draws</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>nuls</translation>
    </message>
    <message>
        <source>L</source>
        <comment>losses</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>losses</source>
        <translation>défaites</translation>
    </message>
    <message>
        <source>OTW</source>
        <translation>GP</translation>
    </message>
    <message>
        <source>wins that came in overtime or a shoot-out</source>
        <translation>victoires en prolongation ou aux tirs au but</translation>
    </message>
    <message>
        <source>OTL</source>
        <translation>PP</translation>
    </message>
    <message>
        <source>losses that came in overtime or a shoot-out</source>
        <translation>défaites en prolongation ou aux tirs au but</translation>
    </message>
    <message>
        <source>BP</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>bonus points</source>
        <translation>points de bonus</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>The last five results, the latest on the right</source>
        <translation>Les cinq derniers résultats, le plus récent à droite</translation>
    </message>
    <message>
        <source>Places gained or lost since the round before</source>
        <translation>Places gagnées ou perdues depuis la journée précédente</translation>
    </message>
    <message>
        <source>Withdrawn, with all results annulled: %1.</source>
        <translation>Retrait, tous résultats annulés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Withdrawn, with results so far kept: %1.</source>
        <translation>Retrait, résultats acquis conservés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Withdrawn, with remaining matches forfeited: %1.</source>
        <translation>Retrait, rencontres restantes perdues par forfait&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Taking part as a guest, without a place: %1.</source>
        <translation>Hors concours, sans place&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 point(s) deducted</source>
        <translation>
            <numerusform>%1&#xa0;: %2 point retiré</numerusform>
            <numerusform>%1&#xa0;: %2 points retirés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 point(s) added</source>
        <translation>
            <numerusform>%1&#xa0;: %2 point ajouté</numerusform>
            <numerusform>%1&#xa0;: %2 points ajoutés</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1 (%2).</translation>
    </message>
    <message>
        <source>%1 were level, and are placed by %2.</source>
        <translation>Égalité entre %1, tranchée par %2.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Awarded without play: %1.</source>
        <translation>Victoire par forfait&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Forfeited by both sides: %1.</source>
        <translation>Double forfait&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Void: %1.</source>
        <translation>Annulation&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Postponed: %1.</source>
        <translation>Report&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 at best</source>
        <translation>%1 au mieux</translation>
    </message>
    <message>
        <source>%1 at least</source>
        <translation>%1 au moins</translation>
    </message>
    <message>
        <source>Can finish</source>
        <translation>Peut finir</translation>
    </message>
    <message>
        <source>The best and the worst place that are not ruled out</source>
        <translation>La meilleure et la pire place non exclues</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Acquis</translation>
    </message>
    <message>
        <source>What no remaining result can change</source>
        <translation>Ce qu’aucun résultat à venir ne peut changer</translation>
    </message>
    <message>
        <source>Award</source>
        <translation>Récompense</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>%1 takes no place, and so cannot have the award %2</source>
        <translation>%1 est hors classement et ne peut donc pas recevoir la récompense %2</translation>
    </message>
    <message>
        <source>the weights change no place, because these rules rank on neither the weighted total nor the normalised score</source>
        <translation>les coefficients ne changent aucune place, car ces règles ne classent ni au total pondéré ni au score normalisé</translation>
    </message>
    <message>
        <source>the decision between %1 does not apply, because there is no tie of exactly these</source>
        <translation>la décision entre %1 ne s’applique pas, car aucune égalité ne réunit exactement ces participants</translation>
    </message>
    <message>
        <source>points adjustments change no place, because these rules do not rank on points</source>
        <translation>les ajustements de points ne changent aucune place, car ces règles ne classent pas aux points</translation>
    </message>
    <message numerus="yes">
        <source>no table counts the %n result(s) outside any group</source>
        <translation>
            <numerusform>%n résultat hors groupe ne compte dans aucun classement</numerusform>
            <numerusform>%n résultats hors groupe ne comptent dans aucun classement</numerusform>
        </translation>
    </message>
    <message>
        <source>a mark sheet has no rounds, and no home or away</source>
        <translation>un relevé de notes n’a ni journées, ni domicile, ni extérieur</translation>
    </message>
    <message>
        <source>standings by subject or by team need a mark sheet</source>
        <translation>un classement par matière ou par équipe demande un relevé de notes</translation>
    </message>
    <message>
        <source>there are no subjects</source>
        <translation>il n’y a aucune matière</translation>
    </message>
    <message>
        <source>no entrant has a category</source>
        <translation>aucun participant n’a de catégorie</translation>
    </message>
    <message>
        <source>no entrant has a school or club</source>
        <translation>aucun participant n’a d’établissement ni de club</translation>
    </message>
    <message>
        <source>the matches have no rounds</source>
        <translation>les matchs n’ont pas de journée</translation>
    </message>
    <message>
        <source>GF</source>
        <translation>BP</translation>
    </message>
    <message>
        <source>goals scored</source>
        <translation>buts marqués</translation>
    </message>
    <message>
        <source>GA</source>
        <translation>BC</translation>
    </message>
    <message>
        <source>goals conceded</source>
        <translation>buts encaissés</translation>
    </message>
    <message>
        <source>GD</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>goal difference</source>
        <translation>différence de buts</translation>
    </message>
    <message>
        <source>GAv</source>
        <translation>Quot</translation>
    </message>
    <message>
        <source>goal average</source>
        <translation>quotient de buts</translation>
    </message>
    <message>
        <source>SW</source>
        <translation>SP</translation>
    </message>
    <message>
        <source>sets won</source>
        <translation>sets gagnés</translation>
    </message>
    <message>
        <source>SL</source>
        <translation>SC</translation>
    </message>
    <message>
        <source>sets lost</source>
        <translation>sets perdus</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>set difference</source>
        <translation>différence de sets</translation>
    </message>
    <message>
        <source>SR</source>
        <translation>QS</translation>
    </message>
    <message>
        <source>set ratio</source>
        <translation>quotient de sets</translation>
    </message>
    <message>
        <source>TS</source>
        <translation>TD</translation>
    </message>
    <message>
        <source>touches scored</source>
        <translation>touches données</translation>
    </message>
    <message>
        <source>TR</source>
        <translation>TR</translation>
    </message>
    <message>
        <source>touches received</source>
        <translation>touches reçues</translation>
    </message>
    <message>
        <source>Ind</source>
        <translation>Ind</translation>
    </message>
    <message>
        <source>indicator</source>
        <translation>indice</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Quot</translation>
    </message>
    <message>
        <source>touch ratio</source>
        <translation>quotient de touches</translation>
    </message>
    <message>
        <source>PF</source>
        <translation>PM</translation>
    </message>
    <message>
        <source>points scored</source>
        <translation>points marqués</translation>
    </message>
    <message>
        <source>PA</source>
        <translation>PE</translation>
    </message>
    <message>
        <source>points conceded</source>
        <translation>points encaissés</translation>
    </message>
    <message>
        <source>PD</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>points difference</source>
        <translation>différence de points</translation>
    </message>
    <message>
        <source>points ratio</source>
        <translation>quotient de points</translation>
    </message>
    <message>
        <source>win %1</source>
        <translation>victoire %1</translation>
    </message>
    <message>
        <source>overtime win %1</source>
        <translation>victoire en prolongation %1</translation>
    </message>
    <message>
        <source>overtime loss %1</source>
        <translation>défaite en prolongation %1</translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation>nul %1</translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation>défaite %1</translation>
    </message>
    <message>
        <source>%1–%2 gives %3 and %4</source>
        <translation>%1–%2 donne %3 et %4</translation>
    </message>
    <message>
        <source>+1 for losing by %1 or fewer</source>
        <translation>+1 pour une défaite par %1 d’écart ou moins</translation>
    </message>
    <message>
        <source>Points: %1.</source>
        <translation>Points&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Pts</source>
        <translation>Pts</translation>
    </message>
    <message>
        <source>points</source>
        <translation>points</translation>
    </message>
    <message>
        <source>PPM</source>
        <translation>Pts/J</translation>
    </message>
    <message>
        <source>points per match</source>
        <translation>points par match</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>victories</source>
        <translation>victoires</translation>
    </message>
    <message>
        <source>W</source>
        <translation>G</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>victoires</translation>
    </message>
    <message>
        <source>V/M</source>
        <translation>V/M</translation>
    </message>
    <message>
        <source>victories per bout</source>
        <translation>victoires par assaut</translation>
    </message>
    <message>
        <source>W/P</source>
        <translation>G/J</translation>
    </message>
    <message>
        <source>wins per match</source>
        <translation>victoires par match</translation>
    </message>
    <message>
        <source>RR</source>
        <translation>QP</translation>
    </message>
    <message>
        <source>rally ratio</source>
        <translation>quotient de points</translation>
    </message>
    <message>
        <source>AG</source>
        <translation>BE</translation>
    </message>
    <message>
        <source>away goals</source>
        <translation>buts à l’extérieur</translation>
    </message>
    <message>
        <source>AS</source>
        <translation>PME</translation>
    </message>
    <message>
        <source>away score</source>
        <translation>points marqués à l’extérieur</translation>
    </message>
    <message>
        <source>BW</source>
        <translation>GN</translation>
    </message>
    <message>
        <source>wins with Black</source>
        <translation>victoires avec les Noirs</translation>
    </message>
    <message>
        <source>AW</source>
        <translation>GE</translation>
    </message>
    <message>
        <source>away wins</source>
        <translation>victoires à l’extérieur</translation>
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
        <translation>système Koya</translation>
    </message>
    <message>
        <source>direct encounter</source>
        <translation>confrontation directe</translation>
    </message>
    <message>
        <source>head-to-head</source>
        <translation>confrontations directes</translation>
    </message>
    <message>
        <source>entry order</source>
        <translation>ordre d’inscription</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>Pondéré</translation>
    </message>
    <message>
        <source>weighted total</source>
        <translation>total pondéré</translation>
    </message>
    <message>
        <source>normalised score</source>
        <translation>score normalisé</translation>
    </message>
    <message>
        <source>one subject</source>
        <translation>une matière</translation>
    </message>
    <message>
        <source>Fencer</source>
        <translation>Tireur</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Bouts</source>
        <translation>Assauts</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Établissement</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Sans groupe</translation>
    </message>
    <message>
        <source>Pool %1</source>
        <translation>Poule %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Groupe %1</translation>
    </message>
    <message>
        <source>a play-off</source>
        <translation>barrage</translation>
    </message>
    <message>
        <source>drawing of lots</source>
        <translation>tirage au sort</translation>
    </message>
    <message>
        <source>fair play</source>
        <translation>classement au fair-play</translation>
    </message>
    <message>
        <source>a recorded decision</source>
        <translation>décision de l’organisateur</translation>
    </message>
    <message>
        <source>a mark of 0, left out of the mean</source>
        <translation>une note de 0, exclue de la moyenne</translation>
    </message>
    <message>
        <source>the mean of those who sat</source>
        <translation>la moyenne des présents</translation>
    </message>
    <message>
        <source>a mark of 0, also in the mean</source>
        <translation>une note de 0, comptée dans la moyenne</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>, puis </translation>
    </message>
    <message>
        <source>Rules: %1.</source>
        <translation>Règles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Ranked on %1.</source>
        <translation>Critères de classement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A margin counts up to %1.</source>
        <translation>L’écart est plafonné à %1.</translation>
    </message>
    <message>
        <source>Weights: %1.</source>
        <translation>Coefficients&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Award was</source>
        <translation>Récompense avant</translation>
    </message>
    <message>
        <source>Award now</source>
        <translation>Récompense après</translation>
    </message>
    <message>
        <source>The rules have changed.</source>
        <translation>Les règles ont changé.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) to results</source>
        <translation>
            <numerusform>%n modification de résultat</numerusform>
            <numerusform>%n modifications de résultats</numerusform>
        </translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Révision</translation>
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
        <translation>Sur %1</translation>
    </message>
    <message>
        <source>there can be at most %1 slips; choose only the top places</source>
        <translation>il ne peut y avoir plus de %1 fiches&#xa0;; ne gardez que les premières places</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this translation&apos;s language</comment>
        <translation>fr</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>a cross-table can show at most %1 entrants</source>
        <translation>un tableau croisé affiche au plus %1 participants</translation>
    </message>
    <message>
        <source>Bout</source>
        <translation>Assaut</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>No match: %1.</source>
        <translation>Au repos&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Meeting %1 of %2</source>
        <translation>Rencontre %1 sur %2</translation>
    </message>
    <message>
        <source>The row is the home side.</source>
        <translation>L’équipe de la ligne joue à domicile.</translation>
    </message>
    <message>
        <source>Each row shows its own entrant&apos;s results.</source>
        <translation>Chaque ligne donne les résultats de son participant.</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>N°&#xa0;%1</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n place(s) are shown.</source>
        <translation>
            <numerusform>Seule la place n°&#xa0;%n est affichée.</numerusform>
            <numerusform>Seules les %n premières places sont affichées.</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>the standings have not been printed yet</source>
        <translation>le classement n’a pas encore été imprimé</translation>
    </message>
    <message>
        <source>home matches</source>
        <translation>matchs à domicile</translation>
    </message>
    <message>
        <source>away matches</source>
        <translation>matchs à l’extérieur</translation>
    </message>
    <message>
        <source>the report %1 does not suit this kind of competition</source>
        <translation>le document %1 ne convient pas à ce type de compétition</translation>
    </message>
    <message>
        <source>the report %1 names everyone, but only the top places are to be shown</source>
        <translation>le document %1 nomme tout le monde, mais seules les premières places doivent paraître</translation>
    </message>
    <message>
        <source>slips explain the official standings, and no other view of them</source>
        <translation>les fiches expliquent le classement officiel, et aucune autre de ses vues</translation>
    </message>
    <message>
        <source>there is no round %1</source>
        <translation>la journée %1 n’existe pas</translation>
    </message>
    <message>
        <source>there is nothing yet for the report %1</source>
        <translation>il n’y a encore rien pour le document %1</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Définitif</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>Provisoire</translation>
    </message>
    <message>
        <source>Fixtures and results</source>
        <translation>Calendrier et résultats</translation>
    </message>
    <message>
        <source>Pool sheet</source>
        <translation>Feuille de poule</translation>
    </message>
    <message>
        <source>Marker&apos;s list</source>
        <translation>Liste du correcteur</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Récompenses</translation>
    </message>
    <message>
        <source>Awards for the announcer</source>
        <translation>Palmarès à annoncer</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Diplômes</translation>
    </message>
    <message>
        <source>Individual slips</source>
        <translation>Fiches individuelles</translation>
    </message>
    <message>
        <source>Changes since the last printout</source>
        <translation>Changements depuis la dernière impression</translation>
    </message>
    <message>
        <source>Raw results</source>
        <translation>Résultats bruts</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>two entrants have the same name, which a list of results cannot tell apart; rename one</source>
        <translation>deux participants portent le même nom, ce qu’une liste de résultats ne peut distinguer&#xa0;; renommez-en un</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>place %1</translation>
    </message>
    <message>
        <source>places %1 to %2</source>
        <translation>places %1 à %2</translation>
    </message>
    <message>
        <source>Ahead of the next on %1.</source>
        <translation>Devance la ligne suivante au critère «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>a sheet cannot hold so many rows; export CSV instead</source>
        <translation>une feuille ne peut pas contenir autant de lignes&#xa0;; exportez plutôt en CSV</translation>
    </message>
    <message>
        <source>the workbook cannot hold so many sheets; export CSV instead</source>
        <translation>le classeur ne peut pas contenir autant de feuilles&#xa0;; exportez plutôt en CSV</translation>
    </message>
    <message>
        <source>the number of legs must be from 1 to %1</source>
        <translation>le nombre de rencontres par paire doit être compris entre 1 et %1</translation>
    </message>
    <message>
        <source>that would be too many fixtures; split the entrants into groups</source>
        <translation>cela ferait trop de rencontres&#xa0;; répartissez les participants en groupes</translation>
    </message>
    <message>
        <source>there are too few entrants for %1 groups</source>
        <translation>il y a trop peu de participants pour %1 groupes</translation>
    </message>
    <message>
        <source>Keep pencilled results</source>
        <translation>Conserver les résultats simulés</translation>
    </message>
    <message>
        <source>There are too many entrants for a cross-table. Use the list.</source>
        <translation>Trop de participants pour un tableau croisé. Utilisez la liste.</translation>
    </message>
    <message>
        <source>Change result</source>
        <translation>Modifier le résultat</translation>
    </message>
    <message>
        <source>Nothing was changed. Row %1: %2</source>
        <translation>Rien n’a été modifié. Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Nothing was changed: the block reaches past the edge of the table. For a table with names, use File &gt; Import from Clipboard.</source>
        <translation>Rien n’a été modifié&#xa0;: le bloc déborde du tableau. Pour un tableau avec des noms, utilisez Fichier &gt; Importer du presse-papiers.</translation>
    </message>
    <message>
        <source>Withdrawn, annulled</source>
        <translation>Retrait, annulation</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retrait</translation>
    </message>
    <message>
        <source>Withdrawn, forfeits</source>
        <translation>Retrait, forfaits</translation>
    </message>
    <message>
        <source>Nobody fits the filter.</source>
        <translation>Personne ne correspond au filtre.</translation>
    </message>
    <message>
        <source>Change entrant</source>
        <translation>Modifier le participant</translation>
    </message>
    <message>
        <source>Weight %1</source>
        <translation>Coefficient %1</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>La note la plus basse l’emporte</translation>
    </message>
    <message>
        <source>Double-click to change.</source>
        <translation>Double-cliquez pour modifier.</translation>
    </message>
    <message>
        <source>Nothing is missing here.</source>
        <translation>Rien ne manque ici.</translation>
    </message>
    <message>
        <source>Change mark</source>
        <translation>Modifier la note</translation>
    </message>
    <message>
        <source>d MMM yy</source>
        <translation>d MMM yy</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>retrait</translation>
    </message>
    <message>
        <source>No match fits the filter.</source>
        <translation>Aucun match ne correspond au filtre.</translation>
    </message>
    <message>
        <source>No matches yet. Choose Competition &gt; Make Fixtures, or type results into the cross-table.</source>
        <translation>Pas encore de matchs. Choisissez Compétition &gt; Créer le calendrier, ou saisissez les résultats dans le tableau croisé.</translation>
    </message>
    <message>
        <source>Change match</source>
        <translation>Modifier le match</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>cannot read the picture: %1</source>
        <translation>impossible de lire l’image&#xa0;: %1</translation>
    </message>
    <message>
        <source>Further columns: part %1 of %2</source>
        <translation>Suite des colonnes&#xa0;: partie %1 sur %2</translation>
    </message>
    <message>
        <source>page %1 of %2</source>
        <translation>page %1 sur %2</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Diplôme</translation>
    </message>
    <message>
        <source>awarded to</source>
        <translation>décerné à</translation>
    </message>
    <message numerus="yes">
        <source>the report has only %n page(s)</source>
        <translation>
            <numerusform>le document n’a que %n page</numerusform>
            <numerusform>le document n’a que %n pages</numerusform>
        </translation>
    </message>
    <message>
        <source>the printer did not accept the job</source>
        <translation>l’imprimante a refusé la tâche</translation>
    </message>
    <message>
        <source>certificates need pages; print them or save a PDF</source>
        <translation>les diplômes demandent des pages&#xa0;; imprimez-les ou enregistrez un PDF</translation>
    </message>
    <message>
        <source>there are too many rows for one picture; show only the top places</source>
        <translation>il y a trop de lignes pour une seule image&#xa0;; n’affichez que les premières places</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Consigner…</translation>
    </message>
    <message>
        <source>Record the play-off, the drawing of lots or the fair-play decision</source>
        <translation>Consigner le barrage, le tirage au sort ou la décision au fair-play</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>Simulation&#xa0;: %1</translation>
    </message>
    <message>
        <source>Go to It</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Fusionner…</translation>
    </message>
    <message>
        <source>choose an entrant</source>
        <translation>choisissez un participant</translation>
    </message>
    <message>
        <source>What Moves…</source>
        <translation>Ce qui change…</translation>
    </message>
    <message>
        <source>What Moves</source>
        <translation>Ce qui change</translation>
    </message>
    <message>
        <source>Add Entrants</source>
        <translation>Ajouter des participants</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>One a line. Ctrl+Enter adds them.</source>
        <translation>Un par ligne. Ctrl+Entrée les ajoute.</translation>
    </message>
    <message>
        <source>The smallest</source>
        <translation>Le plus petit</translation>
    </message>
    <message>
        <source>They get their fixtures too. Every result stays as it is.</source>
        <translation>Leurs rencontres sont aussi créées. Aucun résultat ne change.</translation>
    </message>
    <message>
        <source>Withdraw or Reinstate</source>
        <translation>Retirer ou réintégrer</translation>
    </message>
    <message>
        <source>Entrant</source>
        <translation>Participant</translation>
    </message>
    <message>
        <source>Takes part</source>
        <translation>Participe</translation>
    </message>
    <message>
        <source>Withdrawn: annul all results</source>
        <translation>Retrait&#xa0;: annuler tous les résultats</translation>
    </message>
    <message>
        <source>Withdrawn: keep results so far, cancel the rest</source>
        <translation>Retrait&#xa0;: garder les résultats acquis, annuler le reste</translation>
    </message>
    <message>
        <source>Withdrawn: keep results so far, forfeit the rest</source>
        <translation>Retrait&#xa0;: garder les résultats acquis, forfait pour le reste</translation>
    </message>
    <message>
        <source>No result is deleted, and this can be reversed here at any time.</source>
        <translation>Aucun résultat n’est supprimé, et vous pouvez revenir ici sur ce choix à tout moment.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>-3 deducts three</source>
        <translation>-3 en retire trois</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Printed as a footnote</source>
        <translation>Imprimé en bas de page</translation>
    </message>
    <message>
        <source>%1: points adjusted by %2</source>
        <translation>%1&#xa0;: points ajustés de %2</translation>
    </message>
    <message>
        <source>Override an Award</source>
        <translation>Imposer une récompense</translation>
    </message>
    <message>
        <source>As the rules say</source>
        <translation>Selon les règles</translation>
    </message>
    <message>
        <source>No award</source>
        <translation>Aucune récompense</translation>
    </message>
    <message>
        <source>one who takes no place takes no award</source>
        <translation>un participant hors classement ne reçoit pas de récompense</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>For one entrant under two spellings. The results of both are kept.</source>
        <translation>Pour un même participant écrit de deux façons. Les résultats des deux sont conservés.</translation>
    </message>
    <message>
        <source>Name to keep</source>
        <translation>Nom à garder</translation>
    </message>
    <message>
        <source>Other spelling</source>
        <translation>Autre orthographe</translation>
    </message>
    <message>
        <source>%1 merged into %2</source>
        <translation>Fusion&#xa0;: %1 devient %2</translation>
    </message>
    <message>
        <source>Settle a Tie</source>
        <translation>Trancher une égalité</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Consigner</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Settled by</source>
        <translation>Tranchée par</translation>
    </message>
    <message>
        <source>Play-off</source>
        <translation>Barrage</translation>
    </message>
    <message>
        <source>Drawing of lots</source>
        <translation>Tirage au sort</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Fair-play</translation>
    </message>
    <message>
        <source>Order, winner first</source>
        <translation>Ordre, vainqueur en tête</translation>
    </message>
    <message>
        <source>Review Rulings</source>
        <translation>Revoir les décisions</translation>
    </message>
    <message>
        <source>Rulings</source>
        <translation>Décisions</translation>
    </message>
    <message>
        <source>%1: placed by %2</source>
        <translation>%1&#xa0;: départage par %2</translation>
    </message>
    <message>
        <source>Untick a ruling to take it back.</source>
        <translation>Décochez une décision pour l’annuler.</translation>
    </message>
    <message>
        <source>There are no points adjustments, settled ties or award overrides.</source>
        <translation>Il n’y a ni ajustement de points, ni égalité tranchée, ni récompense imposée.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automatique&#xa0;: %1</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Lecture en cours&#xa0;: %1…</translation>
    </message>
    <message>
        <source>Skip the rows that have errors</source>
        <translation>Ignorer les lignes erronées</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Séparateur</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Signe décimal</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Jour d’abord</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mois d’abord</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Sans en-tête</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Read Differently…</source>
        <translation>Lire autrement…</translation>
    </message>
    <message>
        <source>Open by Itself</source>
        <translation>Ouvrir à part</translation>
    </message>
    <message>
        <source>pools of %1</source>
        <translation>poules de %1</translation>
    </message>
    <message>
        <source>groups of %1</source>
        <translation>groupes de %1</translation>
    </message>
    <message numerus="yes">
        <source>%n bout(s)</source>
        <translation>
            <numerusform>%n assaut</numerusform>
            <numerusform>%n assauts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fixture(s)</source>
        <translation>
            <numerusform>%n rencontre</numerusform>
            <numerusform>%n rencontres</numerusform>
        </translation>
    </message>
    <message>
        <source>As before: %1</source>
        <translation>Comme avant&#xa0;: %1</translation>
    </message>
    <message>
        <source>New Competition</source>
        <translation>Nouvelle compétition</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Printed at the top of every page</source>
        <translation>Imprimé en haut de chaque page</translation>
    </message>
    <message>
        <source>Type or paste the names, one a line, best seed first. A second column from a spreadsheet is the club or school.</source>
        <translation>Saisissez ou collez les noms, un par ligne, têtes de série d’abord. Une seconde colonne venant d’un tableur donne le club ou l’établissement.</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Matières</translation>
    </message>
    <message>
        <source>Maths, Physics, Chemistry</source>
        <translation>Maths, Physique, Chimie</translation>
    </message>
    <message>
        <source>Times each pair meets</source>
        <translation>Rencontres par paire</translation>
    </message>
    <message>
        <source>Groups or pools</source>
        <translation>Groupes ou poules</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Print or Export</source>
        <translation>Imprimer ou exporter</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>The preview shows only the beginning.</source>
        <translation>L’aperçu ne montre que le début.</translation>
    </message>
    <message>
        <source>That did not work, and nothing was replaced.</source>
        <translation>L’opération a échoué, et rien n’a été remplacé.</translation>
    </message>
    <message>
        <source>The name must end in .pdf, .xlsx, .csv, .html, .png or .txt.</source>
        <translation>Le nom doit finir par .pdf, .xlsx, .csv, .html, .png ou .txt.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Impression…</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Classeur Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Page web (*.html)</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Image (*.png)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texte (*.txt)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Document</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Top places</source>
        <translation>Premières places</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Numbers in place of names</source>
        <translation>Numéros à la place des noms</translation>
    </message>
    <message>
        <source>Each table on its own page</source>
        <translation>Un tableau par page</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Texte</translation>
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
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Paysage</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Marges</translation>
    </message>
    <message>
        <source> mm</source>
        <translation>&#xa0;mm</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>All, or such as 1-3, 5</source>
        <translation>Toutes, ou par ex. 1-3, 5</translation>
    </message>
    <message>
        <source>The next</source>
        <translation>La prochaine</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Choose a Logo</source>
        <translation>Choisir un logo</translation>
    </message>
    <message>
        <source>From</source>
        <translation>À partir du</translation>
    </message>
    <message>
        <source>Give the rounds dates</source>
        <translation>Dater les journées</translation>
    </message>
    <message>
        <source>First round</source>
        <translation>Première journée</translation>
    </message>
    <message>
        <source>Days between rounds</source>
        <translation>Jours entre deux journées</translation>
    </message>
    <message>
        <source>Competition Details</source>
        <translation>Détails de la compétition</translation>
    </message>
    <message>
        <source>As the results show</source>
        <translation>D’après les résultats</translation>
    </message>
    <message>
        <source>Make Fixtures</source>
        <translation>Créer le calendrier</translation>
    </message>
    <message>
        <source>Adds what is missing. All that is there stays as it is.</source>
        <translation>Ajoute ce qui manque. Tout ce qui existe reste tel quel.</translation>
    </message>
    <message>
        <source>2-1, or nothing yet</source>
        <translation>2-1, ou rien pour l’instant</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>Award a Walkover</source>
        <translation>Déclarer un forfait</translation>
    </message>
    <message>
        <source>Awarded to</source>
        <translation>Victoire pour</translation>
    </message>
    <message>
        <source>Neither: both forfeit</source>
        <translation>Personne&#xa0;: double forfait</translation>
    </message>
    <message>
        <source>Score, winner first</source>
        <translation>Score, vainqueur d’abord</translation>
    </message>
    <message>
        <source>%1-%2, as the rules say</source>
        <translation>%1-%2, selon les règles</translation>
    </message>
    <message>
        <source>Add Subject</source>
        <translation>Ajouter une matière</translation>
    </message>
    <message>
        <source>Change Subject</source>
        <translation>Modifier la matière</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Barème</translation>
    </message>
    <message>
        <source>A higher mark is refused</source>
        <translation>Une note supérieure est refusée</translation>
    </message>
    <message>
        <source>Weights count when the rules rank on the weighted total or the normalised score.</source>
        <translation>Les coefficients comptent si les règles classent au total pondéré ou au score normalisé.</translation>
    </message>
    <message>
        <source>Set Maxima</source>
        <translation>Définir les barèmes</translation>
    </message>
    <message>
        <source>Unless given below</source>
        <translation>Sauf indication ci-dessous</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Critère</translation>
    </message>
    <message>
        <source>Compare on</source>
        <translation>Comparer selon</translation>
    </message>
    <message>
        <source>Among those level</source>
        <translation>Entre ex æquo</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>After the whole list, among those still level</source>
        <translation>Après toute la liste, entre les ex æquo restants</translation>
    </message>
    <message>
        <source>As soon as any step separates some</source>
        <translation>Dès qu’une étape en départage certains</translation>
    </message>
    <message>
        <source>Only once they have played all their matches against each other</source>
        <translation>Seulement quand tous leurs matchs entre eux sont joués</translation>
    </message>
    <message>
        <source>add at least one criterion to the list</source>
        <translation>ajoutez au moins un critère à la liste</translation>
    </message>
    <message>
        <source>A first criterion of at least</source>
        <translation>Un premier critère d’au moins</translation>
    </message>
    <message>
        <source>A place down to</source>
        <translation>Une place jusqu’à la</translation>
    </message>
    <message>
        <source>A share of the field, at least</source>
        <translation>Une part des participants, au moins</translation>
    </message>
    <message>
        <source>A share of the field, at most</source>
        <translation>Une part des participants, au plus</translation>
    </message>
    <message>
        <source>Any one mark of at least</source>
        <translation>Une note quelconque d’au moins</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Médaille d’or</translation>
    </message>
    <message>
        <source>Given for</source>
        <translation>Attribuée pour</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>A share is written as 1/12 or 25%, and counts the better awards too. An award never splits a tie.</source>
        <translation>Une part s’écrit 1/12 ou 25%, et inclut les récompenses supérieures. Une récompense ne sépare jamais des ex æquo.</translation>
    </message>
    <message>
        <source>give it a name</source>
        <translation>indiquez un nom</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Montée</translation>
    </message>
    <message>
        <source>Counted from</source>
        <translation>Comptée depuis</translation>
    </message>
    <message>
        <source>The top</source>
        <translation>Le haut</translation>
    </message>
    <message>
        <source>The bottom</source>
        <translation>Le bas</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zones</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>Modifier les règles</translation>
    </message>
    <message>
        <source>Start from a preset</source>
        <translation>Partir d’un modèle</translation>
    </message>
    <message>
        <source>Start from a preset…</source>
        <translation>Partir d’un modèle…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Charger…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>Forfait</translation>
    </message>
    <message>
        <source>Overtime win</source>
        <translation>Victoire en prolongation</translation>
    </message>
    <message>
        <source>As a win</source>
        <translation>Comme une victoire</translation>
    </message>
    <message>
        <source>Overtime loss</source>
        <translation>Défaite en prolongation</translation>
    </message>
    <message>
        <source>As a loss</source>
        <translation>Comme une défaite</translation>
    </message>
    <message>
        <source>For set scores</source>
        <translation>Selon le score en sets</translation>
    </message>
    <message>
        <source>Such as 3-2 = 2-1</source>
        <translation>Par ex. 3-2 = 2-1</translation>
    </message>
    <message>
        <source>Bonus point for tries</source>
        <translation>Bonus offensif (essais)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Bonus point for losing by</source>
        <translation>Bonus défensif (écart)</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>A walkover counts as</source>
        <translation>Score d’un forfait</translation>
    </message>
    <message>
        <source>A margin counts up to</source>
        <translation>Écart plafonné à</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>A match can be drawn</source>
        <translation>Match nul possible</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>An absence counts as</source>
        <translation>Une absence vaut</translation>
    </message>
    <message>
        <source>A school&apos;s team is its best</source>
        <translation>Meilleurs retenus par établissement</translation>
    </message>
    <message>
        <source>Each criterion separates those whom the ones above it left level.</source>
        <translation>Chaque critère départage ceux que les précédents ont laissés à égalité.</translation>
    </message>
    <message>
        <source>With groups, also rank everyone in one table</source>
        <translation>Avec des groupes, établir aussi un classement général</translation>
    </message>
    <message>
        <source>Best first. An entrant gets the first award that holds.</source>
        <translation>La meilleure d’abord. Chacun reçoit la première récompense dont il remplit la condition.</translation>
    </message>
    <message>
        <source>Coloured bands for promotion, qualification and relegation.</source>
        <translation>Bandes de couleur pour la montée, la qualification et la relégation.</translation>
    </message>
    <message>
        <source>Load Rules</source>
        <translation>Charger des règles</translation>
    </message>
    <message>
        <source>Rules (*.json)</source>
        <translation>Règles (*.json)</translation>
    </message>
    <message>
        <source>These rules cannot be used.</source>
        <translation>Ces règles sont inutilisables.</translation>
    </message>
    <message>
        <source>Save Rules</source>
        <translation>Enregistrer les règles</translation>
    </message>
    <message>
        <source>The rules were not saved.</source>
        <translation>Les règles n’ont pas été enregistrées.</translation>
    </message>
    <message>
        <source>Editors</source>
        <translation>Saisie</translation>
    </message>
    <message>
        <source>Entrants</source>
        <translation>Participants</translation>
    </message>
    <message>
        <source>Sort Ascending</source>
        <translation>Tri croissant</translation>
    </message>
    <message>
        <source>Sort Descending</source>
        <translation>Tri décroissant</translation>
    </message>
    <message>
        <source>Sort by Name</source>
        <translation>Trier par nom</translation>
    </message>
    <message>
        <source>Sort by ID</source>
        <translation>Trier par identifiant</translation>
    </message>
    <message>
        <source>Order as Entered</source>
        <translation>Ordre de saisie</translation>
    </message>
    <message>
        <source>Why the entry was refused</source>
        <translation>Motif du refus de la saisie</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>All pools</source>
        <translation>Toutes les poules</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>Tous les groupes</translation>
    </message>
    <message>
        <source>Still to play</source>
        <translation>À jouer</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Rechercher…</translation>
    </message>
    <message>
        <source>Find an entrant</source>
        <translation>Rechercher un participant</translation>
    </message>
    <message>
        <source>Meeting</source>
        <translation>Rencontre</translation>
    </message>
    <message>
        <source>Missing marks</source>
        <translation>Notes manquantes</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Marked or not</source>
        <translation>Avec ou sans note</translation>
    </message>
    <message>
        <source>Any mark missing</source>
        <translation>Une note manque</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>Sans note en %1</translation>
    </message>
    <message>
        <source>Meeting %1</source>
        <translation>Rencontre %1</translation>
    </message>
    <message>
        <source>Hall Display</source>
        <translation>Projection</translation>
    </message>
    <message>
        <source>Subject to enter</source>
        <translation>Matière à saisir</translation>
    </message>
    <message>
        <source>ID or name</source>
        <translation>Identifiant ou nom</translation>
    </message>
    <message>
        <source>What was entered</source>
        <translation>Ce qui a été saisi</translation>
    </message>
    <message>
        <source>nobody has the ID or name %1</source>
        <translation>personne n’a l’identifiant ou le nom %1</translation>
    </message>
    <message>
        <source>%1 already has %2; a new mark replaces it.</source>
        <translation>%1 a déjà une note (%2)&#xa0;; la nouvelle la remplacera.</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (avant&#xa0;: %2)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Progress chart</source>
        <translation>Graphique d’évolution</translation>
    </message>
    <message>
        <source>The chart shows a whole table of up to 64 entrants, once two rounds have been played.</source>
        <translation>Le graphique montre un classement complet d’au plus 64 participants, après deux journées jouées.</translation>
    </message>
    <message>
        <source>The chart appears with the first marks.</source>
        <translation>Le graphique apparaît dès les premières notes.</translation>
    </message>
    <message>
        <source>Table or chart</source>
        <translation>Tableau ou graphique</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Évolution</translation>
    </message>
    <message>
        <source>Which standings</source>
        <translation>Choix du classement</translation>
    </message>
    <message>
        <source>Which table</source>
        <translation>Choix du tableau</translation>
    </message>
    <message>
        <source>As of which round</source>
        <translation>Choix de la journée</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>Full table</source>
        <translation>Complet</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Avec les Blancs</translation>
    </message>
    <message>
        <source>Home table</source>
        <translation>À domicile</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>Avec les Noirs</translation>
    </message>
    <message>
        <source>Away table</source>
        <translation>À l’extérieur</translation>
    </message>
    <message>
        <source>By subject</source>
        <translation>Par matière</translation>
    </message>
    <message>
        <source>By category</source>
        <translation>Par catégorie</translation>
    </message>
    <message>
        <source>By school</source>
        <translation>Par établissement</translation>
    </message>
    <message>
        <source>By club</source>
        <translation>Par club</translation>
    </message>
    <message>
        <source>School teams</source>
        <translation>Équipes scolaires</translation>
    </message>
    <message>
        <source>Remove %1, with all their results?</source>
        <translation>Supprimer %1, résultats compris&#xa0;?</translation>
    </message>
    <message>
        <source>To keep the results, withdraw them instead.</source>
        <translation>Pour garder les résultats, choisissez plutôt Retirer ou réintégrer.</translation>
    </message>
    <message>
        <source>Remove entrants</source>
        <translation>Supprimer des participants</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>Suppression&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Withdraw or Reinstate…</source>
        <translation>Re&amp;tirer ou réintégrer…</translation>
    </message>
    <message>
        <source>Settle a &amp;Tie…</source>
        <translation>Trancher une é&amp;galité…</translation>
    </message>
    <message>
        <source>&amp;Override an Award…</source>
        <translation>&amp;Imposer une récompense…</translation>
    </message>
    <message>
        <source>Re&amp;view Rulings…</source>
        <translation>Re&amp;voir les décisions…</translation>
    </message>
    <message>
        <source>Set Ma&amp;xima…</source>
        <translation>Définir les &amp;barèmes…</translation>
    </message>
    <message>
        <source>Remove %1, with all its marks?</source>
        <translation>Supprimer %1 et toutes ses notes&#xa0;?</translation>
    </message>
    <message>
        <source>What &amp;If</source>
        <translation>Simu&amp;lation</translation>
    </message>
    <message>
        <source>Keep what you have pencilled in?</source>
        <translation>Conserver les saisies de la simulation&#xa0;?</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Things to &amp;Check…</source>
        <translation>À vérifi&amp;er…</translation>
    </message>
    <message>
        <source>Things to Check</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>There is nothing to check.</source>
        <translation>Il n’y a rien à vérifier.</translation>
    </message>
    <message>
        <source>Nothing is open that could affect an award.</source>
        <translation>Rien en suspens ne peut changer une récompense.</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Historique…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>&amp;Règles…</translation>
    </message>
    <message>
        <source>Make &amp;Fixtures…</source>
        <translation>Créer le &amp;calendrier…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>&amp;Swap the Scores</source>
        <translation>Inverser les &amp;scores</translation>
    </message>
    <message>
        <source>P&amp;ostpone</source>
        <translation>Re&amp;porter</translation>
    </message>
    <message>
        <source>Postpone the Whole Rou&amp;nd</source>
        <translation>Reporter toute la &amp;journée</translation>
    </message>
    <message>
        <source>Postpone round</source>
        <translation>Reporter la journée</translation>
    </message>
    <message>
        <source>Award a &amp;Walkover…</source>
        <translation>Déclarer un &amp;forfait…</translation>
    </message>
    <message>
        <source>Remove matches</source>
        <translation>Supprimer les matchs</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>Rec&amp;hercher</translation>
    </message>
    <message>
        <source>&amp;Go to First Missing</source>
        <translation>Aller au premier résultat &amp;manquant</translation>
    </message>
    <message>
        <source>Enter Marks &amp;by ID</source>
        <translation>Saisir les notes par &amp;identifiant</translation>
    </message>
    <message>
        <source>Mark &amp;Absent</source>
        <translation>Noter une a&amp;bsence</translation>
    </message>
    <message>
        <source>Mark absent</source>
        <translation>Noter une absence</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Season…</source>
        <translation>Saison sui&amp;vante…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Import from Clip&amp;board…</source>
        <translation>Importer du presse-p&amp;apiers…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Restore the Pre&amp;vious Saved Version</source>
        <translation>Restaurer la version précé&amp;dente</translation>
    </message>
    <message>
        <source>This computer has no earlier version of the file.</source>
        <translation>Cet ordinateur n’a pas de version antérieure du fichier.</translation>
    </message>
    <message>
        <source>Update a &amp;Web Page on Every Save…</source>
        <translation>Actualiser une page &amp;web à chaque enregistrement…</translation>
    </message>
    <message>
        <source>Web Page to Keep Up to Date</source>
        <translation>Page web à tenir à jour</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>A result. Enter moves on to the next match.</source>
        <translation>Un résultat. Entrée passe au match suivant.</translation>
    </message>
    <message>
        <source>After overtime, or a shoot-out</source>
        <translation>Après prolongation ou tirs au but</translation>
    </message>
    <message>
        <source>On a pool sheet. Enter moves to the bout&apos;s other cell, then to the next bout.</source>
        <translation>Sur une feuille de poule. Entrée passe à l’autre cellule de l’assaut, puis à l’assaut suivant.</translation>
    </message>
    <message>
        <source>Postponed, void, or a walkover</source>
        <translation>Reporté, annulé, ou forfait de l’équipe indiquée</translation>
    </message>
    <message>
        <source>Rugby, with tries</source>
        <translation>Rugby, avec les essais</translation>
    </message>
    <message>
        <source>Volleyball, with rally points</source>
        <translation>Volley-ball, avec les points des sets</translation>
    </message>
    <message>
        <source>Absent, on a mark sheet</source>
        <translation>Absence, sur un relevé de notes</translation>
    </message>
    <message>
        <source>Correct the cell, give the correction up, or clear the cell</source>
        <translation>Corriger la cellule, abandonner la correction ou effacer la cellule</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Saisie</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Signification</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>&amp;Keys and Typing</source>
        <translation>Raccourcis et &amp;saisie</translation>
    </message>
    <message>
        <source>Keys and Typing</source>
        <translation>Raccourcis et saisie</translation>
    </message>
    <message>
        <source>&amp;About Podium</source>
        <translation>À &amp;propos de Podium</translation>
    </message>
    <message>
        <source>About Podium</source>
        <translation>À propos de Podium</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Competition</source>
        <translation>&amp;Compétition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Règles&#xa0;: %1</translation>
    </message>
    <message>
        <source>The file cannot be opened. It has been left as it is.</source>
        <translation>Impossible d’ouvrir le fichier. Il n’a pas été modifié.</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s).</source>
        <translation>
            <numerusform>%n autre avertissement.</numerusform>
            <numerusform>%n autres avertissements.</numerusform>
        </translation>
    </message>
    <message>
        <source>This file is also open in another window. Changes made there will not appear here.</source>
        <translation>Ce fichier est aussi ouvert dans une autre fenêtre. Les modifications qui y sont faites n’apparaîtront pas ici.</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Presse-papiers</translation>
    </message>
    <message>
        <source>This is the version before the last save. The file is not changed until you save.</source>
        <translation>Voici la version d’avant le dernier enregistrement. Le fichier reste inchangé tant que vous n’enregistrez pas.</translation>
    </message>
    <message>
        <source>Unsaved work could not be restored: %1. It has been kept as %2.</source>
        <translation>Le travail non enregistré n’a pas pu être restauré&#xa0;: %1. Il est conservé sous %2.</translation>
    </message>
    <message>
        <source>Discard what you have entered since then, too?</source>
        <translation>Abandonner aussi ce que vous avez saisi depuis&#xa0;?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Podium did not close properly. Your unsaved work from %1 has been restored.</source>
        <translation>Podium ne s’est pas fermé correctement. Votre travail non enregistré (%1) a été restauré.</translation>
    </message>
    <message>
        <source>Discard It</source>
        <translation>L’abandonner</translation>
    </message>
    <message>
        <source>The standings are on the clipboard.</source>
        <translation>Le classement est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primer…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Changes Since the &amp;Last Printout…</source>
        <translation>Chan&amp;gements depuis la dernière impression…</translation>
    </message>
    <message>
        <source>Cop&amp;y the Standings</source>
        <translation>Copier le c&amp;lassement</translation>
    </message>
    <message>
        <source>Copy as a &amp;Table</source>
        <translation>Copier comme ta&amp;bleau</translation>
    </message>
    <message>
        <source>Copy as &amp;Aligned Text</source>
        <translation>Copier comme te&amp;xte aligné</translation>
    </message>
    <message>
        <source>Copy as a &amp;Picture</source>
        <translation>Copier comme i&amp;mage</translation>
    </message>
    <message>
        <source>The web page was not updated. %1</source>
        <translation>La page web n’a pas été actualisée. %1</translation>
    </message>
    <message>
        <source>%1 was changed by something else since you opened it.</source>
        <translation>Le fichier %1 a été modifié par ailleurs depuis son ouverture.</translation>
    </message>
    <message>
        <source>%1 is open in another window.</source>
        <translation>Le fichier %1 est ouvert dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>Saving over it could lose what was entered there. You can save under another name, and then import one file into the other.</source>
        <translation>L’écraser risque de faire perdre ce qui y a été saisi. Vous pouvez enregistrer sous un autre nom, puis importer un fichier dans l’autre.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Écraser</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>Non enregistré. %1</translation>
    </message>
    <message>
        <source>The competition was not saved. Your work is still here, and the old file is as it was.</source>
        <translation>La compétition n’a pas été enregistrée. Votre travail est toujours là, et l’ancien fichier est intact.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Podium competition (*.podium)</source>
        <translation>Compétition Podium (*.podium)</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>What you are typing has not been accepted.</source>
        <translation>Votre saisie en cours n’a pas été acceptée.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Type or import the results. The standings follow.</source>
        <translation>Saisissez ou importez les résultats. Le classement suit.</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Championnat</translation>
    </message>
    <message>
        <source>Fixtures, points and goal difference</source>
        <translation>Calendrier, points et différence de buts</translation>
    </message>
    <message>
        <source>Subjects, weights and medals</source>
        <translation>Matières, coefficients et médailles</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>A youth league in its run-in</source>
        <translation>Une fin de championnat de jeunes</translation>
    </message>
    <message>
        <source>A fencing club&apos;s pool</source>
        <translation>La poule d’un club d’escrime</translation>
    </message>
    <message>
        <source>A science olympiad</source>
        <translation>Une olympiade scientifique</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucun pour l’instant</translation>
    </message>
    <message>
        <source>What the last edit did. Click for the list.</source>
        <translation>Effet de la dernière modification. Cliquez pour voir la liste.</translation>
    </message>
    <message>
        <source>What Moved</source>
        <translation>Ce qui a changé</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré à %1</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Pas encore enregistré</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to check</source>
        <translation>
            <numerusform>%n élément à vérifier</numerusform>
            <numerusform>%n éléments à vérifier</numerusform>
        </translation>
    </message>
    <message>
        <source>Full screen on monitor %1 (%2×%3)</source>
        <translation>Plein écran sur le moniteur %1 (%2×%3)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>The standings, live</source>
        <translation>Le classement, en direct</translation>
    </message>
    <message>
        <source>The ceremony: awards from last to first</source>
        <translation>La cérémonie&#xa0;: récompenses de la dernière à la première</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>In a window</source>
        <translation>Dans une fenêtre</translation>
    </message>
    <message>
        <source>Seconds for each page</source>
        <translation>Secondes par page</translation>
    </message>
    <message>
        <source>Dark background</source>
        <translation>Fond sombre</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Taille normale</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>&amp;Notes</translation>
    </message>
    <message>
        <source>&amp;Cross-table</source>
        <translation>Tableau cr&amp;oisé</translation>
    </message>
    <message>
        <source>&amp;Standings</source>
        <translation>&amp;Classement</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apparence</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claire</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>The language changes the next time Podium starts.</source>
        <translation>La langue changera au prochain démarrage de Podium.</translation>
    </message>
    <message>
        <source>&amp;Hall Display…</source>
        <translation>Project&amp;ion…</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation>Aucune copie de secours ne peut être conservée&#xa0;; enregistrez souvent. %1</translation>
    </message>
    <message>
        <source>What if: whatever you enter now is only pencilled in. It is not saved, printed or projected.</source>
        <translation>Simulation&#xa0;: vos saisies sont provisoires. Elles ne sont ni enregistrées, ni imprimées, ni projetées.</translation>
    </message>
    <message>
        <source>there are several groups and no table across them; “rank” shows each group&apos;s winner</source>
        <translation>il y a plusieurs groupes et aucun classement général&#xa0;; «&#xa0;rank&#xa0;» donne le vainqueur de chaque groupe</translation>
    </message>
    <message>
        <source>Print the champion&apos;s name, “play-offs” or “undecided”.</source>
        <translation>Afficher le nom du champion, «&#xa0;play-offs&#xa0;» ou «&#xa0;undecided&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 ne fait pas partie de&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 n’est pas un nombre entier de %2 à %3</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>only one of the files can be standard input</source>
        <translation>un seul des fichiers peut être l’entrée standard</translation>
    </message>
    <message>
        <source>List the places, awards and results that changed.</source>
        <translation>Lister les places, récompenses et résultats qui ont changé.</translation>
    </message>
    <message>
        <source>%1 and %2 are in different groups, so neither is above the other</source>
        <translation>%1 et %2 sont dans des groupes différents et ne se comparent donc pas</translation>
    </message>
    <message>
        <source>Say why NAME stands where it does, or why it is above or below OTHER.</source>
        <translation>Expliquer la place de NAME, ou sa position par rapport à OTHER.</translation>
    </message>
    <message>
        <source>fixtures need at least two entrants, one a line</source>
        <translation>un calendrier demande au moins deux participants, un par ligne</translation>
    </message>
    <message>
        <source>How often each pair meets; once if not given.</source>
        <translation>Nombre de rencontres par paire&#xa0;; une seule par défaut.</translation>
    </message>
    <message>
        <source>Draw the entrants into so many groups, best seed first.</source>
        <translation>Répartir les participants en autant de groupes, têtes de série d’abord.</translation>
    </message>
    <message>
        <source>The date of the first round.</source>
        <translation>Date de la première journée.</translation>
    </message>
    <message>
        <source>Days between rounds; 7 if not given.</source>
        <translation>Jours entre deux journées&#xa0;; 7 par défaut.</translation>
    </message>
    <message>
        <source>Write to this file.</source>
        <translation>Écrire dans ce fichier.</translation>
    </message>
    <message>
        <source>Print a round robin as CSV.</source>
        <translation>Afficher un calendrier toutes rondes en CSV.</translation>
    </message>
    <message>
        <source>added as new entrants: %1</source>
        <translation>nouveaux participants ajoutés&#xa0;: %1</translation>
    </message>
    <message>
        <source>left out as unknown: %1</source>
        <translation>participants inconnus ignorés&#xa0;: %1</translation>
    </message>
    <message>
        <source>give the file to write, as -o OUT.podium</source>
        <translation>indiquez le fichier à écrire avec -o OUT.podium</translation>
    </message>
    <message>
        <source>The competition file to write.</source>
        <translation>Fichier de compétition à écrire.</translation>
    </message>
    <message>
        <source>Leave out entrants who are not in the first file.</source>
        <translation>Ignorer les participants absents du premier fichier.</translation>
    </message>
    <message>
        <source>Make a competition file; later files merge into earlier ones.</source>
        <translation>Créer un fichier de compétition&#xa0;; chaque fichier est fusionné avec les précédents.</translation>
    </message>
    <message>
        <source>%1 is not ROLE=HEADER; the roles are: %2</source>
        <translation>%1 n’est pas de la forme ROLE=HEADER&#xa0;; les rôles sont&#xa0;: %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>A preset (see “podium-cli rules”) or a rules file.</source>
        <translation>Un modèle (voir «&#xa0;podium-cli rules&#xa0;») ou un fichier de règles.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, such as windows-1252.</source>
        <translation>Encodage du fichier, par exemple windows-1252.</translation>
    </message>
    <message>
        <source>What separates cells: one character, or tab.</source>
        <translation>Séparateur de cellules&#xa0;: un caractère, ou tab.</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, by name or number.</source>
        <translation>Feuille du classeur, par son nom ou son numéro.</translation>
    </message>
    <message>
        <source>The line that holds the header; 0 if there is none.</source>
        <translation>Ligne de l’en-tête&#xa0;; 0 s’il n’y en a pas.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>What a column holds, given its header or number. May be repeated.</source>
        <translation>Contenu d’une colonne, désignée par son en-tête ou son numéro. Peut être répété.</translation>
    </message>
    <message>
        <source>The decimal mark, where a number such as 1,234 is in doubt.</source>
        <translation>Séparateur décimal, quand un nombre comme 1,234 est ambigu.</translation>
    </message>
    <message>
        <source>How to read a date such as 06/09/2022.</source>
        <translation>Façon de lire une date comme 06/09/2022.</translation>
    </message>
    <message>
        <source>Leave out the rows that have errors, with a warning.</source>
        <translation>Ignorer les lignes erronées, avec un avertissement.</translation>
    </message>
    <message>
        <source>Add or deduct points; a reason may follow a colon. May be repeated.</source>
        <translation>Ajouter ou retirer des points&#xa0;; un motif peut suivre, après un deux-points. Peut être répété.</translation>
    </message>
    <message>
        <source>Settle a tie, best first; =play-off, =lots or =fair-play may follow.</source>
        <translation>Départager une égalité, le meilleur d’abord&#xa0;; =play-off, =lots ou =fair-play peut suivre.</translation>
    </message>
    <message>
        <source>Annul an entrant&apos;s results, keep them, or forfeit the rest.</source>
        <translation>Annuler les résultats d’un participant, les conserver, ou le déclarer forfait pour la suite.</translation>
    </message>
    <message>
        <source>How often each pair meets.</source>
        <translation>Nombre de rencontres par paire.</translation>
    </message>
    <message>
        <source>Nothing more will be played or marked.</source>
        <translation>Plus rien ne sera joué ni noté.</translation>
    </message>
    <message>
        <source>List an entrant without a place.</source>
        <translation>Faire figurer un participant hors concours.</translation>
    </message>
    <message>
        <source>Give one entrant an award whatever the rules say.</source>
        <translation>Donner une récompense à un participant, quelles que soient les règles.</translation>
    </message>
    <message>
        <source>The lowest mark in this subject is the best.</source>
        <translation>Dans cette matière, la note la plus basse est la meilleure.</translation>
    </message>
    <message>
        <source>The competition&apos;s title.</source>
        <translation>Titre de la compétition.</translation>
    </message>
    <message>
        <source>Ranks leagues, pools and mark sheets.</source>
        <translation>Classe championnats, poules et relevés de notes.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Utilisation&#xa0;:</translation>
    </message>
    <message>
        <source>“podium-cli COMMAND --help” lists a command&apos;s flags; “podium-cli --version” prints the version.</source>
        <translation>«&#xa0;podium-cli COMMAND --help&#xa0;» liste les options d’une commande&#xa0;; «&#xa0;podium-cli --version&#xa0;» affiche la version.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input or a failed write, 2 bad usage.</source>
        <translation>Code de sortie&#xa0;: 0 réussite, 1 données incorrectes ou échec d’écriture, 2 utilisation incorrecte.</translation>
    </message>
    <message>
        <source>expected: podium-cli %1 %2</source>
        <translation>syntaxe attendue&#xa0;: podium-cli %1 %2</translation>
    </message>
    <message>
        <source>Try “%1 --help”.</source>
        <translation>Essayez «&#xa0;%1 --help&#xa0;».</translation>
    </message>
    <message>
        <source>give a command</source>
        <translation>indiquez une commande</translation>
    </message>
    <message>
        <source>there is no command %1</source>
        <translation>la commande %1 n’existe pas</translation>
    </message>
    <message>
        <source>this format needs a file; add -o OUT</source>
        <translation>ce format demande un fichier&#xa0;; ajoutez -o OUT</translation>
    </message>
    <message>
        <source>only the standings can be written as json or order</source>
        <translation>seul le classement peut être écrit au format json ou order</translation>
    </message>
    <message>
        <source>give either this or --names</source>
        <translation>indiquez soit cette option, soit --names</translation>
    </message>
    <message>
        <source>this report is for the organiser, and always names everyone</source>
        <translation>ce document est destiné à l’organisateur et nomme toujours tout le monde</translation>
    </message>
    <message>
        <source>--hide: %1 is not among the columns that can be left out (%2)</source>
        <translation>--hide&#xa0;: %1 ne fait pas partie des colonnes masquables (%2)</translation>
    </message>
    <message>
        <source>One of: %1. Without it, OUT&apos;s extension decides, or else text.</source>
        <translation>Au choix&#xa0;: %1. Par défaut, selon l’extension de OUT, sinon text.</translation>
    </message>
    <message>
        <source>A table for each: %1.</source>
        <translation>Un tableau par&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Count only home or only away matches.</source>
        <translation>Ne compter que les matchs à domicile, ou à l’extérieur.</translation>
    </message>
    <message>
        <source>The standings as they were after this round.</source>
        <translation>Le classement à l’issue de cette journée.</translation>
    </message>
    <message>
        <source>Only this round&apos;s fixtures.</source>
        <translation>Seulement les rencontres de cette journée.</translation>
    </message>
    <message>
        <source>Only so many places; 0 for all.</source>
        <translation>Seulement ce nombre de places&#xa0;; 0 pour toutes.</translation>
    </message>
    <message>
        <source>Show numbers in place of names.</source>
        <translation>Afficher des numéros à la place des noms.</translation>
    </message>
    <message>
        <source>Show names, even if the file says to show numbers.</source>
        <translation>Afficher les noms, même si le fichier demande des numéros.</translation>
    </message>
    <message>
        <source>Leave out a column, by its CSV header. May be repeated.</source>
        <translation>Masquer une colonne, désignée par son en-tête CSV. Peut être répété.</translation>
    </message>
    <message>
        <source>Start each table on a new page.</source>
        <translation>Commencer chaque tableau sur une nouvelle page.</translation>
    </message>
    <message>
        <source>The size of a PDF&apos;s pages.</source>
        <translation>Format des pages d’un PDF.</translation>
    </message>
    <message>
        <source>Without it, landscape when the columns need it.</source>
        <translation>Par défaut, paysage si les colonnes l’exigent.</translation>
    </message>
    <message>
        <source>Only these pages of a PDF.</source>
        <translation>Seulement ces pages d’un PDF.</translation>
    </message>
    <message>
        <source>A picture for the top of the page.</source>
        <translation>Image à placer en haut de la page.</translation>
    </message>
    <message>
        <source>Print the standings, or another report.</source>
        <translation>Afficher le classement ou un autre document.</translation>
    </message>
    <message>
        <source>List the presets, or print one as a rules file.</source>
        <translation>Lister les modèles, ou en afficher un sous forme de fichier de règles.</translation>
    </message>
    <message>
        <source>A competition, or results to import.</source>
        <translation>Une compétition, ou des résultats à importer.</translation>
    </message>
    <message>
        <source>podium: there is no display to open the window on. podium-cli needs none.</source>
        <translation>podium&#xa0;: aucun écran où ouvrir la fenêtre. podium-cli n’en a pas besoin.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>OT</source>
        <translation>a.p.</translation>
    </message>
    <message>
        <source>SO</source>
        <comment>in football</comment>
        <translation>t.a.b.</translation>
    </message>
    <message>
        <source>SO</source>
        <translation>t.a.b.</translation>
    </message>
    <message>
        <source>rallies</source>
        <translation>échanges</translation>
    </message>
    <message>
        <source>tries</source>
        <translation>essais</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>bonus</translation>
    </message>
    <message>
        <source>%1 does not say who won; write %2 or %3</source>
        <translation>%1 ne dit pas qui a déclaré forfait&#xa0;; écrivez %2 ou %3</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>in any sport</comment>
        <translation>Journée ou ronde</translation>
    </message>
    <message>
        <source>Shoot-out</source>
        <comment>a column with its score, in any sport</comment>
        <translation>Tirs au but</translation>
    </message>
    <message numerus="yes">
        <source>%n new</source>
        <comment>results</comment>
        <translation>
            <numerusform>%n nouveau</numerusform>
            <numerusform>%n nouveaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <comment>results</comment>
        <translation>
            <numerusform>%n modifié</numerusform>
            <numerusform>%n modifiés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n the same</source>
        <comment>results</comment>
        <translation>
            <numerusform>%n identique</numerusform>
            <numerusform>%n identiques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unknown</source>
        <comment>results</comment>
        <translation>
            <numerusform>%n inconnu</numerusform>
            <numerusform>%n inconnus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each school&apos;s best %n count(s).</source>
        <translation>
            <numerusform>Chaque établissement compte %n résultat, son meilleur.</numerusform>
            <numerusform>Chaque établissement compte ses %n meilleurs résultats.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bouts that counted</source>
        <translation>Assauts pris en compte</translation>
    </message>
    <message>
        <source>The games that counted</source>
        <translation>Parties prises en compte</translation>
    </message>
    <message>
        <source>The bouts among %1 make a mini-table.</source>
        <translation>Les assauts entre %1 forment un classement particulier.</translation>
    </message>
    <message>
        <source>The games among %1 make a mini-table.</source>
        <translation>Les parties entre %1 forment un classement particulier.</translation>
    </message>
    <message numerus="yes">
        <source>With %n bout(s) to spare</source>
        <translation>
            <numerusform>À %n assaut de la fin</numerusform>
            <numerusform>À %n assauts de la fin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n game(s) to spare</source>
        <translation>
            <numerusform>À %n partie de la fin</numerusform>
            <numerusform>À %n parties de la fin</numerusform>
        </translation>
    </message>
    <message>
        <source>Play-off needed: %1</source>
        <comment>between individuals</comment>
        <translation>Barrage nécessaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>a mark of 0</source>
        <translation>une note de 0</translation>
    </message>
    <message numerus="yes">
        <source>+1 for %n try(s)</source>
        <translation>
            <numerusform>+1 pour %n essai</numerusform>
            <numerusform>+1 pour %n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>Normalised</source>
        <translation>Normalisé</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>fencing</comment>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Round %1</source>
        <comment>fencing</comment>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>All rounds</source>
        <comment>fencing</comment>
        <translation>Tous les tours</translation>
    </message>
    <message>
        <source>after round %1</source>
        <comment>fencing</comment>
        <translation>après le tour %1</translation>
    </message>
    <message>
        <source>Score sheet for a round</source>
        <comment>fencing</comment>
        <translation>Feuille de scores d’un tour</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>chess</comment>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Round %1</source>
        <comment>chess</comment>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>All rounds</source>
        <comment>chess</comment>
        <translation>Toutes les rondes</translation>
    </message>
    <message>
        <source>after round %1</source>
        <comment>chess</comment>
        <translation>après la ronde %1</translation>
    </message>
    <message>
        <source>Score sheet for a round</source>
        <comment>chess</comment>
        <translation>Feuille de résultats d’une ronde</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>league</comment>
        <translation>Journée</translation>
    </message>
    <message>
        <source>Round %1</source>
        <comment>league</comment>
        <translation>Journée %1</translation>
    </message>
    <message>
        <source>All rounds</source>
        <comment>league</comment>
        <translation>Toutes les journées</translation>
    </message>
    <message>
        <source>after round %1</source>
        <comment>league</comment>
        <translation>après la journée %1</translation>
    </message>
    <message>
        <source>Score sheet for a round</source>
        <comment>league</comment>
        <translation>Feuille de scores d’une journée</translation>
    </message>
    <message>
        <source>a play-off</source>
        <comment>between individuals</comment>
        <translation>barrage</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n are listed.</source>
        <translation>
            <numerusform>La liste s’arrête après %n élément.</numerusform>
            <numerusform>La liste s’arrête après %n éléments.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>No bout: %1.</source>
        <translation>Au repos&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No game: %1.</source>
        <translation>Exempt&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Type 2-1, 2:1 or 2 1. Also: %1.</source>
        <translation>Saisissez 2-1, 2:1 ou 2 1. Ou encore&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Play-off</source>
        <comment>between individuals</comment>
        <translation>Barrage</translation>
    </message>
    <message>
        <source>Podium Manual</source>
        <translation>Manuel de Podium (en anglais)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>Import</source>
        <comment>a window&apos;s title</comment>
        <translation>Importation</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>league</comment>
        <translation>
            <numerusform>%n journée</numerusform>
            <numerusform>%n journées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>fencing</comment>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>chess</comment>
        <translation>
            <numerusform>%n ronde</numerusform>
            <numerusform>%n rondes</numerusform>
        </translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <translation>ddd d MMM yyyy</translation>
    </message>
    <message numerus="yes">
        <source>every %1 day(s)</source>
        <translation>
            <numerusform>%1 jour d’écart</numerusform>
            <numerusform>tous les %1 jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a thing</comment>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of the criteria</comment>
        <translation>Critères</translation>
    </message>
    <message numerus="yes">
        <source>%1 — the bottom %n place(s)</source>
        <translation>
            <numerusform>%1 — %n place en bas</numerusform>
            <numerusform>%1 — les %n dernières places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 — the top %n place(s)</source>
        <translation>
            <numerusform>%1 — %n place en tête</numerusform>
            <numerusform>%1 — les %n premières places</numerusform>
        </translation>
    </message>
    <message>
        <source>Marks</source>
        <comment>how they count</comment>
        <translation>Notes</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>F2 · Esc · Del</source>
        <translation>F2 · Échap · Suppr</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel (en anglais)</translation>
    </message>
    <message>
        <source>Next Season</source>
        <translation>Saison suivante</translation>
    </message>
    <message>
        <source>Valley Youth League, under 12</source>
        <translation>Championnat des jeunes de la vallée, U12</translation>
    </message>
    <message>
        <source>Club night, épée</source>
        <translation>Soirée du club, épée</translation>
    </message>
    <message>
        <source>Valley Science Olympiad</source>
        <translation>Olympiades scientifiques de la vallée</translation>
    </message>
    <message>
        <source>Relegation</source>
        <translation>Relégation</translation>
    </message>
    <message>
        <source>unregistered player</source>
        <translation>joueur non licencié</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>Maths</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physique</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>Chimie</translation>
    </message>
    <message>
        <source>Astronomy</source>
        <translation>Astronomie</translation>
    </message>
    <message>
        <source>Geography</source>
        <translation>Géographie</translation>
    </message>
    <message>
        <source>Biology</source>
        <translation>Biologie</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Informatique</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Anglais</translation>
    </message>
    <message>
        <source>Marks</source>
        <comment>a kind of competition</comment>
        <translation>Relevé de notes</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>what is shown</comment>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation>Classement en cours…</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between numbers, which may hold a decimal comma</comment>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Poule</translation>
    </message>
    <message>
        <source>They get their bouts too. Every result stays as it is.</source>
        <translation>Leurs assauts sont aussi créés. Aucun résultat ne change.</translation>
    </message>
    <message>
        <source>%1 is not counted: %2.</source>
        <translation>%1 ne compte pas&#xa0;: %2.</translation>
    </message>
    <message>
        <source>To check afterwards: %1.</source>
        <translation>À vérifier ensuite&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Official entrant</source>
        <translation>Participant officiel</translation>
    </message>
    <message>
        <source>A guest is listed last, with no place and no award.</source>
        <translation>Un participant hors concours figure en dernier, sans place ni récompense.</translation>
    </message>
    <message>
        <source>There are no results yet, so there is no tie to settle.</source>
        <translation>Il n’y a pas encore de résultats, donc aucune égalité à départager.</translation>
    </message>
    <message>
        <source>The rules give everyone a place of their own, so there is no tie to settle.</source>
        <translation>Le règlement donne à chacun sa propre place&#xa0;: il n’y a aucune égalité à départager.</translation>
    </message>
    <message>
        <source>C&amp;ontents</source>
        <translation>&amp;Sommaire</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>Écrit dans %1.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>Each slip on its own page</source>
        <translation>Une fiche par page</translation>
    </message>
    <message>
        <source>No fixture is missing.</source>
        <translation>Il ne manque aucune rencontre.</translation>
    </message>
    <message>
        <source>%1 — %2 or better on the first criterion</source>
        <translation>%1 — %2 ou mieux au premier critère</translation>
    </message>
    <message>
        <source>%1 — at least %2 of the field</source>
        <translation>%1 — au moins %2 des participants</translation>
    </message>
    <message>
        <source>%1 — at most %2 of the field</source>
        <translation>%1 — au plus %2 des participants</translation>
    </message>
    <message>
        <source>%1 — any one mark of %2 or better</source>
        <translation>%1 — une note de %2 ou mieux</translation>
    </message>
    <message>
        <source>Count from the end of the table: a zone for third to sixth has 6 places, and comes after the zone for the top 2.</source>
        <translation>Comptez depuis le bord du classement&#xa0;: une zone pour les places 3 à 6 a 6 places, et suit la zone des 2 premiers.</translation>
    </message>
    <message>
        <source>%1 covers all of these places already</source>
        <translation>%1 couvre déjà toutes ces places</translation>
    </message>
    <message>
        <source>Spread</source>
        <comment>of marks</comment>
        <translation>Répartition</translation>
    </message>
    <message>
        <source>Only what is still to be played can be postponed.</source>
        <translation>Seul ce qui reste à jouer peut être reporté.</translation>
    </message>
    <message>
        <source>That changes nothing.</source>
        <translation>Cela ne change rien.</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>Le presse-papiers ne contient pas de texte.</translation>
    </message>
    <message>
        <source>Copy a table with its headers, and try again.</source>
        <translation>Copiez un tableau avec ses en-têtes, puis réessayez.</translation>
    </message>
    <message>
        <source>the column %1 is not counted; if it is an entrant&apos;s, their row is missing</source>
        <translation>la colonne %1 ne compte pas&#xa0;; si c’est celle d’un participant, sa ligne manque</translation>
    </message>
    <message>
        <source>A fixture that would then be there twice is removed.</source>
        <translation>Une rencontre qui figurerait alors deux fois est supprimée.</translation>
    </message>
    <message>
        <source>The columns are the name, the club or school, the ID and the category.</source>
        <translation>Les colonnes sont le nom, le club ou l’établissement, l’identifiant et la catégorie.</translation>
    </message>
    <message>
        <source>It will show once you move it up above %1.</source>
        <translation>Elle apparaîtra une fois montée au-dessus de %1.</translation>
    </message>
    <message>
        <source>this would overwrite a file that was read; choose another name</source>
        <translation>cela écraserait un fichier qui a été lu&#xa0;; choisissez un autre nom</translation>
    </message>
    <message>
        <source>only a competition is saved as a .podium file; choose another name</source>
        <translation>seule une compétition s’enregistre en fichier .podium&#xa0;; choisissez un autre nom</translation>
    </message>
    <message numerus="yes">
        <source>no table will count the %n fixture(s) between groups</source>
        <translation>
            <numerusform>%n rencontre entre groupes ne comptera dans aucun classement</numerusform>
            <numerusform>%n rencontres entre groupes ne compteront dans aucun classement</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 in %3 is far above the other marks, which go up to %4; if it is right, set a maximum</source>
        <translation>%1&#xa0;: %2 en %3 dépasse de loin les autres notes, qui vont jusqu’à %4&#xa0;; si c’est exact, définissez un barème</translation>
    </message>
    <message>
        <source>%1 is more than the full score, which the rules (full-score) give as %2</source>
        <translation>%1 dépasse le score maximal, que les règles (full-score) fixent à %2</translation>
    </message>
    <message>
        <source>the side that won every set has fewer rally points</source>
        <translation>l’équipe qui a gagné tous les sets a marqué moins de points</translation>
    </message>
    <message>
        <source>pens</source>
        <comment>after the score of a shoot-out</comment>
        <translation>t.a.b.</translation>
    </message>
    <message>
        <source>a whole number up to %1</source>
        <translation>un nombre entier jusqu’à %1</translation>
    </message>
    <message>
        <source>The official place, in that group</source>
        <translation>La place officielle dans ce groupe</translation>
    </message>
    <message>
        <source>Those who are level have not played all their matches against each other, so this step is left out: %1.</source>
        <translation>Les ex æquo n’ont pas disputé tous leurs matchs entre eux, ce critère est donc sauté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The figures for it were not all entered, so this step is left out: %1.</source>
        <translation>Les chiffres nécessaires n’ont pas tous été saisis, ce critère est donc sauté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This place is decided by a play-off, and not by a tie-break.</source>
        <translation>Cette place se joue en barrage, et non sur un critère de départage.</translation>
    </message>
    <message>
        <source>Rally points that were not entered could change the order.</source>
        <translation>Des points d’échange non saisis pourraient changer l’ordre.</translation>
    </message>
    <message>
        <source>Tries that were not entered could change the order.</source>
        <translation>Des essais non saisis pourraient changer l’ordre.</translation>
    </message>
    <message>
        <source>its rally points could decide a place; write them as in %1</source>
        <translation>ses points d’échange pourraient décider d’une place&#xa0;; écrivez-les comme dans %1</translation>
    </message>
    <message>
        <source>its tries could decide a place; write them as in %1</source>
        <translation>ses essais pourraient décider d’une place&#xa0;; écrivez-les comme dans %1</translation>
    </message>
    <message>
        <source>A mark is above its maximum, so these places are not final.</source>
        <translation>Une note dépasse son barème&#xa0;: ces places ne sont donc pas définitives.</translation>
    </message>
    <message numerus="yes">
        <source>%1: under these rules, forfeiting %n match(es) counts as withdrawing.</source>
        <translation>
            <numerusform>%1&#xa0;: selon ces règles, %n forfait vaut un retrait.</numerusform>
            <numerusform>%1&#xa0;: selon ces règles, %n forfaits valent un retrait.</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 for winning every match</source>
        <translation>+%1 pour un grand chelem</translation>
    </message>
    <message>
        <source>TF</source>
        <comment>tries for</comment>
        <translation>EM</translation>
    </message>
    <message>
        <source>tries scored</source>
        <translation>essais marqués</translation>
    </message>
    <message>
        <source>TD</source>
        <comment>try difference</comment>
        <translation>DE</translation>
    </message>
    <message>
        <source>try difference</source>
        <translation>différence d’essais</translation>
    </message>
    <message>
        <source>the matches between two who are level</source>
        <translation>les matchs entre deux ex æquo</translation>
    </message>
    <message>
        <source>the last match between two who are level</source>
        <translation>le dernier match entre deux ex æquo</translation>
    </message>
    <message>
        <source>the matches among all who are level</source>
        <translation>les matchs entre tous les ex æquo</translation>
    </message>
    <message>
        <source>A play-off comes before the tie-breaks for these places: %1.</source>
        <translation>Un barrage passe avant les critères de départage pour ces places&#xa0;: %1.</translation>
    </message>
    <message>
        <source>X: struck out by a withdrawal (%1).</source>
        <translation>X&#xa0;: rayé à la suite d’un retrait (%1).</translation>
    </message>
    <message>
        <source>there is no room in the folder for temporary files</source>
        <translation>il n’y a plus de place dans le dossier des fichiers temporaires</translation>
    </message>
    <message>
        <source>These two choices are for this display only. On the display, Space goes on, Backspace goes back and Esc closes it.</source>
        <translation>Ces deux choix ne valent que pour cette projection. Espace avance, Retour arrière recule et Échap la ferme.</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Confidentialité</translation>
    </message>
    <message>
        <source>What printouts, exports, the web page and the hall display show. It is saved with the competition, and Undo does not change it.</source>
        <translation>Ce que montrent les impressions, les exports, la page web et la projection. Ce réglage est enregistré avec la compétition, et Annuler ne le change pas.</translation>
    </message>
    <message>
        <source>Numbers only</source>
        <translation>Numéros seuls</translation>
    </message>
    <message>
        <source>Names shown</source>
        <translation>Noms visibles</translation>
    </message>
    <message>
        <source>top %1</source>
        <translation>jusqu’à la place %1</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) hidden</source>
        <translation>
            <numerusform>%n colonne masquée</numerusform>
            <numerusform>%n colonnes masquées</numerusform>
        </translation>
    </message>
    <message>
        <source>The public sees IDs or entry numbers, and no names.</source>
        <translation>Le public voit des identifiants ou des numéros d’inscription, et aucun nom.</translation>
    </message>
    <message>
        <source>The public sees names.</source>
        <translation>Le public voit les noms.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) left out.</source>
        <translation>
            <numerusform>%n colonne est omise.</numerusform>
            <numerusform>%n colonnes sont omises.</numerusform>
        </translation>
    </message>
    <message>
        <source>For this report only</source>
        <translation>Pour ce rapport seulement</translation>
    </message>
    <message>
        <source>Privacy…</source>
        <translation>Confidentialité…</translation>
    </message>
    <message>
        <source>Change what every report, the web page and the hall display show</source>
        <translation>Changer ce que montrent tous les rapports, la page web et la projection</translation>
    </message>
    <message>
        <source>When only two are left</source>
        <translation>Quand il n’en reste que deux</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Prendre en compte</translation>
    </message>
    <message>
        <source>Or for one whom the missing matches cannot catch</source>
        <translation>Ou si les matchs manquants ne peuvent pas changer le premier</translation>
    </message>
    <message>
        <source>Start the tie-breaks again</source>
        <translation>Reprendre le départage</translation>
    </message>
    <message>
        <source>Each time the best is placed</source>
        <translation>Chaque fois que le meilleur est classé</translation>
    </message>
    <message>
        <source>Play-offs for the places</source>
        <translation>Barrages pour les places</translation>
    </message>
    <message>
        <source>Bonus for winning every match</source>
        <translation>Bonus de grand chelem</translation>
    </message>
    <message>
        <source>No score is higher than that</source>
        <translation>Aucun score ne le dépasse</translation>
    </message>
    <message>
        <source>A walkover&apos;s rally points</source>
        <translation>Points d’échange d’un forfait</translation>
    </message>
    <message>
        <source>Forfeits that annul a record</source>
        <translation>Forfaits avant annulation</translation>
    </message>
    <message>
        <source>Each pair meets at least</source>
        <translation>Rencontres par paire, au moins</translation>
    </message>
    <message>
        <source>That was the last one. To change it, press Esc or click it first.</source>
        <translation>C’était la dernière case. Pour la modifier, appuyez d’abord sur Échap ou cliquez dessus.</translation>
    </message>
    <message>
        <source>Update It Anyway</source>
        <translation>La mettre à jour quand même</translation>
    </message>
    <message>
        <source>The name must end in .html.</source>
        <translation>Le nom doit se terminer par .html.</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publier</translation>
    </message>
    <message>
        <source>this competition exists already; to add to it, give it as the first FILE, or give --replace to write over it</source>
        <translation>cette compétition existe déjà&#xa0;; donnez-la comme premier FILE pour la compléter, ou ajoutez --replace pour l’écraser</translation>
    </message>
    <message>
        <source>Write over a competition that is not the first FILE.</source>
        <translation>Écraser une compétition qui n’est pas le premier FILE.</translation>
    </message>
    <message>
        <source>The highest mark there can be in this subject.</source>
        <translation>La note la plus haute possible dans cette matière.</translation>
    </message>
    <message>
        <source>Show the columns that the file says to leave out.</source>
        <translation>Afficher les colonnes que le fichier demande d’omettre.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this catalogue&apos;s language, by which presets give their titles</comment>
        <translation>fr</translation>
    </message>
    <message>
        <source>the sets in %1 come to %2-%3; write all of them, each with the same side first</source>
        <translation>les sets de %1 donnent %2-%3&#xa0;; écrivez-les tous, toujours avec la même équipe en premier</translation>
    </message>
    <message>
        <source>Where marks are negative, one less than the worst takes the place of 0.</source>
        <translation>Quand des notes sont négatives, la plus mauvaise moins un remplace le 0.</translation>
    </message>
    <message>
        <source>The full score, or V</source>
        <translation>Score maximal, ou V</translation>
    </message>
    <message>
        <source>The web page was not updated, because it follows %1.</source>
        <translation>La page web n’a pas été mise à jour, car elle suit %1.</translation>
    </message>
    <message>
        <source>The web page was not updated, because it would show more than before.</source>
        <translation>La page web n’a pas été mise à jour, car elle en montrerait plus qu’avant.</translation>
    </message>
    <message>
        <source>an event needs a name</source>
        <translation>une épreuve doit avoir un nom</translation>
    </message>
    <message>
        <source>there is already an event called %1</source>
        <translation>il existe déjà une épreuve nommée %1</translation>
    </message>
    <message>
        <source>a competition can have at most %1 events</source>
        <translation>une compétition compte au plus %1 épreuves</translation>
    </message>
    <message>
        <source>First event</source>
        <translation>Première épreuve</translation>
    </message>
    <message>
        <source>the only event cannot be removed</source>
        <translation>la seule épreuve ne peut pas être supprimée</translation>
    </message>
    <message>
        <source>the file has events of its own: %1</source>
        <translation>le fichier a ses propres épreuves&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n new event(s): %1</source>
        <translation>
            <numerusform>%n nouvelle épreuve&#xa0;: %1</numerusform>
            <numerusform>%n nouvelles épreuves&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 fits several events (%2); choose one with --event</source>
        <translation>%1 correspond à plusieurs épreuves (%2)&#xa0;; choisissez-en une avec --event</translation>
    </message>
    <message>
        <source>the report %1 holds one event; choose one of %2</source>
        <translation>le rapport %1 ne contient qu’une épreuve&#xa0;; choisissez parmi %2</translation>
    </message>
    <message>
        <source>The present event&apos;s name</source>
        <translation>Nom de l’épreuve actuelle</translation>
    </message>
    <message>
        <source>Such as U10</source>
        <translation>Par exemple U10</translation>
    </message>
    <message>
        <source>The new event&apos;s name</source>
        <translation>Nom de la nouvelle épreuve</translation>
    </message>
    <message>
        <source>Such as U12</source>
        <translation>Par exemple U12</translation>
    </message>
    <message>
        <source>give both events a name</source>
        <translation>donnez un nom aux deux épreuves</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translation>Ajouter une épreuve</translation>
    </message>
    <message>
        <source>Duplicate Event</source>
        <translation>Dupliquer l’épreuve</translation>
    </message>
    <message>
        <source>The new event gets the same entrants, rules, fixtures and subjects.</source>
        <translation>La nouvelle épreuve reçoit les mêmes participants, règles, rencontres et matières.</translation>
    </message>
    <message>
        <source>Copy the results and rulings too</source>
        <translation>Copier aussi les résultats et les décisions</translation>
    </message>
    <message>
        <source>Rename Event</source>
        <translation>Renommer l’épreuve</translation>
    </message>
    <message>
        <source>Remove %1, with all its entrants and results?</source>
        <translation>Supprimer %1 avec tous ses participants et résultats&#xa0;?</translation>
    </message>
    <message>
        <source>Remove event</source>
        <translation>Supprimer l’épreuve</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Toutes les épreuves</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Épreuve</translation>
    </message>
    <message>
        <source>Into the event %1:</source>
        <translation>Dans l’épreuve %1&#xa0;:</translation>
    </message>
    <message>
        <source>As a New Event…</source>
        <translation>Comme nouvelle épreuve…</translation>
    </message>
    <message>
        <source>These events start again with the same rules, and with those who did not withdraw: %1.</source>
        <translation>Ces épreuves recommencent avec les mêmes règles et avec ceux qui ne se sont pas retirés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>For %1:</source>
        <translation>Pour %1&#xa0;:</translation>
    </message>
    <message>
        <source>Eve&amp;nts</source>
        <translation>Épre&amp;uves</translation>
    </message>
    <message>
        <source>Move event</source>
        <translation>Déplacer l’épreuve</translation>
    </message>
    <message>
        <source>&amp;Add Event…</source>
        <translation>&amp;Ajouter une épreuve…</translation>
    </message>
    <message>
        <source>Add Event from a &amp;File…</source>
        <translation>Ajouter une épreuve d’un &amp;fichier…</translation>
    </message>
    <message>
        <source>&amp;Duplicate Event…</source>
        <translation>Du&amp;pliquer l’épreuve…</translation>
    </message>
    <message>
        <source>Re&amp;name Event…</source>
        <translation>&amp;Renommer l’épreuve…</translation>
    </message>
    <message>
        <source>Move Event &amp;Left</source>
        <translation>Déplacer l’épreuve à &amp;gauche</translation>
    </message>
    <message>
        <source>Move Event &amp;Right</source>
        <translation>Déplacer l’épreuve à &amp;droite</translation>
    </message>
    <message>
        <source>Remove Event…</source>
        <translation>Supprimer l’épreuve…</translation>
    </message>
    <message>
        <source>Next &amp;Event</source>
        <translation>Épreuve s&amp;uivante</translation>
    </message>
    <message>
        <source>Pre&amp;vious Event</source>
        <translation>Épreuve pré&amp;cédente</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Épreuves</translation>
    </message>
    <message>
        <source>Its event has been removed.</source>
        <translation>Son épreuve a été supprimée.</translation>
    </message>
    <message>
        <source>This event is new.</source>
        <translation>Cette épreuve est nouvelle.</translation>
    </message>
    <message>
        <source>This event is gone.</source>
        <translation>Cette épreuve n’existe plus.</translation>
    </message>
    <message>
        <source>say which event this is for with --event (%1), or give --new-event</source>
        <translation>indiquez l’épreuve concernée avec --event (%1), ou utilisez --new-event</translation>
    </message>
    <message>
        <source>give the competition first, and then the new event&apos;s file</source>
        <translation>indiquez d’abord la compétition, puis le fichier de la nouvelle épreuve</translation>
    </message>
    <message>
        <source>give either this or --event</source>
        <translation>indiquez soit cette option, soit --event</translation>
    </message>
    <message>
        <source>Keep the later files as a new event of this name.</source>
        <translation>Garder les fichiers suivants comme une nouvelle épreuve de ce nom.</translation>
    </message>
    <message>
        <source>Only this event of a competition that has several.</source>
        <translation>Seulement cette épreuve d’une compétition qui en a plusieurs.</translation>
    </message>
    <message>
        <source>there is no event called %1</source>
        <translation>il n’y a pas d’épreuve nommée %1</translation>
    </message>
    <message>
        <source>there is no event called %1; choose from %2</source>
        <translation>il n’y a pas d’épreuve nommée %1&#xa0;; choisissez parmi %2</translation>
    </message>
    <message>
        <source>Whether the highest or the lowest marks are the best.</source>
        <translation>Si les meilleures notes sont les plus hautes ou les plus basses.</translation>
    </message>
    <message>
        <source>Leave out a line, or a range such as 7-12. May be repeated.</source>
        <translation>Ignorer une ligne, ou une plage comme 7-12. Peut être répété.</translation>
    </message>
    <message>
        <source>Count a line that looks like a total or a note. May be repeated.</source>
        <translation>Compter une ligne qui ressemble à un total ou à une note. Peut être répété.</translation>
    </message>
    <message>
        <source>cannot tell which column is %1</source>
        <translation>impossible de savoir quelle colonne est %1</translation>
    </message>
    <message>
        <source>this could be read as %1 or as %2</source>
        <translation>ceci peut se lire comme %1 ou comme %2</translation>
    </message>
    <message>
        <source>there are more than %1 events, which is the limit</source>
        <translation>il y a plus de %1 épreuves, ce qui est la limite</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n épreuve</numerusform>
            <numerusform>%n épreuves</numerusform>
        </translation>
    </message>
    <message>
        <source>read as %1; if names look wrong, choose the encoding</source>
        <translation>lu en %1&#xa0;; si des noms semblent faux, choisissez l’encodage</translation>
    </message>
    <message>
        <source>read the sheet %1; there are also results in %2</source>
        <translation>la feuille %1 a été lue&#xa0;; il y a aussi des résultats dans %2</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>Lire %1</translation>
    </message>
    <message>
        <source>The lowest total wins.</source>
        <translation>Le total le plus bas l’emporte.</translation>
    </message>
    <message>
        <source>Entrants across the top</source>
        <translation>Participants en colonnes</translation>
    </message>
    <message>
        <source>Home shoot-out</source>
        <translation>Tirs au but, domicile</translation>
    </message>
    <message>
        <source>Away shoot-out</source>
        <translation>Tirs au but, extérieur</translation>
    </message>
    <message>
        <source>Winner&apos;s name</source>
        <translation>Nom du vainqueur</translation>
    </message>
    <message>
        <source>Win, draw or loss</source>
        <translation>Victoire, nul ou défaite</translation>
    </message>
    <message>
        <source>A set</source>
        <translation>Un set</translation>
    </message>
    <message>
        <source>Home score in a set</source>
        <translation>Score domicile d’un set</translation>
    </message>
    <message>
        <source>Away score in a set</source>
        <translation>Score extérieur d’un set</translation>
    </message>
    <message>
        <source>Home partner</source>
        <translation>Partenaire, domicile</translation>
    </message>
    <message>
        <source>Away partner</source>
        <translation>Partenaire, extérieur</translation>
    </message>
    <message>
        <source>Match number</source>
        <translation>Numéro du match</translation>
    </message>
    <message>
        <source>Penalty, taken off</source>
        <translation>Pénalité, déduite</translation>
    </message>
    <message>
        <source>Rank on this alone</source>
        <translation>Classer sur elle seule</translation>
    </message>
    <message>
        <source>Total, to check</source>
        <translation>Total, pour contrôle</translation>
    </message>
    <message>
        <source>Place, to check</source>
        <translation>Place, pour contrôle</translation>
    </message>
    <message>
        <source>%1 stands under no header; give its column one, or clear the cell</source>
        <translation>%1 n’est sous aucun en-tête&#xa0;; donnez-en un à sa colonne ou videz la cellule</translation>
    </message>
    <message>
        <source>Count it</source>
        <translation>La compter</translation>
    </message>
    <message>
        <source>it names the rows of the square</source>
        <translation>elle nomme les lignes du carré</translation>
    </message>
    <message>
        <source>it is a column of the square</source>
        <translation>c’est une colonne du carré</translation>
    </message>
    <message>
        <source>the rows from here to line %1 are no cross-table, and are not counted</source>
        <translation>les lignes d’ici à la ligne %1 ne forment pas un tableau croisé et ne comptent pas</translation>
    </message>
    <message>
        <source>it holds times of day</source>
        <translation>elle contient des heures</translation>
    </message>
    <message>
        <source>%1 is taken to be a time of day</source>
        <translation>%1 est lu comme une heure</translation>
    </message>
    <message>
        <source>%1 says who won, but there are no two sides; Podium cannot score games of more than two players from that, and needs a score for each</source>
        <translation>%1 indique le vainqueur, mais il n’y a pas deux camps&#xa0;; Podium ne peut pas classer ainsi des parties à plus de deux joueurs et a besoin d’un score pour chacun</translation>
    </message>
    <message>
        <source>%1 is not counted as a mark</source>
        <translation>%1 n’est pas compté comme une note</translation>
    </message>
    <message>
        <source>%1 is not counted, because cells such as %2 are not numbers</source>
        <translation>%1 n’est pas compté, car des cellules comme %2 ne sont pas des nombres</translation>
    </message>
    <message>
        <source>its words tell the rows apart</source>
        <translation>ses mots distinguent les lignes</translation>
    </message>
    <message>
        <source>no other column tells the rows apart</source>
        <translation>aucune autre colonne ne distingue les lignes</translation>
    </message>
    <message>
        <source>%1 is taken for the names, and will be printed as such</source>
        <translation>%1 tient lieu de nom et sera imprimé tel quel</translation>
    </message>
    <message>
        <source>it holds long numbers</source>
        <translation>elle contient de longs numéros</translation>
    </message>
    <message>
        <source>it holds numbers</source>
        <translation>elle contient des nombres</translation>
    </message>
    <message>
        <source>there are no other marks</source>
        <translation>il n’y a pas d’autres notes</translation>
    </message>
    <message>
        <source>%1 could be a mark or a school year</source>
        <translation>%1 peut être une note ou un niveau scolaire</translation>
    </message>
    <message>
        <source>the table is ranked on %1 alone, because %2</source>
        <translation>le classement se fait sur %1 seulement, car %2</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>elle est vide</translation>
    </message>
    <message>
        <source>its header names something else</source>
        <translation>son en-tête désigne autre chose</translation>
    </message>
    <message>
        <source>the table is ranked on %1</source>
        <translation>le classement se fait sur %1</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Virgule décimale</translation>
    </message>
    <message>
        <source>%1 could be a decimal or a number in the thousands</source>
        <translation>%1 peut être un nombre décimal ou un nombre en milliers</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Point décimal</translation>
    </message>
    <message>
        <source>%1 and others in brackets are taken to be discards, and count as 0</source>
        <translation>%1 et les autres valeurs entre parenthèses sont des résultats retirés et comptent pour 0</translation>
    </message>
    <message>
        <source>%1 has %2 in %3, but the marks add up to %4, which is what counts</source>
        <translation>%1 a %2 dans %3, mais la somme des notes est %4, et c’est elle qui compte</translation>
    </message>
    <message>
        <source>it holds one entrant&apos;s marks</source>
        <translation>elle contient les notes d’un participant</translation>
    </message>
    <message>
        <source>%1 is not taken to be an entrant</source>
        <translation>%1 n’est pas considéré comme un participant</translation>
    </message>
    <message>
        <source>it is the sum of the columns from %1 to %2</source>
        <translation>c’est la somme des colonnes de %1 à %2</translation>
    </message>
    <message>
        <source>it is unlike the marks</source>
        <translation>elle ne ressemble pas aux notes</translation>
    </message>
    <message>
        <source>%1 is unlike the marks, and is not counted</source>
        <translation>%1 ne ressemble pas aux notes et n’est pas compté</translation>
    </message>
    <message>
        <source>%1 is unlike the other marks, but is added to them, and changes the order</source>
        <translation>%1 ne ressemble pas aux autres notes, mais s’y ajoute et change l’ordre</translation>
    </message>
    <message>
        <source>the row %1 is taken to give the most marks that can be had</source>
        <translation>la ligne %1 est lue comme le barème</translation>
    </message>
    <message>
        <source>%1 is taken to be an entrant, but may be the most marks that can be had</source>
        <translation>%1 est considéré comme un participant, mais pourrait être le barème</translation>
    </message>
    <message>
        <source>Read the first table</source>
        <translation>Lire le premier tableau</translation>
    </message>
    <message>
        <source>it tells one entrant&apos;s rows apart</source>
        <translation>elle distingue les lignes d’un même participant</translation>
    </message>
    <message>
        <source>each %1 has two rows, whose scores are added up as marks; to count wins, put both sides of a match in one row</source>
        <translation>chaque %1 a deux lignes, dont les scores sont additionnés comme des notes&#xa0;; pour compter les victoires, mettez les deux camps d’un match sur une ligne</translation>
    </message>
    <message>
        <source>each entrant&apos;s %1 is added up over all their rows, and the highest total wins</source>
        <translation>%1 est additionné sur toutes les lignes de chaque participant, et le total le plus haut l’emporte</translation>
    </message>
    <message>
        <source>no column names the entrants, so they are numbered</source>
        <translation>aucune colonne ne nomme les participants, ils sont donc numérotés</translation>
    </message>
    <message>
        <source>a list of entrants has no marks</source>
        <translation>une liste de participants n’a pas de notes</translation>
    </message>
    <message>
        <source>it stands beside the names</source>
        <translation>elle est à côté des noms</translation>
    </message>
    <message>
        <source>%1 is taken to be the header</source>
        <translation>%1 est lu comme l’en-tête</translation>
    </message>
    <message>
        <source>It is an entrant</source>
        <translation>C’est un participant</translation>
    </message>
    <message>
        <source>%1 starts another table, which is ranked as a group of its own</source>
        <translation>%1 ouvre un autre tableau, classé comme un groupe à part</translation>
    </message>
    <message>
        <source>%1 takes it off</source>
        <translation>%1 la déduit</translation>
    </message>
    <message>
        <source>%1 counts it</source>
        <translation>%1 la compte</translation>
    </message>
    <message>
        <source>%1 does not count it</source>
        <translation>%1 ne la compte pas</translation>
    </message>
    <message>
        <source>it is the sum of the marks</source>
        <translation>c’est la somme des notes</translation>
    </message>
    <message>
        <source>Add up the other columns</source>
        <translation>Additionner les autres colonnes</translation>
    </message>
    <message>
        <source>Add up all the columns</source>
        <translation>Additionner toutes les colonnes</translation>
    </message>
    <message>
        <source>%1 is counted against each entrant</source>
        <translation>%1 est compté contre chaque participant</translation>
    </message>
    <message>
        <source>it is not the sum of the other columns</source>
        <translation>ce n’est pas la somme des autres colonnes</translation>
    </message>
    <message>
        <source>the file&apos;s own places follow it</source>
        <translation>les places du fichier la suivent</translation>
    </message>
    <message>
        <source>these look like places, times or faults, so the lowest total is taken to win</source>
        <translation>cela ressemble à des places, des temps ou des fautes, le total le plus bas l’emporte donc</translation>
    </message>
    <message>
        <source>the rows run from the lowest total up, but the highest is taken to win</source>
        <translation>les lignes partent du total le plus bas, mais c’est le plus haut qui l’emporte</translation>
    </message>
    <message>
        <source>%1 gives another order than the sum of the marks, which is what counts</source>
        <translation>%1 donne un autre ordre que la somme des notes, et c’est elle qui compte</translation>
    </message>
    <message>
        <source>%1 is not counted, so those who are level share a place until the tie is decided</source>
        <translation>%1 n’est pas compté&#xa0;; les ex æquo partagent donc leur place jusqu’au départage</translation>
    </message>
    <message>
        <source>its cells are places</source>
        <translation>ses cellules sont des places</translation>
    </message>
    <message>
        <source>%1 is read with the day first</source>
        <translation>%1 est lu avec le jour en premier</translation>
    </message>
    <message>
        <source>%1 and %2 are taken to be the two sides&apos; scores in one set</source>
        <translation>%1 et %2 sont lus comme les scores des deux camps dans un set</translation>
    </message>
    <message>
        <source>its cells look like scores</source>
        <translation>ses cellules ressemblent à des scores</translation>
    </message>
    <message>
        <source>it is filled only where the scores are level</source>
        <translation>elle n’est remplie qu’en cas d’égalité</translation>
    </message>
    <message>
        <source>%1 is taken to be the score, and not the numbers beside the sides</source>
        <translation>le score est lu dans %1, et non dans les nombres à côté des camps</translation>
    </message>
    <message>
        <source>of several columns of numbers, %1 and %2 are taken to be the scores</source>
        <translation>parmi plusieurs colonnes de nombres, %1 et %2 sont lus comme les scores</translation>
    </message>
    <message>
        <source>its cells say how the first side did</source>
        <translation>ses cellules donnent l’issue pour le premier camp</translation>
    </message>
    <message>
        <source>each set needs a column for each side</source>
        <translation>chaque set demande une colonne par camp</translation>
    </message>
    <message>
        <source>it holds the same names as the other side</source>
        <translation>elle contient les mêmes noms que l’autre camp</translation>
    </message>
    <message>
        <source>it is the column of names that is left</source>
        <translation>c’est la colonne de noms qui reste</translation>
    </message>
    <message>
        <source>its cells name two sides</source>
        <translation>ses cellules nomment deux camps</translation>
    </message>
    <message>
        <source>it is one of two columns of names</source>
        <translation>c’est l’une de deux colonnes de noms</translation>
    </message>
    <message>
        <source>it is one of four columns of players</source>
        <translation>c’est l’une de quatre colonnes de joueurs</translation>
    </message>
    <message>
        <source>these are doubles with changing partners (%1), and Podium cannot rank the players of such matches</source>
        <translation>ce sont des doubles à partenaires changeants (%1), et Podium ne peut pas classer les joueurs de tels matchs</translation>
    </message>
    <message>
        <source>Rank the pairs</source>
        <translation>Classer les paires</translation>
    </message>
    <message>
        <source>this is the match of line %1 again, and is counted once</source>
        <translation>c’est de nouveau le match de la ligne %1, compté une seule fois</translation>
    </message>
    <message>
        <source>Count both</source>
        <translation>Compter les deux</translation>
    </message>
    <message>
        <source>this match has the number and the sides of line %1, and both are counted</source>
        <translation>ce match a le numéro et les camps de la ligne %1, et les deux comptent</translation>
    </message>
    <message>
        <source>Leave out line %1</source>
        <translation>Ignorer la ligne %1</translation>
    </message>
    <message>
        <source>0-0 is a draw</source>
        <translation>0-0 est un match nul</translation>
    </message>
    <message>
        <source>0-0 is still to be played</source>
        <translation>0-0 reste à jouer</translation>
    </message>
    <message>
        <source>0-0 is unlike the other scores, and is taken to mean that a match is still to be played</source>
        <translation>0-0 ne ressemble pas aux autres scores et désigne donc un match à jouer</translation>
    </message>
    <message numerus="yes">
        <source>the last %n match(es) all stand at 0-0, and count as draws</source>
        <translation>
            <numerusform>le dernier %n match est à 0-0 et compte comme un nul</numerusform>
            <numerusform>les %n derniers matchs sont tous à 0-0 et comptent comme des nuls</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 play in sets of sides that never meet, but are ranked in one table</source>
        <translation>%1 et %2 jouent dans des ensembles qui ne se rencontrent jamais, mais figurent au même classement</translation>
    </message>
    <message>
        <source>it says how matches ended</source>
        <translation>elle indique comment les matchs ont fini</translation>
    </message>
    <message>
        <source>it sorts the sides into sets that never meet</source>
        <translation>elle répartit les camps en ensembles qui ne se rencontrent jamais</translation>
    </message>
    <message>
        <source>the matches of every %1 are counted in one table</source>
        <translation>les matchs de chaque %1 comptent dans un même classement</translation>
    </message>
    <message>
        <source>Make an event of each</source>
        <translation>En faire autant d’épreuves</translation>
    </message>
    <message>
        <source>%1 holds the same names as the sides, and is not counted; Podium cannot score games of more than two sides</source>
        <translation>%1 contient les mêmes noms que les camps et n’est pas compté&#xa0;; Podium ne peut pas classer des parties à plus de deux camps</translation>
    </message>
    <message>
        <source>its cells are dates</source>
        <translation>ses cellules sont des dates</translation>
    </message>
    <message>
        <source>round %1 is past the limit of %2, so the match is kept without its round</source>
        <translation>le tour %1 dépasse la limite de %2, le match est donc gardé sans son tour</translation>
    </message>
    <message>
        <source>%1 is not the score of a set</source>
        <translation>%1 n’est pas le score d’un set</translation>
    </message>
    <message>
        <source>%1 is not a win, a draw or a loss</source>
        <translation>%1 n’est ni une victoire, ni un nul, ni une défaite</translation>
    </message>
    <message>
        <source>the sets come to %1, but the score is %2 and is what counts</source>
        <translation>les sets donnent %1, mais le score est %2, et c’est lui qui compte</translation>
    </message>
    <message>
        <source>%1 is named as the winner, but the score says otherwise and is what counts</source>
        <translation>%1 est désigné vainqueur, mais le score dit autre chose, et c’est lui qui compte</translation>
    </message>
    <message>
        <source>%1 is neither of the two sides</source>
        <translation>%1 n’est aucun des deux camps</translation>
    </message>
    <message>
        <source>%1 is read as a shoot-out, which decides a level score</source>
        <translation>%1 est lu comme des tirs au but, qui départagent une égalité</translation>
    </message>
    <message>
        <source>%1 is not understood, and the score beside it counts</source>
        <translation>%1 n’est pas compris, et le score à côté compte</translation>
    </message>
    <message>
        <source>Podium wrote this column</source>
        <translation>Podium a écrit cette colonne</translation>
    </message>
    <message numerus="yes">
        <source>; %n more row(s) differ</source>
        <translation>
            <numerusform>&#xa0;; %n autre ligne diffère</numerusform>
            <numerusform>&#xa0;; %n autres lignes diffèrent</numerusform>
        </translation>
    </message>
    <message>
        <source>by the file&apos;s own %1, %2 is ahead of %3, but by its results and these rules it is the other way round</source>
        <translation>d’après %1 dans le fichier, %2 devance %3, mais d’après ses résultats et ces règles, c’est l’inverse</translation>
    </message>
    <message>
        <source>nothing shows what it holds</source>
        <translation>rien n’indique ce qu’elle contient</translation>
    </message>
    <message>
        <source>its header names something that does not count here</source>
        <translation>son en-tête désigne une chose qui ne compte pas ici</translation>
    </message>
    <message>
        <source>it stands beside the table</source>
        <translation>elle est à côté du tableau</translation>
    </message>
    <message>
        <source>it was chosen</source>
        <translation>ce rôle a été choisi</translation>
    </message>
    <message>
        <source>its header says so</source>
        <translation>son en-tête le dit</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>L’ignorer</translation>
    </message>
    <message>
        <source>Read it as %1</source>
        <translation>La lire comme %1</translation>
    </message>
    <message>
        <source>The highest wins</source>
        <translation>Le plus haut l’emporte</translation>
    </message>
    <message>
        <source>The lowest wins</source>
        <translation>Le plus bas l’emporte</translation>
    </message>
    <message>
        <source>Leave the row out</source>
        <translation>Ignorer la ligne</translation>
    </message>
    <message>
        <source>Leave the rows out</source>
        <translation>Ignorer les lignes</translation>
    </message>
    <message>
        <source>the formula in %1 was never calculated; open the workbook in a spreadsheet, recalculate it and save it again</source>
        <translation>la formule en %1 n’a jamais été calculée&#xa0;; ouvrez le classeur dans un tableur, recalculez-le et réenregistrez-le</translation>
    </message>
    <message>
        <source>%1 holds the error %2; correct it in the spreadsheet</source>
        <translation>%1 contient l’erreur %2&#xa0;; corrigez-la dans le tableur</translation>
    </message>
    <message>
        <source>the workbook has a password; in the spreadsheet, save a copy without one</source>
        <translation>le classeur est protégé par mot de passe&#xa0;; dans le tableur, enregistrez-en une copie sans mot de passe</translation>
    </message>
    <message>
        <source>this is not an XLSX, ODS or Excel 97–2003 workbook; in the spreadsheet, choose Save As and then XLSX or CSV</source>
        <translation>ce n’est pas un classeur XLSX, ODS ou Excel 97–2003&#xa0;; dans le tableur, choisissez Enregistrer sous, puis XLSX ou CSV</translation>
    </message>
    <message>
        <source>too many cells are merged or repeated; save the sheet as CSV</source>
        <translation>trop de cellules sont fusionnées ou répétées&#xa0;; enregistrez la feuille en CSV</translation>
    </message>
    <message>
        <source>%1 is merged across several columns, and counts only in the first</source>
        <translation>%1 est fusionnée sur plusieurs colonnes et ne compte que dans la première</translation>
    </message>
    <message numerus="yes">
        <source>left out %n hidden row(s), starting with %1 in %2; only what the spreadsheet shows is read</source>
        <translation>
            <numerusform>%n ligne masquée ignorée, à partir de %1 en %2&#xa0;; seul ce que le tableur affiche est lu</numerusform>
            <numerusform>%n lignes masquées ignorées, à partir de %1 en %2&#xa0;; seul ce que le tableur affiche est lu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out %n hidden column(s), starting with %1 in %2; only what the spreadsheet shows is read</source>
        <translation>
            <numerusform>%n colonne masquée ignorée, à partir de %1 en %2&#xa0;; seul ce que le tableur affiche est lu</numerusform>
            <numerusform>%n colonnes masquées ignorées, à partir de %1 en %2&#xa0;; seul ce que le tableur affiche est lu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out %n row(s) of nothing but errors, starting with %1 in %2</source>
        <translation>
            <numerusform>%n ligne ignorée ne contenant que des erreurs, à partir de %1 en %2</numerusform>
            <numerusform>%n lignes ignorées ne contenant que des erreurs, à partir de %1 en %2</numerusform>
        </translation>
    </message>
    <message>
        <source>left out the cells beside the table that have no header, starting with %1 in %2</source>
        <translation>les cellules sans en-tête à côté du tableau ont été ignorées, à partir de %1 en %2</translation>
    </message>
    <message>
        <source>the sheet %1 cannot be read: %2</source>
        <translation>la feuille %1 ne peut pas être lue&#xa0;: %2</translation>
    </message>
    <message>
        <source>Or drop one here: Podium, CSV or a workbook</source>
        <translation>Ou déposez-le ici&#xa0;: Podium, CSV ou classeur</translation>
    </message>
    <message>
        <source>What a score of 0-0 stands for.</source>
        <translation>Ce que signifie un score de 0-0.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>En-tête</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>sheet %1</source>
        <translation>feuille %1</translation>
    </message>
    <message>
        <source>header on line %1</source>
        <translation>en-tête à la ligne %1</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>pas d’en-tête</translation>
    </message>
    <message>
        <source>rules %1</source>
        <translation>règles %1</translation>
    </message>
    <message>
        <source>This is a Podium file, and is read as it was saved.</source>
        <translation>C’est un fichier Podium, lu tel qu’il a été enregistré.</translation>
    </message>
    <message>
        <source>Show how a file is read: each column&apos;s role, and why.</source>
        <translation>Montrer comment un fichier est lu&#xa0;: le rôle de chaque colonne, et pourquoi.</translation>
    </message>
    <message>
        <source>FILE is a .podium file, CSV, TSV, XLSX, ODS, XLS or contest text; - is standard input.</source>
        <translation>FILE est un fichier .podium, CSV, TSV, XLSX, ODS, XLS ou un texte de concours&#xa0;; - désigne l’entrée standard.</translation>
    </message>
    <message>
        <source>%1 holds results too, and is not counted</source>
        <translation>%1 contient aussi des résultats et n’est pas compté</translation>
    </message>
    <message>
        <source>a subject of this competition</source>
        <translation>une matière de cette compétition</translation>
    </message>
    <message>
        <source>the column for %1?</source>
        <translation>la colonne de %1&#xa0;?</translation>
    </message>
    <message>
        <source>which subject is this column for?</source>
        <translation>à quelle matière correspond cette colonne&#xa0;?</translation>
    </message>
    <message>
        <source>not in the competition</source>
        <translation>ne figure pas dans la compétition</translation>
    </message>
    <message>
        <source>there is no subject called %1; is it %2?</source>
        <translation>aucune matière ne s’appelle %1&#xa0;; est-ce %2&#xa0;?</translation>
    </message>
    <message>
        <source>another column is for %1 already</source>
        <translation>une autre colonne correspond déjà à %1</translation>
    </message>
    <message>
        <source>the rules weigh subjects differently; what does this one weigh?</source>
        <translation>les matières ont des coefficients différents&#xa0;; quel est le sien&#xa0;?</translation>
    </message>
    <message>
        <source>several entrants have an ID like this</source>
        <translation>plusieurs participants ont un ID semblable</translation>
    </message>
    <message>
        <source>the same in both</source>
        <translation>identique des deux côtés</translation>
    </message>
    <message>
        <source>the file has an earlier copy</source>
        <translation>le fichier a une version antérieure</translation>
    </message>
    <message>
        <source>changed only in the file</source>
        <translation>modifiée seulement dans le fichier</translation>
    </message>
    <message>
        <source>changed both here and in the file</source>
        <translation>modifiée ici et dans le fichier</translation>
    </message>
    <message>
        <source>the file has rulings that merging would drop</source>
        <translation>le fichier a des décisions que la fusion ignorerait</translation>
    </message>
    <message>
        <source>the file has other results, and may be the older</source>
        <translation>le fichier a d’autres résultats, peut-être plus anciens</translation>
    </message>
    <message>
        <source>no result is contradicted</source>
        <translation>aucun résultat n’est contredit</translation>
    </message>
    <message>
        <source>the file would replace %1 of its %2 marks</source>
        <translation>le fichier remplacerait %1 de ses %2 notes</translation>
    </message>
    <message>
        <source>%1 on %2 is another match than on %3, so both count</source>
        <translation>%1 du %2 n’est pas le match du %3&#xa0;; les deux comptent</translation>
    </message>
    <message>
        <source>Merge the file&apos;s results</source>
        <translation>Fusionner les résultats du fichier</translation>
    </message>
    <message>
        <source>Same as %1</source>
        <translation>C’est %1</translation>
    </message>
    <message>
        <source>Marks for %1</source>
        <translation>Notes de %1</translation>
    </message>
    <message>
        <source>Add as a new entrant</source>
        <translation>Ajouter comme participant</translation>
    </message>
    <message>
        <source>Add as a new subject</source>
        <translation>Ajouter comme matière</translation>
    </message>
    <message>
        <source>Keep the copy that is here</source>
        <translation>Garder la version d’ici</translation>
    </message>
    <message>
        <source>Keep them, and fill only the gaps</source>
        <translation>Les garder et combler les vides</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Take the file&apos;s copy whole</source>
        <translation>Prendre la version du fichier</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Les remplacer</translation>
    </message>
    <message>
        <source>taken from the file: %1</source>
        <translation>repris du fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>only the first %1 unknown names were checked for misspellings</source>
        <translation>seuls les %1 premiers noms inconnus ont été vérifiés</translation>
    </message>
    <message>
        <source>several entrants fit</source>
        <translation>plusieurs participants correspondent</translation>
    </message>
    <message>
        <source>two rows of the file both fit %1</source>
        <translation>deux lignes du fichier correspondent à %1</translation>
    </message>
    <message>
        <source>%1 or %2?</source>
        <translation>%1 ou %2&#xa0;?</translation>
    </message>
    <message>
        <source>like %1, who has another row of the file</source>
        <translation>ressemble à %1, qui a une autre ligne du fichier</translation>
    </message>
    <message>
        <source>%1, whose ID is %2?</source>
        <translation>%1, dont l’ID est %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1, of %2?</source>
        <translation>%1 (%2)&#xa0;?</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1&#xa0;?</translation>
    </message>
    <message>
        <source>%1, same school?</source>
        <translation>%1, même établissement&#xa0;?</translation>
    </message>
    <message>
        <source>%1, same club?</source>
        <translation>%1, même club&#xa0;?</translation>
    </message>
    <message>
        <source>accepted in an earlier import</source>
        <translation>accepté lors d’un import précédent</translation>
    </message>
    <message>
        <source>the same name, written another way</source>
        <translation>le même nom, écrit autrement</translation>
    </message>
    <message numerus="yes">
        <source>%n more event(s) change.</source>
        <translation>
            <numerusform>%n autre épreuve change.</numerusform>
            <numerusform>%n autres épreuves changent.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the names that are like nobody&apos;s, with their results</source>
        <translation>Ajouter les noms qui ne ressemblent à aucun autre, avec leurs résultats</translation>
    </message>
    <message>
        <source>What changes is listed here as you answer.</source>
        <translation>Les changements s’affichent ici au fil de vos réponses.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message numerus="yes">
        <source>Accept %n Suggestion(s)</source>
        <translation>
            <numerusform>Accepter %n suggestion</numerusform>
            <numerusform>Accepter %n suggestions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) to answer before importing.</source>
        <translation>
            <numerusform>%n question à régler avant l’import.</numerusform>
            <numerusform>%n questions à régler avant l’import.</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Another Entrant…</source>
        <translation>Autre participant…</translation>
    </message>
    <message>
        <source>Another Subject…</source>
        <translation>Autre matière…</translation>
    </message>
    <message>
        <source>Another Subject</source>
        <translation>Autre matière</translation>
    </message>
    <message>
        <source>Another Weight…</source>
        <translation>Autre coefficient…</translation>
    </message>
    <message>
        <source>Another Weight</source>
        <translation>Autre coefficient</translation>
    </message>
    <message>
        <source>Another Entrant</source>
        <translation>Autre participant</translation>
    </message>
    <message>
        <source>Who is %1?</source>
        <translation>Qui est %1&#xa0;?</translation>
    </message>
    <message>
        <source>Name or ID</source>
        <translation>Nom ou ID</translation>
    </message>
    <message>
        <source>Changed</source>
        <comment>a result</comment>
        <translation>Modifié</translation>
    </message>
    <message>
        <source>New</source>
        <comment>a result</comment>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Subject or round</source>
        <translation>Matière ou journée</translation>
    </message>
    <message>
        <source>This competition</source>
        <translation>Cette compétition</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Dans le fichier</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>give it as %1</source>
        <translation>indiquez-le sous la forme %1</translation>
    </message>
    <message>
        <source>Add them even if they are bare IDs or near spellings.</source>
        <translation>Les ajouter même si ce sont de simples ID ou des graphies proches.</translation>
    </message>
    <message>
        <source>Take a name in a later file for this entrant. May be repeated.</source>
        <translation>Attribuer à ce participant un nom d’un fichier suivant. Peut être répété.</translation>
    </message>
    <message>
        <source>Add this name as a new entrant. May be repeated.</source>
        <translation>Ajouter ce nom comme nouveau participant. Peut être répété.</translation>
    </message>
    <message>
        <source>Leave this name out, with its results. May be repeated.</source>
        <translation>Ignorer ce nom et ses résultats. Peut être répété.</translation>
    </message>
    <message>
        <source>Take the likeliest entrant for each name, and subject for each column.</source>
        <translation>Retenir le participant le plus probable pour chaque nom, et la matière pour chaque colonne.</translation>
    </message>
    <message>
        <source>The subject that a column, or a file of one column, is for. May be repeated.</source>
        <translation>La matière d’une colonne, ou d’un fichier à une colonne. Peut être répété.</translation>
    </message>
    <message>
        <source>What a subject weighs. May be repeated.</source>
        <translation>Le coefficient d’une matière. Peut être répété.</translation>
    </message>
    <message>
        <source>Let a file replace most of this subject&apos;s marks.</source>
        <translation>Laisser un fichier remplacer la plupart des notes de cette matière.</translation>
    </message>
    <message>
        <source>Let such a file only fill the gaps in this subject.</source>
        <translation>Ne laisser un tel fichier que combler les vides de cette matière.</translation>
    </message>
    <message>
        <source>Where two saved copies of an event differ: take, merge or keep.</source>
        <translation>Quand deux versions enregistrées d’une épreuve diffèrent&#xa0;: take, merge ou keep.</translation>
    </message>
    <message>
        <source>these weights go by the order of the subjects, unless --weight names them: %1</source>
        <translation>ces coefficients suivent l’ordre des matières, sauf si --weight les nomme&#xa0;: %1</translation>
    </message>
    <message>
        <source>--accept-likely takes each suggestion that has no rival</source>
        <translation>--accept-likely retient chaque suggestion sans concurrente</translation>
    </message>
    <message>
        <source>the rows from here to the header on line %1 are not counted</source>
        <translation>les lignes d’ici à l’en-tête de la ligne %1 ne comptent pas</translation>
    </message>
    <message>
        <source>%1 is in an earlier table too, and is taken to be another entrant</source>
        <translation>%1 figure aussi dans un tableau précédent et compte comme un autre participant</translation>
    </message>
    <message>
        <source>it stands before the names</source>
        <translation>elle précède les noms</translation>
    </message>
    <message>
        <source>it stands among the marks</source>
        <translation>elle se trouve parmi les notes</translation>
    </message>
    <message>
        <source>%1 is counted as a mark, because it stands among them</source>
        <translation>%1 est compté comme une note, car la colonne se trouve parmi elles</translation>
    </message>
    <message>
        <source>the row %1 names no subject, and is not counted</source>
        <translation>la ligne %1 ne nomme aucune matière et ne compte pas</translation>
    </message>
    <message>
        <source>it is the column before it, in per cent</source>
        <translation>c’est la colonne précédente, en pourcentage</translation>
    </message>
    <message>
        <source>%1 seems to give a weight, but the marks are added as they stand; weights are set in the rules</source>
        <translation>%1 semble donner un coefficient, mais les notes sont additionnées telles quelles&#xa0;; les coefficients se règlent dans les règles</translation>
    </message>
    <message>
        <source>%1 and %2 are added up with the rest, though they seem to measure different things</source>
        <translation>%1 et %2 sont additionnés avec le reste, bien qu’ils semblent mesurer des choses différentes</translation>
    </message>
    <message>
        <source>%1 is read as one name</source>
        <translation>%1 est lu comme un seul nom</translation>
    </message>
    <message>
        <source>Split at colons</source>
        <translation>Séparer aux deux-points</translation>
    </message>
    <message>
        <source>a table with other columns starts here; give both tables the same columns, or read one at a time</source>
        <translation>un tableau aux colonnes différentes commence ici&#xa0;; donnez-leur les mêmes colonnes, ou lisez-les un par un</translation>
    </message>
    <message>
        <source>Read from here</source>
        <translation>Lire à partir d’ici</translation>
    </message>
    <message>
        <source>these may be grades of which 1 is the best, but the highest total is taken to win</source>
        <translation>ce sont peut-être des notes dont 1 est la meilleure, mais le total le plus haut l’emporte</translation>
    </message>
    <message>
        <source>it tells cups and friendlies from the league</source>
        <translation>elle distingue coupes et matchs amicaux du championnat</translation>
    </message>
    <message>
        <source>%1 is named as the winner, so this score and others like it are read the other way round</source>
        <translation>%1 est désigné vainqueur&#xa0;; ce score et ses semblables sont donc lus dans l’autre sens</translation>
    </message>
    <message>
        <source>the remark %1 is not acted on; if it changes the result, enter that</source>
        <translation>la remarque %1 reste sans effet&#xa0;; si elle change le résultat, saisissez-le</translation>
    </message>
    <message>
        <source>%1 and %2 are level, though the file places the first ahead; decide the tie if that stands</source>
        <translation>%1 et %2 sont à égalité, bien que le fichier place le premier devant&#xa0;; départagez-les si cela doit valoir</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Column for %1</source>
        <translation>Colonne pour %1</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Le fichier</translation>
    </message>
    <message>
        <source>Leave Row Out</source>
        <translation>Ignorer la ligne</translation>
    </message>
    <message>
        <source>Line %1: left out</source>
        <translation>Ligne %1&#xa0;: ignorée</translation>
    </message>
    <message>
        <source>Count Row</source>
        <translation>Compter la ligne</translation>
    </message>
    <message>
        <source>Line %1: counted</source>
        <translation>Ligne %1&#xa0;: comptée</translation>
    </message>
    <message>
        <source>Use as Header</source>
        <translation>Comme en-tête</translation>
    </message>
    <message>
        <source>Line %1: the header</source>
        <translation>Ligne %1&#xa0;: l’en-tête</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Et %n autre.</numerusform>
            <numerusform>Et %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest</source>
        <translation>Le plus élevé</translation>
    </message>
    <message>
        <source>The lowest</source>
        <translation>Le plus bas</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Un match nul</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore joué</translation>
    </message>
    <message>
        <source>If the table is right, import it as it is.</source>
        <translation>Si le classement est juste, importez-le tel quel.</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Vos choix</translation>
    </message>
    <message>
        <source>More Settings</source>
        <translation>Autres réglages</translation>
    </message>
    <message>
        <source>Your file. Above each column, pick what it holds.</source>
        <translation>Votre fichier. Au-dessus de chaque colonne, indiquez son contenu.</translation>
    </message>
    <message>
        <source>The table that it gives</source>
        <translation>Le classement obtenu</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>As for the last file with this header</source>
        <translation>Comme pour le dernier fichier ayant cet en-tête</translation>
    </message>
    <message>
        <source>Which total wins</source>
        <translation>Total gagnant</translation>
    </message>
    <message>
        <source>0-0 means</source>
        <translation>0-0 signifie</translation>
    </message>
    <message>
        <source>There is no table yet. Settle what is marked in red, or change the roles above the columns.</source>
        <translation>Il n’y a pas encore de classement. Réglez ce qui est en rouge, ou changez les rôles au-dessus des colonnes.</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Rôle de %1</translation>
    </message>
    <message>
        <source>In another layout:</source>
        <translation>Dans une autre disposition&#xa0;:</translation>
    </message>
    <message>
        <source>Read like the last file with this header.</source>
        <translation>Lu comme le dernier fichier ayant cet en-tête.</translation>
    </message>
    <message>
        <source>Not on it yet: %1.</source>
        <translation>Pas encore sur la page&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be the end of a game to %2, which is won by two clear points</source>
        <translation>%1 ne peut pas finir une manche en %2, qui se gagne avec deux points d’écart</translation>
    </message>
    <message>
        <source>that is more than one game; for longer matches, change the rules (best-of)</source>
        <translation>cela fait plus d’une partie&#xa0;; pour des matchs plus longs, modifiez les règles (best-of)</translation>
    </message>
    <message>
        <source>a match that is the best of %1 ends when one side has won %2; for another length, change the rules (best-of)</source>
        <translation>un match au meilleur des %1 s’arrête quand un camp en a gagné %2&#xa0;; pour une autre durée, modifiez les règles (best-of)</translation>
    </message>
    <message>
        <source>a match can have at most %1 games, each to at most %2 points</source>
        <translation>un match compte au plus %1 manches, chacune en %2 points au plus</translation>
    </message>
    <message>
        <source>a game to %1 cannot end at %2 at the latest</source>
        <translation>une manche en %1 ne peut pas s’arrêter au plus tard à %2</translation>
    </message>
    <message>
        <source>a match that needs a winner must be the best of an odd number of games</source>
        <translation>un match qui exige un vainqueur doit se jouer en un nombre impair de manches</translation>
    </message>
    <message>
        <source>GW</source>
        <comment>games won</comment>
        <translation>MG</translation>
    </message>
    <message>
        <source>games won</source>
        <translation>manches gagnées</translation>
    </message>
    <message>
        <source>GL</source>
        <comment>games lost</comment>
        <translation>MP</translation>
    </message>
    <message>
        <source>games lost</source>
        <translation>manches perdues</translation>
    </message>
    <message>
        <source>GD</source>
        <comment>game difference</comment>
        <translation>DM</translation>
    </message>
    <message>
        <source>game difference</source>
        <comment>in table tennis or badminton</comment>
        <translation>différence de manches</translation>
    </message>
    <message>
        <source>GR</source>
        <comment>game ratio</comment>
        <translation>QM</translation>
    </message>
    <message>
        <source>game ratio</source>
        <comment>in table tennis or badminton</comment>
        <translation>quotient de manches</translation>
    </message>
    <message>
        <source>Best of %1, to %2.</source>
        <translation>Au meilleur des %1, en %2.</translation>
    </message>
    <message>
        <source>GR</source>
        <comment>in tennis</comment>
        <translation>QJ</translation>
    </message>
    <message>
        <source>game ratio</source>
        <comment>in tennis</comment>
        <translation>quotient de jeux</translation>
    </message>
    <message>
        <source>GD</source>
        <comment>in tennis</comment>
        <translation>DJ</translation>
    </message>
    <message>
        <source>game difference</source>
        <comment>in tennis</comment>
        <translation>différence de jeux</translation>
    </message>
    <message>
        <source>RD</source>
        <translation>DP</translation>
    </message>
    <message>
        <source>rally difference</source>
        <translation>différence de points marqués</translation>
    </message>
    <message>
        <source>A match is the best of</source>
        <translation>Un match se joue au meilleur des</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>A game or set goes to</source>
        <translation>Une manche se joue en</translation>
    </message>
    <message>
        <source>It ends at the latest at</source>
        <translation>Elle s’arrête au plus tard à</translation>
    </message>
    <message>
        <source>The deciding one may go to</source>
        <translation>La manche décisive peut aller à</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Pareil</translation>
    </message>
    <message>
        <source>Type the games, as in %1, or only how many each side won.</source>
        <translation>Saisissez les manches, comme %1, ou seulement le nombre gagné par chaque camp.</translation>
    </message>
    <message>
        <source>Table tennis and the like: the games, or the points of whoever lost each</source>
        <translation>Tennis de table et autres&#xa0;: les manches, ou les points du perdant de chacune</translation>
    </message>
    <message>
        <source>a knockout match needs a winner; add the penalties, as in %1</source>
        <translation>un match à élimination doit avoir un vainqueur&#xa0;; ajoutez les tirs au but, par exemple %1</translation>
    </message>
    <message>
        <source>that leaves the tie level; add the penalties to the last leg, as in %1</source>
        <translation>la confrontation reste à égalité&#xa0;; ajoutez les tirs au but au dernier match, par exemple %1</translation>
    </message>
    <message>
        <source>the scores decide it the other way, so there can be no shoot-out</source>
        <translation>les scores en décident autrement&#xa0;: il ne peut pas y avoir de tirs au but</translation>
    </message>
    <message>
        <source>the file holds a knockout, but this stage is none</source>
        <translation>le fichier contient un tableau à élimination, mais cette phase n’en est pas un</translation>
    </message>
    <message>
        <source>the file has matches that are not in the bracket; name their rounds in it</source>
        <translation>le fichier contient des matchs absents du tableau&#xa0;; indiquez-y leurs tours</translation>
    </message>
    <message>
        <source>an event can have at most %1 stages</source>
        <translation>une épreuve peut avoir au plus %1 phases</translation>
    </message>
    <message>
        <source>a knockout has no points to adjust</source>
        <translation>un tableau à élimination n’a pas de points à ajuster</translation>
    </message>
    <message>
        <source>it is not yet known who plays this one</source>
        <translation>on ne sait pas encore qui dispute cette rencontre</translation>
    </message>
    <message>
        <source>who plays here follows from the draw and the results</source>
        <translation>les adversaires découlent du tirage et des résultats</translation>
    </message>
    <message>
        <source>%1 is not in the draw; type the name into the first round</source>
        <translation>%1 n’est pas dans le tableau&#xa0;; saisissez son nom au premier tour</translation>
    </message>
    <message>
        <source>%1 is not in the draw</source>
        <translation>%1 n’est pas dans le tableau</translation>
    </message>
    <message>
        <source>by these rules %1 would go through, but the draw has others</source>
        <translation>ces règles qualifieraient %1, mais le tableau en contient d’autres</translation>
    </message>
    <message>
        <source>set aside, because its sides no longer meet there: %1</source>
        <translation>mis de côté, car ces adversaires ne s’y rencontrent plus&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 are above %2 on %3.</source>
        <translation>%1 devance %2&#xa0;; critère décisif&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 is above %2 on %3.</source>
        <translation>%1 devance %2&#xa0;; critère décisif&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 is not in this stage</source>
        <translation>%1 ne participe pas à cette phase</translation>
    </message>
    <message>
        <source>No champion yet.</source>
        <translation>Pas encore de vainqueur.</translation>
    </message>
    <message>
        <source>The title is open again.</source>
        <translation>Le titre est de nouveau en jeu.</translation>
    </message>
    <message>
        <source>one is a knockout and the other is not, so they cannot be compared</source>
        <translation>un seul des deux est un tableau à élimination&#xa0;: la comparaison est impossible</translation>
    </message>
    <message>
        <source>behind %1 on %2</source>
        <translation>derrière %1 (%2)</translation>
    </message>
    <message>
        <source>behind on %1</source>
        <translation>en retrait (%1)</translation>
    </message>
    <message>
        <source>the best third</source>
        <translation>meilleur troisième</translation>
    </message>
    <message>
        <source>the second best third</source>
        <translation>deuxième meilleur troisième</translation>
    </message>
    <message>
        <source>the third best third</source>
        <translation>troisième meilleur troisième</translation>
    </message>
    <message>
        <source>the fourth best third</source>
        <translation>quatrième meilleur troisième</translation>
    </message>
    <message>
        <source>the fifth best third</source>
        <translation>cinquième meilleur troisième</translation>
    </message>
    <message>
        <source>the sixth best third</source>
        <translation>sixième meilleur troisième</translation>
    </message>
    <message>
        <source>number %1 of those in place %2</source>
        <translation>numéro %1 parmi les classés au rang %2</translation>
    </message>
    <message>
        <source>%1: still to play, against %2.</source>
        <translation>%1&#xa0;: à disputer, contre %2.</translation>
    </message>
    <message>
        <source>%1: still to play.</source>
        <translation>%1&#xa0;: à disputer.</translation>
    </message>
    <message>
        <source>%1: won against %2.</source>
        <translation>%1&#xa0;: victoire contre %2.</translation>
    </message>
    <message>
        <source>%1: won.</source>
        <translation>%1&#xa0;: victoire.</translation>
    </message>
    <message>
        <source>%1: lost to %2.</source>
        <translation>%1&#xa0;: défaite contre %2.</translation>
    </message>
    <message>
        <source>%1: lost.</source>
        <translation>%1&#xa0;: défaite.</translation>
    </message>
    <message>
        <source>Those who go out earlier are placed by round, and then as they were seeded.</source>
        <translation>Les éliminés sont classés par tour, puis selon leur rang d’entrée dans le tableau.</translation>
    </message>
    <message>
        <source>Those who go out in one round share a place.</source>
        <translation>Les éliminés d’un même tour sont classés ex æquo.</translation>
    </message>
    <message>
        <source>Through to the next stage.</source>
        <translation>Qualification pour la phase suivante.</translation>
    </message>
    <message>
        <source>Through as %1.</source>
        <translation>Qualification comme %1.</translation>
    </message>
    <message>
        <source>Out as %1.</source>
        <translation>Élimination comme %1.</translation>
    </message>
    <message>
        <source>Out as %1, %2.</source>
        <translation>Élimination comme %1, %2.</translation>
    </message>
    <message>
        <source>Out.</source>
        <translation>Élimination.</translation>
    </message>
    <message>
        <source>Out, %1.</source>
        <translation>Élimination, %1.</translation>
    </message>
    <message>
        <source>%1: the place is not settled yet.</source>
        <translation>%1&#xa0;: la place n’est pas encore acquise.</translation>
    </message>
    <message>
        <source>%1: no place.</source>
        <translation>%1&#xa0;: hors classement.</translation>
    </message>
    <message>
        <source>%1: exempt.</source>
        <translation>%1&#xa0;: exemption.</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1&#xa0;: %2, %3</translation>
    </message>
    <message>
        <source>%1: the marks of %2</source>
        <translation>%1&#xa0;: les notes de %2</translation>
    </message>
    <message>
        <source>%1: %2 in place of %3</source>
        <translation>%1&#xa0;: %2 à la place de %3</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) in a later stage change hands.</source>
        <translation>
            <numerusform>%n place d’une phase suivante change de titulaire.</numerusform>
            <numerusform>%n places d’une phase suivante changent de titulaire.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n later result(s) are set aside.</source>
        <translation>
            <numerusform>%n résultat ultérieur est mis de côté.</numerusform>
            <numerusform>%n résultats ultérieurs sont mis de côté.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) count again.</source>
        <translation>
            <numerusform>%n résultat compte de nouveau.</numerusform>
            <numerusform>%n résultats comptent de nouveau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation>Mis de côté&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n groupe</numerusform>
            <numerusform>%n groupes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pool(s)</source>
        <translation>
            <numerusform>%n poule</numerusform>
            <numerusform>%n poules</numerusform>
        </translation>
    </message>
    <message>
        <source>starting with: %1</source>
        <translation>premier tour&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n bye(s)</source>
        <translation>
            <numerusform>%n exemption</numerusform>
            <numerusform>%n exemptions</numerusform>
        </translation>
    </message>
    <message>
        <source>a fencing file can have at most %1 MB</source>
        <translation>un fichier d’escrime peut faire au plus %1 Mo</translation>
    </message>
    <message>
        <source>a fencer needs a name, and an ID that no other has</source>
        <translation>un tireur doit avoir un nom et un identifiant unique</translation>
    </message>
    <message>
        <source>the file lists no fencers</source>
        <translation>le fichier ne contient aucun tireur</translation>
    </message>
    <message>
        <source>there is no fencer with the ID %1</source>
        <translation>aucun tireur n’a l’identifiant %1</translation>
    </message>
    <message>
        <source>a bout needs two different fencers</source>
        <translation>un assaut oppose deux tireurs différents</translation>
    </message>
    <message>
        <source>%1 is not the size of a table</source>
        <translation>%1 n’est pas une taille de tableau</translation>
    </message>
    <message>
        <source>these matches fit no bracket</source>
        <translation>ces matchs ne forment aucun tableau</translation>
    </message>
    <message>
        <source>Podium cannot score team fencing; it reads the files of individual events</source>
        <translation>Podium ne gère pas l’escrime par équipes&#xa0;; il lit les fichiers des épreuves individuelles</translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s)</source>
        <translation>
            <numerusform>%n phase</numerusform>
            <numerusform>%n phases</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>it names the rounds of a knockout</source>
        <translation>elle nomme les tours d’un tableau à élimination</translation>
    </message>
    <message>
        <source>%1 plays in a later stage, but not in the first</source>
        <translation>%1 joue dans une phase suivante, mais pas dans la première</translation>
    </message>
    <message>
        <source>this round is not one of the main bracket, and its matches are left out</source>
        <translation>ce tour n’appartient pas au tableau principal&#xa0;: ses matchs sont laissés de côté</translation>
    </message>
    <message>
        <source>%1: %2 has a second opponent in this round</source>
        <translation>%1&#xa0;: %2 a un second adversaire dans ce tour</translation>
    </message>
    <message>
        <source>%1: there are too many of these for one bracket; give each competition an event of its own</source>
        <translation>%1&#xa0;: il y en a trop pour un seul tableau&#xa0;; donnez à chaque compétition sa propre épreuve</translation>
    </message>
    <message>
        <source>%1 is taken to have won a level tie, since it plays in the next round</source>
        <translation>la victoire est attribuée à %1 malgré l’égalité, car son nom figure au tour suivant</translation>
    </message>
    <message>
        <source>Best thirds</source>
        <translation>Meilleurs troisièmes</translation>
    </message>
    <message>
        <source>Best in place %1</source>
        <translation>Meilleurs au rang %1</translation>
    </message>
    <message numerus="yes">
        <source>In the larger groups, only results among the first %n count here.</source>
        <translation>
            <numerusform>Dans les grands groupes, seuls comptent ici les résultats du premier (%n).</numerusform>
            <numerusform>Dans les grands groupes, seuls comptent ici les résultats entre les %n premiers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>Classement final</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>En cours&#xa0;: %1</translation>
    </message>
    <message>
        <source>Winner</source>
        <comment>of a knockout</comment>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>À suivre&#xa0;: %1</translation>
    </message>
    <message>
        <source>The last match was awarded without play</source>
        <translation>La dernière rencontre a été gagnée sans être disputée</translation>
    </message>
    <message>
        <source>The draw is not complete yet</source>
        <translation>Le tableau n’est pas encore complet</translation>
    </message>
    <message>
        <source>Nobody has won</source>
        <translation>Il n’y a pas de vainqueur</translation>
    </message>
    <message>
        <source>Both sides forfeited the last match</source>
        <translation>Les deux adversaires ont déclaré forfait à la dernière rencontre</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Tour atteint</translation>
    </message>
    <message>
        <source>How far each has come</source>
        <translation>Le tour atteint par chacun</translation>
    </message>
    <message>
        <source>Excluded or withdrawn, without a place: %1.</source>
        <translation>Exclusion ou retrait, hors classement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The points include %1% of those from the stage before.</source>
        <translation>Les points comprennent %1 % de ceux de la phase précédente.</translation>
    </message>
    <message>
        <source>A tie to settle: %1</source>
        <translation>Égalité à départager&#xa0;: %1</translation>
    </message>
    <message>
        <source>Level on every criterion, and the next stage is waiting</source>
        <translation>Égalité sur tous les critères, et la phase suivante attend</translation>
    </message>
    <message>
        <source>Going through: %1</source>
        <translation>Qualification&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 of %2 are through</source>
        <translation>Qualifiés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1 is through</source>
        <translation>%1 se qualifie</translation>
    </message>
    <message>
        <source>%1 are through</source>
        <translation>Qualification acquise&#xa0;: %1</translation>
    </message>
    <message>
        <source>Certain of the next stage</source>
        <translation>Qualification acquise pour la phase suivante</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Qualifié</translation>
    </message>
    <message>
        <source>a knockout has no home or away table, and none for an earlier round</source>
        <translation>un tableau à élimination n’a de classement ni à domicile, ni à l’extérieur, ni pour un tour passé</translation>
    </message>
    <message>
        <source>w/o</source>
        <comment>a walkover, in a bracket</comment>
        <translation>forf.</translation>
    </message>
    <message>
        <source>%1 (a)</source>
        <comment>won on away goals</comment>
        <translation>%1 (e)</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>Partie %1 sur %2</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>one list cannot hold the marks of several stages; choose one with --stage</source>
        <translation>une liste ne peut pas contenir les notes de plusieurs phases&#xa0;; choisissez-en une avec --stage</translation>
    </message>
    <message>
        <source>FIE XML holds only pools without draws, and tables of single bouts</source>
        <translation>le XML de la FIE ne contient que des poules sans match nul et des tableaux à un seul assaut</translation>
    </message>
    <message>
        <source>a share from &quot;1%&quot; to &quot;100%&quot;</source>
        <translation>une part de &quot;1%&quot; à &quot;100%&quot;</translation>
    </message>
    <message>
        <source>%1 is not a slot; write it as A1, 3rd, a seed&apos;s number or bye</source>
        <translation>%1 n’est pas un emplacement&#xa0;; écrivez A1, 3rd, un numéro de tête de série ou bye</translation>
    </message>
    <message>
        <source>a list of pairs, such as [[&quot;A1&quot;, &quot;B2&quot;], [&quot;B1&quot;, &quot;A2&quot;]]</source>
        <translation>une liste de paires, par exemple [[&quot;A1&quot;, &quot;B2&quot;], [&quot;B1&quot;, &quot;A2&quot;]]</translation>
    </message>
    <message>
        <source>a first round has 1, 2, 4, 8 or more pairs, doubling; fill it up with &quot;bye&quot;</source>
        <translation>un premier tour compte 1, 2, 4, 8 paires et ainsi de suite&#xa0;; complétez-le avec &quot;bye&quot;</translation>
    </message>
    <message>
        <source>the stage&apos;s rules are not for its kind of play</source>
        <translation>les règles de la phase ne conviennent pas à sa formule</translation>
    </message>
    <message>
        <source>one of top, share and each-group, and only the last takes best-next</source>
        <translation>un seul parmi top, share et each-group&#xa0;; seul le dernier accepte best-next</translation>
    </message>
    <message>
        <source>a table such as {&quot;ABCD&quot;: {&quot;B1&quot;: &quot;A3&quot;}}</source>
        <translation>une table comme {&quot;ABCD&quot;: {&quot;B1&quot;: &quot;A3&quot;}}</translation>
    </message>
    <message>
        <source>an object, and at most %1 stages deep</source>
        <translation>un objet, sur %1 phases au plus</translation>
    </message>
    <message>
        <source>Final</source>
        <comment>the last match</comment>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Semi-final</source>
        <translation>Demi-finale</translation>
    </message>
    <message>
        <source>Quarter-final</source>
        <translation>Quart de finale</translation>
    </message>
    <message>
        <source>Table of %1</source>
        <translation>Tableau de %1</translation>
    </message>
    <message>
        <source>Round of 16</source>
        <translation>Huitième de finale</translation>
    </message>
    <message>
        <source>Round of %1</source>
        <translation>Tableau de %1</translation>
    </message>
    <message>
        <source>Losers&apos; round %1</source>
        <translation>Repêchage %1</translation>
    </message>
    <message>
        <source>Grand final</source>
        <translation>Grande finale</translation>
    </message>
    <message>
        <source>Deciding final</source>
        <translation>Finale décisive</translation>
    </message>
    <message>
        <source>Places %1 to %2</source>
        <translation>Places %1 à %2</translation>
    </message>
    <message>
        <source>Third place</source>
        <comment>the match for it</comment>
        <translation>Troisième place</translation>
    </message>
    <message>
        <source>For place %1</source>
        <translation>Pour la place %1</translation>
    </message>
    <message>
        <source>Winners&apos; final</source>
        <translation>Finale des gagnants</translation>
    </message>
    <message>
        <source>%1, leg %2</source>
        <translation>%1, manche %2</translation>
    </message>
    <message>
        <source>To be drawn</source>
        <translation>À tirer au sort</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Tête de série %1</translation>
    </message>
    <message>
        <source>%2. in %1</source>
        <comment>a place in a group</comment>
        <translation>N° %2 de %1</translation>
    </message>
    <message>
        <source>A best third</source>
        <translation>Un meilleur troisième</translation>
    </message>
    <message>
        <source>A best in place %1</source>
        <translation>Un des meilleurs au rang %1</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Exempt</translation>
    </message>
    <message>
        <source>%1, place %2</source>
        <translation>%1, rang %2</translation>
    </message>
    <message>
        <source>Winner %1</source>
        <translation>Vainqueur %1</translation>
    </message>
    <message>
        <source>Loser %1</source>
        <translation>Perdant %1</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Poules</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Final round</source>
        <translation>Tour final</translation>
    </message>
    <message>
        <source>Direct elimination</source>
        <translation>Élimination directe</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>Phase finale</translation>
    </message>
    <message>
        <source>those who are named</source>
        <translation>ceux qui sont désignés</translation>
    </message>
    <message numerus="yes">
        <source>the first %n</source>
        <translation>
            <numerusform>le rang %n</numerusform>
            <numerusform>les %n premiers</numerusform>
        </translation>
    </message>
    <message>
        <source>the best %1%</source>
        <translation>les %1 % meilleurs</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>tout le monde</translation>
    </message>
    <message numerus="yes">
        <source>the first %n of each group</source>
        <translation>
            <numerusform>le rang %n de chaque groupe</numerusform>
            <numerusform>les %n premiers de chaque groupe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the first %n of each pool</source>
        <translation>
            <numerusform>le rang %n de chaque poule</numerusform>
            <numerusform>les %n premiers de chaque poule</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and the best %n of the next</source>
        <translation>
            <numerusform>%1, et %n meilleur suivant</numerusform>
            <numerusform>%1, et les %n meilleurs suivants</numerusform>
        </translation>
    </message>
    <message>
        <source>The second defeat puts an entrant out.</source>
        <translation>La deuxième défaite est éliminatoire.</translation>
    </message>
    <message>
        <source>Every place is played out.</source>
        <translation>Toutes les places sont disputées.</translation>
    </message>
    <message>
        <source>The beaten semi-finalists share third place.</source>
        <translation>Les perdants des demi-finales sont troisièmes ex æquo.</translation>
    </message>
    <message>
        <source>Away goals decide a level tie.</source>
        <translation>Les buts à l’extérieur départagent en cas d’égalité.</translation>
    </message>
    <message>
        <source>Going through: %1.</source>
        <translation>Qualification&#xa0;: %1.</translation>
    </message>
    <message>
        <source>a knockout can have at most %1 entrants</source>
        <translation>un tableau à élimination peut compter au plus %1 participants</translation>
    </message>
    <message>
        <source>%1 cannot go through from %2</source>
        <translation>on ne peut pas en qualifier %1 sur %2</translation>
    </message>
    <message>
        <source>%1 cannot go through from a group of %2</source>
        <translation>on ne peut pas en qualifier %1 dans un groupe de %2</translation>
    </message>
    <message>
        <source>there are too few groups of matches with a place %1 to take the best %2 of them</source>
        <translation>trop peu de groupes ont un rang %1 pour en prendre les %2 meilleurs</translation>
    </message>
    <message>
        <source>the slot %1 is named twice</source>
        <translation>l’emplacement %1 est cité deux fois</translation>
    </message>
    <message>
        <source>the slot %1 is not among the places that go through</source>
        <translation>l’emplacement %1 ne fait pas partie des places qualificatives</translation>
    </message>
    <message>
        <source>%1 goes through, but has no slot</source>
        <translation>%1 se qualifie, mais n’a pas d’emplacement</translation>
    </message>
    <message>
        <source>Carried over</source>
        <translation>Report</translation>
    </message>
    <message>
        <source>a knockout needs at least two entrants</source>
        <translation>un tableau à élimination demande au moins deux participants</translation>
    </message>
    <message>
        <source>%1 is another kind of stage than the rules say</source>
        <translation>%1 n’est pas le type de phase qu’indiquent les règles</translation>
    </message>
    <message>
        <source>only the last of several stages can be removed</source>
        <translation>seule la dernière de plusieurs phases peut être supprimée</translation>
    </message>
    <message>
        <source>%1 has results here already; withdraw them instead</source>
        <translation>%1 a déjà des résultats ici&#xa0;; enregistrez plutôt son retrait</translation>
    </message>
    <message>
        <source>Results (*.podium *.csv *.tsv *.xlsx *.ods *.xls *.txt *.xml)</source>
        <translation>Résultats (*.podium *.csv *.tsv *.xlsx *.ods *.xls *.txt *.xml)</translation>
    </message>
    <message>
        <source>The table decides</source>
        <translation>Le classement décide</translation>
    </message>
    <message>
        <source>Groups or pools, then a knockout</source>
        <translation>Groupes ou poules, puis élimination directe</translation>
    </message>
    <message>
        <source>A knockout alone</source>
        <translation>Élimination directe seule</translation>
    </message>
    <message>
        <source>The same stages as before</source>
        <translation>Les mêmes phases qu’avant</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Présent</translation>
    </message>
    <message>
        <source>Exempt</source>
        <translation>Exempt</translation>
    </message>
    <message>
        <source>Check In</source>
        <translation>Pointage</translation>
    </message>
    <message>
        <source>The draw</source>
        <translation>Le tirage</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Tout cocher</translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>Tout décocher</translation>
    </message>
    <message>
        <source>Draw the Bracket</source>
        <translation>Tirer le tableau</translation>
    </message>
    <message>
        <source>Make This Draw</source>
        <translation>Valider ce tirage</translation>
    </message>
    <message>
        <source>Click two entrants to let them change places.</source>
        <translation>Cliquez sur deux participants pour échanger leurs places.</translation>
    </message>
    <message>
        <source>By Seed</source>
        <translation>Par têtes de série</translation>
    </message>
    <message>
        <source>By Lot</source>
        <translation>Au sort</translation>
    </message>
    <message>
        <source>Seeds kept out of the lot</source>
        <translation>Têtes de série hors tirage</translation>
    </message>
    <message>
        <source>Withdrawn: keeps the place reached</source>
        <translation>Retrait&#xa0;: garde la place atteinte</translation>
    </message>
    <message>
        <source>Excluded: takes no place</source>
        <translation>Exclusion&#xa0;: hors classement</translation>
    </message>
    <message>
        <source>A knockout</source>
        <translation>Une élimination directe</translation>
    </message>
    <message>
        <source>More groups or pools</source>
        <translation>D’autres groupes ou poules</translation>
    </message>
    <message>
        <source>A round of marks</source>
        <translation>Un tour noté</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Per cent carried over</source>
        <translation>Pourcentage reporté</translation>
    </message>
    <message>
        <source>Add Stage</source>
        <translation>Ajouter une phase</translation>
    </message>
    <message>
        <source>Change Stage</source>
        <translation>Modifier la phase</translation>
    </message>
    <message>
        <source>Remove the stage %1, with all its results?</source>
        <translation>Supprimer la phase %1 et tous ses résultats&#xa0;?</translation>
    </message>
    <message>
        <source>Remove stage</source>
        <translation>Supprimer la phase</translation>
    </message>
    <message>
        <source>No result is deleted. One that is set aside counts again if its sides meet there after all.</source>
        <translation>Aucun résultat n’est supprimé. Un résultat mis de côté compte de nouveau si ses adversaires s’y retrouvent.</translation>
    </message>
    <message>
        <source>These results do not count, because their sides no longer meet there.</source>
        <translation>Ces résultats ne comptent pas, car leurs adversaires ne s’y rencontrent plus.</translation>
    </message>
    <message>
        <source>Delete Them</source>
        <translation>Les supprimer</translation>
    </message>
    <message>
        <source>Delete results that were set aside</source>
        <translation>Supprimer les résultats mis de côté</translation>
    </message>
    <message>
        <source>The first of each group</source>
        <translation>Les premiers de chaque groupe</translation>
    </message>
    <message>
        <source>The best of all</source>
        <translation>Les meilleurs au général</translation>
    </message>
    <message>
        <source>A share of all</source>
        <translation>Une part du total</translation>
    </message>
    <message>
        <source>Those who are in it now</source>
        <translation>Ceux qui y sont déjà</translation>
    </message>
    <message>
        <source>Who goes through</source>
        <translation>Qui se qualifie</translation>
    </message>
    <message>
        <source>From each group</source>
        <translation>Par groupe</translation>
    </message>
    <message>
        <source>And the best of the next</source>
        <translation>Plus les meilleurs suivants</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>Pourcentage</translation>
    </message>
    <message>
        <source>Out at the first defeat</source>
        <translation>Élimination à la première défaite</translation>
    </message>
    <message>
        <source>Out at the second defeat</source>
        <translation>Élimination à la deuxième défaite</translation>
    </message>
    <message>
        <source>Every place played out</source>
        <translation>Toutes les places disputées</translation>
    </message>
    <message>
        <source>Play for third place</source>
        <translation>Disputer la troisième place</translation>
    </message>
    <message>
        <source>Losers of one round</source>
        <translation>Perdants d’un même tour</translation>
    </message>
    <message>
        <source>Share a place</source>
        <translation>Sont ex æquo</translation>
    </message>
    <message>
        <source>Are placed by their seeds</source>
        <translation>Sont classés selon leur rang d’entrée</translation>
    </message>
    <message>
        <source>Legs of a tie</source>
        <translation>Manches par confrontation</translation>
    </message>
    <message>
        <source>Legs of the final</source>
        <translation>Manches de la finale</translation>
    </message>
    <message>
        <source>Away goals decide a level tie</source>
        <translation>Les buts à l’extérieur départagent</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Not in this stage</source>
        <translation>Hors de cette phase</translation>
    </message>
    <message>
        <source>a knockout has no groups</source>
        <translation>un tableau à élimination n’a pas de groupes</translation>
    </message>
    <message>
        <source>Type another name here to change the draw.</source>
        <translation>Saisissez ici un autre nom pour modifier le tirage.</translation>
    </message>
    <message>
        <source>No draw yet. It is made as soon as there are two entrants.</source>
        <translation>Pas encore de tirage. Il se fait dès qu’il y a deux participants.</translation>
    </message>
    <message>
        <source>FIE XML (*.xml)</source>
        <translation>XML de la FIE (*.xml)</translation>
    </message>
    <message>
        <source>All stages</source>
        <translation>Toutes les phases</translation>
    </message>
    <message>
        <source>Select an entrant to see how it came there.</source>
        <translation>Sélectionnez un participant pour voir son parcours.</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Phases</translation>
    </message>
    <message>
        <source>Spring festival, under 10</source>
        <translation>Plateau de printemps, U10</translation>
    </message>
    <message>
        <source>Autumn cup, foil</source>
        <translation>Coupe d’automne, fleuret</translation>
    </message>
    <message>
        <source>&amp;Add a Knockout or Another Stage…</source>
        <translation>&amp;Ajouter un tableau ou une autre phase…</translation>
    </message>
    <message>
        <source>&amp;Change This Stage…</source>
        <translation>&amp;Modifier cette phase…</translation>
    </message>
    <message>
        <source>Remove This Stage…</source>
        <translation>Supprimer cette phase…</translation>
    </message>
    <message>
        <source>Check &amp;In and Draw Groups…</source>
        <translation>P&amp;ointage et tirage des groupes…</translation>
    </message>
    <message>
        <source>&amp;Draw the Bracket…</source>
        <translation>Tirer le ta&amp;bleau…</translation>
    </message>
    <message>
        <source>Results That Are Set Asi&amp;de…</source>
        <translation>&amp;Résultats mis de côté…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Stage</source>
        <translation>Phase &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Previous Stage</source>
        <translation>Phase &amp;précédente</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>Groups, a knockout, or both</source>
        <translation>Des groupes, un tableau ou les deux</translation>
    </message>
    <message>
        <source>Fencing</source>
        <translation>Escrime</translation>
    </message>
    <message>
        <source>Pools and the direct elimination</source>
        <translation>Poules et élimination directe</translation>
    </message>
    <message>
        <source>A festival at its semi-finals</source>
        <translation>Un plateau en demi-finales</translation>
    </message>
    <message>
        <source>A whole fencing evening</source>
        <translation>Toute une soirée d’escrime</translation>
    </message>
    <message>
        <source>Make the Change</source>
        <translation>Faire la modification</translation>
    </message>
    <message>
        <source>This stage is new.</source>
        <translation>Cette phase est nouvelle.</translation>
    </message>
    <message>
        <source>Only this stage of a tournament.</source>
        <translation>Seulement cette phase d’un tournoi.</translation>
    </message>
    <message>
        <source>there is no stage called %1</source>
        <translation>aucune phase ne s’appelle %1</translation>
    </message>
    <message>
        <source>there is no stage called %1; choose from %2</source>
        <translation>aucune phase ne s’appelle %1&#xa0;; choisissez parmi %2</translation>
    </message>
    <message>
        <source>only the raw results can be written as xml; add --report results</source>
        <translation>seuls les résultats bruts peuvent être écrits en xml&#xa0;; ajoutez --report results</translation>
    </message>
    <message>
        <source>these results could be for %1; choose the stage, or name it in a Stage column</source>
        <translation>ces résultats conviennent à %1&#xa0;; choisissez la phase, ou nommez-la dans une colonne Phase</translation>
    </message>
    <message>
        <source>set aside, because this entrant is no longer in the stage: %1</source>
        <translation>mis de côté, car ce participant n’est plus dans la phase&#xa0;: %1</translation>
    </message>
    <message>
        <source>All who go through</source>
        <translation>Tous les qualifiés</translation>
    </message>
    <message>
        <source>%1; the others play for their places</source>
        <translation>%1&#xa0;; les autres jouent un match de classement</translation>
    </message>
    <message>
        <source>Playing for the title</source>
        <translation>En lice pour le titre</translation>
    </message>
    <message>
        <source>%1 is not a time; type it as 10:15</source>
        <translation>%1 n’est pas une heure&#xa0;; écrivez-la comme 10:15</translation>
    </message>
    <message>
        <source>matches get their numbers when the day is planned</source>
        <translation>les matchs reçoivent leur numéro quand la journée est planifiée</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Place %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>%1 is not a time like the others, and is left out</source>
        <translation>%1 n’est pas une heure comme les autres et est laissé de côté</translation>
    </message>
    <message>
        <source>times and pitches are left out, since a timetable can hold at most %1 matches</source>
        <translation>les heures et les terrains sont laissés de côté, car un programme compte au plus %1 matchs</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>Break: %1</source>
        <translation>Pause&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>match</comment>
        <translation>À suivre</translation>
    </message>
    <message>
        <source>Latest results</source>
        <translation>Derniers résultats</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Schedules: %1</source>
        <translation>Programmes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Referees&apos; cards</source>
        <translation>Cartes d’arbitre</translation>
    </message>
    <message>
        <source>the day has not been planned yet</source>
        <translation>la journée n’est pas encore planifiée</translation>
    </message>
    <message>
        <source>a timetable can hold at most %1 matches</source>
        <translation>un programme compte au plus %1 matchs</translation>
    </message>
    <message>
        <source>a calendar needs dates; give the matches theirs, or plan the day with one</source>
        <translation>un calendrier a besoin de dates&#xa0;; datez les matchs, ou planifiez la journée avec une date</translation>
    </message>
    <message>
        <source>When do we play? Pick a name</source>
        <translation>Quand jouons-nous&#xa0;? Choisissez un nom</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Courts</source>
        <translation>Terrains</translation>
    </message>
    <message>
        <source>Rink</source>
        <translation>Patinoire</translation>
    </message>
    <message>
        <source>Rinks</source>
        <translation>Patinoires</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>to play on</comment>
        <translation>Table</translation>
    </message>
    <message>
        <source>Tables</source>
        <comment>to play on</comment>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Échiquier</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Échiquiers</translation>
    </message>
    <message>
        <source>Piste</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Pistes</source>
        <translation>Pistes</translation>
    </message>
    <message>
        <source>Pitches</source>
        <translation>Terrains</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 would be in two places</source>
        <translation>%1 serait à deux endroits à la fois</translation>
    </message>
    <message numerus="yes">
        <source>%1 would rest for only %n minute(s)</source>
        <translation>
            <numerusform>%1 n’aurait que %n minute de repos</numerusform>
            <numerusform>%1 n’aurait que %n minutes de repos</numerusform>
        </translation>
    </message>
    <message>
        <source>too early, since it depends on %1</source>
        <translation>trop tôt, car il dépend de %1</translation>
    </message>
    <message>
        <source>%1 is taken by %2</source>
        <translation>%1&#xa0;: déjà pris par %2</translation>
    </message>
    <message>
        <source>it runs into a break</source>
        <translation>il empiète sur une pause</translation>
    </message>
    <message>
        <source>an end at %1</source>
        <translation>une fin à %1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>nothing is still to come on this day</source>
        <translation>il ne reste rien à disputer ce jour-là</translation>
    </message>
    <message numerus="yes">
        <source>%n to play, from %1 to %2</source>
        <translation>
            <numerusform>%n à disputer, de %1 à %2</numerusform>
            <numerusform>%n à disputer, de %1 à %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is pinned there</source>
        <translation>%1 y est épinglé</translation>
    </message>
    <message>
        <source>%1 has been played there</source>
        <translation>%1 y a été disputé</translation>
    </message>
    <message>
        <source>that would run past midnight</source>
        <translation>cela dépasserait minuit</translation>
    </message>
    <message>
        <source>give their number, from 1 to %1, or different names with commas between</source>
        <translation>indiquez leur nombre, de 1 à %1, ou des noms différents séparés par des virgules</translation>
    </message>
    <message>
        <source>%1 is not a break; type it as 12:00-12:45</source>
        <translation>%1 n’est pas une pause&#xa0;; écrivez-la comme 12:00-12:45</translation>
    </message>
    <message>
        <source>How many, or their names</source>
        <translation>Leur nombre ou leurs noms</translation>
    </message>
    <message>
        <source>First start</source>
        <translation>Premier départ</translation>
    </message>
    <message>
        <source>Minutes from start to start</source>
        <translation>Minutes entre deux débuts</translation>
    </message>
    <message>
        <source>Minutes of rest, at least</source>
        <translation>Repos minimal, en minutes</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>Pauses</translation>
    </message>
    <message>
        <source>Such as 12:00-12:45</source>
        <translation>Par exemple 12:00-12:45</translation>
    </message>
    <message>
        <source>Must be over by</source>
        <translation>Fin au plus tard</translation>
    </message>
    <message>
        <source>Plan the Day</source>
        <translation>Planifier la journée</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Planifier</translation>
    </message>
    <message>
        <source>Give new numbers; printed cards are then wrong</source>
        <translation>Renuméroter&#xa0;; les cartes imprimées seront alors fausses</translation>
    </message>
    <message>
        <source>Whatever has a result or is pinned stays where it is.</source>
        <translation>Ce qui a un résultat ou est épinglé reste à sa place.</translation>
    </message>
    <message>
        <source>Plan the day</source>
        <translation>Planifier la journée</translation>
    </message>
    <message>
        <source>Push Back</source>
        <translation>Retarder</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutes</translation>
    </message>
    <message>
        <source>All that is open from</source>
        <translation>Tout ce qui reste à partir de</translation>
    </message>
    <message>
        <source>Push back</source>
        <translation>Retarder</translation>
    </message>
    <message>
        <source>The results stay.</source>
        <translation>Les résultats sont conservés.</translation>
    </message>
    <message>
        <source>Remove timetable</source>
        <translation>Supprimer le programme</translation>
    </message>
    <message>
        <source>Card number</source>
        <translation>Numéro de carte</translation>
    </message>
    <message>
        <source>Score on the card</source>
        <translation>Score de la carte</translation>
    </message>
    <message>
        <source>From a referee&apos;s card: number, Enter, score, Enter. Ctrl+J comes here.</source>
        <translation>D’après la carte d’arbitre&#xa0;: numéro, Entrée, score, Entrée. Ctrl+J mène ici.</translation>
    </message>
    <message>
        <source>%1 already has %2; a new score replaces it.</source>
        <translation>%1 a déjà %2&#xa0;; un nouveau score le remplace.</translation>
    </message>
    <message>
        <source>Now and next</source>
        <translation>En cours et à suivre</translation>
    </message>
    <message>
        <source>Drag one to move it, or press Alt and an arrow key. Enter takes its score.</source>
        <translation>Pour déplacer une case, faites-la glisser ou appuyez sur Alt et une flèche. Entrée saisit son score.</translation>
    </message>
    <message>
        <source>On now</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>En retard</translation>
    </message>
    <message>
        <source>Can go on next</source>
        <translation>Peut commencer ensuite</translation>
    </message>
    <message>
        <source>Can go on next; free: %1</source>
        <translation>Peut commencer&#xa0;; libre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tables</source>
        <comment>of standings</comment>
        <translation>Classements</translation>
    </message>
    <message>
        <source>tick at least one kind of page</source>
        <translation>cochez au moins un type de page</translation>
    </message>
    <message>
        <source>Every place, from last to first</source>
        <translation>Toutes les places, de la dernière à la première</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Figé</translation>
    </message>
    <message>
        <source>Calendar (*.ics)</source>
        <translation>Calendrier (*.ics)</translation>
    </message>
    <message>
        <source>For</source>
        <comment>an entrant</comment>
        <translation>Pour</translation>
    </message>
    <message>
        <source>T&amp;imetable</source>
        <translation>Pro&amp;gramme</translation>
    </message>
    <message>
        <source>&amp;Plan the Day…</source>
        <translation>&amp;Planifier la journée…</translation>
    </message>
    <message>
        <source>Enter a &amp;Referee&apos;s Card</source>
        <translation>Saisir une &amp;carte d’arbitre</translation>
    </message>
    <message>
        <source>P&amp;in or Unpin</source>
        <translation>Ép&amp;ingler ou libérer</translation>
    </message>
    <message>
        <source>Pin or unpin</source>
        <translation>Épingler ou libérer</translation>
    </message>
    <message>
        <source>Push &amp;Back…</source>
        <translation>&amp;Retarder…</translation>
    </message>
    <message>
        <source>Remove the Timetable…</source>
        <translation>Supprimer le programme…</translation>
    </message>
    <message>
        <source>Freeze the Hall Display</source>
        <translation>Figer la projection</translation>
    </message>
    <message>
        <source>Blank the Hall Display</source>
        <translation>Masquer la projection</translation>
    </message>
    <message>
        <source>only the schedules can be written as ics</source>
        <translation>seuls les programmes individuels peuvent être écrits en ics</translation>
    </message>
    <message>
        <source>only the schedules can be for one entrant; add --report schedules</source>
        <translation>seuls les programmes individuels existent pour un participant&#xa0;; ajoutez --report schedules</translation>
    </message>
    <message>
        <source>Only this entrant&apos;s schedule.</source>
        <translation>Seulement le programme de ce participant.</translation>
    </message>
    <message>
        <source>say how many pitches there are, with --pitches</source>
        <translation>indiquez le nombre de terrains avec --pitches</translation>
    </message>
    <message>
        <source>How many there are, or their names with commas between.</source>
        <translation>Leur nombre, ou leurs noms séparés par des virgules.</translation>
    </message>
    <message>
        <source>When the first match starts; 09:00 if not given.</source>
        <translation>Le début du premier match&#xa0;; 09:00 par défaut.</translation>
    </message>
    <message>
        <source>Minutes from one start to the next; 15 if not given.</source>
        <translation>Les minutes entre deux débuts&#xa0;; 15 par défaut.</translation>
    </message>
    <message>
        <source>So many slots are free between an entrant&apos;s matches.</source>
        <translation>Le nombre de créneaux libres entre deux matchs d’un participant.</translation>
    </message>
    <message>
        <source>Nothing is played then. May be repeated.</source>
        <translation>Rien ne se joue alors. Peut être répété.</translation>
    </message>
    <message>
        <source>When the last match must be over.</source>
        <translation>L’heure à laquelle le dernier match doit être fini.</translation>
    </message>
    <message>
        <source>The day. Matches with other dates are left alone.</source>
        <translation>Le jour. Les matchs d’autres dates ne sont pas touchés.</translation>
    </message>
    <message>
        <source>Number the matches afresh.</source>
        <translation>Renuméroter les matchs.</translation>
    </message>
    <message>
        <source>Write CSV to this file, or save the competition as OUT.podium.</source>
        <translation>Écrire du CSV dans ce fichier, ou enregistrer la compétition sous OUT.podium.</translation>
    </message>
    <message>
        <source>Write over a competition that is not FILE.</source>
        <translation>Écraser une compétition qui n’est pas FILE.</translation>
    </message>
    <message>
        <source>Give every open match a time and a pitch.</source>
        <translation>Donner une heure et un terrain à chaque match à jouer.</translation>
    </message>
    <message>
        <source>%1 is a place in the bracket; write who holds it, or leave its row out</source>
        <translation>%1 est un emplacement du tableau&#xa0;; écrivez qui l’occupe, ou retirez sa ligne</translation>
    </message>
    <message>
        <source>some times of the knockout are left out, since the file does not show how its bracket goes on</source>
        <translation>certaines heures de la phase finale sont laissées de côté, car le fichier n’indique pas la suite du tableau</translation>
    </message>
    <message>
        <source>no match is shown with the name %1</source>
        <translation>aucun match n’est affiché avec le nom %1</translation>
    </message>
    <message>
        <source>not entered; press Enter to try again, or Esc to give it up</source>
        <translation>non enregistré&#xa0;; Entrée pour réessayer, Échap pour abandonner</translation>
    </message>
    <message>
        <source>matches of several dates are planned as one day; choose one with --date</source>
        <translation>des matchs de plusieurs dates sont planifiés sur une seule journée&#xa0;; choisissez-en une avec --date</translation>
    </message>
    <message>
        <source>%1: %2 in %3 is far quicker than the usual time, which is %4</source>
        <translation>%1&#xa0;: %2 en %3 est bien plus rapide que le temps habituel, qui est de %4</translation>
    </message>
    <message>
        <source>%1 is no finishing place; write a place from 1 up, or a code such as DNF</source>
        <translation>%1 n’est pas une place&#xa0;; écrivez une place à partir de 1, ou un code comme DNF</translation>
    </message>
    <message>
        <source>%1 is not a time such as 1:02.41</source>
        <translation>%1 n’est pas un temps comme 1:02,41</translation>
    </message>
    <message>
        <source>%1 needs its points, as in “12 %2”</source>
        <translation>%1 demande ses points, comme dans «&#xa0;12 %2&#xa0;»</translation>
    </message>
    <message>
        <source>which judge&apos;s marks are these?</source>
        <translation>de quel juge sont ces notes&#xa0;?</translation>
    </message>
    <message>
        <source>the file&apos;s name gives the judge</source>
        <translation>le nom du fichier donne le juge</translation>
    </message>
    <message>
        <source>%1 is a time, but %2 does not hold times</source>
        <translation>%1 est un temps, mais %2 ne contient pas de temps</translation>
    </message>
    <message>
        <source>a joker cannot be played on %1</source>
        <translation>on ne peut pas jouer de joker sur %1</translation>
    </message>
    <message>
        <source>%1 has played the joker on %2 already</source>
        <translation>%1 a déjà joué son joker sur %2</translation>
    </message>
    <message>
        <source>the marks in %1 are by judge on only one side; name the judges on both</source>
        <translation>les notes de %1 ne sont par juge que d’un côté&#xa0;; nommez les juges des deux côtés</translation>
    </message>
    <message>
        <source>%1 is a new judge</source>
        <translation>%1 est un nouveau juge</translation>
    </message>
    <message>
        <source>name the judge too, as in %1</source>
        <translation>nommez aussi le juge, comme dans %1</translation>
    </message>
    <message>
        <source>read a difficulty with --column difficulty=%1</source>
        <translation>lisez une difficulté avec --column difficulty=%1</translation>
    </message>
    <message>
        <source>Marks by %1</source>
        <translation>Notes de %1</translation>
    </message>
    <message>
        <source>Add as a new judge</source>
        <translation>Ajouter comme nouveau juge</translation>
    </message>
    <message>
        <source>a mark sheet has no points to adjust; put penalties in a column of their own</source>
        <translation>une feuille de notes n’a pas de points à ajuster&#xa0;; mettez les pénalités dans une colonne à part</translation>
    </message>
    <message>
        <source>name at least one judge</source>
        <translation>nommez au moins un juge</translation>
    </message>
    <message>
        <source>a sheet can have at most %1 judges</source>
        <translation>une feuille peut avoir au plus %1 juges</translation>
    </message>
    <message>
        <source>%1 has given marks; clear them before you remove this judge</source>
        <translation>%1 a donné des notes&#xa0;; effacez-les avant de retirer ce juge</translation>
    </message>
    <message>
        <source>clear the column %1 before you remove it</source>
        <translation>effacez la colonne %1 avant de la retirer</translation>
    </message>
    <message>
        <source>add what the judges mark first</source>
        <translation>indiquez d’abord ce que les juges notent</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Juge</translation>
    </message>
    <message>
        <source>%1 breaks no tie until its answer is given</source>
        <translation>%1 ne départage personne tant que la réponse n’est pas donnée</translation>
    </message>
    <message>
        <source>%1 has played more than one joker</source>
        <translation>%1 a joué plus d’un joker</translation>
    </message>
    <message>
        <source>%1: no place, for want of a finish.</source>
        <translation>%1&#xa0;: sans classement, faute d’avoir terminé.</translation>
    </message>
    <message>
        <source>%1: %2 has marked this entry, but not in %3</source>
        <translation>%1&#xa0;: %2 a noté ce projet, mais pas en %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 has been seen by only %n judge(s)</source>
        <translation>
            <numerusform>%1 n’a été vu que par %n juge</numerusform>
            <numerusform>%1 n’a été vu que par %n juges</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the judges are far apart (%2)</source>
        <translation>%1&#xa0;: les juges sont très partagés (%2)</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Évolution</translation>
    </message>
    <message>
        <source>They are level on %1.</source>
        <translation>Ils sont à égalité sur ce critère&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The judges&apos; marks for %1, as given and as evened out</source>
        <translation>Les notes des juges pour %1, données puis harmonisées</translation>
    </message>
    <message>
        <source>The judges&apos; marks for %1</source>
        <translation>Les notes des juges pour %1</translation>
    </message>
    <message>
        <source>%1, difficulty %2</source>
        <translation>%1, difficulté %2</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>retiré</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>ne compte pas</translation>
    </message>
    <message>
        <source>One judge&apos;s marks</source>
        <translation>Notes d’un juge</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>give the judges either a row each or a column each</source>
        <translation>donnez à chaque juge soit une ligne, soit une colonne</translation>
    </message>
    <message>
        <source>not every judge has marked everyone, so the mean of those who did counts</source>
        <translation>tous les juges n’ont pas noté tout le monde&#xa0;: c’est la moyenne de ceux qui l’ont fait qui compte</translation>
    </message>
    <message>
        <source>it holds times</source>
        <translation>elle contient des temps</translation>
    </message>
    <message>
        <source>it is worked out from the other times</source>
        <translation>elle est calculée à partir des autres temps</translation>
    </message>
    <message>
        <source>the times are added up; the rules can keep each entrant&apos;s best instead</source>
        <translation>les temps sont additionnés&#xa0;; les règles peuvent plutôt retenir le meilleur de chacun</translation>
    </message>
    <message>
        <source>%1 holds times, and is not counted</source>
        <translation>%1 contient des temps et n’est pas comptée</translation>
    </message>
    <message>
        <source>%1 and others in brackets count, because the rules drop no result</source>
        <translation>%1 et les autres valeurs entre parenthèses comptent, car les règles ne retirent aucun résultat</translation>
    </message>
    <message>
        <source>the rules expect judges</source>
        <translation>les règles prévoient des juges</translation>
    </message>
    <message>
        <source>the judge is missing</source>
        <translation>le juge manque</translation>
    </message>
    <message>
        <source>it is no judge&apos;s</source>
        <translation>elle n’est d’aucun juge</translation>
    </message>
    <message>
        <source>%1 and %2 may be the same judge</source>
        <translation>%1 et %2 sont peut-être le même juge</translation>
    </message>
    <message>
        <source>Points by place: %1.</source>
        <translation>Points par place&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Club or house points</source>
        <translation>Points des clubs ou des maisons</translation>
    </message>
    <message>
        <source>Club or house</source>
        <translation>Club ou maison</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no place, or no guess</comment>
        <translation>rien</translation>
    </message>
    <message>
        <source>the distance from the answer in %1</source>
        <translation>l’écart à la réponse dans %1</translation>
    </message>
    <message>
        <source>the place in %1</source>
        <translation>la place dans %1</translation>
    </message>
    <message>
        <source>count-back (times in place %1)</source>
        <translation>les meilleures places (nombre de places %1)</translation>
    </message>
    <message>
        <source>A result is no finishing place, so these places are not final.</source>
        <translation>Un résultat n’est pas une place&#xa0;: ce classement n’est donc pas définitif.</translation>
    </message>
    <message numerus="yes">
        <source>A code or a missing result is placed after all %n entries.</source>
        <translation>
            <numerusform>Un code ou un résultat manquant est classé après %n inscrit.</numerusform>
            <numerusform>Un code ou un résultat manquant est classé après les %n inscrits.</numerusform>
        </translation>
    </message>
    <message>
        <source>A result that is still to come counts as the worst so far.</source>
        <translation>Un résultat encore attendu compte comme le moins bon à ce jour.</translation>
    </message>
    <message>
        <source>%1 is not in the total.</source>
        <translation>%1 n’entre pas dans le total.</translation>
    </message>
    <message>
        <source>A result in brackets does not count.</source>
        <translation>Un résultat entre parenthèses ne compte pas.</translation>
    </message>
    <message>
        <source>{school}
for taking part in
{title}
{date}</source>
        <translation>{school}
pour sa participation à
{title}
{date}</translation>
    </message>
    <message>
        <source>Participation</source>
        <translation>Participation</translation>
    </message>
    <message>
        <source>there can be at most %1 certificates of participation</source>
        <translation>il peut y avoir au plus %1 diplômes de participation</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Après %1</translation>
    </message>
    <message>
        <source>Seen too seldom</source>
        <translation>Trop peu vu</translation>
    </message>
    <message>
        <source>Far apart (%1)</source>
        <translation>Très partagés (%1)</translation>
    </message>
    <message>
        <source>Judges</source>
        <translation>Juges</translation>
    </message>
    <message>
        <source>Entries seen</source>
        <translation>Projets vus</translation>
    </message>
    <message>
        <source>Mean mark</source>
        <translation>Note moyenne</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>Vu par</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>Judges&apos; sheets</source>
        <translation>Feuilles des juges</translation>
    </message>
    <message>
        <source>State of the judging</source>
        <translation>Avancement du jury</translation>
    </message>
    <message>
        <source>Certificates of participation</source>
        <translation>Diplômes de participation</translation>
    </message>
    <message>
        <source>A pack for each school</source>
        <translation>Un dossier par école</translation>
    </message>
    <message>
        <source>A pack for each club</source>
        <translation>Un dossier par club</translation>
    </message>
    <message>
        <source>the rules give no points to clubs or houses</source>
        <translation>les règles ne donnent pas de points aux clubs ou aux maisons</translation>
    </message>
    <message>
        <source>there are no results for a school or club called %1</source>
        <translation>il n’y a pas de résultats pour une école ou un club nommé %1</translation>
    </message>
    <message numerus="yes">
        <source>Official places among %n entrant(s)</source>
        <translation>
            <numerusform>Places officielles sur %n participant</numerusform>
            <numerusform>Places officielles sur %n participants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n criterion(s)</source>
        <translation>
            <numerusform>%n critère</numerusform>
            <numerusform>%n critères</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n race(s)</source>
        <translation>
            <numerusform>%n course</numerusform>
            <numerusform>%n courses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>of a quiz</comment>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>The judges&apos; mean counts.</source>
        <translation>La moyenne des juges compte.</translation>
    </message>
    <message>
        <source>The judges&apos; marks are added up.</source>
        <translation>Les notes des juges sont additionnées.</translation>
    </message>
    <message>
        <source>Strict and generous judges are evened out.</source>
        <translation>Les juges sévères et généreux sont harmonisés.</translation>
    </message>
    <message>
        <source>Of their marks, the best %1 and the worst %2 are dropped.</source>
        <translation>On retire %1 des meilleures notes et %2 des moins bonnes.</translation>
    </message>
    <message>
        <source>Of their marks, the middle %1 count.</source>
        <translation>Seules les %1 notes du milieu comptent.</translation>
    </message>
    <message>
        <source>A place is its points, and the lowest total wins.</source>
        <translation>La place donne les points, et le plus petit total l’emporte.</translation>
    </message>
    <message numerus="yes">
        <source>The best %n result(s) do not count.</source>
        <translation>
            <numerusform>Le meilleur résultat (%n) ne compte pas.</numerusform>
            <numerusform>Les %n meilleurs résultats ne comptent pas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The worst %n result(s) do not count.</source>
        <translation>
            <numerusform>On retire %n plus mauvais résultat.</numerusform>
            <numerusform>On retire les %n plus mauvais résultats.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best %n result(s) count.</source>
        <translation>
            <numerusform>On retient %n résultat, le meilleur.</numerusform>
            <numerusform>On retient les %n meilleurs résultats.</numerusform>
        </translation>
    </message>
    <message>
        <source>Criterion</source>
        <comment>of judging</comment>
        <translation>Critère</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Critères</translation>
    </message>
    <message>
        <source>Idea, Method, Presentation</source>
        <translation>Idée, Méthode, Présentation</translation>
    </message>
    <message>
        <source>By criterion</source>
        <translation>Par critère</translation>
    </message>
    <message>
        <source>Add Criterion</source>
        <translation>Ajouter un critère</translation>
    </message>
    <message>
        <source>Change Criterion</source>
        <translation>Modifier le critère</translation>
    </message>
    <message>
        <source>Remove Criterion</source>
        <translation>Retirer le critère</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Courses</translation>
    </message>
    <message>
        <source>Their names, or how many there are</source>
        <translation>Leurs noms, ou leur nombre</translation>
    </message>
    <message>
        <source>By race</source>
        <translation>Par course</translation>
    </message>
    <message>
        <source>Add Race</source>
        <translation>Ajouter une course</translation>
    </message>
    <message>
        <source>Change Race</source>
        <translation>Modifier la course</translation>
    </message>
    <message>
        <source>Remove Race</source>
        <translation>Retirer la course</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>of a quiz</comment>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Rounds</source>
        <comment>of a quiz</comment>
        <translation>Manches</translation>
    </message>
    <message>
        <source>By round</source>
        <translation>Par manche</translation>
    </message>
    <message>
        <source>Add Round</source>
        <translation>Ajouter une manche</translation>
    </message>
    <message>
        <source>Change Round</source>
        <translation>Modifier la manche</translation>
    </message>
    <message>
        <source>Remove Round</source>
        <translation>Retirer la manche</translation>
    </message>
    <message>
        <source>Remove Subject</source>
        <translation>Retirer la matière</translation>
    </message>
    <message numerus="yes">
        <source>%n judge(s)</source>
        <translation>
            <numerusform>%n juge</numerusform>
            <numerusform>%n juges</numerusform>
        </translation>
    </message>
    <message>
        <source>Times, such as 1:02.41</source>
        <translation>Des temps, comme 1:02,41</translation>
    </message>
    <message>
        <source>Penalties, counted against</source>
        <translation>Des pénalités, comptées contre</translation>
    </message>
    <message>
        <source>Bonus points, added as they are</source>
        <translation>Des bonus, ajoutés tels quels</translation>
    </message>
    <message>
        <source>Guesses: the nearest breaks a tie</source>
        <translation>Des estimations&#xa0;: la plus proche départage</translation>
    </message>
    <message>
        <source>Marks that do not count</source>
        <translation>Des notes qui ne comptent pas</translation>
    </message>
    <message>
        <source>the rules drop %1 of each entrant&apos;s %2 results, so none would count</source>
        <translation>les règles retirent %1 des %2 résultats de chacun&#xa0;: aucun ne compterait</translation>
    </message>
    <message>
        <source>the rules combine judges&apos; marks, but this sheet has no judges</source>
        <translation>les règles combinent les notes des juges, mais cette feuille n’a pas de juges</translation>
    </message>
    <message>
        <source>the rules drop %1 of the %2 judges&apos; marks, so none would count</source>
        <translation>les règles retirent %1 des notes des %2 juges&#xa0;: aucune ne compterait</translation>
    </message>
    <message>
        <source>with judges, places or drops, a sheet can have at most %1 results</source>
        <translation>avec des juges, des places ou des retraits, une feuille peut avoir au plus %1 résultats</translation>
    </message>
    <message>
        <source>either keep the middle judges&apos; marks or drop some, but not both</source>
        <translation>gardez les notes du milieu ou retirez-en, mais pas les deux</translation>
    </message>
    <message>
        <source>a place cannot pay more points than the one before it</source>
        <translation>une place ne peut pas rapporter plus de points que la précédente</translation>
    </message>
    <message>
        <source>either keep the best results or drop the worst, but not both</source>
        <translation>gardez les meilleurs résultats ou retirez les moins bons, mais pas les deux</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>moyenne</translation>
    </message>
    <message>
        <source>count-back</source>
        <translation>meilleures places</translation>
    </message>
    <message>
        <source>the last result</source>
        <translation>dernier résultat</translation>
    </message>
    <message>
        <source>the nearest guess</source>
        <translation>estimation la plus proche</translation>
    </message>
    <message>
        <source>Judges for each entry</source>
        <translation>Juges par projet</translation>
    </message>
    <message>
        <source>Count only the best</source>
        <translation>Ne compter que les meilleurs</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La réponse</translation>
    </message>
    <message>
        <source>It can be given later</source>
        <translation>Elle peut venir plus tard</translation>
    </message>
    <message>
        <source>Multiplied by each entrant&apos;s difficulty</source>
        <translation>Multiplié par la difficulté de chacun</translation>
    </message>
    <message>
        <source>For all</source>
        <translation>Pour tout</translation>
    </message>
    <message>
        <source>Change Judges</source>
        <translation>Modifier les juges</translation>
    </message>
    <message>
        <source>One name a line</source>
        <translation>Un nom par ligne</translation>
    </message>
    <message>
        <source>Each judge gets a column for each subject. The marks that are here become the first judge&apos;s.</source>
        <translation>Chaque juge reçoit une colonne par matière. Les notes déjà saisies deviennent celles du premier.</translation>
    </message>
    <message>
        <source>Write over a name to rename that judge.</source>
        <translation>Remplacez un nom pour renommer ce juge.</translation>
    </message>
    <message>
        <source>Correct a Mark</source>
        <translation>Corriger une note</translation>
    </message>
    <message>
        <source>For the history; it is never published</source>
        <translation>Pour l’historique&#xa0;; jamais publié</translation>
    </message>
    <message>
        <source>Another Judge…</source>
        <translation>Un autre juge…</translation>
    </message>
    <message>
        <source>Another Judge</source>
        <translation>Un autre juge</translation>
    </message>
    <message>
        <source>None, or such as 10, 8, 6</source>
        <translation>Aucun, ou par exemple 10&#xa0;; 8&#xa0;; 6</translation>
    </message>
    <message>
        <source>What counts</source>
        <translation>Ce qui compte</translation>
    </message>
    <message>
        <source>The mean of those who marked</source>
        <translation>La moyenne des notes données</translation>
    </message>
    <message>
        <source>The sum of their marks</source>
        <translation>La somme de leurs notes</translation>
    </message>
    <message>
        <source>Drop the best marks</source>
        <translation>Meilleures notes retirées</translation>
    </message>
    <message>
        <source>Drop the worst marks</source>
        <translation>Moins bonnes notes retirées</translation>
    </message>
    <message>
        <source>Or keep only the middle</source>
        <translation>Ou garder celles du milieu</translation>
    </message>
    <message>
        <source>Judges for each entry, at least</source>
        <translation>Juges par projet, au moins</translation>
    </message>
    <message>
        <source>Even out strict and generous judges</source>
        <translation>Harmoniser les juges sévères et généreux</translation>
    </message>
    <message>
        <source>Evening out is fair where each judge sees a good number of entries, strong and weak alike.</source>
        <translation>L’harmonisation est juste si chaque juge voit un bon nombre de projets, forts comme faibles.</translation>
    </message>
    <message>
        <source>Series</source>
        <comment>of races or rounds</comment>
        <translation>Série</translation>
    </message>
    <message>
        <source>The cells hold</source>
        <translation>Les cellules contiennent</translation>
    </message>
    <message>
        <source>Marks or times</source>
        <translation>Des notes ou des temps</translation>
    </message>
    <message>
        <source>Finishing places</source>
        <translation>Des places</translation>
    </message>
    <message>
        <source>Points by place</source>
        <translation>Points par place</translation>
    </message>
    <message>
        <source>A dead heat shares its points</source>
        <translation>Les ex æquo se partagent les points</translation>
    </message>
    <message>
        <source>Or drop the worst</source>
        <translation>Ou retirer les moins bons</translation>
    </message>
    <message>
        <source>Drop the best</source>
        <translation>Retirer les meilleurs</translation>
    </message>
    <message>
        <source>Finishing places without points by place are their own points, and the lowest total wins.</source>
        <translation>Sans points par place, la place vaut elle-même ses points, et le plus petit total l’emporte.</translation>
    </message>
    <message>
        <source>Club or house points by place</source>
        <translation>Points du club par place</translation>
    </message>
    <message>
        <source>One entry</source>
        <translation>Un projet</translation>
    </message>
    <message>
        <source>All judges</source>
        <translation>Tous les juges</translation>
    </message>
    <message>
        <source>Nothing to mark yet. Choose Competition &gt; %1, or import a marker&apos;s file.</source>
        <translation>Rien à noter pour l’instant. Choisissez Compétition &gt; %1, ou importez le fichier d’un correcteur.</translation>
    </message>
    <message>
        <source>After each round: the table from last to first</source>
        <translation>Après chaque manche&#xa0;: du dernier au premier</translation>
    </message>
    <message>
        <source>Sheet</source>
        <comment>to mark on</comment>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>For</source>
        <comment>a school</comment>
        <translation>Pour</translation>
    </message>
    <message>
        <source>It may hold {name}, {school}, {category}, {award}, {place}, {title} and {date}.</source>
        <translation>Il peut contenir {name}, {school}, {category}, {award}, {place}, {title} et {date}.</translation>
    </message>
    <message>
        <source>All, as one file each</source>
        <translation>Tous, un fichier chacun</translation>
    </message>
    <message>
        <source>Club teams</source>
        <translation>Équipes de club</translation>
    </message>
    <message>
        <source>Club or House Points…</source>
        <translation>Points des clubs ou des maisons…</translation>
    </message>
    <message>
        <source>&amp;Judges…</source>
        <translation>&amp;Juges…</translation>
    </message>
    <message>
        <source>State of the Judging…</source>
        <translation>Avancement du jury…</translation>
    </message>
    <message>
        <source>Play or Take Back the &amp;Joker</source>
        <translation>Jouer ou reprendre le &amp;joker</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Correct a Mark, with a Reason…</source>
        <translation>Corriger une note, avec un motif…</translation>
    </message>
    <message>
        <source>Valley Science Fair</source>
        <translation>Expo-sciences de la Vallée</translation>
    </message>
    <message>
        <source>Spring dinghy series</source>
        <translation>Série de printemps en dériveur</translation>
    </message>
    <message>
        <source>Quiz night</source>
        <translation>Soirée quiz</translation>
    </message>
    <message>
        <source>Idea</source>
        <translation>Idée</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Présentation</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>Sport</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Pénalité</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Subsidiaire</translation>
    </message>
    <message>
        <source>Judged</source>
        <translation>Jury</translation>
    </message>
    <message>
        <source>A fair or a show, with a panel of judges</source>
        <translation>Un concours noté par des juges</translation>
    </message>
    <message>
        <source>Races, points by place and discards</source>
        <translation>Courses, points par place et retraits</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Rounds, jokers and a tie-break</source>
        <translation>Manches, jokers et question subsidiaire</translation>
    </message>
    <message>
        <source>A science fair with four judges</source>
        <translation>Une expo-sciences à quatre juges</translation>
    </message>
    <message>
        <source>A dinghy series with a discard</source>
        <translation>Une série de voile avec un retrait</translation>
    </message>
    <message>
        <source>A quiz night before its last round</source>
        <translation>Un quiz avant sa dernière manche</translation>
    </message>
    <message>
        <source>What a column holds: marks, times, penalty, bonus, uncounted, or guess:ANSWER.</source>
        <translation>Ce que contient une colonne&#xa0;: marks, times, penalty, bonus, uncounted ou guess:RÉPONSE.</translation>
    </message>
    <message>
        <source>Change one mark; a reason for the history may follow a semicolon.</source>
        <translation>Modifier une note&#xa0;; un motif pour l’historique peut suivre un point-virgule.</translation>
    </message>
    <message>
        <source>Whose marks a file holds, if its name does not say. May be repeated.</source>
        <translation>De qui sont les notes d’un fichier, si son nom ne le dit pas. Peut être répété.</translation>
    </message>
    <message>
        <source>only a pack can be for one school; add --report packs</source>
        <translation>seul un dossier peut être pour une école&#xa0;; ajoutez --report packs</translation>
    </message>
    <message>
        <source>each school&apos;s pack needs a file of its own; give -o &apos;{school}.pdf&apos;, or --school NAME</source>
        <translation>le dossier de chaque école demande son propre fichier&#xa0;; donnez -o &apos;{school}.pdf&apos;, ou --school NAME</translation>
    </message>
    <message>
        <source>Only this school&apos;s pack.</source>
        <translation>Seulement le dossier de cette école.</translation>
    </message>
    <message>
        <source>The wording of certificates, with {name}, {school}, {award}, {place}, {title} and {date}.</source>
        <translation>Le texte des diplômes, avec {name}, {school}, {award}, {place}, {title} et {date}.</translation>
    </message>
    <message>
        <source>a pack names its school or club, but that column is hidden</source>
        <translation>un dossier nomme son école ou son club, mais cette colonne est masquée</translation>
    </message>
    <message>
        <source>cannot replace the file; if another program has it open, close it there (%1)</source>
        <translation>impossible de remplacer le fichier&#xa0;; si un autre programme l’a ouvert, fermez-le dans celui-ci (%1)</translation>
    </message>
    <message>
        <source>some subjects hold times and others marks, so each second is taken off as a mark</source>
        <translation>certaines matières contiennent des temps et d’autres des notes&#xa0;: chaque seconde est donc retirée comme un point</translation>
    </message>
    <message>
        <source>Start time, taken off</source>
        <translation>Heure de départ, retranchée</translation>
    </message>
    <message>
        <source>Guess, for a tie-break</source>
        <translation>Estimation, pour départager</translation>
    </message>
    <message>
        <source>%1 is not a number in %2; if it is a foul, use the rules best-attempt</source>
        <translation>%1 n’est pas un nombre dans %2&#xa0;; pour un essai manqué, choisissez les règles best-attempt</translation>
    </message>
    <message>
        <source>%1 already has %2 in %3; this judge has marked it twice, so delete one of the rows</source>
        <translation>%1 a déjà %2 en %3&#xa0;; ce juge l’a noté deux fois, supprimez donc l’une des lignes</translation>
    </message>
    <message>
        <source>these may be times, but the highest total is taken to win</source>
        <translation>ce sont peut-être des temps, mais le plus grand total l’emporte</translation>
    </message>
    <message>
        <source>each entrant&apos;s best attempt counts; the rules “total” add them up</source>
        <translation>le meilleur essai de chacun compte&#xa0;; les règles «&#xa0;total&#xa0;» les additionnent</translation>
    </message>
    <message>
        <source>No school or club</source>
        <translation>Sans école ni club</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Images (%1)</translation>
    </message>
    <message>
        <source>there is not enough memory for this</source>
        <translation>la mémoire ne suffit pas pour cela</translation>
    </message>
    <message>
        <source>there are more than %1 matches, which is the limit</source>
        <translation>il y a plus de %1 matchs, ce qui est la limite</translation>
    </message>
    <message>
        <source>a cross-table can have at most %1 entrants</source>
        <translation>un tableau croisé peut avoir au plus %1 participants</translation>
    </message>
    <message>
        <source>There is not enough memory to rank this. Your results are safe: save them, and close other programs.</source>
        <translation>La mémoire ne suffit pas pour établir le classement. Vos résultats sont intacts&#xa0;: enregistrez-les et fermez d’autres programmes.</translation>
    </message>
    <message>
        <source>Since the printout of %1</source>
        <translation>Depuis l’impression du %1</translation>
    </message>
    <message>
        <source>&amp;Teams</source>
        <translation>Éq&amp;uipes</translation>
    </message>
    <message>
        <source>Add Teams</source>
        <translation>Ajouter des équipes</translation>
    </message>
    <message>
        <source>Fencers</source>
        <translation>Tireurs</translation>
    </message>
    <message>
        <source>Fe&amp;ncers</source>
        <translation>&amp;Tireurs</translation>
    </message>
    <message>
        <source>Add Fencers</source>
        <translation>Ajouter des tireurs</translation>
    </message>
    <message>
        <source>E&amp;ntrants</source>
        <translation>Par&amp;ticipants</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>&amp;Joueurs</translation>
    </message>
    <message>
        <source>Add Players</source>
        <translation>Ajouter des joueurs</translation>
    </message>
    <message numerus="yes">
        <source>Publish &gt; Ready for the Awards? lists %n thing(s) that could still affect an award.</source>
        <translation>
            <numerusform>«&#xa0;Publier &gt; Prêt pour la remise des prix&#xa0;?&#xa0;» signale %n point qui peut encore changer un prix.</numerusform>
            <numerusform>«&#xa0;Publier &gt; Prêt pour la remise des prix&#xa0;?&#xa0;» signale %n points qui peuvent encore changer un prix.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guest Without a Place</source>
        <translation>Invité hors concours</translation>
    </message>
    <message>
        <source>Deduct or Add Points</source>
        <translation>Retirer ou ajouter des points</translation>
    </message>
    <message>
        <source>Merge Two Spellings of a Name</source>
        <translation>Fusionner deux graphies d’un nom</translation>
    </message>
    <message>
        <source>Declare It Finished</source>
        <translation>Déclarer terminé</translation>
    </message>
    <message>
        <source>Open It Again</source>
        <translation>Rouvrir</translation>
    </message>
    <message>
        <source>The table becomes final as it stands, whatever is still missing. This can be taken back.</source>
        <translation>Le classement devient définitif tel quel, même s’il manque des résultats. Vous pourrez revenir en arrière.</translation>
    </message>
    <message>
        <source>The table is provisional again until every result is in.</source>
        <translation>Le classement redevient provisoire jusqu’au dernier résultat.</translation>
    </message>
    <message>
        <source>Add a Match</source>
        <translation>Ajouter un match</translation>
    </message>
    <message>
        <source>Add a Bout</source>
        <translation>Ajouter un assaut</translation>
    </message>
    <message>
        <source>Add a Game</source>
        <translation>Ajouter une partie</translation>
    </message>
    <message>
        <source>In any order: ID or name, Enter, result, Enter. Type “a” for absent.</source>
        <translation>Dans n’importe quel ordre&#xa0;: identifiant ou nom, Entrée, résultat, Entrée. Tapez «&#xa0;a&#xa0;» pour absent.</translation>
    </message>
    <message>
        <source>Change the title</source>
        <translation>Modifier le titre</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Whole Page</source>
        <translation>Page entière</translation>
    </message>
    <message>
        <source>Matches played</source>
        <translation>Matchs joués</translation>
    </message>
    <message>
        <source>Bouts fenced</source>
        <translation>Assauts tirés</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>No command has these words.</source>
        <translation>Aucune commande ne contient ces mots.</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>Rechercher une commande</translation>
    </message>
    <message>
        <source>Type what you want to do</source>
        <translation>Que voulez-vous faire&#xa0;?</translation>
    </message>
    <message>
        <source>Ready for the &amp;Awards?</source>
        <translation>Prêt pour la &amp;remise des prix&#xa0;?</translation>
    </message>
    <message>
        <source>Ready for the Awards?</source>
        <translation>Prêt pour la remise des prix&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Title and Details…</source>
        <translation>&amp;Titre et détails…</translation>
    </message>
    <message>
        <source>points, tie-breaks, medals, promotion, weights, discards</source>
        <translation>points, départage, médailles, promotion, coefficients, retraits</translation>
    </message>
    <message>
        <source>&amp;Finished: Nothing More Will Be Marked</source>
        <translation>&amp;Terminé&#xa0;: plus rien ne sera noté</translation>
    </message>
    <message>
        <source>&amp;Finished: Nothing More Will Be Played</source>
        <translation>&amp;Terminé&#xa0;: plus rien ne sera disputé</translation>
    </message>
    <message>
        <source>Add a &amp;Match…</source>
        <translation>Ajouter un &amp;match…</translation>
    </message>
    <message>
        <source>Add a &amp;Bout…</source>
        <translation>Ajouter un &amp;assaut…</translation>
    </message>
    <message>
        <source>Add a &amp;Game…</source>
        <translation>&amp;Ajouter une partie…</translation>
    </message>
    <message>
        <source>Make the &amp;Bout Order…</source>
        <translation>Établir l’&amp;ordre des assauts…</translation>
    </message>
    <message>
        <source>Make the &amp;Pairings…</source>
        <translation>Établir les a&amp;ppariements…</translation>
    </message>
    <message>
        <source>late, delay</source>
        <translation>retard, décaler</translation>
    </message>
    <message>
        <source>S&amp;wap the Sides, with Their Scores</source>
        <translation>&amp;Inverser les camps, avec leurs scores</translation>
    </message>
    <message>
        <source>&amp;Void: Count It for Nobody</source>
        <translation>&amp;Annuler&#xa0;: ne compter pour personne</translation>
    </message>
    <message>
        <source>&amp;Delete the Match from the List</source>
        <translation>&amp;Supprimer le match de la liste</translation>
    </message>
    <message>
        <source>&amp;Delete the Bout from the List</source>
        <translation>&amp;Supprimer l’assaut de la liste</translation>
    </message>
    <message>
        <source>&amp;Delete the Game from the List</source>
        <translation>&amp;Supprimer la partie de la liste</translation>
    </message>
    <message>
        <source>C&amp;lear the Cells</source>
        <translation>&amp;Vider les cellules</translation>
    </message>
    <message>
        <source>Deduct or Add &amp;Points…</source>
        <translation>Retirer ou ajouter des &amp;points…</translation>
    </message>
    <message>
        <source>Make a &amp;Guest, Without a Place…</source>
        <translation>Mettre &amp;hors concours…</translation>
    </message>
    <message>
        <source>&amp;Merge Two Spellings of a Name…</source>
        <translation>&amp;Fusionner deux graphies d’un nom…</translation>
    </message>
    <message>
        <source>Remove, with All Results…</source>
        <translation>Supprimer, avec tous les résultats…</translation>
    </message>
    <message>
        <source>&amp;Import Results or Names…</source>
        <translation>&amp;Importer des résultats ou des noms…</translation>
    </message>
    <message>
        <source>Add the results or names in a file to this competition</source>
        <translation>Ajouter à cette compétition les résultats ou les noms d’un fichier</translation>
    </message>
    <message>
        <source>Open another competition, or start one from a file</source>
        <translation>Ouvrir une autre compétition, ou en créer une à partir d’un fichier</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Rechercher une commande…</translation>
    </message>
    <message>
        <source>Podium %1
A scoring desk for leagues, tournaments and mark sheets.

Free software under the MIT licence, made with Qt %2.</source>
        <translation>Podium %1
Une table de marque pour championnats, tournois et feuilles de notes.

Logiciel libre sous licence MIT, réalisé avec Qt %2.</translation>
    </message>
    <message>
        <source>&amp;Rulings</source>
        <translation>&amp;Décisions</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Résultats</translation>
    </message>
    <message>
        <source>Oth&amp;er Changes</source>
        <translation>A&amp;utres modifications</translation>
    </message>
    <message>
        <source>&amp;Publish</source>
        <translation>&amp;Publier</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>All&amp;er à</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>certificates, slips, sheets, cards, fixtures, awards</source>
        <translation>diplômes, certificats, fiches, feuilles, cartes, calendrier, prix</translation>
    </message>
    <message>
        <source>Check &amp;In and Draw Pools…</source>
        <translation>P&amp;ointage et tirage des poules…</translation>
    </message>
    <message>
        <source>Show Only &amp;Their Results</source>
        <translation>N’a&amp;fficher que ses résultats</translation>
    </message>
    <message>
        <source>Columns for &amp;Round, Date and Group</source>
        <translation>Colonnes de &amp;journée, de date et de groupe</translation>
    </message>
    <message>
        <source>Teams</source>
        <comment>that are entered</comment>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>First the names: choose %1 &gt; %2, or import a list.</source>
        <translation>D’abord les noms&#xa0;: choisissez %1 &gt; %2, ou importez une liste.</translation>
    </message>
    <message>
        <source>The competition keeps this title once you print or export</source>
        <translation>La compétition garde ce titre dès que vous imprimez ou exportez</translation>
    </message>
    <message>
        <source>Select a row, or two with Ctrl, to see why they stand there. A line joins those who need a tie-break.</source>
        <translation>Sélectionnez une ligne, ou deux avec Ctrl, pour voir pourquoi. Un trait relie ceux qu’il faut départager.</translation>
    </message>
    <message>
        <source>names, players, latecomers</source>
        <translation>noms, joueurs, retardataires</translation>
    </message>
    <message>
        <source>Unsaved work is waiting. It is restored the next time Podium starts.</source>
        <translation>Un travail non enregistré est en attente. Il sera restauré au prochain démarrage de Podium.</translation>
    </message>
    <message>
        <source>Declared finished</source>
        <translation>Déclaré terminé</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>of a knockout</comment>
        <translation>Tour</translation>
    </message>
    <message>
        <source>The round of the joker</source>
        <translation>Manche du joker</translation>
    </message>
    <message>
        <source>it doubles no round</source>
        <translation>elle ne double aucune manche</translation>
    </message>
    <message>
        <source>%1 is not counted, because its cells name none of the rounds</source>
        <translation>%1 n’est pas comptée, car ses cellules ne nomment aucune des manches</translation>
    </message>
    <message>
        <source>the round that %1 names is doubled; leave the column out if the marks are doubled already</source>
        <translation>la manche que nomme %1 compte double&#xa0;; écartez la colonne si les points sont déjà doublés</translation>
    </message>
    <message>
        <source>%1 is none of the rounds, so the joker cannot be played on it</source>
        <translation>%1 n’est aucune des manches&#xa0;; le joker ne peut donc pas y être joué</translation>
    </message>
    <message>
        <source>the row %1 is added like any other; to double a round, write its mark as “8 x2”</source>
        <translation>la ligne %1 est additionnée comme les autres&#xa0;; pour doubler une manche, écrivez ses points «&#xa0;8 x2&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%n not in the timetable, starting with %1</source>
        <translation>
            <numerusform>%n manque au programme&#xa0;: %1</numerusform>
            <numerusform>%n manquent au programme, à commencer par %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n at a time</source>
        <translation>
            <numerusform>%n à la fois</numerusform>
            <numerusform>%n à la fois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a start every %n minute(s)</source>
        <translation>
            <numerusform>un départ toutes les %n minute</numerusform>
            <numerusform>un départ toutes les %n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>no time for rest</source>
        <translation>aucun temps de repos</translation>
    </message>
    <message>
        <source>the day cannot be over by %1; this needs more than one day</source>
        <translation>la journée ne peut pas finir pour %1&#xa0;; il faut plus d’une journée</translation>
    </message>
    <message>
        <source>the day cannot be over by %1. This would do: %2</source>
        <translation>la journée ne peut pas finir pour %1. Ceci suffirait&#xa0;: %2</translation>
    </message>
    <message>
        <source>the day cannot be over by %1. Any one of these would do: %2</source>
        <translation>la journée ne peut pas finir pour %1. Une de ces solutions suffirait&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is pinned before those that lead to it can be over; unpin it, or move it later</source>
        <translation>%1 est épinglé avant que les rencontres qui y mènent puissent finir&#xa0;; libérez-le ou retardez-le</translation>
    </message>
    <message>
        <source>nothing in the timetable has the number %1</source>
        <translation>rien au programme ne porte le numéro %1</translation>
    </message>
    <message>
        <source>the number %1 has been given more than once; plan the day again</source>
        <translation>le numéro %1 a été attribué plusieurs fois&#xa0;; replanifiez la journée</translation>
    </message>
    <message>
        <source>Remove the whole timetable, with its numbers?</source>
        <translation>Supprimer tout le programme, avec ses numéros&#xa0;?</translation>
    </message>
    <message>
        <source>Change timetable</source>
        <translation>Modifier le programme</translation>
    </message>
    <message>
        <source>%1. For times, double-click the heading and say so</source>
        <translation>%1. Pour des temps, double-cliquez sur l’en-tête et indiquez-le</translation>
    </message>
    <message>
        <source>%1 is taken off %2</source>
        <translation>%1 est retranché de %2</translation>
    </message>
    <message>
        <source>%1 is not taken off %2</source>
        <translation>%1 n’est pas retranché de %2</translation>
    </message>
    <message>
        <source>No school has a full team</source>
        <translation>Aucun établissement n’a d’équipe complète</translation>
    </message>
    <message>
        <source>%1 was cleared in the file, but a merge erases nothing</source>
        <translation>%1 a été effacé dans le fichier, mais une fusion n’efface rien</translation>
    </message>
    <message>
        <source>the finish %1 needs a start before it; write both by the 24-hour clock</source>
        <translation>l’arrivée %1 demande un départ qui la précède&#xa0;; écrivez les deux sur 24&#xa0;heures</translation>
    </message>
</context>
</TS>
