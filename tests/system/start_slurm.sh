#!/bin/bash
# Runs inside tests/system/vm: starts a Slurm of one node, and waits until it takes jobs.
set -eu
[ -d /var/lib/rig ] || { echo "This changes the system. Run it with 'make test-system'." >&2; exit 2; }

cat >/etc/slurm/slurm.conf <<'END'
ClusterName=rig
SlurmctldHost=localhost
SlurmUser=slurm
StateSaveLocation=/var/lib/slurm/slurmctld
SlurmdSpoolDir=/var/lib/slurm/slurmd
SlurmctldLogFile=/var/log/slurm/slurmctld.log
SlurmdLogFile=/var/log/slurm/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
AuthInfo=cred_expire=5
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=localhost CPUs=3
PartitionName=all Nodes=ALL Default=YES
END
systemctl start munge slurmctld slurmd
timeout 400 bash -c 'until [[ $(sinfo -h -o %t 2>/dev/null) == idle ]]; do sleep 2; done'
