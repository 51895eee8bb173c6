// Figures of whole programs: ours beside Tiled's, on growing maps, and from its start.
#include "base/error.h"
#include "base/files.h"
#include "benchmarks/benchmarks.h"
#include "formats/project_folder.h"
#include "support/folders.h"
#include "support/levels.h"

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <random>

namespace ghostline::bench {
namespace {

struct Cost {
    double seconds = 0;
    double megabytes = 0;
};

using Command = std::vector<std::string>;

/// The command's last word is what it writes, which is removed first unless that is `--force`.
Cost cost_of(Command words) {
    if (words.back() != "--force") {
        std::filesystem::remove_all(words.back());
    }
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    const pid_t child = fork();
    if (child == 0) {
        setenv("QT_QPA_PLATFORM", "offscreen", 1);
        if (std::freopen("/dev/null", "w", stdout) != nullptr && dup2(1, 2) == 2) {
            execvp(pointers.front(), pointers.data());
        }
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child || status != 0) {
        throw Error(words.front(), "failed");
    }
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    return {seconds(usage.ru_utime) + seconds(usage.ru_stime),
            static_cast<double>(usage.ru_maxrss) / 1024};
}

/// Three layers of random tiles in CSV, as Tiled saves by default: full, a half and a tenth full.
std::string write_map(const test::ScratchFolder& folder, int side, unsigned seed = 1) {
    folder.write("tiles.png", read_file(test::source_path("resources/starter/art/tiles.png")));
    std::string text = fmt::format(
        R"(<map version="1.8" orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" )"
        R"(tileheight="16"><tileset firstgid="1" name="Tiles" tilewidth="16" tileheight="16">)"
        R"(<image source="tiles.png"/></tileset>)",
        side);
    std::mt19937 random(seed);
    for (const auto& [name, one_in] : {std::pair("Back", 1), {"Ground", 2}, {"Front", 10}}) {
        text += fmt::format(R"(<layer name="{0}" width="{1}" height="{1}"><data encoding="csv">)",
                            name, side);
        for (int cell = 0; cell < side * side; ++cell) {
            text += cell == 0 ? "" : cell % side == 0 ? ",\n" : ",";
            text += std::to_string(random() % one_in == 0 ? 1 + random() % 48 : 0);
        }
        text += "</data></layer>";
    }
    return folder.write("map.tmx", text + "</map>");
}

/// They take turns, so that a busy spell of the machine slows both.
void compare(
    const std::string& work, const Command& ours, const Command& theirs, double target,
    const std::function<void(int run)>& prepare = [](int) {}) {
    constexpr int runs = 7;
    std::array<double, runs> our_times{};
    std::array<double, runs> their_times{};
    for (int run = 0; run < runs; ++run) {
        prepare(run);
        our_times[run] = cost_of(ours).seconds;
        their_times[run] = cost_of(theirs).seconds;
    }
    std::ranges::sort(our_times);
    std::ranges::sort(their_times);
    print_figure(work + ", Ghostline", our_times[runs / 2], "s");
    print_figure(work + ", Tiled", their_times[runs / 2], "s");
    print_figure("our share of Tiled's time", our_times[runs / 2] / their_times[runs / 2], "",
                 fmt::format("at most {}", target));
}

} // namespace

void against_tiled() {
    const test::ScratchFolder folder;
    const std::string map = write_map(folder, 1024);
    Command import{PROGRAM, "import", map, "-o", folder / "project"};
    const Command save{"tiled", "--export-map", "tmx", map, folder / "saved.tmx"};
    compare("read and save 1024 x 1024 x 3", import, save, 0.3);
    import.emplace_back("--force");
    compare("the same over a save of that map", import, save, 0.5);
    compare("the same over a save of other tiles", import, save, 0.5,
            [&](int run) { write_map(folder, 1024, 2 + run); });
    write_map(folder, 256);
    compare("render 256 x 256 x 3",
            {PROGRAM, "render", map, "--tiles-only", "-o", folder / "ours.png"},
            {"tmxrasterizer", map, folder / "theirs.png"}, 0.25);
}

void scale() {
    for (const int side : {1024, 2048, 4096}) {
        const test::ScratchFolder folder;
        const double millions = 3e-6 * side * side;
        const std::string map = write_map(folder, side);
        for (const auto& [work, from, to] :
             {std::tuple("import", map, folder / "project"),
              {"open and save", folder / "project", folder / "copy"}}) {
            const Cost cost = cost_of({PROGRAM, "import", from, "-o", to});
            const std::string name =
                fmt::format("{0} {1} x {1} x 3, for a million cells", work, side);
            print_figure(name, 1000 * cost.seconds / millions, "ms");
            print_figure("  and at its peak", cost.megabytes / millions, "MB");
        }
    }
}

void long_routes() {
    const test::ScratchFolder folder;
    Project project = test::level("S........E\n##########");
    for (int index = 0; index < limits::routes; ++index) {
        Route route{.id = {index + 1U}, .name = fmt::format("Route {}", index)};
        for (int second = 0; second < 3590; ++second) {
            route.inputs.add({second % 60 == 0 ? Input{Button::jump} : Input{}, 60});
        }
        route.inputs.add({{Button::right}, 600});
        test::edit_first_area(project).routes.emplace_back(std::move(route));
    }
    ProjectFolder(folder / "project").overwrite(project);
    const Cost cost =
        cost_of({PROGRAM, "check", folder / "project", "--junit", folder / "report.xml"});
    print_figure("1,000 routes of an hour", cost.seconds, "s");
    print_figure("  and at its peak", cost.megabytes, "MB");
}

void startup() {
    const std::string script = test::source_path("tests/benchmarks/startup.sh");
    execl(script.c_str(), script.c_str(), PROGRAM, nullptr);
    throw Error(script, "cannot be run");
}

} // namespace ghostline::bench
