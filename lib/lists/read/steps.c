/* An entry's pieces in reading order. */
#include "lists/read/reader.h"

#include <string.h>

typedef struct {
    fi_list_reader *reader;
    const fi_passage *passage;
} layer;

static fi_list_step *add_step(const layer *on, fi_step_kind kind, const fi_piece *piece,
                              unsigned marks)
{
    fi_list_reader *reader = on->reader;
    fi_list_step *step = &FI_PUSH(reader->arena, reader->steps, reader->step_count);
    *step = (fi_list_step){piece,
                           fi_slice_of(""),
                           .passage = on->passage,
                           .line = piece->line,
                           .kind = (unsigned char)kind,
                           .standing = (unsigned char)on->passage->standing,
                           .marks = (unsigned char)marks};
    return step;
}

static void add_line(const layer *on, const fi_piece *piece, unsigned marks)
{
    fi_list_step *step = add_step(on, FI_STEP_LINE, piece, marks);
    step->text = piece->text;
    if (piece->is_bare)
        return;
    step->is_indented = fi_slice_starts_with_any(piece->text, " \t");
    step->text = fi_line_normalise(on->reader->arena, piece->text);
    /* In "2 Pod" with a 1 struck out beside it, the card stands and is asked about. */
    const fi_slice left = piece->unstruck
                              ? fi_line_normalise(on->reader->arena, fi_slice_of(piece->unstruck))
                              : (fi_slice){0};
    if (left.length && fi_line_holds(on->reader->set, on->reader->arena, left).known) {
        step->text = left;
        step->marks &= (unsigned char)~FI_STRUCK;
    }
    while (!piece->node && fi_slice_skip(&step->text, ">")) {
        step->text = fi_slice_trim(step->text);
        step->marks |= FI_QUOTED;
    }
}

/* Whether a row is only a frame around lines, as in a form with its questions down the side. */
static bool frames_lines(const fi_cardset *set, const fi_piece *row)
{
    bool has_lines = false, has_card = false;
    for (const fi_piece *cell = row->items; cell < FI_END(row->items, row->count); cell++)
        if (fi_slice_has_any(cell->text, "\n"))
            has_lines |= fi_filled_cells(row, 0, row->count) == 1 || fi_piece_holds(set, cell) > 1;
    for (size_t i = 0; has_lines && i < row->count; i++)
        has_card |=
            !fi_slice_has_any(row->items[i].text, "\n") && fi_piece_holds(set, &row->items[i]) == 1;
    return has_lines && !has_card && !row->node;
}

static void lay_out(const layer *on, const fi_piece *piece, unsigned marks);

static void lay_out_items(const layer *on, const fi_piece *page, unsigned marks)
{
    enum { SPARE = 1000 };
    fi_list_reader *reader = on->reader;
    size_t i = 0;
    for (; i < page->count && reader->step_count < FI_MOST_LINES + SPARE; i++)
        lay_out(on, &page->items[i], marks);
    if (i < page->count && !reader->is_too_long) {
        fi_piece *fault = FI_NEW(reader->arena, fi_piece, 1);
        *fault = fi_fault_piece(0, FI_TOO_MANY_LINES, NULL);
        add_step(on, FI_STEP_FAULT, fault, 0);
        reader->is_too_long = true;
    }
}

static void add_row(const layer *on, const fi_piece *row, unsigned marks)
{
    fi_list_reader *reader = on->reader;
    if (frames_lines(reader->set, row)) {
        for (size_t i = 0; i < row->count; i++) {
            fi_piece *lines = FI_NEW(reader->arena, fi_piece, 1);
            *lines = fi_cut_cell(reader->arena, row, &row->items[i]);
            lay_out_items(on, lines, marks | lines->marks);
        }
        return;
    }
    fi_list_step *step = add_step(on, FI_STEP_ROW, row, marks);
    step->labels = FI_NEW(reader->arena, unsigned char, row->count);
    for (size_t i = 0; i < row->count && !row->node; i++)
        if (row->items[i].text.length && fi_filled_cells(row, 0, row->count) == 1)
            step->text = fi_line_normalise(reader->arena, row->items[i].text);
}

static void lay_out(const layer *on, const fi_piece *piece, unsigned marks)
{
    marks |= piece->marks;
    if (piece->kind == FI_PIECE_LINE) {
        add_line(on, piece, marks);
    } else if (piece->kind == FI_PIECE_ROW) {
        add_row(on, piece, marks);
    } else if (piece->kind == FI_PIECE_PAGE) {
        add_step(on, FI_STEP_OPEN, piece, marks)->text = fi_slice_of(piece->name);
        lay_out_items(on, piece, marks);
        add_step(on, FI_STEP_CLOSE, piece, marks);
    } else {
        add_step(on, piece->kind == FI_PIECE_CELL ? FI_STEP_FIELD : FI_STEP_FAULT, piece, marks)
            ->text = fi_line_normalise(on->reader->arena, piece->text);
    }
}

void fi_steps_lay_out(fi_list_reader *reader, const fi_arrival *arrival)
{
    for (size_t i = 0; i < arrival->count; i++) {
        const fi_passage *passage = &arrival->passages[i];
        const size_t first = reader->step_count;
        lay_out(&(layer){reader, passage}, &passage->piece, 0);
        fi_steps_sort_messages(reader, first);
    }
}

bool fi_step_is_blank(const fi_list_step *step)
{
    return step->kind == FI_STEP_ROW
               ? !fi_filled_cells(step->piece, 0, step->piece->count)
               : step->kind == FI_STEP_LINE &&
                     (step->piece->is_bare ? !step->text.length : fi_line_is_ornament(step->text));
}

static void survey_step(fi_list_reader *reader, fi_list_step *step, fi_arena *scratch)
{
    fi_survey *sure = &reader->survey;
    if (!step->text.length) {
        step->holds_known = step->kind == FI_STEP_ROW && fi_piece_holds(reader->set, step->piece);
        return;
    }
    const fi_holding held = fi_line_holds(reader->set, scratch, step->text);
    step->holds_known = held.known != 0;
    step->holds_counted = held.counted != 0;
    step->holds_one_unknown = held.counted == 1 && !held.known;
    step->copies = (int)held.copies;
    if (!held.known && !held.counted)
        return;
    sure->counted += held.has_count;
    sure->bare += !held.has_count;
    sure->leading += held.count_leads;
    sure->copies += held.copies;
    if (held.known == 1 && held.copies > sure->largest)
        sure->largest = held.copies;
}

const fi_survey *fi_steps_survey(fi_list_reader *reader)
{
    fi_survey *sure = &reader->survey;
    fi_arena scratch = {0};
    if (sure->is_made)
        return sure;
    *sure = (fi_survey){.is_made = true, .first_step = SIZE_MAX};
    for (size_t i = 0; i < reader->step_count; i++, fi_arena_reset(&scratch)) {
        fi_list_step *step = &reader->steps[i];
        if (step->standing == FI_OWN && step->kind <= FI_STEP_ROW)
            survey_step(reader, step, &scratch);
        if ((step->holds_known || step->holds_counted) && i < sure->first_step)
            sure->first_step = i;
    }
    fi_arena_release(&scratch);
    return sure;
}

static const char *place_of(fi_arena *arena, const fi_list_step *step, size_t column)
{
    const char *part = fi_text_line(arena, fi_slice_of(step->passage->place)),
               *comma = *part ? ", " : "";
    const fi_piece *cell = step->kind == FI_STEP_ROW ? &step->piece->items[column] : NULL;
    if (!step->line)
        return part;
    if (cell && !cell->name)
        return fi_arena_print(arena, "%s%sline %d, cell %zu", part, comma, step->line, column + 1);
    const char *key = cell ? cell->name : step->kind == FI_STEP_FIELD ? step->piece->name : NULL;
    return fi_arena_print(arena, "%s%sline %d%s%s", part, comma, step->line, key ? ", " : "",
                          fi_text_line(arena, fi_slice_of(key)));
}

static void account_for(fi_list_reader *reader, const fi_list_step *step, size_t column,
                        fi_slice text, unsigned char *label)
{
    if (!text.length || (*label && !reader->options.explains) || fi_line_is_ornament(text))
        return;
    /* No reader should leave this. If one does, the list must not pass for understood. */
    if (!*label) {
        reader->line = step->line;
        fi_ask(reader, FI_LEFT_OVER, N_("\"%s\" was not read"), text)->opens_all = true;
        *label = FI_LABEL_UNKNOWN;
    }
    if (reader->options.explains)
        FI_PUSH(reader->arena, reader->list->pieces, reader->list->piece_count) = (fi_labelled){
            place_of(reader->arena, step, column), fi_text_line(reader->arena, text), *label};
}

void fi_steps_account(fi_list_reader *reader)
{
    for (fi_list_step *step = reader->steps; step < FI_END(reader->steps, reader->step_count);
         step++) {
        for (size_t i = 0; step->kind == FI_STEP_ROW && i < step->piece->count; i++)
            account_for(reader, step, i, step->piece->items[i].text, &step->labels[i]);
        if (step->kind != FI_STEP_ROW && step->kind != FI_STEP_FAULT &&
            (!step->label || reader->options.explains))
            account_for(reader, step, 0, step->text, &step->label);
    }
}
