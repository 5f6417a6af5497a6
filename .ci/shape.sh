#!/usr/bin/env bash
# Runs a command beside a copy of the source in its installed shape, since mypy and import-linter
# do not follow pyproject.toml's mapping of cli/, rulesets/ and grammar/ into the package.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
shape=$(mktemp -d)
trap 'rm -rf "$shape"' EXIT
cp -r "$root/truco_rules" "$root/pyproject.toml" "$shape"
cp -r "$root/cli" "$root/rulesets" "$root/grammar" "$shape/truco_rules"
cd "$shape"
MYPY_CACHE_DIR="$root/.mypy_cache" "$@"
