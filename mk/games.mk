$(eval $(call embed,wb_mapping_files,$(wildcard config/games/*-mapping.yaml)))
$(eval $(call embed,wb_luanti_mod_files,$(wildcard export/luanti/mod/*)))
