VERSION := $(shell sed -n 's/.*WB_VERSION "\(.*\)"/\1/p' core/version.h)
SONAME := libworldbake.so.1
OBJCOPY ?= objcopy
STAGE := $(abspath $(BUILD))/stage

all: $(BUILD)/libworldbake.a $(BUILD)/$(SONAME)

# One object with all that lib/ needs, and only the public names left global, so that not even a static
# link can clash with a name of the host's.
$(BUILD)/libworldbake.o: $(filter $(BUILD)/lib/%,$(OBJECTS)) $(BUILD)/internal.a
	$(CC) -r -nostdlib -o $@ $^
	$(OBJCOPY) --wildcard --keep-global-symbol='worldbake_*' $@

$(BUILD)/libworldbake.a: $(BUILD)/libworldbake.o
	rm -f $@ && $(AR) qcs $@ $<

$(BUILD)/$(SONAME): $(BUILD)/libworldbake.o
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME),--as-needed -o $@ $< $(LDLIBS)

.PHONY: install-library stage-library
install: install-library

install-library: $(BUILD)/libworldbake.a $(BUILD)/$(SONAME)
	install -D -m 644 -t "$(DESTDIR)$(INCLUDEDIR)" lib/worldbake.h
	install -D -m 644 -t "$(DESTDIR)$(LIBDIR)" $^
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libworldbake.so"
	install -d "$(DESTDIR)$(LIBDIR)/pkgconfig"
	sed -e 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|; s|@VERSION@|$(VERSION)|' \
		lib/worldbake.pc.in >"$(DESTDIR)$(LIBDIR)/pkgconfig/worldbake.pc"
	chmod 644 "$(DESTDIR)$(LIBDIR)/pkgconfig/worldbake.pc"
	@if [ -z "$(DESTDIR)" ] && [ "$$(id -u)" = 0 ]; then $(LDCONFIG); fi

LDCONFIG ?= /sbin/ldconfig

# The tests compile against this installed copy.
test-programs: stage-library
stage-library: $(BUILD)/libworldbake.a $(BUILD)/$(SONAME)
	+@$(MAKE) -s -o $(BUILD)/libworldbake.o install-library DESTDIR= LDCONFIG=true "PREFIX=$(STAGE)" \
		"LIBDIR=$(STAGE)/lib" "INCLUDEDIR=$(STAGE)/include"
