// The program's letters: round-ended strokes, in 16 columns and 7 rows from the space on. After
// ASCII come a box, two more letters, and the accents that the program adds to letters.

#include <array>
#include <optional>
#include <string_view>

#include "makers.hpp"
#include "output.hpp"
#include "painter.hpp"

namespace footwork::assets {
namespace {

// A point is two digits (with ":" for ten), x and y: the baseline is at 2, small letters reach 6
// and capitals 8. Strokes are parted by spaces. A point after '~' bends the stroke and is not on
// it.
// clang-format off
constexpr std::array<std::string_view, 111> letter_strokes{
    "", "0804 02", "0807 3837", "2812 6852 0676 0474", "67~38~08~06~64~62~3203 3931",
    "0288 17 73", "8217~0838~6846~04~0232~6285", "0807", "29~07~0321", "09~27~2301",
    "3835 0766 0667", "0565 3337", "1201", "0545", "02", "0158",
    "32~62~68~08~0232", "173832 1252", "07~0838~68~66440262", "07~1838~68~6525 25~75~7232~1203",
    "52580474", "680805~36~66~6232~1203", "58~0804~0232~62~65~3604", "086822",
    "35~05~08~68~6535~75~72~02~0535", "12~6266~6838~08~05~3466",
    "02 05", "1201 15", "570553", "0464 0666", "075503", "07~0838~68~663534 32",
    "6664~33~24~2666 64~93~9848~08~0252",
    "024882 2464", "0208 0838~68~6535 0535~75~724202", "77~6848~08~0242~6273",
    "020838~78~723202", "68080262 0545", "680802 0545", "77~6848~08~0242~727545",
    "0208 7278 0575", "0208", "5854~5222~0203", "0208 6804 2562", "080252", "0208448882",
    "02087278", "42~82~88~08~0242", "020838~68~653505", "42~82~88~08~0242 5481",
    "020838~68~653505 3562", "67~5838~08~06~64~6232~1203", "0878 4842", "0805~02~727578",
    "084288", "0822567298", "0872 0278", "084588 4542", "08780272",
    "29090121", "0851", "09292101", "063866", "0161", "0827",
    "32~62~66~06~0232 6662", "0802 32~62~66~06~0232", "56~06~0252", "32~62~66~06~0232 6862",
    "0464~66~06~023252", "48~282722 0646", "32~62~66~06~0232 6662~603010", "0802 04~06~666462",
    "0206 08", "2621~2000 28", "0802 5603 2452", "0803~0222", "0602 05~16~565452 55~66~:6:4:2",
    "0602 04~06~666462", "32~62~66~06~0232", "0600 32~62~66~06~0232", "32~62~66~06~0232 6660",
    "0602 04~0646", "5626~06~04~54~523202", "2723~2242 0646", "0604~02~6264 6662", "063266",
    "0622557296", "0652 0256", "0632 6621~2000", "06560252",
    "39~19~2505~25~1131", "0900", "09~29~1535~15~2101", "05~27~4365",
    // The box, a dotless i and a sharp s.
    "0208585202", "0206", "0206~08~58~5525~65~6222",
    // Grave, acute, circumflex, tilde, diaeresis, ring, caron, macron, breve, dot, double acute,
    // and then cedilla and stroke, which are drawn where they go.
    "0524", "0425", "042544", "04~15~4455", "04 44", "24~04~06~46~4424", "052445", "0444",
    "05~2345", "04", "0415 4455", "12~3000", "0356"};
// clang-format on

/// In font pixels, of which the program assumes this many texels each.
constexpr int texels = 4;
constexpr int cell_width = 9;
constexpr int cell_height = 11;
constexpr double baseline = 8;
constexpr double stroke_radius = 0.56;

Spot point(std::string_view digits) {
    constexpr std::array heights{-1.9, -1.0, 0.0, 1.1, 2.15, 3.15, 4.3, 5.2, 6.2, 6.9};
    return {(digits[0] - '0') * 0.55, heights.at(digits[1] - '0')};
}

void draw_letter(const Painter& painter, std::string_view path) {
    std::optional<Form> letter;
    std::optional<Spot> pen;
    std::optional<Spot> control;
    const auto stroke_to = [&](Spot end) {
        const Spot start = pen.value_or(end);
        const Form stroke = control ? curve(start, *control, end, stroke_radius, stroke_radius)
                                    : limb(start, end, stroke_radius, stroke_radius);
        letter = letter ? *letter | stroke : stroke;
        pen = end;
        control.reset();
    };
    while (!path.empty()) {
        if (path[0] == ' ') {
            pen.reset();
            path.remove_prefix(1);
        } else if (path[0] == '~') {
            const Spot next = point(path.substr(1));
            if (control) stroke_to((*control + next) * 0.5);
            control = next;
            path.remove_prefix(3);
        } else {
            stroke_to(point(path));
            path.remove_prefix(2);
        }
    }
    if (letter) painter.fill(*letter, rgb(0xffffff));
}

}  // namespace

void make_font(const std::filesystem::path& assets) {
    Image image{16 * cell_width * texels, 7 * cell_height * texels};
    for (int index = 0; index < std::ssize(letter_strokes); ++index) {
        const int row = index / 16;
        const Spot origin{index % 16 * cell_width + 1.5, row * cell_height + baseline};
        draw_letter({image, origin * texels, texels}, letter_strokes[index]);
    }
    save_png(assets / "font.png", image);
}

}  // namespace footwork::assets
