.PHONY: test-methods
test-methods: export WORLDBAKE_ALL_PAIRS = 1
test-methods: ## bake and audit every shape with every router, on seed 5 or WORLDBAKE_SEED
	$(call with_packages,test,run-tests TESTS=tests/test_methods.py PYTEST_FLAGS='-n $(JOBS)')
