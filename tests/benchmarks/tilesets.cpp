#include "benchmarks/benchmarks.h"
#include "sheets/detect.h"
#include "sheets/generate.h"
#include "sheets/seams.h"
#include "support/labelled_sheets.h"
#include "support/planted_faults.h"

#include <fmt/core.h>

namespace ghostline::bench {
namespace {

using test::SampleSheet;

void time_generation(const SampleSheet& art) {
    for (const sheets::Format& format :
         {test::format_of("rpgmaker_a2_2x3", 16), test::format_of("box_3x3", 16),
          test::format_of("corner16_4x4", 16, true)}) {
        const SampleSheet source = test::converted(art, format);
        const Timing timing =
            time_runs(200, [&] { generate(source.image, source.format, sheets::full_layout()); });
        print_figure(fmt::format("47 tiles of 16 px from {}", format.layout->name), timing.median,
                     "ms", "about 1");
    }
}

void time_analysis(const SampleSheet& art) {
    for (const int tile : {16, 64}) {
        const SampleSheet sheet = test::grainy(test::rescaled(art, tile), 8);
        print_figure(fmt::format("seam check of 47 grainy tiles of {} px", tile),
                     time_runs(20, [&] { check_sheet(sheet.image, sheet.format); }).median, "ms",
                     "under 50");
        print_figure("detection of the same sheet",
                     time_runs(20, [&] { sheets::detect(sheet.image); }).median, "ms");
    }
}

void print_share(std::string_view name, int count, int total) {
    print_figure(fmt::format("{}: {} of {}", name, count, total), 100.0 * count / total, "%");
}

/// Each sheet disguised, and converted to every format.
std::vector<SampleSheet> variations_of(const std::vector<SampleSheet>& originals) {
    std::vector<SampleSheet> all;
    for (const SampleSheet& sheet : originals) {
        std::ranges::move(test::disguises_of(sheet), std::back_inserter(all));
        for (const sheets::Format& format : test::every_format(16)) {
            all.push_back(test::converted(sheet, format));
        }
    }
    return all;
}

void rate_detection(std::vector<SampleSheet> samples, const std::vector<SampleSheet>& originals) {
    for (const SampleSheet& sheet : originals) {
        for (const int tile : {8, 12, 21, 24}) {
            samples.push_back(test::rescaled(sheet, tile));
        }
    }
    int placed = 0;
    int exact = 0;
    for (const SampleSheet& sheet : samples) {
        const sheets::Format guess = sheets::detect(sheet.image).front().format;
        const bool is_placed =
            guess.layout == sheet.format.layout && guess.geometry == sheet.format.geometry;
        placed += is_placed ? 1 : 0;
        exact += guess == sheet.format ? 1 : 0;
    }
    print_share("layout and geometry right", placed, static_cast<int>(samples.size()));
    print_share("plain or dual grid right too", exact, static_cast<int>(samples.size()));
}

void rate_whole_sheets(const std::vector<test::LabelledSheet>& labelled) {
    if (labelled.empty()) {
        return;
    }
    test::ReadingScore score;
    double slowest = 0;
    for (const test::LabelledSheet& sheet : labelled) {
        score.add(sheet, sheets::read_whole_sheet(sheet.image));
        slowest =
            std::max(slowest, time_runs(3, [&] { sheets::read_whole_sheet(sheet.image); }).median);
    }
    print_share("whole sheets with the right grid", score.grids, static_cast<int>(labelled.size()));
    print_share("their sets found", score.found, score.clear_sets);
    print_figure("false sets", score.false_sets, "", "at most 4");
    print_figure("confident and wrong", score.confident_and_wrong, "", "0");
    print_figure("the slowest whole sheet", slowest, "ms", "under 1000");
}

void rate_false_alarms(std::string_view name, const std::vector<SampleSheet>& samples) {
    const auto alarms = std::ranges::count_if(samples, [](const SampleSheet& sheet) {
        return !check_sheet(sheet.image, sheet.format).findings.empty();
    });
    print_share(name, static_cast<int>(alarms), static_cast<int>(samples.size()));
}

void rate_planted_faults(const std::vector<SampleSheet>& originals) {
    std::mt19937 random(2);
    for (const test::Slip slip : values_of<test::Slip>()) {
        test::Tally tally;
        for (const SampleSheet& sheet : originals) {
            try_slips(tally, sheet, slip, 40, random);
        }
        print_share(fmt::format("{} found", name_of(slip)), tally.found, tally.planted);
        print_share("  and blamed on the right tile", tally.blamed, tally.found);
    }
}

} // namespace

void tilesets() {
    std::vector<SampleSheet> originals = test::starter_sheets();
    time_generation(originals.front());
    time_analysis(originals.front());

    originals.push_back(test::template_sheet({}));
    std::ranges::move(test::public_sheets(), std::back_inserter(originals));
    const std::vector<SampleSheet> variations = variations_of(originals);
    rate_detection(variations, originals);
    rate_whole_sheets(test::labelled_sheets());
    rate_false_alarms("clean sheets with a seam reported", originals);
    rate_false_alarms("their variations with a seam reported", variations);
    rate_planted_faults(originals);
}

} // namespace ghostline::bench
