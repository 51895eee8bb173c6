// `solve --whole` and `replay --whole`: one run from the game's first spawn to its end.
#pragma once

#include "cli/area_options.h"
#include "cli/command_table.h"
#include "search/finder.h"

namespace ghostline::cli {

/// Each throws an Error for an option that is about one area.
ExitCode replay_whole(const StartOptions& options, const std::string& inputs_file,
                      const std::optional<std::string>& trace_file, Output& output);

/// Only the request's style, polish and `should_stop` count.
ExitCode solve_whole(const StartOptions& options, const RouteRequest& request,
                     const std::optional<std::string>& file, Output& output);

} // namespace ghostline::cli
