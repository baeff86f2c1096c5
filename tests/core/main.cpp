#include "tests/support/suite.h"

// For the test programs that need no window.
int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return podium::test::runSuite(QCoreApplication::arguments());
}
