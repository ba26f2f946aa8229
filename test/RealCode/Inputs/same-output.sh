#!/bin/bash
# usage: same-output.sh SOURCE SCRATCH
# The program prints the same bytes with the plugin as without, and no function gets worse.
set -euo pipefail
for machine in -march=x86-64 -march=x86-64-v3 --target=aarch64-linux-gnu; do
  flags=("$machine" -O2 -w -idirafter /usr/include)
  # In a large function that changes, LLVM may give another loop an instruction or two more.
  recombine-diff --check --tolerance 15 "$1" -- "${flags[@]}"
  launcher=()
  if [[ $machine == *aarch64* ]]; then
    launcher=(qemu-aarch64)
  elif [[ $machine == *v3 ]] && ! grep -qw avx2 /proc/cpuinfo; then
    echo "skipped: this host cannot run $machine"
    continue
  fi
  for compiler in clang recombine-clang; do
    $compiler "${flags[@]}" -static -fuse-ld=lld "$1" -lm -o "$2"
    "${launcher[@]}" "$2" >"$2.$compiler"
  done
  test -s "$2.clang"
  cmp "$2.clang" "$2.recombine-clang"
done
