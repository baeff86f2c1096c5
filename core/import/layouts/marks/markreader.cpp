#include "core/import/layouts/marks/markreader.h"

#include "core/base/tr.h"
#include "core/competition/marktext.h"
#include "core/import/rows/sample.h"

namespace podium {

const MarkReader::Evidence &MarkReader::evidence()
{
    if (m_evidence)
        return *m_evidence;
    Evidence &found =
        m_evidence.emplace(m_rows.options().decimalMark, std::vector<bool>(m_rows.plan().roles.size()));
    const QList<int> columns = m_rows.plan().markColumns();
    // A workbook stores its numbers with a point in every language, so they prove nothing about its text.
    const bool isWorkbook = !m_rows.source().sheet.isEmpty();
    for (CsvReader reader(m_rows.source().text, m_rows.source().delimiter); !found.proven && reader.next();) {
        for (const int column : reader.line() < m_rows.plan().firstLine ? QList<int>() : columns) {
            const QByteArrayView cell = reader.cell(column);
            bool mayBeGrouped = false;
            if (!cell.contains('.') && !cell.contains(','))
                found.hasHundreds[column] =
                    found.hasHundreds[column] || (cell.size() == 3 && plainNumber(cell, mayBeGrouped));
            else if (!found.proven && (!isWorkbook || cell.contains(','))
                     && !(plainNumber(cell, mayBeGrouped, cell.contains('.') ? '.' : ',') && mayBeGrouped))
                found.proven = provenDecimalMark(withoutUnit(QString::fromUtf8(cell)));
        }
    }
    if (found.proven) {
        m_point = found.proven == DecimalMark::Point ? '.' : ',';
        m_isSettled = true;
    }
    return found;
}

Result<DecimalMark> MarkReader::markFor(QStringView text, int column)
{
    const bool hasComma = text.contains(u',') || text.contains(u'，');
    if (!hasComma && !text.contains(u'.') && !text.contains(u'．'))
        return DecimalMark::Point;
    const Evidence &file = evidence();
    if (const auto own = provenDecimalMark(text))
        return *own;
    const Remedy asDecimalComma{Tr::tr("Decimal comma"), {{Setting::Decimal, "comma"}}};
    const Source &source = m_rows.source();
    const bool isWorkbook = !source.sheet.isEmpty();
    // A workbook's own numbers always have a point.
    if (isWorkbook && !hasComma) {
        m_isSettled = true;
        return DecimalMark::Point;
    }
    if (file.proven || !parseNumber(text, DecimalMark::Point))
        return file.proven.value_or(DecimalMark::Point);
    if (source.delimiter == ',' && !isWorkbook) {
        if (hasComma)
            m_rows.warnOnce(
                "thousands",
                {.message = Tr::tr("the comma in %1 is read as separating thousands").arg(quoted(text)),
                 .line = m_rows.line(),
                 .column = column,
                 .remedies = {asDecimalComma}});
        m_isSettled = m_isSettled || !hasComma;
        return DecimalMark::Point;
    }
    if (!file.hasHundreds[column] && (!hasComma || source.delimiter == ';'))
        return hasComma ? DecimalMark::Comma : DecimalMark::Point;
    return failure({.message = Tr::tr("%1 could be a decimal or a number in the thousands").arg(quoted(text)),
                    .line = m_rows.line(),
                    .column = column,
                    .remedies = {{Tr::tr("Decimal point"), {{Setting::Decimal, "point"}}}, asDecimalComma}});
}

// 12/20 is 12, as long as the whole column is out of 20.
Result<QStringView> MarkReader::withoutMaximum(QStringView text, int column)
{
    const qsizetype slash = text.indexOf(u'/');
    const int outOf = slash > 0 ? text.sliced(slash + 1).toInt() : 0;
    // Less would be a fraction, such as 3/4.
    if (outOf < 5)
        return text;
    const int earlier = m_outOf.value(column, outOf);
    m_outOf.insert(column, earlier);
    if (earlier != outOf)
        return m_rows.wrong(column, Tr::tr("%1 is not out of %2, as the marks above it are")
                                        .arg(quoted(text), QString::number(earlier)));
    return text.first(slash);
}

Result<Mark> MarkReader::readTime(int column)
{
    const auto time = parseRaceTime(QString::fromUtf8(withoutFormulaGuard(m_rows.cell(column))));
    return time ? Mark(*time) : readOther(column);
}

Result<Mark> MarkReader::readWord(const QString &text, int column, const Problem &asNumber)
{
    const QString name = quoted(m_rows.plan().columnName(column));
    const bool isTimed = m_rows.plan().timed.contains(column);
    // Podium's own export says what each column holds only after its rows.
    const bool mayBeAnything =
        m_rows.isOwnExport() || QList{Role::Penalty, Role::Start}.contains(m_rows.plan().roles.value(column));
    const bool lacksSeconds =
        m_rows.plan().startsAreHours && column == m_rows.column(Role::Start) && text.count(u':') == 1;
    auto word =
        parseTypedMark(lacksSeconds ? text + ":00" : text, isTimed ? SubjectUse::Times : SubjectUse::Marks);
    if (word && word->form().colons > 0 && !isTimed && !mayBeAnything)
        return m_rows.wrong(column,
                            Tr::tr("%1 is a time, but %2 does not hold times").arg(quoted(text), name));
    // An X is a foul among attempts, and elsewhere may as well be a tick.
    if (word && word->code() == MarkCode::Foul && m_steps.keep == 0 && m_rows.plan().preset.isEmpty()
        && !mayBeAnything)
        return m_rows.wrong(column,
                            Tr::tr("%1 is not a number in %2; if it is a foul, use the rules best-attempt")
                                .arg(quoted(text), name));
    if (word && !word->isPlain())
        return word;
    return m_rows.wrong(column, Tr::tr("%1 in %2; correct it, or write “absent” or nothing")
                                    .arg(isTimed && !word ? word.error().message : asNumber.message, name));
}

Result<Mark> MarkReader::readSlowly(int column)
{
    constexpr qsizetype mostWords = 100;
    const QByteArrayView cell = m_rows.cell(column);
    if (const auto word = m_words.constFind(QByteArray::fromRawData(cell.data(), cell.size()));
        word != m_words.constEnd())
        return *word;
    QString text = QString::fromUtf8(withoutFormulaGuard(cell));
    // Rules with places or drops find the discards again by themselves.
    if (isDiscard(text) && (m_steps.dropsAny() || m_steps.paysPlaces())) {
        if (!m_steps.dropsAny())
            m_rows.warnOnce(
                "discard",
                {.message = Tr::tr("%1 and others in brackets count, because the rules drop no result")
                                .arg(quoted(text)),
                 .line = m_rows.line(),
                 .column = column});
        text = text.sliced(1, text.size() - 2);
    } else if (isDiscard(text)) {
        m_rows.warnOnce(
            "discard",
            {.message = Tr::tr("%1 and others in brackets are taken to be discards, and count as 0")
                            .arg(quoted(text)),
             .line = m_rows.line(),
             .column = column});
        return Mark(Decimal());
    }
    if (text.contains(u':'))
        return readWord(text, column, {Tr::tr("%1 is not a number").arg(quoted(text))});
    const auto bare = withoutMaximum(withoutUnit(text), column);
    const auto mark = bare.and_then([&](QStringView digits) { return markFor(digits, column); });
    if (!mark)
        return failure(mark.error());
    const auto number = parseNumber(*bare, *mark);
    if (number) {
        if (number->rounded && m_rows.plan().roles.value(column) != Role::Total)
            m_rows.warnOnce(
                "rounded",
                {.message =
                     Tr::tr("%1 and others like it are rounded to six decimal places").arg(quoted(text)),
                 .line = m_rows.line(),
                 .column = column});
        return Mark(number->value);
    }
    auto word = readWord(text, column, number.error());
    if (word && word->form() == TimeForm() && m_words.size() < mostWords)
        m_words.insert(cell.toByteArray(), *word);
    return word;
}

} // namespace podium
