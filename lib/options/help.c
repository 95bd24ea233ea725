#include <fi/options.h>

enum { HELP_COLUMN = 28 };

/* Ends a line that began at `start` with `help`, in the second column. */
static void finish_row(fi_buffer *out, size_t start, const char *help)
{
    size_t used = out->length - start;
    if (used + 2 > HELP_COLUMN) {
        fi_buffer_byte(out, '\n');
        used = 0;
    }
    fi_buffer_print(out, "%*s%s\n", (int)(HELP_COLUMN - used), "", help);
}

static void write_option(fi_buffer *out, const fi_option *option)
{
    size_t start = out->length;
    if (option->letter)
        fi_buffer_print(out, "  -%c, --%s", option->letter, option->name);
    else
        fi_buffer_print(out, "      --%s", option->name);
    if (option->kind != FI_FLAG)
        fi_buffer_print(out, option->implied ? "[=%s]" : " %s", option->value);
    finish_row(out, start, option->help);
}

static void write_subcommands(fi_buffer *out, const fi_command *command)
{
    fi_buffer_print(out, "\nCommands (%s COMMAND --help has each one's options):\n", command->name);
    for (const fi_command *each = command->subcommands; each->name; each++) {
        size_t start = out->length;
        fi_buffer_print(out, "  %s %s", each->name, each->operands ? each->operands : "");
        finish_row(out, start, each->summary);
    }
}

void fi_command_write_help(fi_buffer *out, const fi_command *command, const fi_command *subcommand)
{
    const fi_command *shown = subcommand ? subcommand : command;
    fi_buffer_print(out, "Usage: %s%s%s [OPTION]...%s%s\n%s\n", command->name,
                    subcommand ? " " : "", subcommand ? subcommand->name : "",
                    shown->operands ? " " : "", shown->operands ? shown->operands : "",
                    shown->summary);
    if (shown->subcommands)
        write_subcommands(out, command);
    fi_buffer_text(out, "\nOptions:\n");
    for (const fi_option *option = NULL;
         (option = fi_command_next_option(command, subcommand, option));)
        write_option(out, option);
    fi_slice examples = fi_slice_of(shown->examples);
    fi_buffer_text(out, examples.length ? "\nExamples:\n" : "");
    for (fi_slice line; fi_slice_next(&examples, '\n', &line);)
        fi_buffer_print(out, "  %.*s\n", (int)line.length, line.data);
    fi_buffer_print(out, "\nExit status: 0 yes, 1 no, 2 trouble, 3 undecided. The manual: man %s\n",
                    command->name);
}
