#include "tests/support/property.h"

#include <QRandomGenerator>

// For Windows, for which RapidCheck is not built: the same kind of cases, but a failing one is not made
// smaller.
namespace podium::test {
namespace {

QRandomGenerator &generator()
{
    static QRandomGenerator random;
    return random;
}

} // namespace

QString counterexample(int runs, const std::function<QString()> &property)
{
    generator().seed(20'260'927);
    QString fault;
    for (int run = 0; run < runs && fault.isEmpty(); ++run)
        fault = property();
    return fault;
}

int pick(int least, int most)
{
    return generator().bounded(least, most + 1);
}

} // namespace podium::test
