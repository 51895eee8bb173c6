#include "cli/parser.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <filesystem>

namespace ghostline::cli {
namespace {

/// A mistyped path is better reported as a file that cannot be opened.
bool may_be_path(const std::string& word) {
    return word.find_first_of("./\\") != std::string::npos || path_exists(word);
}

/// CLI11 would take a mistyped command for the project, and blame the argument after it.
void check_commands_known(const CLI::App& program, const std::vector<std::string>& arguments) {
    const CLI::App* parent = &program;
    for (const std::string& word : arguments) {
        if (word == "--json") {
            continue;
        }
        const std::vector<const CLI::App*> commands = parent->get_subcommands({});
        if (commands.empty() || word.starts_with('-')) {
            return;
        }
        const auto named = std::ranges::find(commands, word, &CLI::App::get_name);
        if (named != commands.end()) {
            parent = *named;
        } else if (parent != &program) {
            throw Error(fmt::format("unknown command {} (see {} --help)", in_quotes(word),
                                    parent->get_name()));
        } else if (may_be_path(word)) {
            return;
        } else {
            throw Error(fmt::format("unknown command {}, and no project has that name (see --help)",
                                    in_quotes(word)));
        }
    }
}

/// CLI11 would read 010 as octal, and let "nan" through a range.
template <class Number>
void add_number(CLI::App& app, const std::string& names, Number& value, Number min, Number max,
                const std::string& help) {
    const auto read = [=, &value](const std::string& text) {
        const std::optional<Number> number = parse_number<Number>(text, min, max);
        if (!number) {
            throw Error(names, fmt::format("expected a number from {} to {}, found {}", min, max,
                                           in_quotes(text)));
        }
        value = *number;
    };
    // One that is out of range stands for none, and its help says what then applies.
    app.add_option_function<std::string>(names, read, help)
        ->type_name("N")
        ->default_str(value >= min ? fmt::format("{}", value) : "");
}

} // namespace

Parser::Parser(const std::string& program, const std::string& about, const std::string& version)
    : app_(std::make_shared<CLI::App>(about, program)) {
    // A path may start with a slash there too.
    app_->allow_windows_style_options(false);
    app_->set_version_flag("--version", program + " " + version);
    app_->require_subcommand(0, 1);
}

Parser Parser::command(const std::string& name, const std::string& about) {
    return Parser({app_, app_->add_subcommand(name, about)});
}

void Parser::required(const std::string& names, std::string& value, const std::string& help) {
    app_->add_option(names, value, help)->required();
}

void Parser::required(const std::string& names, std::vector<std::string>& values,
                      const std::string& help) {
    app_->add_option(names, values, help)->required()->type_name("");
}

void Parser::optional(const std::string& names, std::optional<std::string>& value,
                      const std::string& help) {
    app_->add_option_function<std::string>(
        names, [&value](const std::string& given) { value = given; }, help);
}

void Parser::number(const std::string& names, int& value, int min, int max,
                    const std::string& help) {
    add_number(*app_, names, value, min, max, help);
}

void Parser::number(const std::string& names, double& value, double min, double max,
                    const std::string& help) {
    add_number(*app_, names, value, min, max, help);
}

void Parser::repeated(const std::string& names, std::vector<std::string>& values,
                      const std::string& help) {
    app_->add_option(names, values, help)->allow_extra_args(false)->type_name("NAME");
}

void Parser::flag(const std::string& names, bool& value, const std::string& help) {
    app_->add_flag(names, value, help);
}

std::optional<std::string> Parser::parse(std::vector<std::string> arguments) {
    check_commands_known(*app_, arguments);
    std::reverse(arguments.begin(), arguments.end());
    try {
        app_->parse(arguments);
        return std::nullopt;
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app_->exit(request, text, text);
        return text.str();
    } catch (const CLI::ParseError& error) {
        throw Error(std::string(error.what()) + " (see --help)");
    }
}

bool Parser::chosen() const {
    return app_->parsed();
}

bool Parser::has_chosen_command() const {
    return !app_->get_subcommands().empty();
}

} // namespace ghostline::cli
