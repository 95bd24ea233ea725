/* An event as one web page, with no script and nothing to fetch. */
#include "base/core/language.h"
#include "lists/model/public.h"
#include "lists/write/writer.h"
#include "rooms/event/register.h"
#include "show/report/event_listings.h"
#include "show/report/metagame.h"

static const char style[] =
    ":root{color-scheme:light dark;--ink:#16181d;--dim:#5b6170;--line:#d9dce3;--paper:#fff;"
    "--card:#f4f5f8;--accent:#8a5a00}\n"
    "@media(prefers-color-scheme:dark){:root{--ink:#e9ebf0;--dim:#a0a6b4;--line:#333845;"
    "--paper:#14161b;--card:#1e2129;--accent:#f5c955}}\n"
    "body{font:16px/1.45 system-ui,sans-serif;color:var(--ink);background:var(--paper);"
    "max-width:52rem;margin:0 auto;padding:1rem 1rem 3rem;overflow-wrap:anywhere}\n"
    "h1{font-size:2rem;line-height:1.15;margin:1rem 0 .25rem}h2{margin:2rem 0 .5rem}"
    "h3{font-size:.95rem;color:var(--dim);margin:.75rem 0 .25rem}p{color:var(--dim);margin:.4rem "
    "0}\n"
    ".champion{color:var(--accent);font-size:1.25rem;font-weight:700}\n"
    "table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums}"
    "th,td{padding:.35rem .5rem;text-align:left;border-bottom:1px solid var(--line)}"
    "th{font-size:.8rem;color:var(--dim)}.number{text-align:right}.number,.word{white-space:nowrap}"
    "\n"
    "@media(max-width:34rem){.detail{display:none}th,td{padding:.35rem .3rem}"
    ".match{font-size:.8rem}}\n"
    ".bracket{display:flex;gap:1rem;overflow-x:auto}.stage{flex:1;min-width:8rem;display:flex;"
    "flex-direction:column}.matches{flex:1;display:flex;flex-direction:column;"
    "justify-content:space-around;gap:.5rem}\n"
    ".match{background:var(--card);border-radius:.5rem;padding:.35rem .6rem}"
    ".match div{display:flex;justify-content:space-between;gap:.5rem;color:var(--dim)}"
    ".match .won{color:var(--ink);font-weight:700}.empty{visibility:hidden}\n"
    "details{background:var(--card);border-radius:.5rem;padding:.5rem .75rem;margin:.4rem 0}"
    "summary{cursor:pointer;font-weight:600}"
    "ul{columns:11rem;list-style:none;padding:0;margin:0}\n";

typedef struct {
    fi_buffer *out;
    fi_arena *arena;
    const fi_event *event;
} web_page;

static void put(const web_page *page, const char *open, const char *text, const char *close)
{
    fi_html_write(page->out, open, text, close);
}

static const char *name_of(const web_page *page, int player)
{
    return fi_public_name(page->arena, page->event->players[player].name);
}

static void put_match(const web_page *page, const fi_round *round, const fi_event_match *match)
{
    if (match->part == FI_THIRD_PLACE)
        put(page, "<h3>", fi_bracket_part_name(match->part), "</h3>");
    fi_buffer_text(page->out,
                   match->size ? "<div class=\"match\">" : "<div class=\"match empty\">");
    for (int seat = 0; seat < 2 || seat < match->size; seat++) {
        const int player = match->players[seat];
        put(page,
            player != FI_NONE && match->winner == player ? "<div class=\"won\"><span>"
                                                         : "<div><span>",
            fi_event_seat_name(page->event, page->arena, round, match, seat), "</span>");
        if (match->size == 2 && match->has_result)
            fi_buffer_print(page->out, "<span>%d</span>", fi_match_score(match, player).won);
        fi_buffer_text(page->out, "</div>");
    }
    fi_buffer_text(page->out, "</div>\n");
}

/* The lower bracket, or all the rest. */
static void put_bracket(const web_page *page, bool is_lower)
{
    const fi_event *event = page->event;
    size_t stages = 0;
    for (int number = 0; number < event->round_count; number++) {
        const fi_round *round = &event->rounds[number];
        size_t matches = 0;
        for (const fi_event_match *match = round->matches;
             round->is_knockout && match < FI_END(round->matches, round->count); match++) {
            if ((match->part == FI_LOWER) != is_lower)
                continue;
            if (!stages++)
                put(page, "<h2>", match->part ? fi_bracket_part_name(match->part) : _("Bracket"),
                    "</h2>\n<div class=\"bracket\">\n");
            if (!matches++)
                put(page, "<div class=\"stage\"><h3>",
                    fi_event_round_name(event, page->arena, number),
                    "</h3><div class=\"matches\">\n");
            fi_buffer_text(page->out, match->part == FI_THIRD_PLACE ? "</div><div>" : "");
            put_match(page, round, match);
        }
        fi_buffer_text(page->out, matches ? "</div></div>\n" : "");
    }
    fi_buffer_text(page->out, stages ? "</div>\n" : "");
}

static void put_listing(const web_page *page, fi_listing listing)
{
    put(page, "<h2>", listing.title, "</h2>\n");
    fi_listing_write_html(page->out, &listing);
}

static void put_teams(const web_page *page)
{
    const fi_event *event = page->event;
    fi_listing teams = {page->arena, .title = _("Teams")};
    fi_listing_use_columns(&teams,
                           (fi_listing_column[]){{N_("Team"), .kind = FI_COLUMN_NAME},
                                                 {N_("Players"), .kind = FI_COLUMN_NAME}},
                           2);
    for (const int *team = fi_event_by_name(event, page->arena); *team != FI_NONE; team++) {
        const fi_names *members = &event->players[*team].members;
        fi_names shown = {0};
        for (size_t i = 0; fi_event_takes_part(event, *team) && i < members->count; i++)
            fi_names_add(&shown, page->arena, fi_public_name(page->arena, members->items[i]));
        if (shown.count) {
            fi_listing_add(&teams, name_of(page, *team));
            fi_listing_add(&teams, fi_names_join(&shown, page->arena, ", "));
        }
    }
    if (fi_listing_rows(&teams))
        put_listing(page, teams);
}

static void put_rounds(const web_page *page)
{
    const fi_event *event = page->event;
    if (event->round_count)
        put(page, "<h2>", _("Rounds"), "</h2>\n");
    for (int round = event->round_count - 1; round >= 0; round--) {
        const fi_listing listing = fi_event_listing(event, page->arena, FI_VIEW_PAIRINGS, round);
        put(page,
            fi_round_missing(&event->rounds[round]) ? "<details open><summary>"
                                                    : "<details><summary>",
            fi_event_round_name(event, page->arena, round), "</summary>\n");
        fi_listing_write_html(page->out, &listing);
        fi_buffer_text(page->out, "</details>\n");
    }
}

static void put_zone(const web_page *page, const fi_list *list, fi_zone zone)
{
    const fi_tally cards = fi_list_tally(page->arena, list, FI_IN(zone));
    if (!cards.count)
        return;
    put(page, "<h3>", fi_zone_title(list->set, zone, fi_spoken()), "");
    fi_buffer_print(page->out, " (%ld)</h3>\n<ul>\n", cards.size);
    for (size_t i = 0; i < cards.count; i++) {
        fi_buffer_print(page->out, "<li>%ld ", cards.items[i].count);
        put(page, "", fi_public_name(page->arena, fi_card_name(cards.items[i].card, fi_spoken())),
            "</li>\n");
    }
    fi_buffer_text(page->out, "</ul>\n");
}

static void put_list(const web_page *page, size_t rank, int number,
                     const fi_registered_list *registered)
{
    fi_list *list =
        fi_event_list(page->event, page->arena, &page->event->players[number], registered);
    fi_list_make_public(list, page->arena);
    fi_buffer_print(page->out, "<details><summary>%zu. ", rank + 1);
    put(page, "", name_of(page, number), "");
    if (*registered->slot)
        put(page, " (", fi_public_name(page->arena, registered->slot), ")");
    if (list->name)
        put(page, " · ", list->name, "");
    fi_buffer_text(page->out, "</summary>\n");
    for (fi_zone zone = FI_MAIN; zone < FI_ZONES; zone++)
        put_zone(page, list, zone);
    fi_buffer_text(page->out, "</details>\n");
}

/* The metagame of a small event would give the lists away, so it waits for them. */
static void put_lists(const web_page *page, const fi_event_standing *standings)
{
    const fi_event *event = page->event;
    const fi_metagame field = fi_event_metagame(event, page->arena);
    if (!field.lists)
        return;
    put(page, "<h2>", _("Lists"), "</h2>\n");
    if (!event->settings.shows_lists) {
        put(page, "<p>", _("The organiser has not shown the lists and the metagame yet."),
            "</p>\n");
        return;
    }
    for (size_t rank = 0, count = fi_event_field(event); rank < count; rank++)
        for (size_t slot = 0; slot < event->players[standings[rank].player].list_count; slot++)
            put_list(page, rank, standings[rank].player,
                     &event->players[standings[rank].player].lists[slot]);
    fi_listing listings[FI_METAGAME_LISTINGS];
    fi_metagame_listings(&field, listings);
    put(page, "<h2>", _("Metagame"), "</h2>\n");
    for (size_t i = 0; i < FI_COUNT(listings); i++) {
        put(page, "<h3>", listings[i].title, "</h3>\n");
        fi_listing_write_html(page->out, &listings[i]);
    }
}

static void put_title(const web_page *page, const char *title)
{
    fi_buffer_print(page->out,
                    "<!doctype html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n",
                    fi_spoken_code());
    put(page, "<title>", title, "</title>\n");
    fi_buffer_print(page->out, "<style>\n%s</style>\n", style);
    put(page, "<h1>", title, "</h1>\n");
}

static void put_head(const web_page *page, const fi_event_standing *standings)
{
    const fi_event *event = page->event;
    const char *format = fi_spoken_text(event->format->title);
    const size_t field = fi_event_field(event);
    put_title(page, fi_event_title(event, page->arena));
    put(page, "<p>", format ? format : event->format->name, "");
    fi_buffer_print(page->out,
                    fi_event_team_size(event) ? P_(" · %zu team", " · %zu teams", field)
                                              : P_(" · %zu player", " · %zu players", field),
                    field);
    if (event->round_count && !fi_event_is_over(event))
        put(page, " · ", fi_event_round_name(event, page->arena, event->round_count - 1), "");
    fi_buffer_print(page->out, "%s</p>\n",
                    event->format->set->made_up ? _(" · made-up cards") : "");
    if (fi_event_is_over(event))
        put(page, "<p class=\"champion\">",
            fi_arena_print(page->arena, _("Champion: %s"), name_of(page, standings->player)),
            "</p>\n");
}

void fi_event_write_page(fi_buffer *out, const fi_event *event)
{
    fi_arena arena = {0};
    const web_page page = {out, &arena, event};
    const fi_event_standing *standings = fi_event_standings(event, &arena, event->round_count);
    const fi_listing penalties = fi_event_public_penalties(event, &arena);
    put_head(&page, standings);
    put_bracket(&page, false);
    put_bracket(&page, true);
    put_listing(&page, fi_event_listing(event, &arena, FI_VIEW_STANDINGS, event->round_count - 1));
    put_teams(&page);
    put_rounds(&page);
    if (fi_listing_rows(&penalties))
        put_listing(&page, penalties);
    put_lists(&page, standings);
    fi_buffer_text(out, "</html>\n");
    fi_arena_release(&arena);
}

void fi_season_write_page(fi_buffer *out, const fi_season *season)
{
    fi_arena arena = {0};
    web_page page = {out, .arena = &arena};
    const fi_listing table = fi_season_listing(season, &arena);
    put_title(&page, table.title);
    put(&page, "<p>", table.subtitle, "</p>\n");
    fi_listing_write_html(out, &table);
    put(&page, "<h2>", _("Events"), "</h2>\n");
    for (size_t i = 0; i < season->event_count; i++) {
        const fi_event *event = season->events[i];
        const fi_listing standings =
            fi_event_listing(event, &arena, FI_VIEW_STANDINGS, event->round_count - 1);
        put(&page, "<details><summary>", fi_event_title(event, &arena), "</summary>\n");
        fi_listing_write_html(out, &standings);
        fi_buffer_text(out, "</details>\n");
    }
    fi_buffer_text(out, "</html>\n");
    fi_arena_release(&arena);
}
