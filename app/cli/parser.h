// The little of CLI11 that commands need. Its header is slow to compile, so only one file sees it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace ghostline::cli {

/// The program, or one of its commands. A name with no dashes is a positional argument.
/// Each variable must outlive the parse.
class Parser {
public:
    Parser(const std::string& program, const std::string& about, const std::string& version);

    Parser command(const std::string& name, const std::string& about);

    void required(const std::string& names, std::string& value, const std::string& help);
    /// One or more.
    void required(const std::string& names, std::vector<std::string>& values,
                  const std::string& help);
    void optional(const std::string& names, std::optional<std::string>& value,
                  const std::string& help);
    void number(const std::string& names, int& value, int min, int max, const std::string& help);
    void number(const std::string& names, double& value, double min, double max,
                const std::string& help);
    /// Given any number of times, with one value each.
    void repeated(const std::string& names, std::vector<std::string>& values,
                  const std::string& help);
    void flag(const std::string& names, bool& value, const std::string& help);

    /// Returns the text to print if help or the version was asked for. Bad usage is an Error.
    std::optional<std::string> parse(std::vector<std::string> arguments);

    /// After the parse: whether this command was named.
    bool chosen() const;
    bool has_chosen_command() const;

private:
    explicit Parser(std::shared_ptr<CLI::App> app) : app_(std::move(app)) {}

    std::shared_ptr<CLI::App> app_;
};

} // namespace ghostline::cli
