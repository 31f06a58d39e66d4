// How a user names a kernel, for computing-tasks-of-interest and for -replay.
#include "app/collection/collection_request.h"
#include "app/replay/captures.h"
#include "collector/ipc/kernel_choice.h"
#include "model/symbols/demangling.h"
#include "model/table/names.h"
#include "tests/support/checks.h"

using namespace queuescope;

namespace {

const QByteArrayList symbols{"blur",
                             "blur_rows",
                             "_ZTSZ4mainE7Strided",
                             "_ZTSZZ4mainENKUlRN4sycl3_V17handlerEE0_clES2_E3Rev",
                             "_ZTSZZN6StreamIdE5triadEddENKUlRN4sycl3_V17handlerEE_clES4_EUlNS2_2idILi1EEEE_",
                             "_ZTSN4sycl3_V16detail19__pf_kernel_wrapperI4CopyEE"};

std::vector<Capture> capturesOfAll()
{
    std::vector<Capture> captures;
    for (const QByteArray& symbol : symbols) {
        captures.push_back({.number = static_cast<int>(captures.size()) + 1,
                            .kernel = demangleKernelName(symbol),
                            .launch = {.kernel = symbol.toStdString(), .globalSize = {64}}});
    }
    return captures;
}

/// Returns the numbers of the captures that the knob chooses.
QString chosenByKnob(const QString& list)
{
    CollectionRequest request;
    request.setKnob("computing-tasks-of-interest=" + list);
    const wire::KernelChoice choice(request.knobs.first().toStdString());
    QString numbers;
    for (const Capture& capture : capturesOfAll()) {
        if (choice.includes(capture.launch.kernel))
            numbers += QString::number(capture.number);
    }
    return numbers;
}

template <typename Action>
QString refusalOf(Action action)
try {
    action();
    return {};
} catch (const UsageError& error) {
    return messageOf(error);
}

} // namespace

class KernelNamesTest : public QObject {
    Q_OBJECT

private slots:
    void oneNameServesBoth_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("number");
        const auto add = [](const QString& name, int number) { QTest::newRow(qPrintable(name)) << name << number; };
        for (const Capture& capture : capturesOfAll()) {
            for (const QString& name :
                 std::set<QString>{capture.kernel, shortened(capture.kernel), symbols[capture.number - 1]})
                add(name, capture.number);
        }
        add("blur [-DRADIUS=2]", 1);
        add("*rows", 2);
        add("Strided", 3);
        add("Rev", 4);
        add("triad", 5);
        add("*triad*", 5);
        add("Stream<double>::triad", 5);
        add("Copy", 6);
    }

    void oneNameServesBoth()
    {
        QFETCH(const QString, name);
        QFETCH(const int, number);
        QCOMPARE(chosenByKnob(name), QString::number(number));
        QCOMPARE(chooseCapture(capturesOfAll(), name, 0).number, number);
    }

    void commasInANamePartNothing() { QCOMPARE(chosenByKnob("blur, triad(double, double),Rev"), "145"); }

    void refusesRangesOfLaunches()
    {
        VERIFY_CONTAINS(refusalOf([] { chosenByKnob("blur#1#2#9"); }), "cannot choose among their launches");
    }

    void anAmbiguousNameListsTheCandidates()
    {
        VERIFY_CONTAINS(refusalOf([] { std::ignore = chooseCapture(capturesOfAll(), "main", 0); }),
                        "main::Strided (capture 3, global size 64); main::Rev (capture 4, global size 64).");
        QCOMPARE(chooseCapture(capturesOfAll(), "main", 4).number, 4);
    }

    void aSymbolThatCannotBeDemangledIsFoundByItsIdentifiers()
    {
        const std::string symbol =
            "_ZTSZN4sycl6detail16NDRangeReductionIZN6StreamIdE3dotEvEUlN4sycl2idE" + std::string(60, '?');
        QCOMPARE(wire::fitOf("Stream<double>::dot()::{lambda(sycl::id<1>)#1} (NDRangeReduction)", symbol),
                 wire::NameFit::Part);
        QCOMPARE(wire::fitOf("Stream<double>::triad()", symbol), wire::NameFit::None);
        QVERIFY(shortened(QString::fromStdString(symbol)).startsWith("_Z...6StreamIdE3dotEv"));
    }

    void aWrappedKernelIsNamedByTheProgramsOwn()
    {
        QCOMPARE(
            shortened("sycl::_V1::detail::NDRangeReduction<(sycl::_V1::detail::strategy)1>::run<sycl::_V1::detail::"
                      "auto_name, 1, sycl::_V1::detail::impl<Pair, std::plus<Pair>, 1ul, false>, Stream<double>::"
                      "dot()::{lambda(sycl::_V1::handler&)#1}::operator()(sycl::_V1::handler&) const::{lambda("
                      "sycl::_V1::id<1>, auto:1&)#1}>(sycl::_V1::handler&)::{lambda(sycl::_V1::nd_item<1>)#1}"),
            "Stream<double>::dot()::{lambda(sycl::id<1>, auto:1&)#1} (NDRangeReduction)");
        QCOMPARE(shortened("sycl::_V1::detail::fill<float, 1>"), "sycl::detail::fill<float, 1>");
    }
};

QTEST_GUILESS_MAIN(KernelNamesTest)
#include "kernel_names_test.moc"
