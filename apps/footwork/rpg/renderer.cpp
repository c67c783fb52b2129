#include "rpg/renderer.hpp"

#include <string>

#include "folders.hpp"
#include "graphics/gl.hpp"
#include "rpg/shaders.hpp"

namespace footwork::app::rpg {
namespace {

constexpr int shadow_texels = 1536;
constexpr float shadow_half_width = 22;
/// Toward the sun, at length 1.
constexpr Vec3 sun{0.48F, 0.8F, 0.36F};

void set(GLuint program, const char* name, Vec3 value) {
    glUniform3f(glGetUniformLocation(program, name), value.x, value.y, value.z);
}
void set(GLuint program, const char* name, float value) {
    glUniform1f(glGetUniformLocation(program, name), value);
}
void set(GLuint program, const char* name, const Model::Tint& value) {
    glUniform4fv(glGetUniformLocation(program, name), 1, value.data());
}
void set(GLuint program, const char* name, const Matrix& value) {
    glUniformMatrix4fv(glGetUniformLocation(program, name), 1, GL_FALSE, value.data());
}
std::array<float, 12> floats_of(const Affine& value) {
    return std::bit_cast<std::array<float, 12>>(value);
}
void set(GLuint program, const char* name, const Affine& value) {
    glUniformMatrix4x3fv(glGetUniformLocation(program, name), 1, GL_FALSE, floats_of(value).data());
}

/// The least alpha at which a material hides what is behind it.
float solid_alpha(const Model::Material& material) {
    if (material.alpha == Model::Alpha::opaque) return 0;
    return material.alpha == Model::Alpha::mask ? material.cutoff : 0.99F;
}

GLint gl_wrap(Model::Wrap wrap) {
    if (wrap == Model::Wrap::clamp) return GL_CLAMP_TO_EDGE;
    return wrap == Model::Wrap::mirror ? GL_MIRRORED_REPEAT : GL_REPEAT;
}

}  // namespace

Renderer::Renderer() {
    glGenVertexArrays(1, &no_vertices_);
    glGenTextures(1, &shadow_map_);
    glBindTexture(GL_TEXTURE_2D, shadow_map_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, shadow_texels, shadow_texels, 0,
                 GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);

    GLint earlier = 0;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &earlier);
    glGenFramebuffers(1, &shadow_target_);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_target_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glBindFramebuffer(GL_FRAMEBUFFER, earlier);
}

Renderer::~Renderer() {
    for (const GLuint program : programs_) glDeleteProgram(program);
    glDeleteFramebuffers(1, &shadow_target_);
    glDeleteTextures(1, &shadow_map_);
    glDeleteVertexArrays(1, &no_vertices_);
}

Result<std::unique_ptr<Renderer>> Renderer::create() {
    using namespace shaders;
    struct Source {
        std::string options;
        const char* vertex;
        const char* fragment;
    };
    const std::array<Source, program_count> sources{{
        {"", surface_vertex, surface_fragment},
        {"#define TEXTURED\n", surface_vertex, surface_fragment},
        {"#define TEXTURED\n#define CUT_OUT\n", surface_vertex, surface_fragment},
        {"", depth_vertex, depth_fragment},
        {"#define CUT_OUT\n", depth_vertex, depth_fragment},
        {"", sky_vertex, sky_fragment},
    }};
    std::unique_ptr<Renderer> renderer{new Renderer};
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const auto& [options, vertex, fragment] = sources[index];
        const std::string head = options + common;
        const Result<GLuint> program =
            link_program((head + vertex).c_str(), (head + fragment).c_str());
        if (!program) return program.error();
        renderer->programs_[index] = *program;
        glUseProgram(*program);
        glUniform1i(glGetUniformLocation(*program, "shadows"), 1);
        set(*program, "sun", sun);
    }
    const Result<Image> clouds = load_image(asset("rpg/clouds.png"));
    if (!clouds) return clouds.error();
    renderer->clouds_ = Texture{*clouds, Filter::smooth};
    return renderer;
}

void Renderer::draw(const Shot& shot, const Lens& lens, const Frame& frame) const {
    const Vec3 centre = shot.focus + horizontal(lens.view().forward) * (shadow_half_width / 2);
    const Matrix to_shadow = sun_matrix(sun, centre, shadow_half_width, shadow_texels);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    draw_shadows(shot, to_shadow);

    glBindFramebuffer(GL_FRAMEBUFFER, frame.framebuffer);
    glViewport(0, 0, frame.width, frame.height);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, shadow_map_);
    glActiveTexture(GL_TEXTURE0);
    for (const GLuint program : {programs_[plain], programs_[textured], programs_[cut_out]}) {
        const Vec3 foot = shot.foot_shadow;
        glUseProgram(program);
        set(program, "to_screen", lens.matrix());
        set(program, "to_shadow", to_shadow);
        set(program, "foot_shadow", Model::Tint{foot.x, foot.y, foot.z, shot.foot_shadow_strength});
        glUniform2f(glGetUniformLocation(program, "fog"), shot.sight / 6, shot.sight);
    }
    draw_solid_parts(shot);
    draw_sky(shot, lens);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_translucent_parts(shot);
    glDisable(GL_DEPTH_TEST);
    glBindVertexArray(0);
}

void Renderer::draw_shadows(const Shot& shot, const Matrix& to_shadow) const {
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_target_);
    glViewport(0, 0, shadow_texels, shadow_texels);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 4);
    for (const GLuint program : {programs_[depth], programs_[depth_cut_out]}) {
        glUseProgram(program);
        set(program, "to_shadow", to_shadow);
    }
    for (const Drawing& drawing : shot.drawings) {
        for (const GpuMesh::Batch& batch : drawing.mesh->batches()) {
            // A sky dome is unlit, and would put the whole scene in shade.
            if (drawing.opacity <= 0.5F || batch.material.unlit) continue;
            const float cutoff = solid_alpha(batch.material);
            draw_batch(cutoff > 0 ? depth_cut_out : depth, drawing, batch, cutoff);
        }
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void Renderer::draw_sky(const Shot& shot, const Lens& lens) const {
    const GLuint program = programs_[sky];
    glUseProgram(program);
    glUniformMatrix3fv(glGetUniformLocation(program, "lens"), 1, GL_FALSE,
                       floats_of(lens.rays()).data());
    set(program, "seconds", static_cast<float>(shot.seconds));
    glBindTexture(GL_TEXTURE_2D, clouds_.name());
    glBindVertexArray(no_vertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Renderer::draw_solid_parts(const Shot& shot) const {
    for (const Drawing& drawing : shot.drawings) {
        if (drawing.opacity < 1) continue;
        for (const GpuMesh::Batch& batch : drawing.mesh->batches())
            draw_surface(drawing, batch, solid_alpha(batch.material));
    }
}

/// These are not sorted, so glass leaves the depth alone and never hides other glass.
void Renderer::draw_translucent_parts(const Shot& shot) const {
    for (const Drawing& drawing : shot.drawings) {
        const bool fading = drawing.opacity < 1;
        // A fading figure first lays down its depth, so that its insides do not show.
        if (fading) {
            glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
            for (const GpuMesh::Batch& batch : drawing.mesh->batches())
                draw_surface(drawing, batch, solid_alpha(batch.material));
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        }
        glDepthMask(GL_FALSE);
        for (const GpuMesh::Batch& batch : drawing.mesh->batches()) {
            const bool blends = batch.material.alpha == Model::Alpha::blend;
            if (blends || fading)
                draw_surface(drawing, batch, blends ? 0 : solid_alpha(batch.material));
        }
        glDepthMask(GL_TRUE);
    }
}

void Renderer::draw_surface(const Drawing& drawing, const GpuMesh::Batch& batch,
                            float cutoff) const {
    const Model::Material& material = batch.material;
    const Program kind = cutoff > 0 ? cut_out : batch.texture.name() == 0 ? plain : textured;
    const GLuint program = programs_[kind];
    glUseProgram(program);
    set(program, "glow", material.glow * 0.6F + drawing.glow);
    set(program, "unlit", material.unlit ? 1.0F : 0.0F);
    set(program, "blends", material.alpha == Model::Alpha::blend ? 1.0F : 0.0F);
    set(program, "opacity", drawing.opacity);
    if (!material.double_sided) glEnable(GL_CULL_FACE);
    draw_batch(kind, drawing, batch, cutoff);
    glDisable(GL_CULL_FACE);
}

void Renderer::draw_batch(Program kind, const Drawing& drawing, const GpuMesh::Batch& batch,
                          float cutoff) const {
    const Model::Material& material = batch.material;
    const GLuint program = programs_[kind];
    glUseProgram(program);
    set(program, "place", drawing.place);
    set(program, "tint", material.tint);
    set(program, "cutoff", cutoff);
    if (kind != plain && kind != depth) {
        glBindTexture(GL_TEXTURE_2D, (batch.texture.name() == 0 ? white_ : batch.texture).name());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                        material.pixelated ? GL_NEAREST : GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, gl_wrap(material.wrap[0]));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, gl_wrap(material.wrap[1]));
    }
    drawing.mesh->draw(batch);
}

}  // namespace footwork::app::rpg
