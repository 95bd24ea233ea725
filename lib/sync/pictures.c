/* Pictures. One is kept from sync to sync for as long as neither it nor its card changes. */
#include "sync/address.h"
#include "sync/private.h"

#include <fi/file.h>
#include <fi/text.h>

#include <sodium.h>
#include <string.h>

enum { LARGEST_PICTURE = 16 << 20, STAMP_BYTES = 8, LONGEST_STEM = 240, MOST_WARNINGS = 5 };

typedef struct {
    fi_sync *sync;
    const fi_stage *stage;
    fi_arena scratch;
    fi_index old_stamps, placed; /* by path */
    size_t lacking;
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

static bool is_at_hand(placer *work, const fi_picture *picture)
{
    const char *stamp = fi_index_find(&work->old_stamps, fi_slice_of(picture->path));
    if (!stamp || strcmp(stamp, picture->stamp) != 0)
        return false;
    const char *path = fi_path_join(&work->scratch, work->stage->target, picture->path);
    if (!work->sync->request->pictures)
        return fi_file_exists(path);
    fi_slice bytes;
    fi_error unreadable;
    return fi_file_read(&work->scratch, path, LARGEST_PICTURE, "a picture", &bytes, &unreadable) &&
           is_whole_png(bytes);
}

static void record(const placer *work, const fi_picture *picture)
{
    fi_pictures *pictures = &work->sync->ledger.pictures;
    FI_PUSH(work->sync->arena, pictures->items, pictures->count) = *picture;
}

static fi_reply_status fetch(placer *work, const fi_picture *picture)
{
    fi_sync *sync = work->sync;
    const fi_source *source = sync->request->source;
    fi_slice bytes;
    fi_reply_status status =
        source->get(source, picture->address, LARGEST_PICTURE, &work->scratch, &bytes, sync->error);
    if (status != FI_REPLY_GOT)
        return status;
    if (!is_whole_png(bytes)) {
        fi_fail(sync->error, "%s is not a whole PNG file", picture->address);
        return FI_REPLY_MISSING;
    }
    return fi_stage_write(work->stage, picture->path, bytes, sync->error) ? FI_REPLY_GOT
                                                                          : FI_REPLY_FAILED;
}

static bool place(placer *work, const fi_picture *picture)
{
    fi_sync *sync = work->sync;
    const fi_sync_request *request = sync->request;
    if (fi_index_add(&work->placed, sync->arena, fi_slice_of(picture->path), picture))
        return true;
    if (is_at_hand(work, picture)) {
        record(work, picture);
        return request->dry_run || fi_stage_keep(work->stage, picture->path, sync->error);
    }
    if (!request->pictures || request->source->cards_only)
        return true;
    fi_reply_status status = request->dry_run ? FI_REPLY_GOT : fetch(work, picture);
    if (status == FI_REPLY_GOT) {
        record(work, picture);
        sync->report->pictures_fetched++;
    } else if (status == FI_REPLY_MISSING && ++work->lacking <= MOST_WARNINGS) {
        fi_sync_warn(sync, "%s; that picture is left out", sync->error->message);
    }
    return status != FI_REPLY_FAILED;
}

/* One saved reply says nothing of the rules, reminder and lore cards, so their pictures stay. */
static void offer_old_entries(fi_sync *sync)
{
    const fi_pictures *old = &sync->old_ledger.pictures;
    for (size_t i = 0; i < old->count; i++)
        if (strchr(old->items[i].path, '-'))
            FI_PUSH(sync->arena, sync->offered.items, sync->offered.count) = old->items[i];
}

bool fi_sync_place_pictures(fi_sync *sync, const fi_stage *stage)
{
    placer work = {.sync = sync, .stage = stage};
    const fi_pictures *old = &sync->old_ledger.pictures;
    for (size_t i = 0; i < old->count; i++)
        fi_index_add(&work.old_stamps, sync->arena, fi_slice_of(old->items[i].path),
                     old->items[i].stamp);
    if (sync->request->source->cards_only)
        offer_old_entries(sync);
    bool placed = true;
    for (size_t i = 0; placed && i < sync->offered.count; i++) {
        if (sync->request->pictures)
            fi_sync_step(sync, "pictures", i, sync->offered.count);
        placed = place(&work, &sync->offered.items[i]);
        fi_arena_reset(&work.scratch);
    }
    fi_arena_release(&work.scratch);
    if (placed && work.lacking > MOST_WARNINGS)
        fi_sync_warn(sync, "%zu pictures in all are left out", work.lacking);
    if (placed && old->count > sync->ledger.pictures.count && !sync->request->pictures)
        fi_sync_warn(sync, "pictures that no longer match their cards are dropped; "
                           "fi-sync --images fetches the new ones");
    return placed;
}
