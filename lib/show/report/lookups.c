#include "show/report/lookups.h"

#include "base/document/document.h"
#include "cards/reference/cards.h"

#include <fi/markup.h>

json_t *fi_json_count(size_t count)
{
    return json_pack("{sI}", "count", (json_int_t)count);
}

json_t *fi_json_prebuilt(const fi_prebuilt *prebuilt, const fi_list *list, fi_language language)
{
    json_t *map =
        json_pack("{so so so sI sI}", "list", fi_json_text(prebuilt->handle), "name",
                  fi_json_text(fi_translate(prebuilt->name, language)), "format",
                  fi_json_text(list->format_name), "size", (json_int_t)fi_list_size(list, FI_MAIN),
                  "reserves", (json_int_t)fi_list_size(list, FI_RESERVES));
    fi_slice keys = fi_slice_of(FI_ABOUT_KEYS), key;
    for (size_t i = 0; fi_slice_next(&keys, ' ', &key); i++)
        json_object_setn_new(map, key.data, key.length,
                             fi_json_text(fi_translate(prebuilt->about[i], language)));
    return map;
}

json_t *fi_json_rule(const fi_cardset *set, const fi_rule *rule, fi_language language)
{
    fi_arena arena = {0};
    const fi_names cards = fi_rule_card_names(&arena, set, rule, language);
    json_t *object = json_pack(
        "{ss so so so sb so* so* so so}", "kind", fi_rule_kind_name(rule->kind), "id",
        fi_json_text(rule->id), "title", fi_json_text(fi_translate(rule->title, language)), "text",
        fi_json_text(fi_markup_plain(&arena, set, fi_translate(rule->text, language))), "summary",
        rule->summary, "date", rule->date ? fi_json_text(rule->date) : NULL, "keyword",
        rule->keyword ? fi_json_text(rule->keyword) : NULL, "cards", fi_json_names(&cards), "tags",
        fi_json_names(&rule->tags));
    fi_arena_release(&arena);
    return object;
}

json_t *fi_json_format(const fi_format *format)
{
    return json_pack("{so so so so}", "name", fi_json_text(format->name), "game",
                     fi_json_text(format->set->game), "description",
                     fi_json_text(format->description[FI_ENGLISH]), "file",
                     fi_json_text(format->layers[format->layer_count - 1].file));
}
