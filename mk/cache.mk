# A cached copy is good only for the code that read it, so that code's checksum is compiled in.

READER_SOURCES := $(sort $(wildcard $(addsuffix /*.[ch],include/fi lib/base/* lib/cards/sets lib/cards/context)))
READER_HEADER := $(BUILD)/config/reader_version.h
$(READER_HEADER): $(READER_SOURCES)
	@mkdir -p $(@D)
	@printf '$(HASH)define FI_READER_VERSION "%s"\n' "$$(cat $^ | cksum)" >$@
$(call objects,lib/base/core/cache.c) $(BUILD)/tidy/lib/base/core/cache.ok: $(READER_HEADER)
