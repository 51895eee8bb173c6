// Draws draw lists with OpenGL. It needs a current context for as long as it lives.
#pragma once

#include "image/draw_list.h"

#include <map>
#include <unordered_map>

namespace ghostline {

class QuadRenderer {
public:
    QuadRenderer();
    ~QuadRenderer();
    QuadRenderer(const QuadRenderer&) = delete;
    QuadRenderer& operator=(const QuadRenderer&) = delete;

    /// Clears the window, and frees the textures of pictures that no longer exist.
    void begin_frame(Size window, Color background);

    /// Draws with the list's top left at `corner`, touching nothing outside `clip`.
    void draw(const DrawList& list, Point corner, Rect clip);

private:
    struct Texture {
        /// Also keeps the picture's address from being used again.
        std::weak_ptr<const Image> picture;
        /// By the corner of the page: see picture_pages.h.
        std::map<Point, unsigned> names;
    };
    struct Program {
        unsigned name = 0;
        int to_clip = 0;
    };

    /// Quads that are drawn in one call.
    struct Run {
        int sampling = 0;
        unsigned texture = 0;
        int quads = 0;
    };

    static void release(const Texture& texture);
    unsigned texture_of(const Picture& picture, Rect page);
    std::vector<Run> upload(const DrawList& list, Point corner);

    Size window_;
    int largest_texture_ = 0;
    /// One for each way of sampling: none, nearest, and smoothed at the edges of pixels.
    std::array<Program, 3> programs_;
    unsigned vertex_array_ = 0;
    unsigned buffer_ = 0;
    std::unordered_map<const Image*, Texture> textures_;
};

} // namespace ghostline
