#include <footwork/core/field.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <locale>
#include <sstream>
#include <vector>

namespace footwork {
namespace {

std::optional<Error> check(const Field& field, double number) {
    const bool must_be_whole = !std::holds_alternative<double*>(field.value);
    const bool in_range = number >= field.lowest && number <= field.highest;
    if (in_range && (!must_be_whole || number == std::floor(number))) return std::nullopt;

    std::ostringstream message;
    message.imbue(std::locale::classic());
    message << "is " << number << "; it must be ";
    if (std::holds_alternative<bool*>(field.value)) {
        message << "true or false";
    } else {
        message << (must_be_whole ? "a whole number " : "") << "from " << field.lowest << " to "
                << field.highest << (field.unit.empty() ? "" : " ") << field.unit;
    }
    return Error{.place = std::string{field.key}, .message = message.str()};
}

}  // namespace

double Field::get() const {
    return std::visit([](const auto* stored) { return static_cast<double>(*stored); }, value);
}

std::optional<Error> Field::set(double number) const {
    if (auto error = check(*this, number)) return error;
    std::visit([number]<class Stored>(Stored* stored) { *stored = static_cast<Stored>(number); },
               value);
    return std::nullopt;
}

Result<Field> find_field(std::span<const Field> fields, std::string_view key) {
    const auto found = std::ranges::find(fields, key, &Field::key);
    if (found != fields.end()) return *found;
    std::vector<std::string_view> keys(fields.size());
    std::ranges::transform(fields, keys.begin(), &Field::key);
    return Error{.place = std::string{key}, .message = "unknown key; " + suggest(key, keys)};
}

std::optional<Error> validate(std::span<const Field> fields) {
    for (const Field& field : fields) {
        if (auto error = check(field, field.get())) return error;
    }
    return std::nullopt;
}

void hash_fields(Hasher& hasher, std::span<const Field> fields, std::span<const Field> usual,
                 std::string_view first_newer) {
    bool is_newer = false;
    for (const Field& field : fields) {
        is_newer = is_newer || field.key == first_newer;
        if (is_newer && field.get() == find_field(usual, field.key)->get()) continue;
        if (is_newer) hasher.add_text(field.key);
        hasher.add(std::bit_cast<std::uint64_t>(field.get()));
    }
}

}  // namespace footwork
