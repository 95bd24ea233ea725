#include "links.h"

#include "serve/server.h"

enum { MARGIN = 2 };

static bool is_dark(const fi_names *rows, size_t x, size_t y)
{
    return x >= MARGIN && y >= MARGIN && x - MARGIN < rows->count && y - MARGIN < rows->count &&
           rows->items[y - MARGIN][x - MARGIN] == '1';
}

/* Two rows to a line, in black on white whatever the terminal's own colours are. */
static void print_code(cli *app, const char *link)
{
    static const char *const blocks[] = {" ", "▀", "▄", "█"};
    const fi_names rows = fi_qr_rows(app->arena, fi_slice_of(link));
    const size_t size = rows.count + 2 * (size_t)MARGIN;
    for (size_t y = 0; y < size; y += 2) {
        cli_print(app, "  \033[30;107m");
        for (size_t x = 0; x < size; x++)
            cli_print(app, "%s", blocks[is_dark(&rows, x, y) + 2 * is_dark(&rows, x, y + 1)]);
        cli_print(app, "\033[0m\n");
    }
    cli_print(app, "\n");
}

static const char *text_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static void print_link(cli *app, const char *label, const char *link, bool with_code)
{
    if (!link)
        return;
    cli_paint(app, CLI_BOLD, fi_arena_print(app->arena, "%-10s ", label));
    cli_print(app, "%s\n", link);
    if (with_code && app->terminal)
        print_code(app, link);
}

static void print_file(cli *app, const json_t *file)
{
    const json_t *seats = json_object_get(file, "seats"), *guests = json_object_get(file, "guests");
    cli_print(app, "\n%s\n", text_of(file, "file"));
    for (size_t i = 0; i < json_array_size(seats); i++) {
        const json_t *seat = json_array_get(seats, i);
        if (!json_is_true(json_object_get(seat, "bot")))
            print_link(app, text_of(seat, "name"), text_of(seat, "link"), true);
    }
    const bool is_event = json_object_get(file, "wall");
    print_link(app, is_event ? "Players" : "Spectators", text_of(guests, "link"), true);
    print_link(app, "Wall", text_of(json_object_get(file, "wall"), "link"), false);
    print_link(app, is_event ? "Organiser" : "Host", text_of(json_object_get(file, "host"), "link"),
               true);
}

void print_links(cli *app, json_t *links)
{
    const json_t *files = json_object_get(links, "files");
    if (app->json) {
        cli_json(app, links);
        return;
    }
    const char *owner = text_of(json_object_get(links, "owner"), "link");
    print_link(app, "Builder", text_of(links, "url"), !owner && !json_array_size(files));
    /* The owner's page has the links of every room. */
    print_link(app, "Owner", owner, true);
    for (size_t i = 0; !owner && i < json_array_size(files); i++)
        print_file(app, json_array_get(files, i));
    json_decref(links);
}
