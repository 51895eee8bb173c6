// The play-test files that are open, and what they come to on the project as it is now.
#pragma once

#include "document/workspace.h"
#include "jobs/job.h"
#include "testers/report.h"

namespace ghostline {

class TesterFiles {
public:
    bool is_shown = true;
    bool counts_outdated = true;

    /// Returns why any could not be read. The rest are added.
    std::vector<std::string> add(const Paths& files);
    void clear();
    bool empty() const { return files_.empty(); }
    const std::vector<std::string>& files() const { return files_; }

    /// Those of the comments.
    const std::set<char32_t>& letters() const { return letters_; }

    /// Never waits. After an edit, every run is played again in the background.
    void update(const Workspace& workspace);
    bool is_busy() const { return job_.is_running(); }

    /// Null until there is one. While it is busy, it is from before the last edit.
    const TesterReport* report() const { return latest_ ? &latest_->report : nullptr; }
    /// Null unless it is to be drawn.
    const AreaReport* shown_in(Id area) const;
    /// Every run's path, to be stretched over the area. May be null.
    Picture paths_in(Id area) const;

private:
    struct Replayed {
        TesterReport report;
        std::map<Id, Picture> paths;
    };

    std::vector<std::string> files_;
    Shared<std::vector<PlayLog>> testers_;
    std::set<char32_t> letters_;
    int changes_ = 0;
    Latest<Replayed> latest_;
    Job<Replayed> job_{1};
};

/// Of runs on today's level, and on an older one.
constexpr Color tester_color = rgb(0xb8ecff);
constexpr Color outdated_tester_color = rgb(0xd985bd);

} // namespace ghostline
