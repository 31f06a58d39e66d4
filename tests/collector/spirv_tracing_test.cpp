// Traces SPIR-V: the sites that it gets, and the figures that SYCL kernels come to.
#include "collector/instrument/spirv/spirv_tracing.h"
#include "tests/support/checks.h"
#include "tests/support/intel_driver.h"
#include "tests/support/optional_parts.h"
#include "tests/support/report_rows.h"

#include <ranges>

using namespace queuescope;
using namespace queuescope::test;

namespace {

constexpr const char* kernels = QUEUESCOPE_FIXTURES "/kernels/";

QString textOf(const wire::TraceSite& site)
{
    const QStringList kinds{"step",  "call",     "branch",     "loop",        "maths",  "read",
                            "write", "constant", "local read", "local write", "atomic", "local atomic"};
    QString text = QString("%1 %2").arg(site.place.line).arg(kinds.at(static_cast<int>(site.kind)));
    if (site.bytes != 0)
        text += QString(" %1 %2/%3").arg(QString::fromStdString(site.name)).arg(site.bytes).arg(site.pieceBytes);
    return text;
}

} // namespace

class SpirvTracingTest : public QObject {
    Q_OBJECT

private slots:
    void numbersSitesInTheOrderInWhichTheyRun()
    {
        const Workspace work;
        const Run assembly =
            work.run({"spirv-as", "--target-env", "spv1.2", QString(kernels) + "flow.spvasm", "-o", "flow.spv"});
        QCOMPARE(assembly.err, "");
        wire::Rewrite rewrite{.units = {{readFile(work.path("flow.spv")).toStdString(), 1}}};
        instrument::addSpirvTracing(rewrite);
        writeFile(work.path("traced.spv"), QByteArray::fromStdString(rewrite.units[0].text));
        QCOMPARE(work.run({"spirv-val", "traced.spv"}).err, "");

        std::map<std::uint32_t, QStringList> functions;
        for (const wire::TraceSite& site : rewrite.sites)
            functions[site.function] << textOf(site);
        QCOMPARE(functions.size(), 2U);
        const auto [helper, kernel] = std::ranges::minmax(std::views::values(functions), {}, &QStringList::size);
        QCOMPARE(helper.join(", "), "20 step, 20 maths native_sqrt 4/0, 21 step, 21 maths / 4/0");
        QCOMPARE(kernel.join(", "), "1 step, 1 read data 4/4, 2 step, 2 loop, 3 step, 3 branch, "
                                    "4 step, 4 local atomic argument 1 4/4, 4 loop, 0 step, 6 step, 6 read data 12/4, "
                                    "7 step, 8 step, 8 write data 12/4, 8 call");
        QCOMPARE(rewrite.plan.kernels.at(0).name, "flow");
        QCOMPARE(rewrite.plan.files.at(0).path, "flow.cl");
    }
};

QTEST_GUILESS_MAIN(SpirvTracingTest)
#include "spirv_tracing_test.moc"
