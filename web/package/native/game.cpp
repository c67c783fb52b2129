#include <fmt/format.h>

#include <footwork/session/timeline.hpp>

#include "games/recording.hpp"
#include "level.hpp"

namespace footwork::js {
namespace {

struct ThingValue {
    std::string role;
    std::string kind;
    std::string name;
    Rect bounds;
    bool present = true;
    bool active = false;
};

struct Progress {
    bool won = false;
    int deaths = 0;
    int orbs_left = 0;
    double seconds = 0;
    std::string room;
};

EMSCRIPTEN_DECLARE_VAL_TYPE(ThingList);
EMSCRIPTEN_DECLARE_VAL_TYPE(CharacterList);

struct ReplayCheck {
    std::size_t ticks = 0;
    std::size_t checked_ticks = 0;
    /// 0 if there is none.
    std::size_t first_difference = 0;
    std::string damage;
    Texts changes = list_of<Texts>(std::vector<std::string>{});
};

/// A level being played, with its past.
class PlayedGame {
public:
    Failure open(const LevelChoice& choice) {
        return attempt([&] {
            opened_ = value_of(app::open_game(choice.source()));
            // As if the replay were kept beside the level.
            start(app::new_replay(opened_.source, *opened_.simulation, "any.replay"));
        });
    }

    Failure open_recorded(const LevelChoice& choice, const std::string& file) {
        return attempt([&] {
            Result<app::OpenReplay> recorded = app::open_replay(file, choice.source());
            if (!recorded)
                refuse(Error{"the replay", recorded.error().place, recorded.error().message});
            opened_ = std::move(recorded->game);
            changes_ = std::move(recorded->changes);
            start(std::move(recorded->replay));
        });
    }

    void step(unsigned buttons, double stick_x, double stick_y) {
        timeline_->play(input_of(buttons, stick_x, stick_y));
    }

    Failure run(const std::string& script) {
        return attempt([&] {
            for (const session::Span& span :
                 value_of(session::parse_script(script, opened_.simulation->words()))) {
                for (std::int64_t left = span.ticks; left > 0; --left) timeline_->play(span.input);
            }
        });
    }

    bool advance() { return timeline_->advance(); }

    Failure seek(double tick) {
        return attempt(
            [&] { timeline_->seek(whole_in_range(tick, 0, static_cast<int>(ticks()), "tick")); });
    }

    [[nodiscard]] std::size_t tick() const { return timeline_->tick(); }
    [[nodiscard]] std::size_t ticks() const { return timeline_->replay().ticks(); }
    [[nodiscard]] int hertz() const { return game().rate().hertz(); }
    [[nodiscard]] std::string hash() const { return fmt::format("{:016x}", game().state().hash()); }
    [[nodiscard]] std::string replay() const { return timeline_->replay().text(); }
    [[nodiscard]] EventList events() const { return events_of(game().events(), space_); }
    [[nodiscard]] Character hero() const {
        return character_of(game().hero(), game().controller(), space_);
    }

    [[nodiscard]] Progress progress() const {
        const std::vector<Room>& rooms = game().level().rooms;
        return {game().won(), game().deaths(), game().orbs_left(), game().clock_seconds(),
                rooms.empty() ? game().level().name : rooms[game().room()].name};
    }

    [[nodiscard]] CharacterList enemies() const {
        std::vector<Character> all;
        for (const EnemySlot& slot : game().enemies()) {
            if (!slot.present()) continue;
            Character& enemy = all.emplace_back(character_of(slot.enemy.body, space_));
            enemy.id = slot.enemy.id();
            enemy.kind = game().kind_of(slot);
            enemy.state = game().controller_of(slot).state_name(slot.enemy);
            enemy.health = slot.enemy.brain.health.points;
        }
        return list_of<CharacterList>(all);
    }

    [[nodiscard]] ThingList things() const {
        std::vector<ThingValue> all;
        for (const Thing& thing : game().level().things) {
            const ThingState now = game().thing(all.size());
            all.push_back({std::string{name_of(thing.role)}, thing.kind, thing.name,
                           space_.box_to_pixels(now.box), now.present, now.active});
        }
        return list_of<ThingList>(all);
    }

    /// Of the ticks played so far.
    [[nodiscard]] ReplayCheck check() const {
        const Replay& replay = timeline_->replay();
        const std::optional<Error> damage = replay.damage();
        return {replay.ticks(), replay.checked_ticks(), timeline_->first_difference().value_or(0),
                damage ? damage->text() : "", list_of<Texts>(changes_)};
    }

private:
    [[nodiscard]] const Game& game() const { return *opened_.simulation->platformer(); }

    void start(Replay replay) {
        space_ = space_of(opened_.simulation->platformer_file()->chosen_level());
        timeline_.emplace(*opened_.simulation, std::move(replay));
    }

    app::OpenGame opened_;
    Space space_;
    std::optional<session::Timeline> timeline_;
    std::vector<std::string> changes_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(game) {
    using namespace emscripten;
    value_object<ThingValue>("Thing")
        .field("role", &ThingValue::role)
        .field("kind", &ThingValue::kind)
        .field("name", &ThingValue::name)
        .field("bounds", &ThingValue::bounds)
        .field("present", &ThingValue::present)
        .field("active", &ThingValue::active);
    value_object<Progress>("Progress")
        .field("won", &Progress::won)
        .field("deaths", &Progress::deaths)
        .field("orbsLeft", &Progress::orbs_left)
        .field("seconds", &Progress::seconds)
        .field("room", &Progress::room);
    value_object<ReplayCheck>("ReplayCheck")
        .field("ticks", &ReplayCheck::ticks)
        .field("checkedTicks", &ReplayCheck::checked_ticks)
        .field("firstDifference", &ReplayCheck::first_difference)
        .field("damage", &ReplayCheck::damage)
        .field("changes", &ReplayCheck::changes);
    register_type<ThingList>("Thing[]");
    register_type<CharacterList>("Character[]");
    class_<PlayedGame>("Game")
        .smart_ptr_constructor("SharedGame", &std::make_shared<PlayedGame>)
        .function("open", &PlayedGame::open)
        .function("openRecorded", &PlayedGame::open_recorded)
        .function("step", &PlayedGame::step)
        .function("run", &PlayedGame::run)
        .function("advance", &PlayedGame::advance)
        .function("seek", &PlayedGame::seek)
        .function("tick", &PlayedGame::tick)
        .function("ticks", &PlayedGame::ticks)
        .function("hertz", &PlayedGame::hertz)
        .function("hash", &PlayedGame::hash)
        .function("replay", &PlayedGame::replay)
        .function("events", &PlayedGame::events)
        .function("hero", &PlayedGame::hero)
        .function("progress", &PlayedGame::progress)
        .function("enemies", &PlayedGame::enemies)
        .function("things", &PlayedGame::things)
        .function("check", &PlayedGame::check);
}

}  // namespace footwork::js
