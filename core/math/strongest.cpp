#include "core/math/strongest.h"

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace hillock {
namespace {

/// The leading bits of a number rise with its size, so they sort sizes roughly, with no comparisons.
size_t sizeClassOf(double number) {
    return std::bit_cast<std::uint64_t>(std::abs(number)) >> 49;
}

} // namespace

Matrix strongest(Matrix s, int keep) {
    if (keep >= s.size())
        return s;
    const std::span entries(s.data(), s.size());
    std::vector<int> counts(1 << 14);
    for (const double entry : entries)
        ++counts[sizeClassOf(entry)];

    // Larger classes are kept whole and smaller ones dropped. Only the class on the border needs sorting.
    size_t border = counts.size() - 1;
    for (; keep >= counts[border]; --border)
        keep -= counts[border];
    std::vector<double*> undecided;
    undecided.reserve(counts[border]);
    for (double& entry : entries) {
        if (sizeClassOf(entry) == border)
            undecided.push_back(&entry);
        entry = std::bit_cast<double>(std::bit_cast<std::uint64_t>(entry) *
                                      (sizeClassOf(entry) >= border ? 1 : 0));
    }
    std::ranges::nth_element(undecided, undecided.begin() + keep, {},
                             [](const double* entry) { return std::pair(-std::abs(*entry), entry); });
    for (double* entry : std::span(undecided).subspan(keep))
        *entry = 0;
    return s;
}

} // namespace hillock
