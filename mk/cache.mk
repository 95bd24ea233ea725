# A cached set is good only for the code that read it, so that code's checksum is compiled in.

READER_SOURCES := $(sort $(wildcard $(foreach name,base text document cards context include/fi,lib/$(name)/*.[ch])))
READER_HEADER := $(BUILD)/config/reader_version.h
$(READER_HEADER): $(READER_SOURCES)
	@mkdir -p $(@D)
	@printf '$(HASH)define FI_READER_VERSION "%s"\n' "$$(cat $^ | cksum)" >$@
$(call objects,lib/context/set_cache.c) $(BUILD)/tidy/lib/context/set_cache.ok: $(READER_HEADER)
