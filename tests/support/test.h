#pragma once

#include <QTest>
#include <functional>
#include <memory>

namespace testing {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;
using ApplicationFactory = std::function<std::unique_ptr<QCoreApplication>(int &argc, char **argv)>;

bool registerSuite(const char *file, SuiteFactory factory);

/// For a test program that needs more than a QCoreApplication.
bool useApplication(ApplicationFactory factory);

} // namespace testing

/// Offers a QtTest class under the name of its file, without "_test.cpp".
#define TOWNTOUR_TEST(Suite)                                                                       \
    static const bool is##Suite##Registered =                                                      \
        testing::registerSuite(__FILE__, [] { return std::make_unique<Suite>(); });

#define COMPARE_NEAR(actual, expected, tolerance)                                                  \
    do {                                                                                           \
        const double actualValue = (actual);                                                       \
        const double expectedValue = (expected);                                                   \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance),                             \
                 qPrintable(QString(#actual " is %1, not %2")                                      \
                                .arg(actualValue, 0, 'g', 12)                                      \
                                .arg(expectedValue, 0, 'g', 12)));                                 \
    } while (false)
