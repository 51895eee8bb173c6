// Bringing in a Tiled or LDtk file, with its guesses shown for correction.
#pragma once

#include <filesystem>

namespace ghostline {

struct Ui;

void browse_for_import(Ui& ui);

/// Reads the file and opens the dialog, or says why not.
void offer_import(Ui& ui, const std::filesystem::path& file);

} // namespace ghostline
