#!/bin/sh
# The tarball installs outside the checkout, and plays the manual's game with both drivers.
# NEW_NODE names a Node that has node:sqlite, which came with 22.13.
. tests/include/expect.sh
. tests/include/manual.sh

cd "$SCRATCH"
echo '{}' >package.json
npm install --silent --offline "$BUILD"/sqlite-ttt-*.tgz
block js >game.cjs
expect "<$(block text)>" "<$(NODE_PATH=$BUILD/node/node_modules node game.cjs)>"

block mjs >game.mjs
expect '<draw>' "<$("${NEW_NODE:-node}" --no-warnings game.mjs)>"
sed 's/, { allowExtension: true }//' game.mjs >forgetful.mjs
expect 'opened with { allowExtension: true }' "$("${NEW_NODE:-node}" forgetful.mjs 2>&1 || true)"

expect "<$("$SQLITE3" :memory: ".load $(node -p 'require("sqlite-ttt").getLoadablePath()')" 'SELECT ttt_version()')>" \
    "<$(node -p 'require("./node_modules/sqlite-ttt/package.json").version')>"
expect 'but this is linux-vax' "$(node -e 'Object.defineProperty(process, "arch", { value: "vax" });
    require("sqlite-ttt").getLoadablePath()' 2>&1 || true)"

for file in typed.mts typed.cts; do
    echo 'import { getLoadablePath, load } from "sqlite-ttt";
        load({ loadExtension() {} }); export const path: number = getLoadablePath();' >$file
    errors=$("$TOP/ext/wasm/node_modules/.bin/tsc" --strict --noEmit --module nodenext $file || true)
    expect "Type 'string' is not assignable to type 'number'" "$errors"
    expect '<1>' "<$(echo "$errors" | grep -c error)>"
done
