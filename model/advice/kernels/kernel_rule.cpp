#include "model/advice/kernels/kernel_rule.h"

#include "model/advice/kernels/array_names.h"
#include "model/short_text.h"
#include "model/table/names.h"

#include <cmath>

namespace queuescope::advice {

namespace {

QString wordsFor(const TracedSite& site)
{
    using enum wire::SiteKind;
    if (!site.text.isEmpty())
        return site.text;
    switch (site.kind) {
    case Branch: return Text::tr("the branch");
    case Loop: return Text::tr("the loop");
    case GlobalWrite:
    case LocalWrite: return Text::tr("the write");
    case GlobalAtomic:
    case LocalAtomic: return Text::tr("the atomic");
    default: return Text::tr("the read");
    }
}

} // namespace

void Cause::add(const TracedSite& site, double shareOfSite)
{
    sites.push_back(&site);
    share += shareOfSite;
    if (!worst || shareOfSite > worstShare) {
        worst = &site;
        worstShare = shareOfSite;
    }
}

Patterns Cause::patterns(const KernelProfile& kernel) const
{
    Patterns all;
    for (const TracedSite* site : sites)
        all.add(*site, kernel.catalogue);
    return all;
}

QString kernelName(const KernelProfile& kernel)
{
    constexpr qsizetype longestName = 60;
    return elided(shortened(kernel.task.name), longestName);
}

QString listText(QStringList items)
{
    constexpr qsizetype mostNamed = 4;
    items.removeDuplicates();
    if (items.size() > mostNamed)
        items = items.first(mostNamed - 1) << Text::tr("%1 more").arg(items.size() - mostNamed + 1);
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return Text::tr("%1 and %2").arg(items.join(", "), last);
}

QString sitesText(const KernelProfile& kernel, const Cause& cause)
{
    std::vector<SourceLine> places{cause.line()};
    std::map<SourceLine, QStringList> words{{cause.line(), {wordsFor(*cause.worst)}}};
    for (const TracedSite* site : cause.sites) {
        places.emplace_back(site->file, site->line);
        words[places.back()] << wordsFor(*site);
    }
    QStringList texts;
    for (const SourceLine& place : places) {
        const QString ofLine = listText(words.at(place));
        texts << (place.first ? Text::tr("%1 on %2").arg(ofLine, nameOfKernelLine(kernel.catalogue, kernel.task, place))
                              : ofLine);
    }
    return listText(texts);
}

QString arraysText(const KernelProfile& kernel, const Cause& cause)
{
    const QStringList names = arrayNamesOf(kernel, cause.sites);
    return names.isEmpty() ? Text::tr("that array") : listText(names);
}

QString factorText(double factor)
{
    const bool isWhole = factor >= 10 || std::abs(factor - std::round(factor)) < 0.05;
    return Text::locale().toString(factor, 'f', isWhole ? 0 : 1);
}

QString percentText(double share)
{
    return readable(Quantity{std::llround(share * 1e6), Unit::PartsPerMillion});
}

QString bytesText(std::int64_t bytes)
{
    return readable(asBytes(bytes));
}

} // namespace queuescope::advice
