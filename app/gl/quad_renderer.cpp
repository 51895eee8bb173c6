#include "gl/quad_renderer.h"

#include "base/error.h"

#include <glad/gl.h>

#include <cstddef>

namespace ghostline {
namespace {

enum Sampling { flat, nearest, smoothed };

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
    const std::string opening =
        "#version 330 core\n#define SAMPLING " + std::to_string(sampling) + "\n";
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

void append_quad(const Quad& quad, Point corner, std::vector<Vertex>& vertices) {
    const auto real = [](int value) { return static_cast<float>(value); };
    const Rect source = quad.source;
    for (const Point at :
         {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{0, 1}, Point{1, 0}, Point{1, 1}}) {
        Point from{quad.flips.has(Flip::x) ? 1 - at.x : at.x,
                   quad.flips.has(Flip::y) ? 1 - at.y : at.y};
        if (quad.flips.has(Flip::diagonal)) {
            std::swap(from.x, from.y);
        }
        const Point target = corner + quad.target.origin();
        vertices.push_back(
            {{real(target.x + at.x * quad.target.width),
              real(target.y + at.y * quad.target.height)},
             {real(source.x + from.x * source.width), real(source.y + from.y * source.height)},
             {real(source.x), real(source.y), real(source.right()), real(source.bottom())},
             quad.tint});
    }
}

/// Blending neighbouring pixels is only right with their alpha multiplied in.
Image premultiplied(Image image) {
    for_each_point(image.bounds(), [&](Point point) {
        Color& color = image.at(point);
        const auto scale = [&](std::uint8_t channel) {
            return static_cast<std::uint8_t>((channel * color.alpha + 127) / 255);
        };
        color = {scale(color.red), scale(color.green), scale(color.blue), color.alpha};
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
        glDeleteTextures(1, &texture.name);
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
            glDeleteTextures(1, &entry.second.name);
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
    upload(list, corner);

    const bool is_whole_zoom = list.view().zoom == std::floor(list.view().zoom);
    int first = 0;
    for (const Batch& batch : list.batches()) {
        const Quad& quad = list.quads()[first];
        const bool is_unscaled = batch.picture && quad.source == batch.picture->bounds() &&
                                 quad.target.extent() == quad.source.extent();
        // Terrain art is scaled to its cell, which need not be a whole multiple of it.
        const bool is_even =
            is_whole_zoom && batch.picture && quad.target.width % quad.source.width == 0;
        const Sampling sampling = is_even || is_unscaled ? nearest : smoothed;
        const Program& program = programs_[batch.picture ? sampling : flat];
        glUseProgram(program.name);
        glUniform2f(program.to_clip, 2 / static_cast<float>(window_.width),
                    -2 / static_cast<float>(window_.height));
        if (batch.picture) {
            glBindTexture(GL_TEXTURE_2D, texture_of(batch.picture));
        }
        const auto count = static_cast<int>(batch.count);
        glDrawArrays(GL_TRIANGLES, first * vertices_per_quad, count * vertices_per_quad);
        first += count;
    }
}

unsigned QuadRenderer::texture_of(const Picture& picture) {
    Texture& texture = textures_[picture.get()];
    if (texture.name == 0) {
        texture.picture = picture;
        glGenTextures(1, &texture.name);
        glBindTexture(GL_TEXTURE_2D, texture.name);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture->size().width, picture->size().height, 0,
                     GL_RGBA, GL_UNSIGNED_BYTE, premultiplied(*picture).row(0));
    }
    return texture.name;
}

void QuadRenderer::upload(const DrawList& list, Point corner) const {
    std::vector<Vertex> vertices;
    vertices.reserve(list.quads().size() * vertices_per_quad);
    for (const Quad& quad : list.quads()) {
        append_quad(quad, corner, vertices);
    }
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof(Vertex)),
                 vertices.data(), GL_STREAM_DRAW);
}

} // namespace ghostline
