/* JSON or YAML as pieces: the toolkit's own shape, its near relations, and the website's reply. A
 * card is a row whose cells have their keys, and a key that holds cards is a page. */
#include "base/core/language.h"
#include "lists/read/columns.h"

#include <string.h>

typedef struct {
    fi_cut *cut;
    fi_arena *arena;
    const fi_cardset *set;
    int first_line;
    fi_names comments;
    size_t pieces;
    bool is_lenient; /* under a key of unknown meaning, where nothing need be a card */
} cutter;

static fi_piece piece_of(cutter *tree, fi_piece_kind kind, const fi_node *node, const char *name)
{
    tree->pieces++;
    return (fi_piece){.kind = (unsigned char)kind,
                      .line = tree->first_line + node->line - 1,
                      .text = fi_slice_of(node->text),
                      .name = name,
                      .node = node};
}

static void add(cutter *tree, fi_piece *parent, fi_piece piece)
{
    FI_PUSH(tree->arena, parent->items, parent->count) = piece;
}

static void refuse(cutter *tree, fi_piece *page, const fi_node *node, const char *message,
                   const char *remedy)
{
    tree->pieces++;
    if (!tree->is_lenient)
        add(tree, page, fi_fault_piece(tree->first_line + node->line - 1, message, remedy));
}

/* A chat's export gives a text with links or emphasis as its parts, each a text or {text}. */
static void gather_text(fi_buffer *out, const fi_node *node, bool is_in_parts)
{
    fi_buffer_text(out, node->text ? node->text : "");
    if (fi_node_get(node, "text")) {
        gather_text(out, fi_node_get(node, "text"), true);
        return;
    }
    for (size_t i = 0; i < node->count; i++)
        is_in_parts |= fi_node_get(&node->items[i], "text") != NULL;
    for (size_t i = 0; i < node->count; i++) {
        fi_buffer_text(out, i && !is_in_parts ? ", " : "");
        gather_text(out, &node->items[i], is_in_parts);
    }
}

/* The website gives a text as {en, fr}. */
static fi_piece cell_of(cutter *tree, const fi_node *node, const char *name)
{
    node = fi_node_get(node, "en") ? fi_node_get(node, "en") : node;
    fi_piece cell = piece_of(tree, FI_PIECE_CELL, node, name);
    fi_buffer text = {0};
    if (node->count) {
        gather_text(&text, node, false);
        cell.text = fi_slice_of(fi_buffer_finish(&text, tree->arena));
    }
    return cell;
}

/* The keys inside {"card": {...}} and {"amount": {...}} are the card's own. Under another key, a
 * name is that of something else. */
static void add_cells(cutter *tree, fi_piece *row, const fi_node *map, const char *outer)
{
    for (const fi_node *node = map->items; node < FI_END(map->items, map->count); node++) {
        const bool is_nested = node->kind == FI_NODE_MAP && !fi_node_get(node, "en");
        const fi_column_role role = is_nested || outer || node->kind == FI_NODE_NULL
                                        ? fi_column_of(tree->arena, tree->set, node->key).role
                                        : FI_ROLE_UNKNOWN;
        const char *name = outer && (role <= FI_ROLE_NAME || role == FI_ROLE_FACT)
                               ? fi_arena_print(tree->arena, "%s %s", outer, node->key)
                               : node->key;
        if (is_nested && role != FI_ROLE_FACT)
            add_cells(tree, row, node, role <= FI_ROLE_OWNED ? outer : node->key);
        else if (node->kind != FI_NODE_NULL || role <= FI_ROLE_COUNT)
            add(tree, row, cell_of(tree, node, name));
    }
}

static void add_zone(cutter *tree, fi_piece *parent, const fi_node *node, const char *name);

static bool names_cards(const cutter *tree, const fi_node *map)
{
    for (size_t i = 0; i < map->count; i++) {
        const fi_node *item = &map->items[i];
        if (!strcmp(item->key, "name") ||
            (map->count > 1 && item->text && !fi_count_read(fi_slice_of(item->text), &(long){0})) ||
            fi_column_of(tree->arena, tree->set, item->key).role <= FI_ROLE_OWNED)
            return false;
    }
    return !tree->is_lenient ||
           (map->count && fi_cardset_find(tree->set, tree->arena, fi_slice_of(map->items->key)));
}

/* Pins the comment of its line to the first piece on that line. */
static void pin_comment(cutter *tree, fi_piece *piece)
{
    const size_t line = (size_t)(piece->line - tree->first_line);
    if (line >= tree->comments.count)
        return;
    piece->note = tree->comments.items[line];
    tree->comments.items[line] = NULL;
}

static void add_item(cutter *tree, fi_piece *page, const fi_node *item)
{
    fi_piece row = piece_of(tree, FI_PIECE_ROW, item, NULL);
    if (item->key &&
        (item->kind == FI_NODE_LIST ||
         (item->kind == FI_NODE_MAP && fi_heading_read(tree->set, fi_slice_of(item->key)).kind))) {
        tree->cut->would_lose = "groups";
        add_zone(tree, page, item, item->key);
    } else if (!item->key && item->kind == FI_NODE_MAP && names_cards(tree, item)) {
        add_zone(tree, page, item, NULL);
    } else if (item->key || item->kind == FI_NODE_MAP) {
        if (item->key)
            add(tree, &row,
                (fi_piece){FI_PIECE_CELL, .line = row.line, .text = fi_slice_of(item->key),
                           .name = "card"});
        if (item->kind == FI_NODE_MAP)
            add_cells(tree, &row, item, NULL);
        else
            add(tree, &row, cell_of(tree, item, "count"));
        for (size_t i = 0; i < row.count; i++)
            pin_comment(tree, &row.items[i]);
        add(tree, page, row);
    } else if (item->kind == FI_NODE_TEXT) {
        fi_piece line = piece_of(tree, FI_PIECE_LINE, item, NULL);
        pin_comment(tree, &line);
        add(tree, page, line);
    } else {
        refuse(tree, page, item, _("this is not a card"), _("give it \"name\" and \"count\""));
    }
}

static void add_zone(cutter *tree, fi_piece *parent, const fi_node *node, const char *name)
{
    fi_piece page = piece_of(tree, FI_PIECE_PAGE, node, name);
    page.marks = tree->is_lenient ? FI_APART : 0;
    if (node->text && *node->text)
        refuse(tree, &page, node,
               fi_arena_print(tree->arena, _("\"%s\" must be a list of cards"), node->key), NULL);
    for (size_t i = 0; i < node->count && tree->pieces <= 2 * (size_t)FI_MOST_LINES; i++)
        add_item(tree, &page, &node->items[i]);
    add(tree, parent, page);
}

/* Beside "arsenal" with its cards, a text under "deck" is the list's name. */
static bool has_other_main(const cutter *tree, const fi_node *map, const fi_node *own)
{
    for (size_t i = 0;
         map && !fi_line_holds(tree->set, tree->arena, fi_slice_of(own->text)).known &&
         i < map->count;
         i++) {
        const char *key = fi_text_key(tree->arena, fi_slice_of(map->items[i].key));
        if (map->items[i].count &&
            (fi_word_means(key, FI_WORD_MAIN) || fi_word_means(key, FI_WORD_CARDS)))
            return true;
    }
    return false;
}

static void add_key(cutter *tree, fi_piece *page, const fi_node *item, bool from_website)
{
    const char *key = fi_text_key(tree->arena, fi_slice_of(item->key));
    const fi_meaning meaning = fi_caption_meaning(key);
    const fi_node *value = fi_node_get(item, "name") ? fi_node_get(item, "name") : item;
    const bool is_text = !value->count || fi_node_get(value, "en");
    if (meaning <= FI_WORD_SIDE && is_text) {
        add(tree, page, cell_of(tree, value, item->key));
    } else if (fi_word_means(key, FI_WORD_MAIN) && item->text && *item->text &&
               has_other_main(tree, page->node, item)) {
        add(tree, page, cell_of(tree, item, "name"));
    } else if (fi_word_means(key, FI_WORD_CARDS) ||
               (!from_website &&
                fi_column_zone(tree->arena, tree->set, item->key).kind == FI_ZONE_HEADING)) {
        add_zone(tree, page, item, item->key);
    } else if (meaning == FI_WORD_TO_CHECK || meaning == FI_WORD_TO_SETTLE) {
        for (size_t i = 0; i < item->count + !item->count; i++)
            add(tree, page, cell_of(tree, item->count ? &item->items[i] : item, item->key));
    } else {
        tree->cut->would_lose = "other keys";
        tree->is_lenient = true;
        if (!from_website && (meaning != FI_MEANINGS || !item->count))
            add(tree, page, cell_of(tree, item, item->key));
        else if (!from_website)
            add_zone(tree, page, item, item->key);
        tree->is_lenient = false;
    }
}

/* Whether it is a list's own map, and not one of names and counts. */
static bool has_zones(const cutter *tree, const fi_node *map)
{
    for (size_t i = 0; map && map->kind == FI_NODE_MAP && i < map->count; i++) {
        const char *key = fi_text_key(tree->arena, fi_slice_of(map->items[i].key));
        if (fi_word_means(key, FI_WORD_CARDS) || fi_word_means(key, FI_WORD_MAIN) ||
            fi_word_means(key, FI_WORD_RESERVES) || fi_caption_meaning(key) <= FI_WORD_FORMAT)
            return true;
    }
    return false;
}

/* The list under "deck" or "arsenal", if what stands beside it is no more than a few texts. */
static const fi_node *find_wrapped(const cutter *tree, const fi_node *root)
{
    const fi_node *wrapped = fi_node_get(root, fi_node_get(root, "deck") ? "deck" : "arsenal");
    for (size_t i = 0; wrapped && i < root->count; i++)
        if (&root->items[i] != wrapped && root->items[i].count)
            return NULL;
    return has_zones(tree, wrapped) ? wrapped : NULL;
}

static bool is_array_of_lists(const fi_node *node)
{
    return node->kind == FI_NODE_LIST && node->count && fi_node_get(node->items, "cards");
}

void fi_cut_nodes(fi_cut *cut, fi_arena *arena, const fi_cardset *set, int first_line,
                  fi_names comments)
{
    cutter tree = {cut, arena, set, first_line, .comments = comments};
    const fi_node *root = cut->root;
    const fi_node *wrapped = find_wrapped(&tree, root);
    /* A command's JSON report holds the list that it made. */
    if (fi_node_get(fi_node_get(root, "list"), "cards")) {
        root = fi_node_get(root, "list");
        cut->would_lose = "other keys";
    } else if (wrapped) {
        root = wrapped;
    }
    const bool is_list_map = has_zones(&tree, root);
    fi_piece *page = &cut->page;
    *page = piece_of(&tree, FI_PIECE_PAGE, root, NULL);
    page->node = is_list_map ? root : NULL;
    if (fi_node_get(root, "commitment"))
        refuse(&tree, page, root, _("this is a draft, an event or a game, and no list"), NULL);
    else if (fi_node_get(root, "findings"))
        refuse(&tree, page, root, _("this is a report, and holds no list"),
               _("read what the command that wrote it says"));
    else if (is_array_of_lists(root) ||
             (!is_list_map && root->count && is_array_of_lists(root->items)))
        refuse(&tree, page, root, _("this is an array of lists"),
               _("give them one a line, as jq -c '.[]' does"));
    else if (!is_list_map)
        add_zone(&tree, page, root, NULL);
    const bool has_keys =
        is_list_map && !fi_node_get(root, "findings") && !fi_node_get(root, "commitment");
    const bool from_website = root == wrapped && fi_node_get(root, "uuid");
    for (size_t i = 0; has_keys && i < root->count && tree.pieces <= 2 * (size_t)FI_MOST_LINES; i++)
        add_key(&tree, page, &root->items[i], from_website);
    for (size_t i = 0; root == wrapped && i < cut->root->count; i++)
        if (&cut->root->items[i] != wrapped)
            add_key(&tree, page, &cut->root->items[i], false);
    if (tree.pieces > 2 * (size_t)FI_MOST_LINES)
        add(&tree, page,
            fi_fault_piece(0, _("over the limit of 500,000 values in JSON or YAML"), NULL));
}
