PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include

# Other parts add their own install-NAME as a prerequisite.
.PHONY: install install-program
install: install-program ## install under PREFIX (/usr/local), within DESTDIR if that is set

install-program: $(BUILD)/worldbake
	install -D -m 755 $< "$(DESTDIR)$(BINDIR)/worldbake"

# A trial install says which files are ours.
.PHONY: uninstall
uninstall: ## remove what `make install` put under the same PREFIX; worlds and /etc are left alone
	+@trial=$$(mktemp -d) && trap 'rm -rf "$$trial"' EXIT && $(MAKE) -s install DESTDIR="$$trial" && \
	cd "$$trial" && find . -depth \( ! -type d -o -path '*/worldbake*' \) -printf '$(DESTDIR)/%P\n' | \
		while read -r path; do \
			if [ -d "$$path" ]; then rmdir --ignore-fail-on-non-empty "$$path"; else rm -f "$$path"; fi || exit; \
		done
