#include "tests/support/suite.h"

// For the programs that need no window. One that does brings its own main(), and this is then not linked.
int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return podium::test::runSuite(QCoreApplication::arguments());
}
