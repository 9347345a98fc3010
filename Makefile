# make            the program and the library, in build/
# make run        open the visualizer
# make test       the unit and end-to-end tests
# docs/development.md describes the other targets.

PREFIX ?= /usr/local
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy

VERSION := $(shell sed -n 's/^\#define QUEENS_VERSION "\(.*\)"/\1/p' include/queens.h)

# The project's own flags are kept apart from CFLAGS, CPPFLAGS and LDFLAGS, which are the user's.
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 \
            -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wundef -Wvla
LANGUAGE := -std=c11 -D_GNU_SOURCE -Iinclude -Isrc
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) -pthread $(OWN_FLAGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)

# Asked for only by the targets that need them: the library builds without either.
CURSES_CFLAGS = $(shell $(PKG_CONFIG) --cflags ncursesw) -DNCURSES_WIDECHAR=1
CURSES_LIBS = $(shell $(PKG_CONFIG) --libs ncursesw)
CHECK_CFLAGS = $(shell $(PKG_CONFIG) --cflags check)
CHECK_LIBS = $(shell $(PKG_CONFIG) --libs check)

sources = $(sort $(wildcard $(addsuffix /*.c,$(1))))
objects = $(patsubst %.c,$(BUILD)/%.o,$(call sources,$(1)))

LIBRARY_OBJECTS := $(call objects,src/board src/count src/search)
CORE_OBJECTS := $(call objects,src/format src/explorer)
FRONT_OBJECTS := $(call objects,src/tui src/cli)

.PHONY: all run clean
all: $(BUILD)/queens $(BUILD)/libqueens.a

run: $(BUILD)/queens
	$(BUILD)/queens

$(BUILD)/libqueens.a: $(LIBRARY_OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/queens: $(FRONT_OBJECTS) $(CORE_OBJECTS) $(BUILD)/libqueens.a
	$(LINK) -o $@ $^ $(CURSES_LIBS) $(LDLIBS)

# Position-independent, so that the library can go into a shared object.
$(LIBRARY_OBJECTS): OWN_FLAGS = -fPIC -fno-semantic-interposition
$(BUILD)/src/tui/%.o: OWN_FLAGS = $(CURSES_CFLAGS)

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

clean:
	rm -rf $(BUILD)

-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
