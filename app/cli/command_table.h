// The list of commands. Each file of commands adds its own, with their options.
#pragma once

#include "cli/output.h"
#include "cli/parser.h"

#include <functional>

namespace ghostline::cli {

enum class ExitCode { yes = 0, no = 1, bad_input = 2 };

class CommandTable {
public:
    explicit CommandTable(Parser& program) : program_(program) {
        program_.flag("--json", as_json_, "Print a command's result as one JSON object");
    }

    Parser& program() { return program_; }

    /// `Options` has a `describe(Parser&)` that names its members, which the parse then fills in.
    /// `run` takes those options and an Output.
    template <class Options, class Run>
    void add(Parser command, Run run) {
        const auto options = std::make_shared<Options>();
        options->describe(command);
        command.flag("--json", as_json_, "Print the result as one JSON object");
        entries_.push_back({command, [=](Output& output) { return run(*options, output); }});
    }

    /// The same for a command of the program itself.
    template <class Options, class Run>
    void add(const std::string& name, const std::string& about, Run run) {
        add<Options>(program_.command(name, about), run);
    }

    /// Empty if no command was named.
    std::optional<ExitCode> run_chosen(std::ostream& out, std::ostream& err) const {
        for (const Entry& entry : entries_) {
            if (entry.parser.chosen()) {
                Output output(out, err, as_json_);
                return entry.run(output);
            }
        }
        return std::nullopt;
    }

private:
    struct Entry {
        Parser parser;
        std::function<ExitCode(Output&)> run;
    };

    Parser& program_;
    std::vector<Entry> entries_;
    bool as_json_ = false;
};

void add_project_commands(CommandTable& commands);
void add_import_command(CommandTable& commands);
void add_route_commands(CommandTable& commands);
void add_hero_commands(CommandTable& commands);
void add_check_commands(CommandTable& commands);
void add_playtests_command(CommandTable& commands);
void add_render_command(CommandTable& commands);
void add_tileset_commands(CommandTable& commands);
void add_learn_command(CommandTable& commands, Parser& tileset);

} // namespace ghostline::cli
