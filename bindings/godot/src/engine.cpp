#include "engine.hpp"

#include <algorithm>
#include <utility>

namespace footwork::godot {

namespace {

/// `element` is the engine's function that points into a packed array of this type.
template <class List, class Element>
Variant packed_from(const List& list, Element element) {
    constexpr auto type = type_of<List>();
    const Variant packed = Variant::empty(type);
    packed.call("resize", static_cast<std::int64_t>(list.size()));
    Owned<type> array;
    packed.store(type, array.pointer());
    if (!list.empty()) {
        std::ranges::copy(list, static_cast<typename List::pointer>(element(array.pointer(), 0)));
    }
    return Variant::from(type, array.pointer());
}

template <class List, class Element>
List list_from(const Variant& value, Element element) {
    constexpr auto type = type_of<List>();
    Owned<type> array;
    value.store(type, array.pointer());
    const auto size = Variant::from(type, array.pointer()).call("size").template as<std::int64_t>();
    if (size == 0) return {};
    const auto* first = static_cast<typename List::const_pointer>(element(array.pointer(), 0));
    return List(first, first + size);
}

}  // namespace

Variant::Variant(const Variant& other) { GODOT(VariantNewCopy, variant_new_copy)(this, &other); }

Variant& Variant::operator=(Variant other) {
    std::swap(storage_, other.storage_);
    return *this;
}

Variant::~Variant() { GODOT(VariantDestroy, variant_destroy)(this); }

Variant::Variant(bool value) : Variant(from(type_of<bool>(), &value)) {}
Variant::Variant(std::int64_t value) : Variant(from(type_of<std::int64_t>(), &value)) {}
Variant::Variant(double value) : Variant(from(type_of<double>(), &value)) {}
Variant::Variant(Vector2 value) : Variant(from(type_of<Vector2>(), &value)) {}
Variant::Variant(Rect2 value) : Variant(from(type_of<Rect2>(), &value)) {}
Variant::Variant(const std::string& value)
    : Variant(from(type_of<std::string>(), String{value}.pointer())) {}
Variant::Variant(const Points& value)
    : Variant(packed_from(
          value, GODOT(PackedVector2ArrayOperatorIndex, packed_vector2_array_operator_index))) {}
Variant::Variant(const Bytes& value)
    : Variant(packed_from(value,
                          GODOT(PackedByteArrayOperatorIndex, packed_byte_array_operator_index))) {}

Variant Variant::from(GDExtensionVariantType type, const void* value) {
    if (type == GDEXTENSION_VARIANT_TYPE_NIL) return *static_cast<const Variant*>(value);
    Variant made;
    const auto make = GODOT(GetVariantFromTypeConstructor, get_variant_from_type_constructor)(type);
    make(&made, const_cast<void*>(value));
    return made;
}

Variant Variant::empty(GDExtensionVariantType type) {
    Variant made;
    GDExtensionCallError error{};
    GODOT(VariantConstruct, variant_construct)(type, &made, nullptr, 0, &error);
    return made;
}

Variant Variant::of_object(GDExtensionObjectPtr object) {
    return from(GDEXTENSION_VARIANT_TYPE_OBJECT, static_cast<const void*>(&object));
}

Variant Variant::instantiate(const std::string& class_name) {
    auto* class_db = GODOT(GlobalGetSingleton, global_get_singleton)(Name{"ClassDB"}.pointer());
    return of_object(class_db).call("instantiate", class_name);
}

GDExtensionVariantType Variant::type() const {
    return GODOT(VariantGetType, variant_get_type)(this);
}

GDObjectInstanceID Variant::object_id() const {
    return GODOT(VariantGetObjectInstanceId, variant_get_object_instance_id)(this);
}

void Variant::convert(GDExtensionVariantType type, void* unmade) const {
    GODOT(GetVariantToTypeConstructor, get_variant_to_type_constructor)(type)(unmade, storage_);
}

void Variant::store(GDExtensionVariantType type, void* value) const {
    if (type == GDEXTENSION_VARIANT_TYPE_NIL) {
        *static_cast<Variant*>(value) = *this;
        return;
    }
    const auto destroy = GODOT(VariantGetPtrDestructor, variant_get_ptr_destructor)(type);
    if (destroy != nullptr) destroy(value);
    convert(type, value);
}

template <>
Variant Variant::as() const {
    return *this;
}

template <>
std::string Variant::as() const {
    const String string;
    store(type_of<std::string>(), string.pointer());
    const auto copy = GODOT(StringToUtf8Chars, string_to_utf8_chars);
    const auto size = copy(string.pointer(), nullptr, 0);
    std::string text(static_cast<std::size_t>(size), '\0');
    copy(string.pointer(), text.data(), size);
    return text;
}

template <>
Points Variant::as() const {
    return list_from<Points>(*this, GODOT(PackedVector2ArrayOperatorIndexConst,
                                          packed_vector2_array_operator_index_const));
}

template <>
Bytes Variant::as() const {
    return list_from<Bytes>(
        *this, GODOT(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const));
}

Variant Variant::call_with(const std::string& method, const std::vector<Variant>& arguments) const {
    // The engine itself would follow the pointer to an object that has been freed.
    const auto find_object = GODOT(ObjectGetInstanceFromId, object_get_instance_from_id);
    if (type() == GDEXTENSION_VARIANT_TYPE_OBJECT && find_object(object_id()) == nullptr) return {};
    std::vector<GDExtensionConstVariantPtr> pointers;
    pointers.reserve(arguments.size());
    for (const Variant& argument : arguments) pointers.push_back(&argument);
    Variant result;
    GDExtensionCallError error{};
    GODOT(VariantCall, variant_call)(storage_, Name{method}.pointer(), pointers.data(),
                                     static_cast<GDExtensionInt>(pointers.size()), &result, &error);
    return result;
}

GDExtensionMethodBindPtr find_method(const char* class_name, const char* name,
                                     GDExtensionInt hash) {
    return GODOT(ClassdbGetMethodBind, classdb_get_method_bind)(Name{class_name}.pointer(),
                                                                Name{name}.pointer(), hash);
}

Node2D::Node2D(GDObjectInstanceID id)
    : object_(GODOT(ObjectGetInstanceFromId, object_get_instance_from_id)(id)) {}

Vector2 Node2D::global_position() const {
    static const auto* const method = find_method("Node2D", "get_global_position", 3341600327);
    Vector2 position;
    GODOT(ObjectMethodBindPtrcall, object_method_bind_ptrcall)(method, object_, nullptr, &position);
    return position;
}

void Node2D::set_global_position(Vector2 position) const {
    static const auto* const method = find_method("Node2D", "set_global_position", 743155724);
    const GDExtensionConstTypePtr arguments[] = {&position};
    GODOT(ObjectMethodBindPtrcall, object_method_bind_ptrcall)(method, object_, arguments, nullptr);
}

Variant Node2D::variant() const { return Variant::of_object(object_); }

void emit_changed(GDExtensionObjectPtr resource) {
    static const auto* const method = find_method("Resource", "emit_changed", 3218959716);
    GODOT(ObjectMethodBindPtrcall, object_method_bind_ptrcall)(method, resource, nullptr, nullptr);
}

void report_error(const std::string& where, const char* message) {
    GODOT(PrintError, print_error)(message, where.c_str(), "addons/footwork", 0, 0);
}

}  // namespace footwork::godot
