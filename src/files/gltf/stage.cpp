#include <footwork/files/gltf.hpp>

#include <algorithm>
#include <sstream>

#include "files/gltf/casting.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

class StageMaker {
public:
    StageMaker(StageFile& file, const std::filesystem::path& path, const LoadOptions& options)
        : file_(file), model_(file.model), path_(path.string()) {
        transforms_ = world_transforms(model_, rest_posture(model_));
        boxes_.resize(model_.nodes.size());
        triangles_.resize(model_.nodes.size());
        for (int node = static_cast<int>(model_.nodes.size()) - 1; node >= 0; --node) measure(node);
        castings_ =
            gltf::cast_nodes(model_, boxes_, file.settings, options.enemy_kinds, file.warnings);
    }

    void make() {
        for (int node = 0; node < std::ssize(model_.nodes); ++node) place(node);
        for (std::size_t index = 0; index < heads_.size(); ++index) {
            Prop& prop = file_.stage.props[index];
            if (!prop.triangles.empty()) prop.feet = prop.box().feet();
            within("node " + in_quotes(prop.name), [&] { find_path(prop, heads_[index]); });
            if (prop.role == Role::spawn || prop.role == Role::enemy) prop.triangles.clear();
        }
    }

private:
    void measure(int node) {
        std::vector<Model::Vertex> vertices;
        const bool mirrored = transforms_[node].mirrors();
        for (const int index : model_.nodes[node].meshes) {
            const Model::Mesh& mesh = model_.meshes[index];
            vertices.clear();
            append_posed(mesh, node, transforms_, vertices);
            for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
                const auto corner = [&](std::size_t offset) {
                    const Vec3 point = vertices[mesh.indices[first + offset]].position;
                    boxes_[node].add(point);
                    return point;
                };
                triangles_[node].push_back(
                    {corner(0), corner(mirrored ? 2 : 1), corner(mirrored ? 1 : 2)});
            }
        }
        const int parent = model_.nodes[node].parent;
        if (parent < 0 || boxes_[node].empty()) return;
        boxes_[parent].add(boxes_[node].low);
        boxes_[parent].add(boxes_[node].high);
    }

    void place(int node) {
        const auto& [guess, head, properties] = castings_[node];
        std::vector<Triangle>* shape = guess.role == Role::none ? nullptr : &file_.stage.terrain;
        int owner = StageFile::scenery;
        if (gltf::is_prop(guess.role)) {
            if (head == node) add_prop(node);
            owner = prop_of_head_.at(head);
            shape = &file_.stage.props[owner].triangles;
            // A mesh that marks where a character starts is only a stand-in for it.
            if (guess.role == Role::spawn || guess.role == Role::enemy) owner = StageFile::unseen;
        } else if (!triangles_[node].empty()) {
            note(guess);
        }
        file_.owners.push_back(owner);
        // A group, which has no role and no mesh, hands its properties on.
        const bool is_group = guess.role == Role::none && model_.nodes[node].meshes.empty();
        if (!prop_of_head_.contains(node) && !is_group) warn_of_idle_properties(node);
        if (shape != nullptr)
            shape->insert(shape->end(), triangles_[node].begin(), triangles_[node].end());
    }

    void warn_of_idle_properties(int node) {
        const Model::Node& own = model_.nodes[node];
        for (const char* key : {"to", "move", "move_x", "move_y", "move_z", "speed", "wait", "spin",
                                "phase", "loop", "mass", "needs", "grants"}) {
            if (!own.properties.values.contains(key)) continue;
            const auto& [guess, head, properties] = castings_[node];
            const std::string cause = gltf::is_prop(guess.role)
                                          ? "it is only a part of " +
                                                in_quotes(model_.nodes[head].name) +
                                                "; put it there"
                                          : "it has no role that uses it; give it a property "
                                            "'role', such as 'moving_platform'";
            file_.warnings.push_back({path_, "node " + in_quotes(own.name),
                                      in_quotes(key) + " does nothing, since " + cause});
            return;
        }
    }

    void note(RoleGuess guess) {
        if (!gltf::is_prop(guess.role) && guess.role != Role::solid && guess.role != Role::none) {
            guess.reason += ", but that is only solid in 3D";
            guess.role = Role::solid;
        }
        guess.kind = valid_utf8(guess.kind);
        const auto [entry, is_new] =
            noted_.try_emplace({guess.match, guess.role}, file_.guesses.size());
        if (is_new) file_.guesses.push_back(std::move(guess));
        ++file_.guesses[entry->second].count;
    }

    void add_prop(int node) {
        const auto& [guess, head, properties] = castings_[node];
        Prop prop{.role = guess.role,
                  .feet = transforms_[node].origin,
                  .kind = guess.kind,
                  .name = model_.nodes[node].name,
                  .properties = properties};
        if (guess.role == Role::zone) prop.kind = properties.text("tag", guess.kind);
        const Vec3 ahead = normalized(horizontal(-transforms_[node].z));
        if (ahead != Vec3{}) prop.facing = ahead;
        const std::string facing = lower_case(properties.text("facing"));
        if (facing == "left" || facing == "right")
            prop.facing = {facing == "left" ? -1.0F : 1.0F, 0, 0};
        prop_of_head_[node] = static_cast<int>(heads_.size());
        heads_.push_back(node);
        file_.stage.props.push_back(std::move(prop));
        note(guess);
    }

    [[nodiscard]] int node_named(std::string_view name) {
        if (by_name_.empty()) {
            for (int node = 0; node < std::ssize(model_.nodes); ++node) {
                by_name_.emplace(snake_case(model_.nodes[node].name), node);
            }
        }
        const auto found = by_name_.find(snake_case(name));
        if (found != by_name_.end()) return found->second;
        std::vector<std::string_view> names;
        names.reserve(model_.nodes.size());
        for (const Model::Node& node : model_.nodes) names.emplace_back(node.name);
        refuse("'to' names " + in_quotes(name) + ", which is not a node; " + suggest(name, names));
    }

    void find_path(Prop& prop, int node) {
        const Properties& own = prop.properties;
        // A platform's own origin goes to each stop; for the rest, a stop is where the feet go.
        const bool by_origin = prop.role == Role::moving_platform || prop.role == Role::hazard;
        const Vec3 offset = by_origin ? prop.feet - transforms_[node].origin : Vec3{};
        std::istringstream names{std::string{own.text("to")}};
        for (std::string name; std::getline(names, name, ',');) {
            prop.path.push_back(transforms_[node_named(trimmed(name))].origin + offset);
        }
        const auto along = [&](const char* key) {
            return static_cast<float>(std::clamp(own.number(key, 0), -1e9, 1e9));
        };
        const Vec3 move{along("move_x"), along("move_y"), along("move_z")};
        if (move != Vec3{}) prop.path.push_back(prop.feet + move);

        const bool needs_path = prop.role == Role::teleport ||
                                (prop.role == Role::moving_platform && own.number("spin", 0) == 0);
        if (needs_path && prop.path.empty()) {
            file_.warnings.push_back(
                {path_, "node " + in_quotes(prop.name),
                 "goes nowhere; give it a property 'to' that names another node"});
        }
    }

    StageFile& file_;
    const Model& model_;
    std::string path_;
    std::vector<Affine> transforms_;
    /// Round each node and its children.
    std::vector<Box3> boxes_;
    std::vector<std::vector<Triangle>> triangles_;
    std::vector<gltf::Casting> castings_;
    /// The node that heads each prop, and the other way round.
    std::vector<int> heads_;
    std::map<int, int> prop_of_head_;
    std::map<std::string, int> by_name_;
    std::map<std::pair<std::string, Role>, std::size_t> noted_;
};

void rescale(Model& model, float scale) {
    for (Model::Node& node : model.nodes) {
        if (node.parent >= 0) continue;
        node.placement.position = node.placement.position * scale;
        node.placement.scale = node.placement.scale * scale;
    }
}

}  // namespace

Result<StageFile> load_stage(const std::filesystem::path& path, const LoadOptions& options) {
    Result<ModelFile> model = load_model(path);
    if (!model) return model.error();
    Result<LevelSettings> settings = find_settings(path, options.settings);
    if (!settings) return settings.error();

    StageFile file{
        *std::move(model), {valid_utf8(path.stem().string())}, {}, {}, *std::move(settings)};
    if (!options.level.empty() && lower_case(options.level) != lower_case(file.stage.name)) {
        return Error{path.string(), "",
                     "has no level " + in_quotes(options.level) + "; its only one is " +
                         in_quotes(file.stage.name)};
    }
    file.sources.push_back(options.settings.empty() ? settings_path(path) : options.settings);
    if (file.settings.scale) rescale(file.model, static_cast<float>(*file.settings.scale));
    const auto lost_name = [](const Model::Node& node) {
        return node.name.empty() && !node.meshes.empty();
    };
    if (file.generator.starts_with("gltfpack") &&
        std::ranges::any_of(file.model.nodes, lost_name)) {
        file.warnings.push_back({path.string(), "",
                                 "gltfpack took out the names and properties that give roles; "
                                 "pack it with -kn -ke to keep them"});
    }
    if (file.settings.spawn) {
        file.warnings.push_back({file.settings.file.string(), "spawn",
                                 "is for 2D levels; name a node 'spawn' instead"});
    }
    for (const Error& unused : keys_for_2d(file.settings)) file.warnings.push_back(unused);
    try {
        within_file(path.string(), [&] { StageMaker(file, path, options).make(); });
    } catch (const Refusal& refusal) {
        return refusal.error;
    }
    return file;
}

}  // namespace footwork::files
