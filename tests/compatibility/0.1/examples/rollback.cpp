// Two heroes fight in one level, on two peers whose inputs reach each other late. Each peer guesses
// that the other keeps holding what it held, and rolls back when that turns out to be wrong.

#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <vector>

#include <footwork/footwork.hpp>
#include <footwork/testing/ascii_level.hpp>

namespace fw = footwork;

namespace {

constexpr std::size_t match_ticks = 1800;

fw::Game new_game() {
    const auto arena = fw::testing::read_ascii_level(R"(
        #..............#
        #.....----.....#
        #..............#
        #.@..........@.#
        ################
    )");
    return fw::Game{arena->level,
                    fw::HeroController{},
                    {.players = 2, .teams = {fw::Team::none, fw::Team::none}}};
}

struct Packet {
    std::size_t tick = 0;
    fw::InputBytes input{};
};

class Peer {
public:
    explicit Peer(std::size_t player) : me_(player) {}

    /// Plays one tick at once with the local input, and returns what to send.
    Packet play(const fw::Input& input) {
        mine_.push_back(input);
        simulate_from(mine_.size() - 1);
        return {mine_.size() - 1, fw::encode(input)};
    }

    /// Packets must arrive in order.
    void receive(const Packet& packet) {
        const fw::Input guessed = their_input(packet.tick);
        theirs_.push_back(fw::decode(packet.input));
        if (theirs_.back() != guessed && packet.tick < mine_.size()) {
            ++rollbacks;
            game.state() = before_[packet.tick % before_.size()];
            simulate_from(packet.tick);
        }
        log_.forget_before(static_cast<std::uint32_t>(packet.tick));
    }

    fw::Game game = new_game();
    int rollbacks = 0;
    /// The blows on screen: those shown, less those taken back.
    int blows = 0;

private:
    [[nodiscard]] fw::Input their_input(std::size_t tick) const {
        return theirs_.empty() ? fw::Input{} : theirs_[std::min(tick, theirs_.size() - 1)];
    }

    void simulate_from(std::size_t tick) {
        for (; tick < mine_.size(); ++tick) {
            before_[tick % before_.size()] = game.state();
            std::array<fw::Input, 2> inputs;
            inputs[me_] = mine_[tick];
            inputs[1 - me_] = their_input(tick);
            game.step(inputs);

            const auto news = log_.update(game.state().tally.tick, game.events());
            for (const fw::Event& event : news.fresh)
                blows += event.kind == fw::EventKind::hurt ? 1 : 0;
            for (const fw::Event& event : news.withdrawn)
                blows -= event.kind == fw::EventKind::hurt ? 1 : 0;
        }
    }

    std::size_t me_;
    std::vector<fw::Input> mine_;
    std::vector<fw::Input> theirs_;
    /// The state before each of the latest ticks. It must span the longest delay.
    std::array<fw::GameState, 16> before_;
    fw::EventLog log_;
};

/// Stands in for a player: it chases the other hero as its own screen shows it, and swings.
fw::Input fight(const fw::Game& game, std::size_t me, fw::Random& whim) {
    const fw::Fixed ahead = game.hero(1 - me).body.position.x - game.hero(me).body.position.x;
    fw::Input input{{ahead > 0 ? fw::Button::right : fw::Button::left}};
    input.buttons.set(fw::Button::attack, abs(ahead) < 2 && whim.one_in(6));
    input.buttons.set(fw::Button::jump, whim.one_in(40));
    return input;
}

}  // namespace

int main() {
    std::array<Peer, 2> peers{Peer{0}, Peer{1}};
    if (fw::fingerprint(peers[0].game) != fw::fingerprint(peers[1].game)) return 1;

    // For each peer, the packets on their way to it, by the tick on which they arrive.
    std::array<std::multimap<std::size_t, Packet>, 2> wires;
    std::array<std::size_t, 2> last_arrival{};
    fw::Random random{1};
    for (std::size_t now = 0; now < match_ticks || !wires[0].empty() || !wires[1].empty(); ++now) {
        for (std::size_t me = 0; me < 2; ++me) {
            auto& wire = wires[me];
            for (; !wire.empty() && wire.begin()->first <= now; wire.erase(wire.begin()))
                peers[me].receive(wire.begin()->second);
            if (now >= match_ticks) continue;
            last_arrival[me] = std::max(last_arrival[me], now + random.between(3, 9));
            wires[1 - me].emplace(last_arrival[me],
                                  peers[me].play(fight(peers[me].game, me, random)));
        }
    }

    for (const Peer& peer : peers) {
        std::printf("%d rollbacks, %d blows, %d deaths, hash %016llx\n", peer.rollbacks, peer.blows,
                    peer.game.deaths(), static_cast<unsigned long long>(peer.game.state().hash()));
    }
    const bool agree = peers[0].game.state().hash() == peers[1].game.state().hash() &&
                       peers[0].blows == peers[1].blows;
    return agree && peers[0].rollbacks > 0 && peers[0].blows > 0 ? 0 : 1;
}
