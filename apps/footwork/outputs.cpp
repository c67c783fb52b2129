#include "outputs.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>

#include <footwork/files/file.hpp>
#include <footwork/replay/replay.hpp>

namespace footwork::app {
namespace {

namespace fs = std::filesystem;

/// Whether the file is empty, or starts as one of `kind` does.
bool is_of_kind(const fs::path& file, FileKind kind) {
    std::ifstream stream{file, std::ios::binary};
    std::string start(1 << 14, '\0');
    start.resize(stream.read(start.data(), std::ssize(start)).gcount());
    if (start.empty()) return stream.is_open();
    switch (kind) {
        case FileKind::replay: return Replay::is_start_of_one(start);
        case FileKind::trace: return start.starts_with(R"({"tick":)");
        case FileKind::png: return start.starts_with("\x89PNG");
        case FileKind::svg: {
            // The first element, after any declaration and comments.
            std::size_t at = start.find('<');
            if (start.find_first_not_of("\xEF\xBB\xBF \t\r\n") != at) return false;
            while (at < start.size() - 1 && (start[at + 1] == '?' || start[at + 1] == '!'))
                at = start.find('<', at + 1);
            return at < start.size() && start.compare(at, 4, "<svg") == 0;
        }
        case FileKind::settings: break;
    }
    return false;
}

/// Whether `file` is one of `known`, or another hard link to one.
bool is_among(const fs::path& file, const std::set<fs::path>& known) {
    std::error_code absent;
    if (known.contains(file)) return true;
    if (fs::hard_link_count(file, absent) < 2 || absent) return false;
    return std::ranges::any_of(
        known, [&](const fs::path& other) { return fs::equivalent(file, other, absent); });
}

Error is_an_input(const fs::path& path) {
    return {.file = path.string(), .message = "is one of this run's inputs; write to another file"};
}

bool is_device(const fs::path& path) {
    std::error_code absent;
    return fs::is_other(path, absent);
}

}  // namespace

Outputs::~Outputs() {
    // While signals are still watched.
    const std::scoped_lock lock{mutex_};
    drafts_.clear();
}

std::optional<Error> Outputs::spare(const std::vector<fs::path>& inputs) {
    for (const fs::path& input : inputs) {
        if (input.empty()) continue;
        const fs::path& file = *inputs_.insert(files::destination_of(input)).first;
        if (is_among(file, claimed_)) return is_an_input(input);
    }
    return std::nullopt;
}

std::optional<Error> Outputs::claim(const fs::path& path, FileKind kind) {
    if (path.empty() || is_device(path)) return std::nullopt;
    const auto refusal = [&](std::string message) {
        return Error{.file = path.string(), .message = std::move(message)};
    };
    std::error_code absent;
    const fs::path file = files::destination_of(path);
    if (is_among(file, inputs_)) return is_an_input(path);
    const bool is_printed_to = path != "/dev/stdout" && fs::equivalent(file, "/dev/stdout", absent);
    if (is_printed_to || is_among(file, claimed_))
        return refusal("is named for two outputs; give each a file of its own");
    if (!fs::is_directory(file.parent_path(), absent))
        return refusal("cannot write it: its folder does not exist");
    if (fs::is_regular_file(file, absent) && !is_of_kind(file, kind)) {
        constexpr std::array names{"a replay", "a trace", "a PNG picture", "an SVG drawing",
                                   "empty"};
        return refusal(std::string{"exists and is not "} + names[static_cast<std::size_t>(kind)] +
                       ", so it is left as it is; write to another file, or delete it first");
    }
    // A trial now, so that a slip does not waste a long search.
    if (auto error = open_draft(path)) return error;
    drop_last_draft();
    claimed_.insert(file);
    return std::nullopt;
}

std::optional<Error> Outputs::open_draft(const fs::path& path) {
    if (!watcher_)
        watcher_.emplace(mutex_,
                         [this] { std::ranges::for_each(drafts_, &files::Draft::discard); });
    const std::scoped_lock lock{mutex_};
    Result<files::Draft> draft = files::Draft::open(path);
    if (!draft) return draft.error();
    drafts_.push_back(*std::move(draft));
    return std::nullopt;
}

void Outputs::drop_last_draft() {
    const std::scoped_lock lock{mutex_};
    drafts_.pop_back();
}

std::optional<Error> Outputs::write(const fs::path& path, std::string_view contents) {
    return stream(path, [contents](std::ostream& out) {
        out << contents;
        return std::nullopt;
    });
}

std::optional<Error> Outputs::stream(const fs::path& path, const Fill& fill) {
    // Opening a pipe can wait for ever, so it must not hold the mutex.
    if (is_device(path)) return files::stream_file(path, fill);
    if (!claimed_.contains(files::destination_of(path)))
        return Error{.file = path.string(), .message = "is not one of this run's outputs"};
    if (auto error = open_draft(path)) return error;
    std::optional<Error> error = fill(drafts_.back().stream());
    if (!error) error = drafts_.back().close();
    if (error) drop_last_draft();
    return error;
}

std::optional<Error> Outputs::commit() {
    if (auto error = flush_standard_output()) return error;
    const std::scoped_lock lock{mutex_};
    if (watcher_) watcher_->end_if_stopped();
    return files::Draft::commit(drafts_);
}

std::optional<Error> flush_standard_output() {
    if (std::cout.flush() && std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
        return std::nullopt;
    return Error{.file = "standard output",
                 .message = "cannot write it: the disk is full, or its reader has gone"};
}

}  // namespace footwork::app
