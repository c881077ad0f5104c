# Publishes to npm and JSR when a tag such as v0.1.0 is pushed. Both registries must be set to
# trust this workflow; it holds no token. docs/internals/packaging.md has the first release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read
  id-token: write

jobs:
  publish:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - uses: actions/setup-node@v5
        with:
          node-version: 24

      # All that can be known beforehand fails here, while nothing is released.
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version deno.json)"
      - name: Check that package.json names this repository, as npm's provenance needs
        run: jq -r '.repository.url // ""' package.json | grep -F "$GITHUB_REPOSITORY"
      - name: Check that npm has the package, since only then can it trust this workflow
        run: npm view dotloom name
      - run: deno task lint
      - run: deno task test
      - run: deno task check:jsr
      - run: deno task build:dnt
      - run: deno task check:package

      # npm goes first, because a version can be withdrawn there and never on JSR. Each step passes
      # over a version that is there already, so running the job again completes a release.
      - name: Publish to npm
        run: |
          if [ -z "$(npm view "dotloom@${GITHUB_REF_NAME#v}" version 2>/dev/null)" ]; then
            npm publish ./npm --access public
          fi
      - name: Publish to JSR
        run: deno publish
