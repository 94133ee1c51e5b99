// The hashes by which a logged game is known again. Stores hold them, so a change to how they are
// made needs a new format.
#include "log/log.h"

// A spreadsheet may save 007 as 7, and 7 as 7.0.
static Span trim_zeros(Span field) {
    int points = 0;
    for (const char *at = field.at; at < field.end; at++) {
        if (*at != '.' && !char_is_digit((Char)*at)) return field;
        points += *at == '.';
    }
    while (span_size(field) > 1 && *field.at == '0' && field.at[1] != '.') field.at++;
    while (points == 1 && field.end[-1] == '0') field.end--;
    if (points == 1 && field.end[-1] == '.') field.end--;
    return field;
}

// Blanks and letter case do not count, nor does punctuation in a name.
static uint64_t hash_loosely(uint64_t hash, Span text, bool is_name) {
    for (const char *at = text.at; at < text.end; at++) {
        const uint8_t byte = (uint8_t)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
        const bool is_in_word = char_is_letter(byte) || char_is_digit(byte) || byte >= 0x80;
        if (is_name ? is_in_word : byte > ' ') hash = fnv_add_byte(hash, byte);
    }
    return split_mix(hash);
}

uint64_t hash_name(Span name) { return hash_loosely(FNV_START, name, true); }

uint64_t hash_field(uint64_t name, Span value) {
    return span_size(value) > 0 ? hash_loosely(name, trim_zeros(value), false) : 0;
}

static uint64_t hash_text(uint64_t hash, Span text) {
    return split_mix(text.at ? fnv_add(hash, text.at, span_size(text)) : hash);
}

uint64_t hash_named_game(const NamedGame *named) {
    const Game *game = &named->game;
    const Rules rules = game->board.rules;
    const int facts[] = {rules.width,   rules.height,     rules.k,
                         rules.variant, (int)game->first, (int)named->ending};
    uint64_t hash = FNV_START;
    for (int i = 0; i < COUNT(facts); i++) hash = fnv_add_byte(hash, (uint8_t)facts[i]);
    for (int ply = 0; ply < game->plies; ply++) {
        hash = fnv_add_byte(hash, (uint8_t)cell_row(game->moves[ply]));
        hash = fnv_add_byte(hash, (uint8_t)cell_column(game->moves[ply]));
    }
    return hash_text(hash_text(split_mix(hash), named->players[SIDE_X]), named->players[SIDE_O]);
}

// Games without moves resemble each other by their players and results.
uint64_t hash_moves(Span moves, uint64_t game) {
    return span_size(moves) == 0 || moves.end[-1] == ':' ? game : hash_text(FNV_START, moves);
}

void fingerprint_game(const NamedGame *named, Fingerprint *print) {
    enum { PLIES_OF_A_RESULT = 5 };
    char moves[GAME_TEXT_SIZE];
    game_write(&named->game, moves);
    print->hashes[HASH_GAME] = hash_named_game(named);
    print->hashes[HASH_MOVES] = hash_moves(span_of(moves), print->hashes[HASH_GAME]);
    print->x_name = (uint32_t)hash_text(FNV_START, named->players[SIDE_X]);
    print->plies = (int16_t)(named->game.plies > 0 ? named->game.plies : PLIES_OF_A_RESULT);
    print->is_open = named_game_result(named) == RESULT_OPEN;
    print->ends_on_board = board_is_over(&named->game.board);
}

// Fields are summed, so that the order of the columns does not matter.
RecordHashes hash_json_record(Span json, bool finds_ids, Buffer *scratch) {
    RecordHashes hashes = {0};
    for (Span key, value; scan_json_member(&json, &key, &value);) {
        const Span name = json_text(key, scratch);
        const bool is_id = finds_ids && field_is_game_id(name);
        const uint64_t name_hash = hash_name(name);
        const uint64_t field = hash_field(name_hash, json_text(value, scratch));
        hashes.names += name_hash;
        hashes.fields += field;
        hashes.ids += is_id ? field : 0;
    }
    return hashes;
}

static void fingerprint_record(Comparison *comparison, int record, Fingerprint *print) {
    const Table *table = &comparison->log->table;
    const ColumnList *ids = &comparison->log->columns.game;
    const Span json = table_json_object(table, record);
    Span fields[MAX_COLUMNS];
    table_fields(table, record, 0, table->names.count, fields);
    for (int i = 0; i < ids->count; i++)
        print->hashes[HASH_KEY] += hash_field(comparison->names[ids->at[i]], fields[ids->at[i]]);
    if (json.at)
        print->hashes[HASH_RECORD] = hash_json_record(json, false, &comparison->scratch).fields;
    for (int column = 0; !json.at && column < table->names.count; column++)
        print->hashes[HASH_RECORD] += hash_field(comparison->names[column], fields[column]);
}

// Without ids all games have the same, so that a game's key is its place.
void number_repeated_ids(LogPrints *log, Arena *arena) {
    KeySet ids = key_set_start(arena, sizeof(uint32_t));
    for (Fingerprint *print = log->games; print < log->games + log->count; print++) {
        uint64_t *key = &print->hashes[HASH_KEY];
        if (!print->hashes[HASH_RECORD]) continue;
        log->has_ids |= *key != 0;
        uint32_t *count = key_set_record(&ids, key_set_add(&ids, BYTES_OF(*key)));
        if (count) *key = split_mix(*key + (*count)++);
    }
}

void hash_runs(LogPrints *log) {
    enum { RUN = 6, DISTINCT_IN_RUN = 4 };
    uint64_t latest[RUN] = {0};
    for (Fingerprint *print = log->games; print < log->games + log->count; print++) {
        uint64_t hash = 0;
        int distinct = 0;
        if (!print->hashes[HASH_GAME]) continue;
        memmove(latest, latest + 1, sizeof latest - sizeof *latest);
        latest[RUN - 1] = print->hashes[HASH_MOVES];
        for (int i = 0; i < RUN; i++) {
            int first = 0;
            while (latest[first] != latest[i]) first++;
            distinct += first == i;
            hash = split_mix(hash + latest[i]);
        }
        print->hashes[HASH_RUN] = latest[0] && distinct >= DISTINCT_IN_RUN ? hash : 0;
    }
}

static uint64_t hash_reading(const Comparison *comparison) {
    const Log *log = comparison->log;
    const Numbering *numbering = log->settings.numbering;
    uint64_t hash = hash_text(FNV_START, span_of(rules_name(log->settings.rules).text));
    if (numbering) hash = hash_text(hash, span_of(numbering->name));
    for (FieldRole role = 0; role < FIELD_ROLES; role++) {
        const ColumnList list = columns_with_role(&log->columns, role);
        for (int i = 0; i < list.count; i++)
            hash += split_mix(comparison->names[list.at[i]] + role);
    }
    return hash;
}

bool fingerprint_log(Comparison *comparison, Fault *fault) {
    enum { WORK_PER_GAME = 256 };
    Log *log = comparison->log;
    LogPrints *prints = &comparison->prints;
    comparison->scratch.arena = &log->arena;
    for (int column = 0; column < log->table.names.count; column++)
        comparison->names[column] = hash_name(table_name(&log->table, column));
    prints->reading = hash_reading(comparison);
    prints->games = arena_array(&log->arena, log->game_count, sizeof(Fingerprint));
    for (; prints->games && prints->count < log->game_count; prints->count++) {
        Fingerprint *print = &prints->games[prints->count];
        LoggedGame game;
        if (!table_poll(&log->table, WORK_PER_GAME, fault)) return false;
        log_game(log, prints->count, NULL, &game);
        if (!game.other_kind.at)
            fingerprint_record(comparison, log_record(log, prints->count, 0), print);
        if (!game.is_rejected) fingerprint_game(&game.named, print);
        print->missing_moves = game.missing_moves;
        print->refusals = game.refusals[SIDE_X] + game.refusals[SIDE_O];
        comparison->unknown += !game.is_rejected;
    }
    hash_runs(prints);
    number_repeated_ids(prints, &log->arena);
    return arena_check(&log->arena, fault);
}
