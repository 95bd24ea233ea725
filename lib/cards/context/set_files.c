#include "cards/context/set_files.h"

#include "base/core/cache.h"
#include "base/core/file.h"
#include "base/core/inputs.h"
#include "base/text/text.h"
#include "cards/context/folders.h"
#include "cards/sets/design.h"
#include "cards/sets/read.h"
#include "cards/sets/set_bytes.h"

#include <string.h>

static const char *path_from(fi_arena *arena, const char *file, const char *path)
{
    return !file || *path == '/' || !strchr(file, '/')
               ? path
               : fi_path_join(arena, fi_path_folder(arena, file), path);
}

/* A path starts from the folder of the file `from`, if that is not NULL. */
static const char *find_file(const fi_context *context, fi_arena *arena, const char *name,
                             const char *from, fi_error *error)
{
    const char *path = path_from(arena, from, name);
    const char *named =
        strchr(name, '/') ? NULL : fi_context_find_file(context, arena, "cards", name, "/set.yaml");
    if (named)
        return named;
    if (*name && fi_folder_exists(path))
        return fi_path_join(arena, path, "set.yaml");
    if (fi_file_exists(path) || strchr(name, '/') || fi_is_spreadsheet(name, fi_slice_of("")))
        return path;
    fi_names names = fi_context_list(context, arena, "cards", "/set.yaml");
    if (names.count)
        fi_fail(error, "unknown card set \"%s\"; %s", name, fi_text_advice(arena, name, &names));
    else
        fi_fail(error, "no card sets in %s; install fi-toolkit again", context->data_folder);
    return NULL;
}

/* A name that leads nowhere leaves nothing in the context. */
static const char *find(const fi_set_loader *loader, const char *name, const char *from)
{
    fi_arena scratch = {0};
    const char *file = find_file(loader->context, &scratch, name, from, loader->error);
    file = file ? fi_arena_copy(&loader->context->arena, fi_slice_of(file)) : NULL;
    fi_arena_release(&scratch);
    return file;
}

static bool has_file(const fi_set_loader *loader, const char *file)
{
    for (size_t i = 0; i < loader->files.count; i++)
        if (fi_file_is_same(loader->files.items[i], file))
            return true;
    return false;
}

/* Whether the set in this folder is bundled, or is one that a sync wrote. */
static bool is_stock(const fi_context *context, fi_arena *arena, const char *folder)
{
    const char *bundled = fi_arena_print(arena, "%s/cards/", context->data_folder);
    if (!strncmp(folder, bundled, strlen(bundled)) ||
        fi_file_exists(fi_path_join(arena, folder, "sync.yaml")))
        return true;
    const char *name = fi_path_name(fi_path_resolve(arena, folder));
    return fi_file_is_same(fi_path_join(arena, folder, "set.yaml"),
                           fi_arena_print(arena, "%s%s/set.yaml", bundled, name));
}

/* One file, parsed. */
typedef struct {
    fi_document document;
    const fi_node *root;
    fi_sheets sheets;
    fi_arena bytes; /* the sheets' */
} set_file;

static bool read_sheets(set_file *own, const char *file, fi_slice *bytes)
{
    fi_error *error = own->document.error;
    return fi_file_read(&own->bytes, file, FI_MAX_SET_BYTES, "a card set", bytes, error) &&
           fi_sheets_read(&own->bytes, file, *bytes, &own->sheets, error);
}

/* A pipe, or a .txt, may hold either form. */
static bool parse_by_contents(set_file *own)
{
    fi_document *document = &own->document;
    fi_slice bytes;
    if (!read_sheets(own, document->file, &bytes))
        return false;
    if (fi_is_spreadsheet(document->file, bytes))
        return true;
    const fi_node *root = fi_document_parse_yaml(
        document, fi_document_unpaste(&own->bytes, fi_text_decode(&own->bytes, bytes)));
    if ((root && (root->kind == FI_NODE_LIST || fi_node_get(root, "cards"))) ||
        !fi_sheets_have_header(&own->sheets)) {
        own->sheets = (fi_sheets){0};
        own->root = root;
        return root;
    }
    document->failed = false;
    return true;
}

static bool parse(set_file *own)
{
    fi_document *document = &own->document;
    const char *file = document->file;
    if (fi_path_has_extension(file, ".yaml") || fi_path_has_extension(file, ".yml") ||
        fi_path_has_extension(file, ".json"))
        own->root = fi_document_load(document, FI_MAX_SET_BYTES, "a card set");
    else if (!parse_by_contents(own))
        return false;
    const fi_node *cards = fi_node_get(own->root, "cards");
    fi_slice bytes;
    if (!cards || !cards->text || !fi_is_spreadsheet(cards->text, fi_slice_of("")) ||
        fi_node_get(own->root, "columns"))
        return own->root || own->sheets.file;
    if (read_sheets(own, path_from(document->arena, file, cards->text), &bytes))
        return true;
    return fi_document_fail(document, cards->line, "%s", document->error->message);
}

static fi_cardset *load_file(fi_set_loader *loader, const char *file, fi_cardset *base);

/* The file that `extends` names. */
static const char *find_base(const fi_set_loader *loader, fi_document *document,
                             const fi_node *extends)
{
    const char *name = fi_read_text(document, extends, NULL);
    const char *file = name ? find(loader, name, document->file) : NULL;
    if (name && !file)
        fi_document_fail(document, extends->line, "%s", loader->error->message);
    return file;
}

static fi_cardset *load_base(fi_set_loader *loader, fi_document *document, const fi_node *extends)
{
    const char *file = find_base(loader, document, extends);
    if (file && has_file(loader, file))
        fi_document_fail(document, extends->line, "\"extends\" leads back to %s, in a circle",
                         file);
    if (loader->files.count > FI_MAX_NESTING)
        fi_document_fail(document, extends->line, "over the limit of %d levels of nesting",
                         FI_MAX_NESTING);
    return document->failed ? NULL : load_file(loader, file, NULL);
}

/* Under an expansion lies the set that was chosen, whatever it says. */
static bool check_base(fi_set_loader *loader, fi_document *document, const fi_node *extends,
                       const fi_cardset *base)
{
    const char *file = find_base(loader, document, extends);
    if (file && !has_file(loader, file))
        fi_findings_add(&loader->remarks, document->arena, FI_WARNING, FI_BAD_LINE, extends->line,
                        "%s:%d: it extends %s, but is laid over the %s set", document->file,
                        extends->line, extends->text, base->name);
    return file;
}

static fi_cardset *read_parsed(fi_set_loader *loader, set_file *own, fi_cardset *base)
{
    fi_document *document = &own->document;
    const fi_node *extends = fi_node_get(own->root, "extends");
    const bool has_folder = !strcmp(fi_path_name(document->file), "set.yaml");
    const fi_names games = fi_context_folders(loader->context, document->arena, "cards/games");
    fi_set_source source = {
        .document = document,
        .root = own->root,
        .sheets = own->sheets.file ? &own->sheets : NULL,
        .folder = has_folder ? fi_path_folder(document->arena, document->file) : NULL,
        .game_folders = &games,
        .extends = extends && !base,
        .remarks = &loader->remarks,
    };
    if (extends && !(base ? check_base(loader, document, extends, base)
                          : (base = load_base(loader, document, extends)) != NULL))
        return NULL;
    if (base && !fi_cardset_load_texts(base, loader->error))
        return NULL;
    source.base = base;
    return fi_cardset_read(&source);
}

/* A packed set has its game's file in it, and is good only while that is unchanged too. */
static bool has_same_game(const fi_context *context, const fi_cardset *set)
{
    fi_arena scratch = {0};
    const fi_names folders = fi_context_folders(context, &scratch, "cards/games");
    const bool is_same = fi_cardset_has_same_game(set, &scratch, &folders);
    fi_arena_release(&scratch);
    return is_same;
}

static void cache_set(const fi_context *context, const fi_cache_place *place, fi_cardset *set)
{
    fi_buffer packed = {0};
    if (fi_cache_prepare(place) && has_same_game(context, set) && fi_cardset_to_bytes(set, &packed))
        fi_cache_write(place, fi_buffer_slice(&packed));
    fi_buffer_release(&packed);
}

/* The cache is for a set that one file holds whole, and that there is nothing to say of. */
static fi_cardset *read_file(fi_set_loader *loader, const fi_cache_place *place, fi_cardset *base)
{
    fi_arena *arena = &loader->context->arena;
    set_file own = {
        .document = {
            .arena = arena, .file = place->file, .error = loader->error, .is_card_set = true}};
    fi_cardset *set = parse(&own) ? read_parsed(loader, &own, base) : NULL;
    if (set && !own.sheets.file && !loader->remarks.count)
        cache_set(loader->context, place, set);
    if (own.sheets.file)
        fi_names_add(&loader->context->card_files, arena,
                     fi_arena_copy(arena, fi_slice_of(own.sheets.file)));
    fi_arena_release(&own.bytes);
    return set;
}

static void note_folder(fi_arena *arena, const char *folder)
{
    const fi_names names = fi_names_split(arena, FI_SET_FILES, ' ');
    if (!folder)
        return;
    for (size_t i = 0; i < names.count; i++)
        fi_inputs_add(fi_arena_print(arena, "%s/%s.yaml", folder, names.items[i]));
    fi_inputs_add_folder(fi_path_join(arena, folder, FI_PICTURES_FOLDER));
}

/* All of a set is an input, whichever of its files this run has had to open. */
static void note_inputs(const fi_context *context, const char *file, const fi_cardset *set)
{
    fi_arena scratch = {0};
    fi_inputs_add(file);
    if (!strcmp(fi_path_name(file), "set.yaml"))
        note_folder(&scratch, fi_path_folder(&scratch, file));
    note_folder(&scratch, set->game_folder);
    note_folder(&scratch, fi_user_texts_folder(&scratch, context->user_folder, set));
    fi_arena_release(&scratch);
}

static fi_cardset *load_file(fi_set_loader *loader, const char *file, fi_cardset *base)
{
    static const fi_cache_kind sets = {"set", 64};
    fi_context *context = loader->context;
    const size_t earlier_files = loader->files.count;
    const fi_cache_place place = base
                                     ? (fi_cache_place){.file = file}
                                     : fi_cache_find(&context->arena, sets, file, FI_MAX_SET_BYTES);
    fi_names_add(&loader->files, &context->arena, file);
    fi_names_add(&context->card_files, &context->arena, file);
    fi_cardset *set =
        fi_cardset_from_bytes(&context->arena, fi_cache_read(&context->arena, &place));
    set = set && has_same_game(context, set) ? set : read_file(loader, &place, base);
    if (set)
        note_inputs(context, file, set);
    const bool stands_alone = set && !base && loader->files.count == earlier_files + 1;
    if (stands_alone && !(set->folder && is_stock(context, &context->arena, set->folder)))
        fi_cardset_call_home_made(set);
    return set;
}

fi_cardset *fi_set_load(fi_set_loader *loader, const char *name)
{
    const char *file = find(loader, name, NULL);
    return file ? load_file(loader, file, NULL) : NULL;
}

fi_cardset *fi_set_load_over(fi_set_loader *loader, const char *name, fi_cardset *base)
{
    const char *file = find(loader, name, NULL);
    return !file ? NULL : has_file(loader, file) ? base : load_file(loader, file, base);
}
