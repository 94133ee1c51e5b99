/** A better-sqlite3 database, or one of node:sqlite that was opened with `allowExtension`. */
export interface Database {
  loadExtension(path: string): unknown;
}

/** Loads ttt into the database. */
export function load(db: Database): void;

/** The extension's file. It throws if the package was built for another platform. */
export function getLoadablePath(): string;
