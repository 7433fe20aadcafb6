# A tag such as v1.2.3 builds every version of the game, and makes a release of them.
# Run by hand, it only builds, and publishes the site if asked. See docs/installing.md.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']
  workflow_dispatch:
    inputs:
      pages:
        description: Publish the site to GitHub Pages
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ubuntu-latest
    container: debian:12 # scripts/libraries builds from Debian's source packages
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        system: [linux, windows, web]
    steps:
      - name: Install what the actions need
        run: |
          apt-get update
          apt-get install -y --no-install-recommends bzip2 ca-certificates git python3 xz-utils zip

      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Check that the tag is the project's version
        if: github.ref_type == 'tag'
        run: grep -F "project(zombie-chef VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt

      - name: Build the .deb and the tarball
        if: matrix.system == 'linux'
        run: |
          scripts/test
          scripts/check-packages
          mkdir dist
          cp build-packages/*.deb build-packages/*.tar.gz dist

      - name: Build the .zip
        if: matrix.system == 'windows'
        run: |
          scripts/windows --test
          mkdir dist
          cp build-windows/*.zip dist

      - name: Install Emscripten
        if: matrix.system == 'web'
        env:
          EMSCRIPTEN_VERSION: 4.0.9
        run: |
          git clone --depth 1 --branch "$EMSCRIPTEN_VERSION" https://github.com/emscripten-core/emsdk.git /opt/emsdk
          /opt/emsdk/emsdk install "$EMSCRIPTEN_VERSION"
          /opt/emsdk/emsdk activate "$EMSCRIPTEN_VERSION"
          echo /opt/emsdk/upstream/emscripten >>"$GITHUB_PATH"

      - name: Build the site
        if: matrix.system == 'web'
        run: |
          scripts/web
          version=$(sed -n 's/^project(zombie-chef VERSION \([0-9.]*\) .*/\1/p' CMakeLists.txt)
          mkdir dist
          cd build-web/site
          zip -qr "../../dist/zombie-chef-$version-site.zip" .

      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.system }}
          path: dist
          if-no-files-found: error

      - if: matrix.system == 'web'
        uses: actions/upload-pages-artifact@v3
        with:
          path: build-web/site

  release:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - uses: actions/download-artifact@v4
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist

      - name: Publish the files, with the changelog's section for them
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          (cd dist && sha256sum -- * >../SHA256SUMS)
          awk -v heading="## ${GITHUB_REF_NAME#v}" '/^## / { wanted = $1 " " $2 == heading; next } wanted' \
              CHANGELOG.md >notes.md
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md \
              --title "Zombie Chef ${GITHUB_REF_NAME#v}" dist/* SHA256SUMS

  pages:
    if: inputs.pages || (github.event_name == 'push' && vars.PUBLISH_SITE == 'true')
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
