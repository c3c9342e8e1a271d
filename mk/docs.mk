.PHONY: settings-doc

settings-doc: $(BUILD)/worldbake ## rewrite the tables of docs/settings.md from the schema
	$(PYTHON) mk/settings_doc.py $< docs/settings.md
