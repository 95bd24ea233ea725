/* A list as text or Markdown, with its comments where they were. */
#include "lists/read/entry.h"
#include "lists/write/writer.h"

#include <string.h>

typedef struct {
    fi_buffer *out;
    fi_arena *arena; /* reset after each line */
    const fi_list *list;
    fi_language language;
    bool markdown;
    bool started, wants_blank, under_heading;
    int closed_gap;           /* the line of the card above which no blank line is kept */
    const fi_remark *remarks; /* the list's, or its maybeboard's */
    size_t remark_count, next_remark;
} text_writer;

/* Blank lines wait for a line to follow them, so that none comes first, last or twice. */
static void write_line(text_writer *writer, const char *text)
{
    if (writer->wants_blank && writer->started && (writer->markdown || !writer->under_heading))
        fi_buffer_byte(writer->out, '\n');
    fi_buffer_add(writer->out, fi_slice_trim(fi_slice_of(text)));
    fi_buffer_byte(writer->out, '\n');
    writer->started = true;
    writer->wants_blank = writer->under_heading = false;
    fi_arena_reset(writer->arena);
}

/* Two lines with the same separator could pass for one, though each reads back alone. */
static bool may_make_a_table(const char *text)
{
    for (; *text; text++)
        if (*text == '|' || (strchr(",;", *text) && text[1] && text[1] != ' '))
            return true;
    return false;
}

/* At the top, a group such as "{Ships}" would make the whole list pass for JSON. "#;a" and a
 * caption that came from a row, such as "Date;1;2", would start a table. */
static const char *remark_line(const text_writer *writer, const char *text)
{
    const fi_slice line = fi_slice_of(text);
    const bool has_cells =
        (may_make_a_table(text) || strchr(text, '\t')) && text[strcspn(text, ":,;\t|")] != ':';
    const bool is_row = (*text == '#' || has_cells) && !fi_cut_is_comment(line);
    return fi_looks_like_json(line) || is_row ? fi_arena_print(writer->arena, "# %s", text) : text;
}

static void write_remarks(text_writer *writer, fi_zone zone, int before_line)
{
    for (; writer->next_remark < writer->remark_count &&
           writer->remarks[writer->next_remark].line < before_line;
         writer->next_remark++) {
        const fi_remark *remark = &writer->remarks[writer->next_remark];
        if (remark->zone == zone && *remark->text)
            write_line(writer, remark_line(writer, remark->text));
        else if (remark->zone == zone && (before_line != writer->closed_gap || zone != FI_MAIN))
            writer->wants_blank = true;
    }
}

static const char *escape_marks(fi_arena *arena, const char *text, bool every_separator)
{
    fi_buffer escaped = {0};
    for (; *text; text++) {
        if (strchr("\\#*_`[]<>|~", *text) || (*text == '/' && text[1] == '/') ||
            ((every_separator || !escaped.length) && strchr(",;", *text)))
            fi_buffer_byte(&escaped, '\\');
        fi_buffer_byte(&escaped, *text);
    }
    return fi_buffer_finish(&escaped, arena);
}

static const char *escape(fi_arena *arena, const char *text)
{
    return escape_marks(arena, text, may_make_a_table(text));
}

static const fi_list *read_back(const text_writer *writer, const char *line)
{
    const fi_cut cut = {.page = fi_cut_text(writer->arena, fi_slice_of(line), 1)};
    const fi_arrival arrival = fi_arrival_of(writer->arena, cut);
    return fi_arrival_read(writer->arena, writer->list->set, &(fi_list_source){.file = ""},
                           &arrival, (fi_read_options){.trusts = true});
}

static bool is_entry(const fi_list *list, const fi_entry *entry, const char *name)
{
    const fi_entry *read = list->entries;
    return list->count == 1 && !list->question_count && read->count == entry->count &&
           read->zone == FI_MAIN && !strcmp(read->card->key, entry->card->key) &&
           (fi_card_is_listed(read->card) || !strcmp(read->card->name[FI_ENGLISH], name));
}

static bool names_a_zone(fi_arena *arena, const char *name)
{
    const fi_words words = fi_words_of(arena, fi_slice_of(name));
    return fi_words_name_a_zone(&words) || fi_words_announce_reserves(&words);
}

/* A comment must not complete another card's name, as "#2" would after "Drone". */
static const char *add_comment(const text_writer *writer, const char *line, const fi_entry *entry)
{
    const char *plain = fi_arena_print(writer->arena, "%s  %s", line, entry->comment);
    const fi_list *read = read_back(writer, plain);
    return read->count && strcmp(read->entries->card->key, entry->card->key) != 0
               ? fi_arena_print(writer->arena, "%s  # Note: %s", line, entry->comment)
               : plain;
}

/* The plainest spelling that reads back: 15 copies of "Minutes" must not become "15 Minutes". */
static const char *entry_line(const text_writer *writer, const fi_entry *entry)
{
    enum { SMALLEST_YEAR = 1000, SMALLEST_SUM = 5 };
    fi_arena *arena = writer->arena;
    const char *name = fi_card_name(entry->card, writer->language);
    const bool has_separator = !fi_card_is_listed(entry->card) && may_make_a_table(name);
    const char *escaped = escape_marks(arena, name, has_separator);
    const char *bullet = writer->markdown ? "- " : "";
    const char *line =
        fi_arena_print(arena, "%s%d %s", bullet, entry->count, writer->markdown ? escaped : name);
    if (fi_card_line_plain(writer->list->set, fi_slice_of(line)) == entry->card && !entry->comment)
        return line;
    if (has_separator || !is_entry(read_back(writer, line), entry, name))
        line = fi_arena_print(arena, "%s%dx %s", bullet, entry->count, escaped);
    /* In its list, though not alone, "2026 Cup" could pass for a title, "30 In All" for a sum,
     * and "2 comments" for a remark. */
    const bool is_large =
        entry->count >= (writer->list->set->complete ? SMALLEST_SUM : SMALLEST_YEAR);
    const bool is_common_word = writer->list->set->complete && *name >= 'a' && *name <= 'z';
    if ((!fi_card_is_listed(entry->card) &&
         (is_large || is_common_word || names_a_zone(arena, name))) ||
        !is_entry(read_back(writer, line), entry, name))
        line = fi_arena_print(arena, "%s%dx \"%s\"", bullet, entry->count,
                              escape_marks(arena, name, true));
    return entry->comment ? add_comment(writer, line, entry) : line;
}

const char *fi_entry_line(fi_arena *arena, const fi_list *list, const fi_entry *entry,
                          fi_language language)
{
    return entry_line(&(text_writer){.arena = arena, .list = list, .language = language}, entry);
}

static const char *header_line(const text_writer *writer, const fi_header *header, size_t position)
{
    const char *label = header->label[writer->language];
    const char *escaped = escape(writer->arena, header->value);
    if (writer->markdown)
        return fi_arena_print(writer->arena, "- **%s:** %s", label, escaped);
    const char *line = fi_arena_print(writer->arena, "%s: %s", label, header->value);
    fi_header read[FI_HEADERS];
    fi_list_headers(read_back(writer, line), read);
    return read[position].value && !strcmp(read[position].value, header->value) &&
                   !may_make_a_table(header->value)
               ? line
               : fi_arena_print(writer->arena, "%s: %s", label, escaped);
}

/* Comments above and among the headers stay above them. */
static void write_headers(text_writer *writer)
{
    fi_header headers[FI_HEADERS];
    fi_list_headers(writer->list, headers);
    write_remarks(writer, FI_MAIN, writer->list->last_header_line + 1);
    bool any = false;
    for (size_t i = 0; i < FI_HEADERS; i++) {
        if (headers[i].value)
            write_line(writer, header_line(writer, &headers[i], i));
        any |= headers[i].value != NULL;
    }
    writer->wants_blank |= any;
}

static bool has_remarks(const text_writer *writer, fi_zone zone, bool headings_only)
{
    for (size_t i = 0; i < writer->remark_count; i++) {
        const fi_remark *remark = &writer->remarks[i];
        if (remark->zone == zone && *remark->text &&
            (!headings_only ||
             fi_heading_read(NULL, fi_slice_of(remark->text)).kind == FI_ZONE_HEADING))
            return true;
    }
    return false;
}

const char *fi_zone_title(const fi_cardset *set, fi_zone zone, fi_language language)
{
    static const char *const names[][FI_LANGUAGES] = {[FI_MAIN] = {"Arsenal", "Arsenal"},
                                                      [FI_RESERVES] = {"Reserves", "Réserves"},
                                                      [FI_UNCOUNTED] = {"Maybeboard", NULL}};
    return fi_translate(zone == FI_ASIDE ? set->aside.name : names[zone], language);
}

static void write_heading(text_writer *writer, fi_zone zone)
{
    const char *name = fi_zone_title(writer->list->set, zone, writer->language);
    writer->wants_blank = true;
    write_line(writer, fi_arena_print(writer->arena, writer->markdown ? "## %s" : "%s:", name));
    writer->wants_blank = writer->under_heading = true;
}

const char *fi_question_line(fi_arena *arena, const fi_question *question, fi_language language)
{
    static const char *const labels[][FI_LANGUAGES] = {{"To settle", "À trancher"},
                                                       {"To check", "À vérifier"}};
    return fi_arena_print(arena, "%s: %s", labels[question->is_harmless][language],
                          escape(arena, question->message));
}

/* They come first, where nobody who opens the file can miss them. */
static void write_questions(text_writer *writer)
{
    for (size_t i = 0; i < writer->list->question_count; i++) {
        write_line(writer,
                   fi_question_line(writer->arena, &writer->list->questions[i], writer->language));
        writer->wants_blank = i + 1 == writer->list->question_count;
    }
}

/* A last small block under the only blank line would read back as a question. Returns its line. */
static int find_lone_gap(const text_writer *writer, fi_entries entries)
{
    const fi_remark *remark = writer->remarks, *end = FI_END(remark, writer->remark_count);
    size_t gaps = 0;
    long all = 0, below = 0;
    int line = 0;
    for (size_t i = 0; i < entries.count; i++) {
        bool has_blank = false, has_heading = false;
        for (; remark < end && remark->line < entries.items[i].line; remark++) {
            has_blank |= remark->zone == FI_MAIN && !*remark->text;
            has_heading |= remark->zone == FI_MAIN &&
                           fi_heading_read(writer->list->set, fi_slice_of(remark->text)).kind;
        }
        if (i && has_blank) {
            gaps++;
            below = 0;
            line = has_heading ? 0 : entries.items[i].line;
        }
        below += entries.items[i].count;
        all += entries.items[i].count;
    }
    return gaps == 1 && !fi_list_size(writer->list, FI_RESERVES) &&
                   fi_block_may_be_reserves(below, all)
               ? line
               : 0;
}

static void write_zone(text_writer *writer, fi_zone zone, fi_entries entries)
{
    if (zone == FI_MAIN)
        writer->closed_gap = find_lone_gap(writer, entries);
    else
        writer->next_remark = 0;
    if (zone == FI_MAIN ? writer->markdown && !has_remarks(writer, zone, true)
                        : entries.count || has_remarks(writer, zone, false))
        write_heading(writer, zone);
    for (size_t i = 0; i < entries.count; i++) {
        write_remarks(writer, zone, entries.items[i].line);
        write_line(writer, entry_line(writer, &entries.items[i]));
    }
    write_remarks(writer, zone, INT_MAX);
}

static void write_uncounted(text_writer *writer)
{
    writer->remarks = writer->list->uncounted_remarks;
    writer->remark_count = writer->list->uncounted_remark_count;
    write_zone(writer, FI_UNCOUNTED,
               (fi_entries){writer->list->uncounted, writer->list->uncounted_count});
}

void fi_write_text_list(fi_buffer *out, fi_arena *arena, const fi_list *list, fi_language language,
                        bool markdown)
{
    fi_arena scratch = {0};
    text_writer writer = {.out = out,
                          .arena = &scratch,
                          .list = list,
                          .language = language,
                          .markdown = markdown,
                          .remarks = list->remarks,
                          .remark_count = list->remark_count};
    write_headers(&writer);
    write_questions(&writer);
    for (fi_zone zone = FI_MAIN; zone < FI_ZONES; zone++)
        write_zone(&writer, zone, fi_list_merged(arena, list, zone));
    write_uncounted(&writer);
    fi_arena_release(&scratch);
}
