// The JSON form of each plain value that a field can hold. record_json.h builds on these.
#pragma once

#include "base/color.h"
#include "formats/json_place.h"
#include "model/tileset.h"
#include "model/tuning.h"
#include "movement/input.h"
#include "movement/packed_inputs.h"

namespace ghostline {

void read_value(const JsonPlace& place, const FieldInfo& info, bool& value);
void read_value(const JsonPlace& place, const FieldInfo& info, char& value);
void read_value(const JsonPlace& place, const FieldInfo& info, int& value);
void read_value(const JsonPlace& place, const FieldInfo& info, double& value);
void read_value(const JsonPlace& place, const FieldInfo& info, std::string& value);
void read_value(const JsonPlace& place, const FieldInfo& info, Point& value);
void read_value(const JsonPlace& place, const FieldInfo& info, Vec2& value);
void read_value(const JsonPlace& place, const FieldInfo& info, Size& value);
void read_value(const JsonPlace& place, const FieldInfo& info, Rect& value);
void read_value(const JsonPlace& place, const FieldInfo& info, Color& value);
void read_value(const JsonPlace& place, const FieldInfo& info, Id& value);
void read_value(const JsonPlace& place, const FieldInfo& info, ProjectPath& value);
void read_value(const JsonPlace& place, const FieldInfo& info, Inputs& value);
void read_value(const JsonPlace& place, const FieldInfo& info, PackedInputs& value);
void read_value(const JsonPlace& place, const FieldInfo& info, TuningOverrides& value);

Json write_value(bool value);
Json write_value(char value);
Json write_value(int value);
Json write_value(double value);
Json write_value(const std::string& value);
Json write_value(Point value);
Json write_value(Vec2 value);
Json write_value(Size value);
Json write_value(Rect value);
Json write_value(Color value);
Json write_value(Id value);
Json write_value(const ProjectPath& value);
Json write_value(const Inputs& value);
Json write_value(const PackedInputs& value);
Json write_value(const TuningOverrides& value);

} // namespace ghostline
