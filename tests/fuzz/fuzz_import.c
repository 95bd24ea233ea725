/* Any file unpacks into parts, and the lists in those get a verdict. */
#include "import/import.h"
#include "support.h"

#include <stdlib.h>

void fuzz(fi_context *context, const fi_format *practice, fi_slice input)
{
    fi_arena *arena = &context->arena;
    fi_buffer out = {0};
    fi_parts parts = {0};
    fi_arrivals found = {arena, .set = practice->set};
    fi_import_unpack(&out, "input", input);
    if (!fi_parts_read(arena, fi_buffer_slice(&out), &parts))
        abort();
    fi_arrivals_from_parts(&found, "input", &parts);
    if (!found.count)
        abort();
    for (size_t i = 0; i < found.count; i++) {
        found.items[i].source.file = "input";
        fi_validate(arena,
                    fi_list_read(arena, practice->set, &found.items[i].source,
                                 (fi_read_options){.origin = &found.items[i].origin}),
                    practice, NULL);
    }
    fi_buffer_release(&out);
}
