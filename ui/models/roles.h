#pragma once

#include <QVariant>

namespace podium {

// What the models tell the delegates beyond text. Colours are the delegates' business.
enum ItemRole : quint16 {
    ToneRole = Qt::UserRole, // a Tone
    HighlightRole,           // the cell belongs to the entrant who is selected in the standings
    StrongRole,
    PencilledRole,
    StruckRole,
    CompletionsRole, // a QStringList to complete from
    StyleRole,       // a Column::Style
    ZoneColourRole,  // 0xRRGGBB
    NoteMarkRole,    // what follows a name that has a footnote
    MedalRole,       // see medalOf; only in the column of awards
    LevelAboveRole,  // the row is level with the one above on this column's criterion
    LevelBelowRole,
    FractionRole, // the column's longest; see fractionOf
};

enum class Tone : quint8 { Plain, Win, Loss, Shaded, Faulty, Muted, Leader, Champion, Asking };

inline QVariant toVariant(Tone tone)
{
    return static_cast<int>(tone);
}

inline Tone toneOf(const QVariant &value)
{
    return static_cast<Tone>(value.toInt());
}

inline QVariant aligned(Qt::Alignment horizontal)
{
    return (horizontal | Qt::AlignVCenter).toInt();
}

// Tool tips guess whether they hold markup, so a user's text has to be escaped and marked as such.
inline QString plainTip(const QString &text)
{
    return text.isEmpty() ? QString() : "<qt>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

} // namespace podium
