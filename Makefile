BUILD ?= build
CFLAGS ?= -O2 -g
PACKAGES := libzstd sqlite3 yaml-0.1 libxxhash jansson libpng libdeflate libmicrohttpd libsystemd libtiff-4

# Identical bits on every CPU depend on -ffp-contract=off.
REQUIRED := -std=c11 -ffp-contract=off -fno-math-errno -fPIC -pthread -D_GNU_SOURCE -I. -I$(BUILD) \
	-Wall -Wextra -Wconversion -MMD -MP $(shell pkg-config --cflags $(PACKAGES))
LDLIBS := $(shell pkg-config --libs $(PACKAGES)) -lgeotiff -lm -pthread

ISAS := baseline $(if $(findstring x86_64,$(shell $(CC) -dumpmachine)),avx2 avx512)
ISA_FLAGS_avx2 := -mavx2 -mbmi -mbmi2
ISA_FLAGS_avx512 := $(ISA_FLAGS_avx2) -mavx512f -mavx512bw -mavx512dq -mavx512vl

SOURCES := $(sort $(shell find $(wildcard core config storage engine export daemon) -name '*.c'))
KERNELS := $(filter %.kernel.c,$(SOURCES))
OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(filter-out $(KERNELS) daemon/main.c,$(SOURCES))) \
	$(foreach isa,$(ISAS),$(KERNELS:%.kernel.c=$(BUILD)/%.$(isa).o))

all: $(BUILD)/worldbake

$(BUILD)/worldbake: $(BUILD)/daemon/main.o $(BUILD)/internal.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(BUILD)/internal.a: $(OBJECTS)
	rm -f $@ && $(AR) qcsT $@ $^

$(BUILD)/tests/%: tests/%.c $(BUILD)/internal.a
	@mkdir -p $(@D)
	$(CC) $(REQUIRED) $(CFLAGS) $(LDFLAGS) -o $@ $< $(BUILD)/internal.a $(LDLIBS) -lcmocka

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(REQUIRED) $(CFLAGS) -c -o $@ $<

define kernel_rule
$(BUILD)/%.$(1).o: %.kernel.c
	@mkdir -p $$(@D)
	$$(CC) $$(REQUIRED) $$(CFLAGS) -ftree-vectorize -DWB_ISA=$(1) $$(ISA_FLAGS_$(1)) -c -o $$@ $$<
endef
$(foreach isa,$(ISAS),$(eval $(call kernel_rule,$(isa))))

-include $(OBJECTS:.o=.d) $(BUILD)/daemon/main.d $(wildcard $(wildcard mk/*.mk))
.PHONY: all
