#include "config/presets.h"
#include "config/json.h"
#include "daemon/cli/command.h"

static wb_status run(wb_cli *cli, wb_error *error) {
    if (wb_cli_wants_json(cli))
        return wb_cli_print_json(cli, json_pack("{so}", "presets", wb_presets_to_json()), error);
    wb_preset preset;
    for (size_t i = 0; wb_preset_at(i, &preset); i++)
        wb_cli_print(cli, "%-12s%s\n", preset.name, preset.description);
    return WB_OK;
}

const wb_command wb_command_presets = {
    .name = "presets",
    .usage = "",
    .summary = "List the built-in presets",
    .description = "The first is the default. `worldbake config --preset NAME` prints all that one sets.",
    .takes = WB_TAKES_JSON,
    .run = run,
};
