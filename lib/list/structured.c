/* A list as JSON or YAML: the toolkit's own shape, its near relations, and the website's reply. */
#include "list/reader.h"

#include <string.h>

#define CARD_KEYS "name card cardname nom carte title"
#define COUNT_KEYS "count qty quantity copies amount n number nombre quantite"

static const fi_node *find_key(const fi_list_reader *reader, const fi_node *map, const char *keys)
{
    for (size_t i = 0; i < map->count; i++)
        if (fi_is_one_of(fi_text_key(reader->arena, fi_slice_of(map->items[i].key)), keys))
            return &map->items[i];
    return NULL;
}

/* The website gives a text as {en, fr}, and a format as {name: {en, fr}}. */
static const char *text_of(const fi_node *node)
{
    if (fi_node_get(node, "name"))
        node = fi_node_get(node, "name");
    if (fi_node_get(node, "en"))
        node = fi_node_get(node, "en");
    return node ? node->text : NULL;
}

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

static void add_counted(fi_list_reader *reader, const char *name, const fi_node *count,
                        fi_zone zone)
{
    if (count && (!count->text || !*count->text))
        refuse(reader, FI_BAD_COUNT, count,
               fi_arena_print(reader->arena, "\"%s\" has no number for a count",
                              fi_reader_quote(reader, fi_slice_of(name))),
               "write a whole number from 1 to 9999");
    else
        fi_reader_add_named(reader, fi_slice_of(name), fi_slice_of(count ? count->text : NULL),
                            zone);
}

static void add_amounts(fi_list_reader *reader, const char *name, const fi_node *amounts)
{
    const fi_node *const counts[] = {
        [FI_MAIN] = fi_node_get(amounts, "main"), [FI_RESERVES] = fi_node_get(amounts, "reserves")};
    if (!counts[FI_MAIN] && !counts[FI_RESERVES])
        add_counted(reader, name, amounts, FI_MAIN);
    for (size_t zone = 0; zone < FI_COUNT(counts); zone++)
        if (counts[zone] && !fi_slice_is(fi_slice_of(counts[zone]->text), "0"))
            add_counted(reader, name, counts[zone], (fi_zone)zone);
    reader->list->unkept = "the website's other keys";
}

/* Returns false if a key leaves the card's count or zone in doubt. */
static bool check_other_keys(fi_list_reader *reader, const fi_node *map, const fi_node *name,
                             const fi_node *count, fi_zone *zone)
{
    for (size_t i = 0; i < map->count; i++) {
        const fi_node *item = &map->items[i];
        const char *key = fi_text_key(reader->arena, fi_slice_of(item->key));
        fi_heading heading = fi_heading_read(reader->set, fi_slice_of(item->text));
        long number = 0;
        if (item == name || item == count)
            continue;
        bool is_zone = fi_is_one_of(key, "zone section board");
        bool may_count = !count && fi_count_read(fi_slice_of(item->text), &number) &&
                         !fi_is_one_of(key, "weapons durability cost income id");
        if (is_zone && heading.kind == FI_ZONE_HEADING) {
            *zone = heading.zone;
        } else if (is_zone || may_count || !strcmp(item->key, name->key) ||
                   fi_is_one_of(key, "reserves reserve sideboard " COUNT_KEYS)) {
            refuse(reader, FI_BAD_LINE, item,
                   fi_arena_print(reader->arena, "the key \"%s\" leaves this card in doubt",
                                  fi_reader_quote(reader, fi_slice_of(item->key))),
                   "give a card \"name\" and \"count\", under \"cards\" or \"reserves\"");
            return false;
        } else {
            reader->list->unkept = "other keys";
        }
    }
    return true;
}

static void read_zone(fi_list_reader *reader, const fi_node *node, fi_zone zone);

static void read_card_map(fi_list_reader *reader, const fi_node *map, fi_zone zone)
{
    const fi_node *name = find_key(reader, map, CARD_KEYS);
    const fi_node *count = find_key(reader, map, COUNT_KEYS);
    if (name && text_of(name) && count && count->kind == FI_NODE_MAP)
        add_amounts(reader, text_of(name), count);
    else if (!name && !count)
        read_zone(reader, map, zone);
    else if (!text_of(name))
        refuse(reader, FI_BAD_LINE, map, "this card has no name", "give it \"name\" and \"count\"");
    else if (check_other_keys(reader, map, name, count, &zone))
        add_counted(reader, text_of(name), count, zone);
}

static void read_item(fi_list_reader *reader, const fi_node *item, fi_zone zone)
{
    go_to(reader, item);
    if (item->key && item->kind >= FI_NODE_LIST &&
        fi_heading_read(reader->set, fi_slice_of(item->key)).kind == FI_GROUP_HEADING) {
        reader->list->unkept = "groups";
        read_zone(reader, item, zone);
    } else if (item->key) {
        add_counted(reader, item->key, item, zone);
    } else if (item->kind == FI_NODE_MAP) {
        read_card_map(reader, item, zone);
    } else if (item->kind == FI_NODE_TEXT) {
        fi_card_line line = fi_card_line_read(
            reader->set, reader->arena, fi_line_normalise(reader->arena, fi_slice_of(item->text)));
        fi_reader_add(reader, &line, zone, NULL);
    } else {
        refuse(reader, FI_BAD_LINE, item, "this is not a card", "give it \"name\" and \"count\"");
    }
}

static void read_zone(fi_list_reader *reader, const fi_node *node, fi_zone zone)
{
    if (node->text && *node->text)
        refuse(reader, FI_BAD_LINE, node,
               fi_arena_print(reader->arena, "\"%s\" must be a list of cards", node->key), NULL);
    for (size_t i = 0; i < node->count && !fi_reader_gives_up(reader, 0); i++)
        read_item(reader, &node->items[i], zone);
}

static void read_other_key(fi_list_reader *reader, const fi_node *item, const char *key,
                           bool from_website)
{
    enum { NEAR = 2 };
    reader->list->unkept = "other keys";
    if (from_website || fi_label_of(key) == FI_LABEL_OTHER ||
        fi_is_one_of(key, "schema uuid namefr total size"))
        return;
    if (item->count || fi_text_distance(key, "format", NEAR) <= NEAR ||
        fi_cardset_find(reader->set, reader->arena, fi_slice_of(key)))
        fi_reader_refuse(reader, FI_BAD_LINE, fi_slice_of(item->key), "is no key of a list",
                         "use name, player, format, side, cards and reserves");
    else
        fi_reader_ignore(reader, fi_slice_of(item->key));
}

static void read_key(fi_list_reader *reader, const fi_node *item, bool from_website)
{
    const char *key = fi_text_key(reader->arena, fi_slice_of(item->key));
    fi_label label = fi_label_of(key);
    fi_heading heading = fi_heading_read(reader->set, fi_slice_of(item->key));
    go_to(reader, item);
    if (label < FI_LABEL_OTHER && (text_of(item) || !item->count)) {
        fi_reader_set(reader, label, fi_slice_of(text_of(item)));
    } else if (fi_is_one_of(key, "cards cartes") ||
               (heading.kind == FI_ZONE_HEADING && !from_website)) {
        read_zone(reader, item, heading.zone);
    } else {
        read_other_key(reader, item, key, from_website);
    }
}

static bool has_zones(const fi_list_reader *reader, const fi_node *map)
{
    return map && map->kind == FI_NODE_MAP &&
           find_key(reader, map,
                    "cards cartes main maindeck mainboard deck arsenal reserves sideboard name "
                    "player format");
}

void fi_read_node_list(fi_list_reader *reader, const fi_node *root)
{
    const fi_node *wrapped = root->kind == FI_NODE_MAP && root->count == 1
                                 ? find_key(reader, root, "arsenal deck")
                                 : NULL;
    /* A command's JSON report holds the list that it made. */
    if (fi_node_get(fi_node_get(root, "list"), "cards")) {
        root = fi_node_get(root, "list");
        reader->list->unkept = "other keys";
    } else if (has_zones(reader, wrapped))
        root = wrapped;
    if (fi_node_get(root, "findings"))
        refuse(reader, FI_BAD_LINE, root, "this is a report, and holds no list",
               "read what the command that wrote it says");
    else if (root->kind == FI_NODE_LIST && root->count && fi_node_get(&root->items[0], "cards"))
        refuse(reader, FI_BAD_LINE, root, "this is an array of lists",
               "give them one a line, as jq -c '.[]' does");
    else if (!has_zones(reader, root))
        read_zone(reader, root, FI_MAIN);
    else
        for (size_t i = 0; i < root->count && !fi_reader_gives_up(reader, 0); i++)
            read_key(reader, &root->items[i], root == wrapped && fi_node_get(root, "uuid"));
}
