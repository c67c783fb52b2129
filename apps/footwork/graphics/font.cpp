#include "graphics/font.hpp"

#include <SDL3/SDL_stdinc.h>
#include <algorithm>
#include <string>

#include "graphics/gl.hpp"

namespace footwork::app {
namespace {

// Places in the sheet, after those of ASCII.
constexpr int box = 95;
constexpr int dotless_i = 96;
constexpr int sharp_s = 97;
constexpr int first_accent = 98;
/// As `latin` writes them, in the sheet's order. The last two do not go above their letter.
constexpr std::string_view accents = "`'^~:*>-).=,/";

/// Two characters for each letter from U+00C0 to U+017F: a plain letter, and then an accent, a
/// second letter or a space.
constexpr std::string_view latin =
    "A`A'A^A~A:A*AEC,E`E'E^E:I`I'I^I:D/N~O`O'O^O~O:x O/U`U'U^U:Y'Thss"
    "a`a'a^a~a:a*aec,e`e'e^e:i`i'i^i:d/n~o`o'o^o~o:/ o/u`u'u^u:y'thy:"
    "A-a-A)a)A,a,C'c'C^c^C.c.C>c>D>d>D/d/E-e-E)e)E.e.E,e,E>e>G^g^G)g)"
    "G.g.G,g,H^h^H/h/I~i~I-i-I)i)I,i,I.i IJijJ^j^K,k,k L'l'L,l,L>l>L "
    "l L/l/N'n'N,n,N>n>n N,n,O-o-O)o)O=o=OEoeR'r'R,r,R>r>S's'S^s^S,s,"
    "S>s>T,t,T>t>T/t/U~u~U-u-U)u)U*u*U=u=U,u,W^w^Y^y^Y:Z'z'Z.z.Z>z>s ";

/// The same for any character. Empty if it cannot be shown.
std::string spelled(Uint32 code) {
    if (code >= ' ' && code <= '~') return {static_cast<char>(code), ' '};
    if (code >= 0xC0 && code < 0x180)
        return std::string{latin.substr(std::size_t{2} * (code - 0xC0), 2)};
    if (code == U'\u00A0' || code == U'\t') return "  ";
    if (code == U'‘' || code == U'’') return "' ";
    if (code == U'“' || code == U'”') return "\" ";
    return code == U'–' || code == U'—' ? "- " : "";
}

}  // namespace

Font::Font(const Image& sheet) : texture_(sheet, Filter::smooth) {
    // Small text is drawn from a half-size copy, or thin strokes would fall between samples.
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);

    const int width = sheet.width / columns;
    const int height = sheet.height / rows;
    for (int index = 0; index < columns * rows; ++index) {
        const int left = index % columns * width;
        const int top = index / columns * height;
        int first_ink = left + width;
        int last_ink = -1;
        for (int y = top; y < top + height; ++y) {
            for (int x = left; x < left + width; ++x) {
                if (sheet.at(x, y).alpha == 0) continue;
                first_ink = std::min(first_ink, x);
                last_ink = std::max(last_ink, x);
            }
        }
        if (last_ink < 0) {
            first_ink = left + detail / 2;
            last_ink = first_ink + detail;
        }
        // A clear border keeps the letter's edges smooth, and parts it from its neighbours.
        first_ink -= detail / 2;
        last_ink += detail / 2;
        letters_[index] = {1.0 * first_ink, 1.0 * top, last_ink + 1.0 - first_ink, 1.0 * height};
    }
}

void Font::add(std::uint32_t code, Line& line) const {
    const auto append = [&](int index) {
        line.letters.push_back({letters_[index], line.width});
        line.width += letters_[index].width / detail;
    };
    // An accent that is written apart from its letter, as in the names of macOS, is left out.
    if (code >= 0x300 && code < 0x370) return;
    if (code == U'ß') return append(sharp_s);
    const std::string pair = spelled(code);
    if (pair.empty()) return append(box);

    const std::size_t accent = accents.find(pair[1]);
    const bool goes_above = accent < accents.size() - 2;
    append(pair[0] == 'i' && (goes_above || code == U'ı') ? dotless_i : pair[0] - ' ');
    if (pair[1] == ' ') return;
    if (accent == accents.npos) return append(pair[1] - ' ');

    const Letter base = line.letters.back();
    const Rect& mark = letters_[first_accent + accent];
    const bool is_tall = pair[0] < 'a' || std::string_view{"dhlt"}.find(pair[0]) != accents.npos;
    const double rise = goes_above ? (is_tall ? 5.6 : 3.8) : 0;
    line.letters.push_back(
        {mark, base.offset + (base.source.width - mark.width) / 2 / detail, rise});
}

std::vector<Font::Line> Font::lay_out(std::string_view text) const {
    std::vector<Line> lines(1);
    const char* next = text.data();
    std::size_t bytes_left = text.size();
    while (const Uint32 code = SDL_StepUTF8(&next, &bytes_left)) {
        if (code == '\n') {
            lines.emplace_back();
            continue;
        }
        add(code, lines.back());
    }
    return lines;
}

}  // namespace footwork::app
