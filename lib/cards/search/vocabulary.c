#include "cards/search/vocabulary.h"

#include "base/core/file.h"
#include "base/text/text.h"
#include "cards/reference/files.h"

#include <string.h>

enum { VERSION = 1 };

static void check_phrase(fi_document *document, int line, const char *phrase)
{
    fi_slice rest = fi_slice_of(fi_text_slug(document->arena, fi_slice_of(phrase)));
    size_t count = 0;
    for (fi_slice word; fi_slice_next(&rest, '-', &word);)
        count += word.length > 0;
    if (!count || count > FI_LONGEST_PHRASE)
        fi_document_fail(document, line, "\"%s\" has %zu words; a phrase has 1 to %d",
                         fi_text_shorten(document->arena, phrase, 60), count, FI_LONGEST_PHRASE);
}

static void read_phrases(fi_phrase_lists *lists, fi_document *document, const char *key,
                         const fi_node *node)
{
    if (!node)
        return;
    const fi_names phrases = fi_read_names(document, node);
    for (size_t i = 0; i < phrases.count; i++)
        check_phrase(document, i < node->count ? node->items[i].line : node->line,
                     phrases.items[i]);
    FI_PUSH(document->arena, lists->items, lists->count) = (fi_phrase_list){key, phrases};
}

static size_t count_keys(fi_document *document, const fi_node *map)
{
    if (map && map->kind != FI_NODE_MAP)
        fi_document_fail(document, map->line, "\"%s\" needs lines such as NAME: [PHRASE, PHRASE]",
                         map->key);
    return map && !document->failed ? map->count : 0;
}

static void read_language(fi_vocabulary *vocabulary, fi_language language, fi_document *document,
                          const fi_node *map)
{
    if (!map || !fi_read_map(document, map, "ignore synonyms rule glossary ruling reminder lore"))
        return;
    read_phrases(&vocabulary->synonyms[language], document, "", fi_node_get(map, "ignore"));
    const fi_node *synonyms = fi_node_get(map, "synonyms");
    for (size_t i = 0, count = count_keys(document, synonyms); i < count; i++) {
        const fi_node *node = &synonyms->items[i];
        check_phrase(document, node->line, node->key);
        read_phrases(&vocabulary->synonyms[language], document, node->key, node);
    }
    for (fi_rule_kind kind = 0; kind < FI_RULE_KINDS; kind++) {
        const fi_node *topics = fi_node_get(map, fi_rule_kind_name(kind));
        for (size_t i = 0, count = count_keys(document, topics); i < count; i++)
            read_phrases(&vocabulary->topics[language][kind], document, topics->items[i].key,
                         &topics->items[i]);
    }
}

bool fi_vocabulary_read(fi_vocabulary *vocabulary, fi_document *document, const fi_node *root)
{
    if (!root || root->kind == FI_NODE_NULL)
        return !document->failed;
    fi_read_version(document, root, VERSION);
    if (fi_read_map(document, root, "version en fr"))
        for (fi_language language = 0; language < FI_LANGUAGES; language++)
            read_language(vocabulary, language, document,
                          fi_node_get(root, fi_language_code(language)));
    return !document->failed;
}

static bool read_folder(fi_arena *arena, const char *folder, fi_vocabulary *vocabulary,
                        fi_error *error)
{
    const char *file = folder ? fi_path_join(arena, folder, "vocabulary.yaml") : NULL;
    if (!file || !fi_file_exists(file))
        return true;
    fi_document document = {.arena = arena, .file = file, .error = error};
    const fi_node *root = fi_document_load_cached(&document, (size_t)1 << 20, "a vocabulary");
    return fi_vocabulary_read(vocabulary, &document, root);
}

bool fi_vocabulary_load(fi_arena *arena, const fi_cardset *set, const char *user_folder,
                        fi_vocabulary *vocabulary, fi_error *error)
{
    *vocabulary = (fi_vocabulary){0};
    bool is_game_folder = set->folder && set->game_folder && !strcmp(set->folder, set->game_folder);
    return read_folder(arena, set->game_folder, vocabulary, error) &&
           read_folder(arena, is_game_folder ? NULL : set->folder, vocabulary, error) &&
           read_folder(arena, fi_user_texts_folder(arena, user_folder, set), vocabulary, error);
}
