// SQLite's C interface, compiled to WebAssembly together with ttt, as one database in memory.
import createModule, { type SqliteModule } from "sqlite-module";
import type { Parameters, Result, Script, Value } from "../messages";

const OK = 0;
const ROW = 100;
const DONE = 101;
const TYPES = { integer: 1, float: 2, text: 3, blob: 4 };
const TRANSIENT = -1;
const FREE_ON_CLOSE_AND_RESIZE = 3;
const DATA_VERSION = 35;

export class Sqlite {
  readonly #c: SqliteModule;
  readonly #db: number;
  /** Eight bytes for the C functions that answer through a pointer. */
  readonly #out: number;

  static async open(file: Uint8Array | undefined): Promise<Sqlite> {
    return new Sqlite(await createModule(), file);
  }

  private constructor(c: SqliteModule, file: Uint8Array | undefined) {
    this.#c = c;
    this.#out = this.#copyIn(new Uint8Array(8));
    const code = this.#withText(":memory:", (name) => c._sqlite3_open(name, this.#out));
    this.#db = this.#readOut();
    this.#check(code);
    this.#check(c._sqlite3_ttt_init(this.#db, 0, 0));
    if (file) this.#load(file);
  }

  /** Runs each statement of a script in turn. Rows past `mostRows` are only counted. */
  *run(script: Script): Generator<Result> {
    const start = this.#copyIn(new TextEncoder().encode(script.sql));
    try {
      for (let rest = start; this.#c.HEAPU8[rest] !== 0;) {
        this.#check(this.#c._sqlite3_prepare_v2(this.#db, rest, -1, this.#out, this.#out + 4));
        const statement = this.#readOut();
        rest = this.#readOut(1);
        if (statement) yield this.#finish(statement, script);
      }
    } finally {
      this.#c._sqlite3_free(start);
    }
  }

  get isInTransaction(): boolean {
    return this.#c._sqlite3_get_autocommit(this.#db) === 0;
  }

  /** Changes with each commit. */
  get version(): number {
    this.#check(this.#c._sqlite3_file_control(this.#db, 0, DATA_VERSION, this.#out));
    return this.#readOut();
  }

  toFile(): Uint8Array<ArrayBuffer> {
    const start = this.#c._sqlite3_serialize(this.#db, 0, this.#out, 0);
    if (!start) throw new Error("out of memory");
    const file = this.#c.HEAPU8.slice(start, start + this.#readOut());
    this.#c._sqlite3_free(start);
    return file;
  }

  #load(file: Uint8Array): void {
    const start = this.#copyIn(file);
    // A database in memory cannot have a write-ahead log, which these two bytes ask for.
    this.#c.HEAPU8.fill(1, start + 18, start + Math.min(20, file.length));
    const size = BigInt(file.length);
    this.#check(
      this.#c._sqlite3_deserialize(this.#db, 0, start, size, size, FREE_ON_CLOSE_AND_RESIZE),
    );
  }

  #finish(statement: number, script: Script): Result {
    const { parameters = {}, mostRows = Infinity, givesRealsAsText = false } = script;
    const c = this.#c;
    try {
      const expanded = this.#bind(statement, parameters);
      const changesBefore = c._sqlite3_total_changes(this.#db);
      const indexes = [...Array(c._sqlite3_column_count(statement)).keys()];
      const columns = indexes.map((i) => c.UTF8ToString(c._sqlite3_column_name(statement, i)));
      const rows: Value[][] = [];
      let count = 0;
      let code;
      while ((code = c._sqlite3_step(statement)) === ROW) {
        if (count++ < mostRows)
          rows.push(indexes.map((i) => this.#column(statement, i, givesRealsAsText)));
      }
      if (code !== DONE) this.#check(code);
      const wrote = c._sqlite3_total_changes(this.#db) !== changesBefore;
      const changes = wrote ? c._sqlite3_changes(this.#db) : 0;
      return { sql: expanded, columns, rows, count, changes };
    } finally {
      c._sqlite3_finalize(statement); // which only repeats the error of the last step
    }
  }

  /** Returns the statement's text with the values written in, which is for showing only. */
  #bind(statement: number, parameters: Parameters): string {
    const c = this.#c;
    let hasBlob = false;
    for (let i = 1; i <= c._sqlite3_bind_parameter_count(statement); i++) {
      const name = c.UTF8ToString(c._sqlite3_bind_parameter_name(statement, i)).slice(1);
      const value = Object.hasOwn(parameters, name) ? (parameters[name] ?? null) : null;
      if (value === null) continue;
      if (typeof value === "number" || typeof value === "bigint") {
        this.#check(c._sqlite3_bind_int64(statement, i, BigInt(value)));
        continue;
      }
      const isText = typeof value === "string";
      const bytes = isText ? new TextEncoder().encode(value) : value;
      const start = this.#copyIn(bytes);
      const bind = isText ? c._sqlite3_bind_text : c._sqlite3_bind_blob;
      const code = bind(statement, i, start, bytes.length, TRANSIENT);
      c._sqlite3_free(start);
      this.#check(code);
      hasBlob ||= !isText;
    }
    const expanded = hasBlob ? 0 : c._sqlite3_expanded_sql(statement);
    const text = c.UTF8ToString(expanded);
    c._sqlite3_free(expanded);
    return text.trim();
  }

  #column(statement: number, index: number, givesRealAsText: boolean): Value {
    const c = this.#c;
    const stored = c._sqlite3_column_type(statement, index);
    const type = stored === TYPES.float && givesRealAsText ? TYPES.text : stored;
    if (type === TYPES.float) return c._sqlite3_column_double(statement, index);
    if (type === TYPES.integer) {
      const integer = c._sqlite3_column_int64(statement, index);
      return Number.isSafeInteger(Number(integer)) ? Number(integer) : integer;
    }
    if (type !== TYPES.text && type !== TYPES.blob) return null;
    const read = type === TYPES.text ? c._sqlite3_column_text : c._sqlite3_column_blob;
    const start = read(statement, index);
    const end = start + c._sqlite3_column_bytes(statement, index);
    const bytes = c.HEAPU8.slice(start, end);
    return type === TYPES.text ? new TextDecoder().decode(bytes) : bytes;
  }

  /** The copy has a NUL after it. */
  #copyIn(bytes: Uint8Array): number {
    const start = this.#c._sqlite3_malloc(bytes.length + 1);
    if (!start) throw new Error("out of memory");
    this.#c.HEAPU8.set(bytes, start);
    this.#c.HEAPU8[start + bytes.length] = 0;
    return start;
  }

  #withText(text: string, use: (start: number) => number): number {
    const start = this.#copyIn(new TextEncoder().encode(text));
    const code = use(start);
    this.#c._sqlite3_free(start);
    return code;
  }

  #readOut(index = 0): number {
    return new DataView(this.#c.HEAPU8.buffer).getUint32(this.#out + 4 * index, true);
  }

  #check(code: number): void {
    if (code !== OK) throw new Error(this.#c.UTF8ToString(this.#c._sqlite3_errmsg(this.#db)));
  }
}
