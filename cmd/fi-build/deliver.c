/* Writes the list that was built or edited, and tells its verdict. */
#include "common/data.h"
#include "common/report.h"
#include "fi-build/modes.h"

/* So that the next command judges the list as it was built. A format's own file has no name that
 * a list could give. */
void name_format(cli *app, fi_list *list)
{
    const char *given = cli_text(app, "format");
    const fi_names known = fi_context_format_names(&app->context);
    if (!given)
        return;
    list->format_name = fi_names_has(&known, given) ? given : NULL;
    if (!list->format_name)
        cli_note(app, "check it with -f %s, since a list cannot name a format's file", given);
}

/* Returns the list as it was written, so that the lines in its verdict are the file's. */
static const fi_list *deliver(cli *app, cli_edit *edit, const fi_list *list)
{
    const char *file = edit ? list->file : app->output_file ? app->output_file : "result";
    if (!edit)
        fi_list_write(&app->out, list, cli_output_form(app, FI_FORM_TEXT), app->language);
    const fi_list_source source = {
        file, 1, .text = edit ? cli_finish_edit(app, edit, list) : fi_buffer_slice(&app->out)};
    return fi_list_parse(app->arena, list->set, &source);
}

static void tell_verdict(cli *app, const fi_list *list, const fi_format *format,
                         const fi_tally *pool)
{
    const fi_validate_options within = {.pool = pool};
    const fi_report report = fi_validate(app->arena, list, format, &within);
    cli_raise(app, list->count ? cli_verdict_status(report.verdict) : CLI_NO);
    if (list->count)
        cli_tell_report(app, &report);
    else
        cli_note(app, "the list has no cards left");
}

/* Duels choose the reserves, but first make sure that there are enough cards for them. */
static fi_build_result build(cli *app, const request *asked)
{
    fi_build_result result = fi_build(app->arena, asked->format, &asked->wishes);
    if (!result.list || !plays_duels(app))
        return result;
    fi_build_options bare = asked->wishes;
    bare.reserves = 0;
    if (asked->wishes.reserves)
        result = fi_build(app->arena, asked->format, &bare);
    if (result.list) {
        result.list = improve_by_duels(app, result.list, asked);
        bare.speed = speed_for(app, result.list, asked);
        result.notes = fi_build_notes(app->arena, result.list, &bare);
    }
    return result;
}

void build_list(cli *app, cli_edit *edit, const request *asked)
{
    const fi_build_options *wishes = &asked->wishes;
    const fi_build_result result = build(app, asked);
    if (!result.list) {
        cli_fail(app, result.found == FI_MAYBE ? CLI_UNDECIDED : CLI_NO, "%s", result.reason);
        if (result.lacks_known_cards)
            tell_what_would_do(app, asked);
        return;
    }
    name_format(app, result.list);
    const fi_list *written = deliver(app, edit, result.list);
    cli_note(app, "built from %s%s with seed %s", wishes->pool ? "a pool of " : "",
             fi_cardset_describe(asked->format->set, app->arena), wishes->seed);
    for (size_t i = 0; i < result.notes.count; i++)
        cli_note(app, "%s", result.notes.items[i]);
    tell_verdict(app, written, asked->format, wishes->pool);
}

void change_list(cli *app, cli_edit *edit, const fi_list *list, const fi_tally *pool)
{
    const fi_list *edited = edit_by_hand(app, list);
    if (edited)
        tell_verdict(app, deliver(app, edit, edited), list->format, pool);
}
