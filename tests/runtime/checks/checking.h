// What the tests of verdicts share.
#pragma once

#include "checks/check.h"
#include "runtime/search/searching.h"

namespace ghostline::test {

inline AreaCheck check_first(const Project& project) {
    return check_area(project, first_area(project));
}

/// The first result of that kind for the first area, which must have one.
inline Verdict verdict_of(const Project& project, Claim subject) {
    const AreaCheck check = check_first(project);
    REQUIRE(check.find(subject) != nullptr);
    return *check.find(subject);
}

inline Verdict verdict_on(Project project, const PromiseKind& promise) {
    edit_first_area(project).promises = {{promise}};
    return verdict_of(project, Claim::promise);
}

/// Adds the first area of `other` at the end of the game.
inline Area& append_area(Project& project, const std::string& name, const Project& other) {
    Area area = first_area(other);
    area.id = {100 + project.areas.size()};
    area.name = name;
    return project.areas.emplace_back(std::move(area)).edit();
}

inline Project with_only(Abilities abilities, Project project) {
    edit_first_area(project).settings.abilities = abilities;
    return project;
}

inline bool mentions(const std::string& text, std::string_view words) {
    return text.find(words) != std::string::npos;
}

inline Trace trace_of(const Project& project, const Witness& witness) {
    const Stage stage = compile(project, first_area(project), witness);
    return replay(stage, *stage.spawn, witness.inputs);
}

} // namespace ghostline::test
