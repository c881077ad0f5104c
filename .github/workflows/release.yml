# Publishes to JSR and npm when a tag such as v0.1.0 is pushed. Both registries must be set to
# trust this workflow; it holds no token.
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
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version deno.json)"
      - run: deno task lint
      - run: deno task test
      - run: deno task check:jsr
      - run: deno task build:dnt
      - run: deno task check:package
      - run: deno publish
      - run: npm publish ./npm --access public
