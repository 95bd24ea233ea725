#include "lists/entries/records.h"

#include <string.h>

enum { WIDEST = 2000, MOST_LISTS = 10000 };

static bool has_a_list(const fi_cardset *set, const fi_piece *row)
{
    enum { SHORTEST_LIST = 24 };
    for (size_t i = 0; i < row->count; i++)
        if (row->items[i].text.length >= SHORTEST_LIST &&
            fi_cell_holds(set, &row->items[i]) >= FI_SOME_LIST)
            return true;
    return false;
}

static bool has_a_date(const fi_piece *row)
{
    for (size_t i = 0; i < row->count; i++)
        if (fi_when_find(row->items[i].text).has_date)
            return true;
    return false;
}

/* The "Reserves" of a card's name, as in "Reserves Depot", says nothing. */
static bool says_reserves(const fi_words *words, const fi_mentions *named)
{
    for (size_t i = 0; i < words->count; i++)
        if (fi_word_is(&words->items[i], FI_WORD_ZONE) &&
            !(named->count && i >= named->items->first && i < named->items->end))
            return true;
    return false;
}

/* A grid asks for each card's copies: "Copies [Pod]". Returns how many of its labels do. */
static size_t find_grid(fi_records *records, fi_arena *arena, const fi_cardset *set)
{
    size_t cards = 0;
    for (fi_prompt *field = records->fields;
         records->width >= FI_WHOLE_LIST && field < records->fields + records->width; field++) {
        const fi_words words = fi_words_of(arena, fi_slice_of(field->label));
        const fi_mentions named = fi_mentions_find(set, arena, &words);
        const char *bracket = strchr(field->label, '[');
        if (named.count == 1 && !named.items->count)
            field->key = named.items->card->name[FI_ENGLISH];
        else if (bracket && fi_slice_ends_with_any(fi_slice_of(bracket), "]") && cards)
            field->key = fi_arena_copy(arena, (fi_slice){bracket + 1, strlen(bracket) - 2});
        field->zone = says_reserves(&words, &named) ? FI_RESERVES : FI_MAIN;
        cards += field->key != NULL;
    }
    for (size_t i = 0; i < records->width; i++)
        if (cards >= FI_SOME_LIST && records->fields[i].key)
            records->fields[i].asks = FI_ASKS_COPIES;
        else
            records->fields[i] = (fi_prompt){.label = records->fields[i].label};
    return cards >= FI_SOME_LIST ? cards : 0;
}

/* The header is the widest row above the first reply. Some forms add more rows to it, which are
 * told from replies by having no date. Their words count together. */
static size_t take_header(fi_records *records, fi_arena *arena, size_t first_list)
{
    size_t header = 0;
    for (size_t i = 0; i < first_list && !has_a_date(records->rows[i]); i++)
        header = fi_filled_cells(records->rows[i], 0, WIDEST) >
                         fi_filled_cells(records->rows[header], 0, WIDEST)
                     ? i
                     : header;
    size_t end = first_list ? header + 1 : 0;
    while (end && end < first_list && has_a_date(records->rows[first_list]) &&
           !has_a_date(records->rows[end]))
        end++;
    for (size_t i = 0; i < records->width; i++) {
        fi_names words = {0};
        for (size_t row = header; row < end; row++)
            if (!fi_slice_starts_with_any(fi_cell_at(records->rows[row], i)->text, "{"))
                fi_names_add(&words, arena,
                             fi_text_line(arena, fi_cell_at(records->rows[row], i)->text));
        records->fields[i].label = fi_names_join(&words, arena, " ");
    }
    for (size_t i = 0; i < header; i++)
        fi_piece_add(arena, &records->around, *records->rows[i]);
    return end;
}

/* Keys become columns, in the order in which they first come. */
static void align_keys(fi_records *records, fi_arena *arena)
{
    fi_index positions = {0};
    records->fields = NULL;
    records->width = 0;
    for (size_t row = 0; row < records->count && records->width < WIDEST; row++) {
        const fi_piece *keyed = records->rows[row];
        fi_piece *aligned = FI_NEW(arena, fi_piece, 1);
        *aligned = (fi_piece){FI_PIECE_ROW, .line = keyed->line,
                              .items = FI_NEW(arena, fi_piece, records->width + keyed->count)};
        for (const fi_piece *cell = keyed->items; cell < FI_END(keyed->items, keyed->count);
             cell++) {
            size_t *position =
                fi_index_slot(&positions, arena, fi_slice_of(cell->name), sizeof *position);
            if (!*position)
                FI_PUSH(arena, records->fields, records->width) = (fi_prompt){.label = cell->name};
            *position = *position ? *position : records->width;
            if (!aligned->items[*position - 1].text.length)
                aligned->items[*position - 1] = *cell;
        }
        for (; aligned->count < records->width; aligned->count++)
            if (!aligned->items[aligned->count].text.data)
                aligned->items[aligned->count] = *fi_cell_at(aligned, WIDEST);
        records->rows[row] = aligned;
    }
}

static void gather_rows(fi_records *records, fi_arena *arena, const fi_piece *page)
{
    for (const fi_piece *item = page->items; item < FI_END(page->items, page->count); item++) {
        if (item->kind == FI_PIECE_PAGE)
            gather_rows(records, arena, item);
        else if (item->kind != FI_PIECE_ROW && item->kind != FI_PIECE_CELL && item->text.length &&
                 !item->node)
            fi_piece_add(arena, &records->around, *item);
        if (item->kind != FI_PIECE_ROW || !fi_filled_cells(item, 0, item->count))
            continue;
        size_t numbered = records->count;
        FI_PUSH(arena, records->numbers, numbered) =
            item->separator || item->node ? (int)(item - page->items) + 1 : item->line;
        FI_PUSH(arena, records->rows, records->count) = item;
        records->width = item->count > records->width ? item->count : records->width;
    }
}

/* A sheet for one player may have its questions down the side, and a table of cards a list among
 * its notes. */
static bool is_one_list(const fi_records *records, fi_arena *arena, const fi_cardset *set,
                        size_t first_list)
{
    size_t card_rows = 0;
    for (size_t i = 0;
         i < records->count && i < FI_WHOLE_LIST + first_list && records->rows[i]->count; i++) {
        const fi_piece *row = records->rows[i];
        const fi_slice label = row->items->text;
        const bool has_list = has_a_list(set, row);
        if (has_list && row->count <= 3 && label.length < 40 && !row->node &&
            (fi_heading_read(set, label).kind || fi_slice_ends_with_any(label, ":")))
            return true;
        for (size_t j = 0; !has_list && j < row->count; j++)
            card_rows += fi_cardset_find(set, arena, row->items[j].text) != NULL;
    }
    return card_rows >= FI_SOME_LIST || fi_piece_holds(set, &records->around) >= FI_SOME_LIST;
}

/* So may it have "Player" and "Ann" side by side, above "Arsenal" and "Reserves" and their lists.
 */
static size_t take_captions(fi_records *records, fi_arena *arena, const fi_cardset *set,
                            size_t first_list)
{
    const fi_piece *const *rows = records->rows;
    if (first_list < 2 || first_list + 1 != records->count || !rows[first_list - 1]->count ||
        fi_heading_read(set, rows[first_list - 1]->items->text).kind != FI_ZONE_HEADING)
        return 0;
    for (size_t i = 0; i + 1 < first_list; i++)
        fi_piece_add(arena, &records->around, *rows[i]);
    return first_list - 1;
}

static bool find_records(fi_records *records, fi_arrivals *found, const fi_piece *page)
{
    enum { SEARCHED = 5000 };
    fi_arena *arena = found->arena;
    gather_rows(records, arena, page);
    size_t first_list = 0;
    while (first_list < records->count && first_list < SEARCHED &&
           !has_a_list(found->set, records->rows[first_list]))
        first_list++;
    const bool has_lists = first_list < records->count && first_list < SEARCHED;
    if (records->width > WIDEST || (has_lists ? is_one_list(records, arena, found->set, first_list)
                                              : records->width < FI_WHOLE_LIST ||
                                                    records->count < 2 || records->rows[0]->node))
        return false;
    records->fields = FI_NEW(arena, fi_prompt, records->width);
    const size_t captions = has_lists && !records->rows[0]->node
                                ? take_captions(records, arena, found->set, first_list)
                                : 0;
    records->rows += captions;
    records->numbers += captions;
    records->count -= captions;
    first_list -= captions;
    const size_t start =
        records->rows[0]->node ? 0 : take_header(records, arena, has_lists ? first_list : 1);
    records->rows += start;
    records->numbers += start;
    records->count -= start;
    if (records->rows[0]->node)
        align_keys(records, arena);
    if (!has_lists && !find_grid(records, arena, found->set))
        return false;
    fi_records_classify(records, arena, found->set);
    return records->lists || !has_lists;
}

/* "First name" and "Last name" make one name. */
static fi_sender sender_of(const fi_records *records, fi_arena *arena, const fi_piece *row)
{
    fi_sender sender = {0};
    const fi_prompt *best = NULL;
    for (size_t i = 0; i < records->width; i++) {
        const fi_prompt *field = &records->fields[i];
        const fi_slice text = fi_cell_at(row, i)->text;
        if (!text.length || field->asks < FI_ASKS_NAME)
            continue;
        const char *value = fi_text_line(arena, text);
        if (field->asks == FI_ASKS_ADDRESS && !sender.address && fi_address_find(text).length)
            sender.address = value;
        else if (field->asks == FI_ASKS_HANDLE && !sender.handle && records->is_chat)
            sender.handle = value;
        else if (sender.name && best && field->rank == best->rank &&
                 (field->is_part_of_name || best->is_part_of_name) && !strstr(sender.name, value))
            sender.name = fi_arena_print(arena, "%s %s", sender.name, value);
        else if (field->rank && (!best || field->rank < best->rank))
            sender.name = value;
        best = field->rank && (!best || field->rank < best->rank) ? field : best;
    }
    sender.handle = records->is_chat && !sender.handle ? sender.name : sender.handle;
    return sender;
}

static fi_sender *find_senders(const fi_records *records, fi_arena *arena)
{
    fi_sender *senders = FI_NEW(arena, fi_sender, records->count),
              **each = FI_NEW(arena, fi_sender *, records->count);
    fi_when *times = FI_NEW(arena, fi_when, records->count);
    for (size_t row = 0; row < records->count; row++) {
        senders[row] = sender_of(records, arena, records->rows[row]);
        each[row] = &senders[row];
        for (size_t i = 0; i < records->width; i++)
            if (records->fields[i].asks == FI_ASKS_TIME)
                times[row] = fi_when_find(fi_cell_at(records->rows[row], i)->text);
    }
    fi_when_settle(times, each, records->count);
    return senders;
}

static bool says_none(fi_arrivals *found, const fi_piece *cell)
{
    const fi_words words = fi_words_of(found->arena, fi_slice_part(cell->text, 0, 40));
    return !words.count || (fi_words_phrase(&words, 0, FI_WORD_NONE) && words.count <= 3 &&
                            !fi_piece_holds(found->set, cell));
}

static void add_copies(fi_arrivals *found, fi_piece *zones, const fi_prompt *field,
                       const fi_piece *cell)
{
    fi_piece row = {FI_PIECE_ROW, .line = cell->line};
    fi_piece_add(
        found->arena, &row,
        fi_keyed(&(fi_piece){.line = cell->line, .text = fi_slice_of(field->key)}, "card"));
    fi_piece_add(found->arena, &row, fi_keyed(cell, "count"));
    fi_piece_add(found->arena, &zones[field->zone], row);
}

static void add_answer(fi_arrivals *found, fi_arrival *list, const fi_prompt *field,
                       const fi_piece *row, const fi_piece *cell)
{
    const bool is_part = field->asks == FI_ASKS_PART || field->asks == FI_ASKS_CARDS;
    const bool has_cards = is_part &&
                           (field->asks == FI_ASKS_PART || fi_cell_holds(found->set, cell)) &&
                           fi_piece_holds(found->set, cell) + !found->set->complete;
    const bool is_short = (field->asks > FI_ASKS_HEADER && !fi_line_reads_as_prose(cell->text)) ||
                          (!is_part && (!fi_slice_has_any(cell->text, " ") ||
                                        fi_cardset_find(found->set, found->arena, cell->text)));
    fi_piece page = {0};
    if (field->asks == FI_ASKS_HEADER)
        fi_piece_add(found->arena, &page, fi_keyed(cell, field->key));
    else
        page = fi_cut_cell(found->arena, row, cell);
    page.marks &= (unsigned char)~FI_HIDDEN;
    fi_passage *passage = fi_arrival_add(found, list, page,
                                         has_cards || field->asks == FI_ASKS_HEADER ? FI_OWN
                                         : field->asks == FI_ASKS_NOTES || is_part  ? FI_AFTER
                                         : is_short                                 ? FI_OTHERS
                                                                                    : FI_BESIDE);
    passage->place = *field->label ? field->label : NULL;
    passage->is_headed = has_cards && field->asks == FI_ASKS_PART;
    passage->zone = field->zone;
    passage->piece.name = has_cards && !passage->is_headed && *field->label ? field->label : NULL;
}

/* Of several lists in a row, each has the parts that follow it. `main` is past the last field for a
 * grid. */
static void add_reply(fi_arrivals *found, const fi_arrival *whole, const fi_records *records,
                      size_t number, const fi_sender *sender, size_t main)
{
    const fi_piece *row = records->rows[number];
    const char *label = records->lists > 1 ? records->fields[main].label : NULL;
    fi_arrival *list = fi_arrivals_add(
        found, whole,
        fi_part_within(found->arena,
                       fi_arena_print(found->arena, "row %d", records->numbers[number]), label));
    fi_piece zones[FI_ZONES] = {0}, page = fi_cut_cell(found->arena, row, fi_cell_at(row, main));
    const bool has_sender = sender->name || sender->address;
    if (has_sender || records->count > 1 || label)
        list->sender = *sender;
    list->sender.name = has_sender || !label ? list->sender.name : label;
    list->is_message |= has_sender;
    list->unclear_sender =
        records->is_unclear ? _("several of the form's columns may name the player") : NULL;
    /* A filter hides replies, but withdraws none. */
    page.marks &= (unsigned char)~FI_HIDDEN;
    fi_arrival_add(found, list, page, FI_OWN);
    bool is_own = records->lists <= 1;
    for (size_t i = 0; i < records->width; i++) {
        const fi_prompt *field = &records->fields[i];
        const fi_piece *cell = fi_cell_at(row, i);
        is_own = field->asks == FI_ASKS_LIST ? i == main || records->lists == 1 : is_own;
        if (field->asks == FI_ASKS_LIST || !cell->text.length ||
            (!is_own && (field->asks == FI_ASKS_PART || field->asks == FI_ASKS_CARDS)) ||
            (field->asks < FI_ASKS_NAME && says_none(found, cell)))
            continue;
        if (field->asks == FI_ASKS_COPIES)
            add_copies(found, zones, field, cell);
        else
            add_answer(found, list, field, row, cell);
    }
    for (fi_zone zone = FI_MAIN; zone < FI_ZONES; zone++) {
        fi_passage *passage =
            zones[zone].count ? fi_arrival_add(found, list, zones[zone], FI_OWN) : NULL;
        if (passage)
            *passage = (fi_passage){passage->piece, .zone = zone, .is_headed = true};
    }
    if (records->around.count && records->around.count <= FI_WHOLE_LIST * 5)
        fi_arrival_add(found, list, records->around, records->count > 1 ? FI_BEFORE : FI_BESIDE);
}

static bool split_chat(fi_arrivals *found, const fi_arrival *whole, const fi_records *records,
                       const fi_sender *senders)
{
    fi_piece *messages = FI_NEW(found->arena, fi_piece, records->count);
    size_t main = 0, count = 0;
    while (records->fields[main].asks != FI_ASKS_LIST)
        main++;
    for (size_t i = 0; i < records->count; i++) {
        messages[count] =
            fi_cut_cell(found->arena, records->rows[i], fi_cell_at(records->rows[i], main));
        messages[count].sender = &senders[i];
        count += senders[i].handle && messages[count].count;
    }
    return fi_split_chat(found, whole, messages, count);
}

bool fi_split_records(fi_arrivals *found, const fi_arrival *whole)
{
    fi_records records = {.around.kind = FI_PIECE_PAGE};
    if (!find_records(&records, found, &whole->passages->piece))
        return false;
    const fi_sender *senders = find_senders(&records, found->arena);
    if (records.is_chat)
        return split_chat(found, whole, &records, senders);
    if (records.count > MOST_LISTS)
        fi_arrivals_add_fault(found, whole, _("over the limit of 10,000 lists in one table"));
    for (size_t row = 0; row < records.count && records.count <= MOST_LISTS; row++) {
        /* A reply with no list is reported, but a second list may be left out. */
        bool is_needed = true;
        for (size_t i = 0; i < records.width; i++) {
            if (records.fields[i].asks == FI_ASKS_LIST &&
                (is_needed || fi_cell_at(records.rows[row], i)->text.length))
                add_reply(found, whole, &records, row, &senders[row], i);
            is_needed &= records.fields[i].asks != FI_ASKS_LIST;
        }
        if (!records.lists)
            add_reply(found, whole, &records, row, &senders[row], SIZE_MAX);
    }
    return true;
}
