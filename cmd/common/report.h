/* Findings and verdicts in words. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "common/cli.h"

cli_status cli_verdict_status(fi_verdict verdict);
cli_style cli_verdict_style(fi_verdict verdict);

/* "FILE:LINE: severity: message; remedy [code]" */
void cli_write_finding(fi_buffer *out, bool color, const char *file, const fi_finding *finding);
/* Each of them so, as results. */
void cli_print_findings(cli *app, const char *file, const fi_findings *findings,
                        const char *indent);
/* The same to standard error; -q silences notes and warnings. */
void cli_tell_findings(cli *app, const char *file, const fi_findings *findings);
/* The findings, then one line with the verdict, size and fingerprint, to standard error. */
void cli_tell_report(cli *app, const fi_report *report);

#endif
