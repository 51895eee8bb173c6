// A thousand testers' attempts at the sample: opening them, and drawing them all.
#include "benchmarks/benchmarks.h"
#include "formats/open.h"
#include "shell/editor_window.h"
#include "shell/shell.h"
#include "support/folders.h"
#include "support/levels.h"
#include "support/play_logs.h"

#include <fmt/core.h>

#include <chrono>

namespace ghostline::bench {

void play_tests() {
    const Project project = open_project(test::source_path("samples/heist")).project;
    const test::ScratchFolder scratch;
    std::mt19937 random(1);
    Paths files;
    for (std::uint64_t tester = 1; tester <= 50; ++tester) {
        // Each follows the kept route for a while, and then goes its own way.
        std::vector<Inputs> scripts(20, project.areas.front()->routes.front()->inputs.unpacked());
        for (Inputs& script : scripts) {
            script.resize(random() % (script.size() * 5 / 4));
            std::ranges::copy(test::random_inputs(random, 900), std::back_inserter(script));
        }
        files.emplace_back(scratch.write(
            fmt::format("{}.playtest", tester),
            encode_play_log(test::play_log_of(project, {tester}, scripts, "A comment"))));
    }
    EditorWindow window(OpenedProject{project}, {});
    ProjectUi& editor = *window.ui().editor;
    editor.ghosts.finder.is_on = false;
    const auto run_frame = [&] { window.frame({1600, 900}, 0); };
    run_frame();

    const auto start = std::chrono::steady_clock::now();
    open_play_tests(window.ui(), files);
    while (editor.ghosts.testers.report() == nullptr || editor.ghosts.is_busy()) {
        run_frame();
    }
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    const std::size_t runs = editor.ghosts.testers.report()->areas.front().runs.size();
    print_figure(fmt::format("Opening {} attempts, by the clock", runs), taken.count(), "s", "2");
    const Timing frame = time_runs(120, [&] {
        editor.playhead.go_to(editor.playhead.tick() + 1);
        run_frame();
    });
    print_figure("A frame with all their ghosts, median", frame.median, "ms", "8");
    print_figure("  Worst", frame.worst, "ms");
}

} // namespace ghostline::bench
