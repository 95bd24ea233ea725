#include <fi/memory.h>

#include <string.h>

struct fi_index_slot {
    fi_slice key;
    const void *value;
};

static size_t hash(fi_slice key)
{
    uint64_t fnv = 14695981039346656037U;
    for (size_t i = 0; i < key.length; i++)
        fnv = (fnv ^ (unsigned char)key.data[i]) * 1099511628211U;
    return (size_t)(fnv ^ (fnv >> 32));
}

/* The slot that has `key`, or the free one where it belongs. */
static struct fi_index_slot *locate(const fi_index *index, fi_slice key)
{
    for (size_t i = hash(key);; i++) {
        struct fi_index_slot *slot = &index->slots[i & (index->capacity - 1)];
        if (!slot->value ||
            (slot->key.length == key.length && !memcmp(slot->key.data, key.data, key.length)))
            return slot;
    }
}

void fi_index_reserve(fi_index *index, fi_arena *arena, size_t count)
{
    if (count * 2 <= index->capacity)
        return;
    fi_index old = *index;
    for (index->capacity = 16; index->capacity < count * 2;)
        index->capacity *= 2;
    index->slots = FI_NEW(arena, struct fi_index_slot, index->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].value)
            *locate(index, old.slots[i].key) = old.slots[i];
}

const void *fi_index_add(fi_index *index, fi_arena *arena, fi_slice key, const void *value)
{
    fi_index_reserve(index, arena, index->count + 1);
    struct fi_index_slot *slot = locate(index, key);
    if (slot->value)
        return slot->value;
    *slot = (struct fi_index_slot){key, value};
    index->count++;
    return NULL;
}

const void *fi_index_find(const fi_index *index, fi_slice key)
{
    return index->count ? locate(index, key)->value : NULL;
}

void *fi_index_slot(fi_index *index, fi_arena *arena, fi_slice key, size_t size)
{
    void *const *known = fi_index_find(index, key);
    if (known)
        return *known;
    void **added = FI_NEW(arena, void *, 1);
    *added = fi_arena_alloc(arena, 1, size);
    fi_index_add(index, arena, (fi_slice){fi_arena_copy(arena, key), key.length}, added);
    return *added;
}
