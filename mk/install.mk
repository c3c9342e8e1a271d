PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include

# Other parts add their own install-NAME as a prerequisite.
.PHONY: install install-program
install: install-program ## install under PREFIX (/usr/local), within DESTDIR if that is set

install-program: $(BUILD)/worldbake
	install -D -m 755 $< "$(DESTDIR)$(BINDIR)/worldbake"
