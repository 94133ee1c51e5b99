# make web   build/ttt.html: the page, with SQLite and ttt inside it. It needs Node and emscripten.

.PHONY: web

WEB_TOOLS = ext/wasm/node_modules
WEB_BUILD = $(BUILD)/web

# The better-sqlite3 package has a current sqlite3.c, and the lock file pins it.
SQLITE_SOURCE = $(WEB_TOOLS)/better-sqlite3/deps/sqlite3
SQLITE_OPTIONS = -DSQLITE_THREADSAFE=0 -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_OMIT_DEPRECATED \
    -DSQLITE_DEFAULT_MEMSTATUS=0 -DSQLITE_TEMP_STORE=3 -DSQLITE_ENABLE_MATH_FUNCTIONS \
    -DSQLITE_OMIT_SHARED_CACHE -DSQLITE_UNTESTABLE

# Debian's emscripten finds its own modules only if Node is Debian's too, or is told where they are.
EMCC = NODE_PATH=/usr/share/nodejs emcc
EXPORTS = $(shell sed -n 's/^ *\(_sqlite3_[a-z0-9_]*\):.*/\1/p' ext/wasm/src/worker/sqlite-module.d.ts | paste -sd, -)

# usage: $(call need,PROGRAM,DEBIAN PACKAGES)
need = command -v $1 >/dev/null || { \
    [ "$$(id -u)" = 0 ] || sudo=sudo; \
    command -v apt-get >/dev/null && $$sudo apt-get update && $$sudo apt-get install -y $2; } </dev/null || \
    { echo "This needs $1: install $2 with your system's package manager" >&2; exit 1; }

web: $(BUILD)/ttt.html

$(WEB_TOOLS)/.installed: ext/wasm/package-lock.json
	@$(call need,npm,nodejs npm)
	cd ext/wasm && npm ci --no-audit --no-fund
	@touch $@

$(WEB_BUILD)/sqlite3.o: $(WEB_TOOLS)/.installed
	@$(call need,emcc,emscripten)
	@mkdir -p $(@D)
	$(EMCC) -Oz $(SQLITE_OPTIONS) -c -o $@ $(SQLITE_SOURCE)/sqlite3.c

$(WEB_BUILD)/ttt.o: $(BUILD)/library.c $(WEB_BUILD)/sqlite3.o
	$(EMCC) -std=c11 -O2 -msimd128 -DSQLITE_CORE -I$(SQLITE_SOURCE) -c -o $@ $<

$(WEB_BUILD)/sqlite-module.js: $(WEB_BUILD)/sqlite3.o $(WEB_BUILD)/ttt.o ext/wasm/src/worker/sqlite-module.d.ts
	$(EMCC) -Os -o $@ $(filter %.o,$^) -sMODULARIZE -sSINGLE_FILE -sENVIRONMENT=worker -sWASM_BIGINT \
	    -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=4MB -sDYNAMIC_EXECUTION=0 \
	    -sEXPORTED_FUNCTIONS=$(EXPORTS) -sEXPORTED_RUNTIME_METHODS=UTF8ToString

$(BUILD)/ttt.html: $(WEB_BUILD)/sqlite-module.js ext/wasm/build.js $(wildcard ext/wasm/src/*.* ext/wasm/src/*/*)
	node ext/wasm/build.js $< $@
	@echo "Open $(abspath $@) in a browser."
