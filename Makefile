# make            build/ttt.so (.dylib on macOS)
# make play       play in the sqlite3 shell; DB=FILE picks the file of games
# make test       run every test; make test ONLY=tests/sql/undo.sql runs some
# make deps       install whatever of SQLite is missing
# make lint       formatter, linters and strict compiler checks; make format mends the layout

BUILD ?= build
DB ?= games.db
CFLAGS ?= -O2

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
SQLITE3 ?= sqlite3
export SQLITE3 BUILD

WARNINGS = -Wall -Wextra -Wpedantic -Wconversion
COMPILE = $(CC) -std=c11 $(CPPFLAGS) $(CFLAGS)
INCLUDES = -Icore -Iext -I$(BUILD)

CORE = $(sort $(wildcard core/*.c))
EXT = $(sort $(wildcard ext/*.c))
HEADERS = $(wildcard core/*.h ext/*.h)
EMBEDDED = $(addprefix sql/store/,tables.sql triggers.sql parts.sql keyed.sql) \
           $(addprefix sql/reports/,scoreboard.sql skill.sql mistakes.sql explorer.sql positions.sql)
LIBRARY = $(BUILD)/ttt.$(SUFFIX)

HAS_HEADERS = echo | $(CC) $(CPPFLAGS) -include sqlite3ext.h -E - >/dev/null 2>&1
HAS_SHELL = command -v $(SQLITE3) >/dev/null

.PHONY: all bench sanitize play test deps lint format clean need-shell
.DELETE_ON_ERROR:
.NOTPARALLEL:

all: $(LIBRARY)

$(BUILD)/embedded.h: sql/embed.awk $(wildcard sql/store/*.sql sql/reports/*.sql)
	@mkdir -p $(@D)
	@awk -f sql/embed.awk $(EMBEDDED) >$@

# The library is one translation unit, so calls between files inline and only the entry points show.
AMALGAMATE = awk -f ext/amalgamate.awk -v include_path='core ext $(BUILD)'
$(BUILD)/library.c: ext/amalgamate.awk $(CORE) $(EXT) $(HEADERS) $(BUILD)/embedded.h
	@$(AMALGAMATE) -v lines=1 $(CORE) $(EXT) >$@

$(LIBRARY): $(BUILD)/library.c
	@$(HAS_HEADERS) || { echo "SQLite's headers are missing: run 'make deps', or install" \
	    "libsqlite3-dev (apt), sqlite-devel (dnf) or sqlite (brew)" >&2; exit 1; }
	$(COMPILE) $(WARNINGS) -fPIC -shared $(LDFLAGS) -o $@ $<

need-shell:
	@$(HAS_SHELL) || { echo "The sqlite3 shell is missing: run 'make deps', or install" \
	    "sqlite3 (apt) or sqlite (dnf, brew)" >&2; exit 1; }

play: need-shell $(LIBRARY)
	@TTT_LIBRARY=$(LIBRARY) sql/play.sh "$(DB)"

CORE_TESTS = $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/core/*.c)))
PAGES = $(shell grep -l '^```sql$$' README.md docs/*.md)
ONLY ?= $(CORE_TESTS) $(sort $(wildcard tests/sql/*.sql sql/examples/*.sql tests/shell/*.sh)) $(PAGES)
TEST_FLAGS = -D_DEFAULT_SOURCE -Itests/include
TEST_HEADERS = $(wildcard tests/include/*.h)

$(BUILD)/core.c: ext/amalgamate.awk $(CORE) $(HEADERS)
	@mkdir -p $(@D)
	@$(AMALGAMATE) -v lines=1 -v visible=1 $(CORE) >$@

$(BUILD)/core.o: $(BUILD)/core.c
	$(COMPILE) -c -o $@ $<

$(BUILD)/tests/core/%: tests/core/%.c $(BUILD)/core.o $(TEST_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) -Icore -Itests/include $(LDFLAGS) -o $@ $< $(BUILD)/core.o

$(BUILD)/tests/%: tests/%.c $(TEST_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) $(TEST_FLAGS) $(LDFLAGS) -o $@ $< -lsqlite3 -pthread

bench: need-shell $(LIBRARY) $(BUILD)/tests/bench/speed
	@tests/bench/run.sh $(PARTS)

test: need-shell $(LIBRARY) $(filter $(BUILD)/%,$(ONLY))
	@tests/run $(ONLY)

TEST_SOURCES = $(wildcard tests/*/*.c)
SCRIPTS = .ci/run tests/run $(wildcard sql/*.sh tests/*/*.sh)

lint: $(BUILD)/embedded.h
	@clang-format --dry-run --Werror $(CORE) $(EXT) $(HEADERS) $(TEST_SOURCES) $(TEST_HEADERS)
	@$(COMPILE) $(WARNINGS) -Werror -fsyntax-only $(CORE)
	@$(COMPILE) $(WARNINGS) -Werror -fsyntax-only $(INCLUDES) $(EXT)
	@printf '%s\n' $(CORE) $(EXT) $(TEST_SOURCES) | xargs -P 4 -I {} clang-tidy --quiet {} -- \
	    -std=c11 -fno-caret-diagnostics $(CPPFLAGS) $(INCLUDES) $(TEST_FLAGS)
	@shellcheck -x $(SCRIPTS)

format:
	@clang-format -i $(CORE) $(EXT) $(HEADERS) $(TEST_SOURCES) $(TEST_HEADERS)

deps:
	@$(HAS_HEADERS) && $(HAS_SHELL) && exit; \
	[ "$$(id -u)" = 0 ] || sudo=sudo; \
	if command -v apt-get >/dev/null; then \
	    $$sudo apt-get update && $$sudo apt-get install -y sqlite3 libsqlite3-dev; \
	elif command -v dnf >/dev/null; then $$sudo dnf install -y sqlite sqlite-devel; \
	elif command -v brew >/dev/null; then brew install sqlite; \
	else echo "Found no apt, dnf or brew: install SQLite's shell and headers, 3.35 or later" >&2; \
	    exit 1; fi </dev/null

clean:
	rm -rf $(BUILD)

# The shell is built without ASan, so the runtime has to be loaded into it first.
SANITIZERS = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
sanitize:
	@mkdir -p $(BUILD)/asan
	@printf '#!/bin/sh\nLD_PRELOAD=%s exec %s "$$@"\n' "$$(gcc -print-file-name=libasan.so)" \
	    $(SQLITE3) >$(BUILD)/asan/sqlite3 && chmod +x $(BUILD)/asan/sqlite3
	$(MAKE) test CC=gcc CFLAGS='$(SANITIZERS)' BUILD=$(BUILD)/asan SQLITE3=$(abspath $(BUILD))/asan/sqlite3
