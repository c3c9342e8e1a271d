// The man page, from the command table.
#include "core/version.h"
#include "daemon/cli/command.h"

#include <string.h>

static const char opening[] =
    ".TH WORLDBAKE 1 \"\" \"worldbake " WB_VERSION "\"\n"
    ".nh\n.ad l\n"
    ".SH NAME\nworldbake \\- bake and serve voxel worlds for game servers\n"
    ".SH SYNOPSIS\n.B worldbake\n.I COMMAND\n.RI [ ARGUMENTS ]\n"
    ".SH DESCRIPTION\n"
    "worldbake generates a voxel world ahead of time, on every core, into one SQLite file, the WORLD.\n"
    "A chunk depends only on its coordinates and the world's settings, so areas can be baked in any order.\n"
    ".PP\nx runs east, z south, and y up from 0. A chunk is 32 by 32 columns.\n"
    "Every command takes \\fB\\-\\-help\\fR, and \\fBworldbake \\-\\-version\\fR prints the version.\n";

static const char closing[] =
    ".SH EXIT STATUS\n"
    ".TP\n0\nDone, or \\fBserve\\fR was asked to stop.\n"
    ".TP\n1\nFailed: an I/O error, a full disk, a locked world, or a check that found faults.\n"
    ".TP\n2\nBad flags, settings or input file. Nothing was changed.\n"
    ".TP\n3\nThat place is not baked.\n"
    ".TP\n128 + signal\nInterrupted, with finished work saved.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B WORLDBAKE_SIMD\nWith \\fBbaseline\\fR, uses the lowest instruction set. The world is the same.\n"
    ".TP\n.BR WORLDBAKE_SERVER \", \" WORLDBAKE_TOKEN_FILE\nDefaults for \\fBjobs\\fR.\n"
    ".SH FILES\n"
    ".TP\n.I /etc/worldbake/worldbake.yaml\nThe file that worldbake.service gives to \\fBserve\\fR.\n"
    ".TP\n.I /etc/worldbake/NAME.env\nThe flags of worldbake\\-bake@NAME.service.\n"
    ".TP\n.I /var/lib/worldbake/\nThe worlds of both.\n"
    ".TP\n.I /usr/share/doc/worldbake/\nThe full manual.\n";

// Prints text so that roff shows it as it is. Each of its line breaks becomes `between_lines`.
static void print_text(wb_cli *cli, const char *text, const char *between_lines) {
    wb_cli_print(cli, "\\&");
    for (; *text; text++) {
        if (*text == '\n')
            wb_cli_print(cli, "\n%s\\&", between_lines);
        else if (strchr("\\-'`\"", *text))
            wb_cli_print(cli, "%s",
                         *text == '\\'   ? "\\e"
                         : *text == '-'  ? "\\-"
                         : *text == '\'' ? "\\(aq"
                         : *text == '`'  ? "\\(ga"
                                         : "\\(dq");
        else
            wb_cli_print(cli, "%c", *text);
    }
}

static void print_flags(wb_cli *cli, const wb_flag *flags) {
    for (const wb_flag *flag = flags; flag && flag->name; flag++) {
        wb_cli_print(cli, ".TP\n\\fB\\-\\-");
        print_text(cli, flag->name, "");
        wb_cli_print(cli, flag->value ? " \\fI" : "");
        print_text(cli, flag->value ? flag->value : "", "");
        wb_cli_print(cli, "\\fR\n");
        print_text(cli, flag->help, "");
        for (const char *const *choice = flag->choices; choice && *choice; choice++) {
            wb_cli_print(cli, choice == flag->choices ? "; one of " : ", ");
            print_text(cli, *choice, "");
        }
        wb_cli_print(cli, flag->repeatable ? "; may be repeated\n" : "\n");
    }
}

static void print_command(wb_cli *cli, const wb_command *command) {
    char form[64];
    snprintf(form, sizeof form, ".br\n\\fBworldbake %s\\fR ", command->name);
    wb_cli_print(cli, ".SS %s\n%s", command->name, form);
    print_text(cli, command->usage, form);
    wb_cli_print(cli, "\n.PP\n");
    print_text(cli, command->summary, "");
    wb_cli_print(cli, ".\n");
    if (command->description) {
        print_text(cli, command->description, ".PP\n");
        wb_cli_print(cli, "\n");
    }
    print_flags(cli, command->flags);
    for (const wb_flag_group *group = wb_flag_groups; group->bit; group++)
        if (command->takes & group->bit && !group->title)
            print_flags(cli, group->flags);
    if (command->examples) {
        wb_cli_print(cli, ".PP\n.RS 4\n");
        print_text(cli, command->examples, ".br\n");
        wb_cli_print(cli, "\n.RE\n");
    }
}

static wb_status run(wb_cli *cli, wb_error *error) {
    (void)error;
    wb_cli_print(cli, "%s.SH COMMANDS\n", opening);
    for (const wb_command *const *command = wb_commands; *command; command++)
        print_command(cli, *command);
    for (const wb_flag_group *group = wb_flag_groups; group->bit; group++) {
        if (!group->title)
            continue;
        wb_cli_print(cli, ".SH %s\n", group->title);
        print_text(cli, group->help, "");
        wb_cli_print(cli, "\n");
        print_flags(cli, group->flags);
    }
    wb_cli_print(cli, "%s", closing);
    return WB_OK;
}

const wb_command wb_command_manual = {
    .name = "manual",
    .usage = "",
    .summary = "Print the man page",
    .examples = "worldbake manual | man -l -",
    .run = run,
};
