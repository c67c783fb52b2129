#include <footwork/files/file.hpp>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <footwork/files/draft.hpp>

namespace footwork::files {
namespace {

namespace fs = std::filesystem;

Error failure(const fs::path& path, std::string_view action, std::error_code cause) {
    return {.file = path.string(),
            .message = "cannot " + std::string{action} + ": " + cause.message()};
}

std::error_code last_error() { return {errno, std::generic_category()}; }

Error too_large(const fs::path& path, std::size_t limit) {
    const std::string size = limit >= megabyte ? std::to_string(limit / megabyte) + " MB"
                                               : std::to_string(limit) + " bytes";
    return {.file = path.string(), .message = "is larger than the limit of " + size};
}

}  // namespace

Result<std::string> read_file(const fs::path& path, std::size_t size_limit) {
    std::error_code unknown_size;
    if (fs::is_directory(path, unknown_size)) {
        return Error{.file = path.string(), .message = "is a folder, not a file"};
    }
    const std::uintmax_t size = fs::file_size(path, unknown_size);
    if (!unknown_size && size > size_limit) return too_large(path, size_limit);

    std::ifstream stream{path, std::ios::binary};
    if (!stream) return failure(path, "open it", last_error());
    std::string bytes;
    if (!unknown_size) bytes.reserve(size);
    for (std::array<char, 1 << 16> block{}; stream;) {
        stream.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
        if (bytes.size() > size_limit) return too_large(path, size_limit);
    }
    if (stream.bad()) return failure(path, "read it", last_error());
    return bytes;
}

Result<std::string> read_text(const fs::path& path, std::size_t size_limit) {
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    Result<std::string> text = read_file(path, size_limit);
    if (!text) return text;
    if (text->starts_with("\xFF\xFE") || text->starts_with("\xFE\xFF")) {
        return Error{.file = path.string(), .message = "is UTF-16 text; save it as UTF-8"};
    }
    if (text->starts_with(utf8_mark)) text->erase(0, utf8_mark.size());
    return text;
}

std::optional<Error> write_file(const fs::path& path, std::string_view contents) {
    return stream_file(path, [contents](std::ostream& stream) {
        stream << contents;
        return std::nullopt;
    });
}

std::optional<Error> stream_file(const fs::path& path,
                                 const std::function<std::optional<Error>(std::ostream&)>& fill) {
    Result<Draft> draft = Draft::open(path);
    if (!draft) return draft.error();
    if (auto error = fill(draft->stream())) return error;
    if (auto error = draft->close()) return error;
    return Draft::commit({&*draft, 1});
}

Error set_aside(const std::filesystem::path& path, const std::string& cause) {
    std::error_code failure;
    std::filesystem::path aside;
    int number = 1;
    do {
        aside = path;
        aside += ".damaged-" + std::to_string(number++);
    } while (std::filesystem::exists(aside, failure));
    if (!failure) std::filesystem::rename(path, aside, failure);
    const std::string outcome = failure ? "It cannot be moved (" + failure.message() + ")"
                                        : "It is kept as " + aside.filename().string();
    return {.file = path.string(), .message = "the save cannot be used: " + cause + ". " + outcome};
}

}  // namespace footwork::files
