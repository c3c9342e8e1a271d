# The map page: its files are built into the program. The tools in package.json only check it.
PAGE_FILES := $(filter-out %.d.ts,$(wildcard daemon/web/page/*))
$(eval $(call embed,wb_page_files,$(PAGE_FILES)))
WEB_CODE := $(filter %.js %.css,$(PAGE_FILES)) $(wildcard tests/browser/*.js)

.PHONY: lint-web screenshot

node_modules/.package-lock.json: package-lock.json
	@mk/packages.sh install $(NODE)
	npm ci --ignore-scripts --no-audit --no-fund --silent

test-programs bench-programs: node_modules/.package-lock.json

lint-all: lint-web

lint-web: node_modules/.package-lock.json
	node_modules/.bin/prettier --log-level warn --check $(WEB_CODE)
	node_modules/.bin/eslint $(filter %.js,$(WEB_CODE))
	node_modules/.bin/tsc -p daemon/web

screenshot: all node_modules/.package-lock.json ## retake docs/pictures/map-page.jpg; it needs chromium-headless-shell
	WORLDBAKE_BUILD=$(BUILD) node tests/browser/screenshot.js docs/pictures/map-page.jpg
