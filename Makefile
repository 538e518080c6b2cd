# A thin front for CMake. `make help` lists the targets.

BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
PART ?=
FUZZ_SECONDS ?= 180
NQUEENS := $(BUILD)/nqueens
archive = $(abspath $(BUILD))/nqueens-$$($(NQUEENS) --version | cut -d" " -f2)-linux-$$(uname -m).tar.gz
PAGES = README.md docs/performance.md
files = $(shell find $(1) -name '*.$(2)')
SOURCES = $(call files,algorithms harness tests,[ch]pp) $(call files,harness,cc) $(call files,harness,[ch])

# Heeded only when the build folder is new.
export CMAKE_GENERATOR ?= $(if $(shell command -v ninja),Ninja,Unix Makefiles)

# Homebrew leaves its Java and its clang off the path.
ifeq ($(shell uname),Darwin)
homebrew := $(shell brew --prefix 2>/dev/null)
export PATH := $(if $(homebrew),$(homebrew)/opt/openjdk/bin:$(homebrew)/opt/llvm/bin:)$(PATH)
endif

setup = @sh cmake/setup.sh
configure = @cmake -S . -B $(BUILD) --log-level=NOTICE $(CMAKE_FLAGS)
compile = @MAKEFLAGS= cmake --build $(BUILD) --parallel $(JOBS)
ctest = ctest --parallel $(JOBS) --output-on-failure --progress --no-tests=error
part = $(notdir $(PART:/=))
sanitized = -DNQUEENS_SANITIZE=ON -DNQUEENS_BY_LAYER=ON -DCMAKE_CXX_FLAGS_RELEASE=-O1
# Only `make test` needs the test libraries.
without_tests = $(if $(wildcard $(BUILD)/CMakeCache.txt),,-DNQUEENS_TESTS=OFF)

MAKEFLAGS += --no-print-directory
.NOTPARALLEL:
.PHONY: build run test playground package test-playground test-package test-sanitized test-aarch64
.PHONY: build-sanitized
.PHONY: npm-packages portable test-portable fuzz check-docs reports docs lint format clean help

build: ## install what is missing, and build build/nqueens
	$(setup) build
	$(configure) $(without_tests)
	$(compile) --target nqueens_programs

run: build ## verify and time every solver; leave the report in build/report/
	@mkdir -p $(BUILD)/report
	@echo 'Verifying and timing every solver, which takes about a minute.'
	@$(NQUEENS) verify > $(BUILD)/report/verify.txt || { cat $(BUILD)/report/verify.txt; exit 1; }
	@$(NQUEENS) bench --out $(BUILD)/report/results.json
	@$(NQUEENS) report $(BUILD)/report/results.json --format all --out $(BUILD)/report > /dev/null
	@echo 'The whole report: $(abspath $(BUILD))/report/report.html'

test: ## build and run the tests; with PART=harness/report/plots, only that folder's
	$(setup) build test
ifeq ($(PART),)
	$(configure) -DNQUEENS_TESTS=ON
	$(compile)
else
	@test -d $(BUILD)/tests || cmake -S . -B $(BUILD) $(CMAKE_FLAGS) -DNQUEENS_TESTS=ON
	$(compile) --target $(part)_tests
endif
	@cd $(BUILD) && $(ctest) $(if $(PART),--label-regex '^$(part)$$')

playground: ## write build/playground.html, the solvers in a browser page
	$(setup) build playground
	$(configure) $(without_tests)
	@$(MAKE) npm-packages
	$(compile) --target playground
	@echo $(abspath $(BUILD))/playground.html

npm-packages:
	@test node_modules/.package-lock.json -nt package-lock.json -o "$(NQUEENS_SETUP)" = 0 || npm ci

package: build ## write a .deb into build/
	$(setup) package
	@cd $(BUILD) && cpack

portable: build ## write build/nqueens-VERSION-linux-ARCH.tar.gz, which needs nothing installed
	@test "$$(uname)" = Linux || { echo 'The portable archive is made on Linux.' >&2; exit 2; }
	$(compile) --target portable
	@echo $(archive)

test-portable: portable ## use that archive in an empty root, and grade with it
	$(setup) test
	tests/package/portable.sh $(archive)

test-package: build ## use the .deb, find_package and FetchContent from outside
	$(setup) package
	tests/package/run.sh $(BUILD)

build-sanitized:
	$(setup) build test
	@cmake -S . -B $(BUILD)/sanitized --log-level=NOTICE $(sanitized) -DNQUEENS_MPI=OFF
	@MAKEFLAGS= cmake --build $(BUILD)/sanitized --parallel $(JOBS)

test-sanitized: build-sanitized ## run each part's tests under AddressSanitizer and UBSan
	@cd $(BUILD)/sanitized && $(ctest) --label-exclude end_to_end

test-aarch64: ## cross-compile the solvers' tests, and run them under qemu (Debian)
	@cmake -S . -B $(BUILD)/aarch64 --toolchain cmake/aarch64.cmake -DNQUEENS_MPI=OFF
	@cmake --build $(BUILD)/aarch64 --parallel $(JOBS) --target algorithms_tests
	qemu-aarch64 $(BUILD)/aarch64/tests/algorithms_tests --gtest_brief=1

fuzz: ## run each libFuzzer target for FUZZ_SECONDS
	$(setup) build test fuzz
	@cmake -S . -B $(BUILD)/fuzz -DCMAKE_CXX_COMPILER=clang++ $(sanitized) -DNQUEENS_FUZZ=ON
	@cmake --build $(BUILD)/fuzz --parallel $(JOBS) --target fuzzers
	@set -e; for name in $(notdir $(wildcard tests/fuzz/inputs/*)); do \
	  mkdir -p $(BUILD)/fuzz/found/$$name; \
	  $(BUILD)/fuzz/tests/fuzz/fuzz_$$name -max_total_time=$(FUZZ_SECONDS) -timeout=10 -verbosity=0 \
	    -print_funcs=0 -print_final_stats=1 \
	    -artifact_prefix=$(BUILD)/fuzz/$$name- $(BUILD)/fuzz/found/$$name tests/fuzz/inputs/$$name; \
	done

test-playground: build playground ## type-check that page, and test it in Chromium and Firefox
	$(setup) browser
	npm run --silent typecheck
	NQUEENS_BUILD=$(abspath $(BUILD)) npm run --silent test

reports: build ## measure anew the sample run in reports/, then make docs
	$(NQUEENS) bench --out reports/results.json
	@$(MAKE) docs

docs: build ## rewrite all that is rendered from reports/ or from the program's help
	$(NQUEENS) help --format markdown > docs/commands.md
	$(NQUEENS) list --markdown > docs/solvers.md
	rm -f reports/*.svg reports/report.*
	$(NQUEENS) report reports/results.json --format all --out reports
	rm reports/.nqueens-written
	$(NQUEENS) report reports/results.json --update $(PAGES)

check-docs: build ## fail if `make docs` would change anything
	$(NQUEENS) help --format markdown | diff docs/commands.md -
	$(NQUEENS) list --markdown | diff docs/solvers.md -
	$(NQUEENS) report reports/results.json --format all --out reports --check
	$(NQUEENS) report reports/results.json --check $(PAGES)

lint: ## run the linters on all code, and check which way the imports point
	$(setup) build test lint
	@cmake -S . -B $(BUILD)/lint --log-level=WARNING -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON \
	  -DNQUEENS_BY_LAYER=ON
	@MAKEFLAGS= cmake --build $(BUILD)/lint --target nqueens_build_facts
	@clang-format-22 --dry-run --Werror $(SOURCES)
	shellcheck .ci/run $(call files,cmake harness tests,sh)
	PYFLAKES_BUILTINS=List pyflakes3 harness tests
	mypy --strict --cache-dir=$(BUILD)/mypy $(call files,harness,py)
	javac -Xlint:all -Werror -d $(BUILD)/java $(call files,harness,java)
	@$(MAKE) npm-packages
	npm run --silent lint
	clang-tidy-22 --quiet harness/playground/wasm/*.cpp tests/fuzz/entry.cpp -- -std=c++20 -I. \
	  -DNQUEENS_FUZZ_TARGET='""'
	run-clang-tidy-22 -quiet -hide-progress -j $(JOBS) -p $(BUILD)/lint
	sh cmake/check_alone.sh $(BUILD)/alone $(JOBS)

format: ## lay out the code
	@clang-format-22 -i $(SOURCES)

clean: ## remove the build folder
	rm -rf $(BUILD)

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "make %-16s %s\n", $$1, $$2 }' Makefile
	@echo 'Settings: NQUEENS_SETUP=0 installs nothing; BUILD=folder; JOBS=2; CMAKE_FLAGS=-D...'
