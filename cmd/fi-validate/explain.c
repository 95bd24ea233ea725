/* --explain: the entry with the label of each piece. */
#include "list/details.h"
#include "validate.h"

#include <fi/text.h>

void print_pieces(cli *app, const fi_list *list)
{
    enum { WIDEST_PLACE = 40, LABEL_WIDTH = 9 };
    const fi_list_details *details = fi_list_details_of(list);
    const fi_labelled *end = FI_END(details->pieces, details->piece_count);
    size_t width = 0;
    for (const fi_labelled *piece = details->pieces; piece < end; piece++) {
        const size_t own = fi_text_width(fi_slice_of(piece->place));
        width = own > width && own <= WIDEST_PLACE ? own : width;
    }
    for (const fi_labelled *piece = details->pieces; piece < end; piece++) {
        const bool is_used = piece->label < FI_LABEL_COMMENT;
        cli_cell(app, CLI_DIM, piece->place, width + 2);
        cli_cell(app,
                 piece->label == FI_LABEL_UNKNOWN ? CLI_DOUBT
                 : is_used                        ? CLI_GOOD
                                                  : CLI_DIM,
                 fi_label_name(piece->label), LABEL_WIDTH);
        cli_print(app, "%s\n", piece->text);
    }
    cli_print(app, "%s", details->piece_count ? "\n" : "");
}
