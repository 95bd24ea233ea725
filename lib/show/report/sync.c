#include "show/report/sync.h"

#include "base/document/document.h"

static json_t *number(size_t count)
{
    return json_integer((json_int_t)count);
}

json_t *fi_json_sync_status(const fi_sync_status *status)
{
    return json_pack("{sb so so so so so so so so so so}", "synced", status->source != NULL,
                     "folder", fi_json_text(status->folder), "source", fi_json_text(status->source),
                     "date", fi_json_text(status->date), "cards", number(status->cards), "arsenals",
                     number(status->arsenals), "rulings", number(status->entries[FI_RULING]),
                     "rules", number(status->entries[FI_RULE]), "reminders",
                     number(status->entries[FI_REMINDER]), "lore", number(status->entries[FI_LORE]),
                     "pictures", number(status->pictures));
}

static json_t *change_json(const fi_card_change *change)
{
    if (!change->fact)
        return fi_json_text(change->card);
    return json_pack("{so ss so so}", "card", fi_json_text(change->card), "fact", change->fact,
                     "from", fi_json_text(change->from), "to", fi_json_text(change->to));
}

json_t *fi_json_sync_report(const fi_sync_request *request, const fi_sync_report *report)
{
    static const char *const keys[FI_CHANGE_KINDS] = {"added", "removed", "renamed", "rebalanced"};
    json_t *object = fi_json_sync_status(&report->status);
    json_object_set_new(object, "synced", json_boolean(!request->dry_run));
    json_object_set_new(object, "pictures_fetched", number(report->pictures_fetched));
    json_object_set_new(object, "since", fi_json_text(report->since));
    for (size_t kind = 0; kind < FI_CHANGE_KINDS; kind++)
        json_object_set_new(object, keys[kind], json_array());
    for (size_t i = 0; i < report->change_count; i++)
        json_array_append_new(json_object_get(object, keys[report->changes[i].kind]),
                              change_json(&report->changes[i]));
    json_object_set_new(object, "changed_arsenals", fi_json_names(&report->arsenals));
    json_object_set_new(object, "warnings", fi_json_names(&report->warnings));
    return object;
}
