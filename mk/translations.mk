# The French messages. `make translations` brings po/fr.po up to date with the sources.

# The catalogue is compiled into the library, so there is nothing to install or to find.
FRENCH_HEADER := $(BUILD)/config/fr.mo.h
$(FRENCH_HEADER): po/fr.po
	@command -v msgfmt >/dev/null || { echo 'gettext is missing. `make deps` installs it.' >&2; exit 1; }
	@mkdir -p $(@D)
	$(call quietly,MSG)msgfmt --check-format --no-hash -o $(@:.h=) $<
	@od -An -v -tu1 $(@:.h=) | sed 's/[0-9][0-9]*/&,/g' >$@
$(call objects,lib/base/language.c) $(BUILD)/tidy/lib/base/language.ok: $(FRENCH_HEADER)

TEMPLATE := $(BUILD)/messages.pot
$(TEMPLATE): force
	@mkdir -p $(@D)
	@xgettext --language=C --from-code=UTF-8 --keyword --keyword=_ --keyword=N_ --keyword=P_:1,2 \
		--keyword=C_:1c,2 --add-comments=Translators: --add-location=file --force-po -o $@ \
		$(sort $(wildcard lib/*/*.[ch] cmd/*/*.[ch]))

.PHONY: translations lint-translations
translations: $(TEMPLATE)
	msgmerge --quiet --force-po --previous --add-location=file po/fr.po $< | msgattrib --no-obsolete --force-po | \
		sed '/^"POT-Creation-Date:/d' >$(BUILD)/fr.po
	@test -s $(BUILD)/fr.po && cp $(BUILD)/fr.po po/fr.po
	@msgfmt --statistics -o /dev/null po/fr.po

# msgcmp fails on a marked text that is missing, untranslated or fuzzy.
lint: lint-translations
lint-translations: $(TEMPLATE)
	msgfmt --check -o /dev/null po/fr.po
	msgcmp po/fr.po $<
