/* Cards as the pages show them: their facts, and their faces as fi-print draws them. */
#include "base/core/file.h"
#include "base/text/text.h"
#include "serve/handlers.h"

#include <fi/markup.h>
#include <fi/rules.h>

#include <sodium.h>
#include <string.h>

enum { MOST_PICTURE_BYTES = 64 << 20, SIGNATURE_BYTES = 16 };

static void add_cards(fi_web_request *request, fi_web_command *command, const char *cards)
{
    const fi_server_plan *plan = &request->server->plan;
    if (cards && strcmp(cards, plan->format->set->name) != 0)
        fi_web_add_option(request, command, "cards", cards);
    else
        for (size_t i = 0; i < plan->options.count; i++)
            fi_web_add_word(request, command, plan->options.items[i]);
}

void fi_web_add_cards_of(fi_web_request *request, fi_web_command *command, const json_t *notes)
{
    add_cards(request, command, json_string_value(json_object_get(notes, "cards")));
}

void fi_web_add_cards(fi_web_request *request, fi_web_command *command)
{
    fi_served_room *served = request->served;
    if (served && served->kind == FI_ROOM_GAME) {
        pthread_mutex_lock(&served->lock);
        fi_web_add_cards_of(request, command, served->state->notes);
        pthread_mutex_unlock(&served->lock);
    } else {
        add_cards(request, command, served ? served->path : NULL);
    }
}

/* A picture is fetched with no token. Its signature shows that the card was shown to someone. */
static const char *signature(fi_arena *arena, const fi_served_room *served, const char *name)
{
    unsigned char hash[SIGNATURE_BYTES];
    const char *text = fi_arena_print(arena, "%s %s", served->key, name);
    crypto_generichash(hash, sizeof hash, (const unsigned char *)text, strlen(text), NULL, 0);
    return sodium_bin2hex(FI_NEW(arena, char, 2 * sizeof hash + 1), 2 * sizeof hash + 1, hash,
                          sizeof hash);
}

static json_t *terms_json(const fi_terms *terms, fi_language language)
{
    json_t *all = json_array();
    for (const fi_term *term = terms->items; term < FI_END(terms->items, terms->count); term++)
        json_array_append_new(all,
                              json_pack("{so so so so so sb}", "id", fi_json_text(term->id), "name",
                                        fi_json_text(fi_translate(term->name, language)), "plural",
                                        fi_json_text(fi_translate(term->plural, language)),
                                        "colour", fi_json_text(term->colour), "letter",
                                        json_stringn(&term->letter, term->letter != 0), "neutral",
                                        term->neutral));
    return all;
}

json_t *fi_web_card_json(fi_web_request *request, const fi_cardset *set, const fi_card *card,
                         const fi_served_room *signer)
{
    fi_arena *arena = &request->arena;
    const char *text = fi_translate(card->text, request->language);
    const char *words = text ? text : fi_translate(card->summary, request->language);
    const int units = fi_card_units(card->cost);
    json_t *facts = fi_json_card(set, card);
    json_object_update_new(
        facts,
        json_pack(
            "{so so sb so* so*}", "title", fi_json_text(fi_card_name(card, request->language)),
            "words", fi_json_text(words ? fi_markup_plain(arena, set, words) : NULL), "is_summary",
            words && !text, "units", units == FI_UNKNOWN ? NULL : json_integer(units), "signature",
            signer ? json_string(signature(arena, signer, card->name[FI_ENGLISH])) : NULL));
    return facts;
}

/* By each keyword, its name and meaning in the page's language. */
static json_t *keywords_json(fi_web_request *request, const fi_cardset *set)
{
    fi_rules glossary = {0};
    json_t *all = json_object();
    fi_rules_load(request->server->plan.context, &request->arena, set, FI_OF_KIND(FI_GLOSSARY),
                  &glossary, &request->error);
    for (const fi_rule *rule = glossary.items; rule != FI_END(glossary.items, glossary.count);
         rule++)
        if (rule->keyword)
            json_object_set_new(
                all, rule->keyword,
                json_pack("{so so}", "name", fi_json_text(fi_spoken_text(rule->title)), "meaning",
                          fi_json_text(
                              fi_markup_plain(&request->arena, set, fi_spoken_text(rule->text)))));
    return all;
}

json_t *fi_web_set_json(fi_web_request *request, const fi_cardset *set)
{
    return json_pack("{so so sb sb so so so so s[]}", "set", fi_json_text(set->name), "date",
                     fi_json_text(set->date), "made_up", set->made_up, "complete", set->complete,
                     "keywords", keywords_json(request, set), "factions",
                     terms_json(&set->factions, request->language), "types",
                     terms_json(&set->types, request->language), "rarities",
                     terms_json(&set->rarities, request->language), "cards");
}

json_t *fi_web_cards_json(fi_web_request *request, const fi_format *format, const fi_tally *cards)
{
    const fi_cardset *set = format->set;
    json_t *reply = fi_web_set_json(request, set);
    for (size_t i = 0; i < (cards ? cards->count : set->count); i++)
        json_array_append_new(json_object_get(reply, "cards"),
                              fi_web_card_json(request, set,
                                               cards ? cards->items[i].card : &set->cards[i],
                                               request->served));
    json_object_set_new(reply, "format", fi_json_text(format->name));
    return reply;
}

const char *fi_web_format_title(const fi_format *format)
{
    const char *title = fi_spoken_text(format->title);
    return title ? title : format->name;
}

/* Too little is known of the bundled real cards to build from, so one list of them stands in. */
const char *fi_web_example(fi_web_request *request, const fi_cardset *set)
{
    fi_slice text = {0};
    if (!set->complete && !strcmp(set->name, FI_DEFAULT_GAME))
        fi_file_read(&request->arena,
                     fi_path_join(&request->arena, request->server->plan.context->data_folder,
                                  "examples/real.txt"),
                     FI_MAX_LIST_BYTES, "a list", &text, &request->error);
    return text.data;
}

void fi_web_cards(fi_web_request *request)
{
    const fi_server_plan *plan = &request->server->plan;
    request->served = NULL;
    json_t *reply = fi_web_cards_json(request, plan->format,
                                      fi_web_parameter(request, "terms") ? &(fi_tally){0} : NULL);
    json_t *names = json_array(), *titles = json_object(), *for_teams = json_array();
    for (const fi_format **format = plan->formats; *format; format++) {
        json_object_set_new(titles, (*format)->name, fi_json_text(fi_web_format_title(*format)));
        if ((*format)->table.teams)
            json_array_append_new(for_teams, fi_json_text((*format)->name));
        if (!plan->is_format_fixed && (*format)->set == plan->format->set)
            json_array_append_new(names, fi_json_text((*format)->name));
    }
    json_object_update_new(reply,
                           json_pack("{so so so so}", "formats", names, "format_titles", titles,
                                     "url", fi_json_text(request->server->url), "example",
                                     fi_json_text(fi_web_example(request, plan->format->set))));
    json_object_set_new(reply, "team_formats", for_teams);
    json_object_set_new(reply, "can_be_played", json_boolean(plan->format->play.lanes));
    fi_web_reply(request, reply);
}

static bool find_card(fi_web_request *request, const char *name, const char *given)
{
    fi_server *server = request->server;
    request->served = NULL;
    size_t place = 0;
    for (fi_served_room *served; given && (served = fi_rooms_next(server, &place));)
        if (fi_is_same_secret(signature(&request->arena, served, name), given))
            request->served = served;
    const fi_card *card =
        fi_cardset_find(server->plan.format->set, &request->arena, fi_slice_of(name));
    return given ? request->served != NULL : card && !strcmp(card->name[FI_ENGLISH], name);
}

static bool draw(fi_web_request *request, const char *name)
{
    fi_web_command command =
        fi_web_command_of(request, FI_WORK_PICTURE, "fi-print", "-q", "--to=png", "--page=1",
                          "--no-marks", "--margin=0", "--paper=63x88", "--dpi=180", "-", NULL);
    fi_buffer list = {0};
    fi_json_write_line(&list,
                       json_pack("{s[{sosi}]}", "cards", "name", fi_json_text(name), "count", 1));
    command.input = fi_slice_of(fi_buffer_finish(&list, &request->arena));
    command.type = "image/png";
    fi_web_add_cards(request, &command);
    return fi_web_run(request, &command);
}

static void keep_picture(fi_server *server, const char *key, fi_slice picture)
{
    fi_arena *arena = &server->picture_arena;
    pthread_mutex_lock(&server->lock);
    if (server->picture_bytes + picture.length <= MOST_PICTURE_BYTES &&
        !fi_index_find(&server->pictures, fi_slice_of(key))) {
        fi_slice *kept = FI_NEW(arena, fi_slice, 1);
        *kept = (fi_slice){fi_arena_copy(arena, picture), picture.length};
        fi_index_add(&server->pictures, arena, fi_slice_of(fi_arena_print(arena, "%s", key)), kept);
        server->picture_bytes += picture.length;
    }
    pthread_mutex_unlock(&server->lock);
}

void fi_web_picture(fi_web_request *request)
{
    fi_server *server = request->server;
    const char *name = fi_web_parameter(request, "card");
    const char *given = fi_web_parameter(request, "signature");
    if (!name || !find_card(request, name, given)) {
        fi_web_refuse(request, MHD_HTTP_NOT_FOUND, _("there is no such picture"));
        return;
    }
    const char *key = fi_arena_print(&request->arena, "%s %s %s", fi_web_language(request),
                                     given ? given : "", name);
    pthread_mutex_lock(&server->lock);
    const fi_slice *kept = fi_index_find(&server->pictures, fi_slice_of(key));
    pthread_mutex_unlock(&server->lock);
    request->type = "image/png";
    request->may_be_kept = true;
    if (kept)
        fi_buffer_add(&request->reply, *kept);
    else if (draw(request, name))
        keep_picture(server, key, fi_buffer_slice(&request->reply));
}
