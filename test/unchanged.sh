#!/bin/bash
# usage: unchanged.sh FILE RULE MACHINE...
# Fails if RULE touches FILE under -recombine-force, in either selector.
set -euo pipefail
declare -A flags=(
  [aarch64]="-mtriple=aarch64 -mcpu=neoverse-n1"
  [sve]="-mtriple=aarch64 -mcpu=neoverse-v2"
  [x86]="-mtriple=x86_64 -mcpu=x86-64-v3"
  [avx512]="-mtriple=x86_64 -mcpu=znver4"
  [amdgpu]="-mtriple=amdgcn-amd-amdhsa -mcpu=gfx942")
for machine in "${@:3}"; do
  for selector in -global-isel=0 "-global-isel -global-isel-abort=0"; do
    stock=$(llc ${flags[$machine]} $selector <"$1")
    forced=$(llc ${flags[$machine]} $selector -load-pass-plugin="$PLUGIN" -recombine-force \
      -recombine-only="$2" -pass-remarks=recombine <"$1" 2>&1)
    diff --label "stock, $machine $selector" --label "$2" -u <(echo "$stock") <(echo "$forced")
  done
done
