#include "cli/command_table.h"

namespace ghostline::cli {

CommandTable::CommandTable(Parser& program) : program_(program) {
    program_.flag("--json", as_json_, "Print a command's result as one JSON object");
}

void CommandTable::add_entry(Parser command, std::function<ExitCode(Output&)> run) {
    command.flag("--json", as_json_, "Print the result as one JSON object");
    entries_.push_back({std::move(command), std::move(run)});
}

std::optional<ExitCode> CommandTable::run_chosen(std::ostream& out, std::ostream& err) const {
    const auto entry =
        std::ranges::find_if(entries_, [](const Entry& each) { return each.parser.chosen(); });
    if (entry == entries_.end()) {
        return std::nullopt;
    }
    Output output(out, err, as_json_);
    return entry->run(output);
}

} // namespace ghostline::cli
