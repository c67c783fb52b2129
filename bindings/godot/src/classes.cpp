#include "classes.hpp"

#include <array>
#include <deque>
#include <mutex>
#include <unordered_map>

namespace footwork::godot {

namespace {

// Of the engine's PropertyHint and PropertyUsageFlags, which its header leaves out.
constexpr std::uint32_t hint_range = 1;
constexpr std::uint32_t hint_enum = 2;
constexpr std::uint32_t usage_storage = 1U << 1;
constexpr std::uint32_t usage_editor = 1U << 2;
constexpr std::uint32_t usage_nil_is_variant = 1U << 17;

constexpr std::size_t most_arguments = 8;

struct Class {
    std::string name;
    std::string parent;
    ClassMaker::Create create;
    std::string help;
};

struct BoundMethod {
    std::string full_name;
    Method method;
};

// The engine keeps pointers into these.
std::deque<Class> classes;
std::deque<BoundMethod> methods;

// Resources are loaded, and levels solved, on other threads.
std::mutex instances_mutex;
std::unordered_map<GDObjectInstanceID, Instance*> instances;

GDObjectInstanceID id_of(const Instance& instance) {
    return GODOT(ObjectGetInstanceId, object_get_instance_id)(instance.object);
}

/// A slot as the engine takes it.
struct SlotInfo {
    explicit SlotInfo(const Slot& slot) : name(slot.name), hint(slot.range + slot.choices) {
        info.type = slot.type;
        info.name = name.pointer();
        info.class_name = no_class.pointer();
        info.hint_string = hint.pointer();
        if (!slot.range.empty()) info.hint = hint_range;
        if (!slot.choices.empty()) info.hint = hint_enum;
        info.usage = usage_editor | (slot.is_saved ? usage_storage : 0);
        if (slot.type == GDEXTENSION_VARIANT_TYPE_NIL) info.usage |= usage_nil_is_variant;
    }

    Name name;
    Name no_class{""};
    String hint;
    GDExtensionPropertyInfo info{};
};

GDExtensionObjectPtr create_instance(void* data, GDExtensionBool should_notify) {
    const auto& type = *static_cast<const Class*>(data);
    Instance* instance = type.create().release();
    instance->object =
        GODOT(ClassdbConstructObject2, classdb_construct_object2)(Name{type.parent}.pointer());
    GODOT(ObjectSetInstance, object_set_instance)(instance->object, Name{type.name}.pointer(),
                                                  instance);
    {
        const std::scoped_lock lock{instances_mutex};
        instances[id_of(*instance)] = instance;
    }
    if (should_notify != 0) {
        static const auto* const notify = find_method("Object", "notification", 4023243586);
        const std::int64_t postinitialize = 0;
        const bool reversed = false;
        const GDExtensionConstTypePtr arguments[] = {&postinitialize, &reversed};
        GODOT(ObjectMethodBindPtrcall, object_method_bind_ptrcall)(notify, instance->object,
                                                                   arguments, nullptr);
    }
    return instance->object;
}

void free_instance(void* /*data*/, GDExtensionClassInstancePtr pointer) {
    const std::unique_ptr<Instance> instance{static_cast<Instance*>(pointer)};
    const std::scoped_lock lock{instances_mutex};
    instances.erase(id_of(*instance));
}

/// No exception may reach the engine. A call that fails gives its type's empty value.
Variant run(const BoundMethod& bound, void* instance, std::span<const Variant> arguments) {
    try {
        return bound.method.run(*static_cast<Instance*>(instance), arguments);
    } catch (const std::exception& error) {
        report_error(bound.full_name, error.what());
        return Variant::empty(bound.method.result.type);
    }
}

/// For a caller that has not checked its arguments.
void call_with_variants(void* data, GDExtensionClassInstancePtr instance,
                        const GDExtensionConstVariantPtr* given, GDExtensionInt count,
                        GDExtensionVariantPtr result, GDExtensionCallError* error) {
    const auto& bound = *static_cast<const BoundMethod*>(data);
    const auto wanted = static_cast<std::int32_t>(bound.method.arguments.size());
    if (count != wanted) {
        *error = {count < wanted ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                                 : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS,
                  0, wanted};
        return;
    }
    const auto converts = GODOT(VariantCanConvertStrict, variant_can_convert_strict);
    std::array<Variant, most_arguments> arguments;
    for (std::size_t index = 0; index < bound.method.arguments.size(); ++index) {
        const auto type = bound.method.arguments[index].type;
        arguments[index] = *static_cast<const Variant*>(given[index]);
        if (type != GDEXTENSION_VARIANT_TYPE_NIL && converts(arguments[index].type(), type) == 0) {
            *error = {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, static_cast<std::int32_t>(index),
                      static_cast<std::int32_t>(type)};
            return;
        }
    }
    *static_cast<Variant*>(result) = run(bound, instance, arguments);
}

/// For typed GDScript, whose arguments have the right types already.
void call_with_values(void* data, GDExtensionClassInstancePtr instance,
                      const GDExtensionConstTypePtr* given, GDExtensionTypePtr result) {
    const auto& bound = *static_cast<const BoundMethod*>(data);
    std::array<Variant, most_arguments> arguments;
    for (std::size_t index = 0; index < bound.method.arguments.size(); ++index) {
        arguments[index] = Variant::from(bound.method.arguments[index].type, given[index]);
    }
    const Variant value = run(bound, instance, arguments);
    if (bound.method.has_result) value.store(bound.method.result.type, result);
}

std::string escaped(const std::string& text) {
    return Variant{text}.call("xml_escape", true).as<std::string>();
}

std::string type_name(GDExtensionVariantType type) {
    if (type == GDEXTENSION_VARIANT_TYPE_NIL) return "Variant";
    const String name;
    GODOT(VariantGetTypeName, variant_get_type_name)(type, name.pointer());
    return Variant::from(GDEXTENSION_VARIANT_TYPE_STRING, name.pointer()).as<std::string>();
}

std::string attributes(const Slot& slot) {
    return "name='" + slot.name + "' type='" + type_name(slot.type) + "'";
}

}  // namespace

Instance* find_instance(const Variant& value) {
    const std::scoped_lock lock{instances_mutex};
    const auto found = instances.find(value.object_id());
    return found == instances.end() ? nullptr : found->second;
}

ClassMaker::ClassMaker(const std::string& name, const std::string& parent, std::string help,
                       Create create)
    : name_(name), help_(std::move(help)) {
    GDExtensionClassCreationInfo4 info{};
    info.is_exposed = 1;
    info.create_instance_func = create_instance;
    info.free_instance_func = free_instance;
    info.class_userdata = &classes.emplace_back(Class{name, parent, create, {}});
    GODOT(ClassdbRegisterExtensionClass4, classdb_register_extension_class4)(
        engine.library, Name{name}.pointer(), Name{parent}.pointer(), &info);
}

ClassMaker::~ClassMaker() {
    Class& type = classes.back();
    type.help = "<?xml version='1.0'?><class name='" + name_ + "' inherits='" + type.parent +
                "'><brief_description>" + escaped(help_) + "</brief_description><methods>" +
                methods_help_ + "</methods><members>" + members_help_ + "</members></class>";
}

void ClassMaker::add(Method method) {
    if (method.arguments.size() > most_arguments) throw std::logic_error{"too many arguments"};
    std::deque<SlotInfo> slots;
    std::vector<GDExtensionPropertyInfo> arguments;
    methods_help_ += "<method name='" + method.name + "'><return type='" +
                     (method.has_result ? type_name(method.result.type) : "void") + "'/>";
    for (const Slot& argument : method.arguments) {
        arguments.push_back(slots.emplace_back(argument).info);
        methods_help_ += "<param " + attributes(argument) + "/>";
    }
    methods_help_ += "<description>" + escaped(method.help) + "</description></method>";

    std::vector<GDExtensionClassMethodArgumentMetadata> metadata(arguments.size());
    const Name name{method.name};
    GDExtensionClassMethodInfo info{};
    info.name = name.pointer();
    info.call_func = call_with_variants;
    info.ptrcall_func = call_with_values;
    info.method_flags = GDEXTENSION_METHOD_FLAGS_DEFAULT;
    info.has_return_value = method.has_result ? 1 : 0;
    info.return_value_info = &slots.emplace_back(method.result).info;
    info.argument_count = static_cast<std::uint32_t>(arguments.size());
    info.arguments_info = arguments.data();
    info.arguments_metadata = metadata.data();
    info.method_userdata =
        &methods.emplace_back(BoundMethod{name_ + "." + method.name, std::move(method)});
    GODOT(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)(
        engine.library, Name{name_}.pointer(), &info);
}

void ClassMaker::add(const Slot& property, const std::string& help) {
    members_help_ += "<member " + attributes(property) + ">" + escaped(help) + "</member>";
    const SlotInfo slot{property};
    GODOT(ClassdbRegisterExtensionClassProperty, classdb_register_extension_class_property)(
        engine.library, Name{name_}.pointer(), &slot.info, Name{"set_" + property.name}.pointer(),
        Name{"get_" + property.name}.pointer());
}

void ClassMaker::group(const std::string& title, const std::string& prefix) {
    GODOT(ClassdbRegisterExtensionClassPropertyGroup,
          classdb_register_extension_class_property_group)(
        engine.library, Name{name_}.pointer(), String{title}.pointer(), String{prefix}.pointer());
}

void publish_help() {
    const auto load = engine.get<GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars>(
        "editor_help_load_xml_from_utf8_chars");
    for (const Class& type : classes) load(type.help.c_str());
}

void unregister_classes() {
    for (; !classes.empty(); classes.pop_back()) {
        GODOT(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)(
            engine.library, Name{classes.back().name}.pointer());
    }
    methods.clear();
}

}  // namespace footwork::godot
