// Whether any work is under way, for the Stop button.
let count = 0;

export async function whileBusy<T>(work: Promise<T>): Promise<T> {
  count++;
  document.body.classList.add("busy");
  try {
    return await work;
  } finally {
    document.body.classList.toggle("busy", --count > 0);
  }
}
