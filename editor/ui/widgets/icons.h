// The icons in use, from Fork Awesome.
#pragma once

#include <string_view>

namespace ghostline::icon {

constexpr std::string_view across = "\uf07e";
constexpr std::string_view add = "\uf067";
constexpr std::string_view back = "\uf053";
constexpr std::string_view beat = "\uf001";
constexpr std::string_view brush = "\uf1fc";
constexpr std::string_view bullet = "\uf111";
constexpr std::string_view cells = "\uf009";
constexpr std::string_view clock = "\uf017";
constexpr std::string_view close = "\uf00d";
constexpr std::string_view collapsed = "\uf0da";
constexpr std::string_view comment = "\uf075";
constexpr std::string_view dice = "\uf074";
constexpr std::string_view dim = "\uf042";
constexpr std::string_view down = "\uf063";
constexpr std::string_view duplicate = "\uf24d";
constexpr std::string_view enemy = "\uf188";
constexpr std::string_view eraser = "\uf12d";
constexpr std::string_view expanded = "\uf0d7";
constexpr std::string_view expert = "\uf0e7";
constexpr std::string_view failed = "\uf057";
constexpr std::string_view file = "\uf016";
constexpr std::string_view fill = "\uf043";
constexpr std::string_view fit = "\uf065";
constexpr std::string_view folder = "\uf07b";
constexpr std::string_view ghost = "\uf2ac";
constexpr std::string_view grid = "\uf00a";
constexpr std::string_view guide = "\uf124";
constexpr std::string_view hidden = "\uf070";
constexpr std::string_view history = "\uf1da";
constexpr std::string_view home = "\uf015";
constexpr std::string_view image = "\uf03e";
constexpr std::string_view keep = "\uf02e";
constexpr std::string_view line = "\uf068";
constexpr std::string_view locked = "\uf023";
constexpr std::string_view magnet = "\uf076";
constexpr std::string_view matrix = "\uf0ce";
constexpr std::string_view off = "\uf204";
constexpr std::string_view on = "\uf205";
constexpr std::string_view on_to = "\uf054";
constexpr std::string_view parent = "\uf148";
constexpr std::string_view passed = "\uf058";
constexpr std::string_view path = "\uf1e0";
constexpr std::string_view pause = "\uf04c";
constexpr std::string_view picker = "\uf1fb";
constexpr std::string_view play = "\uf04b";
constexpr std::string_view plug = "\uf1e6";
constexpr std::string_view project = "\uf11b";
constexpr std::string_view race = "\uf11e";
constexpr std::string_view reach = "\uf278";
constexpr std::string_view rectangle = "\uf096";
constexpr std::string_view redo = "\uf01e";
constexpr std::string_view region = "\uf247";
constexpr std::string_view remove = "\uf1f8";
constexpr std::string_view rename = "\uf040";
constexpr std::string_view repair = "\uf0ad";
constexpr std::string_view resize = "\uf0b2";
constexpr std::string_view rules = "\uf0d0";
constexpr std::string_view save = "\uf0c7";
constexpr std::string_view search = "\uf002";
constexpr std::string_view select = "\uf245";
constexpr std::string_view shown = "\uf06e";
constexpr std::string_view skip = "\uf064";
constexpr std::string_view slope = "\uf1fe";
constexpr std::string_view stencil = "\uf24a";
constexpr std::string_view step_on = "\uf051";
constexpr std::string_view stop = "\uf04d";
constexpr std::string_view swatch = "\uf0c8";
constexpr std::string_view target = "\uf05b";
constexpr std::string_view testers = "\uf0c0";
constexpr std::string_view tiles = "\uf12e";
constexpr std::string_view to_start = "\uf048";
constexpr std::string_view tree = "\uf0e8";
constexpr std::string_view undo = "\uf0e2";
constexpr std::string_view unlocked = "\uf13e";
constexpr std::string_view up = "\uf062";
constexpr std::string_view upright = "\uf07d";
constexpr std::string_view waiting = "\uf10c";
constexpr std::string_view warning = "\uf071";
constexpr std::string_view zoom_in = "\uf00e";
constexpr std::string_view zoom_out = "\uf010";

} // namespace ghostline::icon
