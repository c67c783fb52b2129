#include "rpg/scenery.hpp"

#include <algorithm>

#include <footwork/presentation/glow.hpp>

#include "folders.hpp"
#include "rpg/puppet.hpp"

namespace footwork::app::rpg {
namespace {

bool is_collected(Role role) { return role == Role::orb || role == Role::pickup; }

/// Empty for a role that is not seen.
std::string stock_name(const Prop& prop) {
    switch (prop.role) {
        case Role::switch_:
            return prop.is_set_off_by("lock_on") ? "beacon" : prop.is_plate() ? "plate" : "lever";
        case Role::spring: return "spring";
        case Role::ladder: return "ladder";
        case Role::orb:
        case Role::pickup: return "orb";
        case Role::hazard: return "spikes";
        case Role::door:
        case Role::teleport: return "door";
        case Role::checkpoint: return "checkpoint";
        case Role::crate:
        case Role::gate:
        case Role::breakable:
        case Role::moving_platform: return "crate";
        default: return {};
    }
}

}  // namespace

Result<Scenery> Scenery::create(const RpgSimulation& simulation) {
    const files::StageFile& file = simulation.parts().file;
    const std::vector<Prop>& props = simulation.game().stage().props;
    const std::vector<Texture> textures = upload(simulation.parts().images);
    const std::vector<Affine> transforms = world_transforms(file.model, rest_posture(file.model));
    std::map<int, std::vector<int>> nodes_of;
    for (int node = 0; node < std::ssize(file.owners); ++node)
        nodes_of[file.owners[node]].push_back(node);
    const auto mesh_of = [&](int owner) {
        return GpuMesh(file.model, textures, nodes_of[owner], transforms);
    };

    Scenery scenery(simulation.game(), mesh_of(files::StageFile::scenery));
    for (std::size_t index = 0; index < props.size(); ++index) {
        const Prop& prop = props[index];
        if (!prop.triangles.empty()) {
            scenery.props_.push_back({index,
                                      mesh_of(static_cast<int>(index)),
                                      nullptr,
                                      {.origin = -prop.feet},
                                      prop.box().centre()});
        } else if (auto error = scenery.add_stock(index)) {
            return *error;
        }
    }
    scenery.note(true);
    return scenery;
}

std::optional<Error> Scenery::add_stock(std::size_t index) {
    const Prop& prop = game_->stage().props[index];
    const std::string name = stock_name(prop);
    if (name.empty()) return std::nullopt;
    if (!stock_.contains(name)) {
        Result<files::ModelFile> file = files::load_model(asset("rpg/" + name + ".glb"));
        if (!file) return file.error();
        stock_[name] = std::move(file->model);
    }
    const Model& model = stock_[name];
    Affine fit = standing({}, third_person::yaw_of(prop.facing));
    if (name == "crate" || name == "spikes" || name == "ladder") fit = {};
    if (name == "crate") fit = Placement{.scale = prop.box().size()}.affine();
    if (prop.role == Role::pickup)
        fit = Placement{.position = upward(0.1F), .scale = {0.65F, 0.65F, 0.65F}}.affine();
    props_.push_back({index, GpuMesh(model, {}), &model, fit, prop.box().centre()});
    return std::nullopt;
}

void Scenery::note(bool cut) {
    for (Shown& shown : props_) {
        const third_person::PropView now = game_->prop(shown.prop);
        shown.before = cut ? now : shown.after;
        shown.after = now;
    }
}

void Scenery::update(const Frame& frame) {
    seconds_ += frame.seconds;
    const auto blend = static_cast<float>(frame.blend);
    for (Shown& shown : props_) {
        const Role role = role_of(shown);
        Vec3 feet = lerp(shown.before.feet, shown.after.feet, blend);
        float turn = shown.before.turn +
                     third_person::wrap_degrees(shown.after.turn - shown.before.turn) * blend;
        if (is_collected(role)) {
            const double time = seconds_ + static_cast<double>(shown.prop);
            feet.y += 0.07F * static_cast<float>(1 + std::sin(2.2 * time));
            turn = static_cast<float>(std::fmod(80 * time, 360));
        }
        shown.place = standing(feet, turn) * shown.fit;
        const bool done = shown.after.done || role == Role::teleport;
        shown.done_seconds =
            done ? std::min(shown.done_seconds + static_cast<float>(frame.seconds), 2.0F) : 0;
    }
}

float Scenery::pulse() const {
    const Glow glow;
    return static_cast<float>(glow.brightness(seconds_) / glow.brightest);
}

void Scenery::draw(Shot& shot) {
    for (Shown& shown : props_) {
        const Role role = role_of(shown);
        const bool vanishes = is_collected(role) || role == Role::gate || role == Role::breakable;
        if (vanishes && shown.after.done) continue;
        if (shown.stock != nullptr && !shown.stock->clips.empty() &&
            shown.done_seconds != shown.posed_seconds) {
            const Model& model = *shown.stock;
            shown.mesh.pose(
                world_transforms(model, sample(model, model.clips.front(), shown.done_seconds)));
            shown.posed_seconds = shown.done_seconds;
        }
        const float glow = role == Role::orb                           ? 0.2F * pulse()
                           : role == Role::switch_ && shown.after.done ? 0.2F
                                                                       : 0;
        shot.drawings.push_back({&shown.mesh, shown.place, {glow, glow, glow}});
    }
    // Last, so that what stands in front of it has already saved the work of shading it.
    shot.drawings.push_back({&fixed_});
}

void Scenery::draw_glows(Canvas& canvas, const Lens& lens) const {
    const Vec3 eye = lens.view().position;
    for (const Shown& shown : props_) {
        const Role role = role_of(shown);
        const bool lit =
            role == Role::door ? shown.after.done : role == Role::orb && !shown.after.done;
        const Vec3 middle = shown.middle + upward(0.07F);
        if (!lit || lens.depth(middle) < 1 || game_->hero().world().ray(eye, middle - eye))
            continue;
        constexpr Colour colour{255, 200, 90};
        const double radius = (role == Role::orb ? 0.65 : 1.8) * lens.pixels_a_metre(middle);
        canvas.glow(lens.to_screen(middle), radius, faded(colour, 0.25 + 0.3 * pulse()),
                    faded(colour, 0));
    }
}

}  // namespace footwork::app::rpg
