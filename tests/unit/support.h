/* What the cmocka tests share. Each test gets a context on the checkout's data as its state. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <fi/validate.h>

#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(function) cmocka_unit_test_setup_teardown(function, open_context, close_context)

/* The context has the practice set chosen. */
int open_context(void **state);
int close_context(void **state);

/* These fail the test if they cannot load their argument. */
const fi_format *named_format(fi_context *context, const char *name);
const fi_format *format_from(fi_context *context, fi_cardset *set, const char *yaml);
fi_cardset *set_from(fi_context *context, const char *yaml);
fi_list *list_from(fi_context *context, const fi_format *format, const char *text);

bool has_finding(const fi_findings *findings, fi_code code);
void assert_contains(const char *text, const char *part);

#endif
