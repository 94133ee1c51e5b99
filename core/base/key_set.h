// Numbers keys from 0, in the order in which they are first seen. A key is any bytes.
#ifndef TTT_KEY_SET_H
#define TTT_KEY_SET_H

#include "base/buffer.h"

#include <stdint.h>

typedef struct {
    Buffer text;  // all keys, one after another
    Buffer ends;  // a size_t for each key: where it ends in `text`
    Buffer slots; // a hash table of int32_t: a key's number plus 1, or 0
    int count;
} KeySet;

KeySet key_set_start(const Callbacks *callbacks);
void key_set_free(KeySet *set);

// The key's number, which is a new one if the key is. -1 if memory ran out.
int key_set_add(KeySet *set, const void *key, size_t size);

// The key's number, or -1 if it is not in the set.
int key_set_find(const KeySet *set, const void *key, size_t size);

const char *key_set_get(const KeySet *set, int number, size_t *size);

#endif
