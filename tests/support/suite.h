#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace echelon::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory factory) noexcept;

} // namespace echelon::test

/// Lets the folder's test program run this class: `model_tests rules` for rules_test.cpp.
#define ECHELON_SUITE(Class)                                                                                 \
    const bool registered##Class = echelon::test::registerSuite(                                             \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
