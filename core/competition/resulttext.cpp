#include "core/competition/resulttext.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/competition/outcome.h"
#include "core/text/localnumber.h"
#include "core/text/numbertext.h"
#include "core/text/vocabulary.h"

#include <QRegularExpression>

namespace podium {
namespace {

// Folds full-width forms and every kind of dash, but keeps ½, which compatibility folding would take apart.
QString plainResult(QStringView text)
{
    QString plain = text.toString().replace("1/2", "½").replace(u'½', QChar::ObjectReplacementCharacter);
    plain = plain.normalized(QString::NormalizationForm_KC).replace(QChar::ObjectReplacementCharacter, u'½');
    for (QChar &character : plain) {
        if (character.category() == QChar::Punctuation_Dash || character == u'−')
            character = u'-';
    }
    return plain.simplified();
}

// Spreadsheets turn 2-1 into the second of January, and 2:1 into a minute past two.
std::optional<Problem> spreadsheetDamage(const QString &text)
{
    static const QRegularExpression date(
        R"(^(\d{1,4}(?:-\d\d?-|/\d\d?/|\.\d\d?\.)\d{1,4}([ T].*)?|\d{1,2}[-/. ]+(\p{L}{3,9})\.?([-/. ]+\d{2,4})?)"
        R"(|(\p{L}{3,9})\.?[-/. ]+\d{1,4}|\d{1,2}月\d{1,2}日|[34]\d{4})$)");
    static const QRegularExpression time(
        R"(^(\d{1,2}:\d\d:\d\d( ?[AP]M)?|\d{1,2}:0\d|\d{1,2}:\d\d ?[AP]M)$)");
    const QString advice = Tr::tr("format the column as text and type the score again");
    const auto parts = date.match(text);
    const QString month = parts.captured(3) + parts.captured(5);
    if (parts.hasMatch() && (month.isEmpty() || cellWords().meaningsOf(month).join(u' ').contains("month-")))
        return Problem{Tr::tr("%1 is a date, which a spreadsheet probably made out of the score; %2")
                           .arg(quoted(text), advice)};
    if (time.match(text).hasMatch())
        return Problem{Tr::tr("%1 is a time, which a spreadsheet probably made out of the score; %2")
                           .arg(quoted(text), advice)};
    return std::nullopt;
}

// Applies a word that stands alone or after the score. False if it is not one.
bool applyWord(Match &match, const QString &word)
{
    const QStringList meanings = cellWords().meaningsOf(word);
    const auto award = [&](Side &winner) {
        match.status = MatchStatus::Walkover;
        winner.claim = Claim::Won;
    };
    const bool hasScore = match.home.score && match.away.score;
    if (meanings.contains("void"))
        match.status = MatchStatus::Void;
    else if (meanings.contains("home-walkover"))
        award(match.home);
    else if (meanings.contains("away-walkover"))
        award(match.away);
    else if (hasScore && meanings.contains("walkover") && match.home.score != match.away.score)
        award(*match.home.score > *match.away.score ? match.home : match.away);
    else if (hasScore && meanings.contains("overtime"))
        match.finish = Finish::Overtime;
    else if (hasScore && meanings.contains("shoot-out"))
        match.finish = Finish::Shootout;
    else if (!hasScore && meanings.contains("postponed"))
        match.status = MatchStatus::Postponed;
    else if (!hasScore && meanings.contains("double-forfeit"))
        match.status = MatchStatus::DoubleForfeit;
    else
        return hasScore ? meanings.contains("full-time")
                        : meanings.contains("blank") || meanings.contains("unplayed");
    return true;
}

// The scores in a remark, such as "25-17 20-25 25-23".
struct PartScores
{
    int count = 0;
    int home = 0; // added up
    int away = 0;
    int wonByHome = 0;
    int wonByAway = 0;
    int lowestTop = std::numeric_limits<int>::max(); // of each pair's higher score

    // Goals as they fell, and the scores of periods, are never higher than the result.
    bool areSetsOf(const Match &match) const
    {
        return count > 1 && wonByHome + wonByAway == count
               && Decimal::whole(lowestTop) > std::max(*match.home.score, *match.away.score);
    }
};

const QRegularExpression &scorePair()
{
    static const QRegularExpression pair(R"((\d{1,4}) ?[-:] ?(\d{1,4}))");
    return pair;
}

PartScores partScoresIn(const QString &remark)
{
    PartScores parts;
    for (const auto &found : scorePair().globalMatch(remark)) {
        const int home = found.captured(1).toInt();
        const int away = found.captured(2).toInt();
        ++parts.count;
        parts.home += home;
        parts.away += away;
        parts.wonByHome += home > away ? 1 : 0;
        parts.wonByAway += away > home ? 1 : 0;
        parts.lowestTop = std::min(parts.lowestTop, std::max(home, away));
    }
    return parts;
}

// Applies one remark after the score: a word, or further scores with or without a word.
bool applyRemark(Match &match, QString remark, bool isBracketed)
{
    const PartScores parts = partScoresIn(remark);
    const int home = parts.home;
    const int away = parts.away;
    if (parts.count == 0)
        return applyWord(match, remark);
    if (std::max(home, away) > Side::mostCount || !match.home.score || !match.away.score)
        return false;

    const std::optional<Games> games = Games::parse(remark);
    if (games && parts.areSetsOf(match))
        match.games = *games;
    const QString word = remark.remove(scorePair()).remove(u',').remove(u';').trimmed();
    const QStringList meanings = cellWords().meaningsOf(word);
    const bool oneForEachSet = parts.areSetsOf(match) && (isBracketed || home + away > 10 * parts.count);
    if (meanings.contains("count") || (word.isEmpty() && oneForEachSet)) {
        match.home.count = static_cast<qint16>(home);
        match.away.count = static_cast<qint16>(away);
    } else if (meanings.contains("bonus") && std::max(home, away) <= Side::mostBonus) {
        match.home.bonus = static_cast<qint8>(home);
        match.away.bonus = static_cast<qint8>(away);
    } else if (meanings.contains("shoot-out") && home != away) {
        match.settleBy({static_cast<qint16>(home), static_cast<qint16>(away)});
    } else {
        // Scores along the way do not count. Without brackets, as in "6-4 6-3", the first is no result
        // either.
        return (word.isEmpty() && isBracketed) || meanings.contains("half-time");
    }
    return true;
}

// Every translation of these words must be in resources/words/cells.json, or it could not be typed back.
QString spelt(Spelling spelling, const char *portable, const QString &local)
{
    return spelling == Spelling::Local ? local : QString(portable);
}

QString scoreText(Decimal score, const Sport &sport, Spelling spelling)
{
    if (sport.writesHalves && score.millionths() % Decimal::scale == Decimal::scale / 2)
        return (score.wholePart() == 0 ? QString() : QString::number(score.wholePart())) + u'½';
    const QString text = score.toString();
    // With a comma, three places would be refused as a number in the thousands.
    return spelling == Spelling::Local && text.indexOf(u'.') != text.size() - 4 ? localised(text) : text;
}

QString finishWord(Finish finish, const Sport &sport, Spelling spelling)
{
    if (finish == Finish::Overtime)
        return spelt(spelling, "OT", Tr::tr("OT"));
    return spelt(spelling, "SO", sport.words == Words::Football ? Tr::tr("SO", "in football") : Tr::tr("SO"));
}

QString walkoverWord(const Match &match, Spelling spelling)
{
    return match.home.claim == Claim::Won ? spelt(spelling, "w/o home", Tr::tr("w/o home"))
                                          : spelt(spelling, "w/o away", Tr::tr("w/o away"));
}

QString remarksText(const Match &match, const Sport &sport, Spelling spelling)
{
    QString text;
    const auto addPair = [&text](int home, int away, const QString &word) {
        text += QString(" (%1-%2 %3)").arg(home).arg(away).arg(word);
    };
    if (match.shootout.isKnown())
        addPair(match.shootout.home, match.shootout.away,
                spelt(spelling, "pens", Tr::tr("pens", "after the score of a shoot-out")));
    else if (match.finish != Finish::Regular)
        text += u' ' + finishWord(match.finish, sport, spelling);
    if (!match.games.isEmpty())
        text += " (" + match.games.toString() + u')';
    else if (match.home.count != Side::unknown && match.away.count != Side::unknown)
        addPair(match.home.count, match.away.count,
                sport.counted == Counted::Rallies ? spelt(spelling, "rallies", Tr::tr("rallies"))
                                                  : spelt(spelling, "tries", Tr::tr("tries")));
    if (match.home.bonus != Side::unknown && match.away.bonus != Side::unknown)
        addPair(match.home.bonus, match.away.bonus, spelt(spelling, "bonus", Tr::tr("bonus")));
    return text;
}

} // namespace

Result<Side> parseSide(QStringView text)
{
    static const QRegularExpression pattern(R"(^([VD]?)[ /]?([\d½][\d.,½]*)?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString plain = plainResult(text);
    const auto parts = pattern.match(plain);
    if (!parts.hasMatch()) {
        if (!plain.startsWith(u'#') && cellWords().means(plain, "blank"))
            return Side();
        if (const auto number = parseTypedNumber(plain); number && *number < Decimal())
            return failure(Tr::tr("%1 is negative, and a score cannot be").arg(quoted(text)));
        return failure(
            spreadsheetDamage(plain).value_or(Problem{Tr::tr("%1 is not a score").arg(quoted(text))}));
    }
    Side side;
    if (parts.capturedLength(1) > 0)
        side.claim = parts.captured(1).toUpper() == u"V" ? Claim::Won : Claim::Lost;
    if (parts.capturedLength(2) > 0) {
        static const QRegularExpression grouped(R"(^[1-9]\d{0,2},\d{3}$)");
        if (grouped.match(parts.captured(2)).hasMatch())
            return failure(
                Tr::tr("%1 could be a decimal or a number in the thousands; write it without the comma")
                    .arg(quoted(text)));
        const auto score = parseTypedNumber(parts.captured(2));
        if (!score)
            return failure(spreadsheetDamage(plain).value_or(score.error()));
        if (!score->isWithin(limits::score))
            return failure(Tr::tr("%1 is too large: scores go up to %2")
                               .arg(quoted(text), QString::number(limits::score)));
        side.score = *score;
    }
    return side;
}

Result<Match> parseResult(QStringView text)
{
    static const QRegularExpression pattern(
        QString(
            R"(^(?|(%1) ?[-:x] ?(%1)|(%1) (%1)|(%1) ?-()$|()-((?=[VD])%1)$|()_-(%1)$)((?![\d.,½:/-]).*)$)")
            .arg(R"((?:[VD]?(?:\d+(?:[.,]\d+)?½?|½)|[VD](?!\p{L})))"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression brackets(R"([()\[\]])");

    static const QRegularExpression shootOutAround(R"(^\((\d+)\) ?(\d+ ?- ?\d+) ?\((\d+)\)$)");

    const QString plain = plainResult(text).replace(shootOutAround, R"(\2 (\1-\3 pens))");
    Match match;
    if (plain.isEmpty())
        return match;
    if (const auto damage = spreadsheetDamage(plain))
        return failure(*damage);
    const Problem unreadable{Tr::tr("%1 is not a result; write it as 2-1").arg(quoted(text.trimmed()))};
    const auto parts = pattern.match(plain);
    if (!parts.hasMatch()) {
        // Words are looked up without their punctuation, which must not make the error "#N/A" a blank.
        if (!plain.startsWith(u'#') && applyWord(match, plain))
            return match;
        if (cellWords().means(plain, "walkover"))
            return failure(Tr::tr("%1 does not say who won; write %2 or %3")
                               .arg(quoted(plain), quoted(Tr::tr("w/o home")), quoted(Tr::tr("w/o away"))));
        return failure(unreadable);
    }

    const auto home = parseSide(parts.captured(1));
    const auto away = parseSide(parts.captured(2));
    if (!home || !away)
        return failure(home ? away.error() : home.error());
    match = {.home = *home, .away = *away, .status = MatchStatus::Played};
    bool isBracketed = false;
    for (const QString &remark : parts.captured(3).split(brackets)) {
        if (!remark.trimmed().isEmpty() && !applyRemark(match, remark.trimmed(), isBracketed))
            return failure(unreadable);
        if (const PartScores sets = partScoresIn(remark);
            sets.areSetsOf(match)
            && (match.home.score != Decimal::whole(sets.wonByHome)
                || match.away.score != Decimal::whole(sets.wonByAway)))
            return failure(
                Tr::tr("the sets in %1 come to %2-%3; write all of them, each with the same side first")
                    .arg(quoted(text.trimmed()), QString::number(sets.wonByHome),
                         QString::number(sets.wonByAway)));
        isBracketed = true;
    }
    return match;
}

QString sideText(const Side &side, const Sport &sport, Spelling spelling)
{
    QString text;
    if (side.claim != Claim::None)
        text = side.claim == Claim::Won ? "V" : "D";
    return side.score ? text + scoreText(*side.score, sport, spelling) : text;
}

QString resultText(const Match &match, const Sport &sport, Spelling spelling)
{
    const auto scores = [=](const Side &home, const Side &away) {
        // A leading dash alone would read as a negative number.
        const QString left =
            home.isBlank() && away.claim == Claim::None ? "_" : sideText(home, sport, spelling);
        return home.isBlank() && away.isBlank() ? QString() : left + u'-' + sideText(away, sport, spelling);
    };
    const bool isWhole = !match.home.isBlank() && !match.away.isBlank();
    switch (match.status) {
    case MatchStatus::Played:
        // The score of a shoot-out says who won it.
        if (match.shootout.isKnown())
            return scores({.score = match.home.score}, {.score = match.away.score})
                   + remarksText(match, sport, spelling);
        return scores(match.home, match.away) + (isWhole ? remarksText(match, sport, spelling) : QString());
    case MatchStatus::Postponed: return spelt(spelling, "postponed", Tr::tr("postponed"));
    case MatchStatus::Void:
        return (isWhole ? scores(match.home, match.away) + u' ' : QString())
               + spelt(spelling, "void", Tr::tr("void"));
    case MatchStatus::DoubleForfeit: return spelt(spelling, "double forfeit", Tr::tr("double forfeit"));
    case MatchStatus::Walkover:
        // Brackets tell one unfinished game from a score that was awarded.
        if (!match.games.isEmpty())
            return QString(match.games.list().size() == 1 ? "[%1] %2" : "%1 %2")
                .arg(match.games.toString(), walkoverWord(match, spelling));
        return (scores({.score = match.home.score}, {.score = match.away.score}) + u' '
                + walkoverWord(match, spelling))
            .trimmed();
    case MatchStatus::Unplayed: break;
    }
    return {};
}

QString resultLabel(const Match &match, const MatchRules &rules, Spelling spelling)
{
    if (match.status == MatchStatus::Void)
        return resultText({.status = MatchStatus::Void}, rules.sport, spelling);
    if (match.status != MatchStatus::Walkover)
        return resultText(match, rules.sport, spelling).replace(u'-', u'–');
    const Outcome outcome = outcomeOf(match, rules);
    if (outcome.homeScore == outcome.awayScore)
        return walkoverWord(match, spelling);
    return spelt(spelling, "%1 w/o", Tr::tr("%1 w/o"))
        .arg(scoreText(outcome.homeScore, rules.sport, spelling) + u'–'
             + scoreText(outcome.awayScore, rules.sport, spelling));
}

QString exampleResult(QStringView portable, const Sport &sport)
{
    return resultText(parseResult(portable).value(), sport, Spelling::Local);
}

} // namespace podium
