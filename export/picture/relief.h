// Hill shading, lit from the north-west. Light is 1 on level ground, as wb_lit takes it.
#pragma once
#include "export/picture/field.h"

// Fills light[] for every sample of the field but its margin, whose innermost ring it fills too.
wb_status wb_relief_light(const wb_field *field, float *light, wb_error *error);

// What the shape of a crown, or the shadow of one, does to a sample's light. Needs the field's details.
float wb_crown_light(const wb_field *field, int32_t index);
