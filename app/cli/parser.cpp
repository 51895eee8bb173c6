#include "cli/parser.h"

#include "base/error.h"

#include <CLI/CLI.hpp>

namespace ghostline::cli {

Parser::Parser(const std::string& program, const std::string& about, const std::string& version)
    : app_(std::make_shared<CLI::App>(about, program)) {
    app_->set_version_flag("--version", program + " " + version);
    app_->require_subcommand(0, 1);
}

Parser Parser::command(const std::string& name, const std::string& about) {
    return Parser({app_, app_->add_subcommand(name, about)});
}

void Parser::required(const std::string& names, std::string& value, const std::string& help) {
    app_->add_option(names, value, help)->required();
}

void Parser::optional(const std::string& names, std::optional<std::string>& value,
                      const std::string& help) {
    app_->add_option_function<std::string>(
        names, [&value](const std::string& given) { value = given; }, help);
}

void Parser::number(const std::string& names, int& value, int min, int max,
                    const std::string& help) {
    app_->add_option(names, value, help)->check(CLI::Range(min, max))->capture_default_str();
}

void Parser::number(const std::string& names, double& value, double min, double max,
                    const std::string& help) {
    app_->add_option(names, value, help)->check(CLI::Range(min, max))->capture_default_str();
}

void Parser::flag(const std::string& names, bool& value, const std::string& help) {
    app_->add_flag(names, value, help);
}

std::optional<std::string> Parser::parse(std::vector<std::string> arguments) {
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

} // namespace ghostline::cli
