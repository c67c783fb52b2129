#pragma once

#include <footwork/enemy/kinds.hpp>
#include <footwork/files/tuning_file.hpp>

namespace footwork::files {

/// `kinds` with the `[enemy.NAME]` tables of `file` applied, in any order:
///
///     [enemy.big_boar]
///     extends = "boar"
///     states = ["patrol", "chase"]
///     health.points = 60
///
/// With no `extends`, a table changes the kind of its name, or extends the boar if there is none.
/// Add your own skills to `kinds` first, so that the file can list them.
[[nodiscard]] Result<EnemyKinds> make_enemy_kinds(const TuningFile& file, EnemyKinds kinds = {});

}  // namespace footwork::files
