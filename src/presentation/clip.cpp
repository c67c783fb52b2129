#include <footwork/presentation/clip.hpp>

#include <algorithm>
#include <utility>

namespace footwork {

double Clip::seconds() const {
    double total = 0;
    for (const ClipFrame& frame : frames) total += frame.seconds;
    return total;
}

std::size_t Clip::frame_at(double time) const {
    std::size_t index = 0;
    for (double end = 0; index + 1 < frames.size(); ++index) {
        end += frames[index].seconds;
        if (time < end) break;
    }
    return index;
}

void ClipSet::add(Clip clip) {
    if (clip.frames.empty()) return;
    const NameId name = name_id(clip.name);
    const auto known = std::find(names_.begin(), names_.end(), name);
    if (known != names_.end()) {
        clips_[known - names_.begin()] = std::move(clip);
        return;
    }
    names_.push_back(name);
    clips_.push_back(std::move(clip));
}

const Clip* ClipSet::find(NameId name) const {
    const auto known = std::find(names_.begin(), names_.end(), name);
    return known == names_.end() ? nullptr : &clips_[known - names_.begin()];
}

}  // namespace footwork
