#pragma once

#include <gdextension_interface.h>

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// As much of Godot's C interface as the add-on needs: its functions, and its values.
namespace footwork::godot {

/// The engine's functions, found by name when the library is loaded.
struct Engine {
    GDExtensionInterfaceGetProcAddress find = nullptr;
    GDExtensionClassLibraryPtr library = nullptr;

    template <class Function>
    [[nodiscard]] Function get(const char* name) const {
        return reinterpret_cast<Function>(reinterpret_cast<void (*)()>(find(name)));
    }
};
inline Engine engine;

/// The engine's function `name`, whose type in the header is GDExtensionInterface`Type`.
#define GODOT(Type, name)                                                        \
    [] {                                                                         \
        static const auto found = engine.get<GDExtensionInterface##Type>(#name); \
        return found;                                                            \
    }()

/// A call that a script should not have made. It is shown as an engine error.
struct BadCall : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Vector2 {
    float x = 0;
    float y = 0;

    friend bool operator==(const Vector2&, const Vector2&) = default;
};

struct Rect2 {
    Vector2 position;
    Vector2 size;
};

using Points = std::vector<Vector2>;
using Bytes = std::vector<std::uint8_t>;

/// Owns one of the engine's values that has a destructor, such as a String.
template <GDExtensionVariantType type>
class Owned {
public:
    Owned() = default;
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;
    ~Owned() {
        static const auto destroy =
            GODOT(VariantGetPtrDestructor, variant_get_ptr_destructor)(type);
        destroy(pointer());
    }

    [[nodiscard]] void* pointer() const { return storage_; }

private:
    // Each of these types is empty when all its bytes are zero.
    mutable std::uint64_t storage_[2] = {};
};

struct String : Owned<GDEXTENSION_VARIANT_TYPE_STRING> {
    String() = default;
    explicit String(const std::string& text) {
        GODOT(StringNewWithUtf8Chars, string_new_with_utf8_chars)(pointer(), text.c_str());
    }
};

struct Name : Owned<GDEXTENSION_VARIANT_TYPE_STRING_NAME> {
    explicit Name(const std::string& text) {
        GODOT(StringNameNewWithUtf8Chars, string_name_new_with_utf8_chars)(pointer(), text.c_str());
    }
};

class Variant {
public:
    Variant() = default;
    Variant(const Variant& other);
    Variant& operator=(Variant other);
    ~Variant();

    Variant(bool value);
    Variant(std::int64_t value);
    Variant(int value) : Variant(std::int64_t{value}) {}
    Variant(double value);
    Variant(Vector2 value);
    Variant(Rect2 value);
    Variant(const std::string& value);
    Variant(const char* value) : Variant(std::string{value}) {}
    Variant(const Points& value);
    Variant(const Bytes& value);

    /// From a value as the engine lays it out. NIL stands for a Variant.
    [[nodiscard]] static Variant from(GDExtensionVariantType type, const void* value);
    [[nodiscard]] static Variant empty(GDExtensionVariantType type);
    [[nodiscard]] static Variant of_object(GDExtensionObjectPtr object);
    /// A new object of a class that is counted by reference.
    [[nodiscard]] static Variant instantiate(const std::string& class_name);

    [[nodiscard]] GDExtensionVariantType type() const;
    /// 0 unless it is an object.
    [[nodiscard]] GDObjectInstanceID object_id() const;
    /// Converts as the engine does. `Value` is one of the types that a Variant is made from.
    template <class Value>
    [[nodiscard]] Value as() const;
    /// Replaces `value`, which has the engine's layout for `type`.
    void store(GDExtensionVariantType type, void* value) const;

    /// Gives nil if the call fails.
    template <class... Arguments>
    Variant call(const std::string& method, const Arguments&... arguments) const {
        return call_with(method, {Variant{arguments}...});
    }

private:
    [[nodiscard]] Variant call_with(const std::string& method,
                                    const std::vector<Variant>& arguments) const;
    void convert(GDExtensionVariantType type, void* unmade) const;

    // All zeros is nil.
    mutable std::uint64_t storage_[3] = {};
};

/// The engine's method. `hash` is of its signature, which later engines go on answering to.
[[nodiscard]] GDExtensionMethodBindPtr find_method(const char* class_name, const char* name,
                                                   GDExtensionInt hash);

struct Array : Variant {
    Array() : Variant(empty(GDEXTENSION_VARIANT_TYPE_ARRAY)) {}
    void append(const Variant& value) { call("append", value); }
};

struct Dictionary : Variant {
    Dictionary() : Variant(empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY)) {}
    Dictionary& with(const char* key, const Variant& value) {
        call("set", key, value);
        return *this;
    }
};

/// The engine's type for a C++ one. NIL stands for any value, and for none.
template <class Value>
constexpr GDExtensionVariantType type_of() {
    if (std::is_same_v<Value, bool>) return GDEXTENSION_VARIANT_TYPE_BOOL;
    if (std::is_same_v<Value, std::int64_t>) return GDEXTENSION_VARIANT_TYPE_INT;
    if (std::is_same_v<Value, double>) return GDEXTENSION_VARIANT_TYPE_FLOAT;
    if (std::is_same_v<Value, Vector2>) return GDEXTENSION_VARIANT_TYPE_VECTOR2;
    if (std::is_same_v<Value, Rect2>) return GDEXTENSION_VARIANT_TYPE_RECT2;
    if (std::is_same_v<Value, std::string>) return GDEXTENSION_VARIANT_TYPE_STRING;
    if (std::is_same_v<Value, Points>) return GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY;
    if (std::is_same_v<Value, Bytes>) return GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;
    if (std::is_same_v<Value, Array>) return GDEXTENSION_VARIANT_TYPE_ARRAY;
    if (std::is_same_v<Value, Dictionary>) return GDEXTENSION_VARIANT_TYPE_DICTIONARY;
    return GDEXTENSION_VARIANT_TYPE_NIL;
}

template <class Value>
Value Variant::as() const {
    Value value{};
    convert(type_of<Value>(), &value);
    return value;
}
template <>
Variant Variant::as() const;
template <>
std::string Variant::as() const;
template <>
Points Variant::as() const;
template <>
Bytes Variant::as() const;

/// A Node2D that may have been freed.
class Node2D {
public:
    explicit Node2D(GDObjectInstanceID id);

    [[nodiscard]] bool exists() const { return object_ != nullptr; }
    [[nodiscard]] Vector2 global_position() const;
    void set_global_position(Vector2 position) const;
    [[nodiscard]] Variant variant() const;

private:
    GDExtensionObjectPtr object_;
};

/// Tells whatever uses a resource that it has changed.
void emit_changed(GDExtensionObjectPtr resource);

/// Prints `message` as the engine prints its own errors, with the script's place.
void report_error(const std::string& where, const char* message);

}  // namespace footwork::godot
