#pragma once

#include <QTest>

/// Shows the whole text when the part is missing.
#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qUtf8Printable(QString(text)))
