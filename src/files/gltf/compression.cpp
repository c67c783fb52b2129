#include "files/gltf/compression.hpp"

#ifdef FOOTWORK_HAS_MESHOPT
#include <meshoptimizer.h>
#endif
#ifdef FOOTWORK_HAS_DRACO
#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>
#endif

namespace footwork::files::gltf {

#if defined(FOOTWORK_HAS_MESHOPT) && MESHOPTIMIZER_VERSION >= 1000
const bool has_meshopt = true;

std::string decode_meshopt(Node view, std::string_view packed) {
    const std::size_t count = view["count"].size();
    const std::size_t stride = view["byteStride"].size();
    const std::string mode = view["mode"].text();
    const std::string filter = view["filter"].text("NONE");
    // The library only asserts these.
    const auto require = [](bool holds) {
        if (!holds) refuse("its meshopt data is damaged; pack it again");
    };
    auto* decode = &meshopt_decodeVertexBuffer;
    if (mode == "TRIANGLES" && count % 3 == 0) decode = &meshopt_decodeIndexBuffer;
    if (mode == "INDICES") decode = &meshopt_decodeIndexSequence;
    require(decode == &meshopt_decodeVertexBuffer
                ? mode == "ATTRIBUTES" && stride % 4 == 0 && stride <= 256
                : filter == "NONE" && (stride == 2 || stride == 4));

    std::string plain(count * stride, '\0');
    require(decode(plain.data(), count, stride,
                   reinterpret_cast<const unsigned char*>(packed.data()), packed.size()) == 0);
    auto* undo = filter == "EXPONENTIAL" ? &meshopt_decodeFilterExp : nullptr;
    if (filter == "OCTAHEDRAL" && stride <= 8) undo = &meshopt_decodeFilterOct;
    if (filter == "QUATERNION" && stride == 8) undo = &meshopt_decodeFilterQuat;
    if (filter == "COLOR" && stride <= 8) undo = &meshopt_decodeFilterColor;
    require(undo != nullptr || filter == "NONE");
    if (undo != nullptr) undo(plain.data(), count, stride);
    return plain;
}
#else
const bool has_meshopt = false;
std::string decode_meshopt(Node, std::string_view) { return {}; }
#endif

#ifdef FOOTWORK_HAS_DRACO
const bool has_draco = true;
constexpr const char* damaged_draco = "its Draco data is damaged; export it again";

PartSize draco_size(std::string_view packed) {
    draco::DecoderBuffer buffer;
    buffer.Init(packed.data(), packed.size());
    draco::DracoHeader header{};
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok()) refuse(damaged_draco);
    if (header.version_major != 2 || header.version_minor != 2)
        refuse("is not in version 2.2 of Draco's format, as glTF asks; export it again");
    draco::GeometryMetadata skipped;
    if ((header.flags & METADATA_FLAG_MASK) != 0 &&
        !draco::MetadataDecoder{}.DecodeGeometryMetadata(&buffer, &skipped))
        refuse(damaged_draco);
    // Edgebreaker gives a byte and then the vertices first.
    const bool edgebreaker = header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING;
    if (edgebreaker) buffer.Advance(1);
    std::uint32_t faces = 0;
    std::uint32_t vertices = 0;
    if (!draco::DecodeVarint(edgebreaker ? &vertices : &faces, &buffer) ||
        !draco::DecodeVarint(edgebreaker ? &faces : &vertices, &buffer) || faces == 0)
        refuse(damaged_draco);
    check_limit(vertices, limits::accessor_values, "values in one accessor");
    return {faces, vertices + std::size_t{3} * faces};
}

std::map<std::string, Values> decode_draco(Source& source, Node primitive, Node draco) {
    const std::string_view packed = source.view(draco["bufferView"]);
    draco::DecoderBuffer buffer;
    buffer.Init(packed.data(), packed.size());
    draco::Mesh mesh;
    if (!draco::Decoder{}.DecodeBufferToGeometry(&buffer, &mesh).ok()) refuse(damaged_draco);

    std::map<std::string, Values> all;
    for (const auto& [name, id] : draco["attributes"].members()) {
        const int place = mesh.GetAttributeIdByUniqueId(id.whole());
        if (place < 0) refuse(damaged_draco);
        draco::PointAttribute& stored = *mesh.attribute(place);
        stored.set_normalized(
            source.item("accessors", primitive["attributes"][name])["normalized"].is_on());
        Values& values = all[name] = {stored.num_components()};
        if (all.size() > 4) source.values.spend(mesh.num_points());
        values.numbers.resize(values.width * mesh.num_points());
        for (draco::PointIndex point{0}; point < mesh.num_points(); ++point) {
            float* const into = &values.numbers[point.value() * values.width];
            if (!stored.ConvertValue(stored.mapped_index(point), into)) refuse(damaged_draco);
        }
        if (!std::ranges::all_of(values.numbers, [](float each) { return std::isfinite(each); }))
            refuse("has a number that is not finite");
    }
    std::vector<float>& indices = (all["indices"] = {}).numbers;
    for (draco::FaceIndex face{0}; face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex corner : mesh.face(face))
            indices.push_back(static_cast<float>(corner.value()));
    }
    return all;
}
#else
const bool has_draco = false;
PartSize draco_size(std::string_view) { return {}; }
std::map<std::string, Values> decode_draco(Source&, Node, Node) { return {}; }
#endif

}  // namespace footwork::files::gltf
