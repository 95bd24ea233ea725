#include "lists/read/stream.h"

#include "base/document/packing.h"
#include "lists/read/entry.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { PIECE = 64 << 10, ENCODING_CLUE = 4 };

static void close_file(fi_stream *stream)
{
    if (stream->opened && stream->descriptor != STDIN_FILENO)
        close(stream->descriptor);
    stream->opened = false;
    stream->ended = true;
}

static void fail(fi_stream *stream, int cause)
{
    snprintf(stream->message, sizeof stream->message, _("cannot read it: %s"), strerror(cause));
    stream->fault = stream->message;
    close_file(stream);
}

/* Returns 0 or an errno. */
static int read_piece(fi_stream *stream)
{
    struct pollfd input = {stream->descriptor, POLLIN, 0};
    if (stream->before_waiting && stream->lists && poll(&input, 1, 0) == 0)
        stream->before_waiting(stream->hook_data);
    ssize_t got = 0;
    do
        got = read(stream->descriptor, fi_buffer_reserve(&stream->raw, PIECE), PIECE);
    while (got < 0 && errno == EINTR);
    if (got < 0)
        return errno;
    stream->raw.length += (size_t)got;
    if (!got)
        close_file(stream);
    return 0;
}

/* Wide encodings are converted here, since lines cannot be found in them. Others pass as bytes. */
static void move_to_text(fi_stream *stream)
{
    fi_slice raw = fi_buffer_slice(&stream->raw);
    size_t start = stream->text.length;
    size_t used = raw.length;
    if (stream->encoding)
        used = fi_text_convert(&stream->text, stream->encoding, raw);
    else
        fi_buffer_add(&stream->text, raw);
    if (stream->ended && used < raw.length)
        fi_buffer_text(&stream->text, "\uFFFD");
    memmove(stream->raw.data, raw.data + used, raw.length - used);
    stream->raw.length -= used;
    char *added = fi_buffer_reserve(&stream->text, 1) - (stream->text.length - start);
    stream->text.length =
        start + fi_lines_unify(added, stream->text.length - start, &stream->after_return);
}

/* Takes in the first bytes, which tell the encoding. */
static void begin(fi_stream *stream)
{
    stream->encoding = fi_text_wide_encoding(fi_buffer_slice(&stream->raw));
    move_to_text(stream);
    fi_slice text = fi_buffer_slice(&stream->text);
    stream->start = fi_slice_skip(&text, "\uFEFF") ? stream->text.length - text.length : 0;
}

static void reset(fi_stream *stream, const char *file)
{
    close_file(stream);
    *stream = (fi_stream){.before_waiting = stream->before_waiting,
                          .hook_data = stream->hook_data,
                          .file = file,
                          .line = 1,
                          .raw = {stream->raw.data, 0, stream->raw.capacity},
                          .text = {stream->text.data, 0, stream->text.capacity}};
}

void fi_stream_open_bytes(fi_stream *stream, const char *file, fi_slice bytes)
{
    reset(stream, file);
    stream->ended = true;
    fi_buffer_reserve(&stream->raw, bytes.length);
    fi_buffer_add(&stream->raw, bytes);
    begin(stream);
}

/* False for a folder. The first bytes stay in `raw`. */
static bool open_file(fi_stream *stream, const char *path)
{
    reset(stream, path);
    stream->descriptor = strcmp(path, "-") != 0 ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    stream->opened = stream->descriptor >= 0;
    int cause = stream->opened ? 0 : errno;
    while (!cause && !stream->ended && stream->raw.length < ENCODING_CLUE)
        cause = read_piece(stream);
    if (cause)
        fail(stream, cause);
    return cause != EISDIR || stream->descriptor == STDIN_FILENO;
}

fi_file_kind fi_stream_open_entry(fi_stream *stream, const char *path, fi_slice *packed)
{
    if (!open_file(stream, path))
        return FI_FOLDER;
    if (stream->fault)
        return FI_PLAIN_FILE;
    if (!fi_packing_of(fi_buffer_slice(&stream->raw), path)) {
        begin(stream);
        return FI_PLAIN_FILE;
    }
    int cause = 0;
    while (!cause && !stream->ended && stream->raw.length <= FI_MAX_PACKED_BYTES)
        cause = read_piece(stream);
    if (cause)
        fail(stream, cause);
    else if (!stream->ended)
        stream->fault = FI_PACKED_TOO_LARGE;
    close_file(stream);
    *packed = fi_buffer_slice(&stream->raw);
    return stream->fault ? FI_PLAIN_FILE : FI_PACKED_FILE;
}

/* Where the list that is being cut out stands. Offsets count from the stream's `start`. */
typedef struct {
    size_t end;           /* of the lines that belong to it */
    size_t previous_line; /* where the last of them starts */
    int lines;
    bool has_words, has_content, is_json;
    size_t first_content; /* where the first line of that starts */
    bool in_cell;         /* a quoted one that goes on over lines */
    long depth;
    char last_sign;
} list_extent;

static fi_slice pending(const fi_stream *stream)
{
    return fi_slice_after(fi_buffer_slice(&stream->text), stream->start);
}

/* The next line, with its line feed; empty at the end, on a fault, or past the limit. */
static fi_slice next_line(fi_stream *stream, size_t from)
{
    for (size_t searched = from;;) {
        fi_slice text = pending(stream);
        const char *feed = memchr(text.data + searched, '\n', text.length - searched);
        if (feed || stream->ended || text.length > FI_MAX_LIST_BYTES + PIECE)
            return fi_slice_part(text, from, feed ? (size_t)(feed - text.data) + 1 : text.length);
        searched = text.length;
        memmove(stream->text.data, text.data, text.length);
        stream->text.length = text.length;
        stream->start = 0;
        int cause = read_piece(stream);
        if (cause)
            fail(stream, cause);
        move_to_text(stream);
    }
}

static void follow_json(list_extent *extent, fi_slice line)
{
    bool in_string = false;
    for (size_t i = 0; i < line.length; i++) {
        char byte = line.data[i];
        if (byte == '"')
            in_string = !in_string;
        else if (in_string)
            i += byte == '\\';
        else
            extent->depth += (byte == '{' || byte == '[') - (byte == '}' || byte == ']');
    }
    if (line.length)
        extent->last_sign = (char)(in_string ? '"' : line.data[line.length - 1]);
}

/* Within a list, "---" may only underline a title or "Reserves", or rule off the reserves. */
static bool is_rule_line(fi_slice above, bool is_first, fi_slice below)
{
    enum { NEARBY = 400 };
    fi_slice next = {0};
    below = fi_slice_trim(below);
    if (fi_slice_next(&below, '\n', &next) && fi_heading_read(NULL, next).zone == FI_RESERVES)
        return true;
    /* Above names without counts, a lone name is one more of them. */
    const bool is_title = is_first && fi_slice_has_any(fi_slice_part(below, 0, NEARBY), FI_DIGITS);
    return !fi_slice_has_any(above, ":#" FI_DIGITS) &&
           (is_title || fi_heading_read(NULL, above).kind == FI_ZONE_HEADING);
}

/* Comments and headers such as "Format: rivals" belong to the cards that follow them. */
static bool is_content(fi_slice words)
{
    enum { LONGEST_LABEL = 20 };
    if (!words.length || fi_slice_starts_with_any(words, "#%/"))
        return false;
    fi_slice start = fi_slice_part(words, 0, LONGEST_LABEL);
    fi_slice label;
    if (!fi_slice_has_any(start, ":") || !fi_slice_next(&start, ':', &label))
        return true;
    fi_arena arena = {0};
    bool content = fi_caption_meaning(fi_text_key(&arena, label)) == FI_MEANINGS;
    fi_arena_release(&arena);
    return content;
}

static bool opens_a_cell(fi_slice line)
{
    const char *quote = memchr(line.data, '"', line.length);
    return quote && (quote == line.data || strchr(",;\t", quote[-1]));
}

static bool has_odd_quotes(fi_slice line)
{
    bool is_odd = false;
    for (size_t i = 0; i < line.length; i++)
        is_odd ^= line.data[i] == '"';
    return is_odd;
}

typedef enum { TAKE, TAKE_AND_STOP, SKIP, SKIP_AND_STOP, STOP } line_fate;

static line_fate judge(list_extent *extent, fi_slice text, fi_slice line)
{
    if (!extent->is_json && (extent->in_cell || opens_a_cell(line)))
        extent->in_cell ^= has_odd_quotes(line);
    if (extent->has_content && !extent->is_json && !fi_slice_starts_with_any(line, "- \t\v\f"))
        return TAKE;
    const fi_slice words = fi_slice_trim(line);
    if (fi_slice_is(words, "---") && !extent->in_cell) {
        if (!extent->has_content)
            return extent->has_words ? TAKE : SKIP;
        fi_slice above = fi_slice_part(text, extent->previous_line, extent->end);
        return is_rule_line(above, extent->previous_line == extent->first_content,
                            fi_slice_after(text, extent->end + line.length))
                   ? TAKE
                   : SKIP_AND_STOP;
    }
    /* A line of JSON Lines that was cut short must not swallow those after it. */
    if (extent->is_json && line.data[0] == '{' && !strchr(",[:", extent->last_sign))
        return STOP;
    /* Rich text starts with a brace too, and is refused whole. */
    extent->is_json |= !extent->has_words && words.length && fi_looks_like_json(words) &&
                       !fi_slice_is(fi_slice_part(words, 0, 2), "{\\");
    extent->has_words |= words.length != 0;
    extent->first_content = extent->has_content ? extent->first_content : extent->end;
    extent->has_content = extent->has_content || extent->is_json || is_content(words);
    if (extent->is_json)
        follow_json(extent, words);
    return extent->is_json && extent->depth <= 0 ? TAKE_AND_STOP : TAKE;
}

/* Returns the length of a separator that follows the list. */
static size_t find_extent(fi_stream *stream, list_extent *extent)
{
    for (fi_slice line;
         extent->end <= FI_MAX_LIST_BYTES && (line = next_line(stream, extent->end)).length;) {
        line_fate fate = judge(extent, pending(stream), line);
        if (fate == STOP || fate == SKIP_AND_STOP)
            return fate == STOP ? 0 : line.length;
        extent->previous_line = extent->end;
        extent->end += line.length;
        extent->lines++;
        if (fate == TAKE_AND_STOP)
            break;
        if (fate == SKIP) {
            stream->start += extent->end;
            stream->line += extent->lines;
            *extent = (list_extent){0};
        }
    }
    return 0;
}

/* JSON has no separator to tell. A pipe that is silent for a moment counts as having more. */
static bool has_more(fi_stream *stream, fi_list_source *source)
{
    enum { MOMENT_MS = 50 };
    struct pollfd input = {stream->descriptor, POLLIN, 0};
    if (!stream->ended && !stream->lists && !fi_slice_trim(pending(stream)).length &&
        poll(&input, 1, MOMENT_MS) == 1) {
        size_t offset = (size_t)(source->text.data - stream->text.data);
        int cause = read_piece(stream);
        if (cause)
            fail(stream, cause);
        move_to_text(stream);
        source->text.data = stream->text.data + offset;
    }
    return !stream->ended || fi_slice_trim(pending(stream)).length;
}

bool fi_stream_next(fi_stream *stream, fi_list_source *source)
{
    list_extent extent = {0};
    size_t separator = stream->fault ? 0 : find_extent(stream, &extent);
    if (extent.end > FI_MAX_LIST_BYTES) {
        stream->fault = FI_LIST_TOO_LARGE;
        close_file(stream);
    }
    *source =
        (fi_list_source){stream->file, stream->line, fi_slice_part(pending(stream), 0, extent.end),
                         stream->fault, .more_may_follow = separator != 0};
    stream->start = stream->fault ? stream->text.length : stream->start + extent.end + separator;
    /* An endless stream outruns an int; its line numbers then stand still. */
    if (stream->line < INT_MAX - 4 * FI_MAX_LIST_BYTES)
        stream->line += extent.lines + (separator != 0);
    stream->fault = NULL;
    if (extent.is_json && !separator)
        source->more_may_follow = has_more(stream, source);
    return stream->lists++ == 0 || extent.has_words || source->fault;
}

void fi_stream_release(fi_stream *stream)
{
    close_file(stream);
    fi_buffer_release(&stream->raw);
    fi_buffer_release(&stream->text);
}
