// The service's state as Prometheus text.
#pragma once
#include "daemon/service/service.h"

#include <stdio.h>

void wb_metrics_print(wb_service *service, FILE *out);

// The HELP and TYPE lines. A name that ends in _total is a counter, and any other a gauge.
void wb_metric_describe(FILE *out, const char *name, const char *help);

// A whole metric that has no labels.
void wb_metric_print(FILE *out, const char *name, const char *help, double value);
