#include "glue/statement.h"

#include <string.h>

bool statement_prepare(Call *call, const char *sql, sqlite3_stmt **statement) {
    *statement = db_query(call, sql, NULL);
    return !call->failed;
}

bool statement_prepare_format(Call *call, sqlite3_stmt **statement, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *sql = sqlite3_vmprintf(format, values);
    va_end(values);
    *statement = NULL;
    if (!sql) return FAIL_MEMORY(&call->fault);
    const bool prepared = statement_prepare(call, sql, statement);
    sqlite3_free(sql);
    return prepared;
}

int statement_parameter(sqlite3_stmt *statement, const char *format, ...) {
    char name[32];
    va_list values;
    va_start(values, format);
    sqlite3_vsnprintf(sizeof name, name, format, values);
    va_end(values);
    return sqlite3_bind_parameter_index(statement, name);
}

bool statement_step(Call *call, sqlite3_stmt *statement, bool *has_row) {
    *has_row = db_next(call, statement);
    return !call->failed;
}

bool statement_bind_text(Call *call, sqlite3_stmt *statement, int parameter, Span text) {
    const int size = text.at ? (int)span_size(text) : 0;
    return call_check(call, sqlite3_bind_text(statement, parameter, text.at, size, SQLITE_STATIC));
}

bool statement_text(Call *call, sqlite3_stmt *statement, int column, Span *text) {
    *text = span_of("");
    if (sqlite3_column_type(statement, column) == SQLITE_NULL) return true;
    const char *bytes = (const char *)sqlite3_column_text(statement, column);
    if (!bytes) return FAIL_MEMORY(&call->fault);
    *text = (Span){bytes, bytes + sqlite3_column_bytes(statement, column)};
    return true;
}

void statement_rewind(sqlite3_stmt *statement) { (void)sqlite3_reset(statement); }

void statement_close(Connection *connection, sqlite3_stmt *statement) {
    db_close(&(Call){.connection = connection}, statement);
}
