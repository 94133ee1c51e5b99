# make                build build/ttt.so (.dylib on macOS) and the command build/bin/ttt
# make library        the first of those alone
# make play           play in the sqlite3 shell; DB=FILE picks the file of games
# make deps           install whatever of SQLite is missing
# make install        and uninstall, under DESTDIR and PREFIX
# make dist           build/ttt-VERSION.tar.gz
# make amalgamation   build/ttt.c and build/ttt.h
# make web            build/ttt.html, a page with a board to click
# make wheel          the Python package, under build/
# make npm            the Node package, build/sqlite-ttt-VERSION.tgz
#
# `make test` and the other checks are in tests/checks.mk.

BUILD ?= build
DB ?= games.db
PREFIX ?= /usr/local
CFLAGS ?= -O2
PYTHON ?= python3
VERSION := $(shell sed -n 's/^.define TTT_VERSION "\(.*\)"/\1/p' ext/ttt.h)

# macOS's own SQLite cannot load extensions, so Homebrew's comes first.
ifeq ($(shell uname -s),Darwin)
SUFFIX ?= dylib
BREW_SQLITE := $(shell brew --prefix sqlite 2>/dev/null)
endif
ifneq ($(BREW_SQLITE),)
SQLITE3 ?= $(BREW_SQLITE)/bin/sqlite3
override CPPFLAGS += -I$(BREW_SQLITE)/include
override LDFLAGS += -L$(BREW_SQLITE)/lib
endif
SUFFIX ?= so
ifeq ($(SUFFIX),dll)
override LDFLAGS += -static-libgcc
endif
SQLITE3 ?= sqlite3
export SQLITE3 BUILD CPPFLAGS LDFLAGS

WARNINGS = -Wall -Wextra -Wpedantic -Wconversion
COMPILE = $(CC) -std=c11 $(CPPFLAGS) $(CFLAGS)
INCLUDES = -Icore -Iext -I$(BUILD)

CORE = $(sort $(wildcard core/*/*.c core/*/*/*.c))
CLI = $(sort $(wildcard ext/cli/*.c))
CLI_HEADERS = $(wildcard ext/cli/*.h)
EXT = $(filter-out $(CLI),$(sort $(wildcard ext/*/*.c))) $(sort $(wildcard ext/*.c))
HEADERS = $(filter-out $(CLI_HEADERS),$(wildcard core/*/*.h core/*/*/*.h ext/*/*.h ext/*.h))
EMBEDDED = $(sort $(wildcard sql/store/*.sql sql/logs/*.sql sql/reports/*.sql sql/command/*.sql))
BOOK = core/solver/gravity/book.inc
WEIGHTS = core/solver/gomoku/weights.inc
LIBRARY = $(BUILD)/ttt.$(SUFFIX)
COMMAND = $(BUILD)/bin/ttt
POSIX = -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE

HAS_HEADERS = echo | $(CC) $(CPPFLAGS) -include sqlite3ext.h -E - >/dev/null 2>&1
HAS_SHELL = command -v $(SQLITE3) >/dev/null

.PHONY: all library play deps install uninstall dist amalgamation wheel npm version clean need-shell
.DELETE_ON_ERROR:

# Goals run in their order, as `make deps test` needs. The tests start a parallel make of their own.
ifndef PARALLEL
.NOTPARALLEL:
endif

all: $(LIBRARY) $(COMMAND)
library: $(LIBRARY)

$(BUILD)/embedded.h: sql/embed.awk $(EMBEDDED)
	@mkdir -p $(@D)
	@awk -f sql/embed.awk $(EMBEDDED) >$@

# The library is one translation unit, so calls between files inline and only the entry points show.
AMALGAMATE = awk -f ext/amalgamate.awk -v include_path='core ext $(BUILD)'
$(BUILD)/library.c: ext/amalgamate.awk $(CORE) $(EXT) $(HEADERS) $(BOOK) $(WEIGHTS) $(BUILD)/embedded.h
	@$(AMALGAMATE) -v lines=1 $(CORE) $(EXT) >$@

$(LIBRARY): $(BUILD)/library.c
	@$(HAS_HEADERS) || { echo "SQLite's headers are missing: run 'make deps', or install" \
	    "libsqlite3-dev (apt), sqlite-devel (dnf) or sqlite (brew)" >&2; exit 1; }
	$(COMPILE) $(WARNINGS) -fPIC -shared $(LDFLAGS) -o $@ $<

$(COMMAND): $(CLI) core/base/base.c $(CLI_HEADERS) $(HEADERS) $(BUILD)/embedded.h
	@mkdir -p $(@D)
	$(COMPILE) $(WARNINGS) $(POSIX) -Icore -Iext -I$(BUILD) $(LDFLAGS) -o $@ $(CLI) \
	    core/base/base.c -lsqlite3 -pthread

need-shell:
	@$(HAS_SHELL) || { echo "The sqlite3 shell is missing: run 'make deps', or install" \
	    "sqlite3 (apt) or sqlite (dnf, brew)" >&2; exit 1; }

play: need-shell all
	@TTT_LIBRARY=$(LIBRARY) $(COMMAND) "$(DB)"

deps:
	@$(HAS_HEADERS) && $(HAS_SHELL) && exit; \
	[ "$$(id -u)" = 0 ] || sudo=sudo; \
	if command -v apt-get >/dev/null; then \
	    $$sudo apt-get update && $$sudo apt-get install -y sqlite3 libsqlite3-dev; \
	elif command -v dnf >/dev/null; then $$sudo dnf install -y sqlite sqlite-devel; \
	elif command -v brew >/dev/null; then brew install sqlite; \
	else echo "Found no apt, dnf or brew: install SQLite's shell and headers, 3.35 or later" >&2; \
	    exit 1; fi </dev/null

amalgamation: $(BUILD)/embedded.h
	$(AMALGAMATE) $(CORE) $(EXT) >$(BUILD)/ttt.c
	cp ext/ttt.h $(BUILD)/ttt.h

ROOT = $(DESTDIR)$(PREFIX)
EXAMPLES = $(notdir $(wildcard sql/examples/*))

# The examples name the library and their data as they lie in the source tree.
install: all
	install -d "$(ROOT)/bin" "$(ROOT)/lib" "$(ROOT)/include" "$(ROOT)/share/ttt/examples"
	install -m 755 $(LIBRARY) "$(ROOT)/lib"
	install -m 755 $(COMMAND) "$(ROOT)/bin/ttt"
	install -m 755 $(COMMAND) "$(ROOT)/bin/pbrain-ttt"
	install -m 644 ext/ttt.h "$(ROOT)/include"
	@umask 022; for file in $(EXAMPLES); do \
	    sed -E -e "s|build/ttt|'$(PREFIX)/lib/ttt'|" \
	        -e "s|'?sql/(examples/[a-z_.]*)'?|'$(PREFIX)/share/ttt/\1'|" \
	        sql/examples/$$file >"$(ROOT)/share/ttt/examples/$$file" || exit; \
	done

uninstall:
	rm -f "$(ROOT)/lib/ttt.$(SUFFIX)" "$(ROOT)/bin/ttt" "$(ROOT)/bin/pbrain-ttt" "$(ROOT)/include/ttt.h"
	rm -rf "$(ROOT)/share/ttt"

dist:
	rm -rf $(BUILD)/ttt-$(VERSION) && mkdir -p $(BUILD)/ttt-$(VERSION)
	tar -cf - --exclude node_modules --exclude __pycache__ --exclude sqlite_ttt/lib \
	    --exclude '*.egg-info' --exclude python/dist --exclude 'sqlite[-_]ttt-*' \
	    Makefile README.md CHANGELOG.md .ci .clang-format .clang-tidy core docs ext sql tests | \
	    tar -xf - -C $(BUILD)/ttt-$(VERSION)
	cd $(BUILD) && tar -czf ttt-$(VERSION).tar.gz ttt-$(VERSION) && rm -rf ttt-$(VERSION)

version:
	@echo $(VERSION)

# With setuptools and wheel at hand, this needs no network.
wheel:
	@$(PYTHON) -c 'import setuptools, wheel' 2>/dev/null && offline=--no-build-isolation; \
	MAKEFLAGS= $(PYTHON) -m pip wheel --disable-pip-version-check --no-deps $$offline -w $(BUILD) ./ext/python

# npm checks `os` and `cpu` when it installs, and the package checks the folder's name when it loads.
npm: $(LIBRARY)
	rm -rf $(BUILD)/npm && cp -R ext/node $(BUILD)/npm
	os=$$(node -p process.platform) && cpu=$$(node -p process.arch) && \
	mkdir -p $(BUILD)/npm/lib/$$os-$$cpu && cp $(LIBRARY) $(BUILD)/npm/lib/$$os-$$cpu && \
	cd $(BUILD)/npm && npm pkg set version=$(VERSION) "os[]=$$os" "cpu[]=$$cpu" && \
	npm pack --silent --pack-destination ..

clean:
	rm -rf $(BUILD)

include ext/wasm/web.mk
include tests/checks.mk
