// Following water from strand to strand.
#include "core/plan/rivers/weave.h"

wb_strand *wb_strand_of(const wb_weave *weave, int32_t vertex) {
    int32_t low = 0;
    for (int32_t high = weave->strands.count - 1; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (weave->strands.items[middle].last < vertex)
            low = middle + 1;
        else
            high = middle;
    }
    return &weave->strands.items[low];
}

int32_t wb_strand_onward(const wb_weave *weave, const wb_strand *strand) {
    return strand->to_lake < 0 ? strand->joins : weave->lakes[strand->to_lake].outlet;
}

bool wb_weave_forks_at(const wb_weave *weave, int32_t vertex) {
    int32_t branch = wb_strand_of(weave, vertex)->first_branch;
    while (branch >= 0 && weave->strands.items[branch].parent != vertex)
        branch = weave->strands.items[branch].next_branch;
    return branch >= 0;
}

bool wb_weave_feeds(wb_weave *weave, int32_t from, int32_t to) {
    const wb_strand *strands = weave->strands.items;
    WB_LIST(int32_t) ahead = {0};
    weave->searches++;
    for (int32_t at = from; at >= 0 || ahead.count;) {
        at = at >= 0 ? at : ahead.items[--ahead.count];
        wb_strand *strand = wb_strand_of(weave, at);
        const bool seen = strand->search == weave->searches;
        const int32_t end = seen ? strand->searched_from : strand->last + 1;
        if (at <= to && to < end)
            return true;
        for (int32_t branch = strand->first_branch; branch >= 0; branch = strands[branch].next_branch)
            if (at <= strands[branch].parent && strands[branch].parent < end)
                (void)WB_PUSH(weave->arena, ahead, strands[branch].first);
        strand->search = weave->searches;
        strand->searched_from = wb_mini(at, end);
        at = seen ? -1 : wb_strand_onward(weave, strand);
    }
    return false;
}
