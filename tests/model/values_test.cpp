#include "model/error.h"
#include "model/query/statistics.h"
#include "model/shell_words.h"
#include "model/short_text.h"
#include "model/table/value.h"
#include "tests/support/workspace.h"

#include <QTest>
#include <random>

using namespace queuescope;

class ValuesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

    void elidesWholeLetters()
    {
        QCOMPARE(elided("abcd", 4), "abcd");
        QCOMPARE(elided("abcde", 4), "abc…");
        QCOMPARE(elided("ab𝑥de", 4), "ab…");
    }

    void showsReadableUnits()
    {
        QCOMPARE(readable(asDuration(999)), "999 ns");
        QCOMPARE(readable(asDuration(999'600)), "1.00 ms");
        QCOMPARE(readable(asDuration(41'234'567)), "41.2 ms");
        QCOMPARE(readable(asBytes(6LL << 30)), "6.00 GiB");
        QCOMPARE(readable(asShare(1, 1'000'000'000)), "<0.1%");
        QCOMPARE(readable(asRate(1000, 0)), "");
        QCOMPARE(readableInstant(1'250'000'000, 50'000'000), "1.25 s");
    }

    void exactValuesIgnoreTheLocale()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale(QLocale::English)); });
        QCOMPARE(readable(asDuration(1500)), "1,50 µs");
        QCOMPARE(exact(asInstant(36'000'000'000'000'001)), "36000000.000000001");
        QCOMPARE(exact(asCount(1'234'567)), "1234567");
        QCOMPARE(exact(asShare(1, 8)), "12.5000");
    }

    void sortsNumbersInNamesByValue()
    {
        QVERIFY(isLess(QString("Queue 9"), QString("Queue 10")));
        QVERIFY(isLess(QString("apple"), QString("Banana")));
    }

    void computesStatistics()
    {
        const DurationStatistics even = statisticsOf({9, 2, 4, 4, 4, 6, 4, 7});
        QCOMPARE((std::array{even.total, even.average, even.minimum, even.median, even.maximum, even.deviation}),
                 (std::array<Nanoseconds, 6>{40, 5, 2, 4, 9, 2}));
        QCOMPARE(statisticsOf({10, 30, 100, 20}).median, 25);
        QCOMPARE(statisticsOf({10, 30, 100}).median, 30);
    }

    void coverageEqualsBruteForce()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 200; ++round) {
            std::vector<TimeRange> spans;
            std::array<int, 300> open{};
            for (int count = 0; count < 12; ++count) {
                const auto start = static_cast<Nanoseconds>(random() % 250);
                spans.push_back({start, start + static_cast<Nanoseconds>(random() % 50)});
                for (Nanoseconds time = start; time < spans.back().end; ++time)
                    ++open[time];
            }
            QCOMPARE(coverageOf(spans).any,
                     std::count_if(open.begin(), open.end(), [](int count) { return count > 0; }));
            QCOMPARE(coverageOf(spans).several,
                     std::count_if(open.begin(), open.end(), [](int count) { return count > 1; }));
        }
    }

    void shellWordsMeanWhatAShellReads()
    {
        const QStringList words{"plain", "two words", "it's", "\"", "", "$(id) `id` \\ *", "größe", "a\nb"};
        QCOMPARE(splitShellWords(joinShellWords(words)), words);
        QCOMPARE(test::Workspace().run({"sh", "-c", "printf '[%s]' " + joinShellWords(words)}).out,
                 '[' + words.join("][") + ']');
        QCOMPARE(splitShellWords(" a\\ b  \"c \\\"d\\\" \\n\" e'f g' "), (QStringList{"a b", "c \"d\" \\n", "ef g"}));
        QVERIFY_THROWS_EXCEPTION(UsageError, static_cast<void>(splitShellWords("'open")));
    }
};

QTEST_GUILESS_MAIN(ValuesTest)
#include "values_test.moc"
