#include "shell/level_pointer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "shell/widgets.hpp"
#include "view/plane.hpp"

namespace footwork::app {
using namespace widgets;
namespace {

constexpr Colour spawn_colour = theme::good;
constexpr Colour goal_colour{255, 140, 230};

ImVec2 gui_point(Point point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }
ImU32 gui_colour(Colour colour) { return ImColor{ink(colour)}; }

/// How near to a thin thing is on it, in points.
double grip_reach() { return letters(0.5F); }

const char* marker_name(const files::Marker& marker) {
    return marker.role == Role::spawn ? "Spawn" : "Goal";
}

bool holds(const Rect& area, Point point) {
    return point.x >= area.x && point.x <= area.x + area.width && point.y >= area.y &&
           point.y <= area.y + area.height;
}

files::Corners corners_of(const Rect& area) {
    const double right = area.x + area.width;
    const double top = area.y + area.height;
    return {{{area.x, area.y}, {right, area.y}, {right, top}, {area.x, top}}};
}

/// The chosen part's box as it is now, if it has one that counts.
std::optional<files::Corners> box_in_level(const LevelEditor& editor) {
    const files::LevelPart* const part = editor.part();
    if (part == nullptr || !part->hitbox || part->role == Role::none) return std::nullopt;
    const auto [left, bottom, right, top] = editor.draft_hitbox.value_or(*part->hitbox);
    const files::Corners& frame = part->frame;
    files::Corners corners = corners_of({left, bottom, right - left, top - bottom});
    for (Point& corner : corners)
        corner = frame[0] + (frame[1] - frame[0]) * corner.x + (frame[3] - frame[0]) * corner.y;
    return corners;
}

/// The middle of a side, numbered as in a hitbox.
Point handle_of(const files::Corners& box, std::size_t side) {
    return plane::between(box[(side + 3) % 4], box[side], 0.5);
}

/// To the nearest half of one of the map's cells or, with Shift held, to the nearest pixel.
Point snapped(const LevelEditor& editor, Point tiles) {
    const files::LoadedLevel& level = editor.file().chosen_level();
    const double step = ImGui::GetIO().KeyShift ? level.tiles_per_pixel() : level.scale / 2;
    return Point{std::round(tiles.x / step), std::round(tiles.y / step)} * step;
}

}  // namespace

Point LevelPointer::to_level(Point on_screen) const { return transform_.from_screen(on_screen); }

Point LevelPointer::to_screen(Point in_level) const { return transform_.to_screen(in_level); }

Rect LevelPointer::tag_of(const files::Marker& marker) const {
    const ImVec2 text = ImGui::CalcTextSize(marker_name(marker));
    const Point size{text.x + letters(0.8F), text.y + letters(0.3F)};
    const Point foot = to_screen(plane::feet_of(marker.area) + Point{0, marker.area.height});
    const double stem = marker.area.height > 0 ? letters(0.3F) : letters(1.5F);
    // A spawn's hangs below it, clear of the hero.
    return {foot.x - size.x / 2,
            marker.role == Role::spawn ? foot.y + letters(0.7F) : foot.y - stem - size.y, size.x,
            size.y};
}

LevelPointer::Grip LevelPointer::grip_at(const LevelEditor& editor) const {
    if (editor.placing) return {};
    const std::optional<files::Corners> box = box_in_level(editor);
    std::optional<std::size_t> nearest;
    double distance = grip_reach();
    for (std::size_t side = 0; box && editor.match() != nullptr && side < 4; ++side) {
        const double from_mouse = length(to_screen(handle_of(*box, side)) - mouse_);
        if (from_mouse >= distance) continue;
        distance = from_mouse;
        nearest = side;
    }
    if (nearest) return {.side = nearest};
    for (const files::Marker& marker : editor.markers()) {
        if (holds(tag_of(marker), mouse_) ||
            holds(plane::grown(marker.area, grip_reach() / transform_.scale), to_level(mouse_)))
            return {.marker = marker};
    }
    return {};
}

files::Marker LevelPointer::dragged_marker(const LevelEditor& editor) const {
    files::Marker marker = *grip_.marker;
    const Point step = snapped(editor, to_level(mouse_) - *pressed_at_);
    marker.area.x += step.x;
    marker.area.y += step.y;
    return marker;
}

files::Marker LevelPointer::new_marker(const LevelEditor& editor) const {
    const double side = editor.placing == Role::spawn ? 0 : editor.file().chosen_level().scale;
    const Point corner = snapped(editor, to_level(mouse_) - Point{side, side} * 0.5);
    return {*editor.placing, {corner.x, corner.y, side, side}};
}

void LevelPointer::drag_side(LevelEditor& editor) const {
    const files::LevelPart& part = *editor.part();
    const std::size_t side = *grip_.side;
    const Point axis = part.frame[side % 2 == 0 ? 1 : 3] - part.frame[0];
    const double pixels = std::max(
        1.0, std::round(length(axis) / editor.file().levels[part.id.level].tiles_per_pixel()));
    const double share =
        std::round(dot(to_level(mouse_) - part.frame[0], axis) / dot(axis, axis) * pixels) / pixels;
    files::Hitbox box = *part.hitbox;
    box[side] = std::clamp(side < 2 ? std::min(share, box[side + 2] - 1 / pixels)
                                    : std::max(share, box[side - 2] + 1 / pixels),
                           0.0, 1.0);
    editor.draft_hitbox = box;
}

void LevelPointer::hold_view() {
    const ImGuiIO& io = ImGui::GetIO();
    if (!look_)
        look_ = {to_level(Point{io.DisplaySize.x, io.DisplaySize.y} * 0.5),
                 transform_.scale * io.DisplayFramebufferScale.x};
}

void LevelPointer::move_view(const LevelEditor& editor) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool is_panning = is_dragging_ && !grip_.marker && !grip_.side;
    const double notches = is_over_level_ || pressed_at_ ? io.MouseWheel : 0;
    if (!is_panning && notches == 0) return;
    hold_view();
    // What is under the mouse stays under it.
    const Point held = is_panning ? *pressed_at_ : to_level(mouse_);
    const double density = io.DisplayFramebufferScale.x;
    const double scale = std::clamp(transform_.scale * std::pow(1.25, notches), 6.0, 400.0);
    const Point from_middle =
        (mouse_ - Point{io.DisplaySize.x, io.DisplaySize.y} * 0.5) * (1 / scale);
    const Rect bounds = plane::rect_of(editor.file().chosen_level().level.bounds);
    look_ = {{std::clamp(held.x - from_middle.x, bounds.x, bounds.x + bounds.width),
              std::clamp(held.y + from_middle.y, bounds.y, bounds.y + bounds.height)},
             scale * density};
}

bool LevelPointer::release(LevelEditor& editor) {
    if (is_dragging_ && grip_.marker) {
        const files::Marker moved = dragged_marker(editor);
        if (moved.area != grip_.marker->area) editor.place(moved, grip_.marker);
    } else if (is_dragging_ && grip_.side) {
        const std::optional<files::Hitbox> box = std::exchange(editor.draft_hitbox, {});
        if (box != editor.part()->hitbox) editor.set_hitbox(box);
    } else if (is_dragging_ || !ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
        return false;
    } else if (editor.placing) {
        hold_view();
        editor.place(new_marker(editor));
        editor.placing.reset();
    } else {
        // A click on a marker's tag is for what it marks, which stands on a spawn's feet.
        const Point place =
            grip_.marker ? plane::centre_of(grip_.marker->area) + Point{0, 0.01} : *pressed_at_;
        editor.choose_at(place, grip_reach() / transform_.scale);
    }
    return true;
}

bool LevelPointer::work(LevelEditor& editor) {
    const ImGuiIO& io = ImGui::GetIO();
    const double points_per_pixel = 1 / io.DisplayFramebufferScale.x;
    transform_ = *editor.session().view().world_to_screen();
    transform_.origin = transform_.origin * points_per_pixel;
    transform_.scale *= points_per_pixel;
    is_over_level_ = !io.WantCaptureMouse && ImGui::IsMousePosValid();
    if (ImGui::IsMousePosValid()) mouse_ = {io.MousePos.x, io.MousePos.y};

    // The view goes back to the hero when play goes on.
    const Game& game = *editor.session().simulation().platformer();
    const bool is_steered = game.hero().held != Buttons{};
    if (!std::exchange(hero_was_steered_, is_steered) && is_steered && !pressed_at_) look_.reset();

    // A reload may have taken the part away.
    if (grip_.side && (editor.match() == nullptr || !box_in_level(editor))) grip_ = {};
    if (!pressed_at_) grip_ = is_over_level_ ? grip_at(editor) : Grip{};
    const bool is_right = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    if (!pressed_at_ && is_over_level_ &&
        (is_right || ImGui::IsMouseClicked(ImGuiMouseButton_Left))) {
        pressed_at_ = to_level(mouse_);
        if (is_right) grip_ = {};
    }
    const bool is_down =
        ImGui::IsMouseDown(ImGuiMouseButton_Left) || ImGui::IsMouseDown(ImGuiMouseButton_Right);
    const float slip = letters(0.25F);
    if (pressed_at_ && (ImGui::IsMouseDragging(ImGuiMouseButton_Left, slip) ||
                        ImGui::IsMouseDragging(ImGuiMouseButton_Right, slip))) {
        is_dragging_ = true;
        hold_view();
    }
    move_view(editor);
    if (is_dragging_ && grip_.side) drag_side(editor);
    if (!pressed_at_ || is_down) return false;
    const bool is_worked = release(editor);
    pressed_at_.reset();
    is_dragging_ = false;
    grip_ = {};
    return is_worked;
}

void LevelPointer::draw_outline(const files::Corners& corners, Colour line, Colour fill,
                                float width) const {
    std::array<ImVec2, 4> points;
    std::ranges::transform(corners, points.begin(),
                           [this](Point corner) { return gui_point(to_screen(corner)); });
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    if (corners[0] == corners[2])
        return list.AddCircle(points[0], letters(0.4F), gui_colour(line), 0, width);
    list.AddQuadFilled(points[0], points[1], points[2], points[3], gui_colour(fill));
    // A dark rim shows it on any art.
    list.AddQuad(points[0], points[1], points[2], points[3],
                 gui_colour(faded(theme::panel, line.alpha / 255.0)), width + 2);
    list.AddQuad(points[0], points[1], points[2], points[3], gui_colour(line), width);
}

void LevelPointer::draw_marker(const files::Marker& marker, double opacity) const {
    const Colour colour = faded(marker.role == Role::spawn ? spawn_colour : goal_colour, opacity);
    const Rect tag = tag_of(marker);
    const Point foot = to_screen(plane::feet_of(marker.area) + Point{0, marker.area.height});
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    if (marker.area.width > 0 || marker.area.height > 0) {
        draw_outline(corners_of(marker.area), colour, faded(colour, 0.15), 2);
    } else {
        list.AddCircleFilled(gui_point(foot), letters(0.4F),
                             gui_colour(faded(theme::panel, opacity)));
        list.AddCircleFilled(gui_point(foot), letters(0.28F), gui_colour(colour));
    }
    list.AddLine(gui_point(foot), gui_point(plane::centre_of(tag)), gui_colour(colour), 2);
    list.AddRectFilled(gui_point({tag.x, tag.y}),
                       gui_point({tag.x + tag.width, tag.y + tag.height}), gui_colour(colour),
                       letters(0.3F));
    list.AddText(gui_point({tag.x + letters(0.4F), tag.y + letters(0.15F)}),
                 gui_colour(faded(theme::panel, opacity)), marker_name(marker));
}

void LevelPointer::draw_part(const LevelEditor& editor) const {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const Rect screen = plane::grown({0, 0, size.x, size.y}, 4 * transform_.scale);
    for (const files::Corners& frame : editor.matched()) {
        if (frame != editor.part()->frame &&
            (holds(screen, to_screen(frame[0])) || holds(screen, to_screen(frame[2]))))
            draw_outline(frame, faded(theme::text, 0.3), faded(theme::text, 0.22));
    }
    const std::optional<files::Corners> box = box_in_level(editor);
    draw_outline(editor.part()->frame, theme::text, faded(theme::text, 0.1), box ? 1 : 2);
    if (!box) return;
    draw_outline(*box, theme::accent, faded(theme::panel, 0.45), 2);
    for (std::size_t side = 0; side < 4; ++side) {
        const ImVec2 handle = gui_point(to_screen(handle_of(*box, side)));
        const float radius = letters(grip_.side == side ? 0.42F : 0.28F);
        ImGui::GetBackgroundDrawList()->AddCircleFilled(handle, radius + 1.5F,
                                                        gui_colour(theme::panel));
        ImGui::GetBackgroundDrawList()->AddCircleFilled(handle, radius, gui_colour(theme::text));
    }
}

void LevelPointer::draw(const LevelEditor& editor) const {
    if (is_over_level_ && !pressed_at_ && !grip_.marker && !grip_.side && !editor.placing) {
        const std::vector<files::PartId> under =
            files::parts_at(editor.file(), to_level(mouse_), grip_reach() / transform_.scale);
        if (!under.empty())
            draw_outline(*files::frame_of(editor.file(), under[0]), faded(theme::text, 0.8),
                         faded(theme::text, 0.15));
    }
    for (const files::Marker& marker : editor.markers()) {
        const bool is_gripped = grip_.marker && grip_.marker->area == marker.area;
        draw_marker(marker, !is_gripped ? 0.85 : is_dragging_ ? 0.35 : 1);
    }
    if (editor.part() != nullptr) draw_part(editor);
    if (is_dragging_ && grip_.marker) draw_marker(dragged_marker(editor), 1);
    if (editor.placing && is_over_level_) draw_marker(new_marker(editor), 1);
}

}  // namespace footwork::app
