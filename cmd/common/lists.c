/* The one walk over list operands: files, streams, folders, standard input and @names. */
#include "common/data.h"
#include "common/private.h"

#include <fi/file.h>
#include <fi/prebuilt.h>
#include <fi/stream.h>

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    cli *app;
    const fi_format *format; /* or NULL for each list's own */
    fi_arena *arena;
    cli_source_visitor *visit;
    void *data;
    fi_stream stream;
    void (*visit_file)(cli *app, const char *path); /* instead of `visit` */
} list_walk;

static void flush_results(void *app)
{
    cli_flush(app);
}

static void visit_source(list_walk *walk, const fi_list_source *source)
{
    cli *app = walk->app;
    if (walk->arena == &app->scratch)
        fi_arena_reset(walk->arena);
    /* Should a huge list exhaust the memory, the results before it are not lost. */
    if (source->text.length >= CLI_FLUSH_AT)
        cli_flush(app);
    fi_list *list = fi_list_load(&app->context, walk->arena, walk->format, source, &app->error);
    if (!list)
        cli_die(app, "%s", app->error.message);
    cli_warn_of_format(app, list->format);
    walk->visit(app, list, source, walk->data);
    if (app->terminal || app->out.length >= CLI_FLUSH_AT)
        cli_flush(app);
}

static void visit_fault(list_walk *walk, const char *operand, const char *fault)
{
    if (walk->visit_file)
        cli_fail(walk->app, CLI_TROUBLE, "%s: %s", operand, fault);
    else
        visit_source(
            walk, &(fi_list_source){.file = operand,
                                    .fault = fi_arena_copy(walk->app->arena, fi_slice_of(fault))});
}

/* It is written out and read again, to get its format the way that every list does. */
static void walk_prebuilt(list_walk *walk, const char *operand)
{
    cli *app = walk->app;
    const fi_cardset *set = walk->format ? walk->format->set : cli_set(app);
    fi_prebuilts prebuilts;
    cli_check(app, fi_prebuilts_load(app->arena, set, &prebuilts, &app->error));
    const fi_prebuilt *prebuilt = fi_prebuilts_find(&prebuilts, app->arena, operand, &app->error);
    const fi_list *list = prebuilt ? fi_prebuilt_list(app->arena, set, prebuilt) : NULL;
    if (!list || !fi_list_is_whole(list, true)) {
        visit_fault(walk, operand, list ? list->findings.items[0].message : app->error.message);
        return;
    }
    fi_buffer text = {0};
    fi_list_write(&text, list, FI_FORM_TEXT, FI_ENGLISH);
    visit_source(walk,
                 &(fi_list_source){operand, 1, fi_slice_of(fi_buffer_finish(&text, app->arena)),
                                   NULL, false});
}

static void walk_path(list_walk *walk, const char *path, int depth);

/* Editors' backups and the files that systems leave in folders are nobody's list. */
static bool is_litter(const char *name)
{
    return name[0] == '~' || fi_path_has_extension(name, "~") || !strcmp(name, "Thumbs.db") ||
           !strcmp(name, "desktop.ini") || !strcmp(name, "__MACOSX");
}

static bool is_linked_folder(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

/* Opening a named pipe would wait for a writer, perhaps for ever. */
static bool is_special(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

static void walk_folder(list_walk *walk, const char *path, int depth)
{
    fi_arena arena = {0};
    fi_names names = {0};
    /* A link may lead back up, and every list would then count many times. */
    if (depth && is_linked_folder(path))
        cli_warn(walk->app, "%s: a link to a folder is not followed; name it to have it read",
                 path);
    else if (!fi_folder_list(&arena, path, &names, &walk->app->error))
        visit_fault(walk, path, "cannot list this folder");
    else if (!names.count && !depth)
        visit_fault(walk, path, "this folder holds no lists");
    for (size_t i = 0; i < names.count; i++)
        if (!is_litter(names.items[i]))
            walk_path(walk, fi_path_join(&arena, path, names.items[i]), depth + 1);
    fi_arena_release(&arena);
}

static void walk_stream(list_walk *walk)
{
    for (fi_list_source source; fi_stream_next(&walk->stream, &source);)
        visit_source(walk, &source);
}

static void walk_path(list_walk *walk, const char *path, int depth)
{
    cli_protect_input(walk->app, strcmp(path, "-") != 0 ? path : "/dev/stdin");
    if (depth && is_special(path))
        visit_fault(walk, path, "this is no ordinary file; name it to have it read");
    else if (walk->visit_file ? fi_folder_exists(path) : !fi_stream_open(&walk->stream, path))
        walk_folder(walk, path, depth);
    else if (walk->visit_file)
        walk->visit_file(walk->app, path);
    else
        walk_stream(walk);
}

static void walk_operands(list_walk *walk, const fi_names *operands)
{
    if (!operands->count && isatty(STDIN_FILENO))
        cli_note(walk->app,
                 "type or paste a list, then press Ctrl-D; or name a file, or see --help");
    if (!operands->count)
        walk_path(walk, "-", 0);
    for (size_t i = 0; i < operands->count; i++) {
        const char *operand = operands->items[i];
        if (operand[0] == '@' && !walk->visit_file && access(operand, F_OK) != 0)
            walk_prebuilt(walk, operand);
        else
            walk_path(walk, operand, 0);
    }
    fi_stream_release(&walk->stream);
}

static const fi_format *given_format(cli *app)
{
    return cli_flag(app, "format") ? cli_format(app, NULL) : NULL;
}

void cli_walk(cli *app, const fi_names *operands, const fi_format *format, fi_arena *arena,
              cli_source_visitor *visit, void *data)
{
    list_walk walk = {app,   format ? format : given_format(app),
                      arena, visit,
                      data,  .stream = {.before_waiting = flush_results, .hook_data = app}};
    walk_operands(&walk, operands);
}

void cli_each_file(cli *app, const fi_names *operands, void (*visit)(cli *app, const char *path))
{
    walk_operands(&(list_walk){.app = app, .visit_file = visit}, operands);
}

typedef struct {
    cli_list_visitor *visit;
    void *data;
} plain_visit;

static void visit_without_source(cli *app, fi_list *list, const fi_list_source *source, void *data)
{
    const plain_visit *plain = data;
    (void)source;
    plain->visit(app, list, plain->data);
}

void cli_each_list(cli *app, const fi_names *operands, cli_list_visitor *visit, void *data)
{
    cli_walk(app, operands, NULL, &app->scratch, visit_without_source, &(plain_visit){visit, data});
}

void cli_each_list_in(cli *app, const char *path, fi_slice bytes, cli_list_visitor *visit,
                      void *data)
{
    list_walk walk = {app, given_format(app), &app->scratch, visit_without_source,
                      .data = &(plain_visit){visit, data}};
    fi_stream_open_bytes(&walk.stream, path, bytes);
    walk_stream(&walk);
    fi_stream_release(&walk.stream);
}
