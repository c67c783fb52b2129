#include <footwork/files/enemy_file.hpp>

#include <algorithm>
#include <map>
#include <utility>

#include <footwork/game/level.hpp>

#include "files/text.hpp"

namespace footwork::files {
namespace {

using Entry = TuningFile::Entry;

constexpr std::size_t most_kinds = 4096;

/// One `[enemy.NAME]` table. Its entries keep their whole keys, for errors.
struct Table {
    enum class Status : std::uint8_t { waiting, started, made };

    std::optional<Entry> extends;
    std::optional<Entry> states;
    std::optional<Entry> art;
    /// With the key of the field that each sets.
    std::vector<std::pair<std::string, Entry>> values;
    Status status = Status::waiting;
};

const std::string& text_of(const Entry& entry) { return std::get<std::string>(entry.value); }

class KindMaker {
public:
    KindMaker(const TuningFile& file, EnemyKinds kinds) : file_(file), kinds_(std::move(kinds)) {}

    Result<EnemyKinds> make_all() && {
        for (const Entry& entry : file_.enemies) {
            if (auto error = sort_into_table(entry)) return *error;
        }
        for (const auto& [name, table] : tables_) {
            if (auto error = make_with_parents(name)) return *error;
        }
        return std::move(kinds_);
    }

private:
    std::optional<Error> sort_into_table(Entry entry) {
        const std::size_t dot = entry.key.find('.');
        const std::string name = snake_case(entry.key.substr(0, dot));
        const std::string key =
            dot == std::string::npos ? "" : lower_case(entry.key.substr(dot + 1));
        entry.key = "enemy." + entry.key;
        if (name.empty()) return file_.error_at(entry, "a kind's name needs a letter or a digit");
        Table& table = tables_[name];
        if (tables_.size() > most_kinds) {
            return file_.error_at(entry,
                                  "there are more than " + std::to_string(most_kinds) + " kinds");
        }
        if (key.empty()) {
            if (entry.value == decltype(entry.value){true}) return std::nullopt;
            return file_.error_at(entry, "belongs in a kind's own table, such as [enemy.boar]");
        }
        if (key != "extends" && key != "states" && key != "art") {
            table.values.emplace_back(key, std::move(entry));
        } else if (std::holds_alternative<std::string>(entry.value)) {
            (key == "extends" ? table.extends : key == "art" ? table.art : table.states) = entry;
        } else {
            return file_.error_at(entry, key == "states"
                                             ? R"(must be a list, such as ["patrol", "wait"])"
                                             : "must be a name in quotes");
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string parent_of(const std::string& name, const Table& table) const {
        if (table.extends) return snake_case(text_of(*table.extends));
        return kinds_.find(name) != nullptr ? name : "boar";
    }

    std::optional<Error> make_with_parents(std::string name) {
        std::vector<std::string> line;
        for (auto table = tables_.find(name);
             table != tables_.end() && table->second.status != Table::Status::made;
             table = tables_.find(name)) {
            if (table->second.status == Table::Status::started) return circle_error(line, name);
            table->second.status = Table::Status::started;
            line.push_back(name);
            name = parent_of(name, table->second);
            if (!table->second.extends && name == line.back()) break;
        }
        for (; !line.empty(); line.pop_back()) {
            if (auto error = make(line.back())) return error;
        }
        return std::nullopt;
    }

    [[nodiscard]] Error circle_error(const std::vector<std::string>& line,
                                     const std::string& name) const {
        const auto first = std::ranges::find(line, name);
        const auto culprit = std::find_if(first, line.end(), [this](const std::string& kind) {
            return tables_.at(kind).extends.has_value();
        });
        const Entry entry = culprit != line.end() ? *tables_.at(*culprit).extends
                                                  : Entry{.key = "enemy." + name + ".extends"};
        const std::string through =
            name == line.back() ? "" : ", through " + in_quotes(line.back());
        return file_.error_at(entry, in_quotes(name) + " extends itself" + through +
                                         "; name another kind, or leave this key out");
    }

    std::optional<Error> make(const std::string& name) {
        Table& table = tables_.at(name);
        table.status = Table::Status::made;
        const std::string parent = parent_of(name, table);
        if (kinds_.find(parent) == nullptr) return unknown_parent(name, parent);
        EnemyTuning tuning = *kinds_.find(parent);

        const std::vector<Field> all = fields(tuning);
        for (const auto& [key, entry] : table.values) {
            const TuningFile one{
                .entries = {{.key = key, .value = entry.value, .units = entry.units}},
                .tiles_per_pixel = file_.tiles_per_pixel};
            if (auto error = one.apply(all)) return file_.error_at(entry, error->message);
        }
        if (table.art) tuning.art = snake_case(text_of(*table.art));
        if (table.states) {
            tuning.states = Properties{{{"states", text_of(*table.states)}}}.words("states");
            for (std::string& state : tuning.states) state = spelled_as_known(state);
        }
        const auto error = kinds_.set(name, std::move(tuning));
        if (!error) return std::nullopt;
        return file_.error_at(table.states.value_or(Entry{.key = "enemy." + name}), error->message);
    }

    [[nodiscard]] std::string spelled_as_known(const std::string& state) const {
        for (const std::string_view known : kinds_.state_names()) {
            if (snake_case(known) == snake_case(state)) return std::string{known};
        }
        return lower_case(state);
    }

    [[nodiscard]] Error unknown_parent(const std::string& name, const std::string& parent) const {
        std::vector<std::string_view> known = kinds_.names();
        for (const auto& [other, table] : tables_) {
            if (other != name && kinds_.find(other) == nullptr) known.emplace_back(other);
        }
        return file_.error_at(
            tables_.at(name).extends.value_or(Entry{.key = "enemy." + name + ".extends"}),
            "there is no kind " + in_quotes(parent) + "; " + suggest(parent, known));
    }

    const TuningFile& file_;
    EnemyKinds kinds_;
    std::map<std::string, Table> tables_;
};

}  // namespace

Result<EnemyKinds> make_enemy_kinds(const TuningFile& file, EnemyKinds kinds) {
    return KindMaker{file, std::move(kinds)}.make_all();
}

}  // namespace footwork::files
