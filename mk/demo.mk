DEMO := $(BUILD)/demo

.PHONY: demo

demo: ## bake 4 x 4 km, print a column and draw a map
	@mk/packages.sh install build
	@echo Building $(BUILD)/worldbake...
	+@$(SUBMAKE) -s all
	@rm -rf $(DEMO) && mkdir -p $(DEMO)
	$(BUILD)/worldbake bake $(DEMO)/world.db --seed 1 --radius 2k
	$(BUILD)/worldbake query $(DEMO)/world.db 100 -200
	$(BUILD)/worldbake render $(DEMO)/world.db $(DEMO)/map.png --scale 2
