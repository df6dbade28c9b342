# Sourced by every entry point: names a missing toolchain in one line.
command -v go >/dev/null || { echo "Blockbot needs Go 1.26 or later, and 'go' is not on PATH: see https://go.dev/dl" >&2; exit 1; }
command -v node >/dev/null || { echo "Blockbot needs Node 20 or later, and 'node' is not on PATH: see https://nodejs.org" >&2; exit 1; }
