// usage: node build.js SQLITE_MODULE.js PAGE.html
// Puts the worker inside the script, and the script and the style sheet inside the page.
import { readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const [sqliteModule, pagePath] = process.argv.slice(2);
const source = (path) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [source(entry)],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

const worker = await bundle("worker/main.ts", {
  alias: { "sqlite-module": resolve(sqliteModule) },
});
const script = await bundle("main.ts", {
  format: "esm",
  define: { PACKED_WORKER: JSON.stringify(gzipSync(worker).toString("base64")) },
});
const style = await bundle("style/index.css");
const page = (await readFile(source("page.html"), "utf8"))
  .replace("<!-- style -->", () => `<style>${style}</style>`)
  .replace("<!-- script -->", () => `<script type="module">${script}</script>`);
await writeFile(pagePath, page);
