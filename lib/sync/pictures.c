/* Pictures. One is kept from sync to sync for as long as neither it nor its card changes. */
#include "base/advice.h"
#include "sync/address.h"
#include "sync/private.h"

#include <fi/file.h>
#include <fi/text.h>

#include <sodium.h>
#include <string.h>

enum { LARGEST_PICTURE = 16 << 20, STAMP_BYTES = 8, LONGEST_STEM = 240, MOST_WARNINGS = 5 };

typedef struct {
    fi_sync *sync;
    fi_stage *stage;
    fi_arena scratch;
    fi_index old_stamps, placed; /* by path */
    bool fetches;
    size_t lacking, stashed;
} placer;

static const char *stamp_of(fi_arena *arena, const char *text)
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)text, strlen(text));
    char *hex = FI_NEW(arena, char, 2 * STAMP_BYTES + 1);
    return sodium_bin2hex(hex, 2 * STAMP_BYTES + 1, hash, STAMP_BYTES);
}

void fi_sync_offer_pictures(fi_sync *sync, fi_reply *reply, const fi_node *map, const char *stem,
                            const char *shown)
{
    fi_arena *arena = sync->arena;
    for (fi_language language = 0; language < FI_LANGUAGES; language++) {
        const fi_node *image = fi_node_get(fi_node_get(map, "images"), fi_language_code(language));
        const char *address = fi_reply_line(reply, fi_node_get(image, "path"));
        fi_slice uuid = fi_slice_of(fi_reply_line(reply, fi_node_get(image, "uuid")));
        if (!address || strlen(stem) > LONGEST_STEM)
            continue;
        address = fi_address_path(arena, address);
        const char *identity = fi_arena_print(arena, "%s\n%s\n%s", address, uuid.data, shown);
        FI_PUSH(arena, sync->offered.items, sync->offered.count) = (fi_picture){
            fi_picture_path(arena, stem, language), stamp_of(arena, identity), address};
    }
}

static bool is_whole_png(fi_slice bytes)
{
    static const char start[] = "\x89PNG\r\n\x1A\n";
    static const char end[] = "IEND\xAE\x42\x60\x82";
    return bytes.length > strlen(start) && !memcmp(bytes.data, start, strlen(start)) &&
           memmem(bytes.data, bytes.length, end, strlen(end));
}

static bool holds_whole_png(placer *work, const char *path)
{
    fi_slice bytes;
    fi_error unreadable;
    return fi_file_read(&work->scratch, path, LARGEST_PICTURE, "a picture", &bytes, &unreadable) &&
           is_whole_png(bytes);
}

/* The path of the old set's copy, or NULL. Only a sync that could replace it looks inside. */
static const char *find_old_copy(placer *work, const fi_picture *picture)
{
    const char *stamp = fi_index_find(&work->old_stamps, fi_slice_of(picture->path));
    if (!stamp || strcmp(stamp, picture->stamp) != 0)
        return NULL;
    const char *path = fi_path_join(&work->scratch, work->stage->target, picture->path);
    bool usable =
        work->sync->request->pictures ? holds_whole_png(work, path) : fi_file_exists(path);
    return usable ? path : NULL;
}

static bool keep(const placer *work, const fi_picture *picture, const char *copy)
{
    fi_sync *sync = work->sync;
    FI_PUSH(sync->arena, sync->ledger.pictures.items, sync->ledger.pictures.count) = *picture;
    return sync->request->dry_run || fi_stage_keep(work->stage, copy, picture->path, sync->error);
}

/* Into the stash, under its stamp. Only a failure of the source leaves the stash behind: after any
 * other, the disk may be full. */
static fi_reply_status fetch(placer *work, const fi_picture *picture)
{
    fi_sync *sync = work->sync;
    const fi_source *source = sync->request->source;
    fi_slice bytes;
    fi_reply_status status =
        source->get(source, picture->address, LARGEST_PICTURE, &work->scratch, &bytes, sync->error);
    work->stage->drops_stash = status != FI_REPLY_FAILED;
    if (status != FI_REPLY_GOT)
        return status;
    if (!is_whole_png(bytes)) {
        fi_fail(sync->error, "%s is not a whole PNG file", picture->address);
        return FI_REPLY_MISSING;
    }
    return fi_stage_stash(work->stage, picture->stamp, bytes, sync->error) ? FI_REPLY_GOT
                                                                           : FI_REPLY_FAILED;
}

static bool place_new(placer *work, const fi_picture *picture)
{
    fi_sync *sync = work->sync;
    const char *copy = fi_path_join(&work->scratch, work->stage->stash, picture->stamp);
    if (!holds_whole_png(work, copy)) {
        fi_reply_status status = sync->request->dry_run ? FI_REPLY_GOT : fetch(work, picture);
        if (status == FI_REPLY_MISSING && ++work->lacking <= MOST_WARNINGS)
            fi_sync_warn(sync, "%s; that picture is left out", sync->error->message);
        if (status != FI_REPLY_GOT)
            return status == FI_REPLY_MISSING;
        sync->report->pictures_fetched++;
    }
    work->stashed++;
    return keep(work, picture, copy);
}

static bool place(placer *work, const fi_picture *picture)
{
    if (fi_index_add(&work->placed, work->sync->arena, fi_slice_of(picture->path), picture))
        return true;
    const char *copy = find_old_copy(work, picture);
    return copy ? keep(work, picture, copy) : !work->fetches || place_new(work, picture);
}

static void tell_outcome(const placer *work, bool placed)
{
    fi_sync *sync = work->sync;
    if (!placed && work->stashed && !work->stage->drops_stash)
        fi_sync_warn(sync, "the next %s carries on after the %zu picture%s so far",
                     fi_advise(FI_ADVICE_SYNC_PICTURES), work->stashed,
                     fi_plural((long)work->stashed));
    if (placed && work->lacking > MOST_WARNINGS)
        fi_sync_warn(sync, "%zu pictures in all are left out", work->lacking);
    if (placed && sync->old_ledger.pictures.count > sync->ledger.pictures.count &&
        !sync->request->pictures)
        fi_sync_warn(sync,
                     "pictures that no longer match their cards are dropped; "
                     "%s fetches the new ones",
                     fi_advise(FI_ADVICE_SYNC_PICTURES));
}

/* One saved reply says nothing of the rules, reminder and lore cards, so their pictures stay. */
static void offer_old_entries(fi_sync *sync)
{
    const fi_pictures *old = &sync->old_ledger.pictures;
    for (size_t i = 0; i < old->count; i++)
        if (strchr(old->items[i].path, '-'))
            FI_PUSH(sync->arena, sync->offered.items, sync->offered.count) = old->items[i];
}

bool fi_sync_place_pictures(fi_sync *sync, fi_stage *stage)
{
    const fi_sync_request *request = sync->request;
    placer work = {sync, stage, .fetches = request->pictures && !request->source->cards_only};
    stage->drops_stash = work.fetches && !request->dry_run;
    const fi_pictures *old = &sync->old_ledger.pictures;
    for (size_t i = 0; i < old->count; i++)
        fi_index_add(&work.old_stamps, sync->arena, fi_slice_of(old->items[i].path),
                     old->items[i].stamp);
    if (request->source->cards_only)
        offer_old_entries(sync);
    bool placed = true;
    for (size_t i = 0; placed && i < sync->offered.count; i++) {
        if (work.fetches)
            fi_sync_step(sync, "pictures", i, sync->offered.count);
        placed = place(&work, &sync->offered.items[i]);
        fi_arena_reset(&work.scratch);
    }
    fi_arena_release(&work.scratch);
    tell_outcome(&work, placed);
    return placed;
}
