export PATH := $(CURDIR)/.venv/bin:$(PATH)

.PHONY: demo test setup test-original test-installs

demo: setup
	python tools/demo.py

test: setup
	ruff check .
	ruff format --check .
	mypy
	pytest

test-original: .venv-original/installed
	PATH="$(CURDIR)/.venv-original/bin:$$PATH" pytest

test-installs: setup
	tools/check_installs

setup: .venv/installed

.venv/installed: pyproject.toml tools/install
	tools/install
	touch $@

.venv-original/installed: pyproject.toml tools/install_original
	tools/install_original
	touch $@
