#include "model/totals/counts.h"

#include "model/store/catalogue/build_key.h"
#include "model/table/names.h"

namespace queuescope {

using enum wire::CountKind;

namespace {

template <wire::CountKind kind>
CountColumn countOf(Label name, Label shortName, Label explanation, bool isDetail = true)
{
    return {{name, ColumnStyle::Number, explanation, isDetail}, shortName, [](const Counts& counts) {
                return asCount(counts[kind]);
            }};
}

template <wire::CountKind kind>
CountColumn bytesOf(Label name, Label shortName,
                    Label explanation = label("As the code asks for them, wherever they then come from."))
{
    return {{name, ColumnStyle::Number, explanation, true}, shortName, [](const Counts& counts) {
                return asBytes(counts[kind]);
            }};
}

std::vector<CountColumn> sumColumnsWith(Label globalBytes)
{
    return {
        {{label("FLOP"), ColumnStyle::Number, label("Floating-point operations of any precision.")},
         label("FLOP"),
         [](const Counts& counts) { return asCount(counts.flop()); }},
        {{globalBytes, ColumnStyle::Number,
          label("What the code read from and wrote to global memory, even if a cache or a broadcast served it.")},
         label("Global"),
         [](const Counts& counts) { return asBytes(counts.globalBytes()); }},
        {{label("Local Bytes"), ColumnStyle::Number, label("What the code read from and wrote to local memory."), true},
         label("Local"),
         [](const Counts& counts) { return asBytes(counts.localBytes()); }}};
}

} // namespace

std::int64_t Counts::sum(std::initializer_list<Kind> kinds) const
{
    std::int64_t total = 0;
    for (const Kind kind : kinds)
        total += (*this)[kind];
    return total;
}

const std::vector<CountColumn>& operationColumns()
{
    constexpr Label floats =
        label("For each element: 2 for fma and mad, and 1 for other arithmetic and maths built-ins.");
    static const std::vector<CountColumn> columns{
        countOf<Fp16>(label("FP16 Operations"), label("FP16"), floats),
        countOf<Fp32>(label("FP32 Operations"), label("FP32"), floats),
        countOf<Fp64>(label("FP64 Operations"), label("FP64"), floats),
        countOf<MathBuiltIns>(label("Maths Built-ins"), label("Maths"),
                              label("Such as sqrt and sin. Each is also one floating-point operation.")),
        countOf<IntegerOperations>(label("Integer Operations"), label("Integer"),
                                   label("Arithmetic and bit operations, without comparisons and addresses.")),
        bytesOf<GlobalRead>(label("Global Bytes Read"), label("Global read")),
        bytesOf<GlobalWritten>(label("Global Bytes Written"), label("Global write")),
        bytesOf<LocalRead>(label("Local Bytes Read"), label("Local read")),
        bytesOf<LocalWritten>(label("Local Bytes Written"), label("Local write")),
        bytesOf<ConstantRead>(label("Constant Bytes Read"), label("Constant")),
        bytesOf<GenericAccessed>(label("Generic Bytes"), label("Generic"),
                                 label("Read or written through pointers that may point to any memory.")),
        countOf<Atomics>(label("Atomics"), label("Atomics"),
                         label("Atomic operations. Their bytes are in no other column.")),
        countOf<Barriers>(label("Barriers"), label("Barriers"), label("One for each work item that passes one."))};
    return columns;
}

const std::vector<CountColumn>& sumColumns()
{
    // Scripts keep the released name, which also finds the column under its full one.
    static const std::vector<CountColumn> forScripts = sumColumnsWith(Label{"Bytes"});
    static const std::vector<CountColumn> forPeople = sumColumnsWith(label("Global Memory:Bytes"));
    return Text::isForScripts() ? forScripts : forPeople;
}

const CountColumn& globalBytesColumn()
{
    return sumColumns().at(1);
}

const CountColumn& executionColumn()
{
    static const CountColumn column = countOf<Executions>(
        label("Execution Count"), label("Runs"),
        label("How often work items ran the line's most frequent part. It is a count, not a time."), false);
    return column;
}

const CountColumn& tripColumn()
{
    static const CountColumn column{{label("Average Trip Count"), ColumnStyle::Number,
                                     label("Iterations each time that the line's loop was entered.")},
                                    label("Trips"),
                                    [](const Counts& counts) {
                                        return counts[LoopEntries] > 0
                                                   ? asFraction(static_cast<double>(counts[LoopIterations]) /
                                                                static_cast<double>(counts[LoopEntries]))
                                                   : Blank{label("No loop of OpenCL C was entered here.")};
                                    }};
    return column;
}

bool countsApplyTo(const Catalogue& catalogue, const CountedKernel& counted, TaskId task)
{
    const auto key = [&](TaskId one) {
        return std::tuple(buildKeyOf(catalogue, one), catalogue.tasks[one].globalSize, catalogue.tasks[one].localSize);
    };
    // Names are quick to compare, and tell most kernels apart.
    return catalogue.tasks[counted.task].name == catalogue.tasks[task].name && key(counted.task) == key(task);
}

std::int64_t countedLaunchesOf(const Catalogue& catalogue, TaskId task, DeviceId device)
{
    std::int64_t launches = 0;
    for (const CountedKernel& counted : catalogue.countedKernels) {
        if (counted.device == device && countsApplyTo(catalogue, counted, task))
            launches += counted.launches;
    }
    return launches;
}

LineCounts lineCountsOf(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    std::set<Id<CountedKernel>> chosen;
    for (const CountedKernel& kernel : catalogue.countedKernels) {
        const auto& tasks = query.filter.tasks.members;
        if (query.filter.devices.admits(kernel.device) &&
            (query.function.isEmpty() || catalogue.tasks[kernel.task].name == query.function) &&
            (!tasks || std::any_of(tasks->begin(), tasks->end(),
                                   [&](TaskId task) { return countsApplyTo(catalogue, kernel, task); })))
            chosen.insert(catalogue.countedKernels.idOf(kernel));
    }
    LineCounts lines;
    for (const LineCount& count : catalogue.lineCounts) {
        if (chosen.contains(count.kernel))
            lines[{count.file, count.line}][count.kind] += count.value;
    }
    return lines;
}

QStringList whyKernelsWereNotCounted(const Catalogue& catalogue, const QString& kernel)
{
    std::map<QString, std::set<QString>> names;
    for (const CountedKernel& counted : catalogue.countedKernels) {
        const QString& name = catalogue.tasks[counted.task].name;
        if (!counted.problem.isEmpty() && (kernel.isEmpty() ? counted.problem != wire::notOfInterest : name == kernel))
            names[counted.problem].insert(shortened(nameOf(catalogue, counted.task)));
    }
    constexpr qsizetype mostNamed = 5;
    QStringList sentences;
    for (const auto& [problem, kernels] : names) {
        const QStringList all(kernels.begin(), kernels.end());
        sentences << (problem == wire::countsNeverCame ? Text::tr("Launches of %1 have no counts: %2.")
                                                       : Text::tr("Launches of %1 ran unchanged, without counts: %2."))
                         .arg(all.mid(0, mostNamed).join(", ") + (all.size() > mostNamed ? ", …" : ""), problem);
    }
    return sentences;
}

} // namespace queuescope
