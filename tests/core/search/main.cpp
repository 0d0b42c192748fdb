#include "tests/support/suite.h"

int main(int argc, char **argv)
{
    return clockslide::testing::runSuite<QCoreApplication>(argc, argv);
}
