#include "cli/junit.h"

#include "tiled_export/xml.h"

#include <fmt/core.h>

#include <map>

namespace ghostline::cli {
namespace {

struct Counts {
    int tests = 0;
    int failures = 0;
    int skipped = 0;

    void write_to(tiled::Element element) const {
        element.set("tests", tests)
            .set("failures", failures)
            .set("errors", 0)
            .set("skipped", skipped);
    }
};

void add_suite(tiled::Element root, const std::string& name, const std::vector<Verdict>& verdicts,
               bool is_draft, Counts& total) {
    const tiled::Element suite = root.add("testsuite").set("name", name);
    Counts counts;
    std::map<std::string, int> uses;
    for (const Verdict& verdict : verdicts) {
        // CI services merge cases that have one name.
        const int use = ++uses[verdict.claim];
        const tiled::Element test =
            suite.add("testcase")
                .set("classname", name)
                .set("name", use > 1 ? fmt::format("{} ({})", verdict.claim, use) : verdict.claim);
        ++counts.tests;
        if (verdict.ok()) {
            test.add("system-out")
                .set_text((verdict.is_problem() ? "warning: " : "") + verdict.reason);
        } else if (is_draft) {
            ++counts.skipped;
            test.add("skipped").set("message", "a draft: " + verdict.reason);
        } else {
            ++counts.failures;
            test.add("failure")
                .set("message", verdict.reason)
                .set("type", name_of(verdict.subject))
                .set_text(describe(verdict));
        }
    }
    counts.write_to(suite);
    total = {total.tests + counts.tests, total.failures + counts.failures,
             total.skipped + counts.skipped};
}

} // namespace

std::string format_junit(const Project& project, const ProjectCheck& check) {
    const tiled::Document document("testsuites");
    const tiled::Element root = document.root().set("name", project.name);
    Counts total;
    for (const AreaCheck& area : check.areas) {
        add_suite(root, (*find_area(project, area.area))->name, area.verdicts, area.is_draft,
                  total);
    }
    if (!check.game.empty()) {
        add_suite(root, "The whole game", check.game, false, total);
    }
    total.write_to(root);
    return document.text();
}

} // namespace ghostline::cli
