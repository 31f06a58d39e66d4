#include "model/reports/comparison/kernel_pairs.h"

#include "model/nearest_name.h"
#include "model/store/catalogue/build_key.h"
#include "model/table/names.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace queuescope {
namespace {

/// Holds the kernels of one run that have no partner yet.
struct Unpaired {
    const Catalogue& catalogue;
    std::vector<NamedKernel> kernels;

    void remove(const QSet<QString>& names)
    {
        std::erase_if(kernels, [&](const NamedKernel& kernel) { return names.contains(kernel.name); });
    }
    [[nodiscard]] QStringList names() const
    {
        QStringList all;
        for (const NamedKernel& kernel : kernels)
            all << kernel.name;
        return all;
    }
};

using PairingKey = QString (*)(const Catalogue&, const NamedKernel&);

QString shownNameKey(const Catalogue&, const NamedKernel& kernel)
{
    return kernel.name;
}

QString functionKey(const Catalogue& catalogue, const NamedKernel& kernel)
{
    return catalogue.tasks[*kernel.tasks.begin()].name;
}

QString optionsKey(const Catalogue& catalogue, const NamedKernel& kernel)
{
    return functionKey(catalogue, kernel) + '\n' + catalogue.tasks[*kernel.tasks.begin()].buildOptions.simplified();
}

QString sourceKey(const Catalogue& catalogue, const NamedKernel& kernel)
{
    const ProgramId program = catalogue.tasks[*kernel.tasks.begin()].program;
    return optionsKey(catalogue, kernel) + '\n' + (program ? sourceTextOf(catalogue, program) : QString());
}

/// Pairs the kernels whose key exactly one kernel of each run has. It notes each partner under its name in B.
void pairByKey(Unpaired& a, Unpaired& b, PairingKey keyOf, QHash<QString, QString>& partners)
{
    QHash<QString, std::pair<QStringList, QStringList>> holders;
    for (const NamedKernel& kernel : a.kernels)
        holders[keyOf(a.catalogue, kernel)].first << kernel.name;
    for (const NamedKernel& kernel : b.kernels)
        holders[keyOf(b.catalogue, kernel)].second << kernel.name;
    QSet<QString> pairedInA;
    QSet<QString> pairedInB;
    for (const auto& [inA, inB] : std::as_const(holders)) {
        if (inA.size() != 1 || inB.size() != 1)
            continue;
        partners[inB.first()] = inA.first();
        pairedInA << inA.first();
        pairedInB << inB.first();
    }
    a.remove(pairedInA);
    b.remove(pairedInB);
}

} // namespace

KernelPair parseKernelPair(const QString& text)
{
    static const QRegularExpression form(R"(^((?:[^=\[]|\[[^\]]*\])++)=(.+)$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        throw UsageError(Text::tr("-pair takes the names of two kernels, as OLD=NEW, not '%1'.").arg(text));
    return {match.captured(1).trimmed(), match.captured(2).trimmed()};
}

std::vector<NamedKernel> namedKernels(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    std::map<BuildKey, NamedKernel> builds;
    for (const TaskTotals& totals : query.taskTotals()) {
        if (catalogue.tasks[totals.task].activity != Activity::Kernel)
            continue;
        NamedKernel& kernel = builds[buildKeyOf(catalogue, totals.task)];
        kernel.name = nameOf(catalogue, totals.task);
        kernel.tasks.insert(totals.task);
        kernel.time += totals.sums.total;
    }
    QHash<QString, int> namesakes;
    for (const auto& entry : builds)
        ++namesakes[entry.second.name];
    std::vector<NamedKernel> kernels;
    for (auto& [key, kernel] : builds) {
        if (namesakes[kernel.name] > 1)
            kernel.name += QString(" [Program %1]").arg(catalogue.tasks[*kernel.tasks.begin()].program.number);
        kernels.push_back(std::move(kernel));
    }
    std::ranges::stable_sort(kernels, std::greater(), &NamedKernel::time);
    return kernels;
}

const NamedKernel& findKernel(const std::vector<NamedKernel>& kernels, const QString& name)
{
    QStringList known;
    for (const NamedKernel& kernel : kernels) {
        if (kernel.name == name)
            return kernel;
        known << kernel.name;
    }
    const auto hasShortName = [&](const NamedKernel& kernel) { return shortened(kernel.name) == name; };
    if (std::ranges::count_if(kernels, hasShortName) == 1)
        return *std::ranges::find_if(kernels, hasShortName);
    if (known.isEmpty())
        throw UsageError(Text::tr("There is no kernel '%1', as none was launched or passes the filter.").arg(name));
    throw unknownName(Text::tr("kernel"), name, known);
}

std::optional<KernelPair> KernelPairing::likelyRenaming() const
{
    if (onlyInA.size() != 1 || onlyInB.size() != 1)
        return std::nullopt;
    return KernelPair{onlyInA.first(), onlyInB.first()};
}

QString describeRenaming(const KernelPair& pair)
{
    return Text::tr("%1 is only in A and %2 only in B, so they are taken for one renamed kernel.")
        .arg(shortened(pair.a), shortened(pair.b));
}

KernelPairing pairKernels(const Query& a, const Query& b, const std::vector<KernelPair>& given)
{
    const std::vector<NamedKernel> allOfA = namedKernels(a);
    const std::vector<NamedKernel> allOfB = namedKernels(b);
    Unpaired restOfA{a.catalogue(), allOfA};
    Unpaired restOfB{b.catalogue(), allOfB};
    for (const KernelPair& pair : given) {
        restOfA.remove({findKernel(allOfA, pair.a).name});
        restOfB.remove({findKernel(allOfB, pair.b).name});
    }
    QHash<QString, QString> partners;
    for (const PairingKey key : {optionsKey, sourceKey, shownNameKey, functionKey})
        pairByKey(restOfA, restOfB, key, partners);
    KernelPairing pairing{given, restOfA.names(), restOfB.names()};
    for (const NamedKernel& kernel : allOfB) {
        if (partners.contains(kernel.name))
            pairing.pairs.push_back({partners[kernel.name], kernel.name});
    }
    return pairing;
}

} // namespace queuescope
