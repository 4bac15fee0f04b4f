#!/usr/bin/env bash
# Usage: tools/dist_train.sh CONFIG PROCESSES [arguments of tools/train.py]
exec "$(dirname "$0")/distributed.sh" train "$@"
