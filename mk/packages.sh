#!/bin/sh
# packages.sh missing|install GROUP...: lists or installs what mk/packages.txt names and the system lacks.
set -eu
action=$1
shift
list=$(dirname "$0")/packages.txt

if ! command -v dpkg-query >/dev/null; then
    [ "$action" = missing ] || echo "This is not Debian, so nothing is installed: $list names what is needed." >&2
    exit 0
fi

missing=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | awk -v groups=" $* " '
    NR == FNR { if ($1 == "installed") installed[$2]; next }
    index(groups, " " $1 " ") {
        for (i = split($2, choices, "|"); i > 0; i--) if (choices[i] in installed) next
        print choices[1]
    }' - "$list" | sort -u | xargs)
[ -n "$missing" ] || exit 0
if [ "$action" = missing ]; then
    echo "$missing"
    exit 0
fi

if [ "$(id -u)" = 0 ]; then
    echo "Installing missing packages: $missing"
    as_root() { "$@"; }
elif command -v sudo >/dev/null; then
    echo "Installing missing packages through sudo: $missing"
    as_root() { sudo "$@"; }
else
    echo "Packages are missing, and there is no sudo. As root, run: apt-get install $missing" >&2
    exit 1
fi

awk -v missing=" $missing " '!/^#/ && $3 && index(missing, " " $2 " ") { print $3 }' "$list" | sort -u |
    while read -r unit; do
        [ ! -e "/etc/systemd/system/$unit" ] || continue
        echo "Masking $unit so that it does not start. dpkg will complain of that, harmlessly."
        echo "To undo it: sudo systemctl unmask $unit"
        as_root mkdir -p /etc/systemd/system
        as_root ln -s /dev/null "/etc/systemd/system/$unit"
    done

# One unreachable source fails the update, though the others may have all that is needed.
as_root apt-get update -qq || true
# shellcheck disable=SC2086
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends --no-remove \
    -o DPkg::Lock::Timeout=300 -o DPkg::Use-Pty=false $missing
