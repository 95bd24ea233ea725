/* What has changed between two views, as in fi-serve(7). */
#include "serve/views.h"

static void compare(json_t *changes, json_t *path, json_t *old, json_t *now);

/* Takes the reference to `step`. */
static void compare_below(json_t *changes, json_t *path, json_t *step, json_t *old, json_t *now)
{
    json_array_append_new(path, step);
    compare(changes, path, old, now);
    json_array_remove(path, json_array_size(path) - 1);
}

/* False if it is shorter to send the whole. */
static bool compare_arrays(json_t *changes, json_t *path, json_t *old, json_t *now)
{
    size_t start = 0, old_end = json_array_size(old), end = json_array_size(now), changed = 0;
    while (start < old_end && start < end &&
           json_equal(json_array_get(old, start), json_array_get(now, start)))
        start++;
    while (start < old_end && start < end &&
           json_equal(json_array_get(old, old_end - 1), json_array_get(now, end - 1)))
        old_end--, end--;
    for (size_t i = start; old_end == end && i < end; i++)
        changed += !json_equal(json_array_get(old, i), json_array_get(now, i));
    if (old_end == end && (changed < 3 || 3 * changed < end - start)) {
        for (size_t i = start; i < end; i++)
            compare_below(changes, path, json_integer((json_int_t)i), json_array_get(old, i),
                          json_array_get(now, i));
        return true;
    }
    if (!start && end == json_array_size(now))
        return false;
    json_t *items = json_array();
    for (size_t i = start; i < end; i++)
        json_array_append(items, json_array_get(now, i));
    json_array_append_new(changes, json_pack("[ooII]", json_copy(path), items, (json_int_t)start,
                                             (json_int_t)(old_end - start)));
    return true;
}

static bool compare_objects(json_t *changes, json_t *path, json_t *old, json_t *now)
{
    const char *key;
    json_t *value;
    json_object_foreach (old, key, value)
        if (!json_object_get(now, key))
            return false;
    json_object_foreach (now, key, value)
        compare_below(changes, path, json_string(key), json_object_get(old, key), value);
    return true;
}

static void compare(json_t *changes, json_t *path, json_t *old, json_t *now)
{
    if (json_equal(old, now) ||
        (json_is_array(old) && json_is_array(now) && compare_arrays(changes, path, old, now)) ||
        (json_is_object(old) && json_is_object(now) && compare_objects(changes, path, old, now)))
        return;
    json_array_append_new(changes, json_pack("[oO]", json_copy(path), now));
}

json_t *fi_view_changes(json_t *old, json_t *now)
{
    json_t *changes = json_array(), *path = json_array();
    compare(changes, path, old, now);
    json_decref(path);
    return changes;
}
