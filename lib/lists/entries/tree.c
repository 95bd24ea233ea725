/* The parts of one message or workbook belong together: a sheet called Reserves is a zone of a
 * list, and a covering letter is read with the list that it came with. */
#include "base/core/file.h"
#include "lists/entries/arrival.h"
#include "lists/model/compare.h"

#include <fi/stream.h>

#include <string.h>
#include <strings.h>

enum { MOST_COVERED = 20 };

static void take(fi_arrivals *found, const fi_arrival *outer, const fi_piece *piece,
                 const char *place);

static void take_cut(fi_arrivals *found, const fi_arrival *outer, fi_cut cut)
{
    fi_arrival whole = *outer;
    whole.cut = cut;
    whole.passages = NULL;
    whole.count = 0;
    fi_arrival_add(found, &whole, cut.page, FI_OWN);
    if (!fi_arrivals_split(found, &whole))
        FI_PUSH(found->arena, found->items, found->count) = whole;
}

static void take_file(fi_arrivals *found, const fi_arrival *outer, const fi_piece *file)
{
    fi_stream stream = {0};
    fi_stream_open_bytes(&stream, file->name ? file->name : "", file->text);
    for (fi_list_source source; fi_stream_next(&stream, &source);) {
        source.text.data = fi_arena_copy(found->arena, source.text);
        source.fault = source.fault ? fi_arena_copy(found->arena, fi_slice_of(source.fault)) : NULL;
        take_cut(found, outer, fi_cut_source(found->arena, found->set, &source));
    }
    fi_stream_release(&stream);
}

static bool is_fault(const fi_arrival *list)
{
    const fi_piece *page = &list->passages->piece;
    return page->count && page->items->kind == FI_PIECE_FAULT;
}

static size_t lines_of(const fi_arrivals *found, const fi_arrival *list)
{
    size_t lines = 0;
    for (size_t i = 0; i < list->count; i++)
        lines += list->passages[i].standing == FI_OWN
                     ? fi_piece_holds(found->set, &list->passages[i].piece)
                     : 0;
    return lines;
}

/* A sheet, an attachment or a member, and what it gave. */
typedef struct {
    const char *title;
    fi_slice owner;
    fi_zone zone;
    fi_arrival arrival;
    size_t lines;
    bool is_alone; /* of its part, which did not split */
    bool is_list;  /* of its own */
} part;

typedef struct {
    fi_arrivals *found;
    part *items;
    size_t count, lists;
} group;

static void gather(group *parts, const fi_arrival *outer, const fi_piece *piece, const char *place)
{
    fi_arrivals *found = parts->found;
    const size_t first = found->count;
    part own = {.title = piece->name ? fi_path_name(piece->name) : NULL};
    own.zone = fi_title_zone(found->set, own.title, &own.owner);
    take(found, outer, piece, place);
    own.is_alone = found->count == first + 1;
    for (size_t i = first; i < found->count; i++) {
        own.arrival = found->items[i];
        own.lines = own.is_alone ? lines_of(found, &own.arrival) : FI_WHOLE_LIST;
        own.is_list = !own.is_alone || (own.lines >= FI_WHOLE_LIST && own.zone == FI_MAIN);
        FI_PUSH(found->arena, parts->items, parts->count) = own;
    }
    found->count = first;
}

static bool is_called(fi_arena *arena, fi_slice title, fi_meaning meaning)
{
    char *key = fi_text_key(arena, title);
    key[strcspn(key, FI_DIGITS)] = '\0';
    return !*key || fi_word_means(key, meaning);
}

/* A catalogue of cards beside a list is no entry. With no whole list, the largest part is the list.
 */
static void find_lists(group *parts)
{
    fi_arena *arena = parts->found->arena;
    part *largest = NULL;
    size_t plain = 0;
    for (part *own = parts->items; own < FI_END(parts->items, parts->count); own++) {
        plain += own->is_list && !is_called(arena, fi_slice_of(own->title), FI_WORD_CATALOGUE);
        if (own->lines && (!largest || (own->zone == largest->zone ? own->lines > largest->lines
                                                                   : own->zone == FI_MAIN)))
            largest = own;
    }
    for (part *own = parts->items; own < FI_END(parts->items, parts->count); own++) {
        if (plain && own->is_list && own->is_alone && own->title &&
            is_called(arena, fi_slice_of(own->title), FI_WORD_CATALOGUE) &&
            *fi_text_key(arena, fi_slice_of(own->title)) > '9') {
            fi_names_add(&parts->found->notes, arena,
                         fi_arena_print(arena, _("%s is a catalogue of cards, and is not read"),
                                        own->arrival.part));
            *own = (part){.arrival = own->arrival, .zone = FI_UNCOUNTED};
        }
        parts->lists += own->is_list;
    }
    if (!parts->lists && largest) {
        largest->is_list = true;
        parts->lists = 1;
    }
}

/* The group's one list, or the one whose title starts as the part's does. */
static part *list_for(const group *parts, const part *own)
{
    for (part *list = parts->items; list < parts->items + parts->count; list++)
        if (list->is_list && (parts->lists == 1 ||
                              (own->zone != FI_MAIN && list->owner.length == own->owner.length &&
                               !strncasecmp(list->owner.data, own->owner.data, own->owner.length))))
            return list;
    return NULL;
}

/* Under a title that is no zone's, its cards are counted and raise a question. */
static void join(fi_arrivals *found, part *list, const part *own)
{
    for (size_t i = 0; i < own->arrival.count; i++) {
        const fi_passage *from = &own->arrival.passages[i];
        fi_passage *to = fi_arrival_add(found, &list->arrival, from->piece,
                                        own->lines ? from->standing : FI_BESIDE);
        to->place = own->title;
        to->zone = own->zone;
        to->is_headed = own->zone != FI_MAIN;
        to->piece.name = own->lines && !to->is_headed ? own->title : NULL;
    }
}

/* A part that cannot be read is an entry only if `wants_faults`. */
static void add_lists(group *parts, bool wants_faults)
{
    fi_arrivals *found = parts->found;
    for (part *own = parts->items; own < FI_END(parts->items, parts->count); own++) {
        part *list =
            own->is_list || is_fault(&own->arrival) || (own->zone == FI_UNCOUNTED && !own->lines)
                ? NULL
                : list_for(parts, own);
        if (list)
            join(found, list, own);
        else if (is_fault(&own->arrival) && !wants_faults)
            fi_names_add(&found->notes, found->arena,
                         fi_arena_print(found->arena,
                                        _("%s is not read, but its message has a list"),
                                        own->arrival.part));
        else
            own->is_list |= own->lines || is_fault(&own->arrival);
    }
    for (const part *own = parts->items; own < FI_END(parts->items, parts->count); own++)
        if (own->is_list)
            FI_PUSH(found->arena, found->items, found->count) = own->arrival;
}

/* The sheets of a workbook that holds several lists are called after their players. */
static void take_book(fi_arrivals *found, const fi_arrival *outer, const fi_piece *book)
{
    group parts = {found, .count = 0};
    const size_t first = found->count;
    size_t shown = 0;
    for (size_t i = 0; i < book->count; i++)
        shown += !(book->items[i].marks & FI_HIDDEN);
    for (size_t i = 0; i < book->count; i++)
        if (!(book->items[i].marks & FI_HIDDEN))
            gather(&parts, outer, &book->items[i], shown > 1 ? book->items[i].name : NULL);
    find_lists(&parts);
    for (part *own = parts.items; parts.lists > 1 && own < parts.items + parts.count; own++)
        if (own->is_alone && !is_called(found->arena, own->owner, FI_WORD_SHEET))
            own->arrival.sender =
                (fi_sender){fi_arena_copy(found->arena, own->owner), .time = outer->sender.time};
    add_lists(&parts, true);
    bool has_split = false;
    for (size_t i = 0; i < parts.count; i++)
        has_split |= !parts.items[i].is_alone;
    if (parts.lists > 1 && !has_split)
        fi_arrivals_find_versions(found, first, outer);
    if (found->count == first && parts.count)
        FI_PUSH(found->arena, found->items, found->count) = parts.items->arrival;
    else if (found->count == first)
        fi_arrivals_add_fault(found, outer, _("its sheets are empty"));
}

/* The lines of cards that its sender wrote, above any message that it quotes. */
static size_t own_lines(const fi_arrivals *found, fi_piece body)
{
    size_t end = 0;
    while (end < body.count && !(body.items[end].marks & FI_QUOTED) &&
           fi_caption_read(found->arena, body.items[end].text).meaning != FI_WORD_FROM)
        end++;
    body.count = end;
    return fi_piece_holds(found->set, &body);
}

/* Many paste the list that they attach. Then the one with more questions is kept. */
static void merge_copies(fi_arrivals *found, size_t first)
{
    fi_arena arena = {0};
    const fi_list *lists[2];
    for (size_t i = 0; i < FI_COUNT(lists); i++)
        lists[i] = fi_arrival_read(&arena, found->set, &(fi_list_source){.file = ""},
                                   &found->items[first + i], (fi_read_options){0});
    const bool is_same =
        fi_list_is_whole(lists[1], false) && !fi_list_compare(&arena, lists[0], lists[1]).count;
    if (is_same && (lists[1]->question_count || lists[1]->format_name))
        found->items[first] = found->items[first + 1];
    found->count -= is_same;
    fi_arena_release(&arena);
}

static void add_subject(fi_arrivals *found, fi_arrival *list, const char *subject)
{
    fi_piece page = {0};
    if (!subject)
        return;
    fi_piece_add(found->arena, &page, (fi_piece){FI_PIECE_LINE, .text = fi_slice_of(subject)});
    fi_arrival_add(found, list, page, FI_BEFORE)->place = "subject";
}

static void take_message(fi_arrivals *found, const fi_arrival *outer, const fi_piece *message)
{
    fi_arrival from = {.path = found->path, .part = outer->part};
    from.sender = message->sender ? *message->sender : from.sender;
    const fi_piece body = message->count ? message->items[0] : (fi_piece){.kind = FI_PIECE_PAGE};
    const size_t first = found->count;
    group parts = {found, .count = 0};
    for (size_t i = 1; i < message->count; i++)
        gather(&parts, &from, &message->items[i], message->items[i].name);
    find_lists(&parts);
    bool has_faults = false;
    for (size_t i = 0; i < parts.count; i++)
        has_faults |= is_fault(&parts.items[i].arrival);
    const bool has_list =
        (!parts.lists && !has_faults) ||
        (parts.lists ? own_lines(found, body) : fi_piece_holds(found->set, &body)) >= FI_SOME_LIST;
    add_lists(&parts, !has_list && !parts.lists);
    const size_t attached = found->count - first;
    for (size_t i = first; !has_list && i < found->count && i < first + MOST_COVERED; i++)
        if (!is_fault(&found->items[i]))
            fi_arrival_add(found, &found->items[i], body, FI_AFTER)->place = "message";
    from.is_message = true;
    if (has_list)
        take_cut(found, &from, (fi_cut){.page = body});
    if (attached == 1 && found->count == first + 2)
        merge_copies(found, first);
    for (size_t i = first; i < found->count; i++) {
        fi_arrival *list = &found->items[i];
        if (i < first + MOST_COVERED)
            add_subject(found, list, from.sender.subject);
        if (found->count > first + 1 && list->sender.address == from.sender.address &&
            list->sender.name == from.sender.name)
            list->unclear_sender = _("its message has more than one list");
    }
}

/* A message without cards is about the latest list that its sender had sent by then. */
static void join_later_messages(fi_arrivals *found, size_t first)
{
    enum { MOST_SEARCHED = 2000 };
    size_t kept = first;
    bool *has_list = FI_NEW(found->arena, bool, found->count - first),
         *is_joined = FI_NEW(found->arena, bool, found->count - first);
    for (size_t i = first; i < found->count; i++)
        has_list[i - first] =
            !found->items[i].is_message || lines_of(found, &found->items[i]) >= FI_SOME_LIST;
    for (size_t i = first; i < found->count && found->count - first <= MOST_SEARCHED; i++) {
        const fi_arrival *later = &found->items[i];
        fi_arrival *latest = NULL;
        for (size_t j = first; !has_list[i - first] && later->sender.address && j < found->count;
             j++) {
            fi_arrival *list = &found->items[j];
            if (has_list[j - first] && !is_fault(list) && list->sender.address &&
                !strcasecmp(list->sender.address, later->sender.address) &&
                (list->sender.time == later->sender.time
                     ? j < i
                     : list->sender.time < later->sender.time) &&
                (!latest || list->sender.time >= latest->sender.time))
                latest = list;
        }
        if (latest)
            fi_arrival_add(found, latest, later->passages->piece, FI_AFTER)->place = later->part;
        is_joined[i - first] = latest;
    }
    for (size_t i = first; i < found->count; i++)
        if (!is_joined[i - first])
            found->items[kept++] = found->items[i];
    found->count = kept;
}

static bool is_zone_beside(const fi_piece *member, const fi_piece *list)
{
    if (!member->name || !list->name || member->kind == FI_PIECE_MESSAGE)
        return false;
    const size_t folder = (size_t)(fi_path_name(member->name) - member->name);
    return fi_title_zone(NULL, member->name + folder, &(fi_slice){0}) != FI_MAIN &&
           fi_path_name(list->name) == list->name + folder &&
           !strncmp(list->name, member->name, folder);
}

/* A chat's export has its pictures beside it. */
static void note_pictures(fi_arrivals *found, size_t first)
{
    bool has_chat = false;
    size_t kept = first;
    for (size_t i = first; i < found->count; i++)
        has_chat |= found->items[i].sender.handle != NULL;
    for (size_t i = first; has_chat && i < found->count; i++)
        if (is_fault(&found->items[i]))
            fi_names_add(&found->notes, found->arena,
                         fi_arena_print(found->arena,
                                        _("%s is not read; it may be somebody's list"),
                                        found->items[i].part));
        else
            found->items[kept++] = found->items[i];
    found->count = has_chat ? kept : found->count;
}

static void take_bundle(fi_arrivals *found, const fi_arrival *outer, const fi_piece *bundle)
{
    const size_t first = found->count;
    fi_arrival from = *outer;
    /* Whoever sends several entries is not the player of each. */
    from.sender = bundle->count > 1 ? (fi_sender){.time = outer->sender.time} : from.sender;
    for (size_t start = 0, end = 1; start < bundle->count; start = end++) {
        /* "Ann/reserves.txt" belongs to the list before it in that folder. */
        while (end < bundle->count && is_zone_beside(&bundle->items[end], &bundle->items[start]))
            end++;
        group parts = {found, .count = 0};
        const size_t before = found->count;
        for (size_t i = start; end > start + 1 && i < end; i++)
            gather(&parts, end - start == bundle->count ? outer : &from, &bundle->items[i],
                   bundle->items[i].name);
        find_lists(&parts);
        add_lists(&parts, true);
        if (found->count == before)
            take(found, &from, &bundle->items[start], bundle->items[start].name);
    }
    note_pictures(found, first);
    join_later_messages(found, first);
}

static void take_chat(fi_arrivals *found, const fi_arrival *outer, const fi_piece *bundle)
{
    fi_piece *pages = FI_NEW(found->arena, fi_piece, bundle->count);
    for (size_t i = 0; i < bundle->count; i++) {
        pages[i] = bundle->items[i].count ? bundle->items[i].items[0] : pages[i];
        pages[i].sender = bundle->items[i].sender;
    }
    if (!fi_split_chat(found, outer, pages, bundle->count))
        fi_arrivals_add_fault(found, outer, _("nobody has sent a list in this chat"));
}

static void take(fi_arrivals *found, const fi_arrival *outer, const fi_piece *piece,
                 const char *place)
{
    fi_arrival own = *outer;
    own.part = fi_part_within(found->arena, outer->part,
                              place ? fi_text_line(found->arena, fi_slice_of(place)) : NULL);
    if (piece->kind == FI_PIECE_BUNDLE && piece->count && piece->items->sender &&
        piece->items->sender->handle)
        take_chat(found, &own, piece);
    else if (piece->kind == FI_PIECE_BUNDLE)
        take_bundle(found, &own, piece);
    else if (piece->kind == FI_PIECE_MESSAGE)
        take_message(found, &own, piece);
    else if (piece->kind == FI_PIECE_BOOK)
        take_book(found, &own, piece);
    else if (piece->kind == FI_PIECE_FILE)
        take_file(found, &own, piece);
    else if (piece->kind == FI_PIECE_PAGE)
        take_cut(found, &own, (fi_cut){.page = *piece});
    else
        fi_arrivals_add_fault(found, &own, fi_arena_copy(found->arena, piece->text));
}

void fi_arrivals_from_tree(fi_arrivals *found, const fi_piece *tree)
{
    const fi_arrival file = {.path = found->path};
    take(found, &file, tree, NULL);
    if (!found->count)
        fi_arrivals_add_fault(found, &file, _("there is nothing in it"));
}
