// Bringing the service's worlds into line with a setup, at the start and on each reload.
#pragma once
#include "daemon/service/setup.h"

// Checks every world against its settings, as far as that can be done by reading.
wb_status wb_setup_check_worlds(const wb_setup *setup, wb_error *error);

// Opens or creates the worlds that are new, closes those that are gone, sets borders and the floor of
// free disk, and queues the areas to bake. After a failure the service is as it was.
wb_status wb_setup_apply(const wb_setup *setup, wb_service *service, wb_error *error);
