/* The kinds of room, and telling them apart. */
#include "base/core/find.h"
#include "base/core/language.h"
#include "rooms/log/private.h"

#include <fcntl.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { START_BYTES = 256 };

const fi_room_form fi_room_forms[] = {
    [FI_ROOM_DRAFT] = {"setup", 3, N_("a draft"), N_("this is not a draft; fi-draft new makes one"),
                       N_("the seed, the pool or the rules are not those of the commitment"),
                       FI_ADVICE_RECOVER_DRAFT},
    [FI_ROOM_EVENT] = {"event", 2, N_("an event"),
                       N_("this is not an event; fi-event new makes one"),
                       N_("the event's setup is not that of the commitment"),
                       FI_ADVICE_RECOVER_EVENT},
    [FI_ROOM_GAME] = {"game", 2, N_("a saved game"), N_("this is not a saved game"),
                      N_("the deal or the cards are not those of the commitment"), FI_ADVICES},
};

static bool is_versioned(fi_slice start)
{
    fi_slice_skip(&start, "\xEF\xBB\xBF");
    return fi_slice_starts_with_any(fi_slice_trim(start), "{") &&
           fi_slice_has(start, "\"version\"");
}

fi_room_kind fi_room_kind_of_text(fi_slice text)
{
    char start[START_BYTES + 1], key[8] = "";
    snprintf(start, sizeof start, "%.*s",
             (int)(text.length < START_BYTES ? text.length : START_BYTES),
             text.length ? text.data : "");
    const char *commitment = strstr(start, "\"commitment\"");
    if (!commitment || !is_versioned(fi_slice_of(start)))
        return FI_NO_ROOM;
    const bool has_key = sscanf(commitment, "\"commitment\" : \"%*[^\"]\" , \"%7[a-z]", key) == 1;
    for (fi_room_kind kind = FI_ROOM_EVENT; has_key && kind <= FI_ROOM_GAME; kind++)
        if (!strcmp(key, fi_room_forms[kind].key))
            return kind;
    return FI_ROOM_DRAFT;
}

/* Version 1 of a saved game is a position that has its moves and its cards. */
static bool is_unsealed_game(const char *path, fi_slice start)
{
    json_t *game = is_versioned(start) && fi_slice_has(start, "\"round\"")
                       ? json_load_file(path, JSON_DISABLE_EOF_CHECK, NULL)
                       : NULL;
    const bool is_game = json_object_get(game, "moves") && json_object_get(game, "set");
    json_decref(game);
    return is_game;
}

/* Empty for anything but a regular file. */
static fi_slice read_start(const char *path, char bytes[START_BYTES + 1])
{
    struct stat file;
    const int descriptor =
        stat(path, &file) == 0 && S_ISREG(file.st_mode) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    const ssize_t length = descriptor < 0 ? 0 : read(descriptor, bytes, START_BYTES);
    if (descriptor >= 0)
        close(descriptor);
    bytes[length > 0 ? length : 0] = '\0';
    return (fi_slice){bytes, length > 0 ? (size_t)length : 0};
}

fi_room_kind fi_room_kind_of_file(const char *path)
{
    char bytes[START_BYTES + 1];
    const fi_slice start = read_start(path, bytes);
    const fi_room_kind kind = fi_room_kind_of_text(start);
    return !kind && is_unsealed_game(path, start) ? FI_ROOM_GAME : kind;
}

const char *fi_room_commitment_of_file(fi_arena *arena, const char *path)
{
    char bytes[START_BYTES + 1], digits[65];
    const char *key = strstr(read_start(path, bytes).data, "\"commitment\"");
    return key && sscanf(key, "\"commitment\" : \"%64[0-9a-f]", digits) == 1
               ? fi_arena_copy(arena, fi_slice_of(digits))
               : NULL;
}

bool fi_room_has_format(const char *path)
{
    const fi_room_kind kind = fi_room_kind_of_file(path);
    return kind == FI_ROOM_DRAFT || kind == FI_ROOM_EVENT;
}
