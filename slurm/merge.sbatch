#!/bin/bash
# Joins the shards: merge.sbatch PROGRAM SHARDS OUT, in the folder that holds them.
# OUT appears only when it is whole and verified, and nothing that is there already is replaced.
#SBATCH --job-name=worldbake-merge
#SBATCH --ntasks=1
#SBATCH --requeue
#SBATCH --kill-on-invalid-dep=yes
#SBATCH --output=merge.log
#SBATCH --open-mode=append
set -eu
program=$1 shards=$2 out=$3

if [[ ! -e $out ]]; then
    mapfile -t parts < <(seq -f 'shard-%.0f.db' 0 $((shards - 1)))
    "$program" merge merged.db "${parts[@]}" --force
    "$program" verify merged.db
    "$program" info merged.db >merged.txt
    mv --no-clobber merged.db "$out"
fi
if ! "$program" info "$out" | cmp -s - merged.txt; then
    echo "$out exists, and is not the merge of these shards. Move it away and submit again." >&2
    exit 1
fi
echo "$out is complete. The folder $PWD is no longer needed."
