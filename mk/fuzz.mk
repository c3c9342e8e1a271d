FUZZERS ?= $(basename $(notdir $(wildcard tests/fuzz/*.c)))
FUZZ_FLAGS ?= -max_total_time=600
FUZZ_BUILD = BUILD=$(BUILD)/fuzz CC=clang CFLAGS='-O1 -g1 -fsanitize=fuzzer-no-link $(SANITIZE_MEMORY)'

.PHONY: fuzz test-fuzz run-fuzzers

fuzz: ## run each fuzzer for ten minutes; FUZZERS="NAME ..." picks some
	$(call with_packages,fuzz,$(FUZZ_BUILD) run-fuzzers)

test-fuzz: ## run each fuzzer briefly, from a fixed seed
	@rm -rf $(BUILD)/fuzz/corpus
	$(call with_packages,fuzz,$(FUZZ_BUILD) FUZZ_FLAGS='-seed=1 -runs=5000' run-fuzzers)

$(FUZZERS:%=$(BUILD)/fuzzers/%): $(BUILD)/fuzzers/%: $(BUILD)/tests/fuzz/%.o $(BUILD)/internal.a
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -fsanitize=fuzzer -o $@ $^ $(LDLIBS)

# An input that fails is saved beside its fuzzer, which replays it when given its path.
run-fuzzers: $(FUZZERS:%=$(BUILD)/fuzzers/%)
	@for name in $(FUZZERS); do \
		mkdir -p $(BUILD)/corpus/$$name && printf '%s: ' $$name && \
		$(BUILD)/fuzzers/$$name $(FUZZ_FLAGS) -timeout=20 -artifact_prefix=$(BUILD)/fuzzers/$$name- \
			$(BUILD)/corpus/$$name 2>$(BUILD)/fuzzers/$$name.log || \
			{ tail -n 60 $(BUILD)/fuzzers/$$name.log; exit 1; }; \
		tail -n 1 $(BUILD)/fuzzers/$$name.log; \
	done
