export PATH := $(CURDIR)/.venv/bin:$(PATH)

.PHONY: demo test setup

demo: setup
	python tools/demo.py

test: setup
	ruff check .
	ruff format --check .
	mypy
	pytest

setup: .venv/installed

.venv/installed: pyproject.toml tools/install
	tools/install
	touch $@
