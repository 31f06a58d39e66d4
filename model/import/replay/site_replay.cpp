#include "model/import/replay/site_replay.h"

namespace queuescope {

std::vector<Location> locationsIn(const RawRecord& record, const Handles& handles)
{
    std::vector<Location> frames;
    for (RawBytes rest = record.tailAfter<wire::RecordHeader>(); rest.size() >= sizeof(wire::SiteFrame);
         rest = rest.subspan(sizeof(wire::SiteFrame))) {
        const auto frame = readAs<wire::SiteFrame>(rest);
        const ModuleId module = lookUp(handles.modules, frame.module);
        frames.push_back(module ? Location{module, frame.address} : lookUp(handles.pythonLines, frame.module));
    }
    return frames;
}

void SiteReplay::describe(const RawRecord& record, const Handles& handles)
{
    std::shared_ptr<Site>& site = m_sites[record.header.value];
    if (!site || record.header.code == 0)
        site = std::make_shared<Site>();
    const std::vector<Location> more = locationsIn(record, handles);
    if (site->frames.size() == record.header.code)
        site->frames.insert(site->frames.end(), more.begin(), more.end());
}

void SiteReplay::beginCall(const wire::RecordHeader& site)
{
    // Calls that an exception or a full ring left without a return would pile up.
    constexpr std::size_t mostOpenCalls = 64;
    if (m_open.size() == mostOpenCalls)
        m_open.erase(m_open.begin());
    if (const auto found = m_sites.find(site.value); found != m_sites.end())
        m_open.push_back({site.time, found->second});
}

StackId SiteReplay::takeStack(wire::Ticks start, StackResolver& stacks)
{
    // The agent reports the unfinished calls of a thread in any order, so later calls are kept.
    const auto call =
        std::find_if(m_open.rbegin(), m_open.rend(), [start](const OpenCall& one) { return one.start <= start; });
    if (call == m_open.rend() || call->start != start)
        return {};
    Site& site = *call->site;
    if (!site.stack)
        site.stack = stacks.intern(std::exchange(site.frames, {}));
    const StackId stack = site.stack;
    m_open.erase(std::prev(call.base()));
    return stack;
}

} // namespace queuescope
