#!/bin/bash
# One task of the array: shard.sbatch PROGRAM SHARDS AREA..., in the folder that holds settings.yaml.
# A task that is run again bakes only what its shard still lacks.
#SBATCH --job-name=worldbake-shard
#SBATCH --ntasks=1
#SBATCH --requeue
#SBATCH --output=shard-%a.log
#SBATCH --open-mode=append
#SBATCH --signal=B:USR1@30
set -eu
program=$1 shards=$2
shift 2

"$program" bake "shard-$SLURM_ARRAY_TASK_ID.db" --config settings.yaml "$@" \
    --shard "$SLURM_ARRAY_TASK_ID/$shards" --threads "${SLURM_CPUS_PER_TASK:-$SLURM_CPUS_ON_NODE}" &
bake=$!

stop() {
    kill "$bake" 2>/dev/null || true
    wait "$bake"
}

# USR1 comes shortly before the time limit: save, and go back in the queue for more time.
trap 'stop && exit; scontrol requeue "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"; exit 1' USR1
trap 'stop; exit' TERM
wait "$bake"
