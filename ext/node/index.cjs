// ttt for better-sqlite3 and node:sqlite. Node lets ES modules import these names too.
"use strict";

const { readdirSync } = require("node:fs");
const { join } = require("node:path");

function getLoadablePath() {
  const libraries = join(__dirname, "lib");
  const here = `${process.platform}-${process.arch}`;
  const builtFor = readdirSync(libraries);
  if (!builtFor.includes(here)) {
    throw new Error(
      `This sqlite-ttt was built for ${builtFor.join(", ")}, but this is ${here}. ` +
        "Run `make npm` on this platform, and install that package.",
    );
  }
  return join(libraries, here, readdirSync(join(libraries, here))[0]);
}

function load(db) {
  const path = getLoadablePath();
  try {
    db.loadExtension(path);
  } catch (error) {
    if (!/extension loading is not allowed/i.test(error.message)) throw error;
    throw new Error(
      "node:sqlite loads ttt only into a database opened with { allowExtension: true }.",
      {
        cause: error,
      },
    );
  }
}

module.exports = { getLoadablePath, load };
