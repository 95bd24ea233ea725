/* Prints the verdict on a list, with the installed library:
 *
 *     cc verdict.c $(pkg-config --cflags --libs libfi) -o verdict
 *     ./verdict legal.txt "$(pkg-config --variable=datadir libfi)"
 *
 * The second argument is needed only if the installed tree has been moved. */
#include <fi/file.h>
#include <fi/validate.h>

#include <stdio.h>

static bool judge(fi_context *context, const char *path, fi_error *error)
{
    fi_list_source source = {.file = path};
    if (!fi_file_read(&context->arena, path, FI_MAX_LIST_BYTES, "a list", &source.text, error))
        return false;
    const fi_list *list = fi_list_load(context, &context->arena, NULL, &source, error);
    if (!list)
        return false;
    fi_report report = fi_validate(&context->arena, list, list->format, NULL);
    for (size_t i = 0; i < report.findings.count; i++)
        printf("%s:%d: %s\n", path, report.findings.items[i].line,
               report.findings.items[i].message);
    printf("%s %s\n", fi_verdict_name(report.verdict), report.fingerprint.digits);
    return true;
}

int main(int argc, char **argv)
{
    fi_context context;
    fi_error error;
    fi_context_init(&context, argc > 2 ? argv[2] : NULL);
    bool judged = judge(&context, argc > 1 ? argv[1] : "-", &error);
    if (!judged)
        fprintf(stderr, "%s\n", error.message);
    fi_context_release(&context);
    return judged ? 0 : 2;
}
