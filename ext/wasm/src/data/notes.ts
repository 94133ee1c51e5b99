// Small conveniences that outlast a reload. A browser that will not keep them gets no warning.

/** For all tabs, or for this one. */
type Place = "localStorage" | "sessionStorage";

export function readNote(place: Place, name: string): unknown {
  try {
    return JSON.parse(window[place].getItem(`ttt-${name}`) ?? "null");
  } catch {
    return null;
  }
}

export function writeNote(place: Place, name: string, value: unknown): void {
  try {
    window[place].setItem(`ttt-${name}`, JSON.stringify(value));
  } catch {
    // It is only forgotten.
  }
}
