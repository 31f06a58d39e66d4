#pragma once

#include <QTest>

/// Shows the whole text when the part is missing.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString wholeText(text);                                                                                 \
        QVERIFY2(wholeText.contains(part), qUtf8Printable(wholeText));                                                 \
    } while (false)
