PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint .ci/constraints.txt
BIOME := npx --yes @biomejs/biome@2.6.12
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
PROTOS := $(wildcard protos/mpag_protos/v1/*.proto)
PROTOS_OUT ?= protos
PEERS := $(basename $(notdir $(wildcard tests/benchmarks/peers/*.txt)))

.PHONY: demo quick test lint protos benchmarks peers

demo: .venv/has-product
	$(BIN)/mpag demo
	@echo "For these, first run: . $(BIN)/activate"

quick: .venv/has-test
	$(PYTEST) --quick

test: .venv/has-test
	$(PYTEST)

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) ci --error-on-warnings
	$(BIN)/buf lint protos
	$(BIN)/buf breaking protos --against tests/protocol/released-0.1.0.binpb
	$(BIN)/buf format --diff --exit-code protos

protos: .venv/has-lint
	PATH="$(BIN):$$PATH" $(BIN)/python -m grpc_tools.protoc --proto_path=protos \
		--python_out=$(PROTOS_OUT) --grpc_python_out=$(PROTOS_OUT) \
		--mypy_out=quiet:$(PROTOS_OUT) --mypy_grpc_out=quiet:$(PROTOS_OUT) $(PROTOS)

benchmarks: .venv/has-test
	$(BIN)/python -m tests.benchmarks $(ONLY)

peers: $(PEERS:%=.peers/%/installed)

.peers/%/installed: tests/benchmarks/peers/%.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --requirement $<
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-product: pyproject.toml .ci/constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

.venv/has-test: .venv/has-product
	$(INSTALL) --editable '.[test]'
	touch $@

.venv/has-lint: .venv/has-test
	$(INSTALL) --editable '.[lint]'
	touch $@
