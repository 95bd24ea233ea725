/* A list as JSON or YAML: the toolkit's own shape, its near relations, and the website's reply. */
#include "base/language.h"
#include "read/record.h"

#include <string.h>

static void go_to(fi_list_reader *reader, const fi_node *node)
{
    reader->line = reader->list->first_line + node->line - 1;
}

static void refuse(fi_list_reader *reader, fi_code code, const fi_node *node, const char *message,
                   const char *remedy)
{
    go_to(reader, node);
    fi_findings_add(&reader->list->findings, reader->arena, FI_FAULT, code, reader->line, "%s",
                    message)
        ->remedy = remedy;
}

/* The website gives a text as {en, fr}, and a format as {name: {en, fr}}. */
static const fi_node *text_node(const fi_node *node)
{
    if (fi_node_get(node, "name"))
        node = fi_node_get(node, "name");
    return fi_node_get(node, "en") ? fi_node_get(node, "en") : node;
}

static void gather_words(fi_buffer *words, const fi_node *node, bool with_key)
{
    fi_buffer_print(words, "%s%s%s ", with_key && node->key ? node->key : "",
                    with_key && node->key ? ": " : "", node->text ? node->text : "");
    for (size_t i = 0; i < node->count; i++)
        gather_words(words, &node->items[i], true);
}

/* All that it holds, as one piece. */
static fi_slice words_of(fi_list_reader *reader, const fi_node *node, bool with_key)
{
    fi_buffer words = {0};
    gather_words(&words, node, with_key);
    return fi_slice_trim(fi_slice_of(fi_buffer_finish(&words, &reader->scratch)));
}

typedef struct {
    fi_field *items;
    size_t count;
} card_fields;

/* The keys inside {"card": {...}}, {"amount": {...}} or a key of unknown meaning are the card's
 * too. */
static void gather_fields(fi_list_reader *reader, card_fields *fields, const fi_node *map,
                          bool is_known)
{
    for (const fi_node *node = map->items; node < FI_END(map->items, map->count); node++) {
        fi_column *column = fi_reader_column(reader, node->key);
        const fi_node *value = fi_node_get(node, "en") ? fi_node_get(node, "en") : node;
        if (!is_known && column->role <= FI_ROLE_NAME)
            column = fi_reader_column(reader, "type"); /* the name of something else */
        if (value->kind == FI_NODE_MAP && column->role != FI_ROLE_FACT)
            gather_fields(reader, fields, value, is_known && column->role <= FI_ROLE_OWNED);
        else if (value->kind != FI_NODE_NULL || column->role <= FI_ROLE_COUNT)
            FI_PUSH(&reader->scratch, fields->items, fields->count) = (fi_field){
                column, value->count ? words_of(reader, value, false) : fi_slice_of(value->text),
                .node = value};
    }
}

static void read_zone(fi_list_reader *reader, const fi_node *node, fi_zone zone);

static bool is_counted(const card_fields *fields)
{
    for (size_t i = 0; i < fields->count; i++)
        if (fields->items[i].column->role >= FI_ROLE_COUNT &&
            fields->items[i].column->role <= FI_ROLE_IN_ZONE)
            return true;
    return false;
}

static void read_record(fi_list_reader *reader, const fi_node *item, fi_zone zone)
{
    card_fields fields = {0};
    if (item->key)
        FI_PUSH(&reader->scratch, fields.items, fields.count) =
            (fi_field){fi_reader_column(reader, "card"), .text = fi_slice_of(item->key)};
    if (item->kind == FI_NODE_MAP)
        gather_fields(reader, &fields, item, true);
    else
        FI_PUSH(&reader->scratch, fields.items, fields.count) = (fi_field){
            fi_reader_column(reader, "count"), words_of(reader, item, false), .node = item};
    const fi_record record = fi_record_of(fields.items, fields.count);
    if (!record.name && !record.count)
        read_zone(reader, item, zone);
    else if (!record.name || !record.name->text.length)
        refuse(reader, FI_BAD_LINE, item, _("this card has no name"),
               _("give it \"name\" and \"count\""));
    else if (item->key && !is_counted(&fields))
        refuse(reader, FI_BAD_COUNT, item, _("this card has no number for a count"),
               _("write a whole number from 1 to 9999"));
    else
        fi_record_read(reader, fields.items, fields.count, zone);
}

static void read_item(fi_list_reader *reader, const fi_node *item, const fi_node *parent,
                      fi_zone zone)
{
    const fi_heading heading = item->kind >= FI_NODE_LIST
                                   ? fi_heading_read(reader->set, fi_slice_of(item->key))
                                   : (fi_heading){0};
    go_to(reader, item);
    reader->place = (fi_place){.item = item, .parent = parent};
    if (heading.kind == FI_GROUP_HEADING || heading.kind == FI_ZONE_HEADING) {
        reader->list->would_lose = "groups";
        read_zone(reader, item, heading.kind == FI_ZONE_HEADING ? heading.zone : zone);
    } else if (item->key || item->kind == FI_NODE_MAP) {
        read_record(reader, item, zone);
    } else if (item->kind == FI_NODE_TEXT) {
        fi_card_line line =
            fi_card_line_read(reader->set, &reader->scratch,
                              fi_line_normalise(&reader->scratch, fi_slice_of(item->text)));
        fi_reader_add(reader, &line, zone, NULL);
    } else {
        refuse(reader, FI_BAD_LINE, item, _("this is not a card"),
               _("give it \"name\" and \"count\""));
    }
}

static void read_zone(fi_list_reader *reader, const fi_node *node, fi_zone zone)
{
    if (node->text && *node->text)
        refuse(reader, FI_BAD_LINE, node,
               fi_arena_print(reader->arena, _("\"%s\" must be a list of cards"), node->key), NULL);
    for (size_t i = 0; i < node->count && fi_reader_goes_on(reader, reader->columns_by_key.count);
         i++)
        read_item(reader, &node->items[i], node, zone);
}

static void read_other_key(fi_list_reader *reader, const fi_node *item)
{
    reader->list->would_lose = "other keys";
    if (fi_reader_leave(reader, FI_LEFT_LINE, words_of(reader, item, true)))
        return;
    /* The names in it may be cards that the set lacks. */
    if (item->count && !reader->set->complete)
        fi_reader_doubt(reader, FI_LEFT_OVER,
                        _("use name, player, format, side, cards and reserves"),
                        N_("\"%s\" is no key of a list, and plays no part"),
                        fi_reader_quote(reader, fi_slice_of(item->key)))
            ->is_open = true;
    else
        fi_reader_report(reader, FI_NOTE, FI_IGNORED_TEXT,
                         _("\"%s\" is no key of a list, and plays no part"),
                         fi_reader_quote(reader, fi_slice_of(item->key)));
}

static void read_key(fi_list_reader *reader, const fi_node *item, bool from_website)
{
    const char *key = fi_text_key(&reader->scratch, fi_slice_of(item->key));
    const fi_meaning label = fi_label_meaning(key);
    const fi_heading heading = fi_column_zone(&reader->scratch, reader->set, item->key);
    const bool holds_cards =
        fi_word_means(key, FI_WORD_CARDS) || (heading.kind == FI_ZONE_HEADING && !from_website);
    go_to(reader, item);
    if (label <= FI_WORD_SIDE && !text_node(item)->count) {
        fi_reader_set(reader, label, fi_slice_of(text_node(item)->text));
    } else if (holds_cards) {
        reader->headed |= FI_IN(heading.zone);
        if (reader->places && heading.zone != FI_UNCOUNTED)
            reader->places->zones[heading.zone] = item;
        read_zone(reader, item, heading.zone);
    } else if (label == FI_WORD_TO_CHECK || label == FI_WORD_TO_SETTLE) {
        for (size_t i = 0; i < item->count + !item->count; i++)
            fi_reader_set(reader, label,
                          words_of(reader, item->count ? &item->items[i] : item, false));
    } else if (from_website || label != FI_MEANINGS || heading.kind == FI_TOTAL_HEADING) {
        reader->list->would_lose = "other keys";
        if (!from_website && label > FI_WORD_SIDE && label != FI_MEANINGS)
            fi_reader_set(reader, label, words_of(reader, item, false));
    } else {
        read_other_key(reader, item);
    }
}

/* Whether it is a list's own map, and not one of names and counts. */
static bool has_zones(fi_list_reader *reader, const fi_node *map)
{
    for (size_t i = 0;
         map && map->kind == FI_NODE_MAP && i < map->count && fi_reader_goes_on(reader, 0); i++) {
        const char *key = fi_text_key(&reader->scratch, fi_slice_of(map->items[i].key));
        if (fi_word_means(key, FI_WORD_CARDS) || fi_word_means(key, FI_WORD_MAIN) ||
            fi_word_means(key, FI_WORD_RESERVES) || fi_label_meaning(key) <= FI_WORD_FORMAT)
            return true;
    }
    return false;
}

static bool is_array_of_lists(const fi_node *node)
{
    return node->kind == FI_NODE_LIST && node->count && fi_node_get(node->items, "cards");
}

void fi_read_node_list(fi_list_reader *reader, const fi_node *root)
{
    const fi_node *wrapped =
        root->count == 1 ? fi_node_get(root, fi_node_get(root, "deck") ? "deck" : "arsenal") : NULL;
    /* A command's JSON report holds the list that it made. */
    if (fi_node_get(fi_node_get(root, "list"), "cards")) {
        root = fi_node_get(root, "list");
        reader->list->would_lose = "other keys";
    } else if (has_zones(reader, wrapped)) {
        root = wrapped;
    }
    const bool is_list_map = has_zones(reader, root);
    if (reader->places) {
        reader->places->root = is_list_map ? root : NULL;
        reader->places->zones[FI_MAIN] = is_list_map ? NULL : root;
    }
    if (fi_node_get(root, "findings"))
        refuse(reader, FI_BAD_LINE, root, _("this is a report, and holds no list"),
               _("read what the command that wrote it says"));
    else if (is_array_of_lists(root) ||
             (!is_list_map && root->count && is_array_of_lists(root->items)))
        refuse(reader, FI_BAD_LINE, root, _("this is an array of lists"),
               _("give them one a line, as jq -c '.[]' does"));
    else if (!is_list_map)
        read_zone(reader, root, FI_MAIN);
    else
        for (size_t i = 0; i < root->count && fi_reader_goes_on(reader, i); i++)
            read_key(reader, &root->items[i], root == wrapped && fi_node_get(root, "uuid"));
    fi_columns_check(reader);
}
