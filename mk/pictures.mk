# The README's pictures. They are committed, and look as they should only with Roboto installed.

.PHONY: pictures
pictures: all
	printf '1 %s\n' 'Diesel Corvette' 'Amber Silo' 'Lunar Corvette' 'Hook Harvest' | \
		$(BUILD)/bin/fi-print --cards practice - --reminders --no-marks --margin 0 --gap 3 \
		--paper 327x88 --page 1 --dpi 160 -o docs/cards.png
	FI_BUILD="$(abspath $(BUILD))" $(PYTHON) -B tests/screens.py docs/pages.png
