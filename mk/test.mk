UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/test_*.c))

# Programs that the end-to-end tests run are prerequisites of test-programs.
.PHONY: test test-programs
test-programs: all $(UNIT_TESTS)

test: test-programs ## run the tests
	WORLDBAKE_BUILD=$(BUILD) $(PYTHON) -m pytest $(PYTEST_FLAGS)
