.PHONY: install-slurm test-slurm run-test-slurm

install: install-slurm
install-slurm:
	install -D -m 755 -t "$(DESTDIR)$(PREFIX)/share/worldbake/slurm" slurm/*

test-system: test-slurm
test-slurm: ## bake in shards on a real Slurm, in a virtual machine
	$(call with_packages,test-system,run-test-slurm)

run-test-slurm: all
	tests/system/vm tests/system/slurm.sh tests/system/start_slurm.sh $(BUILD)/worldbake slurm
