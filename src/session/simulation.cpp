#include <footwork/session/simulation.hpp>

#include <fmt/format.h>

namespace footwork::session {

std::string trace_of(const Simulation& simulation, std::int64_t tick) {
    TraceLine line;
    line.number("tick", tick).text("hash", fmt::format("{:016x}", simulation.hash()));
    line.list("events");
    for (const Event& event : simulation.events()) line.text({}, name_of(event.kind));
    line.close();
    const Outcome outcome = simulation.outcome();
    line.number("orbs_left", outcome.orbs_left).number("deaths", outcome.deaths);
    simulation.trace(line.flag("won", outcome.won));
    return line.json();
}

}  // namespace footwork::session
