C_FILES := $(sort $(shell find $(wildcard core config storage engine export daemon lib tests) \
	-name node_modules -prune -o -name '*.[ch]' -print))
TIDY_STAMPS := $(SOURCES:%.c=$(BUILD)/tidy/%.ok)
# Tests need no type hints; all other Python does.
TYPED_PYTHON := $(filter-out tests/test_% tests/conftest.py,$(wildcard mk/*.py tests/bench/*.py))

.PHONY: lint lint-all lint-format lint-tidy lint-python lint-layers format

lint: ## check layout, warnings, static analysis, types and the direction of includes
	$(call with_packages,lint $(NODE),-k lint-all)

# Other parts add their own lint-NAME as a prerequisite.
lint-all: lint-format lint-python lint-layers lint-tidy

format: ## lay out the C files
	clang-format -i $(C_FILES)

lint-format:
	@clang-format --dry-run -Werror $(C_FILES)

lint-python:
	$(PYTHON) -m flake8
	$(PYTHON) -m mypy --disallow-untyped-defs $(TYPED_PYTHON)

lint-layers: $(filter $(BUILD)/core/%,$(OBJECTS))
	@$(PYTHON) mk/check_layers.py $^

lint-tidy: $(TIDY_STAMPS)

$(BUILD)/tidy/%.ok: %.c .clang-tidy $(filter %.h,$(C_FILES))
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(filter-out -MMD -MP,$(REQUIRED)) -fno-caret-diagnostics
	@touch $@
