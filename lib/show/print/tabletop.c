/* A list for Tabletop Simulator. A card's id is 100 times its sheet's number, plus its slot. */
#include "lists/entries/tabletop.h"

#include "base/document/document.h"
#include "lists/check/questions.h"
#include "lists/model/public.h"
#include "lists/write/writer.h"
#include "show/print/job.h"

#include <jansson.h>

enum { MOST_COLUMNS = 10, MOST_ROWS = 7, SLOTS = MOST_COLUMNS * MOST_ROWS, LONGEST_SIDE = 4096 };

/* Of a card's longer side, where the sheet has room. */
#define FINEST 880.0

typedef struct tabletop_deck {
    const char *name;  /* or NULL */
    const char *notes; /* the list's headings */
    print_piles piles;
    const print_item **faces; /* each different card once, in the order of the slots */
    size_t face_count;
    fi_index slots; /* by key */
} tabletop_deck;

typedef struct {
    size_t columns, rows;
} face_sheet;

/* About square, so that few cards get many pixels. The program takes no sheet under 2 by 2. */
static face_sheet sheet_at(const tabletop_deck *deck, size_t index)
{
    const size_t count = MIN(deck->face_count - index * SLOTS, SLOTS);
    const size_t wanted = (size_t)ceil(sqrt((double)count * MOST_COLUMNS / MOST_ROWS));
    const size_t columns = CLAMP(wanted, 2, MOST_COLUMNS);
    return (face_sheet){columns, MAX(2, (count + columns - 1) / columns)};
}

/* The last page is the back. */
static void draw_sheet(fi_print_job *job, const print_page *page)
{
    pen *p = &job->pen;
    fi_pen_colour(p, p->ink_saver ? WHITE : NIGHT);
    cairo_paint(p->cr);
    if (page->first >= page->end)
        fi_draw_back(p, job->deck->faces[0], (fi_extent){0, 0});
    for (size_t slot = page->first; slot < page->end; slot++) {
        const face_sheet sheet = sheet_at(job->deck, slot / SLOTS);
        const box place = fi_box_cell((box){0, 0, page->size.x, page->size.y}, sheet.columns,
                                      sheet.rows, slot % SLOTS);
        fi_draw_front(p, &(face){.item = job->deck->faces[slot]}, (fi_extent){place.x, place.y},
                      NULL, 0);
    }
}

/* Each card takes a whole number of pixels. */
static void add_sheet(fi_print_job *job, face_sheet sheet, size_t first, size_t end)
{
    const fi_extent card = job->options.card, cards = {(double)sheet.columns, (double)sheet.rows};
    const fi_extent size = {card.x * cards.x, card.y * cards.y};
    const double fineness =
        fmin(FINEST / fmax(card.x, card.y), LONGEST_SIDE / fmax(size.x, size.y));
    const fi_extent pixels = {fmax(1, floor(card.x * fineness)) * cards.x,
                              fmax(1, floor(card.y * fineness)) * cards.y};
    fi_job_add_page(
        job, (print_page){draw_sheet, .first = first, .end = end, .size = size, .pixels = pixels});
}

static void give_slots(fi_arena *arena, tabletop_deck *deck, const print_pile *pile)
{
    for (size_t i = 0; i < pile->count; i++) {
        const print_item *item = pile->runs[i].item;
        size_t *slot = FI_NEW(arena, size_t, 1);
        *slot = deck->face_count;
        if (!fi_index_add(&deck->slots, arena, fi_slice_of(item->card->key), slot))
            FI_PUSH(arena, deck->faces, deck->face_count) = item;
    }
}

static const char *notes_of(fi_print_job *job, const fi_list *list)
{
    const named_value headings[] = {{"Name", list->name},
                                    {"Player", list->player},
                                    {"Format", list->format_name},
                                    {"Side", list->side}};
    fi_buffer notes = {0};
    for (size_t i = 0; i < FI_COUNT(headings); i++)
        if (headings[i].value)
            fi_buffer_print(&notes, "%s: %s\n", headings[i].name,
                            fi_job_public(job, headings[i].value));
    /* The object is read back as a list, which must stay in doubt. */
    fi_list *shared = fi_list_copy(&job->arena, list);
    fi_list_weigh_questions(shared, &job->arena);
    fi_list_make_public(shared, &job->arena);
    for (size_t i = 0; i < shared->question_count; i++)
        fi_buffer_print(&notes, "%s\n",
                        fi_question_line(&job->arena, &shared->questions[i], FI_ENGLISH));
    return fi_buffer_finish(&notes, &job->arena);
}

void fi_print_add_tabletop(fi_print_job *job, const fi_list *list, unsigned zones)
{
    tabletop_deck *deck = FI_NEW(&job->arena, tabletop_deck, 1);
    *deck = (tabletop_deck){list->name ? fi_job_public(job, list->name) : NULL, notes_of(job, list),
                            .piles = fi_job_piles(job, list, zones)};
    job->deck = deck;
    for (size_t i = 0; i < deck->piles.count && fi_job_admit(job, deck->piles.items[i].size); i++)
        give_slots(&job->arena, deck, &deck->piles.items[i]);
    for (size_t first = 0; first < deck->face_count; first += SLOTS)
        add_sheet(job, sheet_at(deck, first / SLOTS), first, MIN(first + SLOTS, deck->face_count));
    if (deck->face_count)
        add_sheet(job, (face_sheet){1, 1}, 0, 0);
}

/* Face down, each pile beside the one before. */
static json_t *transform_of(size_t pile)
{
    return json_pack("{si si si si si si si si si}", "posX", 3 * (int)pile, "posY", 1, "posZ", 0,
                     "rotX", 0, "rotY", 180, "rotZ", 180, "scaleX", 1, "scaleY", 1, "scaleZ", 1);
}

/* With its own sheet, which it needs once it leaves its pile. */
static json_t *card_object(const tabletop_deck *deck, const fi_names *addresses, size_t pile,
                           const print_item *item)
{
    const size_t slot = *(const size_t *)fi_index_find(&deck->slots, fi_slice_of(item->card->key));
    const size_t index = slot / SLOTS;
    const face_sheet sheet = sheet_at(deck, index);
    char number[24];
    snprintf(number, sizeof number, "%zu", index + 1);
    return json_pack("{ss ss si so s{s{ss ss si si sb sb si}}}", "Name", "Card", "Nickname",
                     item->title, "CardID", (int)(100 * (index + 1) + slot % SLOTS), "Transform",
                     transform_of(pile), "CustomDeck", number, "FaceURL", addresses->items[index],
                     "BackURL", addresses->items[addresses->count - 1], "NumWidth",
                     (int)sheet.columns, "NumHeight", (int)sheet.rows, "BackIsHidden", true,
                     "UniqueBack", false, "Type", 0);
}

static json_t *pile_object(const tabletop_deck *deck, const fi_names *addresses, size_t index)
{
    const print_pile *pile = &deck->piles.items[index];
    if (pile->size == 1) {
        json_t *lone = card_object(deck, addresses, index, pile->runs->item);
        json_object_set_new(lone, "Name", json_string("CardCustom"));
        return lone;
    }
    json_t *ids = json_array(), *cards = json_array(), *sheets = json_object();
    for (size_t i = 0; i < pile->count; i++) {
        json_t *card = card_object(deck, addresses, index, pile->runs[i].item);
        json_object_update(sheets, json_object_get(card, "CustomDeck"));
        for (long copy = 0; copy < pile->runs[i].copies; copy++) {
            json_array_append(ids, json_object_get(card, "CardID"));
            json_array_append(cards, card);
        }
        json_decref(card);
    }
    return json_pack("{ss ss so so so so}", "Name", "DeckCustom", "Nickname",
                     pile->zone == FI_MAIN && deck->name ? deck->name : pile->title, "Transform",
                     transform_of(index), "DeckIDs", ids, "CustomDeck", sheets, "ContainedObjects",
                     cards);
}

void fi_print_write_tabletop(fi_print_job *job, const fi_names *addresses, fi_buffer *out)
{
    json_t *piles = json_array();
    for (size_t i = 0; i < job->deck->piles.count; i++) {
        const print_pile *pile = &job->deck->piles.items[i];
        json_t *object = pile_object(job->deck, addresses, i);
        /* What fi-import needs to make a list of it again. */
        json_object_set_new(
            object, "GMNotes",
            json_sprintf(FI_TABLETOP_ZONE_NOTE "%s\n%s",
                         fi_zone_title(pile->runs->item->set, pile->zone, FI_ENGLISH),
                         pile->zone == FI_MAIN ? job->deck->notes : ""));
        json_array_append_new(piles, object);
    }
    fi_json_write_line(out, json_pack("{so}", "ObjectStates", piles));
}
