# The pages' linter and type check. The pages themselves are used as they are written.

NODE_TOOLS ?= $(abspath $(BUILD))/node
NODE_PACKAGES := eslint@9.39.5 @eslint/js@9.39.5 globals@15.15.0 typescript@5.9.3 prettier@3.10.3
SCRIPTS := $(wildcard web/*.js)

$(NODE_TOOLS)/installed: mk/web.mk
	npm install --no-audit --no-fund --ignore-scripts --prefix $(@D) $(NODE_PACKAGES)
	@touch $@

PRETTIER = $(NODE_TOOLS)/node_modules/.bin/prettier --log-level warn --print-width 120 --tab-width 4 \
	$(SCRIPTS) $(wildcard web/*.css) eslint.config.mjs

.PHONY: lint-web format-web
format-web: $(NODE_TOOLS)/installed
	@$(PRETTIER) --write

lint: lint-web
lint-web: $(NODE_TOOLS)/installed
	@$(PRETTIER) --check
	FI_NODE_TOOLS=$(NODE_TOOLS) $(NODE_TOOLS)/node_modules/.bin/eslint web tests/bench eslint.config.mjs
	$(NODE_TOOLS)/node_modules/.bin/tsc --noEmit --allowJs --checkJs --strict --target es2022 --module es2022 \
		--lib es2022,dom,dom.iterable $(SCRIPTS)
