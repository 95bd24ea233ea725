#include "rooms/event/roster.h"

#include "base/core/find.h"
#include "base/core/language.h"
#include "base/text/csv.h"
#include "base/text/text.h"
#include "cards/sets/sheets.h"

#include <string.h>

enum { NAME, FIRST_NAME, LAST_NAME, ADDRESS, TEAM, COLUMNS, ROWS_ABOVE_A_HEADER = 10 };

/* As fi_text_key() gives them. */
static const char *const labels[COLUMNS] = {
    (" name names player players playername fullname yourname participant participants nom noms "
     "joueur joueurs pseudo "),
    " firstname givenname forename prenom ",
    " lastname surname familyname nomdefamille ",
    " email emailaddress mail courriel adresseemail ",
    " team teamname equipe ",
};

typedef struct {
    fi_names cells;
    int line;
} row;

typedef struct {
    fi_arena *arena;
    row *rows;
    size_t count;
} sheet;

static void add_row(sheet *self, fi_names cells, int line)
{
    bool is_filled = false;
    for (size_t i = 0; i < cells.count; i++)
        is_filled |= *cells.items[i] != '\0';
    /* Markdown's fence is no row, and "#" alone heads a column of numbers. */
    if (is_filled && strncmp(*cells.items, "```", 3) != 0 &&
        (*cells.items[0] != '#' || (!cells.items[0][1] && cells.count > 1)))
        FI_PUSH(self->arena, self->rows, self->count) = (row){cells, line};
}

/* The one that the most lines have, so that a stray one in a cell or a title does not count. */
static char separator_of(fi_slice text)
{
    char best = ',';
    size_t most = 0;
    for (const char *separator = "\t;|,"; *separator; separator++) {
        size_t lines = 0;
        for (fi_slice rest = text, line; fi_slice_next(&rest, '\n', &line);)
            lines += line.length && memchr(line.data, *separator, line.length);
        if (lines > most) {
            most = lines;
            best = *separator;
        }
    }
    return best;
}

static void add_text(sheet *self, fi_slice text, int line)
{
    const char separator = separator_of(text);
    for (; text.length; line++) {
        const fi_slice before = text;
        add_row(self, fi_csv_read_row(self->arena, &text, separator), line);
        for (const char *at = before.data; at + 1 < before.data + before.length - text.length; at++)
            line += *at == '\n';
    }
}

/* A name that is hidden or struck out is not coming. */
static void add_piece(sheet *self, const fi_piece *piece)
{
    fi_names cells = {0};
    if (piece->marks & (FI_HIDDEN | FI_STRUCK | FI_APART))
        return;
    if (piece->kind == FI_PIECE_LINE)
        add_text(self, piece->text, piece->line);
    for (const fi_piece *item = piece->items; item != FI_END(piece->items, piece->count); item++)
        if (piece->kind == FI_PIECE_ROW)
            fi_names_add(&cells, self->arena,
                         item->marks & FI_STRUCK
                             ? ""
                             : fi_arena_copy(self->arena, fi_slice_trim(item->text)));
        else
            add_piece(self, item);
    add_row(self, cells, piece->line);
}

/* "Player 2" is a name too. */
static bool is_label(fi_arena *arena, const char *cell, size_t column)
{
    const char *key = fi_text_key(arena, fi_slice_of(cell));
    return strstr(labels[column],
                  fi_arena_print(arena, " %.*s ", (int)strcspn(key, FI_DIGITS), key));
}

/* Each column's position from 1, or 0. Returns whether the row is a header. */
static bool read_header(fi_arena *arena, const row *own, size_t columns[COLUMNS])
{
    memset(columns, 0, COLUMNS * sizeof *columns);
    for (size_t i = own->cells.count; i--;)
        for (size_t column = 0; column < COLUMNS; column++)
            columns[column] =
                is_label(arena, own->cells.items[i], column) ? i + 1 : columns[column];
    if (columns[NAME] && !columns[TEAM] && strpbrk(own->cells.items[columns[NAME] - 1], FI_DIGITS))
        return false;
    /* Beside "Prénom", "Nom" is the rest of the name. */
    if (columns[FIRST_NAME] && !columns[LAST_NAME])
        columns[LAST_NAME] = columns[NAME];
    if (columns[FIRST_NAME] || !columns[NAME])
        columns[NAME] = columns[FIRST_NAME];
    else
        columns[LAST_NAME] = 0;
    return columns[NAME] || columns[LAST_NAME];
}

static const char *cell_of(const row *own, size_t column)
{
    return column && column <= own->cells.count ? own->cells.items[column - 1] : "";
}

/* From "3. Ann Lee <ann@example.org>". The name is empty for a number, a rule or a heading. */
static fi_roster_entry entry_in(fi_arena *arena, const char *text)
{
    const char *digits_end = text + strspn(text, FI_DIGITS);
    text = !*digits_end || (digits_end > text && strchr(".) ", *digits_end)) ? digits_end : text;
    fi_slice name = fi_slice_trim(fi_slice_of(text + strspn(text, "-*+.): \t")));
    fi_roster_entry entry = {0};
    while (fi_slice_skip(&name, "•") || fi_slice_skip(&name, "[x]") || fi_slice_skip(&name, "[ ]"))
        name = fi_slice_trim(name);
    const char *at = name.length ? memchr(name.data, '@', name.length) : NULL, *start = at;
    if (at && at > name.data && strchr(at, '.')) {
        while (start > name.data && !strchr(" <(", start[-1]))
            start--;
        entry.address = fi_arena_copy(arena, (fi_slice){start, strcspn(start, " >)")});
        for (name.length = (size_t)(start - name.data); fi_slice_ends_with_any(name, " <(-:");)
            name.length--;
    }
    while (fi_slice_ends_with_any(name, "*"))
        name.length--;
    entry.name = fi_slice_ends_with_any(name, ":=") ? "" : fi_arena_copy(arena, name);
    return entry;
}

static void add_entry(fi_arena *arena, fi_roster *roster, fi_roster_entry entry, const char *team)
{
    entry.name = *entry.name || !entry.address ? entry.name : entry.address;
    if (!*entry.name)
        return;
    size_t at = 0;
    while (at < roster->count && (!*team || !roster->items[at].members.count ||
                                  strcmp(roster->items[at].name, team) != 0))
        at++;
    if (at == roster->count)
        FI_PUSH(arena, roster->items, roster->count) =
            *team ? (fi_roster_entry){.name = team} : entry;
    if (*team)
        fi_names_add(&roster->items[at].members, arena, entry.name);
}

static void read_under_header(const sheet *self, size_t header, const size_t columns[COLUMNS],
                              fi_roster *roster)
{
    const fi_names *heads = &self->rows[header].cells;
    const char *team = "";
    for (const row *own = self->rows + header + 1; own < self->rows + self->count; own++) {
        const char *address = cell_of(own, columns[ADDRESS]);
        fi_roster_entry entry =
            entry_in(self->arena, fi_arena_print(self->arena, "%s %s", cell_of(own, columns[NAME]),
                                                 cell_of(own, columns[LAST_NAME])));
        entry.address = strchr(address, '@') ? address : entry.address;
        team = *cell_of(own, columns[TEAM]) ? cell_of(own, columns[TEAM]) : team;
        add_entry(self->arena, roster, entry, team);
        for (size_t i = columns[NAME]; *team && !columns[FIRST_NAME] && i < heads->count; i++)
            if (is_label(self->arena, heads->items[i], NAME))
                add_entry(self->arena, roster, entry_in(self->arena, cell_of(own, i + 1)), team);
    }
}

/* A cell that is only an address belongs to the name before it. */
static fi_roster entries_in(fi_arena *arena, const row *own)
{
    fi_roster found = {0};
    for (size_t i = 0; i < own->cells.count; i++) {
        const fi_roster_entry entry = entry_in(arena, own->cells.items[i]);
        if (!*entry.name && entry.address && found.count && !found.items[found.count - 1].address)
            found.items[found.count - 1].address = entry.address;
        else
            add_entry(arena, &found, entry, "");
    }
    return found;
}

/* The rows without a title and a total. Names under a second heading may be a waiting list. */
static bool keep_names(sheet *self, const char *place, fi_error *error)
{
    size_t kept = 0;
    for (size_t i = 0; i < self->count; i++) {
        const row own = self->rows[i];
        const char *text = *own.cells.items, *colon = strrchr(text, ':'),
                   *word = strrchr(text, ' ');
        const bool is_alone = own.cells.count == 1, is_heading = is_alone && colon && !colon[1];
        const bool is_title = is_alone && !i && self->count > 1 && word &&
                              !strpbrk(word, FI_DIGITS) && is_label(self->arena, word, NAME);
        if (is_heading && kept && i + 1 < self->count)
            return fi_fail(error,
                           _("%s:%d: it is unclear whether those under \"%s\" play; take out that "
                             "line, or theirs"),
                           place, own.line, fi_text_line(self->arena, fi_slice_of(text)));
        if (!is_title && !(is_alone && colon && !colon[1 + strspn(colon + 1, " " FI_DIGITS)]))
            self->rows[kept++] = own;
    }
    self->count = kept;
    return true;
}

/* "Red: Ann, Bo". */
static void read_teams(const sheet *self, fi_roster *roster)
{
    for (const row *own = self->rows; own < self->rows + self->count; own++) {
        const char *text = *own->cells.items, *colon = strchr(text, ':');
        const char *team =
            entry_in(self->arena,
                     colon ? fi_arena_copy(self->arena, (fi_slice){text, (size_t)(colon - text)})
                           : text)
                .name;
        if (colon || own->cells.count == 1)
            add_entry(self->arena, roster, entry_in(self->arena, colon ? colon + 1 : text),
                      colon ? team : "");
        for (size_t i = 1; i < own->cells.count; i++)
            add_entry(self->arena, roster, entry_in(self->arena, own->cells.items[i]), team);
    }
}

/* Each name is a player, unless every row has as many: two are then "Lee, Ann", and more are
 * columns. */
static bool read_without_header(const sheet *self, const char *place, fi_roster *roster,
                                fi_error *error)
{
    size_t width = 0, rows = 0;
    for (size_t i = 0; i < self->count; i++) {
        const size_t names = entries_in(self->arena, &self->rows[i]).count;
        width = !names ? width : !rows++ || names == width ? names : 1;
    }
    if (rows > 1 && width > 2)
        return fi_fail(error,
                       _("%s:%d: which column has the players is unclear; put \"Name\" above it"),
                       place, self->rows->line);
    for (size_t i = 0; i < self->count; i++) {
        fi_roster found = entries_in(self->arena, &self->rows[i]);
        if (rows > 1 && width == 2 && found.count == 2) {
            found.items->name =
                fi_arena_print(self->arena, "%s, %s", found.items->name, found.items[1].name);
            found.items->address = found.items[--found.count].address;
        }
        for (size_t at = 0; at < found.count; at++)
            add_entry(self->arena, roster, found.items[at], "");
    }
    return true;
}

bool fi_roster_read(fi_arena *arena, const char *file, fi_slice bytes, bool has_teams,
                    fi_roster *roster, fi_error *error)
{
    fi_sheets sheets;
    *roster = (fi_roster){0};
    if (!fi_sheets_read(arena, file, bytes, &sheets, error))
        return false;
    for (const fi_sheet *own = sheets.items;
         own != FI_END(sheets.items, sheets.count) && !roster->count; own++) {
        sheet self = {.arena = arena};
        size_t header = 0, columns[COLUMNS];
        if (own->page)
            add_piece(&self, own->page);
        else if (own->text.length && memchr(own->text.data, '\0', own->text.length))
            return fi_fail(error, _("%s is no list of names"), file);
        add_text(&self, own->text, 1);
        while (header < self.count && header < ROWS_ABOVE_A_HEADER &&
               !read_header(arena, &self.rows[header], columns))
            header++;
        if (header == self.count || header == ROWS_ABOVE_A_HEADER ||
            (self.rows[header].cells.count == 1 &&
             fi_slice_ends_with_any(fi_slice_of(*self.rows[header].cells.items), ":"))) {
            if (!keep_names(&self, own->place, error) ||
                (!has_teams && !read_without_header(&self, own->place, roster, error)))
                return false;
            if (has_teams)
                read_teams(&self, roster);
            continue;
        }
        columns[TEAM] *= has_teams;
        read_under_header(&self, header, columns, roster);
    }
    return roster->count || fi_fail(error, _("%s is no list of names"), file);
}
