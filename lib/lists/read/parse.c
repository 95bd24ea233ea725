/* Reading an entry step by step, and finding its format. */
#include "lists/read/columns.h"
#include "lists/read/stream.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A page's name is a heading for that page alone. */
static void open_page(fi_list_reader *reader)
{
    const fi_list_step *step = reader->step;
    const fi_piece *page = step->piece;
    fi_places *places = reader->options.places;
    fi_heading heading =
        page->name ? fi_column_zone(&reader->scratch, reader->set, page->name) : (fi_heading){0};
    reader->state = (fi_state){.zone = reader->state.zone};
    reader->paragraph++;
    reader->parent = page->node;
    if (page->name && !heading.kind &&
        fi_word_means(fi_text_key(&reader->scratch, step->text), FI_WORD_CARDS))
        heading = (fi_heading){.kind = FI_ZONE_HEADING, .zone = reader->state.zone};
    if (page == &step->passage->piece && step->passage->is_headed)
        heading = (fi_heading){.kind = FI_ZONE_HEADING, .zone = step->passage->zone};
    heading.number = FI_UNKNOWN;
    if (heading.kind && heading.kind != FI_TOTAL_HEADING) {
        fi_reader_follow(reader, heading, step->text);
    } else if (page->name && step->marks & FI_APART) {
        fi_reader_label(reader, FI_LABEL_UNKNOWN);
    } else if (page->name) {
        fi_reader_leave(reader, fi_slice_of(fi_arena_print(&reader->scratch, "%s:", page->name)));
        reader->section++;
        reader->loose[reader->loose_count - 1].section++;
    }
    if (places && page->node && reader->step > reader->steps && step[-1].kind != FI_STEP_LINE &&
        !(step->marks & FI_APART) && heading.kind != FI_GROUP_HEADING &&
        heading.zone != FI_UNCOUNTED && (page->name || !places->zones[FI_MAIN]))
        places->zones[heading.zone] = page->node;
}

static void read_field(fi_list_reader *reader)
{
    const fi_list_step *step = reader->step;
    const char *key = step->piece->name ? step->piece->name : "";
    const fi_meaning meaning = fi_caption_meaning(fi_text_key(&reader->scratch, fi_slice_of(key)));
    if (meaning != FI_MEANINGS) {
        fi_reader_set(reader, meaning, step->text);
    } else if (step->text.length) {
        fi_reader_leave(reader,
                        fi_slice_of(fi_arena_print(&reader->scratch, "%s: %.*s", key,
                                                   (int)step->text.length, step->text.data)));
    }
}

static void read_fault(fi_list_reader *reader)
{
    const fi_piece *fault = reader->step->piece;
    reader->line =
        fault->line || reader->list->first_line == 1 ? fault->line : reader->list->first_line;
    fi_reader_report(reader, FI_FAULT, fault->line ? FI_BAD_LINE : FI_BAD_FILE, "%s",
                     fi_text_line(&reader->scratch, fault->text))
        ->remedy = fault->note ? fi_arena_copy(reader->arena, fi_slice_of(fault->note)) : NULL;
}

static void read_blank(fi_list_reader *reader)
{
    const fi_list_step *step = reader->step;
    const fi_piece *piece = step->piece;
    fi_list *list = reader->list;
    const fi_found *only =
        reader->card_count == 1 && !reader->loose_count && !reader->section ? reader->cards : NULL;
    /* A card's name is the title only if it is underlined. */
    if (only && !only->has_count && reader->steps + only->step + 1 == step && !list->name &&
        fi_slice_starts_with_any(step->text, "=")) {
        list->name = only->entry.card->name[FI_ENGLISH];
        list->last_header_line = only->entry.line;
        reader->steps[only->step].label = FI_LABEL_HEADER;
        reader->card_count = reader->counted_cards = 0;
    }
    if (piece->kind == FI_PIECE_LINE && fi_slice_is(piece->text, "-- ") &&
        (reader->counted_cards || step->standing == FI_AFTER))
        reader->state.in_signature = reader->is_message = true;
    reader->state.in_small_print = false;
    if (fi_step_is_blank(step - 1) ||
        (fi_slice_has_any(step->text, "|") && step[-1].kind == FI_STEP_ROW))
        return;
    reader->paragraph++;
    fi_reader_remark(reader, fi_slice_of(""));
}

static void read_line(fi_list_reader *reader)
{
    const fi_list_step *step = reader->step;
    const size_t before = reader->card_count;
    reader->place = (fi_place){.item = step->piece->node, .parent = reader->parent};
    if (step->standing != FI_OTHERS && step->standing != FI_BEFORE) {
        fi_reader_take_line(reader, step->text);
        if (step->piece->note)
            fi_reader_take_pinned(reader, step->piece->note, before);
        if (step->piece->unstruck && !(step->marks & FI_STRUCK) && reader->card_count > before)
            fi_reader_note(reader, NULL, step->piece->text, NULL);
    } else if (step->standing == FI_BEFORE ||
               fi_caption_read(&reader->scratch, step->text).meaning == FI_WORD_FORMAT) {
        fi_reader_leave(reader, step->text);
    } else {
        fi_reader_label(reader, FI_LABEL_COMMENT);
        reader->list->would_lose = "quoted message";
    }
}

/* Returns the step that closes the page. */
static fi_list_step *read_page(fi_list_reader *reader, fi_list_step *opening)
{
    const fi_zone outer = reader->state.zone;
    const fi_node *parent = reader->parent;
    fi_columns *table = NULL;
    fi_list_step *step = opening;
    for (; step->kind != FI_STEP_CLOSE && fi_reader_goes_on(reader); step++) {
        reader->step = step;
        reader->line = step->line;
        reader->labels = &step->label;
        reader->label_count = 1;
        reader->marks = step->marks;
        /* The closing of a message ends with it, and the list may be in the one that it quotes. */
        if (step != opening && step->standing == FI_OWN && step[-1].standing == FI_AFTER &&
            !reader->counted_cards)
            reader->state = (fi_state){.zone = outer};
        if (step == opening)
            open_page(reader);
        else if (step->kind == FI_STEP_OPEN)
            step = read_page(reader, step) - reader->has_given_up;
        else if (step->kind == FI_STEP_FAULT)
            read_fault(reader);
        else if (step->kind == FI_STEP_FIELD)
            read_field(reader);
        else if (step->label)
            continue;
        else if (fi_step_is_blank(step) && !step->piece->node)
            read_blank(reader);
        else if (step->kind == FI_STEP_LINE)
            read_line(reader);
        else if (step->standing == FI_OTHERS || step->standing == FI_BEFORE)
            memset(step->labels, FI_LABEL_COMMENT, step->piece->count);
        else
            table = fi_reader_take_row(reader, table);
    }
    fi_rows_close(reader, table);
    reader->state = (fi_state){.zone = outer};
    reader->parent = parent;
    return step;
}

static int compare_remarks(const void *one, const void *other)
{
    const fi_remark *first = one, *second = other;
    return first->line != second->line ? first->line - second->line
                                       : strcmp(first->text, second->text);
}

static void keep_card(fi_list_reader *reader, const fi_found *card)
{
    fi_list *list = reader->list;
    const char *name = card->entry.card->name[FI_ENGLISH];
    reader->line = card->entry.line;
    if (card->is_left_out) {
        FI_PUSH(reader->arena, list->remarks, list->remark_count) = (fi_remark){
            fi_arena_print(reader->arena, "# Note: not counted: %d %s", card->entry.count, name),
            card->entry.zone == FI_UNCOUNTED ? FI_MAIN : card->entry.zone, card->entry.line};
    } else if (card->entry.zone != FI_UNCOUNTED) {
        FI_PUSH(reader->arena, list->entries, list->count) = card->entry;
    } else {
        if (!list->uncounted_count)
            fi_reader_report(
                reader, FI_NOTE, FI_NOT_COUNTED,
                _("\"%s\" and the other cards of the maybeboard are not counted"),
                fi_reader_quote(reader, fi_slice_of(fi_spoken_text(card->entry.card->name))))
                ->card = name;
        FI_PUSH(reader->arena, list->uncounted, list->uncounted_count) = card->entry;
    }
}

static const char *own_or(fi_arena *arena, const char *own, const char *given)
{
    return own || !given || !*given ? own : fi_text_line(arena, fi_slice_of(given));
}

/* What the list says of itself comes before what its origin says. */
static void take_origin(fi_list_reader *reader, const fi_arrival *arrival)
{
    fi_arena *arena = reader->arena;
    fi_list *list = reader->list;
    const fi_sender *sender = &reader->sender;
    /* A web form's mail gives its writer's name and address in the text. */
    if (!list->player && list->origin.address && sender->address &&
        strcasecmp(list->origin.address, sender->address) != 0) {
        list->player = list->name;
        list->name = NULL;
    }
    list->origin.names_its_player = list->player != NULL;
    list->player = own_or(arena, list->player, sender->name);
    /* A web form's "Name:" is the sender's. */
    list->name =
        own_or(arena,
               list->name && list->player && arrival->path && !strcmp(list->name, list->player)
                   ? NULL
                   : list->name,
               arrival->name);
    list->origin.address = own_or(arena, list->origin.address, sender->address);
    list->origin.handle = own_or(arena, NULL, sender->handle);
    list->origin.time = sender->time;
    list->origin.other_time = sender->other_time;
    list->origin.unclear_sender =
        list->origin.names_its_player
            ? NULL
            : own_or(arena, list->origin.unclear_sender, arrival->unclear_sender);
    list->origin.path = own_or(arena, NULL, arrival->path);
    list->origin.part = own_or(arena, NULL, arrival->part);
    list->would_lose = arrival->path ? "other contents" : list->would_lose;
}

static void refuse_if_empty(fi_list_reader *reader)
{
    fi_list *list = reader->list;
    const fi_loose *first = reader->loose;
    while (first && first < reader->loose + reader->loose_count &&
           (first->is_field || first->is_comment || first->shares_its_line ||
            reader->steps[first->step].standing != FI_OWN))
        first++;
    if (list->count || fi_findings_count(&list->findings, FI_FAULT))
        return;
    if (first && first < reader->loose + reader->loose_count && !reader->card_count &&
        !reader->heading_count) {
        reader->line = reader->steps[first->step].line;
        fi_reader_report(reader, FI_FAULT, FI_BAD_LINE,
                         _("\"%s\" is not a card, and nor is any other line"),
                         fi_reader_quote(reader, first->text))
            ->remedy = _("a list has lines such as \"2 Pod\"");
    } else {
        reader->line = list->first_line > 1 ? list->first_line : 0;
        fi_reader_report(reader, FI_FAULT, FI_EMPTY_LIST, _("the list has no cards"));
    }
}

static void finish(fi_list_reader *reader)
{
    fi_list *list = reader->list;
    fi_ask_of_notes(reader);
    fi_ask_of_loose(reader);
    fi_ask_of_layout(reader);
    fi_steps_account(reader);
    const size_t remarks = list->remark_count;
    for (size_t i = 0; i < reader->card_count; i++)
        keep_card(reader, &reader->cards[i]);
    if (list->remark_count && (reader->loose_count || remarks < list->remark_count))
        qsort(list->remarks, list->remark_count, sizeof *list->remarks, compare_remarks);
    refuse_if_empty(reader);
}

static fi_list_reader start(fi_arena *arena, const fi_cardset *set, const char *file,
                            int first_line)
{
    fi_list *list = FI_NEW(arena, fi_list, 1);
    *list = (fi_list){fi_text_line(arena, fi_slice_of(file)), first_line, .set = set};
    return (fi_list_reader){arena, .set = set, .list = list};
}

fi_list *fi_arrival_read(fi_arena *arena, const fi_cardset *set, const fi_list_source *source,
                         const fi_arrival *arrival, fi_read_options options)
{
    fi_list_reader reader =
        start(arena, set, source->file, source->first_line ? source->first_line : 1);
    fi_list *list = reader.list;
    options.trusts |= options.format && options.format->trusts_unknown_cards;
    reader.options = options;
    reader.sender = arrival->sender;
    reader.is_message = arrival->is_message;
    reader.is_chat = arrival->is_chat;
    list->form = arrival->cut.form;
    list->would_lose = arrival->cut.would_lose;
    fi_steps_lay_out(&reader, arrival);
    for (fi_list_step *step = reader.steps;
         step < FI_END(reader.steps, reader.step_count) && !reader.has_given_up; step++)
        step = read_page(&reader, step);
    reader.line = 0;
    if (arrival->version)
        fi_ask_of_all(&reader,
                      N_("\"%s\" is one of several lists here, and may not be the one that counts"),
                      fi_slice_of(arrival->version));
    if (fi_reader_goes_on(&reader))
        finish(&reader);
    take_origin(&reader, arrival);
    fi_findings_sort(&list->findings, arena);
    if (options.places) {
        options.places->root = arrival->passages->piece.node;
        options.places->was_pasted = arrival->cut.was_pasted;
        options.places->scratch = reader.scratch;
    } else {
        fi_arena_release(&reader.scratch);
    }
    return list;
}

fi_arrival fi_arrival_of(fi_arena *arena, fi_cut cut)
{
    fi_arrival arrival = {.cut = cut};
    FI_PUSH(arena, arrival.passages, arrival.count) = (fi_passage){.piece = cut.page};
    return arrival;
}

fi_cut fi_cut_source(fi_arena *arena, const fi_cardset *set, const fi_list_source *source)
{
    if (!source->fault)
        return fi_cut_bytes(arena, set, source->file, source->text,
                            source->first_line ? source->first_line : 1);
    fi_cut cut = {.page.kind = FI_PIECE_PAGE};
    FI_PUSH(arena, cut.page.items, cut.page.count) = fi_fault_piece(0, source->fault, NULL);
    return cut;
}

fi_list *fi_list_read(fi_arena *arena, const fi_cardset *set, const fi_list_source *source,
                      fi_read_options options)
{
    const fi_arrival arrival = fi_arrival_of(
        arena, options.places ? fi_cut_file(arena, set, source->file, source->text, 1, true)
                              : fi_cut_source(arena, set, source));
    return fi_arrival_read(arena, set, source, &arrival, options);
}

fi_list *fi_list_parse(fi_arena *arena, const fi_cardset *set, const fi_list_source *source)
{
    return fi_list_read(arena, set, source, (fi_read_options){0});
}

fi_list *fi_list_from_node(fi_arena *arena, const fi_cardset *set, const char *file,
                           const fi_node *node)
{
    fi_cut cut = {.form = FI_FORM_YAML, .root = node};
    fi_cut_nodes(&cut, arena, set, 1, (fi_names){0});
    const fi_arrival arrival = fi_arrival_of(arena, cut);
    return fi_arrival_read(arena, set, &(fi_list_source){.file = file}, &arrival,
                           (fi_read_options){0});
}

bool fi_list_parse_entry(fi_arena *arena, const fi_cardset *set, const char *text, fi_entry *entry,
                         fi_error *error)
{
    fi_list_reader reader = start(arena, set, "", 0);
    const fi_card_line line =
        fi_card_line_read(set, arena, fi_line_normalise(arena, fi_slice_of(text)));
    reader.steps = reader.step = FI_NEW(arena, fi_list_step, 1);
    const bool is_read = fi_reader_add(&reader, &line, FI_MAIN, NULL);
    fi_arena_release(&reader.scratch);
    if (!is_read)
        return fi_fail(error, _("%s; write a count and a card, such as \"2 Pod\""),
                       reader.list->findings.items->message);
    *entry = reader.cards->entry;
    return true;
}

fi_list *fi_arrival_load(fi_context *context, fi_arena *arena, const fi_list_source *source,
                         const fi_arrival *arrival, fi_read_options options, fi_error *error)
{
    const fi_format *given = options.format;
    const fi_format *usual = options.format =
        given ? given : fi_context_format(context, NULL, error);
    if (!usual)
        return NULL;
    options.context = given ? NULL : context;
    fi_list *list = arrival ? fi_arrival_read(arena, usual->set, source, arrival, options)
                            : fi_list_read(arena, usual->set, source, options);
    const fi_format *named = !given && list->format_name
                                 ? fi_context_named_format(context, list->format_name, error)
                                 : usual;
    /* Its format may be another game's, whose cards and headings make it read differently. */
    options.format = named;
    if (named &&
        (named->set != usual->set || named->trusts_unknown_cards != usual->trusts_unknown_cards))
        list = arrival && arrival->path
                   ? fi_arrival_read(arena, named->set, source, arrival, options)
                   : fi_list_read(arena, named->set, source, options);
    list->format = named ? named : usual;
    if (!named)
        fi_findings_add(&list->findings, arena, FI_FAULT, FI_UNKNOWN_FORMAT, list->format_line,
                        "%s", error->message);
    return list;
}

fi_list *fi_list_load(fi_context *context, fi_arena *arena, const fi_format *format,
                      const fi_list_source *source, fi_error *error)
{
    return fi_arrival_load(context, arena, source, NULL, (fi_read_options){.format = format},
                           error);
}
