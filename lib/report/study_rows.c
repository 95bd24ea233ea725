#include "report/study_rows.h"

void fi_study_row_start(const study_rows *rows)
{
    const fi_study *study = rows->study;
    fi_csv_put_text(rows->table, "file",
                    study->first_line > 1
                        ? fi_arena_print(rows->scratch, "%s:%d", study->file, study->first_line)
                        : study->file);
    fi_csv_put_text(rows->table, "name", study->name);
    fi_csv_put_text(rows->table, "player", study->player);
}

bool fi_study_row_end(const study_rows *rows)
{
    const fi_format *format = rows->study->format;
    if (rows->request->setup.seed)
        fi_csv_put_text(rows->table, "seed", rows->request->setup.seed);
    fi_csv_put_text(rows->table, "format", format->name);
    fi_csv_put_text(rows->table, "set", fi_cardset_describe(format->set, rows->scratch));
    return fi_csv_end_row(rows->table);
}
