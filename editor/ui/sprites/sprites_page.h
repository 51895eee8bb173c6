// The Sprites page, where the user's art takes the place of the built-in art.
#pragma once

#include "common/commands.h"
#include "common/navigator.h"
#include "drawing/painter.h"
#include "model/clip_frames.h"
#include "sprites/slot_list.h"
#include "sprites/sprite_edits.h"
#include "storage/art_watcher.h"
#include "widgets/canvas_frame.h"

namespace ghostline {

struct SpritesPageState {
    /// Until the user picks one, the first is shown.
    std::optional<SlotKey> chosen;
    /// It has been clicked and given nothing since, so what is dropped is for it.
    bool awaits_art = false;
    bool lists_only_built_in = false;
    /// What was last dropped, to pick from.
    std::shared_ptr<const FoundArt> art;
    std::string search;
    Viewport preview;
    Viewport sheet;
    /// A drag on the sheet picks one block, on a grid of this many pixels, and not a run of frames.
    bool picks_block = false;
    int block_grid = 8;
    /// The list takes a look at every entity, so it is kept for as long as the project is the same.
    std::optional<Project> listed;
    SlotList slots;
};

struct SpritesPage {
    Workspace& workspace;
    ArtWatcher& art_watcher;
    Navigator& navigator;
    Commands& commands;
    SpritesPageState& state;

    const Project& project() const { return workspace.project(); }
    const SlotList& slots() const;
    /// The slot that is on show.
    SlotKey key() const;
    void choose(const SlotKey& key) const;
};

void draw_slot_list(const SpritesPage& page);
/// The sprite beside the box that it stands for.
void draw_sprite_preview(const SpritesPage& page);
void draw_sprite_sheet_bar(const SpritesPage& page);
void draw_sprite_sheet(const SpritesPage& page);
void draw_clip_fields(const SpritesPage& page, Painter& painter);
void draw_art_tray(const SpritesPage& page);

/// Reads files and folders, opens the page, and offers them for the slots that they suit.
void offer_sprites(const SpritesPage& page, const Paths& dropped);
void browse_for_sprites(const SpritesPage& page);
/// Also follows the files, and says so if it cannot be done.
void use_and_follow(const SpritesPage& page, const FoundArt& art,
                    std::span<const SpriteMatch> matches);

/// The time that the page's animations are at.
int preview_tick();
/// What shows in the frame, as large as fits.
DrawList frame_picture(const ClipFrame& frame, Rect part, Size size, bool is_mirrored = false);
DrawList clip_picture(const Images& images, const SpriteClip& clip, Size size);
DrawList slot_picture(const Project& project, const SlotKey& key, Size size);

/// Lays swatches out in as many columns as fit, and returns the width of one.
float start_swatch(std::size_t index, float narrowest, float room);

} // namespace ghostline
