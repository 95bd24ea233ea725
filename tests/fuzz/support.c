#include "support.h"

#include <stdio.h>
#include <stdlib.h>

static void open_context(fi_context *context)
{
    const char *root = getenv("ROOT");
    fi_context_init(context, root ? root : ".");
    context->user_folder = NULL;
    context->cards = NULL;
}

static const fi_format *load_practice(void)
{
    static fi_context lasting;
    fi_error error;
    open_context(&lasting);
    lasting.cards = "practice";
    const fi_format *format = fi_context_format(&lasting, NULL, &error);
    if (!format) {
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
    return format;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const fi_format *practice;
    fi_context context;
    if (!practice)
        practice = load_practice();
    open_context(&context);
    fuzz(&context, practice, (fi_slice){(const char *)data, size});
    fi_context_release(&context);
    return 0;
}
