#pragma once

#include "handles.hpp"

namespace footwork::godot {

/// A call of a hero node's `_on_event`, which waits until it is safe to run scripts.
struct Notice {
    GDObjectInstanceID node = 0;
    std::string kind;
    double amount = 0;
};

void deliver(const std::vector<Notice>& notices);

/// One hero, and the node that shows it.
class Motor : public Instance {
public:
    static constexpr const char* class_name = "FootworkMotor";
    static void bind();

    [[nodiscard]] FootworkHero* handle() const { return started(hero_, "spawn"); }
    [[nodiscard]] FootworkInput input() const { return input_; }

    /// Teleports the hero if a script has moved its node.
    void follow_node();
    /// Moves the node to where the step ended, and adds what happened in it.
    void finish_step(const FootworkLevel* level, bool has_hazards, std::vector<Notice>& notices);
    /// Puts the node this far from the step's start to its end.
    void show(float fraction);

private:
    /// True, so that a script can tell it from a failure.
    bool spawn(const Variant& controller, const Variant& level, const Variant& node, Vector2 feet);
    void retune(const Variant& controller, Vector2 feet);
    /// Calls a function of the C API that changes the hero, and tells the node at once.
    template <class Function, class... Arguments>
    void change(Function function, Arguments... arguments);
    void read(std::vector<Notice>& notices);
    void place_node(Vector2 position);
    [[nodiscard]] Vector2 node_position() const;
    [[nodiscard]] const FootworkCharacter& character() const;
    [[nodiscard]] FootworkContacts contacts(const Variant& level) const;
    static void bind_senses(ClassMaker& type);
    static void bind_changes(ClassMaker& type);

    Handle<FootworkHero> hero_;
    FootworkCharacter character_{};
    FootworkInput input_{};
    std::size_t events_told_ = 0;

    GDObjectInstanceID node_ = 0;
    /// From the node's origin.
    Vector2 feet_;
    /// Where the node was when the last step began.
    Vector2 from_;
    /// Where it was last put. It is anywhere else only if a script has moved it.
    Vector2 shown_;
    bool was_moved_ = false;
};

/// Motors that are stepped together, in one call of the C API.
class Crowd : public Instance {
public:
    static constexpr const char* class_name = "FootworkCrowd";
    static void bind();

private:
    struct Member {
        Motor* motor;
        Variant keeps_alive;
    };

    void add(const Variant& motor);
    void remove(const Variant& motor);
    void step(const Variant& level);
    void show(double fraction);

    /// A script may add and remove members in the middle of a step, which has its own copy.
    std::shared_ptr<std::vector<Member>> members_ = std::make_shared<std::vector<Member>>();
    std::vector<Member>& members_to_change();
};

}  // namespace footwork::godot
