BENCH_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/*.c))

.PHONY: bench run-bench bench-programs

bench: ## measure speed, size and memory; BENCH="NAME ..." picks some, and BENCH=--list names them
	$(call with_packages,bench,run-bench)

bench-programs: all $(BENCH_PROGRAMS)

run-bench: bench-programs
	WORLDBAKE_BUILD=$(BUILD) $(PYTHON) -B tests/bench/run.py $(BENCH)
