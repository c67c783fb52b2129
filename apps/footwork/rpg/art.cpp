#include "rpg/art.hpp"

#include <footwork/files/gltf.hpp>

#include "library.hpp"

namespace footwork::app::rpg {

std::vector<Image> decode_images(const Model& model, const std::filesystem::path& file,
                                 std::vector<std::string>& warnings) {
    std::vector<Image> images;
    for (const Model::Image& encoded : model.images) {
        Result<Image> image = decode_image(encoded.bytes);
        if (!image) {
            warnings.push_back(Error{file.string(), "texture " + in_quotes(encoded.name),
                                     image.error().message + "; a plain colour stands in"}
                                   .text());
        }
        images.push_back(image ? *std::move(image) : Image{});
    }
    return images;
}

Result<Costume> load_costume(const std::filesystem::path& file, const CharacterOptions& options) {
    Result<files::ModelFile> read = files::load_model(file);
    if (!read) return read.error();
    Result<Character> character = make_character(std::move(read->model), options);
    if (!character) return Error{.file = file.string(), .message = character.error().message};

    Costume costume{.character = *std::move(character), .sources = read->sources};
    for (const Error& warning : read->warnings) costume.warnings.push_back(warning.text());
    for (const std::string& warning : costume.character.warnings) {
        costume.warnings.push_back(Error{.file = file.string(), .message = warning}.text());
    }
    costume.images = decode_images(costume.character.model, file, costume.warnings);
    return costume;
}

}  // namespace footwork::app::rpg
