#pragma once

#include <string>
#include <utility>

#include <footwork/core/stop.hpp>
#include <footwork/machine/machine_state.hpp>

namespace footwork {

/// What `StateSet::add` and `replace` return. Use it as a `StateId`, which is `StateId::none` if
/// they failed. A failure that nobody looks at stops the program, with its cause.
class AddedState {
public:
    AddedState(StateId id) : id_(id) {}
    explicit AddedState(std::string failure) : failure_(std::move(failure)) {}
    AddedState(const AddedState& other) : id_(other) {}
    AddedState& operator=(const AddedState& other) {
        if (this != &other) id_ = other;
        return *this;
    }
    ~AddedState() {
        if (!failure_.empty()) detail::stop(failure_);
    }

    operator StateId() const {
        if (!failure_.empty()) failure_.clear();
        return id_;
    }

private:
    StateId id_ = StateId::none;
    mutable std::string failure_;
};

}  // namespace footwork
