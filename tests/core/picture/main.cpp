#include "tests/support/suite.h"

#include <QGuiApplication>

int main(int argc, char **argv)
{
    return clockslide::testing::runSuite<QGuiApplication>(argc, argv);
}
