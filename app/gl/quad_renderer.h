// Draws draw lists with OpenGL. It needs a current context for as long as it lives.
#pragma once

#include "image/draw_list.h"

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
        unsigned name = 0;
    };
    struct Program {
        unsigned name = 0;
        int to_clip = 0;
    };

    unsigned texture_of(const Picture& picture);
    void upload(const DrawList& list, Point corner) const;

    Size window_;
    /// One for each way of sampling: none, nearest, and smoothed at the edges of pixels.
    std::array<Program, 3> programs_;
    unsigned vertex_array_ = 0;
    unsigned buffer_ = 0;
    std::unordered_map<const Image*, Texture> textures_;
};

} // namespace ghostline
