// Names and numbers that more than one target keeps in its ledger.
#pragma once

#include "export/ledger.h"
#include "model/layer.h"

namespace ghostline {

/// Safe on any system, whatever users have typed: `the-vault`. `fallback` is for a name with
/// nothing usable in it.
std::string file_stem(std::string_view name, std::string_view fallback);

/// The same, but distinct among `files`, as `the-vault-2`, and kept through any later renaming.
std::string lasting_file_stem(LedgerPage& files, const std::string& key, std::string_view name,
                              std::string_view fallback);

/// A new terrain can have the value of a deleted one, so the value alone does not identify it.
int lasting_terrain_number(LedgerPage& terrains, const Terrain& terrain);

} // namespace ghostline
