// Shell completion, from the command table.
#include "config/presets.h"
#include "daemon/cli/command.h"

#include <ctype.h>
#include <string.h>

// What no list of words completes falls back to file names, through `-o default`.
static const char opening[] =
    "# Completion of worldbake's commands and flags for bash.\n"
    "_worldbake() {\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} words=\n"
    "    [[ $word == = ]] && word=\n"
    "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD-2]}\n"
    "    case $COMP_CWORD:${COMP_WORDS[1]}:$before:$word in\n";

static const char closing[] = "    esac\n"
                              "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
                              "}\n"
                              "complete -o default -F _worldbake worldbake\n";

static void print_values(wb_cli *cli, const wb_command *command, const wb_flag *flag) {
    bool is_preset = strcmp(flag->name, "preset") == 0;
    if (!flag->choices && !is_preset)
        return;
    wb_cli_print(cli, "    *:%s:--%s:*) words='", command->name, flag->name);
    for (const char *const *choice = flag->choices; choice && *choice; choice++)
        wb_cli_print(cli, " %s", *choice);
    wb_preset preset;
    for (size_t i = 0; is_preset && wb_preset_at(i, &preset); i++)
        wb_cli_print(cli, " %s", preset.name);
    wb_cli_print(cli, "' ;;\n");
}

// The lower-case words that start the forms of a usage, as in "[list]\nadd AREA\npause|resume ID".
static void print_verbs(wb_cli *cli, const wb_command *command) {
    wb_cli_print(cli, "    2:%s:*) words='", command->name);
    bool in_first_word = true;
    for (const char *c = command->usage; *c; c++) {
        in_first_word = *c == '\n' || (in_first_word && (islower((unsigned char)*c) || strchr("[|", *c)));
        if (in_first_word)
            wb_cli_print(cli, "%c", islower((unsigned char)*c) ? *c : ' ');
    }
    wb_cli_print(cli, "' ;;\n");
}

static void print_command(wb_cli *cli, const wb_command *command) {
    const wb_flag *flag;
    for (int32_t i = 0; (flag = wb_command_flag(command, i)); i++)
        print_values(cli, command, flag);
    wb_cli_print(cli, "    *:%s:*:-*) words='--help", command->name);
    for (int32_t i = 0; (flag = wb_command_flag(command, i)); i++)
        wb_cli_print(cli, " --%s", flag->name);
    wb_cli_print(cli, "' ;;\n");
    if (islower((unsigned char)command->usage[command->usage[0] == '[']))
        print_verbs(cli, command);
}

static wb_status run(wb_cli *cli, wb_error *error) {
    if (strcmp(wb_cli_operand(cli, 0), "bash") != 0)
        return wb_fail(error, WB_ERR_INPUT, "there is no completion for '%s'; use bash",
                       wb_cli_operand(cli, 0));
    wb_cli_print(cli, "%s    1:*) words='--help --version", opening);
    for (const wb_command *const *command = wb_commands; *command; command++)
        wb_cli_print(cli, " %s", (*command)->name);
    wb_cli_print(cli, "' ;;\n");
    for (const wb_command *const *command = wb_commands; *command; command++)
        print_command(cli, *command);
    wb_cli_print(cli, "%s", closing);
    return WB_OK;
}

const wb_command wb_command_completion = {
    .name = "completion",
    .usage = "bash",
    .summary = "Print the shell's completion script",
    .examples = "source <(worldbake completion bash)",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
