/* The rows of a table, under a header or without one, and the cards of JSON and YAML. */
#include "lists/read/columns.h"

#include <string.h>

/* A label over the names themselves, such as "Reserves" or "Ships", heads them. */
static void read_header(fi_list_reader *reader, fi_columns *table)
{
    const fi_piece *row = table->header;
    memset(reader->step->labels, FI_LABEL_HEADER, row->count);
    table->is_past_header = true;
    for (fi_block *block = table->blocks; block < table->blocks + table->block_count; block++) {
        for (size_t i = block->first; i < block->end && i < row->count; i++) {
            const fi_heading heading = fi_heading_read(reader->set, row->items[i].text);
            if (table->items[i].role != FI_ROLE_CARD || !table->items[i].is_told_by_cells ||
                !*table->items[i].key)
                continue;
            block->zone = heading.kind == FI_ZONE_HEADING ? heading.zone : block->zone;
            block->is_headed |= heading.kind != FI_NO_HEADING;
            block->is_titled |= !heading.kind;
            reader->headed |= FI_IN(block->zone);
        }
    }
    for (size_t i = 0; i < row->count; i++) {
        fi_reader_take_pinned(reader, row->items[i].note, reader->card_count);
        /* Words beside the header, with nothing under them, are a note. */
        if (table->items[i].role == FI_ROLE_UNKNOWN && !table->items[i].filled &&
            strchr(table->items[i].label, ' '))
            fi_reader_take_pinned(reader, table->items[i].label, reader->card_count);
    }
    reader->state = (fi_state){.zone = table->blocks->zone};
}

static fi_sample take_sample(const fi_list_reader *reader, const fi_list_step *step)
{
    fi_sample rows;
    rows.count = 0;
    for (size_t lines = 0; step < reader->steps + reader->step_count && step->kind <= FI_STEP_ROW &&
                           rows.count < FI_SAMPLED_ROWS && lines < FI_SAMPLED_ROWS;
         step++) {
        lines += step->kind == FI_STEP_LINE;
        if (step->kind == FI_STEP_ROW && !fi_step_is_blank(step))
            rows.items[rows.count++] = step->piece;
    }
    return rows;
}

static bool fits(fi_list_reader *reader, const fi_columns *table, const fi_piece *row)
{
    bool has_stray_card = false;
    for (size_t i = 0; i < row->count; i++) {
        if (i < table->width && table->items[i].role <= FI_ROLE_NAME && row->items[i].text.length &&
            !fi_count_read(row->items[i].text, &(long){0}))
            return true;
        has_stray_card |= (i >= table->width || table->items[i].role != FI_ROLE_HEADER) &&
                          fi_cardset_find(reader->set, &reader->scratch, row->items[i].text);
    }
    return !has_stray_card;
}

/* The columns that start at this row, or at the header under it if this row has the titles of its
 * blocks; or NULL. */
static fi_columns *find_columns(fi_list_reader *reader, const fi_columns *open)
{
    enum { MOST_SEARCHES = 500 };
    const fi_piece *row = reader->step->piece;
    const bool has_words = fi_row_may_be_header(reader->set, &reader->scratch, row);
    if ((open && (!open->is_past_header || (!has_words && fits(reader, open, row)))) ||
        reader->tables++ > MOST_SEARCHES)
        return NULL;
    const fi_sample rows = take_sample(reader, reader->step),
                    below = take_sample(reader, reader->step + 1);
    const bool is_above_header =
        has_words && below.count &&
        fi_row_may_be_header(reader->set, &reader->scratch, below.items[0]);
    fi_columns *table =
        is_above_header ? fi_columns_find(reader->arena, reader->set, &below, false) : NULL;
    if (table && table->block_count > 1)
        return table;
    if (!has_words && !open && !fi_piece_holds(reader->set, row) &&
        fi_filled_cells(row, 0, row->count) < 2)
        return NULL;
    return fi_columns_find(reader->arena, reader->set, &rows, !open);
}

bool fi_reader_is_above_header(fi_list_reader *reader)
{
    enum { FARTHEST = 8 };
    for (const fi_list_step *step = reader->step + 1;
         step < reader->steps + reader->step_count && step - reader->step <= FARTHEST &&
         step->kind <= FI_STEP_ROW && !step->holds_known && !step->holds_counted;
         step++) {
        if (step->kind != FI_STEP_ROW || fi_step_is_blank(step))
            continue;
        const fi_sample rows = take_sample(reader, step);
        const fi_columns *table = fi_columns_find(&reader->scratch, reader->set, &rows, false);
        for (size_t i = 0; table && table->header == step->piece && i < table->width; i++)
            if (table->items[i].role <= FI_ROLE_NAME && !table->items[i].is_told_by_cells)
                return true;
    }
    return false;
}

static void open_table(fi_list_reader *reader, fi_columns *table)
{
    table->first_card = reader->card_count;
    for (size_t i = 0; i < table->block_count; i++)
        table->blocks[i].zone = reader->state.zone;
    if (!table->header)
        return;
    reader->list->has_rows = true;
    if (!reader->card_count && table->separator)
        reader->list->form = table->separator == '|' ? FI_FORM_MARKDOWN : FI_FORM_CSV;
    if (!table->separator && table->header->text.length && !table->header->node)
        reader->list->would_lose = "aligned columns";
    else if (reader->options.places)
        reader->options.places->sheet = table;
}

static fi_column *column_called(fi_list_reader *reader, const char *key)
{
    fi_column *column =
        fi_index_slot(&reader->columns_by_key, reader->arena, fi_slice_of(key), sizeof *column);
    if (!column->label)
        *column =
            fi_column_of(reader->arena, reader->set, fi_text_line(reader->arena, fi_slice_of(key)));
    return column;
}

/* `table` is NULL where each cell has its own key. */
static fi_keyed_cell *keyed_cells(fi_list_reader *reader, const fi_columns *table, size_t count)
{
    const fi_piece *row = reader->step->piece;
    fi_keyed_cell *cells = FI_NEW(&reader->scratch, fi_keyed_cell, count);
    unsigned char *spare = FI_NEW(reader->arena, unsigned char, 1);
    for (size_t i = 0; i < count; i++) {
        const fi_piece *cell = fi_cell_at(row, i);
        cells[i] =
            (fi_keyed_cell){table ? &table->items[i] : column_called(reader, cell->name), cell,
                            cell->text, i, i < row->count ? &reader->step->labels[i] : spare};
    }
    return cells;
}

static void read_keyed_row(fi_list_reader *reader)
{
    const fi_piece *row = reader->step->piece;
    const fi_keyed_cell *cells = keyed_cells(reader, NULL, row->count);
    const fi_card_cells own = fi_card_cells_of(cells, row->count);
    const bool has_name = own.name && own.name->text.length;
    bool has_count = !row->node || !row->node->key;
    for (size_t i = 0; i < row->count; i++)
        has_count |=
            cells[i].column->role >= FI_ROLE_COUNT && cells[i].column->role <= FI_ROLE_IN_ZONE;
    memset(reader->step->labels, FI_LABEL_COMMENT, row->count);
    reader->place = (fi_place){.item = row->node, .parent = reader->parent};
    /* Under a key of unknown meaning, only what is surely a card is one. */
    if (reader->step->marks & FI_APART &&
        (!has_name || (own.count && !fi_count_read(own.count->text, &(long){0})) ||
         (reader->set->complete &&
          !fi_cardset_find(reader->set, &reader->scratch, own.name->text))))
        return;
    if (!has_name)
        fi_reader_report(reader, FI_FAULT, FI_BAD_LINE, _("this card has no name"))->remedy =
            _("give it \"name\" and \"count\"");
    else if (!has_count)
        fi_reader_report(reader, FI_FAULT, FI_BAD_COUNT, _("this card has no number for a count"))
            ->remedy = _("write a whole number from 1 to 9999");
    else
        fi_reader_take_cells(reader, cells, row->count);
}

/* A name with a comma and no quotes gives a row more cells than its header. */
static bool is_cut_in_a_name(fi_list_reader *reader, const fi_columns *table)
{
    const fi_piece *row = reader->step->piece;
    if (!row->separator || !table->header || row->count <= table->header->count)
        return false;
    for (size_t i = 0; i < row->count; i++)
        if (fi_cardset_find(reader->set, &reader->scratch, row->items[i].text))
            return false;
    return fi_line_holds(reader->set, &reader->scratch, fi_slice_trim(row->text)).known;
}

static void read_whole_row(fi_list_reader *reader)
{
    reader->labels = reader->step->labels;
    reader->label_count = reader->step->piece->count;
    reader->place = (fi_place){0};
    fi_reader_take_line(reader, fi_line_normalise(&reader->scratch, reader->step->piece->text));
}

fi_columns *fi_reader_take_row(fi_list_reader *reader, fi_columns *open)
{
    const fi_piece *row = reader->step->piece;
    if (row->node || row->items->name) {
        read_keyed_row(reader);
        return open;
    }
    fi_columns *table = find_columns(reader, open);
    if (table) {
        fi_rows_close(reader, open);
        open_table(reader, table);
    }
    table = table ? table : open;
    if (!table)
        fi_row_read_as_line(reader, 0, row->count);
    else if (row == table->header)
        read_header(reader, table);
    else if (!is_cut_in_a_name(reader, table))
        fi_row_read_blocks(reader, table, keyed_cells(reader, table, table->width));
    else
        read_whole_row(reader);
    if (table && row->count > table->width && !reader->step->labels[table->width])
        fi_row_read_as_line(reader, table->width, row->count);
    return table;
}
