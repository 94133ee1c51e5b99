#include "log/identity.h"

#include "base/fnv.h"
#include "base/split_mix.h"

static uint64_t hash_text(uint64_t hash, Span text) {
    return split_mix(text.at ? fnv_add(hash, text.at, span_size(text)) : hash);
}

// A sum, so that the order of the columns does not matter.
static uint64_t hash_record(const LogIdentity *identity, int record) {
    const Table *table = &identity->log->table;
    Span fields[MAX_COLUMNS];
    uint64_t sum = 0;
    table_fields(table, record, table->names.count, fields);
    for (int column = 0; column < table->names.count; column++)
        if (span_size(fields[column]) > 0 && !identity->tells_of_play[column])
            sum += hash_text(identity->column_names[column], fields[column]);
    return sum;
}

// Also marks the object that holds the column, as "result" does "result.winner".
static void mark_as_play(LogIdentity *identity, int column) {
    const Table *table = &identity->log->table;
    if (column == NO_COLUMN) return;
    Span path = table_name(table, column);
    const Span outermost = scan_field(&path, '.');
    const int holder = key_set_find(&table->names, outermost.at, span_size(outermost));
    identity->tells_of_play[column] = true;
    if (holder >= 0) identity->tells_of_play[holder] = true;
}

static void mark_columns_of_play(LogIdentity *identity) {
    const Columns *columns = &identity->log->columns;
    for (FieldRole role = 0; role < FIELD_ROLES; role++)
        if (role != FIELD_GAME && role != FIELD_X_PLAYER && role != FIELD_O_PLAYER)
            mark_as_play(identity, columns->of_role[role]);
    for (int i = 0; i < columns->moves.count; i++) mark_as_play(identity, columns->moves.at[i]);
}

// What follows the last legal game may be a line that is still being written.
static int count_settled_records(const Log *log) {
    for (int index = log->game_count - 1; index > 0; index--) {
        LoggedGame game;
        log_game(log, index, &game);
        if (!game.is_rejected) return game.last_record + 1;
    }
    return 0;
}

static bool hash_starts(LogIdentity *identity, Fault *fault) {
    const int count = table_count(&identity->log->table);
    uint64_t *starts =
        (uint64_t *)buffer_reserve(&identity->starts, ((size_t)count + 1) * sizeof *starts);
    if (!starts) return FAIL_MEMORY(fault);
    starts[0] = 0;
    for (int record = 0; record < count; record++)
        starts[record + 1] = split_mix(starts[record] + hash_record(identity, record));
    identity->records = count_settled_records(identity->log);
    return true;
}

bool identity_start(LogIdentity *identity, const Log *log, Fault *fault) {
    *identity = (LogIdentity){.log = log,
                              .has_ids = log->columns.game.count > 0,
                              .starts.callbacks = log->scratch.callbacks};
    for (int column = 0; column < log->table.names.count; column++)
        identity->column_names[column] = hash_text(FNV_START, table_name(&log->table, column));
    if (!identity->has_ids) return hash_starts(identity, fault);
    mark_columns_of_play(identity);
    return true;
}

void identity_free(LogIdentity *identity) { buffer_free(&identity->starts); }

uint64_t identity_content(const LoggedGame *game) {
    const Rules rules = game->game.board.rules;
    const int facts[] = {rules.width,
                         rules.height,
                         rules.k,
                         rules.variant,
                         (int)game->game.first,
                         (int)game->ending,
                         game->refusals[SIDE_X],
                         game->refusals[SIDE_O]};
    uint64_t hash = FNV_START;
    for (int i = 0; i < COUNT(facts); i++) hash = split_mix(hash + (uint64_t)facts[i]);
    for (int ply = 0; ply < game->game.plies; ply++) {
        hash = fnv_add_byte(hash, (uint8_t)cell_row(game->game.moves[ply]));
        hash = fnv_add_byte(hash, (uint8_t)cell_column(game->game.moves[ply]));
    }
    return hash_text(hash_text(hash, game->players[SIDE_X]), game->players[SIDE_O]);
}

uint64_t identity_origin(const LogIdentity *identity, const LoggedGame *game) {
    return hash_record(identity, game->record);
}

uint64_t identity_of_start(const LogIdentity *identity, int64_t records) {
    if (records < 0 || records > table_count(&identity->log->table)) return 0;
    return ((const uint64_t *)identity->starts.bytes)[records];
}
