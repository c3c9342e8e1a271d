# The service: its units, manual and Debian package, and the tests that need a virtual machine.
$(eval $(call embed,wb_openapi_files,daemon/http/openapi.json))

DATADIR ?= $(PREFIX)/share
DOCDIR ?= $(DATADIR)/doc/worldbake
UNITDIR ?= $(PREFIX)/lib/systemd/system
UNITS := $(wildcard systemd/*.service systemd/*.socket)
DEB := $(BUILD)/deb

.PHONY: install-service deb build-deb test-system test-systemd test-installed check-installed
install: install-service

install-service: $(BUILD)/worldbake
	install -d "$(DESTDIR)$(UNITDIR)" "$(DESTDIR)$(DATADIR)/man/man1" \
		"$(DESTDIR)$(DATADIR)/bash-completion/completions"
	for unit in $(notdir $(UNITS)); do \
		sed 's|^ExecStart=/usr/bin/|ExecStart=$(BINDIR)/|' systemd/$$unit >"$(DESTDIR)$(UNITDIR)/$$unit" || exit; \
	done
	install -D -m 644 systemd/worldbake.sysusers "$(DESTDIR)$(PREFIX)/lib/sysusers.d/worldbake.conf"
	install -D -m 644 -t "$(DESTDIR)$(DOCDIR)/examples" systemd/worldbake.yaml
	install -m 644 daemon/http/openapi.json "$(DESTDIR)$(DOCDIR)"
	$< manual >"$(DESTDIR)$(DATADIR)/man/man1/worldbake.1"
	$< completion bash >"$(DESTDIR)$(DATADIR)/bash-completion/completions/worldbake"
