BENCH_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/*.c))
# A program that times Luanti's generator. Rows that compare with it are skipped where there is none.
LUANTI_PREGEN ?= $(wildcard ../shared/luanti-pregen)

.PHONY: bench run-bench bench-programs

bench: ## measure speed, size and memory; BENCH="NAME ..." picks some, and BENCH=--list names them
	$(call with_packages,bench,run-bench)

bench-programs: all $(BENCH_PROGRAMS)

run-bench: bench-programs
	WORLDBAKE_BUILD=$(BUILD) LUANTI_PREGEN=$(LUANTI_PREGEN) $(PYTHON) -B tests/bench/run.py $(BENCH)
