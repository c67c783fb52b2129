#include <footwork/files/gltf.hpp>

#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>
#include <assimp/Importer.hpp>

#include <algorithm>

#include <footwork/files/file.hpp>

#include "files/gltf/source.hpp"
#include "files/limits.hpp"
#include "files/refusal.hpp"
#include "files/text.hpp"

namespace footwork::files {
namespace {

float finite(float number) {
    if (!std::isfinite(number)) refuse("has a number that is not finite");
    return number;
}

Vec3 convert(const aiVector3D& v) { return {finite(v.x), finite(v.y), finite(v.z)}; }
Quaternion convert(const aiQuaternion& q) {
    const Quaternion raw{finite(q.x), finite(q.y), finite(q.z), finite(q.w)};
    return lerp(raw, raw, 0);  // Brings it to length 1.
}
Affine convert(const aiMatrix4x4& m) {
    const auto column = [&](unsigned c) { return convert(aiVector3D{m[0][c], m[1][c], m[2][c]}); };
    return {column(0), column(1), column(2), column(3)};
}

template <class Key>
auto convert_keys(const Key* keys, unsigned count, double ticks_a_second) {
    std::vector<Model::Key<decltype(convert(keys->mValue))>> converted;
    // A cubic key comes as three: a tangent, the value and a tangent. The values are joined
    // straight.
    const bool cubic = count > 0 && keys->mInterpolation == aiAnimInterpolation_Cubic_Spline;
    for (unsigned index = cubic ? 1 : 0; index < count; index += cubic ? 3 : 1) {
        const Key& key = keys[index];
        const float seconds = finite(static_cast<float>(key.mTime / ticks_a_second));
        if (!converted.empty() && seconds < converted.back().seconds)
            refuse("has keys out of order");
        if (!converted.empty() && key.mInterpolation == aiAnimInterpolation_Step) {
            converted.push_back({seconds, converted.back().value});
        }
        converted.push_back({seconds, convert(key.mValue)});
    }
    return converted;
}

/// Undoes assimp's change of the texture's origin, and applies KHR_texture_transform.
std::array<float, 2> texture_place(const aiVector3D& given, const aiUVTransform& change) {
    const float sine = std::sin(-change.mRotation);
    const float cosine = std::cos(-change.mRotation);
    const aiVector2D scale = change.mScaling;
    const float left = change.mTranslation.x - scale.x / 2 * (1 - cosine + sine);
    const float top = scale.y / 2 * (sine + cosine - 1) + 1 - scale.y - change.mTranslation.y;
    const float u = given.x * scale.x;
    const float v = (1 - given.y) * scale.y;
    return {finite(left + cosine * u + sine * v), finite(top - sine * u + cosine * v)};
}

/// glTF asks for this where a mesh has no normals.
void shade_flat(Model::Mesh& mesh) {
    const Model::Mesh shared = mesh;
    mesh.vertices.clear();
    mesh.influences.clear();
    for (std::uint32_t& index : mesh.indices) {
        mesh.vertices.push_back(shared.vertices[index]);
        if (!shared.bones.empty()) mesh.influences.push_back(shared.influences[index]);
        index = static_cast<std::uint32_t>(mesh.vertices.size() - 1);
    }
    for (auto corner = mesh.vertices.begin(); corner != mesh.vertices.end(); corner += 3) {
        const Vec3 from = corner->position;
        const Vec3 normal = normalized(cross(corner[1].position - from, corner[2].position - from));
        corner[0].normal = corner[1].normal = corner[2].normal = normal;
    }
}

class Converter {
public:
    Converter(const std::filesystem::path& path, gltf::Source& source, const aiScene& scene)
        : path_(path), source_(source), scene_(scene), model_(file_.model) {}

    ModelFile convert_all() {
        file_.sources = source_.buffers;
        file_.sources.push_back(path_);
        add_node(*scene_.mRootNode, -1);
        if (triangles_ == 0) refuse("has no triangles; export it with its meshes");
        for (const aiMaterial* material : std::span{scene_.mMaterials, scene_.mNumMaterials}) {
            within("a material", [&] { add_material(*material); });
        }
        for (const aiMesh* mesh : std::span{scene_.mMeshes, scene_.mNumMeshes}) {
            within("mesh " + in_quotes(mesh->mName.C_Str()), [&] { add_mesh(*mesh); });
        }
        for (const aiAnimation* clip : std::span{scene_.mAnimations, scene_.mNumAnimations}) {
            within("animation " + in_quotes(clip->mName.C_Str()), [&] { add_clip(*clip); });
        }
        return std::move(file_);
    }

private:
    void add_node(const aiNode& given, int parent) {
        const int index = static_cast<int>(model_.nodes.size());
        Model::Node node{.parent = parent};
        if (const auto number = parse_number(given.mName.C_Str())) {
            const gltf::Source::Node& own = source_.nodes[static_cast<std::size_t>(*number)];
            node.name = own.name;
            node.properties = own.properties;
        }
        within("node " + in_quotes(node.name), [&] {
            aiVector3D scale;
            aiQuaternion rotation;
            aiVector3D position;
            given.mTransformation.Decompose(scale, rotation, position);
            node.placement = {convert(position), convert(rotation), convert(scale)};
        });
        for (const unsigned mesh : std::span{given.mMeshes, given.mNumMeshes}) {
            const aiMesh& shown = *scene_.mMeshes[mesh];
            if ((shown.mPrimitiveTypes & aiPrimitiveType_TRIANGLE) == 0) continue;
            node.meshes.push_back(static_cast<int>(mesh));
            triangles_ += shown.mNumFaces;
        }
        node_named_[given.mName.C_Str()] = index;
        model_.nodes.push_back(std::move(node));
        for (const aiNode* child : std::span{given.mChildren, given.mNumChildren}) {
            add_node(*child, index);
        }
    }

    int image_for(const std::string& link) {
        if (const auto known = images_.find(link); known != images_.end()) return known->second;
        Model::Image image{link};
        const auto take = [&](std::span<const std::byte> bytes) {
            image_bytes_.spend(bytes.size());
            image.bytes.assign(bytes.begin(), bytes.end());
        };
        if (link.starts_with('*')) {
            const aiTexture* const inside = scene_.GetEmbeddedTexture(link.c_str());
            if (inside == nullptr) return -1;
            if (inside->mFilename.length > 0) image.name = inside->mFilename.C_Str();
            take({reinterpret_cast<const std::byte*>(inside->pcData), inside->mWidth});
        } else {
            file_.sources.push_back(gltf::uri_path(path_, link));
            const std::optional<Error> endless = check_is_file(file_.sources.back());
            const Result<std::string> bytes =
                endless ? *endless : read_file(file_.sources.back(), limits::model_bytes);
            if (!bytes) {
                file_.warnings.push_back({path_.string(), "texture " + in_quotes(link),
                                          bytes.error().message + "; a plain colour stands in"});
                return images_[link] = -1;
            }
            take(std::as_bytes(std::span{*bytes}));
        }
        model_.images.push_back(std::move(image));
        return images_[link] = static_cast<int>(model_.images.size()) - 1;
    }

    void add_material(const aiMaterial& given) {
        aiColor4D tint{1, 1, 1, 1};
        aiColor3D glow;
        aiString alpha;
        aiString link;
        int shading = 0;
        int filter = 0;
        given.Get(AI_MATKEY_COLOR_DIFFUSE, tint);
        given.Get(AI_MATKEY_GLTF_ALPHAMODE, alpha);
        given.Get(AI_MATKEY_SHADING_MODEL, shading);
        given.Get(AI_MATKEY_GLTF_MAPPINGFILTER_MAG(aiTextureType_DIFFUSE, 0), filter);
        // Where a texture says which parts glow, none doing so is nearer the truth than all.
        if (given.GetTextureCount(aiTextureType_EMISSIVE) == 0)
            given.Get(AI_MATKEY_COLOR_EMISSIVE, glow);
        given.GetTexture(aiTextureType_DIFFUSE, 0, &link);

        constexpr int nearest_filter = 9728;
        const std::string_view mode = alpha.C_Str();
        model_.materials.push_back(
            {.tint = {finite(tint.r), finite(tint.g), finite(tint.b), finite(tint.a)},
             .image = link.length > 0 ? image_for(link.C_Str()) : -1,
             .glow = convert(aiVector3D{glow.r, glow.g, glow.b}),
             .alpha = mode == "BLEND"  ? Model::Alpha::blend
                      : mode == "MASK" ? Model::Alpha::mask
                                       : Model::Alpha::opaque,
             .unlit = shading == aiShadingMode_Unlit,
             .pixelated = filter == nearest_filter});
    }

    void add_mesh(const aiMesh& given) {
        Model::Mesh& mesh = model_.meshes.emplace_back();
        mesh.material = static_cast<int>(given.mMaterialIndex);
        const aiMaterial& material = *scene_.mMaterials[given.mMaterialIndex];
        aiUVTransform change;
        int set = 0;
        material.Get(AI_MATKEY_UVTRANSFORM(aiTextureType_DIFFUSE, 0), change);
        material.Get(AI_MATKEY_UVWSRC(aiTextureType_DIFFUSE, 0), set);

        for (unsigned index = 0; index < given.mNumVertices; ++index) {
            Model::Vertex& vertex = mesh.vertices.emplace_back();
            vertex.position = convert(given.mVertices[index]);
            if (given.HasNormals()) vertex.normal = convert(given.mNormals[index]);
            if (given.HasTextureCoords(set)) {
                vertex.uv = texture_place(given.mTextureCoords[set][index], change);
            }
            if (given.HasVertexColors(0)) {
                const aiColor4D& tint = given.mColors[0][index];
                vertex.tint = {finite(tint.r), finite(tint.g), finite(tint.b), 1};
            }
        }
        for (const aiFace& face : std::span{given.mFaces, given.mNumFaces}) {
            if (face.mNumIndices == 3)
                mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
        }
        if (given.HasBones()) add_skin(given, mesh);
        if (!given.HasNormals()) shade_flat(mesh);
    }

    void add_skin(const aiMesh& given, Model::Mesh& mesh) const {
        check_limit(given.mNumBones, UINT16_MAX, "bones");
        mesh.influences.resize(mesh.vertices.size());
        for (const aiBone* bone : std::span{given.mBones, given.mNumBones}) {
            const auto node = node_named_.find(bone->mName.C_Str());
            if (node == node_named_.end()) refuse("has a bone that is not in the scene");
            for (const aiVertexWeight& weight : std::span{bone->mWeights, bone->mNumWeights}) {
                Model::Influence& influence = mesh.influences[weight.mVertexId];
                const auto weakest = std::ranges::min_element(influence.weights);
                if (finite(weight.mWeight) <= *weakest) continue;
                *weakest = weight.mWeight;
                influence.bones[weakest - influence.weights.begin()] =
                    static_cast<std::uint16_t>(mesh.bones.size());
            }
            mesh.bones.push_back({node->second, convert(bone->mOffsetMatrix)});
        }
        for (auto& [bones, weights] : mesh.influences) {
            if (weights[0] == 0) weights[0] = 1;
            const float sum = weights[0] + weights[1] + weights[2] + weights[3];
            for (float& weight : weights) weight /= sum;
        }
    }

    void add_clip(const aiAnimation& given) {
        const double rate = given.mTicksPerSecond;
        Model::Clip clip{valid_utf8(given.mName.C_Str()),
                         finite(static_cast<float>(given.mDuration / rate))};
        for (const aiNodeAnim* track : std::span{given.mChannels, given.mNumChannels}) {
            const auto node = node_named_.find(track->mNodeName.C_Str());
            if (node == node_named_.end()) continue;
            clip.tracks.push_back(
                {node->second, convert_keys(track->mPositionKeys, track->mNumPositionKeys, rate),
                 convert_keys(track->mRotationKeys, track->mNumRotationKeys, rate),
                 convert_keys(track->mScalingKeys, track->mNumScalingKeys, rate)});
        }
        model_.clips.push_back(std::move(clip));
    }

    const std::filesystem::path& path_;
    gltf::Source& source_;
    const aiScene& scene_;
    ModelFile file_;
    Model& model_;
    std::map<std::string, int> node_named_;
    std::map<std::string, int> images_;
    std::size_t triangles_ = 0;
    Allowance image_bytes_{limits::model_bytes, "bytes of images"};
};

ModelFile read_model(const std::filesystem::path& path) {
    gltf::Source source = gltf::read_source(path);
    Assimp::Importer importer;
    const aiScene* const scene = importer.ReadFileFromMemory(
        source.bytes.data(), source.bytes.size(), 0, source.binary ? "glb" : "gltf");
    if (scene == nullptr || scene->mRootNode == nullptr) {
        refuse(std::string{"is not valid glTF: "} + importer.GetErrorString());
    }
    return Converter(path, source, *scene).convert_all();
}

}  // namespace

Result<ModelFile> load_model(const std::filesystem::path& path) {
    try {
        return within_file(path.string(), [&] { return read_model(path); });
    } catch (const Refusal& refusal) {
        return refusal.error;
    }
}

}  // namespace footwork::files
