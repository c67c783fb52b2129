#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <footwork/core/result.hpp>

namespace footwork::files {

/// What is amiss in files that load all the same. Each thing is said once.
class Notes {
public:
    /// As in `LevelFile`.
    std::vector<Error> warnings;
    std::vector<Error> faults;

    void warn(Error error) {
        if (!is_full() && said_.insert(error.text()).second) warnings.push_back(std::move(error));
    }
    void fault(Error error) {
        if (faults.size() >= most || !said_.insert(error.text()).second) return;
        faults.push_back(error);
        warnings.push_back(std::move(error));
    }
    /// Whether there is no use in looking for more to warn of.
    [[nodiscard]] bool is_full() const { return warnings.size() >= 10 * most; }

private:
    static constexpr std::size_t most = 100;

    std::set<std::string> said_;
};

}  // namespace footwork::files
