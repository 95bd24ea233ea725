/* Telling a list's form, and finding its format. */
#include "base/language.h"
#include "read/packed.h"
#include "read/reader.h"

#include <fi/file.h>

#include <string.h>

bool fi_looks_like_json(fi_slice text)
{
    text = fi_slice_trim(text);
    if (fi_slice_starts_with_any(text, "{"))
        return true;
    /* "[A] 2 Pod", "[ ] 2 Pod" and "[Reserves]" are text. */
    if (!fi_slice_skip(&text, "["))
        return false;
    text = fi_slice_trim(text);
    return !text.length || fi_slice_is(text, "]") || fi_slice_starts_with_any(text, "{[\"");
}

static bool is_named_yaml(const char *file)
{
    return fi_path_has_extension(file, ".yaml") || fi_path_has_extension(file, ".yml");
}

/* A text list may have such a line too, so this only makes YAML worth a try. */
static bool may_be_yaml(fi_slice text)
{
    bool has_key = false;
    if (!memchr(text.data, ':', text.length))
        return false;
    for (fi_slice line; fi_slice_next(&text, '\n', &line);) {
        /* YAML would take "## Reserves" for a mere comment. */
        if (fi_slice_starts_with_any(line, "#") &&
            fi_heading_read(NULL, line).kind == FI_ZONE_HEADING)
            return false;
        fi_slice_skip(&line, "\"");
        has_key |= fi_slice_starts_with_any(line, "cm-") &&
                   (fi_slice_skip(&line, "cards") || fi_slice_skip(&line, "main") ||
                    fi_slice_skip(&line, "- name")) &&
                   fi_slice_starts_with_any(line, ":\"");
    }
    return has_key;
}

static void fail_file(fi_list_reader *reader, fi_code code, int line, const char *message,
                      const char *remedy)
{
    fi_findings_add(&reader->list->findings, reader->arena, FI_FAULT, code, line, "%s", message)
        ->remedy = remedy;
}

static bool holds_cards(const fi_node *root)
{
    const fi_node *cards = fi_node_get(root, fi_node_get(root, "cards") ? "cards" : "main");
    return root && (root->kind == FI_NODE_LIST || (cards && cards->kind >= FI_NODE_LIST));
}

static bool has_yaml_comments(fi_slice text)
{
    for (size_t i = 0; i < text.length; i++)
        if (text.data[i] == '#' && (!i || strchr(" \t\n", text.data[i - 1])))
            return true;
    return false;
}

/* A value takes a hundred times its bytes once it is parsed. */
bool fi_has_too_many_values(fi_slice text)
{
    enum { MOST_VALUES = 500000 };
    const bool is_json = fi_looks_like_json(text);
    size_t values = 0;
    for (size_t i = 0; text.length > MOST_VALUES && i < text.length; i++)
        values += text.data[i] == ',' || text.data[i] == '{' || (text.data[i] == '[' && is_json);
    return values > MOST_VALUES;
}

/* Returns false if the text is better read line by line. */
static bool read_document(fi_list_reader *reader, fi_slice text, fi_form form, bool certain)
{
    fi_error error;
    fi_document document = {.arena = reader->arena,
                            .file = reader->list->file,
                            .error = &error,
                            .wants_offsets = reader->places != NULL};
    if (fi_has_too_many_values(text)) {
        fail_file(reader, FI_BAD_FILE, 0, _("over the limit of 500,000 values in JSON or YAML"),
                  NULL);
        return true;
    }
    const fi_node *root = form == FI_FORM_JSON ? fi_document_parse_json(&document, text)
                                               : fi_document_parse_yaml(&document, text);
    /* YAML is JSON with room for a last comma, comments and bare words. */
    if (!root && form == FI_FORM_JSON &&
        read_document(reader, text, FI_FORM_YAML, is_named_yaml(document.file)))
        return true;
    /* Translators: each message on a limit of JSON or YAML must contain these words. */
    bool over_limit = !root && strstr(document.cause, _("over the limit"));
    if (certain ? root && root->kind == FI_NODE_TEXT : !holds_cards(root) && !over_limit)
        return false;
    reader->list->form = form;
    if (!root) {
        fail_file(reader, FI_BAD_LINE, reader->list->first_line + document.failed_line - 1,
                  document.cause, NULL);
        return true;
    }
    fi_read_node_list(reader, root);
    if (form == FI_FORM_YAML && has_yaml_comments(text))
        reader->list->would_lose = "comments";
    return true;
}

static void read_any_form(fi_list_reader *reader, fi_slice text, const char *name)
{
    text = reader->places ? text : fi_lines_decode(reader->arena, text);
    bool named_yaml = is_named_yaml(name);
    fi_slice bare = fi_document_unpaste(reader->arena, text);
    if (fi_looks_like_json(bare) ? read_document(reader, bare, FI_FORM_JSON, true)
                                 : (named_yaml || may_be_yaml(bare)) &&
                                       read_document(reader, bare, FI_FORM_YAML, named_yaml)) {
        if (reader->places)
            reader->places->was_pasted = bare.data != text.data;
        return;
    }
    fi_read_typed_list(reader, text);
    if (fi_path_has_extension(name, ".md"))
        reader->list->form = FI_FORM_MARKDOWN;
}

static int line_in_file(const fi_origin *origin, int line)
{
    return line > 0 && (size_t)line <= origin->line_count ? origin->lines[line - 1] : line;
}

static void renumber(fi_list_reader *reader, const fi_origin *origin)
{
    fi_list *list = reader->list;
    for (size_t i = 0; i < list->count; i++)
        list->entries[i].line = line_in_file(origin, list->entries[i].line);
    for (size_t i = 0; i < list->remark_count; i++)
        list->remarks[i].line = line_in_file(origin, list->remarks[i].line);
    for (size_t i = 0; i < list->findings.count; i++)
        list->findings.items[i].line = line_in_file(origin, list->findings.items[i].line);
    for (size_t i = 0; i < reader->details->question_count; i++)
        reader->details->questions[i].line =
            line_in_file(origin, reader->details->questions[i].line);
    int *const others[] = {&list->format_line, &list->side_line, &list->last_header_line,
                           &reader->details->last_block_line};
    for (size_t i = 0; i < FI_COUNT(others); i++)
        *others[i] = line_in_file(origin, *others[i]);
}

static const char *own_or(fi_arena *arena, const char *own, const char *given)
{
    return own || !given || !*given ? own : fi_text_line(arena, fi_slice_of(given));
}

/* What the list says of itself comes before what its origin says. */
static void take_origin(fi_list_reader *reader, const fi_origin *origin)
{
    fi_list *list = reader->list;
    for (size_t i = 0; i < origin->cover.count && list->count; i++)
        fi_read_cover(reader, fi_slice_of(origin->cover.items[i]));
    list->player = own_or(reader->arena, list->player, origin->player);
    /* A web form's "Name:" is the sender's. */
    list->name =
        own_or(reader->arena,
               list->name && list->player && !strcmp(list->name, list->player) ? NULL : list->name,
               origin->name);
    reader->details->address = own_or(reader->arena, reader->details->address, origin->address);
    reader->details->path = own_or(reader->arena, NULL, origin->path);
    reader->details->part = own_or(reader->arena, NULL, origin->part);
    list->would_lose = "other contents";
}

static fi_list *finish(fi_list_reader *reader, const fi_origin *origin)
{
    fi_list *list = reader->list;
    if (origin)
        take_origin(reader, origin);
    fi_reader_check_leftovers(reader);
    if (origin && origin->lines)
        renumber(reader, origin);
    if (!list->count && !fi_findings_count(&list->findings, FI_FAULT))
        fail_file(reader, FI_EMPTY_LIST, list->first_line > 1 ? list->first_line : 0,
                  _("the list has no cards"), NULL);
    fi_findings_sort(&list->findings, reader->arena);
    /* The places point into it. */
    if (reader->places)
        reader->places->scratch = reader->scratch;
    else
        fi_arena_release(&reader->scratch);
    return list;
}

fi_list *fi_list_read(fi_arena *arena, const fi_cardset *set, const fi_list_source *source,
                      fi_read_options options)
{
    const fi_origin *origin = options.origin;
    fi_list_reader reader =
        fi_reader_start(arena, set, source->file, source->first_line ? source->first_line : 1);
    reader.trusting = options.trusting;
    reader.places = options.places;
    reader.is_message = origin && origin->is_message;
    const char *fault = source->fault                             ? source->fault
                        : source->text.length > FI_MAX_LIST_BYTES ? FI_LIST_TOO_LARGE
                                                                  : fi_why_not_text(source->text);
    if (fault)
        fail_file(&reader, FI_BAD_FILE, source->first_line > 1 ? source->first_line : 0, fault,
                  NULL);
    else
        read_any_form(&reader, source->text,
                      origin && origin->part ? origin->part : reader.list->file);
    return finish(&reader, origin);
}

fi_list *fi_list_parse(fi_arena *arena, const fi_cardset *set, const fi_list_source *source)
{
    return fi_list_read(arena, set, source, (fi_read_options){0});
}

size_t fi_text_count_cards(const fi_cardset *set, fi_slice text, size_t *known)
{
    fi_arena arena = {0};
    fi_list_reader reader = fi_reader_start(&arena, set, "", 1);
    size_t listed = 0;
    reader.is_message = true;
    if (text.length <= FI_MAX_LIST_BYTES && !fi_why_not_text(text))
        read_any_form(&reader, text, "");
    for (size_t i = 0; i < reader.list->count; i++)
        listed += fi_card_is_listed(reader.list->entries[i].card);
    if (known)
        *known = listed;
    fi_arena_release(&reader.scratch);
    fi_arena_release(&arena);
    return listed > reader.counted ? listed : reader.counted;
}

fi_list *fi_list_from_node(fi_arena *arena, const fi_cardset *set, const char *file,
                           const fi_node *node)
{
    fi_list_reader reader = fi_reader_start(arena, set, file, 1);
    reader.list->form = FI_FORM_YAML;
    fi_read_node_list(&reader, node);
    return finish(&reader, NULL);
}

bool fi_list_parse_entry(fi_arena *arena, const fi_cardset *set, const char *text, fi_entry *entry,
                         fi_error *error)
{
    fi_list_reader reader = fi_reader_start(arena, set, "", 0);
    fi_card_line line = fi_card_line_read(set, arena, fi_line_normalise(arena, fi_slice_of(text)));
    fi_reader_add(&reader, &line, FI_MAIN, NULL);
    fi_arena_release(&reader.scratch);
    if (reader.list->count) {
        *entry = reader.list->entries[0];
        return true;
    }
    const fi_finding *finding = &reader.list->findings.items[0];
    return fi_fail(error, _("%s; write a count and a card, such as \"2 Pod\""), finding->message);
}

/* A line that may name a format changes nothing if that is the one in use, or if one was given. */
static void find_doubted_formats(fi_context *context, fi_arena *arena, fi_list *list, bool is_given)
{
    fi_list_details *details = fi_list_change_details(list, arena);
    fi_error error;
    for (size_t i = 0; i < details->question_count && !is_given; i++) {
        fi_question *doubt = &details->questions[i];
        if (doubt->format_name)
            doubt->format = fi_context_named_format(context, doubt->format_name, &error);
        doubt->is_open |= doubt->format_name &&
                          (doubt->format ? doubt->format->set != list->set : !list->format_name);
    }
}

fi_list *fi_list_load_from(fi_context *context, fi_arena *arena, const fi_format *format,
                           const fi_list_source *source, const fi_origin *origin, fi_error *error)
{
    const fi_format *usual = format ? format : fi_context_format(context, NULL, error);
    if (!usual)
        return NULL;
    fi_list *list = fi_list_read(arena, usual->set, source,
                                 (fi_read_options){usual->trusts_unknown_cards, .origin = origin});
    const fi_format *named = !format && list->format_name
                                 ? fi_context_named_format(context, list->format_name, error)
                                 : usual;
    /* Its format may be another game's, whose cards and headings make it read differently. */
    if (named &&
        (named->set != usual->set || named->trusts_unknown_cards != usual->trusts_unknown_cards))
        list = fi_list_read(arena, named->set, source,
                            (fi_read_options){named->trusts_unknown_cards, .origin = origin});
    list->format = named ? named : usual;
    if (!named)
        fi_findings_add(&list->findings, arena, FI_FAULT, FI_UNKNOWN_FORMAT, list->format_line,
                        "%s", error->message);
    if (list->details->question_count)
        find_doubted_formats(context, arena, list, format != NULL);
    return list;
}

fi_list *fi_list_load(fi_context *context, fi_arena *arena, const fi_format *format,
                      const fi_list_source *source, fi_error *error)
{
    return fi_list_load_from(context, arena, format, source, NULL, error);
}
