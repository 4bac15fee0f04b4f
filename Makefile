export PATH := $(CURDIR)/.venv/bin:$(CURDIR)/.venv-uv/bin:$(PATH)

.PHONY: demo test setup test-installs

demo: setup
	python tools/demo.py

test: setup node_modules
	npm run --silent check
	ruff check .
	ruff format --check .
	mypy
	pytest --numprocesses 2 --dist loadgroup

test-installs: setup
	tools/check_installs

setup: .venv/installed

.venv/installed: .python-version pyproject.toml tools/install tools/mmcv_wheel
	tools/install
	touch $@

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
