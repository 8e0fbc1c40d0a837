#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder. Beside it must be one stacked-nemo-*.tgz.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}
export PATH="$root/node/bin:$PATH" XDG_CACHE_HOME="$root/cache"

# The autograder sees one student and no class, so only these can say what every student must have.
if [ ! -d "$root/source/starter" ] && [ ! -f "$root/source/course.json" ]; then
  echo 'Add starter/ or course.json to the zip. Otherwise a student who leaves a part out is graded only on the rest.' >&2
  exit 1
fi

# Ubuntu's own Node is too old.
if ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null; then
  command -v curl >/dev/null || { apt-get update && apt-get install -y curl ca-certificates; }
  releases=https://nodejs.org/dist/latest-v22.x
  processor=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  mkdir -p "$root/node"
  cd "$root/node"
  curl -fsSL "$releases/SHASUMS256.txt" | grep -- "-linux-$processor\.tar\.gz$" >checksum
  archive=$(awk '{ print $2 }' checksum)
  curl -fsSL "$releases/$archive" >"$archive"
  sha256sum --check checksum
  tar -xzf "$archive" --strip-components=1
fi

npm install --prefix "$root/nemo" --include=optional --no-audit --no-fund "$root"/source/stacked-nemo-*.tgz

# A trial on an empty list fills the compiler's cache. It also stops the build now, and not at the first
# student, if the compiler, the starter or the course file cannot be used.
trial=$(mktemp -d)
mkdir "$trial/submission"
echo 'template <typename Type> class List {};' >"$trial/submission/list.h"
bash "$root/source/run_autograder" "$trial" >/dev/null
rm -r "$trial"
