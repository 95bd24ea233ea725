/* The files of web/. They are read once, at the start, so no request ever leads to a file. */
#include "base/core/file.h"
#include "serve/handlers.h"

typedef struct {
    fi_slice text;
    const char *type;
} fi_page;

static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                       {".css", "text/css; charset=utf-8"},
                                       {".js", "text/javascript; charset=utf-8"},
                                       {".svg", "image/svg+xml"}};

/* One document is every page, and its script goes by the address. */
static const char *const page_paths[] = {"/", "/draft", "/event", "/wall", "/owner", "/game"};

static bool load(fi_server *server, const char *folder, const char *name, fi_error *error)
{
    fi_arena *arena = &server->arena;
    for (size_t i = 0; i < FI_COUNT(types); i++) {
        if (!fi_path_has_extension(name, types[i][0]))
            continue;
        fi_page *page = FI_NEW(arena, fi_page, 1);
        page->type = types[i][1];
        fi_index_add(&server->pages, arena, fi_slice_of(fi_arena_print(arena, "/%s", name)), page);
        return fi_file_read(arena, fi_path_join(arena, folder, name), FI_MAX_LIST_BYTES, "a page",
                            &page->text, error);
    }
    return true;
}

bool fi_web_load_pages(fi_server *server, fi_error *error)
{
    const char *folder = fi_path_join(&server->arena, server->plan.context->data_folder, "web");
    fi_names names = {0};
    fi_folder_list(&server->arena, folder, &names, error);
    for (size_t i = 0; i < names.count; i++)
        if (!load(server, folder, names.items[i], error))
            return false;
    const fi_page *document = fi_index_find(&server->pages, fi_slice_of("/index.html"));
    for (size_t i = 0; document && i < FI_COUNT(page_paths); i++)
        fi_index_add(&server->pages, &server->arena, fi_slice_of(page_paths[i]), document);
    return document || fi_fail(error, "no pages in %s; install fi-toolkit again", folder);
}

void fi_web_page(fi_web_request *request)
{
    const fi_page *page = fi_index_find(&request->server->pages, fi_slice_of(request->path));
    if (!page) {
        fi_web_refuse(request, MHD_HTTP_NOT_FOUND, _("there is no such page"));
        return;
    }
    request->type = page->type;
    fi_buffer_add(&request->reply, page->text);
}

static void add_translation(void *map, const char *english, const char *one, const char *many)
{
    json_object_set_new(map, english, json_pack("[ss*]", one, many));
}

/* mk/translations.mk gives the pages' messages this context. */
void fi_web_translations(fi_web_request *request)
{
    json_t *map = json_object();
    fi_translations_in("page", add_translation, map);
    fi_web_reply(request, map);
}
