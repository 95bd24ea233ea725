/* Telling a list's form, and finding its format. */
#include "list/reader.h"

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
    return fi_slice_starts_with_any(text, "#") || memmem(text.data, text.length, " #", 2) ||
           memmem(text.data, text.length, "\n#", 2);
}

/* Returns false if the text is better read line by line. */
static bool read_document(fi_list_reader *reader, fi_slice text, fi_form form, bool certain)
{
    fi_error error;
    fi_document document = {.arena = reader->arena, .file = reader->list->file, .error = &error};
    const fi_node *root = form == FI_FORM_JSON ? fi_document_parse_json(&document, text)
                                               : fi_document_parse_yaml(&document, text);
    /* YAML is JSON with room for a last comma, comments and bare words. */
    if (!root && form == FI_FORM_JSON &&
        read_document(reader, text, FI_FORM_YAML, is_named_yaml(document.file)))
        return true;
    bool over_limit = !root && strstr(document.cause, "over the limit");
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
        reader->list->unkept = "comments";
    return true;
}

static const char *binary_kind(fi_slice bytes)
{
    fi_slice rest = bytes;
    if (fi_slice_skip(&rest, "PK\3\4") || fi_slice_skip(&rest, "\xD0\xCF\x11\xE0"))
        return "this is a spreadsheet, a document or an archive, not text";
    if (fi_slice_skip(&rest, "%PDF-"))
        return "this is a PDF, not text";
    if (fi_slice_skip(&rest, "{\\rtf"))
        return "this is rich text, not plain text";
    return memchr(bytes.data, 0, bytes.length) && !fi_text_wide_encoding(bytes) ? "this is not text"
                                                                                : NULL;
}

static void read_any_form(fi_list_reader *reader, fi_slice text)
{
    text = fi_text_decode(reader->arena, text);
    if (memchr(text.data, '\r', text.length)) {
        bool after_return = false;
        char *copy = fi_arena_copy(reader->arena, text);
        text = (fi_slice){copy, fi_lines_unify(copy, text.length, &after_return)};
    }
    bool named_yaml = is_named_yaml(reader->list->file);
    fi_slice bare = fi_document_unpaste(reader->arena, text);
    if (fi_looks_like_json(bare) ? read_document(reader, bare, FI_FORM_JSON, true)
                                 : (named_yaml || may_be_yaml(bare)) &&
                                       read_document(reader, bare, FI_FORM_YAML, named_yaml))
        return;
    fi_read_text_list(reader, text);
    if (fi_path_has_extension(reader->list->file, ".md"))
        reader->list->form = FI_FORM_MARKDOWN;
}

static fi_list *finish(fi_list_reader *reader)
{
    fi_list *list = reader->list;
    if (!list->count && !fi_findings_count(&list->findings, FI_FAULT))
        fail_file(reader, FI_EMPTY_LIST, list->first_line > 1 ? list->first_line : 0,
                  "the list has no cards", NULL);
    fi_findings_sort(&list->findings, reader->arena);
    return list;
}

fi_list *fi_list_parse(fi_arena *arena, const fi_cardset *set, const fi_list_source *source)
{
    fi_list_reader reader =
        fi_reader_start(arena, set, source->file, source->first_line ? source->first_line : 1);
    const char *binary = source->fault ? NULL : binary_kind(source->text);
    if (source->fault)
        fail_file(&reader, FI_BAD_FILE, source->first_line > 1 ? source->first_line : 0,
                  source->fault, NULL);
    else if (source->text.length > FI_MAX_LIST_BYTES)
        fail_file(&reader, FI_BAD_FILE, 0, FI_LIST_TOO_LARGE, NULL);
    else if (binary)
        fail_file(&reader, FI_BAD_FILE, 0, binary, "save the list as plain text or CSV");
    else
        read_any_form(&reader, source->text);
    return finish(&reader);
}

fi_list *fi_list_from_node(fi_arena *arena, const fi_cardset *set, const char *file,
                           const fi_node *node)
{
    fi_list_reader reader = fi_reader_start(arena, set, file, 1);
    reader.list->form = FI_FORM_YAML;
    fi_read_node_list(&reader, node);
    return finish(&reader);
}

bool fi_list_parse_entry(fi_arena *arena, const fi_cardset *set, const char *text, fi_entry *entry,
                         fi_error *error)
{
    fi_list_reader reader = fi_reader_start(arena, set, "", 0);
    fi_card_line line = fi_card_line_read(set, arena, fi_line_normalise(arena, fi_slice_of(text)));
    fi_reader_add(&reader, &line, FI_MAIN, NULL);
    if (reader.list->count) {
        *entry = reader.list->entries[0];
        return true;
    }
    const fi_finding *finding = &reader.list->findings.items[0];
    return fi_fail(error, "%s; write a count and a card, such as \"2 Pod\"", finding->message);
}

fi_list *fi_list_load(fi_context *context, fi_arena *arena, const fi_format *format,
                      const fi_list_source *source, fi_error *error)
{
    const fi_format *usual = format ? format : fi_context_format(context, NULL, error);
    if (!usual)
        return NULL;
    fi_list *list = fi_list_parse(arena, usual->set, source);
    const fi_format *named = !format && list->format_name
                                 ? fi_context_named_format(context, list->format_name, error)
                                 : usual;
    /* Its format may be another game's, whose cards and headings make it read differently. */
    if (named && named->set != usual->set)
        list = fi_list_parse(arena, named->set, source);
    list->format = named ? named : usual;
    if (!named)
        fi_findings_add(&list->findings, arena, FI_FAULT, FI_UNKNOWN_FORMAT, list->format_line,
                        "%s", error->message);
    return list;
}
