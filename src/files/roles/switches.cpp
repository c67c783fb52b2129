#include "files/roles/switches.hpp"

namespace footwork::files {

void find_switches(LevelCast& cast) {
    for_each_part(cast, [](Part& part) {
        Verdict& verdict = part.verdict;
        if (verdict.ruled) return;
        const doc::Marks& marks = part.marks();
        const bool grants = part.has("grants") && !part.properties().words("grants").empty();
        if (verdict.role == Role::switch_ && !grants) {
            verdict.overturn(Role::none, "it has no 'grants' property, so it switches nothing");
        } else if (grants && (verdict.role == Role::none || verdict.key.match == "grants") &&
                   mentions(marks.name + " " + marks.type, "switch lever button plate")) {
            verdict.overturn(Role::switch_, "it is called a switch, and grants something");
            verdict.source = Verdict::Source::word;
        }
    });
}

}  // namespace footwork::files
