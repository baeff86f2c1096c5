#pragma once

#include "app/cli/input.h"
#include "core/editing/filemerge.h"

namespace podium::cli {

// The flags that answer what a merge would ask.
QList<QCommandLineOption> mergeOptions();

// Merges files as those flags say.
class MergeFlags
{
public:
    explicit MergeFlags(Flags &flags);

    enum class Standing : quint8 { Replaces, FillsGaps };
    // Reports what the file does, or else each open question with the flags that answer it.
    Reported<FileMerge> merge(const Chosen &chosen, const Import &import, const QString &path,
                              Standing standing) const;

    // With --weight committed. It comes last, since --rules would undo it.
    Reported<Chosen> weighed(Chosen chosen) const;
    Competition withJudgeOf(Competition first, const QString &path) const;

private:
    void readNames(Flags &flags);
    void readSubjects(Flags &flags);
    void readJoins(Flags &flags);
    void warnOfWeightsInOrder(const Chosen &chosen) const;

    MergeOptions m_options;
    bool m_acceptsLikely = false;
    QList<std::pair<QString, Decimal>> m_weights;
};

} // namespace podium::cli
