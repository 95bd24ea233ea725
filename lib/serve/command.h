/* Answering a request by running one of the toolkit's commands. */
#ifndef FI_SERVE_COMMAND_H
#define FI_SERVE_COMMAND_H

#include "serve/request.h"

typedef struct {
    fi_work work;
    fi_names words; /* the command's name, and its arguments */
    fi_slice input;
    const char *type; /* of its output */
} fi_web_command;

/* The command with these words, up to a NULL, in the request's language and with its body. */
fi_web_command fi_web_command_of(fi_web_request *request, fi_work work, ...);
/* Adds "--name=value", unless `value` is NULL. */
void fi_web_add_option(fi_web_request *request, fi_web_command *command, const char *name,
                       const char *value);
/* The same with the value of the request's parameter of that name. */
void fi_web_pass_parameter(fi_web_request *request, fi_web_command *command, const char *name);
void fi_web_add_word(fi_web_request *request, fi_web_command *command, const char *word);
/* Replies with its output; or, if that is a refusal, refuses with its reasons. */
bool fi_web_run(fi_web_request *request, const fi_web_command *command);

#endif
