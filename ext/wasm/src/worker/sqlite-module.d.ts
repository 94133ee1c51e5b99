// What emscripten builds. web.mk exports each name here that starts with an underscore.
declare module "sqlite-module" {
  /** Takes and gives pointers and ints. */
  type Plain = (...values: number[]) => number;

  export interface SqliteModule {
    HEAPU8: Uint8Array<ArrayBuffer>;
    UTF8ToString: (start: number) => string;

    _sqlite3_bind_blob: Plain;
    _sqlite3_bind_int64: (statement: number, index: number, value: bigint) => number;
    _sqlite3_bind_parameter_count: Plain;
    _sqlite3_bind_parameter_name: Plain;
    _sqlite3_bind_text: Plain;
    _sqlite3_changes: Plain;
    _sqlite3_column_blob: Plain;
    _sqlite3_column_bytes: Plain;
    _sqlite3_column_count: Plain;
    _sqlite3_column_double: Plain;
    _sqlite3_column_int64: (statement: number, index: number) => bigint;
    _sqlite3_column_name: Plain;
    _sqlite3_column_text: Plain;
    _sqlite3_column_type: Plain;
    _sqlite3_deserialize: (...values: (number | bigint)[]) => number;
    _sqlite3_errmsg: Plain;
    _sqlite3_expanded_sql: Plain;
    _sqlite3_file_control: Plain;
    _sqlite3_finalize: Plain;
    _sqlite3_free: Plain;
    _sqlite3_get_autocommit: Plain;
    _sqlite3_malloc: Plain;
    _sqlite3_open: Plain;
    _sqlite3_prepare_v2: Plain;
    _sqlite3_serialize: Plain;
    _sqlite3_step: Plain;
    _sqlite3_total_changes: Plain;
    _sqlite3_ttt_init: Plain;
  }

  export default function createModule(): Promise<SqliteModule>;
}
