/* A sync from start to end, and the status of one. */
#include "base/core/advice.h"
#include "base/core/file.h"
#include "base/core/temporary.h"
#include "cards/context/sets.h"
#include "cards/sets/read.h"
#include "cards/sync/private.h"

#include <jansson.h>
#include <time.h>

static const char *choose_folder(fi_context *context, const char *folder, fi_error *error)
{
    if (folder ? !*folder : !context->user_folder) {
        fi_fail(error, "no folder for the set; set HOME or XDG_DATA_HOME, or %s",
                fi_advise(FI_ADVICE_NAME_FOLDER));
        return NULL;
    }
    return folder ? folder
                  : fi_path_join(&context->arena, context->user_folder, "cards/" FI_DEFAULT_GAME);
}

static const char *today(fi_arena *arena)
{
    time_t now = time(NULL);
    struct tm day = {0};
    localtime_r(&now, &day);
    return fi_arena_print(arena, "%04d-%02d-%02d", day.tm_year + 1900, day.tm_mon + 1, day.tm_mday);
}

static bool load_bundle(fi_sync *sync)
{
    sync->game = fi_context_set(&sync->bundle, FI_DEFAULT_GAME, sync->error);
    return sync->game && fi_rules_load(&sync->bundle, sync->arena, sync->game,
                                       FI_OF_KIND(FI_GLOSSARY), &sync->known_keywords, sync->error);
}

/* What the new cards are compared with; NULL on failure. A damaged set is what a sync is for, but
 * one from a later fi-toolkit is not ours to replace. */
static const fi_cardset *load_old_set(fi_sync *sync, const char *folder)
{
    static const fi_cardset none;
    if (!sync->old_ledger.source)
        return sync->request->folder ? &none : sync->game;
    fi_document document = {sync->arena, fi_path_join(sync->arena, folder, "set.yaml"),
                            .error = sync->error};
    const fi_node *root = fi_document_load(&document, FI_MAX_SET_BYTES, "a card set");
    fi_read_version(&document, root, FI_SET_VERSION);
    if (root && document.failed)
        return NULL;
    fi_cardset *set = root ? fi_context_read_set(sync->context, &document, root) : NULL;
    if (!set) {
        fi_sync_warn(sync, "%s; that set is replaced, and its cards' former names are lost",
                     sync->error->message);
        return &none;
    }
    set->folder = folder;
    if (!fi_cardset_load_texts(set, sync->error))
        fi_sync_warn(sync, "%s; that file is replaced", sync->error->message);
    sync->report->since = sync->old_ledger.date;
    return set;
}

static bool keep_all_but_cards(fi_sync *sync, const char *folder)
{
    static const int others[] = {FI_RULE, FI_RULING, FI_REMINDER, FI_LORE, FI_ARSENALS_FILE};
    fi_sync_warn(sync, "one saved reply has only the cards: rules, rulings, arsenals and "
                       "pictures are not updated");
    for (size_t i = 0; i < FI_COUNT(others); i++)
        if (!fi_set_file_load(sync->arena, folder, others[i], sync->files, sync->error))
            return false;
    return true;
}

/* All that a dry run does too. */
static bool prepare(fi_sync *sync, const char *folder)
{
    if (!load_bundle(sync) ||
        !fi_ledger_load(sync->arena, folder, &sync->old_ledger, sync->error) ||
        !fi_ledger_owns(sync->arena, folder, &sync->old_ledger, sync->error))
        return false;
    const fi_cardset *before = load_old_set(sync, folder);
    if (!before || !fi_sync_download(sync) ||
        (sync->request->source->cards_only && !keep_all_but_cards(sync, folder)))
        return false;
    fi_sync_compare(sync, before);
    fi_sync_write_set(sync);
    fi_sync_compare_arsenals(sync, folder);
    return fi_set_files_check(sync->context, sync->files, &sync->report->status, sync->error) &&
           fi_sync_get_pictures(sync, folder);
}

/* For fi-print --changed-since. A sync that changes no card leaves them as they are. */
static bool keep_cards_before(const fi_sync *sync)
{
    const bool has_changed = sync->report->since && sync->report->change_count;
    for (int file = FI_SET_FILE; file <= FI_TEXTS_FILE; file++) {
        const char *name = fi_path_join(sync->arena, FI_BEFORE_FOLDER, fi_set_file_name(file));
        const char *old = fi_path_join(sync->arena, sync->stage.target,
                                       has_changed ? fi_set_file_name(file) : name);
        if (fi_file_exists(old) && !fi_staging_keep(&sync->stage, name, old))
            return false;
    }
    if (has_changed)
        sync->report->before =
            fi_path_join(sync->arena, sync->report->status.folder, FI_BEFORE_FOLDER);
    return true;
}

static bool install(fi_sync *sync)
{
    const fi_staging *stage = &sync->stage;
    for (size_t i = 0; i < sync->ledger.picture_count; i++) {
        const fi_picture *picture = &sync->ledger.pictures[i];
        if (picture->old_file && !fi_staging_keep(stage, picture->path, picture->old_file))
            return false;
    }
    fi_sync_write_ledger(sync);
    for (int file = 0; file < FI_FILES; file++)
        if (sync->files[file].length &&
            !fi_staging_write(stage, fi_set_file_name(file), sync->files[file]))
            return false;
    /* Somebody may have put a file there during a long download. */
    return keep_cards_before(sync) &&
           fi_ledger_owns(sync->arena, stage->target, &sync->old_ledger, sync->error) &&
           fi_staging_commit(stage);
}

static bool replace(fi_sync *sync, const char *folder)
{
    sync->stage = (fi_staging){sync->arena, sync->error, .target = folder};
    if (!fi_staging_open(&sync->stage, &sync->request->observer))
        return false;
    bool done = prepare(sync, folder);
    /* The rest is short, so a signal to stop waits rather than leave a folder behind. */
    sigset_t signals;
    fi_signals_hold(&signals);
    done = done && install(sync);
    fi_staging_close(&sync->stage);
    fi_signals_restore(&signals);
    return done;
}

bool fi_sync_run(fi_context *context, const fi_sync_request *request, fi_sync_report *report,
                 fi_error *error)
{
    *report = (fi_sync_report){.status.folder = choose_folder(context, request->folder, error)};
    if (!report->status.folder)
        return false;
    fi_sync sync = {context,
                    &context->arena,
                    request,
                    report,
                    error,
                    .bundle.data_folder = context->data_folder,
                    .arsenals = json_array()};
    report->status.source = sync.ledger.source = request->source->name;
    report->status.date = sync.ledger.date = today(sync.arena);
    const char *folder = fi_path_resolve(sync.arena, report->status.folder);
    const bool done = request->dry_run ? prepare(&sync, folder) : replace(&sync, folder);
    report->status.pictures = sync.ledger.picture_count;
    fi_sync_finish_warnings(&sync);
    json_decref(sync.arsenals);
    fi_context_release(&sync.bundle);
    return done;
}

bool fi_sync_read_status(fi_context *context, const char *folder, fi_sync_status *status,
                         fi_error *error)
{
    fi_arena *arena = &context->arena;
    fi_ledger ledger = {0};
    folder = choose_folder(context, folder, error);
    if (!folder || !fi_ledger_load(arena, folder, &ledger, error))
        return false;
    *status = (fi_sync_status){folder, ledger.source, .date = ledger.date};
    for (size_t i = 0; i < ledger.picture_count; i++)
        status->pictures += fi_file_exists(fi_path_join(arena, folder, ledger.pictures[i].path));
    fi_slice files[FI_FILES] = {0};
    for (int file = 0; ledger.source && file < FI_LEDGER_FILE; file++)
        if (!fi_set_file_load(arena, folder, file, files, error))
            return false;
    return !ledger.source || fi_set_files_check(context, files, status, error);
}
