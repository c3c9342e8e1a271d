#!/bin/sh
# embed.sh SYMBOL FILE...: prints the C source of a table of files; see config/embedded.h.
set -eu
symbol=$1
shift
echo '#include "config/embedded.h"'
index=0
for file; do
    echo "static const unsigned char file_$index[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done
echo "const wb_embedded_file $symbol[] = {"
index=0
for file; do
    echo "{\"${file##*/}\", (const char *)file_$index, sizeof file_$index - 1},"
    index=$((index + 1))
done
echo '{0}};'
