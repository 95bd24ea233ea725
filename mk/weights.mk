# Fits the learned bot's weights to its own games, and then the builder's to that bot's duels. It
# takes some ten minutes. Do it after a change to the engine, to a bot or to a card's features.

SAMPLER := $(BUILD)/tests/sample
TRAINER := $(BUILD)/tests/train
TRAINING_STEPS ?= 20000

$(SAMPLER): $(call objects,$(addprefix tests/weights/,sample.c decks.c)) $(LIBRARY)
$(TRAINER): $(call objects,$(addprefix tests/weights/,train.c self_play.c tape.c pace.c decks.c)) $(LIBRARY)
$(SAMPLER) $(TRAINER):
	@mkdir -p $(@D)
	$(call quietly,LINK)$(LINK) -o $@ $^ $(CORE_LIBS) $(LDLIBS)

test: $(SAMPLER) $(TRAINER)

.PHONY: weights bot-weights builder-weights
weights: bot-weights
	@$(MAKE) --no-print-directory builder-weights

bot-weights: $(TRAINER) $(DATA_LINKS)
	@mkdir -p $(BUILD)/weights
	$(TRAINER) $(TRAINING_STEPS) $$($(PYTHON) -B tests/weights/made_up.py $(BUILD)/weights 40) \
		$(foreach time,1 2 3 4 5 6 7 8 9 10 11 12,practice) >$(BUILD)/weights/fitted.inc
	cp $(BUILD)/weights/fitted.inc lib/play/bots/fitted.inc

builder-weights: $(SAMPLER) $(DATA_LINKS)
	$(PYTHON) -B tests/weights/fit.py $(SAMPLER) $(BUILD)/weights cards/games/future-invaders/weights.yaml
