#include <footwork/model/character.hpp>

#include <algorithm>
#include <optional>
#include <string_view>
#include <tuple>

namespace footwork {
namespace {

using Words = std::vector<std::string_view>;

struct UsualNames {
    std::string_view state;
    /// The likeliest first. Each may be only the start of a word.
    Words words;
    /// Words that rule a clip out. One with no space before it may be only the end of a word.
    Words never;
    /// The state whose clip stands in, before idle's does.
    std::string_view understudy;
    bool loops;
};

std::vector<UsualNames> usual_names() {
    return {
        {"idle", {"idle", "stand", "survey", "breath", "rest", "wait"}, {}, "", true},
        {"walk", {"walk"}, {"attack"}, "run", true},
        {"run", {"run", "sprint", "jog", "gallop"}, {"attack"}, "walk", true},
        {"jump", {"jump", "leap"}, {"attack", " land", "landing"}, "fall", false},
        {"fall",
         {"fall", "jump idle", "jump loop", "air"},
         {"attack", " land", "landing", "death", " die", "dying"},
         "jump",
         true},
        {"attack",
         {"slash", "melee", "attack", "swing", "punch", "kick", "bite", "stab", "chop", "slice"},
         {"idle", " ready", " stance", " pose", "block", "react", "death"},
         "",
         false},
        {"hurt",
         {"hurt", "hit", "damage", "knock", "flinch", "react"},
         {"attack", "death"},
         "",
         false},
        {"dead", {"dead", "death", "die", "dying", "defeat"}, {}, "", false},
    };
}

/// Of the moves that a hero may not have. No warning is given for a clip that is missing.
std::vector<UsualNames> optional_names() {
    return {
        {"crouch", {"crouch idle", "crouch", "duck"}, {"walk", "attack"}, "idle", true},
        {"crawl", {"crawl", "crouch walk", "crouched walk", "sneak"}, {}, "walk", true},
        {"hang", {"hang"}, {"attack"}, "fall", true},
        {"pull_up", {"pull up", "mantle", "climb up"}, {}, "jump", false},
        {"climb", {"ladder", "climb"}, {}, "walk", true},
        {"swim", {"swim"}, {}, "walk", true},
        {"wall_slide", {"wall slide"}, {}, "fall", true},
        {"wall_jump", {"wall jump"}, {}, "jump", false},
        {"air_jump", {"air jump", "double jump", "flip"}, {}, "jump", false},
        {"dash", {"dash"}, {}, "run", false},
        {"roll", {"roll", "dodge"}, {}, "run", false},
        {"strafe", {"strafe right", "strafe"}, {}, "walk", true},
        {"hold", {"hold", "carry idle"}, {}, "idle", true},
        {"carry", {"carry"}, {"idle"}, "walk", true},
        {"throw", {"throw"}, {}, "attack", false},
    };
}

bool is_upper(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }

std::string lowered(std::string text) {
    for (char& letter : text) {
        if (is_upper(letter)) letter = static_cast<char>(letter - 'A' + 'a');
    }
    return text;
}

/// " soldier hit react " for "Soldier_HitReact2".
std::string spaced(const std::string& name) {
    std::string words = " ";
    char before = ' ';
    for (const char letter : name + ' ') {
        const bool is_letter = is_upper(letter) || is_lower(letter);
        if (words.back() != ' ' && (!is_letter || (is_upper(letter) && is_lower(before))))
            words += ' ';
        if (is_letter) words += letter;
        before = letter;
    }
    return lowered(words);
}

/// The place in `words` of the first that `name` has, or their number.
std::size_t first_of(const Words& words, const std::string& name) {
    const auto has = [&](std::string_view word) {
        return name.find(' ' + std::string{word}) != std::string::npos;
    };
    return std::ranges::find_if(words, has) - words.begin();
}

/// How far a name is from the plain move: "Run_Back" and "Jump_Idle" are special cases.
int oddness(const std::string& name, const UsualNames& wanted, const std::vector<UsualNames>& all) {
    Words special{"back", "strafe", "left",  "turn", "crouch", "crawl", "sit",  "lie",
                  "swim", "wall",   "block", "pose", "enter",  "exit",  "stop", "end"};
    if (wanted.state != "attack") special.emplace_back("right");
    int count = first_of(special, name) < special.size() ? 1 : 0;
    for (const UsualNames& other : all) {
        if (&other != &wanted && first_of(other.words, name) < other.words.size()) ++count;
    }
    return count;
}

/// The clip of the lowest rank, among those that have one; of clips of one name, that with most
/// keys.
template <class Rank>
int best_clip(const Model& model, Rank rank_of) {
    const auto keys = [&](int clip) {
        std::size_t count = 0;
        for (const Model::Track& track : model.clips[clip].tracks) count += track.rotations.size();
        return count;
    };
    int best = -1;
    decltype(rank_of(std::string{})) lowest;
    for (int clip = 0; clip < std::ssize(model.clips); ++clip) {
        const std::string& name = model.clips[clip].name;
        const auto rank = rank_of(name);
        if (rank && (best < 0 || rank < lowest ||
                     (name == model.clips[best].name && keys(clip) > keys(best)))) {
            best = clip;
            lowest = rank;
        }
    }
    return best;
}

int usual_clip(const Model& model, const UsualNames& wanted, const std::vector<UsualNames>& all) {
    return best_clip(model, [&](const std::string& written) {
        const std::string name = spaced(written);
        const std::size_t word = first_of(wanted.words, name);
        const auto ends_a_word = [&](std::string_view end) {
            return name.find(std::string{end} + ' ') != std::string::npos;
        };
        const bool fits =
            word < wanted.words.size() && std::ranges::none_of(wanted.never, ends_a_word);
        return fits ? std::optional{std::tuple{oddness(name, wanted, all), word, written.size()}}
                    : std::nullopt;
    });
}

int named_clip(Character& character, const std::string& state, const std::string& name) {
    const int clip = best_clip(character.model, [&](const std::string& own) {
        return lowered(own) == lowered(name) ? std::optional{own != name} : std::nullopt;
    });
    if (clip >= 0) return clip;
    std::vector<std::string_view> names;
    names.reserve(character.model.clips.size());
    for (const Model::Clip& known : character.model.clips) names.emplace_back(known.name);
    character.warnings.push_back("no clip is called '" + name + "', as given for " + state + "; " +
                                 (names.empty() ? "it has none" : suggest(name, names)));
    return -1;
}

void choose_clips(Character& character, const CharacterOptions& options) {
    const std::vector<UsualNames> usual = usual_names();
    std::vector<Character::Use>& uses = character.uses;
    for (const UsualNames& names : usual)
        uses.push_back({std::string{names.state}, -1, false, names.loops});
    for (const auto& [state, name] : options.clips) {
        const int clip = named_clip(character, state, name);
        const auto known = std::ranges::find(uses, state, &Character::Use::state);
        (known == uses.end() ? uses.emplace_back(Character::Use{state}) : *known).clip = clip;
    }
    for (std::size_t index = 0; index < usual.size(); ++index) {
        if (uses[index].clip < 0)
            uses[index].clip = usual_clip(character.model, usual[index], usual);
    }

    // A clip whose name says nothing, such as "mixamo.com", beats sliding along in the rest
    // posture.
    const auto found = [](const Character::Use& use) { return use.clip >= 0; };
    if (!character.model.clips.empty() && std::ranges::none_of(uses, found))
        std::ranges::find(uses, "walk", &Character::Use::state)->clip = 0;

    const Character own{.uses = uses};
    std::string missing;
    for (std::size_t index = 0; index < usual.size(); ++index) {
        if (uses[index].clip >= 0) continue;
        const Character::Use* stand_in = &own.use(name_id(usual[index].understudy));
        if (stand_in->clip < 0) stand_in = &own.uses.front();
        uses[index] = {uses[index].state, stand_in->clip, true, stand_in->loops};
        if (uses[index].state != "fall")
            missing += (missing.empty() ? "" : ", ") + uses[index].state;
    }
    if (!missing.empty()) {
        character.warnings.push_back("no clip was found for " + missing +
                                     "; others stand in. Name them under [clips] in the settings");
    }
    for (const UsualNames& names : optional_names()) {
        const auto named = std::ranges::find(uses, names.state, &Character::Use::state);
        if (named != uses.end()) {
            named->loops = names.loops;
            continue;
        }
        Character::Use use{std::string{names.state}, usual_clip(character.model, names, usual),
                           false, names.loops};
        if (use.clip < 0) {
            const Character::Use& stand_in = character.use(name_id(names.understudy));
            use = {use.state, stand_in.clip, true, stand_in.loops};
        }
        uses.push_back(std::move(use));
    }
    // A state of the user's finds a clip of its own name.
    for (int clip = 0; clip < std::ssize(character.model.clips); ++clip) {
        uses.push_back({lowered(character.model.clips[clip].name), clip});
    }
}

/// How fast the ground passes under a gait at rate 1, in the model's units.
float ground_speed(const Model& model, const Model::Clip& clip) {
    if (clip.seconds <= 0) return 0;
    constexpr int samples = 16;
    const float step = clip.seconds / samples;
    std::vector<float> speeds;
    auto before = posed_vertices(model, sample(model, clip, 0, true));
    for (int index = 1; index <= samples; ++index) {
        auto after =
            posed_vertices(model, sample(model, clip, step * static_cast<float>(index), true));
        const auto height = [](const Model::Vertex& vertex) { return vertex.position.y; };
        const auto lowest = std::ranges::min_element(before, {}, height) - before.begin();
        speeds.push_back(std::abs(before[lowest].position.z - after[lowest].position.z) / step);
        before = std::move(after);
    }
    std::ranges::sort(speeds);
    return speeds[samples / 2];
}

/// glTF models should face +Z, but not all do. Toes stick out ahead of the legs.
bool toes_point_back(const std::vector<Model::Vertex>& vertices, const Box3& box) {
    const float height = box.size().y;
    Box3 feet;
    Box3 shins;
    for (const Model::Vertex& vertex : vertices) {
        const float level = (vertex.position.y - box.low.y) / height;
        if (level < 0.25F) (level < 0.06F ? feet : shins).add(vertex.position);
    }
    return !shins.empty() && feet.low.z < shins.low.z - 0.04F * height &&
           feet.high.z < shins.high.z + 0.01F * height;
}

}  // namespace

const Character::Use& Character::use(NameId state) const {
    const auto found =
        std::ranges::find(uses, state, [](const Use& known) { return name_id(known.state); });
    return found == uses.end() ? uses.front() : *found;
}

Result<Character> make_character(Model model, const CharacterOptions& options) {
    Character character{std::move(model)};
    const Model& own = character.model;
    choose_clips(character, options);

    // Measured while idle, because a model at rest often holds its arms out.
    const int idle = character.uses.front().clip;
    const auto vertices =
        posed_vertices(own, idle < 0 ? rest_posture(own) : sample(own, own.clips[idle], 0));
    Box3 box;
    for (const Model::Vertex& vertex : vertices) box.add(vertex.position);
    const float size = std::max({box.size().y, box.size().x / 1.2F, box.size().z / 1.5F});
    if (box.empty() || !(size > 0)) return Error{.message = "it has no triangles to show"};
    const float scale = options.height / size;

    for (Character::Use& use : character.uses) {
        const bool runs = use.state == "run";
        if (use.clip < 0 || (!runs && use.state != "walk")) continue;
        const float wanted = runs ? options.run_speed : options.walk_speed;
        const float drawn = ground_speed(own, own.clips[use.clip]) * scale;
        const float plain = !use.borrowed ? 1.0F : runs ? 1.6F : 0.6F;
        // Feet that slide a little look better than legs that blur or crawl.
        use.rate = drawn > 0.1F ? std::clamp(wanted / drawn, plain * 0.6F, plain * 1.6F) : plain;
    }

    const float level = toes_point_back(vertices, box) ? scale : -scale;
    character.fit = {{level, 0, 0}, {0, scale, 0}, {0, 0, level}, {}};
    // One whose origin is outside it is centred.
    const bool centred = box.touches({upward(box.low.y), upward(box.low.y)});
    character.fit.origin = -character.fit.vector(centred ? upward(box.low.y) : box.feet());
    return character;
}

}  // namespace footwork
