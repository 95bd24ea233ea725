/* The game's entries, the set's and the user's, as one list. */
#include "base/core/file.h"
#include "cards/reference/files.h"
#include "cards/sets/expansion.h"

#include <string.h>

static const struct {
    const char *name, *file;
} kinds_known[FI_RULE_KINDS] = {
    [FI_RULE] = {"rule", "rules.yaml"},       [FI_GLOSSARY] = {"glossary", "glossary.yaml"},
    [FI_RULING] = {"ruling", "rulings.yaml"}, [FI_REMINDER] = {"reminder", "reminders.yaml"},
    [FI_LORE] = {"lore", "lore.yaml"},
};

const char *fi_rule_kind_name(fi_rule_kind kind)
{
    return kinds_known[kind].name;
}

const char *fi_rules_file_name(fi_rule_kind kind)
{
    return kinds_known[kind].file;
}

static bool read_folder(fi_arena *arena, const char *folder, fi_rule_kind kind, fi_rules *rules,
                        fi_error *error)
{
    const char *file = folder ? fi_path_join(arena, folder, fi_rules_file_name(kind)) : NULL;
    if (!file || !fi_file_exists(file))
        return true;
    fi_document document = {.arena = arena, .file = file, .error = error};
    const fi_node *root = fi_document_load_cached(&document, FI_MAX_SET_BYTES, "a file of texts");
    if (!fi_rules_read(rules, kind, &document, root))
        return false;
    if (!fi_folder_exists(fi_path_join(arena, folder, FI_PICTURES_FOLDER)))
        return true;
    for (fi_rule *rule = rules->items; rules->count && rule < FI_END(rules->items, rules->count);
         rule++)
        for (fi_language language = 0; language < FI_LANGUAGES; language++)
            rule->image[language] =
                fi_picture_find(arena, folder, fi_rule_stem(arena, rule), language);
    return true;
}

/* An entry of `more` takes the place of the one with its id, or else follows the rest. */
static void lay_over(fi_rules *rules, fi_arena *arena, const fi_rules *more)
{
    fi_index places = {0};
    for (size_t i = 0; more->count && i < rules->count; i++) {
        size_t *place = FI_NEW(arena, size_t, 1);
        *place = i;
        fi_index_add(&places, arena, fi_slice_of(rules->items[i].id), place);
    }
    for (size_t i = 0; i < more->count; i++) {
        const size_t *place = fi_index_find(&places, fi_slice_of(more->items[i].id));
        if (place && *place < rules->count)
            rules->items[*place] = more->items[i];
        else
            FI_PUSH(arena, rules->items, rules->count) = more->items[i];
    }
}

static bool load_kind(const fi_context *context, fi_arena *arena, const fi_cardset *set,
                      fi_rule_kind kind, fi_rules *rules, fi_error *error)
{
    bool is_game_folder = set->folder && set->game_folder && !strcmp(set->folder, set->game_folder);
    const char *user_folder = fi_user_texts_folder(arena, context->user_folder, set);
    fi_rules of_set = {0};
    fi_rules of_user = {0};
    if (!read_folder(arena, is_game_folder ? NULL : set->folder, kind, &of_set, error) ||
        !read_folder(arena, user_folder, kind, &of_user, error))
        return false;
    /* The website sends no glossary, so a synced one has only the keywords that are new. */
    if ((!of_set.count || kind == FI_GLOSSARY) &&
        !read_folder(arena, set->game_folder, kind, rules, error))
        return false;
    lay_over(rules, arena, &of_set);
    const fi_expansions *expansions = fi_cardset_expansions(set);
    for (size_t i = 0; i < expansions->count; i++) {
        fi_rules of_expansion = {0};
        if (!read_folder(arena, expansions->items[i].folder, kind, &of_expansion, error))
            return false;
        lay_over(rules, arena, &of_expansion);
    }
    lay_over(rules, arena, &of_user);
    return true;
}

bool fi_rules_load(const fi_context *context, fi_arena *arena, const fi_cardset *set,
                   unsigned kinds, fi_rules *rules, fi_error *error)
{
    *rules = (fi_rules){0};
    for (fi_rule_kind kind = 0; kind < FI_RULE_KINDS; kind++) {
        fi_rules found = {0};
        if (kinds & FI_OF_KIND(kind) && !load_kind(context, arena, set, kind, &found, error))
            return false;
        for (size_t i = 0; i < found.count; i++)
            FI_PUSH(arena, rules->items, rules->count) = found.items[i];
    }
    return true;
}
