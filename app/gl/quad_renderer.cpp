#include "gl/quad_renderer.h"

#include "base/error.h"
#include "gl/picture_pages.h"

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif

#include <fmt/core.h>

#include <cstddef>
#include <span>

namespace ghostline {
namespace {

enum Sampling { flat, nearest, smoothed };

#ifdef __EMSCRIPTEN__
constexpr const char* shader_version =
    "#version 300 es\nprecision highp float;\nprecision highp int;\n";
#else
constexpr const char* shader_version = "#version 330 core\n";
#endif

constexpr const char* vertex_shader = R"(
    layout(location = 0) in vec2 position;
    layout(location = 1) in vec2 texel_in;
    layout(location = 2) in vec4 source_in;
    layout(location = 3) in vec4 tint_in;
    uniform vec2 to_clip;
    out vec2 texel;
    flat out vec4 source;
    flat out vec4 tint;
    void main() {
        gl_Position = vec4(position * to_clip + vec2(-1.0, 1.0), 0.0, 1.0);
        texel = texel_in;
        source = source_in;
        tint = vec4(tint_in.rgb * tint_in.a, tint_in.a);
    })";

// At a zoom that is not whole, nearest sampling makes some pixels of the art wider than others.
// Smoothing blends only the output pixel that straddles two of them, so edges stay sharp and even.
constexpr const char* fragment_shader = R"(
    uniform sampler2D picture;
    in vec2 texel;
    flat in vec4 source;
    flat in vec4 tint;
    out vec4 color;
    void main() {
    #if SAMPLING == 0
        color = tint;
    #elif SAMPLING == 1
        color = tint * texelFetch(picture, ivec2(texel), 0);
    #else
        vec2 edge = floor(texel + 0.5);
        vec2 at = edge + clamp((texel - edge) / min(fwidth(texel), 1.0), -0.5, 0.5);
        at = clamp(at, source.xy + 0.5, source.zw - 0.5);
        color = tint * texture(picture, at / vec2(textureSize(picture, 0)));
    #endif
    })";

struct Vertex {
    std::array<float, 2> position;
    std::array<float, 2> texel;
    std::array<float, 4> source;
    Color tint;
};

constexpr int vertices_per_quad = 6;

unsigned link_program(int sampling) {
    const std::string opening = fmt::format("{}#define SAMPLING {}\n", shader_version, sampling);
    const unsigned program = glCreateProgram();
    for (const auto& [kind, text] : {std::pair(GL_VERTEX_SHADER, vertex_shader),
                                     std::pair(GL_FRAGMENT_SHADER, fragment_shader)}) {
        const unsigned shader = glCreateShader(kind);
        const std::array parts{opening.c_str(), text};
        glShaderSource(shader, parts.size(), parts.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    int is_linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (is_linked == 0) {
        std::array<char, 512> log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        throw Error("the graphics driver refused a shader", log.data());
    }
    return program;
}

Sampling sampling_of(const Picture& picture, const Quad& first, double zoom) {
    if (!picture) {
        return flat;
    }
    const bool is_unscaled =
        first.source == picture->bounds() && first.target.extent() == first.source.extent();
    // Terrain art is scaled to its cell, which need not be a whole multiple of it.
    const bool is_even = zoom == std::floor(zoom) && first.target.width % first.source.width == 0;
    return is_even || is_unscaled ? nearest : smoothed;
}

void append_piece(const Quad& quad, const QuadPiece& piece, Point corner,
                  std::vector<Vertex>& vertices) {
    const auto real = [](double value) { return static_cast<float>(value); };
    const Rect source = piece.source.moved(piece.page.origin() * -1);
    const Rect whole = quad.source.moved(piece.page.origin() * -1);
    const RectF target = piece.target.moved(to_real(corner));
    for (const Point at :
         {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{0, 1}, Point{1, 0}, Point{1, 1}}) {
        Point from{quad.flips.has(Flip::x) ? 1 - at.x : at.x,
                   quad.flips.has(Flip::y) ? 1 - at.y : at.y};
        if (quad.flips.has(Flip::diagonal)) {
            std::swap(from.x, from.y);
        }
        vertices.push_back(
            {{real(target.x + at.x * target.width), real(target.y + at.y * target.height)},
             {real(source.x + from.x * source.width), real(source.y + from.y * source.height)},
             {real(whole.x), real(whole.y), real(whole.right()), real(whole.bottom())},
             quad.tint});
    }
}

/// Blending neighbouring pixels is only right with their alpha multiplied in.
Image premultiplied(const Image& picture, Rect page) {
    Image image(page.size());
    for_each_point(image.bounds(), [&](Point point) {
        const Color color = picture.at(page.origin() + point);
        const auto scale = [&](std::uint8_t channel) {
            return static_cast<std::uint8_t>((channel * color.alpha + 127) / 255);
        };
        image.at(point) = {scale(color.red), scale(color.green), scale(color.blue), color.alpha};
    });
    return image;
}

void describe_attribute(unsigned index, int size, unsigned type, std::size_t offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(
        index, size, type, GL_TRUE, sizeof(Vertex),
        reinterpret_cast<const void*>(offset)); // NOLINT(performance-no-int-to-ptr)
}

} // namespace

QuadRenderer::QuadRenderer() {
    for (const int sampling : {flat, nearest, smoothed}) {
        const unsigned program = link_program(sampling);
        programs_[sampling] = {program, glGetUniformLocation(program, "to_clip")};
    }
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest_texture_);
    glGenVertexArrays(1, &vertex_array_);
    glGenBuffers(1, &buffer_);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    describe_attribute(0, 2, GL_FLOAT, offsetof(Vertex, position));
    describe_attribute(1, 2, GL_FLOAT, offsetof(Vertex, texel));
    describe_attribute(2, 4, GL_FLOAT, offsetof(Vertex, source));
    describe_attribute(3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, tint));
}

QuadRenderer::~QuadRenderer() {
    for (const auto& [address, texture] : textures_) {
        release(texture);
    }
    glDeleteBuffers(1, &buffer_);
    glDeleteVertexArrays(1, &vertex_array_);
    for (const Program& program : programs_) {
        glDeleteProgram(program.name);
    }
}

void QuadRenderer::begin_frame(Size window, Color background) {
    window_ = window;
    std::erase_if(textures_, [](const auto& entry) {
        const bool is_gone = entry.second.picture.expired();
        if (is_gone) {
            release(entry.second);
        }
        return is_gone;
    });
    const auto share = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    glViewport(0, 0, window.width, window.height);
    glDisable(GL_SCISSOR_TEST);
    glClearColor(share(background.red), share(background.green), share(background.blue), 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void QuadRenderer::draw(const DrawList& list, Point corner, Rect clip) {
    clip = clip.clipped(rect_at(corner, list.view().size));
    if (clip.empty() || list.quads().empty()) {
        return;
    }
    glEnable(GL_SCISSOR_TEST);
    glScissor(clip.x, window_.height - clip.bottom(), clip.width, clip.height);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindSampler(0, 0);

    int first = 0;
    for (const Run& run : upload(list, corner)) {
        const Program& program = programs_[run.sampling];
        glUseProgram(program.name);
        glUniform2f(program.to_clip, 2 / static_cast<float>(window_.width),
                    -2 / static_cast<float>(window_.height));
        glBindTexture(GL_TEXTURE_2D, run.texture);
        glDrawArrays(GL_TRIANGLES, first * vertices_per_quad, run.quads * vertices_per_quad);
        first += run.quads;
    }
}

void QuadRenderer::release(const Texture& texture) {
    for (const auto& [corner, name] : texture.names) {
        glDeleteTextures(1, &name);
    }
}

unsigned QuadRenderer::texture_of(const Picture& picture, Rect page) {
    Texture& texture = textures_[picture.get()];
    unsigned& name = texture.names[page.origin()];
    if (name == 0) {
        texture.picture = picture;
        glGenTextures(1, &name);
        glBindTexture(GL_TEXTURE_2D, name);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, page.width, page.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, premultiplied(*picture, page).row(0));
    }
    return name;
}

std::vector<QuadRenderer::Run> QuadRenderer::upload(const DrawList& list, Point corner) {
    std::vector<Vertex> vertices;
    vertices.reserve(list.quads().size() * vertices_per_quad);
    std::vector<Run> runs;
    std::vector<QuadPiece> pieces;
    std::span<const Quad> rest = list.quads();
    for (const auto& [picture, count] : list.batches()) {
        const Sampling sampling = sampling_of(picture, rest.front(), list.view().zoom);
        std::optional<Rect> page;
        for (const Quad& quad : rest.first(count)) {
            cut_into_pieces(quad, picture ? picture->bounds() : Rect{}, largest_texture_, pieces);
            for (const QuadPiece& piece : pieces) {
                if (std::exchange(page, piece.page) != piece.page) {
                    runs.push_back({sampling, picture ? texture_of(picture, piece.page) : 0});
                }
                ++runs.back().quads;
                append_piece(quad, piece, corner, vertices);
            }
        }
        rest = rest.subspan(count);
    }
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof(Vertex)),
                 vertices.data(), GL_STREAM_DRAW);
    return runs;
}

} // namespace ghostline
