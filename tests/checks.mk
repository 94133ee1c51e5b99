# make test       every test that needs only a compiler and SQLite; ONLY='FILE...' runs some
# make test-sql   the SQL tests alone; SQLITE3=PATH picks the shell
# make lint       the formatters, linters, strict compiler checks and include rules;
#                 make format mends the layout
# make sanitize   the tests under ASan and UBSan, and the threads under TSan;
#                 QUICK=1 leaves out the slowest
# make fuzz       libFuzzer on the readers, for FUZZ_RUNS inputs each
# make coverage   the lines and branches that the tests reach
# make clients    a terminal and a Python bot play, and real readers open the pictures
# make packages   the wheel, the git URL and the npm tarball install elsewhere, and play
# make test-web   the page, in Chromium
# make lint-web   the formatter, linter and type checker on the page and the Node package
# make test-wine  the SQL tests on the Windows build; WINDOWS_SHELL=PATH names a sqlite3.exe
# make cross      build for Windows and aarch64, and run the core tests under qemu
# make release-check   what a release must pass beside CI: clang, all of sanitize, and fuzz to cross above
# make bench      speed; PARTS='NAME...' runs some of tests/bench/run.sh
# make book       the opening book of Connect Four, anew; it goes on where it was stopped
# make weights    the network of gomoku, trained on games that the present one plays

.PHONY: test test-sql lint format sanitize fuzz coverage clients packages test-web lint-web windows test-wine cross release-check bench book weights

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
export JOBS

TEST_FLAGS = -DTTT_ASSERTS -D_DEFAULT_SOURCE -Icore -Itests/include
TEST_HEADERS = $(wildcard tests/include/*.h)
programs = $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/$1/*.c tests/$1/*/*.c)))
SQL_TESTS = $(sort $(wildcard tests/sql/*.sql tests/sql/*/*.sql)) $(sort $(wildcard sql/examples/*.sql)) \
            $(shell grep -l '^```sql$$' README.md docs/*.md)
ALL_TESTS = $(call programs,api) $(call programs,core) $(sort $(wildcard tests/shell/*.sh)) $(SQL_TESTS)
ONLY ?= $(filter-out $(SKIP),$(ALL_TESTS))

$(BUILD)/core.c: ext/amalgamate.awk $(CORE) $(HEADERS) $(BOOK) $(WEIGHTS)
	@mkdir -p $(@D)
	@$(AMALGAMATE) -v lines=1 -v visible=1 $(CORE) >$@

$(BUILD)/core.o: $(BUILD)/core.c
	@$(COMPILE) -DTTT_ASSERTS -c -o $@ $<

$(BUILD)/tests/core/%: tests/core/%.c $(BUILD)/core.o $(TEST_HEADERS)
	@mkdir -p $(@D)
	@$(COMPILE) $(TEST_FLAGS) $(LDFLAGS) -o $@ $< $(BUILD)/core.o

$(BUILD)/tests/fuzz/%: tests/fuzz/%.c $(BUILD)/core.c $(TEST_HEADERS)
	@mkdir -p $(@D)
	@clang -std=c11 $(SANITIZERS) -fsanitize=fuzzer $(TEST_FLAGS) -o $@ $< $(BUILD)/core.c

$(BUILD)/tests/fuzz/logs: tests/fuzz/logs.c $(BUILD)/library.c $(TEST_HEADERS)
	@mkdir -p $(@D)
	@clang -std=c11 $(SANITIZERS) -fsanitize=fuzzer $(TEST_FLAGS) -Iext -DSQLITE_CORE -o $@ $< $(BUILD)/library.c -lsqlite3

$(BUILD)/tests/%: tests/%.c $(TEST_HEADERS)
	@mkdir -p $(@D)
	@$(COMPILE) $(TEST_FLAGS) $(LDFLAGS) -o $@ $< -lsqlite3 -pthread

test: need-shell
	@$(MAKE) -s -j$(JOBS) PARALLEL=1 $(LIBRARY) $(filter $(BUILD)/%,$(ONLY)) \
	    $(if $(filter-out $(BUILD)/%,$(ONLY)),$(COMMAND))
	@tests/run $(ONLY)

test-sql: need-shell all
	@tests/run $(SQL_TESTS) tests/shell/play.sh

C_FILES = $(CORE) $(EXT) $(CLI) $(wildcard tests/*/*.c tests/*/*/*.c)
FORMATTED = $(C_FILES) $(HEADERS) $(CLI_HEADERS) $(TEST_HEADERS)
TYPED_PYTHON = $(wildcard ext/python/*.py ext/python/*/*.py)
PYTHON_FILES = $(TYPED_PYTHON) $(wildcard tests/*/*.py)

# One file to a run of clang-tidy, which otherwise reports va_list faults that are not there. Its
# analyzer follows this many steps in a function. Its own default, 225000, takes ten times as long.
ANALYZER_NODES ?= 15000

# It would take minutes to look at each number of the computed tables, so it is given none.
NO_TABLES = $(patsubst core/%,$(BUILD)/lint/%,$(WEIGHTS) $(BOOK))
lint: $(BUILD)/embedded.h
	@mkdir -p $(dir $(NO_TABLES)) && echo 0 | tee $(NO_TABLES) >/dev/null
	@awk -f tests/layers.awk $(CORE) $(EXT) $(HEADERS) $(CLI) $(CLI_HEADERS)
	@clang-format --dry-run --Werror $(FORMATTED)
	@$(COMPILE) $(WARNINGS) -Werror -fsyntax-only -DTTT_ASSERTS -Icore $(CORE)
	@$(COMPILE) $(WARNINGS) -Werror -fsyntax-only $(INCLUDES) $(EXT)
	@$(COMPILE) $(WARNINGS) -Werror -fsyntax-only $(POSIX) -Icore -Iext -I$(BUILD) $(CLI)
	@printf '%s\n' $(C_FILES) | xargs -P $(JOBS) -I {} clang-tidy --quiet {} -- \
	    -std=c11 -fno-caret-diagnostics -Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_NODES) \
	    $(CPPFLAGS) -I$(BUILD)/lint $(INCLUDES) $(TEST_FLAGS)
	@shellcheck -x .ci/* tests/run tests/*/*.sh
	@black --quiet --check --diff $(PYTHON_FILES)
	@flake8 --max-line-length 88 $(PYTHON_FILES)
	@mypy --strict --no-error-summary --cache-dir $(BUILD)/mypy $(TYPED_PYTHON)

PRETTIER = $(WEB_TOOLS)/.bin/prettier --log-level warn --print-width 100 ext/wasm ext/node
lint-web: $(WEB_TOOLS)/.installed
	@$(PRETTIER) --check
	@$(WEB_TOOLS)/.bin/tsc -p ext/wasm
	@$(WEB_TOOLS)/.bin/eslint --max-warnings 0 -c ext/wasm/eslint.config.js ext

format:
	@clang-format -i $(FORMATTED)
	@black --quiet $(PYTHON_FILES)
	@[ ! -d $(WEB_TOOLS) ] || $(PRETTIER) --write

# FAST_PATH's flatten attribute is dropped, since it is very slow to compile under a sanitizer.
CHECKED = -O1 -g1 -Dflatten= -DTTT_ASSERTS
SANITIZERS = $(CHECKED) -fsanitize=address,undefined -fno-sanitize-recover=all

# These take two thirds of the time under a sanitizer.
SLOWEST = %/api/memory %/api/hosts %/solver/variants %/solver/weights %/solver/effort %/solver/connect4 \
          %/solver/proofs %/solver/overlines %/text/layouts %/rating/coverage %/match.sh %/shipping.sh \
          %/estimates.sql %/known_counts.sql

# The shell is built without ASan, so the runtime has to be loaded into it first.
ASAN_SHELL = $(abspath $(BUILD))/asan/sqlite3
sanitize:
	@mkdir -p $(BUILD)/asan
	@printf '#!/bin/sh\nLD_PRELOAD=%s exec %s "$$@"\n' "$$(gcc -print-file-name=libasan.so)" \
	    $(SQLITE3) >$(ASAN_SHELL) && chmod +x $(ASAN_SHELL)
	@$(MAKE) -s test CC=gcc CFLAGS='$(SANITIZERS)' BUILD=$(BUILD)/asan SQLITE3=$(ASAN_SHELL) \
	    SKIP='$(if $(QUICK),$(SLOWEST))'
	@setarch -R $(MAKE) -s test CC=gcc CFLAGS='$(CHECKED) -fsanitize=thread' BUILD=$(BUILD)/tsan \
	    ONLY=$(BUILD)/tsan/tests/api/threads

FUZZ_RUNS ?= 30000
fuzz: $(call programs,fuzz)
	@for target in $^; do \
	    setarch -R $$target -seed=1 -runs=$(FUZZ_RUNS) -max_len=400 -dict=tests/fuzz/words.dict \
	        -artifact_prefix=$$target- >$$target.log 2>&1 || { tail -n 40 $$target.log; exit 1; }; \
	    echo "$$target: $$(tail -n 1 $$target.log)"; \
	done

coverage:
	@rm -rf $(BUILD)/coverage
	@$(MAKE) -s test CC=gcc CFLAGS='-O0 --coverage' BUILD=$(BUILD)/coverage
	@gcovr --filter core/ --filter ext/ --print-summary $(BUILD)/coverage

# Where the prebuilt binary is out of reach, better-sqlite3 compiles against this Node's headers.
NODE_MODULES = $(BUILD)/node/node_modules
$(NODE_MODULES)/better-sqlite3:
	root=$$(dirname "$$(node -p process.execPath)")/..; \
	[ ! -d "$$root/include/node" ] || export npm_config_nodedir="$$root"; \
	npm install --silent --no-save --prefix $(BUILD)/node better-sqlite3@12

clients: all
	@tests/run $(wildcard tests/clients/*.*)

packages: wheel npm dist $(NODE_MODULES)/better-sqlite3 $(WEB_TOOLS)/.installed
	@tests/run $(wildcard tests/packages/*.sh)

test-web: need-shell $(LIBRARY) web
	@cd ext/wasm && BUILD=$(abspath $(BUILD)) node_modules/.bin/playwright test

# A cross compiler must see SQLite's two headers and none of this system's others.
CROSS = $(MAKE) -s CPPFLAGS=-I$(BUILD)/headers CFLAGS='-O2 -Werror'
$(BUILD)/headers:
	@mkdir -p $@
	@cp /usr/include/sqlite3.h /usr/include/sqlite3ext.h $@

windows: $(BUILD)/headers
	@$(CROSS) library CC=x86_64-w64-mingw32-gcc BUILD=$(BUILD)/windows SUFFIX=dll

cross: windows
	@EMULATOR='qemu-aarch64 -L /usr/aarch64-linux-gnu' $(CROSS) test CC=aarch64-linux-gnu-gcc \
	    BUILD=$(BUILD)/aarch64 ONLY='$$(call programs,core)'

test-wine: windows $(COMMAND)
	@export TTT=$(abspath $(COMMAND)) WINDOWS_SHELL='$(abspath $(WINDOWS_SHELL))' WINEPREFIX=$(abspath $(BUILD))/wine; \
	BUILD=$(BUILD)/windows SQLITE3=$(abspath tests/include/wine_shell.sh); \
	$$SQLITE3 -version && tests/run $(SQL_TESTS)

release-check:
	@.ci/release

bench: need-shell all $(BUILD)/tests/bench/speed
	@tests/bench/run.sh $(PARTS)

$(BUILD)/tests/generators/%: tests/generators/%.c $(BUILD)/core.c $(TEST_HEADERS)
	@mkdir -p $(@D)
	@$(COMPILE) $(filter-out -DTTT_ASSERTS,$(TEST_FLAGS)) $(LDFLAGS) -o $@ $< $(BUILD)/core.c -pthread -lm

# Each job has a table of BOOK_MB megabytes. More make it quicker.
BOOK_MB ?= 1000
book: $(BUILD)/tests/generators/book
	$< $(BUILD)/book.journal $(JOBS) $(BOOK_MB) >$(BUILD)/book.inc
	mv $(BUILD)/book.inc $(BOOK) && rm $(BUILD)/book.journal

# Each round adds games by the present network to those under $(BUILD)/games, and trains on all.
# Give each round another seed.
WEIGHTS_GAMES ?= 10000
WEIGHTS_SEED ?= 1
$(BUILD)/tests/generators/weights: private CFLAGS += -O3 -march=native -ffast-math
weights: $(BUILD)/tests/generators/self_play $(BUILD)/tests/generators/weights
	mkdir -p $(BUILD)/games
	seq $(JOBS) | xargs -P $(JOBS) -I {} sh -c \
	    '$< $(WEIGHTS_SEED)0{} $(WEIGHTS_GAMES) 3000 >$(BUILD)/games/$(WEIGHTS_SEED)-{}.txt'
	cat $(BUILD)/games/*.txt | $(BUILD)/tests/generators/weights 12 >$(BUILD)/weights.inc
	mv $(BUILD)/weights.inc $(WEIGHTS)
