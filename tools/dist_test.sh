#!/usr/bin/env bash
# Usage: tools/dist_test.sh CONFIG PROCESSES CHECKPOINT [arguments of tools/test.py]
exec "$(dirname "$0")/distributed.sh" test "$@"
