#!/bin/bash
# Runs in the virtual machine: bakes in shards on a one-node Slurm, disturbs the jobs in every way that a
# cluster does, and expects the digest of a single bake.
set -Eeuo pipefail
export WORLDBAKE=$PWD/worldbake
world="$PWD/a world.db"
shards=$world.shards
request=(--seed 7 --set world.cell_size=2048 --radius 256 --shape circle)
trap 'echo "failed at line $LINENO"; squeue; tail -n 20 "$shards"/*.log /var/log/slurm/*' ERR

await() {
    for _ in $(seq 200); do
        "$@" && return
        sleep 2
    done
    return 1
}

queue_is_empty() { [[ -z $(squeue -h) ]]; }
has_begun() { "$WORLDBAKE" info "$shards/shard-$1.db" --json 2>/dev/null | jq -e '.chunks > 0' >/dev/null; }

submit() {
    read -r _ _ _ array _ _ _ merge _ < <(slurm/worldbake-slurm --cpus-per-task=1 "$world" 3 "${request[@]}")
    merge=${merge%.}
}

./start_slurm.sh

# The tasks are slowed while this file exists, so that they can be caught half done.
touch slow
cat >paced <<END
#!/bin/sh
[ "\$1" = bake ] && [ -e "$PWD/slow" ] && set -- "\$@" --max-rate 0.2
exec "$WORLDBAKE" "\$@"
END
chmod +x paced

echo "A cancelled task leaves no world, and no merge waiting for ever."
WORLDBAKE=$PWD/paced submit
for shard in 0 1 2; do await has_begun "$shard"; done
rm slow

echo "A requeued task, and one near its time limit, carry on."
scontrol requeue "${array}_0"
scancel --batch --signal=USR1 "${array}_1"
scancel "${array}_2"
await queue_is_empty
grep -H 'skipped [1-9]' "$shards/shard-0.log"
grep -H 'skipped [1-9]' "$shards/shard-1.log"
[[ ! -e $world ]]

echo "Another request is refused, and the same one resumes."
slurm/worldbake-slurm "$world" 4 "${request[@]}" 2>refusal && false
grep 'another bake' refusal
submit
await queue_is_empty
grep -H 'skipped [1-9]' "$shards/shard-2.log"

echo "A merge that runs twice does no harm."
scontrol requeue "$merge"
await queue_is_empty
[[ $(grep -c 'is complete' "$shards/merge.log") == 2 ]]

merged=$("$WORLDBAKE" info "$world" --json | jq -r .digest)
single=$("$WORLDBAKE" bake single.db "${request[@]}" --json | jq -r .digest)
echo "merged $merged, single $single"
[[ $merged == "$single" ]]
