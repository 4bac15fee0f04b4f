#!/usr/bin/env bash
# Usage: tools/distributed.sh train|test CONFIG PROCESSES [arguments of that script]
set -euo pipefail

python -m torch.distributed.run \
    --nnodes="${NNODES:-1}" --node_rank="${NODE_RANK:-0}" --nproc_per_node="$3" \
    --master_addr="${MASTER_ADDR:-127.0.0.1}" --master_port="${PORT:-29500}" \
    "$(dirname "$0")/$1.py" "$2" "${@:4}" --launcher pytorch
