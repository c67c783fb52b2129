#pragma once

#include <functional>
#include <memory>
#include <span>
#include <tuple>
#include <type_traits>

#include "engine.hpp"

/// Shows C++ classes to scripts, the inspector and the editor's help.
namespace footwork::godot {

/// The C++ side of one of the engine's objects, which owns it.
class Instance {
public:
    virtual ~Instance() = default;

    /// A reference to the engine's object, which keeps this alive.
    [[nodiscard]] Variant self() const { return Variant::of_object(object); }

    GDExtensionObjectPtr object = nullptr;
};

/// Null unless `value` is a live object of one of these classes.
[[nodiscard]] Instance* find_instance(const Variant& value);

template <class Type>
[[nodiscard]] Type& instance_of(const Variant& value) {
    auto* found = dynamic_cast<Type*>(find_instance(value));
    if (found == nullptr) throw BadCall{std::string{"expected a "} + Type::class_name};
    return *found;
}

/// An argument, a result or a property.
struct Slot {
    std::string name;
    GDExtensionVariantType type = GDEXTENSION_VARIANT_TYPE_NIL;
    /// As for GDScript's @export_range and @export_enum.
    std::string range;
    std::string choices;
    /// Whether a resource's file holds it.
    bool is_saved = true;
};

struct Method {
    std::string name;
    std::string help;
    std::vector<Slot> arguments;
    bool has_result = false;
    Slot result;
    std::function<Variant(Instance&, std::span<const Variant>)> run;
};

/// Registers a class as it is described. Its help goes to the editor when this is destroyed.
class ClassMaker {
public:
    using Create = std::unique_ptr<Instance> (*)();

    ClassMaker(const std::string& name, const std::string& parent, std::string help, Create create);
    ClassMaker(const ClassMaker&) = delete;
    ClassMaker& operator=(const ClassMaker&) = delete;
    ~ClassMaker();

    /// `function` is a member, or takes the instance first. `names` are of its other arguments.
    template <class Function>
    void method(const std::string& name, const std::vector<std::string>& names, Function function,
                const std::string& help = {}) {
        add(describe(name, names, help, as_function(function)));
    }

    /// `get` and `set` are as for `method`.
    template <class Get, class Set>
    void property(const Slot& slot, Get get, Set set, const std::string& help) {
        method("get_" + slot.name, {}, get);
        method("set_" + slot.name, {"value"}, set);
        add(slot, help);
    }

    /// The inspector folds the later properties whose names start with `prefix` under `title`.
    void group(const std::string& title, const std::string& prefix);

private:
    template <class Result, class Type, class... Arguments>
    static auto as_function(Result (Type::*member)(Arguments...)) {
        return std::function<Result(Type&, Arguments...)>{member};
    }
    template <class Result, class Type, class... Arguments>
    static auto as_function(Result (Type::*member)(Arguments...) const) {
        return std::function<Result(const Type&, Arguments...)>{member};
    }
    template <class Function>
    static auto as_function(Function function) {
        return std::function{function};
    }

    template <class Result, class Type, class... Arguments>
    static Method describe(const std::string& name, const std::vector<std::string>& names,
                           const std::string& help,
                           const std::function<Result(Type&, Arguments...)>& function) {
        Method method;
        method.name = name;
        method.help = help;
        method.has_result = !std::is_void_v<Result>;
        method.result.type = type_of<Result>();
        const std::vector<GDExtensionVariantType> types{type_of<std::decay_t<Arguments>>()...};
        for (std::size_t index = 0; index < types.size(); ++index) {
            method.arguments.push_back({.name = names.at(index), .type = types[index]});
        }
        method.run = [function](Instance& instance, std::span<const Variant> given) -> Variant {
            [[maybe_unused]] auto next = given.begin();
            // Braces make the arguments be taken in order.
            const std::tuple<Type&, std::decay_t<Arguments>...> arguments{
                static_cast<Type&>(instance), (next++)->as<std::decay_t<Arguments>>()...};
            if constexpr (std::is_void_v<Result>) {
                std::apply(function, arguments);
                return {};
            } else {
                return std::apply(function, arguments);
            }
        };
        return method;
    }

    void add(Method method);
    void add(const Slot& property, const std::string& help);

    std::string name_;
    std::string help_;
    std::string methods_help_;
    std::string members_help_;
};

template <class Type>
[[nodiscard]] ClassMaker make_class(const std::string& parent, const std::string& help) {
    return {Type::class_name, parent, help,
            []() -> std::unique_ptr<Instance> { return std::make_unique<Type>(); }};
}

/// Gives the editor the help of every class that has been made.
void publish_help();
void unregister_classes();

}  // namespace footwork::godot
