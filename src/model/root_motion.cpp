#include <footwork/model/root_motion.hpp>

#include <algorithm>

namespace footwork {

Vec3 RootMotion::at(double share) const {
    if (places.empty()) return {};
    const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(places.size() - 1);
    const auto before = static_cast<std::size_t>(place);
    return lerp(places[before], places[std::min(before + 1, places.size() - 1)],
                static_cast<float>(place - static_cast<double>(before)));
}

RootMotion root_motion(const Model& model, const Model::Clip& clip, const Affine& root) {
    const auto transforms_at = [&](float share) {
        return world_transforms(model, sample(model, clip, clip.seconds * share), root);
    };
    const std::vector<Affine> first = transforms_at(0);
    const std::vector<Affine> last = transforms_at(1);
    RootMotion motion{clip.seconds};
    int mover = static_cast<int>(model.nodes.size());
    for (const Model::Track& track : clip.tracks) {
        const bool is_moved = !track.positions.empty() &&
                              track.positions.front().value != track.positions.back().value;
        if (is_moved &&
            length(horizontal(last[track.node].origin - first[track.node].origin)) > 0.01F)
            mover = std::min(mover, track.node);
    }
    if (mover == std::ssize(model.nodes)) return motion;
    constexpr int steps = 32;
    for (int step = 0; step <= steps; ++step) {
        const Vec3 place = transforms_at(static_cast<float>(step) / steps)[mover].origin;
        motion.places.push_back(horizontal(place - first[mover].origin));
    }
    return motion;
}

}  // namespace footwork
