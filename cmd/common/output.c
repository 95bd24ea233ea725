/* Results. */
#include "base/system.h"
#include "common/private.h"

#include <fi/file.h>
#include <fi/text.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int cli_exit_status(cli_status status)
{
    static const int statuses[] = {
        [CLI_YES] = 0, [CLI_NO] = 1, [CLI_TROUBLE] = 2, [CLI_UNDECIDED] = 3};
    return statuses[status];
}

void cli_print(cli *app, const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    fi_buffer_vprint(&app->out, pattern, values);
    va_end(values);
}

void cli_write_styled(fi_buffer *out, bool color, cli_style style, const char *text)
{
    static const char *const codes[] = {"", "1", "2", "1;32", "1;33", "1;31"};
    if (color && style != CLI_PLAIN)
        fi_buffer_print(out, "\033[%sm%s\033[0m", codes[style], text);
    else
        fi_buffer_text(out, text);
}

void cli_paint(cli *app, cli_style style, const char *text)
{
    cli_write_styled(&app->out, app->color, style, text);
}

static void pad(cli *app, size_t count)
{
    memset(fi_buffer_reserve(&app->out, count), ' ', count);
    app->out.length += count;
}

void cli_cell(cli *app, cli_style style, const char *text, size_t width)
{
    size_t used = fi_text_width(fi_slice_of(text));
    cli_paint(app, style, text);
    pad(app, used < width ? width - used : 1);
}

size_t cli_width(const cli *app)
{
    const size_t columns = app->terminal ? fi_system_terminal_size().columns : 0;
    return columns >= 20 ? columns : 80;
}

size_t cli_prose_width(const cli *app)
{
    enum { WIDEST_PROSE = 100 };
    return (cli_width(app) < WIDEST_PROSE ? cli_width(app) : WIDEST_PROSE) - 1;
}

/* Takes as many words off `rest` as fit after `indent`, and at least one. */
static fi_slice take_line(const cli *app, fi_slice *rest, size_t indent)
{
    const size_t width = cli_prose_width(app);
    fi_slice line = {0}, word;
    fi_slice_next(rest, ' ', &line);
    size_t used = indent + fi_text_width(line);
    for (fi_slice ahead = *rest; fi_slice_next(&ahead, ' ', &word); *rest = ahead) {
        used += 1 + fi_text_width(word);
        if (used > width)
            break;
        line.length += 1 + word.length;
    }
    return line;
}

static void wrap_paragraph(cli *app, fi_slice paragraph, size_t indent, size_t first_indent)
{
    size_t spaces = paragraph.length ? first_indent : 0;
    do {
        pad(app, spaces);
        fi_buffer_add(&app->out, take_line(app, &paragraph, indent));
        fi_buffer_byte(&app->out, '\n');
        spaces = indent;
    } while (paragraph.length);
}

void cli_wrap(cli *app, const char *text, size_t indent)
{
    fi_slice rest = fi_slice_of(text);
    for (fi_slice paragraph; fi_slice_next(&rest, '\n', &paragraph);)
        wrap_paragraph(app, paragraph, indent, indent);
}

void cli_wrap_beside(cli *app, const char *text, size_t indent)
{
    wrap_paragraph(app, fi_slice_of(text), indent, 0);
}

size_t cli_wrapped_lines(const cli *app, const char *text, size_t indent)
{
    size_t lines = 0;
    for (fi_slice rest = fi_slice_of(text); rest.length; lines++)
        take_line(app, &rest, indent);
    return lines;
}

void cli_json(cli *app, json_t *value)
{
    fi_json_write_line(&app->out, value);
}

void cli_flush(cli *app)
{
    if (app->output_file)
        return;
    fi_slice results = fi_buffer_slice(&app->out);
    app->out.length = 0;
    app->has_answered |= results.length > 0;
    if (fi_file_write_all(STDOUT_FILENO, results))
        return;
    int cause = errno;
    if (cause != EPIPE)
        fi_file_write_all(STDERR_FILENO, fi_slice_of(fi_arena_print(
                                             app->arena, "%s: cannot write the output: %s\n",
                                             app->arguments.command->name, strerror(cause))));
    exit(cli_exit_status(cause == EPIPE ? app->status : CLI_TROUBLE));
}

void cli_tell(cli *app, fi_slice lines)
{
    cli_flush(app);
    fi_file_write_all(STDERR_FILENO, lines);
}
