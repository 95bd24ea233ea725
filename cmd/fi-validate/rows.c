/* A row for each list among many. The first rows are held back to size the columns; those after
 * them are written at once, and their names shortened to fit. */
#include "base/core/file.h"
#include "base/core/finding_words.h"
#include "base/core/language.h"
#include "base/text/text.h"
#include "common/report.h"
#include "lists/model/origin.h"
#include "validate.h"

#include <string.h>

enum { LOOK_AHEAD = 1000 }; /* lines */
enum { PLACE, PLAYER, FORMAT };
enum { WIDEST_PLAYER = 30 };

/* A list inside one of these is called such as "form.xlsx[row 12]". */
static size_t room_for(const char *name)
{
    static const char *const holders[] = {".xlsx", ".ods", ".mbox", ".zip"};
    const size_t width = fi_text_width(fi_slice_of(name));
    for (size_t i = 0; i < FI_COUNT(holders); i++)
        if (fi_path_has_extension(name, holders[i]))
            return width + strlen("[row 12]");
    return width;
}

static size_t longest(const fi_names *names)
{
    size_t width = 0;
    for (size_t i = 0; i < names->count; i++)
        width = room_for(names->items[i]) > width ? room_for(names->items[i]) : width;
    return width;
}

/* Files' names are known beyond the look-ahead. */
static size_t least_place_width(cli *app)
{
    enum { NARROWEST = 8, WIDEST = 60 };
    const fi_names *operands = &app->arguments.operands;
    size_t width = longest(operands);
    fi_names inside;
    if (operands->count && fi_folder_list(&app->scratch, operands->items[0], &inside, &app->error))
        width += 1 + longest(&inside);
    width = width > NARROWEST ? width : NARROWEST;
    return (width < WIDEST ? width : WIDEST) + 2;
}

static void release(cli *app, void *held)
{
    batch_rows *rows = held;
    fi_listing *listing = &rows->listing;
    if (!listing->cells.count)
        return;
    if (listing->columns->heading)
        fi_listing_fit(listing);
    cli_print_listing(app, listing);
    for (size_t i = 0; i < listing->column_count; i++)
        listing->columns[i].heading = NULL;
    listing->cells = (fi_names){0};
    fi_arena_reset(listing->arena);
    rows->lines = LOOK_AHEAD;
}

void start_rows(cli *app, batch_rows *rows)
{
    const fi_listing_column columns[] = {
        {_("LIST"), .width = least_place_width(app)},
        {_("PLAYER"), .width = 15},
        {_("FORMAT"), .width = 14},
        {_("VERDICT"), .width = 11},
        {_("FINGERPRINT"), .width = 14},
        {_("CARDS"), .width = 7},
        {.heading = _("FACTIONS")},
    };
    *rows = (batch_rows){.listing = FI_LISTING(app->arena, columns)};
    rows->listing.arena = &rows->arena;
    app->release = release;
    app->held = rows;
}

void finish_rows(cli *app, batch_rows *rows)
{
    release(app, rows);
    app->release = NULL;
    fi_arena_release(&rows->arena);
}

/* A place loses its start, since its end tells it from the others. */
static const char *shorten_place(fi_arena *arena, const char *place, size_t room)
{
    fi_slice end = fi_slice_of(place);
    if (fi_text_width(end) <= room)
        return place;
    while (end.length && (fi_text_width(end) >= room || (*end.data & 0xC0) == 0x80))
        end = (fi_slice){end.data + 1, end.length - 1};
    return fi_arena_print(arena, "…%s", end.data);
}

static void put_name(batch_rows *rows, size_t column, const char *name)
{
    fi_arena *arena = rows->listing.arena;
    const size_t room =
        rows->lines < LOOK_AHEAD ? SIZE_MAX : rows->listing.columns[column].width - 1;
    name = (column == PLACE ? shorten_place : fi_text_shorten)(arena, name, room);
    fi_listing_add(&rows->listing, fi_arena_copy(arena, fi_slice_of(name)));
}

static void put_cell(fi_listing *listing, fi_buffer *text)
{
    fi_listing_add(listing, fi_arena_copy(listing->arena, fi_buffer_slice(text)));
    text->length = 0;
}

static void put_counts(cli *app, fi_listing *listing, const fi_report *report, fi_buffer *last)
{
    fi_buffer_text(last, report->fingerprint.digits);
    fi_buffer_text(last, report->provisional ? "?" : "");
    put_cell(listing, last);
    fi_buffer_number(last, report->main.size);
    if (report->reserves.size)
        fi_buffer_print(last, "+%ld", report->reserves.size);
    put_cell(listing, last);
    write_factions(last, &app->scratch, report, app->language);
    if (report->format->trusts_unknown_cards)
        fi_buffer_print(last,
                        P_("; %ld name on trust", "; %ld names on trust", report->unknown_names),
                        report->unknown_names);
}

/* What does not bear on the verdict is only named, so that the rows can be taken in at a glance.
 * Returns the other findings. */
static fi_findings write_light_findings(cli *app, const fi_findings *findings, fi_buffer *last)
{
    fi_severity lightest = cli_flag(app, "strict") ? FI_WARNING : FI_DOUBT;
    fi_findings grave = {0};
    fi_names codes = {0};
    for (size_t i = 0; i < findings->count; i++) {
        const fi_finding *finding = &findings->items[i];
        if (finding->severity >= lightest)
            FI_PUSH(&app->scratch, grave.items, grave.count) = *finding;
        else if (!fi_names_has(&codes, fi_code_name(finding->code)))
            fi_names_add(&codes, &app->scratch, fi_code_name(finding->code));
    }
    for (size_t i = 0; i < codes.count; i++)
        fi_buffer_print(last, "%s%s", i ? ", " : "  [",
                        cli_styled(app, &app->scratch, CLI_DOUBT, codes.items[i]));
    fi_buffer_text(last, codes.count ? "]" : "");
    return grave;
}

/* Line numbers grow as a stream goes on, so its places get room for more digits. */
static void end_look_ahead(cli *app, batch_rows *rows, const fi_list *list)
{
    enum { MORE_DIGITS = 4 };
    size_t *width = &rows->listing.columns[PLACE].width;
    if (rows->listing.columns[PLACE].heading && list->first_line > 1) {
        const size_t needed =
            fi_text_width(fi_slice_of(fi_list_place(list, &app->scratch))) + MORE_DIGITS;
        *width = needed > *width ? needed : *width;
    }
    release(app, rows);
}

void add_row(cli *app, batch_rows *rows, const fi_report *report)
{
    fi_listing *listing = &rows->listing;
    const fi_list *list = report->list;
    const bool whole = report->verdict != FI_UNREADABLE;
    fi_buffer last = {0};
    put_name(rows, PLACE, fi_list_place(list, &app->scratch));
    put_name(rows, PLAYER,
             list->player ? fi_text_shorten(&app->scratch, list->player, WIDEST_PLAYER) : "-");
    put_name(rows, FORMAT, whole ? report->format->name : "-");
    fi_listing_add(listing, cli_styled(app, listing->arena, cli_verdict_style(report->verdict),
                                       fi_verdict_word(report->verdict)));
    if (whole)
        put_counts(app, listing, report, &last);
    else
        fi_buffer_text(&last, "-");
    const fi_findings grave = write_light_findings(app, &report->findings, &last);
    rows->lines += 1 + grave.count;
    const bool is_held = rows->lines < LOOK_AHEAD;
    for (size_t i = 0; is_held && i < grave.count; i++) {
        fi_buffer_text(&last, "\n    ");
        cli_write_finding(&last, app->color, list->file, &grave.items[i]);
        last.length--;
    }
    fi_listing_add(listing, fi_buffer_finish(&last, listing->arena));
    fi_listing_end_row(listing);
    if (is_held)
        return;
    end_look_ahead(app, rows, list);
    cli_print_findings(app, list->file, &grave, "    ");
}
