.PHONY: settings-doc

settings-doc: $(BUILD)/worldbake ## rewrite the tables of docs/settings.md from the schema
	$(PYTHON) mk/settings_doc.py $< docs/settings.md

.PHONY: pictures
pictures: all ## redraw the pictures of docs/terrain.md
	$(PYTHON) mk/draw_pictures.py $(BUILD)/worldbake docs/terrain.md docs/pictures
