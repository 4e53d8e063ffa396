#!/usr/bin/env bash
# Installs the peer, Directus, in a folder outside the workspace, with the Node 22 that it needs.
# Version 12 ignores TELEMETRY=false without a licence key, so this stays on 11.
set -euo pipefail
peer=${1:-$HOME/.cache/ullage-peer}
mkdir -p "$peer"
cd "$peer"
micromamba create -y -q -p "$PWD/node" -c conda-forge nodejs=22
export PATH=$PWD/node/bin:$PATH npm_config_nodedir=$PWD/node
export CPLUS_INCLUDE_PATH=$PWD/node/include LIBRARY_PATH=$PWD/node/lib
echo '{"private": true}' >package.json
npm install --ignore-scripts directus@11.17.4
npm rebuild isolated-vm argon2 esbuild
