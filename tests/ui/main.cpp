#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char **argv)
{
    return clockslide::testing::runSuite<QApplication>(argc, argv);
}
