#pragma once

#include "core/base/remedy.h"

#include <QList>
#include <QString>

#include <new>
#include <tl/expected.hpp>

namespace podium {

// What is wrong, in the user's words, and where.
struct Problem
{
    QString message;
    QString file;
    int line = 0;    // from 1; 0 when the whole file is meant
    int column = -1; // the cell in that line, from 0
    QList<Remedy> remedies;

    // "FILE:LINE: message", with as much of the place as is known.
    QString toString() const;
    Problem inFile(const QString &name) const;

    bool operator==(const Problem &) const = default;
};

template <typename T>
using Result = tl::expected<T, Problem>;

inline tl::unexpected<Problem> failure(const Problem &problem)
{
    return tl::unexpected(problem);
}

inline tl::unexpected<Problem> failure(const QString &message, int line = 0, int column = -1)
{
    return failure(Problem{.message = message, .line = line, .column = column});
}

tl::unexpected<Problem> outOfMemory();

// What the work gives, or that failure. Unwinding has freed what the work took, so the program can go on.
template <typename Work>
std::invoke_result_t<Work> unlessOutOfMemory(const Work &work)
{
    try {
        return work();
    } catch (const std::bad_alloc &) {
        return outOfMemory();
    }
}

// A user's text made fit to quote in a message: on one line, without control characters, and short.
QString quoted(QStringView text);

} // namespace podium
