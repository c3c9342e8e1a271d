#!/bin/sh
# arm64_sysroot.sh FOLDER PACKAGE...: unpacks Debian's arm64 packages into FOLDER. apt keeps its state there
# too, so the system gains no second architecture.
set -eu
mkdir -p "$1/apt/lists/partial" "$1/apt/cache"
cd "$1"
shift
apt_arm64() {
    apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)" \
        -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt/cache" -o Dir::State::Status=/dev/null "$@"
}
apt_arm64 update || true # one unreachable source need not matter
apt_arm64 download "$@"
for package in *.deb; do
    dpkg-deb --extract "$package" .
done
rm -r apt ./*.deb
