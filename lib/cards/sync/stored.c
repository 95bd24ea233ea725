/* Reading back what a sync stores. */
#include "base/core/file.h"
#include "base/text/text.h"
#include "cards/context/sets.h"
#include "cards/sync/private.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

const char *fi_set_file_name(int file)
{
    static const char *const names[] = {"set.yaml", "texts.yaml", "arsenals.yaml", "sync.yaml"};
    return file < FI_SET_FILE ? fi_rules_file_name((fi_rule_kind)file) : names[file - FI_SET_FILE];
}

bool fi_set_file_load(fi_arena *arena, const char *folder, int file, fi_slice files[FI_FILES],
                      fi_error *error)
{
    const char *path = fi_path_join(arena, folder, fi_set_file_name(file));
    return (file != FI_SET_FILE && !fi_file_exists(path)) ||
           fi_file_read(arena, path, FI_MAX_SET_BYTES, "a card set", &files[file], error);
}

static void count_contents(fi_context *context, fi_document *document, const fi_node *root,
                           int file, fi_sync_status *status)
{
    fi_rules rules = {0};
    fi_read_version(document, root, FI_SYNC_VERSION);
    if (file == FI_SET_FILE) {
        const fi_cardset *set = fi_context_read_set(context, document, root);
        status->cards = set ? set->count : 0;
        status->complete = set && set->complete;
    } else if (file == FI_ARSENALS_FILE) {
        status->arsenals = fi_read_list(document, fi_node_get(root, "arsenals"));
    } else if (file < FI_SET_FILE && fi_rules_read(&rules, (fi_rule_kind)file, document, root)) {
        status->entries[file] = rules.count;
    }
}

bool fi_set_files_check(fi_context *context, const fi_slice files[FI_FILES], fi_sync_status *status,
                        fi_error *error)
{
    fi_arena *arena = &context->arena;
    for (int file = 0; file < FI_LEDGER_FILE; file++) {
        if (!files[file].length && file != FI_SET_FILE)
            continue;
        const char *path = fi_path_join(arena, status->folder, fi_set_file_name(file));
        if (files[file].length > FI_MAX_SET_BYTES)
            return fi_fail(error, "%s: over the limit of 64 MiB for a card set", path);
        fi_document document = {.arena = arena, .file = path, .error = error};
        const fi_node *root = fi_document_parse_yaml(&document, files[file]);
        if (root)
            count_contents(context, &document, root, file, status);
        if (document.failed)
            return false;
    }
    return true;
}

static void read_withdrawn(fi_ledger *ledger, fi_document *document, const fi_node *list)
{
    for (size_t i = 0, count = fi_read_list(document, list); i < count; i++) {
        const fi_node *map = &list->items[i];
        FI_PUSH(document->arena, ledger->withdrawn, ledger->withdrawn_count) =
            (fi_card){.uuid = fi_read_text(document, fi_node_get(map, "uuid"), NULL),
                      .former_names = fi_read_names(document, fi_node_get(map, "names"))};
    }
}

static void read_pictures(fi_ledger *ledger, fi_document *document, const fi_node *list)
{
    for (size_t i = 0, count = fi_read_list(document, list); i < count; i++) {
        const fi_node *map = &list->items[i];
        const char *path = fi_read_text(document, fi_node_get(map, "path"), "");
        fi_slice rest = fi_slice_of(path);
        if (!fi_slice_skip(&rest, FI_PICTURES_FOLDER "/") || strstr(path, "..") ||
            !(fi_slice_chop(&rest, ".png") || fi_slice_chop(&rest, ".jpg")))
            fi_document_fail(document, map->line, "\"%s\" is not a picture's path", path);
        FI_PUSH(document->arena, ledger->pictures, ledger->picture_count) = (fi_picture){
            path, fi_read_text(document, fi_node_get(map, "stamp"), ""),
            .validators = {fi_read_text(document, fi_node_get(map, "etag"), NULL),
                           fi_read_text(document, fi_node_get(map, "last_modified"), NULL)}};
    }
}

bool fi_ledger_load(fi_arena *arena, const char *folder, fi_ledger *ledger, fi_error *error)
{
    const char *path = fi_path_join(arena, folder, fi_set_file_name(FI_LEDGER_FILE));
    if (!fi_file_exists(path))
        return true;
    fi_document document = {.arena = arena, .file = path, .error = error};
    const fi_node *root = fi_document_load(&document, FI_MAX_SET_BYTES, "a card set");
    fi_read_version(&document, root, FI_SYNC_VERSION);
    if (document.failed && fi_node_get(root, "version"))
        return false;
    fi_read_map(&document, root, "version source date withdrawn pictures");
    ledger->source = fi_read_text(&document, fi_node_get(root, "source"), NULL);
    ledger->date = fi_read_text(&document, fi_node_get(root, "date"), NULL);
    if (!ledger->source || !ledger->date)
        fi_document_fail(&document, 0, "it has no \"source\" and \"date\"");
    read_withdrawn(ledger, &document, fi_node_get(root, "withdrawn"));
    read_pictures(ledger, &document, fi_node_get(root, "pictures"));
    return !document.failed ||
           fi_fail(error, "%s; move the folder away, and sync again", error->message);
}

/* The first path under `within` that is not among `ours`, where a folder's ends in a slash. A
 * folder that cannot be read counts, and then errno says why. */
static const char *find_stranger(fi_arena *arena, const char *folder, const char *within,
                                 const fi_index *ours)
{
    DIR *listing = opendir(fi_path_join(arena, folder, within));
    if (!listing)
        return errno == ENOENT ? NULL : within;
    const char *found = NULL;
    for (const struct dirent *entry; !found && (entry = readdir(listing));) {
        if (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, ".."))
            continue;
        struct stat status;
        const bool is_folder =
            lstat(fi_arena_print(arena, "%s/%s%s", folder, within, entry->d_name), &status) == 0 &&
            S_ISDIR(status.st_mode);
        const char *path =
            fi_arena_print(arena, "%s%s%s", within, entry->d_name, is_folder ? "/" : "");
        if (!fi_index_find(ours, fi_slice_of(path)))
            found = path;
        else if (is_folder)
            found = find_stranger(arena, folder, path, ours);
    }
    closedir(listing);
    return found;
}

bool fi_ledger_owns(fi_arena *arena, const char *folder, const fi_ledger *ledger, fi_error *error)
{
    fi_index ours = {0};
    for (int file = 0; ledger->source && file < FI_FILES; file++)
        fi_index_add(&ours, arena, fi_slice_of(fi_set_file_name(file)), ledger);
    static const char *const before[] = {FI_BEFORE_FOLDER "/", FI_BEFORE_FOLDER "/set.yaml",
                                         FI_BEFORE_FOLDER "/texts.yaml"};
    for (size_t i = 0; ledger->source && i < FI_COUNT(before); i++)
        fi_index_add(&ours, arena, fi_slice_of(before[i]), ledger);
    for (size_t i = 0; i < ledger->picture_count; i++) {
        const char *path = ledger->pictures[i].path;
        fi_index_add(&ours, arena, fi_slice_of(path), ledger);
        for (const char *slash = path; (slash = strchr(slash, '/'));)
            fi_index_add(&ours, arena, (fi_slice){path, (size_t)(++slash - path)}, ledger);
    }
    const char *stranger = find_stranger(arena, folder, "", &ours);
    if (stranger && !*stranger)
        return fi_fail(error, "%s: cannot keep a set there: %s", folder, strerror(errno));
    return !stranger || fi_fail(error,
                                "%s holds \"%s\", which fi-sync did not put there; "
                                "move that away, or choose another folder",
                                folder, fi_text_line(arena, fi_slice_of(stranger)));
}
