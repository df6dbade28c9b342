#!/bin/sh
# Writes the static site to dist/, or to $DIST.
set -eu
cd "$(dirname "$0")"
. scripts/need.sh

# A git install runs this from "prepare", so the install here must run no scripts.
scripts/run scripts/packages-installed.ts || npm ci --ignore-scripts --include=dev --no-audit --no-fund --dry-run=false >&2
scripts/run scripts/build.ts
